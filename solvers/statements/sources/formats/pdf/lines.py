"""Glyphs to lines in the order of reading, through facing pages and columns."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import inf
from operator import attrgetter
from statistics import median

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats.pdf.sheet import Box, Glyph
from solvers.statements.sources.formats.runs import Run, spell

PROSE = 18
"""A piece with this many glyphs is a line of a text rather than a cell or a label."""
_MAX_COLUMN_DEPTH = 3
_FULL_COLUMN = 600  # glyphs
_HANGING = 50  # points


@dataclass(slots=True)
class Piece:
    """Glyphs on one baseline with no wide gap, or a whole row of a table with its `cells`."""

    glyphs: list[Glyph]
    left: float
    right: float
    y: float
    size: float
    cells: "list[list[Piece]] | None" = None


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float


@dataclass(slots=True)
class Line:
    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool
    words: list[Word]
    """The first three."""
    gap: float
    """The widest between its glyphs."""
    is_note: bool = False
    """It stands beside the text."""
    label: str = ""
    in_margin: bool = False
    """Its label is left of all the text, and not in a list within it."""
    footnotes: list[str] = field(default_factory=list)


def pieces(glyphs: list[Glyph]) -> list[Piece]:
    rows: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=attrgetter("y")):
        if rows and glyph.y - rows[-1][0].y < 0.1 * glyph.pen.size:
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    found = []
    for row in rows:
        row.sort(key=attrgetter("left"))
        cuts = [n for n, (a, b) in enumerate(pairwise(row), 1) if _is_wide(a, b)]
        for start, end in pairwise([0, *cuts, len(row)]):
            part = row[start:end]
            size = sorted(glyph.pen.size for glyph in part)[len(part) // 2]
            found.append(Piece(part, part[0].left, part[-1].right, part[0].y, size))
    return found


def _is_wide(before: Glyph, after: Glyph) -> bool:
    """A gutter has no space in it, and may be narrower than the spaces of a justified line."""
    return after.left - before.right > (0.95 if after.spaced else 0.55) * min(before.pen.size, after.pen.size)


def facing_pages(all_pieces: list[Piece], sheet: Box) -> list[list[Piece]]:
    """The halves of a sheet that is wider than tall, if no text crosses its fold."""
    fold = (sheet.left + sheet.right) / 2
    if sheet.width < sheet.height or any(piece.left < fold < piece.right for piece in all_pieces):
        return [all_pieces]
    return [[piece for piece in all_pieces if (piece.left < fold) == is_left] for is_left in (True, False)]


def columns(block: list[Piece], known: set[int], depth: int = 0) -> list[list[Piece]]:
    """Cut pieces, given from the top down, at the gutter that parts the most text. `known` collects the gutters of
    full pages, by which a page with only a few lines is cut too."""
    edges = Counter(round(piece.left) for piece in block)
    usual = [edge for edge, count in edges.most_common(8) if count > 1]
    of_rows = {round(piece.left) for piece in block if piece.cells}
    gutters = {_gutter_before(edge, block) for edge in {*usual, *of_rows}}
    gutters |= {x for x in known if not any(piece.left < x < piece.right + 2 for piece in block)}
    scores = {x: sum(_parted(band, x, x in known) for band in _bands(block, x)) for x in sorted(gutters)}
    if depth == _MAX_COLUMN_DEPTH or not any(scores.values()):
        return [block]
    x = max(scores, key=scores.__getitem__)
    if scores[x] > _FULL_COLUMN:
        known.add(x)
    parts: list[list[Piece]] = [[]]
    for band in _bands(block, x):
        if _parted(band, x, x in known):
            parts += [[piece for piece in band if piece.left < x], [piece for piece in band if piece.left >= x], []]
        else:
            parts[-1] += band
    return [column for part in parts if part for column in columns(part, known, depth + 1)]


def _gutter_before(edge: int, block: list[Piece]) -> int:
    """The clearest place just left of where lines begin: the numbers of a list hang out into that space."""

    def clutter(x: int) -> tuple[int, float]:
        crossing = sum(piece.left < x < piece.right + 2 for piece in block)
        return crossing, max((piece.right for piece in block if piece.right + 2 <= x), default=-inf) - x

    starts = {round(piece.left) for piece in block}
    return min((start - 2 for start in starts if edge - _HANGING < start <= edge), key=clutter)


def _bands(block: list[Piece], x: float) -> Iterator[list[Piece]]:
    """Stretches of the page in which text does, or does not, run across a vertical line."""
    crossed = {round(piece.y / 4) + n for piece in block if piece.left < x < piece.right + 2 for n in (-1, 0, 1)}
    for _, band in groupby(block, lambda piece: round(piece.y / 4) in crossed):
        yield list(band)


def _parted(band: list[Piece], x: float, known: bool) -> int:
    """How many glyphs a gutter sets apart from a column of text on its left."""
    if any(piece.left < x < piece.right + 2 for piece in band):
        return 0
    left, right = [piece for piece in band if piece.left < x], [piece for piece in band if piece.left >= x]
    prose = [piece for piece in left if len(piece.glyphs) >= PROSE]
    smaller = min(sum(len(piece.glyphs) for piece in side) for side in (left, right))
    if smaller and (any(piece.cells for piece in band) or (known and prose and _is_level(left[0], right[0]))):
        return smaller if prose else 0
    if len(prose) < 2 or len({round(piece.y) for piece in right}) < 2 or right[0].y > left[-1].y:
        return 0
    # The wide spaces of justified lines may fall under each other, but not in many lines or very widely.
    gutter = min(piece.left for piece in right) - max(piece.right for piece in left)
    few = len(prose) < 4 or not any(len(piece.glyphs) >= PROSE for piece in right)
    if few and gutter < 2.5 * prose[0].size:
        return 0
    return smaller


def _is_level(one: Piece, other: Piece) -> bool:
    return abs(one.y - other.y) < 2 * one.size


def rows(block: list[Piece]) -> list[list[Piece]]:
    """The pieces of each line, from the top down. The first is the longest, and gives the line its baseline."""
    found: dict[int, list[list[Piece]]] = {}
    for piece in sorted(block, key=lambda piece: (-round(piece.size), -len(piece.glyphs))):
        near = [row for n in (-1, 0, 1) for row in found.get(int(piece.y // 20) + n, ()) if _belongs(piece, row)]
        if near:
            min(near, key=lambda row: abs(row[0].y - piece.y)).append(piece)
        else:
            found.setdefault(int(piece.y // 20), []).append([piece])
    return sorted((row for group in found.values() for row in group), key=lambda row: row[0].y)


def _belongs(piece: Piece, row: list[Piece]) -> bool:
    main = row[0]
    return -0.62 < (piece.y - main.y) / min(main.size, 1.7 * piece.size) < 0.5


def line(row: list[Piece]) -> Line:
    main = max(row, key=lambda piece: len(piece.glyphs) * piece.size**4)
    glyphs = _once(sorted((glyph for piece in row for glyph in piece.glyphs), key=attrgetter("left")))
    words: list[Word] = []
    runs: list[tuple[str, tuple[int, bool, int]]] = []
    gaps = [(b.left - a.right) / main.size for a, b in pairwise(glyphs)]
    # Letters are spread a little in a line whose words are spread much.
    space = min(max(0.15, 0.4 * median([gap for gap in gaps if gap > 0.15] or [0])), 0.25)
    last, height = glyphs[0], 0
    for glyph, gap in zip(glyphs, [inf, *gaps], strict=True):
        if gap > space or (glyph.spaced and gap > (-0.2 if last.text.isascii() and last.text.isalpha() else 0.03)):
            words.append(Word("", glyph.left, glyph.right))
            runs.append((" ", (0, False, 0)))
        words[-1].text += glyph.text
        words[-1].right = glyph.right
        if gap > 0.6:  # What stands apart is a label or another cell, and no exponent.
            height = 0
        elif abs(glyph.y - last.y) > 0.05 * main.size:
            rise = (main.y - glyph.y) / main.size
            reach = 0.04 if glyph.pen.size < 0.85 * main.size else 0.17
            height = 1 if rise > reach else -1 if rise < -reach else 0
        runs.append((glyph.text, (height, glyph.underlined, glyph.pen.typeface)))
        last = glyph
    text = spell(
        Run("".join(text for text, _ in group), {"script": script, "underlined": underlined, "typeface": face})
        for (script, underlined, face), group in groupby(runs, key=lambda run: run[1])
    )
    bold = all(glyph.pen.bold for glyph in glyphs if glyph.text.isalnum()) and bool(re.search(r"\w", text))
    widest = max(gaps, default=0) * main.size
    return Line(text, glyphs[0].left, glyphs[-1].right, main.y, main.size, bold, words[:3], widest)


def _once(glyphs: list[Glyph]) -> list[Glyph]:
    """Bold is sometimes a letter printed twice. Two different digits in one place are neither of them."""
    kept = glyphs[:1]
    for glyph in glyphs[1:]:
        last = kept[-1]
        step = 2.5 * (glyph.left - last.left)
        apart = step >= last.right - last.left or step >= glyph.right - glyph.left
        ligature = glyph.pen is last.pen and glyph.text.isascii()
        if apart or ligature or abs(glyph.y - last.y) > 0.3 * glyph.pen.size:
            kept.append(glyph)
        elif glyph.text != last.text:
            last.text = UNREAD
    return kept
