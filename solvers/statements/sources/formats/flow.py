"""Collects the paragraphs of any word processor's file, as its reader walks through it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD, Paragraph, Progress
from solvers.statements.sources.formats.refusals import MAX_CHARACTERS, MAX_PARAGRAPHS, damaged, too_long
from solvers.statements.sources.formats.runs import Look, Run, is_bold, is_shown, spell
from solvers.statements.sources.formats.tables import TASK_NUMBER, Row, read_table, with_last_cells_as_labels

MAX_HEADING = 80
_EXAM_TASK = re.compile(r"1[6-9]|2[0-7]")
_MAX_OPEN_FIELDS = 30
_MAX_CELLS = 1000  # in a row
_FIELD_NAME = 100  # characters at the start of its code
_DRAWING_FIELD = re.compile(r"\s*(?:EQ|SYMBOL|AUTONUM\w*|LISTNUM|EMBED|INCLUDEPICTURE|MACROBUTTON)\b", re.IGNORECASE)


@dataclass
class _Field:
    code: str = ""
    in_result: bool = False
    has_result: bool = False


@dataclass
class _Story:
    """The main text, or that of a text box or a note."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    lines: list[list[Run]] = field(default_factory=lambda: [[]])
    asides: list[Paragraph] = field(default_factory=list)
    fields: list[_Field] = field(default_factory=list)
    margin: str = ""
    rows: list[Row] = field(default_factory=list)
    all_rows: list[Row] = field(default_factory=list)
    cells: Row = field(default_factory=list)
    table: int = 0
    """Where the table that is being read belongs among the paragraphs."""


class Flow:
    def __init__(self, progress: Progress | None = None) -> None:
        self._progress, self._percent = progress, 0
        self._story = _Story()
        self._characters = self._paragraphs = 0

    def reached(self, place: int, end: int) -> None:
        """Report how far into the file the reader is, in hundredths."""
        if self._progress and (percent := min(100 * place // end, 100)) > self._percent:
            self._percent = percent
            self._progress(percent, 100)

    def add(self, text: str, look: Look) -> None:
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise too_long()
        for open_field in reversed(self._story.fields):
            if not open_field.in_result:
                open_field.code = (open_field.code + text)[:_FIELD_NAME]
                return
            open_field.has_result = True
        if text and is_shown(look):
            self._story.lines[-1].append(Run(text, look))

    def add_unread(self, look: Look) -> None:
        self.add(UNREAD, look | {"script": 0, "shift": 0, "white": 0})

    def add_floating_picture(self, look: Look) -> None:
        if is_shown(look):
            self._story.asides.append(Paragraph(UNREAD))

    def break_line(self, look: Look) -> None:
        if is_shown(look):
            self._count()
            self._story.lines.append([])

    def _count(self) -> None:
        """One more paragraph, line or row."""
        self._paragraphs += 1
        if self._paragraphs > MAX_PARAGRAPHS:
            raise too_long()

    def begin_field(self) -> None:
        """What is added next is a field's code, up to its result."""
        if len(self._story.fields) > _MAX_OPEN_FIELDS:
            raise damaged()
        self._story.fields.append(_Field())

    def begin_result(self) -> None:
        if self._story.fields:
            self._story.fields[-1].in_result = True

    def end_field(self, look: Look) -> None:
        if self._story.fields:
            ended = self._story.fields.pop()
            if not ended.has_result and _DRAWING_FIELD.match(ended.code):
                self.add_unread(look)

    def end_paragraph(self, label: str = "", heading: bool = False) -> None:
        checkpoint()
        story = self._story
        self._count()
        self._characters += len(label)
        label = label or story.margin
        for runs in story.lines:
            if runs and (text := spell(runs)):
                stands_out = len(text) <= MAX_HEADING and text != UNREAD and is_bold(runs)
                story.paragraphs.append(Paragraph(text, label, heading or stands_out))
                label = ""
        if any(map(str.isalnum, label)):
            story.paragraphs.append(Paragraph("", label))
        story.paragraphs += story.asides
        story.lines, story.asides, story.margin = [[]], [], ""

    def end_cell(self) -> None:
        story = self._story
        if len(story.cells) > _MAX_CELLS:
            raise too_long()
        story.cells.append(story.paragraphs[story.table :])
        del story.paragraphs[story.table :]

    def end_row(self) -> None:
        self._count()
        self._story.rows.append(self._story.cells)
        self._story.all_rows.append(self._story.cells)
        self._story.cells = []

    def leave_table(self) -> None:
        """For a format that marks no table's ends: call it after each paragraph that is in none."""
        story = self._story
        if story.rows or story.cells:
            story.paragraphs[story.table : story.table] = read_table([*story.rows, story.cells])
        story.rows, story.cells, story.table = [], [], len(story.paragraphs)

    @contextmanager
    def table(self) -> Iterator[None]:
        """A table, which may stand in another's cell."""
        story = self._story
        outer = story.rows, story.cells, story.table
        story.rows, story.cells, story.table = [], [], len(story.paragraphs)
        yield
        self.leave_table()
        story.rows, story.cells, story.table = outer

    @contextmanager
    def aside(self, look: Look, in_line: bool = False) -> Iterator[None]:
        """A text box or a note goes after the paragraph that anchors it, never into a word or a number.
        A box that holds only a number is the paragraph's label, if it opens it or the number is an exam task's."""
        host, self._story = self._story, _Story()
        yield
        inside, self._story = self.finish(), host
        if not is_shown(look):
            return
        opens = not any(run.text.strip() for line in host.lines for run in line)
        number = inside[0].text if len(inside) == 1 and TASK_NUMBER.fullmatch(inside[0].text) else ""
        if len(inside) == 1 and in_line:
            self.add(f" {inside[0].line} ", look)
        elif number and not host.margin and (opens or _EXAM_TASK.fullmatch(number)):
            host.margin = number
        else:
            host.asides += inside

    def finish(self) -> list[Paragraph]:
        unclosed, self._story.fields = self._story.fields, []
        if any(not open_field.in_result for open_field in unclosed):
            self.add_unread({})
        self.end_paragraph()
        self.leave_table()
        return with_last_cells_as_labels(self._story.paragraphs, self._story.all_rows)
