"""Report on a run, with no model."""

from collections.abc import Collection
from pathlib import Path

from encevra.collector import rare_collections
from encevra.errors import InputError
from encevra.files import user_path
from encevra.study.run import open_run
from encevra.study.statistics.between import between
from encevra.study.statistics.summary import Summary, summarise


@rare_collections()
def report_run(
    folder: str | Path,
    other: str | Path | None = None,
    *,
    out: str | Path | None = None,
    write: bool = True,
    contested: Collection[str] = (),
) -> Summary:
    """Summarise the run in `folder` and, with `write`, put every format of its report there or in `out`.

    With `other`, compare that run with this one. Files are then written only to `out`.
    """
    if other is not None:
        if contested:
            raise InputError("contested families are left out of one run's report, and not of a comparison of two")
        with open_run(folder) as run, open_run(other) as second:
            summary = between(run, second)
        if write and out:
            from encevra.report.files import write_summary

            write_summary(summary, user_path(out))
        return summary
    with open_run(user_path(folder)) as run:
        summary = summarise(run, [contested] if isinstance(contested, str) else contested)
        if write:
            from encevra.report.files import write_reports

            write_reports(run, user_path(out or folder), summary)
        return summary
