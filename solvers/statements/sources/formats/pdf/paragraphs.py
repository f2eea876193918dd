"""Lines to paragraphs, across columns and pages, with the numbers in the margin as their labels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD, Paragraph
from solvers.statements.sources.formats.flow import MAX_HEADING, TASK_NUMBER, stacked
from solvers.statements.sources.formats.pdf.lines import Line

_ITEM = re.compile(r"[•●▪■◦–—−-] ?\S|(?:\d{1,3}|[а-яa-z])\)|\d{1,3}\.(?!\d)|(?:Задани[ея]|Задача|Вопрос|№) ?№? ?\d")
_POINT = re.compile(r"[•●▪■◦–—−-]|[а-яa-z]\)")
_TITLE = re.compile("Задани[ея]|Задача|Вопрос|№")
_ENDED = re.compile(r"[.?!:;][»)\"]?$")
_KEPT_HYPHEN = re.compile(r"(?i)\b(?:как\w*|кто|что|где|когда|кого|кому|чь\w+)-(?:то|либо|нибудь)\b|\bиз-(?:за|под)\b")
_PROSE = 30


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


def paragraphs(columns: list[Column]) -> Iterator[Paragraph]:
    sizes = Counter(round(line.size) for column in columns for line in column.lines if len(line.text) > _PROSE)
    body_size = sizes.most_common(1)[0][0] if sizes else 100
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


def _labelled(lines: list[Line]) -> list[Line]:
    """The lines, with each number that stands in the margin taken out of the text."""
    _unwrap_titles(lines)
    _unwrap_numbers(lines)
    prose = [line for line in lines if len(line.text) > _PROSE and not TASK_NUMBER.fullmatch(line.words[0].text)]
    starts = {round(line.left) for line in prose}
    found: list[Line] = []
    for line in lines:
        if line.text[0] == UNREAD and starts and line.words[0].right < min(starts):  # an icon in the margin
            if len(line.words) == 1:
                continue
            line = replace(line, text=line.text[1:].lstrip() or UNREAD, left=line.words[1].left, words=line.words[1:])
        number, *others = line.words
        if TASK_NUMBER.fullmatch(number.text) and line.text.startswith(number.text):
            ended = not found or _ENDED.search(found[-1].text)
            in_text = any(abs(number.left - start) < 0.3 * line.size for start in starts)
            if _stands_apart(line, starts) and (ended or not in_text):
                text = line.text.removeprefix(number.text).lstrip()
                line = replace(line, text=text, label=number.text, words=others or [number])
                line.left = line.words[0].left
        found.append(line)
    return found


def _unwrap_titles(lines: list[Line]) -> None:
    """In a narrow first cell "Задача 7" takes two lines, and its number would fall into the text beside it."""
    for above, below in pairwise(lines):
        title, number = above.words[0], below.words[0]
        if len(above.words) < 2 or not _TITLE.fullmatch(title.text) or not TASK_NUMBER.fullmatch(number.text):
            continue
        if (
            len(below.words) > 1
            and number.right + below.size < min(above.words[1].left, below.words[1].left)
            and title.right < below.words[1].left
        ):
            above.text = above.text.replace(title.text, f"{title.text} {number.text.rstrip('.')}.", 1)
            _drop_first_word(below)


def _unwrap_numbers(lines: list[Line]) -> None:
    """In a narrower one, even the digits of 19 stand under each other, beside one sentence."""
    for above, below in pairwise(lines):
        tens, units = above.words[0], below.words[0]
        if tens.text not in ("1", "2") or not re.fullmatch(r"\d\.?", units.text) or abs(tens.left - units.left) > 1:
            continue
        goes_on = len(above.text) > _PROSE and below.text.partition(" ")[2][:1].islower()
        if (
            goes_on
            and min(len(above.words), len(below.words)) > 1
            and abs(above.words[1].left - below.words[1].left) < 1
        ):
            tens.text += units.text
            above.text = tens.text + above.text[1:]
            _drop_first_word(below)


def _drop_first_word(line: Line) -> None:
    line.text, line.words = line.text.removeprefix(line.words[0].text).lstrip(), line.words[1:]
    line.left = line.words[0].left


def _stands_apart(line: Line, starts: set[int]) -> bool:
    """Whether a line's first word is parted from the text by more than a space."""
    first, *others = line.words
    if not others:
        return bool(starts) and first.right < min(starts)
    gap, *later = (b.left - a.right for a, b in pairwise(line.words))
    if not re.search(r"[^\W\d]{2}", line.text):
        return False
    aligned = any(abs(others[0].left - start) < 1.5 for start in starts)
    return gap > max(0.45 * line.size, 1.6 * sum(later)) or (aligned and first.right < min(starts))


def _placed(column: Column) -> Iterator[_Placed]:
    lines = _labelled(column.lines)
    if not lines:
        return
    prose = [line for line in lines if len(line.text) > _PROSE] or lines
    left, right = min(line.left for line in prose), max(line.right for line in prose)
    # Justified lines end together, even where something wider stands on the page.
    edge, count = Counter(round(line.right / 2) for line in prose).most_common(1)[0]
    if count >= max(3, len(prose) / 3):
        right = 2 * edge
    drops = sorted(b.y - a.y for a, b in pairwise(lines) if len(a.text) > _PROSE and b.text)
    usual = min(drops[len(drops) // 4], 2.4 * prose[0].size) if drops else 1.3 * prose[0].size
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
    ended = bool(_ENDED.search(first.text))
    if below.drop is not None and below.drop > 2.2:
        return True
    fitted = above.room > second.words[0].right - second.words[0].left + 1.5 * second.size
    # 19, 20 and 21 may stand under each other beside the first lines of one game.
    in_stack = any(placed.line.label[:2] in ("19", "20") for placed in group[-2:]) and not (ended and fitted)
    if second.label and not in_stack and (ended or first.label or (below.drop or 2) > 1.3):
        return True
    item = _ITEM.match(second.text)
    if not item and second.text[0].islower() and not first.text.endswith((":", ";")) and not (ended and fitted):
        return False
    spaced = below.drop is not None and below.drop > 1.3
    if first.bold != second.bold and len((first if first.bold else second).text) < _PROSE and (ended or fitted):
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
