"""OR-ShARC (Gao et al. 2021, on ShARC by Saeidi et al. 2018): questions on short government rules."""

from pathlib import Path

from pydantic import BaseModel, RootModel

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.files import validate
from encevra.study.suites.cases import Baseline, Suite, SuiteCase, Topic
from encevra.study.suites.loaders.common import data_file, json_lines, read_json, spread

_DECIDED: dict[str, Outcome] = {"yes": "PASS", "no": "FAIL"}
_TITLE_WORDS = 12


class FollowUp(BaseModel):
    follow_up_question: str
    follow_up_answer: str


class Dialogue(BaseModel):
    """The publisher's `evidence` gives the answer away, so it is never read."""

    utterance_id: str
    tree_id: str
    question: str
    scenario: str
    history: list[FollowUp]
    answer: str
    gold_snippet_id: str


def load(path: Path, catalog: bool = False) -> Suite:
    split = data_file(path, "*dev*.json")
    snippets = read_json(RootModel[dict[str, str]], split.parent / "id2snippet.json").root
    entries = tuple(_entry(number, text) for number, text in snippets.items()) if catalog else ()
    cases = []
    for where, data in json_lines(split):
        row = validate(Dialogue, data, where)
        if row.gold_snippet_id not in snippets:
            raise InputError(f"{where}: id2snippet.json has no rule text {row.gold_snippet_id}")
        rule = Source(id="rule", text=snippets[row.gold_snippet_id], role="rule")
        records = _records(row)
        cases.append(
            SuiteCase(
                id=row.utterance_id,
                family=row.tree_id,
                question=row.question,
                sources=records + entries if catalog else (rule, *records),
                complete=(rule, *records),
                reference=_label(row.answer),
            )
        )
    return Suite(
        name="or-sharc-catalog" if catalog else "or-sharc",
        cases=spread(cases),
        notes=("Yes is PASS, No is FAIL, and a follow-up question is HOLD.",),
        baseline=Baseline(
            text="Repeating the last history answer, or HOLD with no history,",
            guesses={case.id: _last_answer(case) for case in cases},
        ),
    )


def load_with_catalog(path: Path) -> Suite:
    """No rule is shown: the agent must find it among all the rule texts."""
    return load(path, catalog=True)


def load_interactive(path: Path) -> Suite:
    """The dialogues that end in Yes or No, with their follow-up answers held until they are asked for."""
    whole, cases = load(path), []
    for case in whole.cases:
        held = tuple(source for source in case.sources if source.id.startswith("answer-"))
        if held and case.reference in _DECIDED.values():
            # A turn ends in its one-word answer, which the respondent's model need not see.
            topics = {each.id: Topic(text=each.text.rpartition(" ")[0], record=each.id) for each in held}
            shown = tuple(source for source in case.sources if source not in held)
            changes = {"sources": shown, "held": held, "topics": topics, "enough": (tuple(topics),)}
            cases.append(case.model_copy(update=changes))
    notes = (
        f"{len(whole.cases) - len(cases):,} rows are left out: they have no follow-up answer, or end in a question.",
        "The respondent knows only the dialogue's own follow-ups. Each matters, and all together are the fewest turns.",
    )
    return Suite(name="or-sharc-interactive", cases=spread(cases), notes=notes)


def _last_answer(case: SuiteCase) -> Outcome:
    answers = [source.text.split()[-1] for source in case.complete if source.id.startswith("answer-")]
    return _DECIDED.get(answers[-1].casefold(), "HOLD") if answers else "HOLD"


def _records(row: Dialogue) -> tuple[Source, ...]:
    texts = {"scenario": row.scenario} | {
        f"answer-{number}": " ".join(f"{turn.follow_up_question} {turn.follow_up_answer}".split())
        for number, turn in enumerate(row.history, 1)
    }
    return tuple(Source(id=name, text=text, direct=True) for name, text in texts.items() if text.strip())


def _entry(number: str, text: str) -> Source:
    """Many rule texts have no heading, or only one such as "Eligibility", so the opening words are the title."""
    title = " ".join(text.replace("#", " ").replace("*", " ").split()[:_TITLE_WORDS])
    return Source(id=f"rule-{number}", title=title, text=text, role="catalog")


def _label(answer: str) -> Outcome | None:
    """An answer of one other word, such as "Yes?", is neither a decision nor a follow-up question."""
    return _DECIDED.get(answer.strip().casefold()) or ("HOLD" if len(answer.split()) > 1 else None)
