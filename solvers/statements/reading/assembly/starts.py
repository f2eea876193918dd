"""Layer 6c: the first position and the range of the unknowns, for the game or for one question."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.heaps.language.expressions import (
    HEAPS,
    Bound,
    Node,
    compared,
    every,
    is_unknown,
    name,
    number,
    operands,
    substituted,
)
from solvers.statements.reading.assembly.draft import (
    contradiction,
    misfit,
    stray,
    unclear,
)
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import (
    HEAP,
    about,
)
from solvers.statements.reading.facts.rules import Fixed, Range, Start


@dataclass(frozen=True)
class Opening:
    """A start as one expression for each heap, and the conditions on its unknowns."""

    heaps: tuple[Node, ...] = ()
    ranges: tuple[Node, ...] = ()
    extra: tuple[str, ...] = ()  # unknowns that the rules name

    @property
    def unknowns(self) -> list[str]:
        return list(dict.fromkeys([*_unknowns(*self.heaps), *self.extra]))

    @property
    def start(self) -> str | None:
        return ", ".join(map(str, self.heaps)) or None

    @property
    def unbounded(self) -> list[str]:
        """The unknowns that no range bounds from below."""
        return [x for x in self.unknowns if not any(_bounds_below(part, name(x)) for part in self._parts)]

    @property
    def _parts(self) -> list[Node]:
        return operands(every(about(bounds, x) for bounds in self.ranges for x in self.unknowns), "and")

    @property
    def where(self) -> str | None:
        """The ranges, with each unknown at least 1 unless they bound it from below."""
        if not self.ranges or not self.unknowns:
            return None
        parts = self._parts
        for x in map(name, self.unbounded):
            upper = next((p for p in parts if (b := Bound.of(p)) and b.subject == x and b.closed.sign == "<="), None)
            if upper:
                parts[parts.index(upper)] = Node("compare", (number(1), *upper.args), signs=("<=", *upper.signs))
            else:
                parts.insert(0, compared(x, ">=", 1))
        return str(every(parts))


def _unknowns(*nodes: Node) -> list[str]:
    return [part.name for node in nodes for part in node.walk() if is_unknown(part.name)]


def _bounds_below(part: Node, x: Node) -> bool:
    links = zip(part.args, part.signs, part.args[1:], strict=False)
    pairs = [(left, right) if "<" in sign else (right, left) for left, sign, right in links if sign[0] in "<>"]
    return any(high == x and not low.names for low, high in pairs)


def read_opening(pieces: Sequence[Piece], heaps: int, base: Opening) -> Opening:
    """The opening that some pieces give, on top of the game's or of an empty one."""
    starts = [(piece, start) for piece, start in found(pieces, Start) if not start.partial]
    told = {heap for _piece, start in starts[:1] for heap in start.heaps}
    if parts := [(piece, start) for piece, start in found(pieces, Start) if start.partial and {*start.heaps} - told]:
        starts.append((parts[0][0], _completed([heap for _piece, start in parts for heap in start.heaps], heaps, base)))
    own = tuple(size for _name, size in starts[0][1].heaps) if starts else base.heaps
    if len(own) != heaps:
        own = base.heaps
    for piece, start in starts:
        if tuple(letter for letter, _size in start.heaps) != HEAPS[:heaps]:
            piece.trouble = misfit().text
        elif start != starts[0][1]:
            piece.trouble = contradiction().text
    stated = found(pieces, Range)
    ranges = list(base.ranges)
    if own != base.heaps and base.heaps:
        # A start that fills in the game's unknowns keeps their ranges; any other replaces them.
        general = all(size.name for size in base.heaps) and len(own) == len(base.heaps)
        ranges = (
            _filled(ranges, {x.name: size for x, size in zip(base.heaps, own, strict=True)})
            if general
            else [r for r in ranges if HEAP.name in r.names]
        )
    ranges += [fact.condition for _piece, fact in stated]
    for piece, fixed in found(pieces, Fixed):
        if fixed.unknown not in _unknowns(*own):
            piece.trouble = stray().text
        values = {fixed.unknown: number(fixed.value)}
        own, ranges = tuple(substituted(size, values) for size in own), _filled(ranges, values)
    opening = Opening(own, tuple(dict.fromkeys(ranges)), base.extra)
    for piece, fact in stated if own else ():
        if not set(_unknowns(fact.condition)) <= {*opening.unknowns, *(f.unknown for _p, f in found(pieces, Fixed))}:
            piece.trouble = stray().text
        if HEAP.name in fact.condition.names and any(size.args for size in own):
            piece.trouble = unclear().text  # a heap of S + 3 stones has other bounds than S
    return opening


def _completed(sizes: list[tuple[str, Node]], heaps: int, base: Opening) -> Start:
    """One start from its parts. A heap that a question does not name keeps the game's unknown."""
    sizes = [(letter, size) for heap, size in sizes for letter in (HEAPS[:heaps] if heap == "each" else [heap])]
    named = {heap for heap, _size in sizes}
    kept = [(heap, size) for heap, size in zip(HEAPS, base.heaps, strict=False) if heap not in named and size.names]
    return Start(tuple(sorted([*sizes, *kept], key=lambda part: part[0])))


def _filled(ranges: list[Node], values: dict[str, Node]) -> list[Node]:
    return [filled for bounds in ranges if (filled := substituted(bounds, values)).names]
