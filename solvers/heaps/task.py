"""The one description of a heap game and its questions. Its fields are the task file's keys, as typed."""

from collections.abc import KeysView, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from solvers.core.errors import InputError, LimitError, did_you_mean
from solvers.core.outcomes import PETYA_AND_VANYA, Players
from solvers.heaps.language.parser import MAX_QUESTION_MOVES
from solvers.locale import Name, Text, _

MAX_MOVES = 50
MAX_QUESTIONS = 20
MAX_NAME = 40


@dataclass(frozen=True, kw_only=True)
class Question:
    """Which starts fit (`when`), and what to report of them (`answer`)."""

    name: str
    when: str | None = None
    answer: str = "all"
    of: str | None = None
    order: str = "ascending"
    expects: int | None = None
    start: str | None = None
    where: str | None = None
    moves: tuple[str, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Task:
    """A heap game and its questions. Expressions are checked when it is solved, so a draft can be held too."""

    start: str | None = None
    where: str | None = None
    moves: tuple[str, ...] = ()
    end: str = "false"
    last_mover_wins: str = "true"
    keep: str = "true"
    no_repeat: str | None = None
    move_limit: int | None = None
    players: tuple[str, str] | None = None
    negative: bool = False
    questions: tuple[Question, ...] = ()

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Task":
        """A task from the task file's keys and values."""
        entries = _entries(data, Task)
        questions = entries.pop("questions", {})
        if not isinstance(questions, Mapping) or not all(isinstance(table, Mapping) for table in questions.values()):
            raise InputError(_("each question needs a table of its own, such as [questions.19]")).at(field("questions"))
        if len(questions) > MAX_QUESTIONS:
            raise LimitError(_("a task has at most {n} questions", n=MAX_QUESTIONS))
        return cls(**entries, questions=tuple(_question(str(name), table) for name, table in questions.items()))

    def to_dict(self) -> dict[str, Any]:
        """The task file's keys and values, without those left at their defaults."""
        data = _changed(self)
        if data.pop("questions", None):
            data["questions"] = {question.name: _changed(question) for question in self.questions}
        return data

    def about(self, question: Question | None) -> "Task":
        """The game that a question is about, with no questions: equal for questions that share their game."""
        game = self._game
        if question and question.start is not None:
            game = replace(game, start=question.start, where=question.where)
        elif question and question.where is not None:
            game = replace(game, where=question.where)
        return replace(game, moves=question.moves) if question and question.moves is not None else game

    @cached_property
    def _game(self) -> "Task":
        return replace(self, questions=())

    @property
    def names(self) -> Players:
        """The players, for texts in either language."""
        if self.players is None:
            return PETYA_AND_VANYA
        usual = {spelling: name for name in PETYA_AND_VANYA for spelling in (name.ru, name.en)}
        first, second = (usual.get(name, Name(name, name)) for name in self.players)
        return first, second


_FIELDS = {
    "start": _("the heaps at the start"),
    "where": _("the range"),
    "moves": _("the moves"),
    "end": _("the end of the game"),
    "last_mover_wins": _("when the last mover wins"),
    "keep": _("the condition after every move"),
    "no_repeat": _("the ban on repeats"),
    "move_limit": _("the move limit"),
    "players": _("the players"),
    "negative": _("negative numbers"),
    "questions": _("the questions"),
    "when": _("the condition"),
    "answer": _("what to find"),
    "of": _("the value to report"),
    "order": _("the order"),
    "expects": _("the number of values asked for"),
}


def field(key: str) -> Text:
    """A key as an error names it: the form's words, then the file's."""
    return _("{words} ({key})", words=_FIELDS[key], key=key)


def _question(name: str, table: Mapping[str, Any]) -> Question:
    try:
        if not 0 < len(name) <= MAX_NAME or not name.isprintable():
            raise InputError(_("a name has 1 to {n} characters", n=MAX_NAME))
        if misplaced := set(table) & (_keys(Task) - _keys(Question) - {"questions"}):
            raise InputError(_("“{key}” belongs to the game: put it above the first question", key=min(misplaced)))
        entries = _entries(table, Question)
        if "answer" not in entries:
            raise InputError(_('say what to find, such as answer = "min"'))
        return Question(name=name, **entries)
    except InputError as error:
        raise error.at(_("question {name}", name=name[:MAX_NAME])) from None


def _keys(record: type) -> KeysView[str]:
    return {entry.name: entry for entry in fields(record) if entry.name != "name"}.keys()


def _entries(data: Mapping[str, Any], record: type) -> dict[str, Any]:
    keys, entries = _keys(record), {}
    for key, value in data.items():
        if key not in keys:
            raise InputError(_("unknown key “{key}”. {hint}", key=key[:MAX_NAME], hint=did_you_mean(key, keys)))
        try:
            entries[key] = value if key == "questions" else _value(key, value)
        except InputError as error:
            raise error.at(field(key)) from None
    return entries


def _value(key: str, value: Any) -> Any:
    if key in ("move_limit", "expects"):
        if type(value) is not int or not 1 <= value <= MAX_QUESTION_MOVES:
            raise InputError(_("a whole number from 1 to {n} is needed, with no quotes", n=MAX_QUESTION_MOVES))
        return value
    if key == "negative":
        if type(value) is not bool:
            raise InputError(_("true or false is needed, with no quotes"))
        return value
    if key in ("moves", "players"):
        if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
            example = '["+1", "*2"]' if key == "moves" else '["Anna", "Boris"]'
            raise InputError(_("a list of quoted texts is needed, such as {example}", example=example))
        if key == "players":
            check_players(value)
        elif len(value) > MAX_MOVES:
            raise LimitError(_("a game has at most {n} moves", n=MAX_MOVES))
        return tuple(value)
    if isinstance(value, int):  # `start = 15` and `last_mover_wins = false` mean what they say
        return str(value).lower()
    if not isinstance(value, str):
        raise InputError(_("a quoted text is needed"))
    return value


def check_players(names: list[str] | tuple[str, ...]) -> None:
    if len(set(names)) != 2 or len(names) != 2:
        raise InputError(_("two different names are needed"))
    if not all(name.strip() and len(name) <= MAX_NAME and name.isprintable() for name in names):
        raise InputError(_("a name has 1 to {n} characters", n=MAX_NAME))


def _changed(record: Task | Question) -> dict[str, Any]:
    values = {entry.name: (getattr(record, entry.name), entry.default) for entry in fields(record)}
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, (value, default) in values.items()
        if key != "name" and (value != default or key == "answer")
    }
