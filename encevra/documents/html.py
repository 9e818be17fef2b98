"""HTML as a browser shows it, less what is struck through."""

import re
from collections.abc import Iterator
from functools import lru_cache

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from encevra.documents.content import RAISED, Block, Content, assemble, with_pictures
from encevra.documents.grids import LEFT, UP
from encevra.documents.lists import list_number
from encevra.documents.rows import WIDEST_SPAN, Cell, table_blocks
from encevra.documents.sheets.cells import check_cells
from encevra.errors import InputError

MAX_DEPTH = 200
MAX_HIDING_RULES = 500
_PAGE_HEIGHT = 600
_DROPPED = re.compile(r"s|strike|del|head|title|script|style|template|noscript|svg|iframe|object|select|ix:header")
_BLOCK = re.compile(
    r"p|div|h[1-6]|li|[uod]l|d[td]|pre|blockquote|section|article|header|footer|main|nav|aside|address|center|hr|form"
    r"|fig(?:ure|caption)|caption|details|summary|fieldset|legend"
)


def read_html(data: bytes | str, name: str) -> Content:
    _check_nesting(data if isinstance(data, str) else data.decode("latin-1"), name)
    page = LexborHTMLParser(data, encoding=True)
    reader = _Reader(name, _hidden_by_style_sheets(page, name))
    blocks = reader.blocks(page.body, 0) if page.body else []
    title = page.css_first("title")
    content = assemble(blocks, name, title.text() if title else "")
    if "\ufffd" in content.text:
        content = content._replace(unreadable="some of its characters cannot be decoded; save it as UTF-8")
    return with_pictures(content, reader.pictures, reader.page_sized)


def _check_nesting(markup: str, name: str) -> None:
    """The parser's time grows with the square of the depth, so a hopeless page is refused before it starts."""
    depth = 0
    for tag in re.finditer(
        r"<(/?)(?:div|section|article|blockquote|[uod]l|table|span|center)\b", markup, re.IGNORECASE
    ):
        depth = max(depth - 1, 0) if tag[1] else depth + 1
        if depth > 25 * MAX_DEPTH:
            raise _too_deep(name)


def _too_deep(name: str) -> InputError:
    return InputError(f"{name}: nested more than {MAX_DEPTH} levels deep")


@lru_cache(maxsize=1024)
def _hides(declarations: str) -> bool:
    for rule in tinycss2.parse_blocks_contents(declarations, skip_comments=True):
        if rule.type == "declaration":
            words = {token.lower_value for token in rule.value if token.type == "ident"}
            if ("text-decoration" in rule.lower_name and "line-through" in words) or (
                (rule.lower_name, *words) in (("display", "none"), ("visibility", "hidden"))
            ):
                return True
    return False


def _hiding_selectors(sheet: str, nested: bool = False) -> Iterator[str]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and _hides(tinycss2.serialize(rule.content)):
            yield tinycss2.serialize(rule.prelude)
        elif rule.type == "at-rule" and rule.content and not nested:
            # What a page hides on a phone or on paper is still part of it.
            condition = tinycss2.serialize(rule.prelude).strip().lower()
            if rule.lower_at_keyword in ("layer", "supports") or condition in ("all", "screen"):
                yield from _hiding_selectors(tinycss2.serialize(rule.content), nested=True)


def _hidden_by_style_sheets(page: LexborHTMLParser, name: str) -> set[int]:
    selectors = {selector for style in page.css("style") for selector in _hiding_selectors(style.text())}
    if len(selectors) > MAX_HIDING_RULES:
        raise InputError(f"{name}: more than {MAX_HIDING_RULES} style rules hide or strike text; print it to PDF")
    hidden: set[int] = set()
    for selector in selectors:
        try:
            hidden.update(node.mem_id for node in page.css(selector))
        except SelectolaxError:
            continue  # A browser, too, skips a rule whose selector it does not know.
    return hidden


def _count(node: LexborNode, attribute: str, default: int) -> int:
    digits = re.match(r"\d{1,6}", node.attributes.get(attribute) or "")
    return int(digits[0]) if digits else default


