"""The commands of docs/tutorial.md, run in order, with a scripted model behind the model's name."""

import re
import shlex
import shutil
from pathlib import Path

from strong_model import scripted_model

ROOT = Path(__file__).parents[1]
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.M | re.S)
DRAFT = {"variables": {"miles": {"type": "number", "quote": "45p a mile"}}, "decision": "miles * 0.45"}


def test_each_command_runs_and_prints_what_the_page_shows(cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples" / "expenses", tmp_path / "examples" / "expenses")
    monkeypatch.chdir(tmp_path)
    model = scripted_model(scope=DRAFT)
    monkeypatch.setattr("encevra.backbones.routes.open_provider", lambda profile: model)
    printed = ""
    for language, block in BLOCKS:
        if language == "text":
            assert [line for line in block.splitlines() if " ".join(line.split()) not in printed] == []
            continue
        printed = ""
        for program, *arguments in map(shlex.split, block.replace("MODEL", "openai/any").splitlines()):
            if program == "cp":
                shutil.copy(*arguments)
                continue
            status, out, error = cli(*arguments)
            assert status == 0, error
            printed += " ".join(f"{out} {error}".split())
    assert [request.purpose for request in model.requests] == ["scope", "audit"]

    policy = Path("examples/expenses/policy.md")
    policy.write_text(policy.read_text("utf-8").replace("£180", "£200"), "utf-8")
    status, out, _ = cli("scope", "test", "expenses.yaml", "--rules", policy)
    assert status == 1 and "£200" in out
