"""Word's equations and MathML on one line. What has no such form leaves a mark."""

from xml.etree.ElementTree import Element

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats.package import attribute, value
from solvers.statements.sources.formats.runs import grouped

_WORD_GROUPS = {"oMathPara", "oMath", "r", "e", "num", "den", "sup", "sub", "box", "func", "fName", "ins", "moveTo"}
_WORD_SILENT = {"del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "lastRenderedPageBreak"}
_MATHML_GROUPS = {"math", "mrow", "mstyle", "semantics", "mpadded"}


def word_equation(element: Element) -> str:
    tag = element.tag

    def part(name: str) -> str:
        return "".join(map(word_equation, element.findall(name)))

    if tag.endswith("Pr") or tag in _WORD_SILENT:
        return ""
    if tag == "r" and any(is_on(element.find(f"rPr/{name}")) for name in ("strike", "dstrike", "vanish")):
        return ""
    if tag == "t":
        return element.text or ""
    if tag == "r" and value(element, "rPr/u", "none") != "none":
        return part("t").replace("<", UNREAD).replace(">", UNREAD)
    if tag in _WORD_GROUPS:
        return (" " if tag == "oMathPara" else "").join(map(word_equation, element))
    if tag == "d":
        inside = value(element, "dPr/sepChr", "|")[:1].join(map(word_equation, element.findall("e")))
        return value(element, "dPr/begChr", "(") + inside + value(element, "dPr/endChr", ")")
    if tag == "f" and value(element, "fPr/type") != "noBar":
        return f"({part('num')})/({part('den')})"
    if tag == "sSup":
        return f"{part('e')}^{grouped(part('sup'))} "
    if tag == "sSub":
        return f"{part('e')}_{grouped(part('sub'))} "
    return UNREAD


def is_on(switch: Element | None) -> bool:
    """A property of Word's that is there, and not turned off."""
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")


def mathml(element: Element) -> str:
    tag = element.tag
    if tag in ("mi", "mn", "mo", "mtext"):
        return element.text or ""
    if tag in ("annotation", "annotation-xml", "mphantom", "mspace"):
        return " "
    parts = [mathml(child) for child in element]
    if tag in _MATHML_GROUPS:
        return "".join(parts)
    if tag == "mfenced":
        return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
    if len(parts) == 2 and tag == "mfrac" and element.get("linethickness") is None:
        return f"({parts[0]})/({parts[1]})"
    if len(parts) == 2 and tag in ("msup", "msub"):
        return f"{parts[0]}{'^' if tag == 'msup' else '_'}{grouped(parts[1])} "
    return UNREAD
