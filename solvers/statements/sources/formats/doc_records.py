"""The records of Word 97-2003's binary file, named as in Microsoft's specification [MS-DOC]."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import accumulate, pairwise
from struct import unpack_from

from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.numbering import DEPTHS, Level, Numbering

Properties = dict[int, int]
"""The operand of each property modifier (sprm), by its code."""

STYLE = 0x4600
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)
_SHORT_CODES = {0x0C: 0x260A, 0x41: 0x0800, 0x57: 0x0837, 0x5C: 0x083C, 0x5E: 0x2A3E, 0x68: 0x2A48, 0x73: 0x2A53}
_FORMS = {1: "I", 2: "i", 3: "A", 4: "a", 22: "01", 23: "•", 58: "а", 59: "А", 255: ""}
_SHAPE = re.compile(rb"(..)\x0a\xf0\x08\0\0\0(....)", re.DOTALL)
_PICTURE_SHAPES = (75, 136, 201)


class Table(IntEnum):
    """Places in the file's directory, FibRgFcLcb97."""

    STYLES = 1
    FOOTNOTE_MARKS = 2
    FOOTNOTES = 3
    CHARACTER_PAGES = 12
    PARAGRAPH_PAGES = 13
    FONTS = 15
    PIECES = 33
    ANCHORS = 40
    ENDNOTE_MARKS = 46
    ENDNOTES = 47
    DRAWINGS = 50
    TEXT_BOXES = 56
    LISTS = 73
    LIST_USES = 74


@dataclass(frozen=True)
class Piece:
    """Characters from `start` to `end` of the text, which lie in the file at `offset`."""

    start: int
    end: int
    offset: int
    width: int
    properties: Properties


@dataclass(frozen=True)
class Style:
    base: int
    heading: bool
    properties: Properties


class Spans:
    """The properties of each stretch of the file."""

    def __init__(self, spans: list[tuple[int, bytes, Properties]]) -> None:
        self._spans = sorted(spans, key=lambda span: span[0])
        self._ends = [span[0] for span in self._spans]

    def at(self, offset: int) -> tuple[int, Properties]:
        """Where the stretch that holds an offset ends, and its properties."""
        end, modifiers, style = self._spans[bisect_right(self._ends, offset)]
        return end, style | _properties(modifiers)


def _number(data: bytes, at: int, size: int = 2) -> int:
    if at + size > len(data):
        raise refusals.damaged()
    return int.from_bytes(data[at : at + size], "little")


def _properties(data: bytes) -> Properties:
    found, at = {}, 0
    while at + 2 < len(data):
        code = _number(data, at)
        size = _OPERAND_SIZES[code >> 13] or data[at + 2] + 1
        if code == 0xD608:  # A table row's definition alone has a two-byte length.
            size = _number(data, at + 2) + 1
        found[code] = int.from_bytes(data[at + 2 : at + 2 + min(size, 4)], "little")
        at += 2 + size
    return found


def _plex(data: bytes, size: int) -> list[tuple[int, int, bytes]]:
    """A table of stretches: each one's start, end and record of `size` bytes."""
    count = max(len(data) - 4, 0) // (4 + size)
    if count > refusals.MAX_PARAGRAPHS:
        raise refusals.too_long()
    bounds = unpack_from(f"<{count + 1}I", data) if count else ()
    records = data[4 * (count + 1) :]
    return [(start, end, records[n * size : (n + 1) * size]) for n, (start, end) in enumerate(pairwise(bounds))]


def table_stream(main: bytes) -> str:
    """The name of the stream with the tables. Refuses Word 95 and what is encrypted."""
    if _number(main, 0) != 0xA5EC or _number(main, 2) < 0xC0:
        raise refusals.other_kind()
    if _number(main, 10) & 0x100:
        raise refusals.locked()
    return "1Table" if _number(main, 10) & 0x200 else "0Table"


