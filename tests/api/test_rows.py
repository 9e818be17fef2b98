import csv
import sqlite3
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from strong_model import CLEAN, fact, purposes, scripted_model

import encevra
from encevra import InputError, ModelError
from encevra.store.rows import load_saved_row, load_sheet
from encevra.testing import Failure

SCOPE = """variables:
  spent_on: {type: date, text: the date of the expense}
  kind: {type: enum, values: [meal, taxi_fare]}
  amount: {type: number, unit: GBP, text: the amount}
  wine: {type: number, unit: GBP, text: the wine, assume: 0}
  receipt: {type: bool, text: there is a receipt}
  net: {type: number, unit: GBP, text: the net amount, equals: "amount - wine if kind == 'meal' else amount"}
decision: net if receipt and spent_on >= "2026-02-01" else 0
"""
HEAD = "Claim,Spent on,KIND,Amount (GBP),wine,receipt\n"
BODY = "C1,2026-03-02,Meal,58,14,Y\nC2,2026-03-04,taxi fare,18.50,,yes\n"
BODY += "C3,2026-03-05,meal,30,0,no\nC4,2026-03-05,meal,30,0,\n"
RIGHT = ["44", "18.5", "0", "HOLD"]
NOTED = (
    "Claim,Day,Type,Cost,Slip,Staff,Notes\nC1,2026-03-02,Lunch,20,✓,Al,\nC2,2026-03-03,Dinner,58,✓,Bo,incl. 14 wine\n"
)
COLUMNS = {
    "Claim": {"why": "a reference"},
    "Day": {"gives": {"spent_on": {}}},
    "Type": {"gives": {"kind": {"Lunch": "meal", "Dinner": "meal"}}},
    "Cost": {"gives": {"amount": {}}},
    "Slip": {"gives": {"receipt": {"✓": True}}},
    "Staff": {"why": "names"},
    "Notes": {"free": True, "idle": ["thanks"]},
}
AGREED = {"doubts": {}}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scope.yaml").write_text(SCOPE)


def run(sheet=None, path="claims.csv", **options):
    if sheet:
        Path(path).write_text(sheet, encoding="utf-8")
    return encevra.batch(path, **{"rows": True, "question": "How much?", "scope": "scope.yaml"} | options)


def answers(done):
    return [row.value or row.verdict for row in done.packets]


def table():
    with Path("claims-verdicts/verdicts.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def reading(day="2026-03-03", written="2026-03-03"):
    return {
        "facts": [
            fact("spent_on", day, f"Day: {written}"),
            fact("kind", "meal", "Dinner"),
            fact("amount", "58", "Cost: 58"),
            fact("wine", "14", "14 wine"),
            fact("receipt", True, "Slip: ✓"),
        ]
    }


def mapper(columns=COLUMNS, doubts=(AGREED,), **more):
    doubts = list(doubts)

    def audit(request):
        return (doubts.pop(0) if doubts[1:] else doubts[0]) if "The mapping:" in str(request.messages) else CLEAN

    return scripted_model(**{"columns": {"columns": columns}, "audit": audit, "ledger": reading()} | more)


def test_columns_named_as_variables_need_no_model():
    model = scripted_model()
    done = run(HEAD + BODY, model=model)
    assert (answers(done), model.requests) == (RIGHT, [])
    assert done.notes == ("Columns that were not read: Claim.",)
    first, _, zero, held = table()
    assert list(first.values())[:8] == ["C1", "2026-03-02", "Meal", "58", "14", "Y", "DECIDED", "44"]
    assert "the net amount: 44 gbp" in first["working"].lower()
    assert "receipt" in zero["answer"] and held["missing"] == "there is a receipt"


def test_the_command_loads_no_model_library():
    Path("claims.csv").write_text(HEAD + BODY)
    arguments = ["batch", "claims.csv", "--rows", "--question", "How much?", "--scope", "scope.yaml"]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "encevra", *arguments], capture_output=True, text=True, check=True
    )
    assert "Amount (GBP) -> amount" in done.stdout and "Rows: 3 DECIDED, 1 HOLD." in done.stdout
    assert not {"litellm", "pydantic_ai", "instructor", "llama_cpp"} & set(done.stderr.split())


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        (["£1,200.50", "1200.5", "GBP 7", "-£5", "1,234", "4.1E+02"], ["1200.5", "1200.5", "7", "-5", "1234", "410"]),
        (["£1.200,50", "£1.234", "£1,234"], ["1200.5", "1234", "1.234"]),
        (["€58", "$58", "58 CR", "(58)", "10-20", "about 58", "n/a", "58%", "£1.234", "58 miles"], ["HOLD"] * 10),
    ],
)
def test_an_amount_is_read_beyond_doubt_or_not_at_all(cells, right):
    sheet = "".join(f'C{n},2026-03-02,taxi_fare,"{cell}",,y\n' for n, cell in enumerate(cells))
    assert answers(run(HEAD + sheet)) == right


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        (["01/03/2026", "02/02/2026", "3 March 2026", "3-Jan-26"], ["HOLD", "5", "5", "0"]),
        (["01/03/26", "25/01/26"], ["5", "0"]),
        (["1/3/2026 9:30 PM", "3/25/2026 10:00"], ["0", "5"]),
        (["01/03/26", "25/01/26", "01/25/26", "25/03/55", "March 2026", "46082"], ["HOLD", "0", "0"] + ["HOLD"] * 3),
    ],
)
def test_a_date_is_settled_by_its_column_or_held(cells, right):
    assert answers(run(HEAD + "".join(f"C{n},{cell},taxi_fare,5,,y\n" for n, cell in enumerate(cells)))) == right


