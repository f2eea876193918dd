"""Ruled tables of running text, read cell by cell and joined across pages."""

import re
from bisect import bisect
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf

from solvers.statements.sources.document import Paragraph
from solvers.statements.sources.formats.pdf.grid import RuledRow
from solvers.statements.sources.formats.pdf.lines import Piece, pieces
from solvers.statements.sources.formats.pdf.paragraphs import Column, body_size_of, paragraphs
from solvers.statements.sources.formats.pdf.sheet import Glyph
from solvers.statements.sources.formats.tables import Row, is_head, read_table, with_last_cells_as_labels

Block = Column | list[Column]
"""Running text, or the cells of a row."""

_PROSE = 50  # letters in a cell
_VARIANT = re.compile(r"(?i)вариант\b|\w{1,3}(?:-й)? вариант$")
_LABEL = re.compile(r"(?:№ ?)?(?:\d{1,3}[.)]? ?)*")
_WRAPPED_NUMBER = re.compile(r"([12]) (\d\.?)")
_TITLE = re.compile(r"(?:Задани[ея]|Задача|Вопрос) ?№? ?\d+")


def with_rows(loose: list[Piece], rows: Sequence[RuledRow]) -> list[Piece]:
    """The pieces from the top down, with a single one for each row. A table of figures is left to be read by lines."""
    for _, same_width in groupby(rows, lambda row: round(row.box.left)):
        table = [(row, _cells(loose, row)) for row in same_width]
        if not any(_is_prose(cell) for _, cells in table for cell in cells):
            continue
        for row, cells in table:
            glyphs = [glyph for cell in cells for piece in cell for glyph in piece.glyphs]
            if glyphs:
                loose = [piece for piece in loose if not _is_in(piece, row)]
                top = min(glyphs, key=lambda glyph: glyph.y)
                loose.append(Piece(glyphs, row.box.left, row.box.right, top.y, top.pen.size, cells))
    return sorted(loose, key=lambda piece: piece.y)


def _is_in(piece: Piece, row: RuledRow) -> bool:
    return not piece.cells and row.box.holds((piece.left + piece.right) / 2, piece.y - 0.3 * piece.size)


def _cells(loose: list[Piece], row: RuledRow) -> list[list[Piece]]:
    cells: list[list[Glyph]] = [[] for _ in row.edges[1:]]
    for piece in loose:
        for glyph in piece.glyphs if _is_in(piece, row) else ():
            cells[bisect(row.edges[1:-1], glyph.x)].append(glyph)
    return list(map(pieces, cells))


def _is_prose(cell: list[Piece]) -> bool:
    letters = sum(glyph.text.isalpha() for piece in cell for glyph in piece.glyphs)
    return letters > _PROSE and cell[-1].y - cell[0].y > cell[0].size


def read_blocks(blocks: Sequence[Block]) -> list[Paragraph]:
    size = body_size_of([column for block in blocks for column in (block if isinstance(block, list) else [block])])
    read: list[Paragraph] = []
    all_rows: list[Row] = []
    for _, alike in groupby(_side_by_side(blocks), type):
        run = list(alike)
        read += paragraphs([block for block in run if isinstance(block, Column)], size)
        rows = [_row(cells, size) for cells in _whole_rows([block for block in run if isinstance(block, list)], size)]
        read += read_table(rows)
        all_rows += rows
    return with_last_cells_as_labels(read, all_rows)


def _side_by_side(blocks: Sequence[Block]) -> Iterator[Block]:
    """Two variants headed at one height are a table without lines: each goes on in its own column of the next page."""
    pair: list[Column] = []
    waiting = deque(block for block in blocks if isinstance(block, list) or block.lines)
    while waiting:
        left, right = waiting.popleft(), waiting[0] if waiting else None
        if isinstance(left, Column) and isinstance(right, Column) and (at := _heading_beside(left, right)):
            yield Column(left.page, left.lines[:at])  # a short title above both
            left = Column(left.page, left.lines[at:])
        if isinstance(left, list):
            pair = []
        elif isinstance(right, Column) and _are_level(left, right):
            headed = all(_VARIANT.match(column.lines[0].text) for column in (left, right))
            pair = [left, right] if headed or (pair and _is_overleaf(pair, left)) else []
            if pair:
                waiting.popleft()
        elif pair and _is_overleaf(pair, left) and max(line.right for line in left.lines) < _edge(pair[1]):
            pair = [left, Column(left.page, [])]
        else:
            pair = []
        yield pair or left


def _heading_beside(left: Column, right: Column) -> int:
    """Which line of a column heads a variant at the height where the next column does."""
    top = right.lines[0]
    if left.page != right.page or not _VARIANT.match(top.text):
        return 0
    return next((n for n, line in enumerate(left.lines) if abs(line.y - top.y) < 2 and _VARIANT.match(line.text)), 0)


def _are_level(left: Column, right: Column) -> bool:
    beside = max(line.right for line in left.lines) < _edge(right)
    return left.page == right.page and beside and abs(left.lines[0].y - right.lines[0].y) < 3 * left.lines[0].size


def _edge(column: Column) -> float:
    return min((line.left for line in column.lines), default=inf)


def _is_overleaf(pair: list[Column], column: Column) -> bool:
    """If the left variant ended higher than the right one, what is on the left of the next page is not more of it."""
    ends = [own.lines[-1].y if own.lines else -inf for own in pair]
    reaches_foot = ends[0] > ends[1] - 3 * column.lines[0].size
    is_next = column.page == pair[0].page + 1 or (column.page == pair[0].page and column.lines[0].y < ends[0])
    return reaches_foot and is_next and not _VARIANT.match(column.lines[0].text)


def _whole_rows(parts: Sequence[list[Column]], size: int) -> list[list[list[Column]]]:
    """Each row's cells, each in the parts that the ends of pages and columns have cut it into."""
    rows: list[list[list[Column]]] = []
    last_place = None
    for part in parts:
        if (
            rows
            and _words(part) == _words(column for cell in rows[0] for column in cell)
            and is_head(_row(rows[0], size))
        ):
            continue  # repeated at the top of a page
        top = min((cell.lines[0].y for cell in part if cell.lines), default=0)
        overleaf = last_place is not None and (part[0].page != last_place[0] or top < last_place[1])
        if overleaf and len(part) == len(rows[-1]) and _goes_on(rows[-1], part):
            for cell, more in zip(rows[-1], part, strict=True):
                cell.append(more)
        else:
            rows.append([[cell] for cell in part])
        last_place = part[0].page, top
    return rows


def _goes_on(row: list[list[Column]], part: list[Column]) -> bool:
    """Only one part of a numbered row has the number. Without numbers, a sentence shows it by being cut."""
    before, after = _words(row[0]), _words(part[:1])
    if not after or (not before and _LABEL.fullmatch(after)):
        return True
    return any(re.match("[а-яё]{2}", cell.lines[0].text) for cell in part if cell.lines)


def _row(cells: list[list[Column]], size: int) -> Row:
    """In a narrow first cell "Задача 7" takes two lines, and in a narrower one even the digits of 19 do."""
    row = [list(paragraphs(cell, size)) for cell in cells]
    first = _words(cells[0])
    if row[0] and (digits := _WRAPPED_NUMBER.fullmatch(first)):
        row[0] = [replace(row[0][0], text=digits[1] + digits[2])]
    elif row[0] and _TITLE.fullmatch(first):
        row[0] = [replace(row[0][0], text=first)]
    return row


def _words(columns: Iterable[Column]) -> str:
    return " ".join(line.text for column in columns for line in column.lines)
