"""Conditions on a position in words; as formulas where words would not do."""

from collections.abc import Callable

from solvers.heaps.language.expressions import HEAPS, MIRRORED, Node, negated, operands
from solvers.heaps.wording.formulas import Formulas, is_amount
from solvers.locale import Text, _, joined


def logic(node: Node, simple: Callable[[Node], Text]) -> Text:
    """Words for `and` and `or`, with brackets where they mix; `simple` words all the rest."""
    if node.op not in ("and", "or"):
        return simple(node)
    parts = operands(node, node.op)
    texts = [joined(["(", logic(p, simple), ")"], "") if p.op in ("and", "or", "not") else simple(p) for p in parts]
    text = texts[0]
    for other in texts[1:]:
        text = _("{p} and also {q}", p=text, q=other) if node.op == "and" else _("{p} or else {q}", p=text, q=other)
    return text


def condition(node: Node, formulas: Formulas, becomes: bool = False) -> Text:
    """A clause such as "the number of stones in the heap is even". With `becomes`, it tells of a change."""
    return logic(node, lambda part: _simple(part, formulas, becomes))


def _simple(node: Node, formulas: Formulas, becomes: bool) -> Text:
    if node.op == "truth":
        return joined(["0 = 0" if node.value else "0 = 1"])
    if node.op == "not":
        inner = node.args[0]
        if len(inner.signs) == 1:
            return _simple(negated(inner), formulas, becomes)
        said = condition(inner, formulas)
        return _("it is not true that {p}", p=joined(["(", said, ")"], "") if inner.op in ("and", "or") else said)
    if node.op == "prime":
        return _("{it} is a prime number", it=_subject(node.args[0], formulas) or formulas.show(node.args[0]))
    if len(node.signs) == 1:
        (left, right), sign = node.args, node.signs[0]
        words = _comparison(left, sign, right, formulas, becomes)
        return words or _comparison(right, MIRRORED[sign], left, formulas, becomes) or formulas.show(node)
    if len(node.signs) == 2 and {*node.signs} <= {"<", "<="} and (it := _subject(node.args[1], formulas)):
        low, _middle, high = node.args
        if is_amount(low) and is_amount(high):
            above, below = (
                bound_in_words(MIRRORED[node.signs[0]], formulas.show(low)),
                bound_in_words(node.signs[1], formulas.show(high)),
            )
            return _stated(it, _("{head} and {last}", head=above, last=below), becomes)
    return formulas.show(node)


def _comparison(left: Node, sign: str, right: Node, formulas: Formulas, becomes: bool) -> Text | None:
    if left.op == "%":
        return _remainder(left, sign, right, formulas)
    if not (it := _subject(left, formulas, sign)):
        return None
    if not is_amount(right):
        return _between_heaps(left.name, sign, right.name, formulas)
    n = formulas.show(right)
    if sign == "!=":
        return _("{it} differs from {n}", it=it, n=n)
    if sign == "==":
        return _("{it} becomes equal to {n}", it=it, n=n) if becomes else _("{it} equals {n}", it=it, n=n)
    return _stated(it, bound_in_words(sign, n), becomes)


def _stated(it: Text, bound: Text, becomes: bool) -> Text:
    return _("{it} becomes {bound}", it=it, bound=bound) if becomes else _("{it} is {bound}", it=it, bound=bound)


def bound_in_words(sign: str, n: Text) -> Text:
    return {
        ">=": _("no less than {n}", n=n),
        "<=": _("no more than {n}", n=n),
        ">": _("greater than {n}", n=n),
        "<": _("smaller than {n}", n=n),
    }.get(sign, n)


def _subject(node: Node, formulas: Formulas, sign: str = "==") -> Text | None:
    """What a name stands for. In Russian all of these are neuter, so one predicate suits them all."""
    name = node.name
    totals = {
        "sum": _("the total number of stones in the heaps"),
        "product": _("the product of the numbers of stones in the heaps"),
        "largest": _("the number of stones in the largest heap"),
        "smallest": _("the number of stones in the smallest heap"),
    }
    if name in (*HEAPS, "x", "y") or (name in totals and formulas.heaps == 1):
        return formulas.count(name)
    if (name, sign[0]) in (("largest", ">"), ("smallest", "<")):
        return _("the number of stones in at least one of the heaps")
    return totals.get(name)


def _remainder(division: Node, sign: str, rest: Node, formulas: Formulas) -> Text | None:
    it, divisor = _subject(division.args[0], formulas), division.args[1]
    if not it or sign not in ("==", "!=") or rest.op != "number" or divisor.op not in ("number", "name"):
        return None
    if divisor.value == 2 and rest.value < 2:
        return _("{it} is even", it=it) if (sign == "==") == (rest.value == 0) else _("{it} is odd", it=it)
    n = formulas.show(divisor)
    if rest.value == 0:
        return (
            _("{it} is divisible by {n}", it=it, n=n) if sign == "==" else _("{it} is not divisible by {n}", it=it, n=n)
        )
    return (
        _("{it} leaves a remainder of {rest} when divided by {n}", it=it, rest=rest.value, n=n)
        if sign == "=="
        else None
    )


def _between_heaps(left: str, sign: str, right: str, formulas: Formulas) -> Text | None:
    if formulas.heaps == 1 or left not in (*HEAPS, "x", "y"):
        return None
    here = formulas.place(left)
    if sign == "==" and right in ("smallest", "largest"):
        sign, there = "<=" if right == "smallest" else ">=", _("in any other heap")
    elif right in (*HEAPS, "x", "y"):
        there = formulas.place(right)
    else:
        return None
    return {
        "<": _("there are fewer stones {here} than {there}", here=here, there=there),
        ">": _("there are more stones {here} than {there}", here=here, there=there),
        "<=": _("there are no more stones {here} than {there}", here=here, there=there),
        ">=": _("there are no fewer stones {here} than {there}", here=here, there=there),
        "==": _("there are as many stones {here} as {there}", here=here, there=there),
        "!=": _("there are not as many stones {here} as {there}", here=here, there=there),
    }[sign]
