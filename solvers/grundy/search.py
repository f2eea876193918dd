"""Computes Grundy numbers heap after heap.

A heap of n has about n/2 splits, so the plain mex is quadratic. The sparse-space method avoids most of them. In many
games there is a mask such that nearly every heap's number has an odd count of the mask's bits: call such numbers and
heaps common, the others rare. Two common parts never XOR to a common number. So the few splits with a rare part show
which common numbers are options, and the least that is not is the heap's number, provided that every rare number
below it is an option; some hundreds of splits usually show that. Nothing is assumed: a heap that fails this check
gets the plain mex.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.core.pacing import checkpoint
from solvers.grundy.takeaway import NONE, ONE, Rule

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_BLOCK = 256  # heaps guessed and then checked together
_FIRST_MASK = 1024  # the heap at which a mask is first sought; it must be past a block and any code's reach
_CELLS = 1 << 16  # options examined in one array operation


def mex(bits: int) -> int:
    """The least number missing from a set given as bits."""
    return (~bits & (bits + 1)).bit_length() - 1


class Search:
    """The numbers of the heaps below `count`. `work` is the effort so far, roughly in options examined."""

    def __init__(self, rule: Rule, capacity: int) -> None:
        self.rule = rule
        self.count = 1
        self.work = 0
        self._values: Ints = np.zeros(capacity + _BLOCK, np.intp)
        self._width = 8  # a power of two above every number so far, and so above every XOR of them
        self._whole, self._single = set(rule.takes(NONE)), np.array(rule.takes(ONE), np.intp)
        self._split_bits: dict[int, int] = {}
        self._space: _Space | None = None
        self._next_mask = _FIRST_MASK

    @property
    def values(self) -> Ints:
        return self._values[: self.count]

    def advance(self, stop: int) -> None:
        """Compute some more heaps, all below `stop`."""
        checkpoint()
        if not self.rule.splits:
            self._subtract(min(stop, self.count + _BLOCK))
            return
        if self.count >= self._next_mask:
            self._space = _best_space(self.rule, self.values, self._width)
            self._next_mask = self.count * 3 // 2
        if self._space is None or not self._block(self._space, min(_BLOCK, stop - self.count)):
            self._plain()

    def _subtract(self, stop: int) -> None:
        """Heaps of a game that never splits."""
        takes, first = self._single.tolist(), max(0, self.count - self.rule.reach)
        bits = [1 << value for value in self._values[first : self.count].tolist()]
        for heap in range(self.count, stop):
            options = int(heap in self._whole)
            for taken in takes:
                if taken < heap:
                    options |= bits[-taken]
            bits.append(~options & (options + 1))
        self._values[self.count : stop] = [bit.bit_length() - 1 for bit in bits[self.count - first :]]
        self.work += (stop - self.count) * (30 * len(takes) + 300 + self.rule.reach // 8)
        self.count = stop

    def _plain(self) -> None:
        """One heap, from all its options."""
        heap = self.count
        options = int(heap in self._whole)
        for taken in self._single.tolist():
            if taken < heap:
                options |= 1 << int(self._values[heap - taken])
        if len(self._split_bits) > _BLOCK:
            self._split_bits = {rest: bits for rest, bits in self._split_bits.items() if rest >= heap - self.rule.reach}
        for taken in self.rule.splits:
            if heap - taken not in self._split_bits:
                self._split_bits[heap - taken] = _bits(self._split_options(heap - taken))
            options |= self._split_bits[heap - taken]
        self._values[heap] = value = mex(options)
        self.count += 1
        self.work += 3000
        if value == self._width:
            self._width *= 2
            self._space = self._space and _space(self.rule, self.values, self._width, self._space.mask)
        elif self._space and not self._space.common[heap % 2, value]:
            self._space = _space(self.rule, self.values, self._width, self._space.mask, self._space)

    def _split_options(self, stones: int) -> Flags:
        """Which numbers the splits of `stones` have."""
        seen = np.zeros(self._width, bool)
        half = self.rule.smaller_part(stones)
        if half:
            seen[self._values[1 : half + 1] ^ self._values[stones - 1 : stones - half - 1 : -1]] = True
        self.work += half
        return seen

    def _block(self, space: "_Space", size: int) -> bool:
        """Guess `size` heaps, keep those before the first wrong guess, and tell whether that is all of them."""
        heaps = np.arange(self.count, self.count + size)
        seen = self._rare_options(space, heaps)
        guesses = space.guess(_bits(seen), self.count, size)
        self._values[self.count : self.count + len(guesses)] = guesses
        right = self._confirm(space, heaps[: len(guesses)], seen[: len(guesses)])
        self.count += right
        self.work += size * (500 + 4 * self._width)
        return right == size

    def _rare_options(self, space: "_Space", heaps: Ints) -> Flags:
        """For each heap, the numbers of those options in `space` that do not reach into the block."""
        width = self._width
        # Parts that are empty or not yet known get the number `width`, which falls into columns that are dropped.
        seen = np.zeros((len(heaps), 2 * width), bool)
        rows = np.arange(len(heaps))[:, None] * 2 * width
        self._values[0] = self._values[heaps] = width
        step = _CELLS // _BLOCK
        for at in range(0, len(space.distances), step):
            distances = space.distances[at : at + step]
            parts = heaps[:, None] - distances
            if self.rule.kind == "grundy" and 2 * distances.max() >= heaps[0]:
                parts[parts == distances] = 0
            options = self._values.take(parts, mode="clip")
            options ^= space.partners[at : at + step]
            options += rows
            seen.ravel()[options] = True
        self._values[0] = 0
        self.work += 2 * len(heaps) * len(space.distances)
        return seen[:, :width]

    def _confirm(self, space: "_Space", heaps: Ints, seen: Flags) -> int:
        """How many of the guesses for `heaps`, from the first on, have every rare number below them as an option."""
        values, width, size = self._values, self._width, len(heaps)
        missing = (np.arange(width) < values[heaps, None]) & ~space.common[heaps % 2] & ~seen
        for taken in self._single:
            missing[np.arange(size), values[heaps - taken]] = False
        part, step, half = 1, 64, self.rule.smaller_part(self.count - self.rule.reach)
        while True:
            open_rows = missing.any(axis=1)
            heaps, missing = heaps[open_rows], missing[open_rows]
            if not len(heaps) or part > half:
                break
            checkpoint()
            step = min(step, half + 1 - part, 4 * _CELLS // len(heaps))
            # Row i of `windows` starts at heap i; the small parts are reversed to match.
            windows = np.lib.stride_tricks.sliding_window_view(values, step)
            small = values[part + step - 1 : part - 1 : -1]
            rows = np.arange(len(heaps))[:, None] * width
            for taken in self.rule.splits:
                options = windows[heaps - taken - part - step + 1]
                options ^= small
                options += rows
                missing.ravel()[options] = False
            self.work += len(heaps) * step * len(self.rule.splits) + 20_000
            part, step = part + step, step * 3 // 2
        # The few splits nearest the middle are left. They are as well examined by the plain mex.
        return int(heaps[0]) - self.count if len(heaps) else size


@dataclass(frozen=True)
class _Space:
    """A division into common and rare. A heap n has the options G(n − distance) XOR partner; they include all its
    options with a common number. `common[n % 2]` marks the numbers that are common for heap n."""

    mask: int
    common: Flags
    distances: Ints
    partners: Ints
    pushes: dict[int, int]

    def guess(self, pending: int, first: int, size: int) -> list[int]:
        """For each heap of a block, the least common number that is not an option; it stops where there is none.

        `pending` holds a row of bits for each heap: its options so far. Each guess adds to the rows after it.
        """
        width, pushes = self.common.shape[1], self.pushes
        common = [_bits(row) for row in self.common]
        guesses = []
        for heap in range(first, first + size):
            free = common[heap & 1]
            free ^= pending & free
            if not free:
                break
            value = (free & -free).bit_length() - 1
            guesses.append(value)
            if value not in pushes:
                pushes[value] = self._push(value)
            pending = (pending | pushes[value]) >> width
        return guesses

    def _push(self, value: int) -> int:
        """The options that a heap with this number gives to the heaps after it."""
        rows = np.zeros((_BLOCK, self.common.shape[1]), bool)
        near = self.distances < _BLOCK
        rows[self.distances[near], self.partners[near] ^ value] = True
        return _bits(rows)


def _space(rule: Rule, values: Ints, width: int, mask: int, before: _Space | None = None) -> _Space:
    """The space of a mask; or `before` with the last heap added as rare. The mask's lowest bit stands for the parity
    of the stones left by a split, the others for the bits of the number."""
    left = (np.arange(2)[:, None] + rule.splits[0]) % 2
    common = np.bitwise_count((np.arange(width) * 2 + left) & mask) % 2 == 1
    if before:
        rare, distances, partners = np.array([len(values) - 1]), before.distances, before.partners
    else:
        rare = np.flatnonzero(~common[np.arange(1, len(values)) % 2, values[1:]]) + 1
        distances = np.array(rule.takes(ONE), np.intp)
        partners = np.zeros_like(distances)
    distances = np.concatenate([distances, *(rare + taken for taken in rule.splits)])
    partners = np.concatenate([partners, *(values[rare] for _taken in rule.splits)])
    return _Space(mask, common, distances, partners, before.pushes if before else {})


def _best_space(rule: Rule, values: Ints, width: int) -> _Space | None:
    """The space with the fewest rare heaps, if they are few enough to pay."""
    keys = values * 2 + (np.arange(len(values)) + rule.splits[0]) % 2
    # A Walsh-Hadamard transform gives rare minus common heaps for all masks at once.
    excess = np.bincount(keys, minlength=2 * width)
    for bit in range(width.bit_length()):
        low, high = excess.reshape(-1, 2, 1 << bit).transpose(1, 0, 2)
        excess = np.stack([low + high, low - high], axis=1).ravel()
    if len({taken % 2 for taken in rule.splits}) > 1:
        excess[1::2] = len(values)  # the stones left have no one parity
    mask = int(excess.argmin())
    rare = (len(values) + int(excess[mask])) // 2
    space = _space(rule, values, width, mask)
    recent = np.arange(len(values) * 3 // 4, len(values))
    misses = np.mean(~space.common[recent % 2, values[recent]])
    # Each new rare heap wastes about a block.
    cost = (2 * rare + 16 * width) * len(rule.splits) * (1 + misses * _BLOCK)
    return space if cost < len(values) // 2 + 3000 else None


def _bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
