"""LibreOffice's ODT."""

import posixpath
from xml.etree.ElementTree import Element

from solvers.statements.sources.document import Paragraph
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.css import declared_look
from solvers.statements.sources.formats.equations import mathml
from solvers.statements.sources.formats.flow import Flow
from solvers.statements.sources.formats.numbering import Counters, Level, Numbering
from solvers.statements.sources.formats.package import Package, attribute
from solvers.statements.sources.formats.runs import Look

_DEPTHS = 10
_SILENT = {"tracked-changes", "annotation", "note-citation", "number", "title", "desc", "forms", "ruby-text"}
_SHAPES = {"frame", "g", "custom-shape", "rect", "ellipse", "circle", "line", "connector", "path", "polygon"}
_PICTURES = {"image", "object", "object-ole"}


def read_odt(package: Package) -> list[Paragraph]:
    if package.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise refusals.locked()
    if not package.read("mimetype").startswith(b"application/vnd.oasis.opendocument.text"):
        raise refusals.other_kind()
    return _Reader(package).read()


def _levels(style: Element) -> dict[int, Level]:
    levels = {}
    for entry in style:
        depth = min(max(int(attribute(entry, "level", "1")), 0), _DEPTHS)
        form = attribute(entry, "num-format", "•").partition(",")[0]
        shown = range(max(depth - int(attribute(entry, "display-levels", "1")), 0), depth)
        numbers = ".".join(f"%{n + 1}" for n in shown)
        template = attribute(entry, "num-prefix") + numbers + attribute(entry, "num-suffix")
        levels[depth - 1] = Level(form, template, int(attribute(entry, "start-value", "1")))
    return levels


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._content = package.xml("content.xml")
        roots = (package.xml("styles.xml"), self._content)
        self._styles = {
            (attribute(style, "family"), attribute(style, "name")): style
            for root in roots
            for style in root.iter("style")
        }
        self._looks: dict[tuple[str, str], Look] = {}
        self._list_styles = {attribute(s, "name"): _levels(s) for root in roots for s in root.iter("list-style")}
        outline = roots[0].find(".//outline-style")
        self._outline = None if outline is None else Numbering(outline, _levels(outline))
        self._by_id: dict[str, object] = {}
        self._by_style: dict[str, object] = {}
        self._counters = Counters()
        self._label: str | None = None
        self._flow = Flow()

    def read(self) -> list[Paragraph]:
        if (body := self._content.find("body")) is None:
            raise refusals.damaged()
        self._walk(body, {})
        return self._flow.finish()

    def _look(self, family: str, name: str) -> Look:
        key = family, name
        if key not in self._looks:
            self._looks[key] = {}  # ends a circle of styles based on each other
            if (style := self._styles.get(key)) is not None:
                settings = (pair for part in style.findall("text-properties") for pair in part.items())
                own = declared_look({name.rpartition("}")[2]: setting for name, setting in settings})
                self._looks[key] = self._look(family, attribute(style, "parent-style-name")) | own
        return self._looks[key]

    def _walk(self, parent: Element, look: Look) -> None:
        self._flow.add(parent.text or "", look)
        for element in parent:
            self._visit(element, look)
            self._flow.add(element.tail or "", look)

    def _visit(self, element: Element, look: Look) -> None:
        flow, tag = self._flow, element.tag
        if tag in _SILENT or attribute(element, "is-hidden") == "true" or attribute(element, "display") == "none":
            return
        if tag in ("p", "h"):
            self._paragraph(element)
        elif tag == "span":
            self._walk(element, look | self._look("text", attribute(element, "style-name")))
        elif tag in ("s", "tab"):
            flow.add(" ", look)
        elif tag == "line-break":
            flow.break_line(look)
        elif tag == "list":
            self._list(element, self._numbering(element), 0)
        elif tag in _SHAPES:
            self._shape(element, look)
        elif tag == "table":
            with flow.table():
                self._walk(element, look)
        elif tag == "note":
            with flow.aside(look):
                self._walk(element, {})
        else:
            self._walk(element, look)
            if tag == "table-cell":
                flow.end_cell()
            elif tag == "table-row":
                flow.end_row()

    def _paragraph(self, element: Element) -> None:
        label, self._label = self._label, None
        heading = element.tag == "h"
        if label is None and heading and attribute(element, "is-list-header") != "true":
            label = self._counters.label(self._outline, int(attribute(element, "outline-level", "1")) - 1)
        look = self._look("paragraph", attribute(element, "style-name"))
        self._walk(element, look)
        self._flow.end_paragraph("" if look.get("hidden") else label or "", heading)

    def _numbering(self, element: Element) -> Numbering:
        style = attribute(element, "style-name")
        counter = self._by_id.get(attribute(element, "continue-list"), element)
        if counter is element and attribute(element, "continue-numbering") == "true":
            counter = self._by_style.get(style, element)
        self._by_style[style] = counter
        if name := attribute(element, "id"):
            self._by_id[name] = counter
        return Numbering(counter, self._list_styles.get(style, {depth: Level() for depth in range(_DEPTHS)}))

    def _list(self, element: Element, numbering: Numbering, depth: int) -> None:
        for item in element:
            if start := attribute(item, "start-value"):
                numbering.new_starts[depth] = int(start)
            counts = item.tag == "list-item"
            for child in item:
                if child.tag == "list":
                    self._list(child, numbering, depth + 1)
                    counts = False
                elif child.tag in ("p", "h"):
                    self._label = self._counters.label(numbering, depth) if counts else ""
                    self._paragraph(child)
                    counts = False

    def _shape(self, element: Element, look: Look) -> None:
        flow, in_line = self._flow, attribute(element, "anchor-type") == "as-char"
        if (formula := self._formula(element)) is not None and in_line:
            flow.add(mathml(formula), look)
            return
        holders = [element, *element.findall("text-box")] if element.tag != "g" else list(element)
        boxes = [box for box in holders if "".join(box.itertext()).strip() and box.find("text-box") is None]
        boxes = [box for box in boxes if any(child.tag in ("p", "h", "list", "table") for child in box)]
        for box in boxes:
            with flow.aside(look, in_line=in_line and len(boxes) == 1):
                self._walk(box, {})
        if in_line and not boxes:
            flow.add_unread(look)
        elif not boxes and any(part.tag in _PICTURES for part in element.iter()):
            flow.add_floating_picture(look)

    def _formula(self, frame: Element) -> Element | None:
        if folder := attribute(frame.find("object"), "href"):
            root = self._package.xml(posixpath.normpath(f"{folder}/content.xml"))
            return root if root.tag == "math" else None
        return frame.find("object/math")
