"""The one place where a task's rules are interpreted: which positions are final, and what moves lead where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps.language.evaluation import Column, Mask, holds, magnitude, numbers
from solvers.heaps.language.expressions import HEAPS, TRUE
from solvers.heaps.language.model import Ruleset, move_place
from solvers.heaps.language.moves import Once
from solvers.heaps.solving.ways import Memory, Way
from solvers.heaps.task import field
from solvers.locale import _

Rows = NDArray[np.intp]

MAX_OPTIONS = 100_000
BATCH = 1 << 16  # successors made at a time: few enough to stay in the processor's cache

# Freeing one large block teaches glibc to keep freed memory. Otherwise it hands each batch's arrays back to the system,
# and faulting them in again takes a third of a short search's time.
np.empty(16 * BATCH, np.int64)


@dataclass(slots=True)
class States:
    """Many positions as columns: the heaps, the unknowns that the rules name, and a memory if they need one."""

    columns: Sequence[Column]

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, rows: Rows | Mask | slice) -> "States":
        return States([column[rows] for column in self.columns])

    def rows(self, width: int | None = None) -> Iterator[tuple[int, ...]]:
        """Each position's numbers, or the first few of them."""
        return zip(*(column.tolist() for column in self.columns[:width]), strict=True)

    @staticmethod
    def joined(parts: Sequence["States"]) -> "States":
        return States([np.concatenate(columns) for columns in zip(*(part.columns for part in parts), strict=True)])


@dataclass(slots=True)
class Step:
    """Where a way of moving is legal, with which `k`, and what it leads to."""

    way: Way
    rows: Rows
    k: Column | None
    children: States

    def only(self, legal: Mask) -> "Step":
        if legal.all():
            return self
        return Step(self.way, self.rows[legal], None if self.k is None else self.k[legal], self.children[legal])


