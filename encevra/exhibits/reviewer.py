"""The blind reviewer. It is handed packets alone, so no label can reach it."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from typing import Literal, NamedTuple

from pydantic import Field

from encevra.agents.asker import Asker
from encevra.documents.sources import Source
from encevra.frozen import Frozen
from encevra.study.results import RecordConvention

ReviewVerdict = Literal["PASS", "FAIL", "HOLD", "DECIDED"]

OPINION_TOKENS, SENTENCE_TOKENS = 400, 60
SURE = 0.6
_WORDS: dict[str, ReviewVerdict] = {"yes": "PASS", "no": "FAIL", "unknown": "HOLD", "value": "DECIDED"}
_LINE = "root ::= [^\\n]{1,200}"


class BlindPacket(Frozen):
    question: str
    as_of: date | None
    sources: tuple[Source, ...]


class Opinion(Frozen):
    defects: tuple[str, ...] = Field(description="One sentence for each fault of the packet. Empty if it has none.")
    open_record: ReviewVerdict
    closed_record: ReviewVerdict
    value: str = Field("", description="The answer, where a verdict is DECIDED.")
    contestable: bool = Field(description="A careful reader could defend other verdicts.")

    def verdict(self, convention: RecordConvention) -> ReviewVerdict:
        return self.open_record if convention == "open" else self.closed_record


class PacketOpinion(Frozen):
    packet: str
    opinion: Opinion


class Opinions(Frozen):
    packets: tuple[PacketOpinion, ...]


class Reviewer(NamedTuple):
    review: Callable[[Asker, Mapping[str, BlindPacket]], Awaitable[dict[str, Opinion]]]
    """An opinion on each packet, by its opaque id."""
    together: int
    """The most packets that it is handed at once."""


async def _in_one_call(asker: Asker, packets: Mapping[str, BlindPacket]) -> dict[str, Opinion]:
    def each_once(reply: Opinions) -> None:
        if sorted(each.packet for each in reply.packets) != sorted(packets):
            raise ValueError(f"give exactly one opinion on each of {', '.join(packets)}")

    messages = asker.messages("review/family", packets=packets)
    reply = await asker.extract(Opinions, "review", messages, OPINION_TOKENS * (len(packets) + 1), each_once)
    return {each.packet: each.opinion for each in reply.packets}


async def _in_steps(asker: Asker, packets: Mapping[str, BlindPacket]) -> dict[str, Opinion]:
    return {name: await _opinion(asker, packet) for name, packet in packets.items()}


async def _opinion(asker: Asker, packet: BlindPacket) -> Opinion:
    """Every question follows the same packet, so the server reads the packet once."""
    verdicts, least = [], 1.0
    for convention in ("open", "closed"):
        chances = await asker.choose(tuple(_WORDS), "review", "review/packet", packet=packet, ask=convention)
        word = max(chances, key=chances.__getitem__)
        verdicts.append(_WORDS[word] if chances[word] else "HOLD")
        least = min(least, chances[word])

    async def sentence(ask: str) -> str:
        return await asker.write("review", "review/packet", SENTENCE_TOKENS, _LINE, packet=packet, ask=ask)

    faulty = await asker.likelihood("review", "review/packet", packet=packet, ask="faulty") > 0.5
    return Opinion(
        defects=(await sentence("fault"),) if faulty else (),
        open_record=verdicts[0],
        closed_record=verdicts[1],
        value=await sentence("value") if "DECIDED" in verdicts else "",
        contestable=least < SURE,
    )


REVIEWERS = {"whole": Reviewer(_in_one_call, together=6), "steps": Reviewer(_in_steps, together=1)}
"""By a profile's `reading`."""
