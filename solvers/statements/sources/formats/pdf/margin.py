"""The numbers and notes that stand in the margin, or in a narrow column of a table without lines."""

import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import inf

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats.pdf.lines import PROSE, Line, Piece, rows
from solvers.statements.sources.formats.pdf.lines import line as line_of
from solvers.statements.sources.formats.tables import TASK_NUMBER

ENDED = re.compile(r"[.?!:;][»)\"]?$")
LONG_LINE = 30
_MOST_PARAGRAPHS = 80  # in a column
_LEAST_LINES = 4  # that show where the margins are
_NEAR_THE_GAMES = set(range(18, 23))  # any other lone number may as well be points or an answer
_TITLE = re.compile("Задани[ея]|Задача|Вопрос|№")
_OPENS = re.compile(r"[А-ЯЁA-Z(№]")


def numbers_on_the_left(page: list[Piece]) -> list[Piece]:
    """The tasks' numbers in the right margin go to the left one. Unlike answers there, they count upwards.
    One figure there, opposite a number on the left, is the task's points."""
    prose = [piece for piece in page if len(piece.glyphs) >= PROSE]
    left, right = min((own.left for own in prose), default=-inf), max((own.right for own in prose), default=inf)
    beside = [piece for piece in page if piece.left - piece.size > right]
    texts = ["".join(glyph.text for glyph in piece.glyphs) for piece in beside]
    if not beside or not all(map(TASK_NUMBER.fullmatch, texts)):
        return page
    if labels := [piece for piece in page if piece.right < left]:
        level = [own for own in beside if len(own.glyphs) == 1 and any(abs(own.y - label.y) < 2 for label in labels)]
        return [piece for piece in page if not any(piece is points for points in level)]
    numbers = [int(re.findall(r"\d+", text)[0]) for text in texts]
    counts = all(below == above + 1 or (above, below) == (27, 1) for above, below in pairwise(numbers))
    if not counts or _NEAR_THE_GAMES.isdisjoint(numbers):
        return page
    moved = {id(piece): _shifted(piece, left - piece.size - piece.right) for piece in beside}
    return [moved.get(id(piece), piece) for piece in page]


def _shifted(piece: Piece, by: float) -> Piece:
    glyphs = [replace(glyph, left=glyph.left + by, right=glyph.right + by) for glyph in piece.glyphs]
    return replace(piece, glyphs=glyphs, left=piece.left + by, right=piece.right + by)


def lines_and_notes(block: list[Piece]) -> list[Line]:
    """A column's lines. Words beside the text, such as «1 балл», come whole, and not inside a sentence."""
    block = _level_with_their_tops(block)
    notes = _notes(block)
    aside = {id(piece) for note in notes for piece in note}
    lines = [made for made in map(line_of, rows([piece for piece in block if id(piece) not in aside])) if made.text]
    for note in notes:
        parts = list(map(line_of, rows(note)))
        below = (n for n, own in enumerate(lines) if own.y > parts[0].y - own.size and not own.text[:1].islower())
        at = next(below, len(lines))
        lines.insert(at, replace(parts[0], text=" ".join(part.text for part in parts), is_note=True))
    return [own for own in lines if own.text.strip()]


def _level_with_their_tops(block: list[Piece]) -> list[Piece]:
    """A number two lines tall heads the first of them, though it stands on the second."""
    prose = [piece for piece in block if len(piece.glyphs) >= PROSE]
    left, size = min(((piece.left, piece.size) for piece in prose), default=(-inf, 0))
    return [
        replace(piece, y=piece.y - 0.7 * (piece.size - size), size=size)
        if piece.right < left and piece.size > 1.5 * size and all(glyph.text.isdigit() for glyph in piece.glyphs)
        else piece
        for piece in block
    ]


def _notes(block: list[Piece]) -> list[list[Piece]]:
    prose = [piece for piece in block if len(piece.glyphs) >= PROSE]
    if len(prose) < _LEAST_LINES:
        return []
    left, right = min(piece.left for piece in prose), max(piece.right for piece in prose)
    stacks: list[list[Piece]] = []
    for side in ([p for p in block if p.right + p.size < left], [p for p in block if p.left - 2 * p.size > right]):
        for n, piece in enumerate(side):
            if not n or piece.y - side[n - 1].y > 2.2 * piece.size:
                stacks.append([])
            stacks[-1].append(piece)
    return [
        stack
        for stack in stacks
        if any(re.search(r"[^\W\d]{4}", "".join(glyph.text for glyph in piece.glyphs)) for piece in stack)
        and any(abs(piece.y - beside.y) < 0.7 * beside.size for piece in stack for beside in prose)
    ]


