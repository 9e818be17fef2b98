"""Whether an answer is the reference value."""

from datetime import date
from decimal import Decimal

from encevra.documents.figures import find_values
from encevra.evidence.citations import fold
from encevra.logic.scope import Value


def same_value(given: Value | None, reference: Value | None) -> bool | None:
    """Whether an answer, typed or in words, is the reference value; None where its words do not tell."""
    if given is None or reference is None:
        return None
    if isinstance(reference, str):
        return True if plain_words(str(given)) == plain_words(reference) else None
    if isinstance(given, str):
        kind = date if isinstance(reference, date) else Decimal
        stated = {found.value for found in find_values(given) if isinstance(found.value, kind)}
        return stated.pop() == reference if len(stated) == 1 else None
    return given == reference


def plain_words(text: str) -> str:
    return fold(text.replace("_", " ")).casefold().strip(" .")
