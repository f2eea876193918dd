"""Imports run one way, and the public names are as promised."""

import ast
from pathlib import Path

import solvers

ROOT = Path(__file__).parents[1]
LEVELS = [
    ["locale"],
    ["core"],
    ["heaps", "battle", "grundy", "puzzles"],
    ["statements", "circle"],
    ["teaching"],
    ["documents"],
    ["cli"],
]
LEVEL = {package: level for level, packages in enumerate(LEVELS) for package in packages}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")


def test_imports_run_one_way():
    faults = []
    for path in (ROOT / "solvers").glob("*/**/*.py"):
        package = path.relative_to(ROOT).parts[1]
        for top, *rest in imports(path):
            upwards = top == "solvers" and rest[0] != package and LEVEL[rest[0]] >= LEVEL[package]
            launcher = path == ROOT / "solvers" / "cli" / "app.py"
            if upwards or top == "pages" or (top == "streamlit" and not launcher):
                faults.append(f"{path} imports {top}.{'.'.join(rest)}")
    assert not faults


def test_the_public_names():
    promised = {
        "Answer",
        "InputError",
        "LimitError",
        "Question",
        "Solution",
        "Task",
        "dump_task",
        "parse_task",
        "solve",
    }
    assert {name for name in solvers.__all__ if getattr(solvers, name)} == promised
