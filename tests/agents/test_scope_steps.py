"""The stepwise scope writer, with a model that lists conditions correctly: code's own part is what is tested."""

import itertools

import pytest
from scripted_agent import last

from encevra import Source
from encevra.agents.asker import Asker
from encevra.agents.scopes.relevance import roles
from encevra.agents.scopes.steps import TOO_LONG, write_scope
from encevra.agents.words import affirm, is_yes_or_no
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.logic.expressions import evaluate
from encevra.testing import Scripted
from encevra.tools.passages import Passage


def lister(conditions, *, denying=(), unrelated=(), listed="all"):
    """`denying` and `unrelated` are words of the sentences whose outcome is no, and that have no bearing."""

    def reply(request):
        system, prompt = request.messages[0]["content"], last(request)
        if system.startswith("List the conditions"):
            return "\n".join(f"- {condition}." for condition in conditions)
        if system.startswith("The rule applies"):
            return "no" if any(words in prompt.splitlines()[0] for words in denying) else "yes"
        if system.startswith("Does the further"):
            return "no" if any(words in prompt for words in unrelated) else "yes"
        if system.startswith("Write the question"):
            return "What is the height of the wall?"
        if request.options:
            return listed if listed in request.options else request.options[0]
        return "A"

    return reply


async def draft_of(rule, reply, question="Is it allowed?"):
    asker = Asker(Meter(Scripted(reply, reading="steps"), Accountant()))
    return await write_scope(asker, question, Passage.whole(Source(id="r", role="rule", text=rule)).sentences(), None)


RED, TALL, OLD = "The wall is red", "The wall is tall", "The wall is old"


@pytest.mark.parametrize(
    ("rule", "options", "expected"),
    [
        ("A red wall is allowed, except when it is tall and it is old.", {}, lambda r, t, o: r and not (t and o)),
        ("A red wall is allowed unless it is tall or old.", {}, lambda r, t, o: r and not (t or o)),
        ("It is allowed if it is red or tall, provided that it is not old.", {}, lambda r, t, o: (r or t) and not o),
        ("It is allowed if it is red and either tall or old.", {}, lambda r, t, o: r and (t or o)),
        ("It is allowed if it is red, tall or old.", {}, lambda r, t, o: r or t or o),
        ("It is allowed if it is red and is not tall or old.", {}, lambda r, t, o: r and not t and not o),
        ("Walls must be red and tall, unless they are old.", {}, lambda r, t, o: (r and t) or o),
        ("* red\n* tall\n* old", {}, lambda r, t, o: r and t and o),
        ("If it is red, tall and old, it is allowed.", {}, lambda r, t, o: r and t and o),
        ("Red walls are allowed, except tall walls and old walls.", {}, lambda r, t, o: r and not (t or o)),
        ("It is allowed if it is:\n* red\n* tall\n* not old", {}, lambda r, t, o: r and t and not o),
        ("It is allowed if it is:\n* red\n* tall\n* old", {"listed": "any"}, lambda r, t, o: r or t or o),
        (
            "It is allowed if all of these hold:\n1. It is red.\n2. It is tall.\n3. It is old.",
            {},
            lambda r, t, o: r and t and o,
        ),
        (
            "1. Red walls are allowed.\n2. Tall walls are allowed too.\n3. No old walls are allowed.",
            {"denying": ["No old"]},
            lambda r, t, o: (r or t) and not o,
        ),
        ("It is allowed if it is:\n(a) red;\n(b) tall; or\n(c) old.", {}, lambda r, t, o: r or t or o),
        (
            "Red walls are allowed. Tall walls are also allowed. This does not apply to old walls.",
            {},
            lambda r, t, o: (r or t) and not o,
        ),
        (
            "Red walls are allowed. No wall is allowed if it is tall, unless it is old. All other walls are refused.",
            {"denying": ["No wall"]},
            lambda r, t, o: r and not (t and not o),
        ),
    ],
)
async def test_code_joins_the_conditions_as_the_rules_connectives_do(rule, options, expected):
    draft = await draft_of(rule, lister([RED, TALL, OLD], **options))
    assert (list(draft.scope.variables), draft.faults) == (["wall_red", "wall_tall", "wall_old"], ())
    for values in itertools.product([False, True], repeat=3):
        world = dict(zip(draft.scope.variables, values, strict=True))
        assert evaluate(draft.scope.decision, draft.scope, world) == expected(*values), draft.scope.decision


