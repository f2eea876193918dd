"""A game's rules as plain variables and expressions, for scripts and spreadsheets to spell in their own way."""

from dataclasses import dataclass
from math import inf

from solvers.heaps.language.expressions import HEAPS, Node, compared, every, in_heaps, name, number, substituted
from solvers.heaps.language.intervals import ALWAYS, estimate
from solvers.heaps.language.moves import Once
from solvers.heaps.solving.bounds import Box, never_stuck, quiet_plies
from solvers.heaps.solving.rules import Rules, Way
from solvers.locale import Text, _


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
        if self._rules.no_repeat and self._rules.no_repeat.own:
            memory["before"] = _("the number of the move before that")
        for n, move in enumerate(self._rules.moves, 1):
            if move.once is Once.IN_GAME:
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
        legal = [compared(name(flag), "==", number(0)) for flag in (f"used{n}", f"mine{n}") if flag in self.memory]
        if self._rules.no_repeat:
            legal.append(compared(name("before" if "before" in self.memory else "last"), "!=", code))
        if move.by is not None:
            legal.append(compared(name("turn"), "==", number(move.by)))
        return PlainMove(
            (plain(move.k_range[0]), plain(move.k_range[1])) if move.k_range else None,
            every([*legal, plain(move.condition)]),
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
