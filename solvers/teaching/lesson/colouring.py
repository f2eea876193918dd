"""Checking a student's colouring of the next layer."""

from collections.abc import Set
from dataclasses import dataclass

import numpy as np

from solvers.locale import Text, _, joined
from solvers.teaching.lesson.reasons import reason, why_not
from solvers.teaching.lesson.sheet import Sheet


@dataclass(frozen=True)
class Marking:
    """The cells that were rightly coloured, wrongly coloured, and left out."""

    right: frozenset[int]
    extra: frozenset[int]
    missed: frozenset[int]

    @property
    def correct(self) -> bool:
        return not self.extra and not self.missed

    @property
    def summary(self) -> Text:
        parts = [_("right: {n}", n=len(self.right))]
        parts += [_("not of this layer (✗): {n}", n=len(self.extra))] * bool(self.extra)
        parts += [_("left out (!): {n}", n=len(self.missed))] * bool(self.missed)
        return _("{text:cap}.", text=joined(parts, ", "))


def check_colouring(sheet: Sheet, layer: int, chosen: Set[int]) -> Marking:
    """Cells of earlier layers do not count, nor do those that the search could not tell about."""
    wanted = frozenset(np.flatnonzero(sheet.layers == layer).tolist())
    later = frozenset(np.flatnonzero((sheet.layers > layer) & ~sheet.unsure(layer)).tolist())
    return Marking(wanted & chosen, later & chosen, wanted - chosen)


def explain_slip(sheet: Sheet, layer: int, cell: int) -> Text:
    """Why a wrongly coloured cell is not in the layer, or why one that was left out is."""
    position = sheet.position(cell)
    if sheet.layers[cell] == layer:
        return _("{position} was left out. {why}", position=position, why=reason(sheet.game, position, layer).text)
    return _("{position} does not belong. {why}", position=position, why=why_not(sheet.game, position, layer))
