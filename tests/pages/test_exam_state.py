"""The acts of a class test's pages, and of a mock exam."""

import time
from io import BytesIO
from random import Random

import openpyxl
import pytest

from pages.classroom import state as classroom
from pages.exam import state as exam
from pages.practice.past import Mock
from pages.practice.storage import Stored
from pages.visitor.session import Visitor, attending
from solvers import InputError
from solvers.documents.bundle import Bundle
from solvers.teaching.catalogue import past_games
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.mock import next_game, results_in
from solvers.teaching.practice import dump_progress, parse_progress
from tests.teaching.classroom.samples import SET, started


@pytest.fixture(autouse=True)
def student(tmp_path, monkeypatch):
    monkeypatch.setenv("KAMNI_DATA", str(tmp_path))
    monkeypatch.setattr(exam, "browser", lambda: "student")
    with attending(Visitor()):
        yield
    database().close()


def pass_time(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def test_an_answer_that_was_refused_is_kept_over_a_reload_and_saved_when_time_is_added(monkeypatch):
    teacher = started(minutes=1)
    seat = exam.Seat(code=teacher.test().code, picked="Орлова Алёна")
    seat.join()
    seat.keep("20", {1: "26"})
    pass_time(monkeypatch, 100)
    seat.keep("20", {0: "24"})
    assert str(seat.troubles["20"]) == "the time is up"
    seat = exam.Seat.loaded(seat.dumped())
    with pytest.raises(InputError, match="not saved yet"):
        seat.hand_in()
    teacher.add_time(5)
    seat.hand_in()
    assert teacher.students()[0].typed == {"20": "24 26"} and teacher.students()[0].handed_in


def test_a_saved_state_cannot_name_a_test_without_its_code():
    started()
    seat = exam.Seat.loaded('{"code": "000000", "entered": {"browser": "student", "test_id": 1}}')
    with pytest.raises(InputError, match="no test has this code"):
        seat.pupil()


def test_a_mock_exam_outlives_a_reload_stops_at_25_minutes_and_counts_in_the_progress(monkeypatch):
    mock = Mock()
    mock.begin(past_games()["demo-2024"])
    mock.keep("19", {0: "64"})
    pass_time(monkeypatch, 24 * 60)
    mock = Mock.loaded(mock.dumped())
    mock.keep("20", {0: "32", 1: "63"})
    pass_time(monkeypatch, 2 * 60)
    mock.keep("21", {0: "62"})
    mock.finish()
    progress = parse_progress(dump_progress(Stored.get().progress))
    assert [result.mark for result in results_in(progress)["demo-2024"].results] == ["right", "right", "wrong"]
    assert len({next_game(progress, Random(seed)).name for seed in range(200)} - {"demo-2024"}) == len(past_games()) - 1
    assert "demo-2024" not in {next_game(progress, Random(seed)).name for seed in range(200)}


def test_the_filled_marking_sheet_is_taken_and_a_bad_file_costs_no_pasted_text(monkeypatch):
    monkeypatch.setattr(classroom, "browser", lambda: "teacher")
    lectern = classroom.Lectern(test=started(on_paper=True).test_id)
    lectern.paste("half a table")
    with pytest.raises(InputError, match=r"notes\.txt"):
        lectern.take_file(b"no heading here", "notes.txt")
    assert list(lectern.tables.values()) == ["half a table"]
    book, file = openpyxl.load_workbook(BytesIO(Bundle(SET, "ru", False).document("marking.xlsx"))), BytesIO()
    book.worksheets[0]["C5"], book.worksheets[0]["D5"] = 14, "24 и 26"
    book.save(file)
    lectern.take_file(file.getvalue(), "marking.xlsx")
    lectern.take_table()  # the file's cells are in the box now
    assert (lectern.intake.taken, lectern.intake.replaced, lectern.intake.problems) == (1, 1, ())
    assert [one.typed for one in lectern.teacher.students()] == [{"19": "14", "20": "24 и 26", "21": ""}, {}]
