"""Collects the paragraphs of any word processor's file, as its reader walks through it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD, Paragraph, Progress
from solvers.statements.sources.formats.refusals import MAX_CHARACTERS, MAX_PARAGRAPHS, too_long
from solvers.statements.sources.formats.runs import Look, Run, is_bold, is_shown, spell

TASK_NUMBER = re.compile(r"(?:№ ?)?[1-9]\d{0,2}[.)]?")
MAX_HEADING = 80
_DRAWING_FIELD = re.compile(r"\s*(?:EQ|SYMBOL|AUTONUM\w*|LISTNUM|EMBED|INCLUDEPICTURE|MACROBUTTON)\b", re.IGNORECASE)


def stacked(labels: list[str]) -> str:
    """One label for numbers that stand above each other beside a text."""
    return labels[0] if len(labels) == 1 else " ".join(label.strip("№.) ") for label in labels)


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
    cells: list[int] = field(default_factory=list)
    """Where each finished cell of this row ends among the paragraphs."""
    row: int = 0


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
                open_field.code += text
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
            self._story.lines.append([])

    def begin_field(self) -> None:
        """What is added next is a field's code, up to its result."""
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
        self._paragraphs += len(story.lines)
        if self._paragraphs > MAX_PARAGRAPHS:
            raise too_long()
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
        self._story.cells.append(len(self._story.paragraphs))

    def end_row(self) -> None:
        """A first cell of numbers labels the sentence in the cell beside it."""
        story = self._story
        if len(story.cells) > 1 and story.cells[0] < story.cells[1]:
            start = end = story.cells[0]
            while start > story.row and all(map(TASK_NUMBER.fullmatch, _words(story.paragraphs[start - 1]))):
                start -= 1
            beside = story.paragraphs[end]
            if start < end and not beside.label and re.search(r"[^\W\d]{3}", beside.text):
                numbers = [word for paragraph in story.paragraphs[start:end] for word in _words(paragraph)]
                story.paragraphs[start : end + 1] = [replace(beside, label=stacked(numbers))]
        story.cells, story.row = [], len(story.paragraphs)

    @contextmanager
    def aside(self, look: Look, in_line: bool = False) -> Iterator[None]:
        """A text box or a note goes after the paragraph that anchors it, never into a word or a number.
        A box that opens the paragraph and holds only a number is its label."""
        host, self._story = self._story, _Story()
        yield
        inside, self._story = self.finish(), host
        if not is_shown(look):
            return
        opens = not any(run.text.strip() for line in host.lines for run in line)
        if len(inside) == 1 and in_line:
            self.add(f" {inside[0].line} ", look)
        elif len(inside) == 1 and opens and not host.margin and TASK_NUMBER.fullmatch(inside[0].text):
            host.margin = inside[0].text
        else:
            host.asides += inside

    def finish(self) -> list[Paragraph]:
        unclosed, self._story.fields = self._story.fields, []
        if any(not open_field.in_result for open_field in unclosed):
            self.add_unread({})
        self.end_paragraph()
        return self._story.paragraphs


def _words(paragraph: Paragraph) -> list[str]:
    return f"{paragraph.label} {paragraph.text}".replace("№ ", "№").split()
