"""The study report as one HTML file that needs nothing else."""

from encevra.report import tables
from encevra.report.episodes import Viewer
from encevra.report.pages import render_page
from encevra.study.run import Run
from encevra.study.statistics.inference import MIN_FAMILIES
from encevra.study.statistics.summary import Summary


def study_page(run: Run, summary: Summary, viewer: Viewer) -> str:
    from encevra.report.plots import plots

    episodes = viewer.data(run)
    values = {"summary": summary, "study": run.study, "frozen": run.frozen, "tables": tables, "plots": plots(summary)}
    return render_page("study.html", episodes=episodes, fragments=viewer.fragments, min_families=MIN_FAMILIES, **values)
