"""The six rules of docs/pages.md on every described page. The server is slowed, and no act waits for the last."""

import re
import sys
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.driver import serving, settle
from tests.browser.described import all_described, button, field

PAGES = all_described()
_SLOWED = """
import time
from pages.visitor import wire
from solvers.cli import main

def slowly(session, sender, event, handle=wire._drawn, **details):
    time.sleep(0.002 if "FORWARD" in event.name else 0.1)
    handle(session, sender, event, **details)

wire._drawn = slowly
main()
"""


def pages_with(part):
    return pytest.mark.parametrize("name", [name for name, described in PAGES.items() if getattr(described, part)])


@pytest.fixture(scope="module")
def server(chromium):
    with serving(command=(sys.executable, "-c", _SLOWED)) as server:
        yield server


@pytest.fixture(scope="module")
def context(browser):
    with browser.new_context(locale="ru-RU", reduced_motion="reduce") as context:
        yield context


@pytest.fixture
def visit(visit, context):
    """Each visitor is a new tab of one browser, which has Streamlit's scripts in its cache."""
    return partial(visit, context=context)


class User:
    """Acts on a described page, and remembers what it typed."""

    def __init__(self, visit, name, **settings):
        self.described, self.typed = PAGES[name], {}
        self.page = visit(self.described.path, **settings)
        for target in self.described.opening:
            if callable(target):
                target(self.page)
            else:
                self.page.click(target)
            settle(self.page)

    def box(self, name):
        """While a box is being replaced, the old one stands after it."""
        return self.page.locator(f"{field(name)} :is(input, textarea):visible").first

    def type(self, name, text):
        self.box(name).fill(text)
        self.typed[name] = text

    def type_all(self, which=0):
        for one in self.described.typed:
            self.type(one.name, one.values[which])

    def work(self):
        """Type and click everything; returns what the page then shows."""
        self.type_all()
        self.page.keyboard.press("Tab")
        for target in (*self.described.clicks, *(self.described.adding or ())[:1]):
            self.page.click(target)
        return self.shown()

    def leave(self):
        self.page.click(".st-key-menu a >> nth=0")
        self.page.wait_for_selector(".st-key-uses")

    def shown(self):
        settle(self.page)
        for name, text in self.typed.items():
            expect(self.box(name)).to_have_value(text)
        texts = self.page.locator(self.described.shows).all_inner_texts()
        assert texts
        return texts


@pages_with("typed")
def test_typing_survives(visit, name):
    user = User(visit, name)
    user.type_all(1)
    user.type_all()
    user.page.click(button("language-switch"))
    expect(user.page.locator("html")).to_have_attribute("lang", "en")
    user.shown()
    user.type_all(1)
    user.leave()
    user.page.go_back()
    user.shown()


@pages_with("download")
def test_a_download_is_what_the_screen_shows(visit, name):
    user = User(visit, name)
    target, is_right = user.described.download
    user.type_all()
    with user.page.expect_download() as download:
        user.page.click(target)
    assert is_right(download.value.path().read_bytes())


@pages_with("path")
def test_back_forward_and_a_reload_lose_nothing(visit, name):
    user = User(visit, name)
    page, entries = user.page, user.page.evaluate("history.length")
    shown, address = user.work(), page.url
    assert page.evaluate("history.length") == entries
    user.leave()
    page.go_back()
    page.go_forward()
    page.go_back()
    assert (user.shown(), page.url) == (shown, address)
    page.reload()
    assert (user.shown(), page.url) == (shown, address)
    if user.described.typed:
        user.type_all(1)
        page.reload()
        user.shown()


def test_a_restart_loses_nothing_and_swallows_no_click(visit, tmp_path):
    with serving(data=tmp_path) as first:
        users = [User(visit, name, at=first) for name in PAGES]
        shown = [user.work() for user in users]
    with serving(port=first.port, data=tmp_path) as second:
        for user, before in zip(users, shown, strict=True):
            user.page.wait_for_selector('[data-test-connection-state="CONNECTED"]', timeout=90_000)
            assert user.shown() == before
            user.page.click(button("language-switch"))
            expect(user.page.locator("html")).to_have_attribute("lang", "en")
            user.shown()
        assert "Traceback" not in second.output()


@pytest.mark.parametrize("name", ["solve", "nim", "exam"])
def test_text_that_is_being_typed_when_the_connection_drops_is_heard(visit, name):
    calm, user, lines = User(visit, name), User(visit, name), []
    user.page.route_web_socket(re.compile("stream"), lambda socket: lines.append((socket, socket.connect_to_server())))
    user.page.reload()
    before, one = user.shown(), user.described.typed[0]
    for typist in (calm, user):
        typist.type(one.name, one.values[0])
    calm.page.keyboard.press("Tab")
    for end in lines[0]:
        end.close()
    after = calm.shown()
    assert after != before
    expect(user.page.locator(user.described.shows)).to_have_text(after, use_inner_text=True)


@pages_with("adding")
def test_a_double_click_is_one_click(visit, name):
    once, twice = User(visit, name).page, User(visit, name).page
    target, made = PAGES[name].adding
    before = once.locator(made).count()
    for page, clicks in ((once, 1), (twice, 2)):
        page.click(target, click_count=clicks, delay=60)
        settle(page)
    assert before < once.locator(made).count() == twice.locator(made).count()


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if any(one.bad for one in page.typed)])
def test_an_error_stands_at_its_field(visit, name):
    user = User(visit, name, width=390)
    for one in (one for one in user.described.typed if one.bad):
        user.type(one.name, one.bad)
        user.page.keyboard.press("Tab")
        message = user.page.locator(".k-problem", has_text=one.said)
        expect(message).to_be_visible()
        expect(user.box(one.name)).to_have_value(one.bad)
        settle(user.page)
        box, words = user.box(one.name).bounding_box(), message.bounding_box()
        assert 0 <= words["y"] - box["y"] - box["height"] < 70 and words["x"] + words["width"] <= 390
        user.type(one.name, one.values[0])
        user.page.keyboard.press("Tab")
        expect(message).to_have_count(0)


@pages_with("path")
def test_a_random_walk_finds_no_crash_and_no_lost_value(visit, name):
    user, rng = User(visit, name), Random(name)
    page, described = user.page, user.described
    steps = ["language", "language", "back", "reload"]
    if described.typed:
        steps += ["type"] * 6
    if described.clicks:
        steps += ["click"] * 3
    rng.shuffle(steps)
    for step in steps:
        if step == "type":
            one = rng.choice(described.typed)
            user.type(one.name, rng.choice(one.values))
        elif step == "back":
            user.leave()
            page.go_back()
            page.wait_for_selector(".st-key-uses", state="detached")
        elif step == "reload":
            settle(page)
            page.reload()
        else:
            page.click(rng.choice(described.clicks) if step == "click" else button("language-switch"))
    user.shown()
