"""RTF, whose writers spell out the formatting of every run and the number of every list item."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element, SubElement

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import Paragraph, Progress
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.equations import word_equation
from solvers.statements.sources.formats.flow import Flow
from solvers.statements.sources.formats.numbering import DEPTHS
from solvers.statements.sources.formats.runs import LETTERS, Look, Trait, is_shown, shift, typeface

_TOKEN = re.compile(
    rb"""( (?: \\u-?\d{1,5} [ ]? \\'.. ){2,}+ )  # a word in Unicode, each letter with its fallback
    | \\ ([a-zA-Z]{1,32}) (-?\d{1,10})? [ ]?
    | ( (?: \\'[0-9a-fA-F]{2} )++ )
    | \\(.) | ([{}]) | ([^\\{}]+)""",
    re.DOTALL | re.VERBOSE,
)
_MAX_CODES = 5_000_000
_MAX_GROUPS = 500_000
_MAX_NESTING = 500
_LONGEST_LABEL = 100
_SWITCHES: dict[str, Trait] = {
    "b": "bold",
    "v": "hidden",
    "deleted": "deleted",
    "strike": "struck",
    "striked": "twice struck",
}
_SWITCHES.update((word, "underlined") for word in ("ul", "uld", "uldb", "ulw", "ulth", "uldash", "ulwave"))
_SCRIPTS = {"super": 1, "sub": -1, "nosupersub": 0}
_SIGNS = (
    dict.fromkeys(("tab", "emspace", "enspace", "qmspace", "~"), " ")
    | {"emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
    | {"_": "-", "\\": "\\", "{": "{", "}": "}"}
)
_SILENT = re.compile(
    r"stylesheet|info|(?:head|foot)er[lrf]?|listtable|listoverridetable|nonshppict|shprslt|nonesttables|mmathPict|xe|tc"
)
_WANTED = {"shppict", "fldinst", "shpinst", "do", "footnote", "moMath", "moMathPara", "nesttableprops"}
_CHARSETS = {204: "cp1251", 2: "latin-1", 161: "cp1253", 238: "cp1250"}


@dataclass
class _Group:
    """The state inside a pair of braces."""

    look: Look = field(default_factory=dict)
    font: int = 0
    fallback: int = 1
    """How many bytes repeat each Unicode character, for older readers."""
    destination: str = "text"
    heading: bool = False
    in_table: bool = False
    math: Element | None = None
    closing: ExitStack | None = None

    def on_close(self) -> ExitStack:
        self.closing = self.closing or ExitStack()
        return self.closing


def read_rtf(data: bytes, progress: Progress | None) -> list[Paragraph]:
    if data.count(b"\\") + data.count(b";") > _MAX_CODES or data.count(b"{") > _MAX_GROUPS:
        raise refusals.too_long()
    if data.count(b"\\par") - data.count(b"\\pard") > refusals.MAX_PARAGRAPHS:
        raise refusals.too_long()
    if not data.rstrip(b"\0\x1a \r\n\t").endswith(b"}") or _is_cut_short(data):
        raise refusals.damaged()
    return _Reader(data, Flow(progress)).read()


def _is_cut_short(data: bytes) -> bool:
    """Whether groups are left open. Raw bytes of a picture would spoil the count."""
    codes = data.replace(b"\\\\", b"")
    opened, closed = (codes.count(brace) - codes.count(b"\\" + brace) for brace in (b"{", b"}"))
    return opened > closed and b"\\bin" not in codes


class _Reader:
    def __init__(self, data: bytes, flow: Flow) -> None:
        self._data = data
        page = re.search(rb"\\ansicpg(\d+)", data[:1000])
        self._encoding = f"cp{int(page[1])}" if page and int(page[1]) else "cp1251"
        self._encodings: dict[int, str] = {}
        self._faces: dict[int, int] = {}
        self._colours = [False]
        """Which are white."""
        self._white_parts = 0
        self._groups = [_Group()]
        self._default_font = self._to_skip = 0
        self._optional = False
        self._label = self._half = ""
        self._flow = flow

    def read(self) -> list[Paragraph]:
        at = 0
        while token := _TOKEN.search(self._data, at):
            at = token.end()
            letters, word, number, escaped, sign, brace, plain = token.groups()
            if word == b"bin":
                at += max(int(number or 0), 0)
            elif brace == b"{":
                self._open()
            elif brace:
                self._close()
                self._flow.reached(at, len(self._data))
                if len(self._groups) == 1:
                    return self._flow.finish()
            elif self._groups[-1].destination == "nowhere":
                continue
            elif letters:
                self._unicode(*map(int, re.findall(rb"u(-?\d+)", letters)))
                self._to_skip = max(self._to_skip - 1, 0)
            elif word or sign:
                self._control((word or sign).decode("latin-1"), int(number) if number else None)
            elif escaped:
                self._bytes(bytes.fromhex(escaped.replace(b"\\'", b"").decode()))
            else:
                self._bytes(plain.translate(None, b"\r\n"))
        raise refusals.damaged()

    def _open(self) -> None:
        checkpoint()
        if len(self._groups) > _MAX_NESTING:
            raise refusals.damaged()
        self._groups.append(replace(self._groups[-1], closing=None))

    def _close(self) -> None:
        self._to_skip, self._optional = 0, False
        if closing := self._groups.pop().closing:
            closing.close()

    def _bytes(self, data: bytes) -> None:
        skipped, self._to_skip = self._to_skip, max(self._to_skip - len(data), 0)
        if len(data) > skipped:
            self._text(data[skipped:].decode(self._encodings.get(self._groups[-1].font, self._encoding), "replace"))

    def _text(self, text: str) -> None:
        group = self._groups[-1]
        if group.math is not None:
            if group.math.tag == "r":
                SubElement(group.math, "t").text = text if is_shown(group.look) else ""
            else:
                group.math.set("val", (group.math.get("val", "") + text)[:_LONGEST_LABEL])
        elif group.destination == "text":
            self._flow.add(text, group.look)
        elif group.destination == "label":
            self._label += "•" if group.look.get("typeface") and text.strip() else text
            self._label = self._label[:_LONGEST_LABEL]
        elif group.destination == "fonttbl":
            self._faces[group.font] = self._faces.get(group.font) or typeface(text.strip())
        elif group.destination == "colortbl":
            self._colours[-1:] = [self._white_parts == 3] + [False] * text.count(";")
            self._white_parts = 0

    def _control(self, word: str, number: int | None) -> None:
        group, optional, self._optional = self._groups[-1], self._optional, word == "*"
        if word == "u":
            self._unicode(number or 0)
        elif word in _SIGNS:
            self._text(_SIGNS[word])
        elif _SILENT.fullmatch(word):
            group.destination = "nowhere"
        elif group.math is not None and word.startswith("m") and number is None:
            group.math = SubElement(group.math, word[1:], val="")
        elif optional and word not in _WANTED:
            group.destination = "nowhere"
        elif not self._format(group, word, number):
            self._structure(group, word)

    def _unicode(self, *codes: int) -> None:
        self._half += "".join(chr(code % 0x10000) for code in codes)
        if not "\ud800" <= self._half[-1] < "\udc00":
            self._text(self._half.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"))
            self._half = ""
        self._to_skip = self._groups[-1].fallback

    def _format(self, group: _Group, word: str, number: int | None) -> bool:
        """Apply a word that sets a property, and say whether it was one."""
        amount = number or 0
        if word in _SWITCHES:
            group.look = group.look | {_SWITCHES[word]: number != 0}
        elif word == "ulnone":
            group.look = group.look | {"underlined": False}
        elif word in _SCRIPTS:
            group.look = group.look | {"script": _SCRIPTS[word]}
        elif word in ("up", "dn"):
            points = 3 if number is None else number / 2
            group.look = group.look | {"shift": shift(points if word == "up" else -points)}
        elif word == "cf":
            group.look = group.look | {"white": 0 <= amount < len(self._colours) and self._colours[amount]}
        elif word == "f":
            group.font, group.look = amount, group.look | {"typeface": self._faces.get(amount, LETTERS)}
        elif word == "plain":
            group.font, group.look = self._default_font, {}
        elif word == "deff":
            group.font = self._default_font = amount
        elif word == "fcharset" and amount in _CHARSETS:
            self._encodings[group.font] = _CHARSETS[amount]
        elif word in ("red", "green", "blue") and amount == 255:
            self._white_parts += 1
        elif word == "uc":
            group.fallback = amount
        elif word == "pard":
            group.heading = group.in_table = False
        elif word == "outlinelevel":
            group.heading = amount < DEPTHS
        elif word == "intbl":
            group.in_table = True
        else:
            return False
        return True

    def _structure(self, group: _Group, word: str) -> None:
        flow, look = self._flow, group.look
        if word in ("par", "sect", "\n", "\r"):
            if look.get("deleted") or look.get("hidden"):
                self._label = ""
            else:
                self._end_paragraph(group)
                if not group.in_table:
                    flow.leave_table()
        elif word == "nestcell":
            self._end_paragraph(group)
        elif word == "cell":
            self._end_paragraph(group)
            flow.end_cell()
        elif word == "row":
            flow.end_row()
        elif word in ("line", "page", "column"):
            flow.break_line(look)
        elif word in ("fonttbl", "colortbl"):
            group.destination = word
        elif word in ("listtext", "pntext"):
            group.destination, self._label = "label", ""
        elif word in ("pict", "object"):
            if group.destination == "shape":
                flow.add_floating_picture(look)
            else:
                flow.add_unread(look)
            group.destination = "nowhere"
        elif word in ("shp", "shpgrp", "do"):
            group.destination = "shape"
        elif word in ("shptxt", "dptxbxtext", "footnote") and group.closing is None:
            group.on_close().callback(setattr, self, "_label", self._label)
            group.on_close().enter_context(flow.aside(look))
            group.destination, group.look, self._label = "text", {}, ""
        elif word == "field":
            flow.begin_field()
            group.on_close().callback(flow.end_field, look)
        elif word == "fldrslt":
            flow.begin_result()
        elif word in ("mmath", "moMath", "moMathPara"):
            root = group.math = Element("oMath")
            group.on_close().callback(lambda: flow.add(word_equation(root), look))

    def _end_paragraph(self, group: _Group) -> None:
        label, self._label = " ".join(self._label.split()), ""
        self._flow.end_paragraph(label if not label or re.search(r"\d|\w[.)]|\w\w", label) else "•", group.heading)
