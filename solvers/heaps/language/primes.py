"""Primality for `prime()`: a sieve for ordinary numbers, Miller-Rabin for a few large ones."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import LimitError
from solvers.core.pacing import checkpoint
from solvers.locale import _

MAX_SIEVED = 50_000_000
MAX_LARGE = 1000  # distinct numbers past the sieve in one batch of positions
_SMALL_SIEVE = 100_000
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)  # with these the test is exact below 2**64


def are_prime(numbers: NDArray[Any]) -> NDArray[np.bool_]:
    numbers = np.maximum(numbers, 0)
    large = numbers > MAX_SIEVED
    distinct, places = np.unique(numbers[large], return_inverse=True)
    if len(distinct) > MAX_LARGE:
        raise LimitError(_("prime() meets too many numbers above {n:,}. Narrow the range", n=MAX_SIEVED))
    small = np.where(large, 0, numbers).astype(np.int64)
    sieve = _sieve(_SMALL_SIEVE if small.max(initial=0) <= _SMALL_SIEVE else MAX_SIEVED)
    prime: NDArray[np.bool_] = sieve[small >> 3] >> (small & 7) & 1 == 1
    prime[large] = np.array([is_prime(n) for n in distinct.tolist()], bool)[places]
    return prime


@cache
def _sieve(top: int) -> NDArray[np.uint8]:
    """A bit for each number."""
    prime = np.ones(top + 1, bool)
    prime[:2] = False
    for n in range(2, int(top**0.5) + 1):
        if prime[n]:
            prime[n * n :: n] = False
    return np.packbits(prime, bitorder="little")


def is_prime(n: int) -> bool:
    if n >= 2**64:
        raise LimitError(_("prime() takes numbers of at most 19 digits"))
    if n < 2 or any(n % witness == 0 for witness in _WITNESSES):
        return n in _WITNESSES
    checkpoint()
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(
        pow(witness, odd, n) == 1 or any(pow(witness, odd << r, n) == n - 1 for r in range(twos))
        for witness in _WITNESSES
    )
