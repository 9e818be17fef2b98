"""What every HTML page shares: the one escaping environment, and quotes marked in their sources."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from encevra.documents.sources import Source, Span
from encevra.evidence.packet import merged
from encevra.report import verdict_words

WHOLE = 6_000
"""A source longer than this many characters is cut down to the text around its quotes."""
AROUND = 400


@cache
def environment() -> Environment:
    """Templates extend base.html, which holds the stylesheet, and may call `highlight` and `anchor`."""
    jinja = Environment(
        loader=PackageLoader("encevra.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(highlight=highlight, anchor=anchor, words=verdict_words)
    return jinja


def render_page(template: str, **values: Any) -> str:
    return environment().get_template(template).render(**values)


def anchor(citation: Span) -> str:
    """The element id that `highlight` gives a quote; the source's name is in hex, so that any name is safe."""
    return f"q{citation.source.encode(errors='replace').hex()}-{citation.start}"


def highlight(source: Source, citations: Iterable[Span], *, anchors: bool = True) -> Markup:
    """The source's text, escaped, with its quotes in <mark>. Turn anchors off where a page repeats a source."""
    text = source.text
    quotes = [span for span in citations if span.source == source.id and 0 <= span.start < span.end <= len(text)]
    ids = {span.start: anchor(span) for span in quotes} if anchors else {}
    steps = Counter(span.start for span in quotes)
    steps.subtract(span.end for span in quotes)
    windows = _windows(source, quotes)
    steps.update(dict.fromkeys((edge for window in windows for edge in (window.start, window.end)), 0))
    ends = {window.end for window in windows}

    pieces, depth = [], 0
    shown = bool(windows) and windows[0].start == 0
    starts = {window.start for window in windows}
    for start, end in pairwise(sorted({0, len(text), *steps})):
        depth += steps[start]
        shown = start in starts or (shown and start not in ends)
        if not shown:
            pieces.append(Markup('<span class="gap">{:,} characters left out</span>').format(end - start))
        elif start in ids:
            pieces.append(Markup('<mark id="{}">{}</mark>').format(ids[start], text[start:end]))
        else:
            pieces.append(Markup("<mark>{}</mark>").format(text[start:end]) if depth else escape(text[start:end]))
    return Markup().join(pieces)


def _windows(source: Source, quotes: list[Span]) -> tuple[Span, ...]:
    size = len(source.text)
    if size <= WHOLE:
        edges = [(0, size)]
    else:
        edges = [(max(0, span.start - AROUND), min(size, span.end + AROUND)) for span in quotes] or [(0, 2 * AROUND)]
    return merged(Span(source=source.id, start=start, end=end) for start, end in edges)
