"""Backward induction along lines: families of positions that differ only in the heap which holds the unknown.

A layer is derived from the layers before it, a move at a time, and is then checked against the solver.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from solvers.core.pacing import checkpoint
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.evaluation import Column, Mask, holds, numbers
from solvers.heaps.language.expressions import HEAPS, TRUE, Node, claimed, every, name, number, operands, substituted
from solvers.heaps.solving.facts import Facts
from solvers.heaps.solving.rules import States
from solvers.heaps.solving.starts import Setting
from solvers.locale import _
from solvers.teaching.methods.plain import PlainMove, PlainRules
from solvers.teaching.methods.scans import Unavailable

MAX_MOVES = 8
MAX_VALUES = 200_000
_MARGIN = 20

Line = tuple[int | None, ...]  # the heaps, with None for the one that varies


@dataclass(frozen=True, eq=False)
class Arrow:
    """A move from every position of a line at once. `after` and `guard` are in terms of the unknown."""

    move: PlainMove
    to: Line
    after: tuple[Node, ...]
    guard: Node
    legal: Mask
    values: Column  # of the heap that varies, after the move


class Lines:
    """The lines that play reaches from a start. Raises `Unavailable` for a game that does not keep to lines."""

    def __init__(self, setting: Setting, highest: int) -> None:
        self._rules, self.plain = setting.rules, PlainRules(setting.rules)
        varying = [heap for heap in setting.start if heap.names]
        if self._rules.unknowns or len(varying) != 1 or varying[0].op != "name":
            raise Unavailable(_("it needs a start in which the only unknown is the size of one heap"))
        if self._rules.remembers:
            raise Unavailable(_("which moves are allowed depends on the moves made before"))
        if self._rules.last_mover_wins != TRUE:
            raise Unavailable(_("whoever ends the game does not always win it"))
        if (moves := self.plain.spelt_out(MAX_MOVES)) is None:
            raise Unavailable(_("there are more than {n} moves to go through", n=MAX_MOVES))
        if 2 * highest > MAX_VALUES:
            raise Unavailable(_("the range is too long to check every step"))
        self._moves, self.unknown = moves, varying[0].name
        self.start: Line = tuple(None if heap.names else int(numbers(heap, {}, 1)[0]) for heap in setting.start)
        self._at = self.start.index(None)
        # A layer may lie far from the answers, so the values go well past those of the starts.
        top = min(_MARGIN * highest, MAX_VALUES) + 100
        self.values = np.arange(max(self._rules.floor, -top), top, dtype=np.int64)
        self._forget()
        if all((arrow.values >= self.values)[arrow.legal].all() for arrow in self.arrows(self.start)):
            self.values = self.values[self.values >= min(setting.declared[self.unknown][0], 1)]  # the heap only grows
            self._forget()

    def _forget(self) -> None:
        self.live, self.arrows, self.layer = cache(self._live), cache(self._arrows), cache(self._layer)

    def heaps(self, line: Line) -> tuple[Node, ...]:
        return tuple(name(self.unknown) if heap is None else number(heap) for heap in line)

    def ending(self, arrow: Arrow) -> Node:
        """The condition that a move ends the game."""
        return substituted(self.plain.end, dict(zip(HEAPS, arrow.after, strict=False)))

    def varying(self, arrow: Arrow) -> Node:
        return arrow.after[self._at]

    def decided(self, line: Line, ply: int) -> Mask:
        """The layers before this one."""
        return self.union([self.layer(line, earlier) for earlier in range(1, ply)])

    def goal(self, line: Line, ply: int) -> Mask:
        """Where a move must lead for a layer: to the latest losses for a win, to any of the wins for a loss."""
        if ply % 2:
            return self.layer(line, ply - 1)
        return self.union([self.layer(line, win) for win in range(1, ply, 2)])

    def leads(self, arrow: Arrow, ply: int) -> Mask:
        """Where a move is legal and leads to the `goal`."""
        if ply == 1:
            return self._where(arrow.legal, self.ending(arrow))
        return arrow.legal & np.isin(arrow.values, self.values[self.goal(arrow.to, ply)])

    def passes(self, arrow: Arrow, ply: int) -> Mask:
        """Where a move does not save the player who is to lose."""
        return ~arrow.legal | self.leads(arrow, ply)

    def candidates(self, line: Line, ply: int) -> Mask:
        """A layer, and those of the earlier ones that meet its condition too."""
        if ply % 2:
            return self.union([self.leads(arrow, ply) for arrow in self.arrows(line)])
        return self.live(line) & ~self.union([~self.passes(arrow, ply) for arrow in self.arrows(line)])

    def union(self, masks: list[Mask]) -> Mask:
        union: Mask = np.logical_or.reduce([np.zeros(len(self.values), bool), *masks])
        return union

    def _states(self, line: Line) -> States:
        return States([self.values if heap is None else np.full(len(self.values), heap) for heap in line])

    def _live(self, line: Line) -> Mask:
        return ~self._rules.final(self._states(line))

    def _where(self, among: Mask, condition: Node) -> Mask:
        result = among.copy()
        result[among] = holds(condition, {self.unknown: self.values[among]}, int(among.sum()))
        return result

    def _arrows(self, line: Line) -> list[Arrow]:
        arrows, live = [], self.live(line)
        here = dict(zip(HEAPS, self.heaps(line), strict=False))
        for move in self._moves:
            tests = operands(substituted(move.legal, here), "and")
            if not (legal := self._where(live, every(tests))).any():
                continue
            after = [substituted(heap, here) for heap in move.after]
            if any(heap.names for at, heap in enumerate(after) if at != self._at):
                raise Unavailable(_("a move makes both heaps depend on the unknown"))
            to = tuple(None if at == self._at else int(numbers(heap, {}, 1)[0]) for at, heap in enumerate(after))
            made = numbers(after[self._at], {self.unknown: self.values[legal]}, int(legal.sum()))
            if made.dtype == object or any(abs(heap or 0) > MAX_VALUES**2 for heap in to):
                raise Unavailable(_("the range is too long to check every step"))
            values = np.zeros_like(self.values)
            values[legal] = made
            shown = tuple(after[at] if heap is None else number(heap) for at, heap in enumerate(to))
            arrows.append(Arrow(move, to, shown, every(test for test in tests if test.names), legal, values))
        return arrows

    def _layer(self, line: Line, ply: int) -> Mask:
        """The values where best play ends the game on this ply."""
        checkpoint()
        derived, live = self.candidates(line, ply) & ~self.decided(line, ply), self.live(line)
        if derived[abs(self.values) > self.values[-1] * 3 // 4].any():
            raise Unavailable(_("the values that fit do not make a few intervals"))
        if live.any():
            claim = Claim.ending_on(ply)
            known, doubts = Facts(self._rules, self._states(line)[live], [claim]).judge(claimed(claim), {})
            if doubts.any() or (known != derived[live]).any():
                raise Unavailable(_("inequalities for the end of the game alone do not tell who wins"))
        return derived