class _Flow:
    """Inline text gathered into blocks."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.pieces: list[str] = []
        self.prefix = ""

    def close(self, verbatim: bool = False) -> None:
        text = "".join(self.pieces)
        if not verbatim:
            text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
        if text.strip():
            item = self.prefix[:1] not in ("", "#")
            self.blocks.append(Block(self.prefix + (text if verbatim else text.strip()), runs_on=item))
            self.prefix = ""
        self.pieces = []


class _Reader:
    def __init__(self, name: str, hidden: set[int]) -> None:
        self.name, self.hidden = name, hidden
        self.tables = self.cells = self.pictures = self.page_sized = 0

    def blocks(self, node: LexborNode, depth: int) -> list[Block]:
        flow = _Flow()
        if self.is_live(node):
            self.walk(node, flow, depth, verbatim=False)
        flow.close()
        return flow.blocks

    def is_live(self, node: LexborNode) -> bool:
        if not node.is_element_node or _DROPPED.fullmatch(node.tag or "") or node.mem_id in self.hidden:
            return False
        attributes = node.attributes
        return "hidden" not in attributes and not _hides(attributes.get("style") or "")

    def walk(self, parent: LexborNode, flow: _Flow, depth: int, verbatim: bool) -> None:
        if depth > MAX_DEPTH:
            raise _too_deep(self.name)
        count = _count(parent, "start", 1) - 1 if parent.tag == "ol" else 0
        for node in parent.iter(include_text=True):
            tag = node.tag or ""
            count = _count(node, "value", count + 1) if tag == "li" else count
            if node.is_text_node:
                text = node.text_content or ""
                text = text.translate(RAISED) if parent.tag == "sup" else text
                flow.pieces.append(text if verbatim else text.replace("\n", " "))
            elif not self.is_live(node):
                continue
            elif tag == "table":
                flow.close(verbatim)
                flow.blocks += self.table(node, depth + 3)
            elif _BLOCK.fullmatch(tag):
                flow.close(verbatim)
                if tag == "li":
                    number = list_number(count, parent.attributes.get("type") or "1")
                    flow.prefix = f"{number}. " if parent.tag == "ol" else "- "
                elif tag[1:].isdigit():
                    flow.prefix = "#" * int(tag[1]) + " "
                self.walk(node, flow, depth + 1, verbatim or tag == "pre")
                flow.close(verbatim or tag == "pre")
                flow.prefix = "" if tag == "li" or tag[1:].isdigit() else flow.prefix
            else:
                flow.pieces.append(self.shown_for(node))
                self.walk(node, flow, depth + 1, verbatim)

    def shown_for(self, node: LexborNode) -> str:
        """The text that stands for an element with none inside it."""
        if node.tag == "img":
            height = re.search(r"(?<!-)height: ?(\d{1,6})(?:\.\d+)?p[xt]", node.attributes.get("style") or "")
            self.pictures += 1
            self.page_sized += (int(height[1]) if height else _count(node, "height", 0)) >= _PAGE_HEIGHT
        elif node.tag == "input":
            kind = (node.attributes.get("type") or "text").lower()
            if kind in ("checkbox", "radio"):
                return "[x] " if "checked" in node.attributes else "[ ] "
            return f" {node.attributes.get('value') or ''} " if kind in ("text", "number", "date") else ""
        return "\n" if node.tag == "br" else ""

    def table(self, table: LexborNode, depth: int) -> Iterator[Block]:
        rows: list[list[Cell]] = []
        for part in filter(self.is_live, table.iter()):
            if part.tag == "caption":
                yield from self.blocks(part, depth)
            hanging: dict[int, tuple[int, str]] = {}
            for row in (row for row in part.iter() if row.tag == "tr" and self.is_live(row)):
                rows.append(
                    self.row([cell for cell in row.iter() if cell.tag in ("td", "th")], len(rows), hanging, depth)
                )
        self.tables += 1
        yield from table_blocks(rows, f"table {self.tables}", spacers=True)

    def row(self, nodes: list[LexborNode], number: int, hanging: dict[int, tuple[int, str]], depth: int) -> list[Cell]:
        """`hanging` holds, by column, the last row of each cell that spans rows, and what stands for it there."""
        cells: list[Cell] = []
        for node in [*nodes, None]:
            while (above := hanging.get(len(cells))) and above[0] >= number:
                cells.append(above[1])
            if node is not None:
                for column in range(min(_count(node, "colspan", 1) or 1, WIDEST_SPAN)):
                    hanging[len(cells)] = (number + _count(node, "rowspan", 1) - 1, LEFT if column else UP)
                    cells.append(LEFT if column else self.blocks(node, depth))
        self.cells += len(cells)
        check_cells(self.cells, self.name)
        return cells
