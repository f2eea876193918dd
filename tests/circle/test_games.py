"""Chomp and the word game against known results and brute force."""

import random
from functools import cache

import pytest

from solvers import InputError
from solvers.circle.chomp import Chomp, whole_bar
from solvers.circle.words import WordGame, parse_words
from solvers.core.outcomes import Verdict


@cache
def eater_wins(squares):
    bites = (frozenset((r, c) for r, c in squares if r < row or c < column) for row, column in squares - {(0, 0)})
    return any(not eater_wins(left) for left in bites)


def winning_bites(rows, columns):
    game = Chomp()
    options = game.options(whole_bar(rows, columns))
    return [option.position for option in options if game.outcome(option.position).verdict is Verdict.LOSS]


def test_known_bites():
    assert winning_bites(4, 4) == [(4, 1, 1, 1)]
    assert winning_bites(2, 7) == [(7, 6)]
    assert winning_bites(3, 4) == [(4, 2, 2)]


def test_any_bar_is_as_brute_force_says():
    rng, game = random.Random(1), Chomp()
    for _case in range(60):
        bar = tuple(sorted((rng.randint(1, 5) for _row in range(4)), reverse=True))
        squares = frozenset((row, column) for row, length in enumerate(bar) for column in range(length))
        assert (game.outcome(bar).verdict is Verdict.WIN) == eater_wins(squares)


@pytest.mark.parametrize("size", [(1, 1), (0, 5), (2, 11), (9, 8)])
def test_a_bar_of_a_wrong_size_is_refused(size):
    with pytest.raises(InputError):
        whole_bar(*size)


def test_a_list_of_words():
    game = WordGame(parse_words("{кот, Кора; КОРМ,\nлес, лесник, луна}"))
    assert (game.winning_letters(), game.endings(), game.unreachable()) == (["К"], ["КОТ"], ["ЛЕСНИК"])


@pytest.mark.parametrize("seed", range(40))
def test_the_word_game_is_as_brute_force_says(seed):
    rng = random.Random(seed)
    words = tuple({"".join(rng.choices("ABC", k=rng.randint(2, 5))) for _word in range(7)})

    def after(text):
        return set() if text in words else {word[: len(text) + 1] for word in words if word.startswith(text)}

    def wins(text):
        return any(not wins(more) for more in after(text)) if after(text) else seed % 2 == 0

    def kept(word):
        return all(after(word[:n]) and not (wins(word[:n]) and wins(word[: n + 1])) for n in range(len(word)))

    game = WordGame(words, completing_wins=seed % 2 == 1)
    assert game.winning_letters() == sorted(text for text in after("") if not wins(text))
    assert game.endings() == sorted(filter(kept, words))


@pytest.mark.parametrize(
    ("text", "cause"), [(" , ", "at least one"), ("КOТ", "mixes"), ("АБВ…АБВ", "in full"), ("А" * 201, "at most")]
)
def test_a_bad_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_words(text)
