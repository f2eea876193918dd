"""What a one-heap spreadsheet holds: every position that can be reached, its moves, and the layers of outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solvers.core.errors import InputError
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.pacing import checkpoint
from solvers.heaps import Solution
from solvers.heaps.language.evaluation import Column, holds, magnitude, numbers
from solvers.heaps.language.expressions import TRUE, Node, compared, every, name, number, substituted
from solvers.heaps.language.intervals import estimate
from solvers.heaps.solving.starts import Setting
from solvers.locale import _
from solvers.teaching.methods.plain import PlainMove, PlainRules
from solvers.teaching.methods.scans import Scan, Unavailable, scans

MAX_ROWS = 10_000
MAX_MOVE_COLUMNS = 100
MAX_LOOKUPS = 400_000
MAX_NUMBER = 10**12  # a spreadsheet's MOD fails not far past this
MAX_LAYERS = 100  # moves of each player
_USUAL_LAYERS = 4

Row = tuple[int, ...]


@dataclass(frozen=True)
class Layer:
    """A column of the backward induction: the outcome that it adds, and all that is known after it."""

    adds: Outcome
    known: list[Outcome | None]


class Sheet:
    """Raises `Unavailable` for a game that a spreadsheet cannot hold."""

    def __init__(self, solution: Solution) -> None:
        found = scans(solution)
        self.scans = [scan for scan in found if scan.setting.rules.heaps == 1]
        setting = (self.scans or found)[0].setting if found else Setting.of(solution.task)
        if setting.rules.heaps != 1:
            raise Unavailable(_("a spreadsheet is made only for a game with one heap"))
        self.rules = PlainRules(setting.rules)
        if not found and setting.is_open:
            raise Unavailable(_("the range has no upper end, and no question shows where to stop"))
        starts = [scan.starts for scan in self.scans] or [setting.starts(setting.limits()[0])]
        if max(map(len, starts)) > MAX_ROWS:
            raise _too_long()
        heads = [start.states.columns[: len(setting.rules.names)] for start in starts]
        zeros = (0,) * len(self.rules.memory)
        try:
            self._explore({(*row, *zeros) for columns in heads for row in _rows(columns)})
        except InputError as error:
            raise Unavailable(error.text) from None
        self.layers = self._layers()
        self._check_numbers()

    @cached_property
    def scope(self) -> dict[str, Column]:
        return self._scope(self.rows)

    @cached_property
    def asked(self) -> list[Scan]:
        """The questions that the sheet answers too: those about the size of the heap itself."""
        return [
            scan
            for scan in self.scans
            if [scan.reported] == list(scan.setting.start) == [name(unknown) for unknown in scan.setting.unknowns]
            and not scan.setting.rules.unknowns
        ]

    @cached_property
    def finishes(self) -> list[list[bool]]:
        """For 1, 2, ... plies: where some line ends on that very ply, won by whoever makes it."""
        plies = max((claim.last_ply for scan in self.asked for claim in scan.claims if not claim.forced), default=0)
        columns = [[known == Outcome(Verdict.LOSS, 0) for known in self.layers[0].known]]
        for _ply in range(plies):
            checkpoint()
            columns.append([any(columns[-1][child] for child in children) for children in self._children])
        return columns[1:]

    def _scope(self, rows: Sequence[Row]) -> dict[str, Column]:
        return dict(zip(self.rules.variables, np.array(rows, np.int64).T, strict=True))

    def _explore(self, frontier: set[Row]) -> None:
        """Finds `rows`, the `moves` that are legal somewhere, and the position that each makes from each row."""
        if not frontier:
            raise Unavailable(_("no start counts"))
        options: dict[Row, dict[PlainMove, Row]] = {}
        order: dict[PlainMove, tuple[int, int]] = {}
        while frontier:
            checkpoint()
            options |= {row: {} for row in frontier}
            if len(options) > MAX_ROWS:
                raise _too_long()
            rows = list(frontier)
            ended = holds(self.rules.end, self._scope(rows), len(rows))
            if rows := [row for row, over in zip(rows, ended, strict=True) if not over]:
                for place, move in self._columns(self._scope(rows), len(rows)):
                    for row, child in self._made(move, rows):
                        options[row][move], order[move] = child, place
            if len(order) > MAX_MOVE_COLUMNS:
                raise _too_wide()
            frontier = {child for row in rows for child in options[row].values() if child not in options}
        self.rows, self.moves = sorted(options), sorted(order, key=order.__getitem__)
        self.options = [[options[row].get(move) for move in self.moves] for row in self.rows]
        index = {row: at for at, row in enumerate(self.rows)}
        self._children = [[index[child] for child in options[row].values()] for row in self.rows]

    def _columns(self, scope: dict[str, Column], rows: int) -> list[tuple[tuple[int, int], PlainMove]]:
        """The moves with each `k` written out, and with `keep` made a part of their conditions."""
        columns = []
        for entry, move in enumerate(self.rules.moves):
            ks, within = range(1), []
            if move.k_range:
                low, high = move.k_range
                ks = range(int(numbers(low, scope, rows).min()), int(numbers(high, scope, rows).max()) + 1)
                within = [compared(low, "<=", name("k"))] * bool(low.names)
                within += [compared(name("k"), "<=", high)] * bool(high.names)
            if ks.stop - ks.start > 10 * MAX_MOVE_COLUMNS:
                raise _too_wide()
            kept = substituted(self.rules.keep, dict(zip(self.rules.variables, move.after, strict=True)))
            for k in ks:
                legal, *after = (
                    substituted(node, {"k": number(k)}) for node in (every([*within, move.legal, kept]), *move.after)
                )
                columns.append(((entry, k), PlainMove(None, legal, tuple(after))))
        return columns

    def _made(self, move: PlainMove, rows: list[Row]) -> list[tuple[Row, Row]]:
        legal = holds(move.legal, self._scope(rows), len(rows))
        if not (rows := [row for row, allowed in zip(rows, legal, strict=True) if allowed]):
            return []
        after = [numbers(value, self._scope(rows), len(rows)) for value in move.after]
        if max(map(magnitude, after)) > MAX_NUMBER:
            raise _too_large()
        return list(zip(rows, _rows(after), strict=True))

    def _layers(self) -> list[Layer]:
        """The final positions, then a layer for each move of each player, as far as the questions need."""
        claims = [claim for scan in self.asked for claim in scan.claims]
        needed = max((claim.moves or 0 for claim in claims), default=0)
        unlimited = any(scan.unlimited for scan in self.asked)
        final = [not children for children in self._children]
        lost = iter(holds(self.rules.last_mover_wins, self._subset(final), sum(final)))
        known = [Outcome(Verdict.LOSS if next(lost) else Verdict.WIN, 0) if over else None for over in final]
        layers = [Layer(Outcome(Verdict.UNDECIDED, 0), known)]
        if self.rules.last_mover_wins != TRUE:
            layers.append(self._layer(known, Outcome(Verdict.LOSS, 1)))
        for moves in range(1, MAX_LAYERS + 2):
            checkpoint()
            wins = self._layer(layers[-1].known, Outcome(Verdict.WIN, 2 * moves - 1))
            losses = self._layer(wins.known, Outcome(Verdict.LOSS, 2 * moves))
            self.settled = losses.known == layers[-1].known  # whether what is still unknown is a draw
            if moves > max(needed, 1) and (self.settled or (moves > _USUAL_LAYERS and not unlimited)):
                return layers
            layers += [wins, losses]
            if len(self.rows) * len(self.moves) * len(layers) > MAX_LOOKUPS:
                break
        raise Unavailable(_("the game is too long: the sheet would need too many formulas"))

    def _subset(self, chosen: list[bool]) -> dict[str, Column]:
        return {variable: column[chosen] for variable, column in self.scope.items()}

    def _layer(self, before: list[Outcome | None], adds: Outcome) -> Layer:
        verdicts = [known and known.verdict for known in before]
        test, wanted = (any, Verdict.LOSS) if adds.verdict is Verdict.WIN else (all, Verdict.WIN)
        return Layer(
            adds,
            [
                known or (adds if test(verdicts[child] is wanted for child in children) else None)
                for known, children in zip(before, self._children, strict=True)
            ],
        )

    def _check_numbers(self) -> None:
        box = {variable: (int(column.min()), int(column.max())) for variable, column in self.scope.items()}
        nodes = [self.rules.end, self.rules.last_mover_wins, *(n for m in self.moves for n in (m.legal, *m.after))]
        for scan in self.asked:
            box |= {scan.reported.name: box["a"]} | {claim.name: (0, 1) for claim in scan.claims}
            nodes += [scan.inside, scan.in_unknowns(scan.when)]
        parts: set[Node] = {part for node in nodes for part in node.walk()}
        if any(part.op == "prime" for part in parts):
            raise Unavailable(_("a spreadsheet has no function for prime numbers"))
        # A quotient or a remainder is no larger than its operands, whatever the estimate says.
        grown = [part for part in parts if part.op in ("number", "*", "**")]
        if any(max(map(abs, estimate(part, box))) > MAX_NUMBER for part in grown) or box["a"][1] > MAX_NUMBER:
            raise _too_large()


def _rows(columns: Sequence[Column]) -> list[Row]:
    return list(zip(*(column.tolist() for column in columns), strict=True))


def _too_long() -> Unavailable:
    return Unavailable(_("the game has more than {n:,} positions, a row for each", n=MAX_ROWS))


def _too_wide() -> Unavailable:
    return Unavailable(_("the game has more than {n} different moves, a column for each", n=MAX_MOVE_COLUMNS))


def _too_large() -> Unavailable:
    return Unavailable(_("the game's numbers are too large for a spreadsheet to count exactly"))
