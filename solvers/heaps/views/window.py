"""The part of a board that is on show, and how its cells are painted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from solvers.core import palette
from solvers.core.outcomes import Outcome, Players, Verdict
from solvers.core.palette import Shade
from solvers.heaps.language.expressions import HEAPS
from solvers.heaps.solving.game import Position
from solvers.heaps.solving.grundy import grundy_numbers
from solvers.heaps.solving.rules import States
from solvers.heaps.views.board import Axis, Board, Point
from solvers.locale import Text, _, verbatim

BLANK = Shade("#fbfbf9", verbatim(""), _("not coloured yet"))
LOST_END = Shade("#8a8f98", verbatim("✕"), _("the game is over, and whoever moved here has lost"))

_OVER, _NO_WINNER, _HIDDEN = 50, 60, 70  # kinds of cell; those of wins are lower
_WHOLE_STRIP, _STRIP_PART, _SMALL_STRIP = 200, 100, 5000
_WHOLE_MAP, _MAP_PART, _LABELLED_MAP, _CLOSE_UP, _CLOSE_UP_ROWS = 270, 120, 12, 10, 7


def is_small(board: Board) -> bool:
    """Whether a chart shows all of the board, and its game is soon explored."""
    most = _WHOLE_MAP if len(board.axes) == 2 else _SMALL_STRIP
    return max(map(len, board.axes)) <= most and len(board.axes) == board.game.rules.heaps


def axes_around(board: Board, centre: Point, close_up: bool = False, steady: bool = False) -> tuple[Axis, ...]:
    """All of a small board, else what lies around a point. A `steady` part moves seldom as the point does."""
    longest = max(map(len, board.axes))
    if len(board.axes) == 1:
        size, step = longest if longest <= _WHOLE_STRIP else _STRIP_PART, _STRIP_PART if steady else 10
    elif close_up and longest > _LABELLED_MAP:
        size, step = _CLOSE_UP, 3
    else:
        size, step = longest if longest <= _WHOLE_MAP else _MAP_PART, _MAP_PART // 4 if steady else 1
    return tuple(axis.around(at, size, min(step, size)) for axis, at in zip(board.axes, centre, strict=False))


def axes_holding(board: Board, points: Sequence[Point], close_up: bool = False) -> tuple[Axis, ...]:
    """A part that holds these points, the first for certain. Labelled cells skip what lies between far ones."""
    axes = axes_around(board, points[0], close_up)
    xs, ys = zip(*points, strict=True)
    if len(axes) == 1:
        return axes if all(x in axes[0].values for x in xs) else (board.axes[0].holding(xs, _STRIP_PART, 10),)
    if not close_up or axes == board.axes:
        return axes
    return board.axes[0].holding(xs, _CLOSE_UP), board.axes[1].holding(ys, _CLOSE_UP_ROWS)


class Window:
    """The cells of a part of a board, row by row. Each is a fresh start with the first player to move."""

    def __init__(self, board: Board, axes: Sequence[Axis]) -> None:
        self.board, self.game, self.axes = board, board.game, tuple(axes)
        self.outcomes = self.game.outcomes(board.grid(axes))
        self._xs, self._ys = axes[0].values, axes[1].values if len(axes) == 2 else (0,)
        self.columns, self.rows, self.origin = len(self._xs), len(self._ys), (self._xs[0], self._ys[0])

    @property
    def nbytes(self) -> int:
        return self.board.nbytes + (64 if self.labelled else 16) * self.columns * self.rows

    @property
    def labelled(self) -> bool:
        """Whether the cells are few enough to carry labels."""
        return len(self.axes) == 1 or max(self.columns, self.rows) <= _LABELLED_MAP

    @property
    def hides_moves(self) -> bool:
        """Whether the axes are too few for the heaps, so that most moves lead off the board."""
        return sum(axis.name in HEAPS for axis in self.axes) < self.game.rules.heaps

    @cached_property
    def grundy(self) -> NDArray[np.int64]:
        return grundy_numbers(self.game, self.board.grid(self.axes))

    def point(self, cell: int) -> Point:
        return self._xs[cell % self.columns], self._ys[cell // self.columns]

    def cell(self, point: Point) -> int | None:
        if point[0] not in self._xs or point[1] not in self._ys:
            return None
        return self._ys.index(point[1]) * self.columns + self._xs.index(point[0])

    def position(self, cell: int) -> Position:
        return self.board.position(self.point(cell))

    @cached_property
    def states(self) -> States:
        return self.board.grid(self.axes)

    def targets(self, cell: int) -> set[int]:
        """The cells with the heaps that a cell's moves make, whatever those positions remember."""
        width = len(self.game.rules.names)
        after = [option.position for option in self.game.options(self.position(cell))]
        wanted = {(*position.heaps, *position.context)[:width] for position in after}
        return {at for at, here in enumerate(self.states.rows(width)) if here in wanted}


