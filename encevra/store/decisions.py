"""A decision on disk: decision.json to verify, scope.yaml to review and reuse, and verdict.html to read."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.dossier import Dossier
from encevra.evidence.staleness import clauses
from encevra.evidence.transcript import Transcript
from encevra.files import PathLike, read_yaml, user_path, validate
from encevra.frozen import Frozen, digest
from encevra.logic.scope import Scope
from encevra.store.cases import CASE_STORE, writing_case
from encevra.store.code import code_digest
from encevra.store.saving import DECISION, PAGE, SCOPE, STAMP, finish_saving, saving, stage
from encevra.store.scopes import scope_yaml

FORMAT = 1
CALLS = "calls.db"
MODEL_FAILED = ("provider_error", "prompt_truncated", "invalid_output")
HEADER = "# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.\n"


class Saved(Frozen):
    """The transcript stays plain data, so that it can be checked whatever today's records look like."""

    format: int
    digests: dict[str, str]
    """Of each part of the transcript, so that a change can be named."""
    originals: dict[str, str]
    """The digest of each source's own file, by its absolute path."""
    companions: dict[str, str]
    """The digests of scope.yaml and verdict.html."""
    readers: str = ""
    """The digest of the code that turned those files into text."""
    transcript: dict[str, Any]

    @property
    def verdict(self) -> dict[str, Any]:
        verdict = self.transcript.get("verdict")
        return verdict if isinstance(verdict, dict) else {}

    @property
    def failed(self) -> bool:
        return self.verdict.get("stop_reason") in MODEL_FAILED

    @property
    def fingerprint(self) -> str:
        return digest(json.dumps([self.digests, self.originals, self.companions], sort_keys=True))[:32]


