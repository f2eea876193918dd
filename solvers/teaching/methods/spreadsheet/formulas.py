"""Expressions as a spreadsheet spells them."""

from collections.abc import Mapping
from itertools import pairwise

from solvers.heaps.language.expressions import Node, applied, compared, operands
from solvers.locale import _
from solvers.teaching.methods.scans import Unavailable

MAX_FORMULA = 8000  # Excel's limit is 8,192 characters
MAX_NUMBER = 10**12  # a spreadsheet's MOD fails not far past this
_SIGNS = {"==": "=", "!=": "<>"}


def formula_of(node: Node, cells: Mapping[str, str]) -> str:
    """An expression in a spreadsheet's terms; `cells` has a reference or a formula for each name."""
    op = node.op
    if op in ("name", "number", "truth"):
        return cells[node.name] if op == "name" else str(node.value if op == "number" else bool(node.value)).upper()
    if op == "prime":
        raise Unavailable(_("a spreadsheet has no function for prime numbers"))
    if op in ("and", "or") and not _may_fail(node):
        return f"{op.upper()}({','.join(formula_of(part, cells) for part in _parts(node))})"
    args = [formula_of(arg, cells) for arg in node.args]
    if op in ("and", "or", "not"):
        return _logic(op, args, node.args[-1])
    args = [f"IF({text},1,0)" if arg.is_condition else text for arg, text in zip(node.args, args, strict=True)]
    if op == "compare":
        links = [f"{args[at]}{_SIGNS.get(sign, sign)}{args[at + 1]}" for at, sign in enumerate(node.signs)]
        while len(links) > 1:
            links[-2:] = [_logic("and", links[-2:], node)]
        return links[0]
    if function := {"%": "MOD", "**": "POWER", "abs": "ABS", "min": "MIN", "max": "MAX"}.get(op):
        return f"{function}({','.join(args)})"
    args = [
        f"({text})" if (arg.op in ("+", "-", "neg") and op != "+") or (arg.op, op) == ("*", "//") else text
        for arg, text in zip(node.args, args, strict=True)
    ]
    return f"-{args[0]}" if op == "neg" else f"INT({args[0]}/{args[1]})" if op == "//" else op.join(args)


def _logic(op: str, args: list[str], last: Node) -> str:
    """AND and OR compute all their arguments, so IF takes their place where the first guards a division."""
    if op == "not" or not _may_fail(last):
        return f"{op.upper()}({','.join(args)})"
    return f"IF({args[0]},{args[1]},FALSE)" if op == "and" else f"IF({args[0]},TRUE,{args[1]})"


def _parts(node: Node) -> list[Node]:
    """The arguments of one AND or OR. A chain such as 1 <= S <= 9 gives an AND each of its links."""
    parts = []
    for part in operands(node, node.op):
        links = [
            compared(left, sign, right) for sign, (left, right) in zip(part.signs, pairwise(part.args), strict=False)
        ]
        parts += links if links and node.op == "and" else [part]
    return parts


def _may_fail(node: Node) -> bool:
    return any(part.op in ("//", "%", "**") and part.args[1].op != "number" for part in node.walk())


def counted(node: Node) -> Node:
    """A condition as 1 or 0, for a cell that must hold a number."""
    return applied("+", node, 0) if node.is_condition else node


def letter(column: int) -> str:
    from xlsxwriter.utility import xl_col_to_name

    return str(xl_col_to_name(column))


def address(row: int, column: int) -> str:
    return f"{letter(column)}{row + 1}"


def check_length(formula: str) -> None:
    if len(formula) > MAX_FORMULA:
        raise Unavailable(_("the rules need a longer formula than a spreadsheet allows"))


def too_large() -> Unavailable:
    return Unavailable(_("the game's numbers are too large for a spreadsheet to count exactly"))


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
