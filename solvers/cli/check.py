"""kamni check: runs a student's program for a task in the sandbox, and says what is wrong with it."""

import json
from argparse import Namespace

from solvers.cli.console import Parser, complain, read_bytes
from solvers.core.errors import said_of
from solvers.core.files import decode
from solvers.heaps import solve
from solvers.locale import _, joined
from solvers.statements import load_task
from solvers.teaching.checker import check_program


def configure(parser: Parser) -> None:
    parser.option("task", metavar="TASK", help=_("a task file or an exam statement; - reads standard input"))
    parser.option("program", metavar="PROGRAM", help=_("the student's program in Python"))
    parser.option("--json", action="store_true", help=_("print the result as one line of JSON"))


def run(args: Namespace) -> int:
    with said_of(_("the file “{name}”", name=args.task)):
        task, warnings = load_task(read_bytes(args.task), args.task)
        solution = solve(task)
    with said_of(_("the file “{name}”", name=args.program)):
        diagnosis = check_program(solution, decode(read_bytes(args.program)))
    for warning in (*warnings, *solution.warnings):
        complain(warning, args.lang)
    if args.json:
        findings = [{"line": one.line, "message": one.text.to(args.lang)} for one in diagnosis.findings]
        print(json.dumps({"output": diagnosis.output, "verdict": diagnosis.verdict, "findings": findings}))
    else:
        shown = "".join(char for char in diagnosis.output if char.isprintable() or char in "\n\t").rstrip()
        lines = [diagnosis.summary, *(finding.placed for finding in diagnosis.findings)]
        print(joined([*([shown, ""] if shown else []), *lines], "\n").to(args.lang))
    return 0