def labelled(lines: list[Line]) -> list[Line]:
    """The lines, with each number that stands in the margin taken out of the text."""
    _unwrap_titles(lines)
    _unwrap_numbers(lines)
    prose = [line for line in lines if is_prose(line) and not TASK_NUMBER.fullmatch(line.words[0].text)]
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


def is_prose(line: Line) -> bool:
    return len(line.text) > LONG_LINE and not line.is_note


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
    for above, below in pairwise([line for line in lines if line.text[0].isdigit()]):
        if not above.words or below.y - above.y > 2 * above.size:
            continue
        tens, units = above.words[0], below.words[0]
        if not re.fullmatch(r"[12] \d\.?|19[-–] 21\.?", f"{tens.text} {units.text}") or abs(tens.left - units.left) > 3:
            continue
        goes_on = len(above.text) > LONG_LINE and re.match(r"\S+ [а-яё]", below.text) and len(below.words) > 1
        if len(tens.text) > 1 or (goes_on and len(above.words) > 1 and above.words[1].left - below.words[1].left < 1):
            above.text = above.text.replace(tens.text, tens.text + units.text, 1)
            tens.text += units.text
            _drop_first_word(below)
    lines[:] = [line for line in lines if line.words]


def _drop_first_word(line: Line) -> None:
    line.text, line.words = line.text.removeprefix(line.words[0].text).lstrip(), line.words[1:]
    line.left = line.words[0].left if line.words else line.left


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


def deep_labels(lines: list[Line], pitch: float) -> int:
    """How many numbers stand well below the top of their cells, and so are centred. Lines stand `pitch` apart."""
    texts = [line for line in lines if line.text]
    tops = [texts[n].y for n in _cell_starts(texts, pitch)[1:-1]]
    before = {id(below): above for above, below in pairwise(texts)}

    def is_deep(label: Line) -> bool:
        if label.label.endswith(")") or (label.text[:1].isalpha() and ENDED.search(before.get(id(label), label).text)):
            return False  # it may open an item of a list
        above = [y for y in tops if y < label.y + pitch]
        return bool(above) and label.y - above[-1] > 1.4 * pitch

    return sum(map(is_deep, _single_labels(lines, pitch)))


def _single_labels(lines: list[Line], pitch: float) -> list[Line]:
    """The lines with a number in the margin; none if 19, 20 and 21 stand under each other."""
    labels = [line for line in lines if line.in_margin]
    return [] if any(below.y - above.y < 1.5 * pitch for above, below in pairwise(labels)) else labels


def _cell_starts(texts: list[Line], pitch: float) -> list[int]:
    breaks = [n for n, (above, below) in enumerate(pairwise(texts), 1) if _may_part_cells(above, below, pitch)]
    spaced = [n for n in breaks if texts[n].y - texts[n - 1].y > 1.15 * pitch]
    return [0, *(spaced or breaks), len(texts)]


def raise_centred_labels(lines: list[Line], pitch: float) -> None:
    """Move each number that is centred beside a tall cell to the cell's first line. Of the stretches of text that it
    is centred beside, the cell is the one that stands most apart."""
    texts, labels = [line for line in lines if line.text], _single_labels(lines, pitch)
    starts = _cell_starts(texts, pitch)
    gaps = [inf, *(round(2 * (below.y - above.y) / pitch) for above, below in pairwise(texts)), inf]
    floor = -inf
    for label, limit in zip(labels, [*(line.y for line in labels[1:]), inf], strict=False):
        cells = [
            (-min(gaps[start], gaps[end]), off_centre > 0.65, start, texts[end - 1].y)
            for start, end in combinations(starts[: _MOST_PARAGRAPHS + 1], 2)
            if floor < texts[start].y and texts[end - 1].y < limit
            # The space after a cell's last paragraph lowers its centre.
            if -0.65 < (off_centre := (label.y - (texts[start].y + texts[end - 1].y) / 2) / pitch) < 1.2
        ]
        floor = label.y
        if cells:
            _, _, start, floor = min(cells)
            label.label, texts[start].label = "", label.label


def _may_part_cells(above: Line, below: Line, pitch: float) -> bool:
    return (
        (not above.text.endswith((":", ";", ",")) or above.text == "Ответ:")
        and bool(_OPENS.match(below.text))
        and (bool(ENDED.search(above.text)) or len(above.text) < LONG_LINE or below.y - above.y > 2 * pitch)
    )
