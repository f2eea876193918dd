"""kamni variants: a class set with its keys and documents, written to a folder."""

import os
import re
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from solvers.cli.console import Parser, complain, read_bytes
from solvers.cli.folders import replace_files
from solvers.core.errors import InputError
from solvers.core.tables import table_text
from solvers.documents.bundle import DOCUMENTS, Bundle
from solvers.locale import Language, Text, _, joined, listed
from solvers.statements import MAX_FILE_BYTES, chosen_games, games_in_file, load_task
from solvers.teaching import variants
from solvers.teaching.variants import FORMS, KINDS, LEVELS, ClassSet, Progress, Settings
from solvers.teaching.variants.names import checked_name
from solvers.teaching.variants.settings import MAX_VARIANTS

T = TypeVar("T")

_USUAL = Settings()
_TASK_FILE = re.compile(r"\d{2,4}\.(toml|txt|in)")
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
    option("--names", metavar="FILE", help=_("the class list: a text, CSV or XLSX file"))
    option("--names-column", type=int, nargs="+", metavar="N", help=_("the list's columns of names (default: found)"))
    option("--title", metavar="TEXT", help=_("the title on the documents"))
    option("--compact", action="store_true", help=_("print two variants to a page where they fit"))
    option("--like", metavar="FILE", help=_("vary the numbers of the task in this task file or statement"))
    option("--task", metavar="FILE", help=_("make the documents for this very task"))
    option("--statements", metavar="FILE", help=_("make keys for the games in a PDF, Word, HTML or text file"))
    option("--games", metavar="LIST", help=_("with --statements: only these, by their numbers, such as 39-45,52"))
    option("--battles", action="store_true", help=_("make small battles instead of heap games"))
    option("--open", metavar="FILE", help=_("make the documents again from a saved set.json"))
    option("--force", action="store_true", help=_("replace the set that is in the folder"))


def run(args: Namespace) -> int:
    source = _source(args)
    folder = Path(args.out)
    old = _old_set(folder)
    if old and not args.force:
        raise InputError(_("{path} already exists. Choose another folder, or add --force", path=folder / old[0]))
    names = () if args.names is None else _from_file(args.names, lambda data, _name: _names(data, args))
    title = checked_name(args.title or "")
    class_set = _made(source, args, len(names), _progress(_("Variants ready"), args.lang))
    if len(names) > len(class_set.variants):
        raise _more_names(len(names), len(class_set.variants))
    kept = [variant.student for variant in class_set.variants]
    bundle = Bundle(class_set.labelled(title or class_set.title, names or kept), args.lang, args.compact)
    replace_files(folder, dict(bundle.files(_progress(_("Solutions written"), args.lang))), old)
    for note in class_set.notes:
        complain(note, args.lang)
    done = _("{n} {n:variant is|variants are} in {folder}.", n=len(class_set.variants), folder=folder)
    seed = [] if class_set.seed is None else [_("Seed of the set: {seed}.", seed=class_set.seed)]
    print(*(text.to(args.lang) for text in [done, *seed]))
    return 0


def _source(args: Namespace) -> str | None:
    """Where the variants come from. An option that would be ignored is an error."""
    sources = [name for name in _SOURCES if getattr(args, name) not in (None, False)]
    for option, needed in (("games", "statements"), ("names_column", "names")):
        if getattr(args, option) and not getattr(args, needed):
            raise InputError(_("--{option} needs --{needed}", option=option.replace("_", "-"), needed=needed))
    if sources:
        settings = [name for name in ("count", "seed", "kinds", "level", "form") if getattr(args, name) is not None]
        if extra := [*sources[1:], *(name for name in settings if name not in _SOURCES[sources[0]])]:
            options = listed([f"--{name}" for name in extra], "or")
            raise InputError(_("--{source} does not go with {options}", source=sources[0], options=options))
    return next(iter(sources), None)


def _made(source: str | None, args: Namespace, names: int, progress: Progress | None) -> ClassSet:
    if source == "open":
        return _from_file(args.open, lambda data, _name: variants.open_set(data, progress))
    if source == "statements":

        def keys(data: bytes, name: str) -> ClassSet:
            games = games_in_file(data, name, _progress(_("Reading the file"), args.lang))
            return variants.set_of_games(chosen_games(games, args.games) if args.games else games, progress)

        return _from_file(args.statements, keys)
    task, warnings = _from_file(getattr(args, source), load_task) if source in ("like", "task") else (None, ())
    if task and source == "task":
        own = variants.set_of_task(task)
        return replace(own, notes=(*warnings, *own.notes))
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
    made = (variants.generate_battles if source == "battles" else variants.generate_set)(settings, progress)
    return replace(made, notes=tuple(warnings))


def _names(data: bytes, args: Namespace) -> tuple[str, ...]:
    columns = [number - 1 for number in args.names_column or ()]
    if not (names := variants.read_class_list(table_text(data)).names(columns)):
        raise InputError(_("the list holds no name"))
    complain(_("{n} {n:name|names}: {names}", n=len(names), names=joined(names, ", ")), args.lang)
    return names


def _more_names(names: int, count: int) -> InputError:
    return InputError(_("there are more names ({names}) than variants ({n})", names=names, n=count))


def _from_file(name: str, read: Callable[[bytes, str], T]) -> T:
    try:
        return read(read_bytes(name, MAX_FILE_BYTES), name)
    except InputError as error:
        raise InputError(_("{file}: {cause}", file=name, cause=error.text)) from error


def _old_set(folder: Path) -> list[str]:
    """The files in a folder that are named as those of a set."""
    tasks = [f"tasks/{path.name}" for path in folder.glob("tasks/*") if _TASK_FILE.fullmatch(path.name)]
    return [name for name in (*DOCUMENTS, "answers.json", *sorted(tasks)) if os.path.lexists(folder / name)]


def _progress(what: Text, language: Language) -> Progress | None:
    def show(done: int, total: int) -> None:
        print(f"\r{what.to(language)}: {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)

    return show if sys.stderr.isatty() else None
