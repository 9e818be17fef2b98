"""The source-coverage probe: a rule that the scope has never heard of can only be found by looking beyond it."""

from encevra.agents.episode import Episode
from encevra.agents.probe import probe


@probe
async def catalog(episode: Episode) -> None:
    """One scan, at one source access. Whatever it shows is then read as a possible rule and as a possible record."""
    if episode.desk.unread("catalog"):
        episode.desk.scan(episode.actor)
