"""Derive a saved verdict again, offline, and name whatever has changed since it was saved."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from encevra.api.saved import PAGE, SCOPE, Saved, file_digest, load_saved, part_digests
from encevra.errors import InputError
from encevra.evidence.dossier import Dossier
from encevra.evidence.packet import excerpt
from encevra.evidence.resolver import resolve
from encevra.evidence.verdict import Verdict
from encevra.files import PathLike, user_path, validate
from encevra.frozen import Frozen, digest

DERIVED = ("verdict", "value", "status", "stop_reason", "citations", "binding")
"""What must come out the same. Wording, and which of many witnesses the solver finds, may differ between releases."""


class Verification(Frozen):
    verified: bool
    changes: tuple[str, ...]
    verdict: Verdict | None
    """As derived again; None if the stored dossier can no longer be read."""
    originals: int
    """How many of the sources' own files were compared."""
    missing: tuple[str, ...]
    """Original files that are no longer where they were, so that only their stored text was checked."""
    fingerprint: str
    """Anyone who can edit the folder can also renew its digests. Keep this elsewhere to rule that out."""


def verify(folder: PathLike) -> Verification:
    folder = user_path(folder)
    saved = load_saved(folder)
    home = folder.parent if folder.is_file() else folder
    changes: list[str] = []
    verdict = None
    try:
        changes += _altered_parts(saved)
        dossier = validate(Dossier, saved.transcript["dossier"], "the dossier")
        stored = saved.transcript["verdict"]
        changes += _altered_quotes(dossier, validate(Verdict, stored, "the verdict"))
    except InputError as error:
        changes.append(f"decision.json was altered and is no longer valid: {error}")
    except (KeyError, TypeError, ValueError) as error:
        changes.append(f"decision.json was altered: a part is missing or malformed ({error})")
    else:
        verdict = resolve(dossier)
        changes += _differences(stored, verdict, quiet=bool(changes))

    present = {path: expected for path, expected in saved.originals.items() if Path(path).is_file()}
    changes += [
        f"the original file {path} has changed" for path, was in present.items() if file_digest(Path(path)) != was
    ]
    for name in (SCOPE, PAGE):
        if (home / name).is_file() and file_digest(home / name) != saved.companions.get(name):
            changes.append(f"{name} was altered")
    return Verification(
        verified=not changes,
        changes=tuple(changes),
        verdict=verdict,
        originals=len(present),
        missing=tuple(path for path in saved.originals if path not in present),
        fingerprint=digest(json.dumps([saved.digests, saved.originals, saved.companions], sort_keys=True))[:32],
    )


def _altered_parts(saved: Saved) -> Iterator[str]:
    now = part_digests(saved.transcript)
    for name in now | saved.digests:
        if now.get(name) != saved.digests.get(name):
            yield f"{name} was {'removed' if name not in now else 'altered' if name in saved.digests else 'added'}"


def _altered_quotes(dossier: Dossier, verdict: Verdict) -> Iterator[str]:
    texts = {source.id: source.text for source in dossier.sources}
    for citation in dict.fromkeys((*verdict.citations, *(c for each in verdict.standings for c in each.citations))):
        if texts.get(citation.source, "")[citation.start : citation.end] != citation.text:
            yield f"the quote {excerpt(citation.text)} no longer matches {citation.source}"


def _differences(stored: dict[str, Any], verdict: Verdict, *, quiet: bool) -> list[str]:
    derived = verdict.model_dump(mode="json")
    if stored["verdict"] != verdict.verdict:
        return [f"the saved verdict is {stored['verdict']}, but its evidence gives {verdict.verdict}"]
    differing = [key for key in DERIVED if stored.get(key) != derived[key]]
    return [f"the verdict, derived again, differs in: {', '.join(differing)}"] if differing and not quiet else []
