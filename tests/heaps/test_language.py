"""Trees are printed so that they parse back, and every consumer sees through a move's spelling."""

from dataclasses import replace

import pytest

from solvers import Question, Task, solve
from solvers.heaps.language.answers import KINDS, parse_kind
from solvers.heaps.language.model import Query, Setup
from solvers.heaps.language.moves import parse_move
from solvers.heaps.language.notation import PYTHON, TEXTBOOK
from solvers.heaps.language.parser import parse_condition
from solvers.heaps.presets import PRESETS
from solvers.heaps.views.form import Form
from solvers.heaps.views.summary import rules_summary
from solvers.teaching.practice.slips import diagnose
from tests.heaps.random_tasks import random_task


@pytest.mark.parametrize("seed", range(25))
def test_a_task_written_from_its_trees_parses_to_the_same(seed):
    task = random_task(seed)
    queries = [Query.parse(task, question) for question in task.questions]
    written = replace(Setup.parse(task).rules.written(task), questions=tuple(query.written() for query in queries))
    assert Setup.parse(written).rules.written(written) == written
    assert solve(written).values == solve(task).values


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("//2 down", "/2 down"),
        ("x = x // 2", "/2 down"),
        ("x = (x + 2) // 3", "/3 up"),
        ("x = -(-x // 3)", "/3 up"),
        ("x = x // 2 if x % 2 == 0 and x > 4", "/2 exact if x > 4"),
        ("x = 2*x once each by first", "*2 once each by first"),
        ("x = (x + 1) // 3", "x = (x + 1) // 3"),
        ("/(y + 1) up", "/(y + 1) up"),
        ("a = a - k; b = b - k for k in 1..smallest", "a = a - k; b = b - k for k in 1..smallest"),
    ],
)
def test_a_move_has_one_spelling(typed, printed):
    assert str(parse_move(typed, 2)) == printed


def test_notations():
    node = parse_condition("a + b // 2 >= 3*a**2 - 1 or true", 2)
    assert node.spelt(PYTHON) == "a + b // 2 >= 3 * a ** 2 - 1 or True"
    assert node.args[0].spelt(TEXTBOOK) == "a + (b div 2) ≥ 3·a^2 − 1"


def test_each_kind_of_answer_parses_from_its_spelling():
    assert [parse_kind(kind.spelling) for kind in KINDS.values()] == list(KINDS.values())
    assert parse_kind(" 7   largest").spelling == "7 largest"


def test_summaries_hold_no_file_syntax():
    halving = Task(start="S", moves=("//2 down", "x = x - 1"), end="a<=3")
    assert "moves ÷2 (rounding down), −1 · ends when the heap's size ≤ 3" in str(rules_summary(halving))
    wythoff = rules_summary(PRESETS["wythoff"].task).to("ru")
    assert "for" not in wythoff and "любое" in wythoff


@pytest.mark.parametrize(
    ("start", "move", "short"),
    [
        ("S", "*2 if x % 2 == 1", "×2 (если число камней нечётно)"),
        ("S", "x = x + x // 3 if x % 3 == 0", "+1/3 кучи (если число камней делится на 3)"),
        ("S", "x = x - x // 3 if x > 9", "−1/3 кучи (с округлением вниз; если число камней больше 9)"),
        ("5, S", "b = b * 3", "×3 (во второй куче)"),
        ("S", "/2 exact once each", "÷2 (только нацело; по одному разу у каждого игрока)"),
        ("S", "x = 3 * x - 1", "равным 3·x − 1 · x — количество камней в куче"),
    ],
)
def test_a_summary_gives_a_move_in_short_and_explains_its_letters(start, move, short):
    assert f"{short} · " in rules_summary(Task(start=start, moves=(move,), end="sum > 99")).to("ru")


def test_the_form_knows_a_move_in_any_spelling():
    form = Form.of(Task(start="S", where="20<S", moves=("x = (x + 1) // 2",), end="(a)<=19"))
    assert (form.moves[0].kind, form.moves[0].amount, form.sign) == ("up", "2", "<=")


@pytest.mark.parametrize("halving", ["/2 down", "x = x // 2", "a = a // 2"])
def test_the_rounding_slip_is_seen_in_any_spelling(halving):
    asked = (Question(name="19", when="L1", answer="min"),)
    task = Task(start="S", where="S >= 20", moves=("-2", halving), end="a <= 19", questions=asked)
    wrong = solve(replace(task, moves=("-2", "/2 up"))).values
    assert "rounding" in [slip.kind for slip in diagnose(solve(task), "19", wrong)]
