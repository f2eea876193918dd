"""The game of 24 cards: known values, and other decks against brute force."""

import random
from collections import Counter

import pytest

from solvers.core.errors import InputError, LimitError
from solvers.core.outcomes import Outcome, Verdict
from solvers.grundy import CardGame, parse_deck
from tests.grundy.naive import mex

DECK = parse_deck("1-6x4")


def test_target_50():
    game = CardGame(DECK, 50)
    assert (game.size, game.number(game.start), game.winning_cards(game.start)) == (11_358, 3, [2, 4, 6])
    last = [(tally.total, tally.number, tally.positions) for tally in game.tallies if tally.total >= 49]
    assert last == [(49, 0, 82), (49, 1, 309), (50, 0, 382)]
    assert game.undecided_totals()[-1] == 49


def test_dudeneys_31():
    game = CardGame(DECK, 31)
    assert game.winning_cards(game.start) == [1, 2, 5]


def brute_force(deck, target):
    """Each position's total, number and length of best play."""
    solved = {}

    def solve(left, total):
        if left not in solved:
            options = [
                solve(tuple(n - (i == at) for i, n in enumerate(left)), total + card)
                for at, (card, _copies) in enumerate(deck)
                if left[at] and total + card <= target
            ]
            wins = [plies for _total, number, plies in options if number == 0]
            plies = min(wins) if wins else max((plies for _total, _number, plies in options), default=-1)
            solved[left] = total, mex(number for _total, number, _plies in options), plies + 1
        return solved[left]

    solve(tuple(copies for _card, copies in deck), 0)
    return solved


@pytest.mark.parametrize("seed", range(30))
def test_any_deck_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    deck = tuple((card, rng.randint(1, 4)) for card in sorted(rng.sample(range(1, 13), rng.randint(1, 5))))
    target = rng.randint(1, 70)
    game, solved = CardGame(deck, target), brute_force(deck, target)
    assert game.size == len(solved)
    for left, (total, number, plies) in solved.items():
        assert (game.total(left), sum(game.taken(left)), game.number(left)) == (total, total, number)
        assert game.outcome(left) == Outcome(Verdict.WIN if number else Verdict.LOSS, plies)
        assert mex(solved[option.position][1] for option in game.options(left)) == number
    assert {(t.total, t.number): t.positions for t in game.tallies} == Counter(each[:2] for each in solved.values())
    assert all(solved[tally.example][:2] == (tally.total, tally.number) for tally in game.tallies)


def test_the_largest_codes_do_not_overflow():
    deck = parse_deck("88-100x20")
    game, solved = CardGame(deck, 200), brute_force(deck, 200)
    assert {left: game.number(left) for left in solved} == {left: each[1] for left, each in solved.items()}


def test_limits():
    with pytest.raises(LimitError, match="the limit is 500,000"):
        CardGame(parse_deck("1-13x20"), 200)
    with pytest.raises(LimitError, match="from 1 to 200"):
        CardGame(DECK, 0)
    for left in [(4, 4), (5, 4, 4, 4, 4, 4), (0, 0, 0, 0, 0, 0)]:
        with pytest.raises(InputError, match="cannot occur"):
            CardGame(DECK, 50).number(left)
