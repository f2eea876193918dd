"""Exam statements: Russian text to a task, and a task back to text. The grammar is loaded on first use."""

from solvers.statements.reading.record import (
    MAX_BYTES,
    Alternative,
    Aside,
    Clause,
    Fork,
    Missing,
    Part,
    PrintedAnswer,
    Reading,
)
from solvers.statements.sources.files import document_text, load_task, read_statement, split_statements

__all__ = [
    "MAX_BYTES",
    "Alternative",
    "Aside",
    "Clause",
    "Fork",
    "Missing",
    "Part",
    "PrintedAnswer",
    "Reading",
    "document_text",
    "load_task",
    "read_statement",
    "split_statements",
]
