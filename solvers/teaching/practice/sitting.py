"""One student at one task: what they have tried, which hints they took, and what that counts as."""

import hashlib
import re
import time
from dataclasses import dataclass, field

from solvers.heaps import Answer, Solution, Task, dump_task, parse_task
from solvers.teaching.marking import cell_count, read_answer
from solvers.teaching.practice.checking import Review, review
from solvers.teaching.practice.progress import Result
from solvers.teaching.variants import KINDS, LEVELS

EXAM_MINUTES = {"19": 6, "20": 8, "21": 11}
GIVEN = "given"  # the kind of a task that came by a link
_OTHER_MINUTES = 8


@dataclass
class Work:
    """The state of one question. `given` holds all the answers as they stood at its last check."""

    typed: dict[int, str] = field(default_factory=dict)  # by cell
    given: dict[str, tuple[int, ...]] = field(default_factory=dict)
    right: bool = False
    tries: int = 0
    hints: int = 0
    revealed: bool = False

    @property
    def closed(self) -> bool:
        return self.right or self.revealed

    @property
    def text(self) -> str:
        return " ".join(text for _cell, text in sorted(self.typed.items())).strip()

    def read(self, answer: Answer) -> tuple[int, ...]:
        """The numbers in the cells. Raises `InputError`."""
        return read_answer(self.text, answer.values, cell_count(answer))


@dataclass
class Sitting:
    """Plain data with no solution, so that it can be kept for each visitor, and in their browser."""

    task: Task
    kind: str = GIVEN
    level: str = ""
    reason: str = ""  # why this kind was chosen: a key of `steering.REASONS`
    work: dict[str, Work] = field(default_factory=dict)
    started: float | None = None  # when the timer was, in seconds since 1970
    lap: float = 0  # when the last answer was given

    def __post_init__(self) -> None:
        self.work = {question.name: self.work.get(question.name, Work()) for question in self.task.questions}
        self._reviews: dict[str, Review] = {}

    @classmethod
    def from_link(cls, text: str) -> "Sitting":
        """Any task file will do; one from `link_text` keeps its kind and level."""
        made = re.match(r"# practice (\S+) (\S+)\n", text)
        if made and made[1] in KINDS and made[2] in LEVELS:
            return cls(parse_task(text), made[1], made[2])
        return cls(parse_task(text))

    @property
    def link_text(self) -> str:
        return ("" if self.kind == GIVEN else f"# practice {self.kind} {self.level}\n") + dump_task(self.task)

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(dump_task(self.task).encode()).hexdigest()[:10]

    @property
    def finished(self) -> bool:
        return all(work.closed for work in self.work.values())

    @property
    def minutes(self) -> list[int]:
        """The time that the exam allows for each question."""
        return [EXAM_MINUTES.get(name, _OTHER_MINUTES) for name in self.work]

    @property
    def elapsed(self) -> float:
        """Seconds on the timer, which stops with the last answer."""
        if self.started is None:
            return 0
        return (self.lap if self.finished else time.time()) - self.started

    def set_timer(self, on: bool) -> None:
        if not on:
            self.started = None
        elif self.started is None:
            self.started = self.lap = time.time()

    def check(self, solution: Solution, question: str) -> Result:
        """Mark what was typed. Cells that cannot be read raise `InputError`, and are no try."""
        work = self.work[question]
        given = {name: other.given[name] for name, other in self.work.items() if other.given}
        given[question] = work.read(solution.answers[question])
        found = self._reviews[question] = review(solution, question, given)
        work.given, work.right, work.tries = given, found.right, work.tries + 1
        if not work.right:
            return self._result(question, "wrong", found.slips[0].kind if found.slips else "")
        return self._result(question, "helped" if work.tries > 1 or work.hints else "right")

    def last_review(self, solution: Solution, question: str) -> Review | None:
        """What was said of a question's last try."""
        if question not in self._reviews and self.work[question].given:
            self._reviews[question] = review(solution, question, self.work[question].given)
        return self._reviews.get(question)

    def reveal(self, question: str) -> Result:
        self.work[question].revealed = True
        return self._result(question, "wrong")

    def _result(self, question: str, mark: str, slip: str = "") -> Result:
        seconds, self.lap = max(round(time.time() - self.lap), 1), time.time()
        timed = self.started is not None and not self.work[question].revealed
        return Result(
            int(time.time()), self.fingerprint, question, self.kind, self.level, mark, slip, seconds if timed else 0
        )
