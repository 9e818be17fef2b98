"""Two questions about a saved verdict: was it altered, and would this version decide it the same way?"""

from collections.abc import Iterator
from pathlib import Path

from encevra.errors import InputError
from encevra.evidence.dossier import Dossier
from encevra.evidence.resolver import resolve
from encevra.evidence.verdict import Verdict
from encevra.files import PathLike, user_path, validate
from encevra.frozen import Frozen
from encevra.store.batches import ROWS
from encevra.store.decisions import Saved, alterations, file_digest, load_saved, readers_digest, same_answer
from encevra.store.rows import load_saved_row


class Verification(Frozen):
    verified: bool
    """Nothing was altered. An upgrade never changes this."""
    changes: tuple[str, ...]
    saved_verdict: str
    saved_answer: str
    same_today: bool
    """Today's rules give the saved answer, and today's readers find the same text in the original files."""
    differences: tuple[str, ...]
    verdict: Verdict | None
    """As today's rules derive it; None if they cannot take the stored dossier."""
    originals: int
    """How many of the sources' own files were compared."""
    missing: tuple[str, ...]
    """Original files that are no longer where they were, so that only their stored text was checked."""
    fingerprint: str
    """Anyone who can edit the folder can also renew its digests. Keep this elsewhere to rule that out."""


def verify(folder: PathLike, row: int | None = None) -> Verification:
    """`row` is a row's number in its sheet, where the folder is that of `batch --rows`."""
    folder = user_path(folder)
    if row is None and (folder / ROWS).is_file():
        raise InputError(f"{folder} holds the verdicts of a sheet; give --row with a number from its `row` column")
    saved, altered = (load_saved(folder), []) if row is None else load_saved_row(folder, row)
    present = [path for path in saved.originals if Path(path).is_file()]
    changed = {path for path in present if file_digest(Path(path)) != saved.originals[path]}
    changes = altered if row else [*alterations(saved, folder.parent if folder.is_file() else folder)]
    changes += [f"the original file {path} has changed" for path in sorted(changed)]
    verdict = None
    try:
        dossier = validate(Dossier, saved.transcript.get("dossier"), "the stored evidence")
        then = validate(Verdict, saved.verdict, "the stored verdict")
        verdict = resolve(dossier)
    except Exception as error:  # whatever today's code makes of it, the first question still gets its answer
        differences = [f"this version cannot derive it again: {error}"]
    else:
        quotes = list(_unmatched_quotes(dossier, then))
        changes += quotes if changes else []  # they say where the alteration is
        differences = [*_other_answer(saved, then, verdict), *quotes]
        if saved.readers != readers_digest():
            differences += _other_texts(dossier, [Path(path) for path in present if path not in changed])
    return Verification(
        verified=not changes,
        changes=tuple(changes),
        saved_verdict=str(saved.verdict.get("verdict", "")),
        saved_answer=str(saved.verdict.get("answer", "")),
        same_today=not differences,
        differences=tuple(differences),
        verdict=verdict,
        originals=len(present),
        missing=tuple(path for path in saved.originals if path not in present),
        fingerprint=saved.fingerprint,
    )


def _other_answer(saved: Saved, then: Verdict, now: Verdict) -> Iterator[str]:
    if not same_answer(saved.verdict, now.model_dump(mode="json")):
        unexplained = "" if then.binding.method != now.binding.method else ", though it names today's rules as its own"
        yield f"the saved verdict is {then.verdict}{unexplained}; its evidence now gives {now.verdict}. {now.answer}"


def _unmatched_quotes(dossier: Dossier, verdict: Verdict) -> Iterator[str]:
    texts = {source.id: source.text for source in dossier.sources}
    for citation in dict.fromkeys((*verdict.citations, *(c for each in verdict.standings for c in each.citations))):
        if texts.get(citation.source, "")[citation.start : citation.end] != citation.text:
            yield f'the quote "{citation.text[:80]}" no longer matches {citation.source}'


def _other_texts(dossier: Dossier, originals: list[Path]) -> Iterator[str]:
    from encevra.documents.loading import load_sources

    stored: dict[str, set[str]] = {}
    for source in dossier.sources:
        stored.setdefault(Path(source.path).name, set()).add(source.text)
    for path in (path for path in originals if path.name in stored):
        try:
            same = {source.text for source in load_sources([path], "record", ())} <= stored[path.name]
        except InputError:
            same = stored[path.name] == {""}
        if not same:
            yield f"today's readers find other text in {path}, so a new decision could differ"
