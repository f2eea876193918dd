"""Backward induction over a table of moves, frontier by frontier. Moves may loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.outcomes import Outcome, Verdict
from solvers.core.pacing import checkpoint

Nodes = NDArray[np.int32]

_WIN, _LOSS = int(Verdict.WIN), int(Verdict.LOSS)
_PART = 1 << 16
_THIN = 32  # a frontier of fewer positions is quicker to walk than to vectorise


@dataclass(frozen=True, eq=False)
class Values:
    """The verdict, the length of best play and the Grundy number (or -1) of each position of a whole game."""

    verdicts: NDArray[np.int8]
    plies: NDArray[np.int32]
    numbers: NDArray[np.int32]

    @property
    def nbytes(self) -> int:
        return self.verdicts.nbytes + self.plies.nbytes + self.numbers.nbytes

    def outcome(self, at: int) -> Outcome:
        if not self.verdicts[at]:
            return Outcome(Verdict.DRAW)
        return Outcome(Verdict(self.verdicts[at]), int(self.plies[at]))


def solve_moves(finals: NDArray[np.int8], sources: Nodes, targets: Nodes) -> Values:
    """Solve a game from all its moves and the verdicts of its final positions."""
    verdicts = np.where(finals == Verdict.DRAW, 0, finals).astype(np.int8)
    numbers = _grundy(np.flatnonzero(finals == _LOSS), *grouped(targets, sources, len(finals)))
    won = numbers > 0
    needed = ~(won.take(sources) & won.take(targets))  # best play never moves from a won position to a won one
    return Values(verdicts, induce(verdicts, sources[needed], targets[needed]), numbers)


def _grundy(frontier: NDArray[np.intp], starts: NDArray[np.int64], parents: Nodes) -> NDArray[np.int32]:
    """A position gets its number once all its options have theirs, so never if play from it can loop."""
    count = len(starts) - 1
    numbers, waiting = np.full(count, -1, np.int32), np.bincount(parents, minlength=count)
    seen = np.zeros((count, 8), bool)  # the numbers among each position's options; the last column stays empty
    while len(frontier):
        checkpoint()
        found = numbers[frontier] = seen.take(frontier, axis=0).argmin(axis=1)
        if found.max() == seen.shape[1] - 1:
            seen = np.hstack([seen, np.zeros_like(seen)])
        places, counts = _places(starts, frontier)
        above = parents.take(places).astype(np.intp)
        seen.ravel()[above * seen.shape[1] + np.repeat(found, counts)] = True
        np.subtract.at(waiting, above, 1)
        frontier = distinct(above[waiting.take(above) == 0].astype(np.int32)).astype(np.intp)
    return numbers


def induce(verdicts: NDArray[np.int8], sources: Nodes, targets: Nodes) -> NDArray[np.int32]:
    """Fill in the verdicts that follow from those of the final positions, and return the plies of each.

    A move leads from `sources[i]` to `targets[i]`. Positions that nobody can win stay undecided.
    """
    plies = np.zeros(len(verdicts), np.int32)
    frontier = np.flatnonzero(verdicts)
    # Most positions of a heap game are won in one move; their other moves need not be sorted.
    needed = np.ones(len(verdicts), bool)
    for part in _parts(sources):
        needed[sources[part][verdicts.take(targets[part]) == _LOSS]] = False
    won = np.flatnonzero(~needed)
    verdicts[won], plies[won] = _WIN, 1
    induction = _Induction(verdicts, plies, *grouped(targets, sources, len(verdicts), needed))
    frontier, ply = np.concatenate([induction.retreat(frontier, 1), won]), 2
    while len(frontier):
        checkpoint()
        if len(frontier) < _THIN:
            frontier, ply = induction.walk(frontier.tolist(), ply)
        frontier, ply = induction.retreat(frontier, ply), ply + 1
    return plies


def grouped(
    keys: Nodes, values: Nodes, count: int, wanted: NDArray[np.bool_] | None = None
) -> tuple[NDArray[np.int64], Nodes]:
    """`values` (the `wanted` ones) in the order of their keys; those of key k are `[starts[k]:starts[k + 1]]`."""
    starts, pairs, filled = np.zeros(count + 1, np.int64), np.empty(len(keys), np.int64), 0
    for part in _parts(keys):
        kept = slice(None) if wanted is None else wanted.take(values[part])
        some = keys[part][kept].astype(np.int64)
        np.add.at(starts[1:], some, 1)
        pairs[filled : filled + len(some)] = some << 32 | values[part][kept]
        filled += len(some)
    pairs[:filled].sort()
    return np.cumsum(starts, out=starts), pairs[:filled].astype(np.int32)


def _parts(nodes: Nodes) -> Iterator[slice]:
    """Slices of a long array: indexing with all of it would copy it to 64 bits."""
    for start in range(0, len(nodes), _PART):
        checkpoint()
        yield slice(start, start + _PART)


class _Induction:
    """A position is won once a move leads to a lost one, and lost once all its moves lead to won ones."""

    def __init__(
        self, verdicts: NDArray[np.int8], plies: NDArray[np.int32], starts: NDArray[np.int64], parents: Nodes
    ) -> None:
        self.verdicts, self.plies, self.starts, self.parents = verdicts, plies, starts, parents
        self.unrefuted = np.zeros(len(verdicts), np.int64)
        for part in _parts(parents):
            np.add.at(self.unrefuted, parents[part], 1)

    def retreat(self, frontier: NDArray[np.intp], ply: int) -> NDArray[np.intp]:
        """Decide what follows from the positions decided last, and return it."""
        lost = self.verdicts[frontier] == _LOSS
        decided = frontier[:0]
        if len(nodes := frontier[lost]):  # most frontiers are all lost or all won
            decided = distinct(self._undecided_parents(nodes)).astype(np.intp)
            self.verdicts[decided] = _WIN
        if len(nodes) < len(frontier):
            parents = self._undecided_parents(frontier[~lost])
            np.subtract.at(self.unrefuted, parents, 1)
            losers = distinct(parents[self.unrefuted[parents] == 0])
            self.verdicts[losers] = _LOSS
            decided = np.concatenate([decided, losers])
        self.plies[decided] = ply
        return decided

    def walk(self, frontier: list[int], ply: int) -> tuple[NDArray[np.intp], int]:
        """`retreat` a position at a time, for as long as the frontier stays thin."""
        verdicts, plies, starts = self.verdicts.data, self.plies.data, self.starts.data
        parents, unrefuted = self.parents.data, self.unrefuted.data
        last = ply + 10_000
        while 0 < len(frontier) < _THIN and ply < last:
            decided = []
            for node in frontier:
                lost = verdicts[node] == _LOSS
                for parent in parents[starts[node] : starts[node + 1]]:
                    if not verdicts[parent]:
                        unrefuted[parent] -= 1
                        if lost or not unrefuted[parent]:
                            verdicts[parent], plies[parent] = _WIN if lost else _LOSS, ply
                            decided.append(parent)
            frontier, ply = decided, ply + 1
        return np.array(frontier, np.intp), ply

    def _undecided_parents(self, nodes: NDArray[np.intp]) -> Nodes:
        parents = self.parents[_places(self.starts, nodes)[0]]
        undecided: Nodes = parents[self.verdicts[parents] == 0]
        return undecided


def _places(starts: NDArray[np.int64], keys: NDArray[np.intp]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Where the values of these keys stand in what `grouped` gave, and how many each key has."""
    first = starts[keys]
    counts = starts[keys + 1] - first
    places = (first - counts.cumsum() + counts).repeat(counts)
    return places + np.arange(len(places)), counts


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """`np.unique` by sorting, which is many times faster and lets other threads run."""
    values = np.sort(values)
    return np.concatenate([values[:1], values[1:][values[1:] != values[:-1]]])
