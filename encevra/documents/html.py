"""HTML as a browser shows it, less what is struck through."""

import base64
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import takewhile

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from encevra.documents.content import PICTURE, RAISED, Block, Content, Gaps, assemble, labelled
from encevra.documents.lists import list_number
from encevra.documents.pages.pictures import SMALLEST, picture_blocks
from encevra.documents.rows import JOINED_LEFT, JOINED_UP, WIDEST_SPAN, Cell, check_cells, table_blocks
from encevra.documents.sources import HISTORY, UNREADABLE
from encevra.documents.symbols import as_drawn
from encevra.errors import InputError
from encevra.files import decode

MAX_DEPTH = 200
MAX_HIDING_RULES = 500
_PAGE_HEIGHT = 600
_CAPTION = 200
_NOT_STORED = "its pictures may be scanned pages, and are not stored in it; save the page as PDF"
_QUOTED = "blockquote, .gmail_quote, .yahoo_quoted, .protonmail_quote, #divRplyFwdMsg, #divRplyFwdMsg ~ *"
_DROPPED = frozenset("s strike del head title script style template noscript datalist ix:header".split())  # noqa: SIM905
_EMBEDDED = ("iframe", "object", "embed", "math", "canvas")
_BLOCKS = frozenset(
    """p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd pre blockquote section article header footer main nav aside address
    center hr form figure figcaption caption details summary fieldset legend text""".split()  # noqa: SIM905
)


def read_html(data: bytes | str, name: str) -> Content:
    if isinstance(data, bytes) and b"charset" not in data[:1024].lower():
        data = decode(data, name)
    page, gaps = _parse(data, name), Gaps()
    reader = _HtmlReader(page, name, gaps)
    blocks = reader.blocks(page.body, 0) if page.body else []
    if any("\ufffd" in block.text for block in blocks):
        gaps.unread.append("some of its characters cannot be decoded; save it as UTF-8")
    if reader.missing > 1 and sum(len(block.text.replace(PICTURE, "")) for block in blocks) < _CAPTION:
        gaps.unread.append(_NOT_STORED)
    if not blocks and page.css_first("script, frameset"):
        gaps.unread.append("its text is loaded from elsewhere; print the page to PDF")
    title = page.css_first("title")
    return assemble(blocks, name, gaps, title.text() if title else "")


def html_blocks(markup: str, name: str, gaps: Gaps, attached: Callable[[str], bytes | None]) -> list[Block]:
    """An e-mail's body. `attached` gives the picture at an address, if the message holds it."""
    page = _parse(markup, name)
    reader = _HtmlReader(page, name, gaps, attached)
    reader.history = {node.mem_id for node in page.css(_QUOTED)}
    return reader.blocks(page.body, 0) if page.body else []


def _parse(data: bytes | str, name: str) -> LexborHTMLParser:
    _check_nesting(data if isinstance(data, str) else data.decode("latin-1"), name)
    return LexborHTMLParser(data, encoding=True)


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
    digits = "".join(takewhile(str.isdecimal, (node.attributes.get(attribute) or "")[:6]))
    return int(digits) if digits else default


def _font(node: LexborNode) -> str:
    attributes = node.attributes
    family = attributes.get("face") or (attributes.get("style") or "").lower().partition("font-family")[2]
    return family.partition(";")[0].partition(",")[0].strip(":'\" ")


def _unpacked(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2] + "==")
    except ValueError:
        return b""  # Reported as any other picture that cannot be opened.


def _as_history(block: Block) -> Block:
    return block._replace(label=labelled(HISTORY, block.label))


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


