"""Lays a case's graph out in four columns, for the page to draw as SVG."""

from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from encevra.conversation.graph import Edge, Graph, GraphNode

COLUMNS = {"decision": (0, 170), "option": (210, 140), "unknown": (440, 240), "evidence": (720, 220)}
"""The left edge and the width of each column."""
WIDTH, TOP, LINE, GAP = 942, 28, 17, 12
CHARACTER = 7.2
MOST_ROWS = 40
"""A column draws this many nodes, open ones first; the JSON has them all."""
_CONSOLE = Console(quiet=True)


@dataclass(frozen=True)
class PlacedNode:
    node: GraphNode
    lines: list[str]
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


@dataclass(frozen=True)
class Drawing:
    boxes: list[PlacedNode]
    curves: list[tuple[Edge, str]]
    height: int
    left_out: int


def draw(graph: Graph, waiting: set[str]) -> Drawing:
    """`waiting` names the variables that the case is still waiting on."""
    opened = {f"unknown:{name}" for name in waiting}
    nodes = [
        node.model_copy(update={"state": "open", "note": "open"}) if node.id in opened and not node.state else node
        for node in graph.nodes
    ]
    columns = [_column([node for node in nodes if node.kind == kind]) for kind in COLUMNS]
    heights = [sum(_height(node, lines) + GAP for node, lines in column) for column in columns]
    boxes: dict[str, PlacedNode] = {}
    for column, height in zip(columns, heights, strict=True):
        y = TOP + (max(heights) - height) // 2
        for node, lines in column:
            x, width = COLUMNS[node.kind]
            boxes[node.id] = PlacedNode(node, lines, x + 1, y, width, _height(node, lines))
            y += _height(node, lines) + GAP
    drawn = [edge for edge in graph.edges if edge.source in boxes and edge.target in boxes]
    curves = [(edge, _curve(boxes[edge.target], boxes[edge.source])) for edge in drawn]
    return Drawing(list(boxes.values()), curves, TOP + max(heights), len(graph.nodes) - len(boxes))


def _column(nodes: list[GraphNode]) -> list[tuple[GraphNode, list[str]]]:
    if len(nodes) > MOST_ROWS:
        nodes = sorted(nodes, key=lambda node: node.state not in ("open", "conflict"))[:MOST_ROWS]
    return [(node, wrapped(node.text, COLUMNS[node.kind][1], 4)) for node in nodes]


def wrapped(text: str, width: int, most: int) -> list[str]:
    """By the room that characters take: a Japanese one takes two cells, and a line may break after any."""
    cells = int((width - 20) / CHARACTER) - 1
    folded = Text(" ".join(text[: 2 * cells * most].split())).wrap(_CONSOLE, cells, overflow="fold")
    lines = [line.plain.rstrip() for line in folded]
    return lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}…"]


def _height(node: GraphNode, lines: list[str]) -> int:
    return LINE * (len(lines) + bool(node.note)) + 16


def _curve(left: PlacedNode, right: PlacedNode) -> str:
    start = left.x + left.width
    half = (start + right.x) // 2
    return f"M{start} {left.middle}C{half} {left.middle} {half} {right.middle} {right.x} {right.middle}"
