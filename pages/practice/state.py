"""The student's task, how the next one is chosen, and which part of the page is open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from pages.parts.review import OpenGames
from pages.practice.storage import Stored
from pages.visitor.in_hand import UNCONFIRMED, solution_of
from pages.visitor.session import scroll_to
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError
from solvers.core.links import pack, unpack
from solvers.locale import Text, _
from solvers.teaching.practice import Sitting, next_sitting
from solvers.teaching.variants import KINDS, LEVELS

_REMEMBERED = 10


@dataclass
class Practice(State):
    LINKED = ("kind", "level", "timer", "task")

    sitting: Sitting | None = None
    earlier: list[Sitting] = field(default_factory=list)  # a link to one of these finds it as it was left
    kind: str = ""  # empty: as the progress suggests
    level: str = ""
    timer: bool = False
    view: str = "task"
    # Why there is no task, and the words of a link that were not understood.
    refusal: Text | None = field(default=None, metadata=UNSAVED)
    unknown: tuple[str, ...] = field(default=(), metadata=UNSAVED)

    def settings(self) -> dict[str, str]:
        chosen = {"kind": self.kind, "level": self.level, "timer": "1" if self.timer else ""}
        return {name: value for name, value in chosen.items() if value}

    def address(self) -> Mapping[str, object]:
        return self.settings() | {"task": pack(self.sitting.link_text) if self.sitting else None}

    def follow(self, link: Mapping[str, str]) -> None:
        kind, level = link.get("kind", ""), link.get("level", "")
        self.kind, self.level = kind if kind in KINDS else "", level if level in LEVELS else ""
        self.timer, self.view = link.get("timer") == "1", "task"
        self._take(None)
        self.unknown = tuple(word[:40] for word in (kind, level) if word not in ("", "auto", self.kind, self.level))
        if "task" not in link:
            self.begin()
            return
        try:
            linked = _linked(link["task"])
            self._take(next((one for one in self.earlier if one.task == linked.task), linked))
        except InputError as error:
            self.refusal = error.text

    def begin(self) -> None:
        """The first task waits for the browser to tell the student's progress."""
        if not self.sitting and not self.refusal and Stored.get().known:
            self._take(self._new())

    def next_task(self) -> None:
        self._take(self._new())
        self.unknown = ()
        scroll_to("menu")

    def set_timer(self) -> None:
        if self.sitting:
            self.sitting.set_timer(self.timer)

    def check(self, sitting: Sitting, question: str) -> None:
        work, solution = sitting.work[question], solution_of(sitting.task)
        if work.closed:
            return
        try:
            work.read(solution.answers[question])
        except InputError:
            if work.text:  # the message already stands under the cells
                return
            raise
        Stored.get().add(sitting.check(solution, question))

    def give_up(self, sitting: Sitting, question: str) -> None:
        if not sitting.work[question].closed:
            Stored.get().add(sitting.reveal(question))

    def _new(self) -> Sitting:
        return next_sitting(Stored.get().progress, self.kind or None, self.level or None, Random())

    def _take(self, sitting: Sitting | None) -> None:
        left = [self.sitting, *self.earlier] if self.sitting else self.earlier
        self.earlier = [one for one in left if one is not sitting][:_REMEMBERED]
        self.sitting, self.refusal, OpenGames.get().by_key = sitting, None, {}
        self.set_timer()


def _linked(token: str) -> Sitting:
    """A question with no certain answer counts as closed, so that the task can be finished."""
    text = unpack(token)
    if text.startswith(UNCONFIRMED):
        raise InputError(_("the rules in this link have not been confirmed. Check them on the “Solve” page"))
    sitting = Sitting.from_link(text)
    if not sitting.task.questions:
        raise InputError(_("the task asks no question"))
    for name, answer in solution_of(sitting.task).answers.items():
        sitting.work[name].revealed = not answer.decided
    return sitting
