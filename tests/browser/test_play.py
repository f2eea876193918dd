"""Playing heap games in a browser."""

from dataclasses import replace

from playwright.sync_api import expect

from benchmarks.driver import settle
from solvers.core.links import pack
from solvers.heaps import Question, Task, dump_task
from solvers.teaching.lesson.course import ONE_HEAP
from tests.browser.actions import fill, press
from tests.browser.test_lesson import overflows


def link(task, settings=""):
    return f"play?task={pack(dump_task(task))}{settings}"


def move(page, to):
    page.get_by_role("button", name=f"→ {to}").first.click()
    settle(page)


def heaps(page):
    return expect(page.locator(".k-heap b"))


def test_a_whole_game_is_lost_reviewed_and_won_on_a_retry(visit):
    page = visit("play?from=5,24&side=0", width=390)
    move(page, "(5, 48)")
    expect(page.get_by_text("Игра окончена, выиграл Ваня")).to_be_visible()
    mistake = page.locator(".st-key-heap-play-mistake-0")
    expect(mistake).to_contain_text("упустил победу")
    expect(mistake).to_contain_text("(10, 24)")
    assert not overflows(page, "Width")
    press(page, "Переиграть с хода 1")
    move(page, "(10, 24)")
    expect(page.get_by_text("Петя выигрывает за 1 ход")).to_have_count(0)
    press(page, "Показывать, к чему ведут ходы")
    page.get_by_role("button", name="выиграл Петя").first.click()
    expect(page.get_by_text("Игра окончена, выиграл Петя", exact=True)).to_be_visible()
    expect(page.get_by_text("Ошибок не найдено")).to_be_visible()


def test_any_start_and_either_side_outlive_a_reload(visit):
    page = visit(link(replace(ONE_HEAP, move_limit=1)), locale="en-US")
    fill(page, "Stones at the start", "6")
    press(page, "I am Vanya")
    heaps(page).to_have_text(["12"])  # a win in two moves, which the task's move limit does not hide
    page.reload()
    heaps(page).to_have_text(["12"])
    press(page, "Another start")
    expect(page.get_by_label("Stones at the start")).not_to_have_value("6")


def test_two_people_keep_to_a_ban_and_take_a_move_back(visit):
    page = visit(link(replace(ONE_HEAP, no_repeat="opponent"), "&from=3&side=2"), locale="en-US")
    move(page, 6)
    expect(page.get_by_text("Vanya is to move.")).to_be_visible()
    expect(page.locator(".st-key-heap-play-buttons button:visible")).to_have_text(["Add 1 stone → 7"])
    press(page, "Take the move back")
    heaps(page).to_have_text(["3"])


def test_unknowns_in_the_rules_and_questions_with_other_heaps_can_be_played(visit):
    own = Question(name="1", when="W1", answer="count", start="2, 3", where="6 <= N <= 9")
    task = Task(start="4", where="5 <= N <= 30", moves=("+1", "*2"), end="sum >= N", questions=(own,))
    page = visit(link(task, "&from=2,3,8"), locale="en-US")
    move(page, "(2, 6)")
    expect(page.get_by_text("The game is over, Petya has won")).to_be_visible()


def test_a_damaged_start_in_the_address_gives_way_to_the_usual_one(visit):
    page = visit("play?from=5,x&side=9")
    heaps(page).to_have_text(["5", "22"])
    expect(page.get_by_text("Ваш ход, Петя.")).to_be_visible()
