"""The Nim page in a browser."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from tests.browser.actions import fill, press

# A link as the first release made it: Kayles with 10^18 stones beside a Nim heap of 3.
LINK = (
    "nim?nim=1.eNqrVsrLzNUry0wtV7JSKi7NVdIBkXrJ-aV5JUpWRhBeemJuqgFQ3kDP3ByqoDizCixkaBBnaKGEUGYIFAOaiKQKJGKsVAsAsKkfYA"
)


def link(**settings):
    return "nim?nim=" + pack(json.dumps({key.replace("_", "."): value for key, value in settings.items()}))


def test_nim_normal_and_misere_over_a_reload_and_a_language_switch(visit):
    page = visit("nim")
    verdict = page.locator(".st-key-verdict")
    expect(verdict).to_contain_text("Ним-сумма равна 1. У Пети 3 выигрышных хода")
    expect(page.locator(".st-key-binary tbody tr").nth(1).locator("td")).to_have_text(["куча 2", "5", "1", "0", "1"])
    fill(page, "Кучи через пробел", "1 1 4")
    expect(page.locator(".st-key-winning-moves td")).to_have_text(["Куча 3: взять 4", "1; 1; 0"])
    press(page, "Поддавки (мизер)")
    page.reload()
    expect(page.locator(".st-key-winning-moves td")).to_have_text(["Куча 3: взять 3", "1; 1; 1"])
    press(page, "English")
    expect(page.locator(".st-key-winning-moves td")).to_have_text(["Heap 3: take 3", "1; 1; 1"])
    fill(page, "Heaps, separated by spaces", "3 *five*")
    expect(page.get_by_role("alert")).to_contain_text("“*five*” is not a number of stones")


def test_periods_and_the_mex_of_a_clicked_heap(visit):
    page = visit("nim", locale="en-US", height=1400)
    press(page, "A game's numbers")
    verdict, mex = page.locator(".st-key-verdict"), page.locator(".st-key-mex")
    expect(verdict).to_contain_text("Period 12, preperiod 71 (proved)")
    for heap, working in ((5, "mex{0, 1, 2, 3} = 4"), (0, "mex{} = 0")):
        page.locator(".k-board button").nth(heap).click()
        expect(mex).to_contain_text(f"G({heap}) = {working}")
        settle(page)
    fill(page, "Stones in the heap", "10^18")
    expect(mex).to_contain_text("A heap of 1,000,000,000,000,000,000 has the number 1")
    fill(page, "Code or set", "0.161")
    expect(verdict).to_contain_text("Period: none found up to 10,000")
    expect(mex.get_by_role("alert")).to_contain_text("is not known")
    page.get_by_label("Known games").click()
    page.get_by_role("option", name="Dawson's chess").click()
    expect(verdict).to_contain_text("Period 34, preperiod 52 (proved)")
    expect(page.get_by_label("Code or set")).to_have_value("0.137")
    fill(page, "Code or set", "0.8")
    expect(page.get_by_role("alert")).to_contain_text("only the digits 0 to 7, not 8")


def test_a_sum_with_a_huge_heap_from_an_old_link(visit):
    page = visit(LINK, locale="en-US")
    verdict = page.locator(".st-key-verdict")
    expect(verdict).to_contain_text("1 ⊕ 3 = 2")
    expect(page.locator(".st-key-winning-moves")).to_contain_text("take 1, leaving 1 and 999,999,999,999,999,998")
    press(page, "Play it out")
    expect(page.get_by_role("alert")).to_contain_text("at most 200 stones")
    press(page, "The solution")
    press(page, "Remove heap 1")
    expect(verdict).to_contain_text("Grundy number is 3. Petya has 1 winning move.")
    press(page, "One more heap")
    fill(page, "Stones in heap 2", "0")
    expect(verdict).to_contain_text("3 ⊕ 0 = 3")


@pytest.mark.parametrize(
    ("settings", "mistake"),
    [
        ({"nim_heaps": "1 2"}, "Heap 1: take 1"),
        ({"nim_heaps": "2", "nim_misere": True}, "Heap 1: take 2"),
        ({"nim_view": "numbers", "one_heap": "3"}, "Heap 1: take 2"),
    ],
)
def test_the_opponent_punishes_a_mistake(visit, settings, mistake):
    page = visit(link(nim_mode="play", **settings), locale="en-US")
    page.get_by_role("button", name=mistake, exact=True).click()
    expect(page.get_by_text("The game is over, Vanya has won")).to_be_visible()
    expect(page.get_by_text("threw the win away").first).to_be_visible()


@pytest.mark.parametrize("view", ["nim", "numbers", "sum"])
def test_huge_heaps_fit_a_phone(visit, view):
    page = visit(link(nim_view=view, nim_heaps="10^18 5", one_heap="10^18", sum_size0="10^18"), width=390)
    expect(page.locator(".st-key-verdict")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
