"""Reading and writing users' files, with one clear message for whatever is wrong with them."""

import io
import json
import os
import re
import secrets
import shutil
import zipfile
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from encevra.errors import InputError

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_YAML_CHARACTERS = 20_000_000
MAX_YAML_VALUES = 2_000_000
MAX_YAML_DEPTH = 64

PathLike = str | os.PathLike[str]
Parsed = TypeVar("Parsed", bound=BaseModel)


def user_path(path: PathLike) -> Path:
    """With a leading ~ for the home folder. Unlike pathlib's, it does not raise on a name such as ~draft.txt."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def read_bytes(path: PathLike) -> bytes:
    file = Path(path)
    try:
        if not file.is_file():
            raise InputError(f"{path}: {'this is not a file' if file.exists() else 'no such file'}")
        if file.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path}: the file is larger than {MAX_FILE_BYTES // 10**6} MB; split it")
        return file.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def decode(data: bytes, where: PathLike) -> str:
    """UTF-8, UTF-16 or Windows-1252 text, with every kind of line end made a newline."""
    from charset_normalizer import from_bytes

    # The library's guesses from how a text looks are off: they take a short "€40" in UTF-8 for Windows-1252.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=10,
        preemptive_behaviour=False,
    ).best()
    if found is None or "\0" in (text := str(found)):
        raise InputError(f"{where}: the file is not UTF-8, UTF-16 or Windows-1252 text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: PathLike) -> str:
    text = decode(read_bytes(path), path)
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text


@contextmanager
def unreadable_as(kind: str, where: PathLike) -> Iterator[None]:
    """A format's library can raise anything on a damaged file; the user gets one message."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise InputError(
            f"{where}: cannot be read as {kind}; it may be damaged or need a password ({cause})"
        ) from error


def open_zip(data: bytes, where: PathLike) -> zipfile.ZipFile:
    """The sizes that an archive states can be trusted, since `zipfile` unpacks no more than they say."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(f"{where}: unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB; split it")
    return archive


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} appears twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)

    def number(self, node: yaml.ScalarNode) -> int | Decimal | str:
        """As typed: YAML 1.1 would round 0.1, read 010 as eight and read 12:30 as 750."""
        if re.fullmatch(r"[-+]?(0|[1-9][\d_]{0,99})", node.value):
            return int(node.value.replace("_", ""))
        try:
            return Decimal(node.value) if "." in node.value else str(node.value)
        except InvalidOperation:
            return str(node.value)

    def timestamp(self, node: yaml.ScalarNode) -> Any:
        try:
            return self.construct_yaml_timestamp(node)
        except (ValueError, AttributeError) as error:
            raise yaml.MarkedYAMLError(problem=f"{node.value} is not a date", problem_mark=node.start_mark) from error


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.number)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.timestamp)


def _check_shape(text: str) -> None:
    """Count values as if each alias were written out, before anything is built."""
    count = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = MAX_YAML_VALUES  # An alias to a collection that is still open never ends.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_YAML_DEPTH:
            raise ValueError(f"nested more than {MAX_YAML_DEPTH} levels deep")
        if count > MAX_YAML_VALUES:
            raise ValueError(f"more than {MAX_YAML_VALUES:,} values, with its aliases written out")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {key!r} appears twice")
        mapping[key] = value
    return mapping


def _check_depth(data: Any) -> None:
    level = [data]
    for _ in range(MAX_YAML_DEPTH + 1):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [child for children in nested for child in children]
    if level:
        raise RecursionError


def parse_yaml(text: str, where: PathLike, as_json: bool = False) -> Any:
    """Numbers with a fraction come back as exact decimals."""
    if len(text) > MAX_YAML_CHARACTERS:
        raise InputError(f"{where}: longer than {MAX_YAML_CHARACTERS:,} characters; split it")
    try:
        if as_json:
            data = json.loads(text, parse_float=Decimal, parse_constant=str, object_pairs_hook=_unique)
            _check_depth(data)
            return data
        _check_shape(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{where}{line}: {error.problem}") from error
    except RecursionError as error:
        raise InputError(f"{where}: nested more than {MAX_YAML_DEPTH} levels deep") from error
    except (yaml.YAMLError, ValueError, KeyError) as error:
        raise InputError(f"{where}: {' '.join(str(error).split())}") from error


def read_yaml(path: PathLike) -> Any:
    return parse_yaml(read_text(path), path, as_json=Path(path).suffix.lower() == ".json")


def validate(model: type[Parsed], data: Any, where: PathLike) -> Parsed:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A list whose only item is refused is also reported as too short, which is no help.
        found = [problem for problem in error.errors() if problem["type"] != "too_short" or not problem["input"]]
        problems = [_describe(problem) for problem in found or error.errors()]
        more = f" (and {len(problems) - 3} more)" if len(problems) > 3 else ""
        raise InputError(f"{where}: {'; '.join(problems[:3])}{more}") from error
    except InputError as error:
        raise InputError(f"{where}: {error}") from error


def _describe(problem: Any) -> str:
    place = ".".join(str(part) for part in problem["loc"])
    if problem["type"] == "missing":
        return f"{place} is missing"
    if problem["type"] == "too_short" and not problem["input"]:
        return f"{place} is empty"
    if problem["type"] == "extra_forbidden":
        return f"{place} is not a known key"
    if problem["type"] == "value_error":
        message = str(problem["ctx"]["error"])
    else:
        wanted = "Input should be keys with values" if problem["type"] == "model_type" else problem["msg"]
        message = f"{wanted}, not {str(problem['input'])[:60]!r}"
    return f"{place}: {message}" if place else message


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{folder}: cannot be used as a folder: {cause}") from error


def write_atomic(path: PathLike, text: str) -> None:
    """A reader sees the old file or the new one, whenever the writer is killed."""
    file = Path(path)
    draft = file.with_name(f".{secrets.token_hex(8)}.tmp")
    make_folder(file.parent)
    try:
        try:
            with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="") as stream:
                if file.exists():
                    shutil.copymode(file, draft)
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def spreadsheet_safe(cell: object) -> str:
    """Text that a spreadsheet will not run as a formula. A plain negative number is left as it is."""
    text = "" if cell is None else str(cell)
    runs = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if runs and not re.fullmatch(r"[-+]\d+(\.\d+)?([eE][-+]?\d+)?", text) else text


def terminal_safe(text: str) -> str:
    """Text with the codes that would drive a terminal, or reorder what it shows, replaced."""
    return re.sub("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "\ufffd", text)
