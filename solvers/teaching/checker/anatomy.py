"""What the parts of a program seem to be for, and the numbers in the task that they should agree with."""

import ast
from collections import Counter
from collections.abc import Iterator

from solvers.heaps import Solution
from solvers.heaps.language.expressions import MIRRORED, NEGATED, Bound, Node, name, number
from solvers.heaps.language.moves import Operation, Rounding
from solvers.heaps.solving.starts import Setting
from solvers.teaching.checker.dialect import called, print_calls

ARITHMETIC: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Div: "/"}
DEEPEST = 8  # a number up to this may count moves


def whole(node: ast.AST) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def has_remainder(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Mod) for part in ast.walk(node))


class Stated:
    """What the task states: its moves, its bounds, its starting heaps, all its numbers, and its ranges."""

    def __init__(self, solution: Solution) -> None:
        answers = list(solution.answers.values())
        setups = list(dict.fromkeys(answer.query.setup for answer in answers))
        moves = [move for setup in setups for move in setup.rules.moves]
        self.operations = list(dict.fromkeys(one for move in moves for one in move.operations if one and one.by_number))
        tests = [test for one in setups for test in (one.rules.end, one.rules.last_mover_wins, one.rules.keep)]
        tests += [move.guard for move in moves]
        self.bounds = list(dict.fromkeys(bound for test in tests for bound in _bounds(test)))
        self.count = max(len(setup.start) for setup in setups)  # of heaps
        self.heaps = {heap.value for setup in setups for heap in setup.start if heap.op == "number"}
        formulas = [
            part for move in moves for part in (*(change.value for change in move.changes), *(move.k_range or ()))
        ]
        self.numbers = self.heaps | {n.value for part in (*tests, *formulas) for n in part.walk() if n.op == "number"}
        self.ranges = list(dict.fromkeys(ends for setup in setups for ends in Setting(setup).declared.values()))
        self.needed = [  # the values that a search must try
            value
            for answer in answers
            for value in (answer.values if answer.query.kind.lists_values else answer.fitting[-1:])
        ]

    def bound(self, sign: str, value: int) -> Bound | None:
        """The bound in the rules that a comparison tests, either way round."""
        tested = {Bound(name("x"), one, value).closed for one in (sign, NEGATED[sign])}
        return next((b for b in self.bounds if Bound(name("x"), b.sign, b.value).closed in tested), None)


class Anatomy:
    """`nodes` are in the order of the text, without the prints' labels. `steps` are what look like moves."""

    def __init__(self, tree: ast.AST, stated: Stated) -> None:
        labels = {part for call in print_calls(tree) for part in call.args if isinstance(part, ast.Constant)}
        self.nodes = sorted(
            (node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt) and node not in labels),
            key=lambda node: (node.lineno, node.col_offset),
        )
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        self.numbers = {whole(node) for node in self.nodes}
        self._assigned: dict[str, list[ast.expr]] = {}
        for node in self.nodes:
            if isinstance(node, ast.Assign):
                self._assigned.setdefault(ast.unparse(node.targets[0]), []).append(node.value)
        self.counters = self._counters()
        self.steps = {node: step for node in self.nodes if (step := self._step(node, stated))}
        self.made = Counter(operation for _heap, operation in self.steps.values())

    def counts(self, node: ast.AST) -> bool:
        """Whether it speaks of the count of moves."""
        return any(isinstance(part, ast.Name) and part.id in self.counters for part in ast.walk(node))

    def calls(self, node: ast.AST) -> bool:
        """Whether it calls one of the program's functions."""
        return any(isinstance(part, ast.Call) and called(part) in self.functions for part in ast.walk(node))

    def asks(self, node: ast.AST) -> bool:
        """Whether it is a call that starts a search, as opposed to a recursive one."""
        return isinstance(node, ast.Call) and self.functions.get(called(node), node) not in (node, self.holder(node))

    def holder(self, node: ast.AST) -> ast.FunctionDef | None:
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            node = self.parents[node]
        return node if isinstance(node, ast.FunctionDef) else None

    def in_recursion(self, node: ast.AST) -> bool:
        holder = self.holder(node)
        return holder is not None and any(_recursive_calls(holder))

    def is_argument(self, node: ast.AST, function: str) -> bool:
        parent = self.parents.get(node)
        return isinstance(parent, ast.Call) and called(parent) == function

    def constant(self, node: ast.AST) -> ast.AST:
        """Where a number is written: in place, or in the one assignment to its name."""
        given = self._assigned.get(node.id, []) if isinstance(node, ast.Name) else []
        return given[0] if len(given) == 1 else node

    def value(self, node: ast.AST) -> int | None:
        return whole(self.constant(node))

    def _counters(self) -> set[str]:
        """The parameters that each recursive call changes by one or two, and no test sets against a large number."""
        passed: dict[str, set[str]] = {}
        for function in self.functions.values():
            for call in _recursive_calls(function):
                for parameter, arg in zip(function.args.args, call.args, strict=False):
                    passed.setdefault(parameter.arg, set()).add(ast.unparse(arg))
        heaps = {
            part.id
            for node in self.nodes
            if isinstance(node, ast.Compare) and any((self.value(side) or 0) > DEEPEST for side in node.comparators)
            for part in ast.walk(node)
            if isinstance(part, ast.Name)
        }
        stepping = {one for one, args in passed.items() if args <= {f"{one} {op} {n}" for op in "+-" for n in (1, 2)}}
        return stepping - heaps

    def _step(self, node: ast.AST, stated: Stated) -> tuple[ast.expr, Operation] | None:
        """`a + 1`, `2 * a` or `(a + 1) // 2`, as the heap and what is done to it."""
        parent = self.parents.get(node)
        if not isinstance(node, ast.BinOp) or type(node.op) not in ARITHMETIC or self.counts(node):
            return None
        if isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.FloorDiv | ast.Mod):
            return None
        sign, heap, n = ARITHMETIC[type(node.op)], node.left, whole(node.right)
        if n is None and sign in "+*":
            heap, n = node.right, whole(node.left)
        if n is None or isinstance(heap, ast.Constant) or self.is_argument(node, "range"):
            return None
        rounding = None
        if sign == "/":
            rounding = Rounding.UP if self.is_argument(node, "ceil") else None
        elif sign == "//" and isinstance(heap, ast.BinOp) and isinstance(heap.op, ast.Add) and whole(heap.right):
            rounding, heap = Rounding.UP if whole(heap.right) == n - 1 else None, heap.left
        elif sign == "//":
            exact = Operation("/", number(n), Rounding.EXACT) in stated.operations
            rounding = Rounding.EXACT if exact else Rounding.DOWN
        return heap, Operation(sign[0], number(n), rounding)


def _recursive_calls(function: ast.FunctionDef) -> Iterator[ast.Call]:
    return (call for call in ast.walk(function) if isinstance(call, ast.Call) and called(call) == function.name)


def _bounds(test: Node) -> Iterator[Bound]:
    """Each comparison with a number in a rule, with the number on the right."""
    for node in test.walk():
        for left, sign, right in zip(node.args, node.signs, node.args[1:], strict=False):
            if right.op == "number" and left.op != "%":
                yield Bound(left, sign, right.value)
            elif left.op == "number":
                yield Bound(right, MIRRORED[sign], left.value)
