"""The ways in: a file of any kind to a task, and a document to the statements in it."""

import re
from collections.abc import Collection
from itertools import pairwise

from solvers.core.errors import InputError
from solvers.heaps import Task, parse_task
from solvers.locale import Text, _
from solvers.statements.reading.record import MAX_BYTES, Reading
from solvers.statements.sources.formats import read_document

_TASK_LINE = re.compile(r"""^[ \t]*(?:["']?[A-Za-z_]{2,}["']?[ \t]*[=:]|\[+[ \t]*questions?\b)(?!//)""", re.MULTILINE)


def read_statement(text: str, dismissed: Collection[str] = ()) -> Reading:
    """How a statement in Russian is understood. Raises `InputError` for a text that is empty, too long or no game.
    `dismissed` are the phrases of clauses that the user says change nothing."""
    from solvers.statements.reading.reader import read

    return read(text, dismissed)


def load_task(data: bytes, name: str) -> tuple[Task, tuple[Text, ...]]:
    """The task in a task file or a statement, with only the questions that are safe to answer, and the warnings.
    Raises `InputError` that names the clause which stops the answer."""
    if name.lower().endswith(".toml"):
        return parse_task(data), ()
    text = document_text(data, name)
    if _TASK_LINE.search(text) and not re.search(r"^[^#=\n]*[а-я]{3} [а-я]{3}", text, re.MULTILINE):
        return parse_task(text), ()
    if len(text) <= MAX_BYTES and (count := len(split_statements(text))) > 1:
        raise InputError(_("the file holds {n} {n:statement|statements}: give them one at a time", n=count))
    reading = read_statement(text)
    if not reading.answerable:
        raise InputError(_("no answer is given, because of this: {cause}", cause=reading.obstacles[0]))
    return reading.chosen(), reading.cautions()


def document_text(data: bytes, name: str) -> str:
    """The text of a file of any kind that is read. The kind is told by its content, not by `name`."""
    return read_document(data).text


def split_statements(text: str) -> list[str]:
    """The statements in a text, each with its heading. Rules repeated before questions 20 and 21 start no new one."""
    from solvers.statements.sources.splitting import statement_starts

    bounds = [*statement_starts(text), len(text)]
    return [part for start, end in pairwise(bounds) if (part := text[start:end].strip())]
