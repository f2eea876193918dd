"""Lines to paragraphs, across columns and pages, with the numbers in the margin as their labels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD, Paragraph
from solvers.statements.sources.formats.flow import MAX_HEADING
from solvers.statements.sources.formats.pdf.lines import Line
from solvers.statements.sources.formats.pdf.margin import (
    ENDED,
    LONG_LINE,
    deep_labels,
    is_prose,
    labelled,
    raise_centred_labels,
)
from solvers.statements.sources.formats.tables import stacked

_ITEM = re.compile(
    r"[•●▪■◦–—−-] ?\S|(?:\d{1,3}|[а-яa-z])\)|\d{1,3}\.(?!\d)|(?:\d\d?\.\d\d?\.?|(?:[А-ГA-D]|[IVX]+)[.)]) [А-ЯЁ(]"
    r"|(?:Задани[ея]|Задача|Вопрос|Пример|Игра|Вариант|№) ?№? ?\d|\(№|\[\d|Ответы?:|Решение[.:]"
)
_STACK = 4  # lines, beside which 19 and 20 may stand under each other
_ALONE = re.compile(rf"\d\d?|{UNREAD}")  # a task's number or a picture, at the top of a page
_POINT = re.compile(r"[•●▪■◦–—−-]|[а-яa-z]\)")
_KEPT_HYPHEN = re.compile(r"(?i)\b(?:как\w*|кто|что|где|когда|кого|кому|чь\w+)-(?:то|либо|нибудь)\b|\bиз-(?:за|под)\b")


@dataclass
class Column:
    page: int
    lines: list[Line]


@dataclass
class _Placed:
    line: Line
    page: int
    room: float
    """What is left of the column after it, or before its last words if they are set flush right."""
    indent: float
    drop: float | None
    """How far it stands under the line before, against the usual distance; unknown at the top of a column."""


def body_size_of(columns: list[Column]) -> int:
    sizes = Counter(round(line.size) for column in columns for line in column.lines if len(line.text) > LONG_LINE)
    return sizes.most_common(1)[0][0] if sizes else 100


def paragraphs(columns: list[Column], body_size: int) -> Iterator[Paragraph]:
    group: list[_Placed] = []
    for column in _numbered(columns):
        checkpoint()
        for placed in _placed(column):
            stack = [own.line for own in group[:_STACK] if own.line.label]
            if [line.label[:2] for line in (*stack, placed.line)] == ["19", "20", "21"]:  # beside the next paragraph
                stack[1].label, placed.line.label = stacked([stack[1].label, placed.line.label]), ""
            if group and _breaks(group, placed):
                yield from _with_footnotes(group, body_size)
                group = []
            group.append(placed)
    if group:
        yield from _with_footnotes(group, body_size)


def _with_footnotes(group: list[_Placed], body_size: int) -> list[Paragraph]:
    notes = [Paragraph(note, page=placed.page) for placed in group for note in placed.line.footnotes]
    return [_paragraph(group, body_size), *notes]


def _numbered(columns: list[Column]) -> list[Column]:
    """The columns, with each number at the top of its text. If many are seen to be centred, they all are."""
    columns = [Column(column.page, labelled(column.lines)) for column in columns if column.lines]
    deep = sum(deep_labels(column.lines, _pitch(column.lines)) for column in columns)
    if deep and 4 * deep >= sum(line.in_margin for column in columns for line in column.lines):
        for column in columns:
            checkpoint()
            raise_centred_labels(column.lines, _pitch(column.lines))
    return columns


def _pitch(lines: list[Line]) -> float:
    """The usual distance between lines."""
    size = next(filter(is_prose, lines), lines[0]).size
    drops = sorted(b.y - a.y for a, b in pairwise(lines) if is_prose(a) and b.text)
    return min(drops[len(drops) // 4], 2.4 * size) if drops else 1.3 * size


def _placed(column: Column) -> Iterator[_Placed]:
    lines = column.lines
    prose = list(filter(is_prose, lines)) or lines
    left, right = min(line.left for line in prose), max(line.right for line in prose)
    # Justified lines end together, even where something wider stands on the page.
    edge, count = Counter(round(line.right / 2) for line in prose).most_common(1)[0]
    if count >= max(3, len(prose) / 3):
        right = 2 * edge
    usual = _pitch(lines)
    last: Line | None = None
    waiting: list[str] = []
    for line in lines:
        if line.label and not (last and not line.text and line.label.rstrip(".") == last.label.rstrip(".")):
            waiting.append(line.label)  # unless a box repeats it
        if line.text:
            line.label, waiting = stacked(waiting) if waiting else "", []
            drop = None if last is None else (line.y - last.y) / max(usual, line.size)
            spare = [space for space in (line.gap, line.left - left) if space > (right - left) / 3]
            yield _Placed(line, column.page, max([right - line.right, *spare]), line.left - left, drop)
            last = line


def _breaks(group: list[_Placed], below: _Placed) -> bool:
    opening, above = group[0].line, group[-1]
    first, second = above.line, below.line
    ended = bool(ENDED.search(first.text))
    if first.is_note or second.is_note or (below.drop is not None and below.drop > 2.2):
        return True
    fitted = above.room > second.words[0].right - second.words[0].left + 1.5 * second.size
    fitted |= below.drop is None and len(second.text) > 3 * len(first.text)  # a cell's width says nothing of the page's
    # 19, 20 and 21 may stand under each other beside the first lines of one game.
    in_stack = any(placed.line.label[:2] in ("19", "20") for placed in group[-2:]) and not (ended and fitted)
    if second.label and not in_stack and (ended or first.label or (below.drop or 2) > 1.3):
        return True
    if first.text.rstrip(".").endswith("___"):  # the place for an answer ends a task
        return True
    if below.drop is None and _ALONE.fullmatch(second.text) and (ended or _ALONE.fullmatch(first.text)):
        return True
    item = _ITEM.match(second.text)
    if not item and second.text[0].islower() and not first.text.endswith((":", ";")) and not (ended and fitted):
        return False
    spaced = below.drop is not None and below.drop > 1.3
    if first.bold != second.bold and len((first if first.bold else second).text) < LONG_LINE and (ended or fitted):
        return True
    if not ended:
        return fitted or spaced or abs(first.size - second.size) > 1.5 or UNREAD in (first.text, second.text)
    if _POINT.match(opening.text) and second.text[0].isupper():
        return True
    indented = below.drop is not None and abs(below.indent - above.indent) > 0.6 * second.size
    return bool(item) or fitted or spaced or (indented and below.indent > above.indent and not _ITEM.match(first.text))


def joined(lines: list[Line]) -> str:
    """Their text on one line, without the hyphens that broke its words."""
    parts = [lines[0].text]
    for line in lines[1:]:
        before, text = parts[-1], line.text
        if not re.search(r"\w[-‐]$", before):
            text = f" {text}"
        elif before[-2].isalpha() and text[0].islower():
            joint = before.rpartition(" ")[2] + text.partition(" ")[0]
            parts[-1] = before if _KEPT_HYPHEN.search(joint) else before[:-1]
        parts.append(text)
    return "".join(parts)


def _paragraph(group: list[_Placed], body_size: int) -> Paragraph:
    text = joined([placed.line for placed in group])
    labels = [placed.line.label for placed in group if placed.line.label]
    stands_out = all(placed.line.bold or placed.line.size > 1.15 * body_size for placed in group)
    heading = stands_out and len(text) <= MAX_HEADING and text != UNREAD
    return Paragraph(text, stacked(labels) if labels else "", heading, group[0].page)
