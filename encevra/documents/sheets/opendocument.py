"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from encevra.documents.content import COMMENT, Block, Gaps
from encevra.documents.office.parts import parse_xml, tag_of
from encevra.documents.pages.pictures import picture_blocks
from encevra.documents.rows import Area, Sheet, check_cells, merged_rows
from encevra.documents.sheets.display import displayed
from encevra.files import open_zip, unreadable_as

_WIDEST = 16_384


def read_opendocument(data: bytes, name: str, gaps: Gaps, exact: bool) -> list[Sheet]:
    with unreadable_as("an OpenDocument spreadsheet", name), open_zip(data, name) as archive:
        parts = [parse_xml(archive.read(part)) for part in ("styles.xml", "content.xml") if part in archive.namelist()]
        reader = _SheetReader(parts, archive, name, gaps, exact)
        return [reader.sheet(table) for table in parts[-1].iterfind("{*}body/{*}spreadsheet/{*}table")]


def _attributes(element: Any) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.items()}


class _SheetReader:
    def __init__(self, parts: list[Any], archive: ZipFile, name: str, gaps: Gaps, exact: bool) -> None:
        self.archive, self.name, self.gaps, self.exact = archive, name, gaps, exact
        self.strikes: dict[str | None, bool] = {}
        for style in (style for part in parts for style in part.iter("{*}style")):
            own = _attributes(style) | {key: value for part in style for key, value in _attributes(part).items()}
            line = own.get("text-line-through-style")
            if line or own.get("parent-style-name") in self.strikes:
                self.strikes[own.get("name")] = line != "none" if line else self.strikes[own["parent-style-name"]]
        applied = (_attributes(rule).get("apply-style-name") for rule in parts[-1].iter("{*}map", "{*}condition"))
        if any(self.strikes.get(style) for style in applied):
            gaps.unread.append("conditional formatting strikes cells through; remove that rule or those cells")

    def sheet(self, table: Any) -> Sheet:
        defaults: list[str | None] = []
        for own in map(_attributes, table.iter("{*}table-column")):
            times = min(int(own.get("number-columns-repeated", 1)), _WIDEST - len(defaults))
            defaults += [own.get("default-cell-style-name")] * times
        texts: dict[tuple[int, int], str] = {}
        areas: list[Area] = []
        top = 1
        for row in table.iter("{*}table-row"):
            left, height = 1, int(_attributes(row).get("number-rows-repeated", 1))
            for cell in row:
                own = _attributes(cell)
                width = int(own.get("number-columns-repeated", 1))
                style = own.get("style-name") or _attributes(row).get("default-cell-style-name")
                style = style or (defaults[left - 1] if left <= len(defaults) else None)
                if tag_of(cell) == "table-cell" and (text := self.cell(cell, own, self.strikes.get(style, False))):
                    check_cells(len(texts) + width * height, self.name)
                    texts |= {(y, x): text for y in range(top, top + height) for x in range(left, left + width)}
                    down, across = (int(own.get(f"number-{kind}-spanned", 1)) for kind in ("rows", "columns"))
                    areas += [(top, top + down - 1, left, left + across - 1)] if down * across > 1 else []
                left += width
            top += height
        extras = () if self.exact else tuple(self.extras(table))
        return Sheet(_attributes(table).get("name", ""), merged_rows(texts, areas, self.name), extras)

    def cell(self, cell: Any, own: dict[str, str], struck: bool) -> str:
        """Its text follows the writer's language, so figures and dates are taken from the stored value."""
        text = "\n".join(self.text(paragraph, struck) for paragraph in cell.iterfind("{*}p"))
        kind = own.get("value-type")
        if struck or kind not in ("float", "percentage", "currency", "date"):
            return text
        if kind == "date":
            return own["date-value"].removesuffix("T00:00:00").replace("T", " ")
        if kind == "float" and text and (any(map(str.isalpha, text)) or (text[0] == "0" and text.isdigit())):
            return text
        number = displayed(float(own["value"]), "General%" if kind == "percentage" else "General")
        sign = own.get("currency") or "".join(mark for mark in text if mark.isalpha() or mark in "$€£¥")
        return f"{sign} {number}" if kind == "currency" else number

    def text(self, element: Any, struck: bool) -> str:
        struck = self.strikes.get(_attributes(element).get("style-name"), struck)
        pieces = ["" if struck else element.text or ""]
        for child in element:
            pieces.append(" " if tag_of(child) in ("s", "tab", "line-break") else self.text(child, struck))
            pieces.append("" if struck else child.tail or "")
        return "".join(pieces)

    def extras(self, table: Any) -> Iterator[Block]:
        for item in table.iter("{*}annotation", "{*}text-box", "{*}custom-shape", "{*}image", "{*}control"):
            text = "\n".join(self.text(paragraph, False) for paragraph in item.iter("{*}p"))
            yield Block(f"{COMMENT} {text}" if tag_of(item) == "annotation" else text)
            if (path := _attributes(item).get("href", "")) in self.archive.namelist():
                yield from picture_blocks(self.archive.read(path), self.name, self.gaps)
            elif path or tag_of(item) == "control":
                (self.gaps.skipped if "Object" in path else self.gaps.unread).append("a chart, link or form control")
