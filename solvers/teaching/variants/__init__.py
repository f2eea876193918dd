"""Sound exam tasks from a seed, class sets of them, and the file that a set is saved in."""

from solvers.teaching.variants.battles import BATTLE_LEVELS
from solvers.teaching.variants.classlist import read_class_list
from solvers.teaching.variants.classset import (
    ClassSet,
    Progress,
    generate_battles,
    generate_set,
    set_of_games,
    set_of_task,
)
from solvers.teaching.variants.generator import generate_task
from solvers.teaching.variants.setfile import dump_set, open_set, parse_set, rechecked
from solvers.teaching.variants.settings import FORMS, KINDS, LEVELS, Settings
from solvers.teaching.variants.variant import Variant

__all__ = [
    "BATTLE_LEVELS",
    "FORMS",
    "KINDS",
    "LEVELS",
    "ClassSet",
    "Progress",
    "Settings",
    "Variant",
    "dump_set",
    "generate_battles",
    "generate_set",
    "generate_task",
    "open_set",
    "parse_set",
    "read_class_list",
    "rechecked",
    "set_of_games",
    "set_of_task",
]
