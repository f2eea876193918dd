"""The rows and cells that ruled lines make on a page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from solvers.core.pacing import checkpoint
from solvers.statements.sources.formats.pdf.sheet import RECTANGLE, Box, Drawing

_THIN = 3
_NEAR = 4
"""Lines this close are one, as the two strokes of a double border are."""
_SMALLEST_CELL = 8
_MAX_RULES = 300
"""A page with more in one direction holds a drawing or squared paper."""


@dataclass(frozen=True)
class RuledRow:
    box: Box
    edges: list[float]
    """Of its cells, from left to right."""


class _Rule(NamedTuple):
    at: float
    start: float
    end: float

    def spans(self, start: float, end: float) -> bool:
        return self.start < start + 1.5 * _NEAR and self.end > end - 1.5 * _NEAR


def ruled_rows(drawings: list[Drawing]) -> list[RuledRow]:
    """The rows of two cells or more. A table inside a cell is that cell's text."""
    sides = [side for drawing in drawings for side in _sides(drawing)]
    level = _joined(_Rule(box.top, box.left, box.right) for box in sides if box.height < _THIN < box.width)
    upright = _joined(_Rule(box.left, box.top, box.bottom) for box in sides if box.width < _THIN < box.height)
    if len(upright) < 3 or max(len(level), len(upright)) > _MAX_RULES:
        return []
    found: list[RuledRow] = []
    widths = {(round(rule.start), round(rule.end)) for rule in level}
    for left, right in sorted(widths, key=lambda ends: ends[0] - ends[1]):
        checkpoint()
        within = [rule for rule in upright if left - _NEAR < rule.at < right + _NEAR]
        across = [rule.at for rule in level if rule.spans(left, right)]
        for side in (rule for rule in within if rule.at < left + _NEAR):
            # A row that a page's end cuts may have no line there.
            for top, bottom in pairwise([side.start, *(y for y in across if side.start < y < side.end), side.end]):
                edges = [rule.at for rule in within if rule.spans(top, bottom)]
                if bottom - top < _SMALLEST_CELL or len(edges) < 3 or edges[-1] < right - _NEAR:
                    continue
                if not any(row.box.holds((left + right) / 2, (top + bottom) / 2) for row in found):
                    edges = [edges[0], *(b for a, b in pairwise(edges) if b - a > _SMALLEST_CELL)]
                    found.append(RuledRow(Box(edges[0], top, edges[-1], bottom), edges))
    return [row for row in (*found, *_endless_rows(upright, level)) if len(row.edges) > 2]


def _endless_rows(upright: list[_Rule], level: list[_Rule]) -> Iterator[RuledRow]:
    """A row that fills its page may have only its upright lines."""
    alike: defaultdict[tuple[int, int], list[float]] = defaultdict(list)
    for rule in upright:
        crossing = (other for other in level if other.spans(rule.at, rule.at))
        if not any(rule.spans(other.at, other.at) for other in crossing):
            alike[round(rule.start), round(rule.end)].append(rule.at)
    for (top, bottom), edges in alike.items():
        yield RuledRow(Box(edges[0], top, edges[-1], bottom), edges)


def _sides(drawing: Drawing) -> Iterator[Box]:
    left, top, right, bottom = box = drawing.box
    if drawing.picture or drawing.fill == 1:
        return
    if min(box.width, box.height) < _THIN:
        yield box
    elif drawing.fill is None and drawing.segments == RECTANGLE:
        yield from (Box(x, top, x, bottom) for x in (left, right))
        yield from (Box(left, y, right, y) for y in (top, bottom))


def _joined(strokes: Iterable[_Rule]) -> list[_Rule]:
    """Whole lines in order, from the strokes that each cell draws for itself."""
    by_place: defaultdict[float, list[_Rule]] = defaultdict(list)
    at = None
    for stroke in sorted(strokes):
        if at is None or stroke.at - at > _NEAR:
            at = stroke.at
        by_place[at].append(stroke)
    rules: list[_Rule] = []
    for at, in_line in by_place.items():
        for n, stroke in enumerate(sorted(in_line, key=lambda stroke: stroke.start)):
            if n and stroke.start < rules[-1].end + _NEAR:
                rules[-1] = rules[-1]._replace(end=max(stroke.end, rules[-1].end))
            else:
                rules.append(stroke._replace(at=at))
    return rules
