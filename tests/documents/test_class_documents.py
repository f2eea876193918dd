"""The documents of a class set, read back as a teacher's programs would read them."""

import html
import re
import subprocess
from dataclasses import replace
from io import BytesIO
from xml.etree.ElementTree import fromstring

import docx
import openpyxl
import pytest
from pypdf import PdfReader

from solvers.documents.bundle import DOCUMENTS, Bundle
from solvers.heaps import Question, Task
from solvers.statements import games_in_file
from solvers.statements.writing import write_rules
from solvers.teaching.variants import KINDS, Settings, generate_battles, generate_set, set_of_games, set_of_task

NAMES = ["Орлова Анна", "=1+1", "#x $y$ *z*", "<b>&amp;", "../", '#read("key.typ")', "{=2+2}"]
TITLE = "=9/Б <i> #pagebreak()"
SEED = 918273


@pytest.fixture(scope="module")
def class_set():
    return generate_set(Settings(count=7, seed=SEED, kinds=tuple(KINDS), form="mixed")).labelled(TITLE, NAMES)


def pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(data)).pages]


def converted(libreoffice, folder, files, to):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [libreoffice, profile, "--headless", "--convert-to", to, "--outdir", "out", *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=180)
    return [(folder / "out" / name).with_suffix(f".{to}").read_bytes() for name in files]


def grown(class_set, count, named):
    variants = tuple(class_set.variants[at % len(class_set.variants)] for at in range(count))
    return replace(class_set, variants=variants).labelled(
        "", ["Константинопольская Александра Вячеславовна"] * count * named
    )


def test_worksheets_have_a_page_each_and_no_seed(class_set):
    data = Bundle(class_set, "ru").document("worksheets.pdf")
    assert [round(float(side)) for side in PdfReader(BytesIO(data)).pages[0].mediabox[2:]] == [595, 842]
    for number, (page, variant) in enumerate(zip(pages(data), class_set.variants, strict=True), 1):
        assert f"Вариант {number} " in page and variant.student in page and TITLE in page
        assert " ".join(write_rules(variant.task, "ru").split()) in page
        assert page.count("Ответ:") == 3 and str(SEED) not in page


def test_two_to_a_page(class_set):
    assert [page.count("Task 21") for page in pages(Bundle(class_set, "en", True).document("worksheets.pdf"))] == [
        2,
        2,
        2,
        1,
    ]


def test_word_has_the_exams_cells(class_set):
    document = docx.Document(BytesIO(Bundle(class_set, "ru").document("worksheets.docx")))
    assert round(document.sections[0].page_width.mm) == 210
    assert [len(table.columns) - 1 for table in document.tables] == [1, 2, 1] * 7
    text = "\n".join(paragraph.text for paragraph in document.paragraphs)
    assert all(name in text for name in NAMES) and str(SEED) not in text


def test_word_splits_no_variant(class_set, libreoffice, tmp_path):
    hard = generate_set(Settings(count=3, kinds=("conditional", "overshoot", "no-repeat"), level="hard"))
    bundles = [Bundle(class_set, "ru"), Bundle(class_set, "ru", True), Bundle(hard, "ru", True)]
    files = {f"{at}.docx": bundle.document("worksheets.docx") for at, bundle in enumerate(bundles)}
    for data, expected in zip(
        converted(libreoffice, tmp_path, files, "pdf"), ([1] * 7, [2, 2, 2, 1], [2, 1]), strict=True
    ):
        assert [(page.count("Вариант"), page.count("Ответ:") / 3) for page in pages(data)] == [(n, n) for n in expected]


def test_the_key_has_the_seed_and_every_answer(class_set):
    (page,) = pages(Bundle(class_set, "ru").document("key.pdf"))
    assert f"Код набора: {SEED}" in page
    for number, variant in enumerate(class_set.variants, 1):
        answers = " ".join(", ".join(map(str, values)) for values in variant.answers.values())
        assert f"{number} {variant.student} {answers}" in page


@pytest.mark.parametrize(("count", "named"), [(16, 1), (38, 1), (48, 1), (100, 1), (162, 0), (300, 0)])
def test_the_key_keeps_to_one_page(class_set, count, named):
    assert len(pages(Bundle(grown(class_set, count, named), "ru").document("key.pdf"))) == 1


def test_solutions_show_the_table_the_strategy_and_the_tree():
    questions = (
        Question(name="19", when="can_win(second, 1)", answer="min"),
        Question(name="21", when="L2", answer="min"),
    )
    own = set_of_task(Task(start="S", where="1 <= S <= 128", moves=("+1", "*2"), end="a >= 129", questions=questions))
    page = "\n".join(pages(Bundle(own, "en").document("solutions.pdf")))
    assert "59 60 61 62 63 64 65" in page and "? ? ? V2 P2 V1 P1" in page
    assert "Petya gets 66" in page and "Vanya gets 132" in page
    assert "S = 62: Vanya wins in 2 moves" in page and all(str(leaf) in page for leaf in (130, 129, 248))


def test_a_long_document_is_joined_in_order(class_set):
    printed = pages(Bundle(grown(class_set, 103, 0), "en").document("worksheets.pdf"))
    assert [int(re.search(r"Variant (\d+)", page)[1]) for page in printed] == list(range(1, 104))


