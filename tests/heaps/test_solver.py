"""Known answers, warnings and limits."""

from dataclasses import replace

import pytest

from solvers.core.errors import LimitError
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.strategy import in_words, strategy
from solvers.heaps import HeapGame, Question, Task, solve
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.heaps.views.reasons import fitting_in_words, in_ranges, reason
from tests.reference import naive_answers


def asking(when, answer="all", question=None, **rules):
    task = Task.from_dict(rules)
    return solve(replace(task, questions=(Question(name="q", when=when, answer=answer, **question or {}),)))


def warnings(solution):
    return " ".join(map(str, solution.warnings))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("two-heaps", {"19": [14], "20": [24, 26], "21": [23]}),
        ("demo-2024", {"19": [64], "20": [32, 63], "21": [62]}),
        ("demo-2025", {"19": [60], "20": [62, 63], "21": [64]}),
        ("demo-2026", {"19": [124], "20": [127, 128], "21": [132]}),
        ("add-four", {"19": [29], "20": [28, 48], "21": [44]}),
        ("no-repeat", {"20": [8]}),
    ],
)
def test_exam_presets(name, expected):
    assert solve(PRESETS[name].task).values == expected


@pytest.mark.parametrize("name", ["overshoot", "one-pass", "three-heaps", "draws", "wythoff"])
def test_unusual_presets_equal_the_reference(name):
    assert solve(PRESETS[name].task).values == naive_answers(PRESETS[name].task, 45)


@pytest.mark.parametrize("name", PRESETS)
def test_presets_have_sound_answers(name):
    solution = solve(PRESETS[name].task)
    assert not solution.warnings
    assert all(answer.count and answer.complete for answer in solution.answers.values())


def test_evidence():
    answer = solve(PRESETS["no-repeat"].task).answers["20"]
    assert answer.fitting == (29, 30, 31, 32, 84, 85, 86, 87)
    assert fitting_in_words(answer).to("ru") == "Все подходящие S: 29–32, 84–87."
    assert str(in_ranges((1, 2, 4, 6, 8), most=2)) == "1, 2, 4 and 2 more"
    pairs = [(start["K"], start["S"]) for start in solve(PRESETS["wythoff"].task).answers["1"].starts()]
    assert pairs[:4] == [(1, 2), (3, 5), (4, 7), (6, 10)]


def test_reasons_name_the_moves():
    said = [reason(EXAMPLE, answer).to("ru") for answer in solve(EXAMPLE).answers.values()]
    assert said[0] == "При S = 14 Петя может получить (5, 28), и тогда Ваня получает (5, 56) и выигрывает."
    assert said[1].startswith("При S = 24 Петя может увеличить первую кучу в 2 раза, получив (10, 24)")
    assert "не позже 2-го хода при любой игре Пети" in said[2]


def test_a_strategy_in_words():
    task = replace(PRESETS["demo-2024"].task, players=("Полина", "Вера"))
    lines = in_words(solve(task).strategy("20", S=63), task.names)
    assert [(level, text.to("ru")) for level, text in lines] == [
        (0, "Полина должна добавить 1 камень, получив 64. Далее:"),
        (1, "Если Вера получит 65, Полина должна увеличить кучу в 2 раза, получив 130, и выиграть."),
        (1, "Если Вера получит 128, Полина должна добавить 1 камень, получив 129, и выиграть."),
    ]


def test_a_tree_is_cut_at_the_limit_and_goes_on_from_a_leaf():
    game = HeapGame(PRESETS["demo-2024"].task)
    tree = strategy(game, game.start(S=59), move_limit=2)
    (path, leaf), *_others = [(path, node) for path, node in tree.walk() if node.cut]
    assert (len(path), leaf.position.heaps) == (3, (62,))
    assert not any(node.cut for _path, node in strategy(game, leaf.position).walk())


def test_the_move_limit_cuts_the_table_but_no_answer():
    task = replace(EXAMPLE, move_limit=1)
    assert solve(task).values == solve(EXAMPLE).values
    game = HeapGame(task)
    assert game.outcome(game.start(S=24)).describe().to("ru") == "не решается за 1 ход"
    assert game.outcome(game.start(S=27)) == Outcome(Verdict.WIN, 1)


DOUBLING = {"start": "S", "where": "1 <= S <= 128", "moves": ["+1", "*2"], "end": "a >= 129"}


