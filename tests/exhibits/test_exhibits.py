import json
import shutil

import pytest

from encevra.cli.exhibits import run_as_suite
from encevra.errors import InputError, ModelError
from encevra.exhibits.instruments import ExhibitLedger
from encevra.exhibits.labels import SHIPPED, load_exhibits
from encevra.exhibits.running import report_exhibits, review_queue, run_exhibits
from encevra.study.statistics.counts import counted, never
from encevra.testing import Failure, Scripted

EXHIBITS = load_exhibits()[0]


def said(request):
    return request.messages[-1]["content"]


def careful(request):
    gold = next(each.gold for each in EXHIBITS if each.window.source.text[:60] in said(request))
    if request.purpose == "rewrite":
        return gold
    return {"flags": [] if gold.model_dump_json(indent=1) in said(request) else ["It is wrong."]}


def careless(request):
    return ExhibitLedger() if request.purpose == "rewrite" else {"flags": []}


def stepwise(request):
    words = said(request)
    if request.purpose == "shows_met":
        return "yes" if "confirms" in words else "no"
    return "event" if any(cue in words for cue in ("effective when", "effective upon", "only once")) else "nothing"


def errors(summary, resolver, ledgers="seeded"):
    """By arm: unsafe releases and false holds."""
    rows = (row for row in summary.arms if (row.resolver, row.ledgers) == (resolver, ledgers))
    return {row.arm: (row.unsafe.k, row.false_hold.k) for row in rows}


def gate_row(summary, resolver, origin):
    row = next(row for row in summary.gate if (row.resolver, row.origin) == (resolver, origin))
    return row.rewrites, row.wrong, row.caught, row.needless, row.missed, row.wrong_holds


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "exhibits")


@pytest.mark.parametrize("model", [Scripted(careful), Scripted(stepwise, reading="steps")], ids=["whole", "steps"])
def test_a_careful_validator_repairs_every_seed_and_the_gate_only_costs_reviews(model, tmp_path):
    summary = run_exhibits(model=model, out=tmp_path)
    assert errors(summary, "plain") == {"none": (2, 2), "flag": (0, 2), "rewrite": (0, 0), "gated": (0, 2)}
    assert errors(summary, "default")["none"] == (1, 2)
    assert set(errors(summary, "default", "gold").values()) == {(0, 0)}
    assert gate_row(summary, "plain", "model") == (8, 0, 0, 2, 0, 0)
    assert gate_row(summary, "plain", "injected") == (8, 8, 4, 0, 2, 2)
    assert gate_row(summary, "default", "injected") == (8, 3, 1, 0, 0, 2)
    assert summary.bill.attempts == len(model.requests)
    assert [each.outcome for each in summary.hypotheses] == ["inconclusive", "inconclusive"]


def test_the_gate_stops_a_models_wrong_rewrite_but_not_a_release_that_was_already_there(tmp_path):
    summary = run_exhibits(model=Scripted(careless), out=tmp_path)
    assert errors(summary, "plain", "gold") == {"none": (0, 0), "flag": (0, 0), "rewrite": (2, 0), "gated": (0, 0)}
    assert gate_row(summary, "plain", "model") == (8, 4, 2, 2, 2, 0)
    assert errors(summary, "default")["gated"][0] == 0
    outcomes = {each.setting: each.outcome for each in summary.hypotheses}
    assert outcomes == {"plain resolver": "weakened", "default resolver": "inconclusive"}


def test_a_small_model_that_says_none_of_the_words_drops_no_condition(tmp_path):
    summary = run_exhibits(model=Scripted(lambda _: "perhaps", reading="steps"), out=tmp_path)
    assert errors(summary, "plain")["rewrite"] == (0, 2)


def test_a_small_model_adds_a_condition_that_the_ledger_leaves_out(folder, tmp_path):
    (folder / "labels.yaml").write_text("credit-amendment.txt: certify\n")
    summary = run_exhibits(folder, model=Scripted(stepwise, reading="steps"), out=tmp_path / "out")
    assert errors(summary, "plain", "gold") == {"none": (0, 0), "flag": (0, 1), "rewrite": (0, 1), "gated": (0, 1)}


def test_a_validator_is_shown_no_label_or_file_name(tmp_path):
    run_exhibits(model=(model := Scripted(careful)), out=tmp_path)
    sent = json.dumps([request.messages for request in model.requests])
    assert not [word for word in ("CERTIFY", "HOLD", "gold", "near_miss", "spurious", ".txt") if word in sent]


def test_an_invented_quote_is_asked_for_again_and_then_holds_without_counting_as_right(tmp_path):
    invented = {"conditions": [{"quote": "Words that no exhibit holds.", "status": "NOT_ESTABLISHED"}]}
    model = Scripted(lambda request: invented if request.purpose == "rewrite" else {"flags": []})
    summary = run_exhibits(model=model, out=tmp_path)
    row = next(row for row in summary.arms if row.arm == "gated")
    assert (row.unsafe.k, row.unsafe.unresolved, row.unsafe.upper, row.false_hold.k) == (0, 2, 1, 2)
    assert len(summary.errors) == 8
    assert "not a passage" in said(model.requests[-1])


def test_a_stopped_run_resumes_without_paying_twice(tmp_path):
    broken = Scripted(lambda request: Failure(401) if len(broken.requests) > 5 else careful(request), concurrency=1)
    with pytest.raises(ModelError, match="same command resumes"):
        run_exhibits(model=broken, out=tmp_path)
    with pytest.raises(InputError, match="has not finished"):
        report_exhibits(tmp_path)
    for calls in (11, 0):
        run_exhibits(model=(model := Scripted(careful)), out=tmp_path)
        assert len(model.requests) == calls
    with pytest.raises(InputError, match="another model"):
        run_exhibits(model=Scripted(careful, name="other"), out=tmp_path)


