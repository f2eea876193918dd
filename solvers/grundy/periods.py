"""Proves that a game's Grundy numbers repeat for ever."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.grundy.takeaway import Rule


@dataclass(frozen=True)
class Period:
    """G(n + length) = G(n) for all n ≥ preperiod; both are the least possible.

    The proof rests on that equation for the n up to `checked`.
    """

    preperiod: int
    length: int
    checked: int


def prove_period(rule: Rule, values: NDArray[np.integer]) -> Period | None:
    """The period, if `values` (heaps from 0) are enough to prove it. With t the most stones that a move takes:

    a game that splits heaps needs G(n + p) = G(n) for s ≤ n < 2s + p + t (Guy and Smith), one that does not for
    s ≤ n < s + t. Here s ≥ 1, since an empty heap cannot stand in for a part that a move has to leave; only
    subtraction games, which never ask for one, may start at 0.
    """
    if rule.kind in ("nim", "grundy"):
        return None
    least = 0 if rule.kind == "subtraction" else 1
    reach = rule.reach if rule.splits else max(rule.reach, 1)
    # Either test holds just if the values from heap `tail` on also stand p places earlier, at `least` or later.
    tail = (len(values) - reach) // 2 if rule.splits else len(values) - reach
    if tail <= least:
        return None
    # As a string, because str.find takes linear time.
    backwards = values[least:][::-1].astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")
    length = backwards.find(backwards[: len(values) - tail], 1)
    if length < 0:
        return None
    differing = np.flatnonzero(values[length:] != values[:-length])
    preperiod = int(differing[-1]) + 1 if len(differing) else 0
    start = max(preperiod, least)
    return Period(preperiod, length, (2 * start + length if rule.splits else start) + reach - 1)
