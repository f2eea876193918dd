"""The games that a visitor is playing, on any page."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pages.visitor.state import State
from solvers.core.play import Contest, Match

P = TypeVar("P")
TWO_PEOPLE = 2


@dataclass
class Played:
    """One match. `moves` are the people's, each by its place among the options; the computer's follow from them."""

    setup: int = 0  # stands for the rules and the start
    side: int = 0  # the visitor's player, or `TWO_PEOPLE`
    revealed: bool = False  # whether it is shown where moves lead
    moves: list[int] = field(default_factory=list)
    search: str = ""
    page: int = 1

    def __post_init__(self) -> None:
        self._known: Match[Any] | None = None  # not saved: `match` replays the moves

    @property
    def computer(self) -> int | None:
        return None if self.side == TWO_PEOPLE else 1 - self.side

    def match(self, contest: Contest[P], start: P, first: int = 0) -> Match[P]:
        if self._known is None:
            match = Match(start, self.computer, first).answered(contest)
            for made, move in enumerate(self.moves):
                if move >= len(options := contest.options(match.position)):
                    del self.moves[made:]
                    break
                match = match.play(contest, options[move])
            self._known = match
        return self._known

    def move(self, contest: Contest[P], seen: Match[P], choice: int) -> None:
        """Make a move that was offered in the match `seen`, unless another has been made since."""
        if seen is self._known:
            self._go(seen.play(contest, contest.options(seen.position)[choice]), [*self.moves, choice])

    def move_to(self, contest: Contest[P], start: P, wanted: Callable[[P], P]) -> None:
        """Make the move that leads from the position in hand to the `wanted` one, if there is such a move."""
        match = self.match(contest, start)
        reached = [option.position for option in contest.options(match.position)]
        if wanted(match.position) in reached:
            self.move(contest, match, reached.index(wanted(match.position)))

    def go_back(self, earlier: Match[P]) -> None:
        made = sum(step.player != earlier.computer for step in earlier.steps)
        self._go(earlier if made else None, self.moves[:made])

    def take_side(self, side: int) -> None:
        if side != self.side:
            self.side = side
            self._go(None, [])

    def _go(self, match: Match[Any] | None, moves: list[int]) -> None:
        self._known, self.moves, self.search, self.page = match, moves, "", 1


@dataclass
class Matches(State):
    games: dict[str, Played] = field(default_factory=dict)  # by the key of the part that shows each

    def of(self, key: str) -> Played:
        return self.games.setdefault(key, Played())

    def begin(self, key: str, setup: object, side: int | None = None) -> Played:
        """The match under way if it has this setup, else a new one. The setup's `repr` must outlive a restart."""
        played, stamp = self.of(key), zlib.crc32(repr(setup).encode())
        if played.setup != stamp:
            played = self.games[key] = Played(stamp, played.side if side is None else side, played.revealed)
        return played


def is_revealed(key: str) -> bool:
    """Whether the match with this key shows where moves lead."""
    return Matches.get().of(key).revealed
