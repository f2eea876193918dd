"""The numbers that describe a battle: what each is called and what it may be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _

MAX_KINDS = 10
MAX_TURNS = 10_000
MAX_LIMIT = 1023
MAX_KILLS = 10**9
MAX_PRICE = 10**12
MAX_POSITIONS = 2**20
MAX_WORK = 25_000_000  # positions × turns

Part = Literal["kinds", "turns", "limit", "kills", "price", "first", "second"]
_NUMBER = re.compile(r"[+-]?([0-9]+|[0-9]{1,3}(\s[0-9]{3})+)")
_LONGEST_WORD = 30


@dataclass(frozen=True)
class Field:
    """One number of a battle. `kind` and `target` count from 0."""

    part: Part
    high: int
    kind: int = 0
    target: int = 0

    @property
    def low(self) -> int:
        return int(self.part in ("kinds", "turns"))

    def name(self, kinds: Sequence[object] | None = None) -> Text:
        """What the field is called, with the kinds' names if they are given and otherwise their numbers."""
        i, j = self.kind + 1, self.target + 1
        kind, target = (_("“{name}”", name=kinds[k - 1]) if kinds else _("kind no. {number}", number=k) for k in (i, j))
        return {
            "kinds": _("the number of kinds N"),
            "turns": _("the number of moves T"),
            "limit": _("the limit L[{i}] ({kind})", i=i, kind=kind),
            "kills": _("the kills A[{i}][{j}] ({kind} → {target})", i=i, j=j, kind=kind, target=target),
            "price": _("the price C[{i}] ({kind})", i=i, kind=kind),
            "first": _("the first army ({kind})", kind=kind),
            "second": _("the second army ({kind})", kind=kind),
        }[self.part]

    def allowed(self) -> Text:
        if self.part in ("first", "second"):
            return _("a whole number from 0 to this kind's limit, {high:,}", high=self.high)
        return _("a whole number from {low} to {high:,}", low=self.low, high=self.high)

    def parse(self, word: str, kinds: Sequence[object] | None = None) -> int:
        """The number that was typed here, or an error that names the field and its range."""
        word = word.strip()
        is_number = len(word) <= _LONGEST_WORD and _NUMBER.fullmatch(word)
        value = int("".join(word.split())) if is_number else None
        if value is not None and self.low <= value <= self.high:
            return value
        field, allowed = self.name(kinds), self.allowed()
        if not word:
            raise InputError(_("{field}: the cell is empty; it takes {allowed}", field=field, allowed=allowed))
        shown = word if len(word) <= _LONGEST_WORD else word[:_LONGEST_WORD] + "…"
        too_large = value is not None and value > self.high and self.part not in ("first", "second")
        raise (LimitError if too_large else InputError)(
            _("{field} takes {allowed}, not “{word}”", field=field, allowed=allowed, word=shown)
        )


def check_size(positions: int, turns: int) -> None:
    """Refuse a battle that is past the cap."""
    if positions > MAX_POSITIONS:
        raise LimitError(
            _(
                "the limits L allow {n:,} {n:position|positions}, and the cap is {cap:,}; "
                "lower the limits or the number of kinds",
                n=positions,
                cap=MAX_POSITIONS,
            )
        )
    if positions * turns > MAX_WORK:
        raise LimitError(
            _(
                "positions × moves is {n:,} × {turns:,}, and the cap is {cap:,}; "
                "with these limits L the number of moves T may be from 1 to {most:,}",
                n=positions,
                turns=turns,
                cap=MAX_WORK,
                most=MAX_WORK // positions,
            )
        )
