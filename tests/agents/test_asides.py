"""Which words of a rule code sets aside. One that sets a condition must never be among them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from encevra import Source
from encevra.agents.scopes.provisions import only_closes, provisions, said, with_duty
from encevra.tools.passages import Passage


def read(rule):
    return provisions(Passage.whole(Source(id="r", role="rule", text=rule)).sentences())


def kept(rule):
    return " ".join(said(each) for each in read(rule) if not only_closes(each))


@pytest.mark.parametrize(
    ("rule", "aside"),
    [
        ("Dear all, with immediate effect, walls must be red.", "effect"),
        ("Good news for gardeners: red walls are allowed.", "gardeners"),
        ("The board agreed last night that red walls are allowed.", "board"),
        ("Red walls are allowed, whatever their height or age.", "height"),
        ("Red walls are allowed. All other walls must come down.", "come down"),
        ("Red walls are allowed. If either of these is missing, we will refuse.", "refuse"),
        ("This rider forms part of the lease. Red walls are allowed.", "rider"),
    ],
)
def test_words_that_set_no_condition_are_set_aside(rule, aside):
    assert aside not in kept(rule)
    assert "walls" in kept(rule).casefold()


@pytest.mark.parametrize(
    ("rule", "condition"),
    [
        ("You may drive if you are insured and have passed both tests.", "both tests"),
        ("You may drive if you pass both tests and are insured.", "both tests"),
        ("A credit note that has expired is refused.", "credit note"),
        ("Goods ordered online that arrive damaged are refunded.", "online"),
        ("Special order items: no refunds.", "Special order"),
        ("Entry is free on Mondays, and only for members.", "members"),
        ("You may enter if you show a pass, or any other proof of address.", "proof"),
        ("Goods returned unchanged are refunded.", "returned"),
        ("You lose cover if you drive despite a ban.", "ban"),
        ("Notice must be in writing.", "writing"),
        ("Veterans are excused from both requirements.", "Veterans"),
        ("You cannot use it if you:\n* sold land that you still farm", "farm"),
        ("Everyone else pays, except on Sundays.", "Sundays"),
    ],
)
def test_words_that_only_look_like_an_aside_are_kept(rule, condition):
    assert condition in kept(rule)


WORDS = "if unless and or but who that not must without whatever these both , ; : . ? * \n wall red 5 under is resolved"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=14).map(" ".join))
def test_every_clause_is_in_the_rules_own_words(rule):
    for provision in read(rule):
        assert said(provision).endswith(".")
        assert all(slot.clause.body in " ".join(rule.split()) for slot in with_duty(provision))
