"""Layer 3: the grammar. Each module adds its rules to `GRAMMAR`; a `clause`, `aside` or `example` yields facts."""

from solvers.statements.reading.grammar import (
    conditions,
    endings,
    examples,
    furniture,
    harmless,
    instructions,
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
    "examples",
    "furniture",
    "harmless",
    "instructions",
    "moves",
    "questions",
    "requests",
    "restrictions",
    "rounding",
    "setup",
]
