"""What a student may see and do: find a test by its code, take a name, and answer until the test ends."""

import json
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from solvers.core.errors import InputError, LimitError
from solvers.locale import _
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.records import (
    CODE_DIGITS,
    ClassTest,
    Student,
    add_student,
    name_words,
    note_change,
    stamp_of,
    students_where,
    tests_where,
)
from solvers.teaching.marking import MAX_CHARACTERS
from solvers.teaching.variants.names import checked_name

WRONG_CODES = 10  # different ones in a minute, from one network address
GRACE = 5  # seconds after the deadline in which an answer that was on its way still counts


class Door:
    """Finds tests by their codes, slowly enough that a code cannot be guessed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wrong: dict[tuple[str, str], float] = {}  # when an address last tried a code

    def enter(self, browser: str, typed: str, address: str) -> "Pupil":
        """A browser that holds a name in the test is never kept waiting."""
        code, stamp = "".join(typed.split()).replace("-", ""), stamp_of(browser)
        if len(code) != CODE_DIGITS or not code.isdecimal():
            raise InputError(_("a code has {n} digits", n=CODE_DIGITS))
        found = tests_where("code = ?", code)
        if found and students_where("test = ? AND browser = ?", found[0].id, stamp):
            return Pupil(browser, found[0].id)
        with self._lock:
            now = time.monotonic()
            self._wrong = {attempt: at for attempt, at in self._wrong.items() if at > now - 60}
            if sum(whose == address for whose, _code in self._wrong) >= WRONG_CODES:
                raise LimitError(_("too many wrong codes. Wait a minute, then try again"))
            if not found:
                self._wrong[address, code] = now
                raise InputError(_("no test has this code. Check it against the teacher's screen"))
        return Pupil(browser, found[0].id)


def tests_sat(browser: str) -> list[ClassTest]:
    return tests_where("id IN (SELECT test FROM students WHERE browser = ?)", stamp_of(browser)) if browser else []


@dataclass(frozen=True)
class Pupil:
    """A browser that has given a test's code."""

    browser: str
    test_id: int

    def test(self) -> ClassTest:
        for test in tests_where("id = ?", self.test_id):
            return test
        raise InputError(_("the teacher has deleted this test"))

    def own(self) -> Student | None:
        """The student whose name this browser holds."""
        return next(iter(students_where("test = ? AND browser = ?", self.test_id, stamp_of(self.browser))), None)

    def free_names(self) -> list[str]:
        condition = "test = ? AND browser IS NULL AND NOT on_paper"
        return [student.name for student in students_where(condition, self.test_id)]

    def join(self, typed: str) -> None:
        """Take a name, picked or typed. One that is not on the list gets a variant that the fewest others have."""
        name = checked_name(typed)
        if not (words := name_words(name)):
            raise InputError(_("type your surname and first name"))
        with database().writing() as connection:
            if (test := self.test()).ended:
                raise InputError(_("the test has ended"))
            if self.own():
                return
            students = students_where("test = ?", test.id)
            student = next((one for one in students if name_words(one.name) == words), None)
            if student and not student.is_free:
                raise InputError(_("the name “{name}” is taken. If it is yours, tell the teacher", name=student.name))
            users = Counter(one.variant for one in students)
            variant = min(range(len(test.class_set.variants)), key=users.__getitem__)
            place = student.id if student else add_student(connection, test.id, name, variant)
            connection.execute("UPDATE students SET browser = ? WHERE id = ?", (stamp_of(self.browser), place))
            note_change(connection, test.id)

    def save(self, question: str, cells: Sequence[str]) -> None:
        """The answer is on the disk when this returns."""
        if len(" ".join(cells)) > MAX_CHARACTERS:
            raise LimitError(_("an answer is at most {n:,} characters long", n=MAX_CHARACTERS))
        with self._working() as (connection, test, student):
            if student.handed_in:
                raise InputError(_("you have handed the work in"))
            if test.deadline and time.time() > test.deadline + GRACE:
                raise InputError(_("the time is up"))
            answers = json.dumps(student.cells | {question: list(cells)})
            connection.execute("UPDATE students SET answers = ? WHERE id = ?", (answers, student.id))

    def hand_in(self, is_done: bool = True) -> None:
        with self._working() as (connection, _test, student):
            when = time.time() if is_done else None
            connection.execute("UPDATE students SET handed_in = ? WHERE id = ?", (when, student.id))

    @contextmanager
    def _working(self) -> Iterator[tuple[sqlite3.Connection, ClassTest, Student]]:
        with database().writing() as connection:
            test, student = self.test(), self.own()
            if student is None:
                raise InputError(_("this browser holds no name in the test"))
            if test.ended:
                raise InputError(_("the test has ended"))
            if student.on_paper:
                raise InputError(_("the teacher has entered your answers from paper"))
            yield connection, test, student
            note_change(connection, test.id)
