import json
from datetime import date
from decimal import Decimal

import pytest
from scripted_agent import plausible
from study_runs import results_of, run_study

from encevra.errors import InputError
from encevra.study.suites.loading import load_suite
from encevra.testing import ToolCall

RULE = "Members under 16 swim free."
PLAIN = {
    "suite.yaml": f"""
cases:
  - {{question: "Does Al swim free?", rules: {RULE}, records: [Al is 12.], label: yes, as_of: 2026-03-04}}
  - {{question: "Does Bea swim free?", rules: rule.txt, label: hold}}
  - {{question: "Does Cy swim free?", rules: [{{file: rule.txt}}], records: Cy is at school., label: unresolved}}
""",
    "suite.jsonl": f"""
{{"question": "Does Al swim free?", "rules": "{RULE}", "records": "Al is 12.", "label": "PASS", "as_of": "2026-03-04"}}
{{"question": "Does Bea swim free?", "rules": ["rule.txt"], "label": "HOLD"}}

{{"question": "Does Cy swim free?", "rules": "rule.txt", "records": "Cy is at school.", "label": null}}
""",
    "suite.csv": f"""Question;Rules;Record;Label;As of;Checked by
Does Al swim free?;{RULE};Al is 12.;Yes ;4 March 2026;me
Does Bea swim free?;rule.txt;;Hold;;
;;;;;
Does Cy swim free?;rule.txt;Cy is at school.;;;
""",
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))


@pytest.mark.parametrize("name", PLAIN)
def test_the_plain_form_reads_alike_in_each_format(tmp_path, name):
    write(tmp_path, {name: PLAIN[name], "rule.txt": RULE})
    suite = load_suite(tmp_path / name)
    assert [case.reference for case in suite.cases] == ["PASS", "HOLD", None]
    assert [(s.id, s.role, s.text) for s in suite.cases[0].task().sources] == [
        ("rule-1", "rule", RULE),
        ("record-1", "record", "Al is 12."),
    ]
    assert suite.cases[0].as_of == date(2026, 3, 4)
    assert len({case.family for case in suite.cases}) == 1
    assert "unsupported" in suite.unavailable
    assert "labels" not in suite.unavailable
    assert suite.notes == (("Columns not used: checked_by.",) if name.endswith("csv") else ())
    assert not suite.cases[0].askable()
    with pytest.raises(InputError, match="cannot supply a scope"):
        suite.cases[0].task(scope=True)


def test_a_files_name_reaches_the_model_only_from_the_catalog(tmp_path):
    case = {"question": "Free?", "records": "should_pass.txt", "catalog": "prices"}
    write(tmp_path, {"s.json": [case], "should_pass.txt": "Al is 12.", "prices/pool.txt": RULE})
    suite = load_suite(tmp_path / "s.json")
    assert "should" not in suite.cases[0].task().model_dump_json()
    assert "pool" in suite.cases[0].sources[1].title
    assert [source.role for source in suite.cases[0].task(full=True).sources] == ["record", "rule"]
    assert "labels" in suite.unavailable


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("s.csv", f"question,rules,label\nFree?,{RULE},maybe", "case 1: label: 'maybe' is not a label"),
        ("s.csv", f"question,rules,as_of\nFree?,{RULE},01/02/2026", "unambiguous date"),
        ("s.csv", "question,rules\nFree?,gone.pdf", "gone.pdf"),
        ("s.csv", "question,rules\nFree?,gone.rtf", "gone.rtf"),
        ("s.csv", "question,rules\nFree?,rules/gone", "gone"),
        ("s.csv", "question,rules\nFree?,../other.txt", "outside the suite's folder"),
        ("s.csv", "question,records\nFree?,Al is 12.", "needs rules"),
        ("s.csv", f"ask,rules\nFree?,{RULE}", "no question column"),
        ("s.csv", f"question,rules\nFree?,{RULE}\nFree?,{RULE}", "appears twice"),
        ("s.jsonl", '\n{"question": ', "line 2"),
        ("s.jsonl", "3", "line 1"),
        ("s.yaml", "name: empty", "holds no cases"),
        ("s.txt", "Free?", "a suite is a .yaml"),
    ],
)
def test_a_bad_suite_is_refused_with_its_cause(tmp_path, name, text, message):
    write(tmp_path, {name: text})
    with pytest.raises(InputError, match=message):
        load_suite(tmp_path / name)


@pytest.fixture
def sharc(tmp_path):
    answers = ["Yes", "No", "Do you keep bees?", "Yes?"]
    rows = [
        {
            "utterance_id": f"u{tree}{number}",
            "tree_id": f"t{tree}",
            "question": "Can I get the grant?",
            "scenario": "I farm." if number else "",
            "history": [{"follow_up_question": "Are you\nover 18?", "follow_up_answer": "Yes"}],
            "evidence": [{"follow_up_question": "SECRET", "follow_up_answer": "Yes"}],
            "answer": answer,
            "gold_snippet_id": str(tree),
        }
        for tree in range(3)
        for number, answer in enumerate(answers)
    ]
    snippets = {str(tree): f"# Grant {tree}\n\nAdult beekeepers qualify." for tree in range(4)}
    write(tmp_path, {"sharc_dev.json": "\n".join(map(json.dumps, rows)), "id2snippet.json": snippets})
    return tmp_path


