"""Markdown, read through HTML so that its tables and struck-through text are treated alike."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from encevra.documents.content import Content
from encevra.documents.html import read_html
from encevra.documents.text import split_front_matter
from encevra.errors import InputError
from encevra.files import decode

MAX_DEPTH = 40
_TAGS = {
    *block_names,
    *[
        "a",
        "b",
        "i",
        "u",
        "s",
        "br",
        "em",
        "del",
        "ins",
        "img",
        "sub",
        "sup",
        "kbd",
        "pre",
        "code",
        "font",
        "mark",
        "span",
        "input",
        "small",
        "strike",
        "strong",
    ],
}


def read_markdown(data: bytes, name: str) -> Content:
    front, body = split_front_matter(decode(data, name))
    parser = _parser()
    tokens = parser.parse(body)
    if any(token.level >= MAX_DEPTH - 1 for token in tokens):  # The parser drops what lies deeper, in silence.
        raise InputError(f"{name}: nested more than {MAX_DEPTH} levels deep")
    head = f"<pre>{escape(front)}</pre>" if front else ""
    return read_html(head + parser.renderer.render(tokens, parser.options, {}), name)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": MAX_DEPTH}).enable(["table", "strikethrough"])
    parser.disable("reference")  # "[Note]: approved" is a line of the record, not a link's address.
    for kind in ("em_open", "em_close"):
        parser.add_render_rule(kind, _star)
    for kind in ("html_inline", "html_block"):
        parser.add_render_rule(kind, _markup)
    parser.add_render_rule("list_item_open", _item)
    return parser


def _star(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """Single stars stay, or 2*3*4 would read as 234."""
    return "*" if tokens[index].markup == "*" else ""


def _markup(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """A placeholder such as <name> is text."""
    markup = tokens[index].content
    tag = re.match(r"\s*</?([a-zA-Z][\w-]*)", markup)
    return escape(markup) if tag and tag[1].lower() not in _TAGS | {"script"} else markup


def _item(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """An item keeps the number that was typed."""
    return f'<li value="{tokens[index].info}">'
