"""The tables in `wordings/`: other words for a part of the sample statement, and near misses of them.

A table's head is `[base part ...]`, and each line under it takes the place of those parts; with `+` it follows the
part, and with `-` it stands before it. A line must give the sample's task or, under a head with `!`, must not.
Under a head with `=`, the first line takes the sample's place: the others must give its task.
"""

from functools import cache
from pathlib import Path

import pytest

from solvers.statements import read_statement
from tests.statements.samples import ONE_HEAP, SHRINKING, TWO_HEAPS, statement, understood

UNLUCKY = "Задание 19. Ваня выиграл первым ходом после неудачного хода Пети. Найдите наименьшее S."
BASES = {"one": ONE_HEAP, "two": TWO_HEAPS, "shrinking": SHRINKING, "unlucky": ONE_HEAP | {"first": UNLUCKY}}


def cases():
    for path in sorted((Path(__file__).parent / "wordings").glob("*.txt")):
        for table in path.read_text("utf-8").split("\n\n"):
            head, *lines = table.splitlines()
            model = lines.pop(0) if "=" in head else None
            for n, line in enumerate(lines, 1):
                yield pytest.param(head.strip("[]"), line, model, id=f"{head} {n}")


def reworded(head, line):
    base, part, *rest = head.split()
    line, old = line.replace("\\n", "\n"), BASES[base][part]
    text = f"{old} {line}" if "+" in rest else f"{line}\n{old}" if "-" in rest else line
    return read_statement(statement(BASES[base], **{part: text}, **dict.fromkeys(BASES[base].keys() & rest, "")))


@cache
def expected(head, model):
    reading = reworded(head, model) if model else understood(BASES[head.split()[0]])
    assert reading.answerable and len(reading.chosen().questions) == 3, model
    return reading.chosen()


@pytest.mark.parametrize(("head", "line", "model"), list(cases()))
def test_a_wording(head, line, model):
    reading = reworded(head, line)
    same = reading.answerable and reading.chosen() == expected(head, model)
    assert same != head.endswith("!"), (line, [str(text) for text in (*reading.obstacles, *reading.warnings)])
