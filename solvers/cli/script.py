"""kamni script: a task file or a statement to an exam-style script, or to a spreadsheet."""

from argparse import Namespace
from pathlib import Path

from solvers.cli.console import Parser, complain, read_bytes, write_bytes
from solvers.core.errors import InputError
from solvers.documents.move_tree import write_move_tree
from solvers.documents.spreadsheet import write_spreadsheet
from solvers.heaps import solve
from solvers.locale import _
from solvers.statements import load_task
from solvers.teaching.methods import Unavailable, write_script
from solvers.teaching.methods.program.templates import TEMPLATES


def configure(parser: Parser) -> None:
    parser.option("file", metavar="FILE", help=_("a task file or an exam statement; - reads standard input"))
    parser.option("-o", "--output", type=Path, metavar="OUT.py", help=_("save the script instead of printing it"))
    parser.option(
        "--template", choices=TEMPLATES, default="short", help=_("count the moves left (short) or those made (upward)")
    )
    parser.option("--move-tree", type=Path, metavar="OUT.xlsx", help=_("save the spreadsheet that a student can build"))
    parser.option(
        "--spreadsheet",
        type=Path,
        metavar="OUT.xlsx",
        help=_("save the full spreadsheet, or for two heaps the student's"),
    )


def run(args: Namespace) -> int:
    try:
        task, warnings = load_task(read_bytes(args.file), args.file)
        solution = solve(task)
        wanted = args.output or not (args.spreadsheet or args.move_tree)
        script = write_script(solution, args.lang, TEMPLATES[args.template]) if wanted else ""
    except Unavailable as error:
        raise InputError(_("there is no script for this task: {cause}", cause=error.text)) from None
    except InputError as error:
        raise InputError(_("{file}: {cause}", file=args.file, cause=error.text)) from None
    for warning in (*warnings, *solution.warnings):
        complain(warning, args.lang)
    if args.output:
        write_bytes(args.output, script.encode())
    else:
        print(script, end="")
    one_heap = not solution.answers or any(len(one.query.setup.start) == 1 for one in solution.answers.values())
    try:
        if args.spreadsheet:
            write_bytes(args.spreadsheet, (write_spreadsheet if one_heap else write_move_tree)(solution, args.lang))
        if args.move_tree:
            write_bytes(args.move_tree, write_move_tree(solution, args.lang))
    except Unavailable as error:
        raise InputError(_("there is no spreadsheet for this task: {cause}", cause=error.text)) from None
    return 0
