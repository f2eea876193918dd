"""What a student is handed, in one language and in no particular file format."""

from dataclasses import dataclass
from string import ascii_uppercase

from solvers.battle import Battle
from solvers.battle.commentary import Cast
from solvers.core.pacing import checkpoint
from solvers.heaps import Question
from solvers.heaps.language.answers import parse_kind
from solvers.locale import Language, Name, Text, _, joined, verbatim
from solvers.statements.writing import question_title, write_question, write_rules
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

    @property
    def key(self) -> str:
        """The answer as it is written down; empty if there is none to mark."""
        return " ".join(map(str, self.answer or ()))


@dataclass(frozen=True)
class Sheet:
    """One variant. `table` has a heading row, and follows the rules."""

    number: int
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


def pages(all_sheets: list[Sheet], compact: bool) -> list[list[tuple[Sheet, int]]]:
    """The sheets on each page, with their sizes of type. If `compact`, neighbours that fit share a page."""
    found: list[list[tuple[Sheet, int]]] = []
    room = False
    for one in all_sheets:
        half = one.points(half=True) if compact else None
        if not (half and room):
            found.append([])
        found[-1].append((one, half or one.points(half=False) or 8))
        room = bool(half) and len(found[-1]) == 1
    return found


def set_title(class_set: ClassSet) -> Text:
    if class_set.title:
        return verbatim(class_set.title)
    return _("A battle of creatures") if isinstance(class_set.variants[0].task, Battle) else _("Game theory")


def sheets(class_set: ClassSet, language: Language) -> list[Sheet]:
    return [sheet(variant, number, language) for number, variant in enumerate(class_set.variants, 1)]


def question_names(all_sheets: list[Sheet]) -> dict[str, str]:
    """The title of each question that any variant asks, by its name; numbered ones in their order."""
    titles = {problem.name: problem.title for sheet in all_sheets for problem in sheet.problems}
    return dict(sorted(titles.items(), key=lambda item: int(item[0]) if item[0].isdecimal() else float("inf")))


def sheet(variant: Variant, number: int, language: Language) -> Sheet:
    checkpoint()
    task, heading = variant.task, _("Variant {n}", n=number).to(language)
    if isinstance(task, Battle):
        rules, table = _battle_rules(task).to(language), [[c.to(language) for c in row] for row in _battle_table(task)]
        asked = [(Question(name=name), text.to(language), n) for name, text, n in _battle_questions(task)]
    else:
        rules, table = write_rules(task, language), []
        asked = [
            (
                question,
                write_question(task, question, language),
                parse_kind(question.answer).cells(question.expects) or 0,
            )
            for question in task.questions
        ]
    problems = [
        Problem(q.name, question_title(q).to(language), text.split("\n"), cells, variant.answers.get(q.name))
        for q, text, cells in asked
    ]
    return Sheet(number, heading, variant.student, rules.split("\n"), table, problems)


def battle_cast(battle: Battle) -> Cast:
    """On paper the kinds go by letters, which are quicker to write than their names."""
    return Cast(kinds=tuple(Name(letter, letter) for letter in ascii_uppercase[: len(battle.rules.kinds)]))


def _battle_rules(battle: Battle) -> Text:
    first, second = Cast().players
    return _(
        "{first} and {second} each have an army of creatures (see the table). They take turns, {first} moves first, "
        "and {n} {n:move is|moves are} made in all. In one move a player may:\n"
        "— skip the turn;\n"
        "— gain one creature of any kind, not exceeding its limit;\n"
        "— attack all the opponent's creatures of one kind with all their own creatures of one kind.\n"
        "In an attack each attacker kills as many defenders as the table says; then each surviving defender kills "
        "attackers likewise. A player's score is the total price of their creatures at the end. Each player aims at "
        "the largest lead in score, and with equal leads at the larger score of their own.",
        first=first,
        second=second,
        n=battle.turns,
    )


def _battle_table(battle: Battle) -> list[list[Text]]:
    rules, cast = battle.rules, battle_cast(battle)
    heading = [_("Kind of creature"), *(_("{player} has", player=player) for player in cast.players)]
    heading += [_("Most allowed"), _("Price of one"), *(_("Kills of kind {kind}", kind=kind) for kind in cast.kinds)]
    rows = zip(cast.kinds, *battle.armies, rules.limits, rules.prices, rules.kills, strict=True)
    return [heading, *([verbatim(cell) for cell in (*row[:-1], *row[-1])] for row in rows)]


def _battle_questions(battle: Battle) -> list[tuple[str, Text, int]]:
    cast = battle_cast(battle)
    first, second = cast.players
    moves = [joined([f"{n})", cast.move(move)], "\xa0") for n, move in enumerate(battle.rules.moves(battle.start), 1)]
    scores = _("Find the scores of {first} and {second}, in that order, if both play best.", first=first, second=second)
    best = _("Write the number of the best first move of {first}: {moves}.", first=first, moves=joined(moves, "; "))
    return [("1", scores, 2), ("2", best, 1)]
