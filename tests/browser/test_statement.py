"""Pasting a statement on the heap page."""

import re

from playwright.sync_api import expect

from benchmarks.driver import settle
from tests.browser.actions import answers
from tests.statements.samples import ONE_HEAP, SHRINKING, statement


def paste(page, text, label="Вставьте условие задачи", button="Прочитать и решить"):
    page.get_by_label(label).fill(text)
    page.get_by_role("button", name=button).click()
    settle(page)


def test_a_pasted_statement_is_answered_and_explained(visit):
    page = visit("heaps")
    paste(page, statement())
    expect(answers(page)).to_have_text(["22", "20", "21", "19"])
    page.get_by_text("Как понято условие").click()
    expect(page.get_by_role("row").filter(has_text="утроить число камней")).to_contain_text("в 3 раза")


def test_an_unknown_rule_is_highlighted_and_withholds_the_answers(visit):
    page = visit("heaps", locale="en-US", width=390)
    text = statement(winner=f"{ONE_HEAP['winner']} Каждый третий ход игрок пропускает.")
    paste(page, text, "Paste the statement of the task", "Read and solve")
    expect(page.locator('[class*="st-key-unread-"]')).to_contain_text("Каждый третий ход")
    expect(answers(page)).to_have_count(0)
    page.get_by_role("button", name="Add it as a rule").click()
    expect(page.locator(".st-key-form").get_by_text("Каждый третий ход")).to_be_in_viewport()
    page.reload()
    page.get_by_role("button", name="This changes nothing").click()
    expect(answers(page)).to_have_text(["22", "20", "21", "19"])


def test_talk_around_a_statement_is_dismissed_at_once(visit):
    page = visit("heaps")
    paste(page, f"На кону шаурма.\n{statement()}\nМудрец одобряет.")
    expect(page.get_by_role("alert")).to_have_text([re.compile("ответа пока нет")])
    page.get_by_role("button", name="Всё это ничего не меняет").dblclick()
    expect(answers(page)).to_have_text(["22", "20", "21", "19"])
    expect(page.get_by_role("button", name="Снова учитывать")).to_have_count(2)


def test_a_printed_answer_is_set_aside_and_compared(visit):
    page = visit("heaps")
    paste(page, f"{statement()}\nОтвет: 18")
    expect(answers(page)).to_have_text(["22", "20", "21", "19"])
    expect(page.locator(".st-key-answers").get_by_role("alert")).to_contain_text("18")
    expect(page.get_by_text("Отложено как")).to_be_visible()


def test_two_fair_readings_are_offered(visit):
    page = visit("heaps")
    paste(page, statement(first="Найдите наименьшее S, при котором Ваня может выиграть своим первым ходом."))
    expect(answers(page)).to_have_text(["20", "21", "19"])
    page.get_by_text("если противник ошибётся → ответ 19: 8").click()
    expect(answers(page)).to_have_text(["8", "20", "21", "19"])


def test_a_file_with_two_statements_opens_as_a_table(visit):
    page = visit("heaps")
    page.get_by_text("Условие", exact=True).click()
    data = f"{statement()}\n\n{statement(SHRINKING)}".encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "задачи.txt", "mimeType": "text/plain", "buffer": data})
    rows = page.locator(".k-games tbody tr")
    expect(rows).to_contain_text(["19: 22", "19: 48"])
    expect(answers(page)).to_have_count(0)
    rows.nth(1).get_by_role("checkbox").click()
    rows.nth(1).get_by_role("button").click()
    expect(answers(page).first).to_have_text("48")
    settle(page)
    page.reload()
    expect(answers(page).first).to_have_text("48")
    expect(page.get_by_role("link", name="выбрано: 1")).to_be_visible()


def test_a_text_that_is_no_game_is_kept_with_a_message(visit):
    page = visit("heaps")
    paste(page, "Мама мыла раму.")
    expect(page.get_by_role("alert")).to_contain_text("не найдена игра")
    expect(answers(page)).to_have_count(0)
    expect(page.get_by_label("Вставьте условие задачи")).to_have_value("Мама мыла раму.")
