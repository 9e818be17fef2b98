import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from dossiers import POLICY, PURCHASE, dossier
from pages import saved

from encevra.errors import InputError
from encevra.store.database import open_store
from encevra.store.episodes import Episodes
from encevra.view.server import listen, site_for

OPEN = dossier(PURCHASE, [POLICY], question="Is a review needed?")


def fetch(address, suffix="", method="GET", body=None, **headers):
    """The path is sent as it is given."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc, timeout=30)
    try:
        connection.request(method, parts.path + suffix, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


@pytest.fixture
def folder(tmp_path):
    saved(OPEN, tmp_path / "served" / "deep" / "one #?%")
    saved(OPEN.model_copy(update={"question": "A secret?"}), tmp_path / "outside")
    return tmp_path / "served"


def test_the_command_prints_its_address_serves_and_stops_on_an_interrupt(folder):
    command = [sys.executable, "-m", "encevra", "view", folder, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", address)
            assert "Is a review needed?" in fetch(address)[1]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0 and "Traceback" not in process.stderr.read()


def test_a_folder_links_to_each_place_whatever_its_name(serve, folder):
    address = serve(folder)
    link = re.search(r'href="/\w+/(deep/[^"]+)"', fetch(address)[1])[1]
    status, page = fetch(address, link)
    assert status == 200 and "The question to ask" in page


def test_the_token_and_the_host_are_needed(serve, folder):
    address = serve(folder)
    bare = address.rsplit("/", 2)[0] + "/"
    for wrong in ("", "deep", "0" * 32 + "/", "%C3%A9/"):
        status, page = fetch(bare, wrong)
        assert status == 403 and "review" not in page and urlsplit(address).path not in page
    assert fetch(address, Host=f"elsewhere.invalid:{urlsplit(address).port}")[0] == 403
    assert fetch(address, Host=f"localhost:{urlsplit(address).port}")[0] == 200


def test_a_form_is_taken_only_from_the_servers_own_pages(serve, folder):
    address = serve(folder)
    for origin in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert fetch(address, method="POST", body="a=b", **origin)[0] == 403
    own = {"Origin": address.rsplit("/", 2)[0]}
    assert fetch(address, method="POST", body="a=b", **own)[0] == 405
    assert fetch(address, method="POST", **own, **{"Content-Length": "9000000"})[0] == 413


def test_nothing_outside_the_folder_is_read(serve, folder):
    outside = folder.parent / "outside"
    (folder / "link").symlink_to(outside)
    (folder / "scope.yaml").symlink_to(outside / "scope.yaml")
    (folder / "half").mkdir()
    (folder / "half" / "decision.json").symlink_to(outside / "decision.json")
    address = serve(folder)
    assert "secret" not in fetch(address)[1]
    for path in ("../outside", "..%2Foutside", "link", "half", "scope.yaml", str(outside), "%00", "x" * 5000):
        status, page = fetch(address, path)
        assert status == 404 and "secret" not in page


def test_a_damaged_place_names_its_fault_and_spoils_no_other(serve, folder):
    for name in ("decision.json", "run.sqlite", "case.db", "verdicts.csv"):
        (folder / name[:3]).mkdir()
        (folder / name[:3] / name).write_text("not,what\nit,seems")
    address = serve(folder)
    assert "Is a review needed?" in fetch(address)[1]
    for name, fault in {"dec": "not a saved decision", "run": "store", "cas": "store", "ver": "verdicts.csv"}.items():
        status, page = fetch(address, name)
        assert status == 422 and fault in page.partition("<main>")[2]


def test_an_altered_decision_says_so(serve, folder):
    home = saved(OPEN, folder / "altered")
    (home / "decision.json").write_text((home / "decision.json").read_text().replace("a review needed", "it fine"))
    assert "the question was altered" in fetch(serve(home))[1]


def test_a_wrong_path_or_a_busy_port_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("x")
    for name, fault in (("absent", "no such file"), ("notes.txt", "not a scope")):
        with pytest.raises(InputError, match=fault):
            site_for(tmp_path / name)
    with listen() as taken, pytest.raises(InputError, match="leave out --port"):
        assert taken.getsockname()[0] == "127.0.0.1"
        listen(taken.getsockname()[1])


def test_the_browser_is_given_a_link_that_works_once(folder):
    program = (
        "import sys, webbrowser, encevra.cli; webbrowser.open = lambda url: print(url, flush=True); encevra.cli.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program, "view", folder], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address, once = (process.stdout.readline().strip() for _ in range(2))
            assert urlsplit(address).path.strip("/") not in once
            assert [fetch(once)[0] for _ in range(2)] == [303, 403]
        finally:
            process.terminate()


def test_a_run_that_has_stored_nothing_yet_says_so(serve, folder):
    with closing(open_store(folder / "new" / "run.sqlite")) as store:
        Episodes(store)
    address = serve(folder)
    assert fetch(address)[0] == 200 and "not started yet" in fetch(address, "new")[1]


def test_all_that_the_first_release_stored_opens(serve, tmp_path):
    address = serve(shutil.copytree(Path(__file__).parents[1] / "store" / "format-1", tmp_path / "old"))
    places = re.findall(r'<a href="/\w+/([^"]+)"', fetch(address)[1])
    assert {"batch", "case-of-choice", "case-of-rules", "drafted", "run", "supplied"} <= set(places)
    listing = fetch(address, "run?view=episodes")[1]
    episodes = [f"run{link}" for link in re.findall(r'href="(\?episode=\w+)">[^<]+\?</a>', listing)]
    assert len(episodes) == 16
    for place in (*places, *episodes, "batch/packets/open", "drafted/scope.yaml"):
        status, page = fetch(address, place)
        assert status == 200 and "not as it was saved" not in page
