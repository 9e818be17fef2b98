"""Which provisions bear on the question. A missed exception is a wrong release, so doubt keeps a provision in."""

import re

from encevra.agents.asker import Asker
from encevra.agents.scopes.listing import Provision, text_of
from encevra.agents.words import stems

_RESTRICTS = re.compile(r"\b(?:unless|except|exempt\w*|however|notwithstanding|only|not|no|cannot|never)\b", re.I)
_PRESCRIBES = re.compile(
    r"\b(?:must|shall|may|can|needs?|require\w*|if|when|where|also|always|amend\w*|instead|waive\w*|eligible|qualif\w+"
    r"|entitled|appl(?:y|ies))\b",
    re.IGNORECASE,
)


async def bearing(asker: Asker, question: str, rule: list[Provision], settled: str = "") -> list[Provision]:
    """Each is judged beside the main rule: `settled` if there is one, else the provision nearest the question."""
    asked = stems(question)
    main = None
    if not settled and rule:
        given = [provision for provision in rule if provision[0].sentence.source.role == "rule"] or rule
        main = max(given, key=lambda provision: (len(asked & stems(text_of(provision))), _prescribes(provision)))
        settled = text_of(main)
        if (
            not asked & stems(settled)
            and await asker.likelihood("scope", "steps/about", rule=settled, question=question) < 0.2
        ):
            return []
    return [provision for provision in rule if provision is main or await _bears(asker, settled, provision)]


def _prescribes(provision: Provision) -> bool:
    text = text_of(provision)
    return bool(_PRESCRIBES.search(text) or _RESTRICTS.search(text))


async def _bears(asker: Asker, main: str, provision: Provision) -> bool:
    text = text_of(provision)
    if _RESTRICTS.search(text) and len(stems(text) & stems(main)) >= 2:
        return True
    chance = await asker.likelihood("scope", "steps/bears", rule=main, sentence=text)
    return chance >= (0.25 if _prescribes(provision) else 0.7)
