"""One episode for a page, and as many of them as a saved report can hold."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import Any, TypeVar

from markupsafe import Markup, escape

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.report.episode_list import EpisodeList, ListedEpisode, kinds, listed, result_words
from encevra.report.pages import highlight, render_page
from encevra.study.plan import respondent_of
from encevra.study.results import Result
from encevra.study.run import Run

MAX_DETAILED = 2_000
MAX_DETAIL_CHARACTERS = 30_000_000
T = TypeVar("T")


def episode_html(
    run: Run, result: Result, arms: dict[str, Result], shared: Callable[[str], str] = escape, **values: Any
) -> Markup:
    """`arms` holds the case's episodes under each arm. `shared` places the text that episodes may have in common."""
    try:
        transcript, damage = run.transcript(result.episode), ""
    except InputError as error:
        # The gate reports the damage; the rest is still worth seeing.
        transcript, damage = None, str(error)
    page = render_page(
        "episode.html",
        result=result,
        arms=arms,
        transcript=transcript,
        damage=damage,
        expected=run.expected(result.episode),
        sources=_sources(transcript, anchors="visit" in values) if transcript else (),
        calls=(*run.calls(result.episode), *run.calls(respondent_of(result.episode))),
        judged=lambda each: result_words(kinds(each)),
        pretty=pretty,
        shared=shared,
        **values,
    )
    return Markup(page)


class Viewer:
    """Takes results one at a time, so that one pass over a run can feed every format."""

    def __init__(self) -> None:
        self.episodes: list[ListedEpisode] = []
        self.fragments: dict[str, int] = {}
        """Escaped HTML, each piece once: arms and repeats share most of their prompts and sources."""
        self._characters = 0

    def add(self, result: Result) -> None:
        self.episodes.append(listed(result))

    def data(self, run: Run, listing: EpisodeList) -> dict[str, Any]:
        """For study.js. Cases, arms and results are given once, and rows hold their places."""
        cases, arms = _places(listing.cases), _places(listing.arms)
        results = _places(each.kinds for each in self.episodes)
        return {
            "cases": list(listing.cases.values()),
            "arms": list(listing.arms.values()),
            "results": [(found, result_words(found)) for found in results],
            "rows": [
                (episode, cases[case], arms[arm], repeat, agent, verdict, results[found], tokens)
                for episode, case, arm, repeat, agent, verdict, found, tokens in self.episodes
            ],
            "details": dict(self._details(run, listing)),
        }

    def _details(self, run: Run, listing: EpisodeList) -> Iterator[tuple[str, int]]:
        """Each result of each arm takes its turn, so that the commonest does not take all the room."""
        turns, together = defaultdict(list), defaultdict(list)
        for each in self.episodes:
            if each.verdict:
                turns[each.arm, result_words(each.kinds)].append(each)
                together[each.case, each.repeat].append(each)
        for each in islice(filter(None, chain(*zip_longest(*turns.values()))), MAX_DETAILED):
            if self._characters > MAX_DETAIL_CHARACTERS:
                return
            others = together[each.case, each.repeat]
            arms = {listing.arms[other.arm]: result for other in others if (result := run.episode(other.episode))}
            yield each.episode, self._fragment(episode_html(run, arms[listing.arms[each.arm]], arms, self._slot))

    def _slot(self, content: str) -> Markup:
        return Markup('<span data-fragment="{}"></span>').format(self._fragment(content))

    def _fragment(self, content: str) -> int:
        html = escape(content)
        if html not in self.fragments:
            self.fragments[html] = len(self.fragments)
            self._characters += len(html)
        return self.fragments[html]


def _places(keys: Iterable[T]) -> dict[T, int]:
    return {key: place for place, key in enumerate(dict.fromkeys(keys))}


def _sources(transcript: Transcript, anchors: bool) -> list[tuple[Source, Markup, bool]]:
    """Each with the text that reached the model, if any did, and whether it is quoted."""
    verdict, shown = transcript.verdict, transcript.dossier.exposure.shown
    quotes = (*verdict.citations, *(quote for standing in verdict.standings for quote in standing.citations))
    reached, quoted = {span.source for span in (*shown, *quotes)}, {quote.source for quote in quotes}
    return [
        (
            source,
            highlight(source, quotes, anchors=anchors, shown=shown) if source.id in reached else Markup(),
            source.id in quoted,
        )
        for source in transcript.dossier.sources
    ]


def pretty(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    calls = (each.get("function", {}) for each in message.get("tool_calls") or ())
    lines = [content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)]
    return "\n".join(lines + [f"{call.get('name')}({call.get('arguments')})" for call in calls]).strip()
