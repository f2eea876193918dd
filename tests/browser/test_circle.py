"""The board games, the word game, Mastermind and the puzzles, used as a circle would."""

import pytest
from playwright.sync_api import expect

from benchmarks.driver import settle
from tests.browser.described import button, field, option


def press(page, *selectors):
    for selector in selectors:
        page.locator(selector).click()
        settle(page)


def enter(page, name, text):
    page.locator(f"{field(name)} :is(input, textarea)").fill(text)
    page.keyboard.press("Tab")
    settle(page)


def square(x, y):
    return f'.k-board button[aria-label^="({x}, {y}):"]'


def test_a_queen_is_coloured_hidden_and_played_on_the_board(visit):
    page = visit("boards?hide=1")
    expect(page.locator(".st-key-verdict")).to_have_count(0)
    press(page, f"{field('spoiler-hidden')} label", square(5, 3))
    expect(page.locator(".st-key-verdict")).to_contain_text("Ваня выигрывает")
    press(page, square(4, 2), option("boards-mode", 1), square(1, 2), square(0, 0))
    expect(page.locator(".st-key-board-play-moves")).to_contain_text("выиграл Петя")


def test_chocolate(visit):
    page = visit("boards", locale="en-US", width=390)
    press(page, option("boards-game", 4))
    enter(page, "boards-columns", "4")
    expect(page.locator(".st-key-verdict")).to_contain_text("bite at row 2, column 3")
    enter(page, "boards-rows", "10")
    enter(page, "boards-columns", "10")
    expect(page.get_by_test_id("stAlert")).to_contain_text("at most 64 squares")


def test_words(visit):
    page = visit("words")
    enter(page, "words-words", "кот, кора, корм, лес, лесник, луна")
    expect(page.locator(".st-key-verdict")).to_contain_text("Выигрышные первые буквы: К.")
    expect(visit(page.url).get_by_test_id("stAlert")).to_contain_text("ЛЕСНИК")


def test_mastermind_both_ways(visit):
    page = visit("mastermind", locale="en-US")
    expect(page.locator(".k-split caption")).to_contain_text("1122 (at worst 256)")
    page.locator(f"{field('codes-typed')} input").fill("1234")
    press(page, button("guess-after-0"))
    expect(page.locator(".st-key-codes-history tbody tr")).to_contain_text("1234")
    press(page, option("codes-guesser", 1), option("codes-bulls", 3), option("codes-cows", 1), button("reply-after-0"))
    expect(page.get_by_test_id("stAlert")).to_contain_text("No code gives the reply no. 1")
    press(page, button("take-back-0-of-1"), option("codes-bulls", 4), button("reply-after-0"))
    expect(page.get_by_test_id("stAlert")).to_contain_text("Your code is 1122")


def test_each_puzzle_is_answered_and_stepped_through(visit):
    page = visit("puzzles", locale="en-US")
    answers = ("9567 + 1085 = 10652", "4 and 13", "8051 = 97 × 83", "D E F", "11: the sum of items 3 to 6", "4: “7”")
    for at, answer in enumerate(answers):
        press(page, option("puzzles-puzzle", at), button("puzzle-next"))
        expect(page.locator(".st-key-verdict")).to_contain_text(answer)
        expect(page.locator(".st-key-puzzle-work")).to_contain_text("Step 2 of")


@pytest.mark.parametrize(
    ("path", "answer"), [("battle", ".b-answer"), ("nim", ".st-key-verdict"), ("cards", ".st-key-verdict")]
)
def test_the_older_games_open_with_the_answer_hidden(visit, path, answer):
    page = visit(f"{path}?hide=1")
    expect(page.locator(answer)).to_have_count(0)
    press(page, f"{field('spoiler-hidden')} label")
    expect(page.locator(answer)).to_have_count(1)
