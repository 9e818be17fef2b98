"""An e-mail: who wrote to whom and when, its body with earlier messages marked, and each attachment."""

import email
import email.policy
import mimetypes
import re
from collections.abc import Iterator
from email.message import EmailMessage
from itertools import groupby
from typing import Any

from encevra.documents.content import Block, Content, Gaps, assemble, blocks_of, labelled
from encevra.documents.formats import EmptyFile, read_content
from encevra.documents.html import html_blocks
from encevra.documents.sources import HISTORY
from encevra.errors import InputError
from encevra.files import decode, unreadable_as

MAX_DEPTH = 10
MAX_PARTS = 200
_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_LABELLED_LINES = re.compile(r"^(?:\*?[^\W\d][\w -]{0,15}[:：].*(?:\n{1,2}|\Z)){3,}", re.MULTILINE)


def read_mail(data: bytes, name: str) -> Content:
    with unreadable_as("an e-mail", name):
        message = _parse(data)
        return read_message(message, _headers(message), name, Gaps())


def read_message(message: EmailMessage, headers: dict[str, str], name: str, gaps: Gaps) -> Content:
    return assemble(_MailReader(name, gaps).message(message, headers, "", 0), name, gaps, headers.get("Subject", ""))


def _parse(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)


def _headers(message: Any) -> dict[str, str]:
    return {name: str(message[name]) for name in _HEADERS if message[name]}


def _plain_blocks(text: str) -> Iterator[Block]:
    for quoted, lines in groupby(text.split("\n"), key=lambda line: line.startswith(">") and not _is_bound(line)):
        yield Block("\n".join(_unquoted(line) if quoted else line for line in lines), HISTORY if quoted else "")


def _is_bound(line: str) -> bool:
    """As in ">500 units" or ">= 18", with which no mail program opens a quoted line."""
    return line[1:2].isdigit() or line[1:2] == "="


def _unquoted(line: str) -> str:
    start = len(line) - len(line.lstrip("> ")) - 1
    return line[start:] if line[start] == ">" and _is_bound(line[start:]) else line[start + 1 :]


def _history_start(text: str) -> int:
    """Outlook marks an earlier message only by repeating its headers, in the writer's language."""
    for run in _LABELLED_LINES.finditer(text):
        lines = [line.lstrip("*") for line in run[0].split("\n") if line]
        named = {"From", "Subject"} <= {line.partition(":")[0] for line in lines}
        # Elsewhere than in English: an address, then a line with a time of day.
        if named or ("@" in lines[0] and len(lines) > 3 and lines[1].count(":") > 1):
            return run.start() + max(run[0].find("From:"), 0)
    return len(text)


def _with_history(body: Content, label: str) -> Iterator[Block]:
    """Each paragraph of history says so itself, since a passage may be shown without those around it."""
    start = _history_start(body.text)
    for block, offset in zip(blocks_of(body, ""), [0, *(mark.offset for mark in body.marks)], strict=True):
        cut = 0 if HISTORY in block.label else max(start - offset, 0)
        yield Block(block.text[:cut], labelled(label, block.label), block.runs_on)
        place = labelled(label, "" if HISTORY in block.label else HISTORY, block.label)
        for text in filter(str.strip, block.text[cut:].split("\n\n")):
            if text.startswith("|"):
                yield Block("" if block.runs_on else f"[{HISTORY}]", labelled(label, HISTORY))
                yield Block(text, place, runs_on=True)
            else:
                yield Block(f"[{HISTORY}] {text.strip()}", place)


class _MailReader:
    def __init__(self, name: str, gaps: Gaps) -> None:
        self.name, self.gaps, self.parts = name, gaps, 0
        self.pictures: dict[str, Any] = {}
        self.placed: set[str] = set()

    def message(self, message: Any, headers: dict[str, str], label: str, depth: int) -> Iterator[Block]:
        yield Block("\n".join(f"{name}: {value}" for name, value in headers.items()), label)
        self.pictures |= {_identity(part): part for part in message.walk() if part["Content-ID"]}
        yield from self.part(message, label, depth)

    def picture(self, address: str) -> bytes | None:
        """A picture that the body shows is read there, and not again as an attachment."""
        if address not in self.pictures:
            return None
        self.placed.add(address)
        return self.pictures[address].get_payload(decode=True) or None

    def part(self, part: Any, label: str, depth: int) -> Iterator[Block]:
        self.parts += 1
        if depth > MAX_DEPTH or self.parts > MAX_PARTS:
            raise InputError(f"{self.name}: more than {MAX_PARTS} parts, or nested more than {MAX_DEPTH} levels deep")
        kind, file = part.get_content_type(), part.get_filename() or ""
        if kind == "message/rfc822" or file.lower().endswith(".eml"):
            inner = part.get_payload(0) if part.is_multipart() else _parse(part.get_payload(decode=True))
            yield from self.message(inner, _headers(inner), labelled(label, "attached message"), depth + 1)
        elif part.is_multipart():
            children = part.get_payload()
            if kind == "multipart/alternative":
                # The plain form keeps struck-through words as if they were live, so the richest form is read.
                forms = ("multipart/related", "multipart/mixed", "text/html", "text/plain")
                children = [child for form in forms for child in children if child.get_content_type() == form][:1]
            for child in children:
                yield from self.part(child, label, depth + 1)
        elif kind in ("text/plain", "text/html") and not file:
            declared = part.get_content_charset() not in (None, "us-ascii")
            text = (
                part.get_content().replace("\r\n", "\n")
                if declared
                else decode(part.get_payload(decode=True), self.name)
            )
            if "\ufffd" in text:
                self.gaps.unread.append("some of its characters cannot be decoded")
            blocks = (
                html_blocks(text, self.name, self.gaps, self.picture) if kind == "text/html" else _plain_blocks(text)
            )
            yield from _with_history(assemble(blocks, self.name), label)
        elif not kind.endswith("-signature") and _identity(part) not in self.placed:
            yield from self.attachment(part, file or f"unnamed{mimetypes.guess_extension(kind) or '.bin'}", label)

    def attachment(self, part: Any, file: str, label: str) -> Iterator[Block]:
        declared = part.get_content_maintype() == "text" and part.get_content_charset()
        data = part.get_content().encode("utf-8-sig") if declared else part.get_payload(decode=True)
        try:
            content = read_content(data, file)
        except EmptyFile:
            content = Content("", skipped="the file is empty")
        except InputError as error:
            content = Content("", unreadable=str(error).removeprefix(file).lstrip(":, "))
        self.gaps.unread.append(content.unreadable and f"the attachment {file}: {content.unreadable}")
        self.gaps.skipped.append(content.skipped and f"the attachment {file}: {content.skipped}")
        yield Block(f"# Attachment: {file}{'' if content.text else ' (not read)'}", labelled(label, file))
        yield from blocks_of(content, labelled(label, file))


def _identity(part: Any) -> str:
    return f"cid:{str(part['Content-ID'] or '').strip('<> ')}"
