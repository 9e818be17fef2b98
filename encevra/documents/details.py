"""A source's title, rank and effective date: from the user's `sources.yaml`, or from the source's own front matter."""

import re
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import field_validator

from encevra.documents.content import Content
from encevra.documents.sources import Mark
from encevra.documents.text import split_front_matter
from encevra.errors import InputError
from encevra.files import read_yaml, validate
from encevra.frozen import Frozen

LISTINGS = ("sources.yaml", "sources.yml")
_NO_TITLE = re.compile(r"document|untitled.*|\S+\.\w{3,4}", re.IGNORECASE)
_CLAIM = re.compile(r"""^(title|rank|effective)(?:[ _-]date)? ?:[ \t]*["']?(.*?)["']?(?: #.*)?\n""", re.I | re.M)


class Details(Frozen):
    title: str = ""
    rank: int = 0
    effective: date | None = None

    @field_validator("title", mode="before")
    @classmethod
    def _as_typed(cls, value: Any) -> str:
        return str(value or "")

    @field_validator("effective", mode="before")
    @classmethod
    def _as_written(cls, value: Any) -> Any:
        if value is None or type(value) is date:
            return value
        from encevra.documents.figures import find_values

        found = find_values(str(value))
        if len(found) != 1 or found[0].ambiguous or not isinstance(found[0].value, date):
            raise ValueError(f"{str(value)[:40]!r} is not one clear date; write it as YYYY-MM-DD")
        return found[0].value


def listed_details(folder: Path) -> dict[Path, dict[str, Any]]:
    """What the folder's `sources.yaml` says of its files, by absolute path."""
    listing = next((folder / name for name in LISTINGS if (folder / name).is_file()), None)
    if listing is None:
        return {}
    entries = read_yaml(listing) or {}
    if not isinstance(entries, dict):
        raise InputError(f"{listing}: expected file names, each with its title, rank or effective date")
    listed = {}
    for name, entry in entries.items():
        file = folder / str(name).replace("\\", "/")
        if not file.is_file():
            raise InputError(f"{listing}: there is no file {str(name)!r} in this folder")
        listed[file.resolve()] = validate(Details, entry or {}, f"{listing}: {name}").model_dump(exclude_unset=True)
    return listed


def own_details(content: Content, name: str, trusted: bool) -> tuple[Content, dict[str, Any]]:
    """What a document says of itself, and its text without the lines that said it.

    A record comes from outside. It may date itself, as any record does in its text. It may not give itself a rank, nor
    a title, by which a scope's precedence would rank it. Its front matter stays in its text, as words like any other.
    """
    front, body = split_front_matter(content.text)
    claims = {key.lower(): value.strip() for key, value in _CLAIM.findall(front) if value.strip()}
    if not trusted:
        claims = {key: value for key, value in claims.items() if key == "effective"}
        return content, validate(Details, claims, name).model_dump(exclude_unset=True)
    heading = body.lstrip().partition("\n")[0]
    own = "" if _NO_TITLE.fullmatch(content.title) else content.title
    if title := own or (heading.startswith("#") and heading.lstrip("#").startswith(" ") and heading.lstrip("# ")):
        claims = {"title": title} | claims
    if front:
        rest = _CLAIM.sub("", front).strip().strip("-").strip()
        text = f"{rest}\n{body}".lstrip("\n")
        cut = len(content.text) - len(text)
        marks = tuple(Mark(offset=max(mark.offset - cut, 0), label=mark.label) for mark in content.marks)
        content = content._replace(text=text, marks=marks, unreadable=content.unreadable if text else "it has no text")
    return content, validate(Details, claims, name).model_dump(exclude_unset=True)
