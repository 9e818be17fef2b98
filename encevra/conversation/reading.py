"""Has a model read a description for its options, and an answer for its update."""

from encevra.agents.asker import Asker
from encevra.agents.readers.audit import audit
from encevra.agents.steps import stems
from encevra.conversation import steps
from encevra.conversation.contract import RULES, SetAside, Update, Utterance, check
from encevra.evidence.verdict import Standing

OPTION_CHARACTERS = 60
UPDATE_TOKENS = 1_200
_LINES = f'root ::= "none" | line ("\\n" line){{0,5}}\nline ::= "- " [^\\n]{{1,{OPTION_CHARACTERS}}}'


async def read_options(asker: Asker, description: str) -> tuple[str, ...]:
    """None for a choice of yes or no. An option must share a word with the description."""
    listed = await asker.write("options", "cases/options", 100, _LINES, description=description)
    lines = (line[2:].strip(" .") for line in listed.splitlines() if line.startswith("- "))
    options = dict.fromkeys(line[:OPTION_CHARACTERS] for line in lines if stems(line) & stems(description))
    return tuple(options) if len(options) > 1 else ()


async def read_update(asker: Asker, reply: Utterance, standings: tuple[Standing, ...]) -> Update:
    """What the audit finds goes back once. A value that it still doubts is set aside, and is no evidence."""
    if not reply.audited:
        return await steps.read_update(asker, reply)
    messages = asker.messages("cases/update", rules=list(RULES.values()), reply=reply, standings=standings)
    for last in (False, True):
        update = await asker.extract(Update, "update", messages, UPDATE_TOKENS, lambda each: check(each, reply))
        if not (update.said or update.background):
            return update
        shown = asker.messages("cases/audit", reply=reply, update=update)
        found, faults = await audit(asker, shown, [((each.variable,), each.quote) for each in update.said], None)
        if last or not (found.doubts or faults):
            break
        repair = asker.text("whole/repair", faults=[*faults, *(f"{name}: {why}" for name, why in found.doubts)])
        messages += [{"role": "assistant", "content": update.model_dump_json()}, {"role": "user", "content": repair}]
    doubted = dict(found.doubts)
    said = tuple(each for each in update.said if each.variable not in doubted)
    aside = [
        SetAside(quote=each.quote, reason=doubted[each.variable] or "In doubt.")
        for each in update.said
        if each not in said
    ]
    aside += [SetAside(quote=words, reason=" ".join(faults)) for words in update.background if faults]
    changed = said or update.unknowns or update.covered
    return update.model_copy(
        update={"said": said, "set_aside": (*update.set_aside, *aside), "nothing_changed": not changed}
    )
