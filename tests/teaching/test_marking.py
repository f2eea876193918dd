"""Answers as students write them."""

import pytest

from solvers.core.errors import InputError
from solvers.heaps import solve
from solvers.teaching.marking import is_right, read_answer
from tests.teaching.methods.games import EXAM


@pytest.mark.parametrize(
    "typed", ["21 36", "21,36", "21 и 36", "21И36", "21 and 36", "21 36.", "2136", "2136.", " 21;\u00a0036 ", "21. 36"]
)
def test_the_ways_to_write_two_numbers(typed):
    assert read_answer(typed, (21, 36)) == (21, 36)


@pytest.mark.parametrize(
    ("typed", "key", "count", "read"),
    [
        ("1011", (10, 11), 2, (10, 11)),
        ("145", (5, 14), 2, (14, 5)),
        ("2137", (21, 36), 2, (21, 37)),
        ("21", (21, 36), 2, (21,)),
        ("13", (6, 7), 2, (13,)),
        ("2136", (21,), 1, (2136,)),
        ("1720", tuple(range(15, 29)), 2, (17, 20)),
        ("123456789", tuple(range(1, 10)), None, tuple(range(1, 10))),
        ("−3", (3,), 1, (-3,)),
        ("—", (3,), None, ()),
        ("Нет.", (), None, ()),
    ],
)
def test_numbers_are_parted_only_where_that_is_plain(typed, key, count, read):
    assert read_answer(typed, key, count) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" , ", "write your answer"),
        ("2.5", "“2.5” is not a whole number"),
        ("21 или 36", "“или” is not"),
        ("21-36", "not a whole number"),
        ("2²", "not a whole number"),
        ("9" * 5000, "at most 4,000"),
    ],
)
def test_what_cannot_be_read_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_answer(typed, (21, 36))


def test_the_order_counts():
    answer = solve(EXAM).answers["20"]
    assert [is_right(answer, given) for given in ((24, 26), (26, 24), (24,))] == [True, False, False]
