"""Layer 3: the grammar. Each module adds its rules to `GRAMMAR`; a `clause`, `aside` or `example` yields facts."""

from solvers.statements.reading.grammar import (
    actions,
    amounts,
    conditions,
    endings,
    examples,
    furniture,
    harmless,
    instructions,
    moves,
    plane,
    pointers,
    questions,
    requests,
    restrictions,
    rounding,
    setup,
    starts,
)
from solvers.statements.reading.grammar.lexicon import GRAMMAR

__all__ = [
    "GRAMMAR",
    "actions",
    "amounts",
    "conditions",
    "endings",
    "examples",
    "furniture",
    "harmless",
    "instructions",
    "moves",
    "plane",
    "pointers",
    "questions",
    "requests",
    "restrictions",
    "rounding",
    "setup",
    "starts",
]
