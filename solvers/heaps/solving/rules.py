"""The one place where a task's rules are interpreted: which positions are final, and what moves lead where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps.language.evaluation import Column, Mask, holds, magnitude, numbers
from solvers.heaps.language.expressions import HEAPS, TRUE
from solvers.heaps.language.model import Ruleset, move_place
from solvers.heaps.language.moves import Move, Once
from solvers.heaps.task import field
from solvers.locale import _

Rows = NDArray[np.intp]

MAX_OPTIONS = 100_000
BATCH = 1 << 16  # successors made at a time: few enough to stay in the processor's cache

# Freeing one large block teaches glibc to keep freed memory. Otherwise it hands each batch's arrays back to the system,
# and faulting them in again takes a third of a short search's time.
np.empty(16 * BATCH, np.int64)

# The memory of a position: the last move's code, the one before it, whose turn it is, and the once-only moves used.
_CODE, _BEFORE, _TURN, _USED = 0xFF, 8, 16, 17


@dataclass(slots=True)
class States:
    """Many positions as columns: the heaps, the unknowns that the rules name, and a memory if they need one."""

    columns: Sequence[Column]

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, rows: Rows | Mask | slice) -> "States":
        return States([column[rows] for column in self.columns])

    @staticmethod
    def joined(parts: Sequence["States"]) -> "States":
        return States([np.concatenate(columns) for columns in zip(*(part.columns for part in parts), strict=True)])


@dataclass(frozen=True)
class Way:
    """A move made on a particular heap."""

    entry: int
    move: Move
    heap: int | None

    def aliases(self, heaps: int) -> dict[str, str]:
        """The heaps that `x` and `y` stand for."""
        return _aliases(self.heap, heaps)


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
        self.unknowns = rules.unknowns
        self.ways = [Way(at, move, heap) for at, move in enumerate(self.moves) for heap in move.heaps(self.heaps)]
        self.names = (*HEAPS[: self.heaps], *self.unknowns)
        self.tells_players_apart = any(move.by is not None or move.once is Once.EACH for move in self.moves)
        self._once = [entry for entry, move in enumerate(self.moves) if move.once]
        self.remembers = bool(self.no_repeat or self._once or self.tells_players_apart)

    def starts(self, heaps: Sequence[Column], unknowns: dict[str, Column]) -> States:
        """Positions before any move has been made."""
        memory = [np.zeros(len(heaps[0]), np.int64)] if self.remembers else []
        return States([*heaps, *(unknowns[name] for name in self.unknowns), *memory])

    def scope(self, states: States) -> dict[str, Column]:
        return dict(zip(self.names, states.columns, strict=False))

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
        breadth = sum(magnitude(self._k_counts(way, states)[1]) if way.move.k_range else 1 for way in self.ways)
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

    def code(self, way: Way) -> int:
        """Ways that count as a repeat of each other share a code; 0 is no move."""
        anywhere = way.heap is None or (self.no_repeat and self.no_repeat.any_heap)
        return 1 + way.entry * (len(HEAPS) + 1) + (0 if anywhere else 1 + (way.heap or 0))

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
        return step if self.keep == TRUE else step.only(self._holds("keep", step.children))

    def _unchecked_step(self, way: Way, states: States, rows: Rows) -> Step:
        """A step, whether or not `keep` holds after it."""
        move, k = way.move, None
        if self.remembers:
            rows = np.flatnonzero(self._allowed(way, states.columns[-1]))
            states = states[rows]
        if move.k_range:
            low, counts = self._k_counts(way, states)
            counts = counts.astype(np.int64)
            each = np.repeat(np.arange(len(rows)), counts)
            k = low[each] + (np.arange(len(each)) - (np.cumsum(counts) - counts)[each])
            rows, states = rows[each], states[each]
        step = Step(way, rows, k, states)
        if move.condition != TRUE:
            step = step.only(holds(move.condition, self._way_scope(way, states, k), len(rows)))
        step = Step(way, step.rows, step.k, self._changed(step))
        if move.may_go_negative:
            step = step.only(np.logical_and.reduce([heap >= 0 for heap in step.children.columns[: self.heaps]]))
        return step

    def _changed(self, step: Step) -> States:
        """The positions after a move, given those before it."""
        way, columns = step.way, list(step.children.columns)
        scope = self._way_scope(way, step.children, step.k)
        for name, value in way.move.changes:
            columns[HEAPS.index(way.aliases(self.heaps).get(name, name))] = numbers(value, scope, len(step.rows))
        if self.remembers:
            columns[-1] = self._remembered(way, columns[-1])
        return States(columns)

    def _way_scope(self, way: Way, states: States, k: Column | None = None) -> dict[str, Any]:
        scope: dict[str, Any] = self.scope(states)
        for alias, heap in way.aliases(self.heaps).items():
            scope[alias] = scope[heap]
        scope["k"] = k
        return scope

    def _k_counts(self, way: Way, states: States) -> tuple[Column, Column]:
        low, high = (numbers(bound, self._way_scope(way, states), len(states)) for bound in way.move.k_range or ())
        return low, np.maximum(high - low + 1, 0)

    def _allowed(self, way: Way, memory: Column) -> Mask:
        allowed: Mask = memory & self._once_bit(way, memory) == 0 if way.move.once else np.ones(len(memory), bool)
        if self.no_repeat:
            allowed &= (memory >> _BEFORE if self.no_repeat.own else memory) & _CODE != self.code(way)
        if way.move.by is not None:
            allowed &= memory >> _TURN & 1 == way.move.by
        return allowed

    def _remembered(self, way: Way, memory: Column) -> Column:
        after: Column = (memory >> _TURN ^ self.tells_players_apart) << _TURN
        if way.move.once:
            after |= self._once_bit(way, memory)
        if self.no_repeat:
            after |= self.code(way)
        if self.no_repeat and self.no_repeat.own:
            after |= (memory & _CODE) << _BEFORE
        return after

    def _once_bit(self, way: Way, memory: Column) -> Any:
        bit = 1 << _USED + 2 * self._once.index(way.entry)
        return bit << (memory >> _TURN & 1) if way.move.once is Once.EACH else bit


@cache
def _aliases(heap: int | None, heaps: int) -> dict[str, str]:
    if heap is None:
        return {}
    return {"x": HEAPS[heap]} | ({"y": HEAPS[1 - heap]} if heaps == 2 else {})
