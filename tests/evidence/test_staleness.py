import textwrap
from datetime import date

import docx
import pytest

from encevra import Scope, Source
from encevra.api.task import build_task
from encevra.evidence.staleness import OWN_WORDS, Change, changes, remembering, stale, uncovered

HOTELS = "Hotels are reimbursed at cost up to £180 per night, for pre-approved trips of 2-10 days."
RULES = f"# Travel\n\n{HOTELS} Taxis are not.\n\n- Keep receipts.\n- Claim within 30 days.\n"
RELEASED = Scope(variables={"cost": {"type": "number", "quote": "at cost up to £180 per night"}}, decision="cost")


def rules(*texts):
    return [Source(id=f"rule {number}", role="rule", text=text) for number, text in enumerate(texts)]


SCOPE = remembering(RELEASED, rules(RULES))


def test_a_released_scope_is_checked_by_its_quotes():
    assert stale(RELEASED, rules(RULES, "Anything else.")) == stale(RELEASED, []) == ()
    assert stale(RELEASED, rules(RULES.replace("180", "1800"))) == (
        'The scope quotes "at cost up to £180 per night", which is not in the rules.',
    )


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("Taxis are not.", "Taxis are too.", Change(old="Taxis are not.", new="Taxis are too.")),
        (" Taxis are not.", "", Change(old="Taxis are not.")),
        ("Taxis", "Flights are. Taxis", Change(new="Flights are.")),
        ("30", "-30", Change(old="- Claim within 30 days.", new="- Claim within -30 days.")),
        ("2-10", "210", Change(old=HOTELS, new=HOTELS.replace("2-10", "210"))),
    ],
)
def test_each_change_is_named(old, new, change):
    assert changes(SCOPE, rules(RULES.replace(old, new))) == (change,)
    assert stale(SCOPE, rules(RULES.replace(old, new))) == (
        f"The rules have changed since the scope was written. {change}",
    )


def test_clauses_that_change_places_are_a_change():
    scope = remembering(Scope(variables={}, decision="1"), rules("# Staff\n\nGet 10.\n\n# Guests\n\nGet 20."))
    assert stale(scope, rules("# Staff\n\nGet 20.\n\n# Guests\n\nGet 10."))


@pytest.mark.parametrize("width", range(12, 90, 7))
def test_wrapping_is_no_change(width):
    wrapped = rules("\n".join(textwrap.fill(line, width) for line in RULES.splitlines()))
    assert stale(SCOPE, wrapped) == stale(remembering(RELEASED, wrapped), rules(RULES)) == ()


def test_the_names_and_order_of_files_are_no_change():
    first, second = RULES.split("- Keep")
    assert stale(SCOPE, rules("- Keep" + second, first)) == ()


def test_the_format_is_no_change(tmp_path):
    word = docx.Document()
    word.add_heading("Travel")
    word.add_paragraph(f"{HOTELS} Taxis are not.")
    for text in ("Keep receipts.", "Claim within 30 days."):
        word.add_paragraph(text, "List Bullet")
    for cell, text in zip(word.add_table(2, 2)._cells, ("City", "Cap", "Leeds", "120"), strict=True):
        cell.text = text
    word.save(tmp_path / "rules.docx")
    (tmp_path / "rules.md").write_text(RULES + "\n| City | Cap |\n|:---|---:|\n| Leeds | **120** |\n")
    (tmp_path / "rules.html").write_text(
        f"<h1>Travel</h1><p>{HOTELS} Taxis are <b>not</b>.</p><ul><li>Keep receipts.<li>Claim within 30 days.</ul>"
        "<table><tr><th>City<th>Cap<tr><td>Leeds<td>120</table>",
        "utf-8",
    )
    forms = [build_task("?", rules=path).sources for path in tmp_path.iterdir()]
    assert [stale(remembering(RELEASED, one), other) for one in forms for other in forms] == [()] * 9


def test_new_numbering_is_named_only_when_nothing_else_changed():
    scope = remembering(Scope(variables={}, decision="1"), rules("1. Keep receipts.\n2. Sign the claim."))
    assert changes(scope, rules("1. Book early.\n2. Keep receipts.\n3. Sign the claim.")) == (
        Change(new="1. Book early."),
    )
    assert [each.is_renumbering for each in changes(scope, rules("1. Keep receipts.\n3. Sign the claim."))] == [True]


@pytest.mark.parametrize("fields", [{"id": "entry", "role": "catalog"}, {"id": OWN_WORDS, "role": "rule"}])
def test_a_quote_may_stand_outside_the_rules(fields):
    sources = [*rules("Sign the claim."), Source(text=HOTELS, **fields)]
    scope = remembering(RELEASED, sources)
    assert (scope.rules, stale(scope, sources)) == (("Sign the claim.",), ())
    assert stale(scope, [sources[0], Source(id="claim", text=HOTELS)])


def test_remembering_hides_no_change_and_voids_no_confirmation():
    confirmed = RELEASED.confirm("Ana", date(2026, 1, 1))
    assert remembering(confirmed, rules(RULES)).is_confirmed
    assert remembering(RELEASED, rules("Hotels are free.")) == RELEASED
    assert remembering(SCOPE, rules(RULES + "More.")) == SCOPE
    assert uncovered(SCOPE) == ("# Travel", "Taxis are not.", "- Keep receipts.", "- Claim within 30 days.")


def test_a_row_quoted_with_its_column_names_stands_until_a_cell_changes():
    scope = Scope(variables={"cost": {"type": "number", "quote": "City: Leeds; Cap: £120"}}, decision="cost")
    table = "Caps:\n\n| City | Cap |\n|---|---|\n| York | £90 |\n| Leeds | £120 |\n"
    assert stale(scope, rules(table)) == () != stale(scope, rules(table.replace("120", "130")))
