"""Diagnosing a student's program: the tests' programs, each with each slip."""

import statistics
import sys
from functools import partial
from importlib import import_module

from benchmarks.measure import best_time, report
from solvers import solve
from solvers.teaching.checker import check_program


def main() -> int:
    programs = import_module("tests.teaching.checker.programs")  # the tests are not typed
    task, source = next(iter(programs.PROGRAMS.values()))
    passing = best_time(partial(check_program, solve(task), source))
    times = [best_time(partial(check_program, solve(task), text), 1) for _name, task, text, _line in programs.slipped()]
    median = statistics.median(times)
    figure = f"median {median:.2f} s ({median / passing:.0f} times a right program's), longest {max(times):.1f} s"
    return 0 if report(f"{len(times)} programs with a slip", figure, "median under 3 s", median < 3) else 1


if __name__ == "__main__":
    sys.exit(main())
