"""Answers a task's questions, with the evidence and with a warning wherever an answer is in doubt."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from functools import cached_property

import numpy as np

from solvers.core.errors import InputError, said_of
from solvers.core.induction import distinct
from solvers.core.strategy import Strategy, strategy
from solvers.heaps.language.answers import Count, Extremes, OfOneStart, OfStarts
from solvers.heaps.language.evaluation import Column, Mask, numbers
from solvers.heaps.language.model import Query, Setup, question_place
from solvers.heaps.solving.facts import Facts
from solvers.heaps.solving.game import HeapGame, Position
from solvers.heaps.solving.lines import winning_moves
from solvers.heaps.solving.starts import Limits, Setting, Starts, setting_of
from solvers.heaps.task import Question, Task, check_players, field
from solvers.locale import Text, _, listed


@dataclass(frozen=True, eq=False)
class Answer:
    """A question's answer and its evidence."""

    query: Query
    values: tuple[int, ...]  # as they go on the exam form; none if not `decided`
    decided: bool  # false where starts whose outcome is unknown could change the answer
    complete: bool  # whether `starts` are known to be all that fit
    warnings: tuple[Text, ...]
    _starts: dict[str, Column] = dataclass_field(repr=False)
    _reported: Column = dataclass_field(repr=False)

    @property
    def question(self) -> Question:
        return self.query.question

    @property
    def count(self) -> int:
        """How many starts fit."""
        return len(self._reported)

    @cached_property
    def fitting(self) -> tuple[int, ...]:
        """The distinct values that fit, ascending."""
        return tuple(distinct(self._reported).tolist())

    def starts(self, value: int | None = None) -> Iterator[dict[str, int]]:
        """The unknowns of each start that fits, or of those that report one value."""
        for row in range(self.count) if value is None else np.flatnonzero(self._reported == value):
            yield {name: int(column[row]) for name, column in self._starts.items()}

    def largest(self, unknown: str) -> int:
        """The largest value of an unknown among the starts that fit, of which there must be some."""
        return int(self._starts[unknown].max())

    def fits(self, among: dict[str, Column]) -> set[tuple[int, ...]]:
        """The starts that fit, as tuples of the unknowns; those far from `among` may be left out."""
        if not self._starts:
            return {()} if self.count else set()
        near = np.logical_and.reduce([np.isin(column, among[name]) for name, column in self._starts.items()])
        return set(zip(*(column[near].tolist() for column in self._starts.values()), strict=True))


@dataclass(frozen=True, eq=False)
class Solution:
    """The answers to a task, by the names of its questions."""

    task: Task
    answers: dict[str, Answer]

    @property
    def nbytes(self) -> int:
        """Roughly the memory held."""
        return 10_000 + sum(80 * answer.count for answer in self.answers.values())

    @property
    def values(self) -> dict[str, list[int]]:
        """The numbers for each question that could be decided."""
        return {name: list(answer.values) for name, answer in self.answers.items() if answer.decided}

    @property
    def warnings(self) -> list[Text]:
        if not self.answers:
            return [_("The task asks no question.")]
        return [
            _("Question {name}: {warning}", name=name, warning=warning)
            for name, answer in self.answers.items()
            for warning in answer.warnings
        ]

    def strategy(self, question: str, /, **unknowns: int) -> Strategy[Position]:
        """The winner's strategy from one of a question's starts."""
        game = HeapGame(self.task, self.answers[question].question)
        return strategy(game, game.start(**unknowns), self.task.move_limit)


def solve(task: Task) -> Solution:
    """Answer every question. Raises `InputError` for a task that is malformed or past a limit."""
    if task.players is not None:
        with said_of(field("players")):
            check_players(task.players)
    if task.start is not None or not task.questions:
        Setup.parse(task)  # so that a fault in the game is not blamed on a question
    groups: dict[tuple[Setting, str], list[_Search]] = {}
    for search in _searches([Query.parse(task, question) for question in task.questions]):
        groups.setdefault((search.setting, str(search.limits)), []).append(search)
    answers = {}
    for (setting, _limits), searches in groups.items():
        with _about_starts(searches[0].question):
            starts = setting.starts(searches[0].limits)
            if not len(starts) and setting.unknowns and not setting.is_open:
                raise InputError(_NO_START).at(field("where"))
            facts = Facts(setting.rules, starts.states, {claim for one in searches for claim in one.query.claims})
        for search in searches:
            with said_of(question_place(search.question)):
                answers[search.question.name] = search.answer(task, starts, facts)
    return Solution(task, {question.name: answers[question.name] for question in task.questions})


