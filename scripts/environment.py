"""Keep ./.venv in step with the pinned versions. It needs only Python and pip."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
PRODUCT = ("--editable", ".")
TESTS = ("--editable", ".[dask]", "--group", "dev")


def run_module(module, wanted):
    """Replace this process, so that signals and the exit status are the module's own."""
    install(wanted)
    command = [str(PYTHON), "-P", "-m", module, *sys.argv[1:]]
    if WINDOWS:  # its execv returns at once, and splits arguments at spaces
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child too
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def install(wanted):
    recipe = PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    installed = stamp.read_text() if stamp.is_file() and PYTHON.is_file() else ""
    if installed in (str(wanted), str(TESTS)):
        return
    if (ROOT / "encevra" / "agents").is_file():
        sys.exit("Git saved this checkout's links as plain files. Clone it again with: git clone -c core.symlinks=true")
    print(f"Installing the pinned versions into {VENV}.", file=sys.stderr)
    pinned = ("--constraints", PINS.name, "--build-constraints", PINS.name)
    command = [uv(), "pip", "install", "--quiet", "--python", PYTHON, "--compile-bytecode", *pinned, *wanted]
    # An interrupted install must not leave the stamp of other pins behind.
    for earlier in VENV.glob("installed-*"):
        earlier.unlink()
    call(*command)
    stamp.write_text(str(wanted))


def uv():
    """The pinned uv, in a folder of its own: some systems' Python cannot put pip into a new environment."""
    if not PYTHON.is_file():
        if sys.version_info < (3, 11):  # noqa: UP036 - this file runs on whatever `python3` is
            sys.exit(f"Encevra needs Python 3.11 or later, not {sys.version.split()[0]}. Try: python3.12 {sys.argv[0]}")
        for link in VENV.glob("bin/python*"):  # left by an interpreter that has since been removed
            link.unlink()
        venv.create(VENV, symlinks=not WINDOWS)
    pin = re.search(r"^uv==\S+", PINS.read_text(), re.MULTILINE)[0]
    home = VENV / pin.replace("==", "-")
    if not home.is_dir():
        draft = VENV / "uv-draft"
        shutil.rmtree(draft, ignore_errors=True)
        call(sys.executable, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "--target", draft, pin)
        draft.rename(home)
    return next(home.glob("*/uv.exe")) if WINDOWS else home / "bin" / "uv"


def call(*command):
    """Standard output is left to the command that the user asked for, which may be printing JSON."""
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The set-up failed, for the reason above. The same command tries again.")
