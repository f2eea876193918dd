"""Rewrites a program so that the sandbox's interpreter runs it as CPython would, and so that each print is traced."""

import ast

from solvers.teaching.checker.source import expression, rewritten

MAX_OUTPUT = 200_000  # characters
MARK = "\x1e"  # surrounds the number of the print that writes what follows

# The interpreter makes a generator's items all at once, so `any`, `all` and `next` get them one by one from here.
PRELUDE = f"""
_kamni_written = [0]
def _kamni_print(site):
    def traced(*values, **options):
        print({MARK!r}, site, {MARK!r}, sep="", end="")
        print(*values, **options)
        _kamni_written[0] += 3 + sum([len(str(value)) for value in values])
        if _kamni_written[0] > {MAX_OUTPUT}:
            raise SystemExit
    return traced
def _kamni_any(items, made):
    for item in items:
        if any(made(item)):
            return True
    return False
def _kamni_all(items, made):
    for item in items:
        if not all(made(item)):
            return False
    return True
def _kamni_next(items, made, *default):
    for item in items:
        for value in made(item):
            return value
    return next(iter([]), *default)
def exit(*code):
    raise SystemExit
quit = exit
"""
_IDLE = ("setrecursionlimit", "set_int_max_str_digits", "stack_size")


def print_calls(tree: ast.AST) -> list[ast.Call]:
    """The calls of `print`, in the order of the text. A call's place in this list is its site."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and called(node) == "print"]
    return sorted(calls, key=lambda call: (getattr(call, "lineno", 0), getattr(call, "col_offset", 0)))


def called(call: ast.Call) -> str:
    """The name of the function, without its module's."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def adapted(tree: ast.AST) -> ast.AST:
    copy = rewritten(tree, {})
    result: ast.AST = ast.fix_missing_locations(_Adapter(copy).visit(copy))
    return result


def line_in_source(adapted_tree: ast.AST, code: str, line: int) -> int | None:
    """Where the statement on a line of the adapted `code` stood in the student's text."""
    pairs = zip(ast.walk(adapted_tree), ast.walk(ast.parse(code)), strict=False)
    lines = {new.lineno: old.lineno for old, new in pairs if isinstance(old, ast.stmt) and isinstance(new, ast.stmt)}
    return lines.get(max((known for known in lines if known <= line), default=0))


class _Adapter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self._sites = {call: site for site, call in enumerate(print_calls(tree))}
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self._own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        self._own |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self._used = {node.id for node in names} - {*_IDLE, "exit"}

    def visit_Call(self, node: ast.Call) -> ast.expr:
        function = called(node)
        self.generic_visit(node)
        if function in self._own:
            return node
        if function in _IDLE:
            return ast.Constant(None)
        if function == "print":
            node.func = expression(f"_kamni_print({self._sites[node]})")
        elif function == "exit":
            node.func = ast.Name("exit")
        elif function in ("any", "all", "next") and node.args and isinstance(items := node.args[0], ast.GeneratorExp):
            made = expression("lambda _kamni_item: None")
            source, items.generators[0].iter = items.generators[0].iter, expression("[_kamni_item]")
            made.body = ast.ListComp(items.elt, items.generators)  # type: ignore[attr-defined]
            node.func, node.args = ast.Name(f"_kamni_{function}"), [source, made, *node.args[1:]]
        return node

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.stmt:
        """A module that is never used need not exist."""
        node.names = [one for one in node.names if (one.asname or one.name).split(".")[0] in {*self._used, "*"}]
        return node if node.names else ast.copy_location(ast.Pass(), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return self.visit_Import(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        """A generator function gathers its items in a list."""
        self.generic_visit(node)
        gathering = _Gathering()
        body = [gathering.visit(statement) for statement in rewritten(node, {}).body]  # type: ignore[attr-defined]
        if gathering.yields:
            node.body = [_statement("_kamni_items = []", node), *body, _statement(_GATHERED, node)]
        return node

    def visit_Delete(self, node: ast.Delete) -> ast.stmt:
        match node.targets:
            case [ast.Subscript(value=holder, slice=key)] if not isinstance(key, ast.Slice):
                return ast.copy_location(ast.Expr(ast.Call(ast.Attribute(holder, "pop"), [key], [])), node)
        return node


_GATHERED = "return iter(_kamni_items)"


class _Gathering(ast.NodeTransformer):
    yields = False

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.expr:
        self.yields = True
        method = "append" if isinstance(node, ast.Yield) else "extend"
        return ast.Call(expression(f"_kamni_items.{method}"), [node.value or ast.Constant(None)], [])

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        return self.visit_Yield(node)

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        return _statement(_GATHERED, node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        return node


def _statement(code: str, place: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.parse(code).body[0], place)
