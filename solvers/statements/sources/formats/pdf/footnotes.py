"""A page's footnotes, each given to the line that has its sign."""

import re
from collections.abc import Sequence
from statistics import median

from solvers.statements.sources.formats.pdf.lines import Line
from solvers.statements.sources.formats.pdf.paragraphs import Column, joined

_SIGN = re.compile(r"\^?(\d{1,2}(?!\d)|\*{1,3}|†)\)? ?(?=[^\W\d]|[(«])")
_MOST_LINES = 12


def attach_footnotes(columns: Sequence[Column]) -> None:
    """A footnote stands last in its column, in small print or under a gap, and its sign is once in the text."""
    lines = [line for column in columns for line in column.lines]
    for column in columns:
        for at in range(len(column.lines))[-_MOST_LINES:][::-1]:
            first, sign = column.lines[at], _SIGN.match(column.lines[at].text)
            if not sign or not _is_set_apart(column.lines, at, lines):
                continue
            raised = re.escape(sign[1])
            raised = rf"\^(?:{raised}(?!\d)\)?|\({raised}\)?\))" if sign[1].isdigit() else rf"\^?\(?(?<!\*){raised}\)?"
            above = [line for line in lines if line.y < first.y or line.right < first.left]
            # After a figure it may be a power, and a star may multiply.
            for before in (r"(?<=[а-яё.,;:!?»])", r"(?<=[\dA-Z)])"):
                pattern = re.compile(rf"{before}{raised}(?![\w*(])")
                if anchors := [line for line in above for _ in pattern.finditer(line.text)]:
                    break
            if len(anchors) == 1:
                anchors[0].text = pattern.sub("", anchors[0].text)
                anchors[0].footnotes.insert(0, joined(column.lines[at:])[sign.end() :])
                del column.lines[at:]


def _is_set_apart(column: Sequence[Line], at: int, page: Sequence[Line]) -> bool:
    size = median(line.size for line in page if line.y <= column[at].y)
    largest = max(line.size for line in page if len(line.text) >= median(len(own.text) for own in page))
    if all(line.size < 0.95 * max(size, largest) for line in column[at:]):
        return True
    return at > 0 and len(column) - at <= 3 and column[at].y - column[at - 1].y > 1.8 * column[at].size
