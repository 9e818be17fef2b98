"""Report on a run, with no model."""

from collections.abc import Collection
from pathlib import Path

from encevra.files import user_path
from encevra.study.run import open_run
from encevra.study.statistics.summary import Summary, summarise


def report_run(
    folder: str | Path, *, out: str | Path | None = None, write: bool = True, contested: Collection[str] = ()
) -> Summary:
    """Summarise the run in `folder` and, with `write`, put every format of its report there or in `out`."""
    with open_run(user_path(folder)) as run:
        summary = summarise(run, [contested] if isinstance(contested, str) else contested)
        if write:
            from encevra.report.files import write_reports

            write_reports(run, user_path(out or folder), summary)
        return summary
