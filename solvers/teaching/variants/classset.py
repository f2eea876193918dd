"""A class set: variants with their keys, whether generated, taken from the teacher's own tasks, or battles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from textwrap import shorten
from typing import NamedTuple

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps import Solution, Task, solve
from solvers.heaps.views.reasons import in_ranges
from solvers.locale import Text, _, joined
from solvers.statements import FoundGame
from solvers.teaching.variants.battles import BattleVariant, battle_answers, sound_battles
from solvers.teaching.variants.evidence import confirm
from solvers.teaching.variants.generator import sound_solutions
from solvers.teaching.variants.names import MAX_NAME, checked_name, plain
from solvers.teaching.variants.settings import MAX_VARIANTS, Settings
from solvers.teaching.variants.variant import HeapVariant, Variant, called

_SOURCE = 70  # characters by which a teacher knows a statement again

Progress = Callable[[int, int], None]  # how many are done, and of how many


@dataclass(frozen=True)
class ClassSet:
    """`seed`, `kinds`, `level` and `form` tell how a generated set was made. `notes` are for the teacher."""

    variants: tuple[Variant, ...]
    title: str = ""
    seed: int | None = None
    kinds: tuple[str, ...] = ()
    level: str = ""
    form: str = ""
    notes: tuple[Text, ...] = ()

    def labelled(self, title: str = "", names: Sequence[str] = ()) -> "ClassSet":
        """The same variants under a title, handed to these students in order."""
        students = zip(self.variants, chain(names, repeat("")), strict=False)
        variants = tuple(replace(variant, student=checked_name(name)) for variant, name in students)
        return replace(self, title=checked_name(title), variants=variants)


def generate_set(settings: Settings, progress: Progress | None = None) -> ClassSet:
    """Different sound variants, each with its key confirmed."""
    solutions = []
    for solution in sound_solutions(settings):  # all of them first, so that a shortage is told early
        solutions.append(solution)
        _tell(progress, len(solutions) // 2, settings.count)
    variants = []
    for solution in solutions:
        variants.append(_confirmed(solution))
        _tell(progress, (settings.count + len(variants)) // 2, settings.count)
    if settings.like:
        return ClassSet(tuple(variants), seed=settings.seed, kinds=("like",))
    return ClassSet(tuple(variants), "", settings.seed, settings.kinds, settings.level, settings.form)


def generate_battles(settings: Settings, progress: Progress | None = None) -> ClassSet:
    """Small battles; of the settings only the count, the level and the seed matter."""
    variants = []
    for battle in sound_battles(settings):
        variants.append(BattleVariant(battle, battle_answers(battle)))
        _tell(progress, len(variants), settings.count)
    return ClassSet(tuple(variants), seed=settings.seed, kinds=("battle",), level=settings.level)


def set_of_task(task: Task, progress: Progress | None = None) -> ClassSet:
    """The teacher's own task as a set of one."""
    solution = _solved(task)
    _tell(progress, 1, 1)
    return ClassSet((_confirmed(solution),), notes=tuple(solution.warnings))


def set_of_games(games: Sequence[FoundGame], progress: Progress | None = None, most: int = MAX_VARIANTS) -> ClassSet:
    """A variant for each game of a document that can be solved, under its own number; a note for each other."""
    if len(games) > most:
        raise LimitError(_("there are {n} games; pick at most {most}", n=len(games), most=most))
    variants: list[Variant] = []
    unread: list[_Remark] = []
    doubts: list[_Remark] = []
    named = any(not game.label.startswith("#") for game in games)
    for done, game in enumerate(games, 1):
        opening = shorten(plain(game.text[: 5 * _SOURCE]), _SOURCE, placeholder="…")
        number = plain(game.label)[:MAX_NAME] if named else ""
        try:
            if not game.safe_task().questions and game.warnings:
                raise InputError(joined(game.warnings))
            solution = _solved(game.safe_task())
            variant = replace(_confirmed(solution), number=number, source="" if named else f"[{game.place}] {opening}")
        except InputError as error:
            checkpoint()  # a stop ordered from outside is no fault of this game
            what = called(number) if named else _("Statement {n} (“{source}”)", n=game.place, source=opening)
            unread.append(_Remark(game, what, _("Not in the set. {cause:cap}", cause=error.text)))
        else:
            variants.append(variant)
            heading = variant.heading(len(variants))
            doubts += [_Remark(game, heading, warning) for warning in (*game.warnings, *solution.warnings)]
        _tell(progress, done, len(games))
    if not variants:
        raise InputError(_("no statement could be read. {causes}", causes=joined(_notes(unread)[:5])))
    return ClassSet(tuple(variants), notes=(*_notes(unread), *_notes(doubts)))


class _Remark(NamedTuple):
    game: FoundGame
    heading: Text
    text: Text


def _notes(remarks: list[_Remark]) -> list[Text]:
    """What is said alike of several numbered games is said once: "Problems 1–10, 14"."""
    alike: dict[tuple[str, int], list[_Remark]] = {}
    for remark in remarks:
        alike.setdefault((str(remark.text), 0 if remark.game.label.isdecimal() else remark.game.place), []).append(
            remark
        )
    notes = []
    for first, *others in alike.values():
        heading = first.heading
        if others:
            numbers = tuple(sorted({int(remark.game.label) for remark in (first, *others)}))
            heading = _("Problems {numbers}", numbers=in_ranges(numbers, len(numbers)))
        notes.append(_("{heading}. {note:cap}", heading=heading, note=first.text))
    return notes


def _solved(task: Task) -> Solution:
    if not task.questions:
        raise InputError(_("the task has no question, so there is nothing to make a key for"))
    return solve(replace(task, move_limit=None))


def _confirmed(solution: Solution) -> Variant:
    answers = {name: tuple(values) for name, values in solution.values.items()}
    return HeapVariant(solution.task, answers, evidence=confirm(solution))


def _tell(progress: Progress | None, done: int, total: int) -> None:
    checkpoint()
    if progress:
        progress(done, total)
