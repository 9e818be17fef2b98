from datetime import date
from decimal import Decimal

import pytest
from document_samples import saved, workbook

from encevra.documents.sources import Mark
from encevra.documents.tables import find_table, read_table
from encevra.errors import InputError
from encevra.files import read_text, read_yaml, spreadsheet_safe, terminal_safe, validate, write_atomic

ALIASES = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return write


def test_text_loses_its_byte_order_mark_and_windows_line_ends(file):
    assert read_text(file("a", "\ufeffa\r\nb")) == "a\nb"


def test_a_file_over_the_limit_is_refused(file, monkeypatch):
    monkeypatch.setattr("encevra.files.MAX_FILE_BYTES", 3)
    with pytest.raises(InputError, match="larger than"):
        read_text(file("a", "four"))


def test_yaml_values_are_as_typed(file):
    data = read_yaml(file("a.yaml", "a: &x {p: 0.1, q: 010, r: 12:30}\nb: {<<: *x, q: 1_000, d: 2026-03-01}"))
    assert data["a"] == {"p": Decimal("0.1"), "q": "010", "r": "12:30"}
    assert data["b"] == data["a"] | {"q": 1000, "d": date(2026, 3, 1)}
    assert read_yaml(file("a.json", '{\n\t"a": 0.1, "b": "\\ud83d\\ude00"}')) == {"a": Decimal("0.1"), "b": "😀"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "a: 1\na: 2", "line 2: the key 'a' appears twice"),
        ("a.json", '{"a": 1, "a": 2}', "appears twice"),
        ("a.yaml", "a: 1\nb: 2026-02-30", "line 2: 2026-02-30 is not a date"),
        ("a.yaml", "a: [1", "line 2"),
        ("a.yaml", "a: !!python/name:os.getcwd", "constructor"),
        ("a.yaml", ALIASES, "aliases"),
        ("a.yaml", "&a [*a]", "aliases"),
        ("a.yaml", "[" * 100_000, "nest"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", "[" * 70 + "]" * 70, "nested"),
        ("a.yaml", "\n", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_yaml_names_its_cause(file, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read_yaml(file(name, text))


def test_tables_give_the_same_rows_however_saved(file):
    rows = [["Packets"], [], ["Case ID", "Question", "Note"], [7, "Paid, or not?"]]
    files = [
        file("a.csv", 'case_id,question,note\n7,"Paid, or not?",'),
        file("b.csv", "Packets;;\n;;\n Case ID ;QUESTION;Note;\n7;Paid, or not?"),
        file("c.xlsx", saved(workbook(rows))),
    ]
    assert [read_table(path) for path in files] == [[{"case_id": "7", "question": "Paid, or not?", "note": ""}]] * 3


def test_a_table_is_found_behind_a_cover_sheet_and_under_merged_headings(file):
    book = workbook([["Claim", "Amounts"], [None, "Net", "Tax"], ["C1", 5, 1]])
    book.active.merge_cells("A1:A2")
    book.active.merge_cells("B1:C1")
    book.create_sheet("Read me", 0).append(["Filled in by the office"])
    assert read_table(file("a.xlsx", saved(book))) == [{"claim": "C1", "net": "5", "tax": "1"}]
    table = find_table(file("a.xlsx", saved(book)))
    assert (table.title, table.others) == (("Claim Amounts",), ("Read me",))


def test_a_file_written_again_keeps_its_mode(file):
    (path := file("a", "old")).chmod(0o600)
    before = path.stat().st_mode
    write_atomic(path, "new")
    assert (path.read_text(), path.stat().st_mode) == ("new", before)


@pytest.mark.parametrize(("text", "cause"), [("a,A\n1,2", "appears twice"), ("a,b\n1,2\nx,y,z", "row 3: 'z'")])
def test_a_table_that_would_lose_a_value_is_refused(file, text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(file("a.csv", text))


def test_validation_errors_become_one_message():
    with pytest.raises(InputError, match=r"^a\.yaml: .*integer, not 'x'; label is missing; lable is not a known key$"):
        validate(Mark, {"offset": "x", "lable": ""}, "a.yaml")


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomic(tmp_path / "new" / "a", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space"):
        write_atomic(tmp_path / "new" / "a", "new")
    assert [path.read_text() for path in (tmp_path / "new").iterdir()] == ["old"]


def test_text_stays_text_in_a_spreadsheet_and_a_terminal():
    cells = ["=1+1", " @x", "-1+2", "-1.5", None, "ok"]
    assert [spreadsheet_safe(cell) for cell in cells] == ["'=1+1", "' @x", "'-1+2", "-1.5", "", "ok"]
    assert terminal_safe("a\x1b[2J\tb\n") == "a\ufffd[2J\tb\n"
