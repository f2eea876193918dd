"""The exam's any/all recursion for many starts at once. It looks only a few plies deep, so any game will do."""

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import LimitError
from solvers.core.outcomes import Verdict
from solvers.heaps.bounds import never_stuck
from solvers.heaps.evaluation import Mask
from solvers.heaps.rules import TRUE, Rules, States
from solvers.locale import _

MAX_VISITS = 400_000_000
_WIDE_COST = 50  # a position with a heap past int64 is about this many times slower


class Lookahead:
    """Searches from positions that are not final, counting the positions visited."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._visits = rules, 0
        self._final = rules.ended if never_stuck(rules) else rules.final
        self._normal = rules.last_mover_wins == TRUE

    def outcomes(self, states: States, depth: int) -> tuple[NDArray[np.int8], NDArray[np.int32]]:
        """The verdict and its plies for each position; undecided where neither wins within `depth` plies."""
        verdicts, lengths = np.zeros(len(states), np.int8), np.full(len(states), depth, np.int32)
        rows = np.arange(len(states))
        for plies in range(1, depth + 1):
            for verdict in (Verdict.WIN, Verdict.LOSS):
                if self._normal and (verdict is Verdict.WIN) != (plies % 2 == 1):
                    continue
                decided = self._search(states, plies, verdict is Verdict.WIN, forced=True)
                verdicts[rows[decided]], lengths[rows[decided]] = verdict, plies
                rows, states = rows[~decided], states[~decided]
        return verdicts, lengths

    def can_end(self, states: States, plies: int) -> Mask:
        """Whether some line of play ends on that very ply, won by whoever makes it."""
        return self._search(states, plies, plies % 2 == 1, forced=False)

    def _search(self, states: States, plies: int, to_move: bool, forced: bool) -> Mask:
        """Whether a player, who is or is not `to_move`, wins: by force within `plies`, or in some line in just that."""
        # One good move is enough for the player; one that is not good is enough for a perfect opponent.
        needs_all = forced and not to_move
        settled = np.zeros(len(states), bool)
        for start, batch in self._rules.batches(states):
            done = settled[start : start + len(batch)]
            rows, children = self._rules.successors(batch)
            self._count(children)
            final = self._final(children)
            if forced or plies == 1:
                good = self._won(children, final, to_move)
                done[rows[(~good if plies == 1 else final & ~good) if needs_all else good]] = True
            for untried in () if plies == 1 else _probe_then_rest(rows, ~final, len(batch)) if needs_all else (~final,):
                moves = (untried & ~done[rows]).nonzero()[0]
                deeper = self._search(children[moves], plies - 1, not to_move, forced)
                done[rows[moves[deeper != needs_all]]] = True
        return settled != needs_all

    def _won(self, children: States, final: Mask, moved: bool) -> Mask:
        """Where the game is over and won by a player who has, or has not, just moved."""
        if self._normal:
            return final & moved
        won = final.copy()
        won[final] = self._rules.won_by_last_mover(children[final]) == moved
        return won

    def _count(self, states: States) -> None:
        self._visits += len(states) * (_WIDE_COST if any(c.dtype == object for c in states.columns) else 1)
        if self._visits > MAX_VISITS:
            raise LimitError(_("the search passed {n:,} positions. Narrow the range", n=MAX_VISITS))


def _probe_then_rest(rows: NDArray[np.intp], untried: Mask, positions: int) -> tuple[Mask, Mask]:
    """One move from each position, then the others: the first reply tried refutes most positions."""
    moves = np.flatnonzero(untried)[::-1]
    chosen = np.full(positions, len(rows))
    chosen[rows[moves]] = moves
    probe = np.zeros(len(rows) + 1, bool)
    probe[chosen] = True
    return probe[:-1], untried & ~probe[:-1]
