"""Grundy numbers of a heap game's positions, where the theory applies."""

from itertools import count
from math import inf

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError
from solvers.core.induction import grouped
from solvers.core.pacing import checkpoint
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.solving.game import HeapGame
from solvers.heaps.solving.graph import Graph
from solvers.heaps.solving.rules import States
from solvers.locale import _

MAX_POSITIONS = 300_000
_UNSEEN, _OPEN = -1, -2


class NoGrundyError(InputError):
    """The game has no Grundy numbers, or they cannot be found; the text says why."""


def grundy_numbers(game: HeapGame, states: States) -> NDArray[np.int64]:
    """Each position's number: the least one missing among its options'."""
    rules = game.rules
    if rules.last_mover_wins != TRUE:
        raise NoGrundyError(_("Grundy numbers are not defined here: the last mover does not always win."))
    if rules.tells_players_apart or (rules.no_repeat and rules.no_repeat.own):
        raise NoGrundyError(_("Grundy numbers are not defined here: the players do not have the same moves."))
    graph = Graph(rules, states, most=MAX_POSITIONS)
    if graph.endless:
        raise NoGrundyError(_("Grundy numbers are not defined here: the game can go on for ever."))
    if graph.horizon < inf:
        raise NoGrundyError(
            _("Grundy numbers are not shown: the game has over {n:,} positions or may never end.", n=MAX_POSITIONS)
        )
    starts, targets = (array.data for array in grouped(graph.sources, graph.targets, graph.index.count))
    numbers = [_UNSEEN] * graph.index.count
    stack = graph.roots.tolist()
    while stack:
        node = stack[-1]
        if numbers[node] >= 0:
            stack.pop()
            continue
        checkpoint()
        options = targets[starts[node] : starts[node + 1]]
        numbers[node] = _OPEN
        found = {numbers[option] for option in options}
        if _OPEN in found:
            position = game.positions(graph.index.states(node, node + 1))[0]
            raise NoGrundyError(
                _("Grundy numbers are not defined here: play can come back to {position}.", position=position)
            )
        if _UNSEEN in found:
            stack += [option for option in options if numbers[option] == _UNSEEN]
        else:
            numbers[node] = next(number for number in count() if number not in found)
    return np.array([numbers[root] for root in graph.roots.tolist()], np.int64)
