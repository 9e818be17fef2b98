"""Replace the files of a saved decision together.

No file system replaces several files in one step. So they are written to a hidden folder, and renaming that folder
commits the save. They are then moved into place, which needs no space, and which any later command can finish.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from encevra.errors import InputError
from encevra.store.cases import CASE_STORE, stored_turns

DECISION, SCOPE, PAGE, STAMP = "decision.json", "scope.yaml", "verdict.html", "inputs.sha256"
EARLIER = "earlier"
_DRAFT, _COMMITTED, _TURN, _ASIDE = ".saving", ".saved", "turn", "aside"


@contextmanager
def saving(home: Path) -> Iterator[None]:
    """Hold the folder while `stage` is called. If the block fails, nothing changes."""
    from encevra.store.lock import waiting_lock

    try:
        with waiting_lock(home):
            _recover(home)
            try:
                yield
                if (home / _DRAFT).is_dir():
                    (home / _DRAFT).rename(home / _COMMITTED)
            except BaseException:
                with suppress(OSError, InputError):
                    _recover(home)
                raise
            _recover(home)
    except OSError as error:
        state = "The next command finishes the save" if (home / _COMMITTED).exists() else "What it held is unchanged"
        raise InputError(f"{home}: cannot be written: {error.strerror or error}. {state}.") from error


def finish_saving(home: Path) -> None:
    """For readers: complete a save that was stopped after its commit. A folder that is read-only is read as it is."""
    if (home / _COMMITTED).exists() or (home / _DRAFT / _TURN).exists():
        with suppress(InputError), saving(home):
            pass


def stage(home: Path, files: Mapping[str, bytes], *, keep: bool, set_scope_aside: bool, turn: int | None) -> None:
    """`keep` copies the present decision to earlier/. The files of a case's `turn` are committed by its database."""
    draft = home / _DRAFT
    draft.mkdir()
    for name, content in files.items():
        _write(draft / name, content, like=home / name if (home / name).is_file() else home / DECISION)
    if keep:
        (home / EARLIER).mkdir(exist_ok=True)
        (draft / EARLIER).mkdir()
        for old in (home / name for name in (DECISION, SCOPE, PAGE)):
            if old.is_file():
                _write(draft / EARLIER / old.name, old.read_bytes(), like=old)
    if set_scope_aside:
        _write(draft / _ASIDE, (home / SCOPE).read_bytes(), like=home / SCOPE)
    if turn is not None:
        _write(draft / _TURN, str(turn).encode(), like=home / DECISION)


def earlier_folders(home: Path) -> list[Path]:
    """The decisions that later ones replaced, oldest first."""
    return sorted((path for path in (home / EARLIER).glob("*") if path.name.isdecimal()), key=lambda p: int(p.name))


def _write(path: Path, content: bytes, like: Path) -> None:
    with path.open("xb") as stream:
        if like.is_file():
            with suppress(OSError):  # some network disks have no modes
                shutil.copymode(like, path)
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def _recover(home: Path) -> None:
    draft, committed = home / _DRAFT, home / _COMMITTED
    if draft.is_symlink() or committed.is_symlink():
        raise InputError(f"{home}: {_DRAFT} or {_COMMITTED} is a link, which Encevra did not make; remove it")
    if (draft / _TURN).is_file() and (draft / _TURN).read_bytes() == str(stored_turns(home / CASE_STORE)).encode():
        draft.rename(committed)
    elif draft.exists():
        shutil.rmtree(draft)
    if committed.exists():
        _move_in(committed, home)


def set_aside(scope: Path, home: Path) -> None:
    spare = (home / f"scope.earlier-{number}.yaml" for number in count(1))
    scope.rename(next(path for path in spare if not path.exists()))


def _move_in(committed: Path, home: Path) -> None:
    """It may be stopped at any point and run again."""
    if (committed / EARLIER).exists():
        last = max((int(path.name) for path in earlier_folders(home)), default=0)
        (home / EARLIER).mkdir(exist_ok=True)
        (committed / EARLIER).rename(home / EARLIER / str(last + 1))
    if (committed / _ASIDE).exists():
        set_aside(committed / _ASIDE, home)
    if (committed / DECISION).exists():
        # The old page goes first, so that it never stands beside the new verdict.
        for name in (PAGE, SCOPE):
            (home / name).unlink(missing_ok=True)
    for name in (DECISION, PAGE, SCOPE, STAMP):
        if (committed / name).exists():
            (committed / name).replace(home / name)
    shutil.rmtree(committed)
