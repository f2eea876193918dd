"""From a teacher's file to its answers: a whole paper, a bank of problems, and time against the number of pages."""

import io
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import docx
import typst

from benchmarks.measure import best_time, report
from solvers import Task, solve
from solvers.statements import games_in_file
from solvers.statements.writing import write_statement
from solvers.teaching.variants import KINDS, Settings, generate_set

BANK = 156
PAGES_A_PAPER = 14
OTHER_TASK = (
    "В файле записана последовательность из {n}00 целых чисел, каждое из которых по модулю не больше 10 000. "
    "Исполнитель просматривает её слева направо и для каждой пары соседних элементов вычисляет сумму цифр. "
) * 5 + "Определите наибольшую из этих сумм.\nОтвет: ________."
PDF = """
#set page(header: [Пробная работа по информатике], numbering: "1")
#set text(lang: "ru")
#set par(justify: true)
#for line in json(bytes(sys.inputs.lines)) { if line == "" { pagebreak(weak: true) } else { par(line) } }
"""


def pdf(lines: Sequence[str]) -> bytes:
    made = typst.compile(PDF.encode(), sys_inputs={"lines": json.dumps(lines)}, ignore_system_fonts=True)
    assert isinstance(made, bytes)
    return made


def word(lines: Sequence[str]) -> bytes:
    document, file = docx.Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line)
    document.save(file)
    return file.getvalue()


def statement(task: Task, number: int) -> list[str]:
    first, *rest = filter(None, write_statement(task, "ru").splitlines())
    return [f"{number}. {first}", *rest]


def papers(tasks: Sequence[Task]) -> bytes:
    """A variant of 27 tasks for each game, two tasks to a page."""
    lines = []
    for variant, task in enumerate(tasks, 1):
        lines += ["", f"Вариант {variant}"]
        for n in (*range(1, 20), *range(22, 28)):
            lines += statement(task, n) if n == 19 else f"{n}. {OTHER_TASK.format(n=n)}".splitlines()
            if n % 2 == 0 or n == 19:
                lines.append("")
    return pdf(lines)


def answer(data: bytes, tasks: Sequence[Task]) -> None:
    found = [solve(game.safe_task()).values for game in games_in_file(data, "file")]
    assert found == [solve(task).values for task in tasks]


def command_time(data: bytes, tasks: Sequence[Task], repeats: int) -> float:
    """The whole `kamni solve --all`, so that nothing is loaded or remembered beforehand."""
    keys = [solve(task).values for task in tasks]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(data)

        def run() -> None:
            words = [sys.executable, "-m", "solvers.cli", "solve", "--all", "--json", str(path)]
            printed = subprocess.run(words, capture_output=True, check=True).stdout
            assert [json.loads(line)["answers"] for line in printed.splitlines()] == keys

        return best_time(run, repeats)


def main() -> int:
    made = generate_set(Settings(count=BANK, seed=1, kinds=tuple(KINDS), form="mixed"))
    tasks = [variant.task for variant in made.variants if isinstance(variant.task, Task)]
    seconds = command_time(papers(tasks[:1]), tasks[:1], repeats=3)
    met = [report(f"a paper of {PAGES_A_PAPER} pages as PDF", f"{seconds:.2f} s", "under 2 s", seconds < 2)]
    bank = [line for number, task in enumerate(tasks, 1) for line in statement(task, number)]
    for kind, make in {"DOCX": word, "PDF": pdf}.items():
        seconds = command_time(make(bank), tasks, repeats=1)
        met.append(report(f"a bank of {BANK} problems as {kind}", f"{seconds:.1f} s", "under 20 s", seconds < 20))
    answer(papers(tasks[:1]), tasks[:1])  # loads the grammar
    few, many = tasks[1:3], tasks[3:23]
    short, long = (best_time(partial(answer, papers(part), part), repeats=1) for part in (few, many))
    growth = (long / len(many)) / (short / len(few))
    figure = f"{long:.1f} s, {growth:.2f} times the time per page of {len(few) * PAGES_A_PAPER}"
    met.append(report(f"{len(many) * PAGES_A_PAPER} pages", figure, "under 1.5 times", growth < 1.5))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
