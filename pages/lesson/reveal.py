"""Backward induction for the task in hand, a layer at a time."""

from functools import partial

import streamlit as st

from pages.lesson.colouring import brush_of, colouring_buttons, colouring_feedback
from pages.lesson.reasons import headline, show_reason
from pages.lesson.state import Revealing
from pages.parts import inputs, stage
from pages.parts.board import draw_board
from pages.parts.heap_play import play_link
from pages.parts.picking import board_choice, point_boxes
from pages.parts.tables import answer_cells
from pages.shell.chrome import asset
from pages.visitor.guard import guarded, show_warning
from pages.visitor.language import md
from solvers.heaps import Task
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.summary import rules_summary
from solvers.heaps.views.window import Window
from solvers.locale import _
from solvers.teaching.lesson.layers import (
    FINAL,
    NOTHING,
    REST,
    layer_name,
    layer_paint,
    layer_rule,
    layer_shade,
    unsure,
)

_keys = st.components.v2.component("kamni_layer_keys", js=asset("lesson/keys.js"))


def show_reveal(task: Task) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="play-rules"):
        st.markdown(md(rules_summary(task)), width="stretch")
        stage.statement_button(task)
        stage.projector_switch()
        state = Revealing.open()
    with guarded():
        with st.container(key="reveal-boards"):
            board = board_choice(state.picked, task)
        state.take_up(board)
        _show(board, state)


def _show(board: Board, state: Revealing) -> None:
    window, layer, point = state.window(board), state.to_colour(board), state.picked.point
    pick, large = partial(state.pick, board), stage.on_projector()
    _toolbar(board, state)
    _headline(window, state.shown if layer is None else layer, asking=layer is not None)
    left, right = st.columns((8, 5), gap="medium")
    below = st.container() if large else None
    with left, st.container(key="reveal-picture"), guarded():
        marks = board.marks() if state.answers else None
        brush = None if layer is None else brush_of(state.colouring(layer), window, layer, state.picked.on)
        draw_board(window, layer_paint(window, state.shown), "reveal", point, pick, marks, brush, large, below)
    with right, st.container(key="reveal-side"):
        with st.container(key="reveal-notes"), guarded():
            _notes(window, state, layer)
        with st.container(), guarded():
            position = board.position(point)
            show_reason(board.game, position, state.shown if layer is None else layer - 1)
            _doubts(window, state.shown, point)
            if board.game.options(position):
                play_link(board.game, position)
        point_boxes(board, lambda: state.picked.point, pick)


def _toolbar(board: Board, state: Revealing) -> None:
    following, count = state.following(board), len(state.layers(board))
    in_view, colouring = partial(state.keep_in_view, board), state.to_colour(board) is not None
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="reveal-tools"):
        inputs.listen("layer-keys", partial(state.turn, board))
        _keys(key="layer-keys", on_turn_change=lambda: None)
        label, everything = _("All shown"), (_("Hide all"), -count)
        if following is not None:
            label = _("Show {layer}", layer=layer_name(following, board.game.players))
            everything = _("Show all"), count
        back, on = partial(state.turn, board, -1), partial(state.turn, board, 1)
        inputs.button(_("Back"), "layer-back", back, "west", repeats=True, disabled=state.shown == NOTHING)
        look = "secondary" if colouring else "primary"
        inputs.button(label, "layer-next", on, "east", repeats=True, disabled=following is None, type=look)
        inputs.button(everything[0], "layer-all", partial(state.turn, board, everything[1]))
        inputs.toggle(_("I colour first"), inputs.bind(state, "colour_first", then=in_view))
        if len(board.axes) == 2 and not colouring:
            inputs.toggle(_("Close up"), inputs.bind(state, "close_up", then=in_view))
        if board.answers:
            inputs.toggle(_("Show the answers"), inputs.bind(state, "answers"))


def _notes(window: Window, state: Revealing, layer: int | None) -> None:
    """The check of a colouring, and the answers."""
    if layer is not None:
        with st.container(horizontal=True):
            colouring_buttons(state.colouring(layer), partial(state.check, window.board, layer))
    if state.earned and (layer is None or not state.colouring(layer).chosen):
        st.success(md("Right: {layer} is coloured.", layer=layer_name(state.shown, window.game.players)))
    elif layer is not None:
        colouring_feedback(state.colouring(layer), window, layer)
    if state.answers:
        _answers(window.board)


def _headline(window: Window, layer: int, asking: bool) -> None:
    players, rule = window.game.players, layer_rule(layer, window.game)
    shade = layer_shade(layer, players) if FINAL <= layer < REST else None
    if asking:
        headline(shade, _("Mark the blank cells of this layer. {rule}", rule=rule))
    else:
        headline(shade, _("{outcome:cap}. {rule}", outcome=shade.meaning, rule=rule) if shade else rule)


def _answers(board: Board) -> None:
    with st.container(horizontal=True, gap="xsmall", key="reveal-answers"):
        for answer in board.answers:
            st.html(answer_cells(answer.question.name, answer.values), width="content")
    for warning in dict.fromkeys(warning for answer in board.answers for warning in answer.warnings):
        show_warning(warning)


def _doubts(window: Window, shown: int, point: Point) -> None:
    """What the picture leaves out."""
    if shown > FINAL and unsure(window, shown).any():
        st.caption(md("The search did not reach this deep everywhere: some blank cells may be in this layer too."))
    if window.hides_moves:
        position = window.board.position(point)
        st.caption(md("The cells are the starts, such as {position}. Moves may lead off them.", position=position))
