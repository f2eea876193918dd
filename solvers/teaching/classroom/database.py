"""The one file that the server keeps: where it is, its tables, and what is said when it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from solvers.core.errors import InputError
from solvers.locale import Text, _

DATA_VARIABLE = "KAMNI_DATA"
VERSION = 1
_APPLICATION = int.from_bytes(b"Kmni")
_PATIENCE = 10  # seconds to wait for another process
_SCHEMA = (
    """CREATE TABLE tests (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, code TEXT UNIQUE, title TEXT NOT NULL,
        site TEXT NOT NULL, started REAL NOT NULL, deadline REAL, ended REAL, revision INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE sets (test INTEGER PRIMARY KEY REFERENCES tests ON DELETE CASCADE, saved TEXT NOT NULL)",
    """CREATE TABLE teachers (
        test INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE, browser TEXT NOT NULL,
        PRIMARY KEY (browser, test))""",
    """CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT, test INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE,
        name TEXT NOT NULL, variant INTEGER NOT NULL, listed INTEGER NOT NULL DEFAULT 0, browser TEXT,
        on_paper INTEGER NOT NULL DEFAULT 0, handed_in REAL, answers TEXT NOT NULL DEFAULT '{}',
        UNIQUE (test, browser))""",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)


class StoreError(InputError):
    """The file could not be read or written. Nothing in it was changed."""


class Database:
    """Threads share one connection; other processes may have the same file open."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """Reading makes no file."""
        with self._guarded():
            if self._connection is None and not self.path.exists():
                return []
            return self._connected().execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the end of the block. `rows` inside it sees no other writer."""
        with self._guarded(), self._connected() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                self.close()  # the next try sees a file that was repaired or replaced meanwhile
                raise self._refusal(_cause(error)) from error

    def _refusal(self, cause: Text) -> StoreError:
        return StoreError(_("the file of class tests, {path}, cannot be used: {cause}", path=self.path, cause=cause))

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        connection.row_factory = sqlite3.Row
        for setting in ("synchronous = EXTRA", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")
        if _number(connection, "page_count") == 0:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for statement in () if _number(connection, "user_version") else _SCHEMA:
                    connection.execute(statement)
        is_ours = _number(connection, "application_id") == _APPLICATION
        if is_ours and _number(connection, "user_version") > VERSION:
            raise self._refusal(_("this was saved by a newer version of Kamni. Update the program to open it"))
        if not is_ours or connection.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise self._refusal(_DAMAGED)


def database() -> Database:
    """In the folder that `KAMNI_DATA` names, or else in the user's data folder."""
    return _database(os.environ.get(DATA_VARIABLE, ""))


def data_folder(chosen: str) -> Path:
    from platformdirs import user_data_path

    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Kamni", appauthor=False)


@cache
def _database(chosen: str) -> Database:
    return Database(data_folder(chosen) / "tests.sqlite3")


_DAMAGED = _("it is damaged, or is not Kamni's. It is left as it is: restore a copy, or move it away to start afresh")


def _number(connection: sqlite3.Connection, pragma: str) -> int:
    return int(connection.execute(f"PRAGMA {pragma}").fetchone()[0])


def _cause(error: Exception) -> Text:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return _("the disk is full. What was saved before is safe: free some space and try again")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _DAMAGED
        case sqlite3.SQLITE_BUSY:
            return _("another program is holding it. Try again")
    return _("check that the disk has room and the folder can be written to ({error})", error=error)
