"""Everything that follows from a set of results alone."""

from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np

from encevra.frozen import Frozen
from encevra.study.results import RecordConvention
from encevra.study.statistics.arms import ArmSummary, Constant, Identical, constant, identical_closings, summarise_arms
from encevra.study.statistics.conclusion import conclude
from encevra.study.statistics.contrasts import CASES, ArmPair, claims, comparisons
from encevra.study.statistics.hypotheses import Hypothesis, hypotheses
from encevra.study.statistics.inference import Estimate, MarginClaim, judge_all
from encevra.study.statistics.power import ConfirmationPlan, confirmation
from encevra.study.statistics.tally import Arm, RunTally
from encevra.study.statistics.variants import (
    SharedErrors,
    VariantRow,
    shared_errors,
    variant_claims,
    variant_rows,
)
from encevra.study.study import Study


class Findings(Frozen):
    conclusion: str
    families: int
    cases: int
    episodes: int
    unavailable: tuple[str, ...]
    """The metrics that this suite cannot give."""
    arms: tuple[ArmSummary, ...]
    constants: tuple[Constant, ...]
    contrasts: tuple[Estimate, ...]
    hypotheses: tuple[Hypothesis, ...]
    identical: tuple[Identical, ...]
    confirmation: tuple[ConfirmationPlan, ...]
    variants: tuple[VariantRow, ...]
    shared_errors: tuple[SharedErrors, ...]


def find(study: Study, tally: RunTally, other: RunTally | None = None) -> Findings:
    """`other` is the same episodes under the resolver that the study did not use."""
    order = product((profile.label for profile in study.models), study.tokens, study.ledgers, study.conditions)
    arms = [arm for model, tokens, ledger, name in order if (arm := Arm(name, ledger, model, tokens)) in tally.arms]
    tallies: Mapping[RecordConvention, RunTally] = {
        "closed" if closed else "open": counted
        for closed, counted in ((study.closed, tally), (not study.closed, other))
        if counted is not None
    }
    return find_among(tally, arms, comparisons(tally, study, arms), study, tallies)


def find_among(
    tally: RunTally,
    arms: list[Arm],
    pairs: Iterable[ArmPair],
    study: Study,
    tallies: Mapping[RecordConvention, RunTally],
) -> Findings:
    paired = [claim for pair in pairs for claim in claims(pair, study.margins)]
    identical = tuple(identical_closings(tally, arms))
    labelled = "correct" not in tally.unavailable
    of_variants = list(variant_claims(tallies, arms, study.margins)) if labelled else []
    estimates = judge_all(paired + of_variants, study.seed)
    contrasts, summaries = tuple(estimates[: len(paired)]), tuple(summarise_arms(tally, arms))
    planned = (_confirmation(tally, claim) for claim in paired if claim.about.role == "primary")
    return Findings(
        conclusion=conclude(tally, summaries, contrasts, identical, study.seed),
        families=np.unique(tally.family).size,
        cases=len(tally.cases),
        episodes=tally.episodes["arm"].size,
        unavailable=tuple(sorted(tally.unavailable)),
        arms=summaries,
        constants=(constant(tally, arms[0], "HOLD"), constant(tally, arms[0], "PASS")) if arms else (),
        contrasts=contrasts,
        hypotheses=tuple(hypotheses(estimates)),
        identical=identical,
        confirmation=tuple(plan for plan in planned if plan),
        variants=tuple(variant_rows(tallies, arms)) if labelled else (),
        shared_errors=tuple(shared_errors(tally, arms)) if labelled else (),
    )


def _confirmation(tally: RunTally, claim: MarginClaim) -> ConfirmationPlan | None:
    cases = int(tally.select(CASES[claim.about.cases]).sum())
    return confirmation(claim, cases / max(claim.terms[0].observed.size, 1))
