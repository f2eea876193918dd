"""The inputs and buttons that a visitor sees, and what their edits and clicks do. It knows nothing of Streamlit."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from pages.visitor.guard import attempt
from solvers.locale import Text

NEWS = "news"  # the look of a box whose contents tell of an event, and are no value to show again
_GRACE = 10  # drawings for which an input is still heard after it is gone: the browser may be that far behind


@dataclass
class Box:
    """An input. The browser owns its contents: to show another value, a new box takes its place."""

    name: str
    generation: int
    look: Hashable
    shown: object  # the contents, as the browser sends them
    value: object  # what they mean
    parse: Callable[[Any], Any]
    change: Callable[[Any], object]
    drawn: int
    error: Text | None = None  # why the contents were refused

    @property
    def key(self) -> str:
        return f"{self.name}--{self.generation}"


@dataclass
class _Button:
    act: Callable[[Any], object]
    repeats: bool
    drawn: int


class Screen:
    def __init__(self) -> None:
        self.drawings = 0  # that were finished
        self.acts = 0
        self.refusals: dict[str, Text] = {}  # by the key of the button whose act failed
        self._boxes: dict[str, Box] = {}
        self._latest: dict[str, Box] = {}
        self._buttons: dict[str, _Button] = {}
        # What reached a new session before it had drawn anything: typed before a reload, or sent after a restart.
        self._early_edits: dict[str, object] = {}
        self._early_clicks: list[tuple[str, object]] = []

    def box(
        self,
        name: str,
        value: object,
        shown: object,
        parse: Callable[[Any], Any],
        change: Callable[[Any], object],
        look: Hashable,
    ) -> Box:
        """The box that shows a value: the one on the screen, unless the value came from elsewhere."""
        box = self._latest.get(name)
        if box is None or (box.value, box.look) != (value, look) or (box.error and box.drawn < self.drawings - 1):
            box = Box(name, box.generation + 1 if box else 0, look, shown, value, parse, change, self.drawings)
        box.parse, box.change, box.drawn = parse, change, self.drawings
        self._latest[name] = self._boxes[box.key] = box
        return box

    def button(self, key: str, act: Callable[[Any], object], repeats: bool) -> None:
        """Unless it `repeats`, a button acts once each time that it is drawn."""
        self._buttons[key] = _Button(act, repeats, self.drawings)

    def edit(self, key: str, shown: object) -> None:
        """Take what the browser says that a box holds. It says so in every message, changed or not."""
        if box := self._boxes.get(key):
            if shown != box.shown:
                self._early_edits.pop(box.name, None)
                self._change(box, shown)
        elif not self.drawings:
            self._early_edits[key.rpartition("--")[0]] = shown

    def click(self, key: str, value: object = None) -> None:
        if button := self._buttons.get(key):
            if not button.repeats:
                del self._buttons[key]
            if error := self._attempt(lambda: button.act(value)):
                self.refusals[key] = error
        elif not self.drawings:
            self._early_clicks.append((key, value))

    def has_refused_input(self) -> bool:
        return any(box.error and box.drawn >= self.drawings - 1 for box in self._latest.values())

    def finish_drawing(self) -> bool:
        """Forget what is no longer shown. Returns whether early input has just acted, so the drawing is out of date."""
        self._buttons = {key: button for key, button in self._buttons.items() if button.drawn == self.drawings}
        self._boxes = {key: box for key, box in self._boxes.items() if box.drawn > self.drawings - _GRACE}
        self._latest = {name: box for name, box in self._latest.items() if box.key in self._boxes}
        self.drawings += 1
        before = self.acts
        while self._early_edits:
            name, shown = self._early_edits.popitem()
            if (box := self._latest.get(name)) and box.look == NEWS:
                box.shown = shown
            elif box and shown not in (box.shown, str(box.shown)):  # the browser keeps a number as its text
                self._change(box, shown)
                del self._boxes[box.key]  # it shows the older value
                box.look = None
        while self._early_clicks:
            self.click(*self._early_clicks.pop(0))
        return self.acts > before

    def _change(self, box: Box, shown: object) -> None:
        def act() -> None:
            value = box.parse(shown)
            box.change(value)
            if box.look != NEWS:
                box.value = value

        box.shown = shown
        box.error = self._attempt(act)

    def _attempt(self, act: Callable[[], object]) -> Text | None:
        self.acts += 1
        self.refusals.clear()
        return attempt(act)
