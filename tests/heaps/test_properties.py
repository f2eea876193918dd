"""The solver against the naive reference, on random rules."""

import random
from dataclasses import replace

import pytest

from solvers.core.errors import InputError
from solvers.core.outcomes import Verdict
from solvers.core.strategy import strategy
from solvers.heaps import HeapGame, Question, Task, dump_task, parse_task, solve
from solvers.heaps.language.model import Query
from solvers.heaps.solving import facts
from solvers.heaps.views.board import Board
from solvers.heaps.views.form import Form
from solvers.heaps.views.reasons import reason
from tests.heaps.random_tasks import random_move, random_task
from tests.reference import NaiveGame, naive_answers


def solved(task):
    """The solution; None where no start counts, which the reference must confirm."""
    try:
        return solve(task)
    except InputError as error:
        assert "range is empty" in str(error)
        anything = Question(name="n", when="true", answer="count")
        assert naive_answers(replace(task, questions=(anything,)), 25) == {"n": [0]}
        return None


@pytest.mark.parametrize("lookahead", [True, False])
def test_answers_equal_the_reference(lookahead, monkeypatch):
    if not lookahead:
        monkeypatch.setattr(facts.Facts, "_is_shallow", lambda self, claim: False)
    answered = 0
    for seed in range(80):
        task = random_task(seed + 1000 * lookahead)
        if solution := solved(task):
            assert solution.values == naive_answers(task, 25), dump_task(task)
            answered += sum(answer.count > 0 for answer in solution.answers.values())
    assert answered > 50


def test_a_bound_on_an_open_range_loses_no_start(monkeypatch):
    monkeypatch.setattr("solvers.heaps.solving.starts._WORTH_NARROWING", 0)
    proved = 0
    for seed in range(70):
        rng = random.Random(seed)
        start = rng.choice(["S", "3, S"])
        task = Task(
            start=start,
            where="S >= 2",
            moves=tuple(random_move(rng, start.count(",") + 1) for _ in range(2)),
            end=rng.choice(["sum <= 4", "sum >= 20", "largest == 9", "smallest < 2"]),
            last_mover_wins=rng.choice(["true", "sum % 2 == 0"]),
            no_repeat=rng.choice([None, "opponent"]),
            questions=(
                Question(name="q", when=rng.choice(["W1", "L1", "W2", "L2", "can_win(second, 1)"]), answer="all"),
            ),
        )
        if HeapGame(task).setting.limits(Query.parse(task, task.questions[0]).when)[1]:
            continue
        proved += 1
        wider = replace(task, where="2 <= S <= 90")
        fitting = [value for value in solve(task).values["q"] if value <= 90]
        assert fitting == naive_answers(wider, 90)["q"], dump_task(task)
    assert proved > 30


def check_tree(naive, state, tree, winner):
    """Every branch is legal, holds all the loser's replies, and ends in the winner's victory."""
    children = naive.children(state)
    if not children:
        assert not tree.children and naive.winner(state) == winner
        return 1
    heaps = [child.position.heaps for child in tree.children]
    if state[1] == winner:
        assert len(heaps) == 1
    else:
        assert set(heaps) == {child[0] for child in children}
    leaves = 0
    for branch in tree.children:
        # Different moves may make the same heaps but ban different replies: one of them must bear the branch out.
        errors = []
        for child in [child for child in children if child[0] == branch.position.heaps]:
            try:
                leaves += check_tree(naive, child, branch, winner)
                break
            except AssertionError as error:
                errors.append(error)
        else:
            raise AssertionError(f"{branch.position} after {state}: {errors}")
    return leaves


def test_every_strategy_tree_is_legal_and_wins():
    leaves = 0
    for seed in range(60):
        task = random_task(seed)
        if not solved(task):
            continue
        game = HeapGame(task)
        starts = Board(game).starts
        for row in range(0, len(starts), 3):
            unknowns = {name: int(column[row]) for name, column in starts.values.items()}
            start, naive = game.start(**unknowns), NaiveGame(task, **unknowns)
            outcome, state = game.outcome(start), naive.start(start.heaps)
            assert outcome.winner() == naive.final_winner(state)
            if outcome.decisive and outcome.moves <= 3:
                leaves += check_tree(naive, state, strategy(game, start, most=10**6), outcome.winner())
    assert leaves > 300


def test_a_limited_search_says_nothing_that_the_full_one_denies():
    undecided = 0
    for seed in range(60):
        task = random_task(seed)
        if not solved(task):
            continue
        states = Board(HeapGame(task)).starts.states
        full = HeapGame(task).outcomes(states)
        for game in (HeapGame(task, most=len(states) + 5), HeapGame(replace(task, move_limit=2))):
            part = game.outcomes(states)
            for row in range(len(states)):
                if part[row].verdict is not Verdict.UNDECIDED:
                    assert part[row] == full[row]
                    continue
                undecided += 1
                assert not full[row].decisive or full[row].plies > part[row].plies
                assert game.task.move_limit is None or not full[row].decisive or full[row].moves > 2
    assert undecided > 50


def test_the_file_and_the_form_keep_a_task_and_every_answer_has_a_reason():
    for seed in range(60):
        task = random_task(seed)
        assert parse_task(dump_task(task)) == task
        if solution := solved(task):
            assert solve(Form.of(task).task()).values == solution.values
            for answer in solution.answers.values():
                assert (reason(task, answer) is not None) == (answer.count > 0)
