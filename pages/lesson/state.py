"""Where a visitor is in the course and in the reveal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pages.parts.board import window_of
from pages.parts.picking import Picked
from pages.parts.stage import whole_numbers
from pages.visitor.cache import cached
from pages.visitor.session import scroll_to
from pages.visitor.state import State
from solvers.core.errors import InputError
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.window import Window, axes_around, axes_holding
from solvers.locale import _, joined
from solvers.teaching.lesson.colouring import check_colouring
from solvers.teaching.lesson.course import STEPS, Ask
from solvers.teaching.lesson.layers import NOTHING, REST
from solvers.teaching.lesson.nim import NIM_STEPS
from solvers.teaching.lesson.reveal import Reveal

COURSE = (*STEPS, *NIM_STEPS)  # the exam's steps, then those for whoever wants more
_reveal_of = cached(Reveal)


@dataclass
class Mode(State):
    LINKED = ("mode", "task")  # a link with a task and no mode is to the reveal

    shown: str = "course"

    def address(self) -> Mapping[str, object]:
        return {"mode": self.shown}

    def follow(self, link: Mapping[str, str]) -> None:
        self.shown = link.get("mode", "reveal")


@dataclass
class Colouring:
    """The cells marked as being of one layer, and those that were marked at the last check."""

    chosen: frozenset[int] = frozenset()
    checked: frozenset[int] | None = None
    wipes: int = 0

    def mark(self, chosen: frozenset[int]) -> None:
        self.chosen = chosen

    def wipe(self) -> None:
        self.chosen, self.checked, self.wipes = frozenset(), None, self.wipes + 1

    def check(self, window: Window, layer: int) -> bool:
        """A right colouring is wiped. An empty one is no try, since checking shows the cells that were left out."""
        if check_colouring(window, layer, self.chosen).correct:
            self.wipe()
            return True
        if not self.chosen:
            raise InputError(_("mark some cells first"))
        self.checked = self.chosen
        return False


@dataclass
class StepWork:
    solved: bool = False  # by the student alone
    shown: bool = False  # the layer, the tree or an answer was asked for
    colouring: Colouring = field(default_factory=Colouring)
    again: bool = False  # a layer that is already known is being coloured
    point: Point | None = None
    typed: dict[int, str] = field(default_factory=dict)  # by a question's place in the step
    told: set[int] = field(default_factory=set)

    @property
    def is_over(self) -> bool:
        return (self.solved or self.shown) and not self.again

    def solve(self) -> None:
        self.solved, self.again = True, False

    def show(self) -> None:
        self.shown, self.again = True, False


@dataclass
class Course(State):
    LINKED = ("step",)

    step: int = 1
    steps: list[StepWork] = field(default_factory=lambda: [StepWork() for _step in COURSE])

    def __post_init__(self) -> None:
        self.steps += [StepWork() for _step in COURSE[len(self.steps) :]]

    def address(self) -> Mapping[str, object]:
        return {"step": self.step}

    def follow(self, link: Mapping[str, str]) -> None:
        self.step = next((n for n in whole_numbers(link["step"]) if 1 <= n <= len(COURSE)), self.step)

    def turn_to(self, step: int) -> None:
        self.step = step
        scroll_to("course-steps")

    def answer(self, step: int, at: int, typed: str) -> None:
        work, task = self.steps[step - 1], COURSE[step - 1].task
        work.typed[at] = typed
        if all(question.is_answered(task, work.typed.get(n, "")) for n, question in enumerate(_questions(step))):
            if work.told:
                work.show()
            else:
                work.solve()

    def tell(self, step: int, at: int) -> None:
        self.steps[step - 1].told.add(at)
        self.answer(step, at, str(joined(_questions(step)[at].key(COURSE[step - 1].task).values)))


def _questions(step: int) -> tuple[Ask, ...]:
    exercise = COURSE[step - 1].exercise
    assert isinstance(exercise, tuple)
    return exercise


@dataclass
class Revealing(State):
    LINKED = ("layer",)

    picked: Picked = field(default_factory=Picked)
    shown: int = NOTHING
    linked: int | None = None  # the layer of a link, until its board is known
    centre: Point | None = None  # of the picture, when the picked cell is far from the layer's own scene
    close_up: bool = False
    answers: bool = False
    colour_first: bool = False
    colourings: dict[int, Colouring] = field(default_factory=dict)  # by layer
    earned: bool = False  # the last layer shown was coloured by the student

    def address(self) -> Mapping[str, object]:
        return {"layer": None if self.shown == NOTHING else self.shown}

    def follow(self, link: Mapping[str, str]) -> None:
        self.linked = next((min(layer, REST) for layer in whole_numbers(link["layer"]) if layer >= 0), None)

    def take_up(self, board: Board) -> None:
        """Begin anew on another board, or at the layer of a link."""
        if self.picked.on != board.stamp:
            self.colourings, self.answers, self.centre = {}, False, None
            self._show(board, NOTHING)
        if self.linked is not None:
            layer, self.linked = self.linked, None
            self._show(board, layer)

    def layers(self, board: Board) -> list[int]:
        return _reveal_of(board).layers(self._looked_at(board, self.centre))

    def following(self, board: Board) -> int | None:
        return next((layer for layer in self.layers(board) if layer > self.shown), None)

    def to_colour(self, board: Board) -> int | None:
        layer = self.following(board) if self.colour_first else None
        return None if layer == REST else layer

    def window(self, board: Board) -> Window:
        """While a layer is being coloured the picture stays put, whatever position is looked at."""
        window = self._looked_at(board, self.centre)
        if (layer := self.to_colour(board)) is None:
            return window
        return window_of(board, axes_holding(board, _reveal_of(board).scene(layer, window), close_up=True))

    def turn(self, board: Board, steps: int) -> None:
        layers = self.layers(board)
        at = sum(layer <= self.shown for layer in layers) + steps
        self._show(board, [NOTHING, *layers][min(max(at, 0), len(layers))])

    def pick(self, board: Board, point: Point) -> None:
        if self.to_colour(board) is None and self._looked_at(board, self.centre).cell(point) is None:
            self._looked_at(board, point)  # refuses a part that cannot be shown
            self.centre = point
        self.picked.pick(board, point)

    def keep_in_view(self, board: Board) -> None:
        self.pick(board, self.picked.point)

    def check(self, board: Board, layer: int) -> None:
        if layer == self.to_colour(board) and self.colouring(layer).check(self.window(board), layer):
            self.turn(board, 1)
            self.earned = True

    def colouring(self, layer: int) -> Colouring:
        return self.colourings.setdefault(layer, Colouring())

    def _show(self, board: Board, layer: int) -> None:
        example = _reveal_of(board).scene(layer, self._looked_at(board, self.centre))[0]
        self.shown, self.centre, self.earned = layer, None, False
        if self._looked_at(board, None).cell(example) is None:
            self.centre = example
        self.picked.pick(board, example)

    def _looked_at(self, board: Board, centre: Point | None) -> Window:
        if centre:
            return window_of(board, axes_around(board, centre, self.close_up))
        reveal = _reveal_of(board)
        scene = reveal.scene(self.shown, window_of(board, axes_around(board, reveal.anchor)))
        return window_of(board, axes_holding(board, scene, self.close_up))
