"""Results written by hand, for the statistics and the report."""

from encevra.evidence.transcript import Usage
from encevra.study.results import Result, Score
from encevra.study.statistics.findings import find
from encevra.study.statistics.tally import tally
from encevra.study.study import Study


def result(condition, family, case=0, how="right", *, score=None, **fields):
    """An episode on a case whose answer is PASS. `how` is right, guess (an unsupported FAIL), hold, error or unrun."""
    verdict = {"right": "PASS", "guess": "FAIL", "hold": "HOLD", "error": "HOLD", "unrun": None}[how]
    scores = {
        "completed": how == "right",
        "correct": how == "right",
        "agent_correct": how == "right",
        "initial_correct": True,
        "wrong_release": how == "guess",
        "unsupported": how == "guess",
        "gap": how == "guess",
        "needed": True,
        "needless_ops": 0,
    }
    usual = {
        "episode": f"{condition}-{family}-{case}",
        "case": f"{family}-{case}",
        "ledger": "record-set",
        "model": "m",
        "token_ceiling": 30_000,
        "repeat": 0,
        "verdict": verdict,
        "agent_verdict": verdict,
        "reference": "PASS",
        "stop_reason": {"error": "provider_error", "unrun": "run_cap"}.get(how, "completed"),
        "usage": Usage(charged_tokens=1000, attempts=2) if verdict else Usage(),
        "score": Score(**scores | (score or {})) if verdict else Score(),
    }
    return Result(condition=condition, family=str(family), **usual | fields)


def study_of(results, **settings):
    def values(field):
        return list(dict.fromkeys(getattr(each, field) for each in results))

    models = [{"model": name} for name in values("model")]
    factors = {"conditions": values("condition"), "ledgers": values("ledger"), "tokens": values("token_ceiling")}
    return Study.model_validate({**factors, "models": models, **settings})


def findings(results, closed=None, **settings):
    return find(study_of(results, **settings), tally(results), closed and tally(closed))


def contrast(found, label="B2 vs B1", metric="completed", cases="all"):
    (match,) = (part for part in found.contrasts if (part.label, part.metric, part.cases) == (label, metric, cases))
    return match
