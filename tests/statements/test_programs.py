"""A statement in a student's program is read like a clean one, from a file as well as from a paste."""

import textwrap

import pytest

from solvers.statements import load_task, read_statement
from tests.statements.samples import ONE_HEAP, statement, understood

PARTS = list(ONE_HEAP.values())
RULES, QUESTIONS = " ".join(PARTS[:-3]), PARTS[-3:]
BARE = [question.partition(". ")[2] for question in QUESTIONS]
ANSWERS = ["22", "20 21", "19"]
FUNCTION = "def f(s, m):\n    return s >= 70"


def commented(text, mark="# "):
    return "\n".join(mark + line for part in text.splitlines() for line in textwrap.wrap(part, 70))


def each(layout, questions=BARE):
    return "\n".join(layout.format(n=n, q=q, a=a) for n, q, a in zip((19, 20, 21), questions, ANSWERS, strict=True))


COMMENTED = commented(statement())
FILES = {
    "a coding line": f"# -*- coding: utf-8 -*-\n{COMMENTED}",
    "constants": f"import sys\n\n{COMMENTED}\nLIMIT = 70",
    "only a constant": f"{COMMENTED}\nEND = 70",
    "an import with a remark": f"{COMMENTED}\nimport functools, itertools  # на всякий случай",
    "a dictionary": f'"""\n{statement()}\n"""\nANS = {{19: [22]}}\n__author__ = "Лера"',
    "several names": f'"""\n{statement()}\n"""\ns19, s20, s21 = [], [], []',
    "a rule above": "\n".join(["# ======== 19-21 ========", *(f"# {part}" for part in PARTS), FUNCTION]),
    "an editor's numbers": "task.py\n" + "\n".join(f"{n} {x}" for n, x in enumerate(COMMENTED.splitlines(), 1)),
    "another language": f"// task.js\n{commented(statement(), '// ')}\nconst moves = s => [s + 2, s * 3];",
    "named strings": f"text = '''{RULES}'''\n" + each("q{n} = '{q}'") + "\nprint(text)",
    "printed strings": f'print("{RULES}")\n' + each('print("{n}. {q}")\nprint(solve({n}))'),
    "docstrings": f"{commented(RULES)}\n" + each('def task{n}():\n    """{q}"""\n    return solve({n})'),
    "after code": f"{commented(RULES)}\n{FUNCTION}\n" + each("print(solve({n}))  # {n}) {q}"),
}
KEYED = {
    "under strings": f"'''\n{RULES}\n'''\n" + each("'''\n{q}\n'''\n# {a}").replace("# 19", "# Ответ: 19"),
    "variables": f"{commented(RULES)}\n" + each("# {q}\notvet{n} = {a}"),
    "arrows": f"{commented(RULES)}\n" + each("# {q}\n# --> {a}"),
    "arrows in a line": f"{RULES}\n" + each("{q} → {a}", QUESTIONS),
    "labels": f"'''\n{statement()}\n\n1) 22\n2) 20 21\n3) 19\n'''",
    "labels in a line": f"{statement()}\nОтвет: 1) 22 2) 20 21 3) 19",
    "one's own": f"{statement()}\nмои ответы 22 / 20 21 / 19",
    "output": f"{statement()}\nВывод:\n19 22\n20 [20, 21]\n21 19",
    "variables at the end": f"{statement()}\n" + each("ans{n} = {a}").replace("20 21", "20, 21"),
    "numbers first": f"{statement()}\n" + each("{n} задание. Ответ: {a}"),
    "slashes": f"{COMMENTED}\n\n# 22 / 20 21 / 19",
}


@pytest.mark.parametrize("text", (FILES | KEYED).values(), ids=FILES | KEYED)
def test_the_layout_changes_nothing(text):
    assert load_task(text.encode(), "task.py") == (understood().task, ())
    assert read_statement(text).chosen() == understood().task


@pytest.mark.parametrize("text", KEYED.values(), ids=KEYED)
def test_bare_answers_are_compared(text):
    assert [(key.question, key.values) for key in read_statement(text).printed] == [
        ("19", (22,)),
        ("20", (20, 21)),
        ("21", (19,)),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "12 / 24",
        "21\n14",
        "19 20 21",
        "19\n20\n21",
        "1 2 3",
        "2024 2025",
        "1) 22 2) 23 3) 24 4) 25",
        "ans = 0\nfor s in range(70):\n    ans += 1",
        ">>> f(22, 2)\n1",
    ],
)
def test_other_numbers_are_no_answers(line):
    assert read_statement(f"{statement()}\n{line}").printed == ()


@pytest.mark.parametrize(
    "line",
    [
        "import sys  # повторять ход соперника нельзя",
        'note = "Утраивать кучу можно только один раз за всю игру, и только после хода соперника"',
        "S = 5",
    ],
)
def test_a_rule_beside_code_is_not_dropped(line):
    reading = read_statement(f"{commented(RULES)}\n{line}\n{commented(chr(10).join(QUESTIONS))}")
    assert not reading.answerable or reading.task != understood().task


@pytest.mark.parametrize("line", ["S не больше 20.", "S чётное.", "Утраивать можно один раз."])
def test_a_comment_over_a_question_is_no_part_of_the_code_before_it(line):
    text = f"{commented(RULES)}\n# {QUESTIONS[0]}\n{FUNCTION}\n\n# {line}\n# {QUESTIONS[1]}"
    reading = read_statement(text)
    assert not reading.answerable or reading.task != understood(third="").task


@pytest.mark.parametrize(
    "layout",
    [
        "Номер {n}. {q}",
        "Маша: Задание {n}. {q}",
        "ЕГЭ-{n}. {q}",
        "{n} (№ 8114) (В. Сомов) {q}",
        "Прототип {n}\n{q}",
        "#задание{n}\n{q}",
        "task{n}.py\n{q}",
        "def task{n}():\n    # {q}",
        "print({n})  # {q}",
        "{q} (задание {n})",
    ],
)
def test_questions_with_no_heading_take_the_numbers_that_are_mentioned(layout):
    questions = "\n".join(layout.format(n=n, q=q) for n, q in zip((20, 21), BARE[1:], strict=True))
    assert read_statement(f"{RULES}\n{questions}").chosen().questions == understood().task.questions[1:]


@pytest.mark.parametrize("title", ["Вариант №20", "Задания 19–21", "СОШ № 21", "ЕГЭ 21 мая", "У меня получается 21"])
def test_other_numbers_name_no_question(title):
    assert read_statement(f"{title}\n{RULES}\n{BARE[0]}").chosen().questions == understood().task.questions[:1]


def test_a_number_that_is_only_mentioned_is_warned_of():
    (warning,) = read_statement(f"ЕГЭ-21\n{RULES}\n{BARE[2]}").warnings
    assert "is named 21" in str(warning)
