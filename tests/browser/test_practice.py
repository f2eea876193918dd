import json
import re
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from tests.teaching.methods.games import EXAM
from tests.teaching.practice.test_progress import VERSION_1

LINK = f"practice?task={pack(dump_task(EXAM))}"
STORED = "localStorage.getItem('kamni-progress')"


def question(page, index):
    return page.locator(f".st-key-practice-question-{index}")


def answer(page, index, *values):
    cells = question(page, index).get_by_role("textbox")
    for at, value in enumerate(values):
        cells.nth(at).fill(value)
    cells.nth(len(values) - 1).press("Enter")
    page.wait_for_timeout(100)  # Enter presses the button a moment later
    settle(page)


def click(page, name, within=None):
    (within or page).locator("button:visible, summary").filter(has_text=name).first.click()
    settle(page)


def reload(page):
    page.reload()
    settle(page)


def test_a_wrong_answer_is_explained_and_played_out_then_a_right_one_is_accepted(visit):
    page = visit(LINK)
    twenty = question(page, 1)
    answer(page, 1, "7", "восемь")
    expect(twenty).to_contain_text("«восемь» — не целое число")
    expect(twenty.get_by_role("textbox").first).to_have_value("7")
    answer(page, 1, "7", "8")
    expect(twenty).to_contain_text("Вместо all осталось any")
    expect(twenty).to_contain_text("При S = 8 Ваня выигрывает")
    click(page, "Сыграть из позиции (5, 8)")
    twenty.locator('[class*="game-move-0"] button').click()
    expect(twenty.locator(".k-table")).to_contain_text("(6, 16)")
    click(page, "Подсказка", twenty)
    expect(twenty).to_contain_text("Нужны позиции П2")
    answer(page, 1, "24", "26")
    expect(twenty).to_contain_text("Верно.")
    expect(twenty.locator(".k-cells b")).to_have_text(["24", "26"])
    (result,) = json.loads(page.evaluate(STORED))["results"]
    assert (result["question"], result["mark"], result["slip"]) == ("20", "helped", "any")


def test_progress_survives_a_reload_and_can_be_exported_cleared_and_imported(visit):
    page = visit(LINK, locale="en-US", width=390)
    answer(page, 0, "14")
    click(page, "Give up", question(page, 2))
    expect(question(page, 2).locator(".k-cells")).to_have_text("23")
    reload(page)
    click(page, "My progress")
    expect(page.get_by_text("Right at the first try: 1 of 2.")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart")).to_contain_text("Tasks from links")
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 390
    with page.expect_download() as download:
        click(page, "Save progress to a file")
    saved = Path(download.value.path()).read_bytes()
    click(page, "Clear progress")
    click(page, "Yes, delete them")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    assert page.evaluate(STORED) is None
    for data, message in ((b"{}", "this is not Kamni's saved progress"), (saved, "New results: 2.")):
        page.locator("input[type=file]").set_input_files({"name": "p.json", "mimeType": "text/plain", "buffer": data})
        expect(page.get_by_text(message)).to_be_visible()
        settle(page)
    assert page.evaluate(STORED) == saved.decode()


def test_two_tabs_share_the_progress_and_another_visitor_has_none(visit):
    first = visit(LINK, locale="en-US")
    second = first.context.new_page()
    second.goto(first.url)
    settle(second)
    answer(first, 0, "14")
    settle(second)
    answer(second, 2, "23")
    click(first, "My progress")
    expect(first.get_by_text("Right at the first try: 2 of 2.")).to_be_visible()
    other = visit("practice", locale="en-US")
    click(other, "My progress")
    expect(other.get_by_text("Nothing here yet")).to_be_visible()


def test_progress_that_cannot_be_read_is_not_overwritten(visit):
    page, newer = visit(LINK, locale="en-US"), VERSION_1.replace(":1,", ":2,")
    page.evaluate("text => localStorage.setItem('kamni-progress', text)", newer)
    reload(page)
    expect(page.get_by_text("Progress is not being saved")).to_contain_text("newer version")
    answer(page, 0, "14")
    expect(question(page, 0)).to_contain_text("Right.")
    assert page.evaluate(STORED) == newer


def test_a_link_to_a_kind_gives_tasks_that_outlive_a_reload_and_a_language_switch(visit):
    page = visit("practice?kind=two-growing&level=hard&timer=1", locale="en-US")
    sheet = page.locator(".st-key-practice-sheet")
    expect(sheet).to_contain_text("Two growing heaps · Harder")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Time left: 2[0-4]:\d\d"))
    rules = page.locator(".k-statement").first.inner_text()
    reload(page)
    expect(page.locator(".k-statement").first).to_have_text(rules, use_inner_text=True)
    for index in range(3):
        click(page, "Give up", question(page, index))
    expect(page.get_by_role("timer")).to_contain_text("Your time:")
    click(page, "Next task")
    expect(question(page, 0).get_by_role("textbox").first).to_be_visible()
    expect(page.get_by_role("heading", name="Practice")).to_be_in_viewport()
    expect(sheet).to_contain_text("Two growing heaps · Harder")
    question(page, 0).get_by_role("textbox").first.fill("123")
    click(page, "Русский")
    expect(question(page, 0)).to_contain_text("Задание 19")
    expect(question(page, 0).get_by_role("textbox").first).to_have_value("123")
    click(page, "Учителю")
    expect(page.locator("code").first).to_have_text(re.compile(r"/practice\?kind=two-growing&level=hard&timer=1$"))


def test_a_damaged_link_says_so_and_leaves_a_way_on(visit):
    page = visit(LINK[:-12], locale="en-US")
    expect(page.get_by_text("This link is damaged")).to_be_visible()
    click(page, "Another task")
    expect(question(page, 0)).to_contain_text("Task 19")
    expect(page.get_by_text("This link is damaged")).to_have_count(0)


def test_practice_goes_on_where_the_browser_stores_nothing(visit):
    page = visit(LINK, locale="en-US")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    answer(page, 0, "14")
    expect(page.get_by_text("Progress is not being saved")).to_be_visible()
    click(page, "My progress")
    expect(page.get_by_text("Right at the first try: 1 of 1.")).to_be_visible()


def test_progress_of_the_first_release_opens_and_a_hint_outlives_a_reload(visit):
    page = visit(LINK, locale="en-US")
    page.evaluate("text => localStorage.setItem('kamni-progress', text)", VERSION_1)
    click(page, "A hint", question(page, 1))
    reload(page)
    expect(question(page, 1).get_by_role("textbox").first).to_have_attribute("type", "tel")
    answer(page, 1, "2426", "")
    expect(question(page, 1)).to_contain_text("Right.")
    settle(page)
    old, new = json.loads(page.evaluate(STORED))["results"]
    assert ([old], new["mark"]) == (json.loads(VERSION_1)["results"], "helped")
