"""A saved web page, alone or in a one-file archive (MHT)."""

import email
import re
from collections.abc import Mapping
from contextlib import nullcontext
from xml.etree.ElementTree import Element, TreeBuilder

from lxml import etree  # type: ignore[import-untyped]

from solvers.core.files import decode
from solvers.statements.sources.document import Paragraph
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.css import declarations, declared_look
from solvers.statements.sources.formats.equations import mathml
from solvers.statements.sources.formats.flow import Flow
from solvers.statements.sources.formats.numbering import numeral
from solvers.statements.sources.formats.runs import Look, is_shown, typeface

_MAX_PARTS, _MAX_NESTING = 10_000, 20
_ENDLESS_HEADER = re.compile(rb"\ncontent-type:(?:[^\n]|\n[ \t]){2000}")
_BLOCK = re.compile(
    r"p|div|h[1-6]|li|[oud]l|d[td]|t[dhr]|table|(?:fig)?caption|pre|blockquote|center|section|article|hr|main"
    r"|header|footer|aside|figure|details|summary|form|fieldset|legend"
)
_SILENT = {"head", "style", "template", "noscript", "nav", "button", "select", "textarea", "rt"}
_PICTURES = {"img", "svg", "object", "embed", "canvas"}
_LOOKS: dict[str, Look] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "u": {"underlined": True},
    "s": {"struck": True},
    "strike": {"struck": True},
    "del": {"deleted": True},
    "sup": {"script": 1},
    "sub": {"script": -1},
}


def read_archived_page(data: bytes) -> list[Paragraph]:
    if data.count(b"\n--") > _MAX_PARTS or data.count(b"\n") > refusals.MAX_TAGS:
        raise refusals.too_long()
    if _ENDLESS_HEADER.search(lowered := data.lower()) or lowered.count(b"multipart/") > _MAX_NESTING:
        raise refusals.damaged()
    for part in email.message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(page := part.get_payload(decode=True), bytes):
            return read_page(decode(page))
    raise refusals.other_kind()


def read_page(text: str) -> list[Paragraph]:
    if text.count("<") > refusals.MAX_TAGS or text.count("<p") + text.count("<br") > refusals.MAX_PARAGRAPHS:
        raise refusals.too_long()
    builder = _Tree()
    root = builder.start("page", {})
    etree.fromstring(text.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True, target=builder))
    return _Reader(root).read()


class _Tree(TreeBuilder):
    """lxml's own tree takes time quadratic in the number of a tag's attributes."""

    def start(self, tag: str, attrs: Mapping[str, str], /) -> Element:
        return super().start(tag, dict(attrs))


def _rules(root: Element) -> dict[str, dict[str, str]]:
    """What the page's own style sheets declare, by selector. Rules for other screens and for print are left out."""
    rules: dict[str, dict[str, str]] = {}
    for sheet in root.iter("style"):
        depth, selectors = 0, ""
        text = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->", "", sheet.text or "")
        for part, brace in re.findall(r"([^{}]*+)([{}]|\Z)", text):
            if brace == "{":
                depth, selectors = depth + 1, "" if depth else part.rpartition(";")[2]
            else:
                declared = declarations(part)
                for selector in selectors.split(",") if declared else ():
                    rules.setdefault(selector.strip(), {}).update(declared)
                depth, selectors = max(depth - 1, 0), ""
    rules.pop("", None)
    return rules


class _Reader:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._rules = _rules(root)
        self._label = ""
        self._started = self._typeset = False
        self._form, self._count = "•", 0
        self._flow = Flow()

    def read(self) -> list[Paragraph]:
        self._walk(self._root, {}, preformatted=False)
        return self._flow.finish()

    def _declared(self, element: Element) -> dict[str, str]:
        classes = [f".{name}" for name in element.get("class", "").split()]
        selectors = [element.tag, *classes, *(element.tag + name for name in classes), f"#{element.get('id')}"]
        declared = {name: text for selector in selectors for name, text in self._rules.get(selector, {}).items()}
        return declared | declarations(element.get("style", ""))

    def _walk(self, parent: Element, look: Look, preformatted: bool) -> None:
        self._text(parent.text, look, preformatted)
        for element in parent:
            self._visit(element, look, preformatted or element.tag == "pre")
            self._text(element.tail, look, preformatted)

    def _text(self, text: str | None, look: Look, preformatted: bool = False) -> None:
        if text:
            self._started = self._started or (is_shown(look) and not text.isspace())
            for n, line in enumerate(text.split("\n") if preformatted else [text]):
                if n:
                    self._flow.break_line(look)
                self._flow.add(line, look)

    def _visit(self, element: Element, outer: Look, preformatted: bool) -> None:
        flow, tag, declared = self._flow, element.tag, self._declared(element)
        look = outer | _LOOKS.get(tag, {}) | declared_look(declared)
        if tag == "font":
            look |= declared_look({"color": element.get("color", "")}) | {"typeface": typeface(element.get("face", ""))}
        # MathJax and KaTeX draw a formula for the eye, and give it again as MathML.
        drawn = element.get("aria-hidden") == "true"
        running = element.get("title") in ("header", "footer")  # as LibreOffice saves them
        if tag in _SILENT or drawn or running or look.get("hidden") or element.get("hidden") is not None:
            return
        if tag == "math":
            self._text(mathml(element), look)
            self._typeset = True
        elif tag == "script":
            if element.get("type", "").startswith("math/tex") and not self._typeset:
                self._text(f" {element.text} ", look)
        elif tag in _PICTURES:
            flow.add_unread(look)
            self._started = True
        elif tag == "br":
            flow.break_line(look)
        elif _BLOCK.fullmatch(tag):
            self._block(element, look, declared, preformatted)
        elif declared.get("position") == "absolute" or declared.get("float") in ("left", "right"):
            with flow.aside(look):
                self._walk(element, look, preformatted)
        else:
            self._walk(element, look, preformatted)

    def _block(self, element: Element, look: Look, declared: dict[str, str], preformatted: bool) -> None:
        tag = element.tag
        self._end_paragraph()
        outer_list = self._form, self._count
        if tag in ("ol", "ul"):
            self._form = element.get("type", "1") if tag == "ol" else "•"
            self._count = _whole(element.get("start"), 1) - 1
        elif tag == "li":
            self._count = _whole(element.get("value"), self._count + 1)
            if "none" not in declared.get("list-style-type", declared.get("list-style", "")):
                self._label = "•" if self._form == "•" else f"{numeral(self._count, self._form)}."
        with self._flow.table() if tag == "table" else nullcontext():
            self._walk(element, look | {"script": 0, "shift": 0}, preformatted)
        self._end_paragraph(heading=tag[0] == "h" and len(tag) == 2)
        if tag in ("ol", "ul"):
            self._form, self._count = outer_list
        elif tag == "li":
            self._label = ""
        elif tag in ("td", "th"):
            self._flow.end_cell()
        elif tag == "tr":
            self._flow.end_row()

    def _end_paragraph(self, heading: bool = False) -> None:
        if self._started:
            self._flow.end_paragraph(self._label, heading)
            self._label, self._started = "", False


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default
