"""The order in which a whole board is revealed, and where each layer is best seen."""

import numpy as np

from solvers.heaps import Position
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.window import Window, axes_around
from solvers.teaching.lesson.layers import FINAL, layers_of
from solvers.teaching.lesson.reasons import reason

_LONGEST_STRIP, _MOST_STARTS = 20_000, 3000
_ANSWERS_SEEN, _GROUNDS_SEEN = 2, 6


class Reveal:
    """The layers that a board has, each with a cell that shows it well: an answer, if it holds one.

    Of a huge board it knows the part next to the end of the game, the starts and the answers.
    """

    def __init__(self, board: Board) -> None:
        self._board, game = board, board.game
        ends = [{name: int(column[at]) for name, column in board.starts.values.items()} for at in (0, -1)]
        if axes_around(board, board.point(ends[0])) == board.axes:
            game.outcomes(board.grid(board.axes))  # one search then serves for all that follows
        ranks = layers_of(game.outcomes(game.states([game.start(**start) for start in ends])))
        self.anchor = board.point(ends[int(ranks.argmin())])  # of the first start and the last, that nearer the end
        axes = axes_around(board, self.anchor)
        if len(axes) == 1:
            axes = (board.axes[0].around(self.anchor[0], _LONGEST_STRIP),)
        window = Window(board, axes)
        line = sorted(board.line(board.axes), key=lambda point: _distance(point, self.anchor))[:_MOST_STARTS]
        self._examples = _nearest_cells(window, self.anchor)
        if FINAL not in self._examples and not window.hides_moves:
            self._examples |= _ending_beyond(board, self.anchor)
        marks = board.marks()
        starts = [*line, *marks]
        found = layers_of(game.outcomes(game.states(list(map(board.position, starts))))).tolist() if starts else []
        known = list(zip(starts, found, strict=True))
        if len(axes) == 1:
            known += [(window.point(cell), layer) for cell, layer in enumerate(layers_of(window.outcomes).tolist())]
        # The start of a layer that is farthest from the end shows it best: the next layer begins beside it.
        known.sort(key=lambda pair: _distance(pair[0], self.anchor))
        self._examples |= {layer: point for point, layer in known if layer != FINAL}
        self._answers: dict[int, list[Point]] = {}
        for point, layer in zip(marks, found[len(line) :], strict=True):
            self._answers.setdefault(layer, []).append(point)
        self._examples |= {layer: points[0] for layer, points in self._answers.items()}

    @property
    def nbytes(self) -> int:
        return self._board.nbytes + 250 * len(self._examples)

    def layers(self, window: Window) -> list[int]:
        """The layers in order, with any more that the part on show holds."""
        return sorted({*self._examples, *np.unique(layers_of(window.outcomes)).tolist()})

    def example(self, layer: int, window: Window) -> Point:
        """A cell of one of `layers`."""
        return self._examples.get(layer) or window.point(int(np.argmax(layers_of(window.outcomes) == layer)))

    def scene(self, layer: int, window: Window) -> list[Point]:
        """What must be in view to see why a layer is so: its example, its answers, and the cells that they rest on."""
        if layer not in self.layers(window):
            return [self.anchor]
        cells = list(dict.fromkeys([self.example(layer, window), *self._answers.get(layer, ())[-_ANSWERS_SEEN:]]))
        if window.hides_moves:
            return cells
        grounds = []
        for cell in cells:
            why = reason(window.game, self._board.position(cell))
            grounds += [_point(lead.option.position) for lead in ([why.telling] if why.telling else why.leads)]
        return [*cells, *grounds[:_GROUNDS_SEEN]]


def _point(position: Position) -> Point:
    """Where a position of one heap or two lies."""
    return position.heaps[-1], position.heaps[0] if len(position.heaps) == 2 else 0


def _nearest_cells(window: Window, point: Point) -> dict[int, Point]:
    """For each layer of a window, its cell that is nearest to a point of the window."""
    rows, columns = np.divmod(np.arange(window.rows * window.columns), window.columns)
    across, up = point[0] - window.origin[0], point[1] - window.origin[1]
    order = np.argsort(abs(columns - across) + abs(rows - up), kind="stable")
    layers, firsts = np.unique(layers_of(window.outcomes)[order], return_index=True)
    return {int(layer): window.point(int(order[first])) for layer, first in zip(layers, firsts, strict=True)}


def _ending_beyond(board: Board, point: Point) -> dict[int, Point]:
    """The nearest final position one move away, for a board that stops short of the end of the game."""
    options = board.game.options(board.position(point))
    results = board.game.results(board.position(point))
    ends = [
        _point(option.position) for option, one in zip(options, results, strict=True) if one.plies == 1 and one.decisive
    ]
    return {FINAL: min(ends, key=lambda end: _distance(end, point))} if ends else {}


def _distance(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
