"""The kinds of answer. Each knows how it is spelt, computed, worded, written on a form and marked."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod
from typing import ClassVar, NamedTuple, Protocol

from solvers.core.errors import InputError, LimitError, did_you_mean
from solvers.core.outcomes import Players
from solvers.locale import Text, _, verbatim

MAX_PRODUCT_BITS = 10_000
MAX_CELLS = 6
_COUNTS = {2: _("two"), 3: _("three"), 4: _("four")}


class AnswerKind(ABC):
    """The `answer` key. `expects` is how many values the question says there are."""

    lists_values: ClassVar[bool] = False  # whether the numbers are values of starts that fit

    @property
    @abstractmethod
    def spelling(self) -> str: ...

    @property
    @abstractmethod
    def title(self) -> Text:
        """What is found, in a few words, for the form and for summaries."""

    def advice(self, given: Sequence[int], key: Sequence[int]) -> Text | None:
        """What to tell a student of a wrong answer, without giving the key away; None if the game must show it."""
        return None

    def promised(self, expects: int | None) -> int | None:
        """How many numbers the wording promises, if it says."""
        return 1

    def cells(self, expects: int | None) -> int | None:
        """How many cells the form has; None for one line that takes any number of values."""
        count = self.promised(expects)
        return count if count and count <= MAX_CELLS else None

    def accepts(self, given: Sequence[int], key: Sequence[int], expects: int | None) -> bool:
        """Whether the numbers are the key's, in any order."""
        return sorted(given) == sorted(key)

    def is_settled(self, values: Sequence[int]) -> bool:
        """Whether no larger value that fits could change this answer."""
        return False


class Asked(NamedTuple):
    """What a statement speaks of: the unknowns, the value that a start reports if it is another, and `expects`."""

    unknowns: tuple[str, ...]
    of: Text | None
    expects: int | None

    @property
    def it(self) -> Text:
        return self.of or verbatim(", ".join(self.unknowns))

    @property
    def all_values(self) -> Text:
        return _("all the distinct values of {it}", it=self.of) if self.of else _("all the values of {it}", it=self.it)


class OfStarts(AnswerKind):
    """An answer made from the starts that fit."""

    needs_values: ClassVar[bool] = True  # whether a start must report a value

    @abstractmethod
    def of(self, values: Sequence[int], starts: int) -> list[int]:
        """The answer, given the distinct values in ascending order and the number of starts that fit."""

    @abstractmethod
    def wanted(self, asked: Asked) -> Text:
        """What a statement asks to find."""


class Start(Protocol):
    """What the solver can tell of one start. None is "undecided"."""

    def winner(self) -> int | None:
        """1 or 2, or 0 for a draw."""

    def winning_moves(self) -> list[int] | None:
        """The numbers, from 1, of the first moves after which the first player can force a win."""


class OfOneStart(AnswerKind):
    """An answer about a start with no unknowns. It needs no condition."""

    @abstractmethod
    def of(self, start: Start) -> list[int] | None:
        """The answer, or None if it could not be decided."""

    @abstractmethod
    def request(self, players: Players, first_moves: Callable[[], Text]) -> Text:
        """The sentences that ask for it in a statement. `first_moves` lists those with their numbers."""


@dataclass(frozen=True)
class Extremes(OfStarts):
    """So many of the smallest values and of the largest."""

    smallest: int = 0
    largest: int = 0
    lists_values = True

    @property
    def spelling(self) -> str:
        usual = {(1, 0): "min", (0, 1): "max", (1, 1): "min max"}.get((self.smallest, self.largest))
        return usual or (f"{self.smallest} smallest" if self.smallest else f"{self.largest} largest")

    @property
    def title(self) -> Text:
        return {
            (1, 0): _("the smallest value"),
            (0, 1): _("the largest value"),
            (1, 1): _("the smallest and the largest"),
        }.get((self.smallest, self.largest)) or self._several(None)

    @property
    def mirrored(self) -> "Extremes":
        return Extremes(self.largest, self.smallest)

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        return [*values[: self.smallest], *values[max(len(values) - self.largest, self.smallest) :]]

    def wanted(self, asked: Asked) -> Text:
        it = asked.it
        return {
            (1, 0): _("the smallest value of {it}", it=it),
            (0, 1): _("the largest value of {it}", it=it),
            (1, 1): _("the smallest and the largest values of {it}", it=it),
        }.get((self.smallest, self.largest)) or self._several(it)

    def promised(self, expects: int | None) -> int:
        return self.smallest + self.largest

    def is_settled(self, values: Sequence[int]) -> bool:
        return not self.largest and self.smallest == len(values)

    def why_not(self, value: int) -> Text:
        """Why a value that fits is not in the answer."""
        if self.smallest and self.largest:
            return _("{value} fits, but it is neither the smallest such value nor the largest.", value=value)
        if self.smallest > 1:
            return _("{value} fits, but it is not among the {n} smallest.", value=value, n=self.smallest)
        if self.largest > 1:
            return _("{value} fits, but it is not among the {n} largest.", value=value, n=self.largest)
        if self.smallest:
            return _("{value} fits, but it is not the smallest such value.", value=value)
        return _("{value} fits, but it is not the largest such value.", value=value)

    def _several(self, it: Text | None) -> Text:
        n = self.smallest or self.largest
        count = _COUNTS.get(n, verbatim(n))
        if self.smallest:
            values = _("the {count} smallest {n:value|values}", count=count, n=n)
        else:
            values = _("the {count} largest {n:value|values}", count=count, n=n)
        return _("{values} of {it}", values=values, it=it) if it else values


