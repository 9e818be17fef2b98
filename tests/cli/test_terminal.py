import io
import json
import sys

import pytest

from encevra.cli import main

NAME = "café 审批 🙂"


@pytest.fixture
def on_ascii(monkeypatch):
    def run(*arguments):
        terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
        monkeypatch.setattr(sys, "stdout", terminal)
        with pytest.raises(SystemExit) as ended:
            main([str(word) for word in arguments])
        assert not ended.value.code
        return terminal.buffer.getvalue().decode("ascii")

    return run


def test_text_is_escaped_on_an_ascii_terminal(on_ascii, tmp_path):
    (tmp_path / "note.txt").write_text(NAME, encoding="utf-8")
    assert on_ascii("read", tmp_path / "note.txt") == "caf\\u00e9 \\u5ba1\\u6279 \\ud83d\\ude42\n"


def test_json_loses_nothing_on_an_ascii_terminal(on_ascii, tmp_path):
    scope = {"variables": {"place": {"type": "enum", "values": [NAME, "home"]}}, "decision": "place == 'home'"}
    (tmp_path / "scope.json").write_text(json.dumps(scope), encoding="utf-8")
    witness = json.loads(on_ascii("check", tmp_path / "scope.json", "--json"))["witness"]
    assert {world["place"] for world in witness} == {NAME, "home"}
    assert "caf\\u00e9" in on_ascii("check", tmp_path / "scope.json")
