"""A class set: variants with their keys, whether generated, taken from the teacher's own tasks, or battles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps import Solution, Task, solve
from solvers.locale import Text, _, joined
from solvers.statements import read_statement, split_statements
from solvers.teaching.variants.battles import BattleVariant, battle_answers, sound_battles
from solvers.teaching.variants.evidence import confirm
from solvers.teaching.variants.generator import sound_solutions
from solvers.teaching.variants.names import checked_name, plain
from solvers.teaching.variants.settings import MAX_VARIANTS, Settings
from solvers.teaching.variants.variant import HeapVariant, Variant

MAX_STATEMENTS_TEXT = 2_000_000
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


def set_of_statements(text: str, progress: Progress | None = None, most: int = MAX_VARIANTS) -> ClassSet:
    """A variant for each statement in a text that can be read and solved; a note for each of the others."""
    if len(text) > MAX_STATEMENTS_TEXT:
        raise LimitError(_("the text is longer than {n:,} characters", n=MAX_STATEMENTS_TEXT))
    statements = split_statements(text)
    if not statements:
        raise InputError(_("the text holds no statement"))
    if len(statements) > most:
        raise LimitError(_("the text holds {n} statements; at most {most} are taken", n=len(statements), most=most))
    variants: list[Variant] = []
    unread, doubts = [], []
    for number, statement in enumerate(statements, 1):
        source = plain(statement[: 5 * _SOURCE])
        source = source if len(source) <= _SOURCE else f"{source[: _SOURCE - 1]}…"
        try:
            variant, warnings = _of_statement(statement)
        except InputError as error:
            checkpoint()  # a stop ordered from outside is no fault of this statement
            unread.append(
                _("Statement {n} (“{source}”) is left out: {cause}", n=number, source=source, cause=error.text)
            )
        else:
            variants.append(replace(variant, source=f"[{number}] {source}"))
            doubts += [of_variant(len(variants), warning) for warning in warnings]
        _tell(progress, number, len(statements))
    if not variants:
        raise InputError(_("no statement could be read. {causes}", causes=joined(unread[:5])))
    return ClassSet(tuple(variants), notes=(*unread, *doubts))


def of_variant(number: int, note: Text) -> Text:
    return _("Variant {n}. {note:cap}", n=number, note=note)


def _of_statement(statement: str) -> tuple[Variant, list[Text]]:
    reading = read_statement(statement)
    if not reading.answerable:
        raise InputError(reading.obstacles[0])
    task, warnings = reading.chosen(), [*reading.warnings, *reading.doubts]
    if not task.questions and warnings:
        raise InputError(joined(warnings))
    solution = _solved(task)
    return _confirmed(solution), warnings + solution.warnings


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
