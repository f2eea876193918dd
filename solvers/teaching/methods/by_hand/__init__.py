"""The answers derived with inequalities, as a teacher does at the board."""

from solvers.teaching.methods.by_hand.derivation import Reasoning, derive
from solvers.teaching.methods.by_hand.steps import Step

__all__ = ["Reasoning", "Step", "derive"]
