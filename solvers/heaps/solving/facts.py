"""Finds out which starts a question's condition holds for, by the cheapest method that can tell."""

from collections.abc import Collection
from itertools import product
from math import inf

import numpy as np

from solvers.core.outcomes import Verdict
from solvers.heaps.language.claims import Claim, D, L, W
from solvers.heaps.language.evaluation import Column, Mask, holds
from solvers.heaps.language.expressions import TRUE, Node
from solvers.heaps.solving.graph import Graph
from solvers.heaps.solving.lookahead import MAX_VISITS, Lookahead
from solvers.heaps.solving.rules import Rules, States
from solvers.heaps.solving.survey import Outcomes, Survey, can_end

_MAX_TREE = 300_000  # lines of play from one start; past that, meeting the same position again pays
_MAX_DOUBTS = 8


class Facts:
    """What is known of some starts. Questions about the same starts share one, and so share the search."""

    def __init__(self, rules: Rules, states: States, claims: Collection[Claim]) -> None:
        self._rules, self._states = rules, states
        self._lookahead, self._breadth = Lookahead(rules), rules.breadth(states)
        self._depths = {claim: claim.depth(rules.last_mover_wins == TRUE) for claim in claims}
        self._known: dict[Claim, tuple[Mask, Mask]] = {}
        shallow = [claim for claim in claims if self._is_shallow(claim)]
        self._look_ahead(shallow)
        if deep := [claim for claim in claims if claim not in shallow]:
            self._survey(deep)

    def judge(self, condition: Node, scope: dict[str, Column]) -> tuple[Mask, Mask]:
        """Where the condition surely holds, and where it could not be decided."""
        rows = len(self._states)
        known = {claim.name: self._known[claim] for claim in condition.claims}
        scope = scope | {name: true for name, (true, _open) in known.items()}
        doubts = [name for name, (_true, undecided) in known.items() if undecided.any()]
        surely = holds(condition, scope, rows)
        if len(doubts) > _MAX_DOUBTS:
            undecided = np.logical_or.reduce([known[name][1] for name in doubts])
            return surely & ~undecided, undecided
        possibly = surely.copy()
        for guesses in list(product((False, True), repeat=len(doubts)))[1:]:
            guessed = {name: known[name][0] | known[name][1] for name, yes in zip(doubts, guesses, strict=True) if yes}
            result = holds(condition, scope | guessed, rows)
            surely &= result
            possibly |= result
        return surely, possibly & ~surely

    def winners(self) -> list[int | None]:
        """For each start 1 or 2, 0 for a draw, or None if undecided. `W`, `L` and `D` must be among the claims."""
        wins = {n: self._known[claim][0] for n, claim in enumerate((D, W, L))}
        return [next((n for n in wins if wins[n][row]), None) for row in range(len(self._states))]

    def _is_shallow(self, claim: Claim) -> bool:
        depth = self._depths[claim]
        if depth > 20 or (depth > 1 and self._breadth**depth > _MAX_TREE):
            return False
        one_reply_refutes = claim.forced and any(move.is_plain for move in self._rules.moves)
        branching = (depth + 1) // 2 if one_reply_refutes else depth
        return bool(len(self._states) * self._breadth**branching <= MAX_VISITS / 4)

    def _look_ahead(self, claims: list[Claim]) -> None:
        depth = max((self._depths[claim] for claim in claims if claim.forced), default=0)
        outcomes = Outcomes(*self._lookahead.outcomes(self._states, int(depth)))
        for claim in claims:
            true = _matches(claim, outcomes) if claim.forced else self._lookahead.can_end(self._states, claim.last_ply)
            self._known[claim] = true, np.zeros(len(true), bool)

    def _survey(self, claims: list[Claim]) -> None:
        graph = Graph(self._rules, self._states, max(self._depths[claim] for claim in claims))
        survey = Survey(graph)
        winners, outcomes = survey.winners(graph.roots), survey.outcomes(graph.roots)
        for claim in claims:
            depth = self._depths[claim]
            if not claim.forced:
                true = can_end(graph, claim.last_ply)
                undecided = ~true
            elif depth == inf:
                true, undecided = winners == claim.verdict, winners == Verdict.UNDECIDED
            else:
                true = _matches(claim, outcomes)
                undecided = (outcomes.verdicts == Verdict.UNDECIDED) & np.isin(winners, (0, claim.verdict))
            self._known[claim] = true, undecided & (graph.horizon < depth)


def _matches(claim: Claim, outcomes: Outcomes) -> Mask:
    matches: Mask = (outcomes.verdicts == claim.verdict) & (outcomes.moves == claim.moves)
    return matches
