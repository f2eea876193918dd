"""Checks a student's program for a task: runs it in a sandbox, reads what it prints, and looks for the slip."""

from solvers.teaching.checker.diagnosis import Diagnosis, Finding, check_program
from solvers.teaching.checker.source import MAX_CHARACTERS, looks_like_program

__all__ = ["MAX_CHARACTERS", "Diagnosis", "Finding", "check_program", "looks_like_program"]
