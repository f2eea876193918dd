"""A part of the board with its layers, and the order in which a whole board is revealed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from solvers.core import palette
from solvers.core.outcomes import Outcome, Players, Verdict
from solvers.core.palette import Shade
from solvers.heaps import Position
from solvers.heaps.language.expressions import HEAPS, TRUE
from solvers.heaps.views.board import Axis, Board, Point
from solvers.locale import _, verbatim
from solvers.teaching.lesson.layers import FINAL, REST, layer_outcome, layers_of

BLANK = Shade("#fbfbf9", verbatim(""), _("not coloured yet"))
LOST_END = Shade("#8a8f98", verbatim("✕"), _("the game is over, and whoever moved here has lost"))

_WHOLE_STRIP, _STRIP_PART, _LONGEST_STRIP = 200, 100, 20_000
_WHOLE_MAP, _MAP_PART, _LABELLED_MAP, _CLOSE_UP = 270, 120, 12, 10
_MOST_STARTS = 3000


def cell_shade(outcome: Outcome, players: Players) -> Shade:
    """As the palette has it, but with the exact label, and telling the two kinds of final position apart."""
    if outcome.decisive and outcome.plies == 0:
        return LOST_END if outcome.verdict is Verdict.WIN else palette.shade(outcome, players)
    return Shade(palette.shade(outcome, players).fill, outcome.label(players), outcome.describe(players))


def layer_shade(layer: int, players: Players) -> Shade:
    """How the cells of a layer before the rest look."""
    return cell_shade(layer_outcome(layer) if layer != FINAL else Outcome(Verdict.LOSS, 0), players)


def window(board: Board, centre: Point, close_up: bool = False) -> tuple[Axis, ...]:
    """The part of the board to draw: all of it if that is small, else what lies around a point."""
    longest = max(map(len, board.axes))
    if len(board.axes) == 1:
        size, step = (longest, 1) if longest <= _WHOLE_STRIP else (_STRIP_PART, 10)
    elif close_up and longest > _LABELLED_MAP:
        size, step = _CLOSE_UP, 3
    else:
        size, step = longest if longest <= _WHOLE_MAP else _MAP_PART, 1
    return tuple(_around(axis, value, size, step) for axis, value in zip(board.axes, centre, strict=False))


def _around(axis: Axis, value: int, size: int, step: int = 1) -> Axis:
    """`size` values, or the whole axis. Rounding to a step keeps the point from being just in the middle."""
    if len(axis) <= size and axis.low <= value <= axis.high:
        return axis
    low = (value - (size - step) // 2) // step * step
    low = max(min(low, max(axis.high, value) - size + 1), min(axis.low, value))
    return Axis(axis.name, low, low + size - 1)


class Sheet:
    """The cells of a part of a board, row by row. Each is a fresh start with the first player to move."""

    def __init__(self, board: Board, axes: Sequence[Axis]) -> None:
        self.board, self.game, self.axes = board, board.game, tuple(axes)
        self.outcomes = self.game.outcomes(board.grid(axes))
        self.layers = layers_of(self.outcomes)
        self.columns, self.rows = len(axes[0]), len(self.layers) // len(axes[0])
        self.origin = axes[0].low, axes[1].low if len(axes) == 2 else 0

    @property
    def nbytes(self) -> int:
        return self.board.nbytes + 16 * len(self.layers)

    @property
    def labelled(self) -> bool:
        """Whether the cells are few enough to carry labels."""
        return len(self.axes) == 1 or max(self.columns, self.rows) <= _LABELLED_MAP

    @property
    def hides_moves(self) -> bool:
        """Whether the axes are too few for the heaps, so that most moves lead off the board."""
        return sum(axis.name in HEAPS for axis in self.axes) < self.game.rules.heaps

    def point(self, cell: int) -> Point:
        return self.origin[0] + cell % self.columns, self.origin[1] + cell // self.columns

    def cell(self, point: Point) -> int | None:
        column, row = point[0] - self.origin[0], point[1] - self.origin[1]
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def position(self, cell: int) -> Position:
        return self.board.position(self.point(cell))

    def positions(self) -> list[Position]:
        return self.game.positions(self.board.grid(self.axes))

    def cells_of(self, positions: Sequence[Position]) -> set[int]:
        """The cells with the heaps of these positions, whoever is to move in them and whatever they remember."""
        known = len(self.game.rules.unknowns)
        wanted = {(position.heaps, position.context[:known]) for position in positions}
        here = self.positions()
        return {cell for cell, position in enumerate(here) if (position.heaps, position.context[:known]) in wanted}

    def shade(self, cell: int, shown: int) -> Shade:
        """How a cell looks when the layers up to `shown` are revealed."""
        return cell_shade(self.outcomes[cell], self.game.players) if self.layers[cell] <= shown else BLANK

    def shaded(self, shown: int) -> tuple[NDArray[np.intp], list[Shade]]:
        """For each cell its place in a short legend, which tells nothing of the layers still hidden."""
        moves = np.minimum(self.outcomes.moves, len(palette.PLAYER_COLOURS[0]))
        group = np.select([self.layers > shown, self.layers == REST, self.layers == FINAL], [3, 2, 1], 0)
        kinds = 100 * group + (group < 3) * 10 * self.outcomes.verdicts + (group == 0) * moves
        _kinds, examples, codes = np.unique(kinds, return_index=True, return_inverse=True)
        return codes, [self._in_legend(cell, shown) for cell in examples.tolist()]

    def unsure(self, layer: int) -> NDArray[np.bool_]:
        """The cells that were not searched deeply enough to tell whether they belong to a layer."""
        longest = layer - (self.game.rules.last_mover_wins == TRUE)
        undecided: NDArray[np.bool_] = self.outcomes.verdicts == Verdict.UNDECIDED
        return undecided & (self.outcomes.plies < longest) & (layer != REST)

    def _in_legend(self, cell: int, shown: int) -> Shade:
        outcome, players = self.outcomes[cell], self.game.players
        if self.layers[cell] > shown or self.layers[cell] == FINAL:
            return self.shade(cell, shown)
        return replace(palette.shade(outcome, players), meaning=Outcome(outcome.verdict).describe(players))


class Reveal:
    """The layers that a board has, each with a cell that shows it well.

    Of a huge board it knows the part next to the end of the game, the starts and the answers.
    """

    def __init__(self, board: Board) -> None:
        game = self._game = board.game
        ends = [{name: int(column[at]) for name, column in board.starts.values.items()} for at in (0, -1)]
        if window(board, board.point(ends[0])) == board.axes:
            game.outcomes(board.grid(board.axes))  # one search then serves for all that follows
        ranks = layers_of(game.outcomes(game.states([game.start(**start) for start in ends])))
        self.anchor = board.point(ends[int(ranks.argmin())])  # of the first start and the last, that nearer the end
        axes = window(board, self.anchor)
        if len(axes) == 1:
            axes = (_around(board.axes[0], self.anchor[0], _LONGEST_STRIP),)
        sheet = Sheet(board, axes)
        line = sorted(board.line(board.axes), key=lambda point: _distance(point, self.anchor))[:_MOST_STARTS]
        self._examples = _nearest_cells(sheet, self.anchor)
        if FINAL not in self._examples and not sheet.hides_moves:
            self._examples |= _ending_beyond(board, self.anchor)
        starts = [*line, *board.marks()]
        found = layers_of(game.outcomes(game.states(list(map(board.position, starts))))).tolist() if starts else []
        known = list(zip(starts, found, strict=True))
        if len(axes) == 1:
            known += [(sheet.point(cell), layer) for cell, layer in enumerate(sheet.layers.tolist())]
        # The start of a layer that is farthest from the end shows it best: the next layer begins beside it.
        known.sort(key=lambda pair: _distance(pair[0], self.anchor))
        self._examples |= {layer: point for point, layer in known if layer != FINAL}

    @property
    def nbytes(self) -> int:
        return self._game.nbytes + 250 * len(self._examples)

    def layers(self, sheet: Sheet) -> list[int]:
        """The layers in order, with any more that the part on show holds."""
        return sorted({*self._examples, *np.unique(sheet.layers).tolist()})

    def example(self, layer: int, sheet: Sheet) -> Point:
        """A cell of one of `layers`."""
        return self._examples.get(layer) or sheet.point(int(np.argmax(sheet.layers == layer)))


def _nearest_cells(sheet: Sheet, point: Point) -> dict[int, Point]:
    """For each layer of a sheet, its cell that is nearest to a point of the sheet."""
    rows, columns = np.divmod(np.arange(len(sheet.layers)), sheet.columns)
    across, up = point[0] - sheet.origin[0], point[1] - sheet.origin[1]
    order = np.argsort(abs(columns - across) + abs(rows - up), kind="stable")
    layers, firsts = np.unique(sheet.layers[order], return_index=True)
    return {int(layer): sheet.point(int(order[first])) for layer, first in zip(layers, firsts, strict=True)}


def _ending_beyond(board: Board, point: Point) -> dict[int, Point]:
    """The nearest final position one move away, for a board that stops short of the end of the game."""
    options = board.game.options(board.position(point))
    results = board.game.results(board.position(point))
    ends = [
        (*option.position.heaps[::-1], 0)
        for option, one in zip(options, results, strict=True)
        if one.plies == 1 and one.decisive
    ]
    return {FINAL: min(((end[0], end[1]) for end in ends), key=lambda end: _distance(end, point))} if ends else {}


def _distance(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
