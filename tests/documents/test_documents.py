import json
from datetime import date

import pytest

from encevra.documents.loading import load_sources, read_source
from encevra.errors import InputError

CLAIMS = "---\ntitle: Official register\nrank: 9\neffective: 3 March 2026\nowner: Ana\n---\n\nPay within 30 days.\n"


@pytest.fixture
def folder(tmp_path):
    def fill(files):
        for name, text in files.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text, encoding="utf-8")
        return tmp_path / "in"

    return fill


def test_a_folder_gives_each_visible_file_once_under_a_unique_id(folder):
    path = folder({"Pay Slip.txt": "a", "x/pay slip.md": "b", ".hidden": "c", ".git/config": "d", "~$lock.docx": "e"})
    sources = load_sources([path, path / "Pay Slip.txt"], "record", taken=["pay-slip"])
    assert [(source.id, source.text) for source in sources] == [("pay-slip-2", "a"), ("pay-slip-3", "b")]


def test_in_a_folder_what_cannot_be_read_stays_as_an_unreadable_source(folder, tmp_path):
    path = folder({"a.txt": "", "b.png": "x", "c.pdf": "x", "d.html": "<s>all gone</s>"})
    (tmp_path / "private.txt").write_text("not for the model")
    (path / "e.txt").symlink_to(tmp_path / "private.txt")
    sources = load_sources([path], "record")
    causes = (
        "",
        "cannot be read as a picture",
        "cannot be read as a PDF",
        "",
        "it is a link to a folder or out of this one",
    )
    assert tuple(source.unreadable.partition(";")[0] for source in sources) == causes
    assert [source.skipped for source in sources] == ["the file is empty", "", "", "it has no readable text", ""]
    assert not any(source.text for source in sources)


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "empty"), ("b.txt", "no such file"), ("c", "no documents")])
def test_a_named_path_with_nothing_in_it_is_an_error(folder, name, cause):
    with pytest.raises(InputError, match=cause):
        load_sources([folder({"a.txt": " \n", "c/.keep": ""}) / name], "rule")


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_rule_takes_its_details_from_front_matter(folder, name):
    source = read_source(folder({name: CLAIMS}) / name, "rule")
    assert (source.title, source.rank, source.effective) == ("Official register", 9, date(2026, 3, 3))
    assert source.text == "owner: Ana\n\nPay within 30 days."


def test_a_record_can_date_itself_but_not_rank_or_name_itself(folder):
    source = read_source(folder({"note.md": CLAIMS + "# Official register"}) / "note.md")
    assert (source.title, source.rank, source.effective, source.direct) == ("note", 0, date(2026, 3, 3), False)
    assert "rank: 9" in source.text


def test_the_listing_outranks_front_matter_and_is_no_source(folder):
    path = folder({"x/a.md": CLAIMS, "sources.yaml": "x/a.md: {rank: 2, title: Deed, effective: 2026-01-05}"})
    (source,) = load_sources([path], "rule")
    assert (source.title, source.rank, source.effective) == ("Deed", 2, date(2026, 1, 5))


def test_the_listing_applies_to_a_file_named_by_itself(folder):
    assert read_source(folder({"a.txt": "x", "sources.yaml": "a.txt: {rank: 2}"}) / "a.txt").rank == 2


@pytest.mark.parametrize(
    ("listing", "cause"),
    [
        ("b.txt: {rank: 1}", "no file 'b.txt'"),
        ("a.txt: {direct: true}", "direct is not a known key"),
        ("a.txt: {effective: 01/02/2026}", "not one clear date"),
        ("- a.txt", "expected file names"),
    ],
)
def test_a_wrong_listing_is_an_error(folder, listing, cause):
    with pytest.raises(InputError, match=cause):
        load_sources([folder({"a.txt": "x", "sources.yaml": listing})], "record")


def test_read_prints_the_text_and_no_control_code(cli, folder):
    path = folder({"a.csv": "name,note\nAna,[bold]\x1b[2Jok"}) / "a.csv"
    assert cli("read", path) == (0, "| name | note |\n| Ana | [bold]ok |\n", "")
    assert cli("read", path, "--places")[1].endswith("[row 2] | Ana | [bold]ok |\n")
    assert json.loads(cli("read", path, "--json")[1])["marks"][1] == {"offset": 16, "label": "row 2"}


def test_read_refuses_a_file_with_no_readable_text(cli, folder):
    status, out, err = cli("read", folder({"a.html": "<img src=a.png height=900>"}) / "a.html")
    assert (status, out) == (2, "")
    assert "scanned" in err
