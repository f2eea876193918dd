"""The text of a Word document, with its tables, formulas and automatic lists."""

import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.locale import _

MAX_UNPACKED = 10_000_000
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_SIGNS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
# What cannot be turned into text leaves a mark, so that the sentence around it is not read without it.
_SIGNS |= {f"{_W}object": "□", f"{_M}sup": "^", f"{_M}den": "/", f"{_M}rad": "√"}
_SYMBOL_FONT = {"A3": "≤", "B3": "≥", "2D": "–", "B7": "•", "B4": "*", "3C": "<", "3E": ">", "3D": "=", "2B": "+"}
_HIDDEN = {
    f"{_W}del",
    f"{_W}moveFrom",
    f"{_W}pPr",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def word_text(data: bytes) -> str:
    """A line for each paragraph, in the order of reading."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            body = _part(archive, "document")
            lists = _Lists(
                *(
                    _part(archive, n) if f"word/{n}.xml" in archive.namelist() else Element("none")
                    for n in ("numbering", "styles")
                )
            )
        return "".join(_texts(body, lists)).strip()
    except (zipfile.BadZipFile, KeyError, ParseError, zlib.error, RuntimeError, EOFError, LookupError, OSError):
        raise InputError(_("this is not a Word document (.docx), or it is damaged")) from None
    except ValueError as error:
        if isinstance(error, InputError):
            raise
        raise InputError(_("this is not a Word document (.docx), or it is damaged")) from None


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    if archive.getinfo(f"word/{name}.xml").compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise KeyError(name)
    with archive.open(f"word/{name}.xml") as file:
        xml = file.read(MAX_UNPACKED + 1)
    if len(xml) > MAX_UNPACKED:
        raise LimitError(_("unpacked, the document's text is larger than {n} MB", n=MAX_UNPACKED // 10**6))
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # Word writes none, and its entities could expand without end.
        raise ParseError
    return fromstring(xml)


def _value(element: Element | None, path: str) -> str | None:
    child = None if element is None else element.find("/".join(_W + step for step in path.split("/")))
    return None if child is None else child.get(f"{_W}val")


class _Lists:
    """Counts the items of automatic lists, whose marks are not in the text."""

    def __init__(self, numbering: Element, styles: Element) -> None:
        abstract = {entry.get(f"{_W}abstractNumId"): entry for entry in numbering.iter(f"{_W}abstractNum")}
        self._lists = {
            entry.get(f"{_W}numId"): abstract.get(_value(entry, "abstractNumId"))
            for entry in numbering.iter(f"{_W}num")
        }
        self._styles = {
            style.get(f"{_W}styleId"): _value(style, "pPr/numPr/numId") for style in styles.iter(f"{_W}style")
        }
        self._counts: Counter[tuple[str | None, str]] = Counter()

    def mark(self, paragraph: Element) -> str:
        name = _value(paragraph, "pPr/numPr/numId") or self._styles.get(_value(paragraph, "pPr/pStyle"))
        if (definition := self._lists.get(name)) is None:
            return ""
        depth = _value(paragraph, "pPr/numPr/ilvl") or "0"
        level = next((entry for entry in definition.iter(f"{_W}lvl") if entry.get(f"{_W}ilvl") == depth), None)
        n = int(_value(level, "start") or 1) + self._counts[name, depth]
        self._counts[name, depth] += 1
        for deeper in range(int(depth) + 1, 9):
            self._counts[name, str(deeper)] = 0
        form, own = _value(level, "numFmt"), f"%{int(depth) + 1}"
        template = _value(level, "lvlText") or ""
        if form == "decimal" and "%" not in template.replace(own, ""):
            return f"{template.replace(own, str(n))} "
        return f"{'абвгде'[n - 1]}) " if form in ("russianLower", "lowerLetter") and 1 <= n <= 6 else "• "


def _texts(element: Element, lists: _Lists) -> Iterator[str]:
    tag = element.tag
    if tag in _HIDDEN:
        return
    if tag == f"{_W}p":
        checkpoint()
        yield lists.mark(element)
    elif tag in (f"{_W}t", f"{_M}t"):
        yield element.text or ""
    elif tag == f"{_W}sym":
        yield _SYMBOL_FONT.get(element.get(f"{_W}char", "").upper()[-2:], "□")
    elif tag == f"{_W}r" and _value(element, "rPr/vertAlign") == "superscript":
        yield "^"
    yield _SIGNS.get(tag, "")
    if tag == f"{_M}d":
        yield "("
    for child in element:
        yield from _texts(child, lists)
    yield {f"{_W}p": "\n", f"{_M}d": ")"}.get(tag, "")
