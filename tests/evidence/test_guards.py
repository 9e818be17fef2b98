from datetime import date

import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, quote, record

from encevra.evidence.guards.model_scope import scope_problems
from encevra.evidence.resolver import resolve
from encevra.logic.scope import Scope

ORDER = record("order", "Order total: USD 12,000. The goods are office chairs.")
LARGE, CHAIRS = fact("amount", "12000", ORDER), fact("eligible", False, ORDER)
SECOND = "amount > 10000 and (not eligible or not authorized)"


def drafted(scope=None, entries=(LARGE, CHAIRS), rules=(POLICY,), **draft):
    fields = {"author": "model", "second": SECOND} | draft
    return dossier(PURCHASE | (scope or {}), [*rules, ORDER], *entries, draft=fields)


def varied(name, **fields):
    return {"variables": PURCHASE["variables"] | {name: PURCHASE["variables"].get(name, {}) | fields}}


def with_rule(sentence, **fields):
    return POLICY, record("more", sentence, **{"role": "rule"} | fields)


def test_a_sound_draft_releases():
    assert scope_problems(drafted()) == ()
    assert (resolve(drafted()).verdict, resolve(drafted()).scope_author) == ("PASS", "model")
    assert resolve(drafted(entries=[LARGE])).status == "witnessed_gap"


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (drafted({"decision": "amount > 11000 and not eligible"}), "11,000"),
        (drafted(varied("authorized", period={"end": "2026-01-31"})), "31 January 2026"),
        (drafted(varied("authorized", parties=["The Bursar"])), "Bursar"),
        (drafted(varied("eligible", quote="the purchase is urgent")), "is not in the rules"),
        (drafted(varied("eligible", quote={"source": "order", "text": "office chairs"})), "is not in the rules"),
        (drafted(varied("eligible", quote=None)), "tied to no words"),
        (drafted(rules=with_rule("Furniture is exempt.")), "Furniture is exempt"),
        (drafted(rules=with_rule("Furniture is exempt.", role="catalog")), "Furniture is exempt"),
        (drafted(varied("spare", type="bool", quote="Furniture"), rules=with_rule("Furniture is exempt.")), "exempt"),
        (drafted(second=None), "No second draft"),
        (drafted(second="amount > 10000 and eligible"), "leads elsewhere"),
        (drafted(second="1 if amount > 10000 else 0"), "leads elsewhere"),
        (drafted(second="import os"), "cannot be used"),
        (drafted({"decision": "eligible or not eligible"}), "whatever the facts"),
        (drafted({"constraints": ["not eligible"]}, [LARGE]), "constraint"),
        (drafted(varied("amount", min=10001), [CHAIRS]), "constraint"),
    ],
)
def test_each_guard_holds_with_its_reason_and_the_draft_in_words(case, words):
    verdict = resolve(case)
    assert (verdict.verdict, verdict.status) == ("HOLD", "not_established")
    assert words in " ".join(scope_problems(case))
    assert verdict.reasons[-1].startswith("Confirm or edit the model's draft")


def test_a_sentence_may_be_irrelevant_repeated_or_not_yet_in_effect():
    rules = with_rule("Travel is booked centrally.\n\nTravel is booked centrally.")
    assert "Travel is booked centrally" in scope_problems(drafted(rules=rules))[0]
    assert scope_problems(drafted(rules=rules, irrelevant=[quote(rules[1], "Travel is booked")])) == ()
    future = with_rule("Furniture is exempt.", effective=date(2027, 1, 1))
    assert scope_problems(drafted({"as_of": "2026-01-01"}, rules=future)) == ()


def test_a_later_heading_must_be_accounted_for():
    rules = with_rule("Reviews\n\n# Contractors Ineligible")
    assert "Contractors Ineligible" in scope_problems(drafted(rules=rules))[0]


def test_a_failed_draft_says_what_its_answer_would_be():
    assert resolve(drafted(second=None)).unconfirmed == "Yes."
    assert resolve(drafted(entries=[LARGE], second=None)).unconfirmed == ""


def test_the_question_survives_failed_guards():
    gap = resolve(drafted(entries=[LARGE], second=None))
    assert (gap.status, gap.question.variable) == ("not_established", "eligible")
    rival = resolve(drafted(second="amount > 10000 and not authorized"))
    assert (rival.status, rival.question.variable) == ("not_established", "authorized")
    assert rival.witness[0]["authorized"] != rival.witness[1]["authorized"]


def test_a_conditional_answer_needs_both_drafts_to_agree_on_every_case():
    conditional = {"contract": "conditional"}
    assert resolve(drafted(conditional, [LARGE])).verdict == "CONDITIONAL"
    assert resolve(drafted(conditional, [LARGE], second="amount > 10000 and not eligible")).verdict == "HOLD"


def test_an_amendment_is_checked_and_the_user_s_part_is_not():
    base = Scope(variables={"amount": "number"}, decision="amount > 7500", constraints=["amount > 3"])
    supplement = record("supplement", "Research equipment is exempt.", role="catalog")

    def verdict(words):
        eligible = {"type": "bool", "kind": "fact", "quote": words}
        scope = dict(base) | {"variables": base.variables | {"eligible": eligible}}
        scope["decision"] = "amount > 7500 and not eligible"
        draft = {"amended": True, "base": base, "second": "not eligible and amount > 7500"}
        return resolve(dossier(scope, [POLICY, supplement, ORDER], LARGE, CHAIRS, draft=draft))

    assert verdict("Research equipment is exempt").verdict == "PASS"
    assert verdict("Chairs are exempt").verdict == "HOLD"
