"""The known totals of the minimax strategy, and its parts against brute force."""

import random
from collections import Counter

import pytest

from solvers.cli import main
from solvers.puzzles.mastermind import Mastermind, Reply, reply


def lengths(game, only_possible, history=()):
    """How many codes take each number of guesses."""
    guess, found = game.best_guess(history, only_possible), Counter()
    for answer in game.split(history, guess):
        more = (*history, (guess, answer))
        found += Counter([len(more)]) if answer.bulls == game.places else lengths(game, only_possible, more)
    return found


def test_the_totals_over_all_codes():
    game = Mastermind()
    best, limited = lengths(game, False), lengths(game, True)
    assert (game.best_guess(()), best.total(), max(best)) == ("1122", 1296, 5)
    assert sum(n * codes for n, codes in best.items()) == 5801
    assert (sum(n * codes for n, codes in limited.items()), max(limited), limited[6]) == (5828, 6, 54)


@pytest.mark.parametrize("seed", range(20))
def test_against_brute_force(seed):
    rng, game = random.Random(seed), Mastermind(3, 4 + seed % 2, distinct=seed % 2 == 1)
    code = rng.choice(game.codes)
    history = [(guess, reply(code, guess)) for guess in rng.sample(game.codes, seed % 3)]
    possible = [one for one in game.codes if all(reply(one, guess) == answer for guess, answer in history)]
    splits = {guess: Counter(reply(one, guess) for one in possible) for guess in game.codes}
    assert game.possible(history) == possible and game.split(history, code) == splits[code]
    assert game.best_guess(history) == min(
        splits, key=lambda guess: (max(splits[guess].values()), guess not in possible)
    )


def test_contradictory_replies_are_traced():
    history = [("1122", Reply(0, 0)), ("3456", Reply(1, 1)), ("1111", Reply(1, 0))]
    assert (Mastermind().clash(history), Mastermind().clash(history[:2])) == ([0, 2], [])
    assert Mastermind().clash([history[0], ("3456", Reply(3, 1))]) == [1]
    assert Mastermind().clash([("1234", Reply(0, 5))]) == [0]


def test_the_command(capsys):
    assert main(["puzzle", "mastermind", "3632"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "1122",
        "1344",
        "3526",
        "1462",
        "3632",
    ]
