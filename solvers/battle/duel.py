"""The battle as a contest that can be played against the perfect opponent."""

from dataclasses import dataclass

from solvers.battle.commentary import Cast, leader, score
from solvers.battle.fighting import Move, Position
from solvers.battle.solver import Solution, merit
from solvers.core.game import Option
from solvers.core.outcomes import Players
from solvers.locale import Text, _


@dataclass(frozen=True)
class BattleOption(Option[Position]):
    """An option with the move that its words stand for."""

    action: Move


@dataclass(frozen=True)
class Duel:
    """Implements `solvers.core.play.Contest`. The opponent acts early and passes late."""

    solution: Solution
    cast: Cast

    @property
    def players(self) -> Players:
        return self.cast.players

    def options(self, position: Position) -> list[BattleOption]:
        rules = self.solution.rules
        moves = rules.distinct_moves(position)
        return [BattleOption(self.cast.move(move), rules.after(position, move), move) for move in moves]

    def merit(self, position: Position) -> tuple[int, int]:
        return merit(self.solution.payoffs(position), 1 - position.turn)

    def forecast(self, position: Position, turn: int) -> Text:
        result = self.cast.result(self.solution.payoffs(position))
        return result if position.left else _("the battle is over: {result}", result=result)

    def winner(self, position: Position, turn: int) -> int | None:
        return leader(self.solution.payoffs(position))

    def cost(self, played: Position, best: Position) -> Text | None:
        lead, own = (had - got for had, got in zip(self.merit(best), self.merit(played), strict=True))
        got, had = (score(self.solution.payoffs(position)) for position in (played, best))
        if lead:
            return _(
                "this move cost {n:,} {n:point|points} of the difference: {got} in place of {had}",
                n=lead,
                got=got,
                had=had,
            )
        if own:
            return _(
                "this move kept the difference but cost {n:,} {n:point|points} of the army's worth: "
                "{got} in place of {had}",
                n=own,
                got=got,
                had=had,
            )
        return None
