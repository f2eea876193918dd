"""A statement, with all that the visitor has decided about it and changed in its form."""

import zlib
from copy import deepcopy
from dataclasses import dataclass, field, replace

from pages.visitor.cache import cached
from pages.visitor.guard import BusyError
from pages.visitor.in_hand import InHand
from solvers.core.errors import InputError
from solvers.heaps import Task
from solvers.heaps.views.form import Form
from solvers.heaps.views.form_merging import merged
from solvers.locale import Name, Text
from solvers.statements import Fork, Reading, read_statement


@dataclass(frozen=True)
class Edits:
    before: Task  # what had been read when the form was edited
    form: Form


@dataclass
class Statement:
    text: str = ""
    doubt: Name | None = None  # why the text may not be what its document meant, in both languages
    choices: dict[str, int] = field(default_factory=dict)  # by `fork_name`
    dismissed: list[str] = field(default_factory=list)  # phrases of which the visitor said that they change nothing
    vouched: bool = False  # the visitor said that the form holds whatever was not read
    edits: Edits | None = None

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

    def edited_form(self, reading: Reading) -> Form | None:
        """The form of this reading with the visitor's edits, if there are any."""
        if self.edits is None:
            return None
        return merged(Form.of(self.edits.before), self.edits.form, Form.of(reading.chosen(self.chosen(reading))))

    def is_unconfirmed(self, reading: Reading) -> bool:
        open_rules = any(fork.question is None and not fork.affects for fork in self._undecided(reading))
        return not self.vouched and (open_rules or not reading.answerable or self.doubt is not None)

    def remaining(self, reading: Reading, task: Task) -> Reading:
        """The reading as it bears on a task made from it, less the doubts that the visitor has settled."""
        asked = {question.name for question in task.questions}
        supplied = asked.intersection(reading.unread)
        return replace(
            reading,
            task=task,
            obstacles=(),
            warnings=reading.warnings_apart_from(supplied),
            unread=tuple(name for name in reading.unread if name not in asked),
            forks=tuple(
                replace(fork, affects=tuple(name for name in fork.affects if name not in asked))
                for fork in self._undecided(reading)
            ),
        )

    def reword(self, text: str) -> None:
        """A phrase that was dismissed, or a reading that was chosen, means the same in the new text."""
        before, self.text = self.stamp, text
        if self.stamp != before:
            self.vouched, self.edits = False, None
            self.dismissed = [phrase for phrase in self.dismissed if phrase in " ".join(text.split())]
        self.hand_over()

    def choose(self, fork: Fork, choice: int) -> None:
        self.choices[fork_name(fork)] = choice
        self.hand_over()

    def dismiss(self, *phrases: str) -> None:
        self.dismissed += phrases
        self.hand_over()

    def recall(self, phrase: str) -> None:
        self.dismissed, self.vouched = [other for other in self.dismissed if other != phrase], False
        self.hand_over()

    def vouch(self) -> None:
        self.vouched, InHand.get().unconfirmed = self.is_in_hand, False

    def note_edits(self) -> None:
        """After each change of the form."""
        if self.is_in_hand and isinstance(reading := self.reading(), Reading):
            self.edits = Edits(reading.chosen(self.chosen(reading)), deepcopy(InHand.get().form))

    def hand_over(self) -> None:
        """Put what was read in hand, with whatever the visitor has changed in this statement's form."""
        hand, reading = InHand.get(), self.reading()
        if not isinstance(reading, Reading):
            hand.outdated = reading is not None
            return
        if self.is_in_hand and self.edits:
            hand.edited = False  # nothing is being replaced
        hand.take(reading.chosen(self.chosen(reading)), self.is_unconfirmed(reading), self.stamp)
        if form := self.edited_form(reading):
            hand.form = form
            hand.apply_form()

    def _undecided(self, reading: Reading) -> list[Fork]:
        return [fork for fork, choice in zip(reading.forks, self.chosen(reading), strict=True) if choice is None]


def fork_name(fork: Fork) -> str:
    """It stays the same when another phrase is dismissed, which a fork's number may not."""
    meanings = [str(alternative.meaning) for alternative in fork.alternatives]
    return str(zlib.crc32(f"{fork.question} {fork.phrase} {meanings}".encode()))


@cached
def _read(text: str, dismissed: tuple[str, ...]) -> Reading | Text:
    try:
        return read_statement(text, dismissed)
    except BusyError:
        raise
    except InputError as error:
        return error.text
