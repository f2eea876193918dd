"""Winning play from one position: the first moves that win, and a line that bears out `can_win`."""

import numpy as np

from solvers.heaps.language.claims import Claim, L
from solvers.heaps.language.expressions import claimed
from solvers.heaps.solving.bounds import final
from solvers.heaps.solving.facts import Facts
from solvers.heaps.solving.game import HeapGame, HeapOption, Position

MAX_PLIES = 20


def winning_moves(game: HeapGame, start: Position) -> list[int] | None:
    """The numbers, from 1, of the options after which the mover can force a win; None if some is undecided."""
    states = game.states([option.position for option in game.options(start)])
    over = final(game.rules, states)
    wins = over.copy()
    wins[over] = game.rules.won_by_last_mover(states[over])
    if not over.all():
        wins[~over], doubts = Facts(game.rules, states[~over], [L]).judge(claimed(L), {})
        if doubts.any():
            return None
    return [int(at) + 1 for at in np.flatnonzero(wins)]


def winning_line(game: HeapGame, start: Position, plies: int) -> tuple[HeapOption, ...] | None:
    """Moves that end the game after exactly so many plies, won by the last mover; () if none, None if not known."""
    if plies > MAX_PLIES:
        return None
    line: list[HeapOption] = []
    for left in reversed(range(plies)):
        if not (options := game.options(line[-1].position if line else start)):
            return ()
        states = game.states([option.position for option in options])
        over = final(game.rules, states)
        good, doubts = np.zeros_like(over), np.zeros_like(over)
        if not left:
            good[over] = game.rules.won_by_last_mover(states[over])
        elif not over.all():
            claim = Claim.ending_on(left, forced=False)
            good[~over], doubts[~over] = Facts(game.rules, states[~over], [claim]).judge(claimed(claim), {})
        if not good.any():
            return None if doubts.any() else ()
        line.append(options[good.argmax()])
    return tuple(line)
