"""kamni grundy: the Grundy numbers and the period of games on one heap."""

import json
import sys
import textwrap
from argparse import Namespace
from time import monotonic

import numpy as np

from solvers.cli.console import Parser, complain
from solvers.core.errors import InputError
from solvers.grundy import Numbers, grundy_numbers, parse_rule, parse_size
from solvers.grundy.values import DEFAULT_UP_TO, MAX_UP_TO
from solvers.locale import Language, Text, _, joined

# Without --up-to, a game that needs the quadratic mex stops after this much work: nine times what 0.56 needs.
DEFAULT_EFFORT = 1e10
MAX_SHOWN = 1_000_000


def configure(parser: Parser) -> None:
    parser.option(
        "games",
        nargs="+",
        metavar="CODE",
        help=_("an octal code (0.77), a subtraction set (2,4,7) or a name: nim, kayles, dawson, dawson-kayles, grundy"),
    )
    parser.option(
        "--up-to",
        metavar="N",
        help=_("search for a period up to heap N (default: {n:,}, or less for the slowest games)", n=DEFAULT_UP_TO),
    )
    parser.option("--show", metavar="N", default="100", help=_("print the numbers of the first N heaps (default: 100)"))
    parser.option("--json", action="store_true", help=_("print one line of JSON for each game"))


def run(args: Namespace) -> int:
    up_to = DEFAULT_UP_TO if args.up_to is None else _count("--up-to", args.up_to, MAX_UP_TO)
    effort = DEFAULT_EFFORT if args.up_to is None else None
    shown = _count("--show", args.show, MAX_SHOWN)
    status, gap = 0, ""
    for game in args.games:
        try:
            rule = parse_rule(game)
        except InputError as error:
            complain(error.at(_("game “{text}”", text=game[:40])).text, args.lang)
            if args.json:
                print(json.dumps({"game": game, "error": error.text.to(args.lang)}))
            status = 2
            continue
        progress = _Progress(rule.code, up_to, args.lang)
        try:
            numbers = grundy_numbers(rule, up_to, effort, progress.show)
        finally:
            progress.clear()
        values = numbers.of(np.arange(shown if numbers.complete else min(shown, numbers.up_to + 1))).tolist()
        if args.json:
            print(json.dumps(_record(game, numbers, values)), flush=True)
        else:
            print(gap + "\n".join(_report(numbers, values, numbers.up_to < up_to, args.lang)), flush=True)
            gap = "\n"
    return status


def _count(option: str, text: str, most: int) -> int:
    try:
        count = parse_size(text)
    except InputError:
        count = -1
    if not 0 <= count <= most:
        raise InputError(
            _("{name} takes a whole number from 0 to {n:,}, not “{text}”", name=option, n=most, text=text[:40])
        )
    return count


def _record(game: str, numbers: Numbers, values: list[int]) -> dict[str, object]:
    period = numbers.period
    return {
        "game": game,
        "preperiod": period.preperiod if period else None,
        "period": period.length if period else None,
        "up_to": None if numbers.rule.kind == "nim" else numbers.up_to,
        "values": values,
    }


def _report(numbers: Numbers, values: list[int], stopped_early: bool, language: Language) -> list[str]:
    lines: list[Text] = [
        _("{game:cap}. {summary:cap}.", game=numbers.rule.title(), summary=numbers.summary()),
        _("A move: {moves}.", moves=joined(numbers.rule.words(), "; ")),
        numbers.evidence(),
    ]
    if not numbers.complete:
        lines.append(numbers.extremes())
        if stopped_early:
            lines.append(_("This game is slow to compute, so the search stopped early. --up-to N takes it further."))
    report = [row for line in lines for row in textwrap.wrap(line.to(language), 100)]
    width = len(str(max(values, default=0)))
    for first in range(0, len(values), 20):
        row = " ".join(f"{value:>{width}}" for value in values[first : first + 20])
        report.append(f"{first:>{len(str(len(values)))}}: {row}")
    return report


class _Progress:
    """Progress on standard error: one line kept up to date on a terminal, a line now and then in a log."""

    def __init__(self, game: str, up_to: int, language: Language) -> None:
        self.game, self.up_to, self.language = game, up_to, language
        self.terminal = sys.stderr.isatty()
        self.time, self.heap, self.width = monotonic(), 0, 0

    def show(self, heap: int) -> None:
        waited = monotonic() - self.time
        if waited > 0.2 if self.terminal else waited > 10 or heap - self.heap >= max(100_000, self.up_to // 10):
            line = _("{game}: heap {heap:,} of {n:,}", game=self.game, heap=heap, n=self.up_to).to(self.language)
            print(line, end="\r" if self.terminal else "\n", file=sys.stderr, flush=True)
            self.time, self.heap, self.width = monotonic(), heap, len(line)

    def clear(self) -> None:
        if self.terminal and self.width:
            print(" " * self.width, end="\r", file=sys.stderr, flush=True)
