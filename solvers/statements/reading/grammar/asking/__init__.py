"""The questions: what is claimed of the game, what is asked, and how the answer is to be given."""

from solvers.statements.reading.grammar.asking import (
    circumstances,
    claims,
    definitions,
    ellipses,
    instructions,
    joints,
    lengths,
    losses,
    mistakes,
    one_start,
    pointers,
    requests,
    statements,
    timing,
    values,
    winning,
)

__all__ = [
    "circumstances",
    "claims",
    "definitions",
    "ellipses",
    "instructions",
    "joints",
    "lengths",
    "losses",
    "mistakes",
    "one_start",
    "pointers",
    "requests",
    "statements",
    "timing",
    "values",
    "winning",
]
