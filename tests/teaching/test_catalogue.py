"""Each past game has its known answers, with no warning, and can be worded."""

import pytest

from solvers import solve
from solvers.statements.writing import write_statement
from solvers.teaching.catalogue import past_games

ANSWERS = {
    "demo-2026": [124, 127, 128, 132],
    "trial-2026": [48, 86, 94, 85],
    "statgrad-2026": [4832, 4835, 4836, 4840],
    "demo-2025": [60, 62, 63, 64],
    "open-2025": [22, 18, 21, 17],
    "trial-2025": [17, 13, 16, 12],
    "demo-2024": [64, 32, 63, 62],
    "exam-2024-1": [28, 14, 24, 23],
    "exam-2024-2": [53, 96, 104, 95],
    "exam-2023-1": [29, 25, 28, 24],
    "exam-2023-2": [27, 24, 26, 23],
    "trial-2023": [19, 15, 18, 14],
    "statgrad-2023-1": [48, 57, 62, 56],
    "statgrad-2023-2": [66, 81, 86, 80],
    "demo-2022": [14, 7, 13, 12],
    "exam-2022": [82, 41, 81, 80],
    "early-2022-1": [54, 98, 106, 97],
    "early-2022-2": [52, 94, 102, 93],
    "demo-2021": [18, 31, 34, 30],
    "statgrad-2021-1": [21, 20, 33, 32],
    "statgrad-2021-2": [17, 16, 28, 27],
}


def test_the_games_come_latest_first_under_different_titles():
    games = list(past_games().values())
    assert [game.name for game in games] == list(ANSWERS)
    assert [game.year for game in games] == sorted((game.year for game in games), reverse=True)
    assert len({game.title.to("ru") for game in games}) == len(games)


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answers(name):
    task = past_games()[name].task
    solution = solve(task)
    assert [value for values in solution.values.values() for value in values] == ANSWERS[name]
    assert not solution.warnings and "Задание 21" in write_statement(task, "ru")
