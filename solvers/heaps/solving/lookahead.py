"""The exam's any/all recursion for many starts at once. It looks only a few plies deep, so any game will do."""

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import LimitError
from solvers.core.outcomes import Verdict
from solvers.heaps.language.evaluation import Mask
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.solving.bounds import final
from solvers.heaps.solving.rules import Rules, States
from solvers.locale import _

MAX_VISITS = 400_000_000
_FEW = 5000  # lines of play that are sooner followed all at once than in two goes
_WIDE_COST = 50  # a position with a heap past int64 is about this many times slower


class Lookahead:
    """Searches from positions that are not final, counting the positions visited."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._visits = rules, 0
        self._normal = rules.last_mover_wins == TRUE
        # The first reply tried refutes most positions, and then the others need not be made: try one that is legal.
        ways = sorted(rules.ways, key=lambda way: not way.move.is_plain)
        self._probe_then_rest = [ways[:1], ways[1:]]

    def outcomes(self, states: States, depth: int) -> tuple[NDArray[np.int8], NDArray[np.int32]]:
        """The verdict and its plies for each position; undecided where neither wins within `depth` plies."""
        verdicts, lengths = np.zeros(len(states), np.int8), np.full(len(states), depth, np.int32)
        rows = np.arange(len(states))
        for plies in range(1, depth + 1):
            for verdict in (Verdict.WIN, Verdict.LOSS):
                if self._normal and (verdict is Verdict.WIN) != (plies % 2 == 1):
                    continue
                decided = self._search(states, plies, verdict is Verdict.WIN, forced=True)
                found, left = rows[decided], (~decided).nonzero()[0]
                verdicts[found], lengths[found] = verdict, plies
                rows, states = rows[left], states[left]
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
            is_worth_probing = needs_all and len(batch) * len(self._rules.ways) ** plies > _FEW
            for ways in self._probe_then_rest if is_worth_probing else [self._rules.ways]:
                left = (~done).nonzero()[0]
                if ways and len(left):
                    rows, children = self._rules.successors(batch if len(left) == len(batch) else batch[left], ways)
                    wins = self._wins(children, plies - 1, to_move, forced)
                    done[left[rows[~wins if needs_all else wins]]] = True
        return ~settled if needs_all else settled

    def _wins(self, children: States, plies: int, moved: bool, forced: bool) -> Mask:
        """`_search` for positions that may be final, into which the player has, or has not, just `moved`."""
        self._count(children)
        over = final(self._rules, children)
        wins = self._won(children, over, moved) if forced or not plies else np.zeros(len(over), bool)
        if plies:
            live = (~over).nonzero()[0]
            wins[live] = self._search(children[live] if len(live) < len(over) else children, plies, not moved, forced)
        return wins

    def _won(self, children: States, over: Mask, moved: bool) -> Mask:
        """Where the game is over and won by a player who has, or has not, just moved."""
        if self._normal:
            return over if moved else np.zeros(len(over), bool)
        won = over.copy()
        won[over] = self._rules.won_by_last_mover(children[over]) == moved
        return won

    def _count(self, states: States) -> None:
        self._visits += len(states) * (_WIDE_COST if any(c.dtype == object for c in states.columns) else 1)
        if self._visits > MAX_VISITS:
            raise LimitError(_("the search passed {n:,} positions. Narrow the range", n=MAX_VISITS))
