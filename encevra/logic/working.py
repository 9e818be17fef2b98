"""How an answer was worked out, line by line."""

import re
from collections.abc import Iterator, Mapping

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.evaluation.case import CaseEvaluator
from encevra.logic.evaluation.evaluator import Bound
from encevra.logic.evaluation.items import ONE, Held, ListRow, items_of
from encevra.logic.expressions import exact_facts
from encevra.logic.kinds import checked, typed
from encevra.logic.labels import amount_in_words, label, row_name, value_in_words
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import FALSE, TRUE, Node
from encevra.logic.language.units import Unit, is_money, standard
from encevra.logic.scope import Scope, Variable
from encevra.logic.wording import node_in_words

MAX_LINES = 50
"""For the rows of one list."""
_ARITHMETIC = ("+", "neg", "*", "/", "//", "%", "**", "round", "floor", "ceil", "abs", "min", "max")
_OVER_ROWS = ("sum", "mean", "least", "most", "any", "all", "len")


class Line(Frozen):
    name: str
    """The step, such as `lodging`, or one row's share of it, such as `nights[0]`."""
    text: str
    """For a person: "Night 1: 260, capped at 180"."""
    clause: str = ""
    """The words of the rule that the step comes from."""
    depth: int = 0
    """1 for a line that belongs to the step above it."""


def unit_of(scope: Scope, name: str = "") -> str:
    """The unit or currency of the decision, or of a variable."""
    known = scope.symbols()
    unit = (
        known.shape(name).unit
        if name
        else Unit(scope.unit)
        if scope.unit
        else checked(scope.decision, known).shape.unit
    )
    if unit.firm:
        return unit.name
    # A bare factor may be a rate of exchange, so a currency carries through it only if the scope names no other.
    named = {standard(word) for word in re.findall(r"\b[A-Z]{3}\b|[£€]", scope.model_dump_json()) if is_money(word)}
    return unit.name if named <= {standard(unit.name)} else ""


def working(scope: Scope, facts: Mapping[str, object]) -> tuple[Line, ...]:
    """Each step that the decision used and the facts fix, after the steps that it rests on."""
    symbols = scope.symbols()
    if checked(scope.decision, symbols).clash or symbols.clashes:
        return ()
    known = exact_facts(scope, facts)
    try:
        return tuple(_Working(scope, CaseEvaluator(symbols, known)).lines())
    except InputError:  # The check reports the limit that was passed.
        return ()


