"""Several heaps played together, each by its own rule: a move is made in any one of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import xor

import numpy as np

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option
from solvers.core.outcomes import Outcome, Verdict
from solvers.grundy.takeaway import NIM, Cut, Rule
from solvers.grundy.values import Numbers
from solvers.locale import Text, _

MAX_LISTED_MOVES = 100_000


@dataclass(frozen=True)
class Heap:
    rule: Rule
    size: int


Position = tuple[Heap, ...]


@dataclass(frozen=True)
class Move:
    """A cut in the heap at `index`."""

    index: int
    cut: Cut

    def apply(self, position: Position) -> Position:
        """The position after the move. An emptied heap keeps its place, with 0 stones."""
        parts = tuple(Heap(position[self.index].rule, size) for size in self.cut.parts or (0,))
        return position[: self.index] + parts + position[self.index + 1 :]

    def words(self) -> Text:
        return _("heap {n}: {cut}", n=self.index + 1, cut=self.cut.words())


@dataclass(frozen=True)
class WinningMoves:
    """How many winning moves there are, and the first few in each heap."""

    count: int
    listed: tuple[Move, ...]


class HeapSum:
    """The sum of games as a `Game`. The last mover wins; in misère play, which is for Nim only, he loses."""

    def __init__(self, numbers: Iterable[Numbers], misere: bool = False) -> None:
        self.numbers = {each.rule: each for each in numbers}
        self.misere = misere
        if misere and set(self.numbers) != {NIM}:
            raise InputError(_("Grundy numbers do not decide misère play; it is solved here for Nim only"))

    def heap_numbers(self, position: Position) -> list[int]:
        return [self.numbers[heap.rule][heap.size] for heap in position]

    def number(self, position: Position) -> int:
        """The Grundy number in normal play: the XOR of the heaps' numbers."""
        return reduce(xor, self.heap_numbers(position), 0)

    def moves(self, position: Position) -> Iterator[Move]:
        for index, heap in enumerate(position):
            for cut in heap.rule.cuts(heap.size):
                yield Move(index, cut)

    def options(self, position: Position) -> list[Option[Position]]:
        moves = list(islice(self.moves(position), MAX_LISTED_MOVES + 1))
        if len(moves) > MAX_LISTED_MOVES:
            raise LimitError(_("there are more than {n:,} moves, too many to list", n=MAX_LISTED_MOVES))
        return [Option(move.words(), move.apply(position)) for move in moves]

    def outcome(self, position: Position) -> Outcome:
        """The winner; the length of the game is known only when it is over."""
        wins = (self.number(position) != 0) != self.reversed(position)
        over = next(self.moves(position), None) is None
        return Outcome(Verdict.WIN if wins else Verdict.LOSS, 0 if over else None)

    def reversed(self, position: Position) -> bool:
        """Whether misère play has the other winner than normal play: only when no heap has more than one stone."""
        return self.misere and all(heap.size <= 1 for heap in position)

    def winning_moves(self, position: Position, most: int = 20) -> WinningMoves:
        """Count all winning moves, however large the heaps, and list up to `most` in each heap."""
        numbers, total = self.heap_numbers(position), self.number(position)
        count, listed = 0, list[Move]()
        for index, heap in enumerate(position):
            target = total ^ numbers[index] ^ self.reversed(position[:index] + position[index + 1 :])
            found, cuts = _cuts_to(self.numbers[heap.rule], heap.size, target, most)
            count += found
            listed += (Move(index, cut) for cut in cuts)
        return WinningMoves(count, tuple(listed))


def _cuts_to(numbers: Numbers, heap: int, target: int, most: int) -> tuple[int, list[Cut]]:
    """How many moves give a heap the number `target`, and the first `most` of them."""
    rule, period = numbers.rule, numbers.period
    if rule.kind == "nim":
        return (1, [Cut(heap - target, (target,) if target else ())][:most]) if target < heap else (0, [])
    cuts = [cut for cut in rule.whole_cuts(heap) if numbers.after(cut) == target]
    count = len(cuts)
    for taken in rule.splits:
        stones = heap - taken
        parts, values = numbers.splits(stones)
        parts = parts[values == target]
        count += len(parts)
        if period:
            # A smaller part past the preperiod wins again every period, up to the middle of the heap.
            repeating, middle = parts[parts >= period.preperiod][:most], rule.smaller_part(stones)
            count += int(((middle - parts[parts >= period.preperiod]) // period.length).sum())
            again = (repeating + period.length * np.arange(1, most + 1)[:, None]).ravel()
            parts = np.concatenate([parts, again[again <= middle]])
        cuts += (Cut(taken, (part, stones - part)) for part in parts[:most].tolist())
    return count, cuts[:most]
