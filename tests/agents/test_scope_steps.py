"""The stepwise scope writer, with a model that lists conditions correctly: code's own part is what is tested."""

import itertools

import pytest
from stepwise import draft_of, lister, own_faults

from encevra import Scope, Source
from encevra.agents.asker import Asker
from encevra.agents.scopes.relevance import roles
from encevra.agents.scopes.steps import TOO_LONG, write_scope
from encevra.agents.words import affirm, is_yes_or_no
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.logic.expressions import evaluate, names
from encevra.testing import Scripted
from encevra.tools.passages import Passage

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
        ("It is allowed if all of these hold:\n* red\n* tall, or old", {}, lambda r, t, o: r and (t or o)),
        (
            "This guide explains when it is allowed, and how.\n\nWho gets a wall\n\n"
            "It is allowed as long\nas it is red, tall and old.",
            {},
            lambda r, t, o: r and t and o,
        ),
        (
            "Red walls may stand. Any other wall may stand only if it is tall and old.",
            {},
            lambda r, t, o: r or (t and o),
        ),
        ("It is allowed when all three hold:\n* red\n* tall\n* old", {}, lambda r, t, o: r and t and o),
        ("It is allowed if it is red, or tall if it is old.", {}, lambda r, t, o: r or (t and o)),
        (
            "Red walls and tall walls are not allowed, unless old.",
            {"denying": ["not"]},
            lambda r, t, o: o or not (r or t),
        ),
        (
            "Dear all, it is allowed if, and only if, it is red and tall, and not otherwise."
            " If it lacks either, it must go. Resolved, that old walls are not allowed,"
            " whatever their colour or size. This overrides the guide.",
            {"denying": ["not allowed"]},
            lambda r, t, o: r and t and not o,
        ),
        (
            "It is allowed if it is red or tall, except that old walls are never allowed.",
            {"denying": ["never"]},
            lambda r, t, o: (r or t) and not o,
        ),
        (
            "It is allowed when all three are true. Otherwise refuse it.\n1. It is red.\n2. It is tall.\n3. It is old.",
            {},
            lambda r, t, o: r and t and o,
        ),
        (
            "It is allowed if it is red and tall, but not otherwise. Carried by the board: old walls are not allowed.",
            {"denying": ["not allowed"]},
            lambda r, t, o: r and t and not o,
        ),
        (
            "It is allowed if all three of these hold. (i) It is red. (ii) It is tall. (iii) It is old.",
            {},
            lambda r, t, o: r and t and o,
        ),
        (
            "It is allowed when it meets both points below, and not otherwise.\n1. It is red or tall.\n2. It is old.",
            {"listed": "any"},
            lambda r, t, o: (r or t) and o,
        ),
        ("A wall is allowed if it is red and tall. Old walls need not be tall.", {}, lambda r, t, o: r and (t or o)),
        ("It is allowed if it is red. Tall walls must also be old.", {}, lambda r, t, o: r and (o or not t)),
        (
            "Red walls are allowed. Tall walls are too. All others are barred, except old walls.",
            {"denying": ["barred"]},
            lambda r, t, o: r or t or o,
        ),
        (
            "It is allowed if it is red and tall. It is also allowed if it is old and it is red.",
            {},
            lambda r, t, o: r and (t or o),
        ),
    ],
)
async def test_code_joins_the_conditions_as_the_rules_connectives_do(rule, options, expected):
    draft = await draft_of(rule, lister([RED, TALL, OLD], **options))
    assert (list(draft.scope.variables), own_faults(draft)) == (["wall_red", "wall_tall", "wall_old"], [])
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


@pytest.mark.parametrize(
    ("amendment", "limits"),
    [
        ("The limit is raised to 3 metres.", (3, 3)),
        ("Where the wall is old, it must be under 3 metres instead.", (2, 3)),
    ],
)
async def test_a_new_limit_takes_the_place_of_the_old_one_where_it_applies(amendment, limits):
    draft = await draft_of(
        f"It is allowed if it is under 2 metres. {amendment}", lister(["The wall is under 2 metres", OLD])
    )
    assert own_faults(draft) == []
    for old, limit in zip((False, True), limits, strict=True):
        worlds = [{"height_wall": height, "wall_old": old} for height in (limit - 1, limit)]
        assert [evaluate(draft.scope.decision, draft.scope, world) for world in worlds] == [True, False]


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("It is allowed if it is under 2 metres. From 1 May 2026 the limit is raised to 3 metres.", "1 May 2026"),
        ("It is allowed if its score is 85% or better.", "is not computed"),
        ("It is allowed if it is any two of these: red, tall and old.", "cannot draft"),
    ],
)
async def test_what_code_cannot_draft_is_left_to_a_person(rule, fault):
    draft = await draft_of(rule, lister(["The wall is under 2 metres", RED, TALL, OLD]))
    assert any(fault in each for each in draft.faults)


