"""All the positions that can be reached from some roots, and the moves between them."""

from math import inf

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError
from solvers.core.outcomes import Verdict
from solvers.heaps.language.evaluation import WIDE, Mask
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.solving.bounds import Box, final, quiet_plies
from solvers.heaps.solving.index import Index, Nodes
from solvers.heaps.solving.rules import BATCH, Rules, States

MAX_POSITIONS = 4_500_000
MOVES_PER_POSITION = 6  # on average: the moves held are limited too

# Nodes that stand for many positions: ended and lost for the mover, ended and won, and too large to number.
LOST, WON, BEYOND, FIRST = range(4)

_PLAIN_LAYERS = 64  # always explored a ply at a time
_THIN = 256
_POSITIONS_PER_LAYER = 1000  # a layer takes about as long as this many positions, however thin it is


class Graph:
    """Explores layer by layer, to `depth` plies or until `most` positions are known.

    `horizon` is infinite if nothing is left out, or only positions from which the game provably never ends.
    Otherwise every position within `horizon` plies of a root is known, and so is whether it is final.
    """

    def __init__(self, rules: Rules, roots: States, depth: float = inf, most: int = MAX_POSITIONS) -> None:
        self.rules, self.horizon, self.endless = rules, inf, False
        self.index = Index(len(roots.columns), rules.heaps - 1, FIRST, len(roots) + min(len(roots), BATCH) + 256)
        self._sources: list[Nodes] = [np.zeros(0, np.int32)]
        self._targets: list[Nodes] = [np.zeros(0, np.int32)]
        self._stuck: list[tuple[NDArray[np.intp], Mask]] = []
        self._moves, self._most = 0, most
        self._ran_ahead = inf  # from this layer on, layers no longer tell the distance from a root
        batches = [self.nodes(roots[start : start + BATCH], add=True) for start in range(0, len(roots), BATCH)]
        self.roots = np.concatenate([self._sources[0], *batches])
        self.layers = [FIRST]  # where each layer's nodes begin
        self._explore(depth)
        self.sources = np.concatenate(self._sources)
        del self._sources
        self.targets = np.concatenate(self._targets)
        del self._targets

    def final_verdicts(self) -> NDArray[np.int8]:
        """A verdict for each node: undecided except in final positions."""
        verdicts = np.zeros(self.index.count, np.int8)
        verdicts[[LOST, WON]] = Verdict.LOSS, Verdict.WIN
        for nodes, lost in self._stuck:
            verdicts[nodes] = np.where(lost, Verdict.LOSS, Verdict.WIN)
        return verdicts

    def nodes(self, states: States, add: bool = False) -> Nodes:
        return nodes_of(self.rules, self.index, states, add)

    def _explore(self, depth: float) -> None:
        if (self.roots == BEYOND).any():
            self.horizon = 0
        next_run = _PLAIN_LAYERS
        while (start := self.layers[-1]) < (stop := self.index.count):
            layer = len(self.layers) - 1
            self.layers.append(stop)
            last = layer >= min(depth, self._most / _POSITIONS_PER_LAYER + _PLAIN_LAYERS) or self._full()
            if (last or (layer >= 8 and layer.bit_count() == 1)) and self._never_ends(start, stop):
                self.endless = True
                return
            if last:
                self._mark_stuck(start, final(self.rules, self.index.states(start, stop)))
            if last or not self._expand(start, stop, layer):
                self.horizon = min(self.horizon, self._ran_ahead, layer if last else max(layer - 1, 0))
                return
            if depth == inf and layer >= next_run and 0 < (known := self.index.count) - stop < _THIN:
                self._ran_ahead = min(self._ran_ahead, layer)
                self._run_ahead(stop)
                next_run = layer if self.index.count - known > _THIN else 2 * layer

    def _full(self) -> bool:
        return self.index.count > self._most + FIRST or self._moves > self._most * MOVES_PER_POSITION

    def _expand(self, start: int, stop: int, layer: int) -> bool:
        for offset, batch in self.rules.batches(self.index.states(start, stop)):
            if self._full():
                return False
            rows, children = self.rules.successors(batch)
            targets = self.nodes(children, add=True)
            if any(column.dtype == object for column in children.columns) and (targets == BEYOND).any():
                self.horizon = min(self.horizon, self._ran_ahead, layer)
            self._sources.append((rows + (start + offset)).astype(np.int32))
            self._targets.append(targets)
            self._moves += len(rows)
            stuck = np.ones(len(batch), bool)
            stuck[rows] = False
            self._mark_stuck(start + offset, stuck)
        return True

    def _mark_stuck(self, start: int, stuck: Mask) -> None:
        if len(rows := np.flatnonzero(stuck)):
            states = self.index.states(start, start + len(stuck))[rows]
            self._stuck.append((start + rows, self.rules.won_by_last_mover(states)))

    def _never_ends(self, start: int, stop: int) -> bool:
        columns = self.rules.scope(self.index.states(start, stop))
        box: Box = {name: (int(column.min()), int(column.max())) for name, column in columns.items()}
        return quiet_plies(self.rules, box, inf) == inf

    def _run_ahead(self, start: int) -> None:
        """A long thin game would take a layer per stone: repeat each move from a new position many times at once."""
        tips = self.index.states(start, self.index.count)
        if self.rules.breadth(tips) > _THIN:
            return
        rows, children = self.rules.successors(tips[-4:])
        if any(column.dtype == object for column in children.columns):
            return
        times = np.arange(BATCH // _THIN * 16)
        for move, row in enumerate(rows[:8]):
            origin = [int(column[-4:][row]) for column in tips.columns]
            stride = [int(column[move]) - first for column, first in zip(children.columns, origin, strict=True)]
            if any(stride) and max(map(abs, stride)) < 2**32 and max(map(abs, origin)) < WIDE // 2:
                self._follow(States([first + step * times for first, step in zip(origin, stride, strict=True)]))

    def _follow(self, line: States) -> None:
        """Number the positions of a line for as long as each is one move from the one before."""
        line = line[self.rules.above_floor(line)]
        linked = np.zeros(len(line), bool)
        try:
            if self.rules.breadth(line) > _THIN:
                return
            rows, children = self.rules.successors(line[:-1])
            same = [child == column[rows + 1] for child, column in zip(children.columns, line.columns, strict=True)]
            linked[rows[np.logical_and.reduce(same)]] = True
            linked &= ~self.rules.ended(line)
        except InputError:  # in a position that play may never reach
            return
        self.nodes(line[: int(np.argmin(linked)) + 1], add=True)


def nodes_of(rules: Rules, index: Index, states: States, add: bool = False) -> Nodes:
    """Each position's node; -1 for one that is not in the index and is not to be added."""
    ended = rules.ended(states)
    nodes = np.where(ended, np.int32(LOST), np.int32(BEYOND))
    if rules.last_mover_wins != TRUE:
        nodes[ended] = np.where(rules.won_by_last_mover(states[ended]), LOST, WON)
    for column in states.columns:
        if column.dtype == object:
            ended |= abs(column) >= WIDE
    rows = np.flatnonzero(~ended)
    live = States([column[rows].astype(np.int64, copy=False) for column in states.columns])
    nodes[rows] = index.add(live) if add else index.find(live)
    return nodes
