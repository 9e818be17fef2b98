"""Digests of Encevra's own code, by which stored work is known to come from another version."""

from functools import cache
from pathlib import Path

from encevra.frozen import digest

PACKAGE = Path(__file__).parents[1]
_READ = {".py", ".jinja", ".yaml", ".json", ".txt"}


@cache
def code_digest(*parts: str) -> str:
    """Of these files and folders of the package, with all their subfolders, as this process first saw them."""
    files: list[Path] = []
    for path in (PACKAGE / part for part in parts):
        # A part that is gone must fail here, or its successor would go unwatched.
        files += [each for each in path.rglob("*") if each.suffix in _READ] if path.is_dir() else [path]
    named = sorted((file.relative_to(PACKAGE).as_posix(), digest(file.read_text(encoding="utf-8"))) for file in files)
    return digest(str(named))
