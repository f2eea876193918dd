"""Which first moves win, and how many: from the solver to the form, the statement and the key."""

from dataclasses import replace

import pytest

from solvers import InputError, Question, Task, solve
from solvers.heaps.views.form import Form
from solvers.heaps.views.reasons import reason
from solvers.statements.writing import write_question
from solvers.teaching.practice.checking import review
from solvers.teaching.variants.evidence import confirm
from tests.heaps.random_tasks import random_task
from tests.reference import NaiveGame

ASKED = (Question(name="1", answer="winning moves"), Question(name="2", answer="count winning moves"))
MATCHES = Task(start="26", moves=("x = x - k for k in 1..3",), questions=ASKED)


@pytest.mark.parametrize(("start", "which", "count"), [("26", [2], 1), ("24", [0], 0), ("3", [3], 1)])
def test_taking_matches(start, which, count):
    assert solve(replace(MATCHES, start=start)).values == {"1": which, "2": [count]}


def test_the_winning_moves_are_the_naive_ones():
    tried = 0
    for seed in range(120):
        task = random_task(seed)
        heaps = (4, 2, 1, 0)[: task.start.count(",") + 1]
        task = replace(task, start=str(heaps).strip("(,)"), where=None, questions=ASKED, moves=task.moves[:2])
        naive = NaiveGame(task)
        if "N" in task.end or not (children := naive.children(naive.start(heaps))):
            continue
        answers = solve(task).values
        winning = {child[0] for child in children if naive.final_winner(child) == 0}
        if len({child[0] for child in children}) == len(children):
            tried += 1
            assert answers["1"] == ([n for n, child in enumerate(children, 1) if child[0] in winning] or [0]), task
            assert answers["2"] == [len(winning)]
    assert tried > 40


def test_they_reach_the_form_the_statement_and_the_key():
    solution = solve(MATCHES)
    assert Form.of(MATCHES).task() == MATCHES
    assert "2)\xa0убрать 2 камня и получить 24; 3)" in write_question(MATCHES, ASKED[0], "ru")
    assert str(reason(MATCHES, solution.answers["2"])) == "These first moves win: 2)\xa0take 2 stones, getting 24."
    assert [item.cases[0].tree.children[0].position.heaps for item in confirm(solution)] == [(24,), (24,)]
    assert review(solution, "1", {"1": [2]}).right
    assert "Move 3 does not win" in str(review(solution, "1", {"1": [2, 3]}).remarks[0].text)


def test_they_need_a_start_without_unknowns():
    with pytest.raises(InputError, match="without unknowns"):
        solve(replace(MATCHES, start="S"))
