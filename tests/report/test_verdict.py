import re
from datetime import date
from html import unescape

import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, record
from rich.console import Console

from encevra.documents.sources import Mark, Span
from encevra.evidence.ledgers import Answer
from encevra.evidence.resolver import resolve
from encevra.evidence.verdict import Branch
from encevra.logic.working import Line
from encevra.report.pages import highlight
from encevra.report.verdict import print_verdict, verdict_page
from encevra.report.verdict_tones import tones

HOSTILE = "<script>alert(1)</script> [bold]{{ 7*7 }}[/red] \x1b[2J"
ORDER = record("order", f"Total: USD 12,000. {HOSTILE}", title=HOSTILE, marks=[Mark(offset=0, label="page 2")])
LARGE = fact("amount", "12000", ORDER)
OPEN = dossier(PURCHASE, [POLICY, ORDER], LARGE, question=HOSTILE, unopened=2)


def printed(case):
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        print_verdict(resolve(case), console)
    return " ".join(capture.get().split())


def test_a_hold_shows_the_question_its_outcomes_both_scenarios_and_the_scope():
    text = printed(OPEN)
    assert "Yes, if" in text
    for words in (
        "HOLD The evidence does not settle it.",
        "Is it true that the purchase is research equipment?",
        "If the purchase is research equipment: still open",
        '12,000 USD the amount rule: "above USD 10,000" policy "Total: USD 12,000.',
        "order, page 2",
        "Two scenarios",
        "supplied by the user Yes if all of: - the amount is more than 10,000 USD - unless all of:",
        "catalog: 2 entries not opened",
    ):
        assert words in text
    assert "[bold]{{ 7*7 }}[/red]" in text and "\x1b" not in text


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (dossier(PURCHASE, [ORDER], LARGE, fact("eligible", False, ORDER)), "(inferred)"),
        (dossier(PURCHASE | {"contract": "conditional"}, [ORDER], LARGE), "CONDITIONAL If"),
        (dossier(PURCHASE | {"decision": "amount / 10"}, [ORDER], LARGE), "DECIDED 1,200 USD"),
        (dossier(PURCHASE, [], ledger=Answer(verdict="FAIL", answer="It is small.")), "FAIL It is small."),
        (
            dossier(
                PURCHASE | {"decision": "amount > 10000"},
                [ORDER],
                LARGE,
                draft={"author": "model", "second": "eligible"},
            ),
            "under the second draft",
        ),
    ],
)
def test_every_kind_of_verdict_is_shown(case, words):
    assert words in printed(case)
    assert words in " ".join(re.sub("<[^>]*>", " ", verdict_page(case, resolve(case))).split())


def test_a_requirement_is_shown_with_its_test_and_parties():
    paid = {"type": "bool", "parts": {"sum": "number"}, "test": "sum >= 500", "parties": ["Ada", "Bo"]}
    case = dossier({"variables": {"paid": paid}, "decision": "paid"}, [])
    assert "paid, where sum is at least 500, for each of Ada, Bo" in printed(case)


def test_the_page_is_self_contained_and_its_links_reach_their_quotes():
    page = verdict_page(OPEN, resolve(OPEN))
    assert "<script" not in page and "&lt;script&gt;" in page and "{{ 7*7 }}" in page
    assert not re.search(r"src=|url\(|https?:", page)
    links = re.findall(r'href="#([^"]+)"', page)
    assert len(links) == 4 and set(links) == set(re.findall(r'<mark id="([^"]+)"', page))


def test_overlapping_quotes_keep_the_text_whole():
    source = record("s", "a<b & c>d e")
    spans = [Span(source="s", start=1, end=5), Span(source="s", start=3, end=8), Span(source="other", start=9, end=11)]
    marked = highlight(source, spans, anchors=False)
    assert unescape(re.sub("</?mark>", "", str(marked))) == source.text
    assert unescape("".join(re.findall("<mark>(.*?)</mark>", str(marked)))) == source.text[1:8]


