"""The ways in: a file of any kind, or a pasted text, to the games in it."""

import re
from collections.abc import Sequence

from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.heaps import Task, parse_task
from solvers.locale import Text, _
from solvers.statements.sources import formats
from solvers.statements.sources.document import Document, Progress
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.games import FoundGame, games_in_document

EXTENSIONS = (*formats.EXTENSIONS, "toml")

_TASK_LINE = re.compile(r"""^[ \t]*(?:["']?[A-Za-z_]{2,}["']?[ \t]*[=:]|\[+[ \t]*questions?\b)(?!//)""", re.MULTILINE)
_PROSE = re.compile(r"^[^#=\n]*[а-я]{3} [а-я]{3}", re.MULTILINE)
_COMMENTED = re.compile(r"^[ \t]*#.*[а-я]{3} [а-я]{3}", re.MULTILINE)
_MOVES_KEY = re.compile(r"""^[ \t]*["']?moves\b""", re.MULTILINE)
_PROGRAM = re.compile(
    r"^[ \t]*(?:(?:def|for|while|if) .*:|print ?\(.*|from \w+ import .*|\w+ = lambda .*)[ \t]*$", re.MULTILINE
)
_WHOLE, _OPENING = 1000, 300  # the progress of all the work, and of opening the file


def games_in_file(data: bytes, name: str, progress: Progress | None = None) -> tuple[FoundGame, ...]:
    """The games in a document, or the one in a task file. Raises `InputError` if the file cannot be read or holds
    none; a game that cannot be read has its own `error`."""
    if name.lower().endswith(".toml"):
        return (FoundGame(task=parse_task(data), text=decode(data)),)
    document = formats.read_document(data, _part_of(progress, 0, _OPENING))
    return _games(document, _part_of(progress, _OPENING, _WHOLE))


def games_in_text(text: str, progress: Progress | None = None) -> tuple[FoundGame, ...]:
    """As `games_in_file`, for a pasted text."""
    if len(text) > refusals.MAX_CHARACTERS or text.count("\n") > refusals.MAX_PARAGRAPHS:
        raise refusals.too_long()
    return _games(Document.from_text(text), progress)


def only_game(games: Sequence[FoundGame]) -> FoundGame:
    """The game of a file that must hold just one."""
    if len(games) > 1:
        raise InputError(
            _(
                "the file holds {n} {n:statement|statements}: give them one at a time, or use kamni solve --all",
                n=len(games),
            )
        )
    return games[0]


def load_task(data: bytes, name: str) -> tuple[Task, tuple[Text, ...]]:
    """The task in a file with one game, with only the questions that are safe to answer, and the warnings.
    Raises `InputError` that names the clause which stops the answer."""
    game = only_game(games_in_file(data, name))
    return game.safe_task(), game.warnings


def _games(document: Document, progress: Progress | None) -> tuple[FoundGame, ...]:
    text = document.text
    is_printed = any(paragraph.page for paragraph in document.paragraphs)
    is_told = _PROSE.search(text) or (_COMMENTED.search(text) and not _MOVES_KEY.search(text))
    if not is_printed and _TASK_LINE.search(text) and not is_told and not _PROGRAM.search(text):
        return (FoundGame(task=parse_task(text), text=text),)
    return games_in_document(document, progress)


def _part_of(progress: Progress | None, start: int, end: int) -> Progress | None:
    if progress is None:
        return None
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), _WHOLE)
