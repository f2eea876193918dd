"""Word's DOCX, as it looks with every tracked change accepted."""

import posixpath
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from solvers.core.files import decode
from solvers.statements.sources.document import UNREAD, Paragraph
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.equations import is_on, word_equation
from solvers.statements.sources.formats.flow import Flow
from solvers.statements.sources.formats.numbering import DEPTHS, Counters, Level, Numbering
from solvers.statements.sources.formats.package import Package, attribute, value
from solvers.statements.sources.formats.runs import DINGBATS, SYMBOL, Look, Trait, shift, typeface

_SWITCHES: dict[str, Trait] = {"b": "bold", "vanish": "hidden", "strike": "struck", "dstrike": "twice struck"}
_FORMS = {
    "bullet": "•",
    "none": "",
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "russianLower": "а",
    "russianUpper": "А",
    "lowerRoman": "i",
    "upperRoman": "I",
}
_SIGNS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_PICTURES = {"blip", "imagedata", "OLEObject", "chart", "relIds", "contentPart", "textpath"}


@dataclass(frozen=True)
class _Style:
    look: Look = field(default_factory=dict)
    list_id: str = ""
    depth: int = 0
    heading: bool = False

    def under(self, properties: Element | None) -> "_Style":
        """With a paragraph's own properties laid over it."""
        if properties is None:
            return self
        outline = value(properties, "outlineLvl")
        return _Style(
            self.look,
            value(properties, "numPr/numId", self.list_id),
            int(value(properties, "numPr/ilvl") or self.depth),
            int(outline) < DEPTHS if outline else self.heading,
        )


def read_docx(package: Package) -> list[Paragraph]:
    main = _related(package, "").get("officeDocument", "word/document.xml")
    if main not in package:
        raise refusals.damaged() if "[Content_Types].xml" in package else refusals.other_kind()
    if not main.lower().startswith("word/") and "document" not in main.lower():
        raise refusals.other_kind()
    read = _Reader(package, main).read()
    page = _related(package, main).get("aFChunk", "") if read == [Paragraph(UNREAD)] else ""
    if page.endswith((".mht", ".htm", ".html")):  # a site's export only wraps its page
        from solvers.statements.sources.formats.web import read_archived_page, read_page

        data = package.read(page)
        return read_archived_page(data) if page.endswith(".mht") else read_page(decode(data))
    return read


