import pytest
from case_story import doubt, model, office
from pages import MARKUP, fits_a_phone, text

from encevra.api.case import new_case, open_case
from encevra.logic.scope import Scope

MILEAGE = {
    "variables": {
        "km": {"type": "number", "text": "the distance"},
        "el": {"type": "bool", "text": "the car is electric"},
    },
    "decision": "km * 0.25 if el else km * 0.4",
}
JAPANESE = "主要な技術者が移転後も会社に残り、現在の大口顧客との契約が来年度も継続される"


@pytest.fixture(params=["served", "saved"])
def opened(request, page, serve):
    def go(folder):
        page.goto(serve(folder) if request.param == "served" else (folder / "verdict.html").as_uri())
        return page

    return go


def mileage(folder):
    return new_case(folder, "How much is paid?", scope=Scope.model_validate(MILEAGE), model=model())


def test_the_page_asks_what_the_case_is_waiting_on(opened, tmp_path):
    case = mileage(tmp_path)
    case.answer("100", about="km")
    waiting = case.add_condition("The trip was approved")
    page = opened(tmp_path)
    assert text(page, "#next .question") == waiting.question.text and "approved" in waiting.question.text
    assert "electric" not in text(page, "#next") and "not needed" not in page.text_content("main")


def test_a_case_is_answered_in_the_page_to_its_close(page, serve, tmp_path):
    mileage(tmp_path).answer("yes", about="el")
    page.goto(serve(tmp_path))
    page.fill("#next [name=text]", "100")
    page.press("#next [name=text]", "Enter")
    assert text(page, ".answer").startswith("DECIDED 25")
    page.get_by_label("A condition that is missing").fill(f"The trip was approved {MARKUP}")
    page.click("button:text-is('Add')")
    page.click("button:text-is('Yes')")
    page.click("button:text-is('Yes, confirm them')")
    page.locator("form", has_text="Its right answer").locator("select").select_option("el")
    page.get_by_label("Its right answer").fill("no")
    page.click("button:text-is('Correct')")
    assert text(page, ".answer").startswith("DECIDED 40") and open_case(tmp_path).show().verdict.value == 40
    page.reload()
    page.click("button:text-is('Remove')")
    view = open_case(tmp_path).show()
    assert [turn.action for turn in view.turns[2:]] == ["answer", "add", "answer", "confirm", "correct", "drop"]


def test_a_refused_answer_changes_nothing_and_keeps_what_was_typed(page, serve, tmp_path):
    office(tmp_path)
    page.goto(serve(tmp_path))
    page.fill("#next [name=text]", "42")
    page.press("#next [name=text]", "Enter")
    assert "does not answer" in text(page, "[role=alert]") and page.input_value("#next [name=text]") == "42"
    assert len(open_case(tmp_path).show().turns) == 1


def test_an_answer_to_a_question_that_has_since_changed_is_refused(page, serve, tmp_path):
    case = office(tmp_path)
    page.goto(serve(tmp_path))
    now = case.answer("yes")
    page.click("button:text-is('No')")
    assert "moved on" in text(page, "[role=alert]") and text(page, ".question") == now.question.text
    assert case.show().turns == now.turns


@pytest.mark.parametrize(("answers", "step"), [(0, "Next: answer this"), (2, "Next: confirm the criteria")])
def test_a_new_or_a_confirming_case_leads_with_its_next_step_in_plain_words(opened, tmp_path, answers, step):
    case = office(tmp_path)
    for _ in range(answers):
        case.answer("yes")
    page = opened(tmp_path)
    assert text(page, "h1 + *").startswith(step)
    for words in ("Not established", "criteria have changed", "u1_", "u2_", "draft", "ledger"):
        assert words not in page.text_content("main")


def test_the_history_is_readable_on_a_phone(opened, tmp_path):
    case = office(tmp_path)
    case.answer("yes")
    case.waive("engineers", by=MARKUP)
    page = opened(tmp_path)
    assert MARKUP in text(page, "#history") and "u2_" not in text(page)
    assert fits_a_phone(page, ".turn", ".turn blockquote", ".turn ul", ".condition > *")


def test_japanese_stays_inside_the_graphs_boxes(opened, tmp_path):
    description = f"本社を来年の春までに郊外の新しい建物へ移転するべきでしょうか？{JAPANESE}"
    new_case(tmp_path, description, model=model({description: {"unknowns": [doubt(JAPANESE, JAPANESE)]}}))
    spare = opened(tmp_path).evaluate(
        """[...document.querySelectorAll(".graph rect ~ text")].map((text) =>
        text.parentNode.querySelector("rect").getBoundingClientRect().right - text.getBoundingClientRect().right)"""
    )
    assert len(spare) > 8 and min(spare) > 0
