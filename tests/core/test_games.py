"""What every game must satisfy, and games that give only their options. A new game adds a line to `GAMES`."""

import random

import pytest

from solvers.circle.chomp import Chomp, whole_bar
from solvers.circle.words import WordGame
from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option, PlainGame, preference
from solvers.core.outcomes import Outcome, Verdict
from solvers.grundy import CardGame, Heap, HeapSum, grundy_numbers, parse_deck, parse_rule
from solvers.heaps import HeapGame, Task
from solvers.locale import verbatim
from tests.grundy.naive import mex


class Graph(PlainGame):
    def __init__(self, moves, finals=None):
        self.moves, self.finals = moves, finals or {}

    def options(self, position):
        return [Option(verbatim(after), after) for after in self.moves(position)]

    def final(self, position):
        return self.finals.get(position, Verdict.LOSS)


def random_graph(seed):
    """With loops, and final positions of all three kinds."""
    rng = random.Random(seed)
    moves = [rng.sample(range(60), rng.choice([0, 1, 2, 2, 3]) if node else 9) for node in range(60)]
    ends = [Verdict.LOSS, Verdict.LOSS, Verdict.WIN, Verdict.DRAW]
    return Graph(moves.__getitem__, {node: rng.choice(ends) for node in range(60)}), 0


def cards():
    game = CardGame(parse_deck("1-5x2"), 19)
    return game, game.start


def heaps(**rules):
    game = HeapGame(Task(start="3, S", where="1 <= S <= 9", **rules))
    return game, game.start(S=4)


def heap_sum(*spelt, misere=False):
    start = tuple(Heap(parse_rule(rule), size) for rule, size in spelt)
    return HeapSum([grundy_numbers(rule, 50) for rule in {heap.rule for heap in start}], misere), start


GAMES = {
    "cards": cards,
    "chomp": lambda: (Chomp(), whole_bar(3, 4)),
    "words": lambda: (WordGame(("КОТ", "КОРА", "КОРМ", "КИТЫ", "ЛЕС"), completing_wins=False), ""),
    "growing heaps": lambda: heaps(moves=("+1", "*2"), end="sum >= 21"),
    "looping heaps": lambda: heaps(moves=("+2 if x < 7", "-1"), end="sum <= 2"),
    "sum": lambda: heap_sum(("0.77", 6), ("nim", 3), ("{2,4,7}", 8)),
    "misère Nim": lambda: heap_sum(("nim", 4), ("nim", 3), ("nim", 2), misere=True),
    **{f"graph {seed}": lambda seed=seed: random_graph(seed) for seed in range(12)},
}


def naive_outcomes(game, start):
    """Each round decides the positions that last one ply longer; those never decided are draws."""
    moves, queue = {}, [start]
    for position in queue:
        if position not in moves:
            moves[position] = [option.position for option in game.options(position)]
            queue += moves[position]
    outcomes = {position: Outcome(Verdict.DRAW) if moves[position] else game.outcome(position) for position in moves}
    while True:
        better = {
            position: max((outcomes[after].before_move() for after in moves[position]), key=preference)
            for position in moves
            if moves[position]
        }
        if better.items() <= outcomes.items():
            return outcomes, moves
        outcomes |= better


@pytest.mark.parametrize("name", GAMES)
def test_outcomes_follow_from_the_options(name):
    game, start = GAMES[name]()
    outcomes, moves = naive_outcomes(game, start)
    assert len(outcomes) > 9
    for position, expected in outcomes.items():
        found = game.outcome(position)
        assert found.verdict is expected.verdict and found.plies in (expected.plies, None)
        assert all(option.move.to("ru") for option in game.options(position))
        if not moves[position]:
            assert found.plies == 0 or found.verdict is Verdict.DRAW
        if name in ("cards", "sum"):
            assert game.number(position) == mex(map(game.number, moves[position]))


def test_grundy_numbers_come_from_options_alone():
    nim = Graph(range)
    assert [nim.number(heap) for heap in (3, 100, 40, 101)] == [3, 100, 40, 101]


@pytest.mark.parametrize("game", [Graph(lambda n: [0, 1] if n else []), Graph(range, {0: Verdict.WIN})])
def test_loops_and_misere_play_have_no_grundy_numbers(game):
    with pytest.raises(InputError, match="always ends"):
        game.number(1)


def test_an_endless_game_is_refused_and_the_rest_still_solved():
    game = Graph(lambda n: [n + 1] if n else [])
    game.most_positions = 1000
    with pytest.raises(LimitError, match="more than 1,000 positions"):
        game.outcome(1)
    assert game.outcome(-3) == Outcome(Verdict.WIN, 3)
