"""The game in the making, and the ways in which a phrase may fail to fit it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from solvers.heaps import Task
from solvers.heaps.language.expressions import name
from solvers.heaps.language.model import Ruleset
from solvers.heaps.language.moves import Change
from solvers.locale import Text, _
from solvers.statements.reading.clauses import Piece
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Action, Y
from solvers.statements.reading.record import Alternative, Fork, Missing


class DeclinedError(Exception):
    """A phrase fits the grammar, but not the rest of the statement. `text` says why."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


@dataclass
class Draft:
    """`task` is printed from `rules`. `first` is the player, by order of mention, who moves first."""

    rules: Ruleset
    first: int = 0
    task: Task = field(default_factory=Task)
    actions: list[Action] = field(default_factory=list)
    forks: list[Fork] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    missing: list[Missing] = field(default_factory=list)
    notes: frozenset[Note] = frozenset()

    @property
    def heaps(self) -> int:
        return self.rules.heaps

    def set(self, **rules: Any) -> None:
        """Change some of the rules."""
        self.rules = replace(self.rules, **rules)
        self.task = self.rules.written(self.task)

    def fork(self, piece: Piece, *readings: tuple[Text, dict[str, Any]]) -> None:
        """Take the first of several fair readings of the rules, and remember them all."""
        alternatives = []
        for meaning, rules in readings:
            task = replace(self.rules, **rules).written(self.task)
            alternatives.append(Alternative(meaning, tuple((key, getattr(task, key)) for key in rules)))
        self.set(**readings[0][1])
        self.forks.append(Fork(piece.phrase, None, tuple(alternatives)))

    def seat(self, player: int) -> int:
        """0 for whoever moves first and 1 for the other, from the grammar's value for a player."""
        return player - 2 if player > 1 else player ^ self.first

    @property
    def onward(self) -> str | None:
        """`>=` if no move takes stones away, `<=` if none adds any."""
        changes = [change for action in self.actions for change in action.move.changes]
        signs = {_way(change) for change in changes}
        return signs.pop() if len(signs) == 1 else None


def _way(change: Change) -> str | None:
    value = change.value
    while value.op in ("+", "-") and value.args[0].args:
        value = value.args[0]
    if value.op == "/" and value.args[0].op == "*":
        return ">=" if value.args[0].args[0].value > value.args[1].value else "<="
    if value.op in ("-", "/"):
        return "<=" if value.args[0] == name(change.heap) else None
    return ">=" if value.op in ("+", "*") or value == Y else None


@contextmanager
def judging(piece: Piece) -> Iterator[None]:
    """Note on the piece why it cannot be taken, if it cannot."""
    try:
        yield
    except DeclinedError as error:
        piece.trouble = piece.trouble or error.text


def contradiction() -> DeclinedError:
    return DeclinedError(_("this contradicts what is said elsewhere"))


def stray() -> DeclinedError:
    return DeclinedError(_("it is not clear what this refers to"))


def misfit() -> DeclinedError:
    return DeclinedError(_("this does not fit the number of heaps"))


def unclear() -> DeclinedError:
    return DeclinedError(_("the condition is not clear"))
