"""Layer 3: the grammar. Each module adds its rules to `GRAMMAR`; a `clause` or an `aside` yields a tuple of facts."""

from solvers.statements.reading.grammar import (
    conditions,
    endings,
    harmless,
    moves,
    questions,
    requests,
    restrictions,
    rounding,
    setup,
)
from solvers.statements.reading.grammar.lexicon import GRAMMAR

__all__ = [
    "GRAMMAR",
    "conditions",
    "endings",
    "harmless",
    "moves",
    "questions",
    "requests",
    "restrictions",
    "rounding",
    "setup",
]
