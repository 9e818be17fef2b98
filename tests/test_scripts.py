"""The set-up script as it would run on Windows."""

import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest


def test_on_windows_python_is_under_scripts_and_its_exit_status_is_passed_on(monkeypatch):
    commands = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "argv", ["encevra", "decide", "Is it paid?"])
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", lambda command: commands.append(command) or 3)
    run_module = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "environment.py"))["run_module"]
    monkeypatch.setitem(run_module.__globals__, "install", lambda wanted: None)
    with pytest.raises(SystemExit, match="3"):
        run_module("encevra", ())
    [[python, *arguments]] = commands
    assert Path(python).parts[-2:] == ("Scripts", "python.exe")
    assert arguments == ["-P", "-m", "encevra", "decide", "Is it paid?"]
