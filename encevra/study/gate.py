"""The collection gate: does the store really hold what the results claim?

Each episode is read back from disk and audited once, and the findings are stored beside it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.frozen import Frozen
from encevra.store.calls import Call
from encevra.study.results import Result
from encevra.study.run import Run

CHECKS = {
    "artifacts": "The transcript and its sources are stored unaltered, and agree with the result",
    "initial": "Every arm and repeat of a case starts from the same initial answer",
    "attempts": "Every attempt that was charged is stored, and the charge is within the ceiling",
    "exposure": "The text recorded as shown stands in a stored request",
    "usage": "Usage is complete, or marked as partial",
    "verdicts": "The verdict follows again from the stored ledger, with no model",
}
DERIVED_AGAIN = 48
"""Resolving every episode again would double the solver's work, so this check takes a sample."""
_BATCH = 1000
_LAYOUT = re.compile(r"\W+")


class GateCheck(Frozen):
    name: str
    passed: bool
    detail: str


class _Audit(Frozen):
    passed: dict[str, bool]
    initial: str = ""
    temperature: float = 0


def check_gate(run: Run) -> tuple[GateCheck, ...]:
    checked: Counter[str] = Counter()
    failed: defaultdict[str, list[str]] = defaultdict(list)
    initials: dict[tuple[object, ...], str] = {}
    unsaved: dict[str, str] = {}

    def save() -> None:
        if not run.store.read_only:
            run.episodes.save_audits(unsaved)
        unsaved.clear()

    stride = max(1, sum(1 for _ in run.assignments()) // DERIVED_AGAIN) | 1
    for number, assignment in enumerate(run.assignments()):
        episode = assignment.episode
        if stored := run.episodes.audit(episode):
            audit = _Audit.model_validate_json(stored)
        elif stored := run.episodes.result(episode):
            audit = _audit(run, Result.model_validate_json(stored), derive=number % stride == 0)
            unsaved[episode] = audit.model_dump_json()
        else:
            continue
        passed = dict(audit.passed)
        if audit.initial:
            # What is shown, how it is worded and how it is sampled each give an initial answer of its own.
            shown = run.study.opening(assignment.condition), assignment.token_ceiling, audit.temperature
            first = initials.setdefault((assignment.label.case, assignment.model, *shown), audit.initial)
            passed["initial"] = first == audit.initial
        checked.update(passed.keys())
        for name in (name for name, held in passed.items() if not held):
            failed[name].append(episode)
        if len(unsaved) >= _BATCH:
            save()
    save()
    return tuple(_outcome(name, checked[name], failed[name]) for name in CHECKS)


def _outcome(name: str, checked: int, failed: Sequence[str]) -> GateCheck:
    detail = f"{CHECKS[name]}: {checked - len(failed):,} of {checked:,} episodes checked"
    return GateCheck(name=name, passed=not failed, detail=f"{detail}; not {failed[0]}." if failed else f"{detail}.")


def _audit(run: Run, result: Result, derive: bool) -> _Audit:
    calls = [call for call in run.calls(result.episode) if call.attempt.outcome != "in_flight"]
    usage = result.usage
    # A resumed episode may have stored more than its last pass was charged, but never less.
    passed = {
        "attempts": len(calls) >= usage.attempts
        and sum(call.attempt.charged for call in calls) >= usage.charged_tokens
        and usage.charged_tokens - usage.overshoot_tokens <= result.token_ceiling,
        "usage": not usage.complete or sum(call.attempt.known for call in calls) >= usage.attempts,
    }
    try:
        transcript = run.transcript(result.episode)
    except InputError:
        transcript = None
    if transcript is None:
        return _Audit(passed=passed | {"artifacts": False})
    verdict = transcript.verdict
    passed["artifacts"] = (verdict.verdict, verdict.status, transcript.usage) == (result.verdict, result.status, usage)
    if result.stop_reason == "completed":
        passed["exposure"] = _exposed(transcript, calls)
    if derive and result.stop_reason != "solver_timeout":
        from encevra.evidence.resolver import resolve

        again = resolve(transcript.dossier)
        passed["verdicts"] = (again.verdict, again.status, again.binding) == (
            verdict.verdict,
            verdict.status,
            verdict.binding,
        )
    initial = transcript.initial.digest()[:16] if transcript.initial else ""
    return _Audit(passed=passed, initial=initial, temperature=result.temperature)


def _exposed(transcript: Transcript, calls: Sequence[Call]) -> bool:
    sent = "\n".join(message["content"] for call in calls if call.attempt.reply for message in call.request["messages"])
    missing = list(_not_verbatim(transcript, sent))
    if not missing:
        return True
    # A prompt may number the sentences of a passage, or lay them out anew.
    letters = _LAYOUT.sub("", sent)
    return all(_LAYOUT.sub("", sentence) in letters for sentence in missing)


def _not_verbatim(transcript: Transcript, sent: str) -> Iterator[str]:
    from encevra.documents.sentences import sentences

    sources = {source.id: source for source in transcript.dossier.sources}
    for span in transcript.dossier.exposure.shown:
        source = sources[span.source]
        if source.text[span.start : span.end].strip() not in sent:
            yield from (source.text[part.start : part.end] for part in sentences(source, span))
