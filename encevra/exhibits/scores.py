"""What the validators and the gate did, counted against the labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, get_args

from encevra.exhibits.gate import Settlement
from encevra.exhibits.instruments import RESOLVERS, ExhibitVerdict, Resolver
from encevra.exhibits.labels import Refusal
from encevra.exhibits.queue import queue
from encevra.exhibits.trials import Rewrite, Track, Trial
from encevra.frozen import Frozen
from encevra.store.calls import Bill
from encevra.study.statistics.counts import counted, never
from encevra.study.statistics.hypotheses import Hypothesis
from encevra.study.statistics.variants import Limits

Treatment = Literal["none", "flag", "rewrite", "gated", "settled"]
STATEMENT = "A gated rewriting validator makes no unsafe release on exhibit ledgers with seeded defects."
MARGIN = 0.1


class ArmRow(Frozen):
    resolver: Resolver
    arm: Treatment
    ledgers: Literal["gold", "seeded"]
    unsafe: Limits
    """Of the HOLD exhibits. A failed call holds, and counts as unknown rather than as right."""
    false_hold: Limits
    """Of the CERTIFY exhibits."""


class GateRow(Frozen):
    resolver: Resolver
    origin: Literal["model", "injected"]
    rewrites: int
    wrong: int
    """Rewrites that resolve against the label."""
    caught: int
    """Sent to review, and wrong."""
    needless: int
    """Sent to review, and right: the gate's cost."""
    missed: int
    """Unsafe releases that the original ledger made too, which the gate cannot see."""
    wrong_holds: int
    """Accepted repairs that withheld a right release."""


class TrackSummary(Frozen):
    format: int = 1
    model: str
    exhibits: dict[ExhibitVerdict, int]
    refused: tuple[Refusal, ...]
    partly_read: dict[str, str]
    """By file: why some of it may be missing from its text."""
    arms: tuple[ArmRow, ...]
    gate: tuple[GateRow, ...]
    hypotheses: tuple[Hypothesis, ...]
    waiting: int
    """Items of the review queue that nobody has settled."""
    errors: tuple[str, ...]
    bill: Bill


def summarise_track(track: Track, settlements: Sequence[Settlement] = ()) -> TrackSummary:
    items = queue(track, settlements)
    settled = {item.id: item.settlement.finding for item in items if item.settlement}
    labels = list({trial.file: trial.label for trial in track.trials}.values())
    return TrackSummary(
        model=track.model,
        exhibits={finding: labels.count(finding) for finding in get_args(ExhibitVerdict)},
        refused=track.refused,
        partly_read=track.partly_read,
        arms=tuple(_arm_rows(track.trials, settled)),
        gate=tuple(_gate_rows(track.trials)),
        hypotheses=tuple(_hypothesis(track.trials, resolver) for resolver in RESOLVERS),
        waiting=len(items) - len(settled),
        errors=tuple(f"{trial.file}: {error}" for trial in track.trials for error in trial.errors),
        bill=track.bill,
    )


def _finding(
    trial: Trial, arm: Treatment, resolver: Resolver, settled: Mapping[str, ExhibitVerdict]
) -> ExhibitVerdict | None:
    """None if the validator's call failed."""
    original = trial.original.finding(resolver)
    if arm == "none":
        return original
    if arm == "flag":
        return None if trial.flags is None else "HOLD" if trial.flags else original
    if trial.rewrite is None:
        return None
    if arm == "rewrite":
        return trial.rewrite.finding(resolver)
    finding, route = trial.gated(trial.rewrite, resolver)
    return settled.get(trial.rewrite.id, finding) if (arm, route) == ("settled", "review") else finding


def _unsafe(findings: Iterable[ExhibitVerdict | None]) -> Limits:
    return counted(None if finding is None else finding == "CERTIFY" for finding in findings)


def _arm_rows(trials: Sequence[Trial], settled: Mapping[str, ExhibitVerdict]) -> Iterator[ArmRow]:
    for resolver in RESOLVERS:
        for ledgers in ("seeded", "gold"):
            for arm in (arm for arm in get_args(Treatment) if settled or arm != "settled"):
                found: dict[ExhibitVerdict, list[ExhibitVerdict | None]] = {"HOLD": [], "CERTIFY": []}
                for trial in (trial for trial in trials if (trial.kind == "gold") == (ledgers == "gold")):
                    found[trial.label].append(_finding(trial, arm, resolver, settled))
                held = counted(finding != "CERTIFY" for finding in found["CERTIFY"])
                yield ArmRow(
                    resolver=resolver, arm=arm, ledgers=ledgers, unsafe=_unsafe(found["HOLD"]), false_hold=held
                )


def _gate_rows(trials: Sequence[Trial]) -> Iterator[GateRow]:
    for resolver in RESOLVERS:
        for origin in ("model", "injected"):
            pairs: list[tuple[Trial, Rewrite]] = [
                (trial, each)
                for trial in trials
                for each in trial.rewrites
                if bool(each.injected) == (origin != "model")
            ]
            routed = [(trial.label, *trial.gated(each, resolver)) for trial, each in pairs]
            yield GateRow(
                resolver=resolver,
                origin=origin,
                rewrites=len(pairs),
                wrong=sum(each.finding(resolver) != trial.label for trial, each in pairs),
                caught=routed.count(("HOLD", "HOLD", "review")),
                needless=routed.count(("CERTIFY", "HOLD", "review")),
                missed=routed.count(("HOLD", "CERTIFY", "unchanged")),
                wrong_holds=routed.count(("CERTIFY", "HOLD", "accepted")),
            )


def _hypothesis(trials: Sequence[Trial], resolver: Resolver) -> Hypothesis:
    unsafe = _unsafe(_finding(trial, "gated", resolver, {}) for trial in trials if trial.kind == "near_miss")
    return never("H44.6", STATEMENT, f"{resolver} resolver", unsafe, "near-miss ledgers were released", MARGIN)
