"""`encevra read`: a file as the model would see it."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from encevra.cli.options import Json
from encevra.documents.content import PICTURE
from encevra.documents.loading import read_source
from encevra.documents.sources import Role, Source
from encevra.errors import InputError
from encevra.files import terminal_safe


def command(
    file: Annotated[Path, typer.Argument(help="A document, a spreadsheet, a picture or an e-mail.")],
    role: Annotated[Role, typer.Option(help="A record cannot give itself a title or a rank.")] = "record",
    places: Annotated[bool, typer.Option("--places", help="Show where each page or row starts.")] = False,
    as_json: Json = False,
) -> None:
    source = read_source(file, role)
    if not source.text.replace(PICTURE, "").strip():
        raise InputError(f"{file}: {source.unreadable or source.skipped}")
    if as_json:
        print(source.model_dump_json(indent=2, ensure_ascii=True))
        return
    print(terminal_safe(_with_places(source) if places else source.text))
    notes = {
        "title": source.title != file.stem and source.title,
        "rank": source.rank,
        "effective": source.effective,
        "not fully read": source.unreadable,
        "skipped": source.skipped,
    }
    for name, value in notes.items():
        if value:
            print(terminal_safe(f"{name}: {value}"), file=sys.stderr)


def _with_places(source: Source) -> str:
    pieces: list[str] = []
    start = 0
    for mark in (mark for mark in source.marks if mark.label):
        pieces += source.text[start : mark.offset], f"[{mark.label}] "
        start = mark.offset
    return "".join(pieces) + source.text[start:]
