"""Whole files in the layouts that teachers have, through `kamni solve --all` and `kamni read`."""

import io
import json
import textwrap

import docx
import pytest
import typst

from solvers import parse_task, solve
from solvers.cli import main
from solvers.documents.bundle import Bundle
from solvers.heaps import dump_task
from solvers.heaps.presets import EXAMPLE
from solvers.statements import games_in_file
from solvers.teaching.variants import KINDS, Settings, generate_set
from tests.statements.finding.parts import (
    ALIEN,
    OTHER,
    QUESTIONS,
    SOLUTION,
    THEORY,
    USUAL,
    answers,
    answers_in,
    game,
    key,
    other_task,
    questions,
    rules,
)
from tests.statements.formats.making import converted, picture

PAPER = """
#set page(paper: "a5", flipped: true, header: [Пробный экзамен. 11 класс], numbering: "1")
#set text(lang: "ru", size: 9pt)
#set par(justify: true)
#for (number, task) in json(bytes(sys.inputs.tasks)) {
  if number == "" { pagebreak(weak: true); heading(task) } else {
    grid(columns: (1.2cm, 1fr), box(stroke: 0.5pt, inset: 2pt, number), task.split("\\n").map(par).join())
  }
}
"""


def tasks(goal):
    asked = [QUESTIONS[kind] for kind in USUAL]
    own = {19: f"{rules(goal)}\n{asked[0]}\nОтвет: ________.", 20: asked[1], 21: asked[2]}
    return [(str(n), own.get(n) or other_task(n)) for n in range(15, 25)]


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_a_paper_with_numbers_in_the_margin_and_two_variants():
    rows = [("", "Вариант 1"), *tasks(70), ("", "Вариант 2"), *tasks(80)]
    data = typst.compile(PAPER.encode(), sys_inputs={"tasks": json.dumps(rows)}, ignore_system_fonts=True)
    games = games_in_file(data, "paper.pdf")
    assert answers(games) == {"Вариант 1": key(70), "Вариант 2": key(80)} and games[0].page < games[1].page


def test_a_paper_that_is_a_word_table_with_stacked_numbers():
    document = docx.Document()
    table = document.add_table(0, 2)
    whole = f"{rules(70)}\n{questions(heading='Вопрос {}.', first=1)}"
    for row in [("18", other_task(18)), ("19\n20\n21", whole), ("22", other_task(22))]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            for line in text.split("\n"):
                cell.add_paragraph(line)
    assert answers(games_in_file(saved(document), "paper.docx")) == {"19": key(70)}


@pytest.mark.parametrize("tables", ["one", "one for each task"])
def test_a_word_paper_with_its_numbers_in_the_last_cells(tables):
    document = docx.Document()
    for number, task in tasks(70):
        if tables != "one" or not document.tables:
            document.add_paragraph("Задание выполняется с использованием прилагаемых файлов." * (number == "18"))
            document.add_table(0, 2)
        for cell, text in zip(document.tables[-1].add_row().cells, (task, number), strict=True):
            cell.text = text
    assert answers(games_in_file(saved(document), "paper.docx")) == {"19": key(70)}


def test_a_handout_with_headings_and_pictures():
    document = docx.Document()
    for title, goal in [("Разминка", 70), ("На дом", 80)]:
        document.add_heading(title)
        for line in game(goal).split("\n"):
            document.add_paragraph(line)
        document.add_picture(io.BytesIO(picture()))
    assert answers(games_in_file(saved(document), "handout.docx")) == {"Разминка": key(70), "На дом": key(80)}


def bank():
    """Its problems are an automatic list, which goes on past the blocks of questions."""
    document = docx.Document()
    lines = [THEORY, f"Р-00. {game(70)}", SOLUTION, "Вопросы 19-21 к задаче 1 и следующим такие же, как в задаче Р00."]
    for part in [*lines, 61, 62, "Вопросы 19-21 к следующим задачам:", questions(OTHER), 63, 64, questions()]:
        if isinstance(part, int):
            document.add_paragraph(rules(part), "List Number")
        else:
            for line in part.split("\n"):
                document.add_paragraph(line)
    return saved(document)