def _related(package: Package, part: str) -> dict[str, str]:
    """The names of the parts that one refers to, by their kind."""
    folder, name = posixpath.split(part)
    return {
        link.get("Type", "").rpartition("/")[2]: posixpath.join(folder, link.get("Target", "")).lstrip("/")
        for link in package.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _look(properties: Element | None) -> Look:
    look: Look = {}
    for setting in () if properties is None else properties:
        tag = setting.tag
        if tag in _SWITCHES:
            look[_SWITCHES[tag]] = is_on(setting)
        elif tag in ("del", "moveFrom"):
            look["deleted"] = True
        elif tag == "u":
            look["underlined"] = attribute(setting, "val") != "none"
        elif tag == "vertAlign":
            look["script"] = {"superscript": 1, "subscript": -1}.get(attribute(setting, "val"), 0)
        elif tag == "position":
            amount = attribute(setting, "val", "0")
            look["shift"] = shift(float(amount[:-2]) if amount.endswith("pt") else float(amount) / 2)
        elif tag == "rFonts" and (font := attribute(setting, "ascii")):
            look["typeface"] = typeface(font)
        elif tag == "color":
            look["white"] = attribute(setting, "val").upper() == "FFFFFF"
        elif tag == "highlight" or (tag == "shd" and attribute(setting, "fill").upper() not in ("AUTO", "FFFFFF", "")):
            look["white"] = False
    return look


def _level(element: Element) -> Level:
    return Level(
        _FORMS.get(value(element, ".//numFmt"), "1"),
        value(element, "lvlText"),
        int(value(element, "start", "0")),
        value(element, "lvlRestart") != "0",
    )


def _levels(entries: list[Element]) -> dict[int, Level]:
    return {int(attribute(entry, "ilvl", "0")): _level(entry) for entry in entries[:DEPTHS]}


def _numberings(root: Element) -> dict[str, Numbering]:
    lists = {attribute(entry, "abstractNumId"): entry for entry in root.findall("abstractNum")}
    by_style = {value(entry, "styleLink"): entry for entry in lists.values() if value(entry, "styleLink")}
    linked = {name: by_style.get(value(entry, "numStyleLink"), entry) for name, entry in lists.items()}
    defined = {entry: _levels(entry.findall("lvl")) for entry in lists.values()}
    numberings = {}
    for use in root.findall("num"):
        if (definition := linked.get(value(use, "abstractNumId"))) is None:
            continue
        levels = defined[definition] | _levels(use.findall("lvlOverride/lvl"))
        starts = {
            int(attribute(change, "ilvl", "0")): int(start)
            for change in use.findall("lvlOverride")
            if (start := value(change, "startOverride"))
        }
        levels |= {depth: replace(levels[depth], start=start) for depth, start in starts.items() if depth in levels}
        numberings[attribute(use, "numId")] = Numbering(definition, levels, starts)
    return numberings


class _Reader:
    def __init__(self, package: Package, main: str) -> None:
        related = _related(package, main)
        self._body = package.xml(main)
        styles, numbering, *notes = (
            package.xml(related.get(kind, f"word/{kind}.xml"))
            for kind in ("styles", "numbering", "footnotes", "endnotes")
        )
        self._definitions = {attribute(style, "styleId"): style for style in styles.findall("style")}
        self._styles: dict[str, _Style] = {}
        self._numberings = _numberings(numbering)
        self._notes = {(f"{note.tag}Reference", attribute(note, "id")): note for part in notes for note in part}
        self._counters = Counters()
        self._flow = Flow()

    def read(self) -> list[Paragraph]:
        self._walk(self._body, {})
        return self._flow.finish()

    def _style(self, name: str) -> _Style:
        if name not in self._styles:
            self._styles[name] = _Style()  # ends a circle of styles based on each other
            if (definition := self._definitions.get(name)) is not None:
                base = self._style(value(definition, "basedOn"))
                look = base.look | _look(definition.find("rPr"))
                self._styles[name] = replace(base.under(definition.find("pPr")), look=look)
        return self._styles[name]

    def _run_look(self, properties: Element | None, outer: Look) -> Look:
        if properties is None:
            return outer
        styled = self._style(value(properties, "rStyle")).look
        # These switch over, rather than on, when both the paragraph's style and the run's set them.
        twice: Look = {trait: False for trait in ("hidden", "struck") if outer.get(trait) and styled.get(trait)}
        return outer | styled | twice | _look(properties)

    def _walk(self, parent: Element, look: Look) -> None:
        for element in parent:
            self._visit(element, look)

    def _visit(self, element: Element, look: Look) -> None:
        flow, tag = self._flow, element.tag
        if tag in ("t", "instrText"):
            flow.add(element.text or "", look)
        elif tag == "r":
            self._walk(element, self._run_look(element.find("rPr"), look))
        elif tag == "p":
            self._paragraph(element)
        elif tag.endswith("Pr") or tag in ("del", "moveFrom", "rt"):
            return
        elif tag in _SIGNS:
            flow.add(_SIGNS[tag], look)
        elif tag in ("br", "cr"):
            flow.break_line(look)
        elif tag == "sym":
            face = SYMBOL if typeface(attribute(element, "font", "Symbol")) == SYMBOL else DINGBATS
            flow.add(chr(int(attribute(element, "char"), 16)), look | {"typeface": face})
        elif tag in ("oMath", "oMathPara"):
            flow.add(word_equation(element), look)
        elif tag in ("drawing", "pict", "object"):
            self._drawing(element, look)
        elif tag == "altChunk":
            flow.add_unread(look)
            flow.end_paragraph()
        elif tag == "AlternateContent":
            self._walk(next(iter(element), element), look)
        elif tag in ("fldChar", "fldSimple"):
            self._field(element, look)
        elif tag in ("footnoteReference", "endnoteReference"):
            with flow.aside(look):
                self._walk(self._notes.pop((tag, attribute(element, "id")), element), {})
        elif tag == "tbl":
            with flow.table():
                self._walk(element, look)
        elif tag == "tr":
            if element.find("trPr/del") is None:
                self._walk(element, look)
                flow.end_row()
        else:
            self._walk(element, look)
            if tag == "tc":
                flow.end_cell()

    def _paragraph(self, element: Element) -> None:
        properties = element.find("pPr")
        style = self._style(value(properties, "pStyle")).under(properties)
        self._walk(element, style.look)
        end = self._run_look(None if properties is None else properties.find("rPr"), style.look)
        if not end.get("deleted") and not end.get("hidden"):
            label = self._counters.label(self._numberings.get(style.list_id), style.depth)
            self._flow.end_paragraph(label, style.heading)

    def _field(self, element: Element, look: Look) -> None:
        flow, stage = self._flow, attribute(element, "fldCharType")
        if stage == "begin":
            flow.begin_field()
        elif stage == "separate":
            flow.begin_result()
        elif stage == "end":
            flow.end_field(look)
        else:
            flow.begin_field()
            flow.add(attribute(element, "instr"), look)
            flow.begin_result()
            self._walk(element, look)
            flow.end_field(look)

    def _drawing(self, element: Element, look: Look) -> None:
        floats = element.find("anchor") is not None or any("absolute" in shape.get("style", "") for shape in element)
        boxes = _outermost(element, "txbxContent")
        for box in boxes:
            with self._flow.aside(look, in_line=not floats and len(boxes) == 1):
                self._walk(box, {})
        if floats and any(part.tag in _PICTURES for part in element.iter()):
            self._flow.add_floating_picture(look)
        elif not floats and not boxes and not any(attribute(shape, "hr") for shape in element):
            self._flow.add_unread(look)


def _outermost(element: Element, tag: str) -> list[Element]:
    if element.tag == tag:
        return [element]
    return [found for child in element if child.tag != "Fallback" for found in _outermost(child, tag)]
