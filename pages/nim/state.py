"""What the Nim page remembers: the texts of its three views, as they were typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pages.visitor.state import State
from solvers.core.links import pack, unpack
from solvers.core.stored import read_settings, write_settings
from solvers.grundy.spelling import MAX_HEAPS
from solvers.grundy.values import DEFAULT_UP_TO

SEARCHES = (10_000, 100_000, DEFAULT_UP_TO)
_LONG_PERIODS = ("0.16", "0.56")  # the known games that need the longest search
_PLAIN = ("view", "mode", "heaps", "misere")


@dataclass
class TypedHeap:
    game: str = "0.137"
    size: str = "5"


@dataclass
class Nim(State):
    LINKED = ("nim",)

    view: str = "nim"
    mode: str = "solve"
    heaps: str = "3 5 7"
    misere: bool = False
    one: TypedHeap = field(default_factory=lambda: TypedHeap("0.77", "11"))
    search: int = SEARCHES[0]
    parts: list[TypedHeap] = field(
        default_factory=lambda: [TypedHeap("0.77", "11"), TypedHeap("{2,4,7}", "12"), TypedHeap()]
    )
    help_open: bool = False
    table_open: bool = False

    def address(self) -> Mapping[str, object]:
        return {"nim": pack(write_settings(self._settings()))}

    def follow(self, link: Mapping[str, str]) -> None:
        usual = Nim()
        usual.parts += [TypedHeap()] * (MAX_HEAPS - len(usual.parts))
        saved = read_settings(unpack(link["nim"]), usual._settings() | Nim()._settings())
        self.view, self.mode, self.heaps, self.misere = (saved[f"nim.{key}"] for key in _PLAIN)
        self.one, self.search = TypedHeap(saved["one.game"], saved["one.heap"]), saved["one.search"]
        count = min(max(saved["sum.count"], 1), MAX_HEAPS)
        self.parts = [TypedHeap(saved[f"sum.game{at}"], saved[f"sum.size{at}"]) for at in range(count)]

    def _settings(self) -> dict[str, Any]:
        settings = {f"nim.{key}": getattr(self, key) for key in _PLAIN}
        settings |= {"one.game": self.one.game, "one.heap": self.one.size, "one.search": self.search}
        for at, part in enumerate(self.parts):
            settings |= {f"sum.game{at}": part.game, f"sum.size{at}": part.size}
        return settings | {"sum.count": len(self.parts)}

    def pick(self, heap: int) -> None:
        self.one.size = str(heap)

    def search_far_enough(self) -> None:
        self.search = SEARCHES[-1 if self.one.game in _LONG_PERIODS else 0]

    def add_part(self) -> None:
        self.parts = [*self.parts, TypedHeap()][:MAX_HEAPS]

    def remove_part(self, part: TypedHeap) -> None:
        self.parts = [other for other in self.parts if other is not part] or self.parts
