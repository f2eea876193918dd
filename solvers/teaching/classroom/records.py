"""A test and its students, as they are stored. Who may read or change them is for `teacher` and `student` to say."""

import hashlib
import json
import re
import sqlite3
import time
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _, verbatim
from solvers.teaching.classroom.database import database
from solvers.teaching.variants import ClassSet, parse_set

MAX_STUDENTS = 300
CODE_DIGITS = 6


@dataclass(frozen=True)
class ClassTest:
    """Times are seconds since 1970. A test on paper has no `code`, and has ended from the start."""

    id: int
    key: str  # the teacher's
    code: str | None
    title: str
    site: str  # the app's address for the teacher who started it
    started: float
    deadline: float | None
    ended: float | None
    revision: int  # grows with every change

    @property
    def class_set(self) -> ClassSet:
        return stored_set(self.key)

    @property
    def name(self) -> Text:
        return verbatim(self.title) if self.title else _("Test {n}", n=self.id)

    @property
    def date(self) -> str:
        return time.strftime("%d.%m.%Y %H:%M", time.localtime(self.started))

    @property
    def seconds_left(self) -> float | None:
        return None if self.deadline is None or self.ended else max(self.deadline - time.time(), 0)

    @property
    def status(self) -> Text:
        if self.code is None:
            return _("on paper")
        return _("has ended") if self.ended else _("is running")


@dataclass(frozen=True)
class Student:
    id: int
    name: str
    variant: int  # its place in the set, from 0
    listed: bool  # the name came with the set
    joined: bool  # a browser holds the name
    on_paper: bool
    handed_in: float | None
    cells: dict[str, list[str]]  # by question

    @property
    def typed(self) -> dict[str, str]:
        return {question: " ".join(cells).strip() for question, cells in self.cells.items()}

    @property
    def is_free(self) -> bool:
        return not (self.joined or self.on_paper)

    @property
    def is_absent(self) -> bool:
        return self.is_free and not any(self.typed.values())


def tests_where(condition: str, *values: object) -> list[ClassTest]:
    """The latest first."""
    return [
        ClassTest(**row) for row in database().rows(f"SELECT * FROM tests WHERE {condition} ORDER BY id DESC", *values)
    ]


def students_where(condition: str, *values: object) -> list[Student]:
    rows = database().rows(f"SELECT * FROM students WHERE {condition} ORDER BY id", *values)
    return [
        Student(
            row["id"],
            row["name"],
            row["variant"],
            bool(row["listed"]),
            row["browser"] is not None,
            bool(row["on_paper"]),
            row["handed_in"],
            json.loads(row["answers"]),
        )
        for row in rows
    ]


def running_tests() -> list[ClassTest]:
    return tests_where("ended IS NULL")


def add_student(connection: sqlite3.Connection, test: int, name: str, variant: int, listed: bool = False) -> int:
    if connection.execute("SELECT count(*) FROM students WHERE test = ?", (test,)).fetchone()[0] >= MAX_STUDENTS:
        raise LimitError(_("a test has at most {n} students", n=MAX_STUDENTS))
    query = "INSERT INTO students (test, name, variant, listed) VALUES (?, ?, ?, ?)"
    return connection.execute(query, (test, name, variant, listed)).lastrowid or 0


def note_change(connection: sqlite3.Connection, test: int) -> None:
    connection.execute("UPDATE tests SET revision = revision + 1 WHERE id = ?", (test,))


def stamp_of(browser: str) -> str:
    """What is stored of a browser's secret, so that a copy of the file lets nobody pass for a student."""
    if not browser:
        raise InputError(_("a class test needs cookies. Allow them for this site, and reload the page"))
    return hashlib.sha256(browser.encode()).hexdigest()


def name_words(name: str) -> frozenset[str]:
    """Equal for «Орлова Алёна» and «алена орлова»."""
    return frozenset(re.findall(r"\w+", name.casefold().replace("ё", "е")))


def told_apart(name: str, taken: Collection[frozenset[str]]) -> str:
    """The name, with a number after it if it has namesakes."""
    spellings = (name if number == 1 else f"{name} ({number})" for number in range(1, len(taken) + 3))
    return next(spelling for spelling in spellings if name_words(spelling) not in taken)


@lru_cache(32)
def stored_set(key: str) -> ClassSet:
    """That of the test with this key. It never changes."""
    for row in database().rows("SELECT saved FROM sets JOIN tests ON test = id WHERE key = ?", key):
        return parse_set(row["saved"])
    raise InputError(_("the teacher has deleted this test"))
