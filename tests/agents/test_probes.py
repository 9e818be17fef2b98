"""What a probe gets with no code of its own, and the probes that ship as examples."""

import itertools
import sys
from collections import Counter
from pathlib import Path

import pytest
from purchase_story import GRANT, ORDER, POLICY, overriding, reader, run, task
from pydantic import BaseModel
from scripted_agent import plausible
from study_runs import NOTE_PROBE, results_of, run_study

import encevra
from encevra.agents.conditions import known_probes
from encevra.agents.probe import load_probes
from encevra.evidence.ledgers import Answer
from encevra.store.calls import Journal
from encevra.study.run import open_run
from encevra.testing import Scripted

EXAMPLES = Path(__file__).parents[2] / "examples"
OPEN, SETTLED = task(POLICY, ORDER), task(POLICY, ORDER, GRANT)


class Guess(BaseModel):
    number: int


def example(name):
    return list(load_probes(EXAMPLES / "probes" / f"{name}.py").values())


def purposes(backbone):
    return Counter(request.purpose for request in backbone.requests)


def test_a_probe_from_a_file_is_metered_stored_reported_and_frozen(tmp_path):
    (file := tmp_path / "doubt.py").write_text(NOTE_PROBE)
    folder = tmp_path / "run"

    def reply(request):
        return {"reason": "A rule may be missing."} if request.purpose == "doubt" else plausible(request)

    options = {"probe": file, "baseline": "B0", "conditions": "B0", "limit": 1}
    run_study(folder, reply, **options, report=True)
    (result,) = [each for each in results_of(folder) if each.condition == "B0+doubt"]
    with open_run(folder) as stored:
        calls, steps = stored.calls(result.episode), stored.transcript(result.episode).steps
    (own,) = [call for call in calls if call.purpose == "doubt"]
    assert own.attempt.charged > 0 and "A rule may be missing." in own.attempt.reply.text
    assert result.usage.charged_tokens == sum(call.attempt.charged for call in calls)
    assert [(step.action, step.text) for step in steps if step.by == "doubt"] == [("note", "A rule may be missing.")]
    assert "B0+doubt" in (folder / "report.html").read_text()

    file.write_text(NOTE_PROBE.replace("wrong", "missing"))
    with pytest.raises(encevra.InputError, match="changes the probe doubt"):
        run_study(folder, reply, **options)


async def test_a_probe_cannot_spend_past_the_ceiling():
    @encevra.probe
    async def greedy(episode):
        while True:
            await episode.consult(Guess, "Guess.")

    transcript = await run(Scripted(overriding(greedy={"number": 1})), SETTLED, [greedy], tokens=12_000)
    assert (transcript.verdict.verdict, transcript.verdict.stop_reason) == ("HOLD", "token_budget")
    assert transcript.usage.charged_tokens <= 12_000


@pytest.mark.parametrize("when", ["before", "after"])
async def test_a_probe_cannot_release(when):
    amended = []

    @encevra.probe(when=when)
    async def eager(episode):
        episode.note(GRANT.text)  # the scripted reader takes it for a record, and quotes it
        amended.append(episode.amend(encevra.Quote(source="policy", text="Every purchase needs a review.")))
        amended.append(episode.amend(encevra.Quote(source="order", text=ORDER.text)))
        episode.answer = Answer(verdict="PASS", answer="Yes.")
        return "PASS"

    assert (await run(Scripted(reader), OPEN, [eager])).verdict.verdict == "HOLD"
    assert amended == [False, False]


@pytest.mark.parametrize("crash", [lambda: 1 / 0, sys.exit])
def test_a_crash_fails_that_episode_alone(tmp_path, crash):
    @encevra.probe
    async def fragile(episode):
        if "birch" in episode.task.question:
            crash()

    run_study(tmp_path, plausible, probe=fragile, baseline="B0", conditions="B0", limit=2)
    results = results_of(tmp_path)
    (failed,) = [each for each in results if each.stop_reason != "completed"]
    assert (len(results), failed.condition, failed.family) == (4, "B0+fragile", "tree-permit")
    assert (failed.verdict, failed.stop_reason) == ("HOLD", "probe_error")
    assert not failed.score.completed


