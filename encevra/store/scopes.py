"""A scope as a file for a person to review."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from encevra.errors import InputError
from encevra.files import PathLike, parse_yaml, read_bytes, read_text, write_atomic
from encevra.logic.scope import Scope, Variable


def scope_yaml(scope: Scope) -> str:
    return _dumped(scope_data(scope))


def scope_data(scope: Scope, mode: str = "python") -> dict[str, Any]:
    """Defaults are left out, except each variable's `kind`, which a reviewer must see."""
    data = scope.model_dump(mode=mode, exclude_defaults=True)
    data["variables"] = {name: _tidy(name, variable, mode) for name, variable in scope.variables.items()}
    return dict(sorted(data.items(), key=lambda pair: {"question": -1, "rules": 1}.get(pair[0], 0)))


def write_scope(path: PathLike, scope: Scope, notes: Iterable[str] = ()) -> None:
    """`notes` head a YAML file as comments."""
    if _is_json(path):
        write_atomic(path, json.dumps(scope_data(scope, "json"), indent=2, ensure_ascii=False) + "\n")
    else:
        write_atomic(path, comments(path, notes) + scope_yaml(scope))


def comments(path: PathLike, notes: Iterable[str]) -> str:
    lines = ("".join(filter(str.isprintable, " ".join(note.split()))) for note in notes)
    return "" if _is_json(path) else "".join(f"# {line}\n" for line in lines)


def scope_digest(path: PathLike) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()


def free_name(path: Path, word: str) -> Path:
    """scope.earlier.yaml beside scope.yaml, then scope.earlier-2.yaml."""
    names = (f"{path.stem}.{word}{f'-{number}' * (number > 1)}{path.suffix}" for number in count(1))
    return next(each for each in map(path.with_name, names) if not os.path.lexists(each))


def keep_earlier(path: Path) -> Path:
    return Path(shutil.copy2(path, free_name(path, "earlier")))


def edited_text(path: PathLike, old: Scope, new: Scope) -> str:
    """The file, which holds `old`, with only the keys that differ rewritten. Its `facts` lose what no longer fits."""
    as_json, text = _is_json(path), read_text(path)
    before, after = (scope_data(scope, "json" if as_json else "python") for scope in (old, new))
    if isinstance(facts := parse_yaml(text, path, as_json).get("facts"), dict):
        before["facts"], after["facts"] = facts, {key: facts[key] for key in facts if key in new.variables}
    root: Any = yaml.compose(text, yaml.CSafeLoader)
    edits = _Editor(text, as_json).edits(root, before, after)
    for start, end, words in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        text = text[:start] + words + text[end:]
    return text.replace("\n", "\r\n") if b"\r\n" in read_bytes(path) else text


def _is_json(path: PathLike) -> bool:
    return Path(path).suffix.lower() == ".json"


def _dumped(data: object, flow: bool = False) -> str:
    style: dict[str, Any] = {"default_flow_style": flow, "width": 10**9 if flow else 100}
    return str(yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, **style))


class _Editor(NamedTuple):
    """Finds the stretches of a file to replace, so that its comments, order and style stay."""

    text: str
    as_json: bool

    def edits(self, node: yaml.Node, old: Any, new: Any) -> Iterator[tuple[int, int, str]]:
        """`node` is a mapping or a list with something in it."""
        keyed = isinstance(node, yaml.MappingNode)
        spots = {key.value: (key, value) for key, value in node.value} if keyed else {}
        if not keyed:
            spots = {at: (value, value) for at, value in enumerate(node.value)}
            old, new = dict(enumerate(old)), dict(enumerate(new))
        flow, ends = getattr(node, "flow_style", False), [self.end(value) for _, value in spots.values()]
        margin = " " * (node.value[0][0] if keyed else node).start_mark.column
        for at, (key, (head, value)) in enumerate(spots.items()):
            start, was, now = head.start_mark.index, old.get(key), new.get(key)
            if was == now:
                continue
            if key == "equals" and isinstance(value, yaml.MappingNode) and now:
                with suppress(InputError):  # A table that the person wrote as YAML is edited entry by entry.
                    was, now = parse_yaml(was or "", key), parse_yaml(now, key)
            if key not in new and flow:
                yield ends[at - 1], ends[at], ""
            elif key not in new and not at and self.text[:start].rstrip(" ").endswith("-"):
                yield start, node.value[1][0].start_mark.index, ""
            elif key not in new:
                yield max(self.text.rfind("\n", 0, start), 0), self.line_end(ends[at]), ""
            elif _is_editable(value, was, now):
                yield from self.edits(value, was, now)
            elif keyed:
                yield start, ends[at], self.written({key: now}, flow, margin)
            else:
                yield start, ends[at], self.written([now], True, margin)
        for key in (key for key in new if key not in spots and old.get(key) != new[key]):
            words = self.written({key: new[key]} if keyed else [new[key]], flow, margin)
            end = ends[-1] if flow else self.line_end(ends[-1])
            yield end, end, f", {words}" if flow else f"\n{margin}{words}"

    def written(self, one: object, flow: bool, margin: str) -> str:
        if self.as_json:
            return json.dumps(one, ensure_ascii=False)[1:-1]
        return _dumped(one, True).strip()[1:-1] if flow else _dumped(one).rstrip("\n").replace("\n", f"\n{margin}")

    def end(self, node: yaml.Node) -> int:
        """The parser ends a block only where the next begins, beyond any comments."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self.text[: node.end_mark.index].rstrip())

    def line_end(self, offset: int) -> int:
        return (self.text + "\n").index("\n", offset)


def _is_editable(node: yaml.Node, old: Any, new: Any) -> bool:
    """Whether its entries can be changed one by one."""
    if isinstance(node, yaml.MappingNode) and isinstance(old, dict) and isinstance(new, dict):
        named = all(isinstance(key, str) for key in (*old, *new))
        return named and any(key.value in new for key, _ in node.value[: 1 if node.flow_style else None])
    listed = isinstance(node, yaml.SequenceNode) and isinstance(old, list | tuple) and isinstance(new, list | tuple)
    return listed and 0 < len(node.value) == len(old) <= len(new)


def _tidy(name: str, variable: Variable, mode: str, *, part: bool = False) -> dict[str, Any]:
    data = variable.model_dump(mode=mode, exclude_defaults=True, exclude={"type", "kind"})
    if data.get("text") == name:
        del data["text"]
    if variable.quote:
        # Without its source's id, a quote is found in the rules under any file name.
        data["quote"] = variable.quote.text
    if variable.parts:
        data["parts"] = {key: _tidy(key, value, mode, part=True) for key, value in variable.parts.items()}
    implied = part and variable.kind == "fact" and variable.type != "bool"
    return {"type": variable.type} | ({} if implied else {"kind": variable.kind}) | data


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def decimal(self, value: Decimal) -> yaml.Node:
        text = f"{value:f}"
        return self.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in text else 'int'}", text)


_Dumper.add_representer(Decimal, _Dumper.decimal)
