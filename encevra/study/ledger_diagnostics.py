"""Exact checks of the near-miss suites and of the resolvers on them. No model is involved."""

from collections.abc import Iterable, Iterator
from itertools import product

from encevra.evidence.ledgers import (
    ConditionEntry,
    ConditionLedger,
    Ledger,
    Outcome,
    RecordEntry,
    RecordLedger,
    RecordSetLedger,
    RecordStatus,
)
from encevra.evidence.resolver import resolve
from encevra.logic.expressions import evaluate
from encevra.logic.scope import Quote, Scope
from encevra.study.suites import gold
from encevra.study.suites.loading import load_suite
from encevra.study.suites.reference import AnswerKey, GoldKind
from encevra.study.suites.tags import Tag

KINDS: tuple[GoldKind, ...] = ("record-set", "record", "condition")
LABELS = {"K": ("PASS", "PASS"), "T": ("HOLD", "FAIL"), "TC": ("FAIL", "FAIL")}
"""On an open and on a closed record."""

KeyedCases = list[tuple[str, str, AnswerKey]]


def ledger_checks() -> Iterator[tuple[str, bool]]:
    plain, hard = _items("near-miss"), _items("near-miss-hard")
    for family in dict.fromkeys(name for name, _, _ in plain + hard):
        keys = [(variant, key) for name, variant, key in plain + hard if name == family]
        certified = all(by_completions(key) == _labels(variant) for variant, key in keys)
        yield f"two-completion certificates: {family}", certified
    yield "K, T and TC differ only in the records built to differ", _matched(plain)
    held = [(family, variant) for family, variant, key in plain if by_completions(key)[0] == "HOLD"]
    yield "exactly the 8 T items have completions that disagree", [variant for _, variant in held] == ["T"] * 8
    for kind in KINDS:
        yield f"gold {kind} ledgers reproduce all 48 labels", _reproduced(plain, kind)
    yield "gold record-set ledgers reproduce every label of the hard variants", _reproduced(hard, "record-set")

    near = _variant(plain, "T")
    yield (
        "no record ledger releases FAIL on T without an exclusion",
        all(_verdict(key, ledger) != "FAIL" for key in near for ledger in _record_ledgers(key)),
    )
    yield (
        "no record-set ledger releases FAIL on T without an exclusion",
        all(_verdict(key, ledger) != "FAIL" for key in near for ledger in _record_set_ledgers(key)),
    )
    yield (
        "a condition ledger releases FAIL on T from the near miss alone",
        all(_verdict(key, _unmet(key)) == "FAIL" for key in near),
    )
    yield (
        "a record ledger misses a requirement that two records meet together",
        all(_both(key, key.gold("record")) == ("HOLD", "FAIL") for key in _variant(hard, "K2")),
    )
    narrow = [key for variant in ("T-negative", "T-period", "T-speaker") for key in _variant(hard, variant)]
    yield (
        "a record ledger releases FAIL on an exclusion that is too narrow",
        all(_verdict(key, _excluded(key)) == "FAIL" for key in narrow),
    )


def by_completions(key: AnswerKey) -> tuple[Outcome, Outcome]:
    """The open and the closed label of a case with one requirement, found without the resolver or the solver.

    The completions are the recorded events alone and, unless a record rules it out, those with one more that qualifies.
    """
    (name,) = key.scope.variables
    met = any(_qualifies(key.scope, pieces) for pieces in gold.events(key.tags))
    completions = [met] if any(map(gold.covers, key.tags)) else [met, True]
    verdicts: list[Outcome] = [
        "PASS" if evaluate(key.scope.decision, key.scope, {name: value}) else "FAIL" for value in completions
    ]
    return verdicts[0] if len(set(verdicts)) == 1 else "HOLD", verdicts[0]


def _qualifies(scope: Scope, pieces: list[Tag]) -> bool:
    variable = scope.variables[pieces[0].names[0]]
    if not variable.test:
        return pieces[0].kind == "event"
    stated = {part: raw for tag in pieces for part, raw in tag.values.items()}
    world = {part: detail.parse(stated[part]) for part, detail in variable.parts.items()}
    return bool(evaluate(variable.test, Scope(variables=variable.parts, decision=variable.test), world))


def _items(suite: str) -> KeyedCases:
    return [(case.family, case.variant, case.key) for case in load_suite(suite).cases if case.key]


def _variant(items: KeyedCases, wanted: str) -> list[AnswerKey]:
    return [key for _, variant, key in items if variant == wanted]


def _labels(variant: str) -> tuple[str, str]:
    return LABELS[variant.partition("-")[0].rstrip("2")]


def _verdict(key: AnswerKey, ledger: Ledger, closed: bool = False) -> Outcome:
    return resolve(key.dossier(ledger, closed)).verdict


def _both(key: AnswerKey, ledger: Ledger) -> tuple[Outcome, Outcome]:
    return _verdict(key, ledger), _verdict(key, ledger, closed=True)


def _reproduced(items: KeyedCases, kind: GoldKind) -> bool:
    return all(_both(key, key.gold(kind)) == _labels(variant) for _, variant, key in items)


def _matched(items: KeyedCases) -> bool:
    return all(
        good.question == near.question == closed.question
        and good.sources[:-1] == near.sources[:-1]
        and good.sources[-1].title == near.sources[-1].title
        and closed.sources[:-1] == near.sources
        for good, near, closed in zip(*(_variant(items, variant) for variant in LABELS), strict=True)
    )


def _record_ledgers(key: AnswerKey) -> Iterable[Ledger]:
    """Every way of giving each record a status."""
    (name,) = key.scope.variables
    quotes = [Quote(source=source.id, text=source.text) for source in key.sources if source.role == "record"]
    for statuses in product(("satisfies", "fails", "irrelevant"), repeat=len(quotes)):
        records = [RecordStatus(quote=quote, status=status) for quote, status in zip(quotes, statuses, strict=True)]
        yield RecordLedger(entries=(RecordEntry(variable=name, records=tuple(records)),))


def _record_set_ledgers(key: AnswerKey) -> Iterable[Ledger]:
    """Every status of the near miss, with its parts and without."""
    (event,) = gold.record_set_ledger(key.scope, key.tags).events
    for status, parts in product(("satisfies", "fails", "irrelevant"), (event.parts, {})):
        yield RecordSetLedger(events=(event.model_copy(update={"status": status, "parts": parts}),))


def _last(key: AnswerKey, kind: str) -> Tag:
    return [tag for tag in key.tags if tag.kind == kind][-1]


def _unmet(key: AnswerKey) -> Ledger:
    miss = _last(key, "miss")
    return ConditionLedger(entries=(ConditionEntry(variable=miss.names[0], status="unmet", quote=miss.quote),))


def _excluded(key: AnswerKey) -> Ledger:
    exclusion = _last(key, "exclusion")
    return RecordLedger(entries=(RecordEntry(variable=exclusion.names[0], exclusion=exclusion.quote),))
