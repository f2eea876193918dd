"""The games of a document, each with its name, its text and its reading."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from solvers.core.errors import InputError
from solvers.core.pacing import checkpoint
from solvers.heaps import Task
from solvers.locale import Text, _
from solvers.statements.reading.record import Reading, excerpt
from solvers.statements.sources.document import Document, Progress

if TYPE_CHECKING:
    from solvers.statements.sources.finding.notes import Note

_LONGEST_STATEMENT = 4000  # characters
_STUMP = 100  # characters of the next problem that were selected with this one
_MOST_NOTES = 10  # that a game is read again with


def read_statement(text: str, dismissed: Collection[str] = ()) -> Reading:
    """How a statement in Russian is understood. Raises `InputError` for a text that is empty, too long or no game.
    `dismissed` are the phrases of clauses that the user says change nothing."""
    from solvers.statements.reading.reader import read

    return read(text, dismissed)


@dataclass(frozen=True, kw_only=True)
class FoundGame:
    """Either `task` holds the questions that are safe to answer, or `error` says why no answer may be given."""

    text: str  # with the questions and rules that it shares with others
    label: str = "#1"  # the number, or else the heading, or else the place; no two games of a document have the same
    number: str | None = None  # the document's own, if that is sure
    heading: str = ""
    place: int = 1
    page: int | None = None
    reading: Reading | None = None
    task: Task | None = None
    error: Text | None = None
    doubt: Text | None = None  # the error, if it is about how the document was cut and not about the text
    warnings: tuple[Text, ...] = ()

    @property
    def needs_look(self) -> bool:
        if self.task is None or not self.task.questions:
            return True
        return self.reading is not None and bool(self.reading.unread or self.reading.doubts)

    def safe_task(self) -> Task:
        """The task, or `InputError` with why there is none."""
        if self.task is None:
            raise InputError(self.error or _("the text is empty"))
        return self.task

    def repaired(self, text: str) -> "FoundGame":
        """The game under the same name, read from another text."""
        blank = replace(self, text=text, reading=None, task=None, error=None, doubt=None, warnings=())
        try:
            reading = read_statement(text)
            if not reading.answerable:
                cause = _("no answer is given, because of this: {cause}", cause=reading.obstacles[0])
                return replace(blank, reading=reading, error=cause)
            return replace(blank, reading=reading, task=reading.chosen(), warnings=reading.cautions())
        except InputError as error:
            checkpoint()  # a stop ordered from outside is no fault of this game
            return replace(blank, error=error.text)


def games_in_document(document: Document, progress: Progress | None = None) -> tuple[FoundGame, ...]:
    """Raises `InputError` if there is none."""
    from solvers.statements.sources.finding import statements_in

    statements = statements_in(document)
    if not statements:
        raise InputError(_("no game was found in the text: paste a statement in Russian, with its rules and questions"))
    games = []
    for place, statement in enumerate(statements, 1):
        named = FoundGame(text="", number=statement.number, heading=statement.heading, place=place, page=statement.page)
        game = _best_reading(named, statement.wordings, statement.asked)
        if doubt := statement.doubt or _note_left_out(game, statement.notes):
            game = replace(game, task=None, error=doubt, doubt=doubt, warnings=())
        games.append(game)
        if progress:
            progress(place, len(statements))
    if len(games) > 1 and (whole := _read_as_one(games, document.text)):
        games = [whole]
    if len(games) == 1 and games[0].reading is None and games[0].error:
        raise InputError(games[0].error)
    return _labelled(games)


def chosen_games(games: Sequence[FoundGame], choice: str) -> tuple[FoundGame, ...]:
    """The games that a text like «39–45, 52» names: by their numbers, or by their places if none has a number."""
    numbered = any(game.number for game in games)
    names = {(game.number if numbered else str(game.place)) or game.label: game for game in games}
    if labelled := [game for game in games if game.label == choice.strip()]:
        return tuple(labelled)
    chosen: list[FoundGame] = []
    for part in re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–—−]|\.\.+|…)\s*", "-", choice.replace("№", " "))):
        first, dash, last = part.partition("-")
        if part in names:
            chosen.append(names[part])
        elif part:
            if missing := [end for end in ([first, last] if dash and first and last else [part]) if end not in names]:
                raise InputError(_("there is no game {number} in the document", number=missing[0][:40]))
            low, high = sorted([names[first].place, names[last].place])
            chosen += [game for game in games if low <= game.place <= high]
    return tuple({game.place: game for game in chosen}.values())


def _best_reading(named: FoundGame, wordings: Sequence[str], asked: int) -> FoundGame:
    """The first wording that is understood in full and loses no question, or else the first that is understood best."""
    tried = []
    for wording in wordings:
        checkpoint()
        tried.append(named.repaired(wording))
        if not tried[-1].needs_look and _understood(tried[-1]) >= asked:
            return tried[-1]
    return max(tried, key=_understood)


def _read_as_one(games: Sequence[FoundGame], text: str) -> FoundGame | None:
    """A short statement in unusual words may be cut into pieces, and so may one that repeats its rules for each
    question. It is one game if the reader takes all of it so."""
    with_moves = [game for game in games if game.reading and all(gap.part != "moves" for gap in game.reading.missing)]
    is_numbered = [game.number for game in games] == ["19", "20", "21"] and not any(game.doubt for game in games)
    repeats_rules = is_numbered and bool(with_moves)
    if len(text) > _LONGEST_STATEMENT * (3 if repeats_rules else 1) or (len(with_moves) > 1 and not repeats_rules):
        return None
    whole = FoundGame(text="", page=games[0].page).repaired(text.strip())
    if whole.needs_look or not whole.reading:
        return None
    if repeats_rules:
        apart = [replace(game.task, questions=()) for game in games if game.task and len(game.task.questions) == 1]
        return (
            whole
            if whole.task and apart == [replace(whole.task, questions=())] * 3 and _understood(whole) == 3
            else None
        )
    asides = whole.reading.set_aside
    has_another_task = any(own.kind == "task" and len(own.text) > _STUMP for own in asides)
    if has_another_task or (with_moves and any(own.kind in ("answer", "solution") for own in asides)):
        return None
    return whole if _understood(whole) > max(map(_understood, games)) else None


def _note_left_out(game: FoundGame, notes: Sequence["Note"]) -> Text | None:
    """The doubt, if a note that may concern the game is not among its rules, and could change them."""
    for n, note in enumerate(notes):
        checkpoint()
        if note.misplaced:
            heeded = game.task is None or not _heeds(game, note.rule)
        elif not (heeded := _heeds(game, note.rule)) and n < _MOST_NOTES:
            noted = game.repaired(f"{note.rule}\n{game.text}")
            heeded = _heeds(noted, note.rule) and _outcome(noted) == _outcome(game)
        if not heeded:
            return _(
                "the document also says “{note}”, and it is not clear whether that is a rule of this game: "
                "check its text",
                note=excerpt(note.words),
            )
    return None


def _heeds(game: FoundGame, words: str) -> bool:
    """Whether the words are in its text, and not in a part that the reader set aside."""
    asides = [aside.text for aside in game.reading.set_aside] if game.reading else []
    sought, text, *others = (re.sub(r"[\W_]", "", own.lower()) for own in (words, game.text, *asides))
    return text.count(sought) > sum(other.count(sought) for other in others)


def _outcome(game: FoundGame) -> tuple[Task, int] | None:
    return (game.reading.chosen(), len(game.reading.obstacles)) if game.reading else None


def _understood(game: FoundGame) -> float:
    if game.task:
        return len(game.task.questions)
    return -len(game.reading.obstacles) if game.reading else -math.inf


def _labelled(games: Sequence[FoundGame]) -> tuple[FoundGame, ...]:
    names = Counter(game.number or game.heading for game in games)
    labelled = []
    for game in games:
        name = game.number or game.heading
        is_own = game.number or (name and names[name] == 1 and not name.isdecimal())
        labelled.append(replace(game, label=name if is_own else f"#{game.place} ({name})".removesuffix(" ()")))
    return tuple(labelled)
