"""Turn a model name into a GGUF file on disk. Once the file is there, nothing here goes online."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from encevra.backbones.embedded.models import Recipe, find_recipe
from encevra.backbones.embedded.progress import announce, progress_bar
from encevra.errors import InputError, ModelError
from encevra.frozen import digest

# Part of each converted file's name: raise it when the converter's output changes.
_FORMAT = 1
_HUB_FILE = re.compile(r"hf:(\w[\w.-]*/\w[\w.-]*)/((?:\w[^/\\]*/)*\w[^/\\]*\.gguf)", re.IGNORECASE)


@dataclass(frozen=True)
class Weights:
    path: Path
    template: str
    """Empty for the file's own chat template."""
    digest: str


def prepare(model: str) -> Weights:
    template = ""
    if model.startswith("hf:"):
        if not (named := _HUB_FILE.fullmatch(model)):
            raise InputError(f"{model!r} does not have the form hf:OWNER/REPO/FILE.gguf.")
        path = _build_once(f"{digest(model)[:12]}-{Path(named[2]).name}", partial(_download, named[1], named[2]))
    elif model.lower().endswith(".gguf"):
        path = Path(model).expanduser()
    else:
        recipe = find_recipe(model)
        name = f"{Path(recipe.repo).name}-{recipe.commit[:8]}-Q4_0-v{_FORMAT}.gguf"
        path, template = _build_once(name, partial(_download_and_convert, recipe)), recipe.template
    _require_gguf(path)
    return Weights(path, template, digest(_content_hash(path) + template))


def _cache() -> Path:
    return Path(os.environ.get("ENCEVRA_CACHE") or user_cache_path("encevra")).expanduser() / "models"


def _build_once(name: str, build: Callable[[Path], Path]) -> Path:
    """Build the file in a scratch folder and rename it into the cache, so that a file there is always whole."""
    target = _cache() / name
    if target.exists():
        return target
    scratch = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _wait_for(FileLock(target.with_suffix(".lock"))):
            if not target.exists():
                scratch.mkdir(exist_ok=True)
                built = build(scratch)
                with built.open("r+b") as stream:
                    os.fsync(stream.fileno())
                built.replace(target)
                shutil.rmtree(scratch)
    except OSError as error:
        raise ModelError(
            f"Could not prepare {target}: {error.strerror or error}. Set ENCEVRA_CACHE to use another folder."
        ) from error
    return target


def _wait_for(lock: FileLock) -> FileLock:
    try:
        with lock.acquire(blocking=False):
            pass
    except Timeout:
        announce("Waiting for another process that is preparing the same model.")
    return lock


def _download(repo: str, name: str, scratch: Path) -> Path:
    from encevra.backbones.embedded.fetch import fetch_file

    return _require_gguf(fetch_file(repo, name, scratch))


def _download_and_convert(recipe: Recipe, scratch: Path) -> Path:
    from encevra.backbones.embedded.convert import convert
    from encevra.backbones.embedded.fetch import fetch_checkpoint

    source, target = fetch_checkpoint(recipe, scratch), scratch / "converted.gguf"
    try:
        with progress_bar("Converting") as report:
            convert(source, target, recipe.template, report)
    except (ValueError, KeyError) as error:
        raise ModelError(f"The download in {source} is damaged ({error}). Delete that folder and try again.") from error
    return target


def _require_gguf(path: Path) -> Path:
    try:
        with path.open("rb") as stream:
            magic = stream.read(4)
    except OSError as error:
        raise InputError(f"Cannot read the model file {path}: {error.strerror}.") from error
    if magic != b"GGUF":
        raise InputError(f"{path} is not a GGUF file. It may be an error page or a Git LFS pointer.")
    return path


def _content_hash(path: Path) -> str:
    """Hashing gigabytes takes seconds, so the hash is remembered until the file changes."""
    stat = path.stat()
    note = _cache() / "hashes" / digest(f"{path.resolve()} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}")
    with suppress(OSError):
        if len(remembered := note.read_text()) == 64:
            return remembered
    with path.open("rb") as stream:
        content = hashlib.file_digest(stream, "sha256").hexdigest()
    with suppress(OSError):  # a read-only cache still serves
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(content)
    return content
