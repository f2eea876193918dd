"""Proving the period of 0.16: the sparse-space method against a plain NumPy mex over the same heaps."""

import sys
from time import process_time

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import report
from solvers.grundy import Rule, grundy_numbers, parse_rule
from solvers.grundy.takeaway import NONE, ONE

GOAL = 15


def plain_mex(rule: Rule, up_to: int) -> NDArray[np.intp]:
    """Every option of every heap, each split once, in the fastest plain form found: one XOR and one scatter."""
    values = np.zeros(up_to + 1, np.intp)
    whole, single, width = rule.takes(NONE), rule.takes(ONE), 2
    for heap in range(1, up_to + 1):
        seen = np.zeros(width + 1, bool)
        seen[0] = heap in whole
        for taken in single:
            if taken < heap:
                seen[values[heap - taken]] = True
        for taken in rule.splits:
            if half := rule.smaller_part(heap - taken):
                seen[values[1 : half + 1] ^ values[heap - taken - 1 : heap - taken - half - 1 : -1]] = True
        values[heap] = seen.argmin()
        if values[heap] == width:
            width *= 2
    return values


def main() -> int:
    rule = parse_rule("0.16")
    start = process_time()
    numbers = grundy_numbers(rule)
    fast = process_time() - start
    print(f"0.16: {numbers.summary()}, from heaps up to {numbers.up_to:,}")
    print(f"sparse space, with the proof: {fast:.2f} s", flush=True)
    start = process_time()
    plain = plain_mex(rule, numbers.up_to)
    slow = process_time() - start
    same = np.array_equal(plain, numbers.values)
    print(f"plain NumPy mex: {slow:.1f} s, {'the same' if same else 'DIFFERENT'} numbers")
    met = same and numbers.period is not None and slow / fast >= GOAL
    return int(not report("0.16 proved", f"{slow / fast:.0f} times faster", f"at least {GOAL}", met))


if __name__ == "__main__":
    sys.exit(main())
