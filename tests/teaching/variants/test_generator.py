"""Generated variants are sound, different, repeatable and confirmed."""

import re
from dataclasses import replace
from random import Random

import pytest

from solvers.battle import Battle
from solvers.core.errors import InputError, LimitError
from solvers.core.strategy import strategy
from solvers.heaps import HeapGame, Question, Task, solve
from solvers.heaps.language.model import Setup
from solvers.teaching.variants import (
    KINDS,
    LEVELS,
    Settings,
    generate_battles,
    generate_set,
    generate_task,
    set_of_task,
)
from solvers.teaching.variants.evidence import confirm, replays
from solvers.teaching.variants.games import without_twist
from solvers.teaching.variants.soundness import exam_questions, flaw
from tests.reference import naive_answers
from tests.teaching.variants.audit import faults, task_faults

ASKED = (
    Question(name="19", when="L1", answer="min"),
    Question(name="20", when="W2", expects=2),
    Question(name="21", when="L2", answer="min"),
)
DEMO = Task(start="S", where="1 <= S <= 128", moves=("+1", "*2"), end="a >= 129", questions=ASKED)


@pytest.mark.parametrize("level", LEVELS)
def test_a_sample_of_all_kinds_is_sound_by_the_naive_solver(level):
    kinds = tuple(
        kind for kind in KINDS if level != "hard" or kind != "two-shrinking"
    )  # the naive solver is slow there
    assert faults(generate_set(Settings(count=len(kinds), seed=5, kinds=kinds, level=level, form="mixed"))) == []


def test_the_audit_finds_a_wrong_key_and_a_cut_range():
    assert not list(task_faults(DEMO, {"19": [64], "20": [32, 63], "21": [62]}))
    assert "naive" in next(task_faults(DEMO, {"19": [64], "20": [32, 62], "21": [62]}))
    cut = replace(DEMO, where="40 <= S <= 128")
    assert "an answer depends on the range" in list(task_faults(cut, solve(cut).values))


def test_a_seed_gives_one_set_and_a_longer_list_only_adds_to_it():
    five = generate_set(Settings(count=5, seed=7))
    assert generate_set(Settings(count=7, seed=7)).variants[:5] == five.variants
    assert generate_set(Settings(count=5, seed=8)).variants != five.variants


@pytest.mark.parametrize(("form", "when"), [("any", "L1"), ("unlucky", "can_win(second, 1)")])
def test_the_form_of_question_19(form, when):
    assert generate_task("growing", "easy", 3, form).questions[0].when == when


@pytest.mark.parametrize("kind", ["conditional", "no-repeat", "overshoot"])
def test_a_twist_changes_some_answer(kind):
    for seed in range(4):
        task = generate_task(kind, "medium", seed)
        assert solve(without_twist(task)).values != solve(task).values


def test_a_level_fixes_the_number_of_moves():
    counts = [{len(generate_task("growing", level, seed).moves) for seed in range(4)} for level in LEVELS]
    assert counts == [{2}, {3}, {4}]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"where": "40 <= S <= 128"}, "asked for"),
        ({"where": "40 <= S <= 128", "questions": (Question(name="20", when="W2", answer="min"),)}, "range"),
        ({"questions": (Question(name="19", when="W1", answer="max"),)}, "trivial"),
        ({"questions": (ASKED[0], Question(name="20", when="L1", answer="max"))}, "same answer"),
        ({"questions": (Question(name="19", when="W1 and L1"),)}, "no start"),
    ],
)
def test_flaws(changes, said):
    assert flaw(solve(DEMO)) is None
    assert said in str(flaw(solve(replace(DEMO, **changes))))


def test_an_unlucky_move_must_be_a_mistake():
    forced = Task(start="S", where="1 <= S <= 39", moves=("+3", "+4"), end="a >= 40")
    assert exam_questions(forced, False, "unlucky", Random(0))[1][0] == (32,)
    assert exam_questions(replace(forced, moves=("+4",)), False, "unlucky", Random(0)) is None


def test_replaying_catches_a_spoilt_strategy():
    game = HeapGame(DEMO)
    tree = strategy(game, game.start(S=62))
    assert replays(game, tree)
    assert not replays(game, replace(tree, children=tree.children[:1]))
    assert not replays(game, replace(tree, outcome=replace(tree.outcome, plies=2)))
    assert not replays(HeapGame(replace(DEMO, end="a >= 131")), tree)


@pytest.mark.parametrize("question", [*ASKED, Question(name="19", when="can_win(second, 1)", answer="min")])
def test_a_wrong_answer_is_not_confirmed(question):
    task = replace(DEMO, questions=(question,))
    with pytest.raises(InputError, match="not confirmed"):
        confirm(replace(solve(task), task=replace(task, end="a >= 140")))


