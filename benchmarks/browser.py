"""What a user waits for: from launch to the first answer, and from a click to the redrawn page."""

import shutil
import statistics
import sys
import time
from collections.abc import Callable

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.driver import Server, browsing, serving, settle
from benchmarks.measure import FIRST_RELEASE, first_release, report

_VIEWS = {
    "battle": ("The optimal game", "Other armies", "Other lengths", "First moves"),
    "nim": ("A game's numbers", "Sum of games", "Nim"),
}
# Resolves to the milliseconds from the next press of the pointer or a key to the frame after the last change it makes.
_STOPWATCH = """() => { window.redrawn = new Promise((done, fail) => {
    let start, last, timer;
    setTimeout(() => fail(new Error("the page did not change")), 10000);
    for (const event of ['pointerup', 'keydown'])
        addEventListener(event, () => { start ??= performance.now(); }, {once: true, capture: true});
    const watcher = new MutationObserver(() => {
        if (start === undefined) return;
        requestAnimationFrame(() => { last = performance.now(); });
        clearTimeout(timer);
        timer = setTimeout(() => { watcher.disconnect(); done(last - start); }, 900);
    });
    const main = document.querySelector('[data-testid="stMain"]');
    watcher.observe(main, {childList: true, characterData: true, subtree: true});
}); }"""


def first_answer(browser: Browser) -> float:
    page = browser.new_page(locale="ru-RU")
    start = time.perf_counter()
    with serving() as server:
        page.goto(f"{server.url}/heaps")
        page.locator(".k-cells b").first.wait_for(timeout=60_000)
        seconds = time.perf_counter() - start
    page.close()
    return seconds


def median_ms(page: Page, act: Callable[[int], None], times: int = 11) -> float:
    waits = []
    for turn in range(times):
        page.evaluate(_STOPWATCH)
        act(turn)
        waits.append(float(page.evaluate("window.redrawn")))
    return statistics.median(waits)


def chart_clicks(page: Page, key: str) -> float:
    page.wait_for_timeout(2000)
    box = page.locator(f".st-key-{key} .marks").bounding_box()
    assert box

    def click(turn: int) -> None:
        page.mouse.click(
            box["x"] + box["width"] * (0.15 + 0.1 * (turn % 4)), box["y"] + box["height"] * (0.53 + turn % 3 / 7)
        )

    return median_ms(page, click)


def switches(page: Page, views: tuple[str, ...]) -> float:
    """Through the views in turn, ending on the last."""
    tabs = [page.get_by_role("radio", name=view, exact=True) for view in views]
    return median_ms(page, lambda turn: tabs[turn % len(tabs)].click(), 12)


def edits(page: Page, server: Server, goals: range) -> float:
    """The server's processor seconds for typing each goal into the form."""
    process, box = psutil.Process(server.pid), page.get_by_label("Stones that end the game")
    before = sum(process.cpu_times()[:2])
    for goal in goals:
        box.fill(str(goal))
        box.press("Enter")
        page.locator(f'[data-testid="stMarkdownContainer"]:has-text("≥ {goal}")').first.wait_for()
        page.wait_for_timeout(400)
    return float(sum(process.cpu_times()[:2]) - before)


def change_in_the_form(browser: Browser) -> bool:
    """Against the first release. The two take turns, so that the machine's changes of speed fall on both."""
    with first_release() as folder, serving(folder=folder) as old, serving() as new:
        sides = [(browser.new_page(locale="en-US"), server) for server in (old, new)]
        for page, server in sides:
            page.goto(f"{server.url}/heaps")
            page.get_by_text("Change the rules and the questions").click()
        rounds = [[edits(*side, range(at, at + 10)) for side in sides] for at in range(60, 120, 10)]
        for page, _server in sides:
            page.close()
    before, now = (1000 * sum(side) / 50 for side in zip(*rounds[1:], strict=True))
    figure = f"{now:.0f} ms of processor time against {before:.0f} ms, {now / before:.0%}"
    return report("a change of task in the form", figure, f"40% of release {FIRST_RELEASE}", now <= 0.4 * before)


def main() -> bool:
    with browsing(shutil.which("chromium") or "chromium") as browser:
        launch = statistics.median(first_answer(browser) for _run in range(3))
        met = [report("launch to the first answer", f"{launch:.1f} s", "6 s", launch < 6), change_in_the_form(browser)]
        with serving() as server:
            page = browser.new_page(locale="en-US", viewport={"width": 1280, "height": 2400})
            page.goto(f"{server.url}/heaps")
            settle(page)
            waits = {"a click on the map": chart_clicks(page, "chart-map")}
            waits["between the table and the map"] = switches(page, ("Table", "Chart and strategy"))
            page.get_by_role("combobox", name="Example").click()
            page.get_by_role("option", name="FIPI demo 2024").click()
            settle(page)
            cells = page.locator(".k-board button")
            waits["a click on the strip"] = median_ms(page, lambda turn: cells.nth(70 + turn).click())
            waits["another tab"] = switches(page, ("Table", "How to solve it", "Statement", "Chart and strategy"))
            forms = ("after an unlucky move", "after any move")
            page.get_by_text("Change the rules and the questions").click()
            settle(page)
            radios = page.locator(".st-key-question-0")
            waits["a click in the form"] = median_ms(page, lambda turn: radios.get_by_text(forms[turn % 2]).click())
            page.goto(f"{server.url}/lesson?mode=reveal")
            settle(page)
            waits["a layer of the reveal"] = median_ms(page, lambda _turn: page.keyboard.press("ArrowRight"))
            page.goto(f"{server.url}/play")
            settle(page)
            buttons = [page.locator('[class*="-move-0"] button'), page.get_by_role("button", name="Take the move back")]
            waits["a move in play"] = median_ms(page, lambda turn: buttons[turn % 2].click())
            for path, views in _VIEWS.items():
                page.goto(f"{server.url}/{path}")
                settle(page)
                waits[f"another view of /{path}"] = switches(page, views)
    return all(met + [report(name, f"median {ms:.0f} ms", "200 ms", ms < 200) for name, ms in waits.items()])


if __name__ == "__main__":
    sys.exit(not main())
