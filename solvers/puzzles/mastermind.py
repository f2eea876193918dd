"""Mastermind, and bulls and cows: which codes fit the replies, and the guess whose worst reply leaves the fewest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product
from math import perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _

MAX_PLACES, MAX_COLOURS, MAX_CODES = 6, 10, 5040
_PART = 32  # guesses rated at a time


class Reply(NamedTuple):
    bulls: int  # right colour in the right place
    cows: int  # right colour in another place

    @property
    def words(self) -> Text:
        return _("{bulls} {bulls:bull|bulls}, {cows} {cows:cow|cows}", bulls=self.bulls, cows=self.cows)


Masks = NDArray[np.uint64]
History = Sequence[tuple[str, Reply]]


def reply(code: str, guess: str) -> Reply:
    bulls = sum(mine == theirs for mine, theirs in zip(code, guess, strict=True))
    return Reply(bulls, (Counter(code) & Counter(guess)).total() - bulls)


@dataclass(frozen=True)
class Mastermind:
    """Colours are the digits from 1, or from 0 if there are ten. In bulls and cows they are all `distinct`."""

    places: int = 4
    colours: int = 6
    distinct: bool = False

    def __post_init__(self) -> None:
        if not (2 <= self.places <= MAX_PLACES and 2 <= self.colours <= MAX_COLOURS):
            raise LimitError(
                _("a code has 2 to {places} places and 2 to {n} colours", places=MAX_PLACES, n=MAX_COLOURS)
            )
        count = perm(self.colours, self.places) if self.distinct else self.colours**self.places
        if not count:
            raise InputError(_("with no repeats, a code needs at least as many colours as places"))
        if count > MAX_CODES:
            raise LimitError(_("that makes {n:,} {n:code|codes}; the limit is {most:,}", n=count, most=MAX_CODES))

    @property
    def nbytes(self) -> int:
        return 100 * len(self.codes)

    @property
    def digits(self) -> str:
        return "0123456789" if self.colours == 10 else "123456789"[: self.colours]

    @cached_property
    def codes(self) -> list[str]:
        rows = permutations(self.digits, self.places) if self.distinct else product(self.digits, repeat=self.places)
        return ["".join(row) for row in rows]

    def parse_code(self, text: str) -> str:
        code = re.sub(r"[\s,;]", "", text[:100])
        if len(code) != self.places or not set(code) <= set(self.digits):
            cause = _(
                "a code is {n} digits from {low} to {high}", n=self.places, low=self.digits[0], high=self.digits[-1]
            )
            raise InputError(cause).at(_("“{word}”", word=text[:30]))
        if self.distinct and len(set(code)) < self.places:
            raise InputError(_("a code's digits are all different")).at(_("“{word}”", word=text[:30]))
        return code

    def possible(self, history: History) -> list[str]:
        """The codes that would have given every one of these replies."""
        return [self.codes[at] for at in np.flatnonzero(self._fitting(history))]

    def split(self, history: History, guess: str) -> dict[Reply, int]:
        """How many of the possible codes give each reply to a guess."""
        keys, counts = np.unique(self._replies(guess)[self._fitting(history)], return_counts=True)
        return {Reply(*divmod(int(key), self.places + 1)): int(n) for key, n in zip(keys, counts, strict=True)}

    def best_guess(self, history: History, only_possible: bool = False) -> str:
        """The smallest worst group; among equals a possible code, and then the first. Some code must be possible."""
        fits = self._fitting(history)
        tried = np.flatnonzero(fits | (not only_possible)) if history else self._openings
        possible, worst = self._masks[:, fits], []
        for start in range(0, len(tried), _PART):
            keys = self._keys(self._masks[:, tried[start : start + _PART], None], possible)
            worst += [np.bincount(row).max() for row in keys]
        return self.codes[int(tried[np.argmin(2 * np.array(worst) + ~fits[tried])])]

    def clash(self, history: History) -> list[int]:
        """The places in the history of replies that contradict each other, with none to spare; none if all agree."""
        if self._fitting(history).any():
            return []
        kept = list(range(len(history)))
        for spare in range(len(history)):
            if not self._fitting([history[at] for at in kept if at != spare]).any():
                kept.remove(spare)
        return kept

    def break_code(self, code: str, only_possible: bool = False) -> Iterator[History]:
        """The history after each guess, up to the one that is the code."""
        history: History = ()
        while not history or history[-1][0] != code:
            guess = self.best_guess(history, only_possible)
            history = (*history, (guess, reply(code, guess)))
            yield history

    def _fitting(self, history: History) -> NDArray[np.bool_]:
        fits = np.ones(len(self.codes), bool)
        for guess, (bulls, cows) in history:
            fits &= (self._replies(guess) == bulls * (self.places + 1) + cows) & (bulls + cows <= self.places)
        return fits

    def _replies(self, guess: str) -> NDArray[np.uint8]:
        return self._keys(self._masks[:, self.codes.index(guess)], self._masks)

    def _keys(self, guesses: Masks, codes: Masks) -> NDArray[np.uint8]:
        """Replies as single numbers: bulls·(places + 1) + cows."""
        bulls, common = (np.bitwise_count(mine & theirs) for mine, theirs in zip(guesses, codes, strict=True))
        keys: NDArray[np.uint8] = bulls * self.places + common
        return keys

    @cached_property
    def _masks(self) -> Masks:
        """Two sets of bits for each code: each colour in each place, and each colour being there at least n times."""
        rows = np.array([[self.digits.index(digit) for digit in code] for code in self.codes])
        placed = rows[:, :, None] == np.arange(self.colours)
        there = placed.sum(axis=1)[:, None, :] > np.arange(self.places)[:, None]
        bits = 1 << np.arange(self.places * self.colours)
        return np.array([flags.reshape(len(rows), -1) @ bits for flags in (placed, there)], np.uint64)

    @cached_property
    def _openings(self) -> NDArray[np.intp]:
        """Before any reply only a guess's pattern of repeats matters: the first guess of each pattern."""
        first: dict[tuple[int, ...], int] = {}
        for at, code in enumerate(self.codes):
            first.setdefault(tuple(sorted(map(code.count, code))), at)
        return np.array(list(first.values()))
