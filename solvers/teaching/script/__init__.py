"""Exam-style Python scripts, and the plain form of the rules that spreadsheets share with them."""

from solvers.teaching.script.scans import Unavailable
from solvers.teaching.script.writer import write_script

__all__ = ["Unavailable", "write_script"]
