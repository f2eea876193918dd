"""Running heads, running feet and page numbers, told by standing apart at an edge and by repeating."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solvers.statements.sources.formats.pdf.lines import PROSE, Piece, line, rows
from solvers.statements.sources.formats.pdf.sheet import Box

_EDGE = 0.17
"""The share of a page's height, at its top and at its foot, where they may stand."""
_RIM = 0.035
"""So near the edge, only a browser prints: its date and the page's address."""
_LONGEST_COLUMN_NAMES = 40
_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:(?:стр(?:аница|\.)?|с\.|page) ?)?(\d{1,3})(?: ?(?:/|из|of) ?\d{1,3})?[-–— ]*")
_COUNTED = re.compile(r"(?i)(?:вариант|задани|задач|вопрос|билет|карточк|игра)\w* ?№? ?$|№ ?$")
_VARIANT = re.compile(r"(?i)вариант ?№? ?\w*\d+")
_STATEMENT = re.compile(r"(?i)^(?:задани[ея]|задача|вопрос) ?№? ?\d+\W*$|\bS\b|камн|\bход|выигр|значени|ответе|порядке")
_OF_RULES = re.compile(r"(?i)игрок|игра[ею]т|игра зав|куч|побе[дж]|нельзя|запре[щт]")
_LEAST_REPEATS = 3
_LEAST_TASKS = 4


@dataclass
class Page:
    """A page as it was typeset: a sheet, or half of one."""

    sheet: int
    box: Box
    pieces: list[Piece]
    printed_number: int | None = None


@dataclass
class _Candidate:
    page: Page
    pieces: list[Piece]
    text: str
    y: float
    """From the edge."""
    keys: set[str]
    mid_sentence: bool = False
    """The page's text begins, or ends, in the middle of a sentence next to it."""
    apart: bool = False
    """A gap parts it from the page's text."""
    interrupts: bool = False
    """It is at the top, and the text under it begins in the middle of a sentence."""


def strip_furniture(pages: list[Page]) -> None:
    """Take them off the pages. A head that names a variant stays where it first names a new one."""
    candidates = [candidate for index, page in enumerate(pages) for candidate in _candidates(page, index)]
    if _count_tasks(heads := [own for own in candidates if own.text.isdigit() and _is_at_top(own)]):
        candidates = [own for own in candidates if not any(own is head for head in heads)]
    seen: defaultdict[str, list[_Candidate]] = defaultdict(list)
    constant = _constant(candidates, len(pages))
    for candidate in candidates:
        for key in candidate.keys if candidate.apart else candidate.keys & constant:
            seen[key].append(candidate)
    variants = Counter(name[0] for candidate in candidates if (name := _VARIANT.search(candidate.text)))
    # Above where the page before began, with no head of its own.
    tops = {
        id(page): min((piece.y - piece.size - before.box.top for piece in before.pieces), default=0)
        for before, page in pairwise(pages)
    }
    named: set[str] = set()
    headed = len({number for page in pages for number in _centred_numbers(page)}) >= _LEAST_TASKS
    for candidate in candidates:
        page, name = candidate.page, _VARIANT.search(candidate.text)
        twins = any(
            other.page is not page and abs(other.y - candidate.y) < 4 for key in candidate.keys for other in seen[key]
        )
        number = _PAGE_NUMBER.fullmatch(candidate.text) if candidate.apart or twins else None
        stray = (candidate.interrupts and candidate.y < tops.get(id(page), 0)) or (
            candidate.apart and candidate.y < _RIM * page.box.height
        )
        if headed and candidate.text.isdigit() and all(2 * len(seen[key]) <= len(pages) for key in candidate.keys):
            continue  # a task's number, which the page's end has brought to an edge
        if number:
            page.printed_number = int(number[1])
        if name and len(variants) > 1 and name[0] not in named:
            named.add(name[0])
            if twins and not candidate.pieces[0].cells:
                _keep_only(name[0], candidate)
        elif (twins or number or stray) and not _in_margin(candidate):
            gone = set(map(id, candidate.pieces))
            page.pieces = [piece for piece in page.pieces if id(piece) not in gone]


def _is_at_top(candidate: _Candidate) -> bool:
    return candidate.pieces[0].y - candidate.page.box.top < candidate.page.box.height / 2


def _count_tasks(numbers: list[_Candidate]) -> bool:
    """With a task to a page they run as the pages' do; but of 18 to 22, only the games' pages are not pictures."""
    typed = {own.text for own in numbers if sum(len(piece.glyphs) >= PROSE for piece in own.page.pieces) > 1}
    return typed & {"18", "19", "20", "21", "22"} == {"19", "20", "21"}


def _centred_numbers(page: Page) -> Iterator[str]:
    """Those that stand alone in the middle of a line, away from the edges."""
    box, heights = page.box, Counter(round(piece.y) for piece in page.pieces)
    for piece in page.pieces:
        inside = box.top + _EDGE * box.height < piece.y < box.bottom - _EDGE * box.height
        centred = abs(piece.left + piece.right - box.left - box.right) < 0.12 * box.width
        if inside and centred and len(piece.glyphs) < 3 and heights[round(piece.y)] == 1:
            yield from re.findall(r"^\d+$", "".join(glyph.text for glyph in piece.glyphs))


