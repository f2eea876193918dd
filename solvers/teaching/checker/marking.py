"""Which questions a program's output answers, and which of its numbers answer nothing."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from solvers.core.errors import InputError
from solvers.heaps import Answer, Solution, solve
from solvers.heaps.language.answers import Count, OfStarts
from solvers.heaps.language.claims import UNLUCKY, Claim
from solvers.heaps.language.expressions import TRUE, claimed
from solvers.heaps.solving.starts import Setting
from solvers.teaching.checker.output import EXAM_NUMBERS, Printed, Series, read_output
from solvers.teaching.checker.sandbox import Run

_PLIES = 6  # the layers that a table is checked against
_TABLE = 3000  # starts whose layers are found
_LONGEST_RUN = 400  # of numbers that may be several answers in a row


@dataclass
class Marks:
    """`wrong` series answer nothing that they could be meant for. `other` ones are true of the game, but unasked."""

    answered: set[str] = field(default_factory=set)
    wrong: list[Series] = field(default_factory=list)
    other: list[Series] = field(default_factory=list)
    doubtful: bool = False  # something that is not held against the program may yet come from a slip

    @property
    def right(self) -> bool:
        return bool(self.answered) and not self.wrong

    def __add__(self, other: "Marks") -> "Marks":
        return Marks(self.answered | other.answered, self.wrong + other.wrong, self.other + other.other)


class Marker:
    """A program may print an answer, every value that fits, or a table of positions, for one question or for all."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.answers = {name: answer for name, answer in solution.answers.items() if answer.decided}
        queries = [answer.query for answer in self.answers.values()]
        heaps = {heap.value for query in queries for heap in query.setup.start}
        self._labels = {*range(-_PLIES, _PLIES + 1), *map(int, EXAM_NUMBERS), *heaps}
        alike = len({query.setup for query in queries}) == 1 and len(queries[0].setup.unknowns) == 1
        self._query = queries[0] if alike and not any(query.of for query in queries) else None
        ranges = Setting(self._query.setup).declared.values() if self._query else [(0.0, 0.0)]
        ((low, self._high),) = ranges
        self._top = int(min(low + _TABLE, self._high))

    def mark(self, tree: ast.AST, run: Run) -> Marks:
        printed = read_output(tree, run, self.solution.answers, self._labels)
        marks = Marks()
        for readings in printed.readings.values():
            marks += min(map(self._reading, readings), key=self._oddness)
        if marks.wrong and (answered := self._in_a_row(printed.numbers)):
            marks = Marks(answered)
        marks.answered |= self._by_difference(marks, printed)
        if missing := self.answers.keys() - marks.answered:
            series = sum(len(readings[0]) for readings in printed.readings.values())
            marks.doubtful = bool(printed.silent) or series == len(self.answers)
            labelled = [one for one in marks.other if self.meant(one) in missing]
            marks.wrong += labelled
            marks.other = [one for one in marks.other if one not in labelled]
        else:
            marks.doubtful = bool(marks.wrong)
            marks.wrong = [one for one in marks.wrong if self.meant(one) and self._is_alone(one, printed)]
        return marks

    def meant(self, series: Series) -> str | None:
        """The question that a series is labelled with. 19, 20 and 21 also stand for any task's three questions."""
        names = list(self.solution.answers)
        if series.question in names or series.question is None:
            return series.question
        return names[EXAM_NUMBERS.index(series.question)] if names == ["1", "2", "3"] else None

    def is_start(self, value: int) -> bool:
        """Whether the task counts this value: a program may try some more, to no harm."""
        return self._layers is None or value in self._layers or self._top < value <= self._high

    def _oddness(self, marks: Marks) -> tuple[bool, int, int]:
        """Orders the readings of one print's output, the kindest first."""
        strays = sum(not self.is_start(value) for series in marks.wrong for value in series.values)
        return bool(marks.wrong), -len(marks.answered), strays

    def _reading(self, reading: list[Series]) -> Marks:
        marks = Marks()
        for series in reading:
            meant = self.meant(series)
            answered = {name for name, answer in self.answers.items() if self._answers(answer, series.values)}
            if answered := {meant} if meant in answered else answered or self._in_a_row(series.values):
                marks.answered |= {name for name in answered if name}
            elif (series.question and meant not in self.answers) or self._is_layers(series.values, len(reading) > 2):
                marks.other.append(series)
            else:
                marks.wrong.append(series)
        return marks

    def _answers(self, answer: Answer, values: list[int]) -> bool:
        """Whether the values are the answer, or a stretch of those that fit, from which it can be read."""
        kind = answer.query.kind
        if kind.accepts(values, answer.values, answer.question.expects):
            return True
        if not isinstance(kind, OfStarts) or not values:
            return False
        if len(answer.query.setup.unknowns) > 1 and values == self._flat_starts(answer, len(values)):
            return True
        listed = sorted({value for value in values if self.is_start(value)})
        stretch = [value for value in answer.fitting if listed and listed[0] <= value <= listed[-1]]
        enough = len(listed) > 1 or kind.lists_values or kind == Count()
        return listed == stretch and enough and sorted(kind.of(listed, len(listed))) == sorted(answer.values)

    def _in_a_row(self, values: list[int]) -> set[str]:
        """The questions answered, if the values are nothing but answers and questions' numbers, one after another."""
        pieces: list[tuple[list[int], set[str]]] = [([int(name)], set()) for name in self.answers if name.isdecimal()]
        for name, answer in self.answers.items():
            pieces += [(list(whole), {name}) for whole in (answer.values, answer.values[::-1], answer.fitting) if whole]
        reached: dict[int, set[str]] = {0: set()}
        for at in range(min(len(values), _LONGEST_RUN)):
            for piece, names in pieces if at in reached else ():
                if values[at : at + len(piece)] == piece:
                    end = at + len(piece)
                    reached[end] = max(reached.get(end, set()), reached[at] | names, key=len)
        return reached.get(len(values), set())

    def _by_difference(self, marks: Marks, printed: Printed) -> set[str]:
        """Students print the wins within two moves and those within one, and strike out the second list by eye."""
        lists = [set(series.values) for readings in printed.readings.values() for series in readings[0]]
        return {
            name
            for series in marks.other
            for less in lists
            for name, answer in self.answers.items()
            if less < set(series.values) and self._answers(answer, sorted(set(series.values) - less))
        }

    def _is_layers(self, values: list[int], in_table: bool) -> bool:
        """Whether the values are whole layers, such as all the wins within two moves, as far as they go."""
        if not self._layers or not values:
            return False
        listed = {value for value in values if value in self._layers}
        near = {value: layer for value, layer in self._layers.items() if min(values) <= value <= max(values)}
        layers = {near[value] for value in listed}
        if in_table and layers <= {None}:  # deeper than the layers that are known here
            return True
        if len(values) == 1:
            return not listed or list(self._layers.values()).count(near[values[0]]) == 1
        if listed in (self._unlucky & near.keys(), near.keys() - self._unlucky) and len(listed) > 3:
            return True
        whole = all(value in listed for value, layer in near.items() if layer in layers)
        ends = [value for value, layer in self._layers.items() if layer and layer in layers and value not in near]
        return whole and (not ends or min(ends) > max(values) + 1)

    @staticmethod
    def _is_alone(series: Series, printed: Printed) -> bool:
        """Whether nothing else was printed under its question's number."""
        return sum(one.question == series.question for each in printed.readings.values() for one in each[0]) <= 1

    @staticmethod
    def _flat_starts(answer: Answer, count: int) -> list[int]:
        return [value for start in islice(answer.starts(), count) for value in start.values()]

    @cached_property
    def _layers(self) -> dict[int, Claim | None] | None:
        """Each start's layer, None for a deep one, where all the questions are about one unknown in one game."""
        if not (starts := self._fitting([None])):
            return None
        claims = [Claim.ending_on(ply) for ply in range(_PLIES + 1)]
        layers: dict[int, Claim | None] = dict.fromkeys(starts[0])
        for claim, values in zip(claims, self._fitting(claims), strict=False):
            layers |= dict.fromkeys(values, claim)
        return layers

    @cached_property
    def _unlucky(self) -> set[int]:
        return {value for values in self._fitting([UNLUCKY]) for value in values}

    def _fitting(self, claims: Sequence[Claim | None]) -> list[tuple[int, ...]]:
        if not (query := self._query):
            return []
        near = Setting(query.setup).narrowed(query.question, {query.setup.unknowns[0]: self._top})
        asked = replace(near, answer="count", expects=None)
        questions = [
            replace(asked, name=str(at), when=str(claimed(claim) if claim else TRUE)) for at, claim in enumerate(claims)
        ]
        with suppress(InputError):
            return [
                one.fitting for one in solve(replace(self.solution.task, questions=tuple(questions))).answers.values()
            ]
        return []
