"""The starts of a game or a question: which values of the unknowns to try, and whether those are all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import inf, prod

import numpy as np

from solvers.core.errors import InputError, LimitError, said_of
from solvers.core.outcomes import Verdict
from solvers.core.pacing import before_heavy_work, checkpoint
from solvers.heaps.language.evaluation import Column, holds, magnitude, numbers
from solvers.heaps.language.expressions import HEAPS, TRUE, Node, compared, every, is_unknown, some
from solvers.heaps.language.intervals import ALWAYS, MAYBE, NEVER, estimate
from solvers.heaps.language.model import Setup
from solvers.heaps.solving.bounds import Box, breadth, can_evade, final, quiet_for
from solvers.heaps.solving.rules import BATCH, Rules, States
from solvers.heaps.task import Question, Task, field
from solvers.locale import _, listed

MAX_STARTS = 2_000_000
MAX_CANDIDATES = 20_000_000  # combinations of several unknowns that `where` is tried on
MAX_HEAP = 10**18
SCAN = 100_000  # starts tried in an open range for which no bound can be derived
SCAN_MOVES = 600_000  # fewer are tried where they would have more first moves than this in all
_WORTH_NARROWING, _HEAVY_STARTS = 10_000, 500_000
_SHORT_GAME, _FEW_LINES = 6, 3_000_000  # plies, and lines of play from all the starts
_SPANS = (30, 100, 1000, 2500, 5000, 10_000)  # a proof takes as long as trying a thousand starts of a short game
_FAR = 2**62

Limits = dict[str, tuple[int, int]]


@dataclass(frozen=True)
class Starts:
    """The starts that count, in ascending order of the unknowns."""

    values: dict[str, Column]
    states: States

    def __len__(self) -> int:
        return len(self.states)


class Setting:
    """A `Setup` put to work: its rules, and the starts in its range."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.start, self.unknowns = setup, setup.start, setup.unknowns
        self.rules, self.where = Rules(setup.rules), setup.where or TRUE
        self._least = max(self.rules.floor, -MAX_HEAP) if setup.where else 1
        written = {node.value + step for node in self.where.walk() if node.op == "number" for step in (0, 1)}
        self._likely_ends = sorted(number for number in written if number < _FAR)[:8]  # tried before bisecting

    @staticmethod
    def of(task: Task, question: Question | None = None) -> "Setting":
        return setting_of(Setup.parse(task, question))

    def scope(self, starts: Starts) -> dict[str, Column]:
        return self.rules.scope(starts.states) | starts.values

    @cached_property
    def declared(self) -> Box:
        """The range of each unknown as `where` alone gives it; it may be open above."""
        box = self._narrowed(dict.fromkeys(self.unknowns, (self._least, inf)), self._outside_range)
        if box is None:
            raise InputError(_("the range is empty: no value satisfies it")).at(field("where"))
        if bottomless := [name for name, (low, _high) in box.items() if low <= -MAX_HEAP]:
            raise InputError(_("say from which value {name} starts", name=bottomless[0])).at(field("where"))
        return box

    @property
    def is_open(self) -> bool:
        return any(high == inf for _low, high in self.declared.values())

    def narrowed(self, question: Question, tops: dict[str, int]) -> Question:
        """The question, asked only of the starts whose unknowns are at most these."""
        lows = [compared(Node("name", name=unknown), ">=", int(low)) for unknown, (low, _high) in self.declared.items()]
        highs = [compared(Node("name", name=unknown), "<=", top) for unknown, top in tops.items()]
        return replace(question, where=str(every([self.where, *lows, *highs])))

    def limits(self, when: Node = TRUE) -> tuple[Limits, list[str]]:
        """The values to try for a question, and the unknowns whose range had to be cut short without proof."""
        box = self.declared
        open_above = [name for name in box if box[name][1] == inf]
        if open_above:
            box = self._narrowed(box, lambda part: self._cannot_fit(part, when, False), open_above) or box
        if open_above and _size(box) > _WORTH_NARROWING:
            box = self._narrowed(box, lambda part: self._cannot_fit(part, when, True), open_above) or box
        if open_above and MAX_STARTS < _size(box) < inf:  # only now is it worth finding both ends exactly
            box = self._narrowed(box, lambda part: self._cannot_fit(part, when, False), open_above, exact=True) or box
        most = MAX_STARTS if len(box) == 1 else MAX_CANDIDATES
        if _size(box) <= (MAX_STARTS if open_above else most):
            return _whole(box), []
        if (closed := _size({name: box[name] for name in box if name not in open_above})) > most:
            raise _too_many(closed) if len(box) == 1 else _too_many_combinations(closed)
        span = max(round((SCAN / closed) ** (1 / len(open_above))), 1)
        while True:
            cut = [name for name in open_above if box[name][1] >= box[name][0] + span]
            scanned = box | {name: (box[name][0], box[name][0] + span - 1) for name in cut}
            if span < 200 or _size(scanned) * breadth(self.rules, self._with_heaps(scanned)) <= SCAN_MOVES:
                return _whole(scanned), cut
            span //= 2

    def common_limits(self, conditions: Sequence[Node]) -> Limits | None:
        """Values to try for all these questions at once; None unless searching them all is sure to be quick."""
        when = some(conditions)
        depth = max((claim.depth(self.rules.last_mover_wins == TRUE) for claim in when.claims), default=0)
        open_above = [name for name, (_low, high) in self.declared.items() if high == inf]
        if not open_above or depth > _SHORT_GAME or any(move.k_range for move in self.rules.moves):
            return None
        for span in _SPANS:
            box = self.declared | {name: (low := self.declared[name][0], low + span - 1) for name in open_above}
            if _size(box) > _WORTH_NARROWING or _size(box) * len(self.rules.ways) ** depth > _FEW_LINES:
                break
            beyond = (self.declared | {name: (box[name][1] + 1, inf)} for name in open_above)
            if all(self._cannot_fit(part, when, False) for part in beyond):
                return _whole(box)
        return None

    def starts(self, limits: Limits) -> Starts:
        """The starts within the limits that satisfy `where`, have no negative heap and are not final."""
        shape = [high - low + 1 for low, high in limits.values()]
        parts, found = [], 0
        for first in range(0, max(prod(shape), 1), 4 * BATCH):
            checkpoint()
            flat = np.arange(first, min(first + 4 * BATCH, prod(shape)))
            places = np.unravel_index(flat, shape) if len(shape) > 1 else (flat,)
            values = {name: place + limits[name][0] for name, place in zip(limits, places, strict=False)}
            parts.append(self._counted(values, len(flat)))
            if (found := found + len(parts[-1])) > MAX_STARTS:
                raise _too_many(prod(shape))
            if found > _HEAVY_STARTS:
                before_heavy_work()
        if len(parts) == 1:
            return parts[0]
        values = {name: np.concatenate([part.values[name] for part in parts]) for name in limits}
        return Starts(values, States.joined([part.states for part in parts]))

    def states(self, values: Mapping[str, Column], rows: int) -> States:
        """The starting positions for these values of the unknowns, whether or not they count."""
        with said_of(field("start")):
            return self.rules.starts([numbers(heap, values, rows) for heap in self.start], dict(values))

    def heaps(self, values: Mapping[str, int]) -> list[int]:
        """The heaps of one start, whether or not it counts."""
        with said_of(field("start")):
            return [numbers(heap, values, 1).item() for heap in self.start]

    def _counted(self, values: dict[str, Column], rows: int) -> Starts:
        needs_heaps = not all(map(is_unknown, self.where.names))
        scope = self.rules.scope(self.states(values, rows)) | values if needs_heaps else values
        with said_of(field("where")):
            inside = np.flatnonzero(holds(self.where, scope, rows))
        values = {name: column[inside] for name, column in values.items()}
        states = self.states(values, len(inside))
        counted = self.rules.above_floor(states)
        counted[counted] = ~final(self.rules, states[counted])
        states = states[counted]
        if any(magnitude(heap) > MAX_HEAP for heap in states.columns):
            raise LimitError(_("a heap starts with at most 10¹⁸ stones")).at(field("start"))
        states = States([column.astype(np.int64, copy=False) for column in states.columns])
        return Starts({name: column[counted] for name, column in values.items()}, states)

    def _with_heaps(self, box: Box) -> Box:
        return box | {name: estimate(heap, box) for name, heap in zip(HEAPS, self.start, strict=False)}

    def _outside_range(self, box: Box) -> bool:
        return estimate(self.where, self._with_heaps(box)) == NEVER

    def _cannot_fit(self, box: Box, when: Node, evading: bool) -> bool:
        """Whether it is proved that no start in the box counts and fits; `evading` tries a slower, sharper proof."""
        scope = self._with_heaps(box)
        if estimate(self.where, scope) == NEVER or any(high < self.rules.floor for _low, high in scope.values()):
            return True
        scope = {name: (max(low, self.rules.floor), high) for name, (low, high) in scope.items()}
        if estimate(self.rules.end, scope) == ALWAYS:
            return True
        depths = {claim: claim.depth(self.rules.last_mover_wins == TRUE) for claim in when.claims}
        position = {name: scope[name] for name in self.rules.names}
        quiet = quiet_for(self.rules, position, depths.values())
        for claim, depth in depths.items():
            settled = quiet > depth or quiet == inf
            if evading and claim.forced and not settled:
                settled = can_evade(self.rules, position, claim.verdict is Verdict.WIN, depth)
            scope[claim.name] = MAYBE if not settled else ALWAYS if claim.verdict is Verdict.DRAW else NEVER
        return estimate(when, scope) == NEVER

    def _narrowed(
        self, box: Box, empty: Callable[[Box], bool], tops: list[str] | None = None, exact: bool = False
    ) -> Box | None:
        """The box without the ends that `empty` rules out; None if it rules out all.

        Given `tops`, only those unknowns are narrowed, and unless `exact` only roughly and from above.
        """
        if tops is None and empty(box):
            return None
        for _round in range(len(box)):
            for name in box if tops is None else tops:
                box = _trimmed(box, name, empty, exact or tops is None, self._likely_ends)
        if any(low > high for low, high in box.values()):
            return None
        if large := [name for name, (low, high) in box.items() if (high if high < inf else low) > MAX_HEAP]:
            if tops is None:
                raise LimitError(_("{name} may be at most 10¹⁸", name=listed(large))).at(field("where"))
            return box | {name: (box[name][0], inf) for name in large}
        return box


