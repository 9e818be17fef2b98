"""The package as users get it: its exports, its pins, and its wheel."""

import ast
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import encevra

ROOT = Path(__file__).parents[1]
COMPARE = """
import json, encevra
from encevra.testing import Scripted
from scripted_agent import plausible
encevra.compare(model=Scripted(plausible), limit=1, out="run")
print(json.dumps(encevra.__file__))
"""


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_every_export_is_seen_by_type_checkers_and_dir():
    imports = [node for node in ast.walk(ast.parse(Path(encevra.__file__).read_text())) if type(node) is ast.ImportFrom]
    typed = {name.asname: node.module for node in imports for name in node.names if name.asname}
    assert typed == {name: f"encevra.{module}" for name, module in encevra._EXPORTS.items()}
    assert all(name in dir(encevra) and callable(getattr(encevra, name)) for name in typed)


def test_every_dependency_is_pinned_with_no_address():
    text = (ROOT / "constraints.txt").read_text()
    assert "://" not in text
    pinned = [Requirement(line) for line in text.splitlines() if not line.startswith("#")]
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = [
        settings["build-system"]["requires"],
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        *settings["dependency-groups"].values(),
    ]
    for wanted in (Requirement(line) for group in groups for line in group):
        versions = [next(iter(pin.specifier)).version for pin in pinned if pin.name == canonicalize_name(wanted.name)]
        assert versions and all(version in wanted.specifier for version in versions), f"{wanted}: run scripts/pin"


@pytest.mark.install
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_outside_the_checkout_it_is_whole_and_runs_compare(tmp_path, origin):
    """The git URL gives the last commit, and the wheel the files as they are."""
    uv = call(sys.executable, "-c", "import environment; print(environment.uv())", cwd=ROOT / "scripts").strip()
    pins, python = ROOT / "constraints.txt", tmp_path / "venv" / "bin" / "python"
    if origin == "wheel":
        call(uv, "build", "--quiet", "--build-constraints", pins, "--out-dir", tmp_path, ROOT)
    package = next(tmp_path.glob("*.whl")) if origin == "wheel" else f"git+{ROOT.as_uri()}"
    call(uv, "venv", "--quiet", "--python", sys.executable, "venv", cwd=tmp_path)
    call(uv, "pip", "install", "--quiet", "--python", python, "--constraints", pins, package)

    (record,) = tmp_path.glob("venv/lib/*/site-packages/encevra-*.dist-info/RECORD")
    installed = {line.split(",")[0] for line in record.read_text().splitlines()}
    tracked = call("git", "ls-files", "encevra", "agents", "tools", "budgets", "prompts", cwd=ROOT).splitlines()
    assert {f"encevra/{name.removeprefix('encevra/')}" for name in tracked if (ROOT / name).is_file()} <= installed
    others = {name for name in installed if name.split("/")[0] not in ("encevra", record.parent.name)}
    assert others == {"../../../bin/encevra"}

    (tmp_path / "scripted_agent.py").write_text((ROOT / "tests" / "scripted_agent.py").read_text())
    assert Path(json.loads(call(python, "-c", COMPARE, cwd=tmp_path))).is_relative_to(record.parents[1])
    episodes = call(python.with_name("encevra"), "export", "run", cwd=tmp_path).splitlines()
    assert [json.loads(line)["stop_reason"] for line in episodes] == ["completed"] * 4
    assert (tmp_path / "run" / "report.html").is_file()