async def test_a_comparison_comes_from_the_rule_even_if_the_model_turns_it_round():
    draft = await draft_of("Walls of no more than 2 metres are allowed.", lister(["The wall is more than 2 metres"]))
    assert draft.scope.decision == "height_wall <= 2"


@pytest.mark.parametrize("words", ["does not stand more than", "is not over", "does not exceed", "is no more than"])
async def test_a_denied_comparison_is_denied_once(words):
    scope = (await draft_of(f"It is allowed if it {words} 2 metres.", lister([f"The wall {words} 2 metres"]))).scope
    assert [evaluate(scope.decision, scope, {"height_wall": height}) for height in (2, 3)] == [True, False]


async def test_a_limit_that_replaces_another_is_left_to_a_person():
    rule = "Walls under 2 metres are allowed. From May the limit for walls is raised to 3 metres."
    draft = await draft_of(rule, lister(["The wall is under 2 metres"], unrelated=["From May"]))
    assert "may replace another limit" in draft.faults[-1]


async def test_an_act_with_figures_is_one_requirement_with_a_test():
    statement = "The Buyer has paid at least $900 by 4 May 2024"
    draft = await draft_of("It is allowed once the Buyer has paid at least $900 by 4 May 2024.", lister([statement]))
    (variable,) = draft.scope.variables.values()
    assert (variable.kind, [part.type for part in variable.parts.values()]) == ("requirement", ["number", "date"])
    assert ">= 900" in variable.test
    assert str(variable.period.end) == "2024-05-04"


async def test_a_clause_that_the_model_drops_is_a_fault():
    draft = await draft_of("Red walls are allowed, but not beside rivers.", lister([RED]))
    assert draft.faults == ('The model found no condition in "but not beside rivers".',)


async def test_an_unrelated_sentence_is_marked_and_not_encoded():
    draft = await draft_of("Red walls are allowed. Lunch is at noon.", lister([RED], unrelated=["Lunch"]))
    assert [quote.text for quote in draft.irrelevant] == ["Lunch is at noon."]


async def test_rules_too_long_to_draft_are_refused_by_name():
    rule = " ".join(f"It is allowed if it is red, tall or kind {n}." for n in range(10))
    assert (await draft_of(rule, lister([RED]))).faults == (TOO_LONG,)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("Tom has no debts", "Tom has debts"),
        ("It isn't red", "It is red"),
        ("It is no more than 5", "It is no more than 5"),
    ],
)
def test_a_statement_loses_its_negation_but_not_its_comparator(statement, expected):
    assert affirm(statement) == expected


def test_a_question_is_told_by_its_last_clause():
    assert is_yes_or_no("When rent is late, may I charge a fee?")
    assert not is_yes_or_no("The rent is late. How much may I charge?")


@pytest.mark.parametrize(
    ("text", "general", "expected"),
    [
        ("The fee is waived for those who pay by card.", 0.2, ("rule", "record")),
        ("The fee is waived for those who pay by card.", 0.95, ("rule",)),
        ("The wall is red.", 0.95, ("record",)),
    ],
)
async def test_a_passage_worded_as_a_rule_is_one_even_if_the_model_doubts_it(text, general, expected):
    model = Scripted(lambda request: {"rule": general, "record": 1 - general}, reading="steps")
    assert await roles(Asker(Meter(model, Accountant())), text) == expected


async def test_a_catalog_order_on_the_same_subject_bears_even_if_the_model_says_not():
    rule = Source(id="r", role="rule", text="Red garden walls are allowed.")
    order = Source(id="c", role="catalog", text="Pull down old garden walls.")
    asker = Asker(Meter(Scripted(lister([RED, OLD], unrelated=["Pull"]), reading="steps"), Accountant()))
    draft = await write_scope(asker, "Is it allowed?", [Passage.whole(rule), Passage.whole(order)], None)
    assert [quote.source for quote in draft.encoded] == ["r", "c"]
