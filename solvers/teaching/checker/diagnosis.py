"""The verdict on a program. A line is blamed only if the program prints the right answers once it is repaired."""

import ast
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from solvers.core.errors import InputError
from solvers.core.pacing import checkpoint
from solvers.heaps import Answer, Solution
from solvers.heaps.language.answers import OfStarts
from solvers.locale import Text, _, joined, listed
from solvers.teaching.checker.dialect import print_calls
from solvers.teaching.checker.marking import Marker, Marks
from solvers.teaching.checker.output import Series
from solvers.teaching.checker.repairs import Rank, Repair, repairs
from solvers.teaching.checker.sandbox import MAX_SECONDS, Run, run
from solvers.teaching.checker.source import ProgramError, parse_program, rewritten
from solvers.teaching.practice.checking import review
from solvers.teaching.practice.refutation import feedback_game, refute

SEARCH_SECONDS = 20
MAX_FINDINGS = 3
_PATIENCE = 2  # seconds
_BEYOND_REPAIR = ("NameError", "ImportError", "ModuleNotFoundError", "NotImplementedError", "PermissionError", "flood")


@dataclass(frozen=True)
class Finding:
    line: int | None
    text: Text

    @property
    def placed(self) -> Text:
        return _("Line {n}. {text}", n=self.line, text=self.text) if self.line else self.text


@dataclass(frozen=True)
class Diagnosis:
    """`answered` are the questions that the output answers rightly. `findings` come likeliest first."""

    verdict: Literal["right", "wrong", "error"]
    output: str = ""
    answered: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()

    @property
    def summary(self) -> Text:
        verdict = {
            "right": _("The program is right."),
            "wrong": _("The program has a mistake."),
            "error": _("The program did not run to its end."),
        }[self.verdict]
        if not self.answered:
            return verdict
        names = listed(self.answered)
        if len(self.answered) == 1:
            return joined([verdict, _("Its output answers question {name}.", name=names)])
        return joined([verdict, _("Its output answers questions {names}.", names=names)])


def check_program(solution: Solution, source: str) -> Diagnosis:
    """Raises `InputError` for a program that is empty or too long, and for a task with no certain answer."""
    marker = Marker(solution)
    if not marker.answers:
        raise InputError(_("the task has no certain answer to check a program against"))
    try:
        tree = parse_program(source)
    except ProgramError as error:
        return Diagnosis("error", findings=(_stopped(error),))
    ran = run(tree)
    marks = marker.mark(tree, ran)
    answered = tuple(name for name in solution.answers if name in marks.answered)
    right = marks.right and not ran.error
    needless = (right and not marks.doubtful) or ran.stopped_by in _BEYOND_REPAIR
    repair = None if needless else _mend(tree, ran, marks, marker)
    if right and not repair:
        return Diagnosis("right", ran.output, answered)
    faults = [_stopped(ran.error)] if ran.error else list(_faults(tree, marks, marker))
    if repair:
        shown_by = [] if ran.error else [fault.text for fault in faults[:1]]
        cause = Finding(repair.line, joined([_("{text:cap}.", text=repair.cause), *shown_by]))
        faults = [cause, *faults] if ran.error else [cause]
    return Diagnosis("error" if ran.error else "wrong", ran.output, answered, tuple(faults[:MAX_FINDINGS]))


def _stopped(error: ProgramError) -> Finding:
    return Finding(error.line, _("{text:cap}.", text=error.text))


def _mend(tree: ast.AST, ran: Run, marks: Marks, marker: Marker) -> Repair | None:
    """The likeliest repair that works. Unless it agrees with the rules, it gives way to one that answers more."""
    deadline, best, most = time.monotonic() + SEARCH_SECONDS, None, 0
    passed = marks.right and not ran.error
    last = Rank.USUAL if passed or ran.stopped_by in ("TimeoutError", "MemoryError") else Rank.REMOTE
    complete = marks.answered == marker.answers.keys()
    if passed and complete:
        last = Rank.AGREES
    for repair in repairs(tree, marker.solution):
        checkpoint()
        if time.monotonic() > deadline or repair.rank > last:
            break
        # A slip can make a program much quicker than it should be, but many false repairs make it endless.
        usual = min(ran.seconds, _PATIENCE) if ran.error else ran.seconds
        patience = _PATIENCE + 5 * usual if repair.rank <= Rank.TURNS else 0.2 + 4 * usual
        mended = rewritten(tree, repair.instead)
        if (again := run(mended, min(patience, MAX_SECONDS))).error:
            continue
        after = marker.mark(mended, again)
        # A wrong result must become an answer, and not merely vanish or turn into something unasked.
        as_good = after.answered == marks.answered and not after.doubtful and (complete or not passed)
        if after.right and (after.answered > marks.answered or as_good) and len(after.answered) > most:
            if after.answered == marker.answers.keys() or (repair.rank is Rank.AGREES and not after.doubtful):
                return repair
            if repair.rank <= Rank.USUAL or not (after.other or after.doubtful):
                best, most, last = repair, len(after.answered), min(last, max(repair.rank, Rank.USUAL))
    return best


def _faults(tree: ast.AST, marks: Marks, marker: Marker) -> Iterator[Finding]:
    """What is wrong with the output itself."""
    calls = print_calls(tree)
    missing = {name: answer for name, answer in marker.answers.items() if name not in marks.answered} or marker.answers
    for series in marks.wrong or marks.other:
        named = marker.answers.get(marker.meant(series) or "")
        answer = named or max(missing.values(), key=lambda one: _likeness(series, one))
        line = calls[series.site].lineno if 0 <= series.site < len(calls) else None
        yield Finding(line, _fault(series, answer, marker))
        if len(missing) > 1:
            missing = {name: one for name, one in missing.items() if one is not answer}
    if not marks.wrong and not marks.other and not marks.answered:
        yield Finding(calls[0].lineno if calls else None, _("The program prints no number that could be an answer."))


def _likeness(series: Series, answer: Answer) -> float:
    values, fitting = set(series.values), set(answer.fitting)
    return len(values & fitting) / (len(values | fitting) or 1) + (len(values) == len(answer.values)) / 10


def _fault(series: Series, answer: Answer, marker: Marker) -> Text:
    """A value that should not be there, and why; or else one that should."""
    name, query = answer.question.name, answer.query
    if not series.values:
        return _("For question {name} the program finds nothing, but some starts fit.", name=name)
    listing = len(series.values) > len(answer.values) or set(series.values) < set(answer.values)
    if listing and isinstance(query.kind, OfStarts) and not query.of and len(query.setup.unknowns) == 1:
        game, printed = feedback_game(marker.solution.task, query), set(series.values)
        strays = sorted(printed - set(answer.fitting), key=lambda value: (not marker.is_start(value), value))
        if strays and (remark := refute(game, query, strays[0])):
            return _("For question {name} it prints {value}. {why}", name=name, value=strays[0], why=remark.text)
        if lost := [value for value in answer.fitting if value not in printed]:
            return _("For question {name} it misses {value}, which fits.", name=name, value=lost[0])
    remarks = review(marker.solution, name, {name: series.values[:20]}).remarks
    why = remarks[0].text if remarks else ""
    return _("For question {name} it prints {value}. {why}", name=name, value=joined(series.values[:20]), why=why)
