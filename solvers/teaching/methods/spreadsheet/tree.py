"""The sheet that a student can build at the exam: a cell for S, and the tree of four moves from it.

Each position gets a score, and the first player takes the largest and the second the smallest. References within the
tree are relative, so that one branch, once built, is copied to make the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from solvers.core.errors import InputError
from solvers.core.pacing import checkpoint
from solvers.heaps import Answer, Solution
from solvers.heaps.language.answers import OfStarts
from solvers.heaps.language.claims import L1, L2, UNLUCKY, W1, W2
from solvers.heaps.language.evaluation import numbers
from solvers.heaps.language.expressions import (
    FALSE,
    TRUE,
    Bound,
    Node,
    applied,
    compared,
    every,
    name,
    negated,
    number,
    some,
    substituted,
)
from solvers.heaps.language.model import Setup
from solvers.heaps.solving.starts import Setting
from solvers.heaps.views.reasons import example_start
from solvers.locale import _
from solvers.teaching.methods.plain import PlainRules
from solvers.teaching.methods.scans import Unavailable, in_unknowns
from solvers.teaching.methods.spreadsheet.formulas import (
    MAX_NUMBER,
    address,
    check_length,
    counted,
    formula_of,
    quoted,
    too_large,
)

MAX_MOVES = 8
PLIES = 4
SCORES = {W1: 2, W2: 1, L2: -1, L1: -2}  # and 0 where nobody has won by the fourth ply

_FINAL = {claim.last_ply: score for claim, score in SCORES.items()}

Value = int | str  # "" where there is no position
Values = dict[str, int]


@dataclass(frozen=True)
class Cell:
    formula: str
    value: Value


class MoveTree:
    """The cells for some questions about one start. Raises `Unavailable` for a game that has no such sheet.

    Rows and columns count from 0. The unknowns are in column 1 of the first rows, and the tree begins at row `top`.
    """

    def __init__(self, answers: list[Answer]) -> None:
        self.answers, self.setting = answers, Setting(answers[0].query.setup)
        self.rules = PlainRules(self.setting.rules)
        if self.rules.last_mover_wins != TRUE:
            raise Unavailable(_("whoever ends the game does not always win it"))
        if not (moves := self.rules.spelt_out(MAX_MOVES)):
            raise Unavailable(_("there are more than {n} moves to go through", n=MAX_MOVES))
        self.moves, self._has_gaps = moves, any(move.legal != TRUE for move in moves)
        stuck = negated(some(move.legal for move in moves)) if self.rules.may_stick else FALSE
        self._over = some([self.rules.end, stuck])
        self._can_end = self._ending_move()
        lowest = {unknown: int(low) for unknown, (low, _high) in self.setting.declared.items()}
        self.unknowns = next(filter(None, map(example_start, answers)), lowest)
        self.inputs = {unknown: address(at, 1) for at, unknown in enumerate(self.unknowns)}
        self.top = len(self.inputs) + len(answers) + 4
        self._pattern = cache(lambda node: formula_of(node, {one: f"{{{one}}}" for one in self.rules.variables}))
        self.cells: dict[tuple[int, int], Cell] = {}
        try:
            self._fill()
            self.fitting = list(map(self._fits, answers))
        except InputError as error:
            raise Unavailable(error.text) from None
        for cell in self.cells.values():
            check_length(cell.formula)

    def height(self, ply: int) -> int:
        """The rows that a position takes with all that follows it."""
        return int(len(self.moves) ** (PLIES - 1 - ply))

    def column(self, ply: int) -> int:
        """Where the positions after so many plies begin. The last ply has only a score."""
        return ply * (len(self.rules.variables) + 1)

    def score_column(self, ply: int) -> int:
        return self.column(ply) if ply == PLIES else self.column(ply + 1) - 1

    def scores(self, ply: int, row: int) -> str:
        """The range of the scores that follow a position."""
        column = self.score_column(ply + 1)
        return f"{address(row, column)}:{address(row + self.height(ply) - 1, column)}"

    def rows(self, ply: int, parent: int) -> range:
        """Those of the positions one move after the one in row `parent`, which is `ply` plies deep."""
        return range(parent, parent + self.height(ply), self.height(ply + 1))

    def _ending_move(self) -> Node:
        """The condition that some move ends the game: by the best of them, where one number tells."""
        afters = [dict(zip(self.rules.variables, move.after, strict=True)) for move in self.moves]
        bound = Bound.of(self._over)
        if self._has_gaps or not bound or bound.sign in ("==", "!="):
            ends = zip(self.moves, afters, strict=True)
            return some(every([move.legal, substituted(self._over, after)]) for move, after in ends)
        best = applied("max" if ">" in bound.sign else "min", *(substituted(bound.subject, one) for one in afters))
        return compared(best, bound.sign, bound.value)

    def _fill(self) -> None:
        zeros = [number(0) for _slot in self.rules.memory]
        start = [*self.setting.start, *map(name, self.setting.rules.unknowns), *zeros]
        for at, node in enumerate(start):
            self.cells[self.top, at] = Cell(formula_of(counted(node), self.inputs), _value(node, self.unknowns))
        self._branch(0, self.top, self._values(start, self.unknowns))

    def _values(self, nodes: Sequence[Node], scope: Values) -> Values:
        return {variable: _value(node, scope) for variable, node in zip(self.rules.variables, nodes, strict=True)}

    def _branch(self, ply: int, row: int, here: Values | None) -> Value:
        """Fills in the score of a position, or of a gap, and all that follows it."""
        checkpoint()
        refs = {variable: address(row, self.column(ply) + at) for at, variable in enumerate(self.rules.variables)}

        def spelt(node: Node) -> str:
            return self._pattern(node).format(**refs)

        def put(column: int, formula: str, value: Value, at: int = row) -> None:
            self.cells[at, column] = Cell(
                f'IF({refs["a"]}="","",{formula})' if self._has_gaps and ply else formula, value
            )

        if ply == PLIES - 1:
            best: Value = "" if here is None else _FINAL[PLIES] if _value(self._can_end, here) else 0
            put(self.column(PLIES), f"IF({spelt(self._can_end)},{_FINAL[PLIES]},0)", best)
            choice = address(row, self.column(PLIES))
        else:
            scores = []
            for move, at in zip(self.moves, self.rows(ply, row), strict=True):
                after = self._values(move.after, here) if here and _value(move.legal, here) else None
                for offset, (variable, node) in enumerate(zip(self.rules.variables, move.after, strict=True)):
                    formula = spelt(counted(node))
                    if move.legal != TRUE:
                        formula = f'IF({spelt(move.legal)},{formula},"")'
                    put(self.column(ply + 1) + offset, formula, after[variable] if after else "", at)
                scores.append(self._branch(ply + 1, at, after))
            best = (min if ply % 2 else max)((score for score in scores if isinstance(score, int)), default=0)
            choice = f"{'MIN' if ply % 2 else 'MAX'}({self.scores(ply, row)})"
        final: Value = _FINAL.get(ply, "")
        score = "" if here is None else final if _value(self._over, here) else best
        put(self.score_column(ply), f"IF({spelt(self._over)},{final or quoted('')},{choice})", score)
        return score

    def _fits(self, answer: Answer) -> Cell:
        """1 if the start in the input cells fits a question, otherwise 0."""
        root, score = address(self.top, self.score_column(0)), self.cells[self.top, self.score_column(0)].value
        cells, scope, setup = dict(self.inputs), dict(self.unknowns), answer.query.setup
        for claim in answer.query.claims:
            if claim == UNLUCKY:
                cells[claim.name] = f"MIN({self.scores(0, self.top)})={SCORES[L1]}"
                firsts = [self.cells[row, self.score_column(1)].value for row in self.rows(0, self.top)]
                scope[claim.name] = SCORES[L1] in firsts
            else:
                cells[claim.name], scope[claim.name] = f"{root}={SCORES[claim]}", score == SCORES[claim]
        inside = [setup.where] if setup.where else [compared(name(unknown), ">=", 1) for unknown in setup.unknowns]
        cells["goes_on"], scope["goes_on"] = f'{root}<>""', score != ""
        when = in_unknowns(setup, every([name("goes_on"), *inside, answer.query.when]))
        return Cell(f"IF({formula_of(when, cells)},1,0)", _value(when, scope))


def move_trees(solution: Solution) -> list[MoveTree]:
    """A tree for each start that is asked about within four plies. Raises `Unavailable` if there is none."""
    groups: dict[Setup, list[Answer]] = {}
    for answer in solution.answers.values():
        query = answer.query
        if isinstance(query.kind, OfStarts) and answer.decided and {*query.claims} <= {*SCORES, UNLUCKY}:
            groups.setdefault(replace(query.setup, where=None), []).append(answer)
    if not groups:
        raise Unavailable(_("no question is about the starts that are won within two moves"))
    return list(map(MoveTree, groups.values()))


def _value(node: Node, scope: Values) -> int:
    if abs(value := int(numbers(node, scope, 1)[0])) > MAX_NUMBER:
        raise too_large()
    return value
