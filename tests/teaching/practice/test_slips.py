"""Each wrong answer here comes from the naive reference, run on the task as a student misread it."""

from dataclasses import replace

import pytest

from solvers.core.errors import LimitError
from solvers.core.pacing import supervised
from solvers.heaps import solve
from solvers.teaching.practice import SLIP_NAMES, review
from tests.reference import naive_answers
from tests.teaching.methods.games import EXAM, ONE_HEAP, task

HALVING = task("S", "31 <= S <= 300", ["-2", "-5", "/2 down"], "a <= 30", "L1: min", "W2: 2 smallest", "L2: min")
UP = replace(HALVING, moves=("-2", "-5", "/2 up"))
EXACT = replace(HALVING, moves=("-1", "-2", "/3 exact"))
THREE = task("S", "1 <= S <= 42", ["+1", "+2", "*2"], "a >= 43", "L1: min", "W2: min max", "L2: min")
BANNED = replace(THREE, no_repeat="opponent")
LONG = task("S", "1 <= S <= 240", ["+1", "*2"], "a >= 241", "W2: max", "W1: count")


def asking(game, name, **changes):
    return replace(game, questions=tuple(replace(q, **changes) if q.name == name else q for q in game.questions))


CASES = [
    ("unlucky", ONE_HEAP, "19", asking(ONE_HEAP, "19", when="can_win(second, 1)")),
    ("unlucky", asking(ONE_HEAP, "19", when="can_win(second, 1)"), "19", ONE_HEAP),
    ("missed-win", EXAM, "19", asking(EXAM, "19", when="can_win(second, 1) and W1")),
    ("neighbour", EXAM, "19", asking(EXAM, "19", when="L2")),
    ("neighbour", EXAM, "21", asking(EXAM, "21", when="W2", answer="2 smallest")),
    ("neighbour", EXAM, "21", asking(EXAM, "21", when="W2")),
    ("any", EXAM, "20", asking(EXAM, "20", when="can_win(first, 2) and not W1")),
    ("any", EXAM, "21", asking(EXAM, "21", when="can_win(second, 2) and not can_win(second, 1)")),
    ("faster", THREE, "20", asking(THREE, "20", when="W1 or W2")),
    ("faster", HALVING, "21", asking(HALVING, "21", when="L1 or L2")),
    ("strict", EXAM, "20", replace(EXAM, end="sum > 59")),
    ("strict", HALVING, "19", replace(HALVING, end="a < 30")),
    ("strict", replace(EXAM, end="sum > 59"), "20", EXAM),
    ("rounding", HALVING, "19", replace(HALVING, moves=("-2", "-5", "/2 up"))),
    ("rounding", UP, "20", HALVING),
    ("rounding", EXACT, "19", replace(EXACT, moves=("-1", "-2", "/3 down"))),
    ("move", THREE, "20", replace(THREE, moves=("+1", "*2"))),
    ("move", EXAM, "20", replace(EXAM, moves=("+1", "b = 2*b"))),
    ("ban", BANNED, "20", THREE),
    ("ban", replace(BANNED, moves=("+1", "+2", "*2 no repeat")), "20", THREE),
    ("move", asking(replace(THREE, moves=("+5",)), "20", moves=THREE.moves), "20", replace(THREE, moves=("+1", "*2"))),
    ("ban", replace(THREE, moves=("+1", "+2", "*2 by second")), "20", THREE),
    ("ban", replace(THREE, moves=("+1", "+2", "*2 if a % 2 == 1")), "20", THREE),
    ("ban", replace(THREE, keep="a <= 60"), "20", THREE),
    ("ban", replace(THREE, last_mover_wins="a <= 60"), "20", THREE),
    ("min-max", HALVING, "19", asking(HALVING, "19", answer="max")),
    ("min-max", LONG, "19", asking(LONG, "19", answer="min")),
    ("min-max", HALVING, "20", asking(HALVING, "20", answer="2 largest")),
    ("range", LONG, "19", replace(LONG, where="1 <= S < 100")),
    ("range", LONG, "20", replace(LONG, where="1 <= S < 240")),
]


def slips(game, name, given):
    return review(solve(game), name, given).slips


@pytest.mark.parametrize(("kind", "game", "name", "misread"), CASES, ids=[case[0] for case in CASES])
def test_the_wrong_answer_that_a_slip_causes_is_diagnosed(kind, game, name, misread):
    wrong = naive_answers(replace(misread, questions=tuple(q for q in misread.questions if q.name == name)))[name]
    assert wrong and wrong != solve(game).values[name]
    found = slips(game, name, {name: wrong})
    assert kind in [slip.kind for slip in found]
    assert all(slip.text.to("ru") != slip.text.to("en") for slip in found)


def test_every_slip_has_a_case():
    assert {case[0] for case in CASES} == set(SLIP_NAMES)


def test_no_slip_is_claimed_that_does_not_give_the_answer():
    game, claimed = replace(ONE_HEAP, no_repeat="own"), 0
    for name in ("19", "21"):
        for value in range(1, 29):
            for slip in slips(game, name, {name: [value]}):
                claimed += 1
                assert naive_answers(slip.task, up_to=30)[name] == [value]
    assert 4 <= claimed < 20


def test_a_guess_gets_no_slip():
    assert slips(EXAM, "20", {"20": [2, 51]}) == ()


def test_the_other_answers_tell_slips_apart():
    def kinds(given):
        return [slip.kind for slip in slips(HALVING, "20", {"20": [62, 63]} | given)]

    assert kinds({}) == ["any", "strict"]
    assert kinds({"19": [62]}) == ["any"]  # 19 is right, which the wrong sign would have spoilt
    assert kinds({"19": [60]}) == ["strict", "any"]  # one wrong sign explains both answers


def test_a_stop_ordered_from_outside_gets_through():
    solution, calls = solve(EXAM), []

    def stop():
        calls.append(1)
        if len(calls) > 40:
            raise LimitError(SLIP_NAMES["range"])

    with supervised(stop), pytest.raises(LimitError):
        review(solution, "20", {"20": [100, 200]})
