"""The examples in the README and the docs run, and their links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from solvers import parse_task, solve
from solvers.cli import main

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    """Each doc that has fenced blocks of a language, with those blocks."""
    found = {doc.name: re.findall(rf"(?ms)^```{language}\n(.*?)^```", doc.read_text("utf-8")) for doc in DOCS}
    return [pytest.param(texts, id=name) for name, texts in found.items() if texts]


@pytest.fixture
def among_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("texts", blocks("pycon"))
def test_python_examples(texts, among_examples):
    test = doctest.DocTestParser().get_doctest("\n".join(texts), {}, "docs", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("texts", blocks("console"))
def test_command_examples(texts, among_examples, capsys):
    examples = re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", "".join(texts))
    assert examples
    for command, expected in examples:
        program, *words = shlex.split(command)
        assert program == "kamni"
        main(words)
        printed = capsys.readouterr()
        got = (printed.out + printed.err).strip()
        assert doctest.OutputChecker().check_output(expected.strip(), got, doctest.ELLIPSIS), f"{command}\n{got}"


@pytest.mark.parametrize("texts", blocks("toml"))
def test_task_file_examples(texts):
    tasks = [parse_task(text) for text in texts if text.startswith("start")]
    assert tasks and all(solve(task).values for task in tasks)


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_and_pictures_exist(doc):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", re.sub(r"(?s)```.*?```|`[^`]*`", "", doc.read_text("utf-8")))
    assert [target for target in targets if not (doc.parent / target).exists()] == []