@pytest.mark.parametrize(("formula", "faults"), [("A and B", 0), ("A or B", 0), ("A and not B", 1)])
async def test_readings_that_differ_on_what_counts_for_yes_are_a_fault_whatever_the_facts(formula, faults):
    draft = await draft_of("It is allowed if it is red and tall.", lister([RED, TALL], formula=formula))
    assert len(draft.faults) == faults


async def test_an_outcome_that_the_model_is_unsure_of_is_a_fault():
    sure = lister([RED])

    def reply(request):
        return (
            {"yes": 0.6, "no": 0.4} if request.messages[0]["content"].startswith("The rule applies") else sure(request)
        )

    assert "could not tell" in (await draft_of("Red walls are allowed.", reply)).faults[0]


async def test_a_limit_in_one_kind_of_place_holds_only_there():
    statement = "The wall is under 2 metres in a front garden"
    scope = (await draft_of("It is allowed if it is under 2 metres in a front garden.", lister([statement]))).scope
    assert scope.decision == "height_wall < 2 and front_garden"


async def test_where_it_is_not_plain_which_condition_is_waived_the_drafts_differ_for_those_cases_alone():
    rule = "A wall is allowed if it is red and tall. Old walls are exempt from the looks requirement."
    draft = await draft_of(rule, lister([RED, TALL, OLD], formula="A and B"))
    for old, expected in ((False, [False, False]), (True, [True, False])):
        world = {"wall_red": False, "wall_tall": True, "wall_old": old}
        assert [evaluate(each, draft.scope, world) for each in (draft.scope.decision, draft.second)] == expected


async def test_or_whose_opens_an_alternative():
    draft = await draft_of("Those who are red, or whose wall is tall, are allowed.", lister([RED, TALL]))
    assert " or " in draft.scope.decision


@pytest.mark.parametrize("formula", ["A) or (B", "A) or (True", "True", "A and Z", "A and", "A == B", ""])
async def test_a_second_draft_that_is_no_formula_over_the_letters_stops_the_episode(formula):
    with pytest.raises(Stopped, match="did not join"):
        await draft_of("It is allowed if it is red and tall.", lister([RED, TALL], formula=formula))


async def test_a_duty_in_the_main_clause_is_the_condition():
    rule = "The builder shall deliver a plan that shows the wall."
    (variable,) = (await draft_of(rule, lister([rule[:-1]]))).scope.variables.values()
    assert (variable.kind, variable.text) == ("requirement", "the builder did deliver a plan that shows the wall")


@pytest.mark.parametrize(
    ("sentence", "caveat"),
    [("Painted walls do not count.", (("paint",), True)), ("Flint walls cannot stay.", (("flint",), False))],
)
async def test_a_sentence_that_is_left_out_on_doubt_becomes_a_caveat(sentence, caveat):
    draft = await draft_of(f"Red walls are allowed. {sentence}", lister([RED], repeating=["Flint"]))
    assert [(each.words, each.cited_only) for each in draft.caveats] == [caveat]


async def test_an_act_with_figures_is_one_requirement_with_a_test():
    statement = "The Buyer has paid at least $900 by 4 May 2024"
    draft = await draft_of("It is allowed once the Buyer has paid at least $900 by 4 May 2024.", lister([statement]))
    (variable,) = draft.scope.variables.values()
    assert (variable.kind, [part.type for part in variable.parts.values()]) == ("requirement", ["number", "date"])
    assert ">= 900" in variable.test
    assert str(variable.period.end) == "2024-05-04"


async def test_a_new_deadline_for_some_cases_is_a_requirement_of_its_own():
    rule = "It is allowed once the Buyer has paid by 4 May 2024. If it is old, the deadline becomes 9 May 2024."
    draft = await draft_of(rule, lister(["The Buyer has paid by 4 May 2024", OLD]))
    usual, _, later = draft.scope.variables.values()
    assert (own_faults(draft), str(usual.period.end), str(later.period.end)) == ([], "2024-05-04", "2024-05-09")
    assert "2024-05-09" in later.test
    for old in (False, True):
        world = dict(zip(draft.scope.variables, (False, old, True), strict=True))
        assert evaluate(draft.scope.decision, draft.scope, world) == old


@pytest.mark.parametrize(("total", "decision"), [({}, "paid"), ({"type": "int", "total": "count"}, "paid >= 2")])
async def test_a_new_deadline_for_a_supplied_requirement_is_never_dropped(total, decision):
    paid = {"type": "bool", "parts": {"day": "date"}, "test": 'day <= date("2024-05-04")'} | total
    rule = Passage.whole(Source(id="c", role="catalog", text="The deadline is extended from 4 May 2024 to 9 May 2024."))
    asker = Asker(Meter(Scripted(lister([]), reading="steps"), Accountant()))
    base = Scope(variables={"paid": paid}, decision=decision)
    draft = await write_scope(asker, "Is it allowed?", [rule], base, "Pay by the deadline of 4 May 2024.")
    (used,) = names(draft.scope.decision)
    assert bool(draft.faults) == bool(total)
    assert total or "2024-05-09" in draft.scope.variables[used].test


