"""The numbers of problems that stand in the margin, or in the first column of a table without lines."""

import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import inf

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats.pdf.lines import Line
from solvers.statements.sources.formats.tables import TASK_NUMBER

ENDED = re.compile(r"[.?!:;][»)\"]?$")
LONG_LINE = 30
_MOST_PARAGRAPHS = 80  # in a column
_TITLE = re.compile("Задани[ея]|Задача|Вопрос|№")
_OPENS = re.compile(r"[А-ЯЁA-Z(]")


def labelled(lines: list[Line]) -> list[Line]:
    """The lines, with each number that stands in the margin taken out of the text."""
    _unwrap_titles(lines)
    _unwrap_numbers(lines)
    prose = [line for line in lines if len(line.text) > LONG_LINE and not TASK_NUMBER.fullmatch(line.words[0].text)]
    starts = {round(line.left) for line in prose}
    found: list[Line] = []
    for line in lines:
        if line.text[0] == UNREAD and starts and line.words[0].right < min(starts):  # an icon in the margin
            if len(line.words) == 1:
                continue
            line = replace(line, text=line.text[1:].lstrip() or UNREAD, left=line.words[1].left, words=line.words[1:])
        number, *others = line.words
        if TASK_NUMBER.fullmatch(number.text) and line.text.startswith(number.text):
            ended = not found or ENDED.search(found[-1].text)
            in_text = any(abs(number.left - start) < 0.3 * line.size for start in starts)
            if _stands_apart(line, starts) and (ended or not in_text):
                text = line.text.removeprefix(number.text).lstrip()
                line = replace(line, text=text, label=number.text, words=others or [number])
                line.left, line.in_margin = line.words[0].left, number.right < min(starts, default=0)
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
        if not re.fullmatch(r"[12] \d\.?|19[-–] 21\.?", f"{tens.text} {units.text}") or abs(tens.left - units.left) > 1:
            continue
        goes_on = len(above.text) > LONG_LINE and below.text.partition(" ")[2][:1].islower()
        if (
            goes_on
            and min(len(above.words), len(below.words)) > 1
            and abs(above.words[1].left - below.words[1].left) < 1
        ):
            above.text = above.text.replace(tens.text, tens.text + units.text, 1)
            tens.text += units.text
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


def raise_centred_labels(lines: list[Line], pitch: float) -> None:
    """Move each number that is centred beside a tall cell to the cell's first line. Lines stand `pitch` apart."""
    texts = [line for line in lines if line.text]
    labels = [line for line in lines if line.in_margin]
    if any(below.y - above.y < 1.5 * pitch for above, below in pairwise(labels)):
        return  # 19, 20 and 21 stand under each other
    breaks = [n for n, pair in enumerate(pairwise(texts), 1) if _may_part_cells(*pair)]
    spaced = [n for n in breaks if texts[n].y - texts[n - 1].y > 1.15 * pitch]
    starts = [0, *(spaced or breaks), len(texts)]

    before = {id(below): above for above, below in pairwise(texts)}

    def is_deep(label: Line) -> bool:
        if label.label.endswith(")") or (label.text[:1].isalpha() and ENDED.search(before.get(id(label), label).text)):
            return False  # it may open an item of a list
        above = [texts[n].y for n in starts[1:-1] if texts[n].y < label.y + pitch]
        return bool(above) and label.y - above[-1] > 1.4 * pitch

    if not any(map(is_deep, labels)):
        return
    floor = -inf
    for label, limit in zip(labels, [*(line.y for line in labels[1:]), inf], strict=True):
        cells = [
            (start, off_centre, texts[end - 1].y)
            for start, end in combinations(starts[: _MOST_PARAGRAPHS + 1], 2)
            if floor < texts[start].y and texts[end - 1].y < limit
            if (off_centre := abs((texts[start].y + texts[end - 1].y) / 2 - label.y)) < 0.65 * pitch
        ]
        floor = label.y
        if cells:
            start, _, floor = min(cells)
            label.label, texts[start].label = "", label.label


def _may_part_cells(above: Line, below: Line) -> bool:
    return (
        not above.text.endswith((":", ";", ","))
        and bool(_OPENS.match(below.text))
        and (bool(ENDED.search(above.text)) or len(above.text) < LONG_LINE)
    )
