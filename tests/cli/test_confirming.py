"""`decide` offers the draft that withheld a verdict."""

import io
from functools import partial

import pytest
from stepwise import answering

import encevra
from encevra.cli import decide
from encevra.testing import Scripted


@pytest.fixture
def deciding(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rule.txt").write_text("A tent may be pitched if it is green, unless there is snow.")
    (tmp_path / "tent.txt").write_text("The tent is green.")
    model = Scripted(
        answering(true=("green",), formula='"The tent is green"', conditions="- there is snow"), reading="steps"
    )
    monkeypatch.setattr(
        decide, "decide", lambda *given, **options: encevra.decide(*given, **options | {"model": model})
    )

    def run(reply, *options):
        monkeypatch.setattr(decide, "at_terminal", lambda: reply is not None)
        monkeypatch.setattr("sys.stdin", io.StringIO(reply))
        return partial(cli, "decide", "Is it allowed?", "--rules", "rule.txt", "--records", "tent.txt")(*options)[1]

    return run


def test_a_yes_releases_the_verdict_and_saves_a_scope_that_decides_the_next_case(deciding, cli, tmp_path):
    before, _, after = deciding("y\n", "--out", "out").partition("Does this say")
    assert "HOLD" in before
    assert "there is snow" in before
    assert "PASS" in after
    assert "confirmed:" in (tmp_path / "out/confirmed-scope.yaml").read_text()
    code, shown, _ = cli("verify", "out")
    assert (code, "PASS" in shown) == (0, True)
    assert "PASS" in deciding(None, "--scope", "out/confirmed-scope.yaml")


@pytest.mark.parametrize("reply", ["n\n", "\n"])
def test_any_other_reply_names_a_file_to_edit_and_replaces_none(deciding, tmp_path, reply):
    (tmp_path / "draft-scope.yaml").write_text("mine")
    shown = deciding(reply)
    assert "PASS" not in shown
    assert "--scope draft-scope-2.yaml" in shown
    assert "confirmed:" not in (tmp_path / "draft-scope-2.yaml").read_text()
    assert (tmp_path / "draft-scope.yaml").read_text() == "mine"


def test_with_no_terminal_nothing_is_asked_or_written(deciding, tmp_path):
    shown = deciding(None)
    assert "the answer would be" in shown
    assert "Does this say" not in shown
    assert not list(tmp_path.glob("*.yaml"))
