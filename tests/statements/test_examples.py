"""Worked examples are replayed: one that agrees changes nothing, a misprint warns, and anything else stops."""
# ruff: noqa: E501

import pytest

from solvers.statements import read_statement
from tests.statements.samples import ONE_HEAP, TWO_HEAPS, statement, understood

NO_REPEATS = ONE_HEAP | {"moves": f"{ONE_HEAP['moves']} Повторять ход соперника нельзя."}
OVERSHOOT = ONE_HEAP | {
    "winner": "Если при этом в куче не более 90 камней, побеждает тот, кто ходил последним, иначе побеждает его соперник."
}


def with_example(base, example):
    return statement(base, winner=f"{base['winner']} {example}")


@pytest.mark.parametrize(
    ("base", "example"),
    [
        (ONE_HEAP, "Скажем, кучу из 10 камней можно одним ходом превратить в кучу из 12 или 30 камней."),
        (ONE_HEAP, "К примеру: из 10 камней можно получить 12 и 30; из 11 камней — только 13 или 33."),
        (ONE_HEAP, "Например, пусть в куче 10 камней. Тогда после хода в ней станет либо 12, либо 30 камней."),
        (ONE_HEAP, "Из 10 камней за один ход можно получить 12 или 30 камней."),
        (ONE_HEAP, "Например, если в куче 30 камней, то у Пети есть выигрышная стратегия."),
        (TWO_HEAPS, "Пусть в одной куче 4 камня, а в другой 5; такую позицию обозначим (4, 5). Тогда за ход можно "
                    "получить любую из четырёх позиций: (6, 5), (12, 5), (4, 7), (4, 15)."),
        (NO_REPEATS, "Например, если Петя добавил 2 камня, то Ваня может лишь утроить кучу."),
        (OVERSHOOT, "Например, если в куче 40 камней и Петя утроит кучу, то игра закончится и победит Ваня."),
    ],
)  # fmt: skip
def test_a_true_example_changes_nothing(base, example):
    reading = read_statement(with_example(base, example))
    assert (reading.obstacles, reading.warnings, reading.task) == ((), (), understood(base).task)


@pytest.mark.parametrize(
    ("base", "example"),
    [
        (ONE_HEAP, "Например, из 10 камней можно получить 12, 20 или 30 камней."),
        (ONE_HEAP, "Например, из 10 камней можно получить 9 камней."),
        (ONE_HEAP, "Например, из 10 камней можно получить только 12 камней."),
        (ONE_HEAP, "Например, из 10 камней можно получить 12 или 30 камней, а Ваня может удвоить кучу."),
        (ONE_HEAP, "Например, если Петя добавил 2 камня, то Ваня может лишь утроить кучу."),
        (ONE_HEAP, "Например, если в куче 40 камней и Петя утроит кучу, то игра закончится и победит Ваня."),
        (ONE_HEAP, "Например, если в куче 33 камня, то игра заканчивается."),
        (ONE_HEAP, "Например, в куче 33 камня."),
        (ONE_HEAP, "Из 10 камней за один ход можно получить 12 или 20 камней."),
        (TWO_HEAPS, "Например, из 10 камней можно получить 12 или 30 камней."),
    ],
)
def test_an_example_that_may_hold_a_rule_stops_the_answer(base, example):
    assert not read_statement(with_example(base, example)).answerable
