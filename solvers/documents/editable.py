"""Worksheets as a Word file, for teachers who want to edit them."""

from io import BytesIO
from typing import Any

from docx import Document
from docx.document import Document as WordFile
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.table import CT_Tbl
from docx.shared import Mm, Pt
from docx.table import Table
from docx.text.paragraph import Paragraph

from solvers.core.pacing import checkpoint
from solvers.documents.handouts import ITEM, Handout, Problem, pages
from solvers.locale import Language, _

_WIDTH = 174  # millimetres between the margins


def write_word(handouts: list[Handout], title: str, language: Language, compact: bool) -> bytes:
    """A4. Each variant starts a page or, if `compact`, shares one with its neighbour."""
    laid_out, document = pages(handouts, compact), Document()
    size = max(points for page in laid_out for _handout, points in page)
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm((210 - _WIDTH) / 2)
    section.top_margin = section.bottom_margin = Mm(10 if compact else 18)
    about = document.core_properties
    about.title, about.author, about.comments, about.language = title, "", "", language
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(size)
    spacing = normal.paragraph_format
    spacing.space_after, spacing.line_spacing, spacing.keep_with_next = Pt(2 if compact else 5), 1, True
    spacing.keep_together = True
    for tag in document.styles.element.iter(qn("w:lang")):
        tag.set(qn("w:val"), {"ru": "ru-RU", "en": "en-GB"}[language])
    writer = _Writer(document, title, language, compact)
    for number, page in enumerate(laid_out):
        checkpoint()
        for at, (handout, points) in enumerate(page):
            writer.add(handout, None if points == size else points, new_page=bool(number and not at), below=bool(at))
    writer.finish()
    file = BytesIO()
    document.save(file)
    return file.getvalue()


class _Writer:
    """Writes before a last, empty paragraph: appending to the document itself slows down as it grows."""

    def __init__(self, document: WordFile, title: str, language: Language, compact: bool) -> None:
        self.document, self.title, self.language, self.compact = document, title, language, compact
        self._end = document.add_paragraph()
        self._size: Pt | None = None
        self._gap = Pt(6 if compact else 14)

    def finish(self) -> None:
        self._end._p.getparent().remove(self._end._p)

    def add(self, handout: Handout, points: int | None, new_page: bool, below: bool) -> None:
        """`points` is for a variant that needs smaller type than the rest."""
        self._size = None if points is None else Pt(points)
        if below:
            cutting = self._paragraph()
            cutting._p.get_or_add_pPr().append(_borders("w:pBdr", ["bottom"], "dashed"))
            look = cutting.paragraph_format
            look.space_before, look.space_after = Mm(4), Mm(7)
        heading = self._paragraph()
        heading.paragraph_format.page_break_before = new_page
        heading.paragraph_format.tab_stops.add_tab_stop(Mm(_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
        run = heading.add_run(handout.heading)
        run.bold, run.font.size = True, Pt(12 if self.compact else 15)
        heading.add_run(f"\t{self.title}")
        name = self._paragraph(_("Name and class:").to(self.language) + " ")
        name.paragraph_format.space_before = name.paragraph_format.space_after = self._gap
        name.paragraph_format.tab_stops.add_tab_stop(Mm(_WIDTH), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        name.add_run(f"{handout.student} ").bold = True
        name.add_run("\t")
        self._lines(handout.rules)
        if handout.table:
            table = self._table([_WIDTH / len(handout.table[0])] * len(handout.table[0]), handout.table)
            _box(table, 0)
        for problem in handout.problems:
            self._lines(problem.lines, problem.title)
            self._cells(problem)
        gap = self._paragraph().paragraph_format  # Word needs a paragraph after a table
        gap.keep_with_next, gap.line_spacing, gap.space_after = False, Pt(1), Pt(0)

    def _paragraph(self, text: str = "") -> Paragraph:
        return self._end.insert_paragraph_before(text)

    def _lines(self, lines: list[str], title: str = "") -> None:
        for at, line in enumerate(lines):
            paragraph = self._paragraph()
            if title and not at:
                run = paragraph.add_run(f"{title}. ")
                run.bold, run.font.size = True, self._size
                paragraph.paragraph_format.space_before = self._gap
            paragraph.add_run(line).font.size = self._size
            if line.startswith(ITEM):
                look = paragraph.paragraph_format
                look.left_indent, look.first_line_indent = Mm(10), Mm(-5)

    def _cells(self, problem: Problem) -> None:
        widths = [18, *([22] * problem.cells or [80])]
        table = self._table(widths, [[_("Your answer:").to(self.language), *[""] * (len(widths) - 1)]])
        table.rows[0].height, table.rows[0].height_rule = Mm(6 if self.compact else 9), WD_ROW_HEIGHT_RULE.AT_LEAST
        _box(table, 1)

    def _table(self, widths: list[float] | list[int], texts: list[list[str]]) -> Table:
        element = CT_Tbl.new_tbl(len(texts), len(widths), Mm(_WIDTH))
        self._end._p.addprevious(element)
        table = Table(element, self._end._parent)
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Mm(width)
        for row, row_texts in zip(table.rows, texts, strict=True):
            for cell, text, width in zip(row.cells, row_texts, widths, strict=True):
                cell.width, cell.vertical_alignment = Mm(width), WD_CELL_VERTICAL_ALIGNMENT.CENTER
                paragraph = cell.paragraphs[0]
                paragraph.add_run(text)
                paragraph.paragraph_format.space_after = Pt(0)
                paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if len(texts) > 1 else None
        return table


def _box(table: Table, first: int) -> None:
    """Draw borders round the cells, from a column on."""
    for row in table.rows:
        for cell in row.cells[first:]:
            borders = _borders("w:tcBorders", ["top", "left", "bottom", "right"], "single")
            cell._tc.get_or_add_tcPr().insert(1, borders)  # the schema wants it after the width


def _borders(tag: str, sides: list[str], style: str) -> Any:
    borders = OxmlElement(tag)
    borders.extend(OxmlElement(f"w:{side}", {qn("w:val"): style, qn("w:sz"): "6"}) for side in sides)
    return borders
