"""Games like a given one: the same rules and questions with other numbers."""

from dataclasses import replace
from itertools import chain
from math import inf
from random import Random

import numpy as np

from solvers.heaps import Question, Task
from solvers.heaps.language.expressions import Node, between, compared, name, number
from solvers.heaps.language.model import Setup
from solvers.heaps.language.moves import Move
from solvers.heaps.solving.starts import Setting

_PROBED = 20_000


def similar_game(task: Task, rng: Random, reach: int = 1) -> Task:
    """The task with its goal, heaps and steps moved, the further the larger `reach` is. It may well be unsound."""
    places: list[Question | None] = [None] if task.start is not None else []
    setups = {place: Setup.parse(task, place) for place in [*places, *task.questions]}
    own = {place: setup.rules.moves for place, setup in setups.items() if place and place.moves is not None}
    shared = [setup for place, setup in setups.items() if place not in own]
    rules = max((setup.rules for setup in shared or setups.values()), key=lambda rules: rules.heaps)
    goal = max(node.value for node in rules.end.walk())
    shift = rng.randint(-goal // 4, max(goal // 2, 15) * reach) if goal > 3 else 0

    def moved(node: Node) -> Node:
        """A comparison with its large bounds shifted as the goal is."""
        if not node.signs:
            return node
        bounds = [number(arg.value + shift) if arg.value > max(goal // 2, 3) else arg for arg in node.args[1:]]
        return replace(node, args=(node.args[0], *bounds))

    steps = sorted({step for move in chain(rules.moves, *own.values()) if (step := _amount(move, "+-"))})
    others = dict(zip(steps, _other_steps(steps, rng, reach), strict=True))
    factor = rng.choice((0, 0, 0, 0, 1))
    rules = rules.mapped(lambda node: node.mapped(moved))
    rules = replace(rules, moves=tuple(_other_move(move, others, factor) for move in rules.moves))

    def start_and_range(setup: Setup) -> tuple[str, str | None]:
        start = tuple(_other_heap(heap, rng) for heap in setup.start)
        where = _fitted_range(Setup(start, replace(rules, heaps=len(start)), setup.where and setup.where.mapped(moved)))
        return ", ".join(map(str, start)), str(where) if where else None

    start, where = start_and_range(setups[None]) if task.start is not None else (None, None)
    questions = []
    for asked in task.questions:
        question = asked
        if asked in own:
            question = replace(asked, moves=tuple(str(_other_move(move, others, factor)) for move in own[asked]))
        if question.start is not None:
            own_start, own_where = start_and_range(setups[asked])
            question = replace(question, start=own_start, where=own_where)
        elif question.where is not None and (own_range := setups[asked].where):
            question = replace(question, where=str(own_range.mapped(moved)))
        questions.append(question)
    return replace(rules.written(task), start=start, where=where, questions=tuple(questions))


def _amount(move: Move, signs: str) -> int | None:
    return move.operation.by_number if move.operation and move.operation.sign in signs else None


def _other_move(move: Move, steps: dict[int, int], factor: int) -> Move:
    if not move.operation or not (amount := move.operation.by_number):
        return move
    other = steps[amount] if move.operation.sign in "+-" else amount + factor
    return move.doing(replace(move.operation, amount=number(other)), move.changes[0].heap)


def _other_steps(steps: list[int], rng: Random, reach: int) -> list[int]:
    """As many different steps, in the same order and of about the same size."""
    if not steps or rng.random() < 0.3:
        return steps
    return sorted(
        rng.sample(range(max(steps[0] // 2, 1), steps[-1] + max(steps[-1] // 2, 2) + reach.bit_length()), len(steps))
    )


def _other_heap(heap: Node, rng: Random) -> Node:
    spread = max(heap.value // 2, 3)
    return number(rng.randint(max(heap.value - spread, 1), heap.value + spread)) if heap.value else heap


def _fitted_range(setup: Setup) -> Node | None:
    """For one unknown in a plain range: the run of values at which the game has not yet ended."""
    setting = Setting(setup)
    plain = setting.where.op in ("compare", "truth") and all(node.op != "%" for node in setting.where.walk())
    if len(setting.unknowns) != 1 or not plain:
        return setup.where
    unknown = setting.unknowns[0]
    values = np.arange(1, _PROBED)
    values = values[~setting.rules.ended(setting.states({unknown: values}, len(values)))]
    if not len(values):
        return setup.where
    low, high = int(values[0]), values[-1] if values[-1] < _PROBED - 1 else setting.declared[unknown][1]
    return compared(name(unknown), ">=", low) if high == inf else between(low, name(unknown), int(high))
