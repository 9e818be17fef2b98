"""A summary as tables of plain text, which the terminal, Markdown and HTML each set in their own way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from encevra.store.calls import Bill
from encevra.study.results import STAGES
from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.arms import ArmSummary, Constant, Rate, Rates
from encevra.study.statistics.conclusion import plural, points
from encevra.study.statistics.findings import Findings
from encevra.study.statistics.inference import Estimate
from encevra.study.statistics.summary import Summary
from encevra.study.statistics.variants import Limits
from encevra.study.study import Study

UNAVAILABLE = "unavailable"
NO_CHANCE = "–"
HEADLINE = {
    "completed": "Completed",
    "correct": "Right",
    "unsupported": "Unsupported",
    "wrong_release": "Wrong release",
    "false_hold": "False hold",
}
_COUNTS_NOTE = (
    "Counts are over every assigned episode. k–m/n gives the bounds where an episode is unscored or never ran; "
    f"{NO_CHANCE} means that no episode qualified."
)


@dataclass(frozen=True)
class ReportTable:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    words: int = 1
    """How many leading columns are words; the rest are figures."""


def count(rate: Rate | None, percent: bool = True) -> str:
    if rate is None or not rate.n:
        return UNAVAILABLE if rate is None else NO_CHANCE
    ends = sorted({rate.k, rate.k + rate.unresolved})
    shares = f" ({'–'.join(f'{100 * end / rate.n:.0f}' for end in ends)}%)" if percent else ""
    return f"{'–'.join(map(str, ends))}/{rate.n}{shares}"


def number(value: float | None, form: str = ",.0f", prefix: str = "") -> str:
    return NO_CHANCE if value is None else f"{prefix}{value:{form}}"


def span(low: float | None, high: float | None) -> str:
    return NO_CHANCE if low is None or high is None else f"{points(low)} to {points(high)}"


def endpoint(estimate: Estimate) -> str:
    name = METRICS[estimate.metric].label if estimate.metric in METRICS else estimate.metric.replace("_", " ")
    return name.capitalize() + ("" if estimate.cases == "all" else f", {estimate.cases}")


def compared(label: str, setting: str) -> str:
    return f"{label} ({setting})" if setting else label


def _headline(rates: Rates) -> list[str]:
    return [count(rates[metric]) for metric in HEADLINE]


def every_row(findings: Findings) -> list[ArmSummary | Constant]:
    return [*findings.arms, *findings.constants]


def outcomes(findings: Findings) -> ReportTable:
    rows = [(arm.label, *_headline(arm.metrics)) for arm in every_row(findings)]
    return ReportTable("Outcomes", ("Arm", *HEADLINE.values()), rows, _COUNTS_NOTE)


def breakdown(findings: Findings, by: str) -> ReportTable:
    groups = [(arm.label, getattr(arm, f"by_{by}")) for arm in every_row(findings)]
    names = groups[0][1] if groups else ()
    rows = [(name.replace("_", " "), label, *_headline(rates[name])) for name in names for label, rates in groups]
    return ReportTable(f"By {by}", (by.capitalize(), "Arm", *HEADLINE.values()), rows, words=2)


def by_metric(title: str, findings: Findings, metrics: Iterable[str], note: str = "") -> ReportTable:
    metrics = tuple(metrics)
    rows = [(arm.label, *(count(arm.metrics[metric]) for metric in metrics)) for arm in findings.arms]
    return ReportTable(title, ("Arm", *(METRICS[metric].label for metric in metrics)), rows, note)


def conditions(summary: Summary) -> ReportTable:
    return ReportTable("What was compared", ("Name", "What it does"), list(summary.conditions.items()), words=2)


def own_answers(findings: Findings) -> ReportTable:
    rows = [(arm.label, *(count(arm.metrics[f"agent_{metric}"]) for metric in HEADLINE)) for arm in findings.arms]
    note = "The agent's last answer, scored as if it had been released."
    return ReportTable("The agent's own answer", ("Arm", *HEADLINE.values()), rows, note)


def stages(findings: Findings) -> ReportTable:
    used = [stage for stage in STAGES if any(stage in each for arm in findings.arms for each in arm.stages.values())]
    rows = [
        (arm.label, HEADLINE[fault], *(str(counts.get(stage, 0)) for stage in used))
        for arm in findings.arms
        for fault, counts in arm.stages.items()
        if counts
    ]
    note = " ".join(f"{stage.capitalize()}: {STAGES[stage]}." for stage in used)
    return ReportTable("The stage that failed", ("Arm", "Fault", *map(str.capitalize, used)), rows, note, words=2)


def questions(findings: Findings) -> ReportTable:
    return by_metric("Questions", findings, ("questions_matter", "not_understood", "fewest_turns", "turns"))


def diagnostics(findings: Findings) -> list[ReportTable]:
    closings = [(pair.first, pair.second, count(pair.rate)) for pair in findings.identical]
    return [
        by_metric(
            "The agent and the resolver", findings, ("agent_correct", "correct", "overruled", "repair", "damage")
        ),
        own_answers(findings),
        stages(findings),
        by_metric(
            "Finding gaps",
            findings,
            ("gap_sensitivity", "false_alarm", "agent_gap_sensitivity", "agent_false_alarm", "witness_validity"),
        ),
        questions(findings),
        by_metric(
            "Getting and using evidence",
            findings,
            ("acquisition", "exposure", "integration", "agent_integration", "needless_acquisition"),
        ),
        by_metric(
            "Why an episode gave no answer, or no score",
            findings,
            ("failed", "not_run", "underdetermined", "unlabelled", "missing_usage", "unmetered"),
        ),
        ReportTable(
            "Identical closings",
            ("Arm", "Arm", "Same scope, evidence and ledger"),
            closings,
            "The more often two arms close identically, the less room they had to differ.",
            words=2,
        ),
    ]


_BOUNDS = ("Families", "Points", "95% interval", "Adjusted interval", "Margin", "Outcome")


def _bounds(part: Estimate) -> tuple[str, ...]:
    return (
        f"{part.families:,}",
        NO_CHANCE if part.estimate is None else points(part.estimate),
        span(part.low, part.high),
        span(part.judged_low, part.judged_high),
        f"{'>' if part.better == 'higher' else '<'} {points(part.margin)}",
        part.outcome,
    )


def _moves(part: Estimate) -> str:
    return f"{part.gained} / {part.lost}" if part.gained or part.lost else NO_CHANCE


def contrasts(findings: Findings) -> ReportTable:
    rows = [
        (f"{compared(part.label, part.setting)}, {part.role}", endpoint(part), _moves(part), *_bounds(part))
        for part in findings.contrasts
    ]
    note = (
        "Repeats are averaged, arms are paired by case, and every family counts once. Better / worse counts families. "
        "An outcome rests on the adjusted interval, which shares a 5% error rate among the claims of one role."
    )
    return ReportTable("Contrasts", ("Comparison", "Endpoint", "Better / worse", *_BOUNDS), rows, note, words=2)


def hypotheses(findings: Findings) -> ReportTable:
    rows = [
        (compared(each.name, each.setting), each.statement, each.reason, each.outcome) for each in findings.hypotheses
    ]
    return ReportTable("Hypotheses", ("Hypothesis", "Statement", "Why", "Outcome"), rows, words=4)


def confirmation(findings: Findings) -> ReportTable:
    rows = [
        (
            compared(plan.label, plan.setting),
            METRICS[plan.metric].label,
            *(points(plan.margin), f"{100 * plan.deviation:.1f}", points(plan.assumed), number(plan.families)),
            *(points(plan.observed), number(plan.families_if_observed)),
        )
        for plan in findings.confirmation
    ]
    header = ("Comparison", "Endpoint", "Margin", "Family SD", "Planned effect", "Families", "Effect seen", "Families")
    note = (
        "New families with such cases that would clear each margin four times in five, if the true effect were the "
        f"planned one or the one seen here; {NO_CHANCE} where none would do. The SD is at its upper 80% limit."
    )
    return ReportTable("Families needed for a confirmation", header, rows, note, words=2)


def _limits(rate: Limits) -> str:
    return f"{count(rate, percent=False)} [{rate.low:.2f}, {rate.high:.2f}]" if rate.n else NO_CHANCE


def variants(findings: Findings) -> list[ReportTable]:
    rows = [
        (
            *(row.variant.replace("_", " "), row.label, row.resolver),
            *(_limits(row.unsafe), number(row.unsafe.upper, ".3f"), _limits(row.false_hold), _limits(row.correct)),
        )
        for row in findings.variants
    ]
    note = (
        "Brackets hold 95% Wilson intervals, and the limit is exact and one-sided. Both take each case and model as "
        "one independent reading, so they describe this suite; claims about new families rest on the family intervals."
    )
    shared = [
        (
            *(pair.variant.replace("_", " "), pair.setting, pair.first, pair.second),
            *(f"{errors}/{pair.cases}" for errors in (pair.first_errors, pair.second_errors, pair.both)),
            f"{pair.expected:.1f}",
        )
        for pair in findings.shared_errors
    ]
    header = ("Variant", "Arm", "Resolver", "Unsafe release", "Upper limit", "False hold", "Right")
    models = ("Variant", "Arm", "First model", "Second model", "First erred", "Second erred", "Both", "Both, by chance")
    criteria = [
        (compared(each.name, each.setting), endpoint(part), *_bounds(part))
        for each in findings.hypotheses
        for part in each.criteria
        if part not in findings.contrasts
    ]
    return [
        ReportTable("By variant and resolver", header, rows, note, words=3),
        ReportTable("Unsafe releases shared between models", models, shared, words=4),
        ReportTable("Criteria of the ledger hypotheses", ("Hypothesis", "Endpoint", *_BOUNDS), criteria, words=2),
    ]


def spending(summary: Summary) -> list[ReportTable]:
    spends = [(arm.label, arm.spend) for arm in summary.arms]
    tokens = [
        (
            label,
            *map(number, (spend.charged_tokens, spend.mean_tokens, spend.max_tokens, spend.cached_input_tokens)),
            *map(number, (spend.reasoning_tokens, spend.overshoot_tokens)),
            number(spend.cost, ",.4f", "$"),
        )
        for label, spend in spends
    ]
    delays = [
        (
            label,
            *map(number, (spend.attempts, spend.malformed, spend.timeouts, spend.source_ops)),
            *(number(seconds, ",.1f") for seconds in (spend.median_seconds, spend.p95_seconds)),
        )
        for label, spend in spends
    ]
    return [
        ReportTable(
            "Charged tokens", ("Arm", "Total", "Mean", "Most", "Cached input", "Reasoning", "Overshoot", "Cost"), tokens
        ),
        ReportTable(
            "Attempts and delay",
            ("Arm", "Attempts", "Malformed", "Time-outs", "Source accesses", "Median seconds", "95th percentile"),
            delays,
        ),
    ]


def bill(summary: Summary) -> str:
    return f"The arms were charged {summary.charged_tokens:,} tokens. {bill_line(summary.bill)}"


def bill_line(sent: Bill) -> str:
    price = "" if sent.cost is None else f" (${sent.cost:,.4f})"
    unknown = (
        f"; the spend of {sent.unknown:,} is unknown, at most {sent.unknown_tokens:,} tokens" if sent.unknown else ""
    )
    attempts = plural(sent.attempts, "attempt", "attempts")
    return f"The real bill was {sent.tokens:,} tokens{price} in {attempts}{unknown}."


def definitions() -> ReportTable:
    rows = [(metric.label, metric.definition) for metric in METRICS.values()]
    return ReportTable("Definitions", ("Metric", "What it counts"), rows, words=2)


def title(summary: Summary) -> str:
    named = summary.name != Study.model_fields["name"].default
    return summary.name if named else f"Comparison on the {PurePath(summary.suite).stem} suite"


def size(findings: Findings) -> str:
    episodes, cases = plural(findings.episodes, "episode", "episodes"), plural(findings.cases, "case", "cases")
    return f"{episodes}, {cases}, {plural(findings.families, 'family', 'families')}"


def without(summary: Summary) -> str:
    return f"Left out as contested: {', '.join(summary.contested)}."


def gate(summary: Summary) -> ReportTable:
    rows = [(check.name, check.detail, "passed" if check.passed else "failed") for check in summary.gate]
    return ReportTable("Collection gate", ("Check", "What was checked", "Result"), rows, words=3)


def results(findings: Findings) -> list[ReportTable]:
    return [outcomes(findings), contrasts(findings), hypotheses(findings), *variants(findings)]
