"""What a one-heap spreadsheet holds: every position that can be reached, its moves, and the layers of outcomes."""

from dataclasses import dataclass
from itertools import islice
from math import inf

import numpy as np

from solvers.core.errors import InputError
from solvers.core.outcomes import Outcome, Verdict
from solvers.heaps import Solution
from solvers.heaps.language.evaluation import magnitude
from solvers.heaps.language.expressions import TRUE, Node, name
from solvers.heaps.language.intervals import estimate
from solvers.heaps.solving.graph import FIRST, Graph
from solvers.heaps.solving.rules import States
from solvers.heaps.solving.starts import Setting
from solvers.heaps.solving.survey import Survey, endings
from solvers.locale import _
from solvers.teaching.methods.plain import PlainMove, PlainRules
from solvers.teaching.methods.scans import Scan, Unavailable, scans
from solvers.teaching.methods.spreadsheet.formulas import MAX_NUMBER, too_large

MAX_ROWS = 10_000
MAX_MOVE_COLUMNS = 100
MAX_LOOKUPS = 400_000
MAX_LAYERS = 100  # moves of each player
_USUAL_LAYERS = 4
_EXPLORED = 300_000  # far more than the rows, since a graph's depth is limited in proportion

Row = tuple[int, ...]


@dataclass(frozen=True)
class Layer:
    """A column of the backward induction: the outcome that it adds, and all that is known after it."""

    adds: Outcome
    known: list[Outcome | None]


