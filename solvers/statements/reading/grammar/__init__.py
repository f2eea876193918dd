"""Layer 3: the grammar. Each module adds its rules to `GRAMMAR`; a `clause`, `aside` or `example` yields facts."""

from solvers.statements.reading.grammar import aside, asking, game, moving, paraphrases
from solvers.statements.reading.grammar.lexicon import GRAMMAR, SCENERY
from solvers.statements.reading.grammar.signals import OUTCOME_WORDS, TWISTING_WORDS

GRAMMAR.lemmas -= set(SCENERY.split())
# Every word that some pattern names, and so is known only now.
GRAMMAR.rule("telling_word", " | ".join(sorted(GRAMMAR.lemmas | OUTCOME_WORDS | TWISTING_WORDS)))

__all__ = ["GRAMMAR", "aside", "asking", "game", "moving", "paraphrases"]
