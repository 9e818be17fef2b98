"""Trees as SMT-LIB text, and Z3's values back. Only generated symbols and numerals reach Z3, never a user's text."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import DIVISIONS, Node, may_lack
from encevra.logic.values import Exact, whole_if_possible

SORTS = {"bool": "Bool", "int": "Int", "number": "Real", "date": "Int", "datetime": "Int", "enum": "Int"}
COUNT = "n"
"""Ends the symbol of a counted bool's 0 or 1. As plain integers, long counts fall to linear programming."""
_OPERATORS = {"==": "=", "!=": "distinct", "neg": "-"}
_SIGNS = str.maketrans("()/-", "    ")


def constant(value: Exact, kind: str) -> str:
    if kind == "bool":
        return "true" if value else "false"
    if kind == "enum":  # A string is the number that its bytes spell, so no table is needed.
        return str(int.from_bytes(b"\1" + value.encode(errors="surrogatepass")))
    size = abs(value)
    text = f"(/ {size.numerator}.0 {size.denominator}.0)" if kind == "number" else str(size)
    return f"(- {text})" if value < 0 else text


def listed_values(answer: str) -> list[str]:
    """The text of each value in Z3's answer to `get-value`, without its symbol."""
    return re.split(r"\([abc][\d_]+\s", answer)[1:]


def read_value(text: str, kind: str) -> Exact:
    """None for an irrational number."""
    if kind == "bool":
        return "true" in text
    if "root" in text:
        return None
    top, *bottom = (int(word.removesuffix(".0")) for word in text.translate(_SIGNS).split())
    if kind == "enum":
        with suppress(UnicodeDecodeError):
            spelt = top.to_bytes((top.bit_length() + 7) // 8)[1:].decode(errors="surrogatepass")
            if constant(spelt, kind) == text.strip(" \n)"):
                return spelt
        return f"text {'-' * ('-' in text)}{top}"  # Free text can be a number that spells nothing.
    top = -top if "-" in text else top
    return whole_if_possible(Fraction(top, bottom[0])) if bottom else top


def term(node: Node, symbols: Mapping[str, str], real: bool = False) -> str:
    op, args, value, kind = node
    if op == "const":
        return constant(value, "number" if real else kind)
    if op == "undefined":  # Any value will do, since `defined` is false.
        return "false" if kind == "bool" else "0.0" if real or kind == "number" else "0"
    if real and kind != "number":
        return f"(to_real {term(node, symbols)})"
    if op == "var":
        return symbols[value]
    if op == "count" and args[0].op == "var":
        return symbols[args[0].value] + COUNT
    if op == "if":
        test, sides = term(args[0], symbols), " ".join(term(arg, symbols, kind == "number") for arg in args[1:])
        return f"(ite {test} {sides})"
    if op == "holds":
        return f"(and {defined(args[0], symbols)} {term(args[0], symbols)})"
    if op in FUNCTIONS:
        operands = [term(arg, symbols, taken == "number") for arg, taken in zip(args, FUNCTIONS[op].takes, strict=True)]
        return FUNCTIONS[op].formula.format(*operands) or f"(f_{op} {' '.join(operands)})"
    if op in ("floor", "ceil", "round", "//", "%"):
        return _whole(node, symbols)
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


def _whole(node: Node, symbols: Mapping[str, str]) -> str:
    """The operators that rest on rounding down."""
    op, args, _, kind = node
    if op in ("//", "%") and args[0].kind == args[1].kind == "int" and args[1].op == "const" and args[1].value > 0:
        return f"({'div' if op == '//' else 'mod'} {term(args[0], symbols)} {args[1].value})"
    one, other = term(args[0], symbols, True), term(args[-1], symbols, True)
    if op in ("floor", "ceil", "//"):
        return {"floor": f"(to_int {one})", "ceil": f"(- (to_int (- {one})))", "//": f"(to_int (/ {one} {other}))"}[op]
    if op == "%":
        real = f"(let ((x {one}) (y {other})) (- x (* y (to_real (to_int (/ x y))))))"
    else:
        scale = constant(Fraction(10) ** (args[1].value if args[1:] else 0), "number")
        steps = "(ite (>= x 0.0) (to_int (+ x 0.5)) (- (to_int (- 0.5 x))))"
        real = f"(let ((x (* {scale} {one}))) (/ (to_real {steps}) {scale}))"
    return real if kind == "number" else f"(to_int {real})"


def defined(node: Node, symbols: Mapping[str, str]) -> str:
    """True where `value_of` gives a value. Z3 alone would let a division by zero be any number."""
    op, args, _, _ = node
    if not args or op == "holds":
        return "false" if op == "undefined" else "true"
    parts = [defined(arg, symbols) for arg in args]
    if may_lack(node):  # A day that does not exist has the number 0.
        parts.append(f"(distinct {term(args[1] if op in DIVISIONS else node, symbols, True)} 0.0)")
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
