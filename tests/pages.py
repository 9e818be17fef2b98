"""Helpers for the tests of pages."""

from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Transcript, Usage
from encevra.report.verdict import verdict_page
from encevra.store.decisions import save_decision

MARKUP = "</template></script></title>\"><img src=x id=planted><script>console.log('planted')</script> {{ 7*7 }}"


def transcript_of(dossier):
    return Transcript(initial=None, answer=None, verdict=resolve(dossier), dossier=dossier, steps=(), usage=Usage())


def saved(dossier, folder):
    transcript = transcript_of(dossier)
    save_decision(transcript, folder, verdict_page(dossier, transcript.verdict))
    return folder


def text(page, selector="main"):
    page.wait_for_load_state()
    return " ".join(page.inner_text(selector).split())


def fits_a_phone(page, *selectors):
    """Nothing is cut off or scrolls sideways at 390 px, and each of these has room for several words to a line."""
    page.set_viewport_size({"width": 390, "height": 800})
    scrolling = page.evaluate(
        """[...document.querySelectorAll("html, .card, .scroll, pre, .source")]
        .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML.slice(0, 80))"""
    )
    widths = [each.bounding_box()["width"] for selector in selectors for each in page.locator(selector).all()]
    assert not scrolling and len(widths) >= len(selectors) and min(widths, default=390) > 250, (scrolling, widths)
    return True
