"""Word documents as they read with every tracked change accepted, less what is struck through or hidden."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml import parse_xml

from encevra.documents.content import RAISED, Block, Content, assemble, with_pictures
from encevra.documents.grids import LEFT, UP
from encevra.documents.lists import list_number
from encevra.documents.rows import WIDEST_SPAN, Cell, table_blocks
from encevra.files import open_zip, unreadable_as

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PAGE_HEIGHT = 6 * 914_400
_GONE = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TICKS = {"F0FE": "[x]", "F0FD": "[x]", "F052": "[x]", "F0FC": "✓", "F0A8": "[ ]", "F06F": "[ ]", "F0A3": "[ ]"}
_SYMBOL_FONT = {"F0B3": "≥", "F0A3": "≤", "F02D": "-", "F03C": "<", "F03E": ">", "F0B9": "≠"}
_LIST_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def read_word(data: bytes, name: str) -> Content:
    with unreadable_as("a Word document", name), open_zip(data, name):
        document = docx.Document(io.BytesIO(data))
        parts: dict[str, list[Any]] = {}
        for link in document.part.rels.values():
            kind = link.reltype.rsplit("/", 1)[-1]
            if kind in ("styles", "numbering", "header", "footer", "footnotes", "endnotes") and not link.is_external:
                parts.setdefault(kind, []).append(parse_xml(link.target_part.blob))
        reader = _Reader(parts)

        def blocks() -> Iterator[Block]:
            yield from reader.blocks(document.element.body)
            for kind in ("footnotes", "endnotes", "header", "footer"):
                found = (block.text for part in parts.get(kind, ()) for block in reader.blocks(part))
                yield from (Block(text, kind) for text in dict.fromkeys(found) if re.search(r"[^\W\d]", text))

        content = with_pictures(assemble(blocks(), name), reader.pictures, reader.page_sized)
        if document.element.find(f".//{_W}altChunk") is not None:
            return content._replace(unreadable="it embeds another document; open it in Word and save it again")
        return content


def _tag(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _find(element: Any, path: str) -> Any:
    return None if element is None else element.find(_W + path.replace("/", f"/{_W}"))


def _value(element: Any, path: str) -> str | None:
    found = _find(element, path)
    return None if found is None else str(found.get(f"{_W}val", "1"))


def _by(parts: list[Any], tag: str, key: str) -> dict[str | None, Any]:
    return {element.get(_W + key): element for part in parts for element in part.iter(_W + tag)}


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The nearest live descendants with these tags, through content controls and other wrappers."""
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _GONE:
            yield from _within(child, *tags)


