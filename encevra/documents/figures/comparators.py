"""The words around a value that make it a bound: "no later than", "or over", "between ... and"."""

import re
from datetime import date
from decimal import Decimal
from itertools import pairwise

from encevra.documents.figures.dates import NO_YEAR
from encevra.documents.figures.found import Found, Relation
from encevra.documents.figures.particles import sense
from encevra.documents.figures.units import CURRENCY, same_unit, unit_at

_WINDOW = 90
_OPPOSITE: dict[Relation, Relation] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MIRRORED: dict[Relation, Relation] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace(" ?", r"\s*").replace(" ", r"\s+"), re.IGNORECASE)


def _from_a_word(text: str) -> re.Pattern[str]:
    """Starts at a word or a sign, which spares a search trying every phrase at every letter."""
    return _pattern(rf"(?![\s\d]|\B[a-z])(?:{text})")


_MORE = "more|greater|higher|larger|longer|older|later|bigger|heavier|taller|wider|faster|further|farther|newer|warmer"
_LESS = "less|fewer|lower|smaller|shorter|younger|earlier|sooner|lighter|slower|cheaper|closer|nearer|narrower|colder"
_ABOVE = (
    rf"(?:{_MORE})(?: \w+)? than|above|over|exceed(?:s|ed|ing)?|(?:in )?excess of|after|beyond|past|surpass(?:es|ed)?"
    "|subsequent to"
)
_BELOW = rf"(?:{_LESS})(?: \w+)? than|below|under|beneath|before|prior to|short of|ahead of|in advance of"
_EQUAL = "equal(?:s|ing|led)?(?: to)?|at|on|of|meets?|reach(?:es)?"
_LIMIT_OF = r"(?:(?: [a-z-]+){0,4}? (?:of|is|are|(?:shall|will|must) be)|(?:[\s_][a-z]+){0,3}(?=:)|\.| age)?"
_WORDS: tuple[tuple[Relation, str], ...] = (
    (">=", rf"(?:{_EQUAL}),? or (?:be |is )?(?:{_ABOVE})|(?:{_ABOVE}),? or (?:{_EQUAL})|(?:on and|from and) after"),
    ("<=", rf"(?:{_EQUAL}),? or (?:be |is )?(?:{_BELOW})|(?:{_BELOW}),? or (?:{_EQUAL})"),
    (
        ">=",
        rf"at (?:the very )?least|(?:at )?(?:a )?min(?:imum)?{_LIMIT_OF}|upwards of|floor of",
    ),
    (
        ">=",
        r"(?:from|reach(?:es|ed|ing)?|attain(?:s|ed|ing)?)(?= (?:the )?age\b)"
        r"|starting (?:at|from)|at the earliest(?: on)?",
    ),
    (">=", "as (?:low|few|little) as"),
    (
        "<=",
        rf"at (?:the )?most|(?:at )?(?:a )?max(?:imum)?{_LIMIT_OF}|up to(?: and including)?|within",
    ),
    ("<=", r"(?:capped at|limited to|(?:cap|ceiling|limit) of)|as (?:high|many|much) as|at the latest(?: on)?"),
    ("<", r"(?:until|till)(?= (?:the )?age\b)|(?:up )?to,? but (?:not including|excluding),?"),
    ("==", r"exactly|over(?= (?:a (?:period|term) of|the (?:next|last|past|first)))|equal(?:s| to)"),
    (">", _ABOVE),
    ("<", _BELOW),
    ("!=", "other than|rather than|instead of|(?:different|apart|aside) from"),
)
_DATE_WORDS: tuple[tuple[Relation, str], ...] = (
    (">=", r"(?:as |with effect )?from(?: and including)?|since"),
    ("<=", r"by|(?:up )?(?:until|till|through|thru)(?: and including)?|to and including"),
)
_SIGNS: tuple[tuple[Relation, str], ...] = (
    (">=", ">=|≥|⩾|不少于|不低于|至少"),
    ("<=", "<=|≤|⩽|不超过|未超过|不得超过|不高于|最多|不晚于"),
    ("!=", "!=|≠|<>"),
    (">", r"(?<![-=>\n])(?<!\A)>|超过|高于|大于"),
    ("<", "<|低于|少于|小于|不足|未满"),
)
_ROUGHLY = (
    r"\b(?:about|around|approx(?:imately|\.)?|roughly|circa|ca?\.|nearly|almost|close to|an estimated|estimated at"
    r"|in the region of)|[~≈约]"
)
_FILLER = (
    r"(?:[:,]? (?:the|an?|their|your|his|her|aged?(?: of)?|last|past|next|first|previous|preceding"
    r"|level|grade|tier|version"
    r"|(?:total|sum|amount|period|term|value|rate|aggregate|limit|threshold) of"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day,?|(?:close|end) of business|midnight|noon"
    rf"|\d\d?(?::\d\d)? ?(?:[ap]\.?m\.?)?(?: [a-z]{{2,4}})? on|(?<=[a-z]\s)on|{_ROUGHLY})){{0,4}}:? ?\Z"
)


