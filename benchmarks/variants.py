"""kamni variants with every document: 30 variants in under 10 s, and 300 in about ten times that."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report, run_command


def _made(count: int, *options: str) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "solvers.cli", "variants", "--lang", "ru", "--seed", "7", "--out", folder]
        seconds, megabytes, _output = run_command([*command, "--count", str(count), *options])
        if len(list(Path(folder, "tasks").glob("*.toml"))) != count:
            raise RuntimeError("some variants are missing")
    return seconds, megabytes


def main() -> bool:
    small, small_memory = min(_made(30) for _run in range(3))
    hardest, _memory = _made(30, "--kinds", "two-shrinking", "--level", "hard")
    large, large_memory = _made(300)
    return all(
        [
            report("30 variants", f"{small:.1f} s, {small_memory:.0f} MB", "under 10 s", small < 10),
            report("30 variants of the slowest kind", f"{hardest:.1f} s", "under 10 s", hardest < 10),
            report(
                "300 variants",
                f"{large:.1f} s, {large / small:.1f} times as long, {large_memory:.0f} MB",
                "at most 13 times as long",
                large <= 13 * small,
            ),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
