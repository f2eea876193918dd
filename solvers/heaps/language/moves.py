"""One entry of `moves`: `CHANGE [for k in LOW..HIGH] [if CONDITION] [once [each]] [no repeat] [by PLAYER]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from solvers.heaps.language.claims import PLAYERS
from solvers.heaps.language.expressions import HEAPS, STRENGTH, TRUE, Node, applied, compared, every, name, operands
from solvers.heaps.language.intervals import ANY, Range, estimate
from solvers.heaps.language.parser import Parser, position_names
from solvers.locale import _

_TIGHTEST = STRENGTH["**"]  # an operand and its power, but no sum or product: is `*2+1` x*2+1 or x*3?


class Rounding(StrEnum):
    DOWN = "down"
    UP = "up"
    EXACT = "exact"


class Once(StrEnum):
    IN_GAME = "once"
    EACH = "once each"


class Change(NamedTuple):
    heap: str  # a letter, or "x" for any heap and "y" for the other
    value: Node


@dataclass(frozen=True)
class Operation:
    """What is done to a heap: `sign` is "+", "-", "*" or "/", and a division has a `rounding`."""

    sign: str
    amount: Node
    rounding: Rounding | None = None

    @staticmethod
    def of(change: Change, condition: Node = TRUE) -> "Operation | None":
        """The operation that a change makes, however it is spelt; None for any other formula."""
        heap, value = change
        core = value.args[0] if value.op == "neg" else value
        if core.op == "//":
            divisions = (Operation("/", core.args[1], mode) for mode in (Rounding.EXACT, Rounding.DOWN, Rounding.UP))
            tests = (TRUE, *operands(condition, "and"))
            return next((one for one in divisions if value in one._spellings(heap) and one.needs(heap) in tests), None)
        if value.op in ("+", "-", "*") and value.args[0] == name(heap):
            return Operation(value.op, value.args[1])
        if value.op in ("+", "*") and value.args[1] == name(heap):
            return Operation(value.op, value.args[0])
        return None

    def on(self, heap: str) -> Change:
        return Change(heap, self._spellings(heap)[0])

    def needs(self, heap: str) -> Node:
        """What must hold before the move."""
        return compared(applied("%", name(heap), self.amount), "==", 0) if self.rounding is Rounding.EXACT else TRUE

    @property
    def by_number(self) -> int | None:
        """The amount, if it is a plain number."""
        return self.amount.value if self.amount.op == "number" else None

    def __str__(self) -> str:
        amount = str(self.amount) if self.amount.strength >= _TIGHTEST else f"({self.amount})"
        return f"{self.sign}{amount} {self.rounding}" if self.rounding else f"{self.sign}{amount}"

    def _spellings(self, heap: str) -> list[Node]:
        """The heap's new value, in the plainest spelling first."""
        x, n = name(heap), self.amount
        if self.rounding is not Rounding.UP:
            return [applied("//" if self.rounding else self.sign, x, n)]
        ceiling = applied("neg", applied("//", applied("neg", x), n))
        return [applied("//", applied("+", x, n.value - 1), n), ceiling] if self.by_number else [ceiling]


