"""A page in reading order: columns of prose one after the other, and whatever else lines up as a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from encevra.documents.content import Block, labelled
from encevra.documents.grids import can_head, has_figure, row_line
from encevra.documents.pages.pieces import Cells, Piece, Stretch, lines_of, overlap
from encevra.documents.rows import JOINED_LEFT, grid_blocks
from encevra.documents.sources import RECOGNISED

_Lines = list[list[Piece]]
_PROSE = 18
_FURNITURE = 12
"""The lines of footer and header that may stand between two parts of a table."""
_SAME_ROW = -0.3
"""Lines that overlap this much are one row, whose short cells are centred on its wrapped ones."""
_MOST_COLUMNS = _MOST_OPEN = 60


@dataclass
class _Open:
    """A table that a later page may continue."""

    table: Cells
    number: int
    rows: int = 0
    place: str = ""
    ended: int = 0


class Layout:
    """Lays out a document's pages in turn, so that a table can run on from one to the next."""

    def __init__(self) -> None:
        self._tables: list[_Open] = []
        self._lines = 0

    def blocks(self, words: list[Piece], place: str) -> Iterator[Block]:
        for lines in _columns(lines_of(words)):
            above = None
            gaps = sorted(_gap(one[0], other[0]) for one, other in pairwise(lines))
            leading = min(max(gaps[len(gaps) // 4], 0), 1) if gaps[3:] else 0.3  # The gap inside a paragraph.
            for part, table in _parts(lines):
                label = labelled(place, RECOGNISED if any(piece.recognised for line in part for piece in line) else "")
                if table:
                    yield from self._table(table, place, label)
                else:
                    text, first = self._line(part[0], place), part[0][0]
                    near = text[0].islower() or (above is not None and _gap(above, first) < leading + 0.3)
                    yield Block(text, label, runs_on=near and not text.startswith("|"))
                above = None if table else part[0][0]

    def _line(self, line: list[Piece], place: str) -> str:
        """Two phrases may be a table's last row or a page's header, so they take its columns without joining it."""
        self._lines += 1
        if (
            line[1:]
            and not can_head([piece.text for piece in line])
            and (found := self._earlier(_cells([line]), place))
        ):
            return row_line(found[1][0])
        return "\t".join(piece.text for piece in line)

    def _table(self, table: Cells, place: str, label: str) -> Iterator[Block]:
        own, rows = self._earlier(table, place) or (_Open(table, len(self._tables) + 1), table.rows)
        self._tables += [] if own.rows else [own]
        self._lines += len(rows)
        numbers = range(own.rows + 1, own.rows + len(rows) + 1)
        own.rows, own.place, own.ended = numbers[-1], place, self._lines
        return grid_blocks(rows, numbers, labelled(label, f"table {own.number}"))

    def _earlier(self, table: Cells, place: str) -> tuple[_Open, list[list[str]]] | None:
        """The table that this one continues: it has the same columns, and no headings of its own."""
        for earlier in reversed(self._tables[-_MOST_OPEN:]):
            turned = earlier.place != place
            if self._lines - earlier.ended <= (_FURNITURE if turned else 2) and (
                rows := _aligned(table, earlier.table)
            ):
                above = earlier.table.rows
                if not can_head(rows[0]) or (turned and (rows[0] in above[:3] or all(map(can_head, above)))):
                    return earlier, rows
        return None


def _aligned(table: Cells, earlier: Cells) -> list[list[str]] | None:
    """Its rows in the columns of the earlier table, some of which may be empty all down this page."""
    places = [[at for at, other in enumerate(earlier.columns) if overlap(column, other)] for column in table.columns]
    if any(len(found) != 1 for found in places) or len({found[0] for found in places}) < len(places):
        return None
    rows = ({found[0]: cell for found, cell in zip(places, cells, strict=True)} for cells in table.rows)
    return [[cells.get(at, "") for at in range(len(earlier.columns))] for cells in rows]


def _gap(above: Piece, below: Piece) -> float:
    return (below.top - above.bottom) / max(min(above.height, below.height), 1)


def _columns(lines: _Lines) -> Iterator[_Lines]:
    """Where prose stands on both sides of a gutter, the left side is read first."""
    starts = Counter(round(piece.left) for line in lines for piece in line if len(piece.text) >= _PROSE)
    margin = min(starts, default=0)
    for gutter in sorted(start - 1 for start, count in starts.most_common(6) if count > 1 and start > margin):
        runs = list(_runs_beside(lines, gutter))
        if not any(prose for prose, _ in runs):
            continue
        for prose, group in groupby(runs, key=lambda run: run[0]):
            part = [line for _, run in group for line in run]
            for side in _sides(part, gutter) if prose else [part]:
                yield from _columns(side)
        return
    yield lines


def _runs_beside(lines: _Lines, gutter: float) -> Iterator[tuple[bool, _Lines]]:
    """The page cut at wide gaps and at lines that cross the gutter, with whether each part is columns of prose."""
    runs: list[_Lines] = []
    crossed = True
    for line in lines:
        crossing = any(piece.left < gutter < piece.right for piece in line)
        if crossing or crossed or (not runs[-1][-1][0].table and _gap(runs[-1][-1][0], line[0]) > 1.5):
            runs.append([])
        runs[-1].append(line)
        crossed = crossing
    for run in runs:
        yield len(run) > 2 and _is_prose(*_sides(run, gutter)), run


def _sides(lines: _Lines, gutter: float) -> tuple[_Lines, _Lines]:
    left = ([piece for piece in line if piece.left < gutter] for line in lines)
    right = ([piece for piece in line if piece.left >= gutter] for line in lines)
    return list(filter(None, left)), list(filter(None, right))


def _is_prose(left: _Lines, right: _Lines) -> bool:
    """Long lines of like width that break in mid-sentence, as the cells of a table do not."""
    widths = []
    for side in (left, right):
        wrapped = sum(line[0].text[:1].isalpha() and not line[0].text[0].isupper() for line in side)
        if len(side) < 2 or wrapped * 4 < len(side) or median(len(line[0].text) for line in side) < _PROSE:
            return False
        widths.append(max(line[0].right - line[0].left for line in side))
    return max(widths) < 1.5 * min(widths)


def _parts(lines: _Lines) -> Iterator[tuple[_Lines, Cells | None]]:
    """Each table, and each other line by itself."""
    start = 0
    while start < len(lines):
        line = lines[start]
        end = start + 1
        if any(piece.table for piece in line):
            yield from (([[piece]], piece.table) for piece in line)
        else:
            lead = len(line) == 1 and end < len(lines) and _gap(line[0], lines[end][0]) < _SAME_ROW
            if len(lines[start + lead]) > 1 and not any(piece.table for piece in lines[start + lead]):
                end = _table_end(lines, start + lead)
            yield lines[start:end], _cells(lines[start:end]) if end > start + 1 or len(line) > 2 else None
        start = end


def _table_end(lines: _Lines, start: int) -> int:
    """A table's lines share a gap with a row above. A lone phrase stays in it if rows follow, or it fits a column."""
    rows, end, wide, usual = [lines[start]], start + 1, 0, 0.0
    for index in range(start + 1, len(lines)):
        line, gap = lines[index], _gap(lines[index - 1][0], lines[index][0])
        if gap > 3 or len(line) > _MOST_COLUMNS or any(piece.table for piece in line):
            break
        if len(line) > 1:
            if rows[1:] and gap > usual + 0.7 and not any(has_figure(piece.text) for piece in line):
                break  # The headings of another table.
            if gap >= _SAME_ROW and not any(_lines_up(line, row) for row in rows[:2] + rows[-3:]):
                break
            rows.append(line)
            end, wide = index + 1, 0
        elif (met := sum(overlap(line[0].stretch, piece.stretch) for piece in rows[-1])) > 1 and gap >= _SAME_ROW:
            if (wide := wide + 1) > 1 or gap > 1:
                break
        elif end == index and gap < max(usual + 0.3, 1) and (met or gap < 0.3 or not line[0].text.isdigit()):
            end = index + 1
        elif index - end > 2:
            break
        usual = max(usual, gap)
    return end if rows[1:] else start + 1


def _lines_up(line: list[Piece], row: list[Piece]) -> bool:
    ours, theirs = ([(one.right, other.left) for one, other in pairwise(each)] for each in (line, row))
    shared = any(overlap(one, other) for one in ours for other in theirs)
    return shared or any(abs(one.left - other.left) < 1 for one in line[1:] for other in row)


def _cells(lines: _Lines) -> Cells:
    columns = _column_stretches(lines)
    rows: list[list[str]] = []
    for above, line in zip([None, *lines], lines, strict=False):
        cells = [""] * len(columns)
        for piece in line:
            first, *rest = (at for at, column in enumerate(columns) if overlap(_wide(piece), column))
            while cells[first] == JOINED_LEFT and rest:
                first, *rest = rest
            cells[first] = piece.text if cells[first] in ("", JOINED_LEFT) else f"{cells[first]} | {piece.text}"
            for at in rest:
                cells[at] = JOINED_LEFT
        pairs = list(zip(rows[-1], cells, strict=True)) if above and _gap(above[0], line[0]) < _SAME_ROW else []
        if pairs and not any(
            all(pair) and (JOINED_LEFT in pair or not any(can_head([cell]) for cell in pair)) for pair in pairs
        ):
            rows[-1] = [" ".join(pair).strip() for pair in pairs]
        else:
            rows.append(cells)
    return Cells(rows, columns)


def _wide(piece: Piece) -> Stretch:
    return piece.left, max(piece.right, piece.left + 0.1)


def _column_stretches(lines: _Lines) -> list[Stretch]:
    """The fullest lines set the columns, so that a heading over two of them does not join them."""
    columns: list[Stretch] = []
    for line in sorted(lines, key=lambda line: (-len(line), sum(piece.right - piece.left for piece in line))):
        for left, right in map(_wide, line):
            met = [at for at, column in enumerate(columns) if overlap((left, right), column)]
            if not met:
                columns.append((left, right))
            elif len(met) == 1 and sum(overlap(_wide(piece), columns[met[0]]) for piece in line) == 1:
                columns[met[0]] = min(left, columns[met[0]][0]), max(right, columns[met[0]][1])
    columns.sort()
    users = [
        {at for at, line in enumerate(lines) if any(overlap(_wide(piece), column) for piece in line)}
        for column in columns
    ]
    for at in reversed(range(len(columns) - 1)):
        # A heading set left, over short figures set right, is one column with them.
        if users[at] == {0} and 0 not in users[at + 1] and len(lines[0]) >= max(map(len, lines)):
            columns[at : at + 2] = [(columns[at][0], columns[at + 1][1])]
    return columns
