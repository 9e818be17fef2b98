"""Values, variables and questions in plain words."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from decimal import Decimal

from encevra.logic.evaluation.case import owner_of, stands_in
from encevra.logic.facts import rows_of
from encevra.logic.language.units import is_money
from encevra.logic.scope import Scope, Value, Variable
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import pose, problem_of
from encevra.logic.values import AS_OF

_PARTLY = {"min": "at least", "max": "at most", "above": "more than", "below": "less than", "one_of": "one of"}
_PARTLY_DATED = _PARTLY | {"min": "on or after", "max": "on or before", "above": "after", "below": "before"}
_OPENERS = ("The ", "A ", "An ", "You ", "Your ", "This ", "There ", "It ")
_COUNTED = re.compile(
    r"(?:\w+ )?(?:(?:milli)?second|minute|hour|day|week|month|year|point|pound|cent|ton|tonne|mile|acre|hectare|litre"
    r"|gallon)s?"
)


def unit_for(amount: object, unit: str) -> str:
    """As it is written after this amount: 1 month, 18 months, 18 kg."""
    return unit.removesuffix("s") + "s" * (amount != 1) if _COUNTED.fullmatch(unit) and "per " not in unit else unit


def value_in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return "; ".join(map(value_in_words, value)) or "none"
    if isinstance(value, dict):
        return _partly(value)
    if isinstance(value, datetime):
        return f"{value_in_words(value.date())}, {value:%H:%M}" + f":{value:%S}" * bool(value.second)
    if isinstance(value, date):
        return f"{value.day} {value:%B} {value.year}"
    return value if isinstance(value, str) else f"{value:,}" if isinstance(value, int) else f"{value:,f}"


def _partly(known: dict[str, Value]) -> str:
    if known.keys() == {"rows", "complete"}:
        return f"{value_in_words(known['rows'])}; perhaps more"
    if not known.keys() <= _PARTLY.keys():
        return ", ".join(f"{part.replace('_', ' ')} {value_in_words(cell)}" for part, cell in known.items())
    words = _PARTLY_DATED if any(isinstance(end, date) for end in known.values()) else _PARTLY
    return (
        " and ".join(f"{words[key]} {value_in_words(end).replace('; ', ', ')}" for key, end in known.items())
        or "unknown"
    )


def amount_in_words(value: Value, unit: str = "") -> str:
    """With its unit. Money that is not whole shows at least two places, and a figure that runs on is cut to four."""
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        return value_in_words(value)
    places = len(f"{Decimal(value):f}".partition(".")[2].rstrip("0"))
    shown = 4 if places > 8 else 2 if places == 1 and is_money(unit.partition(" ")[0]) else places
    figure = f"{'about ' * (places > 8)}{Decimal(value):,.{shown}f}"
    return figure + (unit if unit in ("", "%") else f" {unit_for(value, unit)}")


def row_name(name: str, place: int) -> str:
    """Night 1, for the first of `nights`."""
    word = name.replace("_", " ").strip()
    word = word[:-3] + "y" if word.endswith("ies") else word if word.endswith(("ss", "us")) else word.removesuffix("s")
    return f"{word[:1].upper()}{word[1:]} {place + 1}"


def label(scope: Scope, name: str) -> str:
    """The variable's text, fit to stand inside a sentence."""
    if name == AS_OF:
        return "the as-of date"
    if (owner := owner_of(name)) != name:
        place, _, part = name.removeprefix(f"{owner}[").partition("].")
        return f"{text_for(part, scope.variables[owner].parts[part])} of {row_name(owner, int(place)).lower()}"
    return text_for(name, scope.variables[name])


def text_for(name: str, variable: Variable) -> str:
    text = variable.text or name
    text = name.replace("_", " ").strip() if text == name else text.strip().rstrip(".")
    return text[0].lower() + text[1:] if text.startswith(_OPENERS) else text


def ask(scope: Scope, variable: str, facts: Mapping[str, object] | None = None, given: Iterable[str] = ()) -> str:
    """The variable's own question, else one built from its text. For a list, the facts show what it lacks."""
    declared = scope.variables[variable]
    rows, complete = rows_of(scope.parse(facts or {}).get(variable)) if declared.type == "list" else ([], False)
    if not rows:
        return _ask(variable, declared)
    cells = [
        name.removeprefix(f"{variable}[").partition("].") for name in _lacking(scope, variable, facts or {}, given)
    ]
    cells = [cell for cell in cells if declared.parts[cell[2]].askable]
    if not cells:
        return (
            _ask(variable, declared)
            if complete
            else f"Are there any more of {label(scope, variable)}, beyond the {len(rows):,} on record?"
        )
    part = cells[0][2]
    places = [int(place) for place, _, own in cells if own == part]
    where = [row_name(variable, places[0]), *(str(place + 1) for place in places[1:6])]
    where += [f"{len(places) - 6:,} more"] * (len(places) > 6)
    return f"{listed(where, 'and')}: {_ask(part, declared.parts[part])}"


def _lacking(scope: Scope, variable: str, facts: Mapping[str, object], given: Iterable[str]) -> list[str]:
    """The unknown cells of the list's known rows that the decision rests on."""
    try:
        problem = problem_of(pose(scope, facts, given))
    except Undecided:
        return []
    reached = (name for group in problem.groups() for name in group)
    return [name for name in reached if owner_of(name) == variable and not stands_in(name)]


def _ask(variable: str, declared: Variable) -> str:
    text = text_for(variable, declared)
    if declared.question or text.endswith("?"):
        return declared.question or text
    if declared.type == "bool":
        return f"Does this hold: {text}?" if declared.text in ("", variable) else f"Is it true that {text}?"
    if declared.text in ("", variable):
        text = f"the {text}"
    if declared.type == "list":
        details = [text_for(name, part) for name, part in declared.parts.items() if not part.equals]
        return f"What are {text}? For each, give: {'; '.join(details)}."
    if declared.values:
        return f"What is {text}: {listed(list(declared.values), 'or')}?"
    return f"What is {text}, in {declared.unit}?" if declared.unit else f"What is {text}?"


def listed(items: list[str], word: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {word} {items[-1]}"
