"""Backward induction in the order it is taught: the final positions, then L0, W1, L1, W2, L2, and last the rest.

A layer is a number: 2n for the positions won in n moves, 2n + 1 for those lost in n. Each rests on earlier ones only.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.core.outcomes import Outcome, Players, Verdict
from solvers.core.palette import Shade
from solvers.heaps import HeapGame
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.solving.survey import Outcomes
from solvers.heaps.views.window import Paint, Window, cell_shade, outcome_paint
from solvers.locale import Text, _, joined, listed

NOTHING, FINAL, L0, W1, L1, W2, L2 = range(-1, 6)
REST = 2**31 - 1  # draws, and positions that are not decided


def layer_of(outcome: Outcome) -> int:
    if not outcome.decisive:
        return REST
    if not outcome.plies:
        return FINAL
    return 2 * (outcome.moves or 0) + (1 if outcome.verdict is Verdict.LOSS else 0)


def layers_of(outcomes: Outcomes) -> NDArray[np.int64]:
    """`layer_of` for many outcomes."""
    lost = outcomes.verdicts == Verdict.LOSS
    layers = np.where(outcomes.plies == 0, FINAL, 2 * outcomes.moves.astype(np.int64) + lost)
    return np.where(lost | (outcomes.verdicts == Verdict.WIN), layers, REST)


def is_winning(layer: int) -> bool:
    """Whether the player to move wins from the positions of a layer between the final one and the rest."""
    return layer % 2 == 0


def layer_outcome(layer: int) -> Outcome:
    """An outcome that stands for a layer between the final one and the rest."""
    return Outcome(Verdict.WIN if is_winning(layer) else Verdict.LOSS, layer)


def layer_shade(layer: int, players: Players) -> Shade:
    """How the cells of a layer before the rest look."""
    return cell_shade(layer_outcome(layer) if layer != FINAL else Outcome(Verdict.LOSS, 0), players)


def layer_paint(window: Window, shown: int) -> Paint:
    """A window with the layers after `shown` left blank."""
    return outcome_paint(window, layers_of(window.outcomes) > shown)


def unsure(window: Window, layer: int) -> NDArray[np.bool_]:
    """The cells that were not searched deeply enough to tell whether they belong to a layer."""
    longest = layer - 1 if window.game.rules.last_mover_wins == TRUE else layer
    undecided: NDArray[np.bool_] = window.outcomes.verdicts == Verdict.UNDECIDED
    return undecided & (window.outcomes.plies < longest) & (layer != REST)


def layer_name(layer: int, players: Players) -> Text:
    if layer == FINAL:
        return _("the end of the game")
    return _("the other positions") if layer == REST else layer_outcome(layer).label(players)


def layer_rule(layer: int, game: HeapGame) -> Text:
    """How to tell a layer's positions, given the layers before it."""
    players, can_lose_at_once = game.players, game.rules.last_mover_wins != TRUE
    if layer == NOTHING:
        return _("A game is solved from its end. Where is it already over?")
    if layer == FINAL:
        return _("No more moves are made from these positions.")
    if layer == REST:
        return _("No win was found here for either player.")
    if layer == L0:
        return _("Every move ends the game, and the player who makes it loses.")
    if layer == W1:
        if can_lose_at_once:
            return _("Some move wins at once or leads to {label}.", label=layer_name(L0, players))
        return _("Some move wins at once.")
    before = layer_name(layer - 1, players)
    if is_winning(layer):
        return _("Some move leads to {label}.", label=before)
    if layer > L1:
        ends = layer_name(W1, players), before
        before = listed(ends, "or") if layer == L2 else joined(ends, "–")
    rule = _("Every move leads to {label}", label=before)
    return _("{rule}, unless it loses at once.", rule=rule) if can_lose_at_once else _("{rule}.", rule=rule)
