"""A decision on disk: decision.json to verify, scope.yaml to review and reuse, and verdict.html to read."""

import hashlib
import json
from collections.abc import Iterable
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.files import PathLike, read_bytes, read_yaml, validate, write_atomic
from encevra.frozen import Frozen, digest
from encevra.logic.scope import Scope, Variable

FORMAT = 1
DECISION, SCOPE, PAGE = "decision.json", "scope.yaml", "verdict.html"
CASE_STORE = "case.db"
HEADER = "# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.\n"


class Saved(Frozen):
    format: int
    digests: dict[str, str]
    """Of each part of the transcript, so that a change can be named."""
    originals: dict[str, str]
    """The digest of each source's own file, by its absolute path."""
    companions: dict[str, str]
    """The digests of scope.yaml and verdict.html."""
    transcript: dict[str, Any]


def save_decision(
    transcript: Transcript, folder: PathLike, extra_html: str = "", originals: dict[str, str] | None = None
) -> Path:
    """Each file is replaced whole, and decision.json last. Returns the path of the page.

    `originals` are the digests of the sources' files when they were read; by default they are taken now.
    """
    from encevra.report.verdict import verdict_page

    home, dossier = Path(folder), transcript.dossier
    page = verdict_page(dossier, transcript.verdict, extra_html)
    _write_scope(home, dossier.draft.scope if dossier.draft else None)
    write_atomic(home / PAGE, page)
    data = transcript.model_dump(mode="json")
    saved = Saved(
        format=FORMAT,
        digests=part_digests(data),
        originals=original_digests(dossier.sources) if originals is None else originals,
        companions={name: file_digest(home / name) for name in (SCOPE, PAGE) if (home / name).is_file()},
        transcript=data,
    )
    write_atomic(home / DECISION, json.dumps(dict(saved), indent=1, ensure_ascii=False) + "\n")
    return home / PAGE


def load_saved(folder: PathLike) -> Saved:
    path = Path(folder) if Path(folder).is_file() else Path(folder) / DECISION
    if not path.is_file():
        raise InputError(f"{folder}: no {DECISION} here; give the folder that `encevra decide --out` wrote")
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a saved decision: {error}") from error
    version = data.get("format") if isinstance(data, dict) else None
    if version != FORMAT:
        raise InputError(f"{path}: its format is {version!r}, and this version of Encevra reads format {FORMAT}")
    return validate(Saved, data, path)


def part_digests(transcript: dict[str, Any]) -> dict[str, str]:
    rest, dossier = dict(transcript), dict(transcript["dossier"])
    del rest["dossier"]
    parts = {f"the stored source {source['id']}": source for source in dossier.pop("sources")}
    parts |= {
        "the question": dossier.pop("question"),
        "the scope": dossier.pop("draft"),
        "the ledger": dossier.pop("ledger"),
        "the record of what was shown": dossier.pop("exposure"),
        "the list of attestations": dossier.pop("attestations"),
        "a setting of the decision": dossier,
        "the verdict": rest.pop("verdict"),
        "the episode's history": rest,
    }
    return {name: digest(json.dumps(part, sort_keys=True)) for name, part in parts.items()}


def original_digests(sources: Iterable[Source]) -> dict[str, str]:
    paths = sorted({Path(source.path).resolve() for source in sources if source.path})
    return {str(path): file_digest(path) for path in paths if path.is_file()}


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def scope_yaml(scope: Scope) -> str:
    """Defaults are left out, except each variable's `kind`, which a reviewer must see."""
    data = scope.model_dump(exclude_defaults=True)
    data["variables"] = {name: _tidy(name, variable) for name, variable in scope.variables.items()}
    return HEADER + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def _tidy(name: str, variable: Variable, *, part: bool = False) -> dict[str, Any]:
    data = variable.model_dump(exclude_defaults=True, exclude={"type", "kind"})
    if data.get("text") in (name, name.replace("_", " ")):
        del data["text"]
    if variable.quote:
        # Without its source's id, a quote is found in the rules under any file name.
        data["quote"] = variable.quote.text
    if variable.parts:
        data["parts"] = {key: _tidy(key, value, part=True) for key, value in variable.parts.items()}
    return {"type": variable.type} | ({} if part else {"kind": variable.kind}) | data


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def decimal(self, value: Decimal) -> yaml.Node:
        text = f"{value:f}"
        return self.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in text else 'int'}", text)


_Dumper.add_representer(Decimal, _Dumper.decimal)


def _write_scope(home: Path, scope: Scope | None) -> None:
    """A scope file that a person has edited is never lost: it stays if it says the same, and is set aside if not."""
    path, text = home / SCOPE, scope_yaml(scope) if scope else None
    if path.is_file():
        if text is not None and _reads_as(path) == text:
            return
        if file_digest(path) != _last_written(home):
            spare = (home / f"scope.earlier-{number}.yaml" for number in count(1))
            path.rename(next(name for name in spare if not name.exists()))
    if text is None:
        path.unlink(missing_ok=True)
    else:
        write_atomic(path, text)


def _reads_as(path: Path) -> str | None:
    try:
        return scope_yaml(validate(Scope, read_yaml(path), path))
    except InputError:
        return None


def _last_written(home: Path) -> str | None:
    """The digest of scope.yaml, if it is still as an earlier decision wrote it."""
    try:
        recorded = load_saved(home).companions.get(SCOPE)
    except InputError:
        return None
    return recorded if read_bytes(home / SCOPE) == (_reads_as(home / SCOPE) or "").encode() else None
