"""Release only if three readings of the records give the same answer."""

import encevra


@encevra.probe(when="after")
async def agreement(episode: encevra.Episode) -> None:
    first = await episode.verdict()
    if first.verdict == "HOLD":
        return  # there is nothing to withhold, so further readings would be wasted
    for _ in range(2):
        again = await episode.read_again()
        if (again.verdict, again.value, again.branches) != (first.verdict, first.value, first.branches):
            episode.hold(f"The readings disagree. The first: {first.answer} Another: {again.answer}")
            return
