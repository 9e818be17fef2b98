"""Tells a new condition from one that a rule only repeats in other words."""

import re
from datetime import date

from encevra.agents.words import content_words, stems, thresholds
from encevra.documents.figures import find_values

# What any rule says of its conditions and its outcome, whatever its subject.
_GENERIC = stems(
    """following apply applies one both either neither conditions criteria requirements met meet true hold below
    satisfied satisfy cases also each every anyone anything someone those these only still always now too well never
    cannot don doesn won isn aren nor without with until before after more less fewer over under above heavier lighter
    larger smaller longer shorter higher lower earlier later older younger late early rule limit minimum maximum
    threshold usual standard normal instead need needs required eligible ineligible qualify entitled allowed permitted
    prohibited covered excluded exempt excused waived accepted refused rejected get go take make give offer sorry
    drops rises raised lowered reduced increased becomes changed extended revised amended replaced new else other
    amount much such immediate effect now altogether none miss missed lack fail item thing return period
    applicant patient customer renter traveller visitor passenger person people user candidate individual claimant
    bigger big small large everyone everybody nobody nothing stay off request application
    day time once use number about out going back show wait same calendar count please"""
)


def is_known(stem: str, known: frozenset[str]) -> bool:
    """So "unchipped" repeats "microchipped", and "fitters" repeats "fitted"."""
    root = _positive(stem)
    return stem in known or any(
        len(short) > 3 and long.startswith(short[: max(4, len(short) - 1)])
        for other in known
        for short, long in [sorted((root, _positive(other)), key=len)]
    )


def particular(text: str) -> frozenset[str]:
    """The stems that say what a text is about."""
    return frozenset(stem for stem in stems(text) - _GENERIC if not stem[0].isdigit())


def _positive(stem: str) -> str:
    return re.sub(r"^(?:un|non)(?=\w{3})", "", stem)


def novel(text: str, known: str) -> frozenset[object]:
    """The words and thresholds of the text that the known text lacks."""
    old = stems(known)
    # A bare number, as in "grade 3", is a word like any other. Amounts and dates count only as thresholds.
    amounts = [
        found for found in find_values(text) if found.unit or found.relation != "==" or isinstance(found.value, date)
    ]
    figures = content_words(" ".join(text[found.start : found.end] for found in amounts))
    words = [word for word in content_words(text) if not (word[0].isdigit() and word in figures)]
    fresh = [word for word in words if not (len(word) > 6 and re.sub(r"^un", "", word) in known.casefold())]
    new = {stem for stem in stems(" ".join(fresh)) - _GENERIC if not is_known(stem, old)}
    return frozenset(new | (thresholds(text) - thresholds(known)))
