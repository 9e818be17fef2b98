import asyncio
import json

import pytest
from case_story import CLIENT, CONFIRMED, LEAVING, doubt, office
from hypothesis import given
from hypothesis import strategies as st
from scripted_agent import last

from encevra.agents.asker import Asker
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.conversation.contract import RULES, Reply, Update, check
from encevra.conversation.reading import read_update
from encevra.conversation.speech import clauses
from encevra.conversation.turns import spoken
from encevra.logic.scope import Scope
from encevra.testing import Scripted

SAVINGS, RENT = "u1_savings_real", "u2_rent"
TEXTS = {SAVINGS: "The savings are real", RENT: "The rent is under $2,000"}
SCOPE = Scope(variables={n: {"type": "bool", "text": t} for n, t in TEXTS.items()}, decision=f"{SAVINGS} and {RENT}")


def reply(text, about=SAVINGS):
    return Reply(spoken(text, "answer 2"), "Should we move the office?", ("yes",), SCOPE, frozenset(TEXTS), "", about)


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
        ("unknowns", {"unknowns": [LEAVING | {"statement": "We move the office"}]}),
        ("unknowns", {"unknowns": [LEAVING | {"statement": "The client takes away $5 million"}]}),
        ("covered", {"unknowns": [LEAVING, LEAVING]}),
        ("covered", {"unknowns": [LEAVING | {"statement": "Savings will be real"}]}),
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
    (request,) = office(tmp_path).model.requests
    assert all(rule in request.messages[0]["content"] for rule in RULES.values())
    schema = json.dumps(request.schema.model_json_schema())
    assert [name for name, rule in RULES.items() if rule not in schema] == []


def test_code_compares_a_figure_with_its_limit():
    said = {"variable": RENT, "value": True, "quote": "The rent is $2,300"}
    with pytest.raises(ValueError, match="gives the opposite"):
        check(Update(said=[said]), reply("The rent is $2,300."))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, but I worry about cost.", [("Yes", False), ("I worry about cost", True)]),
        ("I need proof that it fits and it works", [("I need proof that it fits and it works", True)]),
        ("It fits and it works, and it may leak", [("It fits and it works", False), ("it may leak", True)]),
        (
            "There is no risk of that; we signed in May",
            [("There is no risk of that", False), ("we signed in May", False)],
        ),
        ("I'm not sure", [("I'm not sure", True)]),
    ],
)
def test_clauses(text, expected):
    assert [(each.text, each.doubtful) for each in clauses(spoken(text, "a"))] == expected


async def stepwise(text, listed, truth="unknown", about=SAVINGS):
    def small(request):
        if "true" in request.options:
            return truth if "savings are real" in last(request) else "unknown"
        return {"settled": "settled", "yes": "no"}[request.options[0]] if request.options else listed

    meter = Meter(Scripted(small, reading="steps"), Accountant(100_000))
    return check(await read_update(Asker(meter), reply(text, about), ()), reply(text, about))


async def test_a_small_model_fills_the_same_record():
    update = await stepwise(CLIENT, "need: The large client won't leave.", "true")
    assert [(each.variable, each.value, each.quote) for each in update.said] == [tuple(CONFIRMED.values())]
    assert [(each.statement, each.effect, each.quote) for each in update.unknowns] == [
        ("The large client will leave", "rules_out", "our large client might leave")
    ]


async def test_a_yes_that_its_own_words_contradict_is_not_evidence():
    assert (await stepwise("Yes, they were inflated.", "none", "false")).nothing_changed
    assert (await stepwise("No, they were inflated.", "none", "false")).said[0].value is False


async def test_not_knowing_and_a_new_doubt_in_one_breath():
    update = await stepwise("No idea yet, and the lease might end.", "risk: The lease might end.")
    assert [each.variable for each in update.covered] == [SAVINGS]
    assert [each.statement for each in update.unknowns] == ["The lease will end"]


async def test_a_guess_is_not_evidence():
    update = await stepwise("Yes, I think so.", "none", "true")
    assert (update.said, [each.variable for each in update.covered]) == ((), [SAVINGS])


async def test_a_fourth_doubt_is_set_aside_and_not_lost():
    things = ("parking", "storage", "trains", "daylight")
    update = await stepwise(f"We need {' and '.join(things)}", "\n".join(f"need: There is {each}" for each in things))
    assert (len(update.unknowns), [each.quote for each in update.set_aside]) == (3, ["daylight"])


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
