"""The solvers and the reader against those of the first release, taking turns in one run."""

import subprocess
import sys
from pathlib import Path

from benchmarks.measure import FIRST_RELEASE, first_release, report

_NOISE = 1.1
# Each side runs these with its own code and its own benchmarks' samples: what to import, the work, and how often.
_WORK = {
    "three answers, 2001": ("from benchmarks.heaps import *; task = parse_task(task_text(2001))", "solve(task)", 200),
    "three answers, 300,001": ("from benchmarks.heaps import *; t = parse_task(task_text(300_001))", "solve(t)", 2),
    "the map of 2 million positions": ("from benchmarks.heaps import our_map", "our_map(2001)", 1),
    "a battle of 4 kinds": ("from benchmarks.battle import *", "answer(sample(4, 50, 0))", 3),
    "the period of 0.16": ("from solvers.grundy import *", "grundy_numbers(parse_rule('0.16'))", 1),
    "a statement": ("from benchmarks.reading import *", "globals().get('afresh', read_statement)(STATEMENT)", 20),
}


def seconds(folder: Path, imports: str, work: str, repeats: int) -> float:
    """The least processor time of several goes, in a process of its own."""
    timing = f"min(timeit.repeat(lambda: {work}, timer=time.process_time, number=1, repeat={repeats}))"
    code = f"import time, timeit; {imports}; print({timing})"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


def main() -> bool:
    met = []
    with first_release() as old:
        for name, work in _WORK.items():
            rounds = [[seconds(folder, *work) for folder in (old, Path(__file__).parents[1])] for _round in range(3)]
            before, now = map(min, zip(*rounds, strict=True))
            figure = f"{now * 1000:.1f} ms against {before * 1000:.1f} ms, {now / before:.2f} times"
            met.append(report(name, figure, f"within a tenth of {FIRST_RELEASE}", now <= _NOISE * before))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
