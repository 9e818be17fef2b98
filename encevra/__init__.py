"""Encevra: a model reads rules and records; code decides PASS, FAIL or HOLD."""

import importlib
from typing import Any

# Names are imported on first use: the model libraries take seconds to load.
_EXPORTS = {
    "EncevraError": "errors",
    "InputError": "errors",
    "ModelError": "errors",
    "Scope": "logic.scope",
    "Source": "evidence.sources",
    "Decision": "api.decide",
    "Episode": "agents.episode",
    "Quote": "logic.scope",
    "probe": "agents.probe",
    "check": "api.check",
    "verify": "api.verify",
    "decide": "api.decide",
    "decide_async": "api.decide",
    "compare": "api.compare",
    "compare_async": "api.compare",
    "run_exhibits": "api.exhibits",
    "review_suite": "api.review",
    "report_run": "api.report",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'encevra' has no attribute {name!r}")
    return getattr(importlib.import_module(f"encevra.{_EXPORTS[name]}"), name)
