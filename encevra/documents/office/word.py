"""Word documents as they read with every tracked change accepted, less what is struck through or hidden."""

import re
from collections.abc import Iterator
from typing import Any

from encevra.documents.content import RAISED, Block, Content, Gaps, assemble, labelled
from encevra.documents.lists import list_number
from encevra.documents.office.equations import equation
from encevra.documents.office.parts import Part, drawn_blocks, tag_of
from encevra.documents.rows import JOINED_LEFT, JOINED_UP, WIDEST_SPAN, Cell, table_blocks
from encevra.documents.sources import UNREADABLE
from encevra.documents.symbols import as_drawn
from encevra.files import open_zip, unreadable_as

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_GONE = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr")
_ON = ("1", "true", "on")
_FONT = "rPr/rFonts"
_DRAWN = ("drawing", "pict", "object", "AlternateContent")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LIST_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def read_word(data: bytes, name: str) -> Content:
    with unreadable_as("a Word document", name), open_zip(data, name) as archive:
        (document,) = Part(archive).related("officeDocument")
        reader, body = _WordReader(document, name), document.xml().find(f"{_W}body")
        if body.find(f".//{_W}altChunk") is not None:
            reader.gaps.unread.append("it embeds another document; open it in Word and save it again")

        def blocks() -> Iterator[Block]:
            yield from reader.blocks(body)
            for kind in ("footnotes", "endnotes", "comments", "header", "footer"):
                found: dict[str, Block] = {}
                for reader.part in document.related(kind):
                    reader.margin = kind in ("header", "footer")
                    found |= {block.text: block for block in reader.blocks(reader.part.xml())}
                worded = (block for block in found.values() if not block.text.strip(" -").isdigit())
                yield from (block._replace(label=labelled(kind, block.label)) for block in worded)

        return assemble(blocks(), name, reader.gaps)


def _find(element: Any, path: str) -> Any:
    return None if element is None else element.find(_W + path.replace("/", f"/{_W}"))


def _value(element: Any, path: str) -> str | None:
    found = _find(element, path)
    return None if found is None else str(found.get(f"{_W}ascii", "") if path == _FONT else found.get(f"{_W}val", "1"))


