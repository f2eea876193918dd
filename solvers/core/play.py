"""Playing any game out: the history, the perfect opponent, undo, and the review of mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from solvers.core.game import Game, Option, preference
from solvers.core.outcomes import PETYA_AND_VANYA, Outcome, Players, Verdict
from solvers.core.pacing import checkpoint
from solvers.locale import Text, _

P = TypeVar("P")
_VERY_LONG = 10**30


class Contest(Protocol[P]):
    """What play needs of a solved game. Players 0 and 1 alternate; `turn` is the one to move in `position`."""

    @property
    def players(self) -> Players: ...

    def options(self, position: P) -> Sequence[Option[P]]:
        """The legal moves; none when the game is over. Among equally good ones the opponent takes the first."""

    def merit(self, position: P) -> tuple[int, ...]:
        """How good a position is for the player who has just moved into it: the larger, the better."""

    def forecast(self, position: P, turn: int) -> Text:
        """What best play leads to; in a final position, the result."""

    def winner(self, position: P, turn: int) -> int | None:
        """Who wins with best play, if that is known and someone does."""

    def cost(self, played: P, best: P) -> Text | None:
        """What is lost for certain by moving into `played` and not into `best`; None if that is no mistake."""


@dataclass(frozen=True)
class WinOrLose(Generic[P]):
    """Any `Game` as a contest. The opponent wins as soon, or loses as late, as it can.

    Where outcomes carry no length, the game's order of moves decides, so list the smallest moves first.
    """

    game: Game[P]
    players: Players = PETYA_AND_VANYA

    def options(self, position: P) -> Sequence[Option[P]]:
        return self.game.options(position)

    def merit(self, position: P) -> tuple[int, ...]:
        outcome = self.game.outcome(position).before_move()
        return preference(outcome if outcome.plies is not None else Outcome(outcome.verdict, _VERY_LONG))

    def forecast(self, position: P, turn: int) -> Text:
        return self.game.outcome(position).describe(self.players, turn)

    def winner(self, position: P, turn: int) -> int | None:
        return self.game.outcome(position).winner(turn)

    def cost(self, played: P, best: P) -> Text | None:
        """A slower win is no mistake, and nothing is claimed where either outcome is undecided."""
        had, got = (self.game.outcome(position).before_move().verdict for position in (best, played))
        return {
            (Verdict.WIN, Verdict.LOSS): _("this move threw the win away"),
            (Verdict.WIN, Verdict.DRAW): _("this move threw the win away and left only a draw"),
            (Verdict.DRAW, Verdict.LOSS): _("this move turned a draw into a loss"),
        }.get((had, got))


@dataclass(frozen=True)
class Mistake(Generic[P]):
    """What a move cost, and a best move in its place."""

    cost: Text
    better: Option[P]


@dataclass(frozen=True)
class Step(Generic[P]):
    """A move that was made from the position `before`."""

    player: int
    before: P
    option: Option[P]
    mistake: Mistake[P] | None = None


def best_option(contest: Contest[P], position: P) -> Option[P] | None:
    """The perfect opponent's move, or None if the game is over."""

    def merit(option: Option[P]) -> tuple[int, ...]:
        checkpoint()
        return contest.merit(option.position)

    return max(contest.options(position), key=merit, default=None)


@dataclass(frozen=True)
class Match(Generic[P]):
    """A game so far. `computer` is the side that the perfect opponent plays, or None for two people.

    It holds no solved game, so it is small enough to keep for each visitor.
    """

    start: P
    computer: int | None = None
    first: int = 0
    steps: tuple[Step[P], ...] = ()

    @property
    def position(self) -> P:
        return self.steps[-1].option.position if self.steps else self.start

    @property
    def turn(self) -> int:
        return (self.first + len(self.steps)) % 2

    @property
    def can_undo(self) -> bool:
        return any(step.player != self.computer for step in self.steps)

    def answered(self, contest: Contest[P]) -> "Match[P]":
        """With the opponent's move made, if it is the opponent's turn and the game goes on."""
        if self.turn == self.computer and (reply := best_option(contest, self.position)):
            return self._with(reply)
        return self

    def play(self, contest: Contest[P], option: Option[P]) -> "Match[P]":
        """After a person's move and the opponent's reply."""
        best = best_option(contest, self.position)
        if best is None or self.turn == self.computer or option not in contest.options(self.position):
            raise ValueError(f"{option.move} cannot be played now")
        cost = contest.cost(option.position, best.position)
        return self._with(option, Mistake(cost, best) if cost else None).answered(contest)

    def undo(self) -> "Match[P]":
        """Before a person's last move."""
        made = [index for index, step in enumerate(self.steps) if step.player != self.computer]
        return self.retry(made[-1]) if made else self

    def retry(self, index: int) -> "Match[P]":
        """Before `steps[index]`."""
        return replace(self, steps=self.steps[:index])

    def mistakes(self) -> dict[int, Mistake[P]]:
        """The mistakes, by their index in `steps`."""
        return {index: step.mistake for index, step in enumerate(self.steps) if step.mistake}

    def _with(self, option: Option[P], mistake: Mistake[P] | None = None) -> "Match[P]":
        return replace(self, steps=(*self.steps, Step(self.turn, self.position, option, mistake)))
