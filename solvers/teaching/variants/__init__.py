"""Sound exam tasks from a seed, class sets of them, and the file that a set is saved in."""

from solvers.teaching.variants.generator import generate_task
from solvers.teaching.variants.settings import FORMS, KINDS, LEVELS, Settings

__all__ = ["FORMS", "KINDS", "LEVELS", "Settings", "generate_task"]
