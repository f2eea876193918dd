"""Exam-style Python scripts, and the plain form of the rules that spreadsheets share with them."""

from solvers.teaching.methods.program.writer import write_script
from solvers.teaching.methods.scans import Unavailable

__all__ = ["Unavailable", "write_script"]
