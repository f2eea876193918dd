"""Questions for a game, and whether the result is a task fit for an exam."""

from dataclasses import replace
from math import inf
from random import Random

from solvers.heaps import Question, Solution, Task, solve
from solvers.heaps.language.answers import MAX, MIN, MIN_MAX, All, Extremes, OfStarts
from solvers.heaps.language.claims import L1, L2, UNLUCKY, W2, Claim
from solvers.heaps.language.model import Query
from solvers.heaps.solving.starts import Setting
from solvers.locale import Text, _

_LEAST_ANSWER = 4  # a smaller one is found by trying 1, 2, 3

Answers = tuple[tuple[int, ...], ...]


def exam_questions(game: Task, shrinks: bool, form: str, rng: Random) -> tuple[tuple[Question, ...], Answers] | None:
    """Questions 19-21 worded to suit a game's values, and their answers; None if it has too few values."""
    unlucky = rng.random() < 0.5 if form == "mixed" else form == "unlucky"
    claims = (UNLUCKY, L1, W2, L2)
    found = solve(replace(game, questions=tuple(Question(name=c.name, when=c.name) for c in claims))).answers
    fitting = {claim: found[claim.name].fitting for claim in claims}
    if not (fitting[L1] and len(fitting[W2]) > 1 and fitting[L2]):
        return None
    asked: list[tuple[str, Claim, OfStarts]] = [("19", L1, MIN), ("20", W2, All()), ("21", L2, MIN)]
    if unlucky:
        end = MAX if shrinks else MIN  # the far end of the range: at the near one Petya could simply have won
        if end.of(fitting[UNLUCKY], 0)[0] in fitting[L1]:
            return None  # every move loses there, so none is unlucky
        asked[0] = "19", UNLUCKY, end
    if len(fitting[W2]) > 2:
        asked[1] = "20", W2, rng.choice((Extremes(2), MIN_MAX))
    questions = tuple(
        Question(name=name, when=claim.name, answer=kind.spelling, expects=2 if kind == All() else None)
        for name, claim, kind in asked
    )
    return questions, tuple(tuple(kind.of(fitting[claim], 0)) for _name, claim, kind in asked)


def flaw(solution: Solution) -> Text | None:
    """Why a solved task should not be handed out, if there is a reason."""
    task = solution.task
    if solution.warnings:
        return solution.warnings[0]
    picked = [answer.question for answer in solution.answers.values() if _picks_starts(answer.query)]
    values = [value for question in picked for value in solution.answers[question.name].values]
    setups = [answer.query.setup for answer in solution.answers.values()]
    shown = [part for setup in setups for part in (*setup.start, setup.where, setup.rules.end) if part]
    printed = {node.value for part in shown for node in part.walk()}
    if any(value < _LEAST_ANSWER or value in printed for value in values):
        return _("an answer is trivial: it is tiny, or stands in the statement")
    if len({solution.answers[question.name].values for question in picked}) < len(picked):
        return _("two questions have the same answer")
    widened = tuple(replace(question, where=_wider_range(solution, question)) for question in picked)
    if any(values != solution.values[name] for name, values in solve(replace(task, questions=widened)).values.items()):
        return _("an answer depends on where the range is cut")
    return None


def _picks_starts(query: Query) -> bool:
    """Whether the answer consists of values of a single unknown."""
    return query.kind.lists_values and not query.of and len(query.setup.unknowns) == 1


def _wider_range(solution: Solution, question: Question) -> str:
    setting = Setting.of(solution.task, question)
    name = setting.unknowns[0]
    high = setting.declared[name][1]
    if high == inf:  # the solution has covered all that lies above
        high = solution.answers[question.name].fitting[-1]
    return f"0 <= {name} <= {2 * int(high) + 10}"
