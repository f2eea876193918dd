"""The three ways to solve a task, and the check of a student's program, in a browser."""

import openpyxl
from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import PRESETS
from tests.browser.actions import fill, press
from tests.teaching.methods.games import ONE_HEAP
from tests.teaching.methods.test_script import output

SLIPPED = """def f(s, m):
    if s >= 39: return m % 2 == 0  # <b>конец</b>
    if m == 0: return False
    h = [f(s + 1, m - 1), f(s * 2, m - 1)]
    return any(h) if m % 2 else all(h)
print([s for s in range(1, 29) if f(s, 3) and not f(s, 1)])
"""


def methods(visit, task, **settings):
    page = visit(f"heaps?task={pack(dump_task(task))}", locale="en-US", **settings)
    press(page, "How to solve it")
    return page


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path()


def test_the_three_ways(visit):
    page = methods(visit, ONE_HEAP)
    expect(page.locator(".k-step").first).to_contain_text("2S ≥ 29, so S ≥ 15")
    press(page, "By program")
    press(page, "Moves already made")
    script = downloaded(page, "Download the script").read_text("utf-8")
    assert script.startswith("def f(s, n, m):")
    assert output(script) == "19: 14\n20: 7 13\n21: 12\n"
    press(page, "See the calls that it makes")
    expect(page.locator(".k-calls summary").first).to_contain_text("f(14, 0, 2) → all → True")
    fill(page, "S", "13")
    expect(page.locator(".k-calls summary").first).to_contain_text("f(13, 0, 2) → all → False")
    press(page, "By spreadsheet")
    expect(page.locator(".k-building")).to_contain_text("=IF(C9>=29,2,MIN(F9:F12))")
    for label, first in (("Download the spreadsheet", "Move tree"), ("Download the full sheet", "Answers and notes")):
        with downloaded(page, label).open("rb") as file:
            assert openpyxl.load_workbook(file).sheetnames[0] == first


def test_a_game_with_no_derivation_gets_the_table(visit):
    page = methods(visit, PRESETS["overshoot"].task, width=390)
    expect(page.get_by_text("There is no short derivation")).to_be_visible()
    expect(page.locator(".st-key-method-reasoning .k-marked").first).to_be_attached()


def test_a_students_program_is_checked(visit):
    page = methods(visit, ONE_HEAP)
    press(page, "Check my program")
    page.get_by_label("Your program").fill(SLIPPED)
    press(page, "Run and check")
    expect(page.locator(".st-key-diagnosis")).to_contain_text("Line 2.")
    expect(page.locator(".k-listing mark")).to_contain_text("# <b>конец</b>")
    page.get_by_label("Your program").fill(SLIPPED.replace("39", "29"))
    press(page, "Run and check")
    expect(page.locator(".st-key-diagnosis")).to_contain_text("The program is right.")
    page.reload()
    settle(page)
    expect(page.get_by_label("Your program")).to_have_value(SLIPPED.replace("39", "29"))


def test_the_program_is_written_line_by_line(visit):
    page = visit(f"lesson?mode=program&task={pack(dump_task(ONE_HEAP))}", locale="en-US")
    fill(page, "Fill in the gap", "s > 29")
    expect(page.locator(".st-key-gap-feedback")).to_contain_text("For s = 29 that gives False")
    for typed in ("s > 28", "m % 2 == 0", "False", "2*s", "any", "all", "2", "3", "1", "4"):
        fill(page, "Fill in the gap", typed)
        press(page, "Next step")
    press(page, "Tell me the answer")
    press(page, "Next step")
    expect(page.get_by_text("The program is ready.")).to_be_visible()
    expect(page.locator(".k-calls")).to_be_visible()
