"""One action as a move of a game with so many heaps."""

from dataclasses import replace

from solvers.heaps.language.expressions import (
    HEAPS,
    Node,
    applied,
    compared,
    every,
    name,
    operands,
    substituted,
)
from solvers.heaps.language.moves import Change, Move, Operation, Rounding
from solvers.locale import _
from solvers.statements.reading.assembly.conditions import resolved
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    misfit,
    unclear,
)
from solvers.statements.reading.facts.conditions import (
    AFTER,
    remainder,
    untimed,
)
from solvers.statements.reading.facts.rules import Action, Doubt, X, Y

UNEVEN = _("it is not said what happens when the stones do not divide evenly")


def placed(action: Action, heaps: int, rounding: Rounding, ties: bool) -> Move:
    """`rounding` is for a division that has none. With `ties`, either of two equal heaps counts as the smaller and
    as the larger."""
    move, target = action.move, "any" if heaps == 1 and action.target in ("a", "each") else action.target
    if target in HEAPS[heaps:] or (heaps != 2 and (target in ("smaller", "larger") or "y" in move.names)):
        raise misfit()
    if action.heaps not in (None, heaps) or move.names & {*HEAPS[heaps:]}:
        raise misfit()
    unnamed = target == "any" and "x" in move.names and "b" in action.value.names  # or "the other"?
    if target == "other" or unnamed or (heaps > 1 and Doubt.ON_ALL_HEAPS in action.doubts):
        raise DeclinedError(_("it is not said which heap is meant"))
    if heaps == 1 and "sum" in move.condition.names and move.condition == untimed(move.condition):
        raise unclear()  # in "прибавить 3, если сумма чётна", it may be the result
    implied = (
        None
        if target == "each" or not move.changes or move.changes[0].heap != "x"
        else target
        if target in HEAPS
        else "x"
    )
    move = replace(move, condition=resolved(move.condition, heaps, implied))
    if target in ("smaller", "larger"):
        sign = "<" if target == "smaller" else ">"
        move = replace(move, condition=every([compared(X, f"{sign}=" if ties else sign, Y), move.condition]))
    if action.sign == "/":
        mode = Rounding.EXACT if divides_evenly(action) else action.rounding or rounding
        move = move.doing(Operation("/", action.value.args[1], mode), "x")
    elif action.divisors:
        move = _shared(action, move)
    move = replace(move, condition=move.condition.mapped(lambda node: _foreseen(node, move, implied)))
    if target != "each" and target not in HEAPS:
        return move
    ways = [_on(move, heap) for heap in (HEAPS[:heaps] if target == "each" else target)]
    changes = tuple(change for way in ways for change in way.changes)
    return replace(ways[0], changes=changes, condition=every(way.condition for way in ways))


def divides_evenly(action: Action) -> bool:
    """Whether the action's own condition leaves nothing to round."""
    return {remainder(n) for n in action.divisors} <= set(operands(action.move.condition, "and"))


def _shared(action: Action, move: Move) -> Move:
    """A share of the heap must come out whole. "Take half, rounding down" does not say which half is rounded."""
    if not divides_evenly(action):
        if action.rounding is Rounding.EXACT:
            move = replace(move, condition=every([move.condition, *(remainder(n, of=X) for n in action.divisors)]))
        elif action.rounding is not Rounding.DOWN or action.value.op == "-":
            raise DeclinedError(UNEVEN)
    return move.mapped(lambda value: value.mapped(lambda node: replace(node, op="//") if node.op == "/" else node))


def _foreseen(node: Node, move: Move, heap: str | None) -> Node:
    """A test of the position after a move, in terms of the one before it."""
    if node.op != AFTER:
        return node
    if len(move.changes) != 1 or not heap or not node.names <= {heap, "sum"}:
        raise unclear()
    value = move.changes[0].value
    return substituted(node.args[0], {heap: value, "sum": applied("+", applied("-", name("sum"), X), value)})


def _on(move: Move, heap: str) -> Move:
    letters = {"x": name(heap), "y": name("b" if heap == "a" else "a")}
    move = move.mapped(lambda node: substituted(node, letters))
    return replace(move, changes=tuple(Change(letters[old].name, value) for old, value in move.changes))
