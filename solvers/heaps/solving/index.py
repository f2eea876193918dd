"""Numbers positions in the order they are met: a hash table that is read and filled an array at a time."""

import numpy as np
from numpy.typing import NDArray

from solvers.core.pacing import checkpoint
from solvers.heaps.solving.rules import BATCH, States

Nodes = NDArray[np.int32]

_MIX = np.int64(0x9E3779B97F4A7C15 - 2**64)
_RUN = 8  # positions that differ only in these low bits of one heap lie side by side, which the cache rewards


class Index:
    """Gives each distinct position a number, from `first` up. Columns must be int64."""

    def __init__(self, columns: int, fine: int, first: int, room: int) -> None:
        self.count, self._first, self._fine = first, first, fine
        self._columns = [np.zeros(first, np.int64) for _ in range(columns)]
        self._grow(room)

    @property
    def nbytes(self) -> int:
        return self._table.nbytes + sum(column.nbytes for column in self._columns)

    def states(self, start: int, stop: int) -> States:
        return States([column[start:stop] for column in self._columns])

    def find(self, states: States) -> Nodes:
        """Each position's number, or -1."""
        return self._probe(states, add=False)

    def add(self, states: States) -> Nodes:
        """Each position's number, giving new ones to those not met before."""
        if self.count + len(states) > len(self._columns[0]):
            self._grow(2 * self.count + len(states))
        return self._probe(states, add=True)

    def _grow(self, room: int) -> None:
        room += self._first
        self._bits = max((2 * room).bit_length(), _RUN + 2)
        self._table = np.full((1 << self._bits) + (1 << _RUN), -1, np.int32)
        for at, column in enumerate(self._columns):
            self._columns[at] = np.empty(room, np.int64)
            self._columns[at][: self.count] = column[: self.count]
        for start in range(self._first, self.count, BATCH):
            checkpoint()
            stop = min(start + BATCH, self.count)
            nodes = np.arange(start, stop, dtype=np.int32)
            hashes, low = self._hashed(self.states(start, stop))
            while len(nodes):
                hashes, slots = self._next_slots(hashes, low)
                free = self._table[slots] < 0
                self._table[slots[free]] = nodes[free]
                left = np.flatnonzero(self._table[slots] != nodes)
                nodes, hashes, low = nodes[left], hashes[left], low[left]

    def _probe(self, states: States, add: bool) -> Nodes:
        result, rows = np.empty(len(states), np.int32), np.arange(len(states))
        hashes, low = self._hashed(states)
        while len(rows):
            hashes, slots = self._next_slots(hashes, low)
            nodes = self._table[slots]
            if add and len(new := np.flatnonzero(nodes < 0)):
                nodes[new] = self._claim(slots[new], new, states)
            result[rows] = nodes
            differs = np.zeros(len(rows), bool)
            for stored, column in zip(self._columns, states.columns, strict=True):
                differs |= stored.take(nodes) != column
            if not len(left := np.flatnonzero(differs & (nodes >= 0))):
                break
            rows, states, hashes, low = rows[left], states[left], hashes[left], low[left]
        return result

    def _claim(self, slots: NDArray[np.int64], rows: NDArray[np.intp], states: States) -> Nodes:
        """Give each free slot to one of the rows that want it, and return what the slots then hold."""
        self._table[slots] = rows
        won = np.flatnonzero(self._table[slots] == rows)
        start, self.count = self.count, self.count + len(won)
        self._table[slots[won]] = np.arange(start, self.count)
        for stored, column in zip(self._columns, states.columns, strict=True):
            stored[start : self.count] = column[rows[won]]
        return self._table[slots]

    def _hashed(self, states: States) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        hashes = states.columns[self._fine] >> _RUN
        for place, column in enumerate(states.columns):
            if place != self._fine:
                hashes *= _MIX
                hashes ^= column
        return hashes, states.columns[self._fine] & (1 << _RUN) - 1

    def _next_slots(self, hashes: NDArray[np.int64], low: NDArray[np.int64]) -> tuple[NDArray[np.int64], ...]:
        hashes = (hashes + 1) * _MIX
        return hashes, (hashes.view(np.uint64) >> np.uint64(64 - self._bits)).view(np.int64) + low
