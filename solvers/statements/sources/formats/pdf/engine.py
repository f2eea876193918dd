"""Everything that calls PDFium. It is not thread-safe, so each call is made under one lock, a page at a time."""

import ctypes
import math
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from itertools import islice
from typing import Any

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from pypdfium2 import raw

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.pdf.legacy import respell
from solvers.statements.sources.formats.pdf.sheet import Box, Drawing, Font, Glyph, Pen, Sheet
from solvers.statements.sources.formats.pdf.unpacking import check_unpacked_size
from solvers.statements.sources.formats.runs import LETTERS, typeface

_LOCK = threading.Lock()
_MAX_OBJECTS = 1_000_000
_MAX_ON_PAGE = 100_000
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|CMBX|SF[BS]X")
_LINE_END_HYPHEN = 2
_SPACES = {9, 10, 13, 32, 160, *range(0x2000, 0x200B), 0x202F}
_CYRILLIC = range(0x410, 0x450)
_MIN_SIDEWAYS = 200
"""Fewer characters than this, across the page's main direction, are a stamp or a table's head."""


def sheets(data: bytes) -> Iterator[tuple[list[Sheet], int]]:
    """Each page's text, a sheet for each direction in which it runs, and the number of pages."""
    with _LOCK:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            protected = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise refusals.locked() if protected else refusals.damaged() from None
        count = len(document)
    try:
        if count > refusals.MAX_PAGES:
            raise refusals.too_long()
        check_unpacked_size(data, count)
        if count * _MAX_ON_PAGE > refusals.MAX_CHARACTERS:
            _check_length(document, count)
        for index in range(count):
            checkpoint()
            with _LOCK, closing(document[index]) as page, closing(page.get_textpage()) as text:
                found = _read(page.raw, text.raw, index + 1, page.get_bbox())
            yield found, count
    finally:
        with _LOCK:
            document.close()


