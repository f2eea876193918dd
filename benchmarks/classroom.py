"""A change of task against the first release; a class at once, with and without a heavy task; and memory."""

import asyncio
import random
import statistics
import sys
import time
from dataclasses import replace

import psutil

from benchmarks.driver import Server, serving
from benchmarks.measure import FIRST_RELEASE, first_release, report
from benchmarks.visitor import Visitor, visiting
from solvers.heaps import Question, Task
from solvers.heaps.presets import EXAMPLE
from solvers.heaps.solving.starts import MAX_STARTS

SECONDS, RERUNS, HEAVIEST_AT_ONCE = 45, 5000, 8
LESSONS = ((30, False, 0.5), (60, False, 1), (30, True, 1))  # visitors, the heaviest task too, the target for p95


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


async def lesson(server: Server, visitors: int, heavy: bool, target: float) -> bool:
    hogs = [asyncio.create_task(hog(server))] if heavy else []
    first = 1000 * visitors + (500 if heavy else 0)  # no lesson finds another's tasks in the cache
    pupils = await asyncio.gather(*(pupil(server, first + at) for at in range(visitors)))
    await asyncio.gather(*hogs)
    waits = [wait for one in pupils for wait in one]
    p95 = statistics.quantiles(waits, n=20)[-1]
    figure = f"p95 {p95:.2f} s, median {statistics.median(waits):.2f} s over {len(waits)} changes, no errors"
    name = f"{visitors} visitors and the heaviest task" if heavy else f"{visitors} visitors"
    return report(name, figure, f"p95 {target} s", p95 < target)


async def processor_seconds(server: Server, visitor: Visitor, seeds: range) -> float:
    process = psutil.Process(server.pid)
    before = sum(process.cpu_times()[:2])
    for seed in seeds:
        await checked(visitor, exam_task(random.Random(seed)))
    return float(sum(process.cpu_times()[:2]) - before)


async def change_of_task() -> bool:
    """The two servers take turns at the same tasks, so that the machine's changes of speed fall on both."""
    with first_release() as folder, serving(folder=folder) as old, serving() as new:
        async with visiting(old) as old_visitor, visiting(new) as new_visitor:
            sides = (old, old_visitor), (new, new_visitor)
            rounds = [
                [await processor_seconds(*side, range(at, at + 20)) for side in sides] for at in range(0, 220, 20)
            ]
    before, now = (1000 * sum(side) / 200 for side in zip(*rounds[1:], strict=True))
    figure = f"{now:.0f} ms of processor time against {before:.0f} ms, {now / before:.0%}"
    return report("a change of task by a link", figure, f"40% of release {FIRST_RELEASE}", now <= 0.4 * before)


async def heaviest_at_once(server: Server) -> bool:
    async def one(turn: int) -> None:
        async with visiting(server) as visitor:
            await visitor.show(heaviest_task(turn))
            assert not visitor.crashes

    work, peak = asyncio.gather(*map(one, range(HEAVIEST_AT_ONCE))), 0.0
    while not work.done():
        peak = max(peak, psutil.Process(server.pid).memory_info().rss / 1e6)
        await asyncio.sleep(0.02)
    await work
    return report(f"{HEAVIEST_AT_ONCE} heaviest tasks at once", f"at most {peak:.0f} MB", "1,300 MB", peak < 1300)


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
    is_level = sizes[-1] < 1.1 * max(sizes[: len(sizes) // 2])
    return report("memory", figure, "levels off under 600 MB", is_level and max(sizes) < 600)


async def lessons() -> bool:
    with serving() as server:
        async with visiting(server) as teacher:
            await processor_seconds(server, teacher, range(5))
        met = [await lesson(server, *load) for load in LESSONS]
    return all(met)


async def memories() -> bool:
    with serving() as server:
        levels_off = await memory(server)
    with serving() as server:
        return await heaviest_at_once(server) and levels_off


PARTS = {"change": change_of_task, "lessons": lessons, "memory": memories}

if __name__ == "__main__":
    met = [asyncio.run(PARTS[name]()) for name in sys.argv[1:] or PARTS]
    sys.exit(not all(met))
