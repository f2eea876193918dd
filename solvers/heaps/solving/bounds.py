"""Proofs about whole ranges of positions: that no game from them can end within so many plies, or ever."""

from collections.abc import Collection
from functools import lru_cache
from itertools import count
from math import inf

from solvers.heaps.language.evaluation import Mask
from solvers.heaps.language.expressions import HEAPS, TRUE
from solvers.heaps.language.intervals import ALWAYS, NEVER, Range, estimate, hull
from solvers.heaps.solving.rules import Rules, States
from solvers.heaps.solving.ways import Way

Box = dict[str, Range]  # a range for each of the rules' names

_EVASIONS = 8
_EXACT_PLIES = 40  # in a longer search a bound that moves is given up at once, so that the box stops growing


def quiet_plies(rules: Rules, box: Box, wanted: float) -> float:
    """No game from the box ends in fewer plies than this. Counting stops once past `wanted`, which may be infinite."""
    for plies in count():
        if plies > wanted or estimate(rules.end, box) != NEVER:
            break
        afters = [(way, *after) for way in rules.ways if (after := _after(rules, way, box))]
        if not _never_stuck(rules, [way for way, _box, sure in afters if sure]):
            break
        grown = {name: hull([box[name], *(after[name] for _way, after, _sure in afters)]) for name in box}
        if grown == box:
            return inf
        if wanted > _EXACT_PLIES:
            grown = {name: _widened(box[name], grown[name], rules.floor) for name in box}
        box = grown
    return plies


def quiet_for(rules: Rules, box: Box, depths: Collection[float]) -> float:
    """`quiet_plies` for searches of several depths. The longest exact count answers for all the shorter ones."""
    exact = max((depth for depth in depths if depth <= _EXACT_PLIES), default=0)
    return max((quiet_plies(rules, box, depth) for depth in set(depths) if depth >= exact), default=0)


def can_evade(rules: Rules, box: Box, player: int, plies: float) -> bool:
    """Whether a player can keep every game from the box going for that many plies by always making the same move."""
    if rules.remembers or plies > _EXACT_PLIES:
        return False

    def evades(way: Way) -> bool:
        reached = box
        for ply in range(int(plies) + 1):
            ways = [way] if ply % 2 == player else rules.ways
            afters = [after for one in ways if (after := _after(rules, one, reached))]
            if estimate(rules.end, reached) != NEVER or not any(sure for _box, sure in afters):
                return False
            reached = {name: hull(after[name] for after, _sure in afters) for name in box}
        return True

    return any(map(evades, rules.ways[:_EVASIONS]))


def final(rules: Rules, states: States) -> Mask:
    """`Rules.final`, with no move tried where there is sure to be one."""
    return rules.ended(states) if never_stuck(rules) else rules.final(states)


@lru_cache(maxsize=32)
def never_stuck(rules: Rules) -> bool:
    """Whether every position is sure to have a move."""
    box = _everywhere(rules)
    return _never_stuck(rules, [way for way in rules.ways if (after := _after(rules, way, box)) and after[1]])


def live_box(rules: Rules) -> Box:
    """A box that holds every position where the game has not ended."""
    box = _everywhere(rules)
    for heap in HEAPS[: rules.heaps]:
        least = rules.floor
        for bit in reversed(range(62 if least > -inf else 0)):
            if estimate(rules.end, box | {heap: (rules.floor, least + 2**bit - 1)}) == ALWAYS:
                least += 2**bit
        box[heap] = (least, inf)
    return box


def may_sink(rules: Rules, heap: str, box: Box) -> bool:
    """Whether some move from the box would take a heap below the floor, were that not forbidden."""
    for way in rules.ways:
        scope = _scope(way, box)
        low, high = (estimate(bound, scope) for bound in way.move.k_range or (TRUE, TRUE))
        if heap in way.changes and estimate(way.changes[heap], scope | {"k": (low[0], high[1])})[0] < rules.floor:
            return True
    return False


def breadth(rules: Rules, box: Box) -> float:
    """No position in the box has more moves than this."""
    total: float = 0
    for way in rules.ways:
        low, high = (estimate(bound, _scope(way, box)) for bound in way.move.k_range or (TRUE, TRUE))
        total += max(high[1] - low[0] + 1, 0)
    return total


def _everywhere(rules: Rules) -> Box:
    return dict.fromkeys(rules.names, (rules.floor, inf))


def _scope(way: Way, box: Box) -> Box:
    return box | {alias: box[heap] for alias, heap in way.aliases.items()}


def _widened(old: Range, new: Range, floor: float) -> Range:
    return (old[0] if new[0] == old[0] else floor), (old[1] if new[1] == old[1] else inf)


def _never_stuck(rules: Rules, sure: list[Way]) -> bool:
    """A ban on repeats takes away one code at most; once-only moves may be gone."""
    if not rules.remembers:
        return bool(sure)
    lasting = ([way for way in sure if not way.move.once and way.move.by in (None, player)] for player in (0, 1))
    codes = ({rules.memory.codes.get(way) for way in ways} for ways in lasting)
    return all(None in some or len(some) > 1 for some in codes)


def _after(rules: Rules, way: Way, box: Box) -> tuple[Box, bool] | None:
    """The box after a move and whether the move is legal all over the box; None if it is legal nowhere."""
    move, scope = way.move, _scope(way, box)
    if move.k_range is None:
        return _changed(rules, way, box, scope)
    low, high = (estimate(bound, scope) for bound in move.k_range)
    if low[0] > high[1] or not (after := _changed(rules, way, box, scope | {"k": (low[0], high[1])})):
        return None
    with_least_k = _changed(rules, way, box, scope | {"k": low})
    return after[0], low[1] <= high[0] and with_least_k is not None and with_least_k[1]


def _changed(rules: Rules, way: Way, box: Box, scope: Box) -> tuple[Box, bool] | None:
    legal = estimate(way.move.condition, scope)
    after, sure = dict(box), legal == ALWAYS
    for heap in HEAPS[: rules.heaps]:
        low, high = estimate(way.changes[heap], scope) if heap in way.changes else box[heap]
        if legal == NEVER or high < rules.floor:
            return None
        after[heap], sure = (max(low, rules.floor), high), sure and low >= rules.floor
    kept = estimate(rules.keep, after)
    return None if kept == NEVER else (after, sure and kept == ALWAYS)