def _table(words: tuple[tuple[Relation, str], ...]) -> tuple[tuple[Relation, ...], re.Pattern[str]]:
    phrases = [rf"(\b(?:{phrase}))" for _, phrase in words] + [f"({sign})" for _, sign in _SIGNS]
    return tuple(relation for relation, _ in (*words, *_SIGNS)), _from_a_word(f"(?:{'|'.join(phrases)}){_FILLER}")


_BEFORE_AMOUNT, _BEFORE_DATE = _table(_WORDS), _table(_WORDS + _DATE_WORDS)
_APPROXIMATE = _from_a_word(rf"(?:{_ROUGHLY}|\b(?!other|rather)[a-z]+er than) ?(?:the )?\Z")
_APPROXIMATE_AFTER = _pattern(
    r",? ?\(?(?:or so\b|or thereabouts|approx(?:imately|\.)?(?! ?[\w$€£])|-?ish\b|give or take|左右)"
)
_ASIDE = r"(?:,? (?:be|been|have|to|ever|yet|aged?|an?|at any time|in (?:the )?aggregate|in total|in any \w+),?)*"
_NOT_A_VERB = "(?:for|if|when|and|or|but|only|just|those|anyone|people)"
_NEGATION = _pattern(
    rf"(?:(?:\b(?:not|never|cannot)|n['’]t){_ASIDE}(?: (?!{_NOT_A_VERB}\b)[a-z]+(?: (?:on|for|by)\b)?)??"
    r"|\b(?:no|nor|neither|nothing)"
    r"|\b(?:no|none|neither|nothing)(?: [\w'’-]+){0,6} (?:may|shall|must|can|should|will|is|was|were|are)(?: be)?"
    r"(?: [a-z]+ed| made| paid)?"
    r"|\b(?:no|none of the)(?: [\w-]+){1,3}(?= \0exceed(?:s|ed)\b)"
    r"|\b(?:in no (?:event|case)|under no circumstances|at no time)(?:,? [\w'’-]+){0,8},?) (?=\0)"
)
_NOT_EQUAL = _pattern(
    r"(?:\b(?:not|never|cannot)|n['’]t)(?: (?:be|have|aged?|(?:[a-z]+ed|paid|made|sent) on|on|pay|cost))* \Z"
)
_NO_OBJECT = rf"(?![^\S\n]*(?:(?:than|the|this|that|section|clause|age)\b|\d|{CURRENCY}))"
_CLOSES = r"(?= ?(?:[.,;)]|\Z))"
_AFTER = _pattern(
    rf"(?:(?: (?!and\b|or\b)[a-z-]+){{0,3}}?,? \(?"
    rf"(?:(or (?:{_MORE})\b(?! than)|or (?:over|above|after|beyond)\b{_NO_OBJECT}"
    rf"|(?:and|&) (?:over|above|up|upwards?|older)\b{_NO_OBJECT}"
    rf"|onwards?\b|(?:at (?:the )?(?:least|earliest)|(?:at a |as a )?min(?:imum)?|and later|and after){_CLOSES})"
    rf"|(or (?:{_LESS})\b(?! than)|or (?:under|below|before)\b{_NO_OBJECT}"
    rf"|(?:and|&) (?:under|below|younger)\b{_NO_OBJECT}"
    rf"|(?:at (?:the )?(?:most|latest)|(?:at a )?max(?:imum)?|and earlier|and before){_CLOSES})))"
    r"|(\+(?! ?[\d$€£])|[及或]?以上)|([及或]?以[下内])"
)
_OPENS_RANGE = _pattern(r"\b(?:(not )?(between)|from)(?: (?:the )?age[sd]?(?: of)?| the)? \Z")
_CHANGE = _pattern(
    r"\b(?:(?:in|de)creas|reduc|rais|lower|chang|mov|amend|revis|extend|postpon|reschedul|correct|updat|adjust|upgrad"
    r"|ris|dropp?|fall)(?:e|e[sdn]|s|ing)?\b|\b(?:rose|fell|grew|cut|went|up|down)\b"
)
_BACK = _pattern(r" (?:before|prior|ahead|in advance|beforehand)\b")
_IN_TIME = _pattern(r"\b(?:later|earlier|sooner|latest|earliest)\b")
_DEADLINE = _pattern(r"\b(by|until) \Z")
_OR_BETTER = _pattern(r",? (or (?:better|worse))\b")
_UP_TO = _pattern(r"\bup to\b")
_SCALED = _pattern(r"illion|thousand|\d ?(?:k|m|bn)\b")
_LINK = _pattern(r"(?:st|nd|rd|th)? ?(?:(and)|to|through|until|till|[-–—]) ?(?:the )?")