def test_warnings():
    assert "no start fits" in warnings(asking("L0", **DOUBLING))
    assert asking("L0", "count", **DOUBLING).values == {"q": [0]}
    single = asking("L1", "min max", **DOUBLING)
    assert single.values == {"q": [64]} and "2 values are asked for, but 1 fits" in warnings(single)
    assert "1 value is asked for, but 2 fit" in warnings(asking("W2", question={"expects": 1}, **DOUBLING))
    assert not warnings(asking("W2", question={"expects": 2}, **DOUBLING))


def test_an_open_range_is_bounded_by_proof_however_far_the_answer():
    solution = asking("W2", "max", start="S", where="S > 10", moves=["-1", "/60 down"], end="a <= 10")
    assert solution.values == {"q": [39659]} and not solution.warnings


def test_an_open_range_with_no_bound_says_so():
    solution = asking("W1", "max", start="S", moves=["x = x % 7"], end="a == 0")
    assert "searched only up to S = 100000" in warnings(solution) and "may differ" in warnings(solution)
    assert not solution.answers["q"].complete


def test_a_range_with_many_moves_is_scanned_less_far():
    solution = asking("L1", "count", start="S", moves=["x = x - x // k for k in 2..x if x % k == 0"], end="a < 13")
    assert solution.values == {"q": [5]} and "searched only up to" in warnings(solution)


def test_what_cannot_be_decided_is_not_answered():
    rules = {"start": "S", "where": "1 <= S <= 9", "moves": ["-1", "x = x + 10**19"], "end": "a == 0"}
    solution = asking("L", "count", **rules)
    assert solution.values == {} and "no answer is given" in warnings(solution)
    assert asking("W", "min", **rules).values == {"q": [1]}


def test_a_game_that_provably_never_ends_is_a_draw():
    assert asking(None, "winner", start="3", moves=["+2", "+4"], end="a == 50").values == {"q": [0]}


@pytest.mark.parametrize(("start", "winner"), [(300_000, 2), (300_001, 1)])
def test_a_very_long_game(start, winner):
    assert asking(None, "winner", start=start, moves=["-1", "-2", "-3"], end="a == 0").values == {"q": [winner]}


@pytest.mark.parametrize(
    ("moves", "end"),
    [(["x = x * x", "+1"], "a > 10**40"), (["x = x ** 5", "*3"], "a * a * a > 2**200 or a % 1000 == 3")],
)
def test_numbers_past_64_bits_are_exact(moves, end):
    questions = tuple(Question(name=when, when=when) for when in ("W2", "L1", "can_win(first, 2)"))
    task = Task(start="S * 997", where="1 <= S <= 120", moves=tuple(moves), end=end, questions=questions)
    answers = solve(task).values
    assert answers == naive_answers(task, 120) and any(answers.values())


def test_a_guard_protects_a_division():
    rules = {"start": "3, S", "where": "0 <= S <= 6", "moves": ["x = x - y if y > 0 and x % y == 0"]}
    solution = asking("W", **rules)
    assert solution.values == naive_answers(solution.task, 6) != {"q": []}


def test_a_million_starts():
    solution = asking("L1", start="S", where="1 <= S <= 1000000", moves=["+1", "*2"], end="a > 1000000")
    assert solution.values == {"q": [500_000]}


def test_primes_small_and_large():
    rules = {"start": "S", "moves": ["+1"], "end": "false"}
    for low, primes in ((0, [2, 3, 5, 7]), (1_000_000, [1_000_003]), (2**59 - 60, [2**59 - 55])):
        assert asking("prime(S)", where=f"{low} <= S <= {low + 10}", **rules).values == {"q": primes}
    with pytest.raises(LimitError, match="too many numbers"):
        asking("prime(S)", where="10**12 <= S <= 10**12 + 10**6", **rules)


def test_many_starts_with_many_moves():
    solution = asking("L2", start="S", where="1 <= S <= 20000", moves=["x = x - k for k in 1..20"], end="a == 0")
    assert solution.values == {"q": [42]}


def test_trouble_past_the_question_does_not_take_the_answer_away():
    solution = asking("not W1", start="S", where="S == 2", moves=["+1 if 1 // (4 - x) >= 0"], end="a == 9")
    assert solution.values == {"q": [2]} and reason(solution.task, solution.answers["q"]) is None
