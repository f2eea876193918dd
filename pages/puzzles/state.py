"""What the page of puzzles remembers: each puzzle's input as it was typed, and the step on show."""

from dataclasses import dataclass

from pages.visitor.settings import Settings


@dataclass
class Puzzles(Settings):
    LINKED = ("puzzle",)
    SHARED = ("puzzle", "letters", "limit", "number", "first", "row", "by", "method", "numbers", "items")

    puzzle: str = "letters"
    letters: str = "SEND + MORE = MONEY"
    limit: str = "100"
    number: str = "8051"
    first: str = "2"
    row: str = "A B C D E F G H I J K L"
    by: str = "3"
    method: str = "cycles"
    numbers: str = "3 -5 4 -1 2 6 -9 5 -2 3"
    items: str = "1 1 2 5 5 5 3 3 7 7 7 7 2"
    step: int = 0

    def restart(self) -> None:
        self.step = 0

    def go(self, by: int, steps: int) -> None:
        self.step = min(max(self.step + by, 0), steps - 1)
