import asyncio
import json
from dataclasses import replace

import pytest
from case_story import CLIENT, CONFIRMED, LEAVING, doubt, office
from hypothesis import given
from hypothesis import strategies as st
from scripted_agent import last
from strong_model import scripted_model

from encevra.agents.asker import Asker
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.conversation.contract import RULES, Update, Utterance, check
from encevra.conversation.reading import read_update
from encevra.conversation.speech import clauses
from encevra.conversation.turns import spoken
from encevra.logic.scope import Scope
from encevra.testing import Scripted

SAVINGS, RENT = "u1_savings_real", "u2_rent"
TEXTS = {SAVINGS: "The savings are real", RENT: "The rent is under $2,000"}
SCOPE = Scope(variables={n: {"type": "bool", "text": t} for n, t in TEXTS.items()}, decision=f"{SAVINGS} and {RENT}")


def reply(text, about=SAVINGS):
    return Utterance(
        spoken(text, "answer 2"), "Should we move the office?", ("yes",), SCOPE, frozenset(TEXTS), "", about
    )


@pytest.mark.parametrize(
    ("rule", "update"),
    [
        ("quote", {"unknowns": [LEAVING | {"quote": "the client will go"}]}),
        ("said", {"said": [CONFIRMED | {"quote": "large client"}], "unknowns": [LEAVING]}),
        ("said", {"said": [CONFIRMED | {"variable": "other"}], "unknowns": [LEAVING]}),
        ("doubt", {"said": [CONFIRMED]}),
        ("doubt", {"nothing_changed": True}),
        ("unknowns", {"unknowns": [doubt(f"The {word} leaves", "leave") for word in ("cat", "dog", "hen", "fox")]}),
        ("unknowns", {"unknowns": [LEAVING | {"why": " "}]}),
        ("unknowns", {"unknowns": [LEAVING | {"option": "Leeds"}]}),
        ("unknowns", {"unknowns": [LEAVING | {"statement": "Should we move the office"}]}),
        ("unknowns", {"unknowns": [LEAVING | {"statement": "The client takes away $5 million"}]}),
        ("covered", {"unknowns": [LEAVING, LEAVING]}),
        ("covered", {"unknowns": [LEAVING | {"statement": "the savings are real."}]}),
        ("covered", {"said": [CONFIRMED], "covered": [{"variable": SAVINGS, "quote": "might leave"}]}),
        ("set_aside", {"said": [CONFIRMED], "set_aside": [{"quote": "might leave", "reason": ""}]}),
        ("nothing_changed", {"set_aside": [{"quote": "might leave", "reason": "It is small."}]}),
        ("nothing_changed", {"unknowns": [LEAVING], "nothing_changed": True}),
    ],
)
def test_a_broken_rule_is_refused_in_the_words_of_the_contract(rule, update):
    with pytest.raises(ValueError) as refusal:
        check(Update.model_validate(update), reply(CLIENT))
    assert RULES[rule] in str(refusal.value)


def test_prompt_and_schema_state_the_same_rules(tmp_path):
    request = office(tmp_path).model.requests[-1]
    assert all(rule in request.messages[0]["content"] for rule in RULES.values())
    schema = json.dumps(request.schema.model_json_schema())
    assert [name for name, rule in RULES.items() if rule not in schema] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, but I worry about cost.", ["Yes", "I worry about cost"]),
        ("I need proof that it fits and it works", ["I need proof that it fits and it works"]),
        ("It fits and it works, and it may leak; we signed", ["It fits and it works", "it may leak", "we signed"]),
    ],
)
def test_clauses(text, expected):
    assert [each.text for each in clauses(spoken(text, "a"))] == expected


async def strong(text, said, audit):
    model = scripted_model(update={"said": [said | {"quote": text}]}, audit=audit)
    utterance = replace(reply(text, said["variable"]), audited=True)
    return await read_update(Asker(Meter(model, Accountant(100_000))), utterance, ())


async def test_a_year_in_a_yes_is_not_compared_with_the_limit():
    update = await strong("Yes, they confirmed it in 2026", {"variable": RENT, "value": True}, {"faults": []})
    assert update.said[0].value is True


async def test_what_the_audit_takes_for_a_guess_is_set_aside():
    audit = {"faults": [], "doubts": {"1": "It is a guess."}}
    update = await strong("Ja, vermutlich", {"variable": SAVINGS, "value": True}, audit)
    assert (update.said, update.set_aside[0].reason, update.nothing_changed) == ((), "It is a guess.", True)


async def stepwise(text, listed, truth="unknown", about=SAVINGS):
    def small(request):
        if "open" in request.options:
            return "open" if any(word in last(request) for word in ("might", "think", "need")) else "settled"
        if "true" in request.options:
            return truth if "savings are real" in last(request) else "unknown"
        if "agrees" in request.options:
            return {"true": "agrees", "false": "contradicts"}.get(truth, "silent")
        return {"settled": "settled", "yes": "no"}[request.options[0]] if request.options else listed

    meter = Meter(Scripted(small, reading="steps"), Accountant(100_000))
    return check(await read_update(Asker(meter), reply(text, about), ()), reply(text, about))


async def test_a_small_model_fills_the_same_record():
    update = await stepwise(CLIENT, "risk: The large client will leave.", "true")
    assert [(each.variable, each.value, each.quote) for each in update.said] == [tuple(CONFIRMED.values())]
    assert [(each.statement, each.effect, each.quote) for each in update.unknowns] == [
        ("The large client will leave", "rules_out", "our large client might leave")
    ]


async def test_a_yes_that_its_own_words_contradict_is_not_evidence():
    assert (await stepwise("Yes, they were inflated.", "none", "false")).nothing_changed
    assert (await stepwise("No, they were inflated.", "none", "false")).said[0].value is False


async def test_not_knowing_and_a_new_doubt_in_one_breath():
    update = await stepwise("I don't know, and the lease might end.", "risk: The lease will end.")
    assert [each.variable for each in update.covered] == [SAVINGS]
    assert [each.statement for each in update.unknowns] == ["The lease will end"]


async def test_a_guess_is_not_evidence():
    update = await stepwise("Yes, I think so.", "none", "true")
    assert (update.said, [each.variable for each in update.covered]) == ((), [SAVINGS])


async def test_a_fourth_doubt_is_set_aside_and_not_lost():
    things = ("parking", "storage", "trains", "daylight")
    update = await stepwise(f"We need {' and '.join(things)}", "\n".join(f"need: There is {each}" for each in things))
    assert (len(update.unknowns), [each.quote for each in update.set_aside]) == (3, [f"We need {' and '.join(things)}"])


WORDS = st.sampled_from(
    [
        "yes",
        "no,",
        "savings",
        "real",
        "rent",
        "$2,300",
        "might",
        "but",
        "and",
        "office.",
        "move?",
        "not sure",
        ";",
        "x-",
    ]
)


@given(st.lists(WORDS, max_size=9), st.lists(WORDS, max_size=4), st.sampled_from([SAVINGS, RENT, None]))
def test_whatever_a_small_model_says_the_update_is_valid(words, listed, about):
    update = asyncio.run(stepwise(" ".join([*words, "then"]), f"risk: {' '.join(listed)}", "true", about))
    assert len(update.unknowns) <= 1
