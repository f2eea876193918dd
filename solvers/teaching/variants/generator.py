"""Sound tasks from a seed: one, or a class set in which no two are alike."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps import Solution, Task, solve
from solvers.heaps.solving.starts import Setting
from solvers.locale import _, joined
from solvers.teaching.variants.evidence import confirm
from solvers.teaching.variants.games import random_game, with_closed_range, without_twist
from solvers.teaching.variants.settings import Settings
from solvers.teaching.variants.similar import similar_game
from solvers.teaching.variants.soundness import Answers, exam_questions, flaw

_PATIENCE = 400  # games in a row that bring nothing new, before a kind counts as used up
_PATIENCE_SECONDS = 4.0  # of the processor's time, for a task whose likenesses are slow to solve
_MAX_REACH = 64
# Variants of one kind that a level is asked for at most. Near the last of its games, new ones are slow to find.
_ROOM = {"easy": 150, "medium": 500, "hard": 1000}
_LOOSEN = _("Ask for fewer, add kinds of game, or choose a higher level.")


def generate_task(kind: str, level: str, seed: int, form: str = "any") -> Task:
    """One sound task with a confirmed key. The arguments are keys of `KINDS`, `LEVELS` and `FORMS`."""
    solution = next(sound_solutions(Settings(count=1, seed=seed, kinds=(kind,), level=level, form=form)))
    confirm(solution)
    return solution.task


def sound_solutions(settings: Settings) -> Iterator[Solution]:
    """Solved tasks, taking the kinds in turn. Raises `LimitError`, with advice, if they run out."""
    search = _Search(settings)
    kinds = ["like"] if settings.like else list(dict.fromkeys(settings.kinds))
    if not settings.like and settings.count > (room := _ROOM[settings.level] * len(kinds)):
        cause = _("these settings give at most {room} variants, not {count}.", room=room, count=settings.count)
        raise LimitError(joined([cause, _LOOSEN]))
    for made in range(settings.count):
        while not (solution := search.next(kinds[0])):
            if len(kinds) == 1:
                raise too_few(settings, made)
            del kinds[0]
        kinds.append(kinds.pop(0))
        yield solution


class _Search:
    """Remembers the games tried and the answers given out."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._rng = settings, Random(settings.seed)
        self._reach = 1
        self._games: set[Task] = set()
        self._answers: set[Answers] = set()
        if like := settings.like:
            original = solve(like)
            if not like.questions and len(Setting.of(like).unknowns) != 1:
                raise InputError(_("to vary this game, give it questions or exactly one unknown"))
            self._games.add(replace(like, questions=()))
            self._answers.add(_answers(original))

    def next(self, kind: str) -> Solution | None:
        """Likenesses of a task are sought further from it each time the near ones are used up."""
        while not (solution := self._tried(kind)) and self._settings.like and self._reach < _MAX_REACH:
            self._reach *= 4
        return solution

    def _tried(self, kind: str) -> Solution | None:
        deadline = time.thread_time() + _PATIENCE_SECONDS
        for _try in range(_PATIENCE):
            checkpoint()
            solution = self._like(self._settings.like) if self._settings.like else self._of_kind(kind)
            if solution:
                self._answers.add(_answers(solution))
                return solution
            if time.thread_time() > deadline:
                break
        return None

    def _of_kind(self, kind: str) -> Solution | None:
        game = random_game(kind, self._settings.level, self._rng)
        return self._solved(game, with_closed_range(game), without_twist)

    def _like(self, task: Task) -> Solution | None:
        try:
            game = similar_game(task, self._rng, self._reach)
            return self._solved(game, game)
        except InputError:  # other numbers may empty a range or pass a limit
            checkpoint()  # but a stop ordered from outside must get through
            return None

    def _solved(self, game: Task, probe: Task, plain: Callable[[Task], Task] | None = None) -> Solution | None:
        """The game's solution, if it is new and sound. The questions are first tried on `probe`, a quicker likeness;
        their answers must differ from those of its `plain` version."""
        rules = replace(game, questions=tuple(question for question in game.questions if question.start))
        if rules in self._games:
            return None
        self._games.add(rules)
        expected = None
        if not game.questions:
            shrinks = probe != game or Setting.of(game).is_open
            asked = exam_questions(probe, shrinks, self._settings.form, self._rng)
            if not asked or asked[1] in self._answers:
                return None
            (questions, expected), probe = asked, replace(probe, questions=asked[0])
            if plain and plain(probe) != probe and _answers(solve(plain(probe))) == expected:
                return None
            game = replace(game, questions=questions)
        solution = solve(game)
        answers = _answers(solution)
        return None if answers in self._answers or expected not in (None, answers) or flaw(solution) else solution


def _answers(solution: Solution) -> Answers:
    return tuple(answer.values for answer in solution.answers.values())


def too_few(settings: Settings, made: int) -> LimitError:
    if settings.like:
        advice = _(
            "Ask for fewer, or change the task: larger numbers and questions for the smallest or the largest value "
            "leave more room."
        )
        if settings.like.questions and (own := flaw(solve(settings.like))):
            advice = _("{advice} The task itself would not pass as a variant: {flaw}", advice=advice, flaw=own)
    else:
        advice = _LOOSEN
    return LimitError(
        _(
            "these settings give only {made} different sound {made:variant|variants}, not {count}. {advice}",
            made=made,
            count=settings.count,
            advice=advice,
        )
    )