_NO_START = _("the range is empty: each start is outside it, has a negative heap, or has already ended")


def _searches(queries: list[Query]) -> Iterator["_Search"]:
    """Questions about one small game try the same starts, and so share the search."""
    together: dict[Setup, list[Query]] = {}
    for query in queries:
        together.setdefault(query.setup, []).append(query)
    for setup, alike in together.items():
        setting = setting_of(setup)
        with _about_starts(alike[0].question):
            common = setting.common_limits([query.when for query in alike]) if len(alike) > 1 else None
        yield from (_Search(query, setting, common) for query in alike)


def _about_starts(question: Question) -> AbstractContextManager[None]:
    return (
        nullcontext()
        if (question.start, question.where, question.moves) == (None, None, None)
        else said_of(question_place(question))
    )


class _Start:
    """What is known of the only start."""

    def __init__(self, facts: Facts, task: Task, question: Question) -> None:
        self._facts, self._game = facts, HeapGame(task, question)

    def winner(self) -> int | None:
        return self._facts.winners()[0]

    def winning_moves(self) -> list[int] | None:
        return winning_moves(self._game, self._game.start())


class _Search:
    """A question and the starts to try for it."""

    def __init__(self, query: Query, setting: Setting, common: Limits | None) -> None:
        self.query, self.question, self.kind, self.setting = query, query.question, query.kind, setting
        with _about_starts(self.question):
            self.limits, self.cut = (common, []) if common else setting.limits(query.when)

    def answer(self, task: Task, starts: Starts, facts: Facts) -> Answer:
        scope = self.setting.scope(starts)
        fits, doubts = facts.judge(self.query.when, scope)
        reported, values = self._reported(scope, fits), []
        if isinstance(self.kind, OfStarts):
            values = _values(self.kind, reported)
        elif isinstance(self.kind, OfOneStart) and fits.any():
            values = self.kind.of(_Start(facts, task, self.question)) or []
            doubts |= not values
        undecided = int(doubts.sum())
        decided = not undecided or (
            isinstance(self.kind, Extremes) and values == _values(self.kind, self._reported(scope, fits | doubts))
        )
        warnings = self._doubts(undecided, decided, values) + (self._mismatches(values, reported) if decided else [])
        if self.query.descending:
            values.reverse()
        fitting = {name: column[fits] for name, column in starts.values.items()}
        complete = not (undecided or self.cut)
        return Answer(
            self.query, tuple(values if decided else ()), decided, complete, tuple(warnings), fitting, reported
        )

    def _reported(self, scope: dict[str, Column], rows: Mask) -> Column:
        with said_of(field("of")):
            return numbers(self.query.reported, {name: column[rows] for name, column in scope.items()}, int(rows.sum()))

    def _doubts(self, undecided: int, decided: bool, values: list[int]) -> list[Text]:
        warnings = []
        if undecided and decided:
            warnings.append(
                _("{n:,} {n:start|starts} could not be decided, which cannot change the answer.", n=undecided)
            )
        elif undecided:
            warnings.append(
                _(
                    "no answer is given: {n:,} {n:start|starts} could not be decided, because the game has too many "
                    "positions or need not end.",
                    n=undecided,
                )
            )
        if self.cut:
            limit = listed(f"{name} = {self.limits[name][1]}" for name in self.cut)
            if self.setting.unknowns == (self.query.reported.name,) and self.kind.is_settled(values):
                warnings.append(
                    _("the range was searched only up to {limit}; that cannot change the answer.", limit=limit)
                )
            else:
                warnings.append(
                    _("the range was searched only up to {limit}; beyond it the answer may differ.", limit=limit)
                )
        return warnings

    def _mismatches(self, values: list[int], reported: Column) -> list[Text]:
        if not len(reported):
            return [
                _("no start fits.") if self.setting.unknowns else _("this start does not fit or has already ended.")
            ]
        asked, found = self.kind.promised(None) if isinstance(self.kind, Extremes) else 0, len(values)
        if found >= asked:
            if self.question.expects is None or isinstance(self.kind, OfOneStart):
                return []
            asked = self.question.expects
            found = len(reported) if self.kind == Count() else len(distinct(reported))
        mismatch = _(
            "{asked} {asked:value is|values are} asked for, but {found:,} {found:fits|fit}.", asked=asked, found=found
        )
        return [] if found == asked else [mismatch]


def _values(kind: OfStarts, reported: Column) -> list[int]:
    return kind.of(distinct(reported).tolist(), len(reported))
