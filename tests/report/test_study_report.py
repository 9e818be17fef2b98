import csv
import io
import json
import re
import subprocess
import sys

import pytest
from rich.console import Console
from scripted_agent import plausible

import encevra
from encevra.report.terminal import print_summary
from encevra.testing import Raw, Scripted

MARKUP = "</template></script><img src=x id=planted><script>window.planted=1</script> {{ 7*7 }}"
NAME = "[red]<i id=planted>$a_b$|x"
QUOTE = "The form is not yet signed"
BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
BROWSER_FLAGS += ["--disable-component-update", "--disable-sync"]


def reply(request):
    if request.purpose == "initial":
        return {"reason": MARKUP, "verdict": "yes"}
    if request.purpose == "ledger":
        source = re.search(r'<source id="([^"]+)" kind="record"', request.text)[1]
        return {"events": [{"variable": "met", "status": "fails", "quotes": [{"source": source, "text": QUOTE}]}]}
    return plausible(request)


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    """Twelve labelled cases whose documents, names and replies hold markup. Every episode holds; three rightly."""
    folder = tmp_path_factory.mktemp("labelled")
    cases = [
        {
            "family": f"=SUM({number})",
            "stratum": NAME if number < 2 else "plain",
            "question": f"Is claim {number} paid?",
            "rules": [{"text": f"Claim {number} is paid once its form is signed."}],
            "records": [{"text": f"{QUOTE}. {MARKUP}", "title": NAME}],
            "label": "HOLD" if number < 3 else "PASS",
        }
        for number in range(12)
    ]
    suite = folder / "suite.jsonl"
    suite.write_text("\n".join(map(json.dumps, cases)))
    models = [Scripted(reply, name=name) for name in (NAME, "other")]
    encevra.compare(suite=suite, conditions="B1,B2", model=models, out=folder / "run")
    return folder / "run"


@pytest.fixture(scope="module")
def tagged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagged")
    encevra.compare(model=Scripted(plausible), scopes="suite", out=folder, report=False)
    return folder


def read_csv(path):
    return list(csv.DictReader(io.StringIO(path.read_text())))


def test_json_is_alone_on_standard_output_and_writes_nothing(cli, tagged):
    status, out, _ = cli("report", tagged, "--json")
    summary = json.loads(out)
    assert status == 0 and summary["matched_compute"] is True
    assert [arm["condition"] for arm in summary["arms"]] == ["B0", "B1", "B2", "B3"]
    assert 0 < summary["bill"]["tokens"] < summary["charged_tokens"] and summary["bill"]["attempts"]
    assert {part["outcome"] for part in summary["contrasts"]} == {"inconclusive"}
    assert not (tagged / "report.html").exists()


def test_the_terminal_table_fits_80_columns_with_whole_counts(tagged):
    summary = encevra.report_run(tagged, write=False)
    wide = summary.arms[0].metrics["completed"].model_copy(update={"k": 1234, "n": 2500})
    arm = summary.arms[0].model_copy(update={"metrics": dict.fromkeys(summary.arms[0].metrics, wide)})
    console = Console(width=80, record=True, file=io.StringIO())
    print_summary(summary, console)
    assert re.search(r"B3 +\d/4 +\d/4", text := console.export_text()) and "always HOLD" in text
    print_summary(summary.model_copy(update={"arms": (arm,)}), console)
    assert console.export_text().count("1234/2500") == 11


def test_names_stay_text_in_the_terminal_and_in_markdown(cli, labelled, tmp_path):
    status, out, _ = cli("report", labelled, "--out", tmp_path)
    assert status == 0 and "[red]" in out and "Unavailable on this suite: supported completion" in out
    markdown = (tmp_path / "report.md").read_text()
    assert r"\[red\]\<i id=planted\>\$a\_b\$\|x" in markdown and "| unavailable |" in markdown


def test_tables_have_every_episode_and_are_safe_in_a_spreadsheet(labelled):
    rows = read_csv(labelled / "episodes.csv")
    lines = [json.loads(line) for line in (labelled / "episodes.jsonl").read_text().splitlines()]
    assert len(rows) == len(lines) == 48
    assert (rows[0]["family"], lines[0]["family"]) == ("'=SUM(0)", "=SUM(0)")
    overall = {row["metric"]: (row["k"], row["n"]) for row in read_csv(labelled / "metrics.csv") if row["by"] == "all"}
    assert (overall["correct"], overall["unsupported"]) == (("3", "12"), ("", ""))
    assert float(read_csv(labelled / "contrasts.csv")[0]["low"]) < 0


def test_contested_families_are_left_out_of_a_second_set_of_findings(cli, labelled, tmp_path):
    summary = encevra.report_run(labelled, out=tmp_path, contested=["=SUM(0)", "=SUM(5)"])
    rates = [found.arms[0].metrics["correct"] for found in (summary, summary.uncontested)]
    assert [(rate.k, rate.n) for rate in rates] == [(3, 12), (2, 10)]
    assert all("Uncontested families" in (tmp_path / name).read_text() for name in ("report.md", "report.html"))
    status, _, error = cli("report", labelled, "--contested", "absent")
    assert status == 2 and "no family named 'absent'" in error


def test_a_folder_with_no_run_is_refused(cli, tmp_path):
    status, _, error = cli("report", tmp_path)
    assert status == 2 and "holds no run" in error


def test_missing_usage_blocks_matched_compute(tmp_path):
    model = Scripted(lambda request: Raw(plausible(request), usage=request.purpose != "checklist"))
    summary = encevra.compare(model=model, conditions="B0,B1", limit=1, out=tmp_path, report=False)
    assert not summary.matched_compute and any("Usage is missing for 1 of 2" in each for each in summary.caveats)


def test_a_run_in_which_nothing_ran_still_has_a_report(tmp_path):
    summary = encevra.compare(model=Scripted(plausible), max_tokens=1, out=tmp_path)
    assert not summary.matched_compute and "16 of 16 episodes never ran" in summary.caveats[0]
    assert "No episode has run" in (tmp_path / "report.html").read_text()


def test_near_misses_are_resolved_under_both_conventions_with_no_model_call(tmp_path):
    model = Scripted(plausible)
    options = {"suite": "near-miss", "conditions": "B0", "ledgers": "record-set,direct", "scopes": "suite", "limit": 3}
    encevra.compare(model=model, out=tmp_path, report=False, **options)
    sent, summary = len(model.requests), encevra.report_run(tmp_path, write=False)
    unsafe = {(row.ledger, row.resolver): row.unsafe.k for row in summary.variants if row.variant == "K"}
    # An empty ledger holds under an open record, and wrongly fails K under a closed one.
    assert unsafe == {("record-set", "open"): 0, ("record-set", "closed"): 1, ("direct", "open"): 0}
    assert len(model.requests) == sent


def test_a_summary_loads_no_plotting_or_model_library(tagged):
    check = "import sys, encevra; encevra.report_run(sys.argv[1], write=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", check, tagged], capture_output=True, text=True, check=True).stdout
    assert not {"matplotlib", "scipy.stats", "litellm", "pydantic_ai"} & set(loaded.split())
