"""The picture of a board, for Solve, the reveal and the course, and the position picked on it."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.parts import charts, controls, tables
from pages.parts.cells import Brush, Cell, draw_cells
from pages.visitor import in_hand
from pages.visitor.cache import cached
from pages.visitor.language import t
from solvers.heaps import Question, Task
from solvers.heaps.views.board import Board, Point, board_groups
from solvers.heaps.views.window import BLANK, Paint, Window
from solvers.locale import _, joined

LARGEST_TYPED = 10**15  # the browser's number box is exact up to here
_MOST_IN_TENS = 100

window_of = cached(Window)


def chosen_board(task: Task) -> Board:
    """The game's board; where questions have starts of their own, that of the one the visitor chooses."""
    groups = board_groups(task)
    if len(groups) == 1:
        return _board(task, groups[0])
    options = {group: _("Task {name}", name=joined([question.name for question in group], ", ")) for group in groups}
    return _board(task, controls.choice(_("Show the starts of"), "board-of", options, "buttons"))


def show_start(task: Task, question: Question, unknowns: dict[str, int]) -> None:
    """Have the next run pick one of a question's starts and scroll to it."""
    group = next(group for group in board_groups(task) if question.name in (one.name for one in group))
    st.session_state.update({"board-of": group, "details": "chart", "show-start": unknowns})


def picked_point(board: Board, key: str = "picked") -> Point:
    """The picked cell. It goes back to a telling start when the game changes."""
    identity = (board.game.task, board.axes)
    if (start := st.session_state.pop("show-start", None)) is not None and set(start) == set(board.game.unknowns):
        pick(board.point(start), key)
    elif st.session_state.get(f"{key}-in") != identity:
        pick(board.first_point(), key)
    st.session_state[f"{key}-in"] = identity
    return st.session_state[f"{key}-0"], st.session_state[f"{key}-1"]


def pick(point: Point, key: str = "picked") -> None:
    st.session_state.update({f"{key}-0": point[0], f"{key}-1": point[1]})


def point_inputs(board: Board, key: str = "picked") -> None:
    """Boxes that pick a cell from the keyboard."""
    with st.container(horizontal=True):
        for at, axis in reversed(list(enumerate(board.axes))):
            if st.session_state[f"{key}-{at}"] <= LARGEST_TYPED:
                controls.number(board.title(axis), f"{key}-{at}", 0, 0, LARGEST_TYPED, width=170)


def draw_board(
    window: Window,
    paint: Paint,
    key: str,
    point: Point | None,
    on_pick: Callable[[Point], None],
    marks: Mapping[Point, str] | None = None,
    brush: Brush | None = None,
    large: bool = False,
    legend_in: DeltaGenerator | None = None,
) -> None:
    """Labelled cells or a map, with a legend below or in `legend_in`. `marks` name the questions that cells answer."""
    board, marks, notes = window.board, marks or {}, list(paint.notes)
    if marks:
        notes.append(_("Pink outlines mark the answers."))
    if window.labelled:
        picked, targets, cells = window.cell(point) if point else None, set(), []
        if picked is not None:
            targets = window.targets(picked)
            notes.append(_("Dashes show where the moves lead."))
        for at, position in enumerate(window.positions()):
            shade = paint.shade(at)
            cells.append(Cell(position, shade, marks.get(window.point(at)), at in targets, shade is BLANK))
        axes = [(board.title(axis), axis.values) for axis in window.axes]
        row = 20 if large and len(cells) > _MOST_IN_TENS else 10
        draw_cells(cells, axes, key, picked, lambda cell: on_pick(window.point(cell)), brush, row)
    else:
        if line := board.line(window.axes):
            notes.append(_("The black frame holds the starts."))
        charts.region_map(
            paint.codes.reshape(window.rows, window.columns),
            paint.legend,
            f"{key}-map",
            _("Who wins from each position. The close-up has the same cells as buttons."),
            window.origin,
            (board.title(window.axes[0]), board.title(window.axes[1])),
            point,
            on_pick,
            line,
            {place: t("No. {name}", name=name) for place, name in marks.items()},
            height=None if large else 420,
            scale=1.5 if large else 1,
        )
    with legend_in or nullcontext():
        tables.legend(paint.legend, *notes)


@cached
def _board(task: Task, questions: tuple[Question, ...]) -> Board:
    answers = in_hand.solution_of(task).answers
    game = in_hand.game_of(task, questions[0] if questions else None)
    return Board(game, [answers[question.name] for question in questions])
