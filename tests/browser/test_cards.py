"""The page of the 24 cards in a browser."""

from playwright.sync_api import expect

from benchmarks.driver import settle
from tests.browser.actions import fill, press

# A link as the first release made it: the deck 1-3x2 and the target 7.
LINK = "cards?cards=1.eNqrVkpOLEop1ktJTc5WslIy1DWuMFLSgQqWJBalp5YoWZnXAgD3RAxr"


def test_the_solution_and_the_positions_at_a_total(visit):
    page = visit("cards", height=1400)
    verdict, counts = page.locator(".st-key-verdict"), page.locator(".st-key-cards-positions td:nth-child(2)")
    expect(verdict).to_contain_text("с карты 2, 4 или 6")
    expect(page.get_by_text("наша реконструкция")).to_be_visible()
    expect(counts).to_have_text(["82", "309"])
    box = page.get_by_test_id("stVegaLiteChart").locator("svg.marks, canvas").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 14, box["y"] + box["height"] / 3)
    expect(counts).to_have_text(["382"])
    press(page, "Задача Дьюдени: 31")
    page.reload()
    expect(verdict).to_contain_text("с карты 1, 2 или 5")


def test_a_bad_or_huge_deck_gets_a_message(visit):
    page = visit("cards", locale="en-US", width=390)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    for deck, cause in (("1-6 jokers", "“jokers” is not a card"), ("1-13x20", "the limit is 500,000")):
        fill(page, "Deck (1-6x4: four each of 1 to 6)", deck)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    fill(page, "Deck (1-6x4: four each of 1 to 6)", "60")
    expect(page.locator(".st-key-verdict")).to_contain_text("Vanya has won")


def test_following_the_winning_cards_beats_the_opponent(visit):
    page = visit(LINK, locale="en-US")
    press(page, "Play it out")
    press(page, "Show where moves lead")
    hint = page.get_by_text("The winning cards are coloured")
    expect(page.get_by_text("Total: 0 of 7")).to_be_visible()
    while hint.count():
        card = hint.inner_text().split(": ")[1][0]
        page.get_by_role("button", name=f"Take card {card}").click()
        settle(page)
    expect(page.get_by_text("The game is over, Petya has won")).to_be_visible()
    expect(page.get_by_text("No mistakes were found")).to_be_visible()
