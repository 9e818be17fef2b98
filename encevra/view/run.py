"""A run, finished or still going: its summary, its episodes, one of them, or two side by side."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from encevra.report.episode_list import PAGE, EpisodeList, listed, result_words
from encevra.report.episode_pair import side_by_side
from encevra.report.episodes import episode_html
from encevra.report.html import summary_values
from encevra.study.plan import CaseLabel, assignments
from encevra.study.results import Result
from encevra.study.run import STORE, Run, open_run
from encevra.study.statistics.arms import label
from encevra.study.statistics.summary import summarise
from encevra.study.statistics.tally import Arm
from encevra.view.visit import NotHere, Visit

PATIENCE_SECONDS = 5
"""A summary that takes longer is finished behind the page, which shows the last one meanwhile."""
_plotting = threading.Lock()  # matplotlib's settings are global


@dataclass
class _Kept:
    """What takes a pass over the whole run, with the state of the run that it was made from."""

    identity: object
    assigned: int
    lock: threading.Lock = field(default_factory=threading.Lock)
    listing: tuple[object, EpisodeList] | None = None
    summary: tuple[object, dict[str, Any] | Exception] | None = None
    worker: threading.Thread | None = None


def show(visit: Visit) -> str:
    with open_run(visit.path) as run:
        if run.episodes.setting("study") is None:
            raise NotHere("This run has not started yet; reload in a moment.")
        if "episode" in visit.query:
            return _episode(visit, run)
        identity = (run.frozen, run.study, (visit.path / STORE).stat().st_ino)
        kept = visit.site.kept.get(visit.path)
        if kept is None or kept.identity != identity:
            kept = visit.site.kept[visit.path] = _Kept(identity, sum(1 for _ in run.assignments()))
        state = run.episodes.count(final=True), run.episodes.count(final=False)
        progress = {"finished": sum(state), "assigned": kept.assigned}
        if visit.query.get("view") == "episodes":
            listing = _listing(run, kept, state)
            found = visit.paged(listing.matching(visit.query), PAGE)
            return visit.render("run_episodes.html", listing=listing, found=found, judged=result_words, **progress)
    values, behind = _summary(visit.path, kept, state)
    return visit.render("run.html", behind=behind, **progress, **values)


def _episode(visit: Visit, run: Run) -> str:
    """It reads nothing of the run's other cases."""
    result = _result(run, visit.query["episode"])
    arms = _arms(run, result)
    if "against" not in visit.query:
        return visit.render("run_episode.html", result=result, body=episode_html(run, result, arms, visit=visit))
    other = _result(run, visit.query["against"])
    if other.case != result.case:
        raise NotHere("These two episodes are of different cases.")
    every = [Arm.of(each) for each in arms.values()]
    pair = [(label(Arm.of(each), every), each) for each in (result, other)]
    return visit.render("run_pair.html", pair=pair, arms=arms, **side_by_side(run, result, other))


def _result(run: Run, episode: str) -> Result:
    if result := run.episode(episode):
        return result
    raise NotHere("This run has no such episode, or has not come to it yet.")


def _arms(run: Run, result: Result) -> dict[str, Result]:
    case = CaseLabel(**result.model_dump(include=CaseLabel.model_fields.keys() - {"question"}))
    results = [run.result(each) for each in assignments(run.study, [case]) if each.repeat == result.repeat]
    every = [Arm.of(each) for each in results]
    return {label(Arm.of(each), every): each for each in results}


def _listing(run: Run, kept: _Kept, state: object) -> EpisodeList:
    """An episode that ended well never changes, so a run that is going is read again only where it may have."""
    with kept.lock:
        if kept.listing is None or kept.listing[0] != state:
            before = kept.listing[1].episodes if kept.listing else ()
            done = {each.episode: each for each in before if not {"not_run", "failed"} & set(each.kinds)}
            rows = (done.get(each.episode) or listed(run.result(each)) for each in run.assignments())
            kept.listing = state, EpisodeList(run, rows)
        return kept.listing[1]


def _summary(folder: Path, kept: _Kept, state: object) -> tuple[dict[str, Any], bool]:
    """The latest summary, if there is one yet, and whether a later one is being worked out."""

    def work() -> None:
        try:
            with open_run(folder) as run, _plotting:
                kept.summary = state, summary_values(run, summarise(run))
        except Exception as error:
            kept.summary = None, error

    if not (kept.summary and kept.summary[0] == state) and not (kept.worker and kept.worker.is_alive()):
        kept.worker = threading.Thread(target=work, daemon=True)
        kept.worker.start()
    assert kept.worker
    kept.worker.join(PATIENCE_SECONDS)
    made_from, values = kept.summary or (None, {"summary": None})
    if isinstance(values, Exception):
        raise values
    return values, made_from != state
