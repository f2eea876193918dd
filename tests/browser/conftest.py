"""Fixtures that drive the real app.

`visit` fails a test on a crash, a Python object on show, or a request to another host.
"""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.driver import browsing, serving, settle

expect.set_options(timeout=30_000)
_REPR = re.compile(r"\b[A-Z]\w+\(\w+=.*|.* object at 0x")


def pytest_collection_modifyitems(items):
    """A locator may catch a page in the middle of a redraw. The summary lists each test that was run again."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture(scope="session")
def browser(chromium):
    """A test's page is closed before optimising its scripts has paid."""
    with browsing(chromium, "--js-flags=--max-optimized-bytecode-size=0 --no-maglev") as browser:
        yield browser


@pytest.fixture(scope="session")
def server(chromium):
    with serving() as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """`visit("heaps", locale="en-US", width=390)` opens a page as a new visitor and returns it, drawn.

    With a `context` it is a new tab of that browser, which loads faster and shares its local storage.
    """
    contexts, tabs, faults, logs = [], [], [], {}

    def check_request(request):
        if request.url.startswith(("http", "ws")) and urlsplit(request.url).hostname != "127.0.0.1":
            faults.append(f"request to {request.url}")

    def open_page(path="", locale="ru-RU", width=1280, height=720, at=server, context=None, **settings):
        if context is None:
            contexts.append(context := browser.new_context(locale=locale, **settings))
        if at is server:
            logs.setdefault(at, len(at.output()))
        tabs.append(page := context.new_page())
        page.set_viewport_size({"width": width, "height": height})
        page.on("request", check_request)
        page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        page.goto(path if path.startswith("http") else f"{at.url}/{path}")
        settle(page)
        return page

    yield open_page
    for page in {*tabs, *(page for context in contexts for page in context.pages)}:
        if not page.is_closed():
            faults += page.locator('[data-testid="stException"], .st-key-crash').all_inner_texts()
            faults += _REPR.findall(page.locator("body").inner_text())
            page.close()
    for context in contexts:
        context.close()
    faults += [at.output()[seen:] for at, seen in logs.items() if "Traceback" in at.output()[seen:]]
    assert not faults, "\n".join(faults)