def test_a_cell_that_cannot_be_read_is_not_silence():
    done = run(
        HEAD + "C1,2026-03-02,meal,58,,y\nC2,2026-03-02,meal,58,some,y\nC3,2026-03-02,meal,9,0,maybe\n", closed=True
    )
    assert answers(done) == ["58", "HOLD", "HOLD"]
    assert "wine: some" in done.packets[1].answer and "Assumed: the wine is 0 GBP" in done.packets[0].working
    assert answers(run()) == ["HOLD"] * 3


def test_a_title_empty_rows_and_totals_are_no_cases():
    done = run(f"March claims,,,,,\n\n{HEAD}{BODY}\n,,,136.50,14,\nGrand total,,,136.50,,\n")
    assert answers(done) == RIGHT
    assert [(row["state"], row["row"]) for row in table()[-3:]] == [
        ("decided", "7"),
        ("skipped", "9"),
        ("skipped", "10"),
    ]


def test_a_currency_in_a_title_or_a_row_of_units_is_not_passed_over():
    head = HEAD.replace(" (GBP)", "")
    assert answers(run(f"{head},,,(£),GBP,\n{BODY}")) == RIGHT
    with pytest.raises(InputError, match=r"Amount \(EUR\)"):
        run(f"{head},,,EUR,,\n{BODY}")
    with pytest.raises(InputError, match="title speaks of EUR"):
        run(f"All amounts in EUR\n{head}{BODY}")


def test_names_may_speak_of_a_variable_that_has_no_column():
    sheet = "id,spent_on,kind,amount,wine,Receipt seen by\n1,2026-03-02,meal,9,0,Ann Shah\n"
    assert answers(run(sheet)) == ["HOLD"]
    with pytest.raises(InputError, match="Receipt seen by"):
        run(closed=True)


def test_a_row_that_equals_the_sum_above_by_chance_is_a_case():
    rows = "C1,2026-03-02,meal,10,0,y\nC2,2026-03-02,meal,20,0,y\nC3,2026-03-02,taxi_fare,30,,y\n"
    assert answers(run(HEAD + rows)) == ["10", "20", "30"]


def test_a_further_column_is_never_passed_over_unasked():
    sheet = HEAD.replace("\n", ",Who,Status\n") + "C1,2026-03-02,meal,58,0,Y,Ann Shah,withdrawn\n"
    with pytest.raises(InputError, match=r"could bear on the verdict: Status\. Give --model"):
        run(sheet)
    assert not Path("claims-verdicts").exists()
    done = run(ignore="status")
    assert (answers(done), done.notes) == (["58"], ("Columns that were not read: Claim, Who, Status.",))


def test_with_no_model_only_the_rows_that_have_a_note_are_held():
    done = run(
        HEAD.replace("\n", ",Notes\n") + "C1,2026-03-02,meal,58,0,Y,a bottle of wine\nC2,2026-03-02,meal,9,0,Y,\n"
    )
    assert answers(done) == ["HOLD", "9"] and "Notes. Give --model" in done.packets[0].answer


def test_a_unit_beside_a_figure_is_checked_and_converted():
    variables = {"service": {"type": "number", "unit": "years"}, "fee": {"type": "number", "unit": "USD"}}
    sheet = "service,fee\n2 years,$5\n18 months,USD 2\n3 weeks,5\n1,CA$5\n"
    done = run(sheet, scope={"variables": variables, "decision": "fee * service"})
    assert answers(done) == ["10", "3", "HOLD", "HOLD"]


def test_other_columns_are_mapped_once_and_only_free_text_costs_a_call():
    model = mapper()
    done = run(NOTED + "C3,2026-03-04,Lunch,12,✓,Cy,Thanks\n", model=model, closed=True)
    assert answers(done) == ["20", "44", "12"]
    assert purposes(model) == ["columns", "audit", "ledger", "audit"]
    assert str(done.columns[2]) == "Type -> kind (Lunch = meal, Dinner = meal)"
    assert "Dinner: meal" in Path("claims-verdicts/columns.yaml").read_text()
    assert encevra.verify("claims-verdicts", row=3).same_today

    model = mapper()
    again = run(NOTED.replace("Lunch,20", "Lunch,25"), model=model, closed=True)
    assert ([row.state for row in again.packets], model.requests) == (["decided", "unchanged"], [])