class Positions:
    """Raises `Unavailable` for a game that a spreadsheet cannot hold."""

    def __init__(self, solution: Solution) -> None:
        found = scans(solution)
        first = min(found, key=lambda scan: scan.setting.rules.heaps, default=None)
        setting = first.setting if first else Setting.of(solution.task)
        self.scans = [scan for scan in found if scan.query.setup.rules == setting.setup.rules]
        self.others = [scan for scan in found if scan not in self.scans]
        if setting.rules.heaps != 1:
            raise Unavailable(_("a row for each position is made only for a game with one heap"))
        self.rules = PlainRules(setting.rules)
        if not found and setting.is_open:
            raise Unavailable(_("the range has no upper end, and no question shows where to stop"))
        starts = [scan.starts for scan in self.scans] or [setting.starts(setting.limits()[0])]
        if max(map(len, starts)) > MAX_ROWS:
            raise _too_long()
        if not any(map(len, starts)):
            raise Unavailable(_("no start counts"))
        self.asked = list(filter(_is_about_the_heap, self.scans))
        self._solver = setting.rules
        try:
            graph = Graph(setting.rules, States.joined([start.states for start in starts]), most=_EXPLORED)
            states = self._lay_out(graph)
        except InputError as error:
            raise Unavailable(error.text) from None
        survey = Survey(graph)
        nodes = survey.find(states)
        outcomes = survey.outcomes(nodes)
        self.ended: list[bool] = (nodes < FIRST).tolist()
        self.layers = self._layers([outcomes[row] for row in range(len(nodes))])
        plies = max((claim.last_ply for scan in self.asked for claim in scan.claims if not claim.forced), default=0)
        self.finishes = [column[nodes].tolist() for column in islice(endings(graph), 1, plies + 1)]  # for can_win
        self._check_numbers()

    def _rows(self, states: States) -> list[Row]:
        return list(zip(*(column.tolist() for column in self._solver.variables(states).values()), strict=True))

    def _lay_out(self, graph: Graph) -> States:
        """Finds `rows`, the `moves` that are legal somewhere, and the position that each makes from each row."""
        live = graph.index.states(FIRST, graph.index.count)
        if magnitude(live.columns[0]) > MAX_NUMBER:
            raise too_large()
        if graph.endless or len(live) > MAX_ROWS:
            raise _too_long()
        if graph.horizon < inf:
            raise _too_deep()
        if self._solver.breadth(live) > 10 * MAX_MOVE_COLUMNS:
            raise _too_wide()
        sources, steps = self._rows(live), self._solver.steps(live)
        columns: list[tuple[PlainMove, dict[Row, Row]]] = []
        for move, step in zip(self.rules.moves, steps, strict=True):
            ks = np.zeros(len(step.rows), int) if step.k is None else step.k
            for k in np.unique(ks).tolist():
                made = zip(step.rows[ks == k], self._rows(step.children[ks == k]), strict=True)
                columns.append((move.with_k(k), {sources[row]: child for row, child in made}))
                if len(columns) > MAX_MOVE_COLUMNS:
                    raise _too_wide()
        states = States.joined([live, *(step.children for step in steps)])
        places = {row: at for at, row in enumerate(self._rows(states))}
        if len(places) > MAX_ROWS:
            raise _too_long()
        self.rows, self.moves = sorted(places), [move for move, _made in columns]
        self.options = [[made.get(row) for _move, made in columns] for row in self.rows]
        return states[np.array([places[row] for row in self.rows])]

    def _layers(self, outcomes: list[Outcome]) -> list[Layer]:
        """The final positions, then a layer for each move of each player, as far as the questions need."""
        deepest = max((outcome.moves or 0 for outcome in outcomes if outcome.decisive), default=0)
        shown = deepest if any(scan.unlimited for scan in self.asked) else min(deepest, _USUAL_LAYERS)
        moves = max(1, shown, *(claim.moves or 0 for scan in self.asked for claim in scan.claims))
        if moves > MAX_LAYERS or len(self.rows) * len(self.moves) * (2 * moves + 1) > MAX_LOOKUPS:
            raise _too_deep()
        self.settled = moves >= deepest  # whether what the last layer leaves unknown is a draw
        added = [] if self.rules.last_mover_wins == TRUE else [Outcome(Verdict.LOSS, 1)]
        added += [Outcome(Verdict.WIN if ply % 2 else Verdict.LOSS, ply) for ply in range(1, 2 * moves + 1)]
        ranks = list(map(_rank, outcomes))
        return [
            Layer(adds, [one if rank <= last else None for one, rank in zip(outcomes, ranks, strict=True)])
            for adds, last in [(Outcome(Verdict.UNDECIDED, 0), 0), *((adds, _rank(adds)) for adds in added)]
        ]

    def _check_numbers(self) -> None:
        columns = zip(self.rules.variables, zip(*self.rows, strict=True), strict=True)
        box = {variable: (min(column), max(column)) for variable, column in columns}
        nodes = [self.rules.end, self.rules.last_mover_wins, *(n for m in self.moves for n in (m.legal, *m.after))]
        for scan in self.asked:
            box |= {scan.reported.name: box["a"]} | {claim.name: (0, 1) for claim in scan.claims}
            nodes += [scan.inside, scan.in_unknowns(scan.when)]
        parts: set[Node] = {part for node in nodes for part in node.walk()}
        # A quotient or a remainder is no larger than its operands, whatever the estimate says.
        grown = [part for part in parts if part.op in ("number", "*", "**")]
        if any(max(map(abs, estimate(part, box))) > MAX_NUMBER for part in (*grown, name("a"))):
            raise too_large()


def _is_about_the_heap(scan: Scan) -> bool:
    """Whether the sheet can answer a question too: it must be about the size of the heap itself."""
    unknowns = [name(unknown) for unknown in scan.setting.unknowns]
    return scan.is_usual and [scan.reported] == list(scan.setting.start) == unknowns and not scan.setting.rules.unknowns


def _rank(outcome: Outcome) -> float:
    """The order in which the layers find outcomes."""
    if not outcome.decisive:
        return inf
    return 2 * (outcome.moves or 0) + (outcome.verdict is Verdict.LOSS) if outcome.plies else 0


def _too_deep() -> Unavailable:
    return Unavailable(_("the game is too long: the sheet would need too many formulas"))


def _too_long() -> Unavailable:
    return Unavailable(_("the game has more than {n:,} positions, a row for each", n=MAX_ROWS))


def _too_wide() -> Unavailable:
    return Unavailable(_("the game has more than {n} different moves, a column for each", n=MAX_MOVE_COLUMNS))
