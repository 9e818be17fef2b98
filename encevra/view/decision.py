"""A saved decision."""

from encevra.store.decisions import alterations, load_saved, load_transcript
from encevra.store.saving import SCOPE
from encevra.view.visit import Visit


def show(visit: Visit) -> str:
    transcript = load_transcript(visit.path)
    return visit.render(
        "verdict.html",
        dossier=transcript.dossier,
        verdict=transcript.verdict,
        altered=list(alterations(load_saved(visit.path), visit.path)),
        review=visit.address_of(SCOPE),
    )
