"""The table over S: who wins from each start, on which move, and with which first moves."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solvers.core.outcomes import Outcome, Verdict
from solvers.core.pacing import checkpoint
from solvers.heaps.solving.game import Position
from solvers.heaps.solving.grundy import grundy_numbers
from solvers.heaps.views.board import Board
from solvers.heaps.views.reasons import example_start
from solvers.heaps.wording.options import move_sign
from solvers.locale import Language, Text, _, joined

MAX_CSV_ROWS = 100_000
_MOST_MOVES = 6
_PAGE = 200


@dataclass(frozen=True)
class Row:
    unknowns: tuple[int, ...]
    position: Position
    outcome: Outcome
    first_moves: Text  # those that win soonest
    questions: str  # the names of those that this start fits
    grundy: int | None


@dataclass(frozen=True)
class Pages:
    """A board's starts in pages. `answer` is the start to open at: one of best play, if a question has one."""

    count: int
    answer: tuple[int, ...] | None
    of_answers: int  # the page that holds it, from 1

    @staticmethod
    def of(board: Board) -> "Pages":
        count, values = -(-len(board.starts) // _PAGE), board.starts.values
        ranked = sorted(board.answers, key=lambda answer: not all(claim.forced for claim in answer.query.claims))
        for start in filter(None, map(example_start, ranked)):
            found = np.flatnonzero(np.logical_and.reduce([values[name] == start[name] for name in values]))
            if found.size:
                return Pages(count, tuple(start[name] for name in values), int(found[0]) // _PAGE + 1)
        return Pages(count, None, 1)

    def rows(self, page: int) -> range:
        return range((page - 1) * _PAGE, page * _PAGE)


def rows(board: Board, first: int, count: int, grundy: bool = False) -> list[Row]:
    """A stretch of the board's starts."""
    game, part = board.game, slice(first, first + count)
    states = board.starts.states[part]
    values = {name: column[part] for name, column in board.starts.values.items()}
    positions, outcomes = game.positions(states), game.outcomes(states)
    moves: list[dict[Position, str]] = [{} for _position in positions]
    for start, batch in game.rules.batches(states):
        for step in game.rules.steps(batch):
            origins, after = step.rows + start, game.outcomes(step.children)
            wins = (outcomes.verdicts[origins] == Verdict.WIN) & (after.verdicts == Verdict.LOSS)
            wins &= after.plies + 1 == outcomes.plies[origins]
            for row, child in zip(origins[wins].tolist(), game.positions(step.children[wins]), strict=True):
                moves[row].setdefault(child, move_sign(step.way.move, positions[row].heaps, child.heaps))
    fits = {answer.question.name: answer.fits(values) for answer in board.answers}
    numbers = grundy_numbers(game, states).tolist() if grundy else [None] * len(states)
    table = []
    for row, position in enumerate(positions):
        checkpoint()
        unknowns = tuple(int(column[row]) for column in values.values())
        questions = ", ".join(name for name, fit in fits.items() if unknowns in fit)
        table.append(Row(unknowns, position, outcomes[row], _first_moves(moves[row]), questions, numbers[row]))
    return table


def header(board: Board, grundy: bool) -> list[object]:
    """The titles of `cells`."""
    return [
        *board.game.unknowns,
        *([_("Position")] if _needs_position(board) else []),
        _("Who wins"),
        _("Winning first moves"),
        _("Fits question"),
        *([_("Grundy number")] if grundy else []),
    ]


def cells(board: Board, row: Row, outcome: object) -> list[object]:
    """A row's cells, with the outcome shown as the caller likes."""
    grundy = [] if row.grundy is None else [row.grundy]
    position = [row.position] if _needs_position(board) else []
    return [*row.unknowns, *position, outcome, row.first_moves, row.questions, *grundy]


def as_csv(board: Board, language: Language, grundy: bool = False) -> bytes:
    """The first `MAX_CSV_ROWS` rows, as a spreadsheet in that language opens them."""
    import pandas as pd

    def shown(line: Sequence[object]) -> list[object]:
        texts = [cell.to(language) if isinstance(cell, Text) else cell for cell in line]
        # A spreadsheet would run a player's name that starts like a formula.
        return [f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell for cell in texts]

    players = board.game.players
    lines = [
        shown(cells(board, row, joined([row.outcome.label(players), row.outcome.describe(players)], ": ")))
        for row in rows(board, 0, MAX_CSV_ROWS, grundy)
    ]
    table = pd.DataFrame(lines, columns=[str(title) for title in shown(header(board, grundy))])
    return table.to_csv(index=False, sep=";" if language == "ru" else ",", lineterminator="\r\n").encode("utf-8-sig")


def _needs_position(board: Board) -> bool:
    return [str(heap) for heap in board.game.setting.start] != list(board.game.unknowns)


def _first_moves(moves: dict[Position, str]) -> Text:
    shown = joined(
        [f"{position} [{sign}]" if sign else position for position, sign in moves.items()][:_MOST_MOVES], ", "
    )
    return _("{values} and {n:,} more", values=shown, n=len(moves) - _MOST_MOVES) if len(moves) > _MOST_MOVES else shown
