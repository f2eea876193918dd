"""What the document calls each game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.statements.sources.finding.cues import Cue
from solvers.statements.sources.finding.marks import VARIANT, Mark
from solvers.statements.sources.finding.problems import Problem

_NEAR = 400  # characters between a number and the rules that it is surely for


@dataclass(frozen=True)
class Name:
    number: str | None
    heading: str

    @property
    def is_example(self) -> bool:
        return self.heading.lower().startswith("пример")


def names_of(problems: Sequence[Problem]) -> list[Name]:
    """A number that two games have is neither's: they go by their headings. But an example yields it to a problem."""
    variants = Counter(problem.variant for problem in problems)
    names = [_name(problem, alone=variants[problem.variant] == 1) for problem in problems]
    set_problems = {name.number for name in names if not name.is_example}
    names = [Name(None, name.heading) if name.is_example and name.number in set_problems else name for name in names]
    numbers = Counter(name.number for name in names)
    return [name if numbers[name.number] == 1 else Name(None, name.heading) for name in names]


def _name(problem: Problem, alone: bool) -> Name:
    marks = [mark for mark in _marks(problem) if mark.style != VARIANT]
    variant = problem.variant
    above = _words(variant) if variant else problem.title
    own = next((mark for mark in marks if not mark.rank or mark.number != str(mark.rank)), None)
    if len(marks) > 1 and marks[0].bare:
        own = marks[0]
    if own:
        return Name(own.number, _words(own) if alone or not variant else f"{above}, {_words(own)}")
    if code := next((mark.code for mark in marks if mark.code and not problem.in_paper), None):
        return Name(code, " ".join(map(_words, marks)))
    if variant and alone and not problem.in_paper:
        return Name(variant.number, above)
    if marks:
        return Name(marks[0].number, above if alone and variant else ", ".join(filter(None, [above, _words(marks[0])])))
    return Name(None, above)


def _marks(problem: Problem) -> list[Mark]:
    """Its marks, unless much else stands between them and its rules, or it is a question that has lost its game."""
    head = problem.head
    first = next((sentence for sentence in head.sentences if sentence.cues & Cue.RULES), head.sentences[0])
    is_question = head.ranked is head.mark and head.mark and not head.mark.bare and not head.cues & Cue.RULES
    if (is_question and not (head.mark and head.mark.code)) or first.start - head.sentences[0].start > _NEAR:
        return []
    return head.marks


def _words(mark: Mark) -> str:
    return mark.text.rstrip(".:") if not mark.bare else mark.number
