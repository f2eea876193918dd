import re
from dataclasses import replace
from random import Random

import pytest

from solvers.core.errors import InputError
from solvers.heaps import Question, solve
from solvers.heaps.language.model import Query
from solvers.teaching.marking import cell_count
from solvers.teaching.practice import Sitting, feedback_game, hints, review
from solvers.teaching.practice.refutation import refute
from solvers.teaching.variants import generate_task
from tests.reference import naive_answers
from tests.teaching.methods.games import EXAM, ONE_HEAP, random_task, task


def remarks(game, name, *values):
    return review(solve(game), name, {name: values}).remarks


def said(game, name, *values):
    return " ".join(str(remark.text) for remark in remarks(game, name, *values))


def test_the_cells_do_not_tell_how_many_values_fit():
    game = replace(ONE_HEAP, questions=(Question(name="a", when="W2"), Question(name="b", when="W2", expects=2)))
    assert [cell_count(answer) for answer in solve(game).answers.values()] == [None, 2]


def test_right_answers():
    assert review(solve(EXAM), "20", {"20": (24, 26)}).right
    assert "ascending order" in said(EXAM, "20", 26, 24)
    any_two = replace(ONE_HEAP, questions=(Question(name="a", when="W1", expects=2),))
    assert review(solve(any_two), "a", {"a": (17, 20)}).right
    assert not review(solve(any_two), "a", {"a": (17, 17)}).right


def test_a_start_that_the_other_player_wins_is_refuted_move_by_move():
    wrong, kept = remarks(ONE_HEAP, "20", 7, 14)
    assert str(wrong.text) == "At S = 14, Vanya wins in 1 move. Whatever Petya does, there is a winning reply."
    assert wrong.text.to("ru").startswith("При S = 14 Ваня выигрывает за 1 ход.")
    assert ["gets 15" in str(line) or "gets 28" in str(line) for _level, line in wrong.proof] == [True, True]
    assert (wrong.start.heaps, wrong.side) == ((14,), 0)
    assert str(kept.text) == "7 is in the answer."


@pytest.mark.parametrize(
    ("game", "name", "values", "words"),
    [
        (EXAM, "19", [20], "20 fits, but it is not the smallest"),
        (EXAM, "19", [13], "Vanya cannot win on move 1, however badly Petya plays"),
        (EXAM, "19", [54], "outside the range"),
        (EXAM, "19", [10**30], "outside the range"),
        (EXAM, "20", [24, 24], "written twice"),
        (EXAM, "20", [24], "asks for 2 numbers, and you wrote 1. 24 is in the answer."),
        (EXAM, "19", [14, 15], "asks for 1 number, and you wrote 2. 15 fits, but it is not the smallest"),
        (EXAM, "20", [24, 30], "too soon"),
        (ONE_HEAP, "19", [12], "too slow: if Petya gets 13"),
        (ONE_HEAP, "20", [7, 11], "too slow: no first move"),
        (task("S", "S <= 40", ["+1", "*2"], "a >= 29", "W2: all"), "19", [30], "the game is over at once"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W2: all"), "19", [13], "not all the values"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W2: all"), "19", [], "There are starts"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W2: count"), "19", [1], "More starts fit"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W2: sum"), "19", [1], "another result"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W1: min max"), "19", [15, 20], "neither the smallest"),
        (task("S", "S <= 28", ["+1", "*2"], "a >= 29", "W1 and S % 2 == 0: min"), "19", [15], "not hold: S mod 2 = 0"),
        (task("S", "S <= 9", ["+1", "-1"], "a >= 10", "W: min"), "19", [2], "a draw"),
        (task("14", None, ["+1", "*2"], "a >= 29", Question(name="w", answer="winner")), "w", [1], "Vanya wins"),
        (task("S", "S > 0", ["+1"], "a % 7 == 0", "W1: max"), "19", [700_006], "A note on the key itself"),
        (replace(EXAM, questions=(Question(name="s", when="W2", answer="min", of="sum"),)), "s", [24], "No start"),
    ],
)
def test_what_is_said_of_a_wrong_answer(game, name, values, words):
    assert words in said(game, name, *values)


