"""Views of a solution: first moves, the optimal game, other starts and other lengths."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from solvers.battle.fields import MAX_TURNS, MAX_WORK
from solvers.battle.fighting import Battle, Move, Pass, Position
from solvers.battle.solver import Payoffs, Solution, merit
from solvers.core.pacing import checkpoint

MAP_SIDE = 11


class Choice(NamedTuple):
    """A move, the payoffs that best play then brings, and how much of the mover's lead it gives up."""

    move: Move
    payoffs: Payoffs
    shortfall: int
    optimal: bool


class Stage(NamedTuple):
    """A move of a game, or a run of passes."""

    before: Position
    move: Move
    after: Position

    @property
    def length(self) -> int:
        return self.before.left - self.after.left


class Count(NamedTuple):
    """One of the starting counts: a player's creatures of a kind."""

    player: int
    kind: int


def choices(solution: Solution, position: Position) -> list[Choice]:
    """The distinct moves from best to worst. Among equals an action comes before the pass."""
    rules, turn, best = solution.rules, position.turn, solution.payoffs(position)
    rated = [(move, solution.payoffs(rules.after(position, move))) for move in rules.distinct_moves(position)]
    rated.sort(key=lambda pair: merit(pair[1], turn), reverse=True)
    return [Choice(move, end, merit(best, turn)[0] - merit(end, turn)[0], end == best) for move, end in rated]


def best_move(solution: Solution, position: Position) -> Move:
    """The optimal move that acts early and passes late."""
    rules, best = solution.rules, solution.payoffs(position)
    return next(m for m in rules.distinct_moves(position) if solution.payoffs(rules.after(position, m)) == best)


def optimal_game(solution: Solution, position: Position, first: Move | None = None) -> list[Stage]:
    """Best play to the end, after a given first move if there is one."""
    stages: list[Stage] = []
    while position.left:
        checkpoint()
        move = first if first and not stages else best_move(solution, position)
        stages.append(Stage(position, move, solution.rules.after(position, move)))
        position = stages[-1].after
    return stages


def folded(stages: Sequence[Stage]) -> list[Stage]:
    """The same game with each run of passes as one stage."""
    result = []
    for passes, group in groupby(stages, lambda stage: stage.move == Pass()):
        run = list(group)
        result += [Stage(run[0].before, Pass(), run[-1].after)] if passes else run
    return result


def value_map(
    solution: Solution, start: Position, across: Count, down: Count, corner: tuple[int, int] = (0, 0)
) -> dict[tuple[int, int], Payoffs]:
    """The payoffs for each pair of values of two different counts, from `corner` on; or, if the start would be
    outside that window, around the start."""

    def window(count: Count, low: int) -> range:
        size, now = solution.rules.limits[count.kind] + 1, start.armies[count.player][count.kind]
        low = max(0, min(low if low <= now < low + MAP_SIDE else now - MAP_SIDE // 2, size - MAP_SIDE))
        return range(low, min(size, low + MAP_SIDE))

    def payoffs(x: int, y: int) -> Payoffs:
        armies = [list(army) for army in start.armies]
        armies[across.player][across.kind], armies[down.player][down.kind] = x, y
        return solution.payoffs(start._replace(armies=(tuple(armies[0]), tuple(armies[1]))))

    return {(x, y): payoffs(x, y) for y in window(down, corner[1]) for x in window(across, corner[0])}


def horizon(battle: Battle) -> int:
    """How many moves to solve for, so as to see somewhat past the battle's own end."""
    return min(max(60, battle.turns + 10), MAX_TURNS, MAX_WORK // battle.rules.positions)


class Growth(NamedTuple):
    """The payoffs for T = 0, 1, 2, …; if `period` is not 0, they are proved to repeat with it from `settled` on."""

    payoffs: list[Payoffs]
    settled: int
    period: int

    def at(self, turns: int) -> Payoffs:
        if self.period and turns > self.settled:
            turns = self.settled + (turns - self.settled) % self.period
        return self.payoffs[turns]


def growth(solution: Solution, start: Position) -> Growth:
    """How the result from one start depends on the number of moves."""
    settled, period = solution.settled, solution.period
    last = solution.turns if settled is None else settled + 2 * period
    series = [solution.payoffs(start._replace(left=left)) for left in range(last + 1)]
    if settled is None:
        return Growth(series, 0, 0)
    period = next(p for p in range(1, period + 1) if series[settled:-p] == series[settled + p :])
    while settled > 1 and series[settled - 1] == series[settled - 1 + period]:
        settled -= 1
    return Growth(series, max(settled, 1), period)
