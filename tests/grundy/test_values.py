"""Grundy numbers and period proofs, against the definitions and published values."""

import random
from itertools import combinations

import numpy as np
import pytest

from benchmarks.grundy import plain_mex
from solvers.core.errors import LimitError
from solvers.core.pacing import supervised
from solvers.grundy import grundy_numbers, parse_rule
from solvers.grundy.periods import prove_period
from solvers.grundy.search import Search
from solvers.grundy.values import MAX_UP_TO
from tests.grundy import naive

SHORT_CODES = [f"{first}.{n:02o}" for first in (0, 4) for n in range(64)]
SETS = ["{" + ",".join(map(str, takes)) + "}" for n in (1, 2, 3) for takes in combinations(range(1, 8), n)]


def searched(game, up_to):
    """The numbers with no stop at a period."""
    search = Search(parse_rule(game), up_to + 1)
    while search.count <= up_to:
        search.advance(up_to + 1)
    return search


@pytest.mark.parametrize(
    ("game", "preperiod", "period"),
    [
        ("0.77", 71, 12),
        ("0.07", 53, 34),
        ("0.137", 52, 34),
        ("0.156", 3479, 349),
        ("0.165", 5181, 1550),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("2,4,7", 8, 3),
        ("1-3", 0, 4),
        ("0.0", 0, 1),
        ("0.1", 2, 1),
        ("0.0001", 5, 1),
        ("0.7", 0, 2),
        ("4.0", 1, 2),
        ("sub:10000", 0, 20_000),
    ],
)
def test_known_periods(game, preperiod, period):
    found = grundy_numbers(parse_rule(game)).period
    assert (found.preperiod, found.length) == (preperiod, period)


def test_zeros_of_grundys_game():
    numbers = grundy_numbers(parse_rule("grundy"), 99_999)
    zeros = np.flatnonzero(numbers.values == 0)
    assert (len(zeros), zeros[-1], numbers.period) == (42, 1222, None)
    assert str(numbers.summary()) == "period: none found up to 99,999"


def test_a_long_match_proves_nothing():
    first, second = (grundy_numbers(parse_rule(game), 600).values for game in ("0.161", "0.36"))
    assert np.flatnonzero(first != second)[0] == 519


def test_small_heaps_follow_the_definition():
    rng = random.Random(1)
    longer = [f"{rng.choice('04')}.{rng.randrange(8**6):06o}" for _ in range(40)]
    for game in ["nim", "grundy", *SHORT_CODES, *SETS, *longer]:
        assert grundy_numbers(parse_rule(game), 90).of(np.arange(91)).tolist() == naive.numbers(game, 90), game


@pytest.mark.parametrize("game", ["grundy", "0.16", "0.56", "0.6", "0.104", "0.127", "0.007", "0.7654321", "4.045"])
def test_the_sparse_space_method_agrees_with_the_plain_mex(game):
    assert np.array_equal(searched(game, 12_000).values, plain_mex(parse_rule(game), 12_000))


def test_the_sparse_space_method_on_random_codes():
    rng = random.Random(2)
    for _ in range(30):
        game = f"{rng.choice('004')}." + "".join(rng.choices("01234567", k=rng.randint(2, 5)))
        assert np.array_equal(searched(game, 3000).values, plain_mex(parse_rule(game), 3000)), game


def test_the_plain_mex_follows_the_definition():
    for game in ("grundy", "0.16", "4.357"):
        assert plain_mex(parse_rule(game), 120).tolist() == naive.numbers(game, 120)


def test_no_prefix_proves_a_false_period():
    """The edge cases of the tests show on short prefixes, so try them all."""
    proved = 0
    for game in [*SHORT_CODES, *(f"0.{n:03o}" for n in range(1, 512, 3) if n % 8), *SETS]:
        rule, values = parse_rule(game), searched(game, 400).values
        for count in range(1, 50):
            if period := prove_period(rule, values[:count]):
                start, length = period.preperiod, period.length
                assert np.array_equal(values[start + length :], values[start:-length]), (game, count)
                assert start == 0 or values[start - 1] != values[start - 1 + length], (game, count)
                assert period == prove_period(rule, values), (game, count)
                proved += 1
    assert proved > 3000


@pytest.mark.parametrize(("game", "last"), [("0.77", 2 * 71 + 2 * 12 + 1), ("0.7", 6), ("2,4,7", 17), ("1-3", 6)])
def test_a_period_is_proved_exactly_when_its_test_holds(game, last):
    rule = parse_rule(game)
    assert grundy_numbers(rule, last - 1).period is None
    assert grundy_numbers(rule, last).period is not None


def test_a_period_from_heap_0_needs_one_more_heap():
    """0.4 begins 0 0 0 1: with s = 0 and p = 1 the inequality of Guy and Smith would hold, and mislead."""
    assert naive.numbers("0.4", 3) == [0, 0, 0, 1]
    assert grundy_numbers(parse_rule("0.4"), 2).period is None


def test_huge_heaps_need_a_period():
    assert grundy_numbers(parse_rule("1-6"))[10**18] == 10**18 % 7
    assert grundy_numbers(parse_rule("nim"))[10**18] == 10**18
    with pytest.raises(LimitError, match="computed only up to 500"):
        grundy_numbers(parse_rule("0.6"), 500)[501]


@pytest.mark.parametrize("game", ["nim", "grundy", "0.77", "0.6", "4.15", "{2,4,7}"])
def test_the_worked_mex_shows_every_option_number(game):
    numbers, values = grundy_numbers(parse_rule(game), 300), naive.numbers(game, 300)
    for heap in (0, 1, 2, 3, 17, 300):
        legal = naive.leaves(game, heap)
        number = {parts: values[(*parts, 0)[0]] ^ values[(*parts, 0, 0)[1]] for _k, parts in legal}
        examples = numbers.option_examples(heap)
        assert set(examples) == set(number.values())
        assert all((cut.taken, cut.parts) in legal and number[cut.parts] == n for n, cut in examples.items())


def test_effort_ends_the_search_and_says_how_far_it_got():
    numbers = grundy_numbers(parse_rule("0.007"), effort=1e7)
    assert 1000 < numbers.up_to < 10_000
    assert np.array_equal(numbers.values, plain_mex(numbers.rule, numbers.up_to))


def test_a_search_can_be_refused_and_stopped():
    def stop():
        raise TimeoutError

    with pytest.raises(LimitError):
        grundy_numbers(parse_rule("0.6"), MAX_UP_TO + 1)
    with supervised(stop), pytest.raises(TimeoutError):
        grundy_numbers(parse_rule("0.6"))
