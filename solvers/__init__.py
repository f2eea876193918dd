"""Kamni's Python interface. These names, as docs/api.md describes them, are all that is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solvers.core.errors import InputError, LimitError
    from solvers.heaps import Answer, Question, Solution, Task, dump_task, parse_task, solve

__all__ = ["Answer", "InputError", "LimitError", "Question", "Solution", "Task", "dump_task", "parse_task", "solve"]


def __getattr__(name: str) -> object:
    """Import on first use, so that a command loads only the game that it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("solvers.core.errors" if name.endswith("Error") else "solvers.heaps"), name)
