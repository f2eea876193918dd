"""The solver's rules as plain variables and expressions, for scripts and spreadsheets to spell in their own way."""

from dataclasses import dataclass
from math import inf

from solvers.heaps.language.expressions import TRUE, Node, compared, every, in_heaps, name, number, substituted
from solvers.heaps.language.intervals import estimate
from solvers.heaps.solving.bounds import live_box, never_stuck, quiet_plies
from solvers.heaps.solving.rules import Rules
from solvers.heaps.solving.ways import Way


@dataclass(frozen=True)
class PlainMove:
    """One way to move: for each `k` in `k_range`, if `legal` holds, the variables become `after`."""

    way: Way
    k_range: tuple[Node, Node] | None
    legal: Node
    after: tuple[Node, ...]

    def with_k(self, k: int) -> "PlainMove":
        ends = zip(self.k_range or (), (">=", "<="), strict=False)
        within = [compared(name("k"), sign, end) for end, sign in ends if end.names]
        legal, *after = (substituted(node, {"k": number(k)}) for node in (every([*within, self.legal]), *self.after))
        return PlainMove(self.way, None, legal, tuple(after))


class PlainRules:
    """A position is a row of `variables`: the heaps, the rules' unknowns, then the `memory`, which starts as zeros."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._live = rules, live_box(rules)
        self.memory = {slot: about.meaning for slot, about in rules.memory.slots.items()}
        self.variables = (*rules.names, *self.memory)
        self.end, self.last_mover_wins = in_heaps(rules.end, rules.heaps), in_heaps(rules.last_mover_wins, rules.heaps)
        self.moves = list(map(self._move, rules.ways))
        self.may_stick = not (never_stuck(rules) or quiet_plies(rules, self._live, 0) > 0)

    def spelt_out(self, most: int) -> list[PlainMove] | None:
        """The moves with each `k` written out; None if there may be more than so many."""
        moves: list[PlainMove] = []
        for move in self.moves:
            low, high = self._ks(move.k_range)
            if len(moves) + high - low >= most:
                return None
            moves += map(move.with_k, range(int(low), int(high) + 1))
        return moves

    def _ks(self, k_range: tuple[Node, Node] | None) -> tuple[float, float]:
        low, high = (estimate(end, self._live) for end in k_range or (TRUE, TRUE))
        return low[0], high[1]

    def _move(self, way: Way) -> PlainMove:
        rules, move = self._rules, way.move.mapped(way.plain)
        changes = {heap: way.plain(value) for heap, value in way.changes.items()}
        box = self._live | {"k": self._ks(move.k_range)}
        sinking = [value for value in changes.values() if rules.floor > -inf and estimate(value, box)[0] < rules.floor]
        legal = [
            *(need.node for need in rules.memory.needs[way]),
            move.condition,
            *(compared(value, ">=", int(rules.floor)) for value in sinking),
            substituted(in_heaps(rules.keep, rules.heaps), changes),
        ]
        after = changes | rules.memory.after[way]
        return PlainMove(way, move.k_range, every(legal), tuple(after.get(one, name(one)) for one in self.variables))
