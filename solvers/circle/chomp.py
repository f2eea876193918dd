"""Chomp: a move eats a square of chocolate with all that lie above it and to its right. The corner is poisoned."""

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option, PlainGame
from solvers.locale import _

MAX_SIDE, MAX_SQUARES = 10, 64
LIMIT = _("a bar has at most {n} squares, and {side} along a side", n=MAX_SQUARES, side=MAX_SIDE)

Bar = tuple[int, ...]  # the lengths of the rows, from the poisoned one up


def whole_bar(rows: int, columns: int) -> Bar:
    if min(rows, columns) < 1 or rows * columns < 2:
        raise InputError(_("a bar has at least two squares"))
    if max(rows, columns) > MAX_SIDE or rows * columns > MAX_SQUARES:
        raise LimitError(LIMIT)
    return (columns,) * rows


def bitten(bar: Bar, row: int, column: int) -> Bar:
    """What is left after a bite at a square, counted from 0."""
    return bar[:row] + tuple(min(length, column) for length in bar[row:])


class Chomp(PlainGame[Bar]):
    """Whoever is left with the poisoned square alone has lost."""

    def options(self, position: Bar) -> list[Option[Bar]]:
        squares = [(row, column) for row, length in enumerate(position) for column in range(length)]
        return [
            Option(
                _("bite at row {row}, column {column}", row=row + 1, column=column + 1), bitten(position, row, column)
            )
            for row, column in reversed(squares[1:])
        ]
