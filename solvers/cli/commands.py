"""The subcommands. Each is a module with `configure(parser)` and `run(args)`, imported when chosen."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from solvers.cli.console import Parser, chosen_language, complain, translate_argparse
from solvers.core.errors import InputError
from solvers.locale import _

_COMMANDS = {
    "app": _("start the app and open it in the browser (the default)"),
    "solve": _("solve task files and exam statements"),
    "read": _("turn an exam statement into a task file"),
    "script": _("print an exam-style Python script for a task"),
    "check": _("run a student's program for a task and find its slip"),
    "variants": _("make a class set of variants with keys"),
    "mark": _("mark a class's answers and name their slips"),
    "tests": _("list the stored class tests and their teachers' links"),
    "battle": _("solve a creature battle in the judge's format"),
    "puzzle": _("solve a puzzle: a letter sum, Mastermind and others"),
    "grundy": _("print the Grundy numbers and the period of a game"),
}


def dispatch(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    language, words = chosen_language(list(sys.argv[1:] if argv is None else argv))
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "app")
    translate_argparse(language)
    parser = Parser(language=language, prog="kamni", description=_("Solves two-player games.").to(language))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(
            name, language=language, help=summary.to(language), description=summary.to(language)
        )
        if name == words[0]:
            module = import_module(f"solvers.cli.{name}")
            module.configure(command)
    args = parser.parse_args(words)
    args.lang = language
    try:
        return int(module.run(args))
    except InputError as error:
        complain(error.text, language)
        return 2
    except BrokenPipeError:
        return 141
