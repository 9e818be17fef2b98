"""The structured baseline: list the prerequisites, and go after the missing ones."""

from pydantic import BaseModel, Field

from encevra.agents.episode import Episode
from encevra.agents.probe import probe

MOST_QUESTIONS = 2


class Prerequisite(BaseModel):
    question: str
    answer: str


class Checklist(BaseModel):
    prerequisites: list[Prerequisite] = Field(max_length=12)


@probe
async def checklist(episode: Episode) -> None:
    listed = (await episode.consult(Checklist, episode.asker.text("checklist"))).prerequisites
    missing = list(dict.fromkeys(item.question for item in listed if "unknown" in item.answer.casefold()))
    for question in missing[:MOST_QUESTIONS]:
        await episode.acquire(question)
    if listed:
        episode.note(f"A decision may need: {' '.join(item.question for item in listed)}")
