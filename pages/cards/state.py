"""What the page of the card game remembers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pages.visitor.state import State
from solvers.core.links import pack, unpack
from solvers.core.stored import read_settings, write_settings

DECK = "1-6x4"
UNCHOSEN = -1  # the page then picks a total that shows the lesson


@dataclass
class Cards(State):
    LINKED = ("cards",)

    deck: str = DECK
    target: int = 50
    mode: str = "solve"
    total: int = UNCHOSEN
    first_open: bool = False

    def address(self) -> Mapping[str, object]:
        return {"cards": pack(write_settings(self._settings()))}

    def follow(self, link: Mapping[str, str]) -> None:
        self.deck, self.target, self.mode, self.total = read_settings(
            unpack(link["cards"]), Cards()._settings()
        ).values()

    def _settings(self) -> dict[str, Any]:
        return {
            "cards.deck": self.deck,
            "cards.target": self.target,
            "cards.mode": self.mode,
            "cards.total": self.total,
        }

    def take_classic(self, target: int) -> None:
        self.deck, self.target, self.total = DECK, target, UNCHOSEN

    def choose_total(self, total: int = UNCHOSEN) -> None:
        self.total = total
