"""A run's episodes as short rows, to filter and search. A filter is a metric, so it finds what the tables count."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from encevra.errors import InputError
from encevra.study.results import Result
from encevra.study.run import Run
from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.arms import label
from encevra.study.statistics.tally import Arm

NOT_RIGHT = "not_right"
RESULTS = {
    "wrong_release": "wrong release",
    "unsupported": "unsupported",
    "false_hold": "false hold",
    "failed": "failed",
    "not_run": "never ran",
    "correct": "right",
    "unlabelled": "no label",
}
"""What a row says of its episode."""
_METRICS = (*RESULTS, "completed", "overruled", "repair", "damage")
KINDS = {name: METRICS[name].label for name in _METRICS} | {NOT_RIGHT: "Not right, for any reason"}
PAGE = 50


class ListedCase(NamedTuple):
    question: str
    name: str
    stratum: str
    reference: str
    words: str
    """All that a search looks through."""


class ListedEpisode(NamedTuple):
    episode: str
    case: str
    arm: Arm
    repeat: int
    agent: str
    verdict: str
    kinds: tuple[str, ...]
    tokens: int


def listed(result: Result) -> ListedEpisode:
    answers = result.agent_verdict or "", result.verdict or ""
    return ListedEpisode(
        result.episode, result.case, Arm.of(result), result.repeat, *answers, kinds(result), result.usage.charged_tokens
    )


def kinds(result: Result) -> tuple[str, ...]:
    found = tuple(name for name in _METRICS if METRICS[name].count(result)[0])
    right, chances, unresolved = METRICS["correct"].count(result)
    return _shared((*found, NOT_RIGHT) if chances > right + unresolved else found)


@cache
def _shared(found: tuple[str, ...]) -> tuple[str, ...]:
    """A run has a few dozen combinations, however many episodes it has."""
    return found


def result_words(found: tuple[str, ...]) -> str:
    said = ", ".join(words for name, words in RESULTS.items() if name in found)
    return said or ("not right" if NOT_RIGHT in found else "unscored")


class EpisodeList:
    def __init__(self, run: Run, episodes: Iterable[ListedEpisode]) -> None:
        self.episodes = list(episodes)
        arms = dict.fromkeys(each.arm for each in self.episodes)
        self.arms = {arm: label(arm, arms) for arm in arms}
        ran = {each.case: each.episode for each in self.episodes if each.verdict}
        self.cases: dict[str, ListedCase] = {}
        for each in run.labels:
            question = each.question or _question(run, ran.get(each.case))
            name = " · ".join(filter(None, (each.family, each.variant.replace("_", " "))))
            words = f"{question} {name} {each.case}".lower()
            stratum = each.stratum.replace("_", " ")
            self.cases[each.case] = ListedCase(question, name, stratum, each.reference or "", words)
        present = {name for found in {each.kinds for each in self.episodes} for name in found}
        self.choices = {
            "arm": {name: name for name in self.arms.values()},
            # The table links each of its counts here, those of none too.
            "kind": {name: words for name, words in KINDS.items() if name in present or name in RESULTS},
            "stratum": {case.stratum: case.stratum for case in self.cases.values() if case.stratum},
        }

    def matching(self, wanted: Mapping[str, str]) -> list[ListedEpisode]:
        """study.js does the same for a saved page."""
        arm, kind, stratum, text = (wanted.get(name, "").strip() for name in ("arm", "kind", "stratum", "text"))
        words = text.lower().split()
        among = {name for name, case in self.cases.items() if stratum in ("", case.stratum)}
        found = {name for name in among if all(word in self.cases[name].words for word in words)}
        return [
            each
            for each in self.episodes
            if (each.case in found or (each.case in among and each.episode.startswith(text)))
            and arm in ("", self.arms[each.arm])
            and (not kind or kind in each.kinds)
        ]


def _question(run: Run, episode: str | None) -> str:
    """An older run has its questions only in its transcripts."""
    try:
        transcript = run.transcript(episode) if episode else None
    except InputError:
        return ""
    return transcript.dossier.question if transcript else ""
