"""Amounts as people write them, told apart from the numbers that only name something."""

import re
from collections.abc import Iterator
from decimal import Decimal

from encevra.documents.figures.comparators import leading
from encevra.documents.figures.found import Found
from encevra.documents.figures.numerals import DIGITS, SCALES, WORDS, from_digits, from_words
from encevra.documents.figures.units import CURRENCY, MONEY, unit_at, unit_name


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NEVER_AMOUNTS = _pattern(
    r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\b\d\d?:\d\d(?::\d\d)?|\b\d\d?(?:\.\d\d)?\s?[ap]\.?m\b"
    r"|\+\d{1,3}(?:[ -]\(?\d{1,4}\)?){3,5}|\(\d{3}\) ?\d{3}-\d{4}|\b\d+(?:-\d+){2,}|\b\d{4}(?: \d{4}){2,}|\b401k\b"
    r"|\b(?:19|20)\d\d[-/]\d\d\b|\b(?:q[1-4]|h[12]|fy|act(?: of)?) \d{4}\b"
)
_AMOUNT = _pattern(
    r"(?<![a-z\d_])(?P<minus>(?<![\w%)\0-])[-−–](?!\s)|(?:minus|negative)\s)?"
    rf"(?:(?P<currency>{CURRENCY})\s{{0,3}}(?:[$€£]\s?)?(?P<inner>[-−]|\((?=[\d,. ]{{1,30}}\)))?)?"
    rf"(?:(?P<digits>{DIGITS})|(?P<words>{WORDS})|(?P<article>an?)(?=\s(?:year|month|week|day|hour)\b))"
)
_SCALE = _pattern(
    r"[\s-]?(hundred|thousand|lakh|crore|[mb]illion|trillion|dozen|mn|mln|mio|bn)s?\b|([百千]?万|[千亿])|\s?(k|mm?|b)\b"
)
_ORDINAL = _pattern(r"(?:st|nd|rd|th)(?=\s(?:birthday|anniversary|(?:business\s|calendar\s|working\s)?day)\b)")
_GLUED_BEFORE = _pattern(r"(?:[a-z][-‑/.]|\d[/.,]|[#_\\^])\Z")
_GLUED_AFTER = _pattern(r"[a-z\d_²³^]|\([a-z\d]{1,4}\)|-[a-z]{0,3}\d*[a-z]\d|-(?-i:[A-Z]{1,3})\b|/\d")
_NAMES_SOMETHING = _pattern(
    r"(?:(?:\b(?:(?:sub)?(?:section|clause|paragraph)|article|schedule|exhibit|annex|appendix|chapter|part|page|item"
    r"|rule|regulation|form|step|table|figure|invoice|(?:purchase|work|sales)\sorder|po|ticket|room|suite|box|iso|sec\."
    r"|art\.|para\.?|pp?\.|nos?\.|number|ref\.?|reference)|§)\s{0,3}"
    r"|(?:\b|_)(?:id|(?<=\w[\s_])(?:no\.?|number)|ref|reference|zip|phone|code):\s?|\bid\s"
    r"|(?:\b(?:sections|clauses|articles|paragraphs|pages|schedules|items|invoices)|§§)\s"
    r"(?:[\d.]+(?:\(\w+\))*(?:,\s|,?\s(?:and|or|to|through)\s|\s?[-–]\s?))*)\Z"
)
_LIST_NUMBER = re.compile(r"[.)]\s+\S|(?<=\d)\s+[A-Z(\[“\"]")
_LINE_START = re.compile(r"(?:\A|\n)[\s#*>-]*\Z")
_LABEL = _pattern(r"([^\n;:,.]{1,40})[\"']?\s?[:=]\s?\Z")
_PRONOUN = _pattern(
    r"\b(?:no|the|this|that|any|each|every|which|some)[\s-]\0|\0(?:\s(?:of|another|who)\b|-(?:time|off))"
)
_RESTATED = re.compile(r"\s{0,9}\(\s?")


def find_amounts(text: str) -> list[Found]:
    text = _NEVER_AMOUNTS.sub(lambda match: "\1" * len(match[0]), text)
    read = [(found, match) for match in _AMOUNT.finditer(text) if (found := _read(text, match))]
    return list(_without_ids(text, [found for found in _joined(text, read) if found]))


def _read(text: str, match: re.Match[str]) -> Found | None:
    start, end = match.span()
    currency = unit_name(match["currency"] or "")
    end += match["inner"] == "("
    scale, doubtful = 1, False
    if match["digits"] and (suffix := _SCALE.match(text, end)):
        letter = (suffix[3] or "").lower()
        money = currency or _unit_after(text, suffix.end())[0] in MONEY
        if money or letter in ("", "k", "m"):
            scale, end = SCALES[(suffix[1] or suffix[2] or letter).casefold()], suffix.end()
            doubtful = letter == "m" and not money  # Metres, minutes or millions.
    elif ordinal := _ORDINAL.match(text, end):
        end = ordinal.end()
    unit, unit_end = _unit_after(text, end)
    if not currency or (unit in MONEY and unit != "pound" and not re.match(r"\s?\d", text[unit_end : unit_end + 2])):
        end = unit_end
    else:
        unit = currency
    if match["digits"]:
        number = from_digits(match["digits"], fractional=scale > 1 or unit == "%")
    else:
        number = from_words(match["words"] or "one")
    if number is None:
        return None
    value = number[0] * scale
    if scale > 1 and value == value.to_integral_value():
        value = Decimal(int(value))
    value = value.copy_negate() if match["minus"] or match["inner"] else value
    start += len(match[0]) - len(match[0].lstrip())
    return Found(value=value, start=start, end=end, unit=unit, ambiguous=doubtful or number[1])


