"""Heap games: expressions, rules, questions and the task file."""

from solvers.heaps.solving.game import HeapGame, HeapOption, Position
from solvers.heaps.solving.solver import Answer, Solution, solve
from solvers.heaps.task import Question, Task
from solvers.heaps.taskfile import dump_task, parse_task

__all__ = [
    "Answer",
    "HeapGame",
    "HeapOption",
    "Position",
    "Question",
    "Solution",
    "Task",
    "dump_task",
    "parse_task",
    "solve",
]
