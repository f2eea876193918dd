"""The heap page in a real browser."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import PRESETS
from tests.browser.actions import answers, choose, click_chart, fill, press


def test_build_a_game_click_the_chart_switch_language_and_reopen_the_link(visit):
    page = visit("heaps")
    choose(page, "Пример", "Пример: демоверсия ФИПИ 2025")
    expect(answers(page)).to_have_text(["60", "62", "63", "64"])
    press(page, "Изменить правила и вопросы")
    page.get_by_role("radio", name="2", exact=True).click()
    settle(page)
    for label, text in (("Вторая куча", "S"), ("Первая куча", "5"), ("S от", "1"), ("S до", "53")):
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
    press(page, "Стратегия из позиции 59")
    choose(page, "Продолжить дерево с позиции", "60 → 61 → 62 …")
    expect(page.get_by_text("Продолжение с позиции 62, ходит Ваня.")).to_be_visible()
    press(page, "Ещё")
    press(page, "Числа Гранди")
    page.keyboard.press("Escape")
    expect(page.locator(".k-legend")).to_contain_text("кто ходит, тот проигрывает")
    press(page, "Таблица")
    expect(page.get_by_role("columnheader", name="Число Гранди")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Скачать CSV").click()
    assert "63;П2: Петя выигрывает за 2 хода;64 [+1];20;" in download.value.path().read_text("utf-8-sig")


def test_the_strategy_of_an_unlucky_move_is_the_game_that_was_asked_about(visit):
    page = visit("heaps")
    page.get_by_role("button", name="Показать стратегию").first.click()
    rows = page.locator(".st-key-strategy tbody tr")
    expect(rows).to_have_text([re.compile(r"^Петяувеличить.*\(5, 28\)$"), re.compile(r"^Ваняувеличить.*\(5, 56\)$")])
    press(page, "Показать правильную игру")
    expect(page.locator(".st-key-strategy")).to_contain_text("Петя")
    expect(rows).to_have_count(0)


def test_the_map_has_under_the_pointer_the_colour_of_the_position_that_a_click_picks(visit):
    page, colours = visit("heaps"), set()
    page.evaluate("addEventListener('pointerdown', (event) => window.clicked = [event.clientX, event.clientY], true)")
    filled = """(runs) => runs.filter((run) => {
        const [[x, y], box] = [window.clicked, run.getBoundingClientRect()];
        return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    }).map((run) => getComputedStyle(run).fill)"""
    for across, down in ((0.9, 0.1), (0.6, 0.6), (0.3, 0.6), (0.2, 0.52), (0.45, 0.7)):
        click_chart(page, "chart-map", across, down)
        colour = page.get_by_test_id("outcome").locator(".k-badge").evaluate("(badge) => badge.style.backgroundColor")
        assert colour in page.locator('.st-key-chart-map path[stroke-width="0.5"]').evaluate_all(filled)
        colours.add(colour)
    assert len(colours) > 3


def test_a_second_click_on_the_same_cell_counts(visit):
    page = visit("heaps")
    heading = page.locator(".st-key-position h3")
    click_chart(page, "chart-map", 0.6, 0.6)
    picked = heading.inner_text()
    fill(page, "Камней в первой куче", "1")
    expect(heading).not_to_have_text(picked)
    click_chart(page, "chart-map", 0.6, 0.6)
    expect(heading).to_have_text(picked)


def test_the_table_opens_at_the_answers(visit):
    page = visit(f"heaps?task={pack(dump_task(replace(PRESETS['demo-2024'].task, where=None, end='a >= 1001')))}")
    press(page, "Таблица")
    page.locator(".k-table").scroll_into_view_if_needed()
    expect(page.get_by_role("cell", name="500", exact=True)).to_be_in_viewport()


def test_a_bad_expression_is_explained_as_text_and_kept(visit):
    page = visit("heaps")
    press(page, "Изменить правила и вопросы")
    choose(page, "Ход 1", "своё выражение")
    expect(page.get_by_text("x = 2*x + 1")).to_be_visible()
    fill(page, "Ход 1: выражение", "<b>*x*</b>")
    expect(page.locator(".st-key-part-moves").get_by_role("alert")).to_contain_text("<b>*x*</b>")
    expect(answers(page)).to_have_count(0)
    fill(page, "Ход 1: выражение", "x = x + 1")
    expect(answers(page)).to_have_text(["14", "24", "26", "23"])


def test_a_damaged_link_says_so(visit):
    page = visit("heaps?task=1.eNorLkksKlGwVVAy1V")
    expect(page.get_by_role("alert")).to_contain_text("Ссылка повреждена")
