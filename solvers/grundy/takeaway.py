"""The rules of games on one heap: what a move may take, and what it may leave."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from solvers.locale import Text, _, joined, listed, verbatim

# The bits of an octal digit: a move may leave no heap, one heap, two heaps.
NONE, ONE, TWO = 1, 2, 4


@dataclass(frozen=True)
class Cut:
    """A move in one heap: the stones taken and the heaps left, smaller first."""

    taken: int
    parts: tuple[int, ...]

    def words(self) -> Text:
        if len(self.parts) < 2:
            return _("take {n:,}", n=self.taken)
        a, b = self.parts
        if not self.taken:
            return _("split into {a:,} and {b:,}", a=a, b=b)
        return _("take {n:,}, leaving {a:,} and {b:,}", n=self.taken, a=a, b=b)


@dataclass(frozen=True)
class Rule:
    """`digits` pairs each number of stones that may be taken with its octal digit. Nim, which has no end of
    digits, lists none. In Grundy's game the two parts must differ."""

    kind: Literal["nim", "subtraction", "octal", "grundy"]
    digits: tuple[tuple[int, int], ...] = ()

    @property
    def reach(self) -> int:
        """The most stones that a move takes."""
        return self.digits[-1][0] if self.digits else 0

    @cached_property
    def splits(self) -> list[int]:
        """The numbers of stones whose taking may leave two heaps."""
        return self.takes(TWO)

    def takes(self, leaving: int) -> list[int]:
        """The numbers of stones whose digit has the bit `leaving`."""
        return [taken for taken, digit in self.digits if digit & leaving]

    def smaller_part(self, stones: int) -> int:
        """The largest that the smaller of two heaps can be, with `stones` in both."""
        return max(0, (stones - (self.kind == "grundy")) // 2)

    def whole_cuts(self, heap: int) -> Iterator[Cut]:
        """The moves that do not split the heap."""
        digits = ((taken, NONE | ONE) for taken in range(1, heap + 1)) if self.kind == "nim" else self.digits
        for taken, digit in digits:
            if taken == heap and digit & NONE:
                yield Cut(taken, ())
            elif taken < heap and digit & ONE:
                yield Cut(taken, (heap - taken,))

    def cuts(self, heap: int) -> Iterator[Cut]:
        """All moves in a heap."""
        yield from self.whole_cuts(heap)
        for taken in self.splits:
            for part in range(1, self.smaller_part(heap - taken) + 1):
                yield Cut(taken, (part, heap - taken - part))

    @property
    def code(self) -> str:
        """The spelling that `parse_rule` reads back."""
        if self.kind == "subtraction":
            return "{" + ",".join(str(taken) for taken, _digit in self.digits) + "}"
        if self.kind == "octal":
            digits = dict(self.digits)
            return f"{digits.get(0, 0)}." + "".join(str(digits.get(k, 0)) for k in range(1, max(self.reach, 1) + 1))
        return self.kind

    def name(self) -> Text:
        """A short name: the game's own if it has one, or else its code."""
        return _NAMES.get(self.code, verbatim(self.code))

    def title(self) -> Text:
        """The name together with the kind or the code."""
        if self.kind == "subtraction":
            return _("subtraction game {code}", code=self.code)
        if self.kind != "octal":
            return self.name()
        if self.code in _NAMES:
            return joined([self.name(), f"({self.code})"])
        return _("octal game {code}", code=self.code)

    def words(self) -> list[Text]:
        """The kinds of move, spelled out."""
        if self.kind == "nim":
            return [_("take any number of stones from one heap")]
        if self.kind == "grundy":
            return [_("split a heap into two heaps of different sizes")]
        groups: dict[int, list[int]] = {}
        lines = []
        for taken, digit in self.digits:
            if taken:
                groups.setdefault(digit, []).append(taken)
            else:
                lines.append(_("split a heap in two, taking nothing"))
        for digit, counts in groups.items():
            stones = _("{counts} {last:stone|stones}", counts=listed(counts, "or"), last=counts[-1])
            lines.append(_digit_words(digit, stones))
        return lines or [_("there are no moves at all")]


def _digit_words(digit: int, stones: Text) -> Text:
    return {
        1: _("take {stones} if that is the whole heap", stones=stones),
        2: _("take {stones} if something is left in the heap", stones=stones),
        3: _("take {stones} from one heap", stones=stones),
        4: _("take {stones} and split the rest into two non-empty heaps", stones=stones),
        5: _("take {stones}, either emptying the heap or splitting the rest into two non-empty heaps", stones=stones),
        6: _("take {stones} if something is left in the heap, and split the rest in two if you wish", stones=stones),
        7: _("take {stones} and split the rest in two if you wish", stones=stones),
    }[digit]


NIM = Rule("nim")
GRUNDY = Rule("grundy", ((0, TWO),))

_NAMES = {
    "nim": _("Nim"),
    "grundy": _("Grundy's game"),
    "0.77": _("Kayles"),
    "0.137": _("Dawson's chess"),
    "0.07": _("Dawson's Kayles"),
}
