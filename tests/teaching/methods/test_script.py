import ast
import io
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from solvers.cli import main
from solvers.heaps import Question, dump_task, solve
from solvers.teaching.methods import Unavailable, write_script
from solvers.teaching.methods.program.templates import TEMPLATES
from tests.reference import naive_answers
from tests.teaching.methods.games import EXAM, ONE_HEAP, random_task, task


def output(script):
    """What a script prints. It must be Python 3.8 and import only the standard library."""
    tree = ast.parse(script, feature_version=(3, 8))
    assert not any(isinstance(node, ast.Import) for node in ast.walk(tree))
    assert {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)} <= {"functools", "math", "sys"}
    limit = sys.getrecursionlimit()
    try:
        with redirect_stdout(io.StringIO()) as printed:
            exec(compile(tree, "game.py", "exec"), {})
    finally:
        sys.setrecursionlimit(limit)
    return printed.getvalue()


def run(game, language="en"):
    """What both templates print."""
    (printed,) = {output(write_script(solve(game), language, template)) for template in TEMPLATES.values()}
    return printed


def lines(answers):
    return "".join(" ".join([f"{name}:", *map(str, values)]) + "\n" for name, values in answers.items())


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_exam_task(language):
    assert run(EXAM, language) == "19: 14\n20: 24 26\n21: 23\n"


def test_an_ordinary_task_gets_a_short_plain_script():
    script = write_script(solve(ONE_HEAP), "ru")
    code = [line for line in script.splitlines() if line.strip() and not line.strip().startswith("#")]
    assert len(code) == 10
    assert "    h = [f(s + 1, m - 1), f(s * 2, m - 1)]" in code
    assert "    return any(h) if m % 2 == 1 else all(h)" in code
    assert "import" not in script
    assert "# Игра окончена." in script
    assert max(map(len, script.splitlines())) <= 79


@pytest.mark.parametrize("seed", range(60))
def test_scripts_agree_with_the_naive_reference(seed):
    game = random_task(Random(seed), heaps=1 + seed % 2)
    assert run(game) == lines(naive_answers(game, up_to=16))


@pytest.mark.parametrize(
    "game",
    [
        task("K, S", "K + S <= 9", ["+1", "*2"], "sum >= 12", Question(name="a", when="W2", answer="all", of="K + S")),
        task("S", "-9 <= S <= 20", ["-1", "-4", "/2 down if x > 0"], "a <= -10", "L1: all", "W: count", negative=True),
        task("S", "S <= 25", ["+1", "+2", "*2 no repeat"], "a >= 26", "W2: all", "L2: all", "L: all", no_repeat="own"),
        task(
            "S",
            "S <= 20",
            ["+1", "*2"],
            "a >= 21",
            "W2: all",
            Question(name="2", when="W2", moves=("+2", "*3")),
            "L1: all",
        ),
        task("K, S", "K < S <= 9", ["+1", "*2"], "sum >= 12", "L1: count"),
        task("S", "1 <= S <= 20", ["+1", "*2"], "a >= 21", Question(name="a", when="W1", answer="all", of="(S > 15)")),
        task("S", "1 <= S <= 20", ["+1", "*2"], "a >= 21", "W2: product", "L0: product", "L0: sum", "L1: min max"),
        task("3", "N <= 25", ["+2", "*3"], "a >= N", "L1: min max", "W2: count"),
        task("4, 7", None, ["+1", "*2"], "sum >= 30", Question(name="who", answer="winner"), "W1: count", "W1: winner"),
        task("S - 3, 2*S", "S <= 12", ["+1", "*2"], "product >= 90", "W1: all", "L1: all"),
        task("S", "S <= 20", ["+1", "+k for k in 2..4 if prime(x + k)"], "a >= 22", "W2 and not prime(S): all"),
        task("S", "S <= 20", ["+3", "-2"], "a == 12", "W1: all", "W2: all", keep="a < 25"),
        task("S", "S <= 20", ["x = x - -2 ** 2", "+1"], "not a < 24", "W2: all"),
        task("S", "S <= 9", ["+1", "*2"], "sum >= 20", "W2: all", Question(name="2", start="3, S", when="L1")),
    ],
)
def test_other_shapes_of_task(game):
    expected = {name: list(map(int, values)) for name, values in naive_answers(game, up_to=25).items()}
    assert run(game) == lines(expected)


