"""Nothing that was saved is lost, and a file that cannot be used is left alone."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from solvers.cli import main
from solvers.teaching.classroom.database import StoreError
from solvers.teaching.classroom.records import running_tests
from tests.teaching.classroom.samples import joined, started
from tests.test_layout import ROOT

SECOND_PROCESS = """
import itertools, time
from solvers.teaching.classroom.student import Pupil
for number in itertools.count():
    Pupil("second", 1).save("19", [str(number)])
    print(number, flush=True)
    time.sleep(0.02)  # SQLite has no queue: a writer that never rests would starve the other
"""


def test_reading_makes_no_file(store):
    assert running_tests() == [] and not store.path.parent.exists()


def test_a_second_process_shares_the_file_and_loses_nothing_when_killed():
    teacher = started()
    first, second = joined(teacher, "Первый"), joined(teacher, "Второй", "second")
    with subprocess.Popen([sys.executable, "-c", SECOND_PROCESS], cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            told = [process.stdout.readline() for _ in range(3)]
            for number in range(5):
                first.save(f"q{number}", [str(number)])
        finally:
            process.kill()
        told += process.stdout.readlines()
    assert int(second.own().typed["19"]) - int(told[-1]) in (0, 1)
    assert list(first.own().typed.values()) == list("01234")


def test_a_full_disk_is_told_and_what_was_saved_stays(store):
    pupil = joined(started(), "Орлова Алёна")
    pupil.save("19", ["14"])
    store.rows("PRAGMA max_page_count = 1")  # the file may not grow
    with pytest.raises(StoreError, match="the disk is full"):
        pupil.save("20", ["я" * 4000])
    assert pupil.own().typed == {"19": "14"}
    pupil.save("20", ["24", "26"])
    assert pupil.own().typed == {"19": "14", "20": "24 26"}


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("a teacher's notes"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes((data := path.read_bytes())[:-4096] + bytes(len(data[-4096:]))), "damaged"),
        (run_sql("PRAGMA application_id = 7"), "not Kamni's"),
        (run_sql("PRAGMA user_version = 2"), "newer version"),
    ],
)
def test_a_file_that_cannot_be_used_is_never_overwritten(store, spoil, cause, capsys):
    teacher = started()
    store.close()
    good = store.path.read_bytes()
    spoil(store.path)
    spoilt = store.path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        started()
    assert main(["tests"]) == 2 and str(store.path) in capsys.readouterr().err
    assert store.path.read_bytes() == spoilt
    store.path.write_bytes(good)
    assert teacher.test().title == "11А"


def test_a_place_that_cannot_be_written_to_is_told(store):
    store.path.parent.write_text("a file, not a folder")
    with pytest.raises(StoreError, match="can be written to"):
        started()


def test_a_deleted_test_leaves_no_name_in_the_file(store):
    joined(teacher := started(), "Незабудкина", "a browser's secret")
    assert "Незабудкина".encode() in store.path.read_bytes() and b"browser's secret" not in store.path.read_bytes()
    teacher.delete()
    assert not [name for name in ("Незабудкина", "Орлова") if name.encode() in store.path.read_bytes()]
