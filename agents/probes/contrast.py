"""The contrastive probe: the model proposes two scenarios, code validates them, and the difference is asked for."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, WithJsonSchema, create_model

from encevra.agents.episode import Episode
from encevra.agents.probe import probe
from encevra.evidence.transcript import Pair
from encevra.logic.labels import ask, value_in_words
from encevra.logic.pairs import validate_pair
from encevra.logic.scope import Quote

MOST_PAIRS = 2
_TYPES: dict[str, Any] = {"bool": bool, "int": int, "number": Annotated[Decimal, WithJsonSchema({"type": "number"})]}


@probe
async def contrast(episode: Episode) -> None:
    scope, observed = await episode.scope(), await episode.observed()
    known = {name: value_in_words(value) for name, value in observed.facts.items()}
    # Given the chance, a small model writes the rule's threshold in place of a known value, and quotes at random.
    strong = episode.asker.meter.profile.reading == "whole"
    free = [name for name in scope.variables if name not in known or strong]
    if not free:
        return
    drafted = strong and episode.task.scope is None
    prompt = episode.asker.text("contrast", scope=scope, known=known, most=MOST_PAIRS, drafted=drafted)
    form = _form(tuple((name, scope.variables[name].type) for name in free), drafted)
    reply = (await episode.consult(form, prompt)).model_dump(by_alias=True, exclude_none=True)
    for quote in reply.get("omitted", ()):
        episode.amend(Quote(**quote))

    authorities = {passage.source.id for passage in episode.desk.passages if passage.source.role != "record"}
    wanted: list[str] = []
    for pair in reply["pairs"]:
        first, second = pair["yes"], pair["no"]
        allowed = pair["source"] in authorities or not authorities
        validity, reason = validate_pair(scope, observed.facts, first, second, observed.given, allowed)
        episode.pairs.append(Pair(worlds=(first, second), validity=validity, reason=reason))
        if validity != "rejected":
            differing = [name for name in scope.variables if first.get(name) != second.get(name)]
            wanted += [name for name in differing if scope.variables[name].askable and name not in known]

    questions = [ask(scope, name) for name in dict.fromkeys(wanted)]
    for question in questions[:MOST_PAIRS]:
        await episode.acquire(question)
    if questions:
        episode.note(f"The answer may turn on: {' '.join(questions)}")


@lru_cache(maxsize=256)
def _form(variables: tuple[tuple[str, str], ...], drafted: bool) -> type[BaseModel]:
    """A field for each variable, under an alias because a variable may have any name."""
    fields: dict[str, Any] = {
        f"variable_{index}": (_TYPES.get(kind, str) | None, Field(None, alias=name))
        for index, (name, kind) in enumerate(variables)
    }
    scenario = create_model("Scenario", **fields)
    pair = create_model("ScenarioPair", yes=(scenario, ...), no=(scenario, ...), source=(str, ...))
    omitted: dict[str, Any] = {"omitted": (list[Quote], Field([], max_length=MOST_PAIRS))} if drafted else {}
    return create_model("Pairs", pairs=(list[pair], Field(max_length=MOST_PAIRS)), **omitted)