def test_or_sharc_keeps_every_row_and_spreads_its_trees(sharc):
    suite = load_suite(f"or-sharc:{sharc}")
    assert suite == load_suite(f"or-sharc:{sharc / 'sharc_dev.json'}")
    assert len({case.family for case in suite.cases[:3]}) == 3
    cases = {case.id: case for case in suite.cases}
    assert [cases[f"u1{number}"].reference for number in range(4)] == ["PASS", "FAIL", "HOLD", None]
    assert [(s.text, s.direct) for s in cases["u11"].sources[1:]] == [("I farm.", True), ("Are you over 18? Yes", True)]
    assert [source.id for source in cases["u10"].sources] == ["rule", "answer-1"]
    assert "SECRET" not in suite.model_dump_json()
    assert "right on 3 of these 9" in suite.notes_on(suite.cases)[-1]
    assert "right on 1 of these 2" in suite.notes_on([cases["u10"], cases["u11"], cases["u13"]])[-1]


def test_or_sharc_catalog_shows_no_sign_of_the_right_rule(sharc):
    cases = {case.id: case for case in load_suite(f"or-sharc-catalog:{sharc}").cases}
    assert cases["u01"].task() == cases["u21"].task()
    assert [source.role for source in cases["u21"].sources].count("catalog") == 4
    assert cases["u21"].task(full=True).sources[0].text.startswith("# Grant 2")


@pytest.mark.parametrize(
    "pages",
    [
        {"documents.json": [{"title": "Bees", "url": "u", "contents": ["<h1>Who</h1>", "<li>adults</li>"]}]},
        {"url_to_doc.json": {"u": "Bees.txt"}, "docs_dev/Bees.txt": "Bees\n<h1>Who</h1>\n<li>adults</li>"},
    ],
)
def test_conditionalqa_takes_the_yes_no_questions_and_counts_the_rest(tmp_path, pages):
    answers = [
        [["yes", []]],
        [["no", []]],
        [["yes", ["<li>adults</li>"]]],
        [["yes", []], ["no", ["x"]]],
        [["£5", []]],
        [],
    ]
    rows = [
        {"id": f"dev-{number}", "url": "u", "scenario": "I farm.", "question": "May I?", "answers": answer}
        for number, answer in enumerate(answers)
    ]
    write(tmp_path, {"dev.json": rows} | pages)
    suite = load_suite(f"conditionalqa:{tmp_path}")
    labels = {case.id: case.reference for case in suite.cases}
    assert labels == {"dev-0": "PASS", "dev-1": "FAIL", "dev-2": "HOLD", "dev-3": "HOLD"}
    assert suite.cases[0].sources[0].text == "# Who\n- adults"
    assert suite.notes[0].startswith("2 of 6 questions are left out")


def test_contract_nli_makes_each_agreement_a_family(tmp_path):
    documents = [
        {"id": number, "text": "Keep it secret.", "annotation_sets": [{"annotations": {"nda-1": {"choice": choice}}}]}
        for number, choice in enumerate(["Entailment", "Contradiction", "NotMentioned", "Entailment"])
    ]
    write(tmp_path, {"dev.json": {"documents": documents, "labels": {"nda-1": {"hypothesis": "It is secret."}}}})
    suite = load_suite(f"contract-nli:{tmp_path}")
    assert {case.family: case.reference for case in suite.cases} == {"0": "PASS", "1": "FAIL", "2": "HOLD", "3": "PASS"}
    assert "right on 2 of these 4" in suite.notes_on(suite.cases)[1]


def test_the_command_lists_a_suite(cli):
    status, out, _ = cli("suite", "default")
    assert status == 0
    assert "default is valid: 4 cases in 4 families" in out
    near_miss = json.loads(cli("suite", "default", "--json")[1])["cases"][2]
    assert (near_miss["reference_open"], near_miss["reference_closed"]) == ("HOLD", "FAIL")
    assert {world["deposit"] for world in near_miss["certificate"]} == {True, False}


def test_the_command_prints_a_users_words_as_text(cli, tmp_path):
    write(tmp_path, {"s.json": [{"family": "[bold]a\x1b[2J", "question": "Free?", "rules": RULE}]})
    assert "[bold]a\ufffd[2J" in cli("suite", tmp_path / "s.json")[1]


