"""A game's Grundy numbers: as far as they were computed, or for ever once a period is proved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import xor

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import checkpoint
from solvers.grundy.periods import Period, prove_period
from solvers.grundy.search import Search
from solvers.grundy.takeaway import Cut, Rule
from solvers.locale import Text, _

DEFAULT_UP_TO = 700_000
MAX_UP_TO = 25_000_000


@dataclass(frozen=True, eq=False)
class Numbers:
    """The numbers of heaps 0 to `up_to`, and the period if they prove one."""

    rule: Rule
    values: NDArray[np.integer]
    period: Period | None

    @property
    def up_to(self) -> int:
        return len(self.values) - 1

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + 10_000

    @property
    def complete(self) -> bool:
        """Whether every heap's number is known."""
        return self.period is not None or self.rule.kind == "nim"

    def __getitem__(self, heap: int) -> int:
        return int(self.values[heap] if 0 <= heap <= self.up_to else self.of(np.array([heap]))[0])

    def after(self, cut: Cut) -> int:
        """The number of what a move leaves."""
        return reduce(xor, (self[part] for part in cut.parts), 0)

    def of(self, heaps: NDArray[np.int64]) -> NDArray[np.int64]:
        """The numbers of many heaps. A heap past all that is known raises `LimitError`."""
        if heaps.min(initial=0) < 0:
            raise InputError(_("a heap cannot have fewer than 0 stones"))
        if self.rule.kind == "nim":
            return heaps
        if self.period:
            start = self.period.preperiod
            heaps = np.where(heaps < start, heaps, start + (heaps - start) % self.period.length)
        elif heaps.max(initial=0) > self.up_to:
            raise LimitError(
                _(
                    "{game}: the number of a heap of {heap:,} is not known, since no period is proved "
                    "and the numbers are computed only up to {n:,}",
                    game=self.rule.title(),
                    heap=int(heaps.max()),
                    n=self.up_to,
                )
            )
        return self.values[heaps].astype(np.int64)

    def option_examples(self, heap: int) -> dict[int, Cut]:
        """The mex worked out: each number among a heap's options, with the first move that gives it.
        Not for Nim heaps too large to list."""
        self[heap]
        examples: dict[int, Cut] = {}
        for cut in self.rule.whole_cuts(heap):
            examples.setdefault(self.after(cut), cut)
        for taken in self.rule.splits:
            parts, values = self.splits(heap - taken)
            for value, at in zip(*np.unique(values, return_index=True), strict=True):
                part = int(parts[at])
                examples.setdefault(int(value), Cut(taken, (part, heap - taken - part)))
        return dict(sorted(examples.items()))

    def splits(self, stones: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The smaller parts of the splits of `stones`, and those splits' numbers.

        With a period, only to the end of the first period of non-empty heaps: further parts repeat those.
        """
        checkpoint()
        most = self.rule.smaller_part(stones)
        if self.period:
            most = min(most, max(self.period.preperiod, 1) + self.period.length - 1)
        parts = np.arange(1, most + 1, dtype=np.int64)
        return parts, self.of(parts) ^ self.of(stones - parts)

    def summary(self) -> Text:
        """What is known of the period, in a line."""
        if self.rule.kind == "nim":
            return _("no period: the number of a heap is its size")
        if self.period is None:
            return _("period: none found up to {n:,}", n=self.up_to)
        return _("period {p:,}, preperiod {start:,} (proved)", p=self.period.length, start=self.period.preperiod)

    def extremes(self) -> Text:
        """The losing heaps and the largest number among those computed."""
        zeros = np.flatnonzero(self.values == 0)
        return _(
            "Losing heaps from 0 to {n:,}: {count:,}, the last is {last:,}. The largest number is {largest}.",
            n=self.up_to,
            count=len(zeros),
            last=int(zeros[-1]),
            largest=int(self.values.max()),
        )

    def evidence(self) -> Text:
        """Why the period may be trusted, or why none is claimed."""
        if self.rule.kind == "nim":
            return _("A heap of n can become any smaller heap, so the least missing number is n.")
        if self.rule.kind == "grundy":
            return _("Whether this game has a period is an open problem, and the Guy–Smith test does not apply to it.")
        if self.period is None:
            return _("A period may still begin later, or be too long to prove from these heaps.")
        match = _(
            "G(n + {p:,}) = G(n) holds for every n from {start:,} to {end:,}",
            p=self.period.length,
            start=self.period.preperiod,
            end=self.period.checked,
        )
        if self.rule.splits:
            return _("{match}. By the Guy–Smith theorem it then holds for all larger n.", match=match)
        return _(
            "{match}. No move takes more than {n:,} {n:stone|stones}, so it then holds for all larger n.",
            match=match,
            n=max(self.rule.reach, 1),
        )


def grundy_numbers(
    rule: Rule,
    up_to: int = DEFAULT_UP_TO,
    effort: float | None = None,
    progress: Callable[[int], None] | None = None,
) -> Numbers:
    """Compute until a period is proved or heap `up_to` is reached; or, if `effort` is given, until about that many
    options have been examined. `progress` is told the last heap computed."""
    if up_to < 0:
        raise InputError(_("a heap cannot have fewer than 0 stones"))
    if up_to > MAX_UP_TO:
        raise LimitError(_("the search can go up to heap {n:,} at most", n=MAX_UP_TO))
    if rule.kind == "nim":
        return Numbers(rule, np.arange(min(up_to, 1000) + 1), None)
    search, next_proof = Search(rule, up_to + 1), 64
    while True:
        spent = search.count > up_to or (effort is not None and search.work >= effort)
        if spent or search.count >= next_proof:
            period = prove_period(rule, search.values)
            if period or spent:
                values = search.values[: period.checked + period.length + 1] if period else search.values
                values = values.astype(np.min_scalar_type(values.max()))
                values.flags.writeable = False
                return Numbers(rule, values, period)
            next_proof = search.count * 9 // 8
        search.advance(up_to + 1)
        if progress:
            progress(search.count - 1)
