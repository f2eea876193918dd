"""The interface that every win-or-lose game offers to trees, opponents and tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from solvers.core.outcomes import Outcome, Verdict
from solvers.locale import Text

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