@dataclass(frozen=True)
class Paint:
    """How a window looks: `codes` place each cell in the short `legend`, and `shade` gives one cell's exact words."""

    codes: NDArray[np.intp]
    legend: Sequence[Shade]
    shade: Callable[[int], Shade]
    notes: tuple[Text, ...] = ()


@lru_cache(maxsize=1024)
def cell_shade(outcome: Outcome, players: Players) -> Shade:
    """As the palette has it, but with the exact label, and telling the two kinds of final position apart."""
    if outcome.decisive and outcome.plies == 0:
        return LOST_END if outcome.verdict is Verdict.WIN else palette.shade(outcome, players)
    return Shade(palette.shade(outcome, players).fill, outcome.label(players), outcome.describe(players))


def outcome_paint(window: Window, hidden: NDArray[np.bool_] | None = None) -> Paint:
    """Who wins where. The legend tells nothing of the cells that are `hidden`."""
    outcomes, players = window.outcomes, window.game.players
    blank = np.zeros(len(outcomes.verdicts), bool) if hidden is None else hidden
    decisive = (outcomes.verdicts == Verdict.WIN.value) | (outcomes.verdicts == Verdict.LOSS.value)
    longest = len(palette.PLAYER_COLOURS[0])
    kinds = (10 * outcomes.verdicts + np.minimum(outcomes.moves, longest)).astype(np.uint8)  # in the legend's order
    for cells, kind in ((outcomes.plies == 0, _OVER), (~decisive, _NO_WINNER)):
        np.copyto(kinds, outcomes.verdicts + kind, "unsafe", cells)
    kinds[blank] = _HIDDEN
    found, examples, codes = np.unique(kinds, return_index=True, return_inverse=True)
    shades: dict[tuple[int, int], Shade] = {}

    def shade(cell: int) -> Shade:
        if blank[cell]:
            return BLANK
        if (kind := (outcomes.verdicts.item(cell), outcomes.plies.item(cell))) not in shades:
            shades[kind] = cell_shade(outcomes[cell], players)
        return shades[kind]

    def in_legend(cell: int) -> Shade:
        outcome = outcomes[cell]
        if blank[cell] or (outcome.decisive and outcome.plies == 0):
            return shade(cell)
        plies = int(outcomes.plies[kinds == kinds[cell]].min()) if outcome.verdict is Verdict.UNDECIDED else None
        return replace(palette.shade(outcome, players), meaning=Outcome(outcome.verdict, plies).describe(players))

    notes = (_("The digit tells on which move."),) if found[0] < _OVER else ()
    return Paint(codes, [in_legend(cell) for cell in examples.tolist()], shade, notes)


def grundy_paint(window: Window) -> Paint:
    """Raises `NoGrundyError` for a game that has no Grundy numbers."""
    found, codes = np.unique(window.grundy, return_inverse=True)
    legend = list(dict.fromkeys(map(palette.number_shade, found.tolist())))

    def shade(cell: int) -> Shade:
        number = int(window.grundy[cell])
        return Shade(palette.number_shade(number).fill, verbatim(number), _("G = {n}", n=number))

    return Paint(np.minimum(codes, len(legend) - 1), legend, shade)
