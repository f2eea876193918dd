"""Expressions as a spreadsheet spells them."""

from collections.abc import Mapping

from solvers.heaps.language.expressions import Node

_SIGNS = {"==": "=", "!=": "<>"}


def formula_of(node: Node, cells: Mapping[str, str]) -> str:
    """An expression in a spreadsheet's terms; `cells` has a reference or a formula for each name."""
    op = node.op
    if op in ("name", "number", "truth"):
        return cells[node.name] if op == "name" else str(node.value if op == "number" else bool(node.value)).upper()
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
        f"({text})" if arg.op in ("+", "-", "neg") or (arg.op, op) == ("*", "//") else text
        for arg, text in zip(node.args, args, strict=True)
    ]
    return f"-{args[0]}" if op == "neg" else f"INT({args[0]}/{args[1]})" if op == "//" else op.join(args)


def _logic(op: str, args: list[str], last: Node) -> str:
    """AND and OR compute all their arguments, so IF takes their place where the first guards a division."""
    may_fail = any(part.op in ("//", "%", "**") and part.args[1].op != "number" for part in last.walk())
    if op == "not" or not may_fail:
        return f"{op.upper()}({','.join(args)})"
    return f"IF({args[0]},{args[1]},FALSE)" if op == "and" else f"IF({args[0]},TRUE,{args[1]})"


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
