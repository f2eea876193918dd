"""A mock exam: a past game, the exam's 25 minutes, and no verdict until the end."""

import time
from dataclasses import dataclass, field
from functools import cache
from random import Random

from solvers.heaps import solve
from solvers.teaching.catalogue import PastGame, past_games
from solvers.teaching.classroom.marks import Mark, mark_paper
from solvers.teaching.classroom.results import reviews
from solvers.teaching.practice import EXAM_MINUTES, GIVEN, Progress, Result, Sitting
from solvers.teaching.variants.variant import HeapVariant

MINUTES = sum(EXAM_MINUTES.values())


@dataclass
class MockExam:
    name: str  # of the past game
    deadline: float = field(default_factory=lambda: time.time() + 60 * MINUTES)
    cells: dict[str, list[str]] = field(default_factory=dict)
    finished: bool = False

    def __post_init__(self) -> None:
        self.game = past_games()[self.name]

    @property
    def variant(self) -> HeapVariant:
        return _variant(self.game)

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time.time(), 0)

    def marks(self) -> dict[str, Mark]:
        return mark_paper(self.variant, {question: " ".join(cells) for question, cells in self.cells.items()})

    def results(self) -> list[Result]:
        """For the student's progress, where they count as answers to the same task in Practice do."""
        marks, results = self.marks(), []
        said = reviews(self.variant, marks)
        for question, mark in marks.items():
            slip = said[question].slips[0].kind if question in said and said[question].slips else ""
            verdict = "right" if mark.points else "wrong"
            results.append(Result(int(time.time()), _fingerprint(self.game), question, GIVEN, "", verdict, slip))
        return results


def results_in(progress: Progress) -> dict[str, Progress]:
    """Those of each past game that has any, by its name."""
    by_task = progress.by("task")
    return {name: by_task[mark] for name, game in past_games().items() if (mark := _fingerprint(game)) in by_task}


def next_game(progress: Progress, rng: Random) -> PastGame:
    """One that the student has not met, while there are any."""
    met, games = results_in(progress), list(past_games().values())
    return rng.choice([game for game in games if game.name not in met] or games)


@cache
def _fingerprint(game: PastGame) -> str:
    return Sitting(game.task).fingerprint


@cache
def _variant(game: PastGame) -> HeapVariant:
    return HeapVariant(game.task, {name: tuple(values) for name, values in solve(game.task).values.items()})
