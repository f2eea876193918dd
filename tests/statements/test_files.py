"""Statements as they really arrive: from web pages, PDF files, Notepad and Word, alone or many in one file."""

import io
import re
import subprocess
import sys

import pytest
from docx import Document

from solvers.cli import main
from solvers.core.errors import InputError
from solvers.heaps import dump_task, parse_task
from solvers.statements import load_task, read_statement
from solvers.statements.sources.formats import read_document
from tests.statements.samples import ONE_HEAP, SHRINKING, TWO_HEAPS, statement, understood

FOOTER = "\nИнформатика. 11 класс. Вариант ИН0000001 7\n"
MESS = {
    "soft hyphens": lambda text: re.sub("(?<=[аеио])(?=[мнрт][аеио])", "\xad", text),
    "odd spaces": lambda text: text.replace(" ", "\u202f", 30).replace(" ", "\xa0\u200b"),
    "latex": lambda text: text.replace("1 ≤ S ≤ 65", r"$1 \leq \mathit{S} \le 65$").replace("70", r"\(70\)"),
    "html": lambda text: text.replace("≤", "&le;").replace("\n", "<br>").replace("70", "<b>70</b>"),
    "markdown": lambda text: re.sub(r"(Задание \d+\.)", r"### **\1**\n", text).replace(" S", " *S*"),
    "look-alikes": lambda text: text.translate(str.maketrans("аеорсхВ", "aeopcxB")),
    "hyphenated": lambda text: re.sub("(?<=[а-я]{3}[аеио])(?=[мнрт][аеио])", "-\n", text),
    "narrow column": lambda text: re.sub(r"(\S+ \S+ \S+) ", "\\1\n", text),
    "one line": lambda text: " ".join(text.split()),
    "glued": lambda text: text.replace("два наибольших", "дванаибольших").replace(" S ", "S").replace(".\n", "."),
    "typos": lambda text: text.replace("заканчивается", "заканчиваеться").replace("утроить", "утроиить"),
    "short typos": lambda text: text.replace("куче лежит", "кчуе лежит").replace("играл Ваня", "играл Вння"),
    "stray spaces": lambda text: text.replace("вторым ходом", "вто рым хо дом"),
    "no ё, lower case": lambda text: text.replace("Изначально", "изначально").replace("ё", "е"),
    "credits": lambda text: f"Занятие 5, домашняя работа\n17) (И. Фамилия) {text}\nОтвет:",
    "page break": lambda text: text.replace("вместе ", f"вместе{FOOTER}"),
}


@pytest.mark.parametrize("mess", MESS)
def test_mess_changes_nothing(mess):
    reading = read_statement(MESS[mess](statement(TWO_HEAPS)))
    assert (list(map(str, reading.obstacles)), reading.task) == ([], understood(TWO_HEAPS).task)


@pytest.mark.parametrize("tail", ["", " "])
def test_utf8_full_of_soft_hyphens_is_not_taken_for_utf16(tail):
    text = re.sub("(?<=[аеиоуыя])(?=[б-щ][аеиоуыя])", "\xad", statement()) + tail
    assert read_document(text.encode()).text == text


def test_a_power_is_not_read_as_more_digits():
    assert not read_statement(statement().replace("70", "7²")).answerable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866"])
def test_encodings(encoding):
    data = statement().replace("≤", "<=").replace("\n", "\r\n").encode(encoding)
    assert load_task(data, "task.txt") == (understood().task, ())


@pytest.mark.parametrize("name", ["-", "task.txt", "TASK.TOML"])
def test_a_task_file_is_told_by_its_content(name):
    task = understood(players="Оля и Ваня играют в игру.", turns="", first="", second="").task
    assert load_task(f"# Задача про две кучи\n{dump_task(task)}".encode(), name) == (task, ())


def test_a_task_file_does_not_load_the_grammar():
    code = (
        "import sys; from solvers.statements import load_task; load_task(b'start = \"S\"', '-');"
        "sys.exit(any('pymorphy' in name or 'grammar' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_word_documents_with_lists_and_tables():
    document = Document()
    document.add_paragraph(statement(moves="", end="", winner="", start="", first="", second="", third=""))
    document.add_paragraph("За ход можно")
    for move in ("положить 2 камня", "утроить кучу"):
        document.add_paragraph(move, "List Bullet")
    document.add_table(1, 1).rows[0].cells[0].text = " ".join(ONE_HEAP[part] for part in ("end", "winner", "start"))
    for part in ("first", "second", "third"):
        document.add_paragraph(ONE_HEAP[part].partition(". ")[2], "List Number")
    text = read_document(saved(document)).text
    assert "\n• утроить кучу\n" in text and "\n3. Определите" in text
    assert load_task(saved(document), "-") == (understood().task, ())


def test_two_statements_in_one_file_are_not_mixed_up():
    with pytest.raises(InputError, match="2 statements"):
        load_task(f"{statement()}\n\n{statement(SHRINKING)}".encode(), "two.txt")


def test_the_command_prints_a_task_file(tmp_path, capsys):
    path = tmp_path / "task.txt"
    path.write_text(statement(), "utf-8")
    assert main(["read", str(path)]) == 0
    assert parse_task(capsys.readouterr().out) == understood().task


def test_the_command_explains_what_stops_it(tmp_path, capsys):
    path = tmp_path / "task.txt"
    path.write_text(statement(turns="Ходят по жребию."), "utf-8")
    assert main(["read", "--explain", "--lang", "ru", str(path)]) == 2
    out, err = capsys.readouterr()
    assert "! Ходят по жребию\n    → не удалось понять" in out and "task.txt" in err


@pytest.mark.parametrize(
    "change",
    [
        lambda text: (
            "".join(f"# {line}\n" for line in text.split("\n")) + "best = {}\nfor s in range(70):\n    print(s)"
        ),
        lambda text: (
            f"Задание 19 (6 мин)\nЧто нужно знать: из выигрышной позиции есть ход в проигрышную.\n"
            f"Пример задания:\nР-04. {text}"
        ),
        lambda text: re.sub(r"Задание (\d+)\. \w+", r"\1. Найди", text),
        lambda text: (
            "Одна куча, ходы: +2, *3. Победа при количестве камней >= 70. Старт: S камней, 1 <= S <= 65.\n"
            + "\n".join(re.sub(r"Задание (\d+)\. \w+ н", r"\1. Н", line) for line in text.split("\n")[-3:])
        ),
    ],
    ids=["in comments", "under theory", "to one pupil", "in short"],
)
def test_one_statement_is_not_cut_in_two_or_taken_for_a_task_file(change):
    text = change(statement(ONE_HEAP))
    task, _warnings = load_task(text.encode(), "game.txt")
    assert task == read_statement(text).task and len(task.questions) == 3