def test_a_text_that_the_mapping_never_saw_is_read_with_its_row():
    run(NOTED, model=mapper())
    model = mapper(ledger={"facts": []})
    done = run(NOTED.replace("Lunch", "Parking fine"), model=model)
    assert purposes(model)[0] == "ledger" and done.packets[0].verdict == "HOLD"


def test_a_column_that_was_empty_when_it_was_mapped_is_read_once_it_is_filled():
    columns = COLUMNS | {"Notes": {"why": "empty"}}
    run(NOTED.replace("incl. 14 wine", ""), model=mapper(columns), closed=True)
    assert answers(run(NOTED, model=mapper(columns), closed=True)) == ["20", "44"]


def test_a_column_that_the_audit_doubts_twice_is_read_row_by_row():
    model = mapper(doubts=[{"doubts": {"Staff": "it may say who left"}}], ledger={"facts": []})
    done = run(NOTED, model=model)
    assert purposes(model) == ["columns", "audit", "columns", "audit", "ledger", "ledger"]
    assert done.columns[5].free and "who left" in done.columns[5].why


@pytest.mark.parametrize(
    "slip",
    [
        {"Cost": {"gives": {"amount": {"20": "200"}}}},
        {"Cost": {"gives": {"amount": {}}, "unit": "EUR"}},
        {"Cost": {"gives": ["price"]}},
    ],
)
def test_a_mapping_that_code_refuses_decides_nothing(slip):
    with pytest.raises(ModelError, match="wrote no mapping"):
        run(NOTED, model=mapper(COLUMNS | slip))


def test_a_mapped_scale_is_applied_by_code():
    columns = COLUMNS | {"Cost": {"gives": {"amount": {}}, "times": 1000}, "Notes": {"why": "none bears"}}
    assert answers(run(NOTED, model=mapper(columns), closed=True)) == ["20000", "58000"]


def test_a_model_may_not_guess_at_a_date_that_code_cannot_settle():
    model = mapper(ledger=reading("2026-03-01", "01/03/2026"))
    done = run(NOTED.replace("2026-03-03", "01/03/2026"), model=model, closed=True)
    assert answers(done) == ["20", "HOLD"] and "01/03/2026" in done.packets[1].answer


def test_with_rules_alone_one_scope_is_drafted_for_all_rows():
    Path("rules.txt").write_text("Costs are paid up to £40.")
    cost = {"type": "number", "unit": "GBP", "text": "the cost", "quote": "Costs are paid up to £40"}
    model = scripted_model(scope={"variables": {"cost": cost}, "decision": "min(cost, 40)"})
    options = {"scope": None, "rules": "rules.txt", "model": model}
    assert answers(run("id,cost\n1,58\n2,12\n", **options)) == ["40", "12"]
    Path("claims-verdicts/scope.yaml").write_text("my edit")
    assert answers(run("id,cost\n1,58\n2,13\n", **options)) == ["40", "13"]
    assert purposes(model) == ["scope", "audit"] and Path("claims-verdicts/scope.yaml").read_text() == "my edit"
    assert encevra.verify("claims-verdicts", row=3).same_today


def test_a_drafted_assumption_counts_where_there_is_no_column_and_not_for_an_empty_cell():
    Path("rules.txt").write_text("Costs are paid, less wine and tips.")
    part = {"type": "number", "quote": "less wine and tips", "assume": 0}
    variables = {"cost": {"type": "number", "quote": "Costs are paid"}, "wine": part, "tips": part}
    scope = {"variables": variables, "decision": "cost - wine - tips"}
    columns = {"id": {}, "cost": {}, "tips": {}}
    done = run("id,cost,tips\n1,58,3\n2,12,\n", scope=None, rules="rules.txt", model=mapper(columns, scope=scope))
    assert answers(done) == ["55", "HOLD"] and done.packets[0].working[-1] == "Assumed: wine is 0"


def test_an_outage_keeps_what_code_decided_and_the_rerun_resumes():
    with pytest.raises(ModelError, match="resumes"):
        run(NOTED, model=mapper(ledger=Failure(401)), closed=True)
    assert [row["state"] for row in table()] == ["decided", "pending"]
    model = mapper()
    assert answers(run(model=model, closed=True)) == ["20", "44"]
    assert purposes(model) == ["ledger", "audit"]


