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
from solvers.statements.sources.formats.pdf.margin import ENDED, LONG_LINE, labelled, raise_centred_labels
from solvers.statements.sources.formats.tables import stacked

_ITEM = re.compile(
    r"[•●▪■◦–—−-] ?\S|(?:\d{1,3}|[а-яa-z])\)|\d{1,3}\.(?!\d)|(?:\d\d?\.\d\d?\.?|(?:[А-ГA-D]|[IVX]+)[.)]) [А-ЯЁ(]"
    r"|(?:Задани[ея]|Задача|Вопрос|Пример|Игра|Вариант|№) ?№? ?\d|\(№|\[\d|Ответы?:|Решение[.:]"
)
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
    """What is left of the column after it."""
    indent: float
    drop: float | None
    """How far it stands under the line before, against the usual distance; unknown at the top of a column."""


def body_size_of(columns: list[Column]) -> int:
    sizes = Counter(round(line.size) for column in columns for line in column.lines if len(line.text) > LONG_LINE)
    return sizes.most_common(1)[0][0] if sizes else 100


def paragraphs(columns: list[Column], body_size: int) -> Iterator[Paragraph]:
    group: list[_Placed] = []
    for column in columns:
        checkpoint()
        for placed in _placed(column):
            if group and _breaks(group, placed):
                yield _paragraph(group, body_size)
                group = []
            group.append(placed)
    if group:
        yield _paragraph(group, body_size)


def _placed(column: Column) -> Iterator[_Placed]:
    lines = labelled(column.lines)
    if not lines:
        return
    prose = [line for line in lines if len(line.text) > LONG_LINE] or lines
    left, right = min(line.left for line in prose), max(line.right for line in prose)
    # Justified lines end together, even where something wider stands on the page.
    edge, count = Counter(round(line.right / 2) for line in prose).most_common(1)[0]
    if count >= max(3, len(prose) / 3):
        right = 2 * edge
    drops = sorted(b.y - a.y for a, b in pairwise(lines) if len(a.text) > LONG_LINE and b.text)
    usual = min(drops[len(drops) // 4], 2.4 * prose[0].size) if drops else 1.3 * prose[0].size
    raise_centred_labels(lines, usual)
    last: Line | None = None
    waiting: list[str] = []
    for line in lines:
        waiting += filter(None, [line.label])
        if line.text:
            line.label, waiting = stacked(waiting) if waiting else "", []
            drop = None if last is None else (line.y - last.y) / max(usual, line.size)
            yield _Placed(line, column.page, right - line.right, line.left - left, drop)
            last = line


def _breaks(group: list[_Placed], below: _Placed) -> bool:
    opening, above = group[0].line, group[-1]
    first, second = above.line, below.line
    ended = bool(ENDED.search(first.text))
    if below.drop is not None and below.drop > 2.2:
        return True
    fitted = above.room > second.words[0].right - second.words[0].left + 1.5 * second.size
    # 19, 20 and 21 may stand under each other beside the first lines of one game.
    in_stack = any(placed.line.label[:2] in ("19", "20") for placed in group[-2:]) and not (ended and fitted)
    if second.label and not in_stack and (ended or first.label or (below.drop or 2) > 1.3):
        return True
    if first.text.rstrip(".").endswith("___"):  # the place for an answer ends a task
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


def _paragraph(group: list[_Placed], body_size: int) -> Paragraph:
    parts = [group[0].line.text]
    for placed in group[1:]:
        before, text = parts[-1], placed.line.text
        if not re.search(r"\w[-‐]$", before):
            text = f" {text}"
        elif before[-2].isalpha() and text[0].islower():
            joint = before.rpartition(" ")[2] + text.partition(" ")[0]
            parts[-1] = before if _KEPT_HYPHEN.search(joint) else before[:-1]
        parts.append(text)
    text = "".join(parts)
    labels = [placed.line.label for placed in group if placed.line.label]
    stands_out = all(placed.line.bold or placed.line.size > 1.15 * body_size for placed in group)
    heading = stands_out and len(text) <= MAX_HEADING and text != UNREAD
    return Paragraph(text, stacked(labels) if labels else "", heading, group[0].page)