@dataclass(frozen=True)
class Move:
    """A parsed move. It keeps no trace of its spelling: `/2 exact` and `x = x // 2 if x % 2 == 0` are equal."""

    changes: tuple[Change, ...] = ()  # none for a pass
    k_range: tuple[Node, Node] | None = None
    condition: Node = TRUE
    once: Once | None = None
    by: int | None = None
    no_repeat: bool = False  # where some moves are so marked, the game's ban holds only for them

    @cached_property
    def operations(self) -> tuple[Operation | None, ...]:
        """One for each change."""
        return tuple(Operation.of(change, self.condition) for change in self.changes)

    @property
    def operation(self) -> Operation | None:
        """That of a move which changes one heap."""
        return self.operations[0] if len(self.changes) == 1 else None

    @cached_property
    def guard(self) -> Node:
        """The condition, less what exact division implies."""
        implied = [one.needs(heap) for (heap, _value), one in zip(self.changes, self.operations, strict=True) if one]
        return every(part for part in operands(self.condition, "and") if part not in implied)

    @property
    def unguarded(self) -> "Move":
        """The move without its `guard`."""
        guards = operands(self.guard, "and")
        return replace(self, condition=every(part for part in operands(self.condition, "and") if part not in guards))

    def doing(self, operation: Operation, heap: str) -> "Move":
        """The move with this done to a heap, in place of whatever it did to it."""
        done = {change.heap: (change, one) for change, one in zip(self.changes, self.operations, strict=True)}
        done[heap] = operation.on(heap), operation
        needs = [one.needs(change.heap) for change, one in done.values() if one]
        changes = tuple(change for change, _one in done.values())
        return replace(self, changes=changes, condition=every([self.guard, *needs]))

    def mapped(self, rewrite: Callable[[Node], Node]) -> "Move":
        """The move with each of its expressions rewritten."""
        return replace(
            self,
            changes=tuple(Change(heap, rewrite(value)) for heap, value in self.changes),
            k_range=self.k_range and (rewrite(self.k_range[0]), rewrite(self.k_range[1])),
            condition=rewrite(self.condition),
        )

    @cached_property
    def names(self) -> frozenset[str]:
        nodes = [*(change.value for change in self.changes), *(self.k_range or ()), self.condition]
        return frozenset(change.heap for change in self.changes).union(*(node.names for node in nodes))

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is a single move that either player may always make, heaps permitting."""
        return self == Move(self.changes)

    @cached_property
    def may_go_negative(self) -> bool:
        scope: dict[str, Range] = dict.fromkeys((*self.names, *HEAPS), (0, inf))
        return any(estimate(value, scope | {"k": ANY})[0] < 0 for _heap, value in self.changes)

    def heaps(self, count: int) -> list[int | None]:
        """The heap that each way of making this move is "on": any for `x`, the named one, or None for no single one."""
        if self.names & {"x", "y"}:
            return list(range(count))
        return [HEAPS.index(self.changes[0].heap) if len(self.changes) == 1 else None]

    def __str__(self) -> str:
        """The move as a task file spells it."""
        parts, condition = ["; ".join(f"{heap} = {value}" for heap, value in self.changes) or "pass"], self.condition
        if self.operation and self.changes[0].heap == "x" and (self.operation.rounding or self._is_short):
            parts, condition = [str(self.operation)], self.guard
        if self.k_range:
            parts.append(f"for k in {self.k_range[0]}..{self.k_range[1]}")
        if condition != TRUE:
            parts.append(f"if {condition}")
        if self.once:
            parts.append(self.once)
        if self.no_repeat:
            parts.append("no repeat")
        if self.by is not None:
            parts.append(f"by {PLAYERS[self.by]}")
        return " ".join(parts)

    @property
    def _is_short(self) -> bool:
        return self.operation is not None and self.operation.by_number is not None


@lru_cache(maxsize=1024)
def parse_move(source: str, heaps: int) -> Move:
    names = (*position_names(heaps), *_aliases(heaps))
    with_k = (*names, "k") if re.search(r"\bfor\b", source) else names
    parser = Parser(source, with_k)
    move = _change(parser, heaps)
    if parser.take("for"):
        parser.expect("k")
        parser.expect("in")
        parser.names = names
        low = parser.number()
        parser.expect("..")
        move = replace(move, k_range=(low, parser.number()))
        parser.names = with_k
    if parser.take("if"):
        move = replace(move, condition=every([parser.condition(), move.condition]))
    if parser.take("once"):
        move = replace(move, once=Once.EACH if parser.take("each") else Once.IN_GAME)
    if parser.take("no"):
        parser.expect("repeat")
        move = replace(move, no_repeat=True)
    if parser.take("by"):
        move = replace(move, by=PLAYERS.index(parser.expect(*PLAYERS)))
    parser.finish()
    return move


def _aliases(heaps: int) -> tuple[str, ...]:
    return ("x", "y") if heaps == 2 else ("x",)


def _change(parser: Parser, heaps: int) -> Move:
    if parser.take("pass"):
        return Move()
    if sign := parser.take("+", "-", "*", "/", "//", ":"):
        return Move().doing(_operation(parser, sign if sign in "+-*" else "/"), "x")
    if parser.peek(1) != "=":
        if times := re.fullmatch(r"[xXхХ] ?([0-9]+)", parser.source):
            raise parser.fail(_("write “{meant}” instead of “{typed}”", meant=f"*{times[1]}", typed=parser.source))
        raise parser.fail(_("a move looks like +1, -2, *3, /2 down, x = 2*x + 1 or pass"))
    changes: dict[str, Node] = {}
    while not changes or parser.take(";", ","):
        heap = parser.expect(*_aliases(heaps), *HEAPS[:heaps])
        if heap in changes or any((heap in HEAPS) != (other in HEAPS) for other in changes):
            raise parser.fail(_("this could change one heap twice"), back=1)
        parser.expect("=")
        changes[heap] = parser.number()
    return Move(tuple(Change(*change) for change in changes.items()))


def _operation(parser: Parser, sign: str) -> Operation:
    amount = parser.number(_TIGHTEST)
    if parser.peek() in ("+", "-", "*", "//", "%"):
        raise parser.fail(_("write a longer change as a formula, such as x = 2*x + 1"))
    if sign != "/":
        return Operation(sign, amount)
    if amount == Node("number"):
        raise parser.fail(_("division by zero"), back=1)
    if not (rounding := parser.take(*Rounding)):
        raise parser.fail(_("say how to round: “/{n} down”, “/{n} up” or “/{n} exact”", n=amount))
    return Operation(sign, amount, Rounding(rounding))
