"""Backward induction over all pairs of armies at once, a move at a time.

A value is the rank of a final pair (own worth, other worth) in the mover's order of preference, so
comparing values is comparing small integers, whatever the prices. A layer holds the value of every
pair (mover's army, other army) with a given number of moves left.
"""

from dataclasses import dataclass
from math import prod
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from solvers.battle.fields import check_size
from solvers.battle.fighting import Army, Move, Position, Rules, casualties
from solvers.core.pacing import checkpoint

Payoffs = tuple[int, int]
Ranks = NDArray[np.unsignedinteger]


def merit(payoffs: Payoffs, player: int) -> tuple[int, int]:
    """What a player maximises: the lead, and then their own payoff."""
    return payoffs[player] - payoffs[1 - player], payoffs[player]


@dataclass(frozen=True, eq=False)
class Solution:
    """The value of every position with at most `turns` moves left.

    If the layers began to repeat, the last `period` of them stand for all later ones; otherwise `period` is 0.
    """

    rules: Rules
    turns: int
    period: int
    _layers: tuple[Ranks, ...]
    _worths: NDArray[np.int64]
    _pairs: Ranks

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in (*self._layers, self._worths, self._pairs))

    @property
    def settled(self) -> int | None:
        """The number of moves from which all values repeat with `period`, if that was reached."""
        return len(self._layers) - self.period if self.period else None

    def payoffs(self, position: Position) -> Payoffs:
        """The first and the second player's payoffs under best play."""
        left = position.left
        if left >= len(self._layers):
            if self.settled is None:
                raise ValueError(f"solved for {self.turns} moves, not {left}")
            left = self.settled + (left - self.settled) % self.period
        mover, other = position.armies[position.turn], position.armies[1 - position.turn]
        rank = self._layers[left][self._number(mover), self._number(other)]
        own, others = (int(self._worths[k]) for k in divmod(int(self._pairs[rank]), len(self._worths)))
        return (others, own) if position.turn else (own, others)

    def best_moves(self, position: Position) -> list[Move]:
        """Every optimal move, in the judge's order of preference."""
        value = self.payoffs(position)
        return [move for move in self.rules.moves(position) if self.payoffs(self.rules.after(position, move)) == value]

    def _number(self, army: Army) -> int:
        number = 0
        for count, limit in zip(army, self.rules.limits, strict=True):
            if not 0 <= count <= limit:
                raise ValueError(f"the army {army} is outside the limits {self.rules.limits}")
            number = number * (limit + 1) + count
        return number


def solve(rules: Rules, turns: int) -> Solution:
    """Solve every start for up to `turns` moves."""
    check_size(rules.positions, turns)
    sizes = [limit + 1 for limit in rules.limits]
    armies = np.indices(sizes, dtype=np.int64).reshape(len(sizes), -1)
    worths, worth_of = np.unique(np.array(rules.prices, dtype=np.int64) @ armies, return_inverse=True)
    pairs, ranks = _ranked_pairs(worths)
    opposite = ranks.T.ravel()[pairs]  # the same pair's rank for the other player
    successors = _successors(rules)
    layers = [ranks[np.ix_(worth_of, worth_of)]]
    seen = {crc32(layers[0].data): 0}
    period = 0
    while len(layers) <= turns and not period:
        layer = _next_layer(opposite.take(layers[-1].T), successors)
        earlier = seen.setdefault(crc32(layer.data), len(layers))
        if earlier < len(layers) and np.array_equal(layer, layers[earlier]):
            period = len(layers) - earlier
        else:
            layers.append(layer)
    return Solution(rules, turns, period, tuple(layers), worths, pairs)


def _ranked_pairs(worths: NDArray[np.int64]) -> tuple[Ranks, Ranks]:
    """The pairs of sorted worths from the mover's worst to best, as flat indices; and the matrix of their ranks."""
    leads = (worths[:, None] - worths).ravel()
    dtype = np.min_scalar_type(leads.size)
    pairs = np.argsort(leads, kind="stable").astype(dtype)  # stable: equal leads stay in order of own worth
    ranks = np.empty_like(pairs)
    ranks[pairs] = np.arange(leads.size, dtype=dtype)
    return pairs, ranks.reshape(len(worths), -1)


def _successors(rules: Rules) -> list[tuple[int, NDArray[np.intp]]]:
    """For each gain and attack, where it leads.

    A position's number has a digit for each kind in each army. A move leaves the leading and trailing
    digits alone, so its table covers only those between, and comes with the count of leading combinations.
    """
    sizes = [limit + 1 for limit in rules.limits] * 2
    present = [kind for kind in rules.kinds if rules.limits[kind]]
    tables = []
    for i in present:
        lead = prod(sizes[:i])
        tables.append((lead, np.minimum(np.arange(sizes[i]) + 1, rules.limits[i])))
        for j in present:
            if rules.kills[i][j] or rules.kills[j][i]:
                digit = len(rules.kinds) + j
                between = prod(sizes[i + 1 : digit])
                x, middle, y = np.ogrid[: sizes[i], :between, : sizes[digit]]
                killed, lost = casualties(x, y, rules.kills[i][j], rules.kills[j][i])
                tables.append((lead, (((x - lost) * between + middle) * sizes[digit] + y - killed).ravel()))
    return tables


def _next_layer(passed: Ranks, successors: list[tuple[int, NDArray[np.intp]]]) -> Ranks:
    """The best over all moves, given what each pair of armies is worth to a player who has just moved into it."""
    best, scratch = passed.copy(), np.empty_like(passed)
    for lead, table in successors:
        checkpoint()
        shape = lead, len(table), -1
        passed.reshape(shape).take(table, axis=1, out=scratch.reshape(shape), mode="clip")
        np.maximum(best, scratch, out=best)
    return best
