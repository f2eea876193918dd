"""Tells a test's game in any spelling: by how it is played around its answers, not by how it is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from solvers.battle import Battle
from solvers.core.errors import InputError
from solvers.core.pacing import supervised
from solvers.heaps import Task, solve
from solvers.heaps.language.model import Setup
from solvers.heaps.solving.rules import Rules, States
from solvers.heaps.solving.starts import Setting
from solvers.teaching.classroom.records import ClassTest, stored_set

_STARTS, _PLIES, _WIDTH = 4, 4, 60  # starts of each question; positions that are played on from at each ply
_MOST_MOVES = 2000


@dataclass(frozen=True)
class _Print:
    """Starts that fit a game's questions, and the positions and winners that each ply from them brings."""

    heaps: int
    unknowns: int
    starts: States
    plies: tuple[int, ...]

    def fits(self, rules: Rules) -> bool:
        if (rules.heaps, len(rules.unknowns)) != (self.heaps, self.unknowns):
            return False
        return all(map(int.__eq__, _plies(rules, self.starts), self.plies))


def is_game_of(test: ClassTest, game: object) -> bool:
    """Whether a `Task` or a `Battle` has the rules of one of the test's variants, whatever it starts from or asks."""
    return _is_among(test.key, game)


@lru_cache(2000)
def _is_among(key: str, game: object) -> bool:
    tasks = [variant.task for variant in stored_set(key).variants]
    if isinstance(game, Battle):
        return any(isinstance(task, Battle) and task.rules == game.rules for task in tasks)
    if game in tasks:
        return True
    assert isinstance(game, Task)
    with supervised(lambda: None):  # the work is bounded, and a stop must not pass for a difference
        prints = [one for task in tasks if isinstance(task, Task) for one in _prints(task)]
        return any(one.fits(rules) for rules in _rules(game) for one in prints)


def _rules(task: Task) -> list[Rules]:
    """The game's and its questions'. What cannot be parsed cannot be solved either."""
    found = {}
    for question in (None, *task.questions):
        try:
            found[Setup.parse(task, question).rules] = True
        except InputError:
            continue
    return list(map(Rules, found))


@lru_cache(1000)
def _prints(task: Task) -> list[_Print]:
    starts: dict[Setup, list[dict[str, int]]] = {}
    for answer in solve(task).answers.values():
        near = [start for value in answer.values[:_STARTS] for start in islice(answer.starts(value), 1)]
        starts.setdefault(answer.query.setup, []).extend([*near, *islice(answer.starts(), _STARTS)])
    prints = []
    for setup, rows in starts.items():
        if rows:
            setting = Setting(setup)
            states = setting.states({name: np.array([row[name] for row in rows]) for name in rows[0]}, len(rows))
            rules = setting.rules
            prints.append(_Print(rules.heaps, len(rules.unknowns), states, tuple(_plies(rules, states))))
    return prints


def _plies(rules: Rules, starts: States) -> Iterator[int]:
    """A hash for each ply. Once the rules cannot be followed there is a last one, of 0."""
    unknowns = dict(zip(rules.unknowns, starts.columns[rules.heaps :], strict=False))
    states = rules.starts(starts.columns[: rules.heaps], unknowns)
    try:
        for _ply in range(_PLIES):
            if len(states) and rules.breadth(states) > _MOST_MOVES:
                yield 0
                return
            states = rules.successors(states)[1] if len(states) else states
            ended = rules.ended(states)
            won = np.zeros(len(states), bool)
            won[ended] = rules.won_by_last_mover(states[ended])
            heaps = list(zip(*(column.tolist() for column in states.columns[: rules.heaps]), strict=True))
            yield hash(frozenset(zip(heaps, ended.tolist(), won.tolist(), strict=True)))
            open_heaps = sorted({one for one, over in zip(heaps, ended, strict=True) if not over})
            kept = set(open_heaps[:: len(open_heaps) // _WIDTH + 1])
            rows = zip(*(column.tolist() for column in states.columns), strict=True)
            distinct = {row: at for at, row in enumerate(rows) if row[: rules.heaps] in kept}
            states = states[np.array(list(distinct.values())[: 20 * _WIDTH], np.intp)]
    except InputError:
        yield 0