def leading(text: str, found: Found) -> tuple[Relation, int, int] | None:
    """The comparator before a value, and its span."""
    relations, pattern = _BEFORE_DATE if isinstance(found.value, date) else _BEFORE_AMOUNT
    match = pattern.search(text, max(found.start - _WINDOW, 0), found.start)
    if not match or not match.lastindex:
        return None
    start, end = match.span(match.lastindex)
    return None if sense(text, found, start, end) == "particle" else (relations[match.lastindex - 1], start, end)


def compare(text: str, values: list[Found]) -> list[Found]:
    values = [_counted_back(text, _alone(text, found)) for found in values]
    for index, (low, high) in enumerate(pairwise(values)):
        if ends := _range(text, low, high):
            values[index : index + 2] = ends
    return values


def _alone(text: str, found: Found) -> Found:
    window = max(found.start - _WINDOW, 0)
    before = leading(text, found)
    rough = _APPROXIMATE.search(text, window, found.start)
    if (rough and not (before and rough[0].rstrip().endswith("than"))) or _APPROXIMATE_AFTER.match(text, found.end):
        found = found.but(ambiguous=True)
    if before and sense(text, found, *before[1:]) == "either":
        return found.but(ambiguous=True)
    if before and before[0] != "==":
        return _negated(text, found, *before)
    if judged := _OR_BETTER.match(text, found.end):  # better is more for a score, and less for a time
        return found.but(relation=">=", comparator=judged.span(1), ambiguous=True)
    if (after := _AFTER.match(text, found.end, found.end + _WINDOW)) and after.lastindex:
        relation: Relation = ">=" if after.lastindex % 2 else "<="
        unit = found.unit or (unit_at(text, after.end() + 1)[0] if isinstance(found.value, Decimal) else "")
        if negation := _NOT_EQUAL.search(text, window, found.start):
            return found.but(relation=_OPPOSITE[relation], comparator=(negation.start(), after.end()), unit=unit)
        return found.but(relation=relation, comparator=after.span(after.lastindex), unit=unit)
    if before:
        return _negated(text, found, *before)
    if negation := _NOT_EQUAL.search(text, window, found.start):
        return found.but(relation="!=", comparator=(negation.start(), found.start - 1))
    return found


def _counted_back(text: str, found: Found) -> Found:
    """Later is fewer days before. "Up to 14 days before" is a deadline for some things, and a start for others."""
    if not found.unit.endswith(("minute", "hour", "day", "week", "month", "year")) or not _BACK.match(text, found.end):
        return found
    if not found.comparator:
        deadline = _DEADLINE.search(text, max(found.start - _WINDOW, 0), found.start)
        return found.but(relation=">=", comparator=deadline.span(1)) if deadline else found
    words = text[slice(*found.comparator)]
    if _IN_TIME.search(words):
        return found.but(relation=_MIRRORED.get(found.relation, found.relation))
    return found.but(ambiguous=True) if _UP_TO.search(words) else found


def _negated(text: str, found: Found, relation: Relation, start: int, end: int) -> Found:
    window = max(start - _WINDOW, 0)
    if negation := _NEGATION.search(f"{text[window:start]}\0{text[start:end]}"):
        waits = text[start:end].lower() in ("until", "till")  # "Not until" a day allows that day.
        relation, start = ">=" if waits else _OPPOSITE[relation], window + negation.start()
    return found.but(relation=relation, comparator=(start, end))


def _range(text: str, low: Found, high: Found) -> tuple[Found, Found] | None:
    link = _LINK.fullmatch(text, low.end, high.start) if high.start - low.end < 20 else None
    if not link or type(low.value) is not type(high.value) or not same_unit(low.unit, high.unit):
        return None
    window = max(low.start - _WINDOW, 0)
    opening = _OPENS_RANGE.search(text, window, low.start)
    between = bool(opening and opening[2])
    if opening and not between and _CHANGE.search(text, max(opening.start() - 40, 0), opening.start()):
        return low.but(relation="==", comparator=None), high.but(relation="==", comparator=None)
    # "$5 to 10 people" is no range.
    if (link[1] and not between) or (not opening and link[0].strip() == "to" and low.unit and not high.unit):
        return None
    if isinstance(low.value, date) and isinstance(high.value, date):
        if low.value.year == NO_YEAR and (low.value.month, low.value.day) != (2, 29):
            dated = low.value.replace(year=high.value.year)
            low = low.but(value=dated, ambiguous=high.ambiguous) if dated < high.value else low
    elif isinstance(low.value, Decimal) and isinstance(high.value, Decimal):
        if low.value >= high.value:
            return None
        # In "1 to 2 million" the scale may belong to both ends.
        if _SCALED.search(text, high.start, high.end) and low.value * 1000 < high.value and low.value < 1000:
            low = low.but(ambiguous=True)
    shared: dict[str, object] = {"unit": low.unit or high.unit}
    if opening and opening[1]:
        shared |= {"ambiguous": True}  # Outside a range is not one bound.
    first = (opening.start(), opening.start() + len(opening[0].rstrip())) if opening else link.span()
    return low.but(relation=">=", comparator=first, **shared), high.but(relation="<=", comparator=link.span(), **shared)
