"""The battle page in a real browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.battle import read_battle
from tests.battle.naive import minimax
from tests.browser.actions import choose, press

EXAMPLE = Path(__file__).parents[2] / "examples" / "battle.in"


def cell(page, key):
    return page.locator(f'[class*="st-key-battle-{key}-"] input')


def type_in(page, key, text):
    cell(page, key).fill(text)
    cell(page, key).press("Enter")
    settle(page)


def expect_answer(page, battle_in):
    payoffs, _moves = minimax(read_battle(battle_in))
    expect(page.locator(".b-answer b")).to_have_text([str(payoff) for payoff in payoffs])


def test_opening_a_file_and_editing_the_matrix_shows_why_the_strategy_changed(visit):
    page = visit("battle")
    choose(page, "Готовая битва", "Пример жюри 1: один ход")
    expect_answer(page, "1 1 2 3 5 1 1")
    press(page, "Открыть или вставить battle.in")
    page.locator("input[type=file]").set_input_files(EXAMPLE)
    expect_answer(page, EXAMPLE.read_text())
    expect(page.locator(".b-answer li")).to_have_text(["атака: огнедышащие голуби → зелёные злые обои"])

    type_in(page, "kills_0_1", "0")
    expect_answer(page, "3 6  3 3 3  1 0 0  0 1 2  2 0 1  3 4 5  2 1 2  3 2 1")
    expect(page.locator(".b-answer")).not_to_contain_text("голуби → зелёные")
    why = page.locator(".st-key-battle-changes")
    for words in ("Почему изменился лучший ход", "было 2, стало 0", "Было. Удар: 2 × 2 = 4", "Стало. Удар: 2 × 0 = 0"):
        expect(why).to_contain_text(words)
    why.get_by_role("button", name="Посмотреть партию").first.click()
    expect(page.locator(".b-game")).to_contain_text("Ход 1, Валентин — пропуск хода")
    type_in(page, "turns_0_0", "5")
    expect(why.get_by_text("Теперь последний ход делает Валентин").first).to_be_visible()
    choose(page, "Видов, N", "2")
    expect(why.get_by_text("было 3, стало 2")).to_be_visible()
    press(page, "Отменить правки")
    expect_answer(page, EXAMPLE.read_text())


def test_bad_input_is_named_and_nothing_typed_is_lost(visit):
    page = visit("battle", locale="en-US")
    type_in(page, "price_2_0", "2,5")
    expect(page.get_by_role("alert").first).to_contain_text("The price C[3] (“jointed penguins”) takes a whole number")
    press(page, "Open or paste a battle.in")
    page.locator("input[type=file]").set_input_files({"name": "b.in", "mimeType": "text/plain", "buffer": b"1 1 2 x"})
    expect(page.get_by_text("The file b.in: Line 1: the kills A[1][1]")).to_be_visible()
    box = page.get_by_role("textbox", name="Or its text")
    expect(box).to_have_value("1 1 2 x")
    box.fill("1 1 2 3 5 1 1")
    press(page, "Open this text")
    expect_answer(page, "1 1 2 3 5 1 1")


def test_the_address_and_the_files_carry_the_battle(visit):
    page = visit("battle", locale="en-US")
    type_in(page, "turns_0_0", "5")
    press(page, "Names of players and kinds")
    type_in(page, "k1", "<b>*owls*")
    press(page, "Save or share the battle")
    edited = EXAMPLE.read_text().replace("3 6", "3 5")
    for name, text in {"battle.in": edited, "battle.out": "14 5\n2 1 2\n"}.items():
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {name}").click()
        assert (download.value.suggested_filename, download.value.path().read_text()) == (name, text)
    other = visit(page.url)
    expect_answer(other, edited)
    expect(other.locator(".b-answer")).to_contain_text("атака: <b>*owls* → зелёные злые обои")


def test_a_whole_game_with_a_mistake_a_language_switch_and_a_retry(visit):
    page = visit("battle?view=play")
    press(page, "Атака: коленчатые пингвины → огнедышащие голуби")
    press(page, "English")
    expect(page.get_by_text("4 moves left")).to_be_visible()
    press(page, "Show where moves lead")
    for _move in range(2):
        press(page, "Let the computer choose this move")
    expect(page.get_by_text("The battle is over: 9 : 13, Bogdan ahead by 4")).to_be_visible()
    expect(page.locator(".st-key-battle-play-mistake-0")).to_contain_text("cost 5 points")
    press(page, "Try again from move 1")
    expect(page.get_by_text("6 moves left")).to_be_visible()
    press(page, "I am Bogdan")
    expect(page.get_by_text("5 moves left")).to_be_visible()


def test_every_view_fits_a_phone_and_is_in_russian(visit):
    page = visit("battle", width=390)
    for view, charts in {"Лучшая партия": 1, "Другие армии": 1, "Другое число ходов": 1, "Сыграть": 0}.items():
        press(page, view)
        expect(page.locator(".st-key-battle-views svg.marks, .st-key-battle-views canvas")).to_have_count(charts)
        main = page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
        page.add_style_tag(content='[data-testid="stIconMaterial"], [translate="no"] { display: none !important }')
        assert set(re.findall("[A-Za-z]{2,}", main.inner_text())) <= {"English", "battle", "in"}


def test_a_click_on_the_map_changes_the_start(visit):
    page = visit("battle?view=map")
    chart = page.locator(".st-key-battle-map svg.marks")
    box = chart.bounding_box()
    chart.click(position={"x": box["width"] - 30, "y": 30})
    settle(page)
    expect(cell(page, "first_0_0")).to_have_value("3")
    expect_answer(page, EXAMPLE.read_text().replace("2 1 2", "3 1 2"))
    settle(page)
    assert chart.bounding_box() == box
