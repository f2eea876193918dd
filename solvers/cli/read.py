"""kamni read: an exam statement to a task file."""

import argparse
from pathlib import Path

from solvers.cli.console import Parser, complain, read_bytes, write_bytes
from solvers.core.errors import InputError
from solvers.heaps import dump_task
from solvers.locale import _
from solvers.statements import MAX_FILE_BYTES, FoundGame, chosen_games, games_in_file

_MARKS = {"understood": "+", "harmless": " ", "dismissed": " ", "skipped": "?", "unknown": "!"}


def configure(parser: Parser) -> None:
    parser.option("file", metavar="FILE", help=_("a document with a statement, or - for standard input"))
    parser.option("--game", metavar="N", help=_("the number of the game, in a document with several"))
    parser.option("-o", "--out", type=Path, metavar="FILE", help=_("write the task file there, in UTF-8"))
    parser.option("--explain", action="store_true", help=_("show how each phrase was understood, not the task file"))


def run(args: argparse.Namespace) -> int:
    try:
        game = _game(args.file, args.game)
        for clause in game.reading.clauses if args.explain and game.reading else ():
            print(f"{_MARKS[clause.status]} {clause.phrase}\n    → {clause.meaning.to(args.lang)}")
        task_file = dump_task(game.safe_task())
    except InputError as error:
        complain(_("{file}: {cause}", file=args.file, cause=error.text), args.lang)
        return 2
    for warning in game.warnings:
        complain(warning, args.lang)
    if args.out:
        if args.out.exists() and args.file != "-" and args.out.samefile(args.file):
            raise InputError(_("the task file would replace the statement: give it another name"))
        write_bytes(args.out, task_file.encode())
    elif not args.explain:
        print(task_file, end="")
    return 0


def _game(name: str, choice: str | None) -> FoundGame:
    games = games_in_file(read_bytes(name, MAX_FILE_BYTES), name)
    chosen = chosen_games(games, choice or "") or games
    if len(chosen) > 1:
        raise InputError(_("the file holds {n} {n:game|games}: name one with --game", n=len(games)))
    return chosen[0]
