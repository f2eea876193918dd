"""A site's fixed header or footer, which a browser prints over the text of every page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from solvers.statements.sources.formats.pdf.sheet import Box, Drawing, Glyph, Sheet

SAMPLE = 5
"""The pages by which it is told."""
_EDGE = 0.15
_MOST_GROUNDS = 10
_BY_CHANCE = 4  # letters of a line that touch others
_Key = tuple[str, int, int]


class Overlay:
    """What stands in one place near an edge of all the first pages, if it covers other text on one of them."""

    def __init__(self, sample: Sequence[Sheet]) -> None:
        counts = Counter(key for sheet in sample for key in set(map(_key, _near_edges(sheet))))
        fixed = {key for key, count in counts.items() if count == len(sample) > 1}
        self._keys: set[_Key] = set()
        for sheet in sample if fixed else ():
            for at_top in (True, False):
                things = [thing for thing in _near_edges(sheet) if _is_above(thing, sheet) == at_top]
                own = _whole_texts([thing for thing in things if _key(thing) in fixed], sheet)
                self._keys.update(map(_key, _on_top(own, sheet)))

    def lift(self, sheet: Sheet) -> None:
        """Take it off a sheet."""
        if self._keys:
            own = set(map(id, _whole_texts([t for t in _near_edges(sheet) if _key(t) in self._keys], sheet)))
            sheet.glyphs = [glyph for glyph in sheet.glyphs if id(glyph) not in own]
            sheet.drawings = [drawing for drawing in sheet.drawings if id(drawing) not in own]


def _box(thing: Glyph | Drawing) -> Box:
    if isinstance(thing, Drawing):
        return thing.box
    return Box(thing.left, thing.y - 0.75 * thing.pen.size, thing.right, thing.y)


def _key(thing: Glyph | Drawing) -> _Key:
    if isinstance(thing, Glyph):
        return thing.text, round(4 * thing.left), round(4 * thing.y)
    return f"{thing.box.width:.0f}×{thing.box.height:.0f}", round(thing.box.left), round(thing.box.top)


def _is_above(thing: Glyph | Drawing, sheet: Sheet) -> bool:
    return _box(thing).top < sheet.box.top + sheet.box.height / 2


def _near_edges(sheet: Sheet) -> Iterator[Glyph | Drawing]:
    top, bottom = sheet.box.top + _EDGE * sheet.box.height, sheet.box.bottom - _EDGE * sheet.box.height
    yield from (glyph for glyph in sheet.glyphs if not top < glyph.y < bottom)
    yield from (drawing for drawing in sheet.drawings if drawing.box.bottom < top or drawing.box.top > bottom)


def _whole_texts(things: Sequence[Glyph | Drawing], sheet: Sheet) -> list[Glyph | Drawing]:
    """Without the letters that fall in one place by chance: the rest of their line does not."""
    own = set(map(id, things))
    lines = {(glyph.y, glyph.pen.size) for glyph in sheet.glyphs if id(glyph) not in own}
    return [thing for thing in things if isinstance(thing, Drawing) or (thing.y, thing.pen.size) not in lines]


def _on_top(things: Sequence[Glyph | Drawing], sheet: Sheet) -> list[Glyph | Drawing]:
    """What is drawn from the first wide ground, or line of letters, that lies over other text."""
    own = set(map(id, things))
    text = [thing for thing in _near_edges(sheet) if isinstance(thing, Glyph) and id(thing) not in own]
    grounds = [t for t in things if isinstance(t, Drawing) and t.fill is not None and t.box.width > sheet.box.width / 4]
    starts = [
        ground.order
        for ground in grounds[:_MOST_GROUNDS]
        if any(own.pen.order < ground.order and ground.box.holds(own.x, own.y - 0.3 * own.pen.size) for own in text)
    ]
    under = {(glyph.x // 6, glyph.y // 2 + n): glyph.pen.order for glyph in text for n in range(-3, 4)}
    letters = [thing for thing in things if isinstance(thing, Glyph) and not thing.pen.pale]
    over = Counter(own.y for own in letters if under.get((own.x // 6, own.y // 2), inf) < own.pen.order)
    first = min([*starts, *(own.pen.order for own in letters if over[own.y] > _BY_CHANCE)], default=inf)
    return [thing for thing in things if (thing.order if isinstance(thing, Drawing) else thing.pen.order) >= first]
