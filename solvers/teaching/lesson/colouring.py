"""Checking a student's colouring of the next layer."""

from collections.abc import Set
from dataclasses import dataclass

import numpy as np

from solvers.heaps.views.window import Window
from solvers.locale import Text, _, joined
from solvers.teaching.lesson.layers import layer_of, layers_of, unsure
from solvers.teaching.lesson.reasons import reason, why_not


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
        if self.extra:
            parts.append(_("not of this layer (✗): {n}", n=len(self.extra)))
        if self.missed:
            parts.append(_("left out (!): {n}", n=len(self.missed)))
        return _("{text:cap}.", text=joined(parts, ", "))


def check_colouring(window: Window, layer: int, chosen: Set[int]) -> Marking:
    """Cells of earlier layers do not count, nor do those that the search could not tell about."""
    layers = layers_of(window.outcomes)
    wanted = frozenset(np.flatnonzero(layers == layer).tolist())
    later = frozenset(np.flatnonzero((layers > layer) & ~unsure(window, layer)).tolist())
    return Marking(wanted & chosen, later & chosen, wanted - chosen)


def explain_slip(window: Window, layer: int, cell: int) -> Text:
    """Why a wrongly coloured cell is not in the layer, or why one that was left out is."""
    position = window.position(cell)
    if layer_of(window.outcomes[cell]) == layer:
        return _("{position} was left out. {why}", position=position, why=reason(window.game, position, layer).text)
    return _("{position} does not belong. {why}", position=position, why=why_not(window.game, position, layer))
