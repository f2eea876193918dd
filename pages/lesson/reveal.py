"""Backward induction for the task in hand, a layer at a time."""

from dataclasses import dataclass

import streamlit as st

from pages.lesson.colouring import Colouring
from pages.lesson.reasons import headline, show_reason
from pages.parts import controls, stage
from pages.parts.board import chosen_board, draw_board, pick, point_inputs, window_of
from pages.parts.heap_play import play_link
from pages.parts.tables import answer_cells
from pages.visitor import address
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, show_warning
from pages.visitor.language import md
from solvers.heaps import Task
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.summary import rules_summary
from solvers.heaps.views.window import Window, axes_around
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
from solvers.teaching.lesson.reveal import Reveal

_KEY = "reveal"
_reveal_of = cached(Reveal)


@dataclass
class _View:
    """Where a visitor is in the reveal of one board. Buttons only record a wish, to be met under the guard."""

    subject: object
    centre: Point
    shown: int = NOTHING
    steps: int = 0  # layers to turn, forwards or back
    earned: bool = False  # whether the student coloured the layer that is being turned
    colouring: int | None = None

    def turn(self, steps: int, earned: bool = False) -> None:
        self.steps, self.earned = self.steps + steps, earned


def show_reveal(task: Task) -> None:
    st.markdown(md(rules_summary(task)))
    with guarded():
        with st.container():
            board = chosen_board(task)
        _show(task, board, _reveal_of(board))
        return
    if st.session_state.pop("reveal-view", None):  # the part asked for could not be shown
        st.button(md("Back"), icon=":material/west:")
    if stage.on_projector():
        stage.projector_switch()


def _show(task: Task, board: Board, reveal: Reveal) -> None:
    view = _view(board, reveal)
    layers = reveal.layers(_window(board, view))
    earned, view.earned = view.earned, False
    if view.steps:
        order = [NOTHING, *layers]
        at = sum(layer <= view.shown for layer in layers) + view.steps
        view.shown, view.steps = order[min(max(at, 0), len(layers))], 0
        _show_example(board, view, reveal)
    address.put("layer", None if view.shown == NOTHING else view.shown)
    following = next((layer for layer in layers if layer > view.shown), None)
    to_colour = following if st.session_state.get("reveal-colour") and following != REST else None
    if to_colour is not None and to_colour != view.colouring:
        _bring_into_view(board, view, reveal, to_colour)
    view.colouring = to_colour
    window = _window(board, view)
    colouring = None if to_colour is None else Colouring(window, to_colour, _KEY)

    answers = _toolbar(board, view, following, len(layers))
    _headline(window, view.shown if to_colour is None else to_colour, asking=to_colour is not None)
    left, right = st.columns((8, 5), gap="medium")
    below = st.container() if stage.on_projector() else None
    with left, st.container(key="reveal-picture"), guarded():
        marks = board.marks() if answers else None
        paint, brush = layer_paint(window, view.shown), colouring.brush if colouring else None
        draw_board(window, paint, _KEY, _picked(), _pick, marks, brush, stage.on_projector(), below)
    with right, st.container(key="reveal-side"), guarded():
        with st.container():
            if colouring:
                with st.container(horizontal=True):
                    colouring.buttons(lambda: view.turn(1, earned=True))
            if earned:
                st.success(md("Right: {layer} is coloured.", layer=layer_name(view.shown, task.names)))
            elif colouring:
                colouring.feedback()
            if answers:
                _answers(board)
        position = board.position(_picked())
        show_reason(board.game, position, view.shown if to_colour is None else to_colour - 1)
        _doubts(window, view.shown)
        if board.game.options(position):
            play_link(board.game, position)
        point_inputs(board, _KEY)


def _view(board: Board, reveal: Reveal) -> _View:
    subject = (board.game.task, board.axes)
    view: _View | None = st.session_state.get("reveal-view")
    if view is None or view.subject != subject:
        view = st.session_state["reveal-view"] = _View(subject, reveal.anchor)
        st.session_state["reveal-answers-on"] = False
        _pick(reveal.anchor)
    for layer in address.new_numbers("layer")[:1]:
        view.shown, view.steps = min(layer, REST), 0
        _show_example(board, view, reveal)
    return view


def _show_example(board: Board, view: _View, reveal: Reveal) -> None:
    """Pick a cell of the last layer shown. The picture moves if that is off it or near its edge."""
    window = _window(board, view)
    _pick(reveal.example(view.shown, window) if view.shown in reveal.layers(window) else reveal.anchor)
    if any(
        min(at - axis.low, axis.high - at) < len(axis) // 7 for axis, at in zip(window.axes, _picked(), strict=False)
    ):
        view.centre = _picked()


def _pick(point: Point) -> None:
    pick(point, _KEY)


def _picked() -> Point:
    return st.session_state[f"{_KEY}-0"], st.session_state[f"{_KEY}-1"]


def _window(board: Board, view: _View) -> Window:
    """The part on show. It stays put for as long as it holds the picked cell."""
    close_up = bool(st.session_state.get("reveal-close-up")) or view.colouring is not None
    axes = axes_around(board, view.centre, close_up)
    if not all(axis.low <= value <= axis.high for axis, value in zip(axes, _picked(), strict=False)):
        view.centre = _picked()
        axes = axes_around(board, view.centre, close_up)
    return window_of(board, axes)


def _bring_into_view(board: Board, view: _View, reveal: Reveal, layer: int) -> None:
    """Move to where a layer is, without pointing at any of its cells."""
    view.centre, view.colouring = reveal.example(layer, _window(board, view)), layer
    window = window_of(board, axes_around(board, view.centre, close_up=True))
    if window.cell(_picked()) is None:
        _pick(window.origin)


def _toolbar(board: Board, view: _View, following: int | None, count: int) -> bool:
    """The buttons and switches. Returns whether the answers are asked for."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="reveal-tools"):
        label = _("All shown")
        if following is not None:
            label = _("Show {layer}", layer=layer_name(following, board.game.players))
        at_start, at_end = view.shown == NOTHING, following is None
        st.button(md("Back"), "layer-back", on_click=view.turn, args=(-1,), disabled=at_start, icon=":material/west:")
        st.button(
            md(label),
            "layer-next",
            on_click=view.turn,
            args=(1,),
            disabled=at_end,
            type="primary" if view.colouring is None else "secondary",
            icon=":material/east:",
        )
        everything, steps = (_("Hide all"), -count) if at_end else (_("Show all"), count)
        st.button(md(everything), "layer-all", on_click=view.turn, args=(steps,))
        controls.toggle(_("I colour first"), "reveal-colour")
        if len(board.axes) == 2 and view.colouring is None:
            controls.toggle(_("Close up"), "reveal-close-up")
        answers = bool(board.answers) and controls.toggle(_("Show the answers"), "reveal-answers-on")
        stage.projector_switch()
    return answers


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


def _doubts(window: Window, shown: int) -> None:
    """What the picture leaves out."""
    if shown > FINAL and unsure(window, shown).any():
        st.caption(md("The search did not reach this deep everywhere: some blank cells may be in this layer too."))
    if window.hides_moves:
        position = window.board.position(_picked())
        st.caption(md("The cells are the starts, such as {position}. Moves may lead off them.", position=position))
