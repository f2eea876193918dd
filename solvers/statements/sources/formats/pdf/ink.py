"""What lines, fillings and pictures do to the text: they strike it out, underline it, hide it or stand in it."""

from bisect import bisect_left, bisect_right
from statistics import median

from solvers.core.pacing import checkpoint
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.pdf.sheet import RECTANGLE, Box, Drawing, Glyph, Pen, Sheet

_MAX_MEETINGS = 20_000_000
"""Of a drawing with a glyph at its height, on one page."""


class _Text:
    """Glyphs, found by where they stand."""

    def __init__(self, glyphs: list[Glyph]) -> None:
        self.glyphs = sorted(glyphs, key=lambda glyph: glyph.y)
        self._ys = [glyph.y for glyph in self.glyphs]
        self.em = median(glyph.pen.size for glyph in glyphs) if glyphs else 12.0

    def between(self, top: float, bottom: float) -> list[Glyph]:
        return self.glyphs[bisect_left(self._ys, top) : bisect_right(self._ys, bottom)]

    def along(self, box: Box, top: float, bottom: float) -> list[Glyph]:
        """Those between two heights that are within a box's width."""
        left, right = 2 * box.left, 2 * box.right
        return [glyph for glyph in self.between(top, bottom) if left < glyph.left + glyph.right < right]

    def count_near(self, box: Box) -> int:
        return bisect_right(self._ys, box.bottom + self.em) - bisect_left(self._ys, box.top)

    def under(self, box: Box) -> list[Glyph]:
        near = self.along(box, box.top, box.bottom + self.em)
        return [glyph for glyph in near if box.holds(glyph.x, glyph.y - 0.3 * glyph.pen.size)]


def visible(sheet: Sheet) -> list[Glyph]:
    """The glyphs that a reader sees, with a mark for each picture and for each formula that is drawn."""
    text = _Text(sheet.glyphs)
    gone = {id(glyph) for glyph in sheet.glyphs if glyph.pen.pale}
    marks: list[Glyph] = []
    drawings = _whole(sheet.drawings)
    if sum(text.count_near(drawing.box) for drawing in drawings) > _MAX_MEETINGS:
        raise refusals.too_large_unpacked()
    for drawing in drawings:
        checkpoint()
        box = drawing.box
        if box.height < 0.2 * text.em < box.width and drawing.fill != 1:
            gone.update(map(id, _struck(box, text)))
            _underline(box, text)
            marks += _fraction_bar(box, text)
        elif box.width > 0.2 * text.em:
            if drawing.fill is not None and (drawing.fill < 0.7 or drawing.fill > 0.99):
                _paint(drawing, text, gone)
            if drawing.picture or (drawing.segments > RECTANGLE and (drawing.fill or 0) < 0.7):
                marks += _picture(drawing, text, gone)
    for box in sheet.corrections:
        for glyph in text.under(box):
            glyph.text = UNREAD
    return [glyph for glyph in sheet.glyphs if id(glyph) not in gone] + marks


def _whole(drawings: list[Drawing]) -> list[Drawing]:
    """Printer drivers cut a picture into strips."""
    joined: list[Drawing] = []
    for drawing in drawings:
        if joined and joined[-1].picture and drawing.picture and joined[-1].box.touches(drawing.box):
            joined[-1] = drawing._replace(box=joined[-1].box.with_box(drawing.box))
        else:
            joined.append(drawing)
    return joined


def _paint(drawing: Drawing, text: _Text, gone: set[int]) -> None:
    """A dark ground shows pale text, and a white or black patch hides what was there before."""
    dark, patch = (drawing.fill or 0) < 0.7, drawing.segments <= RECTANGLE and not 0.01 < (drawing.fill or 0) < 0.99
    for glyph in text.under(drawing.box):
        if glyph.pen.order < drawing.order:
            if patch:
                gone.add(id(glyph))
        elif dark and glyph.pen.size <= 30:
            gone.discard(id(glyph))


def _struck(rule: Box, text: _Text) -> list[Glyph]:
    y = (rule.top + rule.bottom) / 2
    crossed = [glyph for glyph in text.along(rule, y, y + text.em) if 0.15 < (glyph.y - y) / glyph.pen.size < 0.5]
    # A line that runs on past the words belongs to a grid or a drawing.
    fits = crossed and max(g.right for g in crossed) - min(g.left for g in crossed) > rule.width - 1.5 * text.em
    return crossed if fits else []


def _underline(rule: Box, text: _Text) -> None:
    if rule.width < 2 * text.em:
        for glyph in text.between(rule.top - 0.3 * text.em, rule.bottom + 0.05 * text.em):
            if glyph.text in "<>" and rule.left < glyph.x < rule.right:
                glyph.underlined = True


def _fraction_bar(rule: Box, text: _Text) -> list[Glyph]:
    """A short line in a gap between words, at the height of a minus. The side of a box has text only inside."""
    em, line = text.em, (rule.top + 0.15 * text.em, rule.bottom + 0.45 * text.em)
    if rule.width > 8 * em or text.along(rule, *line):
        return []
    sides = (rule.top - em, rule.top), (rule.bottom, rule.bottom + 1.5 * em)
    return _mark_beside(rule, text.between(*line), em, UNREAD) if all(text.along(rule, *side) for side in sides) else []


def _picture(drawing: Drawing, text: _Text, gone: set[int]) -> list[Glyph]:
    box, em = drawing.box, text.em
    if any(id(glyph) not in gone for glyph in text.under(box)):  # a background, or a frame
        return []
    if box.height < 4 * em:
        beside = text.between(box.top + min(box.height / 2, 0.3 * em), box.bottom + 0.4 * em)
        opens = not any(box.left - 1.2 * em < glyph.right < box.right for glyph in beside)
        dot = opens and max(box.width, box.height) < 0.6 * em and abs(box.width - box.height) < 0.1 * em
        if (drawing.fill is not None or dot) and (marks := _mark_beside(box, beside, em, "•" if dot else UNREAD)):
            return marks
    if drawing.picture and box.width > em and box.height > 0.6 * em:
        return [Glyph(UNREAD, box.left, box.right, box.top + min(box.height, 2 * em) * 0.75, Pen(em))]
    return []


def _mark_beside(box: Box, line: list[Glyph], em: float, sign: str) -> list[Glyph]:
    """A sign in the line of the nearest glyph, if that is no further than a wide space."""

    def gap(glyph: Glyph) -> float:
        return max(box.left - glyph.right, glyph.left - box.right)

    nearest = min(line, key=gap, default=None)
    if nearest is None or gap(nearest) > 1.2 * em:
        return []
    return [Glyph(sign, box.left, box.right, nearest.y, nearest.pen)]
