"""The battle solver against memoised recursion, the whole command, and sizes past the official limits."""

import random
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import best_time, report, run_command
from solvers.battle import Battle, Rules, solve, write_answer, write_battle
from tests.battle.naive import minimax


def sample(kinds: int, turns: int, seed: int) -> Battle:
    """A battle with L = 4 and full armies, whose kinds all fight and whose prices differ."""
    rng = random.Random(seed)
    kills = tuple(tuple(rng.choice([1, 1, 2]) for _target in range(kinds)) for _kind in range(kinds))
    prices = tuple(rng.randint(1, 10**6) for _kind in range(kinds))
    return Battle(Rules((4,) * kinds, kills, prices), ((4,) * kinds,) * 2, turns)


def answer(battle: Battle) -> str:
    return write_answer(battle, solve(battle.rules, battle.turns))


def slowest(kinds: int, turns: int) -> tuple[float, Battle]:
    """The slowest of five battles: the solver stops when its layers repeat, so its time depends on the matrix."""
    battles = [sample(kinds, turns, seed) for seed in range(5)]
    return max(((best_time(partial(answer, battle), 3), battle) for battle in battles), key=lambda pair: pair[0])


def main() -> int:
    fast, largest = slowest(3, 50)
    expected = []
    slow = best_time(lambda: expected.append(minimax(largest)), 1)
    (first, second), moves = expected[0]
    if answer(largest) != f"{first} {second}\n{moves[0]}\n":
        raise AssertionError("the solver and the recursion disagree")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "battle.in"
        path.write_text(write_battle(largest), "utf-8")
        command = [sys.executable, "-m", "solvers.cli", "battle", str(path)]
        seconds, megabytes, _output = min(run_command(command) for _run in range(3))
    four, long = slowest(4, 50)[0], slowest(3, 1000)[0]
    ratio = f"{fast * 1000:.1f} ms against {slow:.1f} s of memoised recursion, {slow / fast:.0f} times faster"
    met = [
        report("3 kinds, L = 4, T = 50", ratio, "300 times", slow / fast >= 300),
        report(
            "the whole command", f"{seconds:.2f} s, {megabytes:.0f} MB", "2 s, 256 MB", seconds < 2 and megabytes < 256
        ),
        report("4 kinds, L = 4, T = 50", f"{four:.2f} s", "about 1 s", four < 1.5),
        report("3 kinds, L = 4, T = 1000", f"{long * 1000:.1f} ms", "1 s", long < 1),
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
