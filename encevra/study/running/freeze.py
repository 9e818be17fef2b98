"""What a resume may not change. A run can grow, but its episodes must stay comparable."""

from collections.abc import Collection
from functools import cache

from encevra.frozen import digest
from encevra.prompts import prompt_texts
from encevra.store.code import code_digest
from encevra.study.run import Run
from encevra.study.running.loaded import LoadedStudy
from encevra.study.suites.cases import Suite

_SCORING = ("suites/cases", "suites/gold", "suites/reference", "suites/values", "running/respondent", "running/hosting")
_CODE = {
    "the tools": ("tools",),
    "the agent code": ("agents", "prompts/__init__.py", "budgets"),
    "the evaluator": ("logic", "evidence", "documents", "study/scoring", *(f"study/{name}.py" for name in _SCORING)),
}
PACING = {"key_env", "concurrency", "requests_per_minute", "tokens_per_minute", "timeout", "retries", "price"}
"""These decide when a reply comes, and not what it says."""
_NAMED = 4


@cache
def installed_parts() -> dict[str, str]:
    return {name: code_digest(*parts) for name, parts in _CODE.items()}


def method_parts(loaded: LoadedStudy) -> dict[str, str]:
    """What every machine of a run must have in common."""
    prompts = {f"the prompt {name}": digest(text) for name, text in prompt_texts(loaded.prompts).items()}
    for variant, texts in loaded.variants.items():
        prompt_texts(texts)
        prompts[f"the prompt variant {variant}"] = digest(str(sorted(texts.items())))
    used = loaded.conditions.values()
    probes = {f"the probe {item.name}": digest(item.source) for each in used for item in each.probes}
    agents = {f"the agent {each.agent.name}": digest(each.agent.source) for each in used if each.agent}
    return installed_parts() | prompts | probes | agents


def freeze(loaded: LoadedStudy, suite: Suite) -> dict[str, str]:
    study = loaded.study
    settings = {
        **{f"the model settings of {each.label}": each.model_dump_json(exclude=PACING) for each in study.models},
        **{f"the condition {name}": study.parts(name) for name in study.conditions},
        **{f"the ledger {name}": name for name in study.ledgers},
        "the token ceilings": study.tokens,
        "the source accesses": study.source_ops,
        "the scopes": study.scopes,
        "the closed record": study.closed,
        "the temperature": study.temperature,
        "the reasoning": study.reasoning,
        "the respondent": (study.respondent or study.models[0]).model_dump_json(exclude=PACING),
        "the seed": study.seed,
        "the margins": study.margins.model_dump_json(),
        "the contrasts": [contrast.model_dump_json() for contrast in study.contrasts],
    }
    return (
        {"the suite": suite.digest()}
        | {name: digest(str(value)) for name, value in settings.items()}
        | method_parts(loaded)
    )


def differences(before: dict[str, str], now: dict[str, str]) -> list[str]:
    """What was changed or dropped, in words. Additions are allowed."""
    return [
        f"{'changes' if name in now else 'drops'} {name}" for name, value in before.items() if now.get(name) != value
    ]


def objection(run: Run, frozen: dict[str, str], cases: Collection[str], repeats: int) -> str:
    """Why `run` cannot be resumed with these; empty if it can."""
    if not run.episodes.count(final=True) and not run.bill().tokens:
        return ""  # it never had a reply, as after a mistyped model or address
    found = differences(run.frozen, frozen)
    # Dropping an assigned episode after seeing its result would bias the comparison.
    dropped = [label.case for label in run.labels if label.case not in cases]
    if dropped and frozen["the suite"] == run.frozen["the suite"]:
        fewer = f"lowers the limit from {len(run.labels)} cases to {len(cases)}"
        found.append(fewer if len(cases) < len(run.labels) else f"drops the case {dropped[0]}")
    if repeats < run.study.repeats:
        found.append(f"lowers the repeats from {run.study.repeats} to {repeats}")
    more = [f"and {len(found) - _NAMED} more"] if len(found) > _NAMED else []
    return ", ".join(found[:_NAMED] + more)
