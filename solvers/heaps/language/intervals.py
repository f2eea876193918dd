"""Evaluates an expression over ranges of values, to prove what holds for infinitely many positions.

A range is `(low, high)`, either of which may be infinite. A condition's range lies within (0, 1).
The result always covers every value that the expression can take; it may cover more.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import inf

from solvers.heaps.language.expressions import HEAPS, Node, total

Range = tuple[float, float]  # whole numbers, kept exact as ints, or infinities

ANY: Range = (-inf, inf)
NEVER: Range = (0, 0)
MAYBE: Range = (0, 1)
ALWAYS: Range = (1, 1)
_HUGE = 10**150  # past this a bound is given up, so that arithmetic with infinities never overflows a float


def hull(ranges: Iterable[Range]) -> Range:
    lows, highs = zip(*ranges, strict=True)
    return min(lows), max(highs)


def estimate(node: Node, scope: Mapping[str, Range]) -> Range:
    """A range that holds the expression's value wherever the names stay within theirs."""
    if node.op in ("number", "truth"):
        return node.value, node.value
    if node.op == "name":
        if node.name in scope:
            return scope[node.name]
        return estimate(total(node.name, sum(heap in scope for heap in HEAPS)), scope)
    args = [estimate(arg, scope) for arg in node.args]
    if node.op == "compare":
        args = [_compare(sign, *pair) for sign, pair in zip(node.signs, pairwise(args), strict=True)]
    low, high = _apply(node.op, args)
    return (-inf if low < -_HUGE else min(low, _HUGE)), (inf if high > _HUGE else max(high, -_HUGE))


def _apply(op: str, args: list[Range]) -> Range:
    lows, highs = zip(*args, strict=True)
    (low, high), (other_low, other_high) = args[0], args[-1]
    match op:
        case "and" | "compare" | "min":
            return min(lows), min(highs)
        case "or" | "max":
            return max(lows), max(highs)
        case "not":
            return 1 - high, 1 - low
        case "neg":
            return -high, -low
        case "abs":
            return max(low, -high, 0), max(-low, high)
        case "+":
            return low + other_low, high + other_high
        case "-":
            return low - other_high, high - other_low
        case "*":
            products = [x * y if x and y else 0 for x in args[0] for y in args[1]]
            return min(products), max(products)
        case "//" if other_low >= 1:
            quotients = [x if abs(x) == inf else -(x < 0) if y == inf else x // y for x in args[0] for y in args[1]]
            return min(quotients), max(quotients)
        case "%" if other_low >= 1:
            if low == high and other_low == other_high:
                return low % other_low, low % other_low
            return 0, min(other_high - 1, high if low >= 0 else inf)
        case "**" if low >= 0 and other_low >= 0:
            return (_power(low, other_low, _HUGE) if low else 0), max(_power(high, other_high, inf), 1)
        case "prime":
            return MAYBE
    return ANY


def _power(base: float, exponent: float, if_huge: float) -> float:
    if base <= 1 or exponent == 0:
        return 1
    if inf in (base, exponent) or (int(base).bit_length() - 1) * exponent > _HUGE.bit_length():
        return if_huge
    return int(int(base) ** int(exponent))


def _compare(sign: str, left: Range, right: Range) -> Range:
    if sign in (">", ">="):
        return _compare(sign.replace(">", "<"), right, left)
    if sign == "<":
        return int(left[1] < right[0]), int(left[0] < right[1])
    if sign == "<=":
        return int(left[1] <= right[0]), int(left[0] <= right[1])
    surely, possibly = left[0] == left[1] == right[0] == right[1], left[0] <= right[1] and right[0] <= left[1]
    return (int(surely), int(possibly)) if sign == "==" else (int(not possibly), int(not surely))
