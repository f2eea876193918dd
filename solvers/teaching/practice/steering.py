"""Chooses the next task's kind and level from the results so far."""

from itertools import takewhile
from random import Random

from solvers.locale import Text, _
from solvers.teaching.practice.progress import Progress
from solvers.teaching.variants import KINDS, LEVELS

_RECENT = 6  # answers, which is two tasks
_ENOUGH = 3
_GOOD, _POOR = 0.8, 0.34
_NEW_KIND, _MASTERED = 0.6, 0.1  # weights; a kind in which everything is wrong has 2 more than a mastered one


def next_kind(progress: Progress, rng: Random) -> tuple[str, Text]:
    """A kind, drawn so that weak ones come most often and new ones come in order, and the reason for it."""
    tried = {kind: results.score(_RECENT) for kind, results in progress.by("kind").items() if kind in KINDS}
    weights = {kind: _MASTERED + 2 * (1 - score) for kind, score in tried.items()}
    if new := next((kind for kind in KINDS if kind not in tried), None):
        weights[new] = _NEW_KIND
    (kind,) = rng.choices(list(weights), list(weights.values()))
    if kind == new:
        return kind, _("you have not tried this kind yet")
    return kind, _("to keep this kind fresh") if tried[kind] >= _GOOD else _("this kind gave you trouble lately")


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
