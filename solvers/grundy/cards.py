"""The game of 24 cards, with any deck and target.

Players in turn add a card to a common total, which may not pass the target. Whoever cannot take a card loses.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option, PlainGame
from solvers.core.induction import Values, solve_moves
from solvers.core.outcomes import Verdict
from solvers.core.pacing import checkpoint
from solvers.locale import _

MAX_TARGET = 200
MAX_POSITIONS = 500_000

# Each value with its number of copies, in rising order; as `parse_deck` gives it.
Deck = tuple[tuple[int, int], ...]
# A position: how many cards of each value are left.
Left = tuple[int, ...]


@dataclass(frozen=True)
class Tally:
    """How many positions with a total have a Grundy number, and one of them."""

    total: int
    number: int
    positions: int
    example: Left


class CardGame(PlainGame[Left]):
    """Solved for all its positions when it is made; they are too many to be found one by one from `options`."""

    def __init__(self, deck: Deck, target: int) -> None:
        if not 1 <= target <= MAX_TARGET:
            raise LimitError(_("the target must be from 1 to {n}", n=MAX_TARGET))
        self.deck, self.target = deck, target
        self.cards = tuple(card for card, _copies in deck)
        self.start: Left = tuple(copies for _card, copies in deck)
        self.size = _count_positions(deck, target)
        if self.size > MAX_POSITIONS:
            raise LimitError(
                _(
                    "this game has {size:,} {size:position|positions}, and the limit is {n:,}; "
                    "take fewer cards or a lower target",
                    size=self.size,
                    n=MAX_POSITIONS,
                )
            )
        # A position's code has a digit for each value: the cards of it that are taken.
        self._weights = np.cumprod([1, *(copies + 1 for copies in self.start[:-1])], dtype=np.int64)
        self._codes, self._totals = self._enumerate()
        self._values = self._solve()

    @property
    def nbytes(self) -> int:
        return self._codes.nbytes + self._totals.nbytes + self._values.nbytes + 200_000

    def total(self, left: Left) -> int:
        return sum(card * (copies - n) for (card, copies), n in zip(self.deck, left, strict=True))

    def playable(self, left: Left) -> dict[int, Left]:
        """Each card that can be taken, with the position it leads to."""
        room = self.target - self.total(left)
        return {
            card: (*left[:at], left[at] - 1, *left[at + 1 :])
            for at, card in enumerate(self.cards)
            if left[at] and card <= room
        }

    def options(self, position: Left) -> list[Option[Left]]:
        return [Option(_("take card {n}", n=card), after) for card, after in self.playable(position).items()]

    def winning_cards(self, left: Left) -> list[int]:
        return [card for card, after in self.playable(left).items() if self.number(after) == 0]

    def taken(self, left: Left) -> list[int]:
        """The cards that have been taken, largest first."""
        return [card for (card, copies), n in zip(self.deck, left, strict=True) for _copy in range(copies - n)][::-1]

    @cached_property
    def tallies(self) -> list[Tally]:
        """Which numbers occur at each total, by total and then number."""
        keys = self._totals.astype(np.int64) * 256 + self._values.numbers
        # From the last code down, so that the examples use large cards, and so few.
        found, first, counts = np.unique(keys[::-1], return_index=True, return_counts=True)
        return [
            Tally(int(key) // 256, int(key) % 256, int(count), self._left(self._codes[-1 - at]))
            for key, at, count in zip(found, first, counts, strict=True)
        ]

    def undecided_totals(self) -> list[int]:
        """The totals that do not tell the winner: some of their positions are won and some lost."""
        lost = {tally.total for tally in self.tallies if tally.number == 0}
        return sorted(lost & {tally.total for tally in self.tallies if tally.number})

    def _left(self, code: np.int64) -> Left:
        start = np.array(self.start)
        return tuple((start - code // self._weights % (start + 1)).tolist())

    def locate(self, left: Left) -> tuple[Values, int]:
        fits = len(left) == len(self.start) and all(0 <= n <= most for n, most in zip(left, self.start, strict=True))
        if not fits or self.total(left) > self.target:
            raise InputError(_("this position cannot occur in the game"))
        return self._values, int(np.searchsorted(self._codes, np.subtract(self.start, left) @ self._weights))

    def _enumerate(self) -> tuple[NDArray[np.int64], NDArray[np.int16]]:
        """The codes of all positions, in order, and their totals."""
        codes, totals = np.zeros(1, np.int64), np.zeros(1, np.int16)
        for (card, copies), weight in zip(self.deck, self._weights, strict=True):
            checkpoint()
            fitting = [totals <= self.target - n * card for n in range(copies + 1)]
            codes = np.concatenate([codes[fits] + n * weight for n, fits in enumerate(fitting)])
            totals = np.concatenate([totals[fits] + n * card for n, fits in enumerate(fitting)])
        return codes, totals

    def _solve(self) -> Values:
        sources, targets, finals = [], [], np.full(self.size, Verdict.LOSS, np.int8)
        for (card, copies), weight in zip(self.deck, self._weights, strict=True):
            checkpoint()
            # Taking a card keeps the order of codes, so the positions before and after it pair off in order.
            higher = self._codes // weight
            taken = higher - higher // (copies + 1) * (copies + 1)
            can = np.flatnonzero((self._totals <= self.target - card) & (taken < copies))
            finals[can] = Verdict.UNDECIDED
            sources.append(can.astype(np.int32))
            targets.append(np.flatnonzero(taken > 0).astype(np.int32))
        return solve_moves(finals, np.concatenate(sources), np.concatenate(targets))


def _count_positions(deck: Deck, target: int) -> int:
    ways = [1] + [0] * target
    for card, copies in deck:
        ways = [
            sum(ways[total - n * card] for n in range(min(copies, total // card) + 1)) for total in range(len(ways))
        ]
    return sum(ways)