def test_an_unlucky_move_is_refuted_for_each_first_move():
    (remark,) = remarks(EXAM, "19", 13)
    assert len(remark.proof) == 4
    assert "If Petya gets (5, 26), Vanya can get only (6, 26), (5, 27), (10, 26) or (5, 52)" in str(remark.proof[3][1])
    assert remark.side is None


@pytest.mark.parametrize("seed", range(25))
def test_exactly_the_starts_that_do_not_fit_are_refuted(seed):
    game = random_task(Random(seed), heaps=1 + seed % 2)
    question = replace(game.questions[0], answer="all")
    fitting = naive_answers(replace(game, questions=(question,)), up_to=16)["19"]
    query = Query.parse(game, question)
    played = feedback_game(game, query)
    for value in range(18):
        remark = refute(played, query, value)
        assert (remark is None) == (value in fitting)
    assert all(step.to("ru") != step.to("en") for name in ("19", "20", "21") for step in hints(solve(game), name))


def test_hints_go_from_the_method_to_the_place():
    steps = list(map(str, hints(solve(ONE_HEAP), "21")))
    assert steps[0].startswith("You need V2 positions")
    assert steps[1].endswith("S = 15–28.")
    assert steps[2:4] == [
        f"The {a} positions are those of question {b}: build on them." for a, b in [("V1", 19), ("P2", 20)]
    ]
    assert steps[4].startswith("Find a P2 position, and undo each move")
    assert steps[5] == "The answer is between 10 and 19."


def check(sitting, name, *typed):
    sitting.work[name].typed = dict(enumerate(typed))
    return sitting.check(solve(sitting.task), name)


def test_a_sitting_counts_first_tries_hints_and_giving_up():
    sitting = Sitting(EXAM)
    with pytest.raises(InputError):
        check(sitting, "19", "x")
    assert sitting.work["19"].tries == 0
    assert check(sitting, "19", "14").mark == "right"
    wrong = check(sitting, "20", "7", "8")
    assert (wrong.mark, wrong.slip, wrong.seconds) == ("wrong", "any", 0)
    sitting.set_timer(True)
    again = check(sitting, "20", "24", "26")
    assert again.mark == "helped" and again.seconds >= 1
    assert not sitting.finished
    assert sitting.reveal("21").mark == "wrong"
    assert sitting.finished
    hinted = Sitting(EXAM)
    hinted.work["19"].hints = 1
    assert check(hinted, "19", "14").mark == "helped"


def test_a_link_keeps_the_kind_and_the_level():
    text = '# practice two-growing hard\nstart = "S"\nmoves = ["+1"]\n'
    sitting = Sitting.from_link(text)
    assert (sitting.kind, sitting.level, sitting.link_text) == ("two-growing", "hard", text)
    assert Sitting.from_link(text.replace("hard", "unheard-of")).kind == "given"


@pytest.mark.parametrize("kind", ["growing", "shrinking", "two-growing"])
def test_no_hint_names_the_answer_to_another_question(kind):
    for seed in range(6):
        solution = solve(generate_task(kind, "medium", seed, "mixed"))
        for name in solution.answers:
            others = {str(value) for other, values in solution.values.items() if other != name for value in values}
            for step in map(str, hints(solution, name)):
                named = re.search(r"S = (.*)\.|the position ([^:]*):", step)
                assert not named or not others & set(re.findall(r"\d+", named[0])), step


def test_under_a_ban_a_hint_names_the_move_that_its_label_depends_on():
    banned = task("S", "S <= 42", ["+1", "+2", "*2"], "a >= 43", "W2: min", no_repeat="opponent")
    steps = list(map(str, hints(solve(banned), "19")))
    assert "depend on those already made" in steps[0]
    assert steps[1].startswith("Look at the position 22 just after the move “multiply the heap by 2”: then it is V1.")
