"""Sets of numbers, formulas and moves as they are written on a board: 27 ≤ S ≤ 53, 5 + 2S, ⌊S/3⌋."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import inf

from solvers.heaps.language.evaluation import numbers
from solvers.heaps.language.expressions import TRUE, Bound, Node, applied, compared, name, number, operands
from solvers.heaps.language.moves import Operation
from solvers.heaps.language.notation import TEXTBOOK
from solvers.heaps.wording.options import SIGNS
from solvers.locale import Text, _, listed, verbatim
from solvers.teaching.methods.by_hand.lines import Arrow
from solvers.teaching.methods.scans import Unavailable

MAX_PIECES = 24


def formula(node: Node, guard: Node = TRUE) -> str:
    """A quotient has no brackets for rounding where the `guard` makes it exact."""

    def chalked(part: Node) -> Node:
        if part.args and not part.names and not part.is_condition:
            return number(int(numbers(part, {}, 1)[0]))
        if part.op == "*":
            factor, rest = sorted(part.args, key=lambda arg: arg.op != "number")
            if factor.op == "number" and rest.op == "name" and rest.name.isalpha():
                return name(f"{factor.value}{rest.name}")
        if part.op == "//" and part.args[1].op == "number":
            top, n = part.args[0], part.args[1].value
            up = top.op == "+" and top.args[1] == number(n - 1)
            top = top.args[0] if up else top
            quotient = f"{top.name}/{n}" if top.op == "name" else f"({top.spelt(TEXTBOOK)})/{n}"
            if up or compared(applied("%", top, n), "==", 0) not in operands(guard, "and"):
                return name(f"⌈{quotient}⌉" if up else f"⌊{quotient}⌋")
            return name(quotient)
        return part

    return _unbroken(node.mapped(chalked).spelt(TEXTBOOK))


def position(heaps: Sequence[Node], guard: Node = TRUE) -> str:
    parts = [formula(heap, guard) for heap in heaps]
    return parts[0] if len(parts) == 1 else _unbroken(f"({', '.join(parts)})")


def move(arrow: Arrow, guarded: bool) -> Text:
    """ "×2" for one heap, "×2, to (5, 2S)" for two; with its condition, if that is `guarded`."""
    operation, to = arrow.move.way.move.operation, position(arrow.after, arrow.guard)
    if operation is None or operation.by_number is None:
        words = _("to {position}", position=to)
    elif len(arrow.after) == 1:
        words = verbatim(_sign(operation))
    else:
        words = _("{sign} to {position}", sign=_sign(operation), position=to)
    if not guarded:
        return words
    return _("{move} (if {guard})", move=words, guard=listed(map(_guard, operands(arrow.guard, "and"))))


def _sign(operation: Operation) -> str:
    return f"{SIGNS[operation.sign]}{operation.by_number}"


def _guard(test: Node) -> Text:
    bound = Bound.of(test)
    if bound and bound.subject.op == "%" and bound.sign in ("==", "!="):
        it, n = map(formula, bound.subject.args)
        if n == "2" and bound.value < 2:
            return _("{it} is even", it=it) if (bound.sign == "==") != bound.value else _("{it} is odd", it=it)
        if not bound.value:
            return (
                _("{n} divides {it}", it=it, n=n) if bound.sign == "==" else _("{n} does not divide {it}", it=it, n=n)
            )
    return verbatim(formula(test))


def among(subject: str, values: Sequence[int], low: float = -inf, high: float = inf) -> Text:
    """That the subject is one of some ascending values, given that it lies from `low` to `high` anyway."""
    runs = [run for run in _runs(values) if run[0] <= high and run[-1] >= low] or _runs(values)
    if len(runs) > MAX_PIECES:
        raise Unavailable(_("the values that fit do not make a few intervals"))
    pieces = []
    for is_interval, group in groupby(runs, lambda run: run.step == 1 and _is_interval(run, low, high)):
        if is_interval:
            pieces += [_interval(subject, run, low, high) for run in group]
        else:
            pieces.append(_unbroken(f"{subject} = ") + ", ".join(map(_listed, group)).replace("-", "−"))
    return reduce(lambda head, last: listed([head, last], "or"), map(verbatim, pieces))


def _is_interval(run: range, low: float, high: float) -> bool:
    return len(run) > 3 or (run[0] <= low) != (run[-1] >= high)


def _interval(subject: str, run: range, low: float, high: float) -> str:
    if run[0] <= low and run[-1] < high:
        return _unbroken(f"{subject} ≤ {run[-1]}")
    return _unbroken(f"{subject} ≥ {run[0]}" if run[-1] >= high else f"{run[0]} ≤ {subject} ≤ {run[-1]}")


def _listed(run: range) -> str:
    return ", ".join(map(str, run if len(run) < 7 else (run[0], run[1], "…", run[-1])))


def _runs(values: Sequence[int]) -> list[range]:
    """Intervals, and long runs of every second or third number."""
    runs, at = [], 0
    while at < len(values):
        step, end = values[at + 1] - values[at] if at + 1 < len(values) else 1, at + 1
        while end < len(values) and values[end] - values[end - 1] == step:
            end += 1
        if step > 1 and end - at < 5:
            step, end = 1, at + 1
        runs.append(range(values[at], values[end - 1] + 1, step))
        at = end
    return runs


def _unbroken(text: str) -> str:
    return text.replace(" ", "\xa0").replace("-", "−")