async def test_no_more_than_in_a_relative_clause_denies_nothing():
    rule = "We allow any wall that stands no more than 2 metres, and reject any that stands more."
    assert (
        await draft_of(rule, lister(["The wall stands no more than 2 metres"]))
    ).scope.decision == "height_wall <= 2"


async def test_a_condition_that_points_back_takes_the_questions_words():
    draft = await draft_of("It is allowed if the mason likes that wall.", lister([]), "Is the garden wall allowed?")
    assert [each.text for each in draft.scope.variables.values()] == ["the mason likes the garden wall"]


async def test_a_clause_that_the_model_drops_stands_in_the_rules_own_words():
    scope = (await draft_of("Red walls are allowed, but not beside rivers.", lister([RED]))).scope
    assert scope.variables[list(scope.variables)[1]].text == "this is a case of beside rivers"
    assert not evaluate(scope.decision, scope, dict.fromkeys(scope.variables, True))


async def test_a_further_rule_in_which_the_model_finds_nothing_new_is_never_dropped_in_silence():
    rule = "Red walls are allowed. We never allow walls beside rivers."
    assert (await draft_of(rule, lister([RED]))).caveats[0].words == ("besid", "river")
    rule = "Red walls are allowed. We never allow anything beside rivers."
    assert (await draft_of(rule, lister([RED]))).faults == (f'The model found no condition in "{rule[23:-1]}".',)


async def test_an_unrelated_sentence_is_marked_and_not_encoded():
    draft = await draft_of("Red walls are allowed. Lunch is at noon.", lister([RED], unrelated=["Lunch"]))
    assert [quote.text for quote in draft.irrelevant] == ["Lunch is at noon."]


@pytest.mark.parametrize(
    ("sentence", "encoded"),
    [("No old vans may park here.", False), ("No old walls may stand here.", True), ("We do not take old ones.", True)],
)
async def test_a_rule_on_another_matter_is_set_aside_only_if_no_word_ties_it_in(sentence, encoded):
    listing = lister([RED, OLD])
    draft = await draft_of(
        f"Red walls are allowed. {sentence}",
        lambda request: "other" if "other" in request.options else listing(request),
    )
    assert (len(draft.encoded), len(draft.caveats)) == (1 + encoded, 1 - encoded)


async def test_years_that_one_has_are_a_minimum():
    draft = await draft_of("It is allowed once the wall has six years of wear.", lister([]))
    assert draft.scope.decision.endswith(" >= 6")


async def test_a_bar_that_opens_with_nothing_is_encoded():
    rule = "Red walls are allowed. Nothing is allowed while the wall is old."
    scope = (await draft_of(rule, lister([RED, OLD], denying=["Nothing"]))).scope
    assert scope.decision == "wall_red and (not wall_old)"


async def test_at_least_one_is_no_quantity():
    draft = await draft_of("It is allowed if the wall has at least one gate.", lister([]))
    assert ([each.type for each in draft.scope.variables.values()], own_faults(draft)) == (["bool"], [])


async def test_a_quantity_that_the_model_misnames_keeps_the_rules_words():
    draft = await draft_of("It is allowed if the total charge is under 900 kg.", lister([]))
    assert [each.text for each in draft.scope.variables.values()] == ["the total charge"]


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
        ("A wall beside a river is never allowed.", 0.01, ("rule", "record")),
        ("Wall 7 is not beside a river.", 0.01, ("record",)),
    ],
)
async def test_a_passage_worded_as_a_rule_is_one_even_if_the_model_doubts_it(text, general, expected):
    model = Scripted(lambda request: {"rule": general, "record": 1 - general}, reading="steps")
    assert await roles(Asker(Meter(model, Accountant())), text, "Is wall 7 allowed?") == expected


async def test_a_catalog_order_on_the_same_subject_bears_even_if_the_model_takes_it_for_a_repeat():
    rule = Source(id="r", role="rule", text="Red garden walls are allowed.")
    order = Source(id="c", role="catalog", text="Pull down old garden walls.")
    asker = Asker(Meter(Scripted(lister([RED, OLD], repeating=["Pull"]), reading="steps"), Accountant()))
    draft = await write_scope(asker, "Is it allowed?", [Passage.whole(rule), Passage.whole(order)], None)
    assert [quote.source for quote in draft.encoded] == ["r", "c"]
