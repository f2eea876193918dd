"""The interface that every win-or-lose game offers to trees, opponents and tables, and how any game gets it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from solvers.core.errors import InputError, LimitError
from solvers.core.induction import Values, solve_moves
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.pacing import checkpoint
from solvers.locale import Text, _

P = TypeVar("P")


@dataclass(frozen=True)
class Option(Generic[P]):
    """A legal move, in words, and the position it leads to."""

    move: Text
    position: P


class Game(Protocol[P]):
    """Players alternate. Positions are immutable and hashable."""

    def options(self, position: P) -> Sequence[Option[P]]:
        """The legal moves; none in a final position."""

    def outcome(self, position: P) -> Outcome:
        """What best play brings the player whose turn it is."""


class PlainGame(ABC, Generic[P]):
    """A `Game` that gives only `options`. It is solved as far as it is asked about, up to `most_positions` in all."""

    most_positions = 200_000
    # The number of each position met so far, the verdicts of the final ones, the moves, and what follows from them.
    _explored: tuple[dict[P, int], list[int], list[int], list[int], Values] | None = None

    @abstractmethod
    def options(self, position: P) -> Sequence[Option[P]]:
        """The legal moves; none in a final position."""

    @property
    def nbytes(self) -> int:
        """Roughly the memory held."""
        positions, _finals, moves, *_rest = self._explored or ({}, [], [])
        return 50_000 + 200 * len(positions) + 50 * len(moves)

    def final(self, position: P) -> Verdict:
        """What a position with no moves brings the player whose turn it is."""
        return Verdict.LOSS

    def outcome(self, position: P) -> Outcome:
        values, at = self.locate(position)
        return values.outcome(at)

    def number(self, position: P) -> int:
        """The Grundy number."""
        values, at = self.locate(position)
        if values.numbers[at] < 0:
            raise InputError(_("Grundy numbers need a game that always ends, with a win for whoever moves last"))
        return int(values.numbers[at])

    def locate(self, position: P) -> tuple[Values, int]:
        """Solved positions, and this one's place in them. A game that can list all its moves faster overrides it."""
        explored = self._explored
        if explored is None or position not in explored[0]:
            explored = self._explored = self._explore(position)
        return explored[-1], explored[0][position]

    def _explore(self, root: P) -> tuple[dict[P, int], list[int], list[int], list[int], Values]:
        """Works on copies: visitors share a game, and a search may be stopped half way."""
        known = self._explored or ({}, [], [], [])
        index, finals, sources, targets = dict(known[0]), list(known[1]), list(known[2]), list(known[3])
        index[root], queue = len(index), [root]
        for position in queue:
            checkpoint()
            options = self.options(position)
            for option in options:
                if option.position not in index:
                    index[option.position] = len(index)
                    queue.append(option.position)
                sources.append(len(finals))
                targets.append(index[option.position])
            finals.append(Verdict.UNDECIDED if options else self.final(position))
            if len(index) > self.most_positions:
                raise LimitError(_("this game has more than {n:,} positions, too many to solve", n=self.most_positions))
        values = solve_moves(np.array(finals, np.int8), np.array(sources, np.int32), np.array(targets, np.int32))
        return index, finals, sources, targets, values


def preference(outcome: Outcome) -> tuple[int, int]:
    """Orders outcomes from worst to best for the mover: win soonest, lose latest."""
    plies = outcome.plies or 0
    return {
        Verdict.LOSS: (0, plies),
        Verdict.UNDECIDED: (1, 0),
        Verdict.DRAW: (2, 0),
        Verdict.WIN: (3, -plies),
    }[outcome.verdict]


def best_options(game: Game[P], position: P) -> list[Option[P]]:
    """The moves that are as good as any, in the game's order."""
    rated = [(preference(game.outcome(option.position).before_move()), option) for option in game.options(position)]
    best = max((rating for rating, _option in rated), default=None)
    return [option for rating, option in rated if rating == best]


def winning_options(game: Game[P], position: P) -> list[Option[P]]:
    """The moves after which the mover can force a win, however long it takes."""
    return [option for option in game.options(position) if game.outcome(option.position).verdict is Verdict.LOSS]
