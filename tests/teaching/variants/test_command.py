"""kamni variants."""

import errno
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from solvers.cli import main
from solvers.heaps import Question, Task, parse_task, solve
from solvers.statements import read_statement
from solvers.statements.writing import write_statement


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return main(["variants", *line.split()])


def answers(folder):
    return json.loads(Path(folder, "answers.json").read_text("utf-8"))


def test_files_agree_and_are_not_overwritten(capsys):
    assert run("--count 3 --seed 7 --out set") == 0
    assert capsys.readouterr().out == "3 variants are in set. Seed of the set: 7.\n"
    assert list(answers("set")) == ["01", "02", "03"]
    for number, key in answers("set").items():
        assert solve(parse_task(Path(f"set/tasks/{number}.toml").read_bytes())).values == key
        assert solve(read_statement(Path(f"set/tasks/{number}.txt").read_text("utf-8")).task).values == key
    before = answers("set")
    assert run("--count 3 --seed 8 --out set") == 2
    assert "--force" in capsys.readouterr().err and answers("set") == before
    assert run("--open set/set.json --out again") == 0 and answers("again") == before
    assert run("--task set/tasks/02.txt --out set --force") == 0 and answers("set") == {"01": before["02"]}


def test_one_file_in_the_way_stops_all_writing():
    Path("set/tasks").mkdir(parents=True)
    Path("set/tasks/02.txt").write_text("mine")
    assert run("--count 2 --out set") == 2
    assert [path.name for path in Path("set").rglob("*.*")] == ["02.txt"]


def test_names_set_the_count_and_never_become_paths():
    Path("class.txt").write_bytes("1. Орлова Анна\r\n2. ../x\r\n".encode("cp1251"))
    assert run("--names class.txt --battles --out set") == 0
    saved = json.loads(Path("set/set.json").read_text("utf-8"))
    assert [variant["student"] for variant in saved["variants"]] == ["Орлова Анна", "../x"]
    assert sorted(path.name for path in Path().iterdir()) == ["class.txt", "set"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--count 5000", "1 to 1000"),
        ("--kinds growing,nim", "“nim” is not known"),
        ("--battles --kinds growing", "--battles does not go with --kinds"),
        ("--open set.json --seed 0", "--open does not go with --seed"),
        ("--names missing.txt", "missing.txt: cannot read"),
        ("--names two.txt --count 1", "more names (2) than variants (1)"),
        ("--statements two.txt", "two.txt: "),
    ],
)
def test_bad_input(line, said, capsys):
    Path("two.txt").write_text("Anna\nBoris\n")
    assert run(f"{line} --out set") == 2
    assert said in capsys.readouterr().err and not Path("set").exists()


def contents():
    return {path.as_posix(): path.read_bytes() for path in Path("set").rglob("*") if path.is_file()}


def test_force_replaces_the_whole_set_or_nothing(monkeypatch, capsys):
    assert run("--count 3 --battles --out set") == 0
    Path("set/tasks/notes.txt").write_text("mine")
    before, rename = contents(), Path.rename

    def fail_late(source, target):
        if target.name == "01.txt":
            raise PermissionError(errno.EACCES, "")
        return rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", fail_late)
        assert run("--count 1 --out set --force") == 2
    assert "01.txt: access is denied" in capsys.readouterr().err and contents() == before
    assert run("--count 1 --out set --force") == 0
    assert sorted(path.name for path in Path("set/tasks").iterdir()) == ["01.toml", "01.txt", "notes.txt"]
    assert not list(Path("set").glob(".*"))


def test_a_bank_keeps_its_own_numbers(capsys):
    games = {38: 33, 39: 129, 40: 65, 41: 101, 42: 49}
    asked = (Question(name="19", when="L1", answer="min"),)
    tasks = {n: Task(start="S", moves=("+1", "*2"), end=f"a >= {goal}", questions=asked) for n, goal in games.items()}
    texts = {n: f"{n}) {write_statement(task, 'ru')}" for n, task in tasks.items()}
    texts |= {n: texts[n].replace("Запас", "По вторникам не ходят. Запас") for n in (40, 42)}
    Path("bank.txt").write_text("\n".join(texts.values()), "utf-8")
    assert run("--statements bank.txt --games 39-42 --out set") == 0
    assert "Problems 40, 42. Not in the set" in capsys.readouterr().err
    assert run("--open set/set.json --out again") == 0
    key, sheets = (PdfReader(f"again/{name}.pdf").pages for name in ("key", "worksheets"))
    assert "39 64 41 50" in " ".join(key[0].extract_text().split()) and "Problem 41" in sheets[1].extract_text()
