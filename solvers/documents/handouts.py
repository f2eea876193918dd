"""What a student is handed, in one language and in no particular file format."""

from dataclasses import dataclass

from solvers.core.pacing import checkpoint
from solvers.heaps import Question
from solvers.locale import Language, Text, verbatim
from solvers.statements.writing import question_title
from solvers.teaching.marking import accepted_answers
from solvers.teaching.variants import ClassSet, Variant

ITEM = "— "  # starts a line that is an item of a list
# Characters in a line, and lines on an A4 page, at 10 points.
_LINE, _PAGE = 98, 66


@dataclass(frozen=True)
class Problem:
    """A question. `cells` is how many numbers its wording promises, or 0; `answer` is None where none is known."""

    name: str
    title: str
    lines: list[str]
    cells: int
    answer: tuple[int, ...] | None
    accepted: list[str]  # the key first

    @property
    def key(self) -> str:
        """The answer as it is written down; empty if there is none to mark."""
        return self.accepted[0] if self.accepted else ""


@dataclass(frozen=True)
class Handout:
    """One variant. `table` has a heading row, and follows the rules."""

    number: int
    label: str  # the number that is printed
    heading: str
    student: str
    rules: list[str]
    table: list[list[str]]
    problems: list[Problem]

    def share_of_page(self, points: float) -> float:
        """Roughly how much of a page it takes in type of this size."""
        texts = [*self.rules, *(f"{p.title}. {line}" for p in self.problems for line in p.lines)]
        lines = sum(len(text) * points / 10 // _LINE + 1.25 for text in texts)
        return (lines + 2.6 * len(self.problems) + 1.7 * len(self.table) + 5) * points / 10 / _PAGE

    def points(self, half: bool) -> int | None:
        """The largest type in which it keeps to a page, or to half of one; None if it is too long."""
        sizes = (10, 9) if half else (12, 11, 10, 9, 8)
        return next((size for size in sizes if self.share_of_page(size) <= (0.54 if half else 0.88)), None)


def pages(all_handouts: list[Handout], compact: bool) -> list[list[tuple[Handout, int]]]:
    """The handouts on each page, with their sizes of type. If `compact`, neighbours that fit share a page."""
    found: list[list[tuple[Handout, int]]] = []
    room = False
    for one in all_handouts:
        half = one.points(half=True) if compact else None
        if not (half and room):
            found.append([])
        found[-1].append((one, half or one.points(half=False) or 8))
        room = bool(half) and len(found[-1]) == 1
    return found


def set_title(class_set: ClassSet) -> Text:
    return verbatim(class_set.title) if class_set.title else class_set.variants[0].subject


def handouts(class_set: ClassSet, language: Language) -> list[Handout]:
    return [handout(variant, number, language) for number, variant in enumerate(class_set.variants, 1)]


def question_names(all_handouts: list[Handout]) -> dict[str, str]:
    """The title of each question that any variant asks, by its name; numbered ones in their order."""
    titles = {problem.name: problem.title for handout in all_handouts for problem in handout.problems}
    return dict(sorted(titles.items(), key=lambda item: int(item[0]) if item[0].isdecimal() else float("inf")))


def handout(variant: Variant, number: int, language: Language) -> Handout:
    checkpoint()
    problems = [
        Problem(
            q.name,
            question_title(q).to(language),
            text.split("\n"),
            cells,
            variant.answers.get(q.name),
            _accepted(variant, q),
        )
        for q, text, cells in variant.questions(language)
    ]
    heading, rules = variant.heading(number).to(language), variant.rules(language)
    table = [[cell.to(language) for cell in row] for row in variant.table()]
    return Handout(number, variant.number or str(number), heading, variant.student, rules.split("\n"), table, problems)


def _accepted(variant: Variant, question: Question) -> list[str]:
    key = variant.answers.get(question.name)
    return [" ".join(map(str, answer)) for answer in accepted_answers(question, key)] if key else []