def _check_length(document: Any, count: int) -> None:
    """Counting takes a twentieth of the time of reading."""
    characters = objects = 0
    for index in range(count):
        checkpoint()
        with _LOCK, closing(document[index]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            objects += raw.FPDFPage_CountObjects(page.raw)
        if characters > refusals.MAX_CHARACTERS or objects > _MAX_OBJECTS:
            raise refusals.too_long()


def _upright(x: float, y: float, turns: int) -> tuple[float, float]:
    """A point of the page, for text that is turned anticlockwise by quarters."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


def _box(left: float, bottom: float, right: float, top: float, turns: int) -> Box:
    (x0, y0), (x1, y1) = _upright(left, bottom, turns), _upright(right, top, turns)
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def _address(handle: Any) -> int:
    return int.from_bytes(handle)


def _read(page: Any, text: Any, number: int, bounds: tuple[float, float, float, float]) -> list[Sheet]:
    if max(raw.FPDFText_CountChars(text), raw.FPDFPage_CountObjects(page)) > _MAX_ON_PAGE:
        raise refusals.too_large_unpacked()
    objects = list(islice(_objects(page, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, None), _MAX_ON_PAGE + 1))
    if len(objects) > _MAX_ON_PAGE:
        raise refusals.too_large_unpacked()
    order = {_address(handle): n for n, (handle, kind, _) in enumerate(objects) if kind == raw.FPDF_PAGEOBJ_TEXT}
    by_direction = sorted(_glyphs(text, order).items(), key=lambda item: -len(item[1])) or [(0, [])]
    found: list[Sheet] = []
    for turns, glyphs in by_direction:
        if found and len(glyphs) < _MIN_SIDEWAYS:
            break
        box = _box(*bounds, turns)
        drawings = [
            _drawing(handle, kind, matrix, n, turns)
            for n, (handle, kind, matrix) in enumerate(objects)
            if kind != raw.FPDF_PAGEOBJ_TEXT
        ]
        shown = [glyph for glyph in glyphs if box.holds(glyph.left, glyph.y)]
        found.append(Sheet(number, box, shown, drawings, list(_corrections(page, turns))))
    return found


def _objects(parent: Any, count: Any, get: Any, matrix: Any) -> Iterator[tuple[Any, int, Any]]:
    """What is drawn, in order, each with its kind and the matrix, if any, that places it on the page."""
    for index in range(count(parent)):
        handle = get(parent, index)
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(handle, own)
            placed = pdfium.PdfMatrix.from_raw(own).multiply(matrix or pdfium.PdfMatrix())
            yield from _objects(handle, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, placed)
        else:
            yield handle, kind, matrix


def _ink(handle: Any) -> tuple[float, float]:
    """How light and how opaque an object's filling is, from 0 to 1."""
    red, green, blue, alpha = (ctypes.c_uint(n) for n in (0, 0, 0, 255))
    raw.FPDFPageObj_GetFillColor(handle, red, green, blue, alpha)
    return (0.3 * red.value + 0.59 * green.value + 0.11 * blue.value) / 255, alpha.value / 255


def _drawing(handle: Any, kind: int, matrix: Any, order: int, turns: int) -> Drawing:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    bounds = [edge.value for edge in edges]
    left, bottom, right, top = matrix.on_rect(*bounds) if matrix else bounds
    box = _box(left, bottom, right, top, turns)
    if kind != raw.FPDF_PAGEOBJ_PATH:
        return Drawing(box, order, picture=kind == raw.FPDF_PAGEOBJ_IMAGE, fill=0.5)
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(handle, filled, stroked)
    lightness, opacity = _ink(handle)
    opaque = filled.value and opacity == 1
    return Drawing(box, order, segments=raw.FPDFPath_CountSegments(handle), fill=lightness if opaque else None)


def _corrections(page: Any, turns: int) -> Iterator[Box]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note, edges = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        corrects = raw.FPDFAnnot_GetSubtype(note) in (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_FREETEXT)
        raw.FPDFAnnot_GetRect(note, edges)
        raw.FPDFPage_CloseAnnot(note)
        if corrects:
            yield _box(edges.left, edges.bottom, edges.right, edges.top, turns)


class _Pens:
    """Each text object's pen, direction and font; none for one that is invisible or slanted, as watermarks are."""

    def __init__(self, text: Any, order: dict[int, int]) -> None:
        self._text, self._order = text, order
        self._known: dict[int, tuple[Pen, int, Font] | None] = {0: None}
        self.fonts: dict[int, Font] = {}

    def at(self, index: int) -> tuple[Pen, int, Font] | None:
        handle = raw.FPDFText_GetTextObject(self._text, index)
        address = _address(handle)
        if address not in self._known:
            self._known[address] = self._make(handle, index, self._order.get(address, 0))
        return self._known[address]

    def _make(self, handle: Any, index: int, order: int) -> tuple[Pen, int, Font] | None:
        matrix, mode = raw.FS_MATRIX(), raw.FPDFTextObj_GetTextRenderMode(handle)
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        nominal = raw.FPDFText_GetFontSize(self._text, index)
        quarters = math.atan2(matrix.b * nominal, matrix.a * nominal) / (math.pi / 2)
        size = abs(nominal * (matrix.a * matrix.d - matrix.b * matrix.c)) / (math.hypot(matrix.a, matrix.b) or 1)
        if abs(quarters - round(quarters)) > 0.02 or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not size > 0:
            return None
        font = self._font(raw.FPDFTextObj_GetFont(handle))
        lightness, opacity = _ink(handle)
        pale = (1 - lightness) * opacity < (0.55 if size > 30 else 0.2)
        bold = font.bold or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        return Pen(size, bold, font.typeface, pale, order), round(quarters) % 4, font

    def _font(self, font: Any) -> Font:
        address = _address(font)
        if address not in self.fonts:
            buffer = ctypes.create_string_buffer(200)
            raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
            name = buffer.value.decode("latin-1")
            self.fonts[address] = Font(name, bool(_BOLD.search(name)), typeface(name))
        return self.fonts[address]


def _glyphs(text: Any, order: dict[int, int]) -> dict[int, list[Glyph]]:
    found: defaultdict[int, list[Glyph]] = defaultdict(list)
    pens, edges, x, y = _Pens(text, order), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    spaced, high, sign = False, 0, ""
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        if code in _SPACES:
            # PDFium guesses at spaces too. It knows better only after an italic letter, whose box is wider than it.
            spaced = spaced or (sign.isascii() and sign.isalpha()) or not raw.FPDFText_IsGenerated(text, index)
        elif 0xD800 <= code < 0xDC00:
            high = code
        elif drawn := pens.at(index):
            pen, turns, font = drawn
            if high and 0xDC00 <= code < 0xE000:
                code = 0x10000 + (high - 0xD800) * 0x400 + code - 0xDC00
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetLooseCharBox(text, index, edges)
            if turns:
                left, baseline = _upright(x.value, y.value, turns)
                right = (edges.right, edges.top, -edges.left, -edges.bottom)[turns]
            else:  # the usual case, made quick
                left, baseline, right = x.value, -y.value, edges.right
            known = code in _CYRILLIC or not raw.FPDFText_HasUnicodeMapError(text, index)
            sign = _character(code) if known else UNREAD
            if sign.isdigit():
                baseline -= _built_in_rise(text, index, baseline, pen.size, turns)
            if pen.typeface != LETTERS and sign in "×÷*":  # It is in Unicode already.
                pen = Pen(pen.size, pen.bold, LETTERS, pen.pale, pen.order)
            glyphs = found[turns]
            spaced = spaced and bool(glyphs) and abs(glyphs[-1].y - baseline) < 0.7 * pen.size
            glyphs.append(Glyph(sign, left, right, baseline, pen, spaced))
            if code < 0x100 and font.typeface == LETTERS:
                font.coded.append((glyphs[-1], code))
            spaced, high = False, 0
    respell(pens.fonts.values())
    return found


def _built_in_rise(text: Any, index: int, baseline: float, size: float, turns: int) -> float:
    """Some fonts have small raised and lowered digits, which the file gives as ordinary ones on the baseline."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    raw.FPDFText_GetCharBox(text, index, left, right, bottom, top)
    ink = _box(left.value, bottom.value, right.value, top.value, turns)
    if not 0.2 * size < ink.height < 0.5 * size:
        return 0
    rise = (baseline - ink.bottom) / size
    return 0.3 * size if rise > 0.15 else -0.2 * size if rise < -0.06 else 0


@lru_cache(1000)
def _character(code: int) -> str:
    if code in (_LINE_END_HYPHEN, 0xAD):
        return "-"
    if 0xD400 <= code < 0xD800:  # Word cuts the code of an italic 𝑆 to 16 bits.
        return chr(code + 0x10000)
    if code < 32 or code in (0x337, 0x338) or 0xD800 <= code < 0xE000 or code > 0x10FFFF:  # 0x338 makes = into ≠
        return UNREAD
    return chr(code)
