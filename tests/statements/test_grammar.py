"""Rules of one name add up, so two modules that choose the same name by chance corrupt each other's rules."""

import ast
from collections import Counter
from pathlib import Path

from solvers.statements.reading import grammar

SHARED_ON_PURPOSE = {"action", "link", "possible", "reaching", "statement", "timed_test"}


def names_in(path):
    for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
        function = ast.unparse(call.func)
        if function in ("words", "GRAMMAR.idioms"):
            yield from (keyword.arg for keyword in call.keywords)
        elif function in ("rule", "table", "GRAMMAR.bag") and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value


def test_no_two_modules_share_a_rule_by_chance():
    modules = Counter(name for path in Path(grammar.__file__).parent.rglob("*.py") for name in set(names_in(path)))
    assert len(modules) > 100
    assert {name for name, count in modules.items() if count > 1} <= SHARED_ON_PURPOSE
