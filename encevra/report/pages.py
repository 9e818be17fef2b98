"""What every HTML page shares: the one escaping environment, addresses, and quotes marked in their sources."""

import hashlib
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from encevra.documents.sources import Source, Span
from encevra.evidence.packet import merged
from encevra.report import verdict_words
from encevra.report.verdict_tones import tones

WHOLE = 6_000
"""A source longer than this many characters is cut down to the text around its quotes."""
AROUND = 400


@cache
def environment() -> Environment:
    """Templates extend base.html. `visit` is the request where a page is served, and None where it is saved."""
    jinja = Environment(
        loader=PackageLoader("encevra.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals.update(highlight=highlight, anchor=anchor, link=link, script=_script, visit=None)
    jinja.globals.update(words=verdict_words, tones=tones)
    jinja.filters["figure"] = "{:,}".format
    return jinja


def render_page(template: str, **values: Any) -> str:
    return environment().get_template(template).render(**values)


@cache
def _script(name: str) -> tuple[Markup, str]:
    """A script, and the hash by which a page's policy allows it and no other."""
    text = render_page(name)
    return Markup(text), b64encode(hashlib.sha256(text.encode()).digest()).decode()


def link(served: object, /, **state: object) -> str:
    """The address of a state of this page: a query for the server, a fragment for a saved file."""
    kept = {name: value for name, value in state.items() if value}
    return ("?" if served else "#") + urlencode(kept, errors="replace")


def anchor(citation: Span) -> str:
    """The element id that `highlight` gives a quote; the source's name is in hex, so that any name is safe."""
    return f"q{citation.source.encode(errors='replace').hex()}-{citation.start}"


def highlight(
    source: Source, citations: Iterable[Span], *, anchors: bool = True, shown: Iterable[Span] | None = None
) -> Markup:
    """The source's text, escaped, with its quotes in <mark>; with `shown`, just the text that reached the model.

    Turn anchors off where a page repeats a source.
    """
    text = source.text
    quotes = _within(source, citations)
    ids = {span.start: anchor(span) for span in quotes} if anchors else {}
    steps = Counter(span.start for span in quotes)
    steps.subtract(span.end for span in quotes)
    windows = _windows(source, quotes) if shown is None else merged([*_within(source, shown), *quotes])
    starts, ends = {window.start for window in windows}, {window.end for window in windows}
    gap = Markup('<span class="gap">{:,} characters {}</span>')

    pieces, depth, inside = [], 0, False
    for start, end in pairwise(sorted({0, len(text), *steps, *starts, *ends})):
        depth += steps[start]
        inside = start in starts or (inside and start not in ends)
        if not inside and text[start:end].strip():
            pieces.append(gap.format(end - start, "left out" if shown is None else "did not reach the model"))
        elif start in ids:
            pieces.append(Markup('<mark id="{}">{}</mark>').format(ids[start], text[start:end]))
        else:
            pieces.append(Markup("<mark>{}</mark>").format(text[start:end]) if depth else escape(text[start:end]))
    return Markup().join(pieces)


def _within(source: Source, spans: Iterable[Span]) -> list[Span]:
    return [span for span in spans if span.source == source.id and 0 <= span.start < span.end <= len(source.text)]


def _windows(source: Source, quotes: list[Span]) -> tuple[Span, ...]:
    size = len(source.text)
    if size <= WHOLE:
        edges = [(0, size)]
    else:
        edges = [(max(0, span.start - AROUND), min(size, span.end + AROUND)) for span in quotes] or [(0, 2 * AROUND)]
    return merged(Span(source=source.id, start=start, end=end) for start, end in edges)
