"""kamni solve: the answers to task files and statements."""

import argparse
import json
from collections.abc import Sequence

from solvers.cli.console import Parser, complain, read_bytes
from solvers.core.errors import InputError
from solvers.heaps import Solution, solve
from solvers.heaps.views.reasons import fitting_in_words, reason
from solvers.heaps.views.summary import question_summary, rules_summary
from solvers.locale import Text, _, joined, verbatim
from solvers.statements import load_task


def configure(parser: Parser) -> None:
    parser.option(
        "files", nargs="+", metavar="FILE", help=_("a task file, a statement (.txt, .docx), or - for standard input")
    )
    parser.option("--json", action="store_true", help=_("print one line of JSON for each file"))


def run(args: argparse.Namespace) -> int:
    failed = False
    for name in args.files:
        try:
            task, notes = load_task(read_bytes(name), name)
            solution = solve(task)
            warnings = [*notes, *(solution.warnings if task.questions or not notes else ())]
            if args.json:
                _print_json(file=name, answers=solution.values, warnings=[text.to(args.lang) for text in warnings])
            else:
                print(joined(_report(name, solution, warnings), "\n").to(args.lang), flush=True)
        except InputError as error:
            failed = True
            if args.json:
                _print_json(file=name, error=error.text.to(args.lang))
            else:
                complain(joined([name, error.text], ": "), args.lang)
    return 2 if failed else 0


def _print_json(**line: object) -> None:
    print(json.dumps(line), flush=True)  # ASCII only, so that any console and any reader gets it whole


def _report(name: str, solution: Solution, warnings: Sequence[Text]) -> list[Text]:
    task = solution.task
    lines = [verbatim(name), rules_summary(task)]
    for number, answer in solution.answers.items():
        lines.append(joined([number, joined(answer.values) if answer.values else _("no answer")], ": "))
        details = [question_summary(answer.query, task.names), fitting_in_words(answer), reason(task, answer)]
        lines += [joined(["   ", detail]) for detail in details if detail]
    return lines + [_("Warning. {text:cap}", text=warning) for warning in warnings]
