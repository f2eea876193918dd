"""Moodle XML: a category for each task number, so that a quiz can draw a random question from each."""

from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from solvers.core.pacing import checkpoint
from solvers.documents.handouts import ITEM, Handout, Problem, question_names
from solvers.locale import Language, _

_SEPARATORS = (" ", ", ", ",", "; ", ";", " и ", " and ", "")


def write_moodle(handouts: list[Handout], title: str, language: Language) -> bytes:
    """Questions with no answer are left out. Students' names are not included."""
    quiz = Element("quiz")
    for name, heading in question_names(handouts).items():
        path = "/".join(map(_category, (title, heading)))
        _text(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{path}")
        for handout in handouts:
            checkpoint()
            quiz.extend(_question(handout, p, language) for p in handout.problems if p.name == name and p.answer)
    indent(quiz)
    return bytes(tostring(quiz, encoding="UTF-8", xml_declaration=True))


def _category(name: str) -> str:
    """Moodle doubles a slash inside a name, and sets one at its edge apart with a space."""
    doubled = name.replace("/", "//")
    return f"{' ' if name.startswith('/') else ''}{doubled}{' ' if name.endswith('/') else ''}"


def _question(handout: Handout, problem: Problem, language: Language) -> Element:
    """Several numbers are one short answer, right or wrong as a whole, as on the exam."""
    numerical = problem.cells == 1 and len(problem.key) < 15 and " " not in problem.key
    question = Element("question", type="numerical" if numerical else "shortanswer")
    _text(question, "name", f"{problem.title}. {handout.heading}")
    hint = [] if numerical else [_("Type the numbers with a space between them.").to(language)]
    _text(
        question,
        "questiontext",
        _html(handout.rules) + _table(handout.table) + _html(problem.lines + hint),
        format="html",
    )
    SubElement(question, "defaultgrade").text = "1"
    spellings = [way.replace(" ", separator) for way in problem.accepted for separator in _SEPARATORS]
    for spelling in dict.fromkeys(spellings if numerical else [one + end for one in spellings for end in ("", ".")]):
        answer = _text(question, "answer", spelling, fraction="100")
        if numerical:
            SubElement(answer, "tolerance").text = "0"
    if not numerical:
        SubElement(question, "usecase").text = "0"
    return question


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _html(lines: list[str]) -> str:
    parts = []
    for is_list, group in groupby(lines, lambda line: line.startswith(ITEM)):
        if is_list:
            parts.append(f"<ul>{''.join(f'<li>{escape(line.removeprefix(ITEM))}</li>' for line in group)}</ul>")
        else:
            parts += [f"<p>{escape(line)}</p>" for line in group]
    return "".join(parts)


def _table(rows: list[list[str]]) -> str:
    cells = [
        "".join(f"<{'td' if at else 'th'}>{escape(cell)}</{'td' if at else 'th'}>" for cell in row)
        for at, row in enumerate(rows)
    ]
    return f'<table border="1" cellpadding="4">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>' if rows else ""
