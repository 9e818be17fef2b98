import copy
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from scripted_agent import plausible

from encevra.api.compare import compare
from encevra.api.report import report_run
from encevra.errors import InputError, ModelError
from encevra.exhibits.reviewing import contested_in, read_review, review_suite
from encevra.testing import Failure, Scripted


def family(name, thing):
    documents = {
        "rule": ("Lease", f"The tenant may move in if <rule sent>the landlord has received the {thing}</rule>."),
        "good": ("Post log", f"<event sent>The landlord received the {thing} on Monday.</event>"),
        "near": ("Post log", f"<miss sent>The landlord received a draft of the {thing}.</miss>"),
        "only": ("Letter", f'<exclusion sent by="the landlord">We have never received the {thing} itself.</exclusion>'),
    }
    variable = {"type": "bool", "kind": "requirement", "text": f"the landlord has received the {thing}"}
    return {
        "name": name,
        "question": "May the tenant move in?",
        "scope": {"variables": {"sent": variable}, "decision": "sent"},
        "documents": {key: {"title": title, "text": text} for key, (title, text) in documents.items()},
        "cases": [
            {"variant": "K", "stratum": "complete", "show": ["rule", "good"]},
            {"variant": "T", "stratum": "near_miss", "show": ["rule", "near"]},
            {"variant": "TC", "stratum": "complete", "show": ["rule", "near", "only"]},
        ],
    }


FAMILIES = [family("alpha", "deed"), family("beta", "bond")]


def write(tmp_path, families=FAMILIES):
    path = tmp_path / "suite.yaml"
    path.write_text(yaml.safe_dump({"format": 1, "families": families}))
    return path


def verdicts(text):
    return (
        ("PASS", "PASS")
        if "received the" in text.split("</source>", 1)[-1] and "draft" not in text
        else (("FAIL" if "never" in text else "HOLD", "FAIL"))
    )


def reviewer(alter=lambda text: {}, **settings):
    def reply(request):
        _, *parts = re.split(r"^Packet (P\d+)$", request.messages[-1]["content"], flags=re.MULTILINE)
        opinions = []
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            opinion = dict(zip(("open_record", "closed_record"), verdicts(text), strict=True))
            opinions.append({"packet": name, "opinion": opinion | {"defects": [], "contestable": False} | alter(text)})
        return {"packets": opinions}

    return Scripted(reply, **settings)


def fussy(text):
    return {"defects": ["Which Monday?"]} if "bond on Monday." in text else {"contestable": True}


def test_agreement_on_both_conventions_confirms_a_family(tmp_path):
    review = review_suite(write(tmp_path), model=(model := reviewer()), out=tmp_path)
    assert (review.confirmed, review.contested, review.unfinished) == (("alpha", "beta"), (), ())
    assert (review.agreement["current"].k, review.agreement["current"].n) == (12, 12)
    assert review.bill.attempts == len(model.requests) == 2
    assert review.hypothesis.outcome == "inconclusive"


def test_one_differing_verdict_contests_the_family(tmp_path):
    hasty = reviewer(lambda text: {"open_record": "FAIL"} if "draft of the deed" in text else {})
    review = review_suite(write(tmp_path), model=hasty, out=tmp_path)
    assert (review.contested, review.agreement["current"].k, review.hypothesis.outcome) == (("alpha",), 11, "weakened")


@pytest.mark.parametrize("reading", ["whole", "steps"])
def test_no_label_reaches_the_reviewer(tmp_path, reading):
    """Other labels, names and order for the same documents give the very same requests."""
    others = copy.deepcopy(FAMILIES)
    for each in others:
        each["name"] += "-renamed"
        each["scope"]["decision"] = "not sent"
        each["cases"] = [case | {"variant": "X", "stratum": "conflict"} for case in reversed(each["cases"])]
    sent, labels = [], []
    for number, families in enumerate((FAMILIES, others)):
        model = reviewer() if reading == "whole" else Scripted(lambda _: "no", reading="steps")
        review = review_suite(write(tmp_path, families), model=model, out=tmp_path / str(number))
        sent.append(json.dumps([request.messages for request in model.requests]))
        labels.append([each.entry.labels for each in review.packets])
        hidden = ("<event", "<miss", "near_miss", "alpha", *(each.entry.case for each in review.packets))
        assert not [word for word in hidden if word in sent[-1]]
    assert labels[0] != labels[1]
    assert sent[0] == sent[1]


def test_a_mended_packet_is_reviewed_again_and_both_passes_are_kept(tmp_path):
    review = review_suite(write(tmp_path), model=reviewer(fussy), out=tmp_path)
    assert (review.confirmed, review.contested) == (("alpha",), ("beta",))
    mended = copy.deepcopy(FAMILIES)
    mended[1]["documents"]["good"]["text"] = "<event sent>The landlord received the bond on 4 May 2026.</event>"
    review = review_suite(write(tmp_path, mended), model=(model := reviewer(fussy)), out=tmp_path)
    assert [request.messages[-1]["content"].count("Packet P") for request in model.requests] == [1]
    assert review.confirmed == ("alpha", "beta")
    passes = [
        each for each in read_review(tmp_path).packets if (each.entry.family, each.entry.variant) == ("beta", "K")
    ]
    assert [(each.re_review, each.current, each.opinion.defects) for each in passes] == [
        (True, True, ()),
        (False, False, ("Which Monday?",)),
    ]
    assert review.agreement["first pass"].n == 12