@pytest.mark.parametrize(
    "like",
    [
        DEMO,
        replace(DEMO, start="7, S", where="1 <= S <= 69", end="sum >= 77", players=("Оля", "Юра")),
        replace(DEMO, where="S > 19", moves=("-2", "x = x - 5", "/3 down"), end="a <= 19", questions=ASKED[::2]),
        replace(DEMO, where="S < 40", moves=("+2", "*2 if x % 2 == 1"), end="a >= 40", questions=()),
        replace(
            DEMO, where="S < 40", moves=("+1", "*3"), end="a >= 40", last_mover_wins="a <= 70", questions=ASKED[:1]
        ),
    ],
)
def test_variants_like_a_task_keep_its_shape(like):
    def shape(task):
        task = Setup.parse(task).rules.written(task)  # one spelling for each move
        return re.sub(r"\d+", "N", f"{task.start} {task.moves} {task.end} {task.last_mover_wins} {task.players}")

    variants = generate_set(Settings(count=3, seed=2, like=like)).variants
    assert len({str(variant.answers) for variant in variants}) == 3
    for variant in variants:
        assert variant.task != like and shape(variant.task) == shape(like)
        assert variant.task.questions == like.questions or not like.questions
        assert {name: list(v) for name, v in variant.answers.items()} == naive_answers(variant.task, up_to=700)


def test_a_small_task_has_a_class_of_likenesses():
    asked = (ASKED[0], Question(name="20", when="W2", answer="all", expects=2), ASKED[2])
    small = Task(start="S", where="1 <= S <= 28", moves=("+1", "*2"), end="a >= 29", questions=asked)
    assert len({str(variant.answers) for variant in generate_set(Settings(count=25, like=small)).variants}) == 25


def test_too_few_variants_is_said_with_advice():
    with pytest.raises(LimitError, match=r"at most 150 variants, not 151\. Ask for fewer, add kinds"):
        generate_set(Settings(count=151, kinds=("growing",), level="easy"))
    rigid = Task(start="S", moves=("x = 2*x",), end="a % 64 == 0 or a % 2 == 1", where="S == 8", questions=ASKED)
    with pytest.raises(LimitError, match=r"only 0 .* not 5\. Ask for fewer.* itself .* no start fits"):
        generate_set(Settings(count=5, like=rigid))


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"count": 0}, "1 to 1000"),
        ({"count": 1001}, "1 to 1000"),
        ({"seed": -1}, "seed"),
        ({"kinds": ()}, "at least one"),
        ({"kinds": ("growng",)}, "Did you mean “growing”"),
    ],
)
def test_bad_settings(settings, said):
    with pytest.raises(InputError, match=said):
        Settings(**settings)


def test_an_own_task_keeps_its_warnings():
    own = set_of_task(replace(DEMO, questions=(Question(name="20", when="W2", expects=3),)))
    assert own.variants[0].answers == {"20": (32, 63)}
    assert "3 values are asked for" in str(own.notes[0])
    with pytest.raises(InputError, match="no question"):
        set_of_task(replace(DEMO, questions=()))


def best(battle: Battle, position):
    """The payoffs and the numbers of the best moves, by plain recursion."""
    rules, turn = battle.rules, position.turn
    if not position.left:
        return tuple(map(rules.worth, position.armies)), []
    ends = [best(battle, rules.after(position, move))[0] for move in rules.moves(position)]
    top = max(ends, key=lambda end: (end[turn] - end[1 - turn], end[turn]))
    return top, [number for number, end in enumerate(ends, 1) if end == top]


@pytest.mark.parametrize("level", LEVELS)
def test_battles_have_one_best_move_and_the_right_key(level):
    variants = generate_battles(Settings(count=4, seed=1, level=level)).variants
    for variant in variants:
        assert best(variant.task, variant.task.start) == (variant.answers["1"], list(variant.answers["2"]))
    assert len({str(variant.answers) for variant in variants}) == 4


def test_a_question_with_its_own_moves_has_its_own_evidence_and_is_varied():
    task = replace(DEMO, questions=(ASKED[0], replace(ASKED[0], name="20", moves=("+2", "*3"))))
    first, second = confirm(solve(task))
    assert [max(case.start.heaps) for case in (*first.cases, *second.cases)] == [64, 41]
    assert second.cases[0].tree.outcome.plies == 2
    for variant in generate_set(Settings(count=4, seed=2, like=task)).variants:
        usual, own = variant.task.moves, variant.task.questions[1].moves
        assert int(own[0]) > int(usual[0]) and int(own[1][1:]) == int(usual[1][1:]) + 1
