"""What a turn changed, in words."""

from collections.abc import Iterator

from encevra.conversation.standing import Position
from encevra.evidence.verdict import Standing
from encevra.logic.labels import value_in_words


def changes(before: Position | None, after: Position) -> tuple[str, ...]:
    found = [*_conditions(before, after)]
    was, now = before.verdict if before else None, after.verdict
    if before and before.state in ("closed", "conditional") and after.state in ("open", "confirming", "held"):
        found.append(f"The case is reopened; it stood at {before.verdict.verdict}: {before.verdict.answer}")
    elif now.verdict != "HOLD" and (was is None or was.answer != now.answer):
        earlier = f" Before, it was {was.verdict}: {was.answer}" if was and was.verdict != "HOLD" else ""
        found.append(f"The verdict is now {now.verdict}: {now.answer.rstrip('.')}.{earlier}")
    return tuple(line[0].upper() + line[1:] for line in found)


def _conditions(before: Position | None, after: Position) -> Iterator[str]:
    old = {each.text.casefold(): each for each in before.verdict.standings} if before else {}
    declined = set(after.dossier.declined) - set(before.dossier.declined if before else ())
    for each in after.verdict.standings:
        was = old.pop(each.text.casefold(), None)
        if was is None:
            yield f"New condition: {each.text} ({_value(each)})."
        elif _value(was) != _value(each):
            yield f"{each.text}: {_value(each)} (was {_value(was)})."
        elif each.variable in declined and each.value is None:
            yield f"{each.text}: not known, and not asked again."
    yield from (f"No longer a condition: {each.text}." for each in old.values())


def _value(standing: Standing) -> str:
    if standing.value is not None:
        return value_in_words(standing.value)
    return {"bounded": standing.note.rstrip("."), "conflict": "in conflict"}.get(standing.state) or "open"
