"""The workbook: a sheet on which the teacher types students' answers and formulas score them, and the key."""

from collections import Counter
from io import BytesIO
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_col_to_name

from solvers.core.pacing import checkpoint
from solvers.core.palette import DRAW, PLAYER_COLOURS, UNDECIDED
from solvers.documents.handouts import Handout, question_names
from solvers.locale import Language, Text, _, joined

_CLASS = 30  # rows offered when everyone has the same variant
_FIRST = 4  # the first student's row, counted from 0
_MAX_CELL = 32_000
_SEPARATORS = (",", ";", "\xa0", "и", "and", ". ")  # as `read_answer` has them


def write_marking(handouts: list[Handout], title: str, about: Text, language: Language) -> bytes:
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        writer = _Writer(book, handouts, language)
        writer.marks(book.add_worksheet(_("Marking").to(language)), title)
        writer.key(book.add_worksheet(writer.key_name), title, about)
    return file.getvalue()


class _Writer:
    def __init__(self, book: Any, handouts: list[Handout], language: Language) -> None:
        self.book, self.handouts, self.language = book, handouts, language
        self.names = list(question_names(handouts))
        self.labels = Counter(handout.label for handout in handouts)
        self.key_name = _("Keys").to(language)
        grid = {"border": 1, "border_color": DRAW, "valign": "vcenter", "align": "center"}
        self.plain = book.add_format(grid)
        self.left = book.add_format(grid | {"align": "left", "num_format": "@"})
        self.head = book.add_format(grid | {"bold": True, "bg_color": UNDECIDED, "text_wrap": True})
        self.total = book.add_format(grid | {"bold": True})
        self.share = book.add_format(grid | {"bold": True, "num_format": "0%"})
        self.mean = book.add_format(grid | {"bold": True, "num_format": "0.0"})
        # As text, or a spreadsheet would take "31,60" for a fraction and "12.10" for a date.
        self.typed = book.add_format(grid | {"bg_color": "#fffbe0", "num_format": "@"})

    def keys(self, handout: Handout) -> list[str]:
        found = {problem.name: " | ".join(problem.accepted) for problem in handout.problems}
        return [key if len(key := found.get(name, "")) <= _MAX_CELL else "" for name in self.names]

    def _start(self, page: Any, title: str, note: Text, last: int) -> None:
        """The title, a note under it, and the first two columns' headings."""
        page.write_string(0, 0, title, self.book.add_format({"bold": True, "font_size": 14}))
        wrapped = self.book.add_format({"text_wrap": True, "valign": "top"})
        self._merged(page, (1, 0, 1, last), note, wrapped)
        page.set_row(1, 15 * (len(note.to(self.language)) // (40 + 9 * (last - 1)) + 1) + 6)
        self._merged(page, (2, 0, 3, 0), _("Variant no."), self.head)
        self._merged(page, (2, 1, 3, 1), _("Student's name"), self.head)
        page.set_column(0, 0, 10)
        page.set_column(1, 1, 34)
        page.freeze_panes(_FIRST, 2)
        page.set_paper(9)
        page.fit_to_pages(1, 0)
        page.repeat_rows(2, 3)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def _label(self, page: Any, row: int, handout: Handout) -> None:
        """What a key is looked up by. A number that a document repeats gets the variant's place after it."""
        if self.labels[handout.label] > 1:
            page.write_string(row, 0, f"{handout.label} ({handout.number})", self.plain)
        elif handout.label.isdecimal() and len(handout.label) < 10:
            page.write_number(row, 0, int(handout.label), self.plain)
        else:
            page.write_string(row, 0, handout.label, self.plain)

    def _merged(self, page: Any, cells: tuple[int, int, int, int], text: Text, look: Any) -> None:
        if cells[:2] != cells[2:]:
            page.merge_range(*cells, "", look)
        page.write_string(*cells[:2], text.to(self.language), look)

    def _group(self, page: Any, first: int, heading: Text, width: int) -> None:
        """Headings for a column per question."""
        last = first + len(self.names) - 1
        self._merged(page, (2, first, 2, last), heading, self.head)
        page.set_column(first, last, max(width, 18 // len(self.names)))
        for column, name in enumerate(self.names, first):
            page.write_string(3, column, name, self.head)

    def key(self, page: Any, title: str, about: Text) -> None:
        self._start(page, title, about, len(self.names) + 1)
        self._group(page, 2, _("The right answer"), 12)
        for row, handout in enumerate(self.handouts, _FIRST):
            self._label(page, row, handout)
            page.write_string(row, 1, handout.student, self.left)
            for column, key in enumerate(self.keys(handout), 2):
                page.write_string(row, column, key, self.plain)

    def marks(self, page: Any, title: str) -> None:
        count = len(self.names)
        total = 2 + 2 * count
        note = joined(
            [
                _("Type the answers in the yellow cells, several numbers with a space between them: 24 26."),
                _("A right answer gets a point; the order of the numbers counts, as on the exam."),
                _("If a student solved another variant, change its number in the first column."),
            ]
        )
        self._start(page, title, note, total + count)
        self._group(page, 2, _("The student's answer"), 11)
        self._group(page, 2 + count, _("Points scored"), 6)
        self._merged(page, (2, total, 3, total), _("Total points"), self.head)
        self._group(page, total + 1, _("The right answer"), 10)
        page.set_landscape()
        page.set_selection(_FIRST, 2, _FIRST, 2)
        students = self.handouts * (_CLASS if len(self.handouts) == 1 and not self.handouts[0].student else 1)
        for row, handout in enumerate(students, _FIRST):
            checkpoint()
            self._student(page, row, handout)
        last = _FIRST + len(students) - 1
        page.write_string(last + 1, 1, _("Share right; mean total").to(self.language), self.head)
        for column in range(2 + count, total + 1):
            cells = f"{xl_col_to_name(column)}{_FIRST + 1}:{xl_col_to_name(column)}{last + 1}"
            look = self.mean if column == total else self.share
            page.write_formula(last + 1, column, f'=IF(COUNT({cells})=0,"",AVERAGE({cells}))', look, "")
        point = f"{xl_col_to_name(2 + count)}{_FIRST + 1}"
        for value, colour in ((1, PLAYER_COLOURS[0][2]), (0, PLAYER_COLOURS[1][2])):
            rule = {"type": "formula", "criteria": f"=AND(ISNUMBER({point}),{point}={value})"}
            page.conditional_format(
                _FIRST, 2, last, 1 + count, rule | {"format": self.book.add_format({"bg_color": colour})}
            )
        labels = f"='{self.key_name}'!$A${_FIRST + 1}:$A${_FIRST + len(self.handouts)}"
        known = {"validate": "list", "source": labels}
        known["error_message"] = _("The key has no variant with this number.").to(self.language)
        page.data_validation(_FIRST, 0, last, 0, known)

    def _student(self, page: Any, row: int, handout: Handout) -> None:
        count = len(self.names)

        def cell(column: int) -> str:
            return f"{xl_col_to_name(column)}{row + 1}"

        self._label(page, row, handout)
        page.write_string(row, 1, handout.student, self.left)
        absent = f'TRIM({"&".join(cell(column) for column in range(2, 2 + count))})=""'
        keys = f"'{self.key_name}'!$A${_FIRST + 1}:${xl_col_to_name(1 + count)}${_FIRST + len(self.handouts)}"
        for at, key in enumerate(self.keys(handout)):
            typed, right = f'LOWER({cell(2 + at)})&" "', cell(3 + 2 * count + at)
            for separator in _SEPARATORS:
                typed = f'SUBSTITUTE({typed},"{separator}"," ")'
            page.write_blank(row, 2 + at, None, self.typed)
            # A key lists its right answers between bars. Each counts with its spaces, and with none.
            ways = f'"| "&{right}&" | "&SUBSTITUTE(SUBSTITUTE({right}," ",""),"|"," | ")&" |"'
            point = f'=IF(OR({absent},{right}=""),"",IF(ISNUMBER(FIND("| "&TRIM({typed})&" |",{ways})),1,0))'
            page.write_formula(row, 2 + count + at, point, self.plain, "")
            lookup = f'=IFERROR(VLOOKUP($A{row + 1},{keys},{3 + at},0)&"","")'
            page.write_formula(row, 3 + 2 * count + at, lookup, self.plain, key)
        points = f"{cell(2 + count)}:{cell(1 + 2 * count)}"
        page.write_formula(row, 2 + 2 * count, f'=IF(COUNT({points})=0,"",SUM({points}))', self.total, "")
