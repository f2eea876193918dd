"""Tasks at the limits are answered, and those past them are refused under the right limit's name."""

import pytest

from solvers import LimitError, Question, Task, parse_task, solve

SMALLEST_W2 = (Question(name="20", when="W2", answer="min"),)


@pytest.mark.parametrize(("goal", "smallest"), [(1_900_000, 949_998), (2_200_002, 550_000)])
def test_an_open_range_with_a_far_goal(goal, smallest):
    solution = solve(Task(start="S", moves=("+1", "*2"), end=f"a >= {goal}", questions=SMALLEST_W2))
    assert (solution.values, solution.warnings) == ({"20": [smallest]}, [])


def test_too_many_combinations_are_not_called_starts():
    task = Task(start="K, S", where="1<=K<=5000 and S==K", moves=("+1",), end="sum >= 20000")
    with pytest.raises(LimitError, match=r"25,000,000 combinations .* the limit is 20,000,000"):
        solve(Task.from_dict(task.to_dict() | {"questions": {"1": {"when": "W1", "answer": "count"}}}))


@pytest.mark.parametrize("text", ["a." * 20_000 + "a = 1", "[" + '"a".' * 5000 + "a]", ("a." * 900 + "a = 1\n") * 40])
def test_a_key_of_very_many_parts_is_refused_before_it_is_parsed(text):
    with pytest.raises(LimitError, match="too many dots"):
        parse_task(text)


def test_a_task_may_be_given_lists_for_tuples():
    task = Task(start="S", moves=["+1", "*2"], end="a >= 129", questions=list(SMALLEST_W2))
    assert solve(task).values == {"20": [32]}
