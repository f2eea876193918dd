"""A class's marks, and its mistakes counted by slip: for the teacher's screen and the workbook."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from solvers.core.pacing import checkpoint
from solvers.locale import Text, _
from solvers.teaching.classroom.marks import Mark, explain_paper, mark_paper
from solvers.teaching.classroom.records import Student
from solvers.teaching.practice import SLIP_NAMES, Review
from solvers.teaching.variants import ClassSet, Variant

UNEXPLAINED = "other"
MISTAKE_NAMES = SLIP_NAMES | {UNEXPLAINED: _("Another mistake")}


@dataclass(frozen=True)
class Row:
    """A student's marked paper."""

    student: Student
    variant: Variant
    marks: dict[str, Mark]

    @property
    def points(self) -> int:
        return sum(mark.points or 0 for mark in self.marks.values())

    @property
    def number(self) -> str:
        """The variant's, as printed."""
        return self.variant.number or str(self.student.variant + 1)

    @property
    def status(self) -> Text:
        if self.student.on_paper:
            return _("from a table")
        if self.student.handed_in:
            return _("handed in")
        if self.student.joined:
            return _("on a device")
        return _("absent") if self.student.is_absent else _("name freed")


@dataclass(frozen=True)
class Mistake:
    row: Row
    question: str
    review: Review

    @property
    def kind(self) -> str:
        """The likeliest slip: a key of `MISTAKE_NAMES`."""
        return self.review.slips[0].kind if self.review.slips else UNEXPLAINED


def marked(class_set: ClassSet, students: Sequence[Student]) -> list[Row]:
    """In the order of the names."""
    rows = []
    for student in sorted(students, key=lambda one: one.name.casefold().replace("ё", "е")):
        variant = class_set.variants[student.variant]
        rows.append(Row(student, variant, _marks(variant, tuple(student.typed.items()))))
    return rows


def question_names(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row.marks))


def reviews(variant: Variant, marks: dict[str, Mark]) -> dict[str, Review]:
    """`explain_paper`, remembered: a live screen asks again with every change."""
    return _reviews(variant, tuple(marks.items()))


def mistakes(rows: Sequence[Row]) -> dict[str, list[Mistake]]:
    """By kind: the one that most students made first, and those with no known slip last."""
    found: dict[str, list[Mistake]] = {}
    for row in rows:
        checkpoint()
        for question, review in reviews(row.variant, row.marks).items():
            mistake = Mistake(row, question, review)
            found.setdefault(mistake.kind, []).append(mistake)
    return dict(sorted(found.items(), key=lambda item: (item[0] == UNEXPLAINED, -len(who_made(item[1])))))


def who_made(made: Sequence[Mistake]) -> list[str]:
    return list(dict.fromkeys(mistake.row.student.name for mistake in made))


@lru_cache(1000)
def _marks(variant: Variant, typed: tuple[tuple[str, str], ...]) -> dict[str, Mark]:
    return mark_paper(variant, dict(typed))


@lru_cache(1000)
def _reviews(variant: Variant, marks: tuple[tuple[str, Mark], ...]) -> dict[str, Review]:
    return explain_paper(variant, dict(marks))
