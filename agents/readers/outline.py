"""Rules that do not fit: the model picks whole sections from an outline, and then what those refer to."""

from encevra.agents.asker import Asker
from encevra.agents.forms import Form
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

ROUNDS = 2
OPENING, SHORTEST_OPENING = 120, 30
"""The characters by which a section is listed."""


class Choice(Form):
    sections: list[int]


async def choose_sections(asker: Asker, desk: Desk, room: int, affordable: int) -> None:
    """If a section that the model asks for does not fit, the rules count as unsearched, and nothing releases.

    `affordable` is what the budget has for the documents in all calls together, in characters.
    """
    listed = [section for source in desk.of("rule") for section in Passage.whole(source).sections()]
    width = min(OPENING, room // 2 // max(len(listed), 1) - 12)
    if width < SHORTEST_OPENING:
        desk.open_rules()
        return
    # The outline is sent in each round; what is chosen, in the next round, the reading and the audit.
    left = min(room, (affordable - ROUNDS * len(listed) * (width + 12)) // 3)
    unread, fitted = dict(enumerate(listed, 1)), True
    for _ in range(ROUNDS):
        messages = asker.messages(
            "whole/sections",
            shown=asker.text("sources", passages=desk.shown("rule")),
            outline=[
                (number, " ".join(each.text[: 4 * width].split())[:width], len(each)) for number, each in unread.items()
            ],
            question=desk.task.question,
            room=left,
        )
        with asker.meter.accountant.closing():
            choice = await asker.extract(Choice, "sections", messages, 1_000, described=True)
        wanted = [unread.pop(number) for number in dict.fromkeys(choice.sections) if number in unread]
        shown = desk.show(wanted, left)
        left, fitted = left - sum(map(len, shown)), fitted and len(shown) == len(wanted)
        if not (wanted and unread and fitted):
            break
    desk.rules_searched = fitted
