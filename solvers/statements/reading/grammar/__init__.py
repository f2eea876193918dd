"""Layer 3: the grammar. Each module adds its rules to `GRAMMAR`; a `clause`, `aside` or `example` yields facts."""

from solvers.statements.reading.grammar import (
    actions,
    amounts,
    circumstances,
    conditions,
    definitions,
    endings,
    everyday,
    examples,
    features,
    furniture,
    harmless,
    instructions,
    joints,
    moves,
    plane,
    pointers,
    questions,
    requests,
    restrictions,
    rounding,
    setup,
    shifts,
    shorthand,
    starts,
    talk,
)
from solvers.statements.reading.grammar.lexicon import GRAMMAR
from solvers.statements.reading.grammar.signals import OUTCOME_WORDS, TWISTING_WORDS

# Every word that some pattern names, and so is known only now.
GRAMMAR.rule("telling_word", " | ".join(sorted(GRAMMAR.lemmas | OUTCOME_WORDS | TWISTING_WORDS)))

__all__ = [
    "GRAMMAR",
    "actions",
    "amounts",
    "circumstances",
    "conditions",
    "definitions",
    "endings",
    "everyday",
    "examples",
    "features",
    "furniture",
    "harmless",
    "instructions",
    "joints",
    "moves",
    "plane",
    "pointers",
    "questions",
    "requests",
    "restrictions",
    "rounding",
    "setup",
    "shifts",
    "shorthand",
    "starts",
    "talk",
]
