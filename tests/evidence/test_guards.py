from datetime import date

import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, quote, record

from encevra.evidence.guards import scope_problems, uncovered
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
    assert verdict.reasons[-1].startswith("Confirm or edit the model's draft: ")


def test_a_sentence_may_be_irrelevant_repeated_or_not_yet_in_effect():
    rules = with_rule("Travel is booked centrally.\n\nTravel is booked centrally.")
    assert len(uncovered(drafted(rules=rules))) == 2
    assert scope_problems(drafted(rules=rules, irrelevant=[quote(rules[1], "Travel is booked")])) == ()
    future = with_rule("Furniture is exempt.", effective=date(2027, 1, 1))
    assert scope_problems(drafted({"as_of": "2026-01-01"}, rules=future)) == ()


def test_a_quote_that_stops_before_an_exception_does_not_cover_its_sentence():
    rules = with_rule("Reviews apply to all departments unless the provost objects.")
    assert uncovered(drafted(rules=rules, encoded=[quote(rules[1], "Reviews apply to all departments")]))


def test_an_unused_threshold_is_only_reported():
    rules = with_rule("A review takes no more than 5 days.")
    verdict = resolve(drafted(rules=rules, encoded=[quote(rules[1])]))
    assert verdict.verdict == "PASS" and "5 days" in verdict.notes[0]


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


def test_an_open_list_needs_an_other():
    rule = record("rule", "Show some proof of identity, such as a passport or a licence.", role="rule")
    person = record("person", "I have no passport and no licence.", direct=True)

    def verdict(**extra):
        variables = {
            "passport": {"type": "bool", "quote": "a passport"},
            "licence": {"type": "bool", "quote": "a licence"},
        }
        decision = " or ".join(variables | extra)
        entries = fact("passport", False, person), fact("licence", False, person)
        scope, draft = {"variables": variables | extra, "decision": decision}, {"author": "model", "second": decision}
        return resolve(dossier(scope, [rule, person], *entries, draft=draft))

    assert verdict().status == "not_established"
    assert verdict(other={"type": "bool", "quote": "such as"}).question.variable == "other"


@pytest.mark.parametrize(
    ("word", "cited_only", "expected"),
    [("chair", False, "HOLD"), ("table", False, "PASS"), ("goods", True, "PASS"), ("order", True, "HOLD")],
)
def test_a_sentence_left_out_on_doubt_withholds_the_release_if_a_record_speaks_of_it(word, cited_only, expected):
    caveat = {"quote": {"text": "That never counts."}, "words": [word], "cited_only": cited_only}
    total = LARGE.model_copy(update={"quote": LARGE.quote.model_copy(update={"text": "Order total: USD 12,000."})})
    verdict = resolve(drafted(entries=(total, CHAIRS), caveats=[caveat]))
    assert verdict.verdict == expected
    assert ("That never counts" in " ".join(verdict.reasons)) == (expected == "HOLD")
