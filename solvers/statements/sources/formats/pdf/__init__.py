"""A PDF's paragraphs, from where its glyphs stand; the order in which the file draws them means little."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD, Paragraph, Progress
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.pdf.cells import Block, read_blocks, with_rows
from solvers.statements.sources.formats.pdf.engine import sheets
from solvers.statements.sources.formats.pdf.footnotes import attach_footnotes
from solvers.statements.sources.formats.pdf.furniture import Page, strip_furniture, unfolded
from solvers.statements.sources.formats.pdf.grid import ruled_rows
from solvers.statements.sources.formats.pdf.ink import visible
from solvers.statements.sources.formats.pdf.lines import Piece, columns, facing_pages, pieces
from solvers.statements.sources.formats.pdf.margin import lines_and_notes, numbers_on_the_left
from solvers.statements.sources.formats.pdf.overlay import SAMPLE, Overlay
from solvers.statements.sources.formats.pdf.paragraphs import Column
from solvers.statements.sources.formats.pdf.sheet import Sheet

_MIN_LETTERS = 40
"""With fewer on an average page, a file of pictures is a scan with a stamp."""
_TYPED_PAGE = 300
"""Unless a page after the cover has this many: a paper's other tasks may all be pictures."""


def read_pdf(data: bytes, progress: Progress | None) -> list[Paragraph]:
    pages: list[Page] = []
    glyphs = unknown = count = 0
    for found in _uncovered(_read(data, progress)):
        count += 1
        for sheet in found:
            glyphs += len(sheet.glyphs)
            unknown += sum(glyph.text == UNREAD for glyph in sheet.glyphs)
            halves = facing_pages(with_rows(pieces(visible(sheet)), ruled_rows(sheet.drawings)), sheet.box)
            pages += [Page(sheet.number, sheet.box, half) for half in halves]
    strip_furniture(pages)
    gutters: set[int] = set()
    read = read_blocks([block for page in unfolded(pages) for block in _blocks(page, gutters)])
    if unknown > glyphs / 2 or _is_scan(read, count):
        raise refusals.no_text()
    return read


def _is_scan(read: list[Paragraph], pages: int) -> bool:
    letters: Counter[int | None] = Counter()
    for paragraph in read:
        letters[paragraph.page] += len(re.findall(r"[^\W\d]", paragraph.text))
    if any(count >= _TYPED_PAGE for page, count in letters.items() if page != 1):
        return False
    has_pictures = any(UNREAD in paragraph.text for paragraph in read)
    return letters.total() < (_MIN_LETTERS * pages if has_pictures else 1)


def _read(data: bytes, progress: Progress | None) -> Iterator[list[Sheet]]:
    for found, count in sheets(data):
        yield found
        if progress:
            progress(found[0].number, count)


def _uncovered(pages: Iterator[list[Sheet]]) -> Iterator[list[Sheet]]:
    first = list(islice(pages, SAMPLE))
    overlay = Overlay([found[0] for found in first])
    for found in chain(first, pages):
        overlay.lift(found[0])
        yield found


def _blocks(page: Page, gutters: set[int]) -> list[Block]:
    def column(block: Iterable[Piece]) -> Column:
        return Column(page.sheet, lines_and_notes(list(block)))

    checkpoint()
    blocks: list[Block] = [
        list(map(column, cells)) if cells else column(alike)
        for block in columns(numbers_on_the_left(page.pieces), gutters)
        for cells, alike in groupby(block, lambda piece: piece.cells)
    ]
    attach_footnotes([own for block in blocks for own in (block if isinstance(block, list) else [block])])
    return blocks
