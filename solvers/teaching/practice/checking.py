"""Marks an answer, and explains a wrong one without giving the right one away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solvers.core.errors import InputError
from solvers.heaps import Answer, HeapGame, Solution
from solvers.heaps.language.answers import Extremes, OfOneStart
from solvers.locale import _
from solvers.teaching.marking import cell_count, has_the_numbers, wrong_order
from solvers.teaching.practice.refutation import Remark, feedback_game, refute, refute_winner
from solvers.teaching.practice.slips import Slip, diagnose

_VALUES_EXPLAINED = 3


@dataclass(frozen=True)
class Review:
    """What is said of an answer. A right one has no remarks and no slips."""

    right: bool
    remarks: tuple[Remark, ...] = ()
    slips: tuple[Slip, ...] = ()


def review(solution: Solution, question: str, given: Mapping[str, Sequence[int]]) -> Review:
    """Check `given[question]`. The student's other answers in `given` help to tell one slip from another."""
    answer, values = solution.answers[question], list(given[question])
    if not answer.decided:
        raise InputError(_("this question has no certain answer, so it cannot be marked"))
    if has_the_numbers(answer, values):
        order = wrong_order(answer, values)
        return Review(False, (Remark(order),)) if order else Review(True)
    remarks = _remarks(solution, answer, values)
    if values and (count := cell_count(answer)) and len(values) != count:
        text = _("The question asks for {n} {n:number|numbers}, and you wrote {given}.", n=count, given=len(values))
        remarks = [Remark(text), *remarks] if answer.query.kind.lists_values else [Remark(text)]
    if not answer.complete and not answer.query.kind.is_settled(answer.values):
        remarks += [Remark(_("A note on the key itself: {warning}", warning=warning)) for warning in answer.warnings]
    return Review(False, tuple(remarks), tuple(diagnose(solution, question, given)))


def _remarks(solution: Solution, answer: Answer, values: list[int]) -> list[Remark]:
    kind = answer.query.kind
    if not values:
        return [Remark(_("There are starts that fit."))]
    if not answer.values and not kind.lists_values:
        return [Remark(_("Check first whether any start fits at all."))]
    if advice := kind.advice(values, answer.values):
        return [Remark(advice)]
    game, remarks = feedback_game(solution.task, answer.query), []
    if isinstance(kind, OfOneStart):
        return [refute_winner(game, values[0])]
    for value in [value for value in dict.fromkeys(values) if value not in answer.values][:_VALUES_EXPLAINED]:
        remarks.append(_against(game, answer, value))
    if right := [value for value in dict.fromkeys(values) if value in answer.values]:
        kept = _("{values} {n:is|are} in the answer.", values=", ".join(map(str, right)), n=len(right))
        remarks.append(Remark(kept))
    if len(set(values)) < len(values):
        remarks.append(Remark(_("A value is written twice.")))
    elif len(right) == len(values) < (cell_count(answer) or len(answer.values)):
        remarks.append(Remark(_("But not all the values are there.")))
    return remarks


def _against(game: HeapGame, answer: Answer, value: int) -> Remark:
    """Why a value is not in the answer."""
    kind = answer.query.kind
    if value not in answer.fitting:
        if answer.query.of:
            return Remark(_("No start that fits gives the value {value}.", value=value))
        if refutation := refute(game, answer.query, value):
            return refutation
    if isinstance(kind, Extremes) and (value in answer.fitting or kind.is_settled(answer.values)):
        return Remark(kind.why_not(value))
    return Remark(_("{value} does fit, but it lies beyond the range that the key was found in.", value=value))