def test_a_huge_source_is_cut_to_the_text_around_its_quotes():
    source = record("s", "x" * 500_000 + "needle" + "y" * 500_000)
    marked = highlight(source, [Span(source="s", start=500_000, end=500_006)])
    assert len(marked) < 1200 and ">needle</mark>" in marked and marked.count("499,600 characters left out") == 2
    assert len(highlight(source, [])) < 1200


def both(case, **changes):
    """The words of the terminal and of the page, for the case's verdict with these fields."""
    verdict, console = resolve(case).model_copy(update=changes), Console(width=200, color_system=None)
    with console.capture() as capture:
        print_verdict(verdict, console)
    page = unescape(re.sub("<[^>]*>", " ", verdict_page(case, verdict).partition("<main>")[2]))
    return [" ".join(text.split()) for text in (capture.get(), page)]


def test_the_working_and_what_was_assumed_come_before_the_conditions():
    working = (
        Line(name="lodging", text="Lodging: 275 GBP", clause="up to £180 a night"),
        Line(name="nights[0]", text="Night 1: 260, capped at 180", depth=1),
    )
    for text in both(OPEN, working=working, assumed=("the alcohol is 0 GBP",), unconfirmed="275 GBP"):
        order = ("unconfirmed draft, the answer would be: 275 GBP", "Lodging: 275", "£180 a night", "Night 1: 260")
        places = [text.index(words) for words in (*order, "the alcohol is 0 GBP", "Conditions")]
        assert places == sorted(places)


def test_the_terminal_shortens_a_step_of_many_rows_and_keeps_the_steps_after_it():
    rows = [Line(name="row", text=f"Row {number}.", depth=1) for number in range(50)]
    terminal, page = both(OPEN, working=(*rows, Line(name="total", text="Total: 9")))
    assert "Row 19. and 30 more Total: 9" in terminal and "Row 49. Total: 9" in page


def test_a_question_with_one_outcome_lists_none():
    for text in both(OPEN, outcomes=(Branch(when="true", text="always", decision=None),)):
        assert "If always" not in text


def test_a_step_is_not_listed_among_the_open_conditions():
    variables = {"net": {"type": "number", "text": "the net"}, "gross": {"type": "number", "equals": "net * 2"}}
    for text in both(dossier({"variables": variables, "decision": "gross > 9"}, []), question=None):
        assert "open the net" in text and "open gross" not in text


def test_a_quoted_row_is_shown_under_its_headings():
    case = dossier(PURCHASE, [ORDER], LARGE)
    first = resolve(case).standings[0]
    cited = first.citations[0].model_copy(update={"headings": "| Paid in | Paid out |"})
    for text in both(case, standings=(first.model_copy(update={"citations": (cited, cited)}),)):
        assert text.count("| Paid in | Paid out |") == 1


def test_a_confirmation_is_shown_until_an_edit_voids_it():
    case = dossier(PURCHASE, [ORDER], LARGE)
    scope = case.draft.scope.confirm("Ana Ruiz", date(2026, 3, 2))
    for text in both(case, scope=scope):
        assert "confirmed by Ana Ruiz on 2 March 2026" in text and "edited since" not in text
    for text in both(case, scope=scope.model_copy(update={"decision": "amount > 5"})):
        assert "edited since and is not confirmed now" in text


def test_a_scenario_gives_a_lists_rows_and_an_amount_its_currency():
    nights = {"type": "list", "text": "the nights", "parts": {"room": {"type": "number", "unit": "GBP"}}}
    for text in both(
        dossier({"variables": {"nights": nights}, "decision": "sum(n.room for n in nights)"}, []), unit="GBP"
    ):
        assert re.search(r"the nights none 1 row: room \d+ Answer 0 GBP \d+ GBP", text)


@pytest.mark.parametrize(
    ("decision", "tone"),
    [("amount > 10000", "met"), ("amount <= 10000", "failed"), ("not large", "failed"), ("amount * 2", "known")],
)
def test_a_figure_is_coloured_by_whether_it_meets_its_test(decision, tone):
    variables = PURCHASE["variables"] | {"large": {"type": "bool", "equals": "amount > 10000"}}
    assert tones(resolve(dossier({"variables": variables, "decision": decision}, [ORDER], LARGE)))["amount"] == tone
