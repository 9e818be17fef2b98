import json

import pytest
import respx
from purchase_story import GRANT, ORDER, POLICY, QUESTION, overriding, reader

import encevra
from encevra.testing import Failure, Scripted


@pytest.fixture
def files(tmp_path):
    for name, source in {"policy": POLICY, "order": ORDER, "grant": GRANT}.items():
        (tmp_path / f"{name}.txt").write_text(source.text)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "call.yaml").write_text("variables: {a: bool}\ndecision: open('x')\n")
    return tmp_path


@pytest.fixture
def decide(cli, files, monkeypatch):
    """The command, with a scripted model in place of the embedded one."""

    def run(*arguments, reply=reader):
        monkeypatch.setattr("encevra.api.decide.profile_for", lambda *_: Scripted(reply))
        monkeypatch.chdir(files)
        return cli("decide", QUESTION, "--rules", "policy.txt", *arguments)

    return run


def test_json_has_the_public_keys_and_citations_with_offsets(decide):
    status, out, _ = decide("--records", "order.txt", "--json")
    result = json.loads(out)
    assert (status, result["verdict"], result["status"], result["stop_reason"]) == (
        0,
        "HOLD",
        "witnessed_gap",
        "completed",
    )
    assert result["question"]["variable"] == "exempt"
    assert [world["amount"] for world in result["witness"]] == [12000, 12000]
    assert {"source": "order", "start": 0, "end": len(ORDER.text), "text": ORDER.text}.items() <= result["citations"][
        0
    ].items()
    assert (result["usage"]["attempts"], result["usage"]["complete"]) == (1, True)


def test_a_saved_verdict_verifies_and_its_scope_can_be_reused(decide, cli, files):
    assert "PASS" in decide("--records", "order.txt", "--records", "grant.txt", "--out", "saved")[1]
    assert cli("verify", files / "saved")[0] == 0
    result = json.loads(decide("--records", "order.txt", "--scope", "saved/scope.yaml", "--json")[1])
    assert (result["verdict"], result["scope_author"], result["usage"]["attempts"]) == ("HOLD", "user", 1)


def test_a_failed_provider_is_exit_status_3_with_a_hold(decide):
    status, out, err = decide("--records", "order.txt", "--json", reply=overriding(scope=Failure(400, "no such field")))
    assert (status, json.loads(out)["verdict"]) == (3, "HOLD")
    assert "no such field" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--records", "absent.txt"], "absent.txt"),
        (["--records", "empty.txt"], "empty"),
        (["--scope", "call.yaml"], "open"),
        (["--as-of", "01/02/2026"], "01/02/2026"),
        (["--contract", "double"], "contract"),
        (["--condition", "B9"], "B9"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(decide, arguments, cause):
    status, out, err = decide(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(("model", "cause"), [("nonsense", "nonsense"), ("openai/gpt-4o", "OPENAI_API_KEY")])
def test_an_unknown_model_or_a_missing_key_is_named_before_any_call(cli, files, monkeypatch, model, cause):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with respx.mock() as network:
        status, _, err = cli("decide", QUESTION, "--rules", files / "policy.txt", "--model", model)
    assert (status, err.count("\n"), network.calls.call_count) == (2, 1, 0)
    assert cause in err


def test_python_takes_sources_and_pays_for_a_repeated_call_once(tmp_path):
    model = Scripted(reader)
    for _ in range(2):
        decision = encevra.decide(QUESTION, rules=POLICY, records=[ORDER, GRANT], model=model, out=tmp_path)
    assert (decision.verdict, decision.usage.attempts, len(model.requests)) == ("PASS", 3, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--records", ".", "--out", "runs/one"), "would be read as part of ."),
        (("--out", "order.txt"), "it is a file"),
        (("--out", "case"), "holds a case"),
        (("--records", ORDER.text * 20), "too long"),
    ],
)
def test_a_place_that_cannot_serve_is_refused_before_any_call(decide, files, arguments, cause):
    encevra.new_case(files / "case", QUESTION, rules=POLICY, model=Scripted(reader))
    status, _, err = decide(*arguments, reply=None)
    assert status == 2 and cause in err


def test_a_file_edited_while_the_model_reads_does_not_verify(files, monkeypatch):
    def meddling(request):
        (files / "order.txt").write_text("Order 114 comes to 12 units.")
        return reader(request)

    monkeypatch.setenv("HOME", str(files))
    encevra.decide(QUESTION, rules="~/policy.txt", records="~/order.txt", model=Scripted(meddling), out="~/out")
    assert encevra.verify(files / "out").changes == (f"the original file {files / 'order.txt'} has changed",)
