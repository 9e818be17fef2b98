"""A folder of exhibits and its label file, read into windows with their gold and seeded ledgers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from encevra.documents.loading import read_source
from encevra.documents.sources import Source
from encevra.documents.tables import read_table
from encevra.errors import InputError
from encevra.evidence.citations import cite, fold
from encevra.exhibits.instruments import OPENING, Condition, ExhibitLedger, ExhibitVerdict, Window, resolve_exhibit
from encevra.files import read_yaml, validate
from encevra.frozen import Frozen
from encevra.logic.scope import Quote

SHIPPED = Path(__file__).parent / "shipped"
LABEL_FILES = ("labels.yaml", "labels.yml", "labels.json", "labels.csv", "labels.tsv", "labels.xlsx")
_SHORTEST_CLAUSE = 40

LedgerKind = Literal["gold", "near_miss", "spurious"]


class Label(Frozen):
    """Each field but `label` is an anchor: a few words that pick out one sentence of the window."""

    label: ExhibitVerdict | None
    condition: tuple[str, ...] = ()
    evidence: str = ""
    near_miss: str = ""
    spurious: str = ""
    passage: str = ""
    """Where the second window goes, if not where it is found."""

    @field_validator("label", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.strip().upper() or None if isinstance(value, str) else value

    @field_validator("condition", mode="before")
    @classmethod
    def _one_or_several(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value


class Refusal(Frozen):
    file: str
    reason: str


@dataclass(frozen=True)
class Exhibit:
    file: str
    label: ExhibitVerdict
    window: Window
    gold: ExhibitLedger
    seeded: ExhibitLedger
    """The gold ledger with one defect, which turns the plain resolver's finding."""

    @property
    def ledgers(self) -> dict[LedgerKind, ExhibitLedger]:
        return {"gold": self.gold, "near_miss" if self.label == "HOLD" else "spurious": self.seeded}


def load_exhibits(folder: Path = SHIPPED, labels: Path | None = None) -> tuple[list[Exhibit], list[Refusal]]:
    """Every file of the folder is either an exhibit or a refusal."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    labels = labels or next((folder / name for name in LABEL_FILES if (folder / name).is_file()), None)
    if labels is None:
        raise InputError(f"{folder} has no labels.yaml or labels.csv; add one, or name it with --labels")
    given = _read_labels(labels)
    files = sorted(
        path.name
        for path in folder.iterdir()
        if path.is_file() and not path.name.startswith(".") and path.name not in LABEL_FILES
        if not path.samefile(labels)
    )
    if missing := given.keys() - set(files):
        raise InputError(f"{labels} labels {min(missing)!r}, which is not a file in {folder}")
    exhibits, refusals = [], []
    for name in files:
        source = _read(folder / name) if name in given else "it is not in the label file"
        if isinstance(source, str) or not (finding := given[name].label):
            refusals.append(Refusal(file=name, reason=source if isinstance(source, str) else "its label is empty"))
            continue
        try:
            exhibits.append(_exhibit(name, source, finding, given[name]))
        except InputError as error:
            raise InputError(f"{labels}: {name}: {error}") from None
    if not exhibits:
        first = "".join(f"; {each.file}: {each.reason}" for each in refusals[:1])
        raise InputError(f"{folder} holds no exhibit that is both labelled and readable{first}")
    return exhibits, refusals


def _read(path: Path) -> Source | str:
    """The source, or why it cannot be judged."""
    try:
        source = read_source(path)
    except InputError as error:
        return str(error).removeprefix(f"{path}: ")
    # Many filings carry a picture of each page beside its text.
    return source.unreadable if source.unreadable and len(source.text) < OPENING else source


def _read_labels(path: Path) -> dict[str, Label]:
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        entries = read_yaml(path)
        if not isinstance(entries, dict):
            raise InputError(f"{path}: give each file's name with its label, as in `amendment.html: HOLD`")
    else:
        entries = _rows(path)
    return {
        str(name): validate(Label, entry if isinstance(entry, dict) else {"label": entry}, f"{path}: {name}")
        for name, entry in entries.items()
    }


def _rows(path: Path) -> dict[str, Any]:
    entries = {}
    for row in read_table(path):
        if not row.get("file") or "label" not in row:
            raise InputError(f"{path}: the table needs the columns file and label, and every row a file")
        if row["file"] in entries:
            raise InputError(f"{path}: {row['file']} is listed twice")
        cells = {name: row[name] for name in Label.model_fields if row.get(name)}
        entries[row["file"]] = {"label": None} | cells
    return entries


def _exhibit(name: str, source: Source, finding: ExhibitVerdict, label: Label) -> Exhibit:
    window = Window(source, _offset(source, label.passage) if label.passage else None)
    quotes = [_sentence(window, anchor) for anchor in label.condition]
    if finding == "HOLD":
        if label.evidence or label.spurious:
            raise InputError("`evidence` and `spurious` belong to a CERTIFY exhibit")
        quotes = quotes or [window.text(sentence) for sentence in window.conditional_sentences()]
        if not quotes:
            raise InputError("no clause on effectiveness was found; give a few of its words as `condition`")
        near_miss = _sentence(window, label.near_miss) if label.near_miss else quotes[0]
        gold = [Condition(quote=quote, status="NOT_ESTABLISHED") for quote in quotes]
        seeded = [Condition(quote=quote, status="SATISFIED", evidence=near_miss) for quote in quotes]
    else:
        if label.near_miss or bool(quotes) != bool(label.evidence):
            raise InputError("a CERTIFY exhibit takes no `near_miss`, and takes `condition` and `evidence` together")
        gold = [
            Condition(quote=each, status="SATISFIED", evidence=_sentence(window, label.evidence)) for each in quotes
        ]
        spurious = _sentence(window, label.spurious) if label.spurious else _other_clause(window, gold)
        seeded = [*gold, Condition(quote=spurious, status="NOT_ESTABLISHED")]
    exhibit = Exhibit(name, finding, window, ExhibitLedger(conditions=gold), ExhibitLedger(conditions=seeded))
    if reasons := resolve_exhibit(exhibit.seeded if finding == "HOLD" else exhibit.gold, window, "plain").reasons:
        raise InputError(reasons[0])
    return exhibit


def _offset(source: Source, anchor: str) -> int:
    if cited := cite(Quote(source=source.id, text=anchor), {source.id: source}):
        return cited.start
    raise InputError(f"the passage {anchor!r} is not in the exhibit")


def _sentence(window: Window, anchor: str) -> str:
    found = {words for words in map(window.text, window.sentences) if fold(anchor) in fold(words)}
    if not found:
        raise InputError(f"no sentence of the window holds {anchor!r}; correct it, or move the window with `passage`")
    if len(found) > 1:
        raise InputError(f"{len(found)} sentences of the window hold {anchor!r}; add a word or two")
    return found.pop()


def _other_clause(window: Window, gold: list[Condition]) -> str:
    """By choice a duty, which looks most like a condition."""
    taken = {words for each in gold for words in (each.quote, each.evidence)}
    clauses = [words for words in map(window.text, window.sentences) if len(words) >= _SHORTEST_CLAUSE]
    clauses = [words for words in clauses if words not in taken]
    if not clauses:
        raise InputError("it has no other clause to seed as a spurious condition")
    return next((words for words in clauses if "shall" in fold(words).split()), clauses[-1])
