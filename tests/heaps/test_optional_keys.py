"""Negative coordinates, a ban on some moves only, and a question with its own moves, against the naive solver."""

import random
from dataclasses import replace

import pytest

from solvers import InputError, Question, Task, dump_task, parse_task, solve
from solvers.heaps.views.summary import rules_summary
from solvers.statements.writing import write_statement
from tests.heaps.random_tasks import random_move, random_task
from tests.reference import naive_answers

PLANE = Task(
    start="-2, S",
    where="-9 <= S <= 9",
    moves=("a = a - 3", "b = b + 2", "a = -a; b = b - 4"),
    end="a*a + b*b > 100",
    negative=True,
    questions=(Question(name="19", when="L1"), Question(name="20", when="W1", answer="min max")),
)


def extended(seed):
    rng, task = random.Random(seed), random_task(seed)
    if "K" in task.start or task.start.count(",") > 1:
        task = replace(random_task(2), start="S", moves=("+3", "-2", "*2"), end="a == 9", where="0 <= S <= 8")
        task = replace(task, keep="sum <= 12", questions=tuple(replace(q, of=None) for q in task.questions))
    if seed % 3 == 0:
        where = task.where.replace("0 <= S", "-4 <= S")
        return replace(task, negative=True, where=where, keep=f"{task.keep} and smallest >= -5 and largest < 16")
    if seed % 3 == 1:
        marked = (rng.choice(["+1", "*2", "-1"]) + " no repeat", *task.moves)
        return replace(task, moves=marked, no_repeat=rng.choice(["own", "opponent", "opponent, any heap"]))
    own = replace(task.questions[1], moves=("+2", random_move(rng, task.start.count(",") + 1)))
    return replace(task, questions=(task.questions[0], own))


@pytest.mark.parametrize("seed", range(45))
def test_the_answers_are_the_naive_ones(seed):
    task = extended(seed)
    assert parse_task(dump_task(task)) == task
    expected = naive_answers(task, 30)
    try:
        assert solve(task).values == expected, dump_task(task)
    except InputError as error:
        assert "range is empty" in str(error) and any(values in ([], [0]) for values in expected.values())


@pytest.mark.parametrize("where", ["-9 <= S <= 9", "S > -10"])
def test_a_token_on_a_plane(where):
    task = replace(PLANE, where=where)
    assert solve(task).values == naive_answers(task, 20)
    assert min(solve(task).values["20"]) < 0


def test_they_are_told_in_statements_and_summaries():
    own = Question(name="21", when="W1", moves=("+7",))
    task = replace(PLANE, moves=("+1", "*2 no repeat"), no_repeat="opponent", questions=(own,))
    assert "(only ×2) · numbers may be negative" in str(rules_summary(task))
    statement = write_statement(task, "en")
    assert "may be negative" in statement and "only for the following: multiply" in statement
    assert "the only moves are: add 7 stones" in statement


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"where": "S <= 9"}, "from which value S starts"), ({"moves": ("+1 no repeat",)}, "whose move")],
)
def test_what_is_left_unsaid_is_asked_for(changes, message):
    with pytest.raises(InputError, match=message):
        solve(replace(PLANE, **changes))
