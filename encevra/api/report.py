"""Report on a run, with no model."""

from collections.abc import Collection
from pathlib import Path

from encevra.study.run import open_run
from encevra.study.summary import Summary, summarise


def report_run(
    folder: str | Path, *, out: str | Path | None = None, write: bool = True, contested: Collection[str] = ()
) -> Summary:
    """Summarise the run in `folder` and, with `write`, put every format of its report there or in `out`."""
    with open_run(Path(folder).expanduser()) as run:
        summary = summarise(run, [contested] if isinstance(contested, str) else contested)
        if write:
            from encevra.report.files import write_reports

            write_reports(run, Path(out or folder).expanduser(), summary)
        return summary
