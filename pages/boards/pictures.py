"""A board and a chocolate bar as cells that can be pressed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pages.parts.cells import Cell, draw_cells
from pages.parts.tables import legend
from solvers.circle.chomp import Bar, Chomp, bitten
from solvers.circle.pieces import PieceGame, Square
from solvers.core.outcomes import Verdict
from solvers.core.palette import CHOCOLATE, FINAL, PLAYER_COLOURS, Shade, shade
from solvers.heaps.views.window import BLANK
from solvers.locale import Text, _, verbatim

_WINS = Shade(PLAYER_COLOURS[0][1], verbatim("+"), _("the player to move wins"))
_LOSES = Shade(PLAYER_COLOURS[1][1], verbatim("−"), _("the player to move loses"))
_GOOD_BITE = Shade(PLAYER_COLOURS[0][1], verbatim("+"), _("a bite here wins"))
_POISON = Shade(FINAL, verbatim("☠"), _("the poisoned square"))
_SQUARE, _EATEN = Shade(CHOCOLATE, verbatim(""), _("chocolate")), replace(BLANK, meaning=_("eaten"))


def draw_piece(
    game: PieceGame, side: int, piece: str, at: Square, coloured: bool, on_pick: Callable[[Square], None]
) -> None:
    """The squares from 0 to `side`, with the piece on one and dashes where it can go."""

    def look(square: Square) -> Shade:
        if (outcome := game.outcome(square)).plies == 0:
            return replace(shade(outcome), label=verbatim("⚑"))
        return (_WINS if outcome.verdict is Verdict.WIN else _LOSES) if coloured else BLANK

    looks = {(x, y): look((x, y)) for y in range(side + 1) for x in range(side + 1)}
    shown = looks | ({at: replace(looks[at], label=verbatim(piece))} if at in looks else {})
    targets = [option.position for option in game.options(at)]
    _draw(shown, [(verbatim(name), range(side + 1)) for name in "xy"], at, targets, on_pick)
    legend((one for one in looks.values() if one is not BLANK), _("Dashes show where the moves lead."))


def draw_bar(game: Chomp, bar: Bar, columns: int, coloured: bool, on_pick: Callable[[Square], None]) -> None:
    """A square is picked by its column and its row, from 0."""

    def look(column: int, row: int) -> Shade:
        if column >= bar[row]:
            return _EATEN
        if row == column == 0:
            return _POISON
        return _GOOD_BITE if coloured and game.outcome(bitten(bar, row, column)).verdict is Verdict.LOSS else _SQUARE

    looks = {(column, row): look(column, row) for row in range(len(bar)) for column in range(columns)}
    axes = [(_("column"), range(1, columns + 1)), (_("row"), range(1, len(bar) + 1))]
    _draw(looks, axes, None, (), on_pick, first=1)
    legend(one for one in looks.values() if one in (_POISON, _GOOD_BITE))


def _draw(
    looks: Mapping[Square, Shade],
    axes: Sequence[tuple[Text, Sequence[int]]],
    picked: Square | None,
    targets: Sequence[Square],
    on_pick: Callable[[Square], None],
    first: int = 0,
) -> None:
    squares = list(looks)
    cells = [Cell((x + first, y + first), looks[x, y], target=(x, y) in targets) for x, y in squares]
    draw_cells(
        cells,
        axes,
        "board",
        squares.index(picked) if picked and picked in looks else None,
        lambda at: on_pick(squares[at]),
    )
