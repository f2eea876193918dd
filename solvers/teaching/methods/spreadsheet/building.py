"""How to build a move tree by hand: the steps, with the formulas to type."""

import re
from dataclasses import dataclass

from solvers.core.outcomes import Players
from solvers.locale import Language, Text, _, listed
from solvers.teaching.methods.spreadsheet.formulas import address
from solvers.teaching.methods.spreadsheet.tree import PLIES, MoveTree

_RUSSIAN = {"IF": "ЕСЛИ", "MAX": "МАКС", "MIN": "МИН", "AND": "И", "OR": "ИЛИ", "NOT": "НЕ", "INT": "ЦЕЛОЕ"}
_RUSSIAN |= {"MOD": "ОСТАТ", "POWER": "СТЕПЕНЬ", "TRUE": "ИСТИНА", "FALSE": "ЛОЖЬ", ",": ";"}


@dataclass(frozen=True)
class BuildingStep:
    """What to do, and the formula for each cell that it names."""

    text: Text
    entries: tuple[tuple[str, str], ...] = ()

    def typed(self, language: Language) -> list[tuple[str, str]]:
        """The entries as they are typed into a spreadsheet that speaks the language."""
        words = _RUSSIAN if language == "ru" else {}
        return [
            (cell, "=" + re.sub("[A-Z]{2,}|,", lambda word: words.get(word[0], word[0]), formula))
            for cell, formula in self.entries
        ]


def legend(players: Players) -> Text:
    return _(
        "Scores: 2 and 1 mean that {first} wins with the first or the second move, −2 and −1 that {second} does, "
        "and 0 that nobody wins so soon. So {first} picks the largest score, and {second} the smallest.",
        first=players[0],
        second=players[1],
    )


def building_steps(tree: MoveTree, players: Players) -> list[BuildingStep]:
    top, (first, second) = tree.top, players

    def step(text: Text, rows: range, columns: range) -> BuildingStep:
        places = [(row, column) for row in rows for column in columns]
        return BuildingStep(text, tuple((address(*place), tree.cells[place].formula) for place in places))

    def positions(text: Text, ply: int) -> BuildingStep:
        rows = tree.rows(ply - 1, top) if ply else range(top, top + 1)
        return step(text, rows, range(tree.column(ply), tree.score_column(ply)))

    def score(text: Text, ply: int) -> BuildingStep:
        last = tree.column(PLIES) if ply == PLIES - 1 else tree.score_column(ply)
        if ply and len(others := tree.rows(ply - 1, top)[1:]):
            left = tree.score_column(ply)
            block = f"{address(top, left)}:{address(top + tree.height(ply) - 1, tree.column(PLIES))}"
            text = _(
                "{text} Then copy {block} to {cells}.",
                text=text,
                block=block,
                cells=listed(address(row, left) for row in others),
            )
        return step(text, range(top, top + 1), range(last, tree.score_column(ply) - 1, -1))

    inputs = listed(_("{unknown} in {cell}", unknown=unknown, cell=cell) for unknown, cell in tree.inputs.items())
    scores = listed(
        f"{address(top, tree.score_column(ply))}:{address(top + tree.height(0) - 1, tree.score_column(ply))}"
        for ply in range(1, PLIES)
    )
    tests = tuple((address(len(tree.inputs) + 1 + at, 1), cell.formula) for at, cell in enumerate(tree.fitting))
    return [
        positions(
            _("Put any value of {inputs}, and write the starting position below.", inputs=inputs)
            if tree.inputs
            else _("Write the starting position."),
            0,
        ),
        positions(
            _("Write each first move of {first}, leaving {n} {n:row|rows} for each.", first=first, n=tree.height(1)), 1
        ),
        positions(_("For the top one only, write each reply of {second}.", second=second), 2),
        positions(_("For the top reply only, write each second move of {first}.", first=first), 3),
        score(
            _(
                "One cell is enough for the last move: −1 if {second} can end the game. Next to it, score the move of "
                "{first}: 1 if it has ended the game already.",
                first=first,
                second=second,
            ),
            3,
        ),
        score(_("Score the reply: −2 if it ends the game; otherwise {first} picks the largest score.", first=first), 2),
        score(
            _(
                "Score the first move: 2 if it ends the game; otherwise {second} picks the smallest score.",
                second=second,
            ),
            1,
        ),
        score(_("Score the start: {first} picks the best first move.", first=first), 0),
        BuildingStep(_("Add a test for each question: 1 means that the start fits."), tests),
        BuildingStep(
            _(
                "Select {scores} and add two rules of conditional formatting: blue above 0, orange below 0.",
                scores=scores,
            )
        ),
        BuildingStep(
            _(
                "Now try values one after another, and watch the tests. Start where {first} just fails to win at "
                "once: the answers lie near that value, and a move or two away from it.",
                first=first,
            )
        ),
    ]
