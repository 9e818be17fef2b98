"""An e-mail: who wrote to whom and when, its body, and each attachment that can be read."""

import email
import email.policy
import mimetypes
from collections.abc import Iterator
from email.message import EmailMessage
from itertools import pairwise
from typing import Any

from encevra.documents.content import Block, Content, assemble
from encevra.documents.formats import read_content
from encevra.documents.html import read_html
from encevra.errors import InputError
from encevra.files import unreadable_as

MAX_DEPTH = 10
MAX_PARTS = 200
_LOGO_BYTES = 30_000


def read_mail(data: bytes, name: str) -> Content:
    with unreadable_as("an e-mail", name):
        message = _parse(data)
        reader = _Reader(name)
        content = assemble(reader.message(message, "", 0), name, str(message.get("subject", "")))
        return content._replace(unreadable="; ".join(reader.gaps[:5]))


def _parse(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)


def _blocks(content: Content, label: str) -> Iterator[Block]:
    marks = [(0, ""), *((mark.offset, mark.label) for mark in content.marks), (len(content.text), "")]
    for (start, place), (end, _) in pairwise(marks):
        runs_on = start > 1 and content.text[start - 2] != "\n"
        yield Block(content.text[start:end], ", ".join(filter(None, (label, place))), runs_on)


class _Reader:
    def __init__(self, name: str) -> None:
        self.name, self.parts = name, 0
        self.gaps: list[str] = []

    def message(self, message: Any, label: str, depth: int) -> Iterator[Block]:
        names = ("From", "To", "Cc", "Date", "Subject")
        yield Block("\n".join(f"{name}: {message[name]}" for name in names if message[name]), label)
        yield from self.part(message, label, depth)

    def part(self, part: Any, label: str, depth: int) -> Iterator[Block]:
        self.parts += 1
        if depth > MAX_DEPTH or self.parts > MAX_PARTS:
            raise InputError(f"{self.name}: more than {MAX_PARTS} parts, or nested more than {MAX_DEPTH} levels deep")
        kind, file = part.get_content_type(), part.get_filename() or ""
        if kind == "message/rfc822" or file.lower().endswith(".eml"):
            inner = part.get_payload(0) if part.is_multipart() else _parse(part.get_payload(decode=True))
            yield from self.message(inner, "attached message", depth + 1)
        elif part.is_multipart():
            children = part.get_payload()
            if kind == "multipart/alternative":
                # The plain form keeps struck-through words as if they were live, so the richest form is read.
                forms = ("multipart/related", "multipart/mixed", "text/html", "text/plain")
                children = [child for form in forms for child in children if child.get_content_type() == form][:1]
            for child in children:
                yield from self.part(child, label, depth + 1)
        elif kind in ("text/plain", "text/html") and not file:
            text = part.get_content().replace("\r\n", "\n")
            body = read_html(text, self.name) if kind == "text/html" else Content(text)
            if "\ufffd" in text:
                self.gaps.append("some of its characters cannot be decoded")
            yield from _blocks(body, label)
        elif not _is_decoration(part):
            yield from self.attachment(part, file or f"unnamed{mimetypes.guess_extension(kind) or '.bin'}")

    def attachment(self, part: Any, file: str) -> Iterator[Block]:
        declared = part.get_content_maintype() == "text" and part.get_content_charset()
        data = part.get_content().encode() if declared else part.get_payload(decode=True)
        try:
            content = read_content(data, file)
        except InputError as error:
            content = Content("", unreadable=str(error).removeprefix(file).lstrip(":, "))
        if content.unreadable:
            self.gaps.append(f"the attachment {file}: {content.unreadable}")
        yield Block(f"# Attachment: {file}{'' if content.text else ' (not read)'}", file)
        yield from _blocks(content, file)


def _is_decoration(part: Any) -> bool:
    """A signature's logo or a digital signature. A larger picture may be a scan, so it is reported."""
    inline = part.get_content_maintype() == "image" and not part.is_attachment()
    return (inline and len(part.get_payload(decode=True)) < _LOGO_BYTES) or part.get_content_type().endswith(
        "-signature"
    )
