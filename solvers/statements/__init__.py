"""Exam statements: Russian text to a task, and a task back to text. The grammar is loaded on first use."""

from solvers.statements.files import document_text, load_task, read_statement, split_statements
from solvers.statements.reading import MAX_BYTES, Alternative, Clause, Fork, Reading

__all__ = [
    "MAX_BYTES",
    "Alternative",
    "Clause",
    "Fork",
    "Reading",
    "document_text",
    "load_task",
    "read_statement",
    "split_statements",
]
