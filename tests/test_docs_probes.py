"""The code of docs/probes.md, run as a reader would run it, with a scripted model behind the model's name."""

import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest
from pydantic_ai.models.test import TestModel
from scripted_agent import plausible

import encevra
from encevra.prompts import prompt_texts
from encevra.testing import Scripted

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "probes.md").read_text()


def blocks(language=r"\w+"):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.fixture
def model(tmp_path, monkeypatch):
    """Saves each block that opens with a file's name."""
    for block in blocks():
        if named := re.match(r"\{?# (\w+\.\w+)", block):
            (tmp_path / named[1]).write_text(block)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    backbone = Scripted(lambda request: {"question": "Why?"} if request.purpose == "weakest" else plausible(request))
    monkeypatch.setattr("encevra.backbones.routes.open_provider", lambda profile: backbone)
    return backbone


def test_the_commands_run(model, cli):
    def run(line):
        model.requests.clear()
        status, out, error = cli(*shlex.split(line.replace("MODEL", "openai/any"))[1:], "--no-report")
        assert (status, "probe_error" in out) == (0, False), error
        return out, {request.purpose for request in model.requests}

    base, probed, composed = "".join(blocks("sh")).splitlines()
    assert len(Path("weakest.py").read_text().splitlines()) <= 15
    assert "contrast" in run(base)[1]
    out, purposes = run(probed)
    assert all(words in out for words in ("B2+weakest", "Expected time", "Smallest detectable effect", "flipped"))
    assert "weakest" in purposes and not purposes & {"initial", "contrast"}
    out, purposes = run(composed)
    assert "thorough" in out and {"checklist", "weakest"} <= purposes
    assert model.requests[0].messages[0]["content"].startswith("You are an auditor")


def test_the_test_passes(model, tmp_path):
    runpy.run_path("test_weakest.py")["test_the_probe_gets_the_held_record"](tmp_path / "run")


def test_the_agent_checks_the_evidence(model):
    class Caller(TestModel):
        def gen_tool_args(self, tool):
            return {"packet": "114"}

    assert '"sufficient":false' in runpy.run_path("buyer.py")["agent"].run_sync("Place it.", model=Caller()).output
    assert any("centrifuge" in request.text for request in model.requests)


def test_the_entry_point_names_the_probe(model):
    (target,) = tomllib.loads(*blocks("toml"))["project"]["entry-points"]["encevra.probes"].values()
    module, name = target.split(":")
    assert runpy.run_path(f"{module}.py")[name].name == name


def test_the_page_names_only_what_exists():
    table = PAGE.split("| Prompts |")[1].split("\n\n")[0]
    assert set(re.findall(r"`([\w/-]+)`", table)) <= prompt_texts().keys()
    assert all(hasattr(encevra.Episode, name) for name in re.findall(r"episode\.(\w+)\(", PAGE))
    assert all((ROOT / "docs" / link).exists() for link in re.findall(r"\]\(([^)#]+)", PAGE))