class _Reader:
    def __init__(self, parts: dict[str, list[Any]]) -> None:
        self.styles = _by(parts.get("styles", []), "style", "styleId")
        self.lists = _by(parts.get("numbering", []), "num", "numId")
        self.patterns = _by(parts.get("numbering", []), "abstractNum", "abstractNumId")
        self.counts: dict[str | None, dict[int, int]] = {}
        self.restarted: set[tuple[str | None, int]] = set()
        self.inherited: dict[tuple[str | None, str], str | None] = {}
        self.notes: set[tuple[str, str]] = set()
        self.tables = self.pictures = self.page_sized = 0

    def from_style(self, name: str | None, path: str) -> str | None:
        if (name, path) not in self.inherited:
            self.inherited[name, path] = None  # Styles can be based on each other.
            if name and (style := self.styles.get(name)) is not None:
                self.inherited[name, path] = _value(style, path) or self.from_style(_value(style, "basedOn"), path)
        return self.inherited[name, path]

    def blocks(self, parent: Any) -> Iterator[Block]:
        for element in _within(parent, "p", "tbl", "footnote", "endnote"):
            if _tag(element) == "p":
                yield from self.paragraph(element)
            elif _tag(element) == "tbl":
                yield from self.table(element)
            elif (_tag(element), element.get(f"{_W}id")) in self.notes:  # A note goes with its deleted mark.
                text = " ".join(block.text for block in self.blocks(element))
                yield Block(f"[^{element.get(f'{_W}id')}] {text}")

    def paragraph(self, paragraph: Any) -> Iterator[Block]:
        style = _value(paragraph, "pPr/pStyle")
        runs = [run for run in _within(paragraph, "r") if self.is_live(run, style)]
        text = "".join(self.text(run) for run in runs).strip()
        number = "" if not text and _find(paragraph, "pPr/rPr/del") is not None else self.number(paragraph, style)
        # Agreements often set whole clauses in a heading style.
        titled = re.match(r"heading|title", self.from_style(style, "name") or "", re.IGNORECASE)
        heading = "# " if titled and len(text) < 80 and not text.endswith((".", ";", ":", ",")) else ""
        if text:
            yield Block(heading + number + text, runs_on=number == "- ")
        for box in (box for run in runs for box in _within(run, "txbxContent")):
            yield from self.blocks(box)

    def is_live(self, run: Any, paragraph_style: str | None) -> bool:
        own = {_tag(mark): mark.get(f"{_W}val", "1") for marks in run.iterchildren(f"{_W}rPr") for mark in marks}
        return not any(
            (own.get(mark) or self.from_style(own.get("rStyle"), path) or self.from_style(paragraph_style, path))
            in ("1", "true", "on")
            for mark, path in (("strike", "rPr/strike"), ("dstrike", "rPr/dstrike"), ("vanish", "rPr/vanish"))
        )

    def text(self, run: Any) -> str:
        pieces = []
        for child in run:
            tag = _tag(child)
            if tag == "t":
                raised = _value(run, "rPr/vertAlign") == "superscript"
                pieces.append((child.text or "").translate(RAISED if raised else {}))
            elif tag in ("footnoteReference", "endnoteReference"):
                self.notes.add((tag.removesuffix("Reference"), child.get(f"{_W}id")))
                pieces.append(f"[^{child.get(f'{_W}id')}]")
            elif tag == "sym":
                signs = _SYMBOL_FONT if child.get(f"{_W}font") == "Symbol" else _TICKS
                pieces.append(signs.get(child.get(f"{_W}char", "").upper(), " "))
            elif (box := _find(child, "ffData/checkBox")) is not None:
                pieces.append("[x]" if (_value(box, "checked") or _value(box, "default")) in ("1", "true") else "[ ]")
            elif tag == "drawing" and child.find(".//{*}blip") is not None:
                self.pictures += 1
                self.page_sized += any(int(size.get("cy", 0)) >= _PAGE_HEIGHT for size in child.iter("{*}extent"))
            else:
                pieces.append(_CHARACTERS.get(tag, ""))
        return "".join(pieces)

    def number(self, paragraph: Any, style: str | None) -> str:
        """Word stores no clause numbers: it counts them as it lays out the page."""
        name, depth = (
            _value(paragraph, path) or self.from_style(style, path) for path in ("pPr/numPr/numId", "pPr/numPr/ilvl")
        )
        shared = _value(self.lists.get(name), "abstractNumId")
        if shared is None or shared not in self.patterns:
            return ""
        level, levels = int(depth or 0), _by([self.patterns[shared], self.lists[name]], "lvl", "ilvl")
        if _value(levels.get(str(level)), "numFmt") == "bullet":
            return "- "

        def first(at: int) -> int:
            return int(_value(levels.get(str(at)), "start") or 1)

        counts = {at: count for at, count in self.counts.get(shared, {}).items() if at <= level}
        counts[level] = counts.get(level, first(level) - 1) + 1
        restart = _value(_by([self.lists[name]], "lvlOverride", "ilvl").get(str(level)), "startOverride")
        if restart and (name, level) not in self.restarted:
            self.restarted.add((name, level))
            counts[level] = int(restart)
        self.counts[shared] = counts

        def written(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            kind = _value(levels.get(str(at)), "numFmt") or ""
            plain = at < level and _find(levels.get(str(level)), "isLgl") is not None
            number = list_number(counts.get(at, first(at)), "1" if plain else _LIST_STYLES.get(kind, "1"))
            return number.zfill(2 if kind == "decimalZero" else 1)

        label = re.sub(r"%(\d)", written, (_value(levels.get(str(level)), "lvlText") or "")[:100])
        return f"{label} " if label else ""

    def table(self, table: Any) -> Iterator[Block]:
        rows: list[list[Cell]] = []
        for row in (row for row in _within(table, "tr") if _find(row, "trPr/del") is None):
            cells: list[Cell] = [""] * min(int(_value(row, "trPr/gridBefore") or 0), WIDEST_SPAN)
            for cell in _within(row, "tc"):
                cells.append(list(self.blocks(cell)) if _value(cell, "tcPr/vMerge") in (None, "restart") else UP)
                cells += [LEFT] * (min(int(_value(cell, "tcPr/gridSpan") or 1), WIDEST_SPAN) - 1)
            rows.append(cells)
        self.tables += 1
        yield from table_blocks(rows, f"table {self.tables}")
