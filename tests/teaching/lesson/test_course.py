"""The lesson's exercises have the answers that its words give."""

import pytest

from solvers.core.errors import InputError
from solvers.heaps import HeapGame
from solvers.heaps.views.board import Board
from solvers.heaps.views.window import Window, axes_around
from solvers.teaching.lesson.course import LAST_GAME, ONE_HEAP, STEPS, Colour, Win
from solvers.teaching.lesson.layers import layers_of
from tests.reference import NaiveGame


def test_the_layers_to_colour():
    found = []
    for step in STEPS:
        if isinstance(step.exercise, Colour):
            board = Board(HeapGame(step.task))
            window = Window(board, axes_around(board, (1, 1), close_up=True))
            cells = zip(window.game.positions(window.states), layers_of(window.outcomes), strict=True)
            found.append(" ".join(str(position) for position, layer in cells if layer == step.exercise.layer))
    assert found == [" ".join(map(str, range(13, 25))), "12", "6 11", "10", "(2, 6) (4, 5) (5, 4) (6, 2)"]


def test_the_games_can_be_won():
    games = [step for step in STEPS if isinstance(step.exercise, Win)]
    assert len(games) == 2
    for step in games:
        naive = NaiveGame(step.task)
        assert naive.wins(naive.start([step.exercise.heap]), step.exercise.side, 2)


def test_the_answers_to_the_questions():
    asked = [(step.task, ask) for step in STEPS if isinstance(step.exercise, tuple) for ask in step.exercise]
    assert [ask.key(task).values for task, ask in asked] == [(7,), (12,), (6,), (5, 14), (13,)]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("8", "so does a smaller S"),
        ("6", "Vanya cannot win with the next move"),
        ("0", "cannot begin"),
        ("25", "cannot begin"),
        ("-7", "cannot begin"),
        ("9" * 30, "cannot begin"),
        ("7 8", "has 1 number"),
    ],
)
def test_a_wrong_answer_is_explained(typed, words):
    assert words in str(STEPS[3].exercise[0].objection(ONE_HEAP, typed))


def test_values_come_in_the_exams_order_and_are_refuted_by_a_move():
    twenty = STEPS[-1].exercise[1]
    assert twenty.objection(LAST_GAME, " 5 и 14") is twenty.objection(LAST_GAME, "514") is None
    assert "ascending order" in str(twenty.objection(LAST_GAME, "14, 5"))
    assert "multiply the heap by 3 and get 48" in str(twenty.objection(LAST_GAME, "5 16"))


@pytest.mark.parametrize("typed", ["seven", "7.5", "²"])
def test_what_is_not_a_number_gets_a_message(typed):
    with pytest.raises(InputError, match="whole number"):
        STEPS[3].exercise[0].objection(ONE_HEAP, typed)
