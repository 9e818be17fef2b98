"""Encevra: a model reads rules and records; code decides PASS, FAIL or HOLD."""

import importlib
from typing import TYPE_CHECKING

# Names are imported on first use: the model libraries take seconds to load. Each is repeated below for type
# checkers.
_EXPORTS = {
    "EncevraError": "errors",
    "InputError": "errors",
    "ModelError": "errors",
    "Scope": "logic.scope",
    "Source": "documents.sources",
    "Decision": "api.decide",
    "Episode": "agents.episode",
    "Quote": "logic.scope",
    "probe": "agents.probe",
    "agent": "agents.probe",
    "Answer": "evidence.ledgers",
    "load_suite": "study.suites.loading",
    "score": "api.score",
    "new_suite": "api.suite",
    "check": "api.check",
    "show_scope": "api.scope",
    "test_scope": "api.scope",
    "confirm_scope": "api.scope",
    "draft_scope": "api.scope_drafting",
    "draft_scope_async": "api.scope_drafting",
    "update_scope": "api.scope_drafting",
    "update_scope_async": "api.scope_drafting",
    "verify": "api.verify",
    "decide": "api.decide",
    "decide_async": "api.decide",
    "batch": "api.batch",
    "batch_async": "api.batch",
    "verdict_toolset": "api.toolset",
    "compare": "api.compare",
    "compare_async": "api.compare",
    "run_exhibits": "exhibits.running",
    "review_suite": "exhibits.reviewing",
    "new_case": "api.case",
    "new_case_async": "api.case",
    "open_case": "api.case",
    "report_run": "api.report",
}

if TYPE_CHECKING:
    from encevra.agents.episode import Episode as Episode
    from encevra.agents.probe import agent as agent
    from encevra.agents.probe import probe as probe
    from encevra.api.batch import batch as batch
    from encevra.api.batch import batch_async as batch_async
    from encevra.api.case import new_case as new_case
    from encevra.api.case import new_case_async as new_case_async
    from encevra.api.case import open_case as open_case
    from encevra.api.check import check as check
    from encevra.api.compare import compare as compare
    from encevra.api.compare import compare_async as compare_async
    from encevra.api.decide import Decision as Decision
    from encevra.api.decide import decide as decide
    from encevra.api.decide import decide_async as decide_async
    from encevra.api.report import report_run as report_run
    from encevra.api.scope import confirm_scope as confirm_scope
    from encevra.api.scope import show_scope as show_scope
    from encevra.api.scope import test_scope as test_scope
    from encevra.api.scope_drafting import draft_scope as draft_scope
    from encevra.api.scope_drafting import draft_scope_async as draft_scope_async
    from encevra.api.scope_drafting import update_scope as update_scope
    from encevra.api.scope_drafting import update_scope_async as update_scope_async
    from encevra.api.score import score as score
    from encevra.api.suite import new_suite as new_suite
    from encevra.api.toolset import verdict_toolset as verdict_toolset
    from encevra.api.verify import verify as verify
    from encevra.documents.sources import Source as Source
    from encevra.errors import EncevraError as EncevraError
    from encevra.errors import InputError as InputError
    from encevra.errors import ModelError as ModelError
    from encevra.evidence.ledgers import Answer as Answer
    from encevra.exhibits.reviewing import review_suite as review_suite
    from encevra.exhibits.running import run_exhibits as run_exhibits
    from encevra.logic.scope import Quote as Quote
    from encevra.logic.scope import Scope as Scope
    from encevra.study.suites.loading import load_suite as load_suite
else:
    # Hidden from type checkers, which would otherwise accept any name.
    __all__ = list(_EXPORTS)

    def __getattr__(name: str) -> object:
        if name not in _EXPORTS:
            raise AttributeError(f"module 'encevra' has no attribute {name!r}")
        return getattr(importlib.import_module(f"encevra.{_EXPORTS[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*_EXPORTS, *(name for name in globals() if name.startswith("__"))})
