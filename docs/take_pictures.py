"""Takes the guides' pictures from the running app: `python -m docs.take_pictures`."""

import shutil
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.driver import browsing, serving, settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import EXAMPLE
from solvers.locale import LANGUAGES, Language

FOLDER = Path(__file__).parent / "pictures"


def save(page: Page, name: str, language: Language, top: str = "") -> None:
    settle(page)
    if top:
        page.locator(top).first.evaluate("element => element.scrollIntoView()")
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)
    page.screenshot(path=FOLDER / f"{name}-{language}.png")


def take(page: Page, url: str, language: Language) -> None:
    page.goto(f"{url}/heaps")
    save(page, "solve", language)
    save(page, "chart", language, ".st-key-details")
    page.goto(f"{url}/lesson?mode=reveal&projector=1&layer=5")
    save(page, "projector", language)
    page.goto(f"{url}/practice?task={pack(dump_task(EXAMPLE))}")
    settle(page)
    cell = page.locator(".st-key-practice-question-0").get_by_role("textbox")
    cell.fill("13")
    cell.press("Enter")
    save(page, "practice", language, ".st-key-practice-question-0")
    page.goto(f"{url}/variants")
    save(page, "variants", language)


if __name__ == "__main__":
    with serving() as server, browsing(shutil.which("chromium") or "chromium") as browser:
        for chosen in LANGUAGES:
            take(browser.new_page(locale=chosen, viewport={"width": 1280, "height": 720}), server.url, chosen)