class Records:
    def __init__(self, main: bytes, tables: bytes) -> None:
        self.main, self._tables = main, tables
        # The main text, footnotes, running heads, macros, comments, endnotes and text boxes follow each other.
        self.length, _, _, _, self._endnotes, self._boxes, total = accumulate(unpack_from("<7I", main, 0x4C))
        if total > refusals.MAX_CHARACTERS:
            raise refusals.too_long()

    def _table(self, table: Table, open_ended: bool = False) -> bytes:
        start, size = unpack_from("<2I", self.main, 0x9A + 8 * table)
        return self._tables[start:] if open_ended and size else self._tables[start : start + size]

    def pieces(self) -> Iterator[Piece]:
        data, at, changes = self._table(Table.PIECES), 0, []
        while data[at] == 1:
            end = at + 3 + _number(data, at + 1)
            changes.append(_properties(data[at + 3 : end]))
            at = end
        for start, end, record in _plex(data[at + 5 :], 8):
            _, place, change = unpack_from("<HIH", record)
            properties = changes[change >> 1] if change & 1 else {_SHORT_CODES.get(change >> 1 & 0x7F, 0): change >> 8}
            if place & 1 << 30:
                yield Piece(start, end, (place ^ 1 << 30) // 2, 1, properties)
            else:
                yield Piece(start, end, place, 2, properties)

    def _pages(self, table: Table, size: int) -> Iterator[tuple[int, bytes]]:
        """The end of each formatted stretch, and the bytes from where its properties begin."""
        for number in {_number(record, 0, 4) & 0x3FFFFF for _, _, record in _plex(self._table(table), 4)}:
            page = self.main[512 * number : 512 * (number + 1)]
            for _, end, record in _plex(page[: 4 + page[511] * (4 + size)], size):
                yield end, page[2 * record[0] :] if record[0] else bytes(4)

    def character_spans(self) -> Spans:
        """LibreOffice may leave the last paragraph mark out of them."""
        runs = [(end, data[1 : 1 + data[0]]) for end, data in self._pages(Table.CHARACTER_PAGES, 1)]
        return Spans([(end, modifiers, {}) for end, modifiers in [*runs, (max(runs)[0] + 2, b"")]])

    def paragraph_spans(self) -> Spans:
        spans = []
        for end, data in self._pages(Table.PARAGRAPH_PAGES, 13):
            body = data[1 : 2 * data[0]] if data[0] else data[2 : 2 + 2 * data[1]]
            spans.append((end, body[2:], {STYLE: int.from_bytes(body[:2], "little")}))
        if len(spans) > refusals.MAX_PARAGRAPHS:
            raise refusals.too_long()
        return Spans(spans)

    def styles(self) -> dict[int, Style]:
        data, styles = self._table(Table.STYLES), {}
        header, count, base_size = unpack_from("<3H", data)
        at = 2 + header
        for index in range(count):
            record = data[at + 2 : at + 2 + _number(data, at)]
            at += 2 + len(record) + len(record) % 2
            if not record:
                continue
            built_in, kind = unpack_from("<2H", record)
            place = base_size + 4 + 2 * _number(record, base_size)
            properties: Properties = {}
            # A paragraph's style has two sets of properties, and the first opens with the style's own number.
            for skipped in {1: (2, 0), 2: (0,)}.get(kind & 15, ()):
                size = int.from_bytes(record[place : place + 2], "little")
                properties |= _properties(record[place + 2 + skipped : place + 2 + size])
                place += 2 + size + size % 2
            styles[index] = Style(kind >> 4, 1 <= built_in & 0xFFF <= DEPTHS, properties)
        return styles

    def fonts(self) -> list[str]:
        data, at, names = self._table(Table.FONTS), 4, []
        while at < len(data):
            end = at + 1 + data[at]
            names.append(data[at + 40 : end].decode("utf-16-le", "replace").partition("\0")[0])
            at = end
        return names

    def numberings(self) -> dict[int, Numbering]:
        data, uses = self._table(Table.LISTS, open_ended=True), self._table(Table.LIST_USES)
        if not data or not uses:
            return {}
        lists: dict[int, dict[int, Level]] = {}
        at = 2 + 28 * _number(data, 0)
        for header in range(2, at, 28):
            levels = lists[_number(data, header, 4)] = {}
            for depth in range(1 if data[header + 26] & 1 else DEPTHS):
                levels[depth], at = _level(data, at)
        numberings = {}
        at = 4 + 16 * _number(uses, 0, 4)
        for index, header in enumerate(range(4, at, 16), 1):
            name = _number(uses, header, 4)
            levels, starts = dict(lists.get(name, {})), {}
            at += 4
            for _ in range(uses[header + 12]):
                start, flags = unpack_from("<iI", uses, at)
                depth, at = flags & 15, at + 8
                if flags & 0x20:
                    levels[depth], at = _level(uses, at)
                    start = levels[depth].start
                if flags & 0x10 and depth in levels:
                    starts[depth], levels[depth] = start, replace(levels[depth], start=start)
            numberings[index] = Numbering(name, levels, starts)
        return numberings

    def asides(self) -> dict[int, tuple[int, int]]:
        """Where the text of each note and text box lies, by the place of its mark."""
        boxes = {
            _number(record, 14, 4): (self._boxes + start, self._boxes + end)
            for start, end, record in _plex(self._table(Table.TEXT_BOXES), 22)[:-1]
        }
        found = {place: boxes[shape] for place, shape in self._anchors() if shape in boxes}
        for marks, texts, base in (
            (Table.FOOTNOTE_MARKS, Table.FOOTNOTES, self.length),
            (Table.ENDNOTE_MARKS, Table.ENDNOTES, self._endnotes),
        ):
            for mark, text in zip(_plex(self._table(marks), 2), _plex(self._table(texts), 0), strict=False):
                found[mark[0]] = (base + text[0], base + text[1])
        return found

    def floating_pictures(self) -> set[int]:
        """The places of the marks of pictures and of groups of shapes, but not of lines and frames."""
        shapes = _SHAPE.findall(self._table(Table.DRAWINGS))
        drawn = {_number(shape, 0, 4) for kind, shape in shapes if _number(kind, 0) >> 4 in (0, *_PICTURE_SHAPES)}
        return {place for place, shape in self._anchors() if shape in drawn}

    def _anchors(self) -> list[tuple[int, int]]:
        return [(place, _number(record, 0, 4)) for place, _, record in _plex(self._table(Table.ANCHORS), 26)]


def _level(data: bytes, at: int) -> tuple[Level, int]:
    """A list's level, and where its record ends."""
    start, form, flags = unpack_from("<iBB", data, at)
    text = at + 30 + data[at + 24] + data[at + 25]
    end = text + 2 * _number(data, text - 2)
    template = data[text:end].decode("utf-16-le", "replace").translate({n: f"%{n + 1}" for n in range(DEPTHS)})
    return Level(_FORMS.get(form, "1"), template, start, not flags & 8 or data[at + 26] > 0), end