def save_decision(
    transcript: Transcript,
    folder: PathLike,
    page: str,
    originals: dict[str, str] | None = None,
    *,
    inputs: str = "",
    case: tuple[str, int] | None = None,
) -> bool:
    """All or nothing. False, with nothing changed, if the model failed and the folder holds a verdict.

    `originals` are the digests of the sources' files when they were read; by default they are taken now. `inputs`
    marks a batch's packet as decided. `case` is a case's body and number of turns, stored in the same step.
    """
    home = Path(folder)
    with saving(home), writing_case(home / CASE_STORE, *case) if case else nullcontext():
        before = _readable(home / DECISION)
        if not case and transcript.verdict.stop_reason in MODEL_FAILED and before and not before.failed:
            return False
        files = {PAGE: page.encode(errors="backslashreplace")}
        scope, edited = _scope_file(home / SCOPE, _for_reuse(transcript.dossier), before)
        files |= {SCOPE: scope} if scope else {}
        data = transcript.model_dump(mode="json")
        saved = Saved(
            format=FORMAT,
            digests=part_digests(data),
            originals=original_digests(transcript.dossier.sources) if originals is None else originals,
            companions={name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
            readers=readers_digest(),
            transcript=data,
        )
        files[DECISION] = f"{json.dumps(dict(saved), indent=1, ensure_ascii=False)}\n".encode(errors="backslashreplace")
        files |= {STAMP: _stamp(inputs, files[DECISION])} if inputs else {}
        keep = _worth_keeping(home, before, saved, in_case=bool(case))
        stage(home, files, keep=keep, set_scope_aside=edited, turn=case[1] if case else None)
    return True


def refuse_foreign_files(home: Path) -> None:
    """A user's own decision.json or verdict.html is never overwritten."""
    finish_saving(home)
    saved = _readable(home / DECISION)
    if saved is None and (home / DECISION).exists():
        fault = f"{home / DECISION} is not a decision that this version of Encevra reads"
    elif (home / PAGE).exists() and not (saved and _is_intact(home, PAGE, saved)):
        fault = f"{home / PAGE} is not the page that Encevra saved"
    else:
        return
    raise InputError(f"{fault}, and would be overwritten; move it, or choose another folder")


def load_saved(folder: PathLike) -> Saved:
    given = user_path(folder)
    path = given if given.is_file() else given / DECISION
    finish_saving(path.parent)
    if not path.is_file():
        raise InputError(f"{folder}: no {DECISION} here; give the folder that `encevra decide --out` wrote")
    return _parse(path)


def find_saved(home: Path) -> Saved | None:
    """None if the folder holds no decision that can be read."""
    finish_saving(home)
    return _readable(home / DECISION)


def load_transcript(folder: PathLike) -> Transcript:
    """As it was saved, with the verdict of that time."""
    return validate(Transcript, load_saved(folder).transcript, folder)


def is_decided(home: Path, inputs: str) -> bool:
    """Whether the packet's verdict was made from these inputs, and is still as it was saved."""
    finish_saving(home)
    try:
        return (home / STAMP).read_bytes() == _stamp(inputs, (home / DECISION).read_bytes())
    except OSError:
        return False


def alterations(saved: Saved, home: Path) -> Iterator[str]:
    """What is no longer as it was saved. It rests on digests alone, so no later version may change its answer."""
    yield from altered_parts(saved)
    for name in (SCOPE, PAGE):
        if (home / name).is_file() and not _is_intact(home, name, saved):
            yield f"{name} was altered"


def altered_parts(saved: Saved) -> Iterator[str]:
    try:
        now = part_digests(saved.transcript)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        yield f"{DECISION} was altered: a part is missing or malformed ({error})"
    else:
        for name in now | saved.digests:
            if now.get(name) != saved.digests.get(name):
                yield f"{name} was {'removed' if name not in now else 'altered' if name in saved.digests else 'added'}"


def part_digests(transcript: dict[str, Any]) -> dict[str, str]:
    rest, dossier = dict(transcript), dict(transcript["dossier"])
    del rest["dossier"]
    parts: dict[str, Any] = {}
    for source in dossier.pop("sources"):
        name = f"the stored source {source['id']}"
        parts[f"a second copy of {name}" if parts.get(name, source) != source else name] = source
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


def same_answer(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Of two verdicts as JSON. Their wording may differ, and so may the number of places in an amount."""

    def exact(value: Any) -> Any:
        with suppress(InvalidOperation):
            return Decimal(value) if isinstance(value, str) else value
        return value

    def gist(verdict: dict[str, Any]) -> object:
        branches = [(each.get("when"), exact(each.get("decision"))) for each in verdict.get("branches", ())]
        return verdict.get("verdict"), exact(verdict.get("value")), branches

    return gist(one) == gist(other)


def original_digests(sources: Iterable[Source]) -> dict[str, str]:
    paths = sorted({Path(source.path).resolve() for source in sources if source.path})
    return {str(path): file_digest(path) for path in paths if path.is_file()}


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def readers_digest() -> str:
    return code_digest("documents", "files.py")


def _parse(path: Path) -> Saved:
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a saved decision: {error}") from error
    version = data.get("format") if isinstance(data, dict) else None
    if version != FORMAT:
        raise InputError(f"{path}: its format is {version!r}, and this version of Encevra reads format {FORMAT}")
    return validate(Saved, data, path)


def _readable(path: Path) -> Saved | None:
    try:
        return _parse(path) if path.is_file() else None
    except InputError:
        return None


def _is_intact(home: Path, name: str, saved: Saved) -> bool:
    return (home / name).is_file() and file_digest(home / name) == saved.companions.get(name)


def _stamp(inputs: str, decision: bytes) -> bytes:
    return digest(inputs + hashlib.sha256(decision).hexdigest()).encode()


def _worth_keeping(home: Path, before: Saved | None, now: Saved, *, in_case: bool) -> bool:
    """Not a failure, the same decision again, or a HOLD that a case's own history has."""
    if before is None or ((home / PAGE).exists() and not _is_intact(home, PAGE, before)):
        return (home / DECISION).exists() or (home / PAGE).exists()
    if before.failed or (in_case and before.verdict.get("verdict") == "HOLD"):
        return False
    return (before.transcript, before.originals) != (now.transcript, now.originals)


def _for_reuse(dossier: Dossier) -> Scope | None:
    """A model's scope is saved with its question and rules. A person's is saved as they gave it."""
    draft = dossier.draft
    if draft is None or draft.author != "model" or draft.scope.is_confirmed:
        return draft.scope if draft else None
    return draft.scope.model_copy(update={"question": dossier.question, "rules": clauses(dossier.sources)})


def _scope_file(path: Path, scope: Scope | None, before: Saved | None) -> tuple[bytes | None, bool]:
    """What scope.yaml is to hold, and whether to set the present one aside. A person's edit is never lost."""
    wanted = (HEADER + scope_yaml(scope)).encode(errors="backslashreplace") if scope else None
    if not path.is_file() or (present := path.read_bytes()) == wanted:
        return wanted, False
    try:
        tidied = (HEADER + scope_yaml(validate(Scope, read_yaml(path), path))).encode()
    except InputError:
        return wanted, True
    if tidied == wanted:
        return present, False
    return wanted, not (present == tidied and before and _is_intact(path.parent, SCOPE, before))
