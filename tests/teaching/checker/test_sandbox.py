"""A program reaches nothing outside its sandbox, is stopped at each limit, and is told why in plain words."""

import socket

import pytest

from solvers import solve
from solvers.teaching.checker import check_program
from solvers.teaching.checker.dialect import MAX_OUTPUT
from solvers.teaching.checker.sandbox import run
from solvers.teaching.checker.source import parse_program
from tests.teaching.checker.programs import ONE


def ran(source, seconds=5):
    return run(parse_program(source), seconds)


@pytest.mark.parametrize(
    "source",
    [
        "print(open({file!r}).read())",
        "from pathlib import Path\nprint(Path({file!r}).read_text())",
        "import os\nprint(os.listdir({folder!r}))",
        "open({file!r}, 'w').write('spoilt')",
        "import os\nos.remove({file!r})",
    ],
)
def test_no_file_is_read_or_written(source, tmp_path):
    file = tmp_path / "secret.txt"
    file.write_text("secret")
    result = ran(source.format(file=str(file), folder=str(tmp_path)))
    assert result.error and not result.output and file.read_text() == "secret"


def test_no_socket_is_opened_and_no_process_started(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = ran(f"import socket\nsocket.create_connection({server.getsockname()})")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.stopped_by == "ModuleNotFoundError"
    made = tmp_path / "made"
    assert ran(f"import os\nos.system('mkdir {made.as_posix()}')").error and not made.exists()


@pytest.mark.parametrize(
    ("source", "seconds", "stopped_by", "line"),
    [
        ("x = 0\nwhile True:\n    x += 1", 0.2, "TimeoutError", 2),
        ("x = 1\nx = [0] * 10**10", 5, "MemoryError", 2),
        ("x = 10 ** 10 ** 10", 5, "MemoryError", 1),
        ("while True: print('stones' * 50)", 5, "flood", 1),
        ("def f(s):\n\n    return f(s + 1)\nf(1)", 5, "RecursionError", 3),
    ],
)
def test_each_limit_stops_a_program_at_its_line(source, seconds, stopped_by, line):
    result = ran(source, seconds)
    assert (result.stopped_by, result.error.line) == (stopped_by, line)
    assert len(result.output) <= MAX_OUTPUT
    assert ran("print(2 + 2)").output == "4\n"


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("def f(s)\n    return s", 1, "colon is missing"),
        ("def f(s):\nreturn s", 2, "indentation"),
        ("s = 1\nif s ≥ 5: print(s)", 2, "“≥”"),
        ("s = 1\nif s = 5: print(s)", 2, "write =="),
        ("print(f(1,\n2", 1, "never closed"),
        ("# a comment\n\ns = int(input())", 3, "input()"),
        ("a = 1\n\n\nprint(а)", 4, "keyboard layout"),
        ("import numpy as np\nprint(np.zeros(2))", 1, "not available"),
    ],
)
def test_errors_are_explained(source, line, words):
    diagnosis = check_program(solve(ONE), source)
    assert (diagnosis.verdict, diagnosis.findings[0].line) == ("error", line)
    assert words in str(diagnosis.findings[0].text)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (
            "def f(x):\n    print(x)\n    return x\nany(f(x) for x in (0, 1, 2))\nall(f(x) for x in (3, 0, 4))",
            "0 1 3 0",
        ),
        ("from sys import setrecursionlimit\nimport turtle\nsetrecursionlimit(9000)\nprint(1)", "1"),
        ("def g(n):\n    yield n\n    yield from (2, 3)\nprint(*g(1))", "1 2 3"),
        ("import sys\nd = {1: 2, 3: 4}\ndel d[1]\nprint(*d)\nsys.exit()\nprint(5)", "3"),
        ("print(next((a + b for a, b in [(1, 2), (3, 4)] if a > 1), 0), next((x for x in []), 9))", "7 9"),
    ],
)
def test_it_prints_what_cpython_prints(source, printed):
    result = ran(source)
    assert (result.output.split(), result.error) == (printed.split(), None)
