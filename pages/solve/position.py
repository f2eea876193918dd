"""The chart of who wins where, the position picked on it, and its strategy."""

from collections.abc import Callable

import numpy as np
import streamlit as st

from pages.parts import charts, inputs, tables
from pages.parts.board import draw_board, window_of
from pages.parts.picking import board_choice, point_boxes
from pages.parts.trees import strategy_view
from pages.solve.state import View
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.solving.grundy import NoGrundyError
from solvers.heaps.solving.lines import winning_line
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.window import axes_around, grundy_paint, outcome_paint
from solvers.locale import _, joined

_OVERVIEW, _MOST_MOVES = 30_000, 60
_WHOLE_TREE, _CUT_TREE = 3, 2  # with no move limit: the longest win drawn whole, and the moves drawn of a longer one


def chart_and_strategy(task: Task, view: View) -> None:
    board = board_choice(view.picked, task)
    point, on = view.picked.point_on(board), board.stamp

    def pick(cell: Point) -> None:
        view.picked.pick_on(on, cell)
        view.explained = None

    chart, moves = st.columns((6, 5), gap="medium")
    with chart, guarded():
        _chart(board, point, pick, view)
    with moves, st.container(key="position"):
        st.caption(md("Click the chart or type a position. {player} moves first.", player=task.names[0]))
        point_boxes(board, lambda: view.picked.point if view.picked.on == on else point, pick)
        position = board.position(point)
        _position(board.game, position)
    if board.game.outcome(position).plies != 0:
        label, field = _("The strategy from {position}", position=position), inputs.bind(view, "strategy_open")
        with st.container(key="strategy"), inputs.section(label, field, "account_tree") as is_open:
            if is_open and not _asked_line(board, position, view.explained):
                _strategy(board.game, position)


def grundy_switch(view: View) -> None:
    """Out of sight: the exam does not ask for them."""
    with st.popover(md("More"), type="tertiary"):
        inputs.toggle(_("Grundy numbers"), inputs.bind(view, "grundy"))


def _chart(board: Board, point: Point, pick: Callable[[Point], None], view: View) -> None:
    two_axes = len(board.axes) == 2
    window = window_of(board, axes_around(board, point, two_axes and view.close_up, steady=True))
    paint = outcome_paint(window)
    with st.container():
        if view.grundy:
            try:
                paint = grundy_paint(window)
            except NoGrundyError as reason:
                st.info(md(reason.text))
        if not two_axes and window.axes != board.axes:
            _overview(board, point, pick)
        draw_board(window, paint, "chart", point, pick, board.marks())
    with st.container(horizontal=True, vertical_alignment="center"):
        if two_axes:
            inputs.toggle(_("Close up, with labels"), inputs.bind(view, "close_up"))
        grundy_switch(view)


def _overview(board: Board, point: Point, pick: Callable[[Point], None]) -> None:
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


def _position(game: HeapGame, position: Position) -> None:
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


def _asked_line(board: Board, position: Position, question: str | None) -> bool:
    """Where a question asks whether a player can win, not whether they must: a game that bears it out, if any."""
    game = board.game
    claims = [claim for answer in board.answers if answer.question.name == question for claim in answer.query.claims]
    lines = (winning_line(game, position, claim.last_ply) for claim in claims if not claim.forced)
    if not (line := next(filter(None, lines), None)):
        return False
    winner = game.players[(len(line) - 1) % 2]
    st.markdown(md("Task {name} asks for a game like this one, which {player} wins:", name=question, player=winner))
    rows = [(game.players[ply % 2], option.move, option.position) for ply, option in enumerate(line)]
    tables.table(_("The game that was asked about"), [_("Who moved"), _("The move made"), _("Position")], rows)
    st.markdown(md("With best play by both: {outcome}.", outcome=game.outcome(position).describe(game.players)))
    if any(claim.forced for claim in claims):
        return False
    inputs.button(_("Show best play"), "best-play", lambda: setattr(View.get(), "explained", None), "account_tree")
    return True


def _strategy(game: HeapGame, position: Position) -> None:
    longest = game.outcome(position).moves or 0
    moves = game.task.move_limit or (_WHOLE_TREE if longest <= _WHOLE_TREE else _CUT_TREE)
    strategy_view(game, position, game.players, "tree", game.task, moves)
