"""The XOR rule and winning moves, against brute force."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.core.errors import InputError, LimitError
from solvers.core.outcomes import Outcome, Verdict
from solvers.grundy import NIM, Heap, HeapSum, grundy_numbers, parse_rule
from tests.grundy import naive

GAMES = st.one_of(
    st.sampled_from(["nim", "grundy", "0.77", "0.137"]),
    st.from_regex(r"[04]\.[0-7]{1,3}", fullmatch=True),
    st.sets(st.integers(1, 6), min_size=1).map(lambda takes: "{" + ",".join(map(str, sorted(takes))) + "}"),
)


def make(heaps, up_to=200):
    position = tuple(Heap(parse_rule(game), size) for game, size in heaps)
    return HeapSum(grundy_numbers(heap.rule, up_to) for heap in position), position


def found(moves):
    return sorted((move.index, move.cut.taken, move.cut.parts) for move in moves)


def all_moves(heaps):
    return sorted((at, k, parts) for at, heap in enumerate(heaps) for k, parts in naive.leaves(*heap))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(GAMES, st.integers(0, 7)), min_size=1, max_size=3).map(tuple))
def test_the_xor_rule_agrees_with_brute_force(heaps):
    game, position = make(heaps)
    assert game.number(position) == naive.sum_number(heaps)
    assert (game.outcome(position).verdict is Verdict.WIN) == (naive.sum_number(heaps) != 0)
    assert found(game.moves(position)) == all_moves(heaps)
    expected = [move for move in all_moves(heaps) if naive.sum_number(naive.after(heaps, move[0], move[2])) == 0]
    winning = game.winning_moves(position, most=100)
    assert (winning.count, found(winning.listed)) == (len(expected), expected)
    assert sum(game.number(option.position) == 0 for option in game.options(position)) == len(expected)


def test_misere_nim_agrees_with_brute_force():
    game = HeapSum([grundy_numbers(NIM)], misere=True)
    for count in range(1, 5):
        for sizes in combinations_with_replacement(range(6), count):
            heaps, position = tuple(("nim", n) for n in sizes), tuple(Heap(NIM, n) for n in sizes)
            assert (game.outcome(position).verdict is Verdict.WIN) == naive.wins_misere(heaps), sizes
            expected = [
                move for move in all_moves(heaps) if not naive.wins_misere(naive.after(heaps, move[0], move[2]))
            ]
            assert found(game.winning_moves(position).listed) == expected, sizes


def test_misere_is_for_nim_only():
    with pytest.raises(InputError, match="Nim only"):
        HeapSum([grundy_numbers(parse_rule("0.77"))], misere=True)


@pytest.mark.parametrize("code", ["0.77", "0.07", "0.7", "4.0", "4.07", "0.15", "0.54", "0.157"])
def test_moves_counted_by_the_period_are_those_of_the_whole_heap(code):
    values = naive.numbers(code, 403)
    for size in (400, 401, 402, 403):
        for other in range(5):
            game, position = make([(code, size), ("nim", other)])
            assert game.numbers[position[0].rule].up_to < 200
            expected = [
                (0, k, parts)
                for k, parts in naive.leaves(code, size)
                if values[parts[0]] ^ values[(*parts, 0)[1]] == other
            ]
            every, few = game.winning_moves(position, most=1000), game.winning_moves(position, most=3)
            in_first = [move for move in every.listed if move.index == 0]
            assert found(in_first) == sorted(expected)
            assert every.count == few.count == len(expected) + (values[size] < other)
            assert [move for move in few.listed if move.index == 0] == in_first[:3]


def test_a_heap_of_10_to_the_18():
    game, position = make([("0.77", 10**18), ("{2,4,7}", 10**18 - 1), ("nim", 3)])
    winning = game.winning_moves(position)
    assert winning.count > 10**16
    for move in winning.listed:
        assert move.cut.taken + sum(move.cut.parts) == position[move.index].size
        assert game.number(move.apply(position)) == 0
    assert game.outcome(position) == Outcome(Verdict.WIN)
    with pytest.raises(LimitError, match="too many to list"):
        game.options(position)


def test_every_move_wins_when_only_parity_counts():
    """In 0.7 each move takes one stone, so from an odd heap all (n - 1) / 2 splits win, and the plain take."""
    game, position = make([("0.7", 10**18 - 1)])
    assert game.winning_moves(position).count == (10**18 - 2) // 2 + 1


def test_a_position_with_stones_but_no_move_is_final():
    game, position = make([("grundy", 2), ("{3}", 2)])
    assert game.outcome(position) == Outcome(Verdict.LOSS, 0)
