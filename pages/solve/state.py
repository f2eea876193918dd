"""Which parts of the Solve page are open."""

from dataclasses import dataclass, field

from pages.parts.picking import Picked
from pages.visitor.session import scroll_to
from pages.visitor.state import UNSAVED, State
from solvers.heaps import Task
from solvers.locale import Text
from solvers.statements import Part


@dataclass(frozen=True)
class Brief:
    """What the table of a document's games says of a task."""

    rules: Text
    answers: tuple[tuple[str, str], ...] = ()  # a question's name and its values
    warnings: tuple[Text, ...] = ()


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
    only_doubtful: bool = False  # of a document's games
    practice_open: bool = False
    # Remembered while drawing, since either may take long to find again:
    too_large: tuple[Task, Text] | None = field(default=None, metadata=UNSAVED)  # a task past a limit, and why
    briefs: dict[Task, Brief] = field(default_factory=dict, metadata=UNSAVED)

    def open_form(self, part: Part | None = None) -> None:
        self.form_open = True
        if part == "bans":
            self.unusual_open = True
        scroll_to({None: "form", "winner": "part-ending"}.get(part, f"part-{part}"))
