"""A scope from a small model. It lists the conditions; code and the model then join them, each without the other."""

import ast

from encevra.agents.asker import Asker
from encevra.agents.scopes.amending import amend
from encevra.agents.scopes.arithmetic import miscounted
from encevra.agents.scopes.provisions import live, only_closes, parted, provisions, said, text_of
from encevra.agents.scopes.relevance import bearing
from encevra.agents.scopes.writer import Writer
from encevra.evidence.dossier import Draft
from encevra.logic.scope import Scope
from encevra.tools.passages import Passage

MOST_CLAUSES = 24
TOO_LONG = (
    f"The rules on this question have more than {MOST_CLAUSES} clauses, too many for this model to draft. "
    "Supply a scope, or use a stronger model."
)


async def write_scope(
    asker: Asker, question: str, sentences: list[Passage], base: Scope | None, settled: str = ""
) -> Draft:
    """`settled` is the text of the rules that `base` already encodes."""
    sentences = [part for sentence in sentences for part in parted(sentence)]
    rule, doubtful = await bearing(asker, question, provisions(sentences), settled)
    writer = Writer(asker, question, settled)
    if base:
        writer.variables, writer.first, writer.second = dict(base.variables), base.decision, base.decision
    if sum(len(live(provision)) for provision in rule) > MOST_CLAUSES:
        writer.faults.append(TOO_LONG)
    else:
        for provision in rule:
            await (amend(writer, provision) if writer.first else writer.begin(provision))
        for provision in doubtful:
            writer.leave_out(provision, text_of(provision) if only_closes(provision) else said(provision))
        if rule and not writer.first and not writer.faults:
            writer.faults.append("The model found no condition in the rules.")
    writer.faults += miscounted(writer.variables, base, sentences)
    fields = base.model_dump(exclude={"variables"}) if base else {}
    first, second = (_tidy(draft or "False") for draft in (writer.first, writer.second))
    if base and not writer.encoded:
        first = second = base.decision
    kept = dict.fromkeys(slot.sentence for provision in writer.encoded for slot in provision)
    return Draft(
        scope=Scope.model_validate(fields | {"variables": writer.variables, "decision": first}),
        author="model",
        second=second,
        encoded=tuple(sentence.quote for sentence in kept),
        faults=tuple(dict.fromkeys(writer.faults)),
        caveats=tuple(writer.caveats),
        irrelevant=tuple(sentence.quote for sentence in sentences if sentence not in kept),
    )


def _tidy(expression: str) -> str:
    return ast.unparse(ast.parse(expression)).replace("not not ", "")
