"""Which way is on show, and what a student has done in each."""

from dataclasses import dataclass, field

from pages.visitor.state import UNSAVED, State
from solvers.heaps import Task


@dataclass
class Methods(State):
    shown: str = "reasoning"
    template: str = "short"
    calls_open: bool = False
    building_open: bool = False
    sheet: int = 0


@dataclass
class Calls(State):
    """The call whose tree is drawn. A question starts at a value that fits it."""

    task: str = ""  # that the starts were chosen for
    question: str = ""
    starts: dict[str, dict[str, int]] = field(default_factory=dict)

    def take_up(self, task: str) -> None:
        if task != self.task:
            self.task, self.starts = task, {}


@dataclass
class Building(State):
    """The program being built line by line."""

    script: str = ""
    step: int = 0
    typed: dict[int, str] = field(default_factory=dict)
    told: set[int] = field(default_factory=set)

    def take_up(self, script: str) -> None:
        if script != self.script:
            self.script, self.step, self.typed, self.told = script, 0, {}, set()

    def enter(self, step: int, typed: str) -> None:
        self.typed[step] = typed
        self.told.discard(step)

    def tell(self, step: int, answer: str) -> None:
        self.typed[step] = answer
        self.told.add(step)

    def turn_to(self, step: int) -> None:
        self.step = step

    def start_over(self) -> None:
        self.script = ""


@dataclass(frozen=True)
class Request:
    """A press of the button. Its number makes a second press run the program again."""

    task: Task
    source: str
    number: int


@dataclass
class Checking(State):
    source: str = ""
    asked: Request | None = field(default=None, metadata=UNSAVED)  # a reload runs nothing

    def ask(self, task: Task) -> None:
        self.asked = Request(task, self.source, self.asked.number + 1 if self.asked else 0)
