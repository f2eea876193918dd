"""A running test's games are known in any spelling, and declined for everyone but the teacher."""

from dataclasses import replace

import pytest

from pages.visitor import embargo
from solvers import Task
from solvers.heaps.presets import PRESETS
from solvers.teaching.catalogue import past_games
from solvers.teaching.classroom.likeness import is_game_of
from solvers.teaching.variants import KINDS, ClassSet, Settings, generate_battles, generate_task
from solvers.teaching.variants.kinds import kind_of
from tests.teaching.classroom.samples import started, variant

GAME = replace(PRESETS["demo-2024"].task, start="5, S", where="1 <= S <= 53", moves=("+1", "*2"), end="sum >= 59")
ONE = ClassSet((variant(GAME),))


@pytest.mark.parametrize(
    ("changes", "is_same"),
    [
        ({"moves": ("x = x + x", "x = 1 + x")}, True),
        ({"moves": ("+1", "*2", "+1", "+7 if x > 1000")}, True),
        ({"end": "b + a > 58"}, True),
        ({"start": "N, 5", "where": None}, True),
        ({"start": "5, 24", "where": None, "questions": ()}, True),
        ({"moves": ("+9",), "questions": (replace(GAME.questions[0], moves=("*2", "+1")),)}, True),
        ({"players": ("Аня", "Боря"), "move_limit": 3}, True),
        ({"end": "sum >= 60"}, False),
        ({"end": "sum >= 58"}, False),
        ({"moves": ("+2", "*2")}, False),
        ({"no_repeat": "opponent"}, False),
        ({"last_mover_wins": "sum <= 70"}, False),
        ({"start": "S"}, False),
        ({"moves": ("x = 1 // (x - 5)",)}, False),
        ({"moves": ("nonsense",)}, False),
    ],
)
def test_a_game_is_known_by_how_it_is_played(changes, is_same):
    assert is_game_of(started(ONE).test(), replace(GAME, **changes)) == is_same


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_known_again_and_told_from_the_past_games(kind):
    task = generate_task(kind, "hard", 1, "mixed")
    test = started(ClassSet((variant(task),))).test()
    assert kind_of(task) == kind
    assert is_game_of(test, replace(task, moves=task.moves[::-1], questions=task.questions[:1]))
    assert not any(is_game_of(test, game.task) for game in past_games().values())


def test_a_battle_is_known_by_its_rules():
    ours, other = (generate_battles(Settings(count=1, level="easy", seed=seed)) for seed in (1, 2))
    test = started(ours).test()
    assert is_game_of(test, replace(ours.variants[0].task, turns=1))
    assert not is_game_of(test, other.variants[0].task) and not is_game_of(test, Task())


def test_games_are_declined_to_all_but_the_teacher_until_the_end(monkeypatch):
    def declined(browser):
        monkeypatch.setattr(embargo, "browser", lambda: browser)
        return embargo.is_declined(PRESETS["demo-2026"].task, GAME)

    teacher = started(ONE)
    assert [declined(browser) for browser in ("teacher", "student", "")] == [False, True, True]
    teacher.end()
    assert not declined("student")


def test_a_damaged_file_does_not_stop_the_other_pages(store):
    store.path.parent.mkdir()
    store.path.write_text("not a database")
    assert not embargo.is_declined(GAME)
