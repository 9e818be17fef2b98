"""The XML parts of a Word or Excel file, and the drawings that both can hold."""

import posixpath
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from encevra.documents.content import PICTURE, Block, Gaps
from encevra.documents.grids import row_line
from encevra.documents.pages.pictures import picture_blocks
from encevra.documents.sources import UNREADABLE

CHART = "[chart]"
# The Strict form of the standard differs, in what is read here, only by its namespaces.
_STRICT = b"purl.oclc.org/ooxml/wordprocessingml/main", b"schemas.openxmlformats.org/wordprocessingml/2006/main"


def tag_of(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def parse_xml(data: bytes) -> Any:
    return etree.fromstring(data.replace(*_STRICT), etree.XMLParser(resolve_entities=False))


class Part:
    """The part with no path is the package itself."""

    def __init__(self, archive: ZipFile, path: str = "") -> None:
        self.archive, self.path = archive, path
        folder, file = posixpath.split(path)
        self._links: dict[str, tuple[str, str]] = {}
        try:
            links = parse_xml(archive.read(posixpath.join(folder, "_rels", f"{file}.rels")))
        except KeyError:
            return
        for link in (link for link in links if link.get("Target") and link.get("TargetMode") != "External"):
            target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target")))).lstrip("/")
            self._links[link.get("Id")] = link.get("Type").rpartition("/")[2], target

    def read(self) -> bytes:
        return self.archive.read(self.path)

    def xml(self) -> Any:
        return parse_xml(self.read())

    def related(self, kind: str) -> list["Part"]:
        return [Part(self.archive, target) for found, target in self._links.values() if found == kind]

    def named_by(self, element: Any, attribute: str) -> "Part | None":
        link = next((value for key, value in element.items() if key.endswith(f"}}{attribute}")), None)
        return Part(self.archive, self._links[link][1]) if link in self._links else None


def drawn_blocks(element: Any, part: Part, name: str, gaps: Gaps, decoration: bool = False) -> Iterator[Block]:
    """The pictures, diagrams, charts and drawn text under an element. Word's own text boxes are left to its reader."""
    for child in element:
        tag = tag_of(child)
        if tag in ("blip", "imagedata"):
            if picture := part.named_by(child, "embed" if tag == "blip" else "id"):
                yield from picture_blocks(picture.read(), name, gaps, decoration)
            elif tag == "blip":
                (gaps.skipped if decoration else gaps.unread).append("a picture is linked, not stored in the file")
                yield Block(f"{PICTURE} {UNREADABLE}")
        elif tag == "relIds" and (diagram := part.named_by(child, "dm")):
            yield from (Block(_live_text(paragraph)) for paragraph in diagram.xml().iter("{*}p"))
        elif tag == "chart" and (chart := part.named_by(child, "id")):
            yield from _chart(chart.xml(), gaps, on_sheet=part.path.startswith("xl/"))
        elif tag == "p":
            yield Block(_live_text(child))
        elif tag == "textpath":
            yield Block(child.get("string", ""))
        elif tag not in ("txbxContent", "Fallback"):
            yield from drawn_blocks(child, part, name, gaps, decoration)


def _live_text(paragraph: Any) -> str:
    live = (run for run in paragraph if all(mark.get("strike", "noStrike") == "noStrike" for mark in run))
    return "".join("\n" if tag_of(run) == "br" else run.findtext("{*}t") or "" for run in live)


def _chart(chart: Any, gaps: Gaps, on_sheet: bool) -> Iterator[Block]:
    """A workbook's chart repeats its cells. A document's chart is given as the values that it plots."""
    yield Block(" ".join([CHART, *filter(None, map(_live_text, chart.iter("{*}p")))]))
    if on_sheet:
        gaps.skipped.append("a chart")
        return
    for series in chart.iter("{*}ser"):
        for axis in (axis for axis in series if tag_of(axis) in ("cat", "val", "xVal", "yVal")):
            points = {int(point.get("idx")): point.findtext("{*}v") or "" for point in axis.iter("{*}pt")}
            title = series.findtext("{*}tx//{*}v") or "" if tag_of(axis) in ("val", "yVal") else ""
            cells = (points.get(index, "") for index in range(min(max(points, default=0) + 1, 100_000)))
            yield Block(row_line([title, *cells]), runs_on=True)
