"""Beside the picture of the board: the whole range, the picked position and its strategy."""

import numpy as np
import streamlit as st

from pages.parts import charts, tables
from pages.parts.board import pick, window_of
from pages.parts.trees import strategy_view
from pages.visitor.language import md
from solvers.heaps import HeapGame, Position
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.window import outcome_paint
from solvers.locale import _, joined

_OVERVIEW, _MOST_MOVES = 30_000, 60
_WHOLE_TREE, _CUT_TREE = 3, 2  # with no move limit: the longest win drawn whole, and the moves drawn of a longer one


def overview(board: Board, point: Point) -> None:
    """The whole range as one thin strip, above a strip that shows only a part of it."""
    axis = board.axes[0].around(point[0], _OVERVIEW, _OVERVIEW)
    paint = outcome_paint(window_of(board, (axis,)))
    if np.count_nonzero(np.diff(paint.codes)) < 2000:
        charts.region_map(
            paint.codes.reshape(1, -1),
            paint.legend,
            "chart-overview",
            _("Who wins over the whole range. A click moves the cells below."),
            (axis.low, 0),
            (board.title(axis), None),
            (point[0], 0),
            pick,
            height=34,
        )


def position_view(game: HeapGame, position: Position) -> None:
    """A position's outcome, and every move with its own."""
    outcome, players = game.outcome(position), game.players
    badge = tables.cell_html(tables.outcome_badge(outcome, players))
    st.subheader(md("Position {position}", position=position), anchor=False)
    st.html(f'<p data-testid="outcome">{badge}</p>')
    options = game.options(position)
    if not options:
        return
    results = game.results(position)
    wins = [result == outcome and outcome.winner() == 0 for result in results]
    shown = sorted(sorted(range(len(options)), key=lambda at: not wins[at])[:_MOST_MOVES])
    tables.table(
        _("Moves from the picked position"),
        [_("{player}'s move", player=players[0]), _("Position"), _("What follows")],
        [[options[at].move, options[at].position, tables.outcome_badge(results[at], players)] for at in shown],
        marked=[row for row, at in enumerate(shown) if wins[at]],
    )
    note = [_("Moves are counted from the picked position.")]
    if any(wins):
        note.append(_("The quickest wins are in bold."))
    if len(shown) < len(options):
        note.append(_("{shown} of {n:,} moves are shown.", shown=len(shown), n=len(options)))
    st.caption(md(joined(note)))


def position_strategy(game: HeapGame, position: Position) -> None:
    outcome = game.outcome(position)
    if outcome.plies != 0:
        st.subheader(md("The strategy from {position}", position=position), anchor=False)
        moves = game.task.move_limit or (_WHOLE_TREE if (outcome.moves or 0) <= _WHOLE_TREE else _CUT_TREE)
        strategy_view(game, position, game.players, "tree", game.task, moves)