def test_an_open_range_is_tried_far_enough():
    game = task("S", "S > 1207", ["-3", "-5", "/4 down"], "a <= 1207", "L1: min", "W2: 2 smallest", "L1: max")
    assert run(game) == "19: 4832\n20: 4835 4836\n21: 4834\n"
    assert "no upper end" in write_script(solve(game), "en")


def test_long_games_get_a_cache_and_room_for_the_recursion():
    game = task("S", "1 <= S <= 500", ["+1", "+2"], "a >= 501", "L: count", "W40: all")
    assert "setrecursionlimit" in write_script(solve(game), "en")
    assert run(game) == "19: 166\n20: 382 383\n"


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (task("S", "S <= 9", ["+1", "-1"], "a >= 10", "D: all"), "can go on for ever"),
        (task("S", "S <= 999", ["+1", "+2"], "a >= 1000", "L: count"), "more than 600 moves deep"),
        (task("S", "S <= 400000", ["+1", "*2"], "a > 400000", "L1: min"), "more than 300,000 starts"),
        (task("S", "S <= 9", ["+1"], "a >= 10"), "no question"),
    ],
)
def test_it_says_why_there_is_no_script(game, cause):
    with pytest.raises(Unavailable) as raised:
        write_script(solve(game), "en")
    assert cause in str(raised.value.text)


def test_names_stay_in_comments_and_labels():
    names = ['"); x = ("', "двадцать", "a\\", "line\nbreak"]
    questions = tuple(Question(name=name, when="L1", answer="min") for name in names)
    game = replace(ONE_HEAP, questions=questions, players=("coding: cp037", '"""\\'))
    assert run(game, "ru") == '"); x = (": 14\n#2: 14\na\\: 14\n#4: 14\n'
    assert write_script(solve(game), "en").startswith("def f")


def test_the_command(tmp_path, capsys):
    source, script, sheet = (tmp_path / name for name in ("task.toml", "game.py", "game.xlsx"))
    source.write_text(dump_task(ONE_HEAP), "utf-8")
    assert main(["script", str(source)]) == 0
    assert output(capsys.readouterr().out) == "19: 14\n20: 7 13\n21: 12\n"
    assert main(["script", str(source), "--lang", "ru", "-o", str(script), "--spreadsheet", str(sheet)]) == 0
    assert capsys.readouterr().out == ""
    assert "Задание 20" in script.read_text("utf-8")
    assert sheet.read_bytes().startswith(b"PK")
    assert main(["script", str(source), "--template", "upward"]) == 0
    assert capsys.readouterr().out.startswith("def f(s, n, m):")


@pytest.mark.parametrize(("game", "flag"), [(ONE_HEAP, "--move-tree"), (EXAM, "--spreadsheet")])
def test_the_command_writes_the_move_tree(tmp_path, game, flag):
    (tmp_path / "task.toml").write_text(dump_task(game), "utf-8")
    assert main(["script", str(tmp_path / "task.toml"), "--lang", "en", flag, str(tmp_path / "tree.xlsx")]) == 0
    assert openpyxl.load_workbook(tmp_path / "tree.xlsx").sheetnames == ["Move tree", "How to build it"]


def test_the_command_says_why_it_has_nothing(tmp_path, capsys):
    source = tmp_path / "task.toml"
    source.write_text(dump_task(replace(EXAM, last_mover_wins="false")), "utf-8")
    assert main(["script", str(source), "--spreadsheet", str(tmp_path / "game.xlsx")]) == 2
    assert "does not always win" in capsys.readouterr().err
    assert main(["script", str(tmp_path / "missing.toml")]) == 2
    assert "missing.toml: cannot read the file" in capsys.readouterr().err


def test_a_kind_of_answer_that_it_does_not_know_has_no_script():
    game = task("7", None, ["+1", "*2"], "a >= 29", Question(name="a", answer="winning moves"))
    with pytest.raises(Unavailable, match="of a kind that has no script"):
        write_script(solve(game), "en")
