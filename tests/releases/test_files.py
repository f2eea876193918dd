"""Files exactly as each release wrote them. Never rewrite the samples: add a folder for a new release."""

import json
from pathlib import Path

import pytest

from solvers import dump_task, parse_task, solve
from solvers.teaching.practice.progress import Result, parse_progress
from solvers.teaching.variants import dump_set, parse_set, rechecked

SAMPLES = Path(__file__).parent / "eee70b3"


def test_a_task_file():
    task = parse_task((SAMPLES / "task.toml").read_bytes())
    assert (task.moves, task.last_mover_wins) == (("+3", "+5", "+8", "*2"), "a <= 360")
    assert solve(task).values == {"19": [102], "20": [51, 52], "21": [188]}
    assert parse_task(dump_task(task)) == task


@pytest.mark.parametrize(("name", "count"), [("set.json", 7), ("battles.json", 2)])
def test_a_class_set_opens_whole_and_its_keys_hold(name, count):
    data = (SAMPLES / name).read_bytes()
    opened = parse_set(data)
    assert len(opened.variants) == count
    assert rechecked(opened) == opened
    assert json.loads(dump_set(opened)) == json.loads(data)


def test_progress():
    assert parse_progress((SAMPLES / "progress.json").read_text("utf-8")).results == (
        Result(1790000000, "3fa1c2d4", "19", "growing", "easy", "right", "", 95),
        Result(1790000200, "3fa1c2d4", "20", "growing", "easy", "wrong", "order", 0),
    )
