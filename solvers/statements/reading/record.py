"""How a statement was understood: the record that the reader returns."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from solvers.heaps import Task
from solvers.locale import Text, _, joined

MAX_BYTES = 100_000

# `unknown` stops every answer; `skipped` only that of the question in which it stands.
Status = Literal["understood", "harmless", "skipped", "unknown"]


@dataclass(frozen=True)
class Clause:
    """A phrase of the statement, and what it was taken to mean or why it was not taken."""

    phrase: str
    status: Status
    meaning: Text


@dataclass(frozen=True)
class Alternative:
    """One fair reading of a phrase: its words, and the keys of the task or of a question that it sets."""

    meaning: Text
    changes: tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Fork:
    """A phrase with several fair readings, in one question or, with no `question`, in the rules."""

    phrase: str
    question: str | None
    alternatives: tuple[Alternative, ...]
    affects: tuple[str, ...] = ()  # the questions whose answers depend on the choice

    def applied(self, task: Task, choice: int) -> Task:
        """The task under one of the readings."""
        changes = dict(self.alternatives[choice].changes)
        if self.question is None:
            return replace(task, **changes)
        return replace(
            task, questions=tuple(replace(q, **changes) if q.name == self.question else q for q in task.questions)
        )


@dataclass(frozen=True)
class Reading:
    """`task` is all that was understood, with the first reading of each fork. While there are `obstacles`, it may
    not be the statement's game, and must not be answered."""

    task: Task
    clauses: tuple[Clause, ...]
    obstacles: tuple[Text, ...] = ()
    warnings: tuple[Text, ...] = ()
    unread: tuple[str, ...] = ()  # the questions that were not understood
    forks: tuple[Fork, ...] = ()

    @property
    def answerable(self) -> bool:
        return not self.obstacles

    def chosen(self, choices: tuple[int | None, ...] = ()) -> Task:
        """The task under a choice for each fork. The questions that hang on a choice not made are left out."""
        task, doubtful = self.task, set[str]()
        for index, fork in enumerate(self.forks):
            if index < len(choices) and (choice := choices[index]) is not None:
                task = fork.applied(task, choice)
            else:
                doubtful.update(fork.affects)
        return replace(task, questions=tuple(q for q in task.questions if q.name not in doubtful))

    @property
    def doubts(self) -> tuple[Text, ...]:
        """A warning for each question that hangs on a fork."""
        return tuple(
            _(
                "Question {name} is left out: “{phrase}” can be read in several ways, with different answers: {ways}.",
                name=name,
                phrase=excerpt(fork.phrase),
                ways=joined((alternative.meaning for alternative in fork.alternatives), "; "),
            )
            for fork in self.forks
            for name in fork.affects
        )


def excerpt(phrase: str) -> str:
    """A phrase short enough for a message."""
    return phrase if len(phrase) <= 160 else f"{phrase[:159]}…"
