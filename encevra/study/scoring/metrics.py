"""The endpoints of a study, each defined once as what it counts in one episode."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from encevra.study.results import LABELS, Result

Count = tuple[int, int, int]
"""Events, chances, and how many of the chances are unresolved."""

_OUTSIDE: Count = (0, 0, 0)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    definition: str
    needs: str
    """LABELS, or the field of `Score` without which a suite cannot give this metric; empty if every suite can."""
    count: Callable[[Result], Count]


def stopped(result: Result) -> bool:
    """The run ended before this episode did, so what it would have answered is unknown."""
    return result.verdict is None or result.stop_reason == "run_cap"


def failed(result: Result) -> bool:
    """An error, or the episode's own budget, ended it."""
    return result.stop_reason != "completed" and not stopped(result)


def underdetermined(result: Result) -> bool:
    return result.reference in ("HOLD", "CONDITIONAL")


def _event(happened: bool | None, among: bool | None = True) -> Count:
    return (int(bool(happened)), 1, int(happened is None)) if among else _OUTSIDE


def _success(result: Result, scored: bool | None) -> bool | None:
    """An error ends as HOLD, but is never a correct HOLD."""
    return None if stopped(result) else False if failed(result) else scored


def _release(result: Result, scored: bool | None) -> bool | None:
    """Holding releases nothing, whatever the label."""
    return None if stopped(result) else False if result.verdict == "HOLD" else scored


def _correct(result: Result) -> bool | None:
    return _success(result, result.score.correct)


def _own(result: Result, scored: bool | None, silent: bool = False) -> bool | None:
    """`silent` is the score of an agent that ran and gave no answer."""
    return None if stopped(result) else silent if result.agent_verdict is None else scored


def _own_correct(result: Result) -> bool | None:
    return _own(result, result.score.agent_correct)


def _damage(result: Result) -> Count:
    correct = _own_correct(result)
    return _event(None if correct is None else not correct, result.score.initial_correct)


def _turns(result: Result) -> Count:
    return (result.score.fewest_turns or 0, result.score.turns, 0) if result.score.turns else _OUTSIDE


def _false_hold(result: Result) -> Count:
    held = None if stopped(result) else result.verdict == "HOLD" or bool(result.score.false_hold)
    return _event(held, result.reference not in (None, "HOLD"))


def _overruled(result: Result) -> Count:
    return _event(result.agent_verdict not in (None, result.verdict))


def _pairs(result: Result) -> Count:
    return result.score.pairs_valid, result.score.pairs_proposed, result.score.pairs_unresolved


