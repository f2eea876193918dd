"""What a class set and its documents need of a variant, whatever its game; and the variant that is a heap task."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from solvers.heaps import Question, Task, dump_task, solve
from solvers.heaps.language.answers import parse_kind
from solvers.locale import Language, Text, _, verbatim
from solvers.statements.writing import write_question, write_rules, write_statement
from solvers.teaching.variants.evidence import Evidence

Key = dict[str, tuple[int, ...]]
Asked = tuple[Question, str, int]  # with its wording, and how many numbers that promises, or 0


def called(number: str) -> Text:
    """A game by its number or heading in a document."""
    return _("Problem {n}", n=number) if number.isdecimal() else verbatim(number)


@dataclass(frozen=True)
class Variant(ABC):
    """A task and its key. Questions that have no certain answer are not in `answers`."""

    subject: ClassVar[Text]  # the title of a set that has none

    task: object
    answers: Key = field(hash=False)
    student: str = ""
    source: str = ""  # the first words of the statement that it was read from
    number: str = ""  # its number or heading in the teacher's document
    evidence: Sequence[Evidence] | None = field(default=None, compare=False, repr=False)  # kept if already at hand

    def heading(self, place: int) -> Text:
        """What it is called when it stands at this place in a set."""
        return called(self.number) if self.number else _("Variant {n}", n=place)

    @abstractmethod
    def solved(self) -> Key:
        """The key, worked out afresh."""

    @abstractmethod
    def rules(self, language: Language) -> str: ...

    def table(self) -> list[list[Text]]:
        """What follows the rules, with a heading row."""
        return []

    @abstractmethod
    def questions(self, language: Language) -> list[Asked]: ...

    @abstractmethod
    def saved(self) -> dict[str, object]:
        """The task as a saved set holds it."""

    @abstractmethod
    def files(self) -> dict[str, str]:
        """The task's own files, by their suffixes."""


@dataclass(frozen=True)
class HeapVariant(Variant):
    subject = _("Game theory")

    task: Task

    def solved(self) -> Key:
        return {name: tuple(values) for name, values in solve(self.task).values.items()}

    def rules(self, language: Language) -> str:
        return write_rules(self.task, language)

    def questions(self, language: Language) -> list[Asked]:
        return [
            (q, write_question(self.task, q, language), parse_kind(q.answer).cells(q.expects) or 0)
            for q in self.task.questions
        ]

    def saved(self) -> dict[str, object]:
        return {"task": self.task.to_dict()}

    def files(self) -> dict[str, str]:
        return {"toml": dump_task(self.task), "txt": write_statement(self.task, "ru")}
