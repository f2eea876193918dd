"""The task in hand. It follows the visitor from page to page and lives in the address."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from pages.visitor.cache import cached
from pages.visitor.state import State
from solvers.core.links import pack, unpack
from solvers.heaps import HeapGame, Question, Solution, Task, dump_task, parse_task, solve
from solvers.heaps.presets import EXAMPLE
from solvers.heaps.solving.game import EXPLORED
from solvers.heaps.views.board import game_task
from solvers.heaps.views.form import Form
from solvers.heaps.views.form_problems import Problems, form_problems

UNCONFIRMED = "# unconfirmed\n"


@dataclass(frozen=True)
class Replaced:
    """An edited form whose place another task has taken."""

    form: Form
    unconfirmed: bool


@dataclass
class InHand(State):
    LINKED = ("task",)

    task: Task = EXAMPLE  # while the form has problems, the last task that it made
    unconfirmed: bool = False  # it may lack rules of its statement, so no page should answer for it
    form: Form = field(default_factory=lambda: Form.of(EXAMPLE))
    edited: bool = False
    replaced: Replaced | None = None
    source: str = ""  # stands for the statement that the task was read from
    outdated: bool = False  # a statement or a file has been refused since, and these answers are not for it

    def address(self) -> Mapping[str, object]:
        return {"task": _packed(self.task, self.unconfirmed)}

    def follow(self, link: Mapping[str, str]) -> None:
        text = unpack(link["task"])
        self.take(parse_task(text), unconfirmed=text.startswith(UNCONFIRMED))

    def link_text(self) -> str:
        return _link_text(self.task, self.unconfirmed)

    def take(self, task: Task, unconfirmed: bool = False, source: str = "") -> None:
        """Take a task in hand and fill the form with it."""
        if self.edited:
            self.replaced = Replaced(self.form, self.unconfirmed)
        self.task, self.form, self.unconfirmed, self.source = task, Form.of(task), unconfirmed, source
        self.edited = self.outdated = False

    def apply_form(self) -> None:
        """After each change of the form."""
        self.edited, self.outdated = True, False
        if not self.problems():
            self.task = self.form.task()

    def bring_back(self) -> None:
        """Return to the form that was replaced."""
        if replaced := self.replaced:
            self.replaced = None
            self.take(self.task, replaced.unconfirmed)
            self.form = replaced.form
            self.apply_form()

    def problems(self) -> Problems:
        return form_problems(self.form) if self.edited else {}


def _link_text(task: Task, unconfirmed: bool) -> str:
    return (UNCONFIRMED if unconfirmed else "") + dump_task(task)


@lru_cache(maxsize=128)  # each drawing looks at the address twice
def _packed(task: Task, unconfirmed: bool) -> str:
    return pack(_link_text(task, unconfirmed))


def solution_of(task: Task) -> Solution:
    """The task's answers, cached. Call it inside `guarded`."""
    return _solved(replace(task, move_limit=None))


def game_of(task: Task, question: Question | None = None) -> HeapGame:
    """The task's game, or a question's, cached. Call it and its methods inside `guarded`."""
    return _game(game_task(task, question))


_solved = cached(solve)


@cached
def _game(task: Task) -> HeapGame:
    return HeapGame(task, most=EXPLORED)