def _by(parts: list[Any], tag: str, key: str) -> dict[str | None, Any]:
    return {element.get(_W + key): element for part in parts for element in part.iter(_W + tag)}


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The nearest live descendants with these tags, through content controls and other wrappers."""
    for child in element:
        if tag_of(child) in tags:
            yield child
        elif tag_of(child) == "sdt" and "r" in tags and _is_unfilled(child):
            continue
        elif tag_of(child) not in _GONE:
            yield from _within(child, *tags)


def _note_mark(kind: str, number: str) -> str:
    return f"[comment {number}]" if kind == "comment" else f"[^{number}]"


def _is_unfilled(control: Any) -> bool:
    """Its text is then a prompt, which may be any of its choices."""
    return _value(control, "sdtPr/showingPlcHdr") in _ON


def _field(field: Any) -> str:
    """An older kind of control, whose state is not in the text."""
    if (box := _find(field, "checkBox")) is not None:
        return "[x]" if (_value(box, "checked") or _value(box, "default")) in _ON else "[ ]"
    if (choices := _find(field, "ddList")) is not None:
        entries = [entry.get(f"{_W}val") for entry in choices.iter(f"{_W}listEntry")]
        return "".join(entries[int(_value(choices, "result") or _value(choices, "default") or 0) :][:1])
    return ""


class _WordReader:
    def __init__(self, document: Part, name: str) -> None:
        self.part, self.name, self.gaps, self.margin = document, name, Gaps(), False
        parts = {kind: [part.xml() for part in document.related(kind)] for kind in ("styles", "numbering")}
        self.styles = _by(parts["styles"], "style", "styleId")
        self.lists = _by(parts["numbering"], "num", "numId")
        self.patterns = _by(parts["numbering"], "abstractNum", "abstractNumId")
        self.counts: dict[str | None, dict[int, int]] = {}
        self.restarted: set[tuple[str | None, int]] = set()
        self.inherited: dict[tuple[str | None, str], str | None] = {}
        self.notes: set[tuple[str, str]] = set()
        self.tables = 0

    def from_style(self, name: str | None, path: str) -> str | None:
        if (name, path) not in self.inherited:
            self.inherited[name, path] = None  # Styles can be based on each other.
            if name and (style := self.styles.get(name)) is not None:
                self.inherited[name, path] = _value(style, path) or self.from_style(_value(style, "basedOn"), path)
        return self.inherited[name, path]

    def blocks(self, parent: Any) -> Iterator[Block]:
        for element in _within(parent, "p", "tbl", "footnote", "endnote", "comment"):
            if tag_of(element) == "p":
                unfilled = any(map(_is_unfilled, element.iterancestors(f"{_W}sdt")))
                yield from () if unfilled else self.paragraph(element)
            elif tag_of(element) == "tbl":
                yield from self.table(element)
            elif (tag_of(element), element.get(f"{_W}id")) in self.notes:  # A note goes with its deleted mark.
                inside = list(self.blocks(element))
                text = " ".join(block.text for block in inside if not block.label)
                yield Block(f"{_note_mark(tag_of(element), element.get(f'{_W}id'))} {text}")
                yield from (block for block in inside if block.label)

    def paragraph(self, paragraph: Any) -> Iterator[Block]:
        style = _value(paragraph, "pPr/pStyle")
        runs = [run for run in _within(paragraph, "r", "oMath") if self.is_live(run, style)]
        pieces = [self.text(run, style) for run in runs]
        for at in range(1, len(runs)):  # A typed 2 before a drawn half must not read as 21/2.
            if (
                "oMath" in map(tag_of, runs[at - 1 : at + 1])
                and pieces[at - 1][-1:].isalnum()
                and pieces[at][:1].isalnum()
            ):
                pieces[at] = f" {pieces[at]}"
        text = "".join(pieces).strip()
        if UNREADABLE in text:
            opens = text.rfind(UNREADABLE) == 0 and not text.removeprefix(UNREADABLE).strip()[:1].isdigit()
            (self.gaps.skipped if opens and text != UNREADABLE else self.gaps.unread).append(
                "a symbol or equation is not read"
            )
        number = "" if not text and _find(paragraph, "pPr/rPr/del") is not None else self.number(paragraph, style)
        # Agreements often set whole clauses in a heading style.
        titled = (self.from_style(style, "name") or "").lower().startswith(("heading", "title"))
        heading = "# " if titled and len(text) < 80 and not text.endswith((".", ";", ":", ",")) else ""
        if text:
            yield Block(heading + number + text, runs_on=number == "- ")
        for drawn in (child for run in runs for child in run if tag_of(child) in _DRAWN):
            yield from drawn_blocks(drawn, self.part, self.name, self.gaps, self.margin)
            for box in _within(drawn, "txbxContent"):
                yield from self.blocks(box)

    def is_live(self, run: Any, paragraph_style: str | None) -> bool:
        own = {tag_of(mark): mark.get(f"{_W}val", "1") for marks in run.iterchildren(f"{_W}rPr") for mark in marks}
        return not any(
            (own.get(mark) or self.from_style(own.get("rStyle"), path) or self.from_style(paragraph_style, path)) in _ON
            for mark, path in (("strike", "rPr/strike"), ("dstrike", "rPr/dstrike"), ("vanish", "rPr/vanish"))
        )

    def text(self, run: Any, style: str | None) -> str:
        if tag_of(run) == "oMath":
            return equation(run, lambda inner: self.text(inner, style) if self.is_live(inner, style) else "")
        pieces = []
        for child in run:
            tag = tag_of(child)
            if tag == "t":
                raised = _value(run, "rPr/vertAlign") == "superscript"
                pieces.append(as_drawn(child.text or "", self.font(run, style)).translate(RAISED if raised else {}))
            elif tag in ("footnoteReference", "endnoteReference", "commentReference"):
                self.notes.add(note := (tag.removesuffix("Reference"), child.get(f"{_W}id")))
                pieces.append(_note_mark(*note))
            elif tag == "sym":
                pieces.append(as_drawn(chr(int(child.get(f"{_W}char"), 16)), child.get(f"{_W}font", "")))
            elif tag == "fldChar":
                pieces.append(_field(_find(child, "ffData")))
            elif tag == "AlternateContent" and (sign := child.find("{*}Choice/{*}symEx")) is not None:
                pieces += (chr(int(value, 16)) for key, value in sign.items() if key.endswith("}char"))
            elif tag == "ruby":
                pieces += (self.text(base, style) for base in _within(_find(child, "rubyBase"), "r"))
            else:
                pieces.append(_CHARACTERS.get(tag, ""))
        return "".join(pieces)

    def font(self, run: Any, style: str | None) -> str:
        own = _value(run, _FONT) or self.from_style(_value(run, "rPr/rStyle"), _FONT)
        return own or self.from_style(style, _FONT) or ""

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
                cells.append(list(self.blocks(cell)) if _value(cell, "tcPr/vMerge") in (None, "restart") else JOINED_UP)
                cells += [JOINED_LEFT] * (min(int(_value(cell, "tcPr/gridSpan") or 1), WIDEST_SPAN) - 1)
            rows.append(cells)
        self.tables += 1
        yield from table_blocks(rows, f"table {self.tables}")
