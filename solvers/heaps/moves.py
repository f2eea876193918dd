"""One entry of `moves`: `CHANGE [for k in LOW..HIGH] [if CONDITION] [once | once each] [by first | by second]`."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import inf

from solvers.heaps.intervals import ANY, Range, estimate
from solvers.heaps.syntax import HEAPS, PLAYERS, Node, Parser, position_names
from solvers.locale import _

ROUNDINGS = ("down", "up", "exact")
_X = Node("name", name="x")
_ZERO = Node("number")
_TIGHTEST = 8  # an operand and its power, but no sum or product: is `*2+1` x*2+1 or x*3?


@dataclass(frozen=True)
class Move:
    """A parsed move. `changes` and `legal` say all that it does; `sign`, `amount` and `rounding` how it was spelt."""

    changes: tuple[tuple[str, Node], ...] = ()  # heap name and its new value; none for a pass
    sign: str = ""  # "+", "-", "*" or "/" for the short forms
    amount: Node | None = None
    rounding: str = ""
    k_range: tuple[Node, Node] | None = None
    condition: Node | None = None
    once: str = ""  # "once" or "once each"
    by: int | None = None

    @cached_property
    def legal(self) -> Node | None:
        """The condition, with what exact division adds to it."""
        if self.rounding != "exact" or self.amount is None:
            return self.condition
        divides = Node("compare", (Node("%", (_X, self.amount)), _ZERO), signs=("==",))
        return divides if self.condition is None else Node("and", (self.condition, divides))

    @cached_property
    def names(self) -> frozenset[str]:
        nodes = [*(node for _heap, node in self.changes), *(self.k_range or ()), self.condition]
        return frozenset(heap for heap, _node in self.changes).union(*(node.names for node in nodes if node))

    @property
    def is_plain(self) -> bool:
        """Whether it is a single move that either player may always make, heaps permitting."""
        return not (self.legal or self.once or self.k_range) and self.by is None

    @cached_property
    def may_go_negative(self) -> bool:
        scope: dict[str, Range] = dict.fromkeys((*self.names, *HEAPS), (0, inf))
        return any(estimate(value, scope | {"k": ANY})[0] < 0 for _heap, value in self.changes)

    def heaps(self, count: int) -> list[int | None]:
        """The heap that each way of making this move is "on": any for `x`, the named one, or None for no single one."""
        if self.names & {"x", "y"}:
            return list(range(count))
        return [HEAPS.index(self.changes[0][0]) if len(self.changes) == 1 else None]


@lru_cache(maxsize=1024)
def parse_move(source: str, heaps: int) -> Move:
    names = (*position_names(heaps), "x", *["y"] * (heaps == 2))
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
        move = replace(move, condition=parser.condition())
    if parser.take("once"):
        move = replace(move, once="once each" if parser.take("each") else "once")
    if parser.take("by"):
        move = replace(move, by=PLAYERS.index(parser.expect(*PLAYERS)))
    parser.finish()
    return move


def _change(parser: Parser, heaps: int) -> Move:
    if parser.take("pass"):
        return Move()
    if sign := parser.take("+", "-", "*", "/", "//", ":"):
        return _short_form(parser, sign if sign in "+-*" else "/")
    if parser.peek(1) != "=":
        if times := re.fullmatch(r"[xXхХ] ?([0-9]+)", parser.source):
            raise parser.fail(_("write “{meant}” instead of “{typed}”", meant=f"*{times[1]}", typed=parser.source))
        raise parser.fail(_("a move looks like +1, -2, *3, /2 down, x = 2*x + 1 or pass"))
    changes: dict[str, Node] = {}
    while not changes or parser.take(";", ","):
        heap = parser.expect("x", *["y"] * (heaps == 2), *HEAPS[:heaps])
        if heap in changes or any((heap in HEAPS) != (other in HEAPS) for other in changes):
            raise parser.fail(_("this could change one heap twice"), back=1)
        parser.expect("=")
        changes[heap] = parser.number()
    return Move(tuple(changes.items()))


def _short_form(parser: Parser, sign: str) -> Move:
    amount = parser.number(_TIGHTEST)
    if parser.peek() in ("+", "-", "*", "//", "%"):
        raise parser.fail(_("write a longer change as a formula, such as x = 2*x + 1"))
    if sign != "/":
        return Move((("x", Node(sign, (_X, amount))),), sign, amount)
    if amount == _ZERO:
        raise parser.fail(_("division by zero"), back=1)
    if not (rounding := parser.take(*ROUNDINGS)):
        raise parser.fail(_("say how to round: “/{n} down”, “/{n} up” or “/{n} exact”", n=amount))
    value = Node("neg", (Node("//", (Node("neg", (_X,)), amount)),)) if rounding == "up" else Node("//", (_X, amount))
    return Move((("x", value),), sign, amount, rounding)
