"""Every format of the study report, written in one pass over the run."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from encevra.files import spreadsheet_safe, write_atomic
from encevra.report.episodes import Viewer
from encevra.report.html import study_page
from encevra.report.markdown import markdown
from encevra.study.export import row
from encevra.study.run import Run
from encevra.study.statistics.inference import Estimate
from encevra.study.statistics.summary import Summary, summarise

PAGE = "report.html"
_ARM = ("condition", "ledger", "model", "token_ceiling")


class _Sheet:
    def __init__(self, *header: str) -> None:
        self.text = io.StringIO()
        self._writer = csv.writer(self.text)
        if header:
            self._writer.writerow(header)

    def add(self, fields: Mapping[str, Any]) -> None:
        if not self.text.tell():
            self._writer.writerow(fields)
        self._writer.writerow([spreadsheet_safe(cell) if isinstance(cell, str) else cell for cell in fields.values()])


def write_reports(run: Run, folder: Path, summary: Summary | None = None) -> None:
    """Give the run's `summary` if it is at hand, to save working it out again."""
    summary = summary or summarise(run)
    viewer, episodes, lines = Viewer(), _Sheet(), []
    for result in run.results():
        fields = row(result, run.study.scopes)
        viewer.add(result)
        episodes.add(fields)
        lines.append(json.dumps(fields) + "\n")
    write_atomic(folder / "episodes.jsonl", "".join(lines))
    write_atomic(folder / "episodes.csv", episodes.text.getvalue())
    write_summary(summary, folder)
    write_atomic(folder / PAGE, study_page(run, summary, viewer))


def write_summary(summary: Summary, folder: Path) -> None:
    metrics, contrasts = _Sheet(), _Sheet(*Estimate.model_fields)
    for fields in _metric_rows(summary):
        metrics.add(fields)
    for contrast in summary.contrasts:
        contrasts.add(dict(contrast))
    write_atomic(folder / "metrics.csv", metrics.text.getvalue())
    write_atomic(folder / "contrasts.csv", contrasts.text.getvalue())
    write_atomic(folder / "report.json", summary.model_dump_json(indent=2) + "\n")
    write_atomic(folder / "report.md", markdown(summary))


def _metric_rows(summary: Summary) -> Iterator[dict[str, Any]]:
    """An unavailable metric has empty counts."""
    for arm in summary.arms:
        groups = {"all": {"all": arm.metrics}, "contract": arm.by_contract, "stratum": arm.by_stratum}
        for by, group, rates in ((by, *item) for by, members in groups.items() for item in members.items()):
            for metric, rate in rates.items():
                counts = dict(rate) if rate else dict.fromkeys(("k", "n", "unresolved"))
                yield (
                    {name: getattr(arm, name) for name in _ARM} | {"by": by, "group": group, "metric": metric} | counts
                )