@pytest.mark.parametrize("kind", ["docx", "doc", "pdf"])
def test_a_bank(kind, request, tmp_path_factory):
    data = bank()
    if kind != "docx":
        source = tmp_path_factory.getbasetemp() / "bank.docx"  # beside the others, to share LibreOffice's profile
        source.write_bytes(data)
        data = converted(request.getfixturevalue("libreoffice"), source, kind)
    told = []
    games = games_in_file(data, f"bank.{kind}", lambda done, total: told.append(done / total))
    assert answers(games) == {"Р-00": key(70), "1": key(61), "2": key(62), "3": key(63, OTHER), "4": key(64)}
    assert told == sorted(told) and told[-1] == 1


@pytest.fixture(scope="module")
def class_set():
    made = generate_set(Settings(count=4, seed=7, kinds=tuple(KINDS), form="mixed"))
    return made.labelled("Проверочная работа", ["Орлова Анна", "Ильин Пётр", "Ким Олег Ильич", "Ли Ян"])


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("name", ["worksheets.pdf", "worksheets.docx"])
def test_our_own_worksheets_give_their_key(class_set, name, compact):
    games = games_in_file(Bundle(class_set, "ru", compact).document(name), name)
    keys = {str(n): list(map(list, variant.answers.values())) for n, variant in enumerate(class_set.variants, 1)}
    assert answers(games) == keys


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "many.txt").write_text(f"51) {game(70)}\n52) {ALIEN}\n{questions()}\n53) {game(90)}", "utf-8")
    for name in ("b.toml", "a[1].toml"):
        (tmp_path / name).write_text(dump_task(EXAMPLE), "utf-8")
    return tmp_path


