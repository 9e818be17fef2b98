"""The types of calls. What Python's habits add to the core is written here in the core's own terms."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from encevra.errors import InputError
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.operators import Operators
from encevra.logic.language.shapes import ANY, BOOL, INT, NUMBERS, ORDERED, Shape, Typed, common, dated, made, require
from encevra.logic.language.tree import FALSE, Node, const
from encevra.logic.values import MAX_DIGITS, shown, suggestion

Expand = Callable[[str, Sequence[Typed]], Typed]
"""Types a form from `_FORMS`, with a, b, c and so on for the operands."""
_FORMS = {
    ("int", 1): "floor(a) if a >= 0 else ceil(a)",
    ("float", 1): "+a",
    ("list", 1): "[x for x in a]",
    ("reversed", 1): "a[::-1]",
    ("count", 2): "sum(x == b for x in a)",
    ("index", 2): "next(i for i, x in enumerate(a) if x == b)",
    ("issubset", 2): "all(x in b for x in a)",
    ("median", 1): "(sorted(a)[len(a) // 2] + sorted(a)[(len(a) - 1) // 2]) / 2",
    ("sum", 2): "sum(a) + b",
    ("enumerate", 2): "[(i + b, x) for i, x in enumerate(a)]",
    ("range", 1): "range(0, a, 1)",
    ("range", 2): "range(a, b, 1)",
    ("keys", 1): "[key for key, _ in a.items()]",
    ("values", 1): "[value for _, value in a.items()]",
    ("days", 1): "floor(a)",
    ("days_between", 2): "b - a",
    ("add_days", 2): "a + b",
    ("total_seconds", 1): "a * 86400",
    ("isoweekday", 1): "a.weekday() + 1",
    ("date", 1): "date_of(a)",
    ("datetime", 3): "at_minute(a, b * 60 + c)",
    ("datetime", 5): "at_minute(date(a, b, c), d * 60 + e)",
}
_COUNTS = {"abs": 1, "floor": 1, "ceil": 1, "len": 1, "sum": 1, "mean": 1, "any": 1, "all": 1, "set": 1, "sorted": 1}
_COUNTS |= {"enumerate": 1, "items": 1, "range": 3, "round": 2, "next": 2, "get": 3, "zip": 9, "datetime": 1}
_KEYWORDS = {"sorted": ("key", "reverse"), "min": ("key", "default"), "max": ("key", "default")}
_IN_DAYS = {"days": "a", "weeks": "a * 7", "hours": "a / 24", "minutes": "a / 1440"}
_KNOWN = sorted({*_COUNTS, *FUNCTIONS, *(name for name, _ in _FORMS), "min", "max", "timedelta"})
_LISTED = (
    "use min, max, abs, round, floor, ceil, sum, len, mean, any, all, sorted, range, date, years_between,"
    " months_between, add_months, add_years, working_days, add_working_days, is_working_day or hours_between"
)


def listed(piece: Typed, expand: Expand) -> Typed:
    """Going through a table goes through its keys."""
    return expand(_FORMS["keys", 1], [piece]) if piece.kind == "table" else require(piece, "list")


def list_of(item: Shape) -> Shape:
    return Shape("list", item=item)


def tuple_of(shapes: Sequence[Shape]) -> Shape:
    return Shape("list", item=common(shapes), parts=dict(enumerate(shapes)))


def called(name: str, args: list[Typed], named: dict[str, Typed], rules: Operators, expand: Expand) -> Typed:
    if name not in _KNOWN:
        raise InputError(f"{shown(name)} is not a function{suggestion(name, _KNOWN) or f'; {_LISTED}'}")
    if name == "timedelta" and not args and len(named) == 1 and (unit := next(iter(named))) in _IN_DAYS:
        rules.agree([named[unit].shape.unit, INT.unit._replace(name=unit)])
        return expand(_IN_DAYS[unit], [named[unit]])
    if named.keys() == {"start"} or named.keys() == {"ndigits"}:
        args, named = [*args, *named.values()], {}
    if stray := named.keys() - _KEYWORDS.get(name, ()):
        raise InputError(f"{name} does not take {min(stray)}=; give its operands in order")
    if name == "days" and args and args[0].kind == "int":
        return args[0]
    if (name, len(args)) in _FORMS:
        return expand(_FORMS[name, len(args)], args)
    if name in FUNCTIONS:
        return rules.function(name, args)
    if name in ("min", "max") and len(args) > 1 and not named:
        return made(name, *rules.alike([rules.quantity(arg, *ORDERED) for arg in args]))
    if not 1 <= len(args) <= (1 if name in ("min", "max") else _COUNTS.get(name, 0)):
        hint = "; put several values in a list" if _COUNTS.get(name, 1) == 1 and len(args) > 1 else ""
        raise InputError(f"{name} cannot take {len(args)} operands{hint}")
    if name == "datetime":
        return require(dated(args[0], rules.calendar.zone), "datetime")
    if name in ("abs", "floor", "ceil", "round"):
        return _rounded(name, rules.quantity(args[0]), args[1:])
    if name == "range":
        if (
            any(rules.quantity(arg).kind != "int" for arg in args)
            or args[2].node.op != "const"
            or not args[2].node.value
        ):
            raise InputError("range takes whole numbers (an int, or floor(x)), and a step that is written out")
        return made(name, map(rules.quantity, args), list_of(INT))
    if name in ("items", "get"):
        return _of_table(name, args, rules)
    if name == "zip":
        lists = [listed(arg, expand) for arg in args]
        return made(name, lists, list_of(tuple_of([each.shape.item or ANY for each in lists])))
    return _of_list(name, listed(args[0], expand), [*args[1:], *filter(None, [named.get("default")])], named, rules)


def _rounded(name: str, number: Typed, places: list[Typed]) -> Typed:
    if any(each.node.op != "const" or each.kind != "int" or abs(each.node.value) > MAX_DIGITS for each in places):
        raise InputError("round takes its places as a small whole number, as in round(x, 2)")
    whole = name != "abs" and not (places and places[0].node.value > 0)
    return made(name, [number, *places], replace(number.shape, kind="int" if whole else number.kind))


def _of_table(name: str, args: list[Typed], rules: Operators) -> Typed:
    shape = require(args[0], "table").shape
    if name == "items":
        return made(name, args[:1], list_of(tuple_of([shape.key or ANY, shape.item or ANY])))
    if len(args) == 1:
        raise InputError("get needs a key and a default, as in rates.get(city, 120)")
    found = looked_up(args[0], args[1], rules)
    if len(args) == 2:
        return found
    (_, default), shape = rules.alike([found, args[2]])
    return Typed(Node("get", (*found.node.args, default.node), None, shape.kind), shape)


def looked_up(table: Typed, key: Typed, rules: Operators) -> Typed:
    shape = table.shape
    keys = Typed(Node("keys", (table.node,)), shape.key or ANY)
    key = rules.alike([keys, key])[0][1]
    if table.node.op == "table" and key.shape.members:
        for written in table.node.args[::2]:
            rules.comparison("==", [key, Typed(written, keys.shape)])
    exact = shape.parts.get(key.node.value) if key.node.op == "const" else None
    return made("index", [table, key], exact or shape.item or ANY)


def _of_list(name: str, items: Typed, default: list[Typed], named: dict[str, Typed], rules: Operators) -> Typed:
    item = items.shape.item or ANY
    sample = Typed(Node("index", (items.node, const(0))), item)
    if name == "len":
        return made(name, [items], INT)
    if name == "set":
        return made(name, [items], replace(list_of(item), is_set=True))
    if name == "enumerate":
        return made(name, [items], list_of(tuple_of([INT, item])))
    if name in ("any", "all"):
        require(sample, "bool")
        return made(name, [items], BOOL)
    if item.kind == "row" and name != "next" and "key" not in named:
        raise InputError(f"{name} needs values and not rows; name a part, as in {name}(row.amount for row in rows)")
    if name in ("sum", "mean"):
        require(sample, *NUMBERS, "bool")
        return made(name, [items], Shape("number" if name == "mean" or item.kind == "number" else "int", item.unit))
    (_, *default), shape = rules.alike([sample, *default])
    if name == "next":
        return made(name, [items, *default], shape)
    if name != "sorted" and "key" not in named and item.kind != "list":
        require(sample, *ORDERED)
        return made("least" if name == "min" else "most", [items, *default], shape)
    key = named.get("key") or Typed(Node("lambda", (Node("local", (), "x", item.kind),), "x"), item)
    backwards = named.get("reverse") or Typed(FALSE._replace(value=name == "max"), BOOL)
    if key.node.op != "lambda" or backwards.node.op != "const":
        raise InputError("write key=lambda row: row.amount, and reverse=True or False")
    for part in key.shape.parts.values() or [key.shape]:
        require(Typed(key.node.args[0], part), *ORDERED, "bool")
    ordered = made("sorted", [items, key, backwards], list_of(item))
    return ordered if name == "sorted" else made("next", [ordered, *default], shape)