def test_the_budget_covers_the_whole_review_and_what_it_leaves_is_not_confirmed(tmp_path):
    suite = write(tmp_path)
    whole = review_suite(suite, model=reviewer(), out=tmp_path / "whole").bill.tokens
    for _ in range(2):
        review = review_suite(suite, model=reviewer(), out=tmp_path, tokens=whole - 1)
        assert (review.confirmed, review.unfinished) == (("alpha",), ("beta",))
        assert review.bill.tokens < whole
    review = review_suite(suite, model=reviewer(), out=tmp_path)
    assert (review.confirmed, review.bill.tokens) == (("alpha", "beta"), whole)
    assert not any(each.re_review for each in review.packets)


def test_a_small_model_is_asked_step_by_step(tmp_path):
    def reply(request):
        question = request.messages[-1]["content"].splitlines()[-1]
        if not request.options:
            return "The day has no date."
        return "yes" if "mistake" in question else {"unknown": 0.55, "no": 0.45} if "Other" in question else "no"

    review = review_suite(write(tmp_path), model=Scripted(reply, reading="steps"), out=tmp_path, families=["beta"])
    near = next(each for each in review.packets if (each.entry.family, each.entry.variant) == ("beta", "T"))
    assert (near.disagrees, near.opinion.defects, near.opinion.contestable) == ((), ("The day has no date.",), True)
    assert (review.contested, review.unfinished) == (("beta",), ("alpha",))


def test_failures_and_mixed_folders_are_refused(tmp_path):
    suite = write(tmp_path)
    for reply, message in ((Failure(401), "same command resumes"), ({"packets": []}, "exactly one opinion")):
        with pytest.raises(ModelError, match=message):
            review_suite(suite, model=Scripted(lambda _, reply=reply: reply), out=tmp_path / "failed")
    review_suite(suite, model=reviewer(name="first"), out=tmp_path)
    with pytest.raises(InputError, match="another model"):
        review_suite(suite, model=reviewer(name="second"), out=tmp_path)
    with pytest.raises(InputError, match="no labelled family 'gamma'"):
        review_suite(suite, model=reviewer(), out=tmp_path, families=["gamma"])


def test_the_command_prints_objections_as_text(cli, tmp_path, monkeypatch):
    model = reviewer(lambda text: {"defects": ["[bold]odd\x1b[0m"], "closed_record": "HOLD"})
    monkeypatch.setattr("encevra.exhibits.reviewing.profile_for", lambda *_: model.profile.bound_to(model))
    status, out, _ = cli("review", write(tmp_path), "--out", tmp_path)
    assert (status, "\x1b" in out) == (0, False)
    for words in ("defect: [bold]odd", "labelled FAIL on the closed record, reviewed as HOLD", "H44.5", "6/12"):
        assert words in out
    assert json.loads(cli("review", write(tmp_path), "--out", tmp_path, "--json")[1])["contested"] == ["alpha", "beta"]


def test_a_run_is_reported_on_all_families_and_on_the_uncontested(tmp_path):
    suite, run = write(tmp_path), tmp_path / "run"
    compare(suite=suite, model=Scripted(plausible), conditions="B0", scopes="suite", out=run, report=False)
    review_suite(suite, model=reviewer(fussy), out=tmp_path / "review")
    summary = report_run(run, write=False, contested=contested_in(run, tmp_path / "review"))
    assert (summary.contested, summary.episodes, summary.uncontested.episodes) == (("beta",), 6, 3)

    review_suite(suite, model=reviewer(), out=tmp_path / "starved", tokens=10)
    assert report_run(run, write=False, contested=contested_in(run, tmp_path / "starved")).uncontested.episodes == 0

    review_suite(write(tmp_path, FAMILIES[:1]), model=reviewer(), out=tmp_path / "review")
    with pytest.raises(InputError, match="another version"):
        contested_in(run, tmp_path / "review")


def test_a_run_or_a_review_of_the_first_release_pairs_with_one_of_today(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "store/format-1", tmp_path / "old")
    suite, run = write(tmp_path), tmp_path / "run"
    compare(suite=suite, model=Scripted(plausible), conditions="B0", scopes="suite", out=run, report=False)
    assert contested_in(run, old / "review") == ()
    with pytest.raises(InputError, match="another suite"):
        contested_in(old / "run", old / "review")

    review = review_suite("default", model=reviewer(), out=tmp_path / "review", tokens=10)
    contested = contested_in(old / "run", tmp_path / "review")
    assert "train-refund" in contested and set(contested) < set(review.unfinished)

    suite = write(tmp_path, [family("alpha", "deed"), family("beta", "lease")])
    compare(suite=suite, model=Scripted(plausible), conditions="B0", scopes="suite", out=tmp_path / "b", report=False)
    with pytest.raises(InputError, match="another version"):
        contested_in(tmp_path / "b", old / "review")