def printed(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_all_prints_a_line_for_each_game(folder, capsys):
    assert main(["solve", "--all", "--json", "many.txt", "none.pdf", "b.toml"]) == 2
    first, unread, third, missing, task = printed(capsys)
    assert first == {
        "file": "many.txt",
        "game": "51",
        "answers": dict(zip(("19", "20", "21"), key(70), strict=True)),
        "warnings": [],
    }
    assert list(unread) == list(missing) == ["file", "game", "error"]
    assert [line["game"] for line in (unread, third, missing, task)] == ["52", "53", None, "#1"]


def test_all_names_each_game_in_words(folder, capsys):
    main(["solve", "--all", "--lang", "ru", "many.txt"])
    out, err = capsys.readouterr()
    assert out.startswith("many.txt, игра 51\n") and "\n\nmany.txt, игра 53\n" in out and "игра 52: " in err


def test_without_all_several_games_are_refused(folder, capsys):
    assert main(["solve", "--json", "many.txt"]) == 2
    [line] = printed(capsys)
    assert list(line) == ["file", "error"] and "--all" in line["error"]


def test_patterns_are_expanded_where_the_shell_leaves_them(folder, capsys):
    main(["solve", "--json", "*.toml", str(folder / "a[1].t?ml"), "*.doc"])
    assert [line["file"] for line in printed(capsys)] == ["a[1].toml", "b.toml", str(folder / "a[1].toml"), "*.doc"]


def test_read_writes_the_chosen_game(folder, capsys):
    assert main(["read", "many.txt"]) == 2 and "--game" in capsys.readouterr().err
    assert main(["read", "many.txt", "--game", "53", "-o", "out/задача.toml"]) == 0 and not capsys.readouterr().out
    assert list(solve(parse_task((folder / "out/задача.toml").read_bytes())).values.values()) == key(90)


def test_read_does_not_write_over_the_statement(folder):
    before = (folder / "many.txt").read_bytes()
    assert main(["read", "many.txt", "--game", "53", "-o", "many.txt"]) == 2
    assert (folder / "many.txt").read_bytes() == before


def test_signs_that_notepad_lost_are_restored_only_in_a_range():
    text = f"1) {game(70)}\n2) {game(80).replace('1 ≤ S ≤ 79', 'S ≥ 30')}"
    games = games_in_file(text.encode("cp1251", "replace"), "ansi.txt")
    assert answers(games) == {"1": key(70), "2": None} and "type it in" in str(games[1].error)


def test_a_part_of_a_page_is_read_as_a_page():
    cell = game(70).replace("\n", "<br>")
    assert answers(games_in_file(f"<table><tr><td>7<td>{cell}</table>".encode(), "part.html")) == {"7": key(70)}


def typeset(source, rows):
    source = f'#set text(lang: "ru")\n#let tasks = json(bytes(sys.inputs.tasks))\n{source}'
    rows = [(number, task.split("\n")) for number, task in rows]
    return typst.compile(source.encode(), sys_inputs={"tasks": json.dumps(rows)}, ignore_system_fonts=True)


@pytest.mark.parametrize(
    ("columns", "cells", "stroke"),
    [
        ("1fr, 1cm", "text, box(stroke: 1pt, inset: 3pt, number)", "none"),
        ("1fr, 3cm", "text, align(right)[№ #number]", "none"),
        ("1fr, 1cm", "text, number", "1pt"),
        ("1cm, 1fr, 1cm", "number, text, pad(left: 4mm)[1]", "none"),
    ],
)
def test_numbers_or_points_in_the_right_margin(columns, cells, stroke):
    rows = f"..tasks.map(((number, lines)) => {{let text = lines.map(par).join(); ({cells})}}).flatten()"
    data = typeset(f"#set par(justify: true)\n#table(columns: ({columns}), stroke: {stroke}, {rows})", tasks(70))
    assert answers(games_in_file(data, "paper.pdf")) == {"19": key(70)}


@pytest.mark.parametrize(
    "heading", ["Задание {} / 27", "Вопрос {}/27.", "Шаг {} из 27", "{} из 27", "{:02} / 27", "Задание N{}."]
)
def test_headings_that_count_the_tasks(heading):
    text = "\n".join(f"{heading.format(int(number))}\n{task}" for number, task in tasks(70))
    assert answers(games_in_file(text.encode(), "paper.txt")) == {"19": key(70)}


def test_the_numbers_of_pages_are_not_taken_for_those_of_tasks():
    text = "\n".join(f"{page} из 27\nЗадача {page - 10}. {game(50 + page)}" for page in (18, 19, 20))
    assert [found.label for found in games_in_file(text.encode(), "bank.txt")] == ["8", "9", "10"]


@pytest.mark.parametrize("heading", ["align(center, number)", "[Задание #number]"])
def test_a_paper_whose_other_tasks_are_a_picture_to_a_page(heading):
    own = dict(tasks(70)[4:7])
    task = f'if lines == ("",) {{image(bytes({tuple(picture())}), width: 100%)}} else {{lines.map(par).join()}}'
    source = f"#for (number, lines) in tasks {{pagebreak(weak: true); block(width: 100%, {heading}); {task}}}"
    data = typeset(source, [(str(n), own.get(str(n), "")) for n in range(1, 28)])
    assert answers(games_in_file(data, "paper.pdf")) == {"19": key(70)}


def test_a_marking_scale_that_has_lost_its_head():
    text = "\n".join(f"{number}. {task}\nДан верный ответ 1\nДругие случаи 0" for number, task in tasks(70)[3:8])
    assert answers(games_in_file(text.encode(), "paper.txt")) == {"19": key(70)}


def test_solutions_after_a_paper_are_no_games():
    solved = [f"Задание {n}\nЗа два хода закончить игру нельзя, и выигрывает Ваня.\nОтвет: 5" for n in (19, 20, 21)]
    text = "\n".join([*(f"Задача {number}\n{task}" for number, task in tasks(70)), "Решения и комментарии", *solved])
    assert answers(games_in_file(text.encode(), "paper.txt")) == {"19": key(70)}


def test_rules_repeated_for_each_question_in_comments_are_one_game():
    parts = [f"{n}. {rules(61)} {QUESTIONS[kind]}" for n, kind in enumerate(USUAL, 19)]
    text = "\n".join(
        f"# {line}" for part, width in zip(parts, (60, 75, 90), strict=True) for line in textwrap.wrap(part, width)
    )
    assert list(answers_in(text).values()) == [key(61)]
