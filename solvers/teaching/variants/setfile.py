"""The file that a class set is saved in. It holds the tasks themselves, so it owes nothing to the generator."""

import json
from dataclasses import replace
from typing import Any

from solvers.battle import Battle, read_battle, write_battle
from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps import Task, solve
from solvers.locale import Name, _, verbatim
from solvers.teaching.variants.battles import battle_answers
from solvers.teaching.variants.classset import ClassSet, Progress, Variant, of_variant
from solvers.teaching.variants.names import checked_name, plain
from solvers.teaching.variants.settings import MAX_VARIANTS, check_count

FORMAT, VERSION = "kamni-set", 1
MAX_BYTES = 5_000_000


def dump_set(class_set: ClassSet) -> str:
    """The set as JSON, a variant to a line."""
    head = {"format": FORMAT, "version": VERSION, "title": class_set.title, "seed": class_set.seed}
    head |= {"kinds": class_set.kinds, "level": class_set.level, "form": class_set.form}
    head["notes"] = [{"ru": note.to("ru"), "en": note.to("en")} for note in class_set.notes]
    variants = ",\n".join(json.dumps(_entry(variant), ensure_ascii=False) for variant in class_set.variants)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "variants": [\n{variants}\n]}}\n'


def _entry(variant: Variant) -> dict[str, object]:
    task = variant.task
    entry: dict[str, object] = {"student": variant.student, "source": variant.source}
    entry = {key: value for key, value in entry.items() if value}
    entry |= {"battle": write_battle(task)} if isinstance(task, Battle) else {"task": task.to_dict()}
    return entry | {"answers": variant.answers}


def parse_set(source: str | bytes) -> ClassSet:
    """The set in a saved file, with its keys as they were saved: see `rechecked`."""
    if len(source) > MAX_BYTES:
        raise LimitError(_("a saved set is at most {n} MB long", n=MAX_BYTES // 10**6))
    try:
        data = json.loads(source)  # JSON tells its own encoding; a guess could garble an unusual name
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(_("this is not a saved set, or it is damaged. Choose the file set.json"))
    if _typed(data, "version", int) > VERSION:
        raise InputError(_("this set was saved by a newer Kamni. Update the program"))
    entries, variants = _typed(data, "variants", list), []
    check_count(len(entries), MAX_VARIANTS)
    for number, entry in enumerate(entries, 1):
        try:
            variants.append(_variant(entry))
        except InputError as error:
            raise error.at(_("Variant {n}", n=number)) from None
    notes = [Name(*(plain(_typed(note, key, str)) for key in ("ru", "en"))) for note in _typed(data, "notes", list, [])]
    return ClassSet(
        tuple(variants),
        checked_name(_typed(data, "title", str, "")),
        None if data.get("seed") is None else _typed(data, "seed", int),
        tuple(checked_name(str(kind)) for kind in _typed(data, "kinds", list, [])[:20]),
        checked_name(_typed(data, "level", str, "")),
        checked_name(_typed(data, "form", str, "")),
        tuple(map(verbatim, notes)),
    )


def _variant(entry: Any) -> Variant:
    saved = _typed(entry, "answers", dict)
    answers = {name: tuple(_typed(saved, name, list)) for name in saved}
    task = (
        read_battle(_typed(entry, "battle", str)) if "battle" in entry else Task.from_dict(_typed(entry, "task", dict))
    )
    student, source = (checked_name(_typed(entry, key, str, "")) for key in ("student", "source"))
    return Variant(task, answers, student, source)


def _typed(data: Any, key: str, kind: type, default: object = None) -> Any:
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise InputError(_("the saved set is damaged at “{key}”", key=key[:40]))
    return value


def rechecked(class_set: ClassSet, progress: Progress | None = None) -> ClassSet:
    """The set with every task solved afresh. A key that no longer fits its task is replaced, with a note."""
    variants, notes = [], []
    for number, variant in enumerate(class_set.variants, 1):
        checkpoint()
        try:
            answers = _answers(variant.task)
        except InputError as error:
            raise error.at(_("Variant {n}", n=number)) from None
        if answers != variant.answers:
            notes.append(of_variant(number, _("the saved key did not fit the task, and has been worked out afresh.")))
        variants.append(replace(variant, answers=answers))
        if progress:
            progress(number, len(class_set.variants))
    return replace(class_set, variants=tuple(variants), notes=(*class_set.notes, *notes))


def _answers(task: Task | Battle) -> dict[str, tuple[int, ...]]:
    if isinstance(task, Battle):
        return battle_answers(task)
    return {name: tuple(values) for name, values in solve(task).values.items()}
