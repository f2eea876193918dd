"""What a user does on a page. Each action waits for the page to be redrawn."""

import re

from benchmarks.driver import settle


def answers(page):
    return page.locator(".st-key-answers .k-cells b")


def fill(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")
    settle(page)


def choose(page, label, option):
    box = page.get_by_role("combobox", name=re.compile(f"{re.escape(label)}$"))
    box.scroll_into_view_if_needed()
    settle(page)  # a scroll that is still under way would close the list
    box.click()
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def press(page, text):
    page.get_by_text(text, exact=True).first.click()
    settle(page)


def click_chart(page, key, across, down):
    chart = page.locator(f".st-key-{key} .marks")
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    page.mouse.click(box["x"] + box["width"] * across, box["y"] + box["height"] * down)
    settle(page)
