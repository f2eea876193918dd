"""Expressions as trees: how they are built, taken apart, rewritten and printed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce

from solvers.heaps.language.claims import LETTERS, Claim
from solvers.heaps.language.notation import FILE, Notation

HEAPS = ("a", "b", "c", "d")
TOTALS = {"sum": "+", "product": "*", "smallest": "min", "largest": "max"}
FUNCTIONS = ("abs", "min", "max", "prime")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
STRENGTH = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(MIRRORED, 4), "+": 5, "-": 5, "*": 6, "//": 6, "%": 6}
STRENGTH |= {"neg": 7, "**": 8}
_ATOM = 9


@dataclass(frozen=True)
class Node:
    """An expression. `op` is "number" or "truth" (see `value`), "name", "compare" (a chain; see `signs`),
    "neg", or an operator or function as it is written. A name in a question may stand for a `claim`."""

    op: str
    args: tuple["Node", ...] = ()
    value: int = 0
    name: str = ""
    signs: tuple[str, ...] = ()
    claim: Claim | None = None

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def mapped(self, change: Callable[["Node"], "Node"]) -> "Node":
        """The tree with each node changed, the leaves first."""
        return change(replace(self, args=tuple(arg.mapped(change) for arg in self.args)) if self.args else self)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node.name for node in self.walk() if node.op == "name")

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(sorted({node.claim for node in self.walk() if node.claim}, key=lambda claim: claim.name))

    @property
    def is_condition(self) -> bool:
        return self.op in ("truth", "compare", "and", "or", "not", "prime") or self.claim is not None

    def __str__(self) -> str:
        return self.spelt(FILE)

    def spelt(self, notation: Notation) -> str:
        if self.op in ("name", "number"):
            return self.name or str(self.value)
        if self.op == "truth":
            return notation.sign("true" if self.value else "false")
        if self.op in FUNCTIONS:
            return f"{self.op}({', '.join(arg.spelt(notation) for arg in self.args)})"

        def within(arg: Node, strength: int) -> str:
            unclear = notation.cautious and self.op in ("+", "-", "*") and arg.op in ("//", "%")
            return f"({arg.spelt(notation)})" if unclear or arg.strength < strength else arg.spelt(notation)

        own, (first, *rest) = self.strength, self.args
        if not rest:
            return notation.sign(self.op) + within(first, own)
        links = zip(self.signs or (self.op,), rest, strict=True)
        head = within(first, own + 1 if self.op in ("compare", "**") else own)
        return head + "".join(notation.sign(sign) + within(arg, own + 1) for sign, arg in links)

    @property
    def strength(self) -> int:
        """How tightly the topmost operator binds."""
        return STRENGTH.get("<" if self.op == "compare" else self.op, _ATOM)


TRUE, FALSE = Node("truth", value=1), Node("truth")


def is_unknown(word: str) -> bool:
    return len(word) == 1 and "A" <= word <= "Z" and word not in LETTERS


def name(word: str) -> Node:
    return Node("name", name=word)


def number(value: int) -> Node:
    return Node("number", value=value) if value >= 0 else Node("neg", (number(-value),))


def claimed(claim: Claim) -> Node:
    return Node("name", name=claim.name, claim=claim)


def applied(op: str, *args: Node | int) -> Node:
    """An operator or a function with its operands: `applied("%", name("a"), 2)`."""
    return Node(op, tuple(number(arg) if isinstance(arg, int) else arg for arg in args))


def compared(left: Node, sign: str, right: Node | int) -> Node:
    return replace(applied("compare", left, right), signs=(sign,))


def between(low: Node | int, middle: Node, high: Node | int) -> Node:
    return replace(applied("compare", low, middle, high), signs=("<=", "<="))


def operands(node: Node, op: str) -> list[Node]:
    """The parts of `p and q and r`, or the node alone if it is not joined by `op`."""
    return [part for arg in node.args for part in operands(arg, op)] if node.op == op else [node]


def every(conditions: Iterable[Node]) -> Node:
    """The conditions joined by `and`, without repeats and those that are plainly true."""
    return _joined("and", conditions, TRUE)


def some(conditions: Iterable[Node]) -> Node:
    """The conditions joined by `or`, without repeats and those that are plainly false."""
    return _joined("or", conditions, FALSE)


def _joined(op: str, conditions: Iterable[Node], idle: Node) -> Node:
    parts = dict.fromkeys(part for condition in conditions for part in operands(condition, op) if part != idle)
    return reduce(lambda left, right: Node(op, (left, right)), parts) if parts else idle


def negated(condition: Node) -> Node:
    """The opposite condition, with no `not` where a sign can be turned."""
    if len(condition.signs) == 1:
        return replace(condition, signs=(NEGATED[condition.signs[0]],))
    return Node("not", (condition,))


def substituted(node: Node, values: Mapping[str, Node]) -> Node:
    """The expression with names replaced, all at once."""
    return node.mapped(lambda part: values.get(part.name, part))


@cache
def total(word: str, heaps: int) -> Node:
    """One of `TOTALS` as an expression in the heaps."""
    op, names = TOTALS[word], [name(heap) for heap in HEAPS[:heaps]]
    if op in FUNCTIONS and heaps > 1:
        return applied(op, *names)
    return reduce(lambda left, right: applied(op, left, right), names)


def in_heaps(node: Node, heaps: int) -> Node:
    """The expression with `sum` and the other totals written out."""
    return substituted(node, {word: total(word, heaps) for word in TOTALS})


@dataclass(frozen=True)
class Bound:
    """One comparison with a number, such as `sum >= 59`."""

    subject: Node
    sign: str
    value: int

    @staticmethod
    def of(node: Node) -> "Bound | None":
        if len(node.signs) == 1 and node.args[1].op == "number":
            return Bound(node.args[0], node.signs[0], node.args[1].value)
        return None

    @property
    def closed(self) -> "Bound":
        """With `> 58` as `>= 59`."""
        step = {">": 1, "<": -1}.get(self.sign)
        return Bound(self.subject, f"{self.sign}=", self.value + step) if step else self

    @property
    def node(self) -> Node:
        return compared(self.subject, self.sign, self.value)
