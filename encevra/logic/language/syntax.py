"""Expression text to a tree. Python's parser finds the structure; nothing is ever run."""

import ast
import re
import threading
from functools import lru_cache
from itertools import pairwise
from typing import Any

from encevra.errors import InputError
from encevra.logic.language.tree import FALSE, TRUE, Node, applied, const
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
    r"|(?P<sign>[-+*/%()\[\]{},.:<>=]|!=)|(?P<other>\S)|(?P<space>[^\S ])",
    re.DOTALL,
)
_SUBSET = "use Python's and, or, not, comparisons, in, arithmetic, `x if c else y`, lists, tables and comprehensions"
# `for` and `lambda` are keywords only where they act as such, and names anywhere else.
_BINDS = re.compile(r"(?:for\s*\(|(?:for|lambda)\s+(?!(?:and|or|not|in|if|else|for)\b)[^\W\d])")
_HINTS = {
    r"(?<![=!<>])=(?!=)": "write == to compare",
    r"\bis\b": "write == or !=; there is no None, since the solver tracks what is unknown",
}
_PRODUCTS = {ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"}
NOTHING = Node("nothing")
"""An end that a slice leaves out."""
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
# Before Python 3.11.8, two threads inside ast.parse can corrupt its depth count.
_PARSER = threading.RLock()


@lru_cache(maxsize=2048)
def parse(text: str) -> Node:
    """The tree, not yet checked against any scope."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the expression {shown(text)} is longer than {MAX_CHARACTERS:,} characters")
    try:
        return _ExpressionReader(text).read()
    except InputError as error:
        raise InputError(f"in {shown(text)}: {error}") from None


def places_of_variables(text: str) -> list[tuple[int, int]]:
    """Where each variable stands: not a function's name, a part's, or one that a `for` binds."""
    reader = _ExpressionReader(text)
    reader.read()
    return sorted(reader.free)


class _ExpressionReader:
    """Names and literals reach the parser as placeholders, so `class` can be a name and 0.1 stays exact."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.atoms: dict[str, Node] = {}
        self.spelling: dict[str, str] = {}
        self.spans: dict[str, tuple[int, int]] = {}
        self.free: set[tuple[int, int]] = set()
        self.bound: list[str] = []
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
            hint = next((hint for sign, hint in _HINTS.items() if re.search(sign, self.text)), _SUBSET)
            raise InputError(f"the expression cannot be read {where}; {hint}") from None
        if isinstance(body, ast.Tuple) and not source.startswith("("):
            raise InputError("a comma is out of place; write numbers like 12500.50, with no separator")
        return self.node(body, 0)

    def placeholder(self, match: re.Match[str]) -> str:
        token, group = match[0], match.lastgroup
        if group == "sign" or token in WORDS or (token in ("for", "lambda") and _BINDS.match(self.text, match.start())):
            return token
        if group == "space":
            return " "
        if group == "other":
            raise InputError(f"{shown(token)} is not allowed; {_SUBSET}")
        key = f"_{len(self.atoms)}"
        self.atoms[key], self.spelling[key], self.spans[key] = _atom(group, token), token, match.span()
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
                if self.spelling[key] in self.bound:
                    return Node("local", (), self.spelling[key])
                if self.atoms[key].op == "var":
                    self.free.add(self.spans[key])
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
            case ast.BinOp(left, sign, right) if type(sign) in _PRODUCTS:
                return over(_PRODUCTS[type(sign)], left, right)
            case ast.IfExp(test, body, orelse):
                return over("if", test, body, orelse)
            case ast.Compare(left, [ast.In() | ast.NotIn() as test], [right]):
                item, among = over("", left, right).args
                if among.op == "const":  # ("a") is meant as a tuple.
                    return Node("==" if isinstance(test, ast.In) else "!=", (item, among))
                inside = Node("member", (item, among))
                return inside if isinstance(test, ast.In) else Node("not", (inside,))
            case ast.Compare(left, ops, rest) if all(type(op) in _COMPARISONS for op in ops):
                pairs = zip(ops, pairwise([left, *rest]), strict=True)
                links = tuple(over(_COMPARISONS[type(op)], *pair) for op, pair in pairs)
                return links[0] if len(links) == 1 else Node("and", links)
            case ast.Tuple(members) | ast.List(members):
                return over("list", *members)
            case ast.Set(members):
                return Node("call", (over("list", *members),), "set")
            case ast.Dict(keys, values) if None not in keys:
                return over("table", *(part for pair in zip(keys, values, strict=True) for part in pair if part))
            case ast.Attribute(owner, key):
                return over("part", owner)._replace(value=self.spelling[key])
            case ast.Subscript(owner, ast.Slice(lower, upper, step)):
                ends = (self.node(end, depth + 1) if end else NOTHING for end in (lower, upper, step))
                return Node("slice", (self.node(owner, depth + 1), *ends))
            case ast.Subscript(owner, key):
                return over("index", owner, key)
            case ast.GeneratorExp(element, clauses) | ast.ListComp(element, clauses):
                return self.each(element, clauses, depth + 1)
            case ast.SetComp(element, clauses):
                return Node("call", (self.each(element, clauses, depth + 1),), "set")
            case ast.DictComp():
                raise InputError("a table cannot be built with `for`; use a list, such as [x for x in rows]")
            case ast.Lambda(ast.arguments(args=[only]), body):
                self.bound.append(self.spelling[only.arg])
                return over("lambda", body)._replace(value=self.bound.pop())
            case ast.Call(ast.Name(key) | ast.Attribute(attr=key)) if all(each.arg for each in tree.keywords):
                return self.call(tree, self.spelling[key], depth + 1)
        piece = self.source[tree.col_offset : tree.end_col_offset]
        raise InputError(f"{shown(self.restore(piece))} is not allowed; {_SUBSET}")

    def call(self, tree: ast.Call, name: str, depth: int) -> Node:
        """A method is a function of its owner, and a module's name, as in math.ceil, is dropped."""
        operands = tree.args
        if isinstance(tree.func, ast.Attribute):
            module = isinstance(owner := tree.func.value, ast.Name) and self.spelling[owner.id]
            operands = operands if module in ("math", "statistics") else [owner, *operands]
        args = [self.node(operand, depth) for operand in operands]
        kinds = [arg.kind for arg in args]
        if name == "date" and kinds in (["enum"], ["date"]):
            return _atom("date", args[0].value) if kinds == ["enum"] else args[0]
        if name == "date" and kinds == ["int"] * 3:
            day = applied("date", args, "date")
            if day.op != "const":
                raise InputError(day.value)
            return day
        for one, other in pairwise(args if name in ("min", "max") else ()):
            if one.kind == "int" and re.search(rf"\b{abs(one.value)},\d{{3}}\b", self.text) and other.kind:
                raise InputError("a number seems to have a thousands separator; write 12500 for 12,500")
        for each in tree.keywords:
            args.append(Node("keyword", (self.node(each.value, depth),), self.spelling[each.arg or ""]))
        return Node("call", tuple(args), name)

    def each(self, element: ast.expr, clauses: list[ast.comprehension], depth: int) -> Node:
        """The element, then a `for` node for each clause: its list and its tests, with its target as the value."""
        outside, loops = len(self.bound), []
        for clause in clauses:
            source, target = self.node(clause.iter, depth), self.target(clause.target)
            loops.append(Node("for", (source, *(self.node(test, depth) for test in clause.ifs)), target))
        node = Node("each", (self.node(element, depth + len(loops)), *loops))
        del self.bound[outside:]
        return node

    def target(self, tree: ast.expr) -> Any:
        if isinstance(tree, ast.Tuple | ast.List):
            return tuple(map(self.target, tree.elts))
        if not isinstance(tree, ast.Name) or self.atoms[tree.id].op != "var":
            raise InputError("`for` needs a name, as in `for row in rows`")
        self.bound.append(self.spelling[tree.id])
        return self.bound[-1]


def _atom(group: str | None, token: str) -> Node:
    if group == "name":
        return {"true": TRUE, "false": FALSE}.get(token.lower()) or Node("var", (), token)
    if group == "string":
        return Node("const", (), re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL), "enum")
    if group == "date":
        return const(exact(read_date(token)), "date")
    if token.startswith("0") and token[1:2].isdecimal():
        raise InputError(f"{shown(token)} starts with a zero; write numbers like 10000 and dates like 2026-03-01")
    number = exact(read_number(token.replace("_", "")))
    return Node("const", (), number, "int" if isinstance(number, int) else "number")
