"""A heap game as something to play: its contest, and starts that are worth playing from."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from solvers.core.errors import InputError
from solvers.core.game import Option
from solvers.core.outcomes import Verdict
from solvers.core.play import WinOrLose
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.language.model import Ruleset, Setup
from solvers.heaps.views.board import game_task
from solvers.locale import Text, _, joined
from solvers.teaching.lesson.layers import REST, layers_of

_ENDS, _SPREAD = 150, 200  # starts looked at: at each end of the range, and in between
_BEST_LAYER = 6  # a win in three moves: no answer to the usual questions, and short enough to be found
_SHORTEST, _LONGEST = 4, 11


@dataclass(frozen=True)
class _HeapContest(WinOrLose[Position]):
    game: HeapGame

    def options(self, position: Position) -> Sequence[Option[Position]]:
        """Each move names the position that it makes."""
        self.game.results(position)  # explores them in one search, so that all are seen equally far
        return [Option(joined([o.move, o.position], " → "), o.position) for o in self.game.options(position)]


def heap_contest(game: HeapGame) -> WinOrLose[Position]:
    """The game must have no move limit, which would blind the opponent to longer wins."""
    if game.task.move_limit is not None:
        raise ValueError("a game to be played has no move limit")
    return _HeapContest(game, game.players)


def is_guessing(game: HeapGame, position: Position) -> bool:
    """Whether the game is too large for the opponent to know its best move."""
    results = [result.verdict for result in game.results(position)]
    return Verdict.UNDECIDED in results and Verdict.WIN not in results


def good_starts(game: HeapGame) -> list[Position]:
    """The task's starts that take some thought to win, for either player; the best one for a first game leads."""
    limits, open_above = game.setting.limits()
    near = {name: (limits[name][0], min(limits[name][1], limits[name][0] + 2 * _ENDS)) for name in open_above}
    starts = game.setting.starts(limits | near)
    if not (count := len(starts)):
        raise InputError(_("there is no start to show"))
    rows = np.unique(np.r_[: min(_ENDS, count), max(count - _ENDS, 0) : count, : count : count // _SPREAD + 1])
    states = game.setting.states({name: column[rows] for name, column in starts.values.items()}, len(rows))
    layers = layers_of(game.outcomes(states))
    lost = (layers % 2 == 1) & (layers != REST)
    order = np.argsort(abs(layers - _BEST_LAYER) + np.where(lost, 2, 0), kind="stable")
    good = order[(layers[order] >= _SHORTEST) & (layers[order] <= _LONGEST)]
    return game.positions(states[good if len(good) > 1 else order])


def another_start(starts: Sequence[list[int]], now: list[int]) -> list[int]:
    return random.choice([start for start in starts if start != now] or [now])


def playable_games(task: Task) -> list[tuple[Text, Task]]:
    """The task's games that differ in their rules or their number of heaps, each with a name."""
    games: dict[Ruleset, tuple[Text, Task]] = {}
    for question in [None, *task.questions]:
        game = replace(game_task(task, question), move_limit=None)
        name = _("Task {name}", name=question.name) if question else _("The main game")
        games.setdefault(Setup.parse(game).rules, (name, game))
    return list(games.values())


def numbers_of(game: HeapGame, start: Position) -> list[int]:
    """What a player types to choose a start: the heaps, then any unknowns that the rules name."""
    return [*start.heaps, *start.context[: len(game.rules.unknowns)]]


def start_from(game: HeapGame, numbers: Sequence[int]) -> Position:
    heaps = game.rules.heaps
    return game.position(numbers[:heaps], **dict(zip(game.rules.unknowns, numbers[heaps:], strict=True)))
