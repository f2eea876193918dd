"""The file that a class set is saved in. It holds the tasks themselves, so it owes nothing to the generator."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

from solvers.battle import read_battle
from solvers.core.errors import LimitError, said_of
from solvers.core.pacing import checkpoint
from solvers.core.stored import VERSION, read_stored
from solvers.heaps import Task
from solvers.locale import Name, _, verbatim
from solvers.teaching.variants.battles import BattleVariant
from solvers.teaching.variants.classset import ClassSet, Progress
from solvers.teaching.variants.names import checked_name, plain
from solvers.teaching.variants.settings import check_count
from solvers.teaching.variants.variant import HeapVariant, Key, Variant

MAX_BYTES = 5_000_000


def dump_set(class_set: ClassSet) -> str:
    """The set as JSON, a variant to a line."""
    head = {"format": "kamni-set", "version": VERSION, "title": class_set.title, "seed": class_set.seed}
    head |= {"kinds": class_set.kinds, "level": class_set.level, "form": class_set.form}
    head["notes"] = [{"ru": note.to("ru"), "en": note.to("en")} for note in class_set.notes]
    variants = ",\n".join(json.dumps(_entry(variant), ensure_ascii=False) for variant in class_set.variants)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "variants": [\n{variants}\n]}}\n'


def _entry(variant: Variant) -> dict[str, object]:
    labels = {"student": variant.student, "source": variant.source, "number": variant.number}
    return {key: label for key, label in labels.items() if label} | variant.saved() | {"answers": variant.answers}


@dataclass
class _Entry:
    answers: Key
    task: dict[str, Any] | None = None
    battle: str | None = None
    student: str = ""
    source: str = ""
    number: str = ""

    def variant(self) -> Variant:
        labels = checked_name(self.student), checked_name(self.source), checked_name(self.number)
        if self.battle is not None:
            return BattleVariant(read_battle(self.battle), self.answers, *labels)
        return HeapVariant(Task.from_dict(self.task or {}), self.answers, *labels)


@dataclass
class _File:
    format: Literal["kamni-set"]
    variants: list[_Entry]
    title: str = ""
    seed: int | None = None
    kinds: tuple[str, ...] = ()
    level: str = ""
    form: str = ""
    notes: tuple[Name, ...] = ()


def parse_set(source: str | bytes) -> ClassSet:
    """The set in a saved file, with its keys as they were saved: see `rechecked`."""
    if len(source) > MAX_BYTES:
        raise LimitError(_("a saved set is at most {n} MB long", n=MAX_BYTES // 10**6))
    saved = read_stored(source, _File, _("this is not a saved set, or it is damaged. Choose the file set.json"))
    check_count(len(saved.variants))
    variants = []
    for number, entry in enumerate(saved.variants, 1):
        with said_of(_("Variant {n}", n=number)):
            variants.append(entry.variant())
    title, level, form, *kinds = map(checked_name, (saved.title, saved.level, saved.form, *saved.kinds[:20]))
    notes = tuple(verbatim(Name(plain(note.ru), plain(note.en))) for note in saved.notes)
    return ClassSet(tuple(variants), title, saved.seed, tuple(kinds), level, form, notes)


def open_set(source: str | bytes, progress: Progress | None = None) -> ClassSet:
    return rechecked(parse_set(source), progress)


def rechecked(class_set: ClassSet, progress: Progress | None = None) -> ClassSet:
    """The set with every task solved afresh. A key that no longer fits its task is replaced, with a note."""
    variants, notes = [], []
    for number, variant in enumerate(class_set.variants, 1):
        checkpoint()
        with said_of(_("Variant {n}", n=number)):
            answers = variant.solved()
        if answers != variant.answers:
            note = _("the saved key did not fit the task, and has been worked out afresh.")
            notes.append(_("{heading}. {note:cap}", heading=variant.heading(number), note=note))
        variants.append(replace(variant, answers=answers))
        if progress:
            progress(number, len(class_set.variants))
    return replace(class_set, variants=tuple(variants), notes=(*class_set.notes, *notes))
