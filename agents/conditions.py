"""A condition is what the agent does before it closes: a list of probes.

Every condition then gets the same tools, the same budget and the same resolver.
"""

from importlib.metadata import entry_points

from encevra.agents.probe import Probe
from encevra.agents.probes.catalog import catalog
from encevra.agents.probes.checklist import checklist
from encevra.agents.probes.contrast import contrast
from encevra.errors import InputError

CONDITIONS: dict[str, tuple[Probe, ...]] = {
    "B0": (),  # direct: may read, search, ask and reconsider
    "B1": (checklist,),
    "B2": (contrast,),
    "B3": (catalog, contrast),  # the scan comes first, so that the pairs can use a rule that it finds
    "B1C": (catalog, checklist),
    "FULL": (),  # B0, handed the complete packet by the study
}

DESCRIPTIONS = {
    "B0": "Reasons directly, and may read, search, ask and reconsider.",
    "B1": "First lists what the decision needs, and goes after what is missing.",
    "B2": "First proposes two scenarios with opposite answers, and goes after what separates them.",
    "B3": "Scans the catalog for rules that it has not seen, then does as B2.",
    "B1C": "Scans the catalog for rules that it has not seen, then does as B1.",
    "FULL": "Is handed all the evidence at the start.",
    "catalog": "Scans the catalog for rules that it has not seen.",
    "checklist": "Lists what the decision needs, and goes after what is missing.",
    "contrast": "Proposes two scenarios with opposite answers, and goes after what separates them.",
}


def known_probes() -> dict[str, Probe]:
    """The built-in probes, and those that installed packages offer under the entry point `encevra.probes`."""
    found = {item.name: item for condition in CONDITIONS.values() for item in condition}
    for entry in entry_points(group="encevra.probes"):
        try:
            item = entry.load()
        except Exception as error:
            raise InputError(f"the installed probe {entry.name} cannot be loaded: {error}") from error
        if not isinstance(item, Probe):
            raise InputError(f"the entry point {entry.name} is not a probe; decorate it with @encevra.probe")
        found.setdefault(entry.name, item)
    return found
