"""Which parts of the Solve page are open."""

from dataclasses import dataclass, field

from pages.parts.picking import Picked
from pages.visitor.session import scroll_to
from pages.visitor.state import State
from solvers.statements import Part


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

    def open_form(self, part: Part | None = None) -> None:
        self.form_open = True
        if part == "bans":
            self.unusual_open = True
        scroll_to({None: "form", "winner": "part-ending"}.get(part, f"part-{part}"))
