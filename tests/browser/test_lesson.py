"""The lesson and the reveal in a browser."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import PRESETS
from solvers.teaching.lesson.course import ONE_HEAP
from tests.browser.actions import press

# A link as the first release made it: +1 and ×2 up to 25, revealed as far as V1.
LINK = (
    "lesson?mode=reveal&layer=3&task="
    "1.eNorLkksKlGwVVAKVuIqz0gtSgWxDRVsbBWCQYSRiRJXbn5ZajFQOFpJ21BJR0FJy0gplis1LwWkMlHBDqjIVIkLAKI0EQk"
)


def reveal(task, settings=""):
    return f"lesson?mode=reveal&task={pack(dump_task(task))}{settings}"


def cell(page, position):
    return page.locator(f'.k-board button[aria-label^="{position}:"]')


def strike(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def overflows(page, side):
    return page.get_by_test_id("stMain").evaluate(f"main => main.scroll{side} > main.client{side}")


def test_the_reveal_goes_layer_by_layer_and_explains_any_cell(visit):
    page = visit(LINK)
    expect(cell(page, 12)).to_have_text("12В1")
    expect(cell(page, 6)).to_have_text("6")
    cell(page, 6).click()
    reason = page.locator(".st-key-reason")
    expect(reason).to_contain_text("ещё не раскрашена")
    press(page, "Открыть П2")
    cell(page, 11).click()
    expect(reason).to_contain_text("получить 12. Это В1")
    strike(page, "ArrowRight")
    press(page, "English")
    page.reload()
    expect(cell(page, 10)).to_have_text("10V2")
    expect(cell(page, 9)).to_have_text("9")
    settle(page)  # the keys are heard once the whole page is drawn
    strike(page, "ArrowLeft")
    expect(cell(page, 10)).to_have_text("10")
    press(page, "Show all")
    expect(cell(page, 9)).to_have_text("9P3")


def test_a_layer_of_a_map_is_coloured_from_the_keyboard_and_checked(visit):
    page = visit(reveal(PRESETS["two-heaps"].task, "&layer=2"), locale="en-US")
    press(page, "I colour first")
    cell(page, "(4, 26)").focus()
    strike(page, "Space")
    press(page, "Check my colouring")
    expect(page.get_by_role("alert")).to_contain_text("(4, 26) does not belong. Not every move will do")
    cell(page, "(4, 26)").focus()
    strike(page, "Space", "ArrowRight", "Space")
    expect(cell(page, "(4, 27)")).to_have_attribute("aria-pressed", "true")
    while (missed := page.locator(".k-board .k-slip")).count():
        missed.first.focus()
        strike(page, "Enter")
    press(page, "Check my colouring")
    expect(page.get_by_text("Right: V1 is coloured.")).to_be_visible()
    expect(page.get_by_text("Mark the blank cells of this layer. Some move leads to V1.")).to_be_visible()


def test_a_teacher_reveals_a_game_on_a_projector_and_plays_it(visit):
    page = visit("lesson?mode=reveal")
    press(page, "Проектор")
    expect(page.locator(".st-key-menu")).to_be_hidden()
    strike(page, *["PageDown"] * 5)
    expect(page.locator(".st-key-reason")).to_contain_text("(5, 23): Ваня выигрывает за 2 хода")
    expect(page.get_by_text("Задание 20")).to_have_count(0)
    press(page, "Ответы")
    expect(page.locator(".k-cells b")).to_have_text(["14", "24", "26", "23"])
    assert not overflows(page, "Height")
    press(page, "Крупно")
    cell(page, "(5, 24)").click()
    press(page, "Сыграть с позиции (5, 24)")
    expect(page.locator(".k-heap b")).to_have_text(["5", "24"])
    expect(page.locator(".st-key-menu")).to_be_hidden()
    assert not overflows(page, "Height")


@pytest.mark.parametrize("name", ["demo-2025", "overshoot", "no-repeat", "three-heaps", "draws"])
def test_any_task_fits_the_projector_to_its_last_layer(visit, name):
    page = visit(reveal(PRESETS[name].task, "&projector=1"))
    press(page, "Открыть всё")
    expect(page.get_by_role("button", name="Всё открыто")).to_be_disabled()
    expect(page.locator(".k-legend").last).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("ещё не раскрашено")).to_have_count(0)
    assert not overflows(page, "Height") and not overflows(page, "Width")


def test_a_move_that_is_remembered_is_told_from_its_cell(visit):
    page = visit(reveal(replace(ONE_HEAP, no_repeat="opponent"), "&layer=4"), locale="en-US")
    cell(page, 7).click()
    expect(cell(page, 14)).to_have_text("14P1")
    expect(page.locator(".k-telling")).to_have_text("V1 ×2 → 14 *")
    expect(page.get_by_text("a cell is a fresh start")).to_be_visible()


@pytest.mark.parametrize("path", ["lesson", "play"])
def test_an_unconfirmed_task_shows_no_outcomes(visit, path):
    page = visit(f"{path}?task=" + pack("# unconfirmed\n" + dump_task(ONE_HEAP)), locale="en-US")
    expect(page.get_by_role("alert")).to_contain_text("not confirmed")
    expect(page.locator(".k-board, .k-heap")).to_have_count(0)


def test_a_student_takes_the_whole_lesson_on_a_phone(visit):
    page = visit("lesson", width=390, height=800, has_touch=True)

    def play(*moves):
        for move in moves:
            page.get_by_role("button", name=move).tap()
            settle(page)

    def colour(*positions):
        for position in positions:
            cell(page, position).tap()
        press(page, "Проверить")

    def answer(*values):
        for at, value in enumerate(values):
            page.get_by_placeholder("S").nth(at).fill(value)
            strike(page, "Enter")

    def go_on(moral):
        expect(page.get_by_text(moral)).to_be_visible()
        assert not overflows(page, "Width")
        page.locator(".st-key-course-next button").tap()
        settle(page)

    play("→ 12", "Увеличить")
    go_on("Вы оставили Ване 12")
    cell(page, 13).drag_to(cell(page, 24))
    colour()
    go_on("Начиная с 13")
    colour(11)
    expect(page.get_by_role("alert")).to_contain_text("Клетка 11 лишняя")
    colour(11, 12)
    go_on("Из 12 Петя получит")
    answer("12")
    expect(page.get_by_role("alert")).to_contain_text("есть и меньшее")
    answer("7", "12")
    go_on("Из 7 Петя может")
    colour(6, 11)
    go_on("Ответ к заданию 20")
    colour(10)
    go_on("ответ к заданию 21")
    play("→ 12", "Увеличить")
    expect(page.locator(".k-strategy")).to_contain_text("Если Петя получит 20")
    go_on("Вот всё дерево")
    colour("(2, 6)", "(4, 5)", "(5, 4)", "(6, 2)")
    go_on("самый слабый ход")
    page.reload()
    answer("6", "5 14", "13")
    expect(page.get_by_text("Это были задания 19, 20 и 21")).to_be_visible()
    expect(page.get_by_role("link", name="Тренироваться на задачах ЕГЭ")).to_be_visible()
    press(page, "Сыграть с компьютером")
    expect(page.get_by_text("Ваш ход, Петя.")).to_be_visible()


def test_quick_arrow_presses_all_count_and_a_double_click_marks_a_cell_once(visit):
    page = visit(reveal(ONE_HEAP))
    for _press in range(4):
        page.keyboard.press("ArrowRight")
    expect(cell(page, 6)).to_have_text("6П2")
    press(page, "Раскрашивать")
    expect(cell(page, 10)).to_have_text("10")
    cell(page, 10).dblclick()
    page.locator(".st-key-colouring-check button:visible").dblclick(delay=150)
    settle(page)
    expect(page.get_by_text("Верно")).to_be_visible()
    expect(page.locator(".k-slip")).to_have_count(0)