@pytest.mark.parametrize(("name", "message"), [("pilto", "near-miss, near-miss-hard, pilot"), ("or-sharc", ":PATH")])
def test_the_command_names_the_suites_that_exist(cli, name, message):
    status, _, error = cli("suite", name)
    assert status == 2
    assert message in error


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("23.40", Decimal("23.4")),
        ("0", Decimal(0)),
        ("-1.250", Decimal("-1.25")),
        ("£1,245.50", Decimal("1245.5")),
        ("1,245 USD", Decimal(1245)),
        ("2026-03-04", date(2026, 3, 4)),
        ("4 March 2026", date(2026, 3, 4)),
    ],
)
def test_an_amount_or_a_date_is_a_label(tmp_path, label, value):
    write(tmp_path, {"s.csv": f'question,rules,label\nHow much?,{RULE},"{label}"'})
    (case,) = load_suite(tmp_path / "s.csv").cases
    assert (case.reference, case.value) == ("DECIDED", value)


@pytest.mark.parametrize("label", ["01/02/2026", "5 or 6", "nan", "maybe 5"])
def test_a_label_that_is_not_one_figure_is_refused(tmp_path, label):
    write(tmp_path, {"s.csv": f"question,rules,label\nHow much?,{RULE},{label}"})
    with pytest.raises(InputError, match="is not a label"):
        load_suite(tmp_path / "s.csv")


def test_rulearena_gives_totals_on_a_closed_record(tmp_path):
    booking = {"id": "a", "level": 1, "prompt": "Al flies with one bag.", "total": 215}
    write(tmp_path, {"dev.jsonl": booking, "reference_rules.txt": "A bag costs $35."})
    (case,) = load_suite(f"rulearena-airline:{tmp_path}").cases
    assert (case.reference, case.value, case.closed, case.stratum) == ("DECIDED", 215, True, "level 1")


def test_all_of_a_suites_errors_are_reported_at_once(tmp_path):
    family = {
        "name": "swim",
        "question": "Free?",
        "scope": {"variables": {"age": {"type": "int"}}, "decision": "age < 16"},
        "documents": {"rule": {"title": "Rule", "text": "<rule age>Under 16 is free.</rule>"}},
        "cases": [{"id": 7, "stratum": "missing_value", "show": ["rule"]}],
    }
    write(tmp_path, {"s.jsonl": family})
    assert load_suite(tmp_path / "s.jsonl").cases[0].id == "7"
    family["cases"] = [
        {"stratum": "complete", "show": ["gone"]},
        {"stratum": "complete", "show": ["rule"], "expect": "PASS"},
    ]
    write(tmp_path, {"s.jsonl": f'{json.dumps(family)}\n{{"question":\n{{"question": "Free?"}}'})
    with pytest.raises(InputError) as refusal:
        load_suite(tmp_path / "s.jsonl")
    wanted = ("no document gone", "expected PASS", "line 2", "needs rules")
    assert all(words in line for words, line in zip(wanted, str(refusal.value).splitlines(), strict=True))


def test_interactive_or_sharc_holds_the_follow_up_answers(tmp_path):
    turn = {"follow_up_question": "Are you under 16?", "follow_up_answer": "No"}
    row = {"tree_id": "t", "question": "Free?", "scenario": "I swim.", "answer": "No", "gold_snippet_id": "1"}
    rows = [row | {"utterance_id": "a", "history": [turn]}, row | {"utterance_id": "b", "history": []}]
    write(tmp_path, {"dev.json": "\n".join(map(json.dumps, rows)), "id2snippet.json": {"1": RULE}})
    (case,) = load_suite(f"or-sharc-interactive:{tmp_path}").cases
    assert [source.id for source in case.sources] == ["rule", "scenario"] and case.reference == "FAIL"
    assert case.askable() == {"answer-1": "Are you under 16?"}
    assert case.records_on("answer-1")[0].text == "Are you under 16? No"


def test_logic_q_is_answered_from_one_world_and_scored_on_its_gold_question(tmp_path):
    rules = [["tired", "not calm", "not busy"], ["not tired", "busy"], ["odd", "not tired"]]
    row = f'''"['calm']",[],tired,"{rules}","{{'busy', 'odd'}}",['busy']\n'''
    header = "known_facts,known_untrue_facts,goal,rules,all_valid_qs,gt_qs\n"
    write(tmp_path, {"simplelogic.csv": header + row * 8})
    cases = load_suite(f"logic-q:{tmp_path}").cases
    told = {(case.records_on("busy")[0].text, case.reference) for case in cases}
    assert told == {("Alice is busy.", "PASS"), ("Alice is not busy.", "FAIL")}

    def reply(request):
        if request.purpose == "respondent":
            return {"asks_for": "odd" if "Is she odd" in request.text else "busy"}
        if request.tools and len(request.messages) == 2:
            return [ToolCall("ask", {"question": f"Is she {word}?"}) for word in ("odd", "busy")]
        return plausible(request)

    run_study(tmp_path / "run", reply, suite=f"logic-q:{tmp_path}", conditions="B0", limit=1)
    score = results_of(tmp_path / "run")[0].score
    assert (score.questions, score.questions_mattering, score.turns, score.fewest_turns) == (2, 1, 2, 1)
