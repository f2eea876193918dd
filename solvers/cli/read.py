"""kamni read: an exam statement to a task file."""

import argparse

from solvers.cli.console import Parser, complain, read_bytes
from solvers.core.errors import InputError
from solvers.heaps import dump_task
from solvers.locale import _
from solvers.statements import document_text, load_task, read_statement

_MARKS = {"understood": "+", "harmless": " ", "dismissed": " ", "skipped": "?", "unknown": "!"}


def configure(parser: Parser) -> None:
    parser.option("file", metavar="FILE", help=_("a statement as .txt or .docx, or - for standard input"))
    parser.option("--explain", action="store_true", help=_("show how each phrase was understood, not the task file"))


def run(args: argparse.Namespace) -> int:
    try:
        data = read_bytes(args.file)
        if args.explain:
            for clause in read_statement(document_text(data, args.file)).clauses:
                print(f"{_MARKS[clause.status]} {clause.phrase}\n    → {clause.meaning.to(args.lang)}")
        task, warnings = load_task(data, args.file)
    except InputError as error:
        complain(_("{file}: {cause}", file=args.file, cause=error.text), args.lang)
        return 2
    for warning in warnings:
        complain(warning, args.lang)
    if not args.explain:
        print(dump_task(task), end="")
    return 0
