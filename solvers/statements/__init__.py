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
from solvers.statements.sources.files import (
    EXTENSIONS,
    games_in_file,
    games_in_text,
    load_task,
    only_game,
)
from solvers.statements.sources.formats import MAX_FILE_BYTES
from solvers.statements.sources.games import FoundGame, chosen_games, read_statement

__all__ = [
    "EXTENSIONS",
    "MAX_BYTES",
    "MAX_FILE_BYTES",
    "Alternative",
    "Aside",
    "Clause",
    "Fork",
    "FoundGame",
    "Missing",
    "Part",
    "PrintedAnswer",
    "Reading",
    "chosen_games",
    "games_in_file",
    "games_in_text",
    "load_task",
    "only_game",
    "read_statement",
]
