"""Has a model read a description for its options, and an answer for its update."""

import re

from encevra.agents.asker import Asker
from encevra.agents.words import is_yes_or_no, stems
from encevra.conversation import steps
from encevra.conversation.contract import RULES, Reply, Update, check
from encevra.evidence.verdict import Standing

OPTION_CHARACTERS = 60
_LINES = f'root ::= line ("\\n" line){{0,5}}\nline ::= "- " [^\\n]{{1,{OPTION_CHARACTERS}}}'


def may_hold_options(choice: str) -> bool:
    return not is_yes_or_no(choice) or bool(re.search(r"\b(?:or|between|versus|vs)\b(?! not\b)", choice))


async def read_options(asker: Asker, description: str) -> tuple[str, ...]:
    """None for a choice of yes or no. An option must share a word with the description."""
    listed = await asker.write("options", "cases/options", 100, _LINES, description=description)
    lines = (line[2:].strip(" .") for line in listed.splitlines() if line.startswith("- "))
    options = dict.fromkeys(line[:OPTION_CHARACTERS] for line in lines if stems(line) & stems(description))
    return tuple(options) if len(options) > 1 else ()


async def read_update(asker: Asker, reply: Reply, standings: tuple[Standing, ...]) -> Update:
    if asker.stepwise:
        return await steps.read_update(asker, reply)
    messages = asker.messages("cases/update", rules=list(RULES.values()), reply=reply, standings=standings)
    return await asker.extract(Update, "update", messages, 1_200, lambda update: check(update, reply))
