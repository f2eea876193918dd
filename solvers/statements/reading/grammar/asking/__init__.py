"""The questions: what is claimed of the game, what is asked, and how the answer is to be given."""

from solvers.statements.reading.grammar.asking import (
    circumstances,
    definitions,
    instructions,
    joints,
    pointers,
    questions,
    requests,
)

__all__ = ["circumstances", "definitions", "instructions", "joints", "pointers", "questions", "requests"]
