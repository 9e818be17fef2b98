import io
import json
import subprocess
import sys

import pytest
from case_story import office


def test_a_script_drives_a_case_to_its_close(cli, tmp_path, monkeypatch):
    office(tmp_path)
    assert cli("case", "add", tmp_path, "--unless", "The [red]<b>lease</b> has ended")[0] == 0
    assert "Waived by Bo" in cli("case", "waive", tmp_path, "lease", "--by", "Bo", "--json")[1]
    assert cli("case", "attest", tmp_path, "u1", "--by", "Ana")[0] == 0
    monkeypatch.setattr(sys, "stdin", io.StringIO("yes\n\nyes\n"))
    view = json.loads(cli("case", "answer", tmp_path, "--json")[1])
    assert (view["state"], view["verdict"]["verdict"], view["question"]) == ("closed", "PASS", None)
    shown = cli("case", "show", tmp_path)[1]
    assert "[red]<b>lease</b>" in shown and "The verdict is now PASS" in shown
    page = (tmp_path / "verdict.html").read_text()
    assert "<svg" in page and "<b>" not in page
    assert cli("verify", tmp_path)[0] == 0


def test_a_terminal_is_asked_until_the_case_closes(cli, tmp_path, monkeypatch):
    office(tmp_path)
    typed = io.StringIO("42\nyes\nyes\nyes\nnever read\n")
    typed.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", typed)
    status, out, error = cli("case", "answer", tmp_path)
    assert (status, typed.read()) == (0, "never read\n")
    assert "give yes or no" in error and "The case is closed." in out


def test_a_plain_answer_loads_no_model_library(tmp_path):
    office(tmp_path)
    script = (
        "import sys, encevra; encevra.open_case(sys.argv[1]).answer('yes');"
        "print({'litellm', 'instructor', 'pydantic_ai', 'xllamacpp'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("new", "Should we?"), "already holds"),
        (("answer", " "), "empty"),
        (("answer", "x" * 4001), "longer than 4,000"),
        (("answer", "yes", "--about", "parking"), "choose from u1_savings_real"),
        (("add",), "nothing new"),
        (("add", "--needs", "The savings are real"), "repeats u1_savings_real"),
        (("add", "--needs", "It is near", "--option", "Leeds"), "one of the options"),
        (("attest", "u1", "perhaps", "--by", "Ana"), "u1_savings_real"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(cli, tmp_path, arguments, message):
    case = office(tmp_path)
    status, _, error = cli("case", arguments[0], tmp_path, *arguments[1:])
    assert (status, message in error, len(case.show().turns)) == (2, True, 1)


def test_a_folder_with_no_case(cli, tmp_path):
    assert "no case here" in cli("case", "show", tmp_path / "none")[2]
    assert not (tmp_path / "none").exists()
