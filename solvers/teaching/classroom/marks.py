"""A student's paper, marked: the same for a test on devices, a pasted table and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass

from solvers.core.errors import InputError
from solvers.heaps import solve
from solvers.locale import Text
from solvers.teaching.marking import is_accepted, read_answer
from solvers.teaching.practice.checking import Review, review
from solvers.teaching.variants.variant import HeapVariant, Variant


@dataclass(frozen=True)
class Mark:
    """`given` is None where nothing was written. An answer that was not understood has a `flag` and no `points`."""

    typed: str
    given: tuple[int, ...] | None = None
    points: int | None = 0
    flag: Text | None = None


def mark_paper(variant: Variant, typed: Mapping[str, str]) -> dict[str, Mark]:
    """A mark for each question that has a key. It is quick: nothing is solved."""
    marks = {}
    for question, _wording, cells in variant.questions("en"):
        if not (key := variant.answers.get(question.name)):
            continue
        text = typed.get(question.name, "").strip()
        try:
            given = read_answer(text, key, cells or None) if text else None
        except InputError as error:
            marks[question.name] = Mark(text, None, None, error.text)
        else:
            marks[question.name] = Mark(text, given, int(given is not None and is_accepted(question, key, given)))
    return marks


def explain_paper(variant: Variant, marks: Mapping[str, Mark]) -> dict[str, Review]:
    """What Practice says of each wrong answer, with its slips. It may take a second an answer; battles have none."""
    given = {name: mark.given for name, mark in marks.items() if mark.given is not None}
    wrong = [name for name, values in given.items() if values and not marks[name].points]
    if not wrong or not isinstance(variant, HeapVariant):
        return {}
    solution = solve(variant.task)
    return {name: review(solution, name, given) for name in wrong}
