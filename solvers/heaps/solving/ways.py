"""The ways of moving, and what a position must remember to tell which of them are legal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from solvers.heaps.language.evaluation import COMPARE, Column, Mask
from solvers.heaps.language.expressions import HEAPS, Bound, Node, applied, in_heaps, name, number, substituted
from solvers.heaps.language.model import Ruleset
from solvers.heaps.language.moves import Move, Once
from solvers.locale import Text, _


@dataclass(frozen=True, eq=False)
class Way:
    """A move made on a particular heap, of so many `heaps`."""

    entry: int
    move: Move
    heap: int | None
    heaps: int

    @cached_property
    def aliases(self) -> dict[str, str]:
        """The heaps that `x` and `y` stand for."""
        if self.heap is None:
            return {}
        return {"x": HEAPS[self.heap]} | ({"y": HEAPS[1 - self.heap]} if self.heaps == 2 else {})

    @cached_property
    def changes(self) -> dict[str, Node]:
        return {self.aliases.get(heap, heap): value for heap, value in self.move.changes}

    def plain(self, node: Node) -> Node:
        """One of the move's expressions in the heaps' own names."""
        return in_heaps(substituted(node, {alias: name(heap) for alias, heap in self.aliases.items()}), self.heaps)


class Slot(NamedTuple):
    meaning: Text
    bits: int = 1


class Memory:
    """Named `slots` that start as zeros, what each way `needs` of them, and what they hold `after` it.

    Scripts and spreadsheets print these. The solver packs the slots into one column.
    """

    def __init__(self, rules: Ruleset, ways: Sequence[Way]) -> None:
        self.slots: dict[str, Slot] = {}
        self.needs: dict[Way, list[Bound]] = {way: [] for way in ways}
        self.after: dict[Way, dict[str, Node]] = {way: {} for way in ways}  # a number, a slot, or 1 - a slot
        self.codes: dict[Way, int] = {}  # shared by ways that may not follow each other
        self._ban_repeats(rules)
        for entry, move in enumerate(rules.moves):
            if move.once:
                self._allow_once(entry, move.once)
        if any(move.by is not None for move in rules.moves):
            self._take_turns()
        self._shifts = dict(zip(self.slots, accumulate((s.bits for s in self.slots.values()), initial=0), strict=False))

    def _ban_repeats(self, rules: Ruleset) -> None:
        if not (ban := rules.no_repeat):
            return
        numbers: dict[tuple[int, int | None], int] = {}
        for way in (way for way in self.needs if rules.bans(way.move)):
            self.codes[way] = numbers.setdefault((way.entry, None if ban.any_heap else way.heap), len(numbers) + 1)
        self.slots["last"] = Slot(_("the number of the move just made (0 at the start)"), len(numbers).bit_length())
        if ban.own:
            self.slots["before"] = Slot(_("the number of the move before that"), len(numbers).bit_length())
        for way, after in self.after.items():
            after["last"] = number(self.codes.get(way, 0))
            if ban.own:
                after["before"] = name("last")
            if way in self.codes:
                self.needs[way].append(Bound(name("before" if ban.own else "last"), "!=", self.codes[way]))

    def _allow_once(self, entry: int, once: Once) -> None:
        n = entry + 1
        if once is Once.IN_GAME:
            mine = other = f"used{n}"
            self.slots[mine] = Slot(_("1 if move {n} has been used", n=n))
        else:
            mine, other = f"mine{n}", f"other{n}"
            self.slots[mine] = Slot(_("1 if the player to move has used move {n}", n=n))
            self.slots[other] = Slot(_("1 if the other player has used move {n}", n=n))
        for way, after in self.after.items():
            after |= {mine: name(other), other: name(mine)}
            if way.entry == entry:
                after[other] = number(1)
                self.needs[way].append(Bound(name(mine), "==", 0))

    def _take_turns(self) -> None:
        self.slots["turn"] = Slot(_("whose turn it is: 0 for the first player, 1 for the second"))
        for way, after in self.after.items():
            after["turn"] = applied("-", 1, name("turn"))
            if way.move.by is not None:
                self.needs[way].append(Bound(name("turn"), "==", way.move.by))

    def unpacked(self, packed: Column) -> dict[str, Column]:
        return {slot: (packed & self._mask(slot)) >> shift for slot, shift in self._shifts.items()}

    def allows(self, way: Way, packed: Column) -> Mask:
        allowed = np.ones(len(packed), bool)
        for need in self.needs[way]:
            slot = need.subject.name
            allowed &= COMPARE[need.sign](packed & self._mask(slot), need.value << self._shifts[slot])
        return allowed

    def packed_after(self, way: Way, packed: Column) -> Column:
        constant, copies = self._compiled[way]
        after = np.full(len(packed), constant, np.int64)
        for shift, mask in copies.items():
            after ^= (packed & mask) << shift if shift >= 0 else (packed & mask) >> -shift
        return after

    def _mask(self, slot: str) -> int:
        return (1 << self.slots[slot].bits) - 1 << self._shifts[slot]

    @cached_property
    def _compiled(self) -> Mapping[Way, tuple[int, dict[int, int]]]:
        """For each way, the bits that it sets or flips, and the bits that it copies, by how far they move."""
        compiled = {}
        for way, after in self.after.items():
            constant, copies = 0, dict[int, int]()
            for slot, value in after.items():
                for part in value.walk():
                    constant |= part.value << self._shifts[slot]
                    if part.name:
                        shift = self._shifts[slot] - self._shifts[part.name]
                        copies[shift] = copies.get(shift, 0) | self._mask(part.name)
            compiled[way] = constant, copies
        return compiled
