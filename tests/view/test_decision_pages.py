import pypdfium2
import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, record
from pages import MARKUP, fits_a_phone, saved, text, transcript_of

import encevra
from encevra.api.brief import in_brief
from encevra.logic.scope import Scope
from encevra.store.batches import PACKETS, PacketResult, write_table
from encevra.testing import Scripted

ARABIC = "لم يوقع العميد على التفويض."
ORDER = record("order", f"Total: USD 12,000. It is research equipment. {MARKUP}\n{ARABIC}", title=MARKUP)
LARGE, RESEARCH = fact("amount", "12000", ORDER, "USD 12,000"), fact("eligible", True, ORDER, "research equipment")
UNSIGNED = fact("authorized", False, ORDER, ARABIC)
FACTS = PURCHASE | {"variables": {name: each | {"kind": "fact"} for name, each in PURCHASE["variables"].items()}}
MINUTES = record("minutes", "\n".join(f"Item {number} was noted." for number in range(90)))
PASSED = dossier(FACTS, [POLICY, ORDER, MINUTES], LARGE, RESEARCH, UNSIGNED, question=MARKUP)


@pytest.fixture(params=["served", "saved"])
def passed(request, page, serve, tmp_path):
    saved(PASSED, tmp_path)
    page.goto(serve(tmp_path) if request.param == "served" else (tmp_path / "verdict.html").as_uri())
    return page


def test_a_failed_condition_does_not_look_like_a_met_one(passed):
    states = passed.locator(".condition .state")
    colours = states.evaluate_all("all => all.map((each) => getComputedStyle(each).color)")
    # Being research equipment counts against a review, and the lack of a signature counts for one.
    assert states.all_inner_texts() == ["12,000 USD", "yes", "no"] and colours[0] == colours[2] != colours[1]


def test_arabic_runs_from_the_right(passed):
    assert passed.locator("blockquote", has_text="العميد").evaluate("each => getComputedStyle(each).direction") == "rtl"
    mark = passed.locator("mark", has_text="العميد")
    inner, outer = mark.bounding_box(), mark.locator("..").bounding_box()
    assert outer["x"] + outer["width"] - inner["x"] - inner["width"] < 30


def test_markup_stays_text_and_a_phone_can_read_it(passed):
    assert text(passed, "h1") == MARKUP and fits_a_phone(passed, ".condition > *", ".source:visible")


def test_a_printed_pass_has_its_marks_its_sources_and_no_empty_page(passed):
    with pypdfium2.PdfDocument(passed.pdf()) as document:
        texts = [sheet.get_textpage().get_text_range() for sheet in document]
        pixels = [sheet.render(rev_byteorder=True).to_numpy()[..., :3] for sheet in document]
    assert "PASS" in texts[0] and "Item 89 was noted" in "".join(texts)
    assert sum((each == (0xFF, 0xE9, 0x9A)).all(axis=-1).sum() for each in pixels) > 3_000
    lowest = [(each < 128).all(axis=-1).any(axis=1).nonzero()[0].max() / len(each) for each in pixels]
    assert len(lowest) > 1 and min(lowest[:-1]) > 0.85


@pytest.fixture
def batch(tmp_path):
    entries = {"whole": (LARGE, RESEARCH, UNSIGNED), MARKUP: (LARGE, RESEARCH), "b": (LARGE, RESEARCH), "c": (LARGE,)}
    packets = []
    for number, (name, facts) in enumerate(entries.items()):
        case = dossier(FACTS, [POLICY, ORDER], *facts)
        brief = in_brief(transcript_of(case))
        if name == "b":
            brief["outstanding"] = [f"{brief['outstanding'][0]} (Falls short (in part): order.)"]
        home = saved(case, tmp_path / PACKETS / str(number))
        packets.append(PacketResult(id=name, state="decided", folder=home, extra={"team": f"team {number}"}, **brief))
    packets.append(PacketResult(id="lost", state="bad_input", reasons=["gone.txt: no such file"], extra={"team": ""}))
    write_table(tmp_path, packets)
    return tmp_path


def test_a_batch_groups_its_holds_and_each_row_opens_to_its_quotes(page, serve, batch):
    page.goto(serve(batch))
    assert text(page, ".counts") == "3 HOLD 1 PASS 1 bad input" and "gone.txt: no such file" in text(page, "#rows")
    groups = [" ".join(each.split()) for each in page.locator("#missing .condition").all_inner_texts()]
    assert groups == [f"3 HOLDs the dean has signed {MARKUP}, b, c", "1 HOLD the purchase is research equipment c"]
    page.click("#missing >> text=1 HOLD")
    assert page.locator("#rows td:first-child").all_inner_texts() == ["c"]
    page.click("#rows a")
    assert "USD 12,000" in page.locator("mark").all_inner_texts()
    page.click(".trail a >> nth=0")
    page.fill("[name=text]", "team 0")
    page.press("[name=text]", "Enter")
    page.wait_for_url("**/*text=team*")
    assert "whole" in page.locator("#rows td:first-child").all_inner_texts() and "lost" not in text(page, "#rows")
    assert fits_a_phone(page, "#rows tr:visible")


def test_a_row_of_a_sheet_opens_to_its_working_and_its_cells(page, serve, tmp_path):
    variables = {"miles": {"type": "number"}, "pay": {"type": "number", "unit": "GBP", "equals": "miles * 0.45"}}
    (tmp_path / "trips.csv").write_text("Trip,miles\nT1,52\nT2,\n")
    scope = Scope.model_validate({"variables": variables, "decision": "pay"})
    done = encevra.batch(tmp_path / "trips.csv", rows=True, question="How much?", scope=scope, model=Scripted(None))
    page.goto(serve(done.table))
    assert text(page, ".counts") == "1 DECIDED 1 HOLD" and text(page, "#missing").startswith("1 HOLD miles")
    page.click("#rows a >> nth=0")
    assert "23.40 GBP" in text(page, ".lines") and "52" in text(page, "mark")
    page.click("text=All rows")
    assert "How the columns were read" in text(page)
