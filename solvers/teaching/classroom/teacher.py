"""What a test's teacher may see and do. A `browser` is the secret that tells one browser from the others."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.papers import Paper, read_papers
from solvers.teaching.classroom.records import (
    CODE_DIGITS,
    MAX_STUDENTS,
    ClassTest,
    Student,
    add_student,
    name_words,
    note_change,
    running_tests,
    stamp_of,
    students_where,
    tests_where,
    told_apart,
)
from solvers.teaching.variants import ClassSet, dump_set, parse_set
from solvers.teaching.variants.settings import check_count

MAX_TESTS, MAX_RUNNING = 500, 20
MAX_MINUTES = 600
_TAUGHT = "id IN (SELECT test FROM teachers WHERE browser = ?)"


@dataclass(frozen=True)
class Intake:
    """What became of a table of answers. Rows that were left out have a line in `problems`."""

    taken: int
    replaced: int
    problems: tuple[Text, ...]


def start_test(
    browser: str, class_set: ClassSet, site: str, minutes: int | None = None, on_paper: bool = False
) -> "Teacher":
    """Store a set as a test that runs from now; or, `on_paper`, as one that only takes tables of answers."""
    check_count(len(class_set.variants), MAX_STUDENTS)
    if not any(variant.answers for variant in class_set.variants):
        raise InputError(_("no question of this set has a certain answer, so nothing can be marked"))
    saved, stamp, now = dump_set(class_set), stamp_of(browser), time.time()
    parse_set(saved)  # what would not open again is not stored
    with database().writing() as connection:
        tests = tests_where("true")
        if len(tests) >= MAX_TESTS:
            raise LimitError(_("{n} tests are stored already. Delete some old ones first", n=MAX_TESTS))
        if not on_paper and len(running_tests()) >= MAX_RUNNING:
            raise LimitError(_("{n} tests are running already. End one of them first", n=MAX_RUNNING))
        code, ended = (None, now) if on_paper else (_new_code(tests), None)
        deadline = now + 60 * minutes if minutes and not on_paper else None
        made = connection.execute(
            "INSERT INTO tests (key, code, title, site, started, deadline, ended) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (secrets.token_urlsafe(24), code, class_set.title, site, now, deadline, ended),
        )
        test, taken = made.lastrowid or 0, set[frozenset[str]]()
        connection.execute("INSERT INTO sets VALUES (?, ?)", (test, saved))
        connection.execute("INSERT INTO teachers VALUES (?, ?)", (test, stamp))
        for place, variant in enumerate(class_set.variants):
            if variant.student:
                taken.add(name_words(name := told_apart(variant.student, taken)))
                add_student(connection, test, name, place, listed=True)
    return Teacher(browser, test)


def admit(browser: str, key: str) -> int | None:
    """Make a browser a teacher of the test that has this key, if one has."""
    for test in tests_where("key = ?", key):
        with database().writing() as connection:
            connection.execute("INSERT OR IGNORE INTO teachers VALUES (?, ?)", (test.id, stamp_of(browser)))
        return test.id
    return None


def tests_taught(browser: str) -> list[ClassTest]:
    return tests_where(_TAUGHT, stamp_of(browser)) if browser else []


@dataclass(frozen=True)
class Teacher:
    """A browser at one test. Every method raises `InputError` unless it is that test's teacher's."""

    browser: str
    test_id: int

    def test(self) -> ClassTest:
        for test in tests_where(f"id = ? AND {_TAUGHT}", self.test_id, stamp_of(self.browser)):
            return test
        raise InputError(_("this test was started in another browser, or has been deleted"))

    def students(self) -> list[Student]:
        return students_where("test = ?", self.test().id)

    def add_time(self, minutes: int) -> None:
        """From the deadline, or from now if that has passed."""
        with self._changing() as connection:
            query = "UPDATE tests SET deadline = max(deadline, ?) + ? WHERE id = ?"
            connection.execute(query, (time.time(), 60 * minutes, self.test_id))

    def end(self) -> None:
        with self._changing() as connection:
            connection.execute("UPDATE tests SET ended = coalesce(ended, ?) WHERE id = ?", (time.time(), self.test_id))

    def delete(self) -> None:
        with self._changing() as connection:
            connection.execute("DELETE FROM tests WHERE id = ?", (self.test_id,))

    def free(self, student: int, keep_answers: bool) -> None:
        """Let another browser take a name. Without its answers, a name that is not on the class list is gone."""
        which, values = "WHERE test = ? AND id = ?", (self.test_id, student)
        with self._changing() as connection:
            connection.execute(f"UPDATE students SET browser = NULL, handed_in = NULL {which}", values)
            if not keep_answers:
                connection.execute(f"UPDATE students SET answers = '{{}}', on_paper = 0 {which}", values)
                connection.execute(f"DELETE FROM students {which} AND NOT listed", values)

    def take_table(self, text: str) -> Intake:
        """Add the rows of a table. One replaces an earlier row of that name, but never answers given on a device."""
        class_set = self.test().class_set
        papers = [paper for paper in read_papers(text, class_set) if not paper.absent]
        if not papers:
            raise InputError(_("the table holds no answers"))
        replaced, problems = 0, []
        with self._changing() as connection:
            known = {name_words(student.name): student for student in self.students()}
            for paper in _named(papers, list(known.values())):
                student, problem = known.get(name_words(paper.name)), paper.problem
                if student and not student.on_paper and any(student.typed.values()):
                    problem = _(
                        "{name} has answered on a device. To use this row, erase those answers", name=paper.name
                    )
                if problem or paper.variant is None:
                    problems.append(
                        _("{place:cap}: {cause}", place=_("line {n} of the table", n=paper.line), cause=problem)
                    )
                    continue
                replaced += bool(student and student.on_paper)
                place = student.id if student else add_student(connection, self.test_id, paper.name, paper.variant)
                cells = json.dumps({question: [typed] for question, typed in paper.typed.items()})
                query = "UPDATE students SET on_paper = 1, variant = ?, answers = ? WHERE id = ?"
                connection.execute(query, (paper.variant, cells, place))
        return Intake(len(papers) - len(problems), replaced, tuple(problems))

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with database().writing() as connection:
            note_change(connection, self.test().id)
            yield connection


def _new_code(tests: Sequence[ClassTest]) -> str:
    lowest, used = 10 ** (CODE_DIGITS - 1), {test.code for test in tests}
    while (code := str(lowest + secrets.randbelow(9 * lowest))) in used:
        pass
    return code


def _named(papers: Sequence[Paper], students: Sequence[Student]) -> Iterator[Paper]:
    """Each under a name of its own: the class list's for a shortened one, and the variant's number for none."""
    listed = {student.variant: student.name for student in students if student.listed}
    taken: set[frozenset[str]] = set()
    for paper in papers:
        if paper.variant is None:
            yield paper
            continue
        words, full = name_words(paper.name), listed.get(paper.variant, "")
        if full and (words <= name_words(full) or name_words(full) <= words):
            name = full
        else:
            name = paper.name if words else f"№ {paper.variant + 1}"
        taken.add(name_words(name := told_apart(name, taken)))
        yield replace(paper, name=name)
