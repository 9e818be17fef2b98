"""Plain text, and the formats that are best read as they are written."""

import re

from encevra.documents.content import Block, Content, assemble
from encevra.files import decode

_FRONT_MATTER = re.compile(r"\s{0,20}---[ \t]*\n[\w-]+ ?:(?:.*\n){1,100}?---[ \t]*(?:\n|\Z)")


def read_plain(data: bytes, name: str) -> Content:
    text = decode(data, name)
    pages = text.split("\f")
    labelled = (Block(page, f"page {number}" if len(pages) > 1 else "") for number, page in enumerate(pages, 1))
    return assemble(labelled, name)


def split_front_matter(text: str) -> tuple[str, str]:
    match = _FRONT_MATTER.match(text)
    return (match[0], text[match.end() :]) if match and "\n\n\n" not in match[0] else ("", text)
