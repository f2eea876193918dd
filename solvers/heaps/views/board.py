"""A game's positions laid out along one axis or two, for charts and tables."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from solvers.core.errors import InputError
from solvers.heaps.language.claims import W2
from solvers.heaps.language.expressions import HEAPS
from solvers.heaps.solving.game import HeapGame, Position
from solvers.heaps.solving.rules import States
from solvers.heaps.solving.solver import Answer
from solvers.heaps.solving.starts import Limits
from solvers.heaps.task import Question, Task
from solvers.heaps.views.reasons import example_start
from solvers.heaps.wording.options import IN_NTH
from solvers.locale import Text, _, verbatim

Point = tuple[int, int]  # x, and y (0 on a board with one axis)

_MOST_MARKS = 40


@dataclass(frozen=True)
class Axis:
    name: str  # a heap's letter or an unknown
    low: int
    high: int
    only: tuple[int, ...] = ()  # its values, if it has gaps

    def __len__(self) -> int:
        return len(self.only) or self.high - self.low + 1

    @property
    def values(self) -> Sequence[int]:
        return self.only or range(self.low, self.high + 1)

    def holding(self, wanted: Sequence[int], size: int, block: int = 1) -> "Axis":
        """About `size` values in whole blocks: the wanted ones, earlier ones first, then their neighbours."""
        low, high = min(self.low, *wanted), max(self.high, *wanted)
        near = (value // block + side * step for step in range(size) for value in wanted for side in (1, -1))
        blocks = list(dict.fromkeys(one for one in near if low // block <= one <= high // block))[: size // block]
        values = [value for one in sorted(blocks) for value in range(one * block, (one + 1) * block)]
        values = [value for value in values if low <= value <= high]
        return Axis(self.name, values[0], values[-1], tuple(values))

    def around(self, value: int, size: int, step: int = 1) -> "Axis":
        """`size` values that hold this one, or the whole axis. The part moves by whole steps."""
        if len(self) <= size and self.low <= value <= self.high:
            return self
        low = (value - (size - step) // 2) // step * step
        low = max(min(low, max(self.high, value) - size + 1), min(self.low, value))
        return Axis(self.name, low, low + size - 1)


class Board:
    """One heap or two are the axes themselves. With more, or with unknowns in the rules, the unknowns are.

    `answers` are those about this game's starts: they are marked, and tell how much of an open range to show.
    """

    def __init__(self, game: HeapGame, answers: Sequence[Answer] = ()) -> None:
        self.game, self.answers = game, answers
        limits, self.open_above = game.setting.limits()
        self.starts = game.setting.starts(self._shown(limits))
        if not len(self.starts):
            raise InputError(_("there is no start to show"))
        heaps = HEAPS[: game.rules.heaps]
        by_heaps = not game.unknowns or (len(heaps) <= 2 and not game.rules.unknowns)
        names = (heaps[::-1] if len(heaps) <= 2 else heaps[-1:]) if by_heaps else game.unknowns[::-1][:2]
        scope = game.setting.scope(self.starts)
        self._fixed = {name: int(scope[name][0]) for name in (heaps if by_heaps else game.unknowns)}
        self.axes = tuple(Axis(name, int(scope[name].min()), int(scope[name].max())) for name in names)
        if by_heaps:
            self.axes = self._with_surroundings()

    @property
    def nbytes(self) -> int:
        return self.game.nbytes + 40 * len(self.starts) + sum(80 * answer.count for answer in self.answers)

    @cached_property
    def stamp(self) -> int:
        """Stands for the board in what is saved."""
        return zlib.crc32(repr((self.game.task, self.axes)).encode())

    def title(self, axis: Axis) -> Text:
        if axis.name not in HEAPS:
            return verbatim(axis.name)
        if self.game.rules.heaps == 1:
            return _("Stones in the heap")
        return _("Stones in the {nth} heap", nth=IN_NTH[HEAPS.index(axis.name)])

    def point(self, unknowns: dict[str, int]) -> Point:
        """Where a start lies."""
        place = dict(zip(HEAPS, self.game.start(**unknowns).heaps, strict=False)) | unknowns
        return place[self.axes[0].name], place[self.axes[1].name] if len(self.axes) == 2 else 0

    def first_point(self) -> Point:
        """A start worth looking at: that of the first answer that tells of best play, or else the first of all."""
        ranked = sorted(self.answers, key=lambda answer: answer.query.when.claim != W2)
        first = {name: int(column[0]) for name, column in self.starts.values.items()}
        return self.point(next(filter(None, map(example_start, ranked)), first))

    def position(self, point: Point) -> Position:
        place = self._fixed | {axis.name: value for axis, value in zip(self.axes, point, strict=False)}
        return self.game.position(list(place.values())) if self.axes[0].name in HEAPS else self.game.start(**place)

    def grid(self, axes: Sequence[Axis]) -> States:
        """The positions of a part of the board, row by row. A heap that may not be negative stops at 0."""
        spans = np.meshgrid(*(np.array(axis.only or np.arange(axis.low, axis.high + 1)) for axis in axes))
        rows = spans[0].size
        place = {name: np.full(rows, value) for name, value in self._fixed.items()}
        place |= {axis.name: span.ravel() for axis, span in zip(axes, spans, strict=True)}
        if self.axes[0].name in HEAPS:
            return self.game.rules.starts(list(place.values()), {})
        states = self.game.setting.states(place, rows)
        return states if self.game.task.negative else States([np.maximum(column, 0) for column in states.columns])

    def line(self, axes: Sequence[Axis]) -> list[Point]:
        """The starts within a part of a two-axis board, where they form a line."""
        if len(self.game.unknowns) > 1 or len(axes) < 2:
            return []
        x, y = (self.game.setting.scope(self.starts)[axis.name] for axis in axes)
        inside = (axes[0].low <= x) & (x <= axes[0].high) & (axes[1].low <= y) & (y <= axes[1].high)
        return list(zip(x[inside].tolist(), y[inside].tolist(), strict=True))

    def marks(self) -> dict[Point, str]:
        """The names of the questions, at the starts that answer them."""
        marks: dict[Point, list[str]] = {}
        for answer in self.answers:
            starts = (
                start
                for value in (answer.values if answer.query.kind.lists_values else [None])
                for start in answer.starts(value)
            )
            for start in islice(starts, _MOST_MARKS if answer.decided else 0):
                if all(start.get(name) == value for name, value in self._fixed.items() if name in self._hidden):
                    marks.setdefault(self.point(start), []).append(answer.question.name)
        return {point: ", ".join(dict.fromkeys(names)) for point, names in marks.items()}

    @property
    def _hidden(self) -> set[str]:
        return set(self._fixed) - {axis.name for axis in self.axes} - set(HEAPS)

    def _shown(self, limits: Limits) -> Limits:
        """An open range is shown a little past the answers."""
        shown = dict(limits)
        for name in self.open_above:
            low, high = limits[name]
            seen = [start[name] for answer in self.answers if (start := example_start(answer))]
            seen += [answer.largest(name) for answer in self.answers if answer.complete and answer.count]
            shown[name] = low, min(max(low + 59, max(seen, default=0) * 11 // 10), high)
        return shown

    def _with_surroundings(self) -> tuple[Axis, ...]:
        """Heap axes widened from the starts to the end of the game, where that is near."""
        top = max(axis.high for axis in self.axes)
        reach = Axis(self.axes[0].name, 0, min(2 * max(top, 0) + 60, 400))
        others = [Axis(axis.name, 1, 1) for axis in self.axes[1:]]
        ended = np.flatnonzero(self.game.rules.ended(self.grid([reach, *others])))
        above, below = ended[ended > top], ended[ended < self.axes[0].low]
        if len(above) and not len(below):
            top = int(above[0] + 1 if above[0] + 1 in above else above[0])
        if len(self.axes) == 1:
            low = max(int(below[-1]) - 1, 0) if len(below) else self.axes[0].low
            return (Axis(self.axes[0].name, low if self.game.unknowns else min(low, 1), top),)
        shrinking = self.game.rules.ended(self.grid([Axis(axis.name, 0, 0) for axis in self.axes]))[0]
        return tuple(Axis(axis.name, min(axis.low, 0 if shrinking else 1), top) for axis in self.axes)


def game_task(task: Task, question: Question | None = None) -> Task:
    """The task's game alone, or a question's: questions that share their game give equal ones."""
    return task.about(question or (task.questions[0] if task.start is None and task.questions else None))


def board_groups(task: Task) -> list[tuple[Question, ...]]:
    """The questions, grouped by the game that they are about. There is at least one group."""
    groups: dict[Task, list[Question]] = {}
    for question in task.questions:
        groups.setdefault(task.about(question), []).append(question)
    return [tuple(group) for group in groups.values()] or [()]
