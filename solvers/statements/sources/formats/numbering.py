"""The automatic numbers of lists, which a file does not hold as text."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase

DEPTHS = 9
_LONGEST_TEMPLATE = 60
_ALPHABETS = {"a": ascii_lowercase, "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]


@dataclass(frozen=True)
class Level:
    form: str = "•"
    """How the first number looks: 1, 01, a, A, Cyrillic а or А, i, I; or a bullet, or nothing."""
    template: str = ""
    """The label, with %1 for the number at the first depth, and so on."""
    start: int = 1
    restarts: bool = True
    """After an item at a lesser depth."""


@dataclass
class Numbering:
    """One use of a list. Those with the same `counter` count on from each other, unless they set `new_starts`."""

    counter: Hashable
    levels: Mapping[int, Level]
    new_starts: dict[int, int] = field(default_factory=dict)


class Counters:
    def __init__(self) -> None:
        self._counts: dict[Hashable, dict[int, int]] = {}

    def label(self, numbering: Numbering | None, depth: int) -> str:
        """Count one more item."""
        if numbering is None or depth not in numbering.levels:
            return ""
        levels, level = numbering.levels, numbering.levels[depth]
        counts = self._counts.setdefault(numbering.counter, {})
        counts[depth] = numbering.new_starts.pop(depth, counts.get(depth, level.start - 1) + 1)
        for other, its in levels.items():
            if other < depth:
                counts.setdefault(other, its.start)
            elif other > depth and its.restarts:
                counts.pop(other, None)
        if level.form == "•":
            return "•"

        def number(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return numeral(counts[at], levels[at].form) if at in counts and at in levels else ""

        return " ".join(re.sub(r"%(\d)", number, level.template[:_LONGEST_TEMPLATE]).split())


def numeral(n: int, form: str) -> str:
    if form in ("", "•"):
        return ""
    if n > 0 and (alphabet := _ALPHABETS.get(form.lower())):
        rounds, place = divmod(n - 1, len(alphabet))
        text = alphabet[place] * min(rounds + 1, 30)
    elif form in ("i", "I") and 0 < n < 40:
        text = "x" * (n // 10) + _ROMAN_UNITS[n % 10]
    else:
        text = str(n).zfill(len(form))
    return text.upper() if form.isupper() else text
