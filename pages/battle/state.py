"""What the battle's page remembers: the form's texts, the battle that they are compared with, and the open view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pages.visitor.session import scroll_to
from pages.visitor.state import SavedAs, State
from solvers.battle import Battle, Move, read_battle, write_battle
from solvers.battle.analysis import Count
from solvers.battle.draft import Draft, cell_key
from solvers.battle.judge import move_code
from solvers.battle.presets import PRESETS
from solvers.core.errors import said_of
from solvers.core.files import decode
from solvers.core.links import pack, unpack
from solvers.locale import _

MOST_PASTED = 20_000
BEST = "best"
READY = {key: read_battle(text) for key, (_title, text) in PRESETS.items()}
_FIRST = next(iter(READY.values()))

Saved = Annotated[Battle, SavedAs(write_battle, read_battle)]


@dataclass
class Arena(State):
    LINKED = ("battle", "view")

    texts: dict[str, str] = field(default_factory=lambda: dict(Draft().holding(_FIRST).texts))
    baseline: Saved = _FIRST  # the battle as it was opened
    pasted: str = ""
    opened: dict[str, bool] = field(default_factory=lambda: {"why": True})  # the folding boxes
    view: str = "moves"
    first: tuple[Saved, str] | None = None  # a first move, by its code, and the battle that it was chosen for
    page: int = 1
    across: Count = Count(0, 0)  # noqa: RUF009
    up: Count | None = None
    corner: tuple[int, int] = (0, 0)  # of the map, which must not slide under a click

    @property
    def draft(self) -> Draft:
        return Draft(dict(self.texts))

    def address(self) -> Mapping[str, object]:
        link = None if self.draft.problems() else pack(self.draft.link())
        return {"battle": link, "view": None if self.view == "moves" else self.view}

    def follow(self, link: Mapping[str, str]) -> None:
        self.view = link.get("view", "moves")
        if "battle" in link:
            draft = Draft.from_link(unpack(link["battle"]))
            self.texts, self.baseline = dict(draft.texts), draft.battle()

    def type_in(self, key: str, text: str) -> None:
        self.texts[key] = text

    def load(self, battle: Battle) -> None:
        """Put a battle in the form and make it the baseline."""
        self.texts, self.baseline = dict(self.draft.holding(battle).texts), battle

    def undo_edits(self) -> None:
        self.load(self.baseline)

    def keep_edits(self) -> None:
        self.baseline = self.draft.battle()

    def open_pasted(self) -> None:
        self.load(read_battle(self.pasted))
        self.opened["opening"] = False

    def open_file(self, data: bytes, name: str) -> None:
        """The file's text goes to the box, where a bad one can be mended."""
        with said_of(_("the file {name}", name=name)):
            self.pasted = decode(data)[:MOST_PASTED]
            self.open_pasted()

    def first_move(self, battle: Battle) -> str:
        return self.first[1] if self.first and self.first[0] == battle else BEST

    def choose_first(self, battle: Battle, code: str) -> None:
        self.first, self.page = (battle, code), 1

    def follow_move(self, battle: Battle, move: Move) -> None:
        """Open the game that begins with a move."""
        self.view = "game"
        self.choose_first(battle, move_code(move))
        scroll_to("battle-views")

    def start_from(self, counts: tuple[Count, Count], corner: tuple[int, int], point: tuple[int, int]) -> None:
        self.corner = corner
        for count, value in zip(counts, point, strict=True):
            self.texts[cell_key("second" if count.player else "first", count.kind)] = str(value)
