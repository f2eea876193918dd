"""The app as a whole: every page, a class of visitors, a restart."""

import re
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.driver import serving, settle
from tests.browser.actions import answers, choose, fill, press

PAGES = ["battle", "cards", "heaps", "home", "lesson", "nim", "play", "practice", "variants"]
PAGES += ["boards", "mastermind", "puzzles", "words"]
# Latin words that belong in the Russian interface: names of formats, programs and files, and the other language.
LATIN = {"english", "kamni", "python", "pdf", "docx", "xlsx", "csv", "zip", "xml", "moodle", "word", "excel", "toml"}
LATIN |= {"txt", "battle", "out", "mex", "xor", "json", "libreoffice", "enter", "ctrl"}
_WORDS = """() => {
    const main = document.querySelector('[data-testid="stMain"]');
    const hidden = [...main.querySelectorAll('[data-testid="stIconMaterial"], [translate="no"], code, kbd')];
    hidden.forEach(element => element.style.display = 'none');
    const text = main.innerText;
    hidden.forEach(element => element.style.display = '');
    return text;
}"""


def path_of(name):
    return "" if name == "home" else name


@pytest.mark.parametrize("name", PAGES)
def test_each_page_opens_as_the_first_request_to_a_fresh_server_and_speaks_one_language(visit, name):
    texts = {}
    with serving() as fresh:
        for language in ("ru", "en"):
            page = visit(path_of(name), locale=language, at=fresh)
            expect(page.get_by_role("heading", level=1)).to_be_visible()
            expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)
            expect(page.locator("html")).to_have_attribute("lang", language)
            assert page.url.split("?")[0] == f"{fresh.url}/{path_of(name)}"
            texts[language] = page.evaluate(_WORDS).lower()
        assert "Traceback" not in fresh.output()
    assert set(re.findall(r"[a-z]{3,}", texts["ru"])) <= LATIN
    assert set(re.findall(r"[а-яё]+", texts["en"])) <= {"русский"}


@pytest.mark.parametrize(("width", "theme"), [(390, "dark"), (1280, "light")])
@pytest.mark.parametrize("name", PAGES)
def test_each_page_fits_and_passes_axe(visit, name, width, theme):
    page = visit(path_of(name), width=width, height=2500, color_scheme=theme)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    faults = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary'][-160:]}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
        if "stFileUploaderDropzone" not in node["html"]  # Streamlit's own markup
    ]
    assert not faults, "\n".join(faults)


def test_the_task_follows_its_visitor_and_no_one_else(visit):
    first, second = visit("heaps"), visit("heaps")
    choose(first, "Пример", "Пример: демоверсия ФИПИ 2026")
    for name in ("Играть", "Урок", "Камни"):
        first.locator(".st-key-menu").get_by_role("link", name=name).click()
        settle(first)
    expect(answers(first)).to_have_text(["124", "127", "128", "132"])
    press(second, "Таблица")
    expect(answers(second)).to_have_text(["14", "24", "26", "23"])


def test_a_reload_after_a_restart_brings_the_task_back(visit):
    with serving() as server:
        page = visit("heaps", at=server)
        press(page, "Изменить правила и вопросы")
        fill(page, "Число камней для конца игры", "77")
        press(page, "English")
        address = page.url
        page.goto("about:blank")
    with serving(port=server.port):
        page.goto(address)
        expect(answers(page).first).to_have_text("18")
        expect(page.get_by_role("heading", name="Task 19")).to_be_visible()


# Starts kamni so that any attempt to reach another host is reported, and stopped before it is made.
_SEALED = """
import sys
from solvers.cli import main

def seal(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0] if "get" in event else args[1][0]
        if host not in ("127.0.0.1", "0.0.0.0", "::1", "localhost", None):
            print("outside host:", host, flush=True)
            raise OSError(host)

sys.addaudithook(seal)
main()
"""


@pytest.mark.parametrize("options", [(), ("--lan",)])
def test_the_server_contacts_no_other_host(visit, options):
    with serving(*options, command=(sys.executable, "-c", _SEALED)) as sealed:
        expect(answers(visit("heaps", at=sealed))).to_have_count(4)
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{sealed.port}/_stcore/stream", origin="http://elsewhere.invalid", proxy=None)
        assert "outside host" not in sealed.output()


def test_only_a_classroom_server_invites_the_class(visit, server):
    expect(visit().locator(".st-key-join")).to_have_count(0)
    assert "password" not in server.output()
    with serving("--lan") as shared:
        expect(visit(at=shared).locator(".st-key-join")).to_contain_text("может любой, кто подключён к этой сети")
        assert "Anyone on this network can open it" in shared.output()
