"""A heap game one position at a time, for trees, opponents and tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option
from solvers.core.outcomes import Outcome, Verdict
from solvers.heaps.language.evaluation import WIDE, Column
from solvers.heaps.solving.graph import MAX_POSITIONS, Graph
from solvers.heaps.solving.rules import States, Step
from solvers.heaps.solving.starts import MAX_HEAP, Setting
from solvers.heaps.solving.survey import Outcomes, Survey
from solvers.heaps.task import Question, Task
from solvers.heaps.wording.options import move_in_words, move_sign
from solvers.locale import _, listed

EXPLORED = 600_000  # positions explored at a time for a reason, a table, a chart or a game
_SURVEYS_KEPT = 3
_PREFETCHED = 200


@dataclass(frozen=True)
class Position:
    """The heaps and whose turn it is (0 or 1), with whatever else the rules depend on."""

    heaps: tuple[int, ...]
    turn: int = 0
    context: tuple[int, ...] = ()  # the unknowns that the rules name, then the memory of moves made

    def __str__(self) -> str:
        return spelt_heaps(self.heaps)


def spelt_heaps(heaps: tuple[int, ...]) -> str:
    return str(heaps[0]) if len(heaps) == 1 else f"({', '.join(map(str, heaps))})"


@dataclass(frozen=True)
class HeapOption(Option[Position]):
    """An option with its short sign ("×2"), its place in the task's `moves`, and the heap it is made on."""

    sign: str
    entry: int
    heap: int | None


class HeapGame:
    """The game of a task, or of one of its questions. Outcomes are cut at the task's move limit.

    Positions are explored when first asked about, up to `most` at a time. Threads may share one.
    """

    def __init__(self, task: Task, question: Question | None = None, most: int = MAX_POSITIONS) -> None:
        if question is None and task.start is None and task.questions:
            question = task.questions[0]
        self.task, self.players, self.most = task, task.names, most
        self.setting = Setting.of(task, question)
        self.rules, self.unknowns = self.setting.rules, self.setting.unknowns
        self._surveys: list[Survey] = []
        self._options: dict[Position, tuple[HeapOption, ...]] = {}
        self._outcomes: dict[Position, Outcome] = {}
        self._latest: list[Position] = []

    @property
    def nbytes(self) -> int:
        """Roughly the memory held."""
        options = sum(map(len, list(self._options.values())))
        return 30_000 + sum(survey.nbytes for survey in self._surveys) + 1000 * options + 400 * len(self._outcomes)

    def start(self, /, **unknowns: int) -> Position:
        """The starting position for these values of the unknowns."""
        if set(unknowns) != set(self.unknowns):
            raise InputError(_("the start's unknowns are: {names}", names=listed(self.unknowns or ["—"])))
        return self.position(self.setting.heaps(unknowns), **unknowns)

    def position(self, heaps: Sequence[int], /, **unknowns: int) -> Position:
        """Any heaps as a start: the first player is to move. Give the unknowns that the rules name."""
        if len(heaps) != self.rules.heaps or min(heaps) < self.rules.floor:
            raise InputError(_("a position has {n} {n:heap|heaps}, none of them negative", n=self.rules.heaps))
        if max(map(abs, heaps)) > MAX_HEAP:
            raise LimitError(_("a heap starts with at most 10¹⁸ stones"))
        context = (*(unknowns[name] for name in self.rules.unknowns), *([0] if self.rules.remembers else []))
        return Position(tuple(map(int, heaps)), 0, context)

    def positions(self, states: States, turn: int = 0) -> list[Position]:
        return [Position(row[: self.rules.heaps], turn, row[self.rules.heaps :]) for row in states.rows()]

    def states(self, positions: Sequence[Position]) -> States:
        rows = [(*position.heaps, *position.context) for position in positions]
        return States([_column(column) for column in zip(*rows, strict=True)])

    def options(self, position: Position) -> tuple[HeapOption, ...]:
        """The legal moves, in the task's order; none in a final position."""
        if (options := self._options.get(position)) is None:
            states = self.states([position])
            found: dict[tuple[int, Position], HeapOption] = {}
            if not self.rules.ended(states)[0]:
                self.rules.breadth(states)
                for step in self.rules.steps(states):
                    for option in self._described(position, step):
                        found.setdefault((option.entry, option.position), option)
            if len(self._options) > 2000:
                self._options, self._outcomes = {}, {}
            options = self._options[position] = tuple(found.values())
        self._latest = [option.position for option in options[:_PREFETCHED]]
        return options

    def outcome(self, position: Position) -> Outcome:
        """What best play brings the player whose turn it is."""
        if known := self._outcomes.get(position):
            return known
        # Whoever asks about one of the latest options is about to ask about the others.
        return self._looked_up(latest if position in (latest := self._latest) else [position])[position]

    def results(self, position: Position) -> list[Outcome]:
        """What each of the options brings the player who takes it, counting that move."""
        options, limit = self.options(position), self.task.move_limit
        after = self._looked_up([option.position for option in options])
        results = [after[option.position].before_move() for option in options]
        if limit is None:
            return results
        return [Outcome(Verdict.UNDECIDED, 2 * limit) if (one.moves or 0) > limit else one for one in results]

    def outcomes(self, states: States) -> Outcomes:
        """The outcomes of many positions. Ask for all that will be needed at once: they are explored together."""
        limit = self.task.move_limit
        for survey in self._surveys:
            if (nodes := survey.find(states)).min(initial=0) >= 0:
                outcomes = survey.outcomes(nodes)
                undecided = outcomes.verdicts == Verdict.UNDECIDED
                # A fresh survey would see no further than this one does next to its roots.
                if (survey.layer(nodes[undecided]) <= 1).all():
                    return outcomes.cut(limit)
        survey = Survey(Graph(self.rules, states, inf if limit is None else 2 * limit + 2, self.most))
        self._surveys = [*self._surveys[:1], survey, *self._surveys[1 : _SURVEYS_KEPT - 1]]
        return survey.outcomes(survey.roots).cut(limit)

    def _looked_up(self, positions: Sequence[Position]) -> dict[Position, Outcome]:
        known = self._outcomes
        if all(position in known for position in positions):
            return known
        outcomes = self.outcomes(self.states(positions))
        found = {position: outcomes[row] for row, position in enumerate(positions)}
        if len(known) > 20_000:
            self._outcomes = {}
        self._outcomes.update(found)
        return found

    def _described(self, position: Position, step: Step) -> list[HeapOption]:
        way = step.way
        return [
            HeapOption(
                move_in_words(way.move, position.heaps, child.heaps, way.heap),
                child,
                move_sign(way.move, position.heaps, child.heaps),
                way.entry,
                way.heap,
            )
            for child in self.positions(step.children, 1 - position.turn)
        ]


def _column(values: Sequence[int]) -> Column:
    return np.array(values, np.int64 if max(map(abs, values)) < WIDE else object)
