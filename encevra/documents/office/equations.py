"""A Word equation on one line. Its parts are never run together: one over two is 1/2, not 12."""

from collections.abc import Callable
from typing import Any

from encevra.documents.office.parts import tag_of
from encevra.documents.sources import UNREADABLE

_FORMS = {
    "f": "{num}/{den}",
    "sSup": "{e}^{sup}",
    "sSub": "{e}_{sub}",
    "sSubSup": "{e}_{sub}^{sup}",
    "func": "{fName} {e}",
}
_PLAIN = (
    "oMath",
    "oMathPara",
    "e",
    "num",
    "den",
    "sup",
    "sub",
    "deg",
    "fName",
    "box",
    "ins",
    "moveTo",
    "sdt",
    "sdtContent",
)


def equation(element: Any, run_text: Callable[[Any], str]) -> str:
    tag = tag_of(element)
    if tag == "r":
        return run_text(element)
    if tag in ("del", "moveFrom") or tag.endswith(("Pr", "Start", "End", "Err")):
        return ""
    parts = [(tag_of(child), equation(child, run_text)) for child in element]
    if tag in _PLAIN:
        # 2 and a half must not read as 21/2, nor a half of x as 1/2x.
        return "".join(f" {text} " if name == "f" and len(parts) > 1 else text for name, text in parts)
    if not any(text for _, text in parts):
        return ""
    named = {name: _grouped(text.strip()) for name, text in parts}
    if tag == "d":
        inner = _sign(element, "sepChr", "|").join(text for name, text in parts if name == "e")
        return _sign(element, "begChr", "(") + inner + _sign(element, "endChr", ")")
    if tag == "rad" and not named.get("deg"):
        return f"√{named['e']}"
    if tag == "nary":
        limits = "".join(mark + named[name] for mark, name in (("_", "sub"), ("^", "sup")) if named.get(name))
        return f"{_sign(element, 'chr', '∫')}{limits} {named['e']}"
    return _FORMS[tag].format_map(named) if tag in _FORMS else UNREADABLE


def _grouped(text: str) -> str:
    return text if not text or text.replace(".", "").replace(",", "").isalnum() else f"({text})"


def _sign(element: Any, name: str, default: str) -> str:
    found = element.find(f"{{*}}{tag_of(element)}Pr/{{*}}{name}")
    return default if found is None else "".join(found.values())
