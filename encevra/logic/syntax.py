"""Expression text to a tree. Python's parser finds the structure; nothing is ever run."""

import ast
import re
import threading
from functools import lru_cache
from itertools import pairwise

from encevra.errors import InputError
from encevra.logic.tree import FALSE, TRUE, Node
from encevra.logic.values import ISO_DATE, exact, read_date, read_number, shown

MAX_CHARACTERS = 20_000
MAX_NESTING = 50
MAX_TERMS = 20_000
WORDS = frozenset({"and", "or", "not", "in", "if", "else"})
TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
    rf"|(?P<date>{ISO_DATE.pattern}\b)"
    r"|(?P<number>(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)"
    r"""|(?P<name>[^\s!-/:-@\[-^`{-~]+)"""
    r"|(?P<sign>[-+*/()\[\],<>]|[=!]=|(?<=[<>])=)|(?P<other>\S)|(?P<space>[^\S ])",
    re.DOTALL,
)
_SUBSET = "use and, or, not, comparisons, in, + - * /, `x if c else y`, min, max, abs and date"
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_ARITY = {"min": range(2, MAX_TERMS), "max": range(2, MAX_TERMS), "abs": range(1, 2)}
# Before Python 3.11.8, two threads inside ast.parse can corrupt its depth count.
_PARSER = threading.RLock()


@lru_cache(maxsize=2048)
def parse(text: str) -> Node:
    """The tree, not yet checked against any scope."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the expression {shown(text)} is longer than {MAX_CHARACTERS:,} characters")
    try:
        return _Reader(text).read()
    except InputError as error:
        raise InputError(f"in {shown(text)}: {error}") from None


class _Reader:
    """Names and literals reach the parser as placeholders, so `class` can be a name and 0.1 stays exact."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.atoms: dict[str, Node] = {}
        self.spelling: dict[str, str] = {}
        self.terms = 0
        self.source = TOKEN.sub(self.placeholder, text).strip()

    def read(self) -> Node:
        source = self.source
        try:
            with _PARSER:
                body = ast.parse(source, mode="eval").body
        except (RecursionError, MemoryError):
            raise InputError("the expression is nested too deeply") from None
        except SyntaxError as error:
            near = self.restore(source[max((error.offset or 1) - 1, 0) :])
            where = f"from {shown(near)} on" if near else "to its end" if source else "as it is empty"
            raise InputError(f"the expression cannot be read {where}; {_SUBSET}") from None
        return self.node(body, 0)

    def placeholder(self, match: re.Match[str]) -> str:
        token, group = match[0], match.lastgroup
        if group == "sign" or token in WORDS:
            return token
        if group == "space":
            return " "
        if group == "other":
            raise InputError(f"{shown(token)} is not allowed; {'write == to compare' if token == '=' else _SUBSET}")
        key = f"_{len(self.atoms)}"
        self.atoms[key], self.spelling[key] = _atom(group, token), token
        return f"{key} "

    def restore(self, source: str) -> str:
        return " ".join(re.sub(r"_\d+", lambda key: self.spelling.get(key[0], ""), source).split())

    def node(self, tree: ast.expr, depth: int) -> Node:
        self.terms += 1
        if depth > MAX_NESTING or self.terms > MAX_TERMS:
            raise InputError(f"the expression has more than {MAX_NESTING} levels or {MAX_TERMS:,} terms")

        def over(op: str, *parts: ast.expr) -> Node:
            return Node(op, tuple([self.node(part, depth + 1) for part in parts]))

        match tree:
            case ast.Name(key) if key in self.atoms:
                return self.atoms[key]
            case ast.BoolOp(op, values):
                return over("and" if isinstance(op, ast.And) else "or", *values)
            case ast.UnaryOp(ast.Not(), operand):
                return over("not", operand)
            case ast.UnaryOp(ast.USub(), operand):
                inner = self.node(operand, depth + 1)
                return inner._replace(value=-inner.value) if inner.kind in ("int", "number") else Node("neg", (inner,))
            case ast.UnaryOp(ast.UAdd(), operand):
                return over("+", operand)
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                terms = []  # A long sum is one level, however the parser nests it.
                while isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add | ast.Sub):
                    term = self.node(tree.right, depth + 1)
                    terms.append(term if isinstance(tree.op, ast.Add) else Node("neg", (term,)))
                    tree = tree.left
                return Node("+", (self.node(tree, depth + 1), *reversed(terms)))
            case ast.BinOp(left, ast.Mult() | ast.Div() as sign, right):
                return over("*" if isinstance(sign, ast.Mult) else "/", left, right)
            case ast.IfExp(test, body, orelse):
                return over("if", test, body, orelse)
            case ast.Compare(left, [ast.In() | ast.NotIn() as test], [ast.Tuple(members) | ast.List(members)]):
                inside = over("in", left, *members) if members else FALSE
                return inside if isinstance(test, ast.In) else Node("not", (inside,))
            case ast.Compare(left, ops, rest) if all(type(op) in _COMPARISONS for op in ops):
                pairs = zip(ops, pairwise([left, *rest]), strict=True)
                links = tuple(over(_COMPARISONS[type(op)], *pair) for op, pair in pairs)
                return links[0] if len(links) == 1 else Node("and", links)
            case ast.Compare(left, [ast.In() | ast.NotIn() as test], [ast.Name(key) as only]) if self.atoms[key].kind:
                return over("==" if isinstance(test, ast.In) else "!=", left, only)  # ("a") is meant as a tuple.
            case ast.Call(ast.Name(key), [ast.Name(day)], []) if self.spelling[key] == "date":
                return _atom("date", self.spelling[day].strip("\"'"))
            case ast.Call(ast.Name(key), args, []) if len(args) in _ARITY.get(self.spelling[key], ()):
                call = over(self.spelling[key], *args)
                for one, other in pairwise(call.args):
                    if one.kind == "int" and re.search(rf"\b{abs(one.value)},\d{{3}}\b", self.text) and other.kind:
                        raise InputError("a number seems to have a thousands separator; write 12500 for 12,500")
                return call
            case ast.Tuple():
                raise InputError("a comma is out of place; write numbers like 12500.50, with no separator")
        piece = self.source[tree.col_offset : tree.end_col_offset]
        raise InputError(f"{shown(self.restore(piece))} is not allowed; {_SUBSET}")


def _atom(group: str | None, token: str) -> Node:
    if group == "name":
        return {"true": TRUE, "false": FALSE}.get(token.lower()) or Node("var", (), token)
    if group == "string":
        return Node("const", (), re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL), "enum")
    if group == "date":
        return Node("const", (), exact(read_date(token)), "date")
    if re.match(r"0\d", token):
        raise InputError(f"{shown(token)} starts with a zero; write numbers like 10000 and dates like 2026-03-01")
    number = exact(read_number(token.replace("_", "")))
    return Node("const", (), number, "int" if isinstance(number, int) else "number")
