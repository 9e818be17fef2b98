"""The yes/no questions of ConditionalQA (Sun, Cohen and Salakhutdinov 2021), on long government pages."""

from pathlib import Path

from pydantic import BaseModel, RootModel

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.files import read_text
from encevra.study.suites.cases import Suite, SuiteCase
from encevra.study.suites.loaders.common import data_file, read_json, spread


class PageQuestion(BaseModel):
    id: str
    url: str
    scenario: str
    question: str
    answers: list[tuple[str, list[str]]]


class Page(BaseModel):
    title: str
    url: str
    contents: list[str]


def load(path: Path) -> Suite:
    split = data_file(path, "dev.json")
    rows = read_json(RootModel[list[PageQuestion]], split).root
    pages = _pages(split)
    cases = []
    for row in rows:
        if not row.answers or any(answer not in ("yes", "no") for answer, _ in row.answers):
            continue
        if row.url not in pages:
            raise InputError(f"{split}: the page of question {row.id}, {row.url}, is not among the documents")
        sources = (pages[row.url], Source(id="scenario", text=row.scenario, direct=True))
        cases.append(
            SuiteCase(
                id=row.id,
                family=row.url,
                question=row.question,
                sources=sources,
                complete=sources,
                reference=_label(row),
            )
        )
    notes = (
        f"{len(rows) - len(cases)} of {len(rows)} questions are left out: their answer is not yes or no.",
        "An answer that depends on conditions which the scenario leaves open is HOLD.",
    )
    return Suite(name="conditionalqa", cases=spread(cases), notes=notes)


def _label(row: PageQuestion) -> Outcome:
    if len({answer for answer, _ in row.answers}) > 1 or all(conditions for _, conditions in row.answers):
        return "HOLD"
    return "PASS" if row.answers[0][0] == "yes" else "FAIL"


def _pages(split: Path) -> dict[str, Source]:
    """From the publisher's documents.json, or from a text copy with one file a page."""
    if (published := split.parent / "documents.json").is_file():
        return {page.url: _page(page.title, page.contents) for page in read_json(RootModel[list[Page]], published).root}
    if not (index := split.parent / "url_to_doc.json").is_file():
        raise InputError(f"{split.parent} has neither documents.json nor url_to_doc.json")
    pages = {}
    for url, name in read_json(RootModel[dict[str, str]], index).root.items():
        title, *contents = read_text(split.parent / f"docs_{split.stem}" / Path(name).name).split("\n")
        pages[url] = _page(title, contents)
    return pages


def _page(title: str, contents: list[str]) -> Source:
    """Each line is one HTML element, which becomes its Markdown."""
    text = "\n".join(contents)
    openings = {"p": "", "tr": "", "li": "- "} | {f"h{level}": f"\n{'#' * level} " for level in range(1, 7)}
    for tag, opening in openings.items():
        text = text.replace(f"<{tag}>", opening).replace(f"</{tag}>", "")
    return Source(id="page", title=title.strip(), text=text.strip(), role="rule")
