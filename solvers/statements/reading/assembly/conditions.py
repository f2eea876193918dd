"""Conditions as the text states them, to conditions of a game with so many heaps."""

from dataclasses import replace

from solvers.heaps.language.expressions import HEAPS, Bound, Node, applied, every, name, some, substituted
from solvers.locale import _
from solvers.statements.reading.assembly.draft import DeclinedError, misfit, unclear
from solvers.statements.reading.facts.conditions import (
    AFTER,
    DIFFERENCE,
    HEAP,
    QUANTIFIERS,
    SOMETIME,
    about,
    is_vague,
    opposite,
    unstressed,
)


def bound(condition: Node) -> Bound | None:
    """A plain comparison of a name with a number; `>` and `<` become `>=` and `<=`."""
    plain = Bound.of(unstressed(condition))
    return plain.closed if plain and plain.subject.name and plain.sign != "!=" else None


def resolved(condition: Node, heaps: int, implied: str | None) -> Node:
    """`implied` is what "the heap" stands for, if anything does."""
    if is_vague(condition) or condition.op == SOMETIME:
        raise unclear()
    condition = unstressed(condition)
    if condition.op in ("and", "or"):
        return (every if condition.op == "and" else some)(resolved(arg, heaps, implied) for arg in condition.args)
    if condition.op == "not":
        return opposite(resolved(condition.args[0], heaps, implied))
    if condition.op == AFTER:
        return Node(AFTER, (resolved(condition.args[0], heaps, implied),))
    if DIFFERENCE in condition.names or (implied == DIFFERENCE and HEAP.name in condition.names):
        gap = applied("abs", applied("-", name("a"), name("b")))
        condition = substituted(condition, {DIFFERENCE: gap, HEAP.name: gap})
    names = condition.names
    if names & {*HEAPS[heaps:]} or (names & {"x", "y"} and (heaps, implied) != (2, "x")):
        raise misfit()
    if heaps == 1:
        if names & {"product", "largest", "smallest"}:
            raise misfit()
        test = condition.args[0] if condition.op in QUANTIFIERS else condition
        return test.mapped(lambda n: replace(n, name=implied or "a") if n.name in (HEAP.name, "sum", "a") else n)
    if condition.op in QUANTIFIERS:
        return _quantified(condition.args[0], condition.op == "any", heaps)
    if {"a", "b"} <= names and heaps != 2:
        raise misfit()
    if HEAP.name in names and implied is None:
        raise DeclinedError(_("it is not said which heap is meant"))
    if HEAP.name in names and implied in QUANTIFIERS:
        return _quantified(condition, implied == "any", heaps)
    return about(condition, implied) if implied and HEAP.name in names else condition


def _quantified(test: Node, existential: bool, heaps: int) -> Node:
    if (simple := bound(test)) and simple.sign != "==":
        return about(test, "largest" if (simple.sign == ">=") == existential else "smallest")
    return (some if existential else every)(about(test, heap) for heap in HEAPS[:heaps])
