"""Tables of answers as teachers have them, and one verdict from the code, the workbook and Moodle."""

import json
from dataclasses import replace
from io import BytesIO
from xml.etree.ElementTree import fromstring

import openpyxl
import pytest

from solvers import InputError
from solvers.cli import main
from solvers.core.tables import table_text
from solvers.documents.bundle import Bundle
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.teaching.classroom.marks import mark_paper
from solvers.teaching.classroom.papers import read_papers
from solvers.teaching.variants import ClassSet, Settings, dump_set, generate_battles
from tests.documents.test_class_documents import converted
from tests.teaching.classroom.samples import SET, variant

ANY_TWO = replace(PRESETS["demo-2026"].task.questions[1], answer="all", expects=2)  # 127 to 131 and more fit
EXPECTED = [(0, {"19": "14", "20": "24 26", "21": "25"}), (1, {"19": "64", "20": "32 63", "21": ""})]


@pytest.mark.parametrize(
    "table",
    [
        "variant,19,20,21\n1,14,24 26,25\n02,64,32 63,\n",
        "Тест 19–21, 11А\n\nВариант;№19;№20;№21\nвариант 1;14;24 26;25\n2;64;32 63\nИтого;;;\n",
        "Фамилия\tИмя\t19\t20 (первое)\t20 (второе)\t21\nорлова\tалена\t14\t24\t26\t25\nБелов\t\t64\t32\t63\t\n",
        '"Отметка времени","ФИО","Задание 19","Задание 19 [Баллы]","Задание 20","Задание 21"\n'
        '"2026/01/20 19:21","Алёна Орлова","14","1","24 26","25"\n"2026/01/20","Белов Пётр Ильич","64","0","32 63",""',
        "| name | 19 | 20 | 21 |\n| --- | --- | --- | --- |\n| Орлова | 14 | 24 26 | 25 |\n| Белов | 64 | 32 63 | |",
    ],
)
def test_tables_as_people_make_them(table):
    assert [(paper.variant, paper.typed) for paper in read_papers(table, SET)] == EXPECTED


@pytest.mark.parametrize(
    ("row", "cause"),
    [("3,,14,24 26,23", "number “3”"), (",Иванов,14,1,2", "“Иванов”"), ("1,,14,24,26,23", "more cells")],
)
def test_a_row_that_cannot_be_placed_says_why(row, cause):
    (paper,) = read_papers(f"variant,name,19,20,21\n{row}", SET)
    assert paper.variant is None and cause in str(paper.problem)


def test_a_table_needs_a_heading():
    with pytest.raises(InputError, match="heading row"):
        read_papers("1,14,24 26,23", SET)


def test_a_battles_scores_count_in_their_own_order():
    battle = next(
        v for v in generate_battles(Settings(count=6, seed=1)).variants if v.answers["1"][0] > v.answers["1"][1]
    )
    first, second = battle.answers["1"]
    assert [mark_paper(battle, {"1": typed})["1"].points for typed in (f"{first} {second}", f"{second} {first}")] == [
        1,
        0,
    ]


def test_the_workbook_and_moodle_agree_with_the_code(libreoffice, tmp_path):
    loose = variant(replace(PRESETS["demo-2026"].task, questions=(ANY_TWO,)))
    first, second, third, *_more = loose.answers["20"]
    right = ["24 26", "24,26", "24; 26", "24 и 26", "24 26.", "2426"]
    cases = [(0, typed) for typed in (*right, "26 24", "2624", "24", "24 26 28", "24.26", "*", "4 2")]
    cases += [(1, typed) for typed in (f"{first} {third}", f"{second}{third}", f"{third} {first}", f"{first}")]
    variants = [variant(EXAMPLE), loose]
    marked = [mark_paper(variants[at], {"20": typed})["20"].points or 0 for at, typed in cases]
    assert marked == [1] * 6 + [0] * 7 + [1, 1, 0, 0]

    bundle = Bundle(ClassSet(tuple(variants[at] for at, _typed in cases)), "en")
    book = openpyxl.load_workbook(BytesIO(bundle.document("marking.xlsx")))
    for row, (_at, typed) in enumerate(cases, 5):
        book.active.cell(row, 4, typed)
    book.save(filled := BytesIO())
    (data,) = converted(libreoffice, tmp_path, {"filled.xlsx": filled.getvalue()}, "xlsx")
    assert [cell.value for cell in openpyxl.load_workbook(BytesIO(data), data_only=True).active["G"][4:21]] == marked
    assert [paper.typed["20"] for paper in read_papers(table_text(data), bundle.class_set)] == [c[1] for c in cases]

    asked = [
        entry for entry in fromstring(bundle.document("moodle.xml")) if "20" in (entry.findtext("name/text") or "")[:8]
    ]
    taken = [[answer.text for answer in entry.findall("answer/text")] for entry in asked]
    assert [int(typed in ways) for (_at, typed), ways in zip(cases, taken, strict=True)] == marked


def test_the_command(tmp_path, capsys):
    (tmp_path / "set.json").write_text(dump_set(SET), "utf-8")
    table = tmp_path / "answers.csv"
    table.write_bytes("Вариант;19;20;21\r\n1;14;2426;25\r\n2;шесть;;\r\n2;;;\r\n".encode("cp1251"))
    assert main(["mark", "--json", str(tmp_path), str(table)]) == 0
    first, second, third = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == {
        "variant": "01",
        "name": "Орлова Алёна",
        "points": {"19": 1, "20": 1, "21": 0},
        "slips": {"21": ["min-max"]},
    }
    assert second["points"] == {"19": None, "20": 0, "21": 0} and "шесть" in second["flags"]["19"] and third["absent"]
    assert main(["mark", str(tmp_path / "set.json"), str(table)]) == 0
    assert "01  Орлова Алёна: 2 of 3\n    21: 25 · The smallest confused with the largest" in capsys.readouterr().out
