"""kamni battle: battle.in to battle.out, or a file to standard output."""

from argparse import Namespace
from pathlib import Path

from solvers.battle import read_battle, solve, write_answer
from solvers.cli.console import Parser, read_bytes, write_bytes
from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.locale import _


def configure(parser: Parser) -> None:
    parser.option(
        "file",
        nargs="?",
        metavar="FILE",
        help=_("a battle to solve and print, or - for standard input (default: read battle.in, write battle.out)"),
    )


def run(args: Namespace) -> int:
    name = "battle.in" if args.file is None else args.file
    try:
        battle = read_battle(decode(read_bytes(name)))
    except InputError as error:
        if name == "-":
            raise
        raise InputError(_("{file}: {cause}", file=name, cause=error.text)) from error
    answer = write_answer(battle, solve(battle.rules, battle.turns))
    if args.file is None:
        write_bytes(Path("battle.out"), answer.encode())
    else:
        print(answer, end="")
    return 0
