"""The heap page in a real browser."""

import pytest
from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.heaps import dump_task, parse_task
from solvers.heaps.presets import EXAMPLE, PRESETS
from tests.browser.actions import answers, choose, click_chart, fill, press


def test_build_a_game_click_the_chart_switch_language_and_reopen_the_link(visit):
    page = visit("heaps")
    choose(page, "Пример", "Пример: демоверсия ФИПИ 2025")
    expect(answers(page)).to_have_text(["60", "62", "63", "64"])
    press(page, "Изменить правила и вопросы")
    page.get_by_role("radio", name="2", exact=True).click()
    settle(page)
    for label, text in (("2-я куча", "S"), ("1-я куча", "5"), ("S от", "1"), ("S до", "53")):
        fill(page, label, text)
    page.get_by_role("button", name="Убрать ход 3").click()
    settle(page)
    for number, kind, amount in ((1, "добавить", "1"), (2, "умножить на", "2")):
        choose(page, f"Ход {number}", kind)
        fill(page, f"Ход {number}: число", amount)
    choose(page, "Сравнение", "не менее")
    fill(page, "Число камней для конца игры", "59")
    press(page, "Ваня выигрывает первым ходом после неудачного хода Пети")
    expect(answers(page)).to_have_text(["14", "24", "26", "23"])

    heading = page.locator(".st-key-position h3")
    expect(heading).to_have_text("Позиция (5, 24)")
    click_chart(page, "chart-map", 0.6, 0.6)
    expect(heading).not_to_have_text("Позиция (5, 24)")
    expect(page.get_by_test_id("outcome")).to_contain_text("Петя выигрывает за 1 ход")
    picked = heading.inner_text().removeprefix("Позиция ")

    press(page, "English")
    expect(heading).to_have_text(f"Position {picked}")
    expect(answers(page)).to_have_text(["14", "24", "26", "23"])
    expect(page.get_by_role("radio", name="after an unlucky move")).to_be_checked()
    expect(page.get_by_role("textbox", name="S up to")).to_have_value("53")

    fill(page, "Stones that end the game", "77")
    expect(answers(page).first).to_have_text("18")
    press(page, "Link and file")
    other = visit(page.locator(".st-key-details code").first.inner_text())
    expect(answers(other)).to_have_text(answers(page).all_inner_texts())


def test_the_strip_the_tree_and_the_table(visit):
    page = visit("heaps")
    choose(page, "Пример", "Пример: демоверсия ФИПИ 2024")
    page.get_by_role("button", name="59: ").first.click()
    expect(page.locator(".st-key-position h3")).to_have_text("Позиция 59")
    choose(page, "Продолжить дерево с позиции", "60 → 61 → 62 …")
    expect(page.get_by_text("Продолжение с позиции 62, ходит Ваня.")).to_be_visible()
    press(page, "Числа Гранди")
    expect(page.locator(".k-legend")).to_contain_text("кто ходит, тот проигрывает")
    press(page, "Таблица")
    expect(page.get_by_role("columnheader", name="Число Гранди")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Скачать CSV").click()
    assert "63;П2: Петя выигрывает за 2 хода;64 [+1];20;" in download.value.path().read_text("utf-8-sig")


@pytest.mark.parametrize(("typed", "said"), [("9**9**9", "длиннее 600 цифр"), ("<b>*x*</b>", "<b>*x*</b>")])
def test_bad_input_is_explained_and_kept(visit, typed, said):
    page = visit("heaps")
    press(page, "Изменить правила и вопросы")
    fill(page, "Число камней для конца игры", typed)
    alert = page.locator(".st-key-answers").get_by_role("alert")
    expect(alert).to_contain_text("Конец игры")
    assert said in alert.inner_text().replace("\u2060", "")
    expect(page.get_by_role("textbox", name="Число камней для конца игры")).to_have_value(typed)
    fill(page, "Число камней для конца игры", "59")
    expect(answers(page)).to_have_text(["14", "24", "26", "23"])


def test_a_damaged_link_says_so(visit):
    page = visit("heaps?task=1.eNorLkksKlGwVVAy1V")
    expect(page.get_by_role("alert")).to_contain_text("Ссылка повреждена")


def test_a_file_is_saved_and_opened(visit):
    page = visit("heaps")
    press(page, "Ссылка и файл")
    with page.expect_download() as download:
        page.get_by_role("button", name="Сохранить задачу в файл").click()
    assert parse_task(download.value.path().read_bytes()) == EXAMPLE
    press(page, "Открыть файл задачи")
    file = {"name": "t.toml", "mimeType": "text/plain", "buffer": dump_task(PRESETS["add-four"].task).encode("utf-16")}
    page.get_by_test_id("stPopoverBody").locator("input[type=file]").set_input_files(file)
    expect(answers(page)).to_have_text(["29", "28", "48", "44"])
