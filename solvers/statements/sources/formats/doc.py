"""Word 97-2003's DOC. Libraries that give its plain text lose the automatic numbers and keep struck-out words."""

import io
import re
from bisect import bisect_right
from struct import unpack_from

import olefile  # type: ignore[import-untyped]

from solvers.statements.sources.document import Paragraph, Progress
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.doc_records import STYLE, Piece, Properties, Records, table_stream
from solvers.statements.sources.formats.flow import Flow
from solvers.statements.sources.formats.numbering import DEPTHS, Counters
from solvers.statements.sources.formats.runs import DINGBATS, LETTERS, SYMBOL, Look, Trait, shift, typeface

_SWITCHES: dict[int, Trait] = {
    0x0800: "deleted",
    0x0835: "bold",
    0x0837: "struck",
    0x083C: "hidden",
    0x2A53: "twice struck",
}
_AS_IN_STYLE, _UNLIKE_STYLE = 0x80, 0x81
_RUN_STYLE, _UNDERLINE, _SCRIPT, _SHIFT, _FONT, _SIGN = 0x4A30, 0x2A3E, 0x2A48, 0x4845, 0x4A4F, 0x6A09
_COLOUR, _HIGHLIGHT = 0x6870, 0x2A0C
_LIST, _DEPTH, _OUTLINE, _ROW_END, _LONG_PROPERTIES = 0x460B, 0x260A, 0x2640, 0x2417, 0x6646
_IN_TABLE = 0x2416
_TOKEN = re.compile(r"[\0-\x08\x0a-\x1f]|[^\0-\x08\x0a-\x1f]+")


def read_doc(data: bytes, progress: Progress | None) -> list[Paragraph]:
    _check_sizes(data)
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        if file.exists("EncryptedPackage"):
            raise refusals.locked()
        if not file.exists("WordDocument"):
            raise refusals.other_kind()
        if max(file.root.size, *map(file.get_size, file.listdir())) > len(data):
            raise refusals.damaged()
        main = file.openstream("WordDocument").read()
        records = Records(main, file.openstream(table_stream(main)).read())
    return _Reader(records, Flow(progress)).read()


def _check_sizes(data: bytes) -> None:
    """olefile follows a circular chain of sectors for as long as the header tells it to."""
    power, tables, small_tables, more_tables = unpack_from("<H12xI16xI4xI", data, 30)
    # A table takes four bytes for each sector, or for each small sector of 64 bytes.
    if power not in (9, 12) or (tables + small_tables + more_tables - 16) * 2**power > len(data) / 10:
        raise refusals.damaged()


class _Reader:
    def __init__(self, records: Records, flow: Flow) -> None:
        self._records = records
        self._pieces = list(records.pieces())
        self._characters, self._paragraphs = records.character_spans(), records.paragraph_spans()
        self._styles = records.styles()
        self._faces = dict(enumerate(map(typeface, records.fonts())))
        self._numberings, self._counters = records.numberings(), Counters()
        self._asides, self._pictures = records.asides(), records.floating_pictures()
        self._flow = flow

    def read(self) -> list[Paragraph]:
        self._read(0, self._records.length)
        return self._flow.finish()

    def _read(self, place: int, end: int) -> None:
        while place < end:
            if end == self._records.length:
                self._flow.reached(place, end)
            piece = self._pieces[bisect_right(self._pieces, place, key=lambda piece: piece.end)]
            offset = piece.offset + (place - piece.start) * piece.width
            run_end, run = self._characters.at(offset)
            paragraph_end, paragraph = self._paragraphs.at(offset)
            count = min(end - place, piece.end - place, max((min(run_end, paragraph_end) - offset) // piece.width, 1))
            paragraph = self._inherited(paragraph[STYLE]) | paragraph | piece.properties
            run |= piece.properties
            look = self._look(run, self._look(self._inherited(run.get(_RUN_STYLE, -1)), self._styled(paragraph)))
            text = self._text(piece, offset, count)
            if _SIGN in run:
                look["typeface"] = SYMBOL if self._faces.get(run[_SIGN] & 0xFFFF) == SYMBOL else DINGBATS
                text = text.replace("(", chr(run[_SIGN] >> 16))
            for token in _TOKEN.findall(text):
                self._put(token, place, look, paragraph)
                place += len(token.encode("utf-16-le")) // 2

    def _text(self, piece: Piece, offset: int, count: int) -> str:
        data = self._records.main[offset : offset + count * piece.width]
        if len(data) < count * piece.width:
            raise refusals.damaged()
        return data.decode("utf-16-le" if piece.width == 2 else "cp1252", "replace")

    def _lineage(self, style: int) -> list[Properties]:
        """What a style and those that it is based on set, the furthest first."""
        found: dict[int, Properties] = {}
        while style in self._styles and style not in found:
            its = self._styles[style]
            found[style] = {_OUTLINE: 0} | its.properties if its.heading else its.properties
            style = its.base
        return list(reversed(found.values()))

    def _inherited(self, style: int) -> Properties:
        return {code: operand for layer in self._lineage(style) for code, operand in layer.items()}

    def _styled(self, paragraph: Properties) -> Look:
        look: Look = {}
        for layer in self._lineage(paragraph[STYLE]):
            look = self._look(layer, look)
        return look

    def _look(self, properties: Properties, base: Look) -> Look:
        look = dict(base)
        for code, operand in properties.items():
            if code in _SWITCHES and operand != _AS_IN_STYLE:
                look[_SWITCHES[code]] = not base.get(_SWITCHES[code]) if operand == _UNLIKE_STYLE else operand
            elif code == _UNDERLINE:
                look["underlined"] = operand
            elif code == _SCRIPT:
                look["script"] = {1: 1, 2: -1}.get(operand, 0)
            elif code == _SHIFT:
                look["shift"] = shift(int.from_bytes(operand.to_bytes(2), signed=True) / 2)
            elif code == _FONT:
                look["typeface"] = self._faces.get(operand, LETTERS)
            elif code == _COLOUR:
                look["white"] = operand == 0xFFFFFF and not properties.get(_HIGHLIGHT)
        return look

    def _put(self, token: str, place: int, look: Look, paragraph: Properties) -> None:
        flow = self._flow
        if aside := self._asides.pop(place, None):
            with flow.aside(look):
                self._read(*aside)
        match token:
            case "\x07" if paragraph.get(_ROW_END) or _LONG_PROPERTIES in paragraph:
                flow.end_row()
            case "\x07":
                self._end_paragraph(paragraph)
                flow.end_cell()
            case "\r":
                if not look.get("deleted") and not look.get("hidden"):
                    self._end_paragraph(paragraph)
                    if not paragraph.get(_IN_TABLE):
                        flow.leave_table()
            case "\n" | "\x0b" | "\x0c" | "\x0e":
                flow.break_line(look)
            case "\x01":
                flow.add_unread(look)
            case "\x08" if place in self._pictures:
                flow.add_floating_picture(look)
            case "\x13":
                flow.begin_field()
            case "\x14":
                flow.begin_result()
            case "\x15":
                flow.end_field(look)
            case "\x1e":
                flow.add("-", look)
            case _ if token[0] >= " " or token[0] == "\t":
                flow.add(token, look)

    def _end_paragraph(self, paragraph: Properties) -> None:
        label = self._counters.label(self._numberings.get(paragraph.get(_LIST, 0)), paragraph.get(_DEPTH, 0))
        self._flow.end_paragraph(label, paragraph.get(_OUTLINE, DEPTHS) < DEPTHS)
