"""Games like a given one: the same rules and questions with other numbers."""

import re
from dataclasses import replace
from math import inf
from random import Random

import numpy as np

from solvers.heaps import Question, Task
from solvers.heaps.starts import Setting
from solvers.heaps.syntax import HEAPS, Node, parse_condition, parse_start

# The amount of `+3` or of `b = b - 3`, unless more arithmetic follows.
_STEP = re.compile(r"^\s*(?:[+\-−]|([a-dx]) *= *\1 *[+\-−]) *(\d+)(?=\s*$| +[a-z])")
_FACTOR = re.compile(r"^\s*[*/] *(\d+)")
# A number that something is compared with, unless that something is a remainder.
_BOUND = re.compile(r"[<>=≥≤] *(\d+)(?! *[\d*/%+-])")
_PROBED = 20_000


def similar_game(task: Task, rng: Random) -> Task:
    """The task with its goal, starting heaps and steps moved a little. It may well turn out unsound."""
    goal = max((node.value for node in parse_condition(task.end, _heaps(task)).walk()), default=0)
    shift = rng.randint(-goal // 4, max(goal // 2, 15)) if goal > 3 else 0

    def moved(source: str) -> str:
        return _BOUND.sub(lambda m: _renumbered(m, 1, shift * (int(m[1]) > max(goal // 2, 3))), source)

    steps = sorted({int(found[2]) for move in task.moves if (found := _STEP.match(move))})
    others = dict(zip(steps, _other_steps(steps, rng), strict=True))
    factor = rng.choice((0, 0, 0, 0, 1))
    moves = []
    for move in task.moves:
        change, *condition = move.split(" if ", 1)
        change = _STEP.sub(lambda m: _renumbered(m, 2, others[int(m[2])] - int(m[2])), change)
        change = _FACTOR.sub(lambda m: _renumbered(m, 1, factor), change)
        moves.append(" if ".join([change, *map(moved, condition)]))
    game = replace(
        task,
        moves=tuple(moves),
        start=task.start and _other_start(task.start, rng),
        end=moved(task.end),
        keep=moved(task.keep),
        last_mover_wins=moved(task.last_mover_wins),
        where=task.where and moved(task.where),
    )
    if game.start is not None:
        game = replace(game, where=_fitted_range(game, None))
    questions = []
    for question in task.questions:
        own = replace(question, where=question.where and moved(question.where))
        if own.start is not None:
            own = replace(own, start=_other_start(own.start, rng))
            own = replace(own, where=_fitted_range(game, own))
        questions.append(own)
    return replace(game, questions=tuple(questions))


def _heaps(task: Task) -> int:
    starts = [task.start, *(question.start for question in task.questions)]
    return max((len(parse_start(start)) for start in starts if start), default=len(HEAPS))


def _renumbered(match: re.Match[str], group: int, shift: int) -> str:
    return match[0][: match.start(group) - match.start()] + str(int(match[group]) + shift)


def _other_steps(steps: list[int], rng: Random) -> list[int]:
    """As many different steps, in the same order and of about the same size."""
    if not steps or rng.random() < 0.3:
        return steps
    return sorted(rng.sample(range(max(steps[0] // 2, 1), steps[-1] + max(steps[-1] // 2, 2) + 1), len(steps)))


def _other_start(start: str, rng: Random) -> str:
    def other(heap: Node) -> str:
        spread = max(heap.value // 2, 3)
        return str(rng.randint(max(heap.value - spread, 1), heap.value + spread) if heap.value else heap)

    return ", ".join(map(other, parse_start(start)))


def _fitted_range(game: Task, question: Question | None) -> str | None:
    """For one unknown in a plain range: the run of values at which the game has not yet ended."""
    where = question.where if question else game.where
    setting = Setting(game, question)
    if len(setting.unknowns) != 1 or setting.where.op not in ("compare", "truth") or "%" in (where or ""):
        return where
    name = setting.unknowns[0]
    values = np.arange(1, _PROBED)
    values = values[~setting.rules.ended(setting.states({name: values}, len(values)))]
    if not len(values):
        return where
    high = values[-1] if values[-1] < _PROBED - 1 else setting.declared[name][1]
    return f"{name} >= {values[0]}" if high == inf else f"{values[0]} <= {name} <= {int(high)}"
