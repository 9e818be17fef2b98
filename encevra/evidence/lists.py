"""The rows of a list, from those that a reader quotes and the tables that it points code to."""

from encevra.documents.grids import GridRow, grids_in
from encevra.documents.sources import Citation, Span
from encevra.evidence.citations import fold
from encevra.evidence.claims import sources_of
from encevra.evidence.columns import CellReader
from encevra.evidence.entries import Entries
from encevra.evidence.ledgers import Listing, Row, Table
from encevra.evidence.packet import Packet, excerpt, some
from encevra.evidence.stated import Misread
from encevra.logic.scope import Value
from encevra.logic.wording import value_in_words

ROWS_NOTED = 12


def add_listing(entries: Entries, listing: Listing) -> None:
    name = listing.variable
    whole = entries.verified(name, [listing.complete] if listing.complete else [])
    if name not in entries.variables:
        return
    variable, known = entries.variables[name], entries.known[name]
    if variable.type != "list" or known.rows is not None or not entries.packet.audited:
        entries.misread.append((name, f"{variable.text}: only a list has rows, and they are reported once."))
        return
    known.rows = []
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
    known.complete = bool(whole) and entries.admissible(name, whole) and not entries.evidence[name].unclear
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
    if len(packet.places(table.last)) > 1:
        raise Misread(f"{excerpt(table.last.text)} stands in several rows; quote the last row whole, with what follows")
    readers = {part: CellReader(column, parts[part]) for part, column in table.columns.items()}
    skipped, text = [fold(words) for words in table.skip if fold(words)], packet.sources[ends[0].source].text
    run, before, unread = table_rows(packet, *ends), len(known.rows), []
    for row in run:
        if not any(row.cells) or (skipped and any(words in fold(text[row.start : row.end]) for words in skipped)):
            continue
        cells = {}
        for part, reader in readers.items():
            cell = "".join(row.cells[reader.column.number - 1 : reader.column.number])
            if (value := reader(cell)) is None:
                unread.append(f"{excerpt(cell)} as {part}")
                known.unread_cells |= {f"{name}[{len(known.rows)}].{part}"} if cell else set()
            else:
                cells[part] = value
        known.rows.append(cells)
    count = len(known.rows) - before
    known.citations += ends
    entries.tables.append(Span(source=ends[0].source, start=run[0].start, end=run[-1].end))
    columns = ", ".join(f"{part} from column {column.number}" for part, column in table.columns.items())
    known.notes.append(
        f"Code read {value_in_words(count)} rows of {sources_of(ends)}, and left out {len(run) - count}: {columns}."
    )
    if unread:
        entries.slips.append(f"{name}: code could not read {some(list(dict.fromkeys(unread)))}.")
        known.notes.append(f"{len(unread):,} cells could not be read, such as {unread[0]}.")
