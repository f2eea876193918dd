"""Marks an answer, and explains a wrong one without giving the right one away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solvers.core.errors import InputError
from solvers.heaps import Answer, Solution
from solvers.heaps.claims import Report
from solvers.locale import Text, _
from solvers.teaching.practice.cells import cell_count
from solvers.teaching.practice.refutation import Remark, game_of, refute, refute_winner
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
    descending = answer.question.order == "descending"
    if _is_key(answer, values):
        if values == sorted(values, reverse=descending):
            return Review(True)
        order = _("descending") if descending else _("ascending")
        return Review(
            False, (Remark(_("The numbers are right, but the exam wants them in {order} order.", order=order)),)
        )
    remarks = _remarks(solution, answer, values)
    if not answer.complete and not _first(answer):
        remarks += [Remark(_("A note on the key itself: {warning}", warning=warning)) for warning in answer.warnings]
    return Review(False, tuple(remarks), tuple(diagnose(solution, question, given)))


def _is_key(answer: Answer, values: list[int]) -> bool:
    """In any order. Where the wording asks for two values and more fit, any two will do."""
    if len(set(values)) == len(values) == cell_count(answer):
        return set(values) <= set(answer.values)
    return sorted(values) == sorted(answer.values)


def _remarks(solution: Solution, answer: Answer, values: list[int]) -> list[Remark]:
    question, report = answer.question, Report.parse(answer.question.answer)
    if not values:
        return [Remark(_("There are starts that fit."))]
    if not answer.values:
        if report.kind not in ("ends", "all"):
            return [Remark(_("Check first whether any start fits at all."))]
    elif report.kind == "winner":
        return [refute_winner(game_of(solution.task, question), values[0])]
    elif report.kind == "count":
        return [
            Remark(
                _("More starts fit than that.") if values[0] < answer.values[0] else _("Fewer starts fit than that.")
            )
        ]
    elif report.kind in ("sum", "product"):
        return [Remark(_("The values that fit give another result. Write them all out and check each."))]
    game, remarks = game_of(solution.task, question), []
    for value in [value for value in dict.fromkeys(values) if value not in answer.values][:_VALUES_EXPLAINED]:
        if value in answer.fitting:
            remarks.append(Remark(_not_extreme(report, value)))
        elif question.of is not None:
            remarks.append(Remark(_("No start that fits gives the value {value}.", value=value)))
        else:
            beyond = _("{value} does fit, but it lies beyond the range that the key was found in.", value=value)
            remarks.append(
                refute(game, question, value) or Remark(_not_extreme(report, value) if _first(answer) else beyond)
            )
    if right := [value for value in dict.fromkeys(values) if value in answer.values]:
        kept = _("{values} {n:is|are} in the answer.", values=", ".join(map(str, right)), n=len(right))
        remarks.append(Remark(kept))
    if len(set(values)) < len(values):
        remarks.append(Remark(_("A value is written twice.")))
    elif len(right) == len(values):
        remarks.append(Remark(_("But not all the values are there.")))
    return remarks


def _first(answer: Answer) -> bool:
    """Whether the answer is the smallest values, which nothing past the end of the search can change."""
    report = Report.parse(answer.question.answer)
    return not report.largest and 0 < report.smallest == len(answer.values)


def _not_extreme(report: Report, value: int) -> Text:
    if report.smallest and report.largest:
        return _("{value} fits, but it is neither the smallest such value nor the largest.", value=value)
    if report.smallest > 1 or report.largest > 1:
        if report.smallest:
            return _("{value} fits, but it is not among the {n} smallest.", value=value, n=report.smallest)
        return _("{value} fits, but it is not among the {n} largest.", value=value, n=report.largest)
    if report.smallest:
        return _("{value} fits, but it is not the smallest such value.", value=value)
    return _("{value} fits, but it is not the largest such value.", value=value)
