"""What the Solve page remembers besides the task in hand: the statement, and which parts of the page are open."""

import zlib
from dataclasses import dataclass, field

from pages.parts.picking import Picked
from pages.visitor.cache import cached
from pages.visitor.in_hand import InHand
from pages.visitor.session import scroll_to
from pages.visitor.state import State
from solvers.core.errors import InputError
from solvers.heaps import Task
from solvers.heaps.views.form import Form
from solvers.heaps.views.form_merging import merged
from solvers.locale import Text
from solvers.statements import Fork, Reading, read_statement


@dataclass
class View(State):
    form_open: bool = False
    unusual_open: bool = False
    more_open: dict[int, bool] = field(default_factory=dict)  # by a question's place in the form
    reading_open: bool = False
    tab: str = "chart"
    picked: Picked = field(default_factory=Picked)
    explained: str | None = None  # the question whose start was picked by "Show the strategy"
    strategy_open: bool = False
    close_up: bool = False
    grundy: bool = False
    table_page: tuple[int, int] = (0, 1)  # the stamp of a board, and the page of its table that was asked for

    def open_form(self, part: str = "form") -> None:
        self.form_open = True
        scroll_to(part)


@dataclass
class Statement(State):
    text: str = ""
    choices: dict[str, int] = field(default_factory=dict)  # by `fork_name`
    dismissed: list[str] = field(default_factory=list)  # phrases of which the visitor said that they change nothing
    vouched: bool = False  # the visitor said that the form holds whatever was not read
    handed: Task | None = None  # what the latest reading put in the form

    @property
    def stamp(self) -> str:
        return str(zlib.crc32(" ".join(self.text.split()).encode()))

    @property
    def is_in_hand(self) -> bool:
        return InHand.get().source == self.stamp

    def reading(self) -> Reading | Text | None:
        """How the text is understood, or why it is refused; None if there is no text."""
        return _read(self.text, tuple(self.dismissed)) if self.text.strip() else None

    def chosen(self, reading: Reading) -> tuple[int | None, ...]:
        made = ((self.choices.get(fork_name(fork)), fork) for fork in reading.forks)
        return tuple(choice if choice in range(len(fork.alternatives)) else None for choice, fork in made)

    def paste(self, text: str) -> None:
        before, self.text = self.stamp, text
        if self.stamp != before:
            self.choices, self.dismissed, self.vouched = {}, [], False
        self.hand_over()

    def choose(self, fork: Fork, choice: int) -> None:
        self.choices[fork_name(fork)] = choice
        self.hand_over()

    def dismiss(self, phrase: str) -> None:
        self.dismissed.append(phrase)
        self.hand_over()

    def recall(self, phrase: str) -> None:
        self.dismissed, self.vouched = [other for other in self.dismissed if other != phrase], False
        self.hand_over()

    def vouch(self) -> None:
        self.vouched, InHand.get().unconfirmed = self.is_in_hand, False
        scroll_to("answers")

    def hand_over(self) -> None:
        """Put what was read in hand. Whatever the visitor has changed in this statement's form stays."""
        hand, reading = InHand.get(), self.reading()
        if not isinstance(reading, Reading):
            hand.outdated = reading is not None
            return
        choices = self.chosen(reading)
        task, edited = reading.chosen(choices), None
        if not self.is_in_hand:
            self.vouched = False
        elif hand.edited and self.handed:
            edited, hand.edited = merged(Form.of(self.handed), hand.form, Form.of(task)), False
        undecided = [fork for fork, choice in zip(reading.forks, choices, strict=True) if choice is None]
        open_rules = any(fork.question is None and not fork.affects for fork in undecided)
        hand.take(task, (open_rules or not reading.answerable) and not self.vouched, self.stamp)
        self.handed = task
        if edited:
            hand.form = edited
            hand.apply_form()


def fork_name(fork: Fork) -> str:
    """It stays the same when another phrase is dismissed, which a fork's number may not."""
    return str(zlib.crc32(f"{fork.question} {fork.phrase} {fork.alternatives[0].meaning}".encode()))


@cached
def _read(text: str, dismissed: tuple[str, ...]) -> Reading | Text:
    try:
        return read_statement(text)
    except InputError as error:
        return error.text