def test_a_run_that_breaks_off_lists_no_verdict_that_was_not_saved():
    def landed(row):
        if row.id == "C3":
            raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        run(HEAD + BODY, landed=landed)
    assert {row["verdict"] for row in table()} == {""}
    assert answers(run()) == RIGHT and encevra.verify("claims-verdicts", row=2).verified


def test_a_scope_whose_rules_have_changed_releases_no_row():
    cost = {"type": "number", "quote": "Costs are paid up to £40"}
    options = {"scope": {"variables": {"cost": cost}, "decision": "min(cost, 40)"}, "rules": "rules.txt"}
    Path("rules.txt").write_text("Costs are paid up to £40.")
    assert answers(run("id,cost\n1,58\n", **options)) == ["40"]
    Path("rules.txt").write_text("Costs are paid up to £30.")
    assert answers(run(**options)) == ["HOLD"]


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_rerun_lists_flips_and_knows_a_row_that_moved(with_ids):
    def sheet(text):
        return text if with_ids else "".join(line.partition(",")[2] for line in text.splitlines(keepends=True))

    run(sheet(HEAD + BODY))
    moved = HEAD + "C0,2026-03-01,meal,7,0,y\n" + BODY
    done = run(sheet(moved))
    assert ([row.state for row in done.packets], done.flips) == (["decided"] + ["unchanged"] * 4, ())
    (flip,) = run(sheet(moved.replace("30,0,\n", "30,0,y\n"))).flips
    assert (flip.id, flip.before, flip.after_answer) == ("C4" if with_ids else "row 6", "HOLD", "30 GBP")
    Path("scope.yaml").write_text(SCOPE.replace("net if", "min(net, 40) if"))
    assert [(flip.before_answer, flip.after_answer) for flip in run().flips] == [("44 GBP", "40 GBP")]


def test_each_row_can_be_read_and_verified_with_no_sheet():
    done = run(HEAD + BODY)
    Path("claims.csv").unlink()
    assert load_sheet("claims-verdicts")[1] == done.packets
    saved, _ = load_saved_row("claims-verdicts", 2)
    assert "Amount (GBP): 58" in [each["text"] for each in saved.verdict["citations"]]
    checked = encevra.verify("claims-verdicts", row=2)
    assert (checked.verified, checked.same_today, checked.saved_answer) == (True, True, "44 GBP")
    for row, message in ((None, "give --row"), (1, "row 1 has no verdict")):
        with pytest.raises(InputError, match=message):
            encevra.verify("claims-verdicts", row=row)


@pytest.mark.parametrize(("name", "column"), [("decided", "brief"), ("listed", "body"), ("shared", "body")])
def test_an_altered_row_does_not_verify_and_a_rerun_mends_it(name, column):
    run(HEAD + BODY)
    store = sqlite3.connect("claims-verdicts/rows.db")
    with store:
        store.execute(f"UPDATE {name} SET {column} = replace(replace({column}, '44 GBP', '45 GBP'), '02-01', '01-01')")
    store.close()
    assert not encevra.verify("claims-verdicts", row=2).verified
    assert answers(run()) == RIGHT and encevra.verify("claims-verdicts", row=2).verified


def test_a_workbook_comes_back_as_a_workbook_in_which_nothing_runs():
    book = openpyxl.Workbook()
    book.active.append([*HEAD.strip().split(","), "Verdict"])
    book.active.append(["007", datetime(2026, 3, 2), "meal", 58, 14, True, "=1+1"])
    book.active["G2"].data_type = "s"
    book.save("claims.xlsx")
    before = Path("claims.xlsx").read_bytes()
    done = run(path="claims.xlsx", ignore=["verdict"])
    head, row = openpyxl.load_workbook(done.workbook).active.rows
    assert [cell.value for cell in row[:9]] == [
        "007",
        datetime(2026, 3, 2),
        "meal",
        58,
        14,
        "TRUE",
        "=1+1",
        "DECIDED",
        44,
    ]
    assert (row[6].data_type, head[7].value, table()[0]["Verdict"]) == ("s", "encevra_verdict", "'=1+1")
    assert Path("claims.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        (HEAD, {}, "no rows below the header"),
        (HEAD + BODY, {"question": None}, "give --question"),
        (HEAD + BODY, {"scope": None}, "no rules to apply"),
        (HEAD + BODY, {"ignore": "Clam"}, "did you mean 'Claim'"),
        (HEAD + BODY, {"catalog": "scope.yaml"}, "no catalog"),
        (HEAD + BODY, {"out": "."}, "would be overwritten"),
        ("amount,Amount\n1,2\n", {}, "two columns give amount"),
        ("id,records\na,scope.yaml\n", {"rows": False, "scope": None, "out": "other"}, "no rules to apply"),
    ],
)
def test_bad_input_is_named(sheet, options, message):
    Path("verdicts.xlsx").write_text("mine")
    with pytest.raises(InputError, match=message):
        run(sheet, **options)