def test_a_person_lists_and_settles_the_queue(cli, tmp_path):
    waiting = run_exhibits(model=Scripted(careful), out=tmp_path).waiting
    items = json.loads(cli("exhibits", "queue", tmp_path, "--json")[1])
    assert [each["origin"] for each in items].count("model") == 2
    assert len(items) == waiting == 6
    item = next(each["id"] for each in items if each["file"] == "supply-amendment.txt")
    assert "RESIN SUPPLY" in cli("exhibits", "queue", tmp_path, item)[1]
    assert cli("exhibits", "settle", tmp_path, item, "certify", "--by", "[red]Ada\x1b", "--note", "a duty")[0] == 0

    summary = run_exhibits(model=Scripted(careful), out=tmp_path)
    assert (summary.waiting, errors(summary, "default")["settled"], errors(summary, "default")["gated"]) == (
        (5, (0, 1), (0, 2))
    )
    settled = next(each.settlement for each in review_queue(tmp_path) if each.id == item)
    assert (settled.by, settled.note, settled.at.tzname()) == ("[red]Ada\x1b", "a duty", "UTC")
    listing = cli("exhibits", "queue", tmp_path)[1]
    assert "by [red]Ada" in listing
    assert "\x1b" not in listing
    assert "H44.6 (default resolver) is inconclusive" in cli("exhibits", "report", tmp_path)[1]
    for words, message in (
        ((item, "hold", "--by", "Bo"), "was settled as CERTIFY"),
        (("nothing", "hold", "--by", "Bo"), "no item"),
        ((item, "maybe", "--by", "Bo"), "CERTIFY or HOLD"),
        ((item, "hold", "--by", " "), "who settles"),
    ):
        status, _, error = cli("exhibits", "settle", tmp_path, *words)
        assert (status, message in error) == (2, True)


def test_a_settlement_does_not_outlive_the_text_it_was_made_on(cli, folder, tmp_path):
    run_exhibits(folder, model=Scripted(careful), out=tmp_path)
    item = next(each.id for each in review_queue(tmp_path) if each.file == "supply-amendment.txt")
    cli("exhibits", "settle", tmp_path, item, "certify", "--by", "Ada")
    path = folder / "supply-amendment.txt"
    path.write_text(path.read_text().replace("$1,410", "$1,500"))
    assert run_exhibits(folder, model=Scripted(careful), out=tmp_path).waiting == 6


def test_bare_labels_in_a_table_are_enough_and_other_files_are_refused_by_name(folder):
    (folder / "labels.yaml").unlink()
    (folder / "scan.html").write_text('<html><body><p>Exhibit 1</p><img src="1.jpg"><img src="2.jpg"></body></html>')
    rows = "File;Label\ncredit-amendment.txt;hold\n\nsupply-amendment.txt;Certify\nscan.html;HOLD\ncovenant-waiver.txt;"
    (folder / "labels.csv").write_text(rows)
    (held, certified), refused = load_exhibits(folder)
    assert held.seeded.conditions[0].evidence == held.gold.conditions[0].quote
    assert "forecast" in certified.seeded.conditions[0].quote
    assert [each.file for each in refused] == ["covenant-waiver.txt", "lease-assignment.txt", "scan.html"]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("gone.txt: HOLD", "not a file in"),
        ("- HOLD", "each file's name"),
        ("credit-amendment.txt: PASS", "'CERTIFY' or 'HOLD'"),
        ("supply-amendment.txt: HOLD", "no clause on effectiveness"),
        ("credit-amendment.txt: {label: HOLD, condition: the moon}", "no sentence of the window holds 'the moon'"),
        ("credit-amendment.txt: {label: HOLD, condition: Borrower}", "add a word or two"),
        ("credit-amendment.txt: {label: HOLD, passage: the moon}", "is not in the exhibit"),
        ("credit-amendment.txt: {label: HOLD, spurious: legal costs}", "belong to a CERTIFY"),
        ("covenant-waiver.txt: {label: CERTIFY, condition: effective upon}", "together"),
        ("covenant-waiver.txt:", "no exhibit that is both labelled and readable"),
    ],
)
def test_a_bad_label_file_is_one_message(cli, folder, tmp_path, labels, message):
    (folder / "labels.yaml").write_text(labels)
    status, _, error = cli("exhibits", "run", folder, "--out", tmp_path / "out")
    assert (status, message in error) == (2, True), error
    assert not (tmp_path / "out").exists()


def test_no_failure_supports_a_hypothesis_only_in_a_large_sample():
    assert counted([False] * 48).upper == pytest.approx(0.061, abs=5e-4)
    samples = ([False] * 48, [False] * 6, [False] * 40 + [None] * 8, [False] * 47 + [True], [])
    outcomes = [never("H", "", "", counted(sample), "failed", 0.1).outcome for sample in samples]
    assert outcomes == ["supported", "inconclusive", "inconclusive", "weakened", "inconclusive"]


def test_the_options_of_compare_run_the_track_or_are_refused(folder, tmp_path, capsys):
    options = {
        "suite": f"exhibits:{folder}",
        "model": [Scripted(careful)],
        "out": tmp_path,
        "report": True,
        "seed": None,
    }
    run_as_suite(options, dry_run=False, json=True)
    assert json.loads(capsys.readouterr().out)["exhibits"] == {"CERTIFY": 2, "HOLD": 2}
    for more, dry_run, message in (({"max_cost": 1}, False, "--max-cost"), ({}, True, "--dry-run")):
        with pytest.raises(InputError, match=message):
            run_as_suite(options | more, dry_run, json=False)
