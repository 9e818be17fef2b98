import shutil
import threading
from contextlib import ExitStack

import pytest

from encevra.view.server import HOST, listen, server_for, site_for

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    """For one module at a time, as Playwright's own event loop would disturb the async tests."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser:
        yield browser


@pytest.fixture
def page(browser):
    """Every test also checks that no page asked for anything outside, broke its policy, or let planted markup act."""
    with browser.new_context() as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(20_000)
        local = ("file:", "data:", f"http://{HOST}:")
        page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "the server responded with" in message.text or faults.append(message.text))
        page.add_init_script(
            """new MutationObserver(() => document.getElementById("planted") && console.log("planted"))
            .observe(document, {childList: true, subtree: true})"""
        )
        yield page
        assert not faults


@pytest.fixture
def serve():
    """Serves a path until the test ends, and returns its address."""
    with ExitStack() as stack:

        def start(path, **options):
            site, listener = site_for(path, **options), stack.enter_context(listen())
            port = listener.getsockname()[1]
            server = server_for(site, port)
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"http://{HOST}:{port}{site.address(site.root)}"

        yield start
