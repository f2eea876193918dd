"""Evaluates an expression for many positions at once. Numbers too big for int64 become Python integers."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps.language.expressions import HEAPS, Node, total
from solvers.heaps.language.primes import are_prime, is_prime
from solvers.locale import _

Column = NDArray[Any]  # int64, or object where a number has outgrown it
Mask = NDArray[np.bool_]
Value = Any  # a Column, a Mask, or one int or bool that stands for every row

WIDE = 2**62
MAX_BITS = 2048

COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}


def numbers(node: Node, scope: Mapping[str, Value], rows: int) -> Column:
    """An expression's value in each row."""
    value = _number(node, scope, ())
    return value if isinstance(value, np.ndarray) else np.full(rows, value, np.int64 if abs(value) < WIDE else object)


def holds(node: Node, scope: Mapping[str, Value], rows: int) -> Mask:
    """Whether a condition holds in each row. The result is the caller's to change."""
    value = _evaluate(node, scope, ())
    if isinstance(value, np.ndarray):
        return value.copy() if node.op == "name" else value
    return np.full(rows, bool(value))


def magnitude(value: Value) -> int:
    if not isinstance(value, np.ndarray):
        return abs(int(value))
    return max(-int(value.min()), int(value.max())) if len(value) else 0


def _bits(value: Value) -> int:
    """`magnitude(value).bit_length()`, in one pass where nothing is negative."""
    union = int(np.bitwise_or.reduce(value)) if isinstance(value, np.ndarray) else int(value)
    return (union if union >= 0 else magnitude(value)).bit_length()


def _evaluate(node: Node, scope: Mapping[str, Value], guards: tuple[Value, ...]) -> Value:
    """`guards` say which rows count: `y > 0 and x % y == 0` must not fail where y is 0."""
    op, args = node.op, node.args
    if op == "name":
        if node.name in scope:
            return scope[node.name]
        return _evaluate(total(node.name, sum(heap in scope for heap in HEAPS)), scope, guards)
    if op in ("number", "truth"):
        return node.value if op == "number" else bool(node.value)
    if op in _ARITHMETIC:
        return _number(node, scope, guards)
    if op == "compare":
        left, result = _number(args[0], scope, guards), None
        for sign, arg in zip(node.signs, args[1:], strict=True):
            right = _number(arg, scope, guards if result is None else (*guards, result))
            link = COMPARE[sign](left, right)
            left, result = right, link if result is None else result & link
        return result
    if op in ("and", "or", "not"):
        left = _evaluate(args[0], scope, guards)
        if op == "and":
            return left & _evaluate(args[1], scope, (*guards, left))
        return (
            np.logical_not(left) if op == "not" else left | _evaluate(args[1], scope, (*guards, np.logical_not(left)))
        )
    values = [_number(arg, scope, guards) for arg in args]
    if op in ("neg", "abs"):
        return -values[0] if op == "neg" else abs(values[0])
    if op == "prime":
        tested = _where_it_counts(values[0], guards, 0)
        return are_prime(tested) if isinstance(tested, np.ndarray) else is_prime(tested)
    if not any(isinstance(value, np.ndarray) for value in values):
        return min(values) if op == "min" else max(values)
    wide = max(map(magnitude, values)) >= WIDE
    return reduce(np.minimum if op == "min" else np.maximum, map(_widened, values) if wide else values)


def _number(node: Node, scope: Mapping[str, Value], guards: tuple[Value, ...]) -> Value:
    if node.op == "number":
        return node.value
    if node.op in _ARITHMETIC:
        return _arithmetic(node, _number(node.args[0], scope, guards), _number(node.args[1], scope, guards), guards)
    value = scope[node.name] if node.name in scope else _evaluate(node, scope, guards)
    if isinstance(value, np.ndarray):
        return value.astype(np.int64) if value.dtype.kind == "b" else value
    return int(value)


def _arithmetic(node: Node, left: Value, right: Value, guards: tuple[Value, ...]) -> Value:
    op = node.op
    if op in ("//", "%") and not (right.all() if isinstance(right, np.ndarray) else right):
        right = _where_it_counts(right, guards, 1)
        if np.any(right == 0):
            raise InputError(_("division by zero in “{expression}”", expression=node))
    if op == "**":
        left, right = _where_it_counts(left, guards, 0), _where_it_counts(right, guards, 0)
        if np.any(right < 0):
            raise InputError(_("a negative power in “{expression}” is not a whole number", expression=node))
    left_bits, right_bits = _bits(left), _bits(right)
    bits = max(left_bits, right_bits) + 1
    if op == "*":
        bits = left_bits + right_bits
    elif op == "**" and left_bits > 1:
        bits = max(bits, (magnitude(left) - 1).bit_length() * magnitude(right) + 1)
    if bits > MAX_BITS:
        raise LimitError(_("“{expression}” gives a number of more than 600 digits", expression=node))
    if bits <= 62 or not (isinstance(left, np.ndarray) or isinstance(right, np.ndarray)):
        return _ARITHMETIC[op](left, right)
    checkpoint()
    result = _ARITHMETIC[op](_widened(left), _widened(right))
    return result if magnitude(result) >= WIDE else result.astype(np.int64)


def _widened(value: Value) -> Column:
    return np.asarray(value, dtype=object)


def _where_it_counts(value: Value, guards: tuple[Value, ...], harmless: int) -> Value:
    counts = reduce(np.logical_and, guards, np.True_)
    if not isinstance(counts, np.ndarray):
        return value if counts else harmless
    return np.where(counts, _widened(value) if magnitude(value) >= WIDE else value, harmless)
