"""Chooses the next task's kind and level from the results so far."""

from itertools import takewhile
from random import Random

from solvers.locale import _
from solvers.teaching.practice.progress import Progress
from solvers.teaching.practice.sitting import Sitting
from solvers.teaching.variants import KINDS, LEVELS, generate_task
from solvers.teaching.variants.settings import MAX_SEED

REASONS = {
    "new": _("you have not tried this kind yet"),
    "fresh": _("to keep this kind fresh"),
    "weak": _("this kind gave you trouble lately"),
}
_RECENT = 6  # answers, which is two tasks
_ENOUGH = 3
_GOOD, _POOR = 0.8, 0.34
_NEW_KIND, _MASTERED = 0.6, 0.1  # weights; a kind in which everything is wrong has 2 more than a mastered one


def next_kind(progress: Progress, rng: Random) -> tuple[str, str]:
    """A kind, drawn so that weak ones come most often and new ones come in order, and the key of the reason for it."""
    tried = {kind: results.score(_RECENT) for kind, results in progress.by("kind").items() if kind in KINDS}
    weights = {kind: _MASTERED + 2 * (1 - score) for kind, score in tried.items()}
    if new := next((kind for kind in KINDS if kind not in tried), None):
        weights[new] = _NEW_KIND
    (kind,) = rng.choices(list(weights), list(weights.values()))
    if kind == new:
        return kind, "new"
    return kind, "fresh" if tried[kind] >= _GOOD else "weak"


def next_level(progress: Progress, kind: str) -> str:
    """One level up after good answers at the last one, one down after poor ones."""
    levels = list(LEVELS)
    results = [result for result in progress.results if result.kind == kind and result.level in LEVELS]
    if not results:
        return levels[1 if len(progress.results) >= _ENOUGH and progress.score(_RECENT) >= _GOOD else 0]
    last = results[-1].level
    streak = Progress(tuple(takewhile(lambda result: result.level == last, reversed(results)))[:_RECENT])
    score = streak.score(_RECENT)
    if len(streak.results) < _ENOUGH or _POOR < score < _GOOD:
        return last
    step = 1 if score >= _GOOD else -1
    return levels[min(max(levels.index(last) + step, 0), len(levels) - 1)]


def next_sitting(progress: Progress, kind: str | None, level: str | None, rng: Random) -> Sitting:
    """A task that the student has not met, of the kind and level given, or else of those that suit them."""
    kind, reason = (kind, "") if kind else next_kind(progress, rng)
    level, done = level or next_level(progress, kind), progress.by("task")
    for _try in range(5):
        sitting = Sitting(generate_task(kind, level, rng.randint(0, MAX_SEED), "mixed"), kind, level, reason)
        if sitting.fingerprint not in done:
            break
    return sitting
