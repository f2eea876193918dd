"""The opponent in heap games, judged by the naive solver."""

from dataclasses import replace
from random import Random

import pytest

from solvers.core.play import Match
from solvers.heaps import HeapGame, Question, Task
from solvers.heaps.presets import PRESETS
from solvers.heaps.views.board import Board, board_groups
from solvers.heaps.views.window import Window
from solvers.teaching.lesson.course import ONE_HEAP
from solvers.teaching.lesson.opponent import good_starts, heap_contest, is_guessing, playable_games
from tests.reference import NaiveGame
from tests.teaching.lesson.games import random_task

LONGEST = 30


def moves_to_win(naive, state, player):
    return next((moves for moves in range(LONGEST) if naive.wins(state, player, moves)), None)


def follow(naive, state, game, step):
    """The naive state after a step. Moves that differ only in what they leave banned are told apart by their entry."""
    made = next(option for option in game.options(step.before) if option.position == step.option.position)
    children = [child for child in naive.children(state) if child[0] == made.position.heaps]
    if game.task.no_repeat:
        return next(child for child in children if child[2][1][0] == made.entry)
    spent = bool(game.rules.moves[made.entry].once)
    return next(child for child in children if (child[3] != state[3]) == spent)


@pytest.mark.parametrize("seed", range(48))
def test_the_opponent_never_lets_a_won_game_go_and_loses_as_late_as_it_can(seed):
    task, rng = random_task(seed), Random(seed)
    game, naive = HeapGame(task), NaiveGame(task)
    contest, starts = heap_contest(game), game.positions(Board(game).starts.states)
    for start in rng.choices(starts, k=6):
        computer = rng.randrange(2)
        match = Match(start, computer).answered(contest)
        while len(match.steps) < 2 * LONGEST and (options := contest.options(match.position)):
            match = match.play(contest, rng.choice(options))
        state, was_won = naive.start(start.heaps), False
        for step in match.steps:
            after = follow(naive, state, game, step)
            own, other = (moves_to_win(naive, state, player) for player in (step.player, 1 - step.player))
            own_after, other_after = (moves_to_win(naive, after, player) for player in (step.player, 1 - step.player))
            if step.player == computer:
                assert (own_after, other_after) == (own and own - 1, other), (task, start, step)
                was_won |= own is not None and step in match.steps[:10]
            else:
                let_go = (own is not None and own_after is None) or (other is None and other_after is not None)
                assert bool(step.mistake) == let_go, (task, start, step)
            state = after
        if was_won:
            assert not naive.children(state) and naive.winner(state) == computer


def test_a_move_limit_must_not_blind_the_opponent():
    with pytest.raises(ValueError, match="move limit"):
        heap_contest(HeapGame(replace(ONE_HEAP, move_limit=1)))


def test_in_an_endless_game_the_opponent_admits_to_guessing_but_takes_a_win_that_it_sees():
    game = HeapGame(Task(start="S", moves=("+2", "-2", "*3"), end="a == 27"), most=2000)
    assert is_guessing(game, game.start(S=4))
    assert not is_guessing(game, game.start(S=9))
    assert Match(game.start(S=9), 0).answered(heap_contest(game)).position.heaps == (27,)


@pytest.mark.parametrize("name", PRESETS)
def test_the_first_start_offered_is_a_win_that_takes_some_thought(name):
    game = HeapGame(PRESETS[name].task)
    outcome = game.outcome(good_starts(game)[0])
    assert outcome.winner() == 0 and outcome.moves > 1


def test_a_question_with_moves_of_its_own_has_its_own_board_and_game():
    questions = Question(name="1", when="W1"), Question(name="2", when="W1", moves=("+2",))
    task = Task(start="S", where="1 <= S <= 9", moves=("+1",), end="a >= 10", questions=questions)
    assert board_groups(task) == [questions[:1], questions[1:]]
    assert [game.moves for _name, game in playable_games(task)] == [("+1",), ("+2",)]


def test_a_board_holds_negative_starts():
    board = Board(HeapGame(Task(start="-2, S", where="-5 <= S <= 3", moves=("+1",), end="sum >= 4", negative=True)))
    window = Window(board, board.axes)
    assert window.game.positions(window.states)[window.cell((-5, -2))].heaps == (-2, -5)
