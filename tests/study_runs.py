"""Helpers for tests that run whole studies."""

import zlib
from collections import Counter

from scripted_agent import plausible

import encevra
from encevra.study.run import open_run
from encevra.testing import Scripted, ToolCall

NOTE_PROBE = """
from pydantic import BaseModel
import encevra

class Doubt(BaseModel):
    reason: str

@encevra.probe
async def doubt(episode):
    episode.note((await episode.consult(Doubt, "What could be wrong?")).reason)
"""
HOLD_PROBE = """
import encevra

@encevra.probe(when="after")
async def veto(episode):
    episode.hold("Never release.")
"""


def opinionated(request):
    """Its own verdict depends on the prompt alone, so arms differ and any two runs of one arm agree."""
    if not request.tools:
        return plausible(request)
    verdict = ("yes", "no", "unknown")[zlib.crc32(request.text.encode()) % 3]
    return ToolCall("answer", {"reason": "So it seems.", "verdict": verdict})


def run_study(folder, reply=opinionated, study=None, **options):
    """Returns the comparison, and the requests that were really sent."""
    backbone = Scripted(reply, **options.pop("profile", {}))
    quick = {} if study or "reuse" in options else {"conditions": "B0,B1", "ledgers": "direct"}
    comparison = encevra.compare(study, **{"model": backbone, "out": folder, "report": False} | quick | options)
    return comparison, backbone.requests


def results_of(folder):
    with open_run(folder) as run:
        return list(run.results())


def verdicts_of(folder):
    return {each.episode: (each.verdict, each.stop_reason, each.usage.charged_tokens) for each in results_of(folder)}


def stop_reasons(folder):
    return Counter(each.stop_reason for each in results_of(folder))
