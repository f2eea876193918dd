"""The course, the reveal and play, with no browser."""

from dataclasses import replace

import pytest

from pages.lesson.state import Course, Revealing
from pages.parts.matches import TWO_PEOPLE, Matches
from pages.play.state import KEY, Playing
from pages.visitor.session import Visitor, attending
from solvers.core.errors import InputError
from solvers.heaps import HeapGame
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.teaching.lesson.course import ONE_HEAP
from solvers.teaching.lesson.layers import L1, NOTHING, W2, layers_of
from solvers.teaching.lesson.opponent import heap_contest


@pytest.fixture(autouse=True)
def guest():
    with attending(Visitor()):
        yield


def reloaded(state):
    return type(state).loaded(state.dumped())


def revealing(task, layer):
    state = Revealing()
    state.follow({"layer": str(layer)})
    state.take_up(board := state.picked.board(task))
    return state, board


def test_a_step_is_solved_only_by_the_students_own_answers():
    alone, told = Course(), Course()
    for course in (alone, told):
        course.answer(9, 0, "6")
        course.answer(9, 1, "14 5")
        course.answer(9, 2, "13")
        assert not course.steps[8].is_over
    alone.answer(9, 1, "5 14")
    told.tell(9, 1)
    assert [(work.is_over, work.solved) for work in (reloaded(alone).steps[8], reloaded(told).steps[8])] == [
        (True, True),
        (True, False),
    ]


def test_marks_outlive_a_look_at_a_far_position_and_a_reload():
    state, board = revealing(PRESETS["add-four"].task, L1)
    state.colour_first = True
    window = state.window(board)
    right = frozenset(cell for cell, layer in enumerate(layers_of(window.outcomes)) if layer == W2)
    state.colouring(W2).mark(right)
    state.pick(board, (100, 90))
    state = reloaded(state)
    state.take_up(board)
    assert (state.window(board).axes, state.picked.point) == (window.axes, (100, 90))
    state.check(board, W2)
    state.check(board, W2)  # a second press finds the layer gone
    assert (state.shown, state.earned) == (W2, True)


def test_an_empty_colouring_gives_no_cell_away():
    state, board = revealing(ONE_HEAP, L1)
    state.colour_first = True
    with pytest.raises(InputError, match="mark some"):
        state.check(board, W2)
    assert state.colouring(W2).checked is None


def test_the_picture_follows_the_picked_cell_and_another_game_begins_anew():
    state, board = revealing(PRESETS["demo-2026"].task, W2)
    state.pick(board, (500, 0))
    assert state.window(board).cell((500, 0)) is not None
    state.turn(board, -1)
    assert (state.shown, state.picked.point) == (L1, (124, 0))
    state.take_up(state.picked.board(ONE_HEAP))
    assert state.shown == NOTHING


@pytest.mark.parametrize("side", [0, 1, TWO_PEOPLE])
def test_a_match_is_replayed_after_a_reload_and_a_stale_move_is_dropped(side):
    game, matches = HeapGame(ONE_HEAP), Matches()
    contest, start = heap_contest(game), game.start(S=1)
    played = matches.begin("key", ONE_HEAP, side)
    first = played.match(contest, start)
    played.move(contest, first, 0)
    played.move(contest, first, 1)
    second = played.match(contest, start)
    played.move(contest, second, 1)
    assert played.moves == [0, 1]
    assert reloaded(matches).begin("key", ONE_HEAP).match(contest, start) == played.match(contest, start)
    played.go_back(played.match(contest, start).undo())
    assert reloaded(matches).of("key").match(contest, start) == second
    assert matches.begin("key", EXAMPLE).moves == []


def test_a_links_start_is_kept_until_the_game_changes():
    state = Playing()
    state.follow({"from": "3", "side": "1"})
    state.take_up(ONE_HEAP)
    assert (state.numbers, Matches.get().of(KEY).side) == ([3], 1)
    state.take_up(replace(ONE_HEAP, end="a >= 99", where="50 <= S"))
    assert state.numbers[0] >= 50