setting_of = lru_cache(maxsize=32)(Setting)  # the answers, their reasons and the board each ask for the same


def _trimmed(box: Box, name: str, empty: Callable[[Box], bool], exact: bool, likely: list[int]) -> Box:
    low, high = int(box[name][0]), box[name][1]
    if low > high:
        return box
    if (
        beyond := _first(low + 1, lambda value: value > high or empty(box | {name: (value, high)}), likely, exact)
    ) < _FAR:
        high = min(beyond - 1, high)
    if exact:
        low = _first(low, lambda value: value > high or not empty(box | {name: (box[name][0], value)}), likely, exact)
    return box | {name: (low, high)}


def _first(low: int, test: Callable[[int], bool], likely: list[int], exact: bool) -> int:
    """The least number from `low` that passes a test that larger ones pass too; `_FAR` if there is none below it.

    Unless `exact`, a slightly larger one will do.
    """
    for guess in likely:
        if guess >= low:
            if test(guess):
                if guess == low or not test(guess - 1):
                    return guess
                break
            low = guess + 1
    if not test(_FAR):
        return _FAR
    span = 1 if exact else 64
    while not test(low + span - 1):
        checkpoint()
        low, span = low + span, span * 8
    high = low + span - 1
    while high - low > (0 if exact else high // 8):
        middle = (low + high) // 2
        low, high = (low, middle) if test(middle) else (middle + 1, high)
    return high


def _size(box: Box) -> float:
    return prod(high - low + 1 for low, high in box.values())


def _whole(box: Box) -> Limits:
    return {name: (int(low), int(high)) for name, (low, high) in box.items()}


def _too_many(starts: float) -> InputError:
    cause = _(
        "the range holds {n:,} {n:start|starts}; the limit is {most:,}. Narrow it", n=int(starts), most=MAX_STARTS
    )
    return LimitError(cause).at(field("where"))


def _too_many_combinations(count: float) -> InputError:
    cause = _(
        "{n:,} combinations of the unknowns would have to be tried; the limit is {most:,}. Narrow the range",
        n=int(count),
        most=MAX_CANDIDATES,
    )
    return LimitError(cause).at(field("where"))