def test_the_marking_sheet_scores_answers(class_set, libreoffice, tmp_path):
    book = openpyxl.load_workbook(BytesIO(Bundle(class_set, "ru").document("marking.xlsx")))
    marks, keys = book["Проверка"], [list(variant.answers.values()) for variant in class_set.variants]
    for page in book:
        assert [(cell.value, cell.data_type) for cell in page["B"][4:11]] == [(name, "s") for name in NAMES]
    typed = [
        [keys[0][0][0], "{} {}".format(*keys[0][1]), str(keys[0][2][0])],
        [f" {keys[1][0][0]} ", "{},{}".format(*keys[1][1]), "1"],
        [None, "{1} {0}".format(*keys[2][1]), keys[2][2][0]],
        [None, None, None],
        ["*", "{};  {}".format(*keys[4][1]), "?"],
        [keys[0][0][0], keys[0][1][0], None],  # this student solved variant 1
    ]
    marks["A10"] = 1
    for row, answers in enumerate(typed, 5):
        for column, answer in enumerate(answers, 3):
            marks.cell(row, column, answer)
    book.save(filled := BytesIO())
    (data,) = converted(libreoffice, tmp_path, {"filled.xlsx": filled.getvalue()}, "xlsx")
    scored = openpyxl.load_workbook(BytesIO(data), data_only=True)["Проверка"]
    points = [[cell.value for cell in row] for row in scored["F5:I10"]]
    assert points == [[1, 1, 1, 3], [1, 1, 0, 2], [0, 0, 1, 1], [None] * 4, [0, 1, 0, 1], [1, 0, 0, 1]]
    assert [cell.value for cell in scored["F12:I12"][0]] == [0.6, 0.6, 0.4, 1.6]


def test_moodle_has_a_category_per_task_and_whole_questions(class_set):
    data = Bundle(class_set, "ru").document("moodle.xml")
    quiz = list(fromstring(data))
    assert len(quiz) == 3 * 8 and "Орлова" not in data.decode()
    for at, name in enumerate(("19", "20", "21")):
        category, *questions = quiz[8 * at : 8 * at + 8]
        assert category.findtext("category/text") == f"$course$/top/{TITLE.replace('/', '//')}/Задание {name}"
        for question, variant in zip(questions, class_set.variants, strict=True):
            assert question.get("type") == ("shortanswer" if name == "20" else "numerical")
            assert question.findtext("answer/text") == " ".join(map(str, variant.answers[name]))
            text = html.unescape(question.findtext("questiontext/text"))
            assert all(line.removeprefix("— ") in text for line in write_rules(variant.task, "ru").split("\n"))


ODD = [
    Task(start="9, 4", moves=("-1", "-2"), questions=(Question(name="кто?", answer="winner"),), players=("#a", "<b>")),
    Task(start="K, S", moves=("+1", "*2"), end="sum >= 12", questions=(Question(name="1", when="L1", answer="count"),)),
    Task(start="S", moves=("x = x - k for k in 1..70",), where="S < 150", questions=(Question(name="1", when="L2"),)),
    Task(
        start="S",
        moves=("+1", "-1"),
        end="a > 30",
        where="S < 9",
        questions=(Question(name="1", when="D"), Question(name="2", when="W1")),
    ),
    Task(start="S", moves=("-1", "-3", "-4"), where="S < 99", questions=(Question(name="1", when="L", answer="max"),)),
]


@pytest.mark.parametrize("task", ODD)
def test_unusual_tasks_have_all_their_documents(task):
    files = dict(Bundle(set_of_task(task), "ru").files())
    assert set(files) == {*DOCUMENTS, "answers.json", "tasks/01.toml", "tasks/01.txt"}
    assert len(pages(files["worksheets.pdf"])) == 1 and "Ответ:" in pages(files["solutions.pdf"])[0]


def test_a_question_without_an_answer_is_shown_as_such_and_not_set_in_moodle():
    bundle = Bundle(set_of_task(ODD[3]), "en")
    assert "no such values" in pages(bundle.document("key.pdf"))[0]
    assert [entry.get("type") for entry in fromstring(bundle.document("moodle.xml"))].count("shortanswer") == 1


def test_battles():
    battles = generate_battles(Settings(count=2, seed=SEED))
    files = dict(Bundle(battles, "en").files())
    assert "Kills of kind A" in pages(files["worksheets.pdf"])[1] and "tasks/02.in" in files
    assert "{}, {}".format(*battles.variants[1].answers["1"]) in pages(files["key.pdf"])[0]
    assert "The result is {} : {}".format(*battles.variants[0].answers["1"]) in pages(files["solutions.pdf"])[0]


def test_named_worksheets_are_read_back_to_the_same_key():
    made = generate_set(Settings(count=3, seed=SEED)).labelled("", ["Орлова Анна", "Ильин Пётр", "Ким Олег Ильич"])
    read = set_of_games(games_in_file(Bundle(made, "ru").document("worksheets.docx"), "worksheets.docx"))
    assert [variant.answers for variant in read.variants] == [variant.answers for variant in made.variants]


def test_a_long_answer_stands_whole_in_the_key():
    asked = (Question(name="19", when="W1", answer="all"),)
    made = set_of_task(Task(start="S", where="1 <= S <= 128", moves=("+1", "*2"), end="a >= 129", questions=asked))
    printed = " ".join(pages(Bundle(made, "en").document("key.pdf"))[0].split())
    assert ", ".join(map(str, range(65, 129))) in printed


def test_two_to_a_page_have_a_cutting_line_in_word(class_set):
    lines = [
        docx.Document(BytesIO(Bundle(class_set, "ru", compact).document("worksheets.docx"))).element.xpath("//w:pBdr")
        for compact in (False, True)
    ]
    assert not lines[0] and lines[1]


def test_untitled_sets_have_moodle_categories_of_their_own():
    files = [Bundle(generate_battles(Settings(count=1, seed=seed)), "en").document("moodle.xml") for seed in (1, 2)]
    assert len({fromstring(file).findtext("question/category/text") for file in files}) == 2
