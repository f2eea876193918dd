"""A game's rules as plain variables and expressions, for scripts and spreadsheets to spell in their own way."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from math import inf

from solvers.heaps.bounds import Box, never_stuck, quiet_plies
from solvers.heaps.evaluation import total
from solvers.heaps.intervals import ALWAYS, estimate
from solvers.heaps.rules import TRUE, Rules, Way
from solvers.heaps.syntax import HEAPS, TOTALS, Node
from solvers.locale import Text, _


def name(word: str) -> Node:
    return Node("name", name=word)


def number(value: int) -> Node:
    return Node("number", value=value) if value >= 0 else Node("neg", (number(-value),))


def compared(left: Node, sign: str, right: Node) -> Node:
    return Node("compare", (left, right), signs=(sign,))


def every(conditions: Iterable[Node]) -> Node:
    """The conditions joined by `and`, without those that are plainly true."""
    parts = [part for condition in conditions for part in conjuncts(condition) if part != TRUE]
    return reduce(lambda left, right: Node("and", (left, right)), parts) if parts else TRUE


def conjuncts(condition: Node) -> list[Node]:
    return [part for arg in condition.args for part in conjuncts(arg)] if condition.op == "and" else [condition]


def substituted(node: Node, values: Mapping[str, Node]) -> Node:
    """The expression with names replaced, all at once."""
    if node.op == "name":
        return values.get(node.name, node)
    return replace(node, args=tuple(substituted(arg, values) for arg in node.args))


def in_heaps(node: Node, heaps: int) -> Node:
    """The expression with `sum` and the other totals written out."""
    return substituted(node, {word: total(word, heaps) for word in TOTALS})


@dataclass(frozen=True)
class PlainMove:
    """One way to move: for each `k` in `k_range`, if `legal` holds, the variables become `after`."""

    k_range: tuple[Node, Node] | None
    legal: Node
    after: tuple[Node, ...]


class PlainRules:
    """A position is a row of `variables`: the heaps, the rules' unknowns, then the `memory`, which starts as zeros."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._codes = list(dict.fromkeys(map(rules.code, rules.ways)))
        self.memory = self._memory()
        self.variables = (*rules.names, *self.memory)
        self.end, self.last_mover_wins = in_heaps(rules.end, rules.heaps), in_heaps(rules.last_mover_wins, rules.heaps)
        self.moves = [self._move(way) for way in rules.ways]
        live = self._live()
        self.may_stick = not (never_stuck(rules) or quiet_plies(rules, live, 0) > 0)
        may_be_negative = [
            heap
            for index, heap in enumerate(HEAPS[: rules.heaps])
            if any(_least(move.after[index], move, live) < 0 for move in self.moves)
        ]
        # What must hold of the position after a move.
        self.keep = every(
            [*(compared(name(heap), ">=", number(0)) for heap in may_be_negative), in_heaps(rules.keep, rules.heaps)]
        )

    def _memory(self) -> dict[str, Text]:
        memory = {}
        if self._rules.no_repeat:
            memory["last"] = _("the number of the move just made (0 at the start)")
        if self._rules.no_repeat.startswith("own"):
            memory["before"] = _("the number of the move before that")
        for n, move in enumerate(self._rules.moves, 1):
            if move.once == "once":
                memory[f"used{n}"] = _("1 if move {n} has been used", n=n)
            elif move.once:
                memory[f"mine{n}"] = _("1 if the player to move has used move {n}", n=n)
                memory[f"other{n}"] = _("1 if the other player has used move {n}", n=n)
        if any(move.by is not None for move in self._rules.moves):
            memory["turn"] = _("whose turn it is: 0 for the first player, 1 for the second")
        return memory

    def _move(self, way: Way) -> PlainMove:
        move, heaps, n = way.move, self._rules.heaps, way.entry + 1
        aliases = way.aliases(heaps)

        def plain(node: Node) -> Node:
            return in_heaps(substituted(node, {alias: name(heap) for alias, heap in aliases.items()}), heaps)

        code = number(self._codes.index(self._rules.code(way)) + 1)
        after = {"last": code, "before": name("last"), "turn": Node("-", (number(1), name("turn")))}
        for entry in range(1, len(self._rules.moves) + 1):
            after |= {f"mine{entry}": name(f"other{entry}"), f"other{entry}": name(f"mine{entry}")}
        after |= {f"used{n}": number(1), f"other{n}": number(1)}
        after |= {aliases.get(heap, heap): plain(value) for heap, value in move.changes}
        if move.rounding == "up" and move.amount and move.amount.op == "number":
            raised = Node("+", (name("x"), number(move.amount.value - 1)))
            after[aliases["x"]] = plain(Node("//", (raised, move.amount)))
        legal = [compared(name(flag), "==", number(0)) for flag in (f"used{n}", f"mine{n}") if flag in self.memory]
        if self._rules.no_repeat:
            legal.append(compared(name("before" if "before" in self.memory else "last"), "!=", code))
        if move.by is not None:
            legal.append(compared(name("turn"), "==", number(move.by)))
        return PlainMove(
            (plain(move.k_range[0]), plain(move.k_range[1])) if move.k_range else None,
            every([*legal, plain(move.legal or TRUE)]),
            tuple(after.get(variable, name(variable)) for variable in self.variables),
        )

    def _live(self) -> Box:
        """A box that holds every position where the game has not ended."""
        box: Box = dict.fromkeys(self._rules.names, (0, inf))
        for heap in HEAPS[: self._rules.heaps]:
            least = 0
            for bit in reversed(range(62)):
                if estimate(self.end, box | {heap: (0, least + 2**bit - 1)}) == ALWAYS:
                    least += 2**bit
            box[heap] = (least, inf)
        return box


def _least(value: Node, move: PlainMove, box: Box) -> float:
    if move.k_range:
        box = box | {"k": (estimate(move.k_range[0], box)[0], estimate(move.k_range[1], box)[1])}
    return estimate(value, box)[0]
