"""Timing and reporting, shared by the benchmarks."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

FIRST_RELEASE = "eee70b3"


@contextmanager
def first_release() -> Iterator[Path]:
    """A folder with that release's files, from the repository's history."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE], cwd=Path(__file__).parents[1], check=True)
        shutil.unpack_archive(archive, folder)
        yield Path(folder)


def best_time(work: Callable[[], object], repeats: int = 5) -> float:
    """The shortest of several runs, in seconds."""
    times = []
    for _run in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_command(words: Sequence[str], folder: Path | None = None) -> tuple[float, float, str]:
    """A command's seconds, peak memory in MB (sampled every 5 ms) and output, which must be short."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True, encoding="utf-8") as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, words)
        return time.perf_counter() - start, peak / 1e6, process.stdout.read()


def report(name: str, figure: str, target: str, met: bool) -> bool:
    """Print one line of results, and return whether the target was met."""
    print(f"{name}: {figure} (target: {target}){'' if met else ' MISSED'}", flush=True)
    return met
