"""Which of a task's boards a visitor looks at, and which cell of it."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from pages.parts import inputs
from pages.parts.board import window_of
from pages.visitor import in_hand
from pages.visitor.cache import cached
from solvers.core.errors import InputError
from solvers.heaps import HeapGame, Question, Task
from solvers.heaps.views.board import Board, Point, board_groups
from solvers.heaps.views.window import is_small
from solvers.locale import _, joined

LARGEST_TYPED = 10**15  # the browser's number box is exact up to here


@dataclass
class Picked:
    """A part of a page's state. A cell counts only on the board where it was picked."""

    group: int = 0  # of the questions that share their starts
    point: Point = (0, 0)
    on: int = 0  # that board's stamp

    def board(self, task: Task) -> Board:
        groups = board_groups(task)
        return _board(task, groups[self.group if self.group < len(groups) else 0])

    def point_on(self, board: Board) -> Point:
        """The picked cell, or else a telling start."""
        return self.point if self.on == board.stamp else board.first_point()

    def pick(self, board: Board, point: Point) -> None:
        self.pick_on(board.stamp, point)

    def pick_on(self, board_stamp: int, point: Point) -> None:
        self.point, self.on = point, board_stamp

    def pick_start(self, task: Task, question: Question, unknowns: dict[str, int]) -> None:
        self.group = next(at for at, group in enumerate(board_groups(task)) if question in group)
        board = self.board(task)
        self.pick(board, board.point(unknowns))


def board_choice(picked: Picked, task: Task) -> Board:
    """The game's board; where questions have starts of their own, that of the one the visitor chooses."""
    groups = board_groups(task)
    if len(groups) > 1:
        names = (joined([question.name for question in group], ", ") for group in groups)
        options = {at: _("Task {name}", name=name) for at, name in enumerate(names)}
        inputs.choice(_("Show the starts of"), inputs.bind(picked, "group"), options, "buttons")
    return picked.board(task)


def point_boxes(board: Board, current: Callable[[], Point], on_pick: Callable[[Point], None]) -> None:
    """Boxes that pick a cell from the keyboard."""
    lowest, shown = -LARGEST_TYPED if board.game.task.negative else 0, current()

    def box(at: int) -> None:
        def change(value: int) -> None:
            on_pick((value, current()[1]) if at == 0 else (current()[0], value))

        field = inputs.Field(f"point-{at}", shown[at], change)
        inputs.number(board.title(board.axes[at]), field, lowest, LARGEST_TYPED, width=170)

    with st.container(horizontal=True):
        for at in reversed(range(len(board.axes))):
            if abs(shown[at]) <= LARGEST_TYPED:
                box(at)


def explored_game(task: Task) -> HeapGame | None:
    """The game of a small board, explored as its chart will need it. Call it inside `guarded`."""
    if task.move_limit or len(groups := board_groups(task)) > 1:
        return None
    try:
        board = _board(task, groups[0])
        return window_of(board, board.axes).game if is_small(board) else None
    except InputError:  # in a position that the answers do not need
        return None


@cached
def _board(task: Task, questions: tuple[Question, ...]) -> Board:
    answers = in_hand.solution_of(task).answers
    game = in_hand.game_of(task, questions[0] if questions else None)
    return Board(game, [answers[question.name] for question in questions])
