"""The exam-style script: its functions, then a line for each question."""

import json
from itertools import groupby

from solvers.heaps import Solution, Task
from solvers.heaps.language.answers import Count, Extremes, Sum, Total, Winner
from solvers.heaps.language.expressions import TRUE, Node, every, name, negated, number, substituted
from solvers.locale import Language, _
from solvers.teaching.methods.program.functions import Functions
from solvers.teaching.methods.program.listing import WIDTH, Line, closed_range, listing, python, row, wrapped
from solvers.teaching.methods.program.templates import SHORT, Template
from solvers.teaching.methods.scans import Scan, Unavailable, heading, scans

_SAFE_PLIES = 150  # within Python's default limit on recursion, at up to five frames a ply
_PRIME: list[Line] = ["def prime(n):", "    return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))"]


def write_script(solution: Solution, language: Language | None, template: Template = SHORT) -> str:
    """A program for Python 3.8 that prints a line per question. Raises `Unavailable` where there is none.

    With no language it has no comments.
    """
    blocks, plies = [], 0
    for functions, found in games(solution, template):
        questions = [line for scan in found for line in ("", *_question(solution.task, scan, functions))]
        blocks += [*functions.blocks(), questions[1:]]
        plies = max(plies, functions.plies)
    code = "\n".join(line for block in blocks for line in block if isinstance(line, str))
    needs = {"@lru_cache": "from functools import lru_cache", " prod(": "from math import prod"}
    imports: list[Line] = [line for sign, line in needs.items() if sign in code]
    if plies > _SAFE_PLIES:
        imports += ["from sys import setrecursionlimit", "", f"setrecursionlimit({(plies // 200 + 2) * 1000})"]
    return listing([imports, _PRIME if "prime(" in code else [], *blocks], language)


def games(solution: Solution, template: Template) -> list[tuple[Functions, list[Scan]]]:
    """The questions in runs that share their rules, each with its functions."""
    if not (found := scans(solution)):
        raise Unavailable(_("the task asks no question"))
    if unusual := [scan.answer.question.name for scan in found if not scan.is_usual]:
        raise Unavailable(_("question {name} is of a kind that has no script", name=unusual[0]))
    runs = [list(run) for _rules, run in groupby(found, lambda scan: scan.query.setup.rules)]
    return [(Functions(run, template), run) for run in runs]


def start_of(scan: Scan) -> list[str]:
    """The arguments that stand for a question's start."""
    return [*map(python, scan.setting.start), *scan.setting.rules.unknowns]


def _condition(scan: Scan, functions: Functions) -> Node:
    """What a start must pass: it is in the range, it is not final, and it fits."""
    start, tests = start_of(scan), [scan.inside]
    if scan.may_have_ended:
        tests.append(negated(scan.in_unknowns(functions.rules.end)))
    if functions.rules.may_stick and not scan.all_count:
        tests.append(name(functions.call("moves", start)))
    calls = {claim.name: functions.test(claim, start) for claim in scan.claims}
    return every([*tests, substituted(scan.in_unknowns(scan.when), calls)])


def _question(task: Task, scan: Scan, functions: Functions) -> list[Line]:
    question, kind = scan.answer.question, scan.query.kind
    value = python(scan.reported)
    if any(node.is_condition for node in scan.reported.walk()):
        value = f"int({value})"
    if kind == Winner():
        value = f"1 if {functions.call('wins', start_of(scan))} else 2"
    elif kind == Count() and scan.limits:
        value = row(list(scan.limits))
    loops = [f"for {unknown} in {closed_range(*map(number, ends))}" for unknown, ends in scan.limits.items()]
    test = [] if (condition := _condition(scan, functions)) == TRUE else [f"if {python(condition)}"]
    if not loops:
        search = f"fit = [{value}] {test[0]} else []" if test else f"fit = [{value}]"
    elif kind == Count() or [value] == list(scan.limits):
        search = wrapped("fit = [", [value, *loops, *test], "]")
    else:
        search = wrapped("fit = sorted({", [value, *loops, *test], "})")
    plain_name = question.name.isascii() and question.name.isprintable()
    label = json.dumps(f"{question.name}:" if plain_name else f"#{task.questions.index(question) + 1}:")
    printed = _printed(scan)
    code = [f"print({label}, {printed.replace('fit', search.removeprefix('fit = '))})"]
    if not loops or printed.count("fit") > 1 or len(code[0]) > WIDTH:
        code = [search, f"print({label}, {printed})"]
    return [(0, heading(scan.query, task.names)), *([(0, scan.note)] if scan.note else []), *code]


def _printed(scan: Scan) -> str:
    """The arguments of `print` that turn the ascending list `fit` into the answer."""
    kind, descending, values = scan.query.kind, scan.query.descending, "fit"
    match kind:
        case Count():
            return "len(fit)"
        case Total() if scan.answer.count:
            return "sum(fit)" if kind == Sum() else "prod(fit)"
        case Extremes(smallest, largest) if len(scan.answer.values) == smallest + largest:
            if max(smallest, largest) == 1:
                ends = [end for end, wanted in (("min(fit)", smallest), ("max(fit)", largest)) if wanted]
                return ", ".join(reversed(ends) if descending else ends)
            values = f"fit[:{smallest}]" if smallest else f"fit[-{largest}:]"
    return f"*reversed({values})" if descending else f"*{values}"
