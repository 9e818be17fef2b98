"""A case as a graph of decision, options, unknowns and evidence. It is derived from the scope, and never stored."""

from typing import Literal

from encevra.conversation.case import YES, Case
from encevra.conversation.criteria import NO_OPTION, is_yes_or_no
from encevra.evidence.verdict import Verdict
from encevra.frozen import Frozen
from encevra.logic.labels import value_in_words


class GraphNode(Frozen):
    id: str
    kind: Literal["decision", "option", "unknown", "evidence"]
    text: str
    state: Literal["chosen", "settled", "open", "conflict", ""] = ""
    note: str = ""


class Edge(Frozen):
    source: str
    target: str
    kind: Literal["option_of", "needs", "rules_out", "suffices", "bears_on", "evidence_of"]


class Graph(Frozen):
    nodes: tuple[GraphNode, ...]
    edges: tuple[Edge, ...]


def graph_of(case: Case, verdict: Verdict) -> Graph:
    yes_or_no = verdict.scope is not None and is_yes_or_no(verdict.scope)
    chosen = None if verdict.value is None else value_in_words(verdict.value)
    options = (YES, "no") if yes_or_no else (*case.options, *([NO_OPTION] if chosen == NO_OPTION else []))
    nodes = [GraphNode(id="decision", kind="decision", text=case.task.question, note=verdict.verdict)]
    nodes += [
        GraphNode(id=f"option:{o}", kind="option", text=o, state="chosen" if o == chosen else "") for o in options
    ]
    edges = [Edge(source=f"option:{option}", target="decision", kind="option_of") for option in options]
    own = {each.name: each for each in case.unknowns}
    for standing in verdict.standings:
        name, unknown = f"unknown:{standing.variable}", own.get(standing.variable)
        if standing.value is not None:
            nodes.append(
                GraphNode(
                    id=name, kind="unknown", text=standing.text, state="settled", note=value_in_words(standing.value)
                )
            )
        elif standing.state == "conflict":
            nodes.append(GraphNode(id=name, kind="unknown", text=standing.text, state="conflict", note="in conflict"))
        elif standing.matters:
            nodes.append(GraphNode(id=name, kind="unknown", text=standing.text, state="open", note="open"))
        else:
            nodes.append(GraphNode(id=name, kind="unknown", text=standing.text, note="not needed"))
        target = f"option:{unknown.option if unknown else YES}" if options else "decision"
        edges.append(Edge(source=name, target=target, kind=unknown.effect if unknown else "bears_on"))
        evidence = [(f"{c.source}:{c.start}-{c.end}", f"“{c.text}”", c.source) for c in standing.citations]
        evidence += [
            (f"attestation:{index}", f"{'Waived' if a.action == 'waive' else 'Attested'} by {a.by}", f"{a.at:%F}")
            for index, a in enumerate(case.attestations)
            if a.variable == standing.variable
        ]
        nodes += [
            GraphNode(id=f"evidence:{key}", kind="evidence", text=text, note=note) for key, text, note in evidence
        ]
        edges += [Edge(source=f"evidence:{key}", target=name, kind="evidence_of") for key, _, _ in evidence]
    return Graph(nodes=tuple({node.id: node for node in nodes}.values()), edges=tuple(edges))
