"""The study report as a page: served, or as one HTML file that needs nothing else."""

from typing import Any

from encevra.report import tables
from encevra.report.episode_list import PAGE, EpisodeList
from encevra.report.episodes import Viewer
from encevra.report.pages import render_page
from encevra.study.run import Run
from encevra.study.statistics.inference import MIN_FAMILIES
from encevra.study.statistics.summary import Summary


def summary_values(run: Run, summary: Summary) -> dict[str, Any]:
    """What summary.html needs."""
    from encevra.report.plots import plots

    values = {"summary": summary, "study": run.study, "frozen": run.frozen, "plots": plots(summary)}
    return values | {"tables": tables, "min_families": MIN_FAMILIES}


def study_page(run: Run, summary: Summary, viewer: Viewer) -> str:
    listing = EpisodeList(run, viewer.episodes)
    data = viewer.data(run, listing) | {"page": PAGE}
    values = summary_values(run, summary)
    return render_page("study.html", listing=listing, data=data, fragments=viewer.fragments, **values)
