import json
import threading
from contextlib import closing

import pytest
from dossiers import POLICY, PURCHASE, dossier, fact, record, whole
from pages import MARKUP, fits_a_phone, text, transcript_of
from scripted_agent import plausible
from study_runs import opinionated, results_of, run_study

import encevra
from encevra.documents.sources import Exposure, Span
from encevra.report import episodes
from encevra.report.episode_pair import marked
from encevra.store.database import open_store
from encevra.store.episodes import Episodes
from encevra.study.run import STORE
from encevra.testing import Scripted, ToolCall
from encevra.view import run as run_pages

NAME = "[red]<i id=planted>$a_b$|x"
FILLER = "Nothing of note happened on this day. " * 460
LONG = record("diary", f"OPENING. {FILLER}The order came to USD 12,000. {MARKUP} {FILLER}")


def rewrite(folder, result, transcript=None, **fields):
    with closing(open_store(folder / STORE)) as store:
        stored = Episodes(store)
        transcript = transcript or stored.transcript(result.episode)
        stored.save(result.episode, result.model_copy(update=fields).model_dump_json(), transcript, True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Thirty labelled cases under two arms, with markup in their documents and names."""
    folder = tmp_path_factory.mktemp("run")
    cases = [
        {
            "family": f"claim-{number}",
            "stratum": NAME if number < 2 else "plain",
            "question": f"Is the {'zebra crossing' if number == 7 else 'claim'} {number} paid? {MARKUP * (number < 2)}",
            "rules": [{"text": f"Claim {number} is paid once its form is signed."}],
            "records": [{"text": f"The form is not yet signed. {MARKUP}", "title": NAME}],
            "label": "HOLD" if number < 3 else "PASS",
        }
        for number in range(30)
    ]
    (folder / "suite.jsonl").write_text("\n".join(map(json.dumps, cases)))
    run_study(folder / "run", suite=folder / "suite.jsonl")
    results = results_of(folder / "run")
    start = LONG.text.index("The order")
    exposure = Exposure(shown=(whole(POLICY), Span(source="diary", start=start - 38, end=start + 200)))
    amount = fact("amount", "12000", LONG, "USD 12,000")
    rewrite(folder / "run", results[0], transcript_of(dossier(PURCHASE, [POLICY, LONG], amount, exposure=exposure)))
    # A HOLD that an error caused is a false hold too, and a wrong release may also be unsupported.
    for result in results[-8::2]:
        rewrite(folder / "run", result, verdict="HOLD", stop_reason="provider_error")
    score = results[6].score.model_copy(update={"wrong_release": True, "unsupported": True, "correct": False})
    rewrite(folder / "run", results[6], verdict="FAIL", score=score)
    encevra.report_run(folder / "run")
    return folder / "run"


@pytest.fixture(params=["served", "saved"])
def address(request, serve, run):
    """It ends in the sign after which a state is written."""
    return f"{serve(run)}?" if request.param == "served" else f"{(run / 'report.html').as_uri()}#"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(run_pages, "PATIENCE_SECONDS", 60)


def listed(page, count):
    page.locator("#shown", has_text=f"of {count}" if count else "Nothing matches").wait_for()
    return page.locator("#episode-table tbody tr")


def search(page, words):
    page.fill("[name=text]", words)
    page.press("[name=text]", "Enter")


def test_each_count_of_the_table_opens_just_those_episodes(page, address, run):
    arm = encevra.report_run(run, write=False).arms[0]
    for metric in ("false_hold", "unsupported", "wrong_release", "correct"):
        page.goto(address)
        page.click(f"#outcomes a[href$='arm=B0&kind={metric}'] >> nth=0")
        assert arm.metrics[metric].k and listed(page, arm.metrics[metric].k).count() == arm.metrics[metric].k
        assert page.input_value("[name=kind]") == metric


def test_a_case_is_found_by_words_of_its_question(page, address):
    page.goto(f"{address}view=episodes")
    search(page, "Crossing zebra")
    assert all("Is the zebra crossing 7 paid?" in row for row in listed(page, 2).all_inner_texts())
    search(page, "giraffe")
    assert listed(page, 0).count() == 0


def test_a_link_a_reload_back_and_forward_all_work(page, address):
    page.goto(f"{address}view=episodes")
    page.click("#next")
    page.locator("#shown", has_text="51–60 of 60").wait_for()
    page.select_option("[name=arm]", "B1")
    listed(page, 30).nth(7).locator("a").click()
    page.locator("h1:visible", has_text="zebra").wait_for()
    elsewhere = page.context.browser.new_page()
    elsewhere.goto(page.url)
    page.reload()
    assert text(page) == text(elsewhere) and text(page, "#judged").startswith("B1")
    elsewhere.close()
    page.go_back()
    assert listed(page, 30).count() == 30 and page.input_value("[name=arm]") == "B1"
    page.go_back()
    assert listed(page, 60).count() == 10 and page.input_value("[name=arm]") == ""
    page.go_forward()
    assert listed(page, 30).count() == 30 and page.input_value("[name=arm]") == "B1"
    page.go_forward()
    page.locator("h1:visible", has_text="zebra").wait_for()


def test_an_episode_shows_the_passages_that_reached_the_model_and_a_quote_for_each_value(page, address, run):
    page.goto(f"{address}episode={results_of(run)[0].episode}")
    diary = text(page, ".source >> nth=1")
    assert len(LONG.text) > 35_000 and "OPENING" not in diary and diary.count("did not reach the model") == 2
    assert f"The order came to USD 12,000. {MARKUP}" in diary and "USD 12,000" in page.locator("mark").all_inner_texts()
    assert "12,000 USD" in text(page, ".condition .state") and "diary" in text(page, ".condition .evidence")


def test_an_episode_and_the_list_are_readable_on_a_phone(page, address, run):
    page.goto(f"{address}episode={results_of(run)[0].episode}")
    page.click(".call summary >> nth=0")
    assert fits_a_phone(page, ".answers > *", ".source", ".condition > *", "pre:visible")
    page.goto(f"{address}view=episodes")
    assert MARKUP in listed(page, 60).nth(2).text_content() and fits_a_phone(page, "#episode-table td:first-child")


def test_one_case_shows_under_two_arms_with_the_differences_marked(page, serve, run):
    results = results_of(run)
    one = next(a for a, b in zip(results[2:40:2], results[3::2], strict=False) if a.agent_verdict != b.agent_verdict)
    page.goto(f"{serve(run)}?episode={one.episode}")
    page.click("text=Side by side")
    assert text(page, ".arms") == "B0 B1" and "Initial answer" in " ".join(page.locator(".same").all_inner_texts())
    assert (
        page.locator(".changed", has_text="Agent's own answer").locator("mark").first.inner_text() == one.agent_verdict
    )
    assert page.locator(".same mark").count() == 0 and fits_a_phone(page, ".aspect")


def test_only_the_words_that_differ_are_marked():
    assert marked("pay <45> now", "pay <54> now") == (
        "pay &lt;<mark>45</mark>&gt; now",
        "pay &lt;<mark>54</mark>&gt; now",
    )
    assert marked("a b\n" * 2000 + "c", "a b\n" * 2000 + "d")[1].endswith("a b\n<mark>d</mark>")


def test_past_a_files_room_every_result_keeps_some_and_the_server_opens_the_rest(
    page, serve, run, tmp_path, monkeypatch
):
    monkeypatch.setattr(episodes, "MAX_DETAILED", 12)
    encevra.report_run(run, out=tmp_path)
    page.goto(f"{(tmp_path / 'report.html').as_uri()}#view=episodes&kind=correct")
    assert "has room to open 12" in text(page) and page.locator("#episode-table a[href]").count()
    last = [each for each in results_of(run) if each.score.correct and each.verdict == "PASS"][-1]
    page.goto(f"{(tmp_path / 'report.html').as_uri()}#episode={last.episode}")
    page.locator("#absent").wait_for()
    page.goto(f"{serve(run)}?episode={last.episode}")
    assert "right." in text(page, "#judged")


def test_a_run_is_shown_while_it_is_going(page, serve, tmp_path):
    paused, go_on = threading.Event(), threading.Event()

    def reply(request):
        if len(model.requests) > 8 and not go_on.is_set():
            paused.set()
            go_on.wait(60)
        return opinionated(request)

    model = Scripted(reply, concurrency=1)
    options = {"model": model, "out": tmp_path, "report": False, "conditions": "B0,B1", "ledgers": "direct"}
    worker = threading.Thread(target=encevra.compare, kwargs=options)
    worker.start()
    try:
        assert paused.wait(60)
        address = serve(tmp_path)
        page.goto(address)
        finished = int(text(page, "#progress").split()[0])
        assert 0 < finished < 8 and "not finished" in text(page) and page.locator("#outcomes").count()
        page.click(".tabs >> text=Episodes")
        assert page.locator("#episode-table a[href]").count() == finished
        page.click("#episode-table a[href] >> nth=0")
        assert page.locator(".call").count()
    finally:
        go_on.set()
        worker.join()
    page.go_back()
    page.reload()
    assert page.locator("#episode-table a[href]").count() == 8
    page.goto(address)
    assert "episodes never ran" not in text(page) and not page.locator("#progress").count()


def test_a_slow_summary_leaves_the_episodes_open(page, serve, run, monkeypatch):
    ready, summarise = threading.Event(), run_pages.summarise
    monkeypatch.setattr(run_pages, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(run_pages, "summarise", lambda run: ready.wait(60) and summarise(run))
    address = serve(run)
    page.goto(f"{address}?view=episodes")
    assert listed(page, 60).count() == 50
    page.goto(address)
    assert "Working out the summary" in text(page)
    ready.set()
    page.locator("#conclusion").wait_for()


def test_a_wrong_release_shows_what_was_expected_missed_and_could_have_been_asked(page, serve, tmp_path):
    def sure(request):
        given = {"reason": "It is tall.", "verdict": "yes"}
        return ToolCall("answer", given) if request.tools else plausible(request)

    run_study(tmp_path, sure, conditions="B0", report=True)
    result = next(each for each in results_of(tmp_path) if each.family == "tree-permit")
    for start in (f"{serve(tmp_path)}?", f"{(tmp_path / 'report.html').as_uri()}#"):
        page.goto(f"{start}episode={result.episode}")
        assert "wrong release" in text(page, "#judged") and text(page, "#expected").endswith("FAIL")
        assert "a tree that is dead" in text(page, "#missed") and "Where it went wrong" in text(page)
        assert "dead from root to crown" in text(page, "h2:text('could have been asked') + ul")


def test_the_headline_says_which_arm_did_best_and_the_conditions_are_explained(page, address, run):
    summary = encevra.report_run(run, write=False)
    best = max(summary.arms, key=lambda arm: arm.metrics["correct"].k)
    page.goto(address)
    assert text(page, "#conclusion").startswith(f"{best.label} did best") and "tokens" in text(page, "#conclusion")
    assert summary.conditions["B1"] in text(page, "#outcomes") and page.locator(".plot svg").count() == 4