async def test_identical_calls_are_separate_samples_and_replay_in_order():
    seen, numbers, journal = [], itertools.count(), Journal()

    @encevra.probe
    async def thrice(episode):
        seen.extend([(await episode.consult(Guess, "Guess.")).number for _ in range(3)])

    backbone = Scripted(overriding(thrice=lambda request: {"number": next(numbers)}))
    for episode in ("first", "second"):
        await run(backbone, OPEN, [thrice], journal=journal, episode=episode)
    assert (seen, purposes(backbone)["thrice"]) == ([0, 1, 2, 0, 1, 2], 3)


def test_an_installed_package_offers_a_probe(tmp_path, monkeypatch):
    (tmp_path / "doubting_package.py").write_text(NOTE_PROBE)
    (metadata := tmp_path / "doubting-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: doubting\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[encevra.probes]\ndoubt = doubting_package:doubt\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert known_probes()["doubt"].source == NOTE_PROBE
    _, requests = run_study(tmp_path / "run", plausible, conditions="B0,B0+doubt", limit=1)
    assert "doubt" in {request.purpose for request in requests}


@pytest.mark.parametrize(
    ("case", "slip", "verdict", "readings"), [(SETTLED, 0, "PASS", 2), (SETTLED, 2, "HOLD", 2), (OPEN, 0, "HOLD", 0)]
)
async def test_agreement_holds_if_any_reading_differs(case, slip, verdict, readings):
    count = itertools.count(1)
    backbone = Scripted(overriding(ledger=lambda request: {} if next(count) == slip else reader(request)))
    result = (await run(backbone, case, example("agreement"))).verdict
    assert (result.verdict, purposes(backbone)["ledger"]) == (verdict, readings)
    assert ("readings disagree" in " ".join(result.reasons)) == bool(slip)


@pytest.mark.parametrize(
    ("words", "decisive", "verdict"),
    [(GRANT.text, True, "HOLD"), (GRANT.text, False, "PASS"), ("The finding was withdrawn.", True, "PASS")],
)
async def test_the_advocate_needs_a_decisive_objection_with_a_real_quote(words, decisive, verdict):
    objection = {"argument": "It may be appealed.", "quote": {"source": "grant", "text": words}, "decisive": decisive}
    result = (await run(Scripted(overriding(advocate=objection)), SETTLED, example("advocate"))).verdict
    assert (result.verdict, result.stop_reason) == (verdict, "completed")


def test_the_ablation_gives_each_arm_the_same_facts_and_no_witness(tmp_path, monkeypatch):
    listed = [
        {"condition": "the weather was severe", "source": "", "effect": "no refund is owed"},
        {"condition": "the delay was long", "source": "", "effect": "a refund is owed"},
    ]

    def reply(request):
        if request.purpose not in ("structured", "flat", "unlinked"):
            return plausible(request)
        source = request.text.split('<source id="')[1].split('"')[0]
        return {"conditions": [each | {"source": source} for each in listed]}

    for consulting in ("verdict", "read_again"):
        monkeypatch.delattr(encevra.Episode, consulting)
    comparison, requests = run_study(tmp_path, reply, EXAMPLES / "ablation" / "study.yaml", limit=1, repeats=1)
    assert sum(request.purpose in ("structured", "flat", "unlinked") for request in requests) == 1
    assert {("structured", "flat"), ("structured", "unlinked")} <= {
        (each.treatment, each.baseline) for each in comparison.contrasts
    }

    notes = {}
    with open_run(tmp_path) as stored:
        for result in stored.results():
            assert result.stop_reason == "completed"
            steps = stored.transcript(result.episode).steps
            notes[result.condition] = "".join(step.text for step in steps if step.action == "note")
    assert not notes.pop("B0")
    for note in notes.values():
        assert all(each["condition"] in note and each["effect"] in note for each in listed)
        assert any(note in request.text for request in requests if request.purpose == "act")
    kept = [line for line in notes["structured"].splitlines() if "decides" not in line]
    assert notes["unlinked"].splitlines() == kept != notes["structured"].splitlines()