def _unit_after(text: str, offset: int) -> tuple[str, int]:
    gap = re.match(r"-|[^\S\n]{0,3}\n?", text[offset : offset + 4])
    name, end = unit_at(text, offset + (gap.end() if gap else 0))
    # Before a colon the word is the next field's label.
    return (name, end) if name and not (gap and "\n" in gap[0] and text[end : end + 1] == ":") else ("", offset)


def _joined(text: str, read: list[tuple[Found, re.Match[str]]]) -> Iterator[Found | None]:
    """Words and digits for one amount, as in "thirty (30) days", are one value; if they differ it is ambiguous."""
    index = 0
    while index < len(read):
        found, match = read[index]
        index += 1
        if index < len(read):
            second, again = read[index]
            closed = text[second.end : second.end + 1] == ")" and _RESTATED.fullmatch(text, found.end, second.start)
            if closed and bool(match["digits"]) != bool(again["digits"]) and not match["article"]:
                index += 1
                unit, end = ("", second.end + 1) if found.unit or second.unit else _unit_after(text, second.end + 1)
                differ = found.value != second.value or (found.ambiguous and second.ambiguous)
                yield found.but(end=end, unit=second.unit or found.unit or unit, ambiguous=differ)
                continue
        yield _in_context(text, found, match)


def _in_context(text: str, found: Found, match: re.Match[str]) -> Found | None:
    before, after = text[max(found.start - 60, 0) : found.start], text[found.end : found.end + 12]
    if not match["digits"]:
        vague = match["article"] or (
            match[0].lower() == "one" and not found.unit and _PRONOUN.search(f"{before}\0{after}")
        )
        return None if _GLUED_AFTER.match(after) or (vague and not _is_counted(text, found)) else found
    if (not match["currency"] and _GLUED_BEFORE.search(before[-2:])) or (not found.unit and _GLUED_AFTER.match(after)):
        return None
    digits = match["digits"]
    if not found.unit and "/" in digits and not after.startswith(" of"):
        return None
    bare = found.end == match.end() and not match["currency"] and re.fullmatch(r"[\d.]+", match[0])
    if bare and _is_name(digits, before, after) and not leading(text, found):
        return None
    if before.endswith("(") and after.startswith(")"):
        if re.search(r"[:=|]\s*\(\Z", before):  # An accountant's negative.
            return found.but(value=-abs(Decimal(str(found.value))), start=found.start - 1, end=found.end + 1)
        if not found.unit or re.search(r"(?:\A|\b(?:is|was|of))\s*\(\Z", before):
            return found.but(ambiguous=True)
    if re.match(r"-(?:;|\n|\Z)", after):  # A trailing minus, or a dash.
        return found.but(ambiguous=True)
    if label := _LABEL.search(before):
        scaled = re.search(r"thousands|millions|\b000s|['’]000|\([$€£][km]\)", label[1], re.IGNORECASE)
        last = re.search(r"\(([^()]+)\)\Z|([^\W_]{2,}|[%$€£])\Z", label[1].rstrip("\"' "))
        unit = found.unit or (unit_name(last[1] or last[2]) if last else "")
        return found.but(unit=unit, ambiguous=found.ambiguous or bool(scaled))
    return found


def _is_counted(text: str, found: Found) -> bool:
    """As in "at least one of them", but not in "under one of the schemes"."""
    comparator = leading(text, found)
    return comparator is not None and (bool(found.unit) or comparator[0] != "<")


def _is_name(digits: str, before: str, after: str) -> bool:
    """A reference, a list number, a version or a code."""
    if re.match(r"0\d", digits) or _NAMES_SOMETHING.search(before):
        return True
    if "." in digits and re.search(r"\b(?:version|release):?\s\Z", before, re.IGNORECASE):
        return True
    if len(digits) <= 2 and after.startswith(")") and (before.endswith("(") or "(" not in before):
        return not re.search(r"[:=]\s*\(\Z", before)
    if not _LINE_START.search(before) or not re.fullmatch(r"\d{1,3}(\.\d\d?)?", digits):
        return False
    return bool(_LIST_NUMBER.match(digits + after, len(digits))) and ("." in digits or after[0] in ".)")


def _without_ids(text: str, amounts: list[Found]) -> Iterator[Found]:
    """Two numbers joined by a dash are a range if they rise and are short or have a unit, and otherwise an id."""
    ends = {found.end: found for found in amounts}
    starts = {found.start: found for found in amounts}
    for found in amounts:
        low = high = None
        if re.fullmatch(r"\d[-–]", text[max(found.start - 2, 0) : found.start]):
            low, high = ends.get(found.start - 1), found
        elif re.fullmatch(r"[-–]\d", text[found.end : found.end + 2]):
            low, high = found, starts.get(found.end + 1)
        else:
            yield found
        if low and high and Decimal(str(low.value)) < Decimal(str(high.value)):
            written = text[low.start : high.end]
            if low.unit or high.unit or len(written) <= 6 or not written.replace("-", "").isdigit():
                yield found
