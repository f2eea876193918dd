"""Conditions as a text states them: the task's expressions, with some things still left open.

`HEAP` is a number of stones whose place is not said. `any` and `each` quantify over the heaps, with `HEAP` as their
variable. `reaches` is a bound that is met from whichever side the moves come. `just` is an
equality that the text insists on, where a bare number may mean at least so many. `after` marks a test of the
position that a move leads to, and `sometime` one that may be of that or of the position before.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto
from functools import reduce
from operator import or_

from solvers.heaps.language.expressions import Node, applied, compared, name, negated, number, substituted

HEAP = name("heap")
QUANTIFIERS = ("any", "each")
AFTER, SOMETIME = "after", "sometime"
JUST = "just"
DIFFERENCE = "difference"  # of two heaps; a subject like `sum`
EMPTY = compared(HEAP, "==", 0)
EQUAL_HEAPS = compared(name("a"), "==", name("b"))


class Hint(Flag):
    """What the words around a number tell of its subject, short of naming it."""

    NONE = 0
    IT = auto()  # "оно", "это значение": whatever was measured before
    THIS_HEAP = auto()  # "в этой куче"
    TABLE = auto()  # "на столе"
    ONE = auto()  # "в куче", "число": it may be any one of several
    BOTH = auto()  # "обе кучи станут": it may be each of them
    AFTER_A_MOVE = auto()


@dataclass(frozen=True, eq=False)
class _Hinted(Node):
    """A subject that equals the bare one: hints settle doubts, and never make two conditions differ."""

    hints: Hint = Hint.NONE

    def __eq__(self, other: object) -> bool:
        return name(self.name) == other

    def __hash__(self) -> int:
        return hash(name(self.name))


def hinted(test: Node, hints: Hint) -> Node:
    return test.mapped(lambda node: _Hinted("name", name=node.name, hints=hints) if node.name.islower() else node)


def hints_of(condition: Node) -> Hint:
    return reduce(or_, (node.hints for node in condition.walk() if isinstance(node, _Hinted)), Hint.NONE)


def remainder(divisor: Node | int, sign: str = "==", rest: int = 0, of: Node = HEAP) -> Node:
    return compared(applied("%", of, divisor), sign, rest)


def is_uneven(test: Node, divisors: Iterable[Node]) -> bool:
    """Whether it says that the heap does not divide by one of these."""
    return any(test in (opposite(remainder(n)), remainder(n, "!=")) for n in divisors)


def about(test: Node, subject: str) -> Node:
    """A test of `HEAP` as one of a heap's letter, a total, or `any` or `each` of the heaps."""
    if subject == HEAP.name:
        return test
    return Node(subject, (test,)) if subject in QUANTIFIERS else substituted(test, {HEAP.name: name(subject)})


def subjects(condition: Node) -> list[str]:
    """What a condition is said to measure, in order; nothing where that is only `HEAP`."""
    said = (node.op if node.op in QUANTIFIERS else node.name for node in condition.walk())
    return list(dict.fromkeys(word for word in said if word.islower() and word != HEAP.name))


def bounded(sign: str, n: Node | int) -> Node:
    """A test of `HEAP`, by a sign that the text has words for."""
    return applied(JUST, HEAP, n) if sign == "==" else compared(HEAP, sign, n)


def is_bare(test: Node) -> bool:
    """Whether it names a number of stones and no more: "в куче 65 камней"."""
    return any(node.signs == ("==",) and node.args[0].name and not subjects(node.args[1]) for node in test.walk())


def is_exact(test: Node) -> bool:
    """Whether it names a number of stones with no bound."""
    return is_bare(unstressed(test))


def unstressed(test: Node) -> Node:
    return test.mapped(lambda node: compared(node.args[0], "==", node.args[1]) if node.op == JUST else node)


def as_reached(test: Node) -> Node:
    """With "is 65" as "reaches 65"."""
    return test.mapped(lambda node: Node("reaches", node.args) if node.signs and is_bare(node) else node)


def untimed(condition: Node) -> Node:
    return condition.mapped(lambda node: node.args[0] if node.op in (AFTER, SOMETIME) else node)


def is_timed(condition: Node) -> bool:
    """Whether it may test the result of its own move, and so cannot be handed on to another by "иначе"."""
    return untimed(condition) != condition


def is_vague(condition: Node) -> bool:
    return any(node.op == "reaches" for node in condition.walk())


def opposite(condition: Node) -> Node:
    """The negation, with "not even" as "odd"."""
    if condition.op == "not":
        return condition.args[0]
    if condition.signs == ("==",) and condition.args[0].op == "%" and condition.args[0].args[1] == number(2):
        return compared(condition.args[0], "==", 1 - condition.args[1].value)
    return negated(condition)
