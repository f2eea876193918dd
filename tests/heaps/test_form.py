"""The form: what it keeps, what it refuses and where it says so."""

from copy import deepcopy
from dataclasses import replace

import pytest

from solvers.core.errors import InputError
from solvers.heaps import Question, Task, solve
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.heaps.views.form import OWN, Form, MoveRow
from solvers.heaps.views.form_merging import merged
from solvers.heaps.views.form_problems import Spot, form_problems, located

UNUSUAL = Task(
    start="-3, S",
    where="1 <= S <= 9",
    moves=("+1", "*2 no repeat", "a = a + 3 no repeat"),
    end="sum >= 20",
    no_repeat="own",
    negative=True,
    questions=(Question(name="19", when="W1", answer="min", moves=("+2", "x = min(x, 4) + 9")),),
)


@pytest.mark.parametrize("task", [*(preset.task for preset in PRESETS.values()), UNUSUAL])
def test_a_task_goes_through_the_form(task):
    form = Form.of(task)
    assert not form_problems(form)
    assert replace(form.task(), where=task.where) == task
    assert solve(form.task()).values == solve(task).values


def test_the_form_shows_a_plain_task_in_words():
    form = Form.of(PRESETS["demo-2025"].task)
    assert (form.low, form.high, form.moves[2].kind, form.sign) == ("20", "", "down", "<=")
    assert replace(form, goal="1 000").task().end == "a <= 1000"


def test_lifting_the_ban_unmarks_the_worded_moves():
    form = Form.of(replace(UNUSUAL, moves=UNUSUAL.moves[:2]))
    form.no_repeat = ""
    assert form.task().moves == ("+1", "*2")


def test_the_unknown_stays_in_the_last_heap_and_no_heap_is_forgotten():
    form, starts = Form.of(replace(EXAMPLE, start="7, S")), []
    for count in (1, 2, 3, 1, 2):
        form.set_count(count)
        starts.append(form.task().start)
    assert starts == ["S", "7, S", "7, 5, S", "S", "7, S"]


def test_an_expression_outlives_a_look_at_the_words():
    row = MoveRow("*", "3")
    row.choose(OWN)
    assert row.formula == "*3"
    row.formula = "x = 3*x + 1"
    row.choose("+")
    row.choose(OWN)
    assert row.spelt() == "x = 3*x + 1"


@pytest.mark.parametrize(
    ("changes", "spot", "said"),
    [
        ({"moves": [MoveRow("-", "−4")]}, Spot("amount", 0), "without a sign"),
        ({"moves": [MoveRow(), MoveRow("down", "-2")]}, Spot("amount", 1), "without a sign"),
        ({"moves": [MoveRow("down", "")]}, Spot("amount", 0), "1 or more"),
        ({"moves": [MoveRow("down", "0")]}, Spot("amount", 0), "1 or more"),
        ({"moves": [MoveRow("+", "K")]}, Spot("amount", 0), "1 or more"),
        ({"moves": [MoveRow(), MoveRow(OWN, formula="x = x +")]}, Spot("formula", 1), "x = x +"),
        ({"moves": []}, Spot("moves"), "no moves"),
        ({"heaps": ["-5", "S"]}, Spot("heaps", 0), "fewer than 0"),
        ({"heaps": ["1,5", "S"]}, Spot("heaps", 0), "one whole number"),
        ({"goal": ""}, Spot("goal"), "whole number"),
        ({"goal": "N"}, Spot("goal"), "whole number"),
        ({"end": OWN}, Spot("end_condition"), "type the condition"),
        ({"low": "60"}, Spot("high"), "60 or more"),
        ({"keep": "sum <"}, Spot("keep"), "sum <"),
        ({"players": ["Аня", ""]}, Spot("players", 1), "a name has"),
    ],
)
def test_a_problem_stands_at_its_field_in_its_words(changes, spot, said):
    problems = form_problems(replace(Form.of(EXAMPLE), **changes))
    assert list(problems) == [spot]
    assert said in str(problems[spot]) and "(moves)" not in str(problems[spot])


@pytest.mark.parametrize(("attribute", "text"), [("start", "7, "), ("where", "Q > 1"), ("of", "+"), ("moves", "+1\n?")])
def test_a_question_has_its_own_problems(attribute, text):
    form = Form.of(EXAMPLE)
    setattr(form.questions[1], attribute, text)
    assert list(form_problems(form)) == [Spot(attribute, 1)]


def test_an_error_found_in_solving_goes_to_its_field():
    form = replace(Form.of(EXAMPLE), own_range=True, range_condition="5 < S < 3")
    with pytest.raises(InputError) as refusal:
        solve(form.task())
    assert list(located(form, refusal.value.text)) == [Spot("range_condition")]


def test_edits_are_carried_over_to_another_reading():
    before = Form.of(replace(EXAMPLE, questions=EXAMPLE.questions[1:]))
    edited = deepcopy(before)
    edited.keep, edited.questions[0].answer = "sum <= 80", "max"
    edited.moves.append(MoveRow("+", "7"))
    edited.add_question("22")
    task = merged(before, edited, Form.of(replace(EXAMPLE, moves=("+1", "*3")))).task()
    assert (task.keep, task.moves) == ("sum <= 80", ("+1", "*3", "+7"))
    assert [(one.name, one.answer) for one in task.questions] == [
        ("19", "min"),
        ("20", "max"),
        ("21", "min"),
        ("22", "min"),
    ]
