"""A condition is what the agent does before it closes: a list of probes.

Every condition then gets the same tools, the same budget and the same resolver.
"""

from encevra.agents.probe import Probe
from encevra.agents.probes.catalog import catalog
from encevra.agents.probes.checklist import checklist
from encevra.agents.probes.contrast import contrast

CONDITIONS: dict[str, tuple[Probe, ...]] = {
    "B0": (),  # direct: may read, search, ask and reconsider
    "B1": (checklist,),
    "B2": (contrast,),
    "B3": (catalog, contrast),  # the scan comes first, so that the pairs can use a rule that it finds
    "B1C": (catalog, checklist),
    "FULL": (),  # B0, handed the complete packet by the study
}