class _HtmlReader:
    def __init__(
        self, page: LexborHTMLParser, name: str, gaps: Gaps, attached: Callable[[str], bytes | None] = lambda _: None
    ) -> None:
        self.name, self.gaps, self.attached = name, gaps, attached
        self.hidden = _hidden_by_style_sheets(page, name)
        self.history: set[int] = set()
        self.tables = self.cells = self.missing = 0

    def blocks(self, node: LexborNode, depth: int) -> list[Block]:
        flow = _Flow()
        if self.is_live(node):
            self.walk(node, flow, depth, verbatim=False)
        flow.close()
        return flow.blocks

    def is_live(self, node: LexborNode) -> bool:
        if not node.is_element_node or node.tag in _DROPPED or node.mem_id in self.hidden:
            return False
        attributes = node.attributes
        return "hidden" not in attributes and not _hides(attributes.get("style") or "")

    def walk(self, parent: LexborNode, flow: _Flow, depth: int, verbatim: bool) -> None:
        if depth > MAX_DEPTH:
            raise _too_deep(self.name)
        count = _count(parent, "start", 1) - 1 if parent.tag == "ol" else 0
        font = _font(parent)
        for node in parent.iter(include_text=True):
            tag = node.tag or ""
            count = _count(node, "value", count + 1) if tag == "li" else count
            if node.is_text_node:
                text = as_drawn(node.text_content or "", font)
                text = text.translate(RAISED) if parent.tag == "sup" else text
                flow.pieces.append(text if verbatim else text.replace("\n", " "))
            elif not self.is_live(node):
                continue
            elif node.mem_id in self.history:
                flow.close(verbatim)
                self.history.remove(node.mem_id)
                inside = self.table(node, depth + 3) if tag == "table" else self.blocks(node, depth + 2)
                flow.blocks += (block if HISTORY in block.label else _as_history(block) for block in inside)
            elif tag == "img":
                shown = self.picture(node)
                flow.pieces += (f" {block.text} " for block in shown[:1])
                if shown[1:]:
                    flow.close(verbatim)
                    flow.blocks += shown[1:]
            elif tag in ("input", "select", *_EMBEDDED):
                flow.pieces.append(self.shown_for(node))
            elif tag == "table":
                flow.close(verbatim)
                flow.blocks += self.table(node, depth + 3)
            elif tag in _BLOCKS:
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
                flow.pieces.append("\n" * (tag == "br"))
                self.walk(node, flow, depth + 1, verbatim)

    def shown_for(self, node: LexborNode) -> str:
        """The text that stands for a control, or for an element whose inside is not text."""
        if node.tag in _EMBEDDED:
            (self.gaps.unread if node.tag == "math" else self.gaps.skipped).append(f"an embedded <{node.tag}>")
            return f" {UNREADABLE} "
        if node.tag == "select":
            return f" {', '.join(option.text() for option in node.css('option[selected]'))} "
        kind = (node.attributes.get("type") or "text").lower()
        if kind in ("checkbox", "radio"):
            return "[x] " if "checked" in node.attributes else "[ ] "
        unseen = kind in ("hidden", "password", "submit", "button", "reset", "image")
        return "" if unseen else f" {node.attributes.get('value') or ''} "

    def picture(self, node: LexborNode) -> list[Block]:
        """Only a picture stored in the page or its message is read. No address is fetched."""
        address = node.attributes.get("src") or ""
        if address.startswith("data:image/") and ";base64," in address and "svg" not in address[:20]:
            return picture_blocks(_unpacked(address), self.name, self.gaps)
        if data := self.attached(address):
            return picture_blocks(data, self.name, self.gaps)
        styled = re.search(r"(?<!-)height: ?(\d{1,6})(?:\.\d+)?p[xt]", node.attributes.get("style") or "")
        height = int(styled[1]) if styled else _count(node, "height", SMALLEST)
        if height < SMALLEST:
            return []
        self.missing += 1
        if height >= _PAGE_HEIGHT:
            self.gaps.unread.append(_NOT_STORED)
        else:
            self.gaps.skipped.append("pictures that are linked, not stored in it")
        return [Block(PICTURE)]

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
                    hanging[len(cells)] = (
                        number + _count(node, "rowspan", 1) - 1,
                        JOINED_LEFT if column else JOINED_UP,
                    )
                    cells.append(JOINED_LEFT if column else self.blocks(node, depth))
        self.cells += len(cells)
        check_cells(self.cells, self.name)
        return cells
