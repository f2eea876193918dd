"""What a script's recursion would cost, found without running it."""

from dataclasses import dataclass
from math import inf

import numpy as np

from solvers.core.errors import InputError
from solvers.core.pacing import checkpoint
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.solving.graph import Graph
from solvers.locale import _
from solvers.teaching.methods.scans import Scan, Unavailable

MAX_PLIES = 600  # deeper recursion can overflow the stack of Python 3.8 on Windows
MAX_CALLS = 30_000_000  # with a cache, in the worst case
_MAX_POSITIONS = 400_000
_CALLS_WITHOUT_CACHE = 3_000_000


@dataclass(frozen=True)
class Cost:
    """How deep the recursion goes, and whether a search with a move limit needs a cache to be quick."""

    plies: int
    needs_cache: bool


def cost(scan: Scan, may_stick: bool) -> Cost:
    """Raises `Unavailable` if plain recursion would not answer the question in reasonable time."""
    rules, name = scan.setting.rules, scan.answer.question.name
    limited = [claim.depth(rules.last_mover_wins == TRUE) for claim in scan.claims if claim.moves is not None]
    depth = int(max(limited, default=0))
    if not len(scan.starts) or not (depth or scan.unlimited):
        return Cost(0, False)
    reach = inf if scan.unlimited else depth + may_stick
    too_slow = Unavailable(_("question {name} has too many positions for a plain recursion", name=name))
    try:
        graph = Graph(rules, scan.starts.states, reach, _MAX_POSITIONS)
    except InputError as error:
        raise Unavailable(error.text) from None
    endless = _(
        "question {name} sets no move limit and the game can go on for ever: a recursion would not end", name=name
    )
    if graph.endless and scan.unlimited:
        raise Unavailable(endless)
    if graph.endless or graph.horizon < reach:
        raise too_slow
    plies = _longest_game(graph) if scan.unlimited else depth
    if plies == inf:
        raise Unavailable(endless)
    if plies > MAX_PLIES:
        raise Unavailable(_("question {name} needs a recursion more than {n} moves deep", name=name, n=MAX_PLIES))
    breadth = int(np.bincount(graph.sources, minlength=1).max())
    needs_cache = len(scan.starts) * breadth**depth > _CALLS_WITHOUT_CACHE
    if needs_cache and len(graph.sources) * depth > MAX_CALLS:
        raise too_slow
    return Cost(int(plies), needs_cache)


def _longest_game(graph: Graph) -> float:
    """In plies, counted no further than just past the limit; infinite if a position can come again."""
    sources, targets = graph.sources, graph.targets
    for plies in range(MAX_PLIES + 1):
        checkpoint()
        if not len(sources):
            return plies
        goes_on = np.zeros(graph.index.count, bool)
        goes_on[sources] = True
        kept = goes_on[targets]
        if kept.all():
            return inf
        sources, targets = sources[kept], targets[kept]
    return MAX_PLIES + 1
