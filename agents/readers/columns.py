"""A strong model says once what a sheet's columns mean, and a second reading audits that: it decides every row."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal

from pydantic import Field, StrictBool

from encevra.agents.asker import Asker
from encevra.agents.drafters.one_call import listing
from encevra.agents.forms import Form
from encevra.documents.sources import Source
from encevra.logic.language.units import conversion
from encevra.logic.scope import Scope
from encevra.prompts import Messages
from encevra.store.batches import ColumnUse
from encevra.tools.passages import Passage

REPLY_TOKENS = 8_000
MOST_TEXTS, MOST_FIGURES, LONGEST_TEXT = 100, 8, 200
"""Of each column. A cell whose text was not shown is read with its row."""


class ColumnForm(Form):
    gives: dict[str, dict[str, StrictBool | str | None]] | list[str] = {}
    unit: str = ""
    times: Decimal = Field(Decimal(1), allow_inf_nan=False, max_digits=20)
    free: bool = False
    idle: list[str] = []
    why: str = ""

    def use(self, known: ColumnUse) -> ColumnUse:
        """A column that is named as a variable gives it, whatever else it does."""
        gives = self.gives if isinstance(self.gives, dict) else {name: {} for name in self.gives}
        fields = dict(self) | {"gives": known.gives | gives, "free": self.free or bool(self.idle and not gives)}
        return ColumnUse(heading=known.heading, by_model=True, **fields)


class ColumnsForm(Form):
    columns: dict[str, ColumnForm]


class ColumnsAuditForm(Form):
    work: str = ""
    # With no default, so that an empty reply is no approval.
    doubts: dict[str, str]


async def map_columns(
    asker: Asker,
    question: str,
    scope: Scope,
    sample: Source,
    columns: Mapping[str, Sequence[str]],
    known: Mapping[str, ColumnUse],
) -> dict[str, ColumnUse]:
    """`known` is what code made of the `columns`. One that the audit still doubts after a repair is read row by row."""
    shown = {heading: _texts(cells, known[heading]) for heading, cells in columns.items()}
    sheet = asker.text("whole/sheet", question=question, variables=listing(scope), columns=shown)
    opening: Messages = [
        {"role": "system", "content": asker.text("system")},
        {"role": "user", "content": f"{asker.text('sources', passages=[Passage.whole(sample)])}\n\n{sheet}"},
    ]

    def check(form: ColumnsForm) -> None:
        if lacking := columns.keys() - form.columns.keys():
            raise ValueError(f"`columns` needs each heading that is listed, and lacks {sorted(lacking)}")
        for heading in columns:
            _check(form.columns[heading].use(known[heading]), scope)

    def check_audit(form: ColumnsAuditForm) -> None:
        if form.doubts.keys() - known.keys():
            raise ValueError("each key of `doubts` is one column's heading")

    messages = [*opening, {"role": "user", "content": asker.text("whole/columns", mapping="")}]
    for last in (False, True):
        form = await asker.extract(ColumnsForm, "columns", messages, REPLY_TOKENS, check, described=True)
        mapping = form.model_dump_json(exclude_defaults=True)
        asked = [*opening, {"role": "user", "content": asker.text("whole/columns", mapping=mapping)}]
        audit = await asker.extract(ColumnsAuditForm, "audit", asked, REPLY_TOKENS, check_audit, described=True)
        if last or not audit.doubts:
            break
        repair = asker.text("whole/repair", faults=[f"{heading}: {why}" for heading, why in audit.doubts.items()])
        messages += [{"role": "assistant", "content": mapping}, {"role": "user", "content": repair}]
    uses = {heading: form.columns[heading].use(known[heading]) for heading in columns}
    # No one has seen what a column that is still empty will hold.
    uses |= {it: uses[it].model_copy(update={"free": known[it].free}) for it in columns if not any(columns[it])}
    return uses | {
        heading: ColumnUse(heading=heading, by_model=True, free=True, why=f"the audit doubts its mapping: {why}")
        for heading, why in audit.doubts.items()
    }


def _texts(cells: Sequence[str], known: ColumnUse) -> str:
    """The commonest texts, a few figures, and the longest texts, where a note would hide."""
    counts = [text for text, _ in Counter(filter(None, cells)).most_common()]
    words = [text for text in counts if any(map(str.isalpha, text))]
    figures = [text for text in counts if not any(map(str.isalpha, text))]
    longest = sorted(words[MOST_TEXTS:], key=len)[-MOST_FIGURES:]
    shown = [text[:LONGEST_TEXT] for text in (*words[:MOST_TEXTS], *longest, *figures[:MOST_FIGURES])]
    more = f" and {len(counts) - len(shown):,} more" * (len(counts) > len(shown))
    return json.dumps(shown, ensure_ascii=False) + more + "".join(f"; it gives {name}" for name in known.gives)


def _check(use: ColumnUse, scope: Scope) -> None:
    for name, meanings in use.gives.items():
        variable = scope.variables.get(name)
        if variable is None or variable.type in ("list", "table"):
            raise ValueError(f"{use.heading}: {name} is no variable that one cell can give; make the column `free`")
        figure = variable.type in ("int", "number", "date", "datetime")
        if figure and any(value is not None for value in meanings.values()):
            raise ValueError(f"{use.heading}: code reads figures and dates itself, so a text can only mean null")
        if use.unit and variable.unit and not conversion(use.unit, variable.unit):
            raise ValueError(f"{use.heading}: {use.unit} is not {variable.unit}, so it cannot give {name}")
        for value in (value for value in meanings.values() if value is not None):
            variable.parse(value)
