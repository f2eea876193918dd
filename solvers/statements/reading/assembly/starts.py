"""Layer 6c: the first position and the range of the unknowns, for the game or for one question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.statements.reading.assembly.formulas import LETTERS, misfit
from solvers.statements.reading.assembly.moves import contradiction, stray
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts import Fixed, Range, Start


@dataclass(frozen=True)
class Opening:
    """A start as one expression for each heap, and the conditions on its unknowns."""

    heaps: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()  # unknowns that the rules name

    @property
    def unknowns(self) -> list[str]:
        return unknowns_in(" ".join((*self.heaps, *self.extra)))

    @property
    def start(self) -> str | None:
        return ", ".join(self.heaps) or None

    @property
    def where(self) -> str | None:
        """The ranges, with each unknown at least 1 unless they bound it from below."""
        if not self.ranges or not self.unknowns:
            return None
        parts = [text.replace("@", x) for text in self.ranges for x in (self.unknowns if "@" in text else "@")]
        for x in self.unknowns:
            if not any(re.search(rf"\d <=? {x}(?! [-+*])|(?<![-+*] )(?<!\*){x} >=? \d", part) for part in parts):
                upper = next((at for at, part in enumerate(parts) if re.fullmatch(rf"{x} <=? \d+", part)), None)
                if upper is None:
                    parts.insert(0, f"{x} >= 1")
                else:
                    parts[upper] = f"1 <= {parts[upper]}"
        return " and ".join(dict.fromkeys(parts)) or None


def unknowns_in(expression: str) -> list[str]:
    return list(dict.fromkeys(re.findall("[A-Z]", expression)))


def read_opening(pieces: Sequence[Piece], heaps: int, base: Opening) -> Opening:
    """The opening that some pieces give, on top of the game's or of an empty one."""
    starts = [(piece, start) for piece, start in found(pieces, Start) if not start.partial]
    if parts := [(piece, start.heaps[0]) for piece, start in found(pieces, Start) if start.partial]:
        starts.append((parts[0][0], Start(tuple(heap for _piece, heap in parts))))
    own = tuple(size for _name, size in starts[0][1].heaps) if starts else base.heaps
    if len(own) != heaps:
        own = base.heaps
    for piece, start in starts:
        if "".join(name for name, _size in start.heaps) != LETTERS[:heaps]:
            piece.trouble = misfit().text
        elif start != starts[0][1]:
            piece.trouble = contradiction().text
    stated = found(pieces, Range)
    ranges = list(base.ranges)
    if own != base.heaps and base.heaps:
        # A start that fills in the game's unknowns keeps their ranges; any other replaces them.
        general = all(re.fullmatch("[A-Z]", size) for size in base.heaps) and len(own) == len(base.heaps)
        ranges = (
            _filled(ranges, dict(zip(base.heaps, own, strict=True))) if general else [r for r in ranges if "@" in r]
        )
    ranges += [fact.expression for _piece, fact in stated]
    for piece, fixed in found(pieces, Fixed):
        if fixed.unknown not in unknowns_in(" ".join(own)):
            piece.trouble = stray().text
        values = {fixed.unknown: str(fixed.value)}
        own, ranges = tuple(_substituted(size, values) for size in own), _filled(ranges, values)
    opening = Opening(own, tuple(dict.fromkeys(ranges)), base.extra)
    for piece, fact in stated if own else ():
        if not set(unknowns_in(fact.expression)) <= {*opening.unknowns, *(f.unknown for _p, f in found(pieces, Fixed))}:
            piece.trouble = stray().text
    return opening


def _substituted(expression: str, values: dict[str, str]) -> str:
    def value(letter: re.Match[str]) -> str:
        text = values.get(letter[0], letter[0])
        return text if text.isalnum() else f"({text})"

    return re.sub("[A-Z]", value, expression)


def _filled(ranges: list[str], values: dict[str, str]) -> list[str]:
    return [text for text in (_substituted(r, values) for r in ranges) if "@" in text or unknowns_in(text)]
