"""Practice: marking answers, explaining wrong ones, hints, and progress that steers what comes next."""

from solvers.teaching.practice.checking import Review, review
from solvers.teaching.practice.hints import hints
from solvers.teaching.practice.progress import Progress, Result, dump_progress, parse_progress
from solvers.teaching.practice.refutation import Remark, feedback_game
from solvers.teaching.practice.sitting import EXAM_MINUTES, GIVEN, Sitting, Work
from solvers.teaching.practice.slips import SLIP_NAMES
from solvers.teaching.practice.steering import REASONS, next_kind, next_level, next_sitting

__all__ = [
    "EXAM_MINUTES",
    "GIVEN",
    "REASONS",
    "SLIP_NAMES",
    "Progress",
    "Remark",
    "Result",
    "Review",
    "Sitting",
    "Work",
    "dump_progress",
    "feedback_game",
    "hints",
    "next_kind",
    "next_level",
    "next_sitting",
    "parse_progress",
    "review",
]
