"""A class joins a test within ten seconds and hands in at once, with the teacher's screen open. All on loopback."""

import asyncio
import os
import random
import secrets
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.driver import Server, serving
from benchmarks.measure import report
from benchmarks.tab import opened, pulse
from solvers.teaching.classroom.database import DATA_VARIABLE, database
from solvers.teaching.classroom.records import ClassTest
from solvers.teaching.classroom.results import marked
from solvers.teaching.classroom.teacher import start_test
from solvers.teaching.variants import KINDS, ClassSet, Settings, Variant, generate_set

JOINING = 10  # seconds


async def watch_as_student(server: Server, browser: str, test: ClassTest) -> None:
    while True:
        await asyncio.sleep(3)
        await pulse(server, browser, f"student/{test.id}")


async def watch_as_teacher(server: Server, browser: str, test: ClassTest) -> None:
    async with opened(server, browser, "classroom", f"test={test.id}") as tab:
        drawn = ""
        while True:
            if (stamp := await pulse(server, browser, f"teacher/{test.id}")) != drawn:
                drawn = stamp
                await tab.act()
            await asyncio.sleep(1.5)


async def sit(server: Server, test: ClassTest, variant: Variant, bell: asyncio.Barrier) -> tuple[float, float, float]:
    """The waits for the sheet, for the first answers to be saved, and for the last one to be handed in."""
    rng, browser = random.Random(variant.student), secrets.token_urlsafe(24)
    await asyncio.sleep(rng.uniform(0, JOINING))
    async with opened(server, browser, "exam", f"code={test.code}") as tab:
        joining = await tab.act() + await tab.act({tab.cells[0]: variant.student}, "exam-join")
        watching = asyncio.create_task(watch_as_student(server, browser, test))
        values = [str(value) for key in variant.answers.values() for value in key]
        *first, last = zip(tab.cells, values, strict=True)
        await bell.wait()
        await asyncio.sleep(rng.uniform(0, JOINING))
        saving = await tab.act(dict(first), "exam-save-0")
        await bell.wait()
        handing = await tab.act(dict([last]), "exam-hand-in")
        assert tab.heard.count("Сохранено".encode()) == len(variant.answers) and "exam-resume" in tab.buttons
        watching.cancel()
    return joining, saving, handing


async def lesson(server: Server, class_set: ClassSet, target: float | None) -> bool:
    teacher, size = start_test(secrets.token_urlsafe(24), class_set, server.url, 25), len(class_set.variants)
    test, bell, process = teacher.test(), asyncio.Barrier(size), psutil.Process(server.pid)
    async with opened(server, teacher.browser, "classroom", f"test={test.id}") as tab:
        await tab.act()  # the code is on the projector before anyone joins
    watching, before = (
        asyncio.create_task(watch_as_teacher(server, teacher.browser, test)),
        sum(process.cpu_times()[:2]),
    )
    waits = await asyncio.gather(*(sit(server, test, variant, bell) for variant in class_set.variants))
    watching.cancel()
    worked = sum(process.cpu_times()[:2]) - before
    rows = marked(class_set, teacher.students())
    lost = sum(len(row.marks) - row.points + (row.student.handed_in is None) for row in rows)
    p95 = [statistics.quantiles(one, n=20)[-1] for one in zip(*waits, strict=True)]
    figure = "p95 to join {:.2f} s, to save {:.2f} s, to hand in {:.2f} s".format(*p95)
    figure += f"; {lost} answers lost; {worked:.1f} s of the server's processor time"
    goal = f"p95 {target} s, none lost" if target else "none lost"
    return report(f"{size} students", figure, goal, not lost and (target is None or max(p95) < target))


async def main() -> bool:
    met = []
    with TemporaryDirectory() as data, serving(data=Path(data)) as server:
        os.environ[DATA_VARIABLE] = data
        for size, target in ((30, 1), (100, None)):
            made = generate_set(Settings(count=size, kinds=tuple(KINDS)[:4]))
            met.append(await lesson(server, made.labelled("", [f"Ученик {n}" for n in range(size)]), target))
        database().close()
    return all(met)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
