"""The workbook of a class test: each student's answers and points, and the class's mistakes."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from textwrap import wrap
from typing import Any

import xlsxwriter

from solvers.core.palette import DRAW, PLAYER_COLOURS, UNDECIDED
from solvers.locale import Language, Text, _, joined
from solvers.teaching.classroom.records import ClassTest
from solvers.teaching.classroom.results import MISTAKE_NAMES, Mistake, Row, question_names, who_made

_FILLS = {1: PLAYER_COLOURS[0][3], 0: PLAYER_COLOURS[1][3], None: "#fff3a3"}  # by the points
_MAX_CELL = 32_000
_LINE, _MOST_LINES = 15, 20  # points; a row is given its height, since not every program works it out


def write_results(
    test: ClassTest, rows: Sequence[Row], mistakes: Mapping[str, Sequence[Mistake]], language: Language
) -> bytes:
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        title = joined([test.name, test.date], " · ")
        _write_marks(_Worksheet(book, _("Results"), title, language), rows, mistakes)
        sheet = _Worksheet(book, _("Mistakes"), title, language)
        sheet.heading([(_("The likely slip"), 50), (_("Students"), 11), (_("Who made it"), 70)])
        for line, (kind, made) in enumerate(mistakes.items(), 2):
            names = who_made(made)
            sheet.line(line, [MISTAKE_NAMES[kind], len(names), ", ".join(names)])
    return file.getvalue()


def _write_marks(sheet: "_Worksheet", rows: Sequence[Row], mistakes: Mapping[str, Sequence[Mistake]]) -> None:
    names = question_names(rows)
    columns = [(_("Student's name"), 30), (_("Variant no."), 10), (_("Status"), 15)]
    columns += [(_("Answer to {name}", name=name), 11) for name in names]
    columns += [(_("Points for {name}", name=name), 9) for name in names]
    sheet.heading([*columns, (_("Points in all"), 9), (_("Slips and notes"), 60)])
    kinds = {(one.row.student.id, one.question): MISTAKE_NAMES[kind] for kind in mistakes for one in mistakes[kind]}
    for line, row in enumerate(rows, 2):
        marks = [None if row.student.is_absent else row.marks.get(name) for name in names]
        notes = [
            joined([name, note], ": ")
            for name, mark in row.marks.items()
            if (note := mark.flag or kinds.get((row.student.id, name)))
        ]
        answers = [mark and mark.typed for mark in marks]
        points = [mark and ("?" if mark.flag else mark.points) for mark in marks]
        total = None if row.student.is_absent else row.points
        fills = {3 + at: _FILLS[mark.points] for at, mark in enumerate(marks) if mark and mark.typed}
        sheet.line(
            line, [row.student.name, row.number, row.status, *answers, *points, total, joined(notes, "\n")], fills
        )


class _Worksheet:
    def __init__(self, book: Any, name: Text, title: Text, language: Language) -> None:
        self._book, self._language = book, language
        self._page = page = book.add_worksheet(name.to(language))
        page.write_string(0, 0, title.to(language), book.add_format({"bold": True, "font_size": 14}))
        page.freeze_panes(2, 1)
        page.set_paper(9)
        page.set_landscape()
        page.fit_to_pages(1, 0)
        page.repeat_rows(1)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        self._widths: list[int] = []

    def heading(self, columns: Sequence[tuple[Text, int]]) -> None:
        self._widths = [width for _words, width in columns]
        self._page.set_row(1, 2 * _LINE + 4)
        for column, (words, width) in enumerate(columns):
            self._page.set_column(column, column, width)
            self._page.write_string(1, column, words.to(self._language), self._format(column, UNDECIDED, bold=True))

    def line(self, line: int, cells: Sequence[object], fills: Mapping[int, str] | None = None) -> None:
        """Whatever is not a number is written as text, never as a formula or a link."""
        tallest = 1
        for column, cell in enumerate(cells):
            look = self._format(column, (fills or {}).get(column))
            if isinstance(cell, int):
                self._page.write_number(line, column, cell, look)
            elif text := cell.to(self._language) if isinstance(cell, Text) else str(cell or ""):
                self._page.write_string(line, column, text[:_MAX_CELL], look)
                lines = sum(len(wrap(part, self._widths[column] + 2)) for part in text.split("\n"))
                tallest = max(tallest, lines)
            else:
                self._page.write_blank(line, column, None, look)
        self._page.set_row(line, _LINE * min(tallest, _MOST_LINES) + 4)

    def _format(self, column: int, fill: str | None, bold: bool = False) -> Any:
        look = {"border": 1, "border_color": DRAW, "valign": "vcenter", "text_wrap": True, "bold": bold}
        look["align"] = "left" if self._widths[column] > 20 else "center"
        return self._book.add_format(look | ({"bg_color": fill} if fill else {}))
