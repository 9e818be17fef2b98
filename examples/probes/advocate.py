"""A devil's advocate: argue against a release, and withhold it if the objection rests on words that were shown."""

from pydantic import BaseModel

import encevra

PROMPT = """Someone has concluded: {answer}
Argue that they are wrong. Give the strongest objection, and copy the words of one source that support it.
Set "decisive" only if those words could change the answer."""


class Objection(BaseModel):
    argument: str
    quote: encevra.Quote
    decisive: bool


@encevra.probe(when="after")
async def advocate(episode: encevra.Episode) -> None:
    verdict = await episode.verdict()
    if verdict.verdict == "HOLD":
        return
    objection = await episode.consult(Objection, PROMPT.format(answer=verdict.answer))
    # A model that is told to object always will, so an objection counts only if its quote is real.
    citation = episode.cite(objection.quote)
    if objection.decisive and citation:
        episode.hold(f'An objection stands: {objection.argument} ("{citation.text}", {citation.source})')
