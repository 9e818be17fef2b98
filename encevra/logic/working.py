"""How an answer was worked out, line by line."""

from encevra.frozen import Frozen


class Line(Frozen):
    name: str
    """The step, such as `lodging`, or one row's share of it, such as `nights[0]`."""
    text: str
    """For a person: "Night 1: 260, capped at 180"."""
    clause: str = ""
    """The words of the rule that the step comes from."""
    depth: int = 0
    """1 for a line that belongs to the step above it."""
