"""Answers a task's questions, with the evidence and with a warning wherever an answer is in doubt."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from functools import cached_property

import numpy as np

from solvers.core.errors import InputError
from solvers.core.strategy import Strategy, strategy
from solvers.heaps.claims import Report
from solvers.heaps.evaluation import Column, Mask, numbers
from solvers.heaps.facts import Facts
from solvers.heaps.game import HeapGame, Position
from solvers.heaps.rules import TRUE, said_of
from solvers.heaps.starts import Limits, Setting, Starts
from solvers.heaps.syntax import Node, parse_condition, parse_number
from solvers.heaps.task import Question, Task, check_players, field
from solvers.locale import Text, _, listed


@dataclass(frozen=True, eq=False)
class Answer:
    """A question's answer and its evidence."""

    question: Question
    values: tuple[int, ...]  # as they go on the exam form; none if not `decided`
    decided: bool  # false where starts whose outcome is unknown could change the answer
    complete: bool  # whether `starts` are known to be all that fit
    warnings: tuple[Text, ...]
    _starts: dict[str, Column] = dataclass_field(repr=False)
    _reported: Column = dataclass_field(repr=False)

    @property
    def count(self) -> int:
        """How many starts fit."""
        return len(self._reported)

    @property
    def lists_values(self) -> bool:
        """Whether `values` are those of starts that fit, and not a count, a total or a winner."""
        return self.question.answer not in ("count", "sum", "product", "winner")

    @cached_property
    def fitting(self) -> tuple[int, ...]:
        """The distinct values that fit, ascending."""
        return tuple(np.unique(self._reported).tolist())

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
    settings: dict[tuple[str | None, str | None], Setting] = {}
    if task.start is not None or not task.questions:
        settings[None, None] = Setting(task)
    groups: dict[tuple[Setting, str], list[_Query]] = {}
    for question in task.questions:
        own = (question.start, question.where)
        if own not in settings:
            with _about(question):
                settings[own] = Setting(task, question)
        query = _Query(question, settings[own])
        groups.setdefault((query.setting, str(query.limits)), []).append(query)
    answers = {}
    for (setting, _limits), queries in groups.items():
        with _about_starts(queries[0].question):
            starts = setting.starts(queries[0].limits)
            if not len(starts) and setting.unknowns and not setting.is_open:
                raise InputError(_NO_START).at(field("where"))
            facts = Facts(setting.rules, starts.states, [query.searched for query in queries])
        for query in queries:
            with _about(query.question):
                answers[query.question.name] = query.answer(starts, facts)
    return Solution(task, {question.name: answers[question.name] for question in task.questions})


_NO_START = _("the range is empty: each start is outside it, has a negative heap, or has already ended")


def _about(question: Question) -> AbstractContextManager[None]:
    return said_of(_("question {name}", name=question.name))


def _about_starts(question: Question) -> AbstractContextManager[None]:
    return nullcontext() if question.start is None and question.where is None else _about(question)


class _Query:
    """A question, parsed and checked."""

    def __init__(self, question: Question, setting: Setting) -> None:
        self.question, self.setting = question, setting
        with _about(question):
            with said_of(field("answer")):
                self.report = Report.parse(question.answer)
            self.when, self.of = self._when(), self._of()
            if question.order not in ("ascending", "descending"):
                raise InputError(_('write "ascending" or "descending"')).at(field("order"))
        self.searched = Node("and", (self.when, _DECIDED)) if self.report.kind == "winner" else self.when
        self.limits: Limits
        with _about_starts(question):
            self.limits, self.cut = setting.limits(self.when)

    def _when(self) -> Node:
        with said_of(field("when")):
            if self.question.when is not None:
                return self.setting.checked(parse_condition(self.question.when, self.setting.rules.heaps, True))
            if self.report.kind != "winner":
                raise InputError(_('say which starts fit, such as when = "W2"'))
        return TRUE

    def _of(self) -> Node:
        unknowns = self.setting.unknowns
        if self.report.kind == "winner" and unknowns:
            cause = _("the winner can be named only for a start without unknowns, not with {name}", name=unknowns[0])
            raise InputError(cause).at(field("answer"))
        with said_of(field("of")):
            if self.question.of is not None:
                return self.setting.checked(parse_number(self.question.of, self.setting.rules.heaps))
            if len(unknowns) == 1:
                return Node("name", name=unknowns[0])
            if self.report.kind in ("count", "winner"):
                return Node("number")
            if not unknowns:
                raise InputError(_("the game has no unknown to report: ask who wins, or put S in the start"))
            raise InputError(_("with several unknowns, say what to report, such as {sum}", sum=" + ".join(unknowns)))

    def answer(self, starts: Starts, facts: Facts) -> Answer:
        scope = self.setting.scope(starts)
        fits, doubts = facts.judge(self.when, scope)
        reported = self._reported(scope, fits)
        if self.report.kind == "winner":
            winner = {n: facts.judge(claim, scope)[0] & fits for n, claim in _WINNERS.items()}
            values = [n for n, wins in winner.items() if wins.any()]
            doubts |= fits & (not values)
        else:
            values = self._values(reported)
        undecided = int(doubts.sum())
        decided = not undecided or (
            self.report.kind == "ends" and values == self._values(self._reported(scope, fits | doubts))
        )
        warnings = self._doubts(undecided, decided, values) + (self._mismatches(values, reported) if decided else [])
        if self.question.order == "descending":
            values.reverse()
        fitting = {name: column[fits] for name, column in starts.values.items()}
        complete = not (undecided or self.cut)
        return Answer(self.question, tuple(values) * decided, decided, complete, tuple(warnings), fitting, reported)

    def _reported(self, scope: dict[str, Column], rows: Mask) -> Column:
        with said_of(field("of")):
            return numbers(self.of, {name: column[rows] for name, column in scope.items()}, int(rows.sum()))

    def _values(self, reported: Column) -> list[int]:
        return self.report.of(sorted(set(reported.tolist())), len(reported))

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
            lowest = self.setting.unknowns == (self.of.name,) and not self.report.largest
            if lowest and 0 < self.report.smallest == len(values):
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
        asked, found = self.report.smallest + self.report.largest, len(values)
        if found >= asked and self.question.expects is not None and self.report.kind != "winner":
            asked = self.question.expects
            found = len(reported) if self.report.kind == "count" else len(np.unique(reported))
        elif found >= asked:
            return []
        mismatch = _(
            "{asked} {asked:value is|values are} asked for, but {found:,} {found:fits|fit}.", asked=asked, found=found
        )
        return [mismatch] * (found != asked)


_WINNERS = {1: Node("name", name="W"), 2: Node("name", name="L"), 0: Node("name", name="D")}
_DECIDED = parse_condition("W or L or D", 1, True)
