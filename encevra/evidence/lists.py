"""The rows of a list, from those that a reader quotes and the tables that it points code to."""

from encevra.documents.grids import GridRow, grids_in
from encevra.documents.sources import Citation, Span
from encevra.evidence.citations import fold
from encevra.evidence.entries import Entries
from encevra.evidence.ledgers import Listing, Row, Table
from encevra.evidence.packet import Packet, excerpt, some
from encevra.evidence.values.claims import sources_of
from encevra.evidence.values.columns import CellReader
from encevra.evidence.values.stated import Misread
from encevra.logic.labels import value_in_words
from encevra.logic.scope import Value

ROWS_NOTED = 12
MOST_UNREAD = 20


def add_listing(entries: Entries, listing: Listing) -> None:
    name = listing.variable
    whole = entries.verified(name, [listing.complete] if listing.complete else [])
    if name not in entries.variables:
        return
    variable, known = entries.variables[name], entries.known[name]
    if variable.type != "list" or not entries.packet.audited:
        entries.misread.append((name, f"{variable.text}: only a list has rows."))
        return
    so_far, known.rows = known.complete or known.rows is None, known.rows or []
    try:
        for row in listing.rows:
            _add_row(entries, name, row)
        for table in listing.tables:
            _add_table(entries, name, table)
    except Misread as error:
        entries.misread.append((name, f"{variable.text}: {error}."))
        entries.slips.append(f"{name}: {error}.")
        entries.evidence[name].unclear = True
    # A row that was lost leaves the list short, whatever the record says of itself.
    known.complete = so_far and bool(whole) and entries.admissible(name, whole) and not entries.evidence[name].unclear
    known.citations += whole


def _add_row(entries: Entries, name: str, row: Row) -> None:
    known, parts = entries.known[name], entries.variables[name].parts
    assert known.rows is not None
    quotes = entries.verified(name, row.quotes)
    if not quotes or not all(entries.verified(name, [cell.quote]) for cell in row.cells.values()):
        raise Misread("a row has no quote that stands in the records")
    if reason := entries.packet.inadmissible(quotes):
        raise Misread(reason)
    if strange := row.cells.keys() - parts.keys():
        raise Misread(f"its parts are {', '.join(parts)}, and not {min(strange)}")
    quotes = (entries.next_place(name, row.quotes[0], quotes[0]), *quotes[1:])
    cells: dict[str, Value] = {}
    said = []
    for part, stated in row.cells.items():
        citation = entries.packet.cite_beside(stated.quote, quotes)
        assert citation
        reading = entries.read(name, parts[part], stated, citation)
        if reading.relation == "==":
            cells[part] = reading.value
        else:
            known.given.append(reading.expression(f"{name}[{len(known.rows)}].{part}"))
        said.append(f"{part} {reading}")
        quotes += (citation,)
    known.rows.append(cells)
    known.citations += quotes
    if len(known.rows) <= ROWS_NOTED:
        known.notes.append(f"Row {len(known.rows)}: {', '.join(said)}.")


def table_rows(packet: Packet, first: Citation, last: Citation) -> list[GridRow]:
    """From the row that holds one quote to the row that holds the other, over as many pages as the table takes."""
    rows = [row for grid in grids_in(packet.sources[first.source]) for row in grid.rows]
    run = [row for row in rows if row.end > first.start and row.start < last.end]
    if first.source != last.source or not run or run[0].start > first.start or run[-1].end < last.end:
        raise Misread(f"no table runs from {excerpt(first.text)} to {excerpt(last.text)}")
    return run


def _add_table(entries: Entries, name: str, table: Table) -> None:
    packet, known, parts = entries.packet, entries.known[name], entries.variables[name].parts
    assert known.rows is not None
    if not (ends := entries.verified(name, [table.first, table.last])) or not entries.admissible(name, ends):
        raise Misread("its table was not found")
    if strange := table.columns.keys() - parts.keys():
        raise Misread(f"its parts are {', '.join(parts)}, and not {min(strange)}")
    if twice := next((end for end in (table.first, table.last) if len(packet.places(end)) > 1), None):
        raise Misread(f"{excerpt(twice.text)} stands in several rows; quote more of the row, or of the one beside it")
    readers = {part: CellReader(column, parts[part]) for part, column in table.columns.items()}
    marks, run = set(filter(None, map(fold, table.skip))), table_rows(packet, *ends)
    skipped = [row for row in run if marks and not marks.isdisjoint(map(fold, row.cells))]
    left_out, rows, unread = set(skipped), list[dict[str, Value]](), list[str]()
    for row in (row for row in run if any(row.cells) and row not in left_out):
        cells = {}
        for part, reader in readers.items():
            cell = "".join(row.cells[reader.column.number - 1 : reader.column.number])
            if (value := reader(cell)) is None:
                unread += [f"{excerpt(cell)} as {part}"] * bool(cell)
                known.unread_cells |= {f"{name}[{len(known.rows) + len(rows)}].{part}"} if cell else set()
            else:
                cells[part] = value
        rows.append(cells)
    if len(unread) > MOST_UNREAD or not rows:
        raise Misread(f"code could not read {some(list(dict.fromkeys(unread))) or 'any row of its table'}")
    known.rows += rows
    known.citations += ends
    entries.tables.append(Span(source=ends[0].source, start=run[0].start, end=run[-1].end))
    first = ", ".join(f"{part} {value_in_words(value)}" for part, value in rows[0].items())
    known.notes.append(f"Code read {len(rows):,} rows of {sources_of(ends)}; the first has {first}.")
    if skipped:
        known.notes.append(f"Left out: {some([excerpt(' | '.join(row.cells)) for row in skipped], ROWS_NOTED)}.")
    if unread:
        entries.slips.append(f"{name}: code could not read {some(list(dict.fromkeys(unread)))}.")
        known.notes.append(f"Not read: {some(unread)}.")
