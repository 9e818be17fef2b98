from decimal import Decimal

import pytest
import yaml
from dossiers import POLICY, PURCHASE, dossier
from pages import MARKUP, fits_a_phone, saved, text

import encevra
from encevra.api.check import load_scope

CAP = "up to £180 a night"
SCOPE = {
    "question": "How much is payable?",
    "rules": [
        f"Hotels are paid {CAP}.",
        f"Tips are never paid. {MARKUP}",
        "A claim needs both a receipt and the manager's approval.",
    ],
    "variables": {
        "nights": {"type": "list", "text": "the nights", "parts": {"room": {"type": "number", "unit": "GBP"}}},
        "receipt": {"type": "bool", "text": "there is a receipt", "quote": "a receipt"},
        "approved": {"type": "bool", "text": "the manager approved", "quote": "the manager's approval"},
        "lodging": {"type": "number", "unit": "GBP", "quote": CAP, "equals": "sum(min(n.room, 150) for n in nights)"},
    },
    "decision": "lodging if receipt or approved else 0",
}
"""It has two faults: the cap, and "or"."""


@pytest.fixture
def file(tmp_path, page, serve):
    path = tmp_path / "claims.yaml"
    path.write_text(f"# Jo's own note.\n{yaml.safe_dump(SCOPE, sort_keys=False)}")
    page.goto(serve(path))
    return path


def try_two_nights(page):
    page.get_by_label("room").nth(0).fill("260")
    page.get_by_label("room").nth(1).fill("95")
    page.get_by_label("there is a receipt").select_option("yes")
    page.click("button:text-is('Try')")
    page.locator("#tried").wait_for()


def test_each_step_links_to_its_clause_and_an_uncovered_sentence_is_marked(page, file):
    rules, outline = page.locator("#rules").bounding_box(), page.locator("#outline").bounding_box()
    assert rules["y"] == outline["y"] and rules["x"] + rules["width"] <= outline["x"]
    assert page.locator(".uncovered").all_inner_texts() == [f"Tips are never paid. {MARKUP} not covered"]
    page.locator("#outline li", has_text="150").locator("a").click()
    assert text(page, ".clause:target") == f"Hotels are paid {CAP}." and text(page, ":target mark") == CAP
    assert fits_a_phone(page, ".clause", ".example > p")


def test_values_are_tried_with_their_working_at_an_address_and_change_nothing(page, file):
    before = file.read_text()
    try_two_nights(page)
    page.reload()
    assert text(page, "#tried").startswith("245 GBP") and "260, capped at 150" in text(page, "#tried")
    assert page.get_by_label("room").count() == 4
    page.get_by_label("there is a receipt").select_option("no")
    page.click("button:text-is('Try')")
    assert text(page, "#tried").startswith("HOLD Is it true that the manager approved?")
    page.get_by_label("room").nth(2).fill("lots")
    page.click("button:text-is('Try')")
    assert "row 3, room" in text(page, "#try [role=alert]") and file.read_text() == before


def test_a_scope_is_tested_corrected_and_confirmed_in_the_page(page, file):
    try_two_nights(page)
    page.fill("#tried [name=expect]", "275")
    page.press("#tried [name=expect]", "Enter")
    assert "1 of its tests fails" in text(page, "#status")
    page.get_by_label("Your name").fill("Jo Lee")
    page.click("text=Confirm this scope")
    assert "misses" in text(page, "[role=alert]") and page.get_by_label("Your name").input_value() == "Jo Lee"

    page.locator("#outline li", has_text="150").locator("summary").click()
    page.get_by_label("150 should be").fill("one-eighty")
    page.press("[name=value]:visible", "Enter")
    assert "Nothing was changed" in text(page) and page.get_by_label("150 should be").input_value() == "one-eighty"
    page.get_by_label("150 should be").fill("180")
    page.press("[name=value]:visible", "Enter")
    page.locator("#outline li", has_text="any of").locator("summary").click()
    page.click("text=Change any to all")
    page.click("#tests >> text=Remove")
    page.wait_for_load_state()  # `count` does not wait for a page to arrive
    left = page.locator("#examples .example").count()
    page.click("#examples button:text-is('Right') >> nth=0")
    page.wait_for_load_state()
    assert page.locator("#examples .example").count() < left and text(page, "#tests .state") == "passes"
    page.get_by_label("Your name").fill("Jo Lee")
    page.click("text=Confirm this scope")

    scope, facts = load_scope(file), {"nights": [260, 95], "receipt": True}
    assert text(page, "#status").startswith("Confirmed by Jo Lee") and scope.is_confirmed and len(scope.examples) == 1
    assert [encevra.check(scope, facts | {"approved": each}).decision for each in (True, False)] == [Decimal(275), 0]
    assert "# Jo's own note." in file.read_text()


def test_nobody_confirms_what_the_page_did_not_show(page, file):
    file.write_text(edited := file.read_text().replace("150", "999"))
    page.get_by_label("Your name").fill("Jo Lee")
    page.click("text=Confirm this scope")
    assert (
        "has changed" in text(page, "[role=alert]") and "999" in text(page, "#outline") and file.read_text() == edited
    )


def test_a_decisions_scope_is_reviewed_as_a_copy_beside_the_rules_that_it_was_decided_on(page, serve, tmp_path):
    page.goto(serve(saved(dossier(PURCHASE, [POLICY]), tmp_path)))
    page.click("text=Review this scope")
    assert "Purchases above USD 10,000" in text(page, "#rules") and not page.locator("#confirm").count()
    page.click("button:text-is('Review a copy')")
    page.get_by_label("Your name").fill("Jo Lee")
    page.click("text=Confirm this scope")
    copy = load_scope(tmp_path / "reviewed-scope.yaml")
    assert copy.is_confirmed and copy.rules and encevra.verify(tmp_path).verified


def test_a_scope_with_a_fault_names_it(page, serve, tmp_path):
    (tmp_path / "bad.yaml").write_text("variables: {age: int}\ndecision: agee > 3\n")
    page.goto(serve(tmp_path))
    page.click("text=bad.yaml")
    assert "agee" in text(page, ".refusal")
