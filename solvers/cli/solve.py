"""kamni solve: the answers to task files, statements and whole documents."""

import argparse
import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.cli.console import Parser, complain, read_bytes
from solvers.core.errors import InputError
from solvers.heaps import Solution, solve
from solvers.heaps.views.reasons import fitting_in_words, reason
from solvers.heaps.views.summary import question_summary, rules_summary
from solvers.locale import Text, _, joined, verbatim
from solvers.statements import MAX_FILE_BYTES, FoundGame, games_in_file, only_game


def configure(parser: Parser) -> None:
    parser.option(
        "files",
        nargs="+",
        metavar="FILE",
        help=_("a task file, a document (PDF, Word, ODT, RTF, HTML, text), or - for standard input"),
    )
    parser.option("--all", action="store_true", help=_("solve every game in each file"))
    parser.option(
        "--json", action="store_true", help=_("print one line of JSON for each file, or with --all for each game")
    )


def run(args: argparse.Namespace) -> int:
    solved = []
    for name in _expanded(args.files):
        try:
            games = games_in_file(read_bytes(name, MAX_FILE_BYTES), name)
            if args.all:
                solved += [_solve(game, {"file": name, "game": game.label}, args) for game in games]
            else:
                solved.append(_solve(only_game(games), {"file": name}, args))
        except InputError as error:
            solved.append(False)
            _refuse(error, {"file": name, "game": None} if args.all else {"file": name}, args)
    return 0 if all(solved) else 2


def _expanded(names: Sequence[str]) -> Iterator[str]:
    """Windows leaves `*.toml` to the program. A pattern that fits nothing is kept, to be reported as missing."""
    for name in names:
        is_pattern = ("*" in name or "?" in name) and not os.path.lexists(name)
        path = Path(re.sub(r"\*+", "*", name).replace("[", "[[]"))
        matches = Path(path.anchor).glob(str(path.relative_to(path.anchor))) if is_pattern else ()
        yield from sorted(map(str, matches)) or [name]


def _solve(game: FoundGame, source: dict[str, str | None], args: argparse.Namespace) -> bool:
    """Print a game's answers or why it has none, and return whether it has."""
    try:
        solution = solve(game.safe_task())
        warnings = [*game.warnings, *(solution.warnings if solution.task.questions or not game.warnings else ())]
        if args.json:
            _print_json(**source, answers=solution.values, warnings=[text.to(args.lang) for text in warnings])
        else:
            report = joined([_title(source), *_report(solution, warnings)], "\n").to(args.lang)
            print(report, end="\n\n" if args.all else "\n", flush=True)
    except InputError as error:
        _refuse(error, source, args)
        return False
    return True


def _refuse(error: InputError, source: dict[str, str | None], args: argparse.Namespace) -> None:
    if args.json:
        _print_json(**source, error=error.text.to(args.lang))
    else:
        complain(joined([_title(source), error.text], ": "), args.lang)


def _title(source: dict[str, str | None]) -> Text:
    if source.get("game"):
        return _("{file}, game {game}", file=source["file"], game=source["game"])
    return verbatim(source["file"])


def _print_json(**line: object) -> None:
    print(json.dumps(line), flush=True)  # ASCII only, so that any console and any reader gets it whole


def _report(solution: Solution, warnings: Sequence[Text]) -> list[Text]:
    task = solution.task
    lines = [rules_summary(task)]
    for number, answer in solution.answers.items():
        lines.append(joined([number, joined(answer.values) if answer.values else _("no answer")], ": "))
        details = [question_summary(answer.query, task.names), fitting_in_words(answer), reason(task, answer)]
        lines += [joined(["   ", detail]) for detail in details if detail]
    return lines + [_("Warning. {text:cap}", text=warning) for warning in warnings]
