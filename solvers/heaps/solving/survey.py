"""The outcomes of all positions reachable from some roots, as far as they can be known for certain."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf

import numpy as np
from numpy.typing import NDArray

from solvers.core.induction import induce
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.pacing import checkpoint
from solvers.heaps.language.evaluation import Mask
from solvers.heaps.solving.graph import BEYOND, FIRST, Graph, nodes_of
from solvers.heaps.solving.index import Nodes
from solvers.heaps.solving.rules import States


@dataclass(frozen=True)
class Outcomes:
    """A column of `Outcome`s."""

    verdicts: NDArray[np.int8]
    plies: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.verdicts)

    def __getitem__(self, row: int) -> Outcome:
        verdict = Verdict(self.verdicts[row])
        return Outcome(verdict, None if verdict is Verdict.DRAW else int(self.plies[row]))

    @property
    def moves(self) -> NDArray[np.int32]:
        """As `Outcome.moves`."""
        moves: NDArray[np.int32] = (self.plies + (self.verdicts == Verdict.WIN)) // 2
        return moves

    def cut(self, move_limit: int | None) -> "Outcomes":
        """With wins that take more moves than the limit shown as undecided."""
        if move_limit is None:
            return self
        longer = (self.moves > move_limit) & (self.verdicts != Verdict.DRAW)
        return Outcomes(np.where(longer, 0, self.verdicts), np.where(longer, 2 * move_limit, self.plies))


class Survey:
    """Backward induction over a graph. It keeps the outcomes and lets the moves go."""

    def __init__(self, graph: Graph) -> None:
        self._rules, self._index, self._layers = graph.rules, graph.index, np.array(graph.layers)
        self.roots, self.horizon = graph.roots, graph.horizon
        self._verdicts = graph.final_verdicts()
        self._plies = induce(self._verdicts, graph.sources, graph.targets)
        if self.horizon == inf:
            self._verdicts[self._verdicts == Verdict.UNDECIDED] = Verdict.DRAW
            self._verdicts[BEYOND] = Verdict.UNDECIDED
        self.nbytes = self._index.nbytes + self._verdicts.nbytes + self._plies.nbytes + self.roots.nbytes

    def find(self, states: States) -> Nodes:
        """Each position's node, or -1."""
        return nodes_of(self._rules, self._index, states)

    def layer(self, nodes: Nodes) -> NDArray[np.intp]:
        """How many plies from a root."""
        return np.maximum(np.searchsorted(self._layers, nodes, side="right") - 1, 0)

    def winners(self, nodes: Nodes) -> NDArray[np.int8]:
        """The verdicts that are proved, though a quicker win may lie among the positions left out."""
        return self._verdicts[nodes]

    def outcomes(self, nodes: Nodes) -> Outcomes:
        """The outcomes whose length is certain too; the rest are undecided."""
        verdicts, plies = self._verdicts[nodes], self._plies[nodes]
        if self.horizon == inf:
            return Outcomes(verdicts, plies)
        seen = np.where(nodes < FIRST, 0, np.maximum(int(self.horizon) - self.layer(nodes), 0)).astype(np.int32)
        certain = (verdicts != Verdict.UNDECIDED) & (plies <= seen)
        return Outcomes(np.where(certain, verdicts, 0), np.where(certain, plies, seen))


def endings(graph: Graph) -> Iterator[Mask]:
    """For 0, 1, 2... plies, the nodes from which the graph holds a line that ends on that ply, won by its maker."""
    reaches = graph.final_verdicts() == Verdict.LOSS
    while True:
        yield reaches
        checkpoint()
        sources, reaches = graph.sources[reaches[graph.targets]], np.zeros(len(reaches), bool)
        reaches[sources] = True


def can_end(graph: Graph, plies: int) -> Mask:
    """`endings` for the roots."""
    reaches: Mask = next(islice(endings(graph), plies, None))[graph.roots]
    return reaches