class _Working:
    def __init__(self, scope: Scope, case: CaseEvaluator) -> None:
        self.scope, self.case = scope, case
        self.unit = ""
        """Of the step at hand, so that its figures are written as money where it is."""

    def lines(self) -> Iterator[Line]:
        scope, case = self.scope, self.case
        decision = typed(scope.decision, case.symbols)
        answer = case.result(decision)
        for name in case.read:
            variable = scope.variables[name]
            if variable.type == "list" and not variable.equals:
                yield from self.row_steps(name, variable)
            elif (step := variable.equals and case.symbols.step(name)) and variable.type != "table":
                yield from self.step(name, _sentence(label(scope, name)), step.node, case.held[name])
        if self.taken(decision, {}).op not in ("var", "const") and answer.kind != "bool":
            yield from self.step("decision", "Answer", decision, answer)
        self.unit = ""
        if answer.kind == "bool" or answer.op != "const":
            yield from self.details("decision", decision, 0)

    def step(self, name: str, title: str, node: Node, held: Held) -> Iterator[Line]:
        variable, value = self.scope.variables.get(name), self.case.published(held)
        if value is None:
            return
        self.unit = unit_of(self.scope, name if variable else "")
        if isinstance(value, list) and (len(value) > 12 or any(isinstance(item, list | dict) for item in value)):
            text = f"{len(value):,} in all"
        else:
            text = amount_in_words(value, self.unit)
        how = "as stated" if name in self.case.facts and self.value(node, {}) is None else self.how(node, {})
        yield Line(name=name, text=f"{title}: {text}" + f" ({how})" * bool(how), clause=_clause(variable))
        yield from self.details(name, node, 1, shown=self.taken(node, {}))

    def value(self, node: Node, bound: Bound) -> Node | None:
        held = self.case.value(node, bound)
        return held if isinstance(held, Node) and held.op == "const" else None

    def words(self, node: Node, bound: Bound) -> str:
        value = self.case.published(self.case.value(node, bound))
        return "unknown" if value is None else amount_in_words(value, self.unit).removesuffix(f" {self.unit}")

    def taken(self, node: Node, bound: Bound) -> Node:
        while node.op == "if" and (test := self.value(node.args[0], bound)):
            node = node.args[1 if test.value else 2]
        return node

    def figures(self, node: Node, bound: Bound) -> Node:
        """The arithmetic, with each operand's value in its place."""
        node = self.taken(node, bound)
        if node.op not in _ARITHMETIC:
            return self.value(node, bound) or node
        args = tuple(self.figures(arg, bound) for arg in node.args)
        return args[0] if node.op == "*" and args[1] == ONE else node._replace(args=args)

    def how(self, node: Node, bound: Bound) -> str:
        node = self.taken(node, bound)
        if not self.value(node, bound):
            return ""
        if node.op == "min" and node.kind != "date" and len(node.args) == 2:
            claimed, cap = sorted(node.args, key=_is_limit)
            over = self.value(claimed, bound) != self.value(node, bound)
            return (
                f"{self.words(claimed, bound)}, {'capped at' if over else 'within the cap of'} {self.words(cap, bound)}"
            )
        if node.op in FUNCTIONS:
            args = tuple(self.value(arg, bound) or arg for arg in node.args)
            return node_in_words(self.scope, node._replace(args=args)) + self.days_off(node.op, args)
        figures = self.figures(node, bound)
        return node_in_words(self.scope, figures) if figures.op in _ARITHMETIC else ""

    def days_off(self, op: str, args: tuple[Node, ...]) -> str:
        if op not in ("working_days", "add_working_days"):
            return ""
        calendar, (start, end) = self.scope.calendar, (arg.value for arg in args)
        end = end if op == "working_days" else calendar.add_working_days(start, end)
        if abs(end - start) > 366:
            return ", leaving out weekends" + " and holidays" * bool(calendar.holidays)
        days = calendar.days_off(start, end)
        listed = ", ".join(map(value_in_words, days))
        return f", leaving out weekends and the holidays of {listed}" if days else ", leaving out weekends"

    def details(self, name: str, node: Node, depth: int, shown: Node | None = None) -> Iterator[Line]:
        """The rows and the counts of days inside it."""
        node = self.taken(node, {})
        if node.op in _OVER_ROWS:
            if node is not shown and self.value(node, {}):
                yield Line(
                    name=name, text=f"{_sentence(node_in_words(self.scope, node))}: {self.words(node, {})}", depth=depth
                )
            if self.value(node, {}) and node.args[0].op == "each" and len(node.args[0].args) == 2:
                yield from self.rows(node.args[0])
        elif node.op in FUNCTIONS and FUNCTIONS[node.op].unit and node is not shown and self.value(node, {}):
            yield Line(name=name, text=f"{_sentence(self.how(node, {}))}: {self.words(node, {})}", depth=depth)
        elif node.kind not in ("list", "table"):
            for arg in node.args[: 1 if node.op == "if" else None]:
                yield from self.details(name, arg, depth)

    def rows(self, each: Node) -> Iterator[Line]:
        element, (_, (source, *tests), target, _) = each.args
        entries = items_of(self.case.value(source, {})).entries
        for place, (there, item) in enumerate(entries[:MAX_LINES]):
            bound = self.case.unpacked(target, item)
            row = next((each for each in bound.values() if isinstance(each, ListRow)), None)
            if there != TRUE or any(self.value(test, bound) == FALSE for test in tests):
                text = "not counted"
            elif element.op == "local" and row:
                text = "counted"
            else:
                how, value = self.how(element, bound), self.words(element, bound)
                text = (
                    how if self.taken(element, bound).op == "min" and " cap" in how else value + f" ({how})" * bool(how)
                )
            yield Line(name=row.name if row else f"[{place}]", text=f"{_title(row, place)}: {text}", depth=1)
        yield from _rest(len(entries))

    def row_steps(self, name: str, variable: Variable) -> Iterator[Line]:
        steps = {
            part: step
            for part in variable.parts
            if variable.parts[part].equals and (step := self.case.symbols.step(part, name))
        }
        entries = self.case.held[name].entries
        for part, step in steps.items() if entries else ():
            own = variable.parts[part]
            self.unit = own.unit
            title = f"{_sentence(own.text.replace('_', ' '))}, for each of {label(self.scope, name)}"
            yield Line(name=f"{name}.{part}", text=title, clause=_clause(own))
            for place, (_, row) in enumerate(entries[:MAX_LINES]):
                value, how = self.case.published(row.cell(part)), self.how(step.node, {"": row})
                text = "unknown" if value is None else amount_in_words(value, own.unit) + f" ({how})" * bool(how)
                yield Line(name=row.name, text=f"{_title(row, place)}: {text}", depth=1)
            yield from _rest(len(entries))


def _is_limit(node: Node) -> tuple[bool, bool]:
    """Of the two sides of a `min`, a figure of the rule is the cap, and a row's own value is not."""
    return node.op in ("const", "index", "get"), node.op not in ("part", "sibling", "var")


def _rest(count: int) -> list[Line]:
    return [Line(name="", text=f"and {count - MAX_LINES:,} more", depth=1)] * (count > MAX_LINES)


def _title(row: ListRow | None, place: int) -> str:
    return row_name(row.owner, row.place) if row else row_name("item", place)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _clause(variable: Variable | None) -> str:
    return variable.quote.text if variable and variable.quote else ""
