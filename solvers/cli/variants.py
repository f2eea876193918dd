"""kamni variants: a class set with its keys and documents, written to a folder."""

import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from solvers.cli.console import Parser, complain, read_bytes, write_bytes
from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.documents.bundle import Bundle
from solvers.locale import Language, Text, _, listed
from solvers.statements import document_text, load_task
from solvers.teaching import variants
from solvers.teaching.variants import FORMS, KINDS, LEVELS, ClassSet, Progress, Settings
from solvers.teaching.variants.names import checked_name
from solvers.teaching.variants.settings import MAX_VARIANTS

T = TypeVar("T")

_USUAL = Settings()
# The options that each source of variants has a use for.
_SOURCES = {
    "like": ("count", "seed", "form"),
    "battles": ("count", "seed", "level"),
    "task": (),
    "statements": (),
    "open": (),
}


def configure(parser: Parser) -> None:
    option = parser.option
    option("--out", required=True, metavar="DIR", help=_("the folder to write to"))
    option(
        "--count",
        type=int,
        metavar="N",
        help=_("how many variants, up to {most} (default: 30, or one for each name)", most=MAX_VARIANTS),
    )
    option("--seed", type=int, metavar="N", help=_("the same seed and settings give the same set (default: random)"))
    option(
        "--kinds",
        metavar="LIST",
        help=_(
            "kinds of game with commas between them, or all: {kinds} (default: the first two)", kinds=", ".join(KINDS)
        ),
    )
    option("--level", choices=LEVELS, help=_("how hard the tasks are (default: medium)"))
    option("--form", choices=FORMS, help=_("question 19: after any move, or after an unlucky one (default: any)"))
    option("--names", metavar="FILE", help=_("a list of students, one to a line"))
    option("--title", metavar="TEXT", help=_("the title on the documents"))
    option("--compact", action="store_true", help=_("print two variants to a page where they fit"))
    option("--like", metavar="FILE", help=_("vary the numbers of the task in this task file or statement"))
    option("--task", metavar="FILE", help=_("make the documents for this very task"))
    option("--statements", metavar="FILE", help=_("make keys for all the statements in a text or Word file"))
    option("--battles", action="store_true", help=_("make small battles instead of heap games"))
    option("--open", metavar="FILE", help=_("make the documents again from a saved set.json"))
    option("--force", action="store_true", help=_("overwrite files that already exist"))


def run(args: Namespace) -> int:
    source = _source(args)
    folder = Path(args.out)
    _refuse_existing(folder, ["worksheets.pdf", "answers.json", "set.json"], args.force)
    names = () if args.names is None else _from_file(args.names, lambda data, _name: _names(data))
    title = checked_name(args.title or "")
    class_set = _made(source, args, len(names), _progress(_("Variants ready"), args.lang))
    if len(names) > len(class_set.variants):
        raise _more_names(len(names), len(class_set.variants))
    kept = [variant.student for variant in class_set.variants]
    bundle = Bundle(class_set.labelled(title or class_set.title, names or kept), args.lang, args.compact)
    _refuse_existing(folder, bundle.file_names(), args.force)
    for name, data in list(bundle.files(_progress(_("Solutions written"), args.lang))):
        write_bytes(folder / name, data)
    for note in class_set.notes:
        complain(note, args.lang)
    done = _("{n} {n:variant is|variants are} in {folder}.", n=len(class_set.variants), folder=folder)
    seed = [] if class_set.seed is None else [_("Seed of the set: {seed}.", seed=class_set.seed)]
    print(*(text.to(args.lang) for text in [done, *seed]))
    return 0


def _source(args: Namespace) -> str | None:
    """Where the variants come from. An option that would be ignored is an error."""
    sources = [name for name in _SOURCES if getattr(args, name) not in (None, False)]
    if sources:
        settings = [name for name in ("count", "seed", "kinds", "level", "form") if getattr(args, name) is not None]
        if extra := [*sources[1:], *(name for name in settings if name not in _SOURCES[sources[0]])]:
            options = listed([f"--{name}" for name in extra], "or")
            raise InputError(_("--{source} does not go with {options}", source=sources[0], options=options))
    return next(iter(sources), None)


def _made(source: str | None, args: Namespace, names: int, progress: Progress | None) -> ClassSet:
    if source == "open":
        return _from_file(args.open, lambda data, _name: variants.rechecked(variants.parse_set(data), progress))
    if source == "statements":
        return _from_file(args.statements, lambda *file: variants.set_of_statements(document_text(*file), progress))
    task, warnings = _from_file(getattr(args, source), load_task) if source in ("like", "task") else (None, ())
    if task and source == "task":
        own = variants.set_of_task(task)
        return replace(own, notes=(*warnings, *own.notes))
    for warning in warnings:
        complain(warning, args.lang)
    if task and task.questions and args.form:
        raise InputError(_("--{source} does not go with {options}", source="like", options="--form"))
    kinds = _USUAL.kinds if args.kinds is None else tuple(args.kinds.replace(",", " ").split())
    settings = Settings(
        count=(names or _USUAL.count) if args.count is None else args.count,
        seed=secrets.randbelow(10**6) if args.seed is None else args.seed,
        kinds=tuple(KINDS) if kinds == ("all",) else kinds,
        level=args.level or _USUAL.level,
        form=args.form or _USUAL.form,
        like=task,
    )
    if names > settings.count:
        raise _more_names(names, settings.count)
    return (variants.generate_battles if source == "battles" else variants.generate_set)(settings, progress)


def _names(data: bytes) -> tuple[str, ...]:
    if not (names := variants.read_names(decode(data))):
        raise InputError(_("the list holds no name"))
    return names


def _more_names(names: int, count: int) -> InputError:
    return InputError(_("there are more names ({names}) than variants ({n})", names=names, n=count))


def _from_file(name: str, read: Callable[[bytes, str], T]) -> T:
    try:
        return read(read_bytes(name), name)
    except InputError as error:
        raise InputError(_("{file}: {cause}", file=name, cause=error.text)) from error


def _refuse_existing(folder: Path, names: list[str], force: bool) -> None:
    if not force and (there := [name for name in names if os.path.lexists(folder / name)]):
        raise InputError(_("{path} already exists. Choose another folder, or add --force", path=folder / there[0]))


def _progress(what: Text, language: Language) -> Progress | None:
    def show(done: int, total: int) -> None:
        print(f"\r{what.to(language)}: {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)

    return show if sys.stderr.isatty() else None
