"""Thirty visitors at once, with and without one heavy task; and memory over 5,000 reruns. All on loopback."""

import asyncio
import random
import statistics
import sys
import time
from dataclasses import replace

import psutil

from benchmarks.driver import Server, serving
from benchmarks.measure import report
from benchmarks.visitor import Visitor, visiting
from solvers.heaps import Question, Task
from solvers.heaps.presets import EXAMPLE
from solvers.heaps.solving.starts import MAX_STARTS

VISITORS, SECONDS, RERUNS = 30, 45, 5000


def exam_task(rng: random.Random) -> Task:
    """One of tens of thousands of tasks of the exam's size: one heap or two, growing or shrinking."""
    add, times, goal, first = rng.randint(1, 5), rng.randint(2, 3), rng.randint(40, 260), rng.randint(3, 19)
    moves = (f"+{add}", f"+{add + rng.randint(1, 5)}", f"*{times}")
    return rng.choice(
        [
            replace(
                EXAMPLE, start=f"{first}, S", where=f"1 <= S < {goal - first}", moves=moves[::2], end=f"sum >= {goal}"
            ),
            replace(EXAMPLE, start="S", where=f"1 <= S < {goal}", moves=moves, end=f"a >= {goal}"),
            replace(
                EXAMPLE,
                start="S",
                where=f"S > {first + 10}",
                moves=(f"-{add}", f"-{add + rng.randint(1, 5)}", f"/{times + 1} down"),
                end=f"a <= {first + 10}",
            ),
        ]
    )


def heaviest_task(turn: int) -> Task:
    """As many starts as are allowed, and a question that needs every position up to the limit on positions."""
    questions = (*EXAMPLE.questions, Question(name="22", when="L", answer="count"))
    return replace(EXAMPLE, where=f"1 <= S <= {MAX_STARTS}", end=f"sum >= {MAX_STARTS + 6 + turn}", questions=questions)


async def checked(visitor: Visitor, task: Task) -> float:
    seconds = await visitor.show(task)
    assert not visitor.crashes and "k-cells" in visitor.html and "k-legend" in visitor.html, visitor.alerts
    return seconds


async def pupil(server: Server, seed: int) -> list[float]:
    rng, waits, until = random.Random(seed), [], time.monotonic() + SECONDS
    async with visiting(server) as visitor:
        await asyncio.sleep(rng.uniform(0, 4))
        while time.monotonic() < until:
            waits.append(await checked(visitor, exam_task(rng)))
            await asyncio.sleep(rng.uniform(2, 5))
    return waits


async def hog(server: Server) -> None:
    until, turn = time.monotonic() + SECONDS, 0
    async with visiting(server) as visitor:
        while time.monotonic() < until:
            seconds, turn = await visitor.show(heaviest_task(turn)), turn + 1
            assert not visitor.crashes
            print(f"  the heaviest task came back in {seconds:.0f} s")


async def lesson(server: Server, heavy: bool) -> bool:
    hogs = [asyncio.create_task(hog(server))] if heavy else []
    pupils = await asyncio.gather(*(pupil(server, seed + VISITORS * heavy) for seed in range(VISITORS)))
    await asyncio.gather(*hogs)
    waits = [wait for one in pupils for wait in one]
    p95, target = statistics.quantiles(waits, n=20)[-1], 1 + heavy
    figure = f"p95 {p95:.2f} s, median {statistics.median(waits):.2f} s over {len(waits)} changes, no errors"
    return report(f"{VISITORS} visitors" + " and the heaviest task" * heavy, figure, f"p95 {target} s", p95 < target)


async def memory(server: Server) -> bool:
    rng, sizes = random.Random(0), []
    for _visit in range(RERUNS // 100):
        async with visiting(server) as visitor:
            for _rerun in range(100):
                await checked(visitor, exam_task(rng))
        sizes.append(psutil.Process(server.pid).memory_info().rss / 1e6)
    figure = (
        ", ".join(f"{size:.0f}" for size in sizes[9::10]) + f" MB after each 1,000 reruns; at most {max(sizes):.0f}"
    )
    return report("memory", figure, "levels off under 600 MB", max(sizes) < 600)


async def main() -> bool:
    with serving() as server:
        async with visiting(server) as teacher:
            for seed in range(5):
                await checked(teacher, exam_task(random.Random(-seed)))
        met = [await lesson(server, heavy=False), await lesson(server, heavy=True)]
    with serving() as server:
        return all([*met, await memory(server)])


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
