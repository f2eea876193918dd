"""The heap solver on (5, S), +1, ×2, against the scripts that students write."""

import json
import sys
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import best_time, report, run_command
from solvers.core.outcomes import Verdict
from solvers.heaps import HeapGame, parse_task, solve
from solvers.heaps.solving.rules import States

TASK = """
start = "5, S"
where = "1 <= S <= {top}"
moves = ["+1", "*2"]
end = "sum >= {goal}"
questions.19 = {{ when = "can_win(second, 1)", answer = "min" }}
questions.20 = {{ when = "W2", answer = "2 smallest" }}
questions.21 = {{ when = "L2", answer = "min" }}
"""


def task_text(goal: int) -> str:
    return TASK.format(goal=goal, top=goal - 6)


def usual_script(goal: int) -> dict[str, list[int]]:
    def f(a: int, b: int, m: int, unlucky: bool = False) -> bool:
        if a + b >= goal:
            return m % 2 == 0
        if m == 0:
            return False
        h = [f(a + 1, b, m - 1), f(a * 2, b, m - 1), f(a, b + 1, m - 1), f(a, b * 2, m - 1)]
        return any(h) if m % 2 or unlucky else all(h)

    starts = range(1, goal - 5)
    return {
        "19": [s for s in starts if f(5, s, 2, unlucky=True)][:1],
        "20": [s for s in starts if not f(5, s, 1) and f(5, s, 3)][:2],
        "21": [s for s in starts if not f(5, s, 2) and f(5, s, 4)][:1],
    }


def cached_map(goal: int) -> tuple[int, int]:
    """How many positions are lost for the mover, and the plies of all positions added up."""

    @lru_cache(None)
    def plies(a: int, b: int) -> int:
        if a + b >= goal:
            return 0
        after = [plies(a + 1, b), plies(a * 2, b), plies(a, b + 1), plies(a, b * 2)]
        lost = [n for n in after if n % 2 == 0]
        return 1 + (min(lost) if lost else max(after))

    found = [plies(a, b) for a in range(goal - 1, 0, -1) for b in range(goal - a - 1, 0, -1)]
    return sum(n % 2 == 0 for n in found), sum(found)


def our_map(goal: int) -> tuple[int, int]:
    import numpy as np

    lengths = np.arange(goal - 2, 0, -1)
    a = np.repeat(np.arange(1, goal - 1), lengths)
    b = np.arange(len(a)) - np.repeat(np.cumsum(lengths) - lengths, lengths) + 1
    outcomes = HeapGame(parse_task(task_text(goal))).outcomes(States([a, b]))
    return int((outcomes.verdicts == Verdict.LOSS).sum()), int(outcomes.plies.sum())


def ratio(name: str, ours: float, baseline: float, target: int) -> bool:
    figure = f"{ours:.4f} s against {baseline:.3f} s, {baseline / ours:.1f} times faster"
    return report(name, figure, f"{target} times", baseline / ours >= target)


def main() -> bool:
    task = parse_task(task_text(2001))
    assert solve(task).values == usual_script(2001)
    met = [
        ratio("three answers, 2001", best_time(lambda: solve(task), 300), best_time(lambda: usual_script(2001), 10), 20)
    ]

    with TemporaryDirectory() as folder:
        path = Path(folder, "task.toml")
        path.write_text(task_text(300_001), "utf-8")
        seconds, _peak, output = min(
            run_command([sys.executable, "-m", "solvers.cli", "solve", "--json", str(path)]) for _run in range(3)
        )
    expected: list[object] = []
    baseline = best_time(lambda: expected.append(usual_script(300_001)), 1)
    assert json.loads(output)["answers"] == expected[0]
    met.append(ratio("kamni solve, 300,001", seconds, baseline, 5))

    maps: set[tuple[int, int]] = set()
    ours, baseline = best_time(lambda: maps.add(our_map(2001)), 3), best_time(lambda: maps.add(cached_map(2001)), 2)
    assert len(maps) == 1
    met.append(ratio("map of 2 million positions", ours, baseline, 5))
    peak = run_command([sys.executable, "-c", "from benchmarks.heaps import our_map; our_map(2001)"])[1]
    met.append(report("its memory", f"{peak:.0f} MB", "500 MB", peak < 500))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
