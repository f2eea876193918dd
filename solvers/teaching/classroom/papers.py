"""Students' answers in a table: the filled marking sheet, or cells from a spreadsheet or a form service."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from itertools import islice, zip_longest

from solvers.core.errors import InputError
from solvers.core.tables import MAX_ROWS, too_many_rows
from solvers.locale import Text, _, listed
from solvers.teaching.classroom.records import name_words
from solvers.teaching.variants import ClassSet
from solvers.teaching.variants.names import MAX_NAME, plain

_HEADING_WITHIN = 20  # rows from the top
_VARIANT = re.compile(r"\bвар(?:\b|иант)|variant", re.IGNORECASE)
_NAME = re.compile(r"фамил|\bимя\b(?! польз)|\bф\.? ?и\b|\bфио\b|учени[кц]|(?<!user)(?<!user )name|student|pupil", re.I)
_NO_ANSWER = re.compile(r"балл|очки|верн|правильн|отзыв|ключ|point|score|right|feedback", re.IGNORECASE)


@dataclass(frozen=True)
class Paper:
    """A row of the table. `variant` is its place in the set, from 0; where that is not known, `problem` says why."""

    line: int
    name: str
    typed: dict[str, str]
    variant: int | None
    problem: Text | None = None

    @property
    def absent(self) -> bool:
        return not any(self.typed.values())


@dataclass(frozen=True)
class _Columns:
    variant: int | None
    names: list[int]
    answers: dict[str, list[int]]  # an answer may be spread over neighbouring cells
    width: int


def read_papers(text: str, class_set: ClassSet) -> list[Paper]:
    """A paper for each row under the heading that has an answer or names a variant."""
    if text.count("\n") > 2 * MAX_ROWS:
        raise too_many_rows()
    questions = list(dict.fromkeys(name for variant in class_set.variants for name in variant.answers))
    for separator, rows in _splittings(text):
        for at, (_line, cells) in enumerate(rows[:_HEADING_WITHIN]):
            if columns := _columns(cells, rows[at - 1][1] if at else [], questions):
                papers = (
                    _paper(line, row, columns, class_set, separator) for line, row in rows[at + 1 :] if row != cells
                )
                return [paper for paper in papers if not (paper.absent and paper.variant is None)]
    raise InputError(
        _("the table needs a heading row with the columns “Variant” or “Name”, and {names}", names=listed(questions))
    )


def _splittings(text: str) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """The rows under each sign that may stand between cells. The heading will tell which is meant."""
    for separator in "\t;,|":
        reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            rows = ((reader.line_num, [plain(cell) for cell in cells]) for cells in reader)
            filled = list(islice((row for row in rows if any(cell.strip("-:") for cell in row[1])), MAX_ROWS + 1))
            if len(filled) > MAX_ROWS:
                raise too_many_rows()
            yield separator, filled


def _columns(cells: list[str], above: list[str], questions: Sequence[str]) -> _Columns | None:
    """What the columns are, if this is the heading. The marking sheet's heading begins in the row above."""
    if sum(map(bool, above)) < 2:
        above = []
    headings = [f"{over} {cell}" for over, cell in zip_longest(above, cells, fillvalue="")]
    answers: dict[str, list[int]] = {}
    for column, cell in enumerate(cells):
        named = [name for name in questions if re.search(rf"(?<![\d.]){re.escape(name)}(?!\d)", cell[:30])]
        if len(named) == 1 and not _NO_ANSWER.search(headings[column][:40]):
            own = answers.setdefault(named[0], [column])
            if own[-1] == column - 1:
                own.append(column)
    others = [column for column in range(len(headings)) if not any(column in own for own in answers.values())]
    variant = next((column for column in others if _VARIANT.search(headings[column])), None)
    names = [column for column in others if column != variant and _NAME.search(headings[column])]
    return _Columns(variant, names, answers, len(cells)) if answers and (names or variant is not None) else None


def _paper(line: int, cells: list[str], columns: _Columns, class_set: ClassSet, separator: str) -> Paper:
    def joined(chosen: Sequence[int | None]) -> str:
        return " ".join(cells[at] for at in chosen if at is not None and at < len(cells)).strip()

    name, typed = joined(columns.names)[:MAX_NAME], {name: joined(own) for name, own in columns.answers.items()}
    try:
        if separator != "\t" and any(cells[columns.width :]):
            raise InputError(
                _("the row has more cells than the heading: put an answer with “{sign}” in quotes", sign=separator)
            )
        place = _place(joined([columns.variant]), name, any(typed.values()), class_set)
    except InputError as error:
        return Paper(line, name, typed, None, error.text)
    return Paper(line, name or class_set.variants[place].student, typed, place)


def _place(number: str, name: str, answered: bool, class_set: ClassSet) -> int:
    """The variant by its printed number; or else by its student, whose name may be reordered or shortened."""
    variants = class_set.variants
    if number:
        labels = [variant.number or str(place) for place, variant in enumerate(variants, 1)]
        label = re.sub(r"^(?:\D{0,10}0*)(?=\d+$)", "", number) if number not in labels else number
        found = [at for at, one in enumerate(labels) if label in (one, f"{one} ({at + 1})")]
        if len(found) != 1:
            raise InputError(_("no single variant has the number “{number}”", number=number[:20]))
        return found[0]
    if len(variants) == 1 and answered:
        return 0
    words, students = name_words(name), [name_words(variant.student) for variant in variants]
    same = [at for at, student in enumerate(students) if words and student == words]
    near = [at for at, student in enumerate(students) if words and student and (words < student or student < words)]
    if len(found := same or near) != 1:
        raise InputError(_("no single variant belongs to “{name}”: give the variant's number", name=name))
    return found[0]