class Rules:
    """A `Ruleset` put to work on many positions at once."""

    def __init__(self, rules: Ruleset) -> None:
        self.heaps, self.moves, self.no_repeat = rules.heaps, rules.moves, rules.no_repeat
        self.end, self.last_mover_wins, self.keep = rules.end, rules.last_mover_wins, rules.keep
        self.unknowns, self._keeps_all = rules.unknowns, rules.keep == TRUE
        self.floor: float = -inf if rules.negative else 0  # no heap is ever smaller
        self.ways = [
            Way(at, move, heap, self.heaps) for at, move in enumerate(self.moves) for heap in move.heaps(self.heaps)
        ]
        self._runs = [way for way in self.ways if way.move.k_range]
        self.names = (*HEAPS[: self.heaps], *self.unknowns)
        self.tells_players_apart = any(move.by is not None or move.once is Once.EACH for move in self.moves)
        self.memory = Memory(rules, self.ways)
        self.remembers = bool(self.memory.slots)

    def starts(self, heaps: Sequence[Column], unknowns: dict[str, Column]) -> States:
        """Positions before any move has been made."""
        memory = [np.zeros(len(heaps[0]), np.int64)] if self.remembers else []
        return States([*heaps, *(unknowns[name] for name in self.unknowns), *memory])

    def scope(self, states: States) -> dict[str, Column]:
        return dict(zip(self.names, states.columns, strict=False))

    def variables(self, states: States) -> dict[str, Column]:
        """`scope`, and each slot of the memory."""
        return self.scope(states) | self.memory.unpacked(states.columns[-1])

    def above_floor(self, states: States) -> Mask:
        above: Mask = reduce(np.logical_and, [heap >= self.floor for heap in states.columns[: self.heaps]])
        return above

    def ended(self, states: States) -> Mask:
        """Where `end` holds. A position with no move is final too: see `final`."""
        return self._holds("end", states)

    def final(self, states: States) -> Mask:
        final = self.ended(states)
        stuck = np.flatnonzero(~final)
        for way in self.ways:
            if not len(stuck):
                break
            moved = np.zeros(len(stuck), bool)
            for start, batch in self.batches(states[stuck]):
                moved[start + self._step(way, batch, np.arange(len(batch))).rows] = True
            stuck = stuck[~moved]
        final[stuck] = True
        return final

    def won_by_last_mover(self, final: States) -> Mask:
        return self._holds("last_mover_wins", final)

    def breadth(self, states: States) -> int:
        """No position among these has more moves than this."""
        breadth = len(self.ways)
        for way in self._runs:
            breadth += magnitude(self._k_counts(way, states)[1]) - 1
        if breadth > MAX_OPTIONS:
            raise LimitError(_("a position may have at most {n:,} moves: narrow the range of k", n=MAX_OPTIONS))
        return max(breadth, 1)

    def batches(self, states: States) -> Iterator[tuple[int, States]]:
        """The positions in slices whose successors are few enough to be made at once, each with its offset."""
        size = max(BATCH // self.breadth(states), 1)
        for start in range(0, len(states), size):
            checkpoint()
            yield start, states[start : start + size]

    def steps(self, states: States, ways: Sequence[Way] = ()) -> list[Step]:
        """The legal moves from positions that have not ended: all, or those made in some ways."""
        rows = np.arange(len(states))
        return [self._step(way, states, rows) for way in ways or self.ways]

    def successors(self, states: States, ways: Sequence[Way] = ()) -> tuple[Rows, States]:
        """For each legal move, the row that it is made from and the position that it makes."""
        steps = self.steps(states, ways)
        return np.concatenate([step.rows for step in steps]), States.joined([step.children for step in steps])

    def _holds(self, key: str, states: States) -> Mask:
        try:
            return holds(getattr(self, key), self.scope(states), len(states))
        except InputError as error:
            raise error.at(field(key)) from None

    def _step(self, way: Way, states: States, rows: Rows) -> Step:
        try:
            step = self._unchecked_step(way, states, rows)
        except InputError as error:
            raise error.at(move_place(way.entry)) from None
        return step if self._keeps_all else step.only(self._holds("keep", step.children))

    def _unchecked_step(self, way: Way, states: States, rows: Rows) -> Step:
        """A step, whether or not `keep` holds after it."""
        move, k = way.move, None
        if self.remembers and self.memory.needs[way]:
            rows = np.flatnonzero(self.memory.allows(way, states.columns[-1]))
            states = states[rows]
        if move.k_range:
            low, counts = self._k_counts(way, states)
            counts = counts.astype(np.int64)
            each = np.repeat(np.arange(len(rows)), counts)
            k = low[each] + (np.arange(len(each)) - (np.cumsum(counts) - counts)[each])
            rows, states = rows[each], states[each]
        step = Step(way, rows, k, states)
        if move.condition is not TRUE:
            step = step.only(holds(move.condition, self._way_scope(way, states, k), len(rows)))
        step.children = self._changed(step)
        return step.only(self.above_floor(step.children)) if move.may_go_negative else step

    def _changed(self, step: Step) -> States:
        """The positions after a move, given those before it."""
        way, columns = step.way, list(step.children.columns)
        scope = self._way_scope(way, step.children, step.k)
        for heap, value in way.changes.items():
            columns[HEAPS.index(heap)] = numbers(value, scope, len(step.rows))
        if self.remembers:
            columns[-1] = self.memory.packed_after(way, columns[-1])
        return States(columns)

    def _way_scope(self, way: Way, states: States, k: Column | None = None) -> dict[str, Any]:
        scope: dict[str, Any] = self.scope(states)
        for alias, heap in way.aliases.items():
            scope[alias] = scope[heap]
        scope["k"] = k
        return scope

    def _k_counts(self, way: Way, states: States) -> tuple[Column, Column]:
        low, high = (numbers(bound, self._way_scope(way, states), len(states)) for bound in way.move.k_range or ())
        return low, np.maximum(high - low + 1, 0)
