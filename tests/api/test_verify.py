import json
import subprocess
import sys
from datetime import datetime
from decimal import Decimal

import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, record

import encevra
from encevra.evidence.dossier import Attestation
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Transcript, Usage
from encevra.files import read_yaml
from encevra.store.decisions import part_digests, save_decision

PAGE = "<p>Over 10000.</p>"
PAID = {
    "type": "number",
    "total": "sum",
    "max": "900.50",
    "parts": {"day": "date", "how": {"type": "enum", "values": ["yes", "010"]}},
    "test": "day <= as_of",
    "period": {"end": "2026-03-01"},
    "parties": ["Ada", "Bo"],
}
SCOPE = PURCHASE | {"variables": PURCHASE["variables"] | {"paid": PAID}, "as_of": "2026-04-01"}


def transcript_of(folder, scope=SCOPE):
    original = folder / "order.txt"
    original.write_text("Total: USD 12,000. Office chairs, très chères.", encoding="utf-8")
    order = record("order", original.read_text(encoding="utf-8"), path=str(original))
    attested = Attestation(variable="paid", value=Decimal("5.50"), action="attest", by="Ada", at=datetime(2026, 3, 1))
    entries = fact("amount", "12000", order, "USD 12,000"), fact("eligible", False, order, "Office chairs")
    case = dossier(scope, [POLICY, order], *entries, attestations=[attested])
    return Transcript(initial=None, answer=None, verdict=resolve(case), dossier=case, steps=(), usage=Usage())


@pytest.fixture
def out(tmp_path):
    save_decision(transcript_of(tmp_path), tmp_path / "out", PAGE)
    return tmp_path / "out"


def edit(out, change, reseal=False):
    data = json.loads((out / "decision.json").read_bytes())
    change(data["transcript"])
    if reseal:
        data["digests"] = part_digests(data["transcript"])
    (out / "decision.json").write_text(json.dumps(data))


def test_a_saved_decision_verifies_with_no_model_library(out):
    script = "import sys, encevra; print(encevra.verify(sys.argv[1]).verdict.verdict, *sys.modules)"
    words = subprocess.run(
        [sys.executable, "-c", script, out], capture_output=True, text=True, check=True
    ).stdout.split()
    assert words[0] == "PASS"
    assert not {"litellm", "pydantic_ai", "instructor", "xllamacpp", "jinja2"} & set(words)


def test_a_missing_original_is_said_and_a_changed_one_fails(out, cli):
    assert cli("verify", out)[1].startswith("Verified: PASS. Yes.")
    (out.parent / "order.txt").write_text("Total: USD 1,200.")
    status, printed, _ = cli("verify", out)
    assert status == 1 and "order.txt has changed" in printed
    (out.parent / "order.txt").unlink()
    status, printed, _ = cli("verify", out, "--json")
    assert status == 0 and json.loads(printed)["missing"] == [str(out.parent / "order.txt")]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda t: t["dossier"]["sources"][0].update(text=POLICY.text + " More."), "source policy was altered"),
        (lambda t: t["dossier"]["sources"].pop(0), "source policy was removed"),
        (lambda t: t["dossier"]["ledger"]["facts"][0].update(value="12000.0"), "the ledger was altered"),
        (lambda t: t["dossier"]["draft"]["scope"].update(decision="amount > 1"), "the scope was altered"),
        (lambda t: t["dossier"]["draft"]["scope"].update(decision="import os"), "the scope was altered"),
        (lambda t: t["dossier"].update(closed=True), "a setting"),
        (lambda t: t["verdict"]["citations"][0].update(text="USD 99"), 'the quote "USD 99"'),
        (lambda t: t["verdict"].update(answer="No."), "the verdict was altered"),
        (lambda t: t["dossier"]["sources"].insert(0, {"id": "policy", "text": "Any."}), "a second copy"),
        (lambda t: t.pop("dossier"), "missing or malformed"),
    ],
)
def test_an_alteration_fails_and_is_named(out, cli, change, named):
    edit(out, change)
    status, printed, _ = cli("verify", out)
    assert status == 1 and named in printed


def test_renewing_the_digests_changes_the_fingerprint_and_does_not_hide_a_false_verdict(out, cli):
    before = encevra.verify(out).fingerprint
    edit(out, lambda t: t["verdict"].update(verdict="FAIL"), reseal=True)
    result = encevra.verify(out)
    assert not result.same_today and result.fingerprint != before
    assert "is FAIL, though it names today's rules as its own; its evidence now gives PASS" in cli("verify", out)[1]


def test_new_rules_are_no_alteration(out, cli, monkeypatch):
    monkeypatch.setattr("encevra.evidence.resolver.RULES_VERSION", 10**6)
    assert encevra.verify(out).verified and encevra.verify(out).same_today
    held = lambda case: resolve(case.model_copy(update={"holds": ("A new guard objects.",)}))  # noqa: E731
    monkeypatch.setattr(sys.modules["encevra.api.verify"], "resolve", held)
    status, printed, _ = cli("verify", out)
    assert status == 0 and printed.startswith("Verified: PASS") and "is PASS; its evidence now gives HOLD" in printed


def test_a_dossier_that_this_version_refuses_is_still_unaltered(out):
    edit(out, lambda t: t["dossier"]["draft"]["scope"].update(decision="import os"), reseal=True)
    result = encevra.verify(out)
    assert (result.verified, result.saved_verdict, result.verdict, result.same_today) == (True, "PASS", None, False)


def test_new_readers_are_no_alteration(out, monkeypatch):
    monkeypatch.setattr(sys.modules["encevra.api.verify"], "readers_digest", lambda: "another version")
    assert encevra.verify(out).same_today
    monkeypatch.setattr("encevra.documents.loading.load_sources", lambda *_: [record("order", "Total: USD -12,000.")])
    result = encevra.verify(out)
    assert result.verified and "today's readers find other text in" in result.differences[0]


@pytest.mark.parametrize("name", ["scope.yaml", "verdict.html"])
def test_an_altered_companion_fails(out, name):
    (out / name).write_bytes((out / name).read_bytes().replace(b"10000", b"20000"))
    assert encevra.verify(out).changes == (f"{name} was altered",)


@pytest.mark.parametrize(
    ("content", "named"), [(None, "no decision.json"), ("{", "not a saved"), ('{"format": 9}', "9")]
)
def test_what_is_not_a_saved_decision_is_bad_input(tmp_path, cli, content, named):
    if content:
        (tmp_path / "decision.json").write_text(content)
    status, _, error = cli("verify", tmp_path)
    assert status == 2 and named in error


def test_the_scope_file_is_tidy_and_reads_back_the_same(out):
    data = read_yaml(out / "scope.yaml")
    assert encevra.Scope.model_validate(data) == encevra.Scope.model_validate(SCOPE)
    assert list(data) == ["variables", "decision", "as_of"]
    assert list(data["variables"]["eligible"]) == ["type", "kind", "text", "quote"]


def test_saving_again_never_loses_an_edited_scope(out):
    other = transcript_of(out.parent, PURCHASE)
    save_decision(other, out, PAGE)
    assert [path.name for path in out.glob("scope*")] == ["scope.yaml"]
    edited = (out / "scope.yaml").read_text() + "# Checked with the bursar.\n"
    (out / "scope.yaml").write_text(edited)
    save_decision(other, out, PAGE)
    assert (out / "scope.yaml").read_text() == edited
    save_decision(transcript_of(out.parent), out, PAGE)
    assert (out / "scope.earlier-1.yaml").read_text() == edited and encevra.verify(out).verified
