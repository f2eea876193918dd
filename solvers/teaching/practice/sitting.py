"""One student at one task: what they have tried, which hints they took, and what that counts as."""

import hashlib
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from solvers.heaps import Solution, Task, dump_task, parse_task
from solvers.locale import Text
from solvers.teaching.marking import cell_count, read_answer
from solvers.teaching.practice.checking import Review, review
from solvers.teaching.practice.progress import Result
from solvers.teaching.variants import KINDS, LEVELS

EXAM_MINUTES = {"19": 6, "20": 8, "21": 11}
GIVEN = "given"  # the kind of a task that came by a link
_OTHER_MINUTES = 8


@dataclass
class Work:
    """The state of one question."""

    typed: tuple[str, ...] = ()
    review: Review | None = None
    tries: int = 0
    hints: int = 0
    revealed: bool = False
    error: Text | None = None

    @property
    def right(self) -> bool:
        return self.review is not None and self.review.right

    @property
    def closed(self) -> bool:
        return self.right or self.revealed


@dataclass
class Sitting:
    """It holds no solution, so it is small enough to keep for each visitor."""

    task: Task
    kind: str = GIVEN
    level: str = ""
    reason: Text | None = None  # why this kind was chosen
    work: dict[str, Work] = field(init=False)
    _given: dict[str, tuple[int, ...]] = field(default_factory=dict)
    _started: float | None = None
    _lap: float = 0

    def __post_init__(self) -> None:
        self.work = {question.name: Work() for question in self.task.questions}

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
        if self._started is None:
            return 0
        return (self._lap if self.finished else time.monotonic()) - self._started

    def set_timer(self, on: bool) -> None:
        if not on:
            self._started = None
        elif self._started is None:
            self._started = self._lap = time.monotonic()

    def check(self, solution: Solution, question: str, typed: Sequence[str]) -> Result:
        """Mark what was typed. Cells that cannot be read raise `InputError`, and are no try."""
        work = self.work[question]
        work.typed = tuple(typed)
        answer = solution.answers[question]
        self._given[question] = read_answer(" ".join(typed), answer.values, cell_count(answer))
        work.review = review(solution, question, self._given)
        work.tries += 1
        if not work.right:
            return self._result(question, "wrong", work.review.slips[0].kind if work.review.slips else "")
        return self._result(question, "helped" if work.tries > 1 or work.hints else "right")

    def reveal(self, question: str) -> Result:
        self.work[question].revealed = True
        return self._result(question, "wrong")

    def _result(self, question: str, mark: str, slip: str = "") -> Result:
        seconds, self._lap = max(round(time.monotonic() - self._lap), 1), time.monotonic()
        timed = self._started is not None and not self.work[question].revealed
        return Result(
            int(time.time()), self.fingerprint, question, self.kind, self.level, mark, slip, seconds if timed else 0
        )