def _constant(candidates: list[_Candidate], pages: int) -> set[str]:
    """Narrow margins leave no gap. But only furniture stands in one place on page after page, now between two
    sentences and now inside one."""
    places: defaultdict[tuple[str, int], list[bool]] = defaultdict(list)
    for candidate in candidates:
        for key in () if _OF_RULES.search(candidate.text) else candidate.keys:
            places[key, round(candidate.y)].append(candidate.mid_sentence)
    least = max(_LEAST_REPEATS, pages / 3)
    return {key for (key, _), cuts in places.items() if len(cuts) >= least and len(set(cuts)) > 1}


def _keep_only(words: str, candidate: _Candidate) -> None:
    """Leave some words of a head, as its heading."""
    glyphs = sorted((glyph for piece in candidate.pieces for glyph in piece.glyphs), key=lambda glyph: glyph.left)
    letters = words.replace(" ", "")
    start = "".join(glyph.text for glyph in glyphs).find(letters)
    kept = set(map(id, glyphs[start : start + len(letters)]))
    for piece in candidate.pieces:
        piece.glyphs = [glyph for glyph in piece.glyphs if id(glyph) in kept]
    candidate.page.pieces = [piece for piece in candidate.page.pieces if piece.glyphs]


def _in_margin(candidate: _Candidate) -> bool:
    """A bare number to the left of all the text, or with the text close under it, is a task's."""
    row = candidate.pieces[0]
    below = [piece for piece in candidate.page.pieces if 0 < piece.y - row.y < 2 * row.size]
    text_edge = min((piece.left for piece in candidate.page.pieces if len(piece.glyphs) > 20), default=0)
    heads = any(row.left <= piece.left + row.size for piece in below)
    return candidate.text.isdigit() and (heads or (_is_at_top(candidate) and row.right < text_edge))


def _boxed_candidates(page: Page, index: int) -> Iterator[_Candidate]:
    """A head may be a ruled table. A shorter row than that names the columns of the table under it."""
    for piece in page.pieces:
        if piece.cells and len(piece.glyphs) > _LONGEST_COLUMN_NAMES:
            y = min(max(glyph.y for glyph in piece.glyphs) - page.box.top, page.box.bottom - piece.y)
            if y < _EDGE * page.box.height:
                text = " ".join(line(row).text for cell in piece.cells for row in rows(cell))
                if not _STATEMENT.search(text):
                    yield _Candidate(page, [piece], text, y, _keys(text, index), apart=True)


def _candidates(page: Page, index: int) -> Iterator[_Candidate]:
    yield from _boxed_candidates(page, index)
    all_rows, reach = rows([piece for piece in page.pieces if not piece.cells]), _EDGE * page.box.height
    for edge, inwards in ((page.box.top, all_rows), (page.box.bottom, all_rows[::-1])):
        block: list[_Candidate] = []
        for n, row in enumerate(inwards[:4]):
            made = line(row)
            if abs(made.y - edge) > reach or _STATEMENT.search(made.text):
                break
            inner = inwards[n + 1 : n + 3]
            at_top, beside = edge == page.box.top, line(inner[0]).text if inner else ""
            cut = bool(re.search("^[а-яё]{2}" if at_top else "[а-яё],?$", beside))
            block.append(_Candidate(page, row, made.text, abs(made.y - edge), _keys(made.text, index), cut))
            gaps = [abs(a[0].y - b[0].y) for a, b in zip([row, *inner], inner, strict=False)]
            if not gaps or gaps[0] > min(1.9 * made.size, 1.25 * gaps[-1]):
                resumes = at_top and cut and gaps[0] > 2 * made.size and not re.search("[:;,]$", made.text)
                for candidate in block:
                    candidate.apart, candidate.interrupts = True, resumes
                yield from block
                block = []
        yield from block[:1]


def _keys(text: str, index: int) -> set[str]:
    """The text, and the text with each number that may be the page's put as its distance from the page's place."""
    keys = {text}
    for number in re.finditer(r"(?<!\d)\d{1,3}(?!\d)", text):
        before = text[: number.start()]
        if not _COUNTED.search(before):
            keys.add(f"{before}{text[number.end() :]} {int(number[0]) - index}".strip())
    return {"".join(key.split()) for key in keys}


def unfolded(pages: list[Page]) -> list[Page]:
    """The pages of a booklet, printed 8 and 1, 2 and 7 to a sheet, in the order of their numbers."""
    numbers = [page.printed_number for page in pages if page.printed_number is not None]
    filled = [page for page in pages if page.pieces]
    unnumbered = [page for page in filled if page.printed_number is None]
    if len({page.sheet for page in pages}) == len(pages) or len(set(numbers)) < len(numbers) or len(unnumbered) > 1:
        return pages
    return sorted(pages, key=lambda page: page.printed_number or 0) if len(numbers) > 1 else pages
