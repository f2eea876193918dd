"""The tree of calls and the gaps."""

import pytest

from solvers.heaps import solve
from solvers.heaps.presets import PRESETS
from solvers.teaching.methods import Unavailable, write_script
from solvers.teaching.methods.program.calls import probes
from solvers.teaching.methods.program.gaps import BLANK, Exercise
from solvers.teaching.methods.program.templates import TEMPLATES
from tests.teaching.methods.games import EXAM, ONE_HEAP, task


def calls(call):
    yield call
    for child in call.children:
        yield from calls(child)


@pytest.mark.parametrize("template", TEMPLATES.values(), ids=TEMPLATES)
@pytest.mark.parametrize("name", ["two-heaps", "demo-2025", "no-repeat", "overshoot", "one-pass"])
def test_each_call_returns_what_the_script_returns(name, template):
    solution, script = solve(PRESETS[name].task), {}
    exec(write_script(solution, None, template), script)
    found = probes(solution, template)
    assert found
    for question, probe in found.items():
        fitting = next(solution.answers[question].starts(), {"S": 20})
        for unknowns in (fitting, {"S": fitting["S"] + 1}):
            for call in calls(probe.tree(solution, unknowns)):
                assert eval(call.code, script) is call.value, call.code
                assert not call.children or eval(call.rule)(child.value for child in call.children) is call.value


def test_the_program_grows_with_its_gaps():
    exercise = Exercise(solve(ONE_HEAP))
    assert [gap.answer for gap in exercise.gaps] == [
        "s >= 29",
        "m % 2 == 0",
        "False",
        "s * 2",
        "any",
        "all",
        "2",
        "3",
        "1",
        "4",
        "2",
    ]
    assert exercise.so_far(0, filled=False) == f"def f(s, m):\n    if {BLANK}:"
    assert exercise.so_far(4, filled=False).endswith(f"return {BLANK}(h) if m % 2 == 1 else ...(h)")
    assert exercise.so_far(10, filled=True) + "\n" == exercise.code


@pytest.mark.parametrize("name", ["two-heaps", "demo-2026", "add-four", "three-heaps"])
def test_each_gap_takes_its_answer(name):
    exercise = Exercise(solve(PRESETS[name].task))
    for step, gap in enumerate(exercise.gaps):
        assert gap.objection(gap.answer) is None
        assert gap.objection("7") is not None
        assert gap.before + BLANK in exercise.so_far(step, filled=False)


@pytest.mark.parametrize(
    ("step", "typed", "said"),
    [
        (0, "b+a>58:", None),
        (0, "a + b > 59", "For a = 1 and b = 58 that gives False, but it must be True"),
        (0, "S >= 59", "There is no S here: use a and b"),
        (0, "a + b => 59", "write “>=” instead of “=>”"),
        (1, "m % 2 != 1", None),
        (1, "m == 0", "For m = 2 that gives False"),
        (2, "false", "capital letters"),
        (3, "b + b", None),
        (3, "b ** 2", "that gives 1, but it must be 2"),
        (4, "all", "one good move is enough"),
    ],
)
def test_what_a_student_is_told(step, typed, said):
    objection = Exercise(solve(EXAM)).gaps[step].objection(typed)
    assert objection is None if said is None else said in str(objection)


@pytest.mark.parametrize(
    "game", [PRESETS["no-repeat"].task, PRESETS["wythoff"].task, task("S", "S < 9", ["+1"], "a > 9")]
)
def test_only_the_simplest_programs_are_exercises(game):
    with pytest.raises(Unavailable):
        Exercise(solve(game))
