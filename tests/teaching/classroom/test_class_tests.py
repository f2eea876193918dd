"""A test from start to export, and each thing refused to the wrong person."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO

import openpyxl
import pytest

from solvers import InputError, LimitError
from solvers.cli import main
from solvers.documents.results import write_results
from solvers.teaching.classroom import records
from solvers.teaching.classroom import teacher as teaching
from solvers.teaching.classroom.results import marked, mistakes, who_made
from solvers.teaching.classroom.student import WRONG_CODES, Door, Pupil
from solvers.teaching.classroom.student import tests_sat as sat
from solvers.teaching.classroom.teacher import Teacher, admit
from tests.teaching.classroom.samples import SET, joined, started


def points(teacher):
    return {row.student.name: row.points for row in marked(SET, teacher.students()) if not row.student.is_absent}


def test_listed_names_get_their_own_variants_and_others_the_least_used():
    teacher = started()
    assert Pupil("new", teacher.test_id).free_names() == ["Орлова Алёна", "=Белов Пётр"]
    own = [joined(teacher, name).own() for name in ("пётр белов", "Гость Один", "Гость Два")]
    assert [(one.name, one.variant) for one in own] == [("=Белов Пётр", 1), ("Гость Один", 0), ("Гость Два", 1)]
    assert Pupil("new", teacher.test_id).free_names() == ["Орлова Алёна"]


def test_namesakes_on_the_list_are_told_apart():
    teacher = started(SET.labelled("", ["Иванов", "Иванов"]))
    assert [student.name for student in teacher.students()] == ["Иванов", "Иванов (2)"]


def test_a_name_belongs_to_the_first_browser_and_a_browser_holds_one_name():
    teacher = started()

    def take(browser):
        with suppress(InputError):
            return joined(teacher, "Алена ОРЛОВА", browser)

    with ThreadPoolExecutor(8) as pool:
        (first,) = filter(None, pool.map(take, "abcdefgh"))
    first.join("Белов Пётр")
    assert [student.joined for student in teacher.students()] == [True, False]
    assert [test.id for test in sat(first.browser)] == [teacher.test_id] and not sat("z")


@pytest.mark.parametrize("keep", [True, False])
def test_a_freed_name_goes_to_the_next_browser(keep):
    teacher = started()
    first = joined(teacher, "Орлова Алёна")
    first.save("19", ["14"])
    teacher.free(first.own().id, keep)
    with pytest.raises(InputError, match="holds no name"):
        first.save("19", ["1"])
    assert joined(teacher, "Орлова Алёна", "second").own().typed == ({"19": "14"} if keep else {})


@pytest.mark.parametrize(
    "act",
    [
        Teacher.test,
        Teacher.students,
        Teacher.end,
        Teacher.delete,
        lambda one: one.add_time(5),
        lambda one: one.free(1, False),
        lambda one: one.take_table("variant,19\n2,64"),
    ],
)
def test_only_the_teacher_sees_and_changes_a_test(act):
    teacher = started(minutes=10)
    joined(teacher, "Орлова Алёна", "student").save("19", ["14"])
    teaching.start_test("colleague", SET, "")
    before = teacher.test(), teacher.students()
    for browser in ("student", "colleague", ""):
        with pytest.raises(InputError):
            act(Teacher(browser, teacher.test_id))
    assert (teacher.test(), teacher.students()) == before


def test_a_teacher_frees_no_name_in_another_test():
    student = joined(teacher := started(), "Гость").own()
    teaching.start_test("colleague", SET, "").free(student.id, False)
    assert student in teacher.students()


def test_the_console_lists_the_link_whose_key_admits_a_browser(capsys):
    test = started().test()
    assert main(["tests"]) == 0
    printed = capsys.readouterr().out
    assert f"11А · is running · code {test.code} · 0 students\n    http://127.0.0.1:8501/teacher/{test.key}" in printed
    assert admit("laptop", test.code) is None and not teaching.tests_taught("laptop")
    assert Teacher("laptop", admit("laptop", test.key)).test() == test


def test_answers_are_taken_until_the_deadline_the_handing_in_or_the_end(monkeypatch):
    pupil = joined(teacher := started(minutes=1), "Орлова Алёна")
    pupil.hand_in()
    with pytest.raises(InputError, match="handed"):
        pupil.save("19", ["1"])
    pupil.hand_in(False)
    later = time.time() + 600
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(InputError, match="time is up"):
        pupil.save("19", ["2"])
    teacher.add_time(5)
    assert pupil.test().seconds_left == 300
    pupil.save("19", ["14"])
    teacher.end()
    for late in (lambda: pupil.save("19", ["3"]), lambda: joined(teacher, "Опоздавший")):
        with pytest.raises(InputError, match="ended"):
            late()
    assert points(teacher) == {"Орлова Алёна": 1}


def test_wrong_codes_keep_an_address_waiting_but_not_a_student_who_has_joined(monkeypatch):
    door, code = Door(), (teacher := started()).test().code
    joined(teacher, "Гость", "seated")
    for wrong in [0, 0, 0, *range(WRONG_CODES)]:
        with pytest.raises(InputError, match="no test has"):
            door.enter(f"browser {wrong}", f"{wrong:06}", "here")
    with pytest.raises(LimitError):
        door.enter("new", code, "here")
    assert door.enter("seated", code, "here").own() and door.enter("new", f"{code[:3]} {code[3:]}", "elsewhere")
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert door.enter("new", code, "here").test_id == teacher.test_id


def test_tests_and_students_are_bounded(monkeypatch):
    monkeypatch.setattr(records, "MAX_STUDENTS", 3)
    monkeypatch.setattr(teaching, "MAX_RUNNING", 1)
    monkeypatch.setattr(teaching, "MAX_TESTS", 2)
    joined(teacher := started(), "Третий")
    with pytest.raises(LimitError, match="at most 3 students"):
        joined(teacher, "Четвёртый")
    with pytest.raises(LimitError, match="running already"):
        started()
    started(on_paper=True)
    with pytest.raises(LimitError, match="stored already"):
        started(on_paper=True)


def test_a_table_replaces_its_own_rows_and_never_answers_from_a_device():
    teacher = started()
    joined(teacher, "Орлова Алёна").save("19", ["14"])
    table = "variant;name;19;20\n1;Орлова;1;2\n;Белов;64;{}\n7;Некто;1;1\n1;;14;\n1;;14;24 26"
    intake = teacher.take_table(table.format("1 2"))
    assert (intake.taken, intake.replaced) == (3, 0)
    assert [str(problem)[:19] for problem in intake.problems] == ["Line 2 of the table", "Line 4 of the table"]
    assert teacher.take_table(table.format("3263")).replaced == 3
    assert points(teacher) == {"Орлова Алёна": 1, "=Белов Пётр": 2, "Орлова Алёна (2)": 1, "Орлова Алёна (3)": 2}
    with pytest.raises(InputError, match="is taken"):
        joined(teacher, "Белов Пётр")


def test_mistakes_are_counted_and_names_stay_text_in_the_workbook():
    teacher = started(on_paper=True)
    teacher.take_table("variant;name;19;20\n2;;64;63 32\n1;=1+1;14;=2+2\n2;http://a.b;62;\n2;Я;62;32 63")
    rows = marked(SET, teacher.students())
    found = mistakes(rows)
    assert {kind: who_made(made) for kind, made in found.items()} == {
        "neighbour": ["http://a.b", "Я"],
        "other": ["=Белов Пётр"],
    }
    book = openpyxl.load_workbook(BytesIO(write_results(teacher.test(), rows, found, "ru")))
    cells = [cell for sheet in book for line in sheet for cell in line]
    assert not [cell for cell in cells if cell.data_type == "f" or cell.hyperlink]
    lines = {line[0]: line[3:10] for line in book["Результаты"].iter_rows(min_row=3, values_only=True)}
    assert lines["=1+1"] == ("14", "=2+2", None, 1, "?", 0, 1)
    assert lines["Орлова Алёна"] == (None,) * 7
    assert [cell.value for cell in book["Ошибки"][3]][1:] == [2, "http://a.b, Я"]
