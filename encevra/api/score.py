"""Score an answer that was reached outside a study, such as in another evaluation harness."""

from collections.abc import Iterable

from encevra.documents.sources import Exposure
from encevra.errors import InputError
from encevra.evidence.dossier import Dossier
from encevra.evidence.ledgers import Answer
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Transcript, Usage
from encevra.study.results import Score
from encevra.study.scoring.score import score as score_transcript
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.reference import whole


def score(case: SuiteCase, answer: Answer | Transcript, obtained: Iterable[str] = ()) -> Score:
    """An answer is taken to rest on the case's first packet, and on the catalog entries and held records `obtained`.

    A transcript has its own record of what was shown.
    """
    if isinstance(answer, Transcript):
        return score_transcript(case, answer)
    if not isinstance(answer, Answer):
        raise InputError(f'give an answer such as encevra.Answer(verdict="PASS"), not {type(answer).__name__}')
    known = {source.id: source for source in (*case.sources, *case.held)}
    obtained = {obtained} if isinstance(obtained, str) else set(obtained)
    if unknown := obtained - known.keys():
        raise InputError(f"case {case.id} has no source {min(unknown)!r}")
    obtained |= {source.id for source in case.sources if source.role != "catalog"}
    shown = tuple(source for source in known.values() if source.id in obtained)
    exposure = Exposure(shown=whole(shown))
    dossier = Dossier(question=case.question, sources=shown, exposure=exposure, draft=None, ledger=answer)
    return score_transcript(
        case,
        Transcript(initial=None, answer=answer, verdict=resolve(dossier), dossier=dossier, steps=(), usage=Usage()),
    )
