"""The creature battle: a kill matrix in, optimal play out."""

from solvers.battle.fighting import Attack, Battle, Gain, Move, Pass, Position, Rules
from solvers.battle.judge import read_battle, write_answer, write_battle
from solvers.battle.solver import Solution, solve

__all__ = [
    "Attack",
    "Battle",
    "Gain",
    "Move",
    "Pass",
    "Position",
    "Rules",
    "Solution",
    "read_battle",
    "solve",
    "write_answer",
    "write_battle",
]
