"""How a statement was understood: the record that the reader returns."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from solvers.core.errors import InputError
from solvers.heaps import Task, solve
from solvers.locale import Text, _, joined

MAX_BYTES = 100_000

# `unknown` stops every answer; `skipped` only that of the question in which it stands.
Status = Literal["understood", "harmless", "dismissed", "skipped", "unknown"]
Part = Literal["start", "moves", "bans", "ending", "winner", "questions"]
AsideKind = Literal["heading", "answer", "solution", "task"]
_TITLES: dict[AsideKind, Text] = {
    "heading": _("a heading or a credit"),
    "answer": _("a printed answer"),
    "solution": _("a solution"),
    "task": _("another task"),
}


@dataclass(frozen=True)
class Clause:
    """A phrase of the statement, and what it was taken to mean or why it was not taken. One that was not taken has the
    `part` of the task that it probably speaks of, and is `dismissible` if the user may say that it changes nothing.
    It is `outside` if its sentence has no word of rules and stands before or after all that was understood."""

    phrase: str
    status: Status
    meaning: Text
    part: Part | None = None
    question: str | None = None
    dismissible: bool = False
    outside: bool = False


@dataclass(frozen=True)
class Missing:
    """Something that every game needs and the statement does not say."""

    text: Text
    part: Part


@dataclass(frozen=True)
class Aside:
    """A stretch of the text that is not the statement."""

    text: str
    kind: AsideKind

    @property
    def title(self) -> Text:
        return _TITLES[self.kind]


@dataclass(frozen=True)
class PrintedAnswer:
    """The answer that the text itself gives to a question."""

    question: str
    text: str
    values: tuple[int, ...]

    def agrees(self, values: Sequence[int]) -> bool:
        """Keys give the values in any order, and often with nothing between them."""
        run_together = {"".join(map(str, sorted(values, reverse=reverse))) for reverse in (False, True)}
        return sorted(values) == sorted(self.values) or "".join(map(str, self.values)) in run_together

    def verdict(self, values: Sequence[int]) -> Text:
        if self.agrees(values):
            return _("The answer printed in the text, {printed}, is the same.", printed=self.text)
        return _(
            "The text prints another answer to question {name}: {printed}. Published keys are sometimes wrong; check "
            "that the rules were read as they were meant.",
            name=self.question,
            printed=self.text,
        )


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
    missing: tuple[Missing, ...] = ()
    set_aside: tuple[Aside, ...] = ()
    printed: tuple[PrintedAnswer, ...] = ()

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

    def warnings_apart_from(self, questions: Collection[str]) -> tuple[Text, ...]:
        """The warnings that are not about one of these questions."""
        return tuple(warning for warning in self.warnings if dict(warning.args).get("name") not in questions)

    def cautions(self) -> tuple[Text, ...]:
        """All that goes with the answers to `chosen()`: warnings, doubts, and printed answers that differ."""
        task, keyed = self.chosen(), {printed.question for printed in self.printed}
        questions = tuple(question for question in task.questions if question.name in keyed)
        try:
            values = solve(replace(task, questions=questions)).values if questions and self.answerable else {}
        except InputError:  # whoever solves the task is told why it cannot be
            values = {}
        differing = (
            printed.verdict(values[printed.question])
            for printed in self.printed
            if printed.question in values and not printed.agrees(values[printed.question])
        )
        return (*self.warnings, *self.doubts, *differing)


def excerpt(phrase: str) -> str:
    """A phrase short enough for a message."""
    return phrase if len(phrase) <= 160 else f"{phrase[:159]}…"
