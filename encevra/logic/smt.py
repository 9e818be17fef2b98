"""Trees as SMT-LIB text, and Z3's values back. Only generated symbols and numerals reach Z3, never a user's text."""

import re
from collections.abc import Mapping
from fractions import Fraction

from encevra.logic.tree import Node
from encevra.logic.values import Exact, whole_if_possible

SORTS = {"bool": "Bool", "int": "Int", "number": "Real", "date": "Int", "enum": "Int"}
COUNT = "n"
"""Ends the symbol of a counted bool's 0 or 1. As plain integers, long counts fall to linear programming."""
_OPERATORS = {"==": "=", "!=": "distinct", "neg": "-"}


def constant(value: Exact, kind: str) -> str:
    if kind == "bool":
        return "true" if value else "false"
    if kind == "enum":  # A string is the number that its bytes spell, so no table is needed.
        return str(int.from_bytes(b"\1" + value.encode(errors="surrogatepass")))
    size = abs(value)
    text = f"(/ {size.numerator}.0 {size.denominator}.0)" if kind == "number" else str(size)
    return f"(- {text})" if value < 0 else text


def read_value(text: str, kind: str) -> Exact:
    """None for an irrational number."""
    if kind == "bool":
        return "true" in text
    if "root" in text:
        return None
    top, *bottom = map(int, re.findall(r"(\d+)(?:\.0)?", text))
    if kind == "enum":
        return top.to_bytes((top.bit_length() + 7) // 8)[1:].decode(errors="surrogatepass")
    top = -top if "-" in text else top
    return whole_if_possible(Fraction(top, bottom[0])) if bottom else top


def term(node: Node, symbols: Mapping[str, str], real: bool = False) -> str:
    op, args, value, kind = node
    if op == "const":
        return constant(value, "number" if real else kind)
    if real and kind != "number":
        return f"(to_real {term(node, symbols)})"
    if op == "var":
        return symbols[value]
    if op == "count" and args[0].op == "var":
        return symbols[args[0].value] + COUNT
    if op == "if":
        test, sides = term(args[0], symbols), " ".join(term(arg, symbols, kind == "number") for arg in args[1:])
        return f"(ite {test} {sides})"
    real = kind == "number" or any(arg.kind == "number" for arg in args)
    first, *rest = [term(arg, symbols, real) for arg in args]
    if op == "count":
        return f"(ite {first} 1 0)"
    if op == "in":
        return f"(let ((x {first})) (or {' '.join(f'(= x {member})' for member in rest)}))"
    if op in ("min", "max"):
        for other in rest:
            first = f"(let ((x {first}) (y {other})) (ite ({'<=' if op == 'min' else '>='} x y) x y))"
        return first
    return f"({_OPERATORS.get(op, op)} {' '.join([first, *rest])})"


def defined(node: Node, symbols: Mapping[str, str]) -> str:
    """True where `value_of` gives a value. Z3 alone would let a division by zero be any number."""
    op, args, _, _ = node
    if not args:
        return "true"
    parts = [defined(arg, symbols) for arg in args]
    if op == "/" and not (args[1].op == "const" and args[1].value):
        parts.append(f"(distinct {term(args[1], symbols, True)} 0.0)")
    if all(part == "true" for part in parts):
        return "true"
    if op == "if":
        return f"(and {parts[0]} (ite {term(args[0], symbols)} {parts[1]} {parts[2]}))"
    if op not in ("and", "or"):
        return f"(and {' '.join(parts)})"
    bound = " ".join(f"(k{n} {part})" for n, part in enumerate(parts))
    every = " ".join(f"k{n}" for n in range(len(parts)))
    deciding = constant(op == "or", "bool")
    alone = " ".join(f"(and k{n} (= {term(arg, symbols)} {deciding}))" for n, arg in enumerate(args))
    return f"(let ({bound}) (or (and {every}) {alone}))"