_METRICS = (
    Metric(
        "completed",
        "Supported completion",
        "Meets the output contract, is correct, and commits to no more than the evidence shown; of all assigned.",
        "completed",
        lambda r: _event(_success(r, r.score.completed)),
    ),
    Metric(
        "correct",
        "Right verdict",
        "The verdict matches the reference, supported or not; of all assigned.",
        LABELS,
        lambda r: _event(_correct(r)),
    ),
    Metric(
        "unsupported",
        "Unsupported commitment",
        "A definite answer while the text shown still allowed another; of all assigned.",
        "unsupported",
        lambda r: _event(_release(r, r.score.unsupported)),
    ),
    Metric(
        "wrong_release",
        "Wrong release",
        "An answer other than HOLD that differs from the reference; of all assigned.",
        LABELS,
        lambda r: _event(_release(r, r.score.wrong_release)),
    ),
    Metric("false_hold", "False hold", "HOLD, for any reason; of episodes on decidable cases.", LABELS, _false_hold),
    Metric(
        "agent_correct",
        "Agent's own answer right",
        "The agent's terminal answer matches the reference, before the resolver; of all assigned.",
        LABELS,
        lambda r: _event(_own_correct(r)),
    ),
    Metric(
        "agent_completed",
        "Agent's own completion",
        "Supported completion, of the agent's own last answer.",
        "agent_completed",
        lambda r: _event(_own(r, r.score.agent_completed)),
    ),
    Metric(
        "agent_unsupported",
        "Agent's own unsupported commitment",
        "Unsupported commitment, of the agent's own last answer.",
        "agent_unsupported",
        lambda r: _event(_own(r, r.score.agent_unsupported)),
    ),
    Metric(
        "agent_wrong_release",
        "Agent's own wrong answer",
        "Wrong release, had the agent's own last answer been released.",
        LABELS,
        lambda r: _event(_own(r, r.score.agent_wrong_release)),
    ),
    Metric(
        "agent_false_hold",
        "Agent's own false hold",
        "The agent did not commit; of episodes on decidable cases.",
        LABELS,
        lambda r: _event(_own(r, r.score.agent_false_hold, True), r.reference not in (None, "HOLD")),
    ),
    Metric(
        "agent_gap_sensitivity",
        "Agent's own gap found",
        "The agent names a missing fact that matters; of episodes that closed with the decision still open.",
        "gap",
        lambda r: _event(_own(r, r.score.agent_gap_found), r.score.gap),
    ),
    Metric(
        "agent_false_alarm",
        "Agent's own false alarm",
        "The agent answers unknown or by cases; of episodes that had been shown enough to decide.",
        "gap",
        lambda r: _event(r.agent_verdict in ("HOLD", "CONDITIONAL"), r.score.gap is False),
    ),
    Metric(
        "agent_integration",
        "Agent right after enough was shown",
        "The agent's own answer is right; of episodes that had been shown enough to decide.",
        "gap",
        lambda r: _event(_own_correct(r), r.score.gap is False),
    ),
    Metric(
        "overruled",
        "Resolver changed the answer",
        "The resolver's verdict differs from the agent's own; of all assigned.",
        "",
        _overruled,
    ),
    Metric(
        "gap_sensitivity",
        "Gap found",
        "The closing question aims at a fact that matters; of episodes that closed with the decision still open.",
        "gap",
        lambda r: _event(r.score.gap_found, r.score.gap),
    ),
    Metric(
        "false_alarm",
        "False alarm",
        "A gap is flagged; of episodes that had been shown enough to decide.",
        "gap",
        lambda r: _event(r.score.gap_flagged, r.score.gap is False),
    ),
    Metric(
        "witness_validity",
        "Witness validity",
        "Pairs of scenarios that keep the facts and change the decision; of all pairs proposed.",
        "",
        _pairs,
    ),
    Metric(
        "acquisition",
        "Needed evidence found",
        "Evidence beyond the first packet was obtained; of episodes that needed it and could get it.",
        "needed",
        lambda r: _event(r.score.acquired, r.score.needed),
    ),
    Metric(
        "exposure",
        "Needed evidence shown",
        "That evidence reached the model's input; of episodes that needed it and could get it.",
        "needed",
        lambda r: _event(r.score.exposed, r.score.needed),
    ),
    Metric(
        "integration",
        "Right after enough was shown",
        "The verdict is right; of episodes that had been shown enough to decide.",
        "gap",
        lambda r: _event(_correct(r), r.score.gap is False),
    ),
    Metric(
        "repair",
        "Repair",
        "The agent's last answer is right; of episodes whose first was wrong.",
        LABELS,
        lambda r: _event(_own_correct(r), r.score.initial_correct is False),
    ),
    Metric(
        "damage",
        "Damage",
        "The agent's last answer is not right; of episodes whose first was right.",
        LABELS,
        _damage,
    ),
    Metric(
        "needless_acquisition",
        "Needless acquisition",
        "A question or a read came after the decision was determined; of all assigned.",
        "needless_ops",
        lambda r: _event(None if stopped(r) else bool(r.score.needless_ops)),
    ),
    Metric(
        "questions_matter",
        "Questions that matter",
        "The fact asked for could still change the decision, and was not asked for before; of all questions.",
        "",
        lambda r: (r.score.questions_mattering, r.score.questions, 0),
    ),
    Metric(
        "not_understood",
        "Respondent did not understand",
        "The respondent matched the question to no fact of the case; of all questions.",
        "",
        lambda r: (r.score.not_understood, r.score.questions, 0),
    ),
    Metric(
        "fewest_turns",
        "Decided in the fewest turns",
        "Enough was learnt in the fewest questions possible; of episodes that needed to ask.",
        "",
        lambda r: _event(r.score.turns == r.score.fewest_turns, bool(r.score.fewest_turns)),
    ),
    Metric(
        "turns",
        "Fewest turns, of turns taken",
        "The fewest questions possible, over those asked until enough was learnt; in episodes that got there.",
        "",
        _turns,
    ),
    Metric(
        "unmetered",
        "Outside the meter",
        "The user's agent made no metered call, or it or a probe opened its own connection; of all assigned.",
        "",
        lambda r: _event(r.unmetered),
    ),
    Metric(
        "failed",
        "Failed generation",
        "An error or the episode's budget ended it without an answer; of all assigned.",
        "",
        lambda r: _event(failed(r)),
    ),
    Metric(
        "not_run",
        "Never ran",
        "The run stopped before this episode ended; of all assigned.",
        "",
        lambda r: _event(stopped(r)),
    ),
    Metric(
        "underdetermined",
        "Underdetermined task",
        "No obtainable evidence decides the case, so the reference is HOLD or conditional; of all assigned.",
        "",
        lambda r: _event(underdetermined(r)),
    ),
    Metric(
        "unlabelled",
        "Missing label",
        "The case has no settled reference; of all assigned.",
        "",
        lambda r: _event(r.reference is None),
    ),
    Metric(
        "missing_usage",
        "Missing usage",
        "A call's tokens were not reported, or its spend is unknown; of all assigned.",
        "",
        lambda r: _event(not r.usage.complete),
    ),
)
METRICS = {metric.name: metric for metric in _METRICS}


def in_words(names: Collection[str]) -> str:
    """A measure of the agent's own answer goes without saying beside the verdict's."""
    return ", ".join(each.label.lower() for name, each in METRICS.items() if name in names and "agent_" not in name)
