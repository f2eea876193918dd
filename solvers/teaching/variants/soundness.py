"""Questions for a game, and whether the result is a task fit for an exam."""

import re
from dataclasses import replace
from math import inf
from random import Random

from solvers.heaps import Question, Solution, Task, solve
from solvers.heaps.claims import Report
from solvers.heaps.starts import Setting
from solvers.locale import Text, _

_LEAST_ANSWER = 4  # a smaller one is found by trying 1, 2, 3

Answers = tuple[tuple[int, ...], ...]


def exam_questions(game: Task, shrinks: bool, form: str, rng: Random) -> tuple[tuple[Question, ...], Answers] | None:
    """Questions 19-21 worded to suit a game's values, and their answers; None if it has too few values."""
    unlucky = rng.random() < 0.5 if form == "mixed" else form == "unlucky"
    claims = ("can_win(second, 1)", "L1", "W2", "L2")
    found = solve(replace(game, questions=tuple(Question(name=claim, when=claim) for claim in claims))).answers
    possible, first, second, third = (found[claim].fitting for claim in claims)
    if not (first and len(second) > 1 and third):
        return None
    nineteen = Question(name="19", when="L1", answer="min")
    if unlucky:
        # The far end of the range: at the near one Petya could simply have won.
        end = "max" if shrinks else "min"
        if possible[-(end == "max")] in first:
            return None  # every move loses there, so none is unlucky
        nineteen = Question(name="19", when=claims[0], answer=end)
    twenty = Question(name="20", when="W2", expects=2)
    if len(second) > 2:
        twenty = Question(name="20", when="W2", answer=rng.choice(("2 smallest", "min max")))
    questions = nineteen, twenty, Question(name="21", when="L2", answer="min")
    return questions, tuple(tuple(Report.parse(q.answer).of(found[q.when or ""].fitting, 0)) for q in questions)


def flaw(solution: Solution) -> Text | None:
    """Why a solved task should not be handed out, if there is a reason."""
    task = solution.task
    if solution.warnings:
        return solution.warnings[0]
    picked = [question for question in task.questions if _picks_starts(task, question)]
    values = [value for question in picked for value in solution.answers[question.name].values]
    printed = {int(number) for number in re.findall(r"\d+", f"{task.start} {task.where} {task.end}")}
    if any(value < _LEAST_ANSWER or value in printed for value in values):
        return _("an answer is trivial: it is tiny, or stands in the statement")
    if len({solution.answers[question.name].values for question in picked}) < len(picked):
        return _("two questions have the same answer")
    widened = tuple(replace(question, where=_wider_range(solution, question)) for question in picked)
    if any(values != solution.values[name] for name, values in solve(replace(task, questions=widened)).values.items()):
        return _("an answer depends on where the range is cut")
    return None


def _picks_starts(task: Task, question: Question) -> bool:
    """Whether the answer consists of values of a single unknown."""
    return (
        Report.parse(question.answer).kind in ("ends", "all")
        and question.of is None
        and len(Setting(task, question).unknowns) == 1
    )


def _wider_range(solution: Solution, question: Question) -> str:
    setting = Setting(solution.task, question)
    name = setting.unknowns[0]
    high = setting.declared[name][1]
    if high == inf:  # the solution has covered all that lies above
        high = solution.answers[question.name].fitting[-1]
    return f"0 <= {name} <= {2 * int(high) + 10}"
