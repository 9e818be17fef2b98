"""The plain form of a case: only a question, its documents and a label."""

import re
import unicodedata
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator, model_validator

from encevra.documents.figures import find_values
from encevra.documents.sentences import words_in
from encevra.documents.sources import Role, Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.frozen import Frozen, digest
from encevra.logic.values import naming
from encevra.study.suites.cases import SuiteCase

_LABELS: dict[str, Outcome | None] = {
    **dict.fromkeys(("pass", "yes", "y", "true"), "PASS"),
    **dict.fromkeys(("fail", "no", "n", "false"), "FAIL"),
    "hold": "HOLD",
    **dict.fromkeys(("", "?", "-", "n/a", "unresolved")),
}
_SPELLINGS = {"rule": "rules", "record": "records", "catalogue": "catalog", "case": "id", "reference": "label"}
_DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# Loose on purpose: text mistaken for a path is an error, but a path mistaken for text would silently be the document.
_PATH = re.compile(r".*(?:\.(?:txt|md|pdf|docx?|html?|eml|csv|tsv|xlsx?)|[/\\])|\S+(?:\.[a-z]{2,4}|[/\\]\S+)", re.I)


class PlainDocument(Frozen):
    """A document given as its text, or as a file or folder beside the suite."""

    text: str = ""
    file: str = ""
    title: str = ""
    rank: int = 0
    effective: date | None = None
    direct: bool = False
    role: Literal["rule", "record"] = "rule"
    """For a catalog entry: how the complete packet shows it."""

    @model_validator(mode="after")
    def _one_of(self) -> "PlainDocument":
        if bool(self.text.strip()) == bool(self.file):
            raise ValueError("a document has either a text or a file")
        return self


class Library:
    """The files beside a suite, each read once however many cases name it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._folders = {each.name for each in folder.iterdir() if each.is_dir()}
        self._read: dict[Path, tuple[Source, ...]] = {}

    def has_folder(self, name: str) -> bool:
        return name in self._folders

    def read(self, name: str) -> tuple[Source, ...]:
        # Imported here because the shipped suites need no document reader.
        from encevra.documents.loading import load_sources

        path = (self._folder / name.replace("\\", "/")).resolve()
        # A suite from someone else must not be able to send any file of this machine to a model.
        if not path.is_relative_to(self._folder):
            raise InputError(f"{name} is outside the suite's folder; move the suite above its documents")
        if path not in self._read:
            self._read[path] = load_sources([path], "record")
        return self._read[path]


class PlainCase(Frozen):
    id: str = ""
    family: str = ""
    """When omitted, the cases that share their rules are one family, since they are not independent."""
    stratum: str = ""
    variant: str = ""
    question: str = Field(min_length=1)
    rules: tuple[PlainDocument, ...] = ()
    records: tuple[PlainDocument, ...] = ()
    catalog: tuple[PlainDocument, ...] = ()
    label: Outcome | Decimal | date | None = None
    closed: bool = False
    as_of: date | None = None

    @model_validator(mode="before")
    @classmethod
    def _any_spelling(cls, data: object) -> object:
        return {field_name(str(name)): value for name, value in data.items()} if isinstance(data, dict) else data

    @field_validator("id", "family", "stratum", "variant", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> str:
        return "" if value is None else str(value).strip()

    @field_validator("label", mode="before")
    @classmethod
    def _as_label(cls, value: object) -> Outcome | Decimal | date | None:
        text = "" if value is None else str(value).strip()
        return _LABELS[text.casefold()] if text.casefold() in _LABELS else _figure(text)

    @field_validator("as_of", mode="before")
    @classmethod
    def _as_date(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        dates = [found for found in find_values(value) if isinstance(found.value, date)]
        if len(dates) != 1 or dates[0].ambiguous:
            raise ValueError(f"{value!r} is not one unambiguous date; write it as YYYY-MM-DD")
        return dates[0].value

    @field_validator("rules", "records", "catalog", mode="before")
    @classmethod
    def _as_entries(cls, value: object) -> list[object]:
        entries: list[object] = []
        for each in value if isinstance(value, list) else [value] if value else []:
            listed = each.replace("\n", ";").split(";") if isinstance(each, str) else []
            names = [name.strip() for name in listed if name.strip()]
            if names and all(_PATH.fullmatch(name) for name in names):
                entries += [{"file": name} for name in names]
            else:
                entries.append({"text": each.strip()} if isinstance(each, str) else each)
        return entries

    def case(self, library: Library, where: str) -> SuiteCase:
        with naming(where):
            rules = _sources(self.rules, "rule", library)
            shown = rules + _sources(self.records, "record", library)
            kept = _sources(self.catalog, "catalog", library)
        catalog = tuple(source.model_copy(update={"role": "catalog"}) for source in kept)
        if not rules + catalog:
            raise InputError(f"{where}: a case needs rules, or a catalog to find them in")
        content = [self.question, self.closed, self.as_of, *(source.text for source in shown + catalog)]
        return SuiteCase(
            id=self.id or digest(repr(content))[:10],
            family=self.family or digest(repr([source.text for source in rules or catalog]))[:10],
            stratum=self.stratum,
            variant=self.variant,
            question=self.question.strip(),
            closed=self.closed,
            as_of=self.as_of,
            sources=shown + catalog,
            complete=shown + kept,
            reference="DECIDED" if isinstance(self.label, Decimal | date) else self.label,
            value=self.label if isinstance(self.label, Decimal | date) else None,
        )


def _figure(text: str) -> Decimal | date:
    """One amount or date and nothing else, but for a currency's sign or code."""
    if _DECIMAL.fullmatch(text):
        return Decimal(text)
    found = find_values(text)
    if len(found) == 1 and not found[0].ambiguous and isinstance(value := found[0].value, Decimal | date):
        beside = text[: found[0].start] + text[found[0].end :]
        rest = "".join(each for each in beside if unicodedata.category(each) != "Sc").strip()
        if not rest or (len(rest) == 3 and rest.isalpha() and rest.isupper()):
            return value
    raise ValueError(
        f"{text!r} is not a label; write PASS, FAIL, HOLD, yes, no, an amount, a date as YYYY-MM-DD, "
        "unresolved or nothing"
    )


def field_name(heading: str) -> str:
    name = "_".join(words_in(heading.casefold()))
    return _SPELLINGS.get(name, name)


def _sources(entries: tuple[PlainDocument, ...], role: Role, library: Library) -> tuple[Source, ...]:
    """A file's name may hold its label, so only a catalog entry, which is chosen by its title, keeps one."""
    sources: list[Source] = []
    for entry in entries:
        file = entry.text if library.has_folder(entry.text) else entry.file
        for source in library.read(file) if file else [Source(id="", text=entry.text)]:
            title = entry.title or ((source.title or " ".join(source.text.split()[:8])) if role == "catalog" else "")
            stated = entry.model_dump(include={"rank", "effective", "direct"}, exclude_unset=True)
            naming = {"id": f"{role}-{len(sources) + 1}", "title": title, "path": ""}
            serves = {"role": entry.role if role == "catalog" else role}
            sources.append(source.model_copy(update=stated | naming | serves))
    return tuple(sources)
