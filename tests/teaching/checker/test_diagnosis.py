"""Right programs are passed in every style, and a slip is traced to its line."""

import json
from functools import cache

import pytest

from solvers import InputError, dump_task, solve
from solvers.cli import main
from solvers.teaching.checker import check_program, looks_like_program
from solvers.teaching.methods import write_script
from tests.teaching.checker.programs import ONE, PROGRAMS, TWO, slipped

solved = cache(solve)
DOWN = PROGRAMS["counts down"][1]
FUNCTION = DOWN.split("print")[0]


@pytest.mark.parametrize("style", PROGRAMS)
def test_a_right_program_is_not_blamed(style):
    task, source = PROGRAMS[style]
    diagnosis = check_program(solved(task), source)
    assert (diagnosis.verdict, diagnosis.findings) == ("right", ())
    assert diagnosis.answered == (("20",) if "one question" in style else ("19", "20", "21"))


@pytest.mark.parametrize(("task", "source", "line"), [pytest.param(*case, id=name) for name, *case in slipped()])
def test_a_slip_is_named_at_its_line(task, source, line):
    diagnosis = check_program(solved(task), source)
    assert diagnosis.verdict != "right" and diagnosis.findings[0].line == line


@pytest.mark.parametrize(
    ("ending", "answered"),
    [
        ("print(64, 32, 63, 62) if f(64, 2) else 0", ()),
        ("for s in range(1, 200):\n    if f(s, 2) and s < 129: print('S =', s)", ("19",)),
        ("print(*(min(s for s in range(1, 129) if f(s, m) and not f(s, m - 2)) for m in (2, 4)))", ("19", "21")),
        ("for m in (4, 2):\n    print([s for s in range(1, 129) if f(s, m)])", ("19", "21")),
        ("import time\nprint(next(s for s in range(1, 10**9) if f(s, 2)), time.time())\nexit()", ("19",)),
    ],
)
def test_ways_of_printing(ending, answered):
    diagnosis = check_program(solved(ONE), FUNCTION + ending)
    assert diagnosis.answered == answered
    assert (diagnosis.verdict == "right") == bool(answered)


def test_the_finding_quotes_the_statement_and_shows_a_position():
    source = PROGRAMS["chains, one question"][1].replace(">= 59", "> 59")
    (finding,) = check_program(solved(TWO), source).findings
    assert finding.placed.to("ru").startswith(
        "Строка 2. В условии «не менее 59»: нужно «x + y >= 59», а не «x + y > 59»."
    )
    assert "пропускает подходящее значение 24" in finding.text.to("ru")


def test_with_no_repair_the_wrong_start_is_explained():
    source = DOWN.replace("s + 1, m", "s + s % 7 + 3, m").replace("s * 2", "s * s")
    finding = check_program(solved(ONE), source).findings[0]
    assert finding.line == 6 and str(finding.text).startswith("For question 19 it prints")


def test_a_program_pasted_from_a_chat_or_a_notebook():
    pasted = "```python\n%%time\n" + DOWN.replace("    ", "\xa0" * 4).replace("\n", "\r\n") + "```"
    assert check_program(solved(ONE), pasted).verdict == "right"
    assert check_program(solved(ONE), pasted.replace("* 2", "* 3")).findings[0].line == 6


@pytest.mark.parametrize("task", [ONE, TWO])
def test_kamnis_own_script_is_right(task):
    assert check_program(solved(task), write_script(solved(task), "ru")).answered == ("19", "20", "21")


def test_code_is_told_from_a_statement():
    assert looks_like_program(DOWN + "# Петя и Ваня играют в следующую игру\n" * 9)
    assert not looks_like_program("Петя и Ваня играют в игру. Перед ними лежит куча камней. " * 5 + DOWN)
    assert not looks_like_program(dump_task(ONE))


@pytest.mark.parametrize("source", [" \n", "x = 1\n" * 4000, "x = " + "-" * 5000 + "1", "x = 1" + " + 1" * 300])
def test_an_empty_or_oversized_program_is_refused(source):
    with pytest.raises(InputError):
        check_program(solved(ONE), source)


def test_the_command(tmp_path, capsys):
    task, program = tmp_path / "task.toml", tmp_path / "program.py"
    task.write_text(dump_task(ONE))
    program.write_bytes(("# моя программа\n" + DOWN).encode("cp1251"))
    assert main(["check", "--json", str(task), str(program)]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "output": "19) [64]\n20) [32, 63]\n21) [62]\n",
        "verdict": "right",
        "findings": [],
    }
    program.write_text(DOWN.replace("all(h)", "any(h)"))
    assert main(["check", str(task), str(program)]) == 0
    assert "The program has a mistake.\nLine 5. " in capsys.readouterr().out
