"""What the steps towards Nim tell is what the solver finds."""

from solvers.heaps import HeapGame
from solvers.heaps.solving.grundy import grundy_numbers
from solvers.teaching.lesson.nim import NIM_STEPS

LAST_STONE, TWO_HEAPS, MEX, THREE_HEAPS = NIM_STEPS


def test_the_answers_are_those_in_the_morals():
    keys = [step.exercise[0].key(step.task).values for step in (LAST_STONE, MEX, THREE_HEAPS)]
    assert keys == [(2, 7, 9, 14, 16), (4, 6, 11), (6,)]
    assert "S = 5 does not fit" in str(THREE_HEAPS.exercise[0].objection(THREE_HEAPS.task, "5"))


def test_the_numbers_in_the_story():
    game = HeapGame(LAST_STONE.task)
    numbers = grundy_numbers(game, game.states([game.start(S=size) for size in range(13)])).tolist()
    assert numbers[:5] == [0, 1, 0, 1, 2] and [size for size, g in enumerate(numbers) if g == 2] == [4, 6, 11]


def test_the_match_can_be_won():
    game = HeapGame(TWO_HEAPS.task)
    assert game.outcome(game.start(S=TWO_HEAPS.exercise.heap)).winner() == TWO_HEAPS.exercise.side
