"""What a program printed, as series of numbers: those that one print wrote under one label."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from solvers.teaching.checker.dialect import print_calls
from solvers.teaching.checker.sandbox import Run

EXAM_NUMBERS = ("19", "20", "21")
_TOKEN = re.compile(r"\d+\.\d+(?:e-?\d+)?|(?<![\w-])-\d+|\d+|[^\W\d_]+\d?(?!\d)|[^\W\d_]+")
_WIDEST_TABLE = 5
_FEW = 4  # lines, which are too few to be known for a table by their shape alone


@dataclass
class Series:
    """`question` is the number that it was printed under, if any. One with no `values` is an empty answer."""

    site: int
    label: tuple[str, ...] = ()
    question: str | None = None
    values: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class _Print:
    site: int
    question: str | None
    words: tuple[str, ...]
    numbers: tuple[int, ...]
    is_list: bool


@dataclass(frozen=True)
class Printed:
    """For each print that wrote values, the ways to read them; and the prints of values that never ran."""

    readings: dict[int, list[list[Series]]]
    silent: list[int]
    numbers: list[int]  # all the values, in the order written


def read_output(tree: ast.AST, run: Run, names: Collection[str], labels: Collection[int]) -> Printed:
    """`names` are those of the task's questions, and `labels` the numbers that may stand beside a value."""
    calls = print_calls(tree)
    prints = list(_prints(calls, run, {*names, *EXAM_NUMBERS}))
    sites: dict[int, list[_Print]] = {}
    for one in prints:
        sites.setdefault(one.site, []).append(one)
    ran = {site for site, _text in run.prints}
    return Printed(
        {site: list(_readings(written, labels)) for site, written in sites.items()},
        [site for site, call in enumerate(calls) if site not in ran and not _is_literal(call)],
        [number for one in prints for number in one.numbers],
    )


def _prints(calls: Sequence[ast.Call], run: Run, names: set[str]) -> Iterator[_Print]:
    literals = [_literal_tokens(call) for call in calls]
    heading = None
    for site, text in run.prints:
        known = 0 <= site < len(calls)
        tokens, own = _TOKEN.findall(text), literals[site] if known else []
        named = [token for token in own if token in names]
        if not named and (opening := re.match(r"\D*?(\d+)\s*[):](?!\s*$)", text)) and opening[1] in names:
            named = own = [opening[1]] if "(" not in opening[0] and len(run.prints) <= 2 * len(names) else []
        words = tuple(token for token in tokens if token[0].isalpha())
        numbers = [token for token in tokens if token.lstrip("-").isdecimal() and len(token) < 4000]
        for token in own:
            if token in numbers:
                numbers.remove(token)
        question = named[0] if len(named) == 1 else None
        if known and _is_literal(calls[site]):
            heading = question if named else heading
        elif numbers or re.search(r"\[\]|set\(\)|None", text) or question:
            yield _Print(site, question or heading, words, tuple(map(int, numbers)), "[" in text)


def _readings(prints: list[_Print], labels: Collection[int]) -> Iterator[list[Series]]:
    """All the numbers as values; and, if the lines make a table, each column as values with the others as labels."""
    yield _gathered([(one, one.words, one.numbers) for one in prints])
    if len(widths := {len(one.numbers) for one in prints}) == 1 and 1 < (width := widths.pop()) <= _WIDEST_TABLE:
        for at in range(width):
            rests = [one.numbers[:at] + one.numbers[at + 1 :] for one in prints]
            if len(prints) > _FEW or (not prints[0].is_list and all(n in labels for rest in rests for n in rest)):
                rows = zip(prints, rests, strict=True)
                yield _gathered([(one, (*one.words, *map(str, rest)), (one.numbers[at],)) for one, rest in rows])
    if 1 < len(prints) <= _FEW:
        yield [Series(one.site, one.words, one.question, list(one.numbers)) for one in prints]


def _gathered(parts: list[tuple[_Print, tuple[str, ...], tuple[int, ...]]]) -> list[Series]:
    series: dict[object, Series] = {}
    for one, label, values in parts:
        series.setdefault((one.question, label), Series(one.site, label, one.question)).values.extend(values)
    return list(series.values())


def _literal_tokens(call: ast.Call) -> list[str]:
    """What the print itself spells out: labels, and never values."""
    parts = [part for arg in call.args for part in _pieces(arg)]
    return [token for part in parts if isinstance(part, ast.Constant) for token in _TOKEN.findall(str(part.value))]


def _pieces(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.JoinedStr(values):
            yield from values
        case ast.BinOp(left, ast.Add() | ast.Mod(), right):
            yield from (part for side in (left, right) for part in _pieces(side) if not _is_number(part))
        case ast.Call(ast.Attribute(template, "format")):
            yield template
        case _:
            yield node


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and not isinstance(node.value, str)


def _is_literal(call: ast.Call) -> bool:
    """Whether it prints the same whatever the program found: a heading or a rule."""
    return not any(isinstance(node, ast.Name) for arg in call.args for node in ast.walk(arg))
