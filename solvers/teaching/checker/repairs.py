"""Small repairs to try on a program, the likeliest first: those that bring it into line with the task's rules."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from math import inf

from solvers.heaps import Solution
from solvers.heaps.language.expressions import MIRRORED, Bound
from solvers.heaps.language.moves import Operation
from solvers.heaps.wording.conditions import bound_in_words
from solvers.locale import Text, _, verbatim
from solvers.teaching.checker.anatomy import ARITHMETIC, DEEPEST, Anatomy, Stated, has_remainder, whole
from solvers.teaching.checker.dialect import called
from solvers.teaching.checker.source import expression, rewritten

_SIGNS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_OPERATORS = {sign: kind for kind, sign in (_SIGNS | ARITHMETIC).items()}
_DEPTH = _("the moves are counted wrongly")
_PARITY = _("the players' turns are mixed up")
_QUANTIFIER = _("“some move” (any, or) and “every move” (all, and) are mixed up")
_EXTREME = _("the smallest value and the largest are mixed up")
_FASTER = _("faster wins must be left out")
_RESULT = _("the position gets the wrong outcome")
_ROUNDING = _("the rules round the other way")
_PAIRS = {("any", "all"): _QUANTIFIER, ("min", "max"): _EXTREME, ("ceil", "floor"): _ROUNDING}
_TWINS = {one: (other, why) for pair, why in _PAIRS.items() for one, other in (pair, pair[::-1])}


class Rank(IntEnum):
    AGREES = 0  # the program differs from the rules here, and would not after the repair
    TURNS = 1  # whose turn it is, and whether one move or all are needed
    USUAL = 2  # another slip that students often make
    POSSIBLE = 3
    REMOTE = 4  # the program agrees with the rules here as it is


@dataclass(frozen=True)
class Repair:
    """`cause` says what is wrong at the `line`, and what to write there."""

    rank: Rank
    line: int
    cause: Text
    instead: dict[ast.AST, ast.AST]


def repairs(tree: ast.AST, solution: Solution) -> list[Repair]:
    search = _Search(tree, solution)
    kinds = (search.bound, search.comparison, search.move, search.moves, search.logic, search.range, search.number)
    found = [repair for node in search.program.nodes for kind in (*kinds, search.name) for repair in kind(node)]
    repeated: dict[Text, list[Repair]] = {}
    for repair in found:
        if repair.rank is Rank.AGREES:
            repeated.setdefault(repair.cause, []).append(repair)
    everywhere = [
        Repair(Rank.AGREES, same[0].line, cause, {old: new for one in same for old, new in one.instead.items()})
        for cause, same in repeated.items()
        if len(same) > 1
    ]
    return sorted([*everywhere, *found], key=lambda repair: repair.rank)


def _repair(rank: Rank, old: ast.AST, new: ast.AST, why: Text, shown: ast.AST | None = None) -> Repair:
    """`shown` is a larger piece of code to quote, which holds `old`."""
    before = shown or old
    return Repair(rank, _line(old), _instead(why, _code(before), _code(rewritten(before, {old: new}))), {old: new})


def _instead(why: Text, old: str, new: str) -> Text:
    return _("{why}: write “{new}” instead of “{old}”", why=why, old=old, new=new)


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", 1)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)


def _code(node: ast.AST) -> str:
    text = ast.unparse(node).split("\n")[0]
    return text if len(text) <= 60 else f"{text[:59]}…"


def _says(bound: Bound) -> Text:
    return _("the statement says “{bound}”", bound=bound_in_words(bound.sign, verbatim(bound.value)))


def _made(heap: ast.expr, operation: Operation) -> ast.AST:
    """The code for a heap after an operation."""
    if operation.sign == "/" and not operation.rounding:
        return ast.BinOp(heap, ast.Div(), ast.Constant(operation.by_number))
    formula = expression(str(operation.on("x").value))
    return rewritten(formula, {node: heap for node in ast.walk(formula) if isinstance(node, ast.Name)})


class _Search:
    """Each method yields the repairs of one kind that a node allows."""

    def __init__(self, tree: ast.AST, solution: Solution) -> None:
        self.task = Stated(solution)
        self.program = Anatomy(tree, self.task)

    def _links(self, node: ast.AST) -> Iterator[tuple[int, str, ast.AST, bool]]:
        """Each link's place, its sign, the side that may be a number, and whether that is the left."""
        for at, op in enumerate(node.ops if isinstance(node, ast.Compare) else ()):
            left, right = [node.left, *node.comparators][at : at + 2]  # type: ignore[attr-defined]
            flipped = self.program.value(right) is None and self.program.value(left) is not None
            if type(op) in _SIGNS:
                yield at, _SIGNS[type(op)], left if flipped else right, flipped

    def _tested(self, node: ast.AST, sign: str, flipped: bool, value: int | None) -> Bound | None:
        if value is None or self.program.counts(node):
            return None
        return self.task.bound(MIRRORED[sign] if flipped else sign, value)

    def bound(self, node: ast.AST) -> Iterator[Repair]:
        """The number in a comparison that is none of the rules'."""
        for _at, sign, side, flipped in self._links(node):
            value, constant = self.program.value(side), self.program.constant(side)
            if value is None or has_remainder(node) or self._tested(node, sign, flipped, value):
                continue
            for bound in self.task.bounds if value not in (bound.value for bound in self.task.bounds) else ():
                for n in (bound.value, bound.value - 1, bound.value + 1):
                    if self._tested(node, sign, flipped, n) == bound:
                        rank = Rank.AGREES if abs(value - n) <= n // 2 + 2 else Rank.POSSIBLE
                        yield _repair(rank, constant, ast.Constant(n), _says(bound), self.program.parents[constant])

    def comparison(self, node: ast.AST) -> Iterator[Repair]:
        for at, sign, side, flipped in self._links(node):
            value, parity = self.program.value(side), has_remainder(node)
            stated = self._tested(node, sign, flipped, value)
            for other in sorted(set(MIRRORED) - {sign}, key=lambda other: (other[0] != sign[0], other)):
                ops = [*node.ops[:at], _OPERATORS[other](), *node.ops[at + 1 :]]  # type: ignore[attr-defined]
                new, meant = _with(node, ops=ops), self._tested(node, other, flipped, value)
                if parity and other in ("==", "!=") and not (sign == "==" and value in (0, 1)):
                    yield _repair(Rank.TURNS, node, new, _PARITY)
                elif meant and not stated and not parity:
                    yield _repair(Rank.AGREES, node, new, _says(meant))
                elif not parity:
                    why = _says(stated) if stated else _DEPTH if self.program.counts(node) else _("the sign is wrong")
                    yield _repair(Rank.REMOTE if stated and not meant else Rank.POSSIBLE, node, new, why)

    def move(self, node: ast.AST) -> Iterator[Repair]:
        if not isinstance(node, ast.BinOp):
            return
        if node not in self.program.steps:
            sign, why = ARITHMETIC.get(type(node.op)), _DEPTH if self.program.counts(node) else _("the sign is wrong")
            for other in "+*-" if sign in ("+", "*", "-") else ():
                if other != sign:
                    yield _repair(Rank.POSSIBLE, node, _with(node, op=_OPERATORS[other]()), why)
            return
        (heap, operation), made, legal = self.program.steps[node], self.program.made, self.task.operations
        for meant in sorted(legal, key=lambda one: (made[one], one.sign != operation.sign)):
            if meant == operation:
                continue
            if operation not in legal:
                rank = Rank.AGREES
            elif made[meant] < made[operation]:
                rank = Rank.AGREES if made[operation] > made[meant] + 1 else Rank.USUAL
            else:
                rank = Rank.REMOTE
            rounding = operation.sign == meant.sign == "/" and operation.amount == meant.amount
            yield _repair(rank, node, _made(heap, meant), _ROUNDING if rounding else _("the rules have another move"))

    def moves(self, node: ast.AST) -> Iterator[Repair]:
        """A move that is missing from a list or a chain of them, or one too many."""
        if not isinstance(node, ast.List | ast.Tuple | ast.Set | ast.BoolOp):
            return
        key, items = ("values", node.values) if isinstance(node, ast.BoolOp) else ("elts", node.elts)
        steps, legal = self.program.steps, self.task.operations
        inside = {item: [part for part in ast.walk(item) if part in steps] for item in items}
        if any(len(found) != 1 for found in inside.values()) or isinstance(self.program.parents[node], ast.BoolOp):
            return
        seen = {ast.unparse(rewritten(item, {step: _made(*steps[step])})) for item, (step,) in inside.items()}
        sound = all(steps[step][1] in legal for (step,) in inside.values())
        for item, (step,) in inside.items():
            heap, operation = steps[step]
            if operation not in legal and len(items) > 1:
                cause = _("the rules have no move “{old}”: remove it", old=_code(item))
                fewer = _with(node, **{key: [other for other in items if other is not item]})
                yield Repair(Rank.USUAL, item.lineno, cause, {node: fewer})
            for added in (rewritten(item, {step: _made(heap, other)}) for other in legal):
                if ast.unparse(added) not in seen:
                    seen.add(ast.unparse(added))
                    cause, more = _("a move is missing: add “{new}”", new=_code(added)), {key: [*items, added]}
                    rank = Rank.AGREES if sound else Rank.POSSIBLE
                    yield Repair(rank, node.lineno, cause, {node: _with(node, **more)})

    def logic(self, node: ast.AST) -> Iterator[Repair]:
        program = self.program
        match node:
            case ast.BoolOp(op, values):
                old, new, twin = ("and", "or", ast.Or()) if isinstance(op, ast.And) else ("or", "and", ast.And())
                of_moves = all(map(program.calls, values)) and program.in_recursion(node)
                why = _QUANTIFIER if of_moves else _("the conditions are joined wrongly")
                rank = Rank.TURNS if of_moves else Rank.USUAL
                yield Repair(rank, node.lineno, _instead(why, old, new), {node: _with(node, op=twin)})
            case ast.IfExp(_test, body, orelse):
                yield _repair(Rank.USUAL, node, _with(node, body=orelse, orelse=body), _PARITY)
            case ast.UnaryOp(ast.Not(), operand):
                yield _repair(Rank.POSSIBLE, node, operand, _("the condition is the wrong way round"))
            case ast.Constant(bool(truth)):
                yield _repair(Rank.POSSIBLE, node, ast.Constant(not truth), _RESULT, program.parents[node])
            case ast.Constant(str(label)) if 0 < len(label) <= 4:
                others = {one.value for one in program.nodes if isinstance(one, ast.Constant)} - {label}
                for other in sorted(one for one in others if isinstance(one, str) and len(one) == len(label)):
                    yield _repair(Rank.POSSIBLE, node, ast.Constant(other), _RESULT)
            case ast.Call(args=args) if program.asks(node):
                yield _repair(Rank.POSSIBLE, node, ast.UnaryOp(ast.Not(), node), _FASTER)
                for arg in args:
                    if 2 < (depth := whole(arg) or 0) <= DEEPEST and not self._is_heap(arg):
                        sooner = ast.unparse(rewritten(node, {arg: ast.Constant(depth - 2)}))
                        yield _repair(Rank.USUAL, node, expression(f"{ast.unparse(node)} and not {sooner}"), _FASTER)

    def range(self, node: ast.AST) -> Iterator[Repair]:
        if not isinstance(node, ast.Call) or called(node) != "range" or not 0 < len(node.args) < 3:
            return
        first, stop = [0, *map(self.program.value, node.args)][-2:]
        short = first is not None and stop is not None and not all(first <= value < stop for value in self.task.needed)
        rank = Rank.REMOTE if self.program.in_recursion(node) else Rank.AGREES if short else Rank.USUAL
        for low, high in self.task.ranges:
            top = int(high) if high < inf else 2 * max(self.task.needed, default=int(low))
            if (first, stop) != (low, top + 1) and not (stop and stop <= DEEPEST < top // 2):
                new = expression(f"range({int(low)}, {top + 1})")
                yield _repair(rank, node, new, _("the range of the search is not the statement's"))

    def number(self, node: ast.AST) -> Iterator[Repair]:
        program, parent = self.program, self.program.parents[node]
        if (value := whole(node)) is None or parent in program.steps:
            return
        shown = program.parents[parent] if isinstance(parent, ast.arguments | ast.keyword) else parent
        yield from self._stated_number(node, value, shown)
        if isinstance(parent, ast.Subscript) and value == 0:
            yield _repair(Rank.POSSIBLE, node, expression("-1"), _EXTREME, parent)
        if isinstance(parent, ast.Compare) and has_remainder(parent):
            if value in (0, 1):
                yield _repair(Rank.TURNS, node, ast.Constant(1 - value), _PARITY, parent)
            return
        if isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mod) and program.counts(parent):
            if value != 2:
                yield _repair(Rank.TURNS, node, ast.Constant(2), _PARITY, parent)
            return
        counts = program.asks(parent) or isinstance(parent, ast.Compare | ast.List | ast.Tuple)
        why = _DEPTH if value <= DEEPEST and (counts or program.counts(parent)) else _("this number is wrong")
        rank = Rank.USUAL if counts and not self._is_heap(node) else Rank.POSSIBLE
        for other in (value - 1, value + 1, value - 2, value + 2) if value <= DEEPEST else (value - 1, value + 1):
            if other >= 0:
                yield _repair(rank if value <= DEEPEST else Rank.REMOTE, node, ast.Constant(other), why, shown)

    def _is_heap(self, node: ast.AST) -> bool:
        """Whether it is a starting heap where the first would stand."""
        return whole(node) in self.task.heaps and node in list(ast.iter_child_nodes(self.program.parents[node]))[:2]

    def _stated_number(self, node: ast.AST, value: int, shown: ast.AST) -> Iterator[Repair]:
        """A number of the statement's that the program lacks, or a starting heap, in this one's place."""
        program, parent = self.program, self.program.parents[node]
        if program.counts(parent) or program.is_argument(node, "range"):
            return
        held = getattr(parent, "args", None) if program.asks(parent) else getattr(parent, "elts", None)
        like_a_heap = isinstance(held, list) and node in held[: max(len(held) - 1, 1)]
        for other in sorted(self.task.numbers - {value}, key=lambda other: abs(other - value)):
            if like_a_heap and other in self.task.heaps:
                rank = Rank.REMOTE if value in self.task.heaps else Rank.AGREES
            elif other not in program.numbers:
                near = value not in self.task.numbers and abs(other - value) <= other // 2 + 2
                rank = Rank.AGREES if near and not isinstance(parent, ast.Compare) else Rank.POSSIBLE
            else:
                continue
            yield _repair(rank, node, ast.Constant(other), _("the statement has the number {n}", n=other), shown)

    def name(self, node: ast.AST) -> Iterator[Repair]:
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            return
        if node.id in _TWINS:
            twin, why = _TWINS[node.id]
            yield _repair(Rank.TURNS if why is _QUANTIFIER else Rank.USUAL, node, expression(twin), why)
        holder = self.program.holder(node)
        heaps = [arg.arg for arg in holder.args.args if arg.arg not in self.program.counters] if holder else []
        for other in heaps[: self.task.count] if node.id in heaps[: self.task.count] else ():
            if other != node.id:
                why = _("the wrong heap is named")
                yield _repair(Rank.POSSIBLE, node, expression(other), why, self.program.parents[node])
