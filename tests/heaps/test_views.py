"""The board, the table and Grundy numbers."""

import csv
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from solvers.heaps import HeapGame, Task, solve
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.heaps.solving.grundy import NoGrundyError, grundy_numbers
from solvers.heaps.views import table
from solvers.heaps.views.board import Axis, Board
from solvers.heaps.views.window import Window, outcome_paint
from tests.reference import NaiveGame


def board_of(task):
    return Board(HeapGame(task), list(solve(task).answers.values()))


def test_the_map_holds_the_line_of_starts_and_the_answers():
    board = board_of(EXAMPLE)
    assert [axis.name for axis in board.axes] == ["b", "a"]
    assert board.line(board.axes) == [(s, 5) for s in range(1, 54)]
    assert board.marks() == {(14, 5): "19", (24, 5): "20", (26, 5): "20", (23, 5): "21"}
    assert board.position((24, 5)).heaps == (5, 24)


@pytest.mark.parametrize("name", PRESETS)
def test_each_cell_has_the_shade_of_its_position(name):
    board = board_of(PRESETS[name].task)
    point = board.first_point()
    axes = [axis.around(value, 6, 3) for axis, value in zip(board.axes, point, strict=False)]
    window = Window(board, axes)
    paint = outcome_paint(window)
    outcome = board.game.outcome(board.position(point))
    assert str(paint.legend[paint.codes[window.cell(point)]].label)[0] == str(outcome.label())[0]
    assert all(
        axis.low <= value <= axis.high for mark in board.marks() for axis, value in zip(board.axes, mark, strict=False)
    )


@pytest.mark.parametrize(("size", "step"), [(100, 100), (11, 3), (120, 30)])
def test_a_part_of_an_axis_holds_the_value(size, step):
    for value in range(0, 700):
        part = Axis("a", 18, 500).around(value, size, step)
        assert part.low <= value <= part.high and len(part) <= size and part.low >= 0


def test_the_table():
    rows = table.rows(board_of(EXAMPLE), 22, 4)
    assert [(row.unknowns, row.outcome.label().to("ru"), row.questions) for row in rows] == [
        ((23,), "В2", "19, 21"),
        ((24,), "П2", "19, 20"),
        ((25,), "В2", "19, 21"),
        ((26,), "П2", "19, 20"),
    ]
    assert [str(row.first_moves) for row in rows] == ["", "(10, 24) [×2]", "", "(6, 26) [+1]"]


def test_the_csv_keeps_names_as_text():
    data = table.as_csv(board_of(replace(EXAMPLE, players=("=1+1", "Ваня"))), "ru")
    lines = list(csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert len(lines) == 54 and lines[0][:3] == ["S", "Позиция", "Кто выигрывает"]
    assert lines[24][:3] == ["24", "(5, 24)", "'=2: =1+1 выигрывает за 2 хода"]


@pytest.mark.parametrize("task", [PRESETS["wythoff"].task, replace(EXAMPLE, end="sum >= 20", no_repeat="opponent")])
def test_grundy_numbers_equal_a_plain_mex(task):
    naive = NaiveGame(task)

    @cache
    def number(state):
        options = {number(child) for child in naive.children(state)}
        return next(n for n in count() if n not in options)

    game = HeapGame(task)
    positions = [game.position((a, b)) for a in range(1, 8) for b in range(1, 9)]
    assert grundy_numbers(game, game.states(positions)).tolist() == [number(naive.start(p.heaps)) for p in positions]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"last_mover_wins": "false"}, "last mover"),
        ({"moves": ("-1 by first", "-2")}, "same moves"),
        ({"moves": ("-1", "pass")}, "come back"),
        ({"moves": ("+1",)}, "for ever"),
    ],
)
def test_grundy_numbers_are_refused_with_the_reason(changes, why):
    game = HeapGame(replace(Task(start="5", moves=("-1",), end="a == 0"), **changes))
    with pytest.raises(NoGrundyError, match=why):
        grundy_numbers(game, game.states([game.start()]))
