"""One action as a move of a game with so many heaps."""

from dataclasses import replace

from solvers.heaps.language.expressions import (
    HEAPS,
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
)
from solvers.statements.reading.facts.conditions import (
    remainder,
)
from solvers.statements.reading.facts.rules import Action, X, Y

UNEVEN = _("it is not said what happens when the stones do not divide evenly")


def placed(action: Action, heaps: int, rounding: Rounding, ties: bool) -> Move:
    """`rounding` is for a division that has none. With `ties`, either of two equal heaps counts as the smaller and
    as the larger."""
    move, target = action.move, "any" if heaps == 1 and action.target in ("a", "each") else action.target
    if target in HEAPS[heaps:] or (heaps != 2 and (target in ("smaller", "larger") or "y" in move.names)):
        raise misfit()
    implied = None if target == "each" or not move.changes else target if target in HEAPS else "x"
    move = replace(move, condition=resolved(move.condition, heaps, implied))
    if target in ("smaller", "larger"):
        sign = "<" if target == "smaller" else ">"
        move = replace(move, condition=every([compared(X, f"{sign}=" if ties else sign, Y), move.condition]))
    if action.sign == "/":
        mode = Rounding.EXACT if divides_evenly(action) else action.rounding or rounding
        move = move.doing(Operation("/", action.value.args[1], mode), "x")
    elif any(node.op == "/" for node in action.value.walk()):
        if not divides_evenly(action):
            raise DeclinedError(UNEVEN)
        move = move.mapped(lambda value: value.mapped(lambda node: replace(node, op="//") if node.op == "/" else node))
    if target != "each" and target not in HEAPS:
        return move
    ways = [_on(move, heap) for heap in (HEAPS[:heaps] if target == "each" else target)]
    changes = tuple(change for way in ways for change in way.changes)
    return replace(ways[0], changes=changes, condition=every(way.condition for way in ways))


def divides_evenly(action: Action) -> bool:
    """Whether the action's own condition leaves nothing to round."""
    needs = {remainder(node.args[1]) for node in action.value.walk() if node.op == "/"}
    return needs <= set(operands(action.move.condition, "and"))


def _on(move: Move, heap: str) -> Move:
    letters = {"x": name(heap), "y": name("b" if heap == "a" else "a")}
    move = move.mapped(lambda node: substituted(node, letters))
    return replace(move, changes=tuple(Change(letters[old].name, value) for old, value in move.changes))
