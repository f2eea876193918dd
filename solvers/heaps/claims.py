"""The names that only a question may use, and the `answer` key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, prod

from solvers.core.errors import InputError, LimitError
from solvers.core.outcomes import Verdict
from solvers.heaps.syntax import Node, did_you_mean, is_outcome
from solvers.locale import _

MAX_PRODUCT_BITS = 10_000
_ANSWERS = ("min", "max", "min max", "2 smallest", "2 largest", "all", "count", "sum", "product", "winner")


@dataclass(frozen=True)
class Claim:
    """What `W2`, `L` or `can_win(second, 1)` says of a start."""

    name: str
    verdict: Verdict  # for the first player
    moves: int | None  # the winner's own
    forced: bool  # whatever the other player does; otherwise in some line of play

    @staticmethod
    def within(condition: Node) -> list["Claim"]:
        return [_claim(name) for name in sorted(filter(is_outcome, condition.names))]

    @property
    def last_ply(self) -> int:
        """The ply on which the winner makes the last of their moves."""
        return 2 * (self.moves or 0) - (self.verdict is Verdict.WIN)

    def depth(self, last_mover_always_wins: bool) -> float:
        """How many plies must be searched: one more where the loser may be the one to end the game."""
        if self.moves is None:
            return inf
        return self.last_ply + (self.forced and not last_mover_always_wins)


def _claim(name: str) -> Claim:
    if some_line := re.fullmatch(r"can_win\((\w+), (\d+)\)", name):
        return Claim(name, Verdict.WIN if some_line[1] == "first" else Verdict.LOSS, int(some_line[2]), False)
    verdict = {"W": Verdict.WIN, "L": Verdict.LOSS, "D": Verdict.DRAW}[name[0]]
    return Claim(name, verdict, int(name[1:]) if name[1:] else None, True)


@dataclass(frozen=True)
class Report:
    """What `answer` asks for: so many of the smallest and of the largest values, or a word such as "count"."""

    kind: str  # "ends" for the former
    smallest: int = 0
    largest: int = 0

    @staticmethod
    def parse(answer: str) -> "Report":
        answer = " ".join(answer.split())
        if answer in ("min", "max", "min max"):
            return Report("ends", int("min" in answer), int("max" in answer))
        if some := re.fullmatch(r"([1-9][0-9]{0,8}) (smallest|largest)", answer):
            return Report("ends", **{some[2]: int(some[1])})
        if answer in _ANSWERS:
            return Report(answer)
        raise InputError(_("“{word}” is not known. {hint}", word=answer[:40], hint=did_you_mean(answer, _ANSWERS)))

    def of(self, values: Sequence[int], starts: int) -> list[int]:
        """The answer, given the distinct values in ascending order and the number of starts that fit."""
        if self.kind == "count":
            return [starts]
        if self.kind == "ends":
            return [*values[: self.smallest], *values[max(len(values) - self.largest, self.smallest) :]]
        if self.kind == "sum" and values:
            return [sum(values)]
        if self.kind == "product" and values:
            if 0 in values:
                return [0]
            if sum(value.bit_length() for value in values) > MAX_PRODUCT_BITS:
                raise LimitError(_("the product of the {n:,} values that fit is too long to write", n=len(values)))
            return [prod(values)]
        return list(values)
