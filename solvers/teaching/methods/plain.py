"""The solver's rules as plain variables and expressions, for scripts and spreadsheets to spell in their own way."""

from dataclasses import dataclass
from math import inf

from solvers.heaps.language.expressions import HEAPS, Node, compared, every, in_heaps, name
from solvers.heaps.solving.bounds import live_box, may_sink, never_stuck, quiet_plies
from solvers.heaps.solving.rules import Rules
from solvers.heaps.solving.ways import Way


@dataclass(frozen=True)
class PlainMove:
    """One way to move: for each `k` in `k_range`, if `legal` holds, the variables become `after`."""

    k_range: tuple[Node, Node] | None
    legal: Node
    after: tuple[Node, ...]


class PlainRules:
    """A position is a row of `variables`: the heaps, the rules' unknowns, then the `memory`, which starts as zeros."""

    def __init__(self, rules: Rules) -> None:
        self.memory = {slot: about.meaning for slot, about in rules.memory.slots.items()}
        self.variables = (*rules.names, *self.memory)
        self.end, self.last_mover_wins = in_heaps(rules.end, rules.heaps), in_heaps(rules.last_mover_wins, rules.heaps)
        self.moves = [self._move(rules, way) for way in rules.ways]
        live = live_box(rules)
        self.may_stick = not (never_stuck(rules) or quiet_plies(rules, live, 0) > 0)
        sinking = [heap for heap in HEAPS[: rules.heaps] if rules.floor > -inf and may_sink(rules, heap, live)]
        floors = [compared(name(heap), ">=", int(rules.floor)) for heap in sinking]
        self.keep = every([*floors, in_heaps(rules.keep, rules.heaps)])  # of the position after a move

    def _move(self, rules: Rules, way: Way) -> PlainMove:
        move = way.move.mapped(way.plain)
        after = {heap: way.plain(value) for heap, value in way.changes.items()} | rules.memory.after[way]
        legal = every([*(need.node for need in rules.memory.needs[way]), move.condition])
        return PlainMove(move.k_range, legal, tuple(after.get(one, name(one)) for one in self.variables))