@dataclass(frozen=True)
class All(OfStarts):
    spelling = "all"
    title = _("all the values")
    lists_values = True

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        return list(values)

    def wanted(self, asked: Asked) -> Text:
        it, expects = asked.it, asked.expects
        if expects is None:
            return _("all values of {it}", it=it)
        if expects == 1:
            return _("the value of {it}", it=it)
        return _("the {count} {n:value|values} of {it}", count=_COUNTS.get(expects, expects), n=expects, it=it)

    def promised(self, expects: int | None) -> int | None:
        return expects

    def accepts(self, given: Sequence[int], key: Sequence[int], expects: int | None) -> bool:
        """Where the wording asks for two values and more fit, any two will do."""
        if len(set(given)) == len(given) == expects:
            return set(given) <= set(key)
        return super().accepts(given, key, expects)


@dataclass(frozen=True)
class Count(OfStarts):
    spelling = "count"
    title = _("how many values fit")
    needs_values = False

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        return [starts]

    def wanted(self, asked: Asked) -> Text:
        if len(asked.unknowns) > 1:
            return _("the number of combinations ({names})", names=", ".join(asked.unknowns))
        return _("the number of values of {it}", it=asked.unknowns[0])

    def advice(self, given: Sequence[int], key: Sequence[int]) -> Text:
        return _("More starts fit than that.") if given[0] < key[0] else _("Fewer starts fit than that.")


class Total(OfStarts):
    """One number made from all the values."""

    def advice(self, given: Sequence[int], key: Sequence[int]) -> Text:
        return _("The values that fit give another result. Write them all out and check each.")


@dataclass(frozen=True)
class Sum(Total):
    spelling = "sum"
    title = _("the sum of the values")

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        return [sum(values)] if values else []

    def wanted(self, asked: Asked) -> Text:
        return _("the sum of {values}", values=asked.all_values)


@dataclass(frozen=True)
class Product(Total):
    spelling = "product"
    title = _("the product of the values")

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        if 0 in values:
            return [0]
        if sum(value.bit_length() for value in values) > MAX_PRODUCT_BITS:
            raise LimitError(_("the product of the {n:,} values that fit is too long to write", n=len(values)))
        return [prod(values)] if values else []

    def wanted(self, asked: Asked) -> Text:
        return _("the product of {values}", values=asked.all_values)

    def cells(self, expects: int | None) -> None:
        return None  # it may be too long for a cell


@dataclass(frozen=True)
class Winner(OfOneStart):
    spelling = "winner"
    title = _("who wins (1, 2, or 0 for a draw)")

    def of(self, start: Start) -> list[int] | None:
        return None if (winner := start.winner()) is None else [winner]

    def request(self, players: Players, first_moves: Callable[[], Text]) -> Text:
        return _(
            "Find who has a winning strategy. Write 1 if {first} does, 2 if {second} does, and 0 if neither does.",
            first=players[0],
            second=players[1],
        )


@dataclass(frozen=True)
class WinningMoves(OfOneStart):
    spelling = "winning moves"
    title = _("which first moves win (their numbers, or 0 for none)")

    def of(self, start: Start) -> list[int] | None:
        return None if (moves := start.winning_moves()) is None else moves or [0]

    def request(self, players: Players, first_moves: Callable[[], Text]) -> Text:
        return _(
            "The first moves of {first} are: {moves}. Write the numbers of all the moves after which {first} has "
            "a winning strategy, or 0 if there are none.",
            first=players[0],
            moves=first_moves(),
        )

    def promised(self, expects: int | None) -> None:
        return None

    def advice(self, given: Sequence[int], key: Sequence[int]) -> Text:
        if losing := [move for move in given if move and move not in key]:
            return _("Move {n} does not win: see who wins from the position that it makes.", n=losing[0])
        return _("Some winning move is missing.") if set(key) - set(given) else _("A value is written twice.")


@dataclass(frozen=True)
class WinningMoveCount(OfOneStart):
    spelling = "count winning moves"
    title = _("how many first moves win")

    def of(self, start: Start) -> list[int] | None:
        return None if (moves := start.winning_moves()) is None else [len(moves)]

    def request(self, players: Players, first_moves: Callable[[], Text]) -> Text:
        return _("Find the number of first moves after which {first} has a winning strategy.", first=players[0])

    def advice(self, given: Sequence[int], key: Sequence[int]) -> Text:
        return _("More first moves win than that.") if given[0] < key[0] else _("Fewer first moves win than that.")


MIN, MAX, MIN_MAX = Extremes(1, 0), Extremes(0, 1), Extremes(1, 1)
_OF_STARTS = (MIN, MAX, MIN_MAX, Extremes(2, 0), Extremes(0, 2), All(), Count(), Sum(), Product())
_OF_ONE_START = (Winner(), WinningMoves(), WinningMoveCount())
KINDS: dict[str, AnswerKind] = {kind.spelling: kind for kind in (*_OF_STARTS, *_OF_ONE_START)}  # in the form's order


def parse_kind(answer: str) -> AnswerKind:
    answer = " ".join(answer.split())
    if several := re.fullmatch(r"([1-9][0-9]{0,8}) (smallest|largest)", answer):
        return Extremes(**{several[2]: int(several[1])})
    if answer not in KINDS:
        raise InputError(_("“{word}” is not known. {hint}", word=answer[:40], hint=did_you_mean(answer, KINDS)))
    return KINDS[answer]
