"""A link of each page, as a release left it in the address bar, still shows what it showed."""

import json

import pytest
from playwright.sync_api import expect

from tests.releases.test_files import SAMPLES

LINKS = json.loads((SAMPLES / "links.json").read_text("utf-8"))
SHOWN = {
    "heaps": ["All S that fit: 32, 63", "All S that fit: 62"],
    "lesson": ["1 ≤ S ≤ 128", "Show the end of the game"],
    "play": ["Your move, Petya", "Multiply the heap by 2 → 64"],
    "practice": ["no less than 129", "Task 21"],
    "practice-kind": ["Two growing heaps · Harder", "no less than 239", "Time left"],
    "variants": ["2 variants are ready", "Орлова Анна", "Seed of the set: 77. “Two growing heaps”. Level: “Easier”"],
    "statements": ["1 variant is ready"],
    "battle": ["Оля wins by 1 point", "Валентин", "Gain one: ежи", "5 moves left"],
    "nim": ["The nim-sum is 27", "Heap 3: take 25"],
    "sum": ["Vanya wins", "0 ⊕ 0 = 0", "Dawson's chess (0.137)"],
    "numbers": ["Period 34, preperiod 53"],
    "cards": ["card 1, 2 or 5", "3,551 positions"],
}


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens(visit, name):
    page = visit(LINKS[name], locale="en-US")
    for text in SHOWN[name]:
        expect(page.get_by_test_id("stMain")).to_contain_text(text)
