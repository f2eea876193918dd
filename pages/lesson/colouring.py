"""The student colours a layer and has it checked."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from pages.parts.cells import Brush, last_touch
from pages.visitor.language import md
from solvers.heaps.views.window import Window
from solvers.teaching.lesson.colouring import Marking, check_colouring, explain_slip
from solvers.teaching.lesson.layers import layer_shade


@dataclass
class _Round:
    """One try at one layer of one part of a board."""

    subject: object
    number: int
    marking: Marking | None = None


class Colouring:
    """`key` is that of the picture."""

    def __init__(self, window: Window, layer: int, key: str) -> None:
        self.window, self.layer, self.key = window, layer, key
        subject = (key, window.game.task, window.axes, layer)
        self._round: _Round = st.session_state.setdefault("colouring", _Round(None, 0))
        if self._round.subject != subject:
            self._round.subject = subject
            self._clear()

    @property
    def brush(self) -> Brush:
        marking = self._round.marking
        slips = dict.fromkeys(marking.extra, "✗") | dict.fromkeys(marking.missed, "!") if marking else {}
        return Brush(layer_shade(self.layer, self.window.game.players), self._round.number, self._chosen, slips)

    def buttons(self, on_correct: Callable[[], None]) -> None:
        def check() -> None:
            self._round.marking = check_colouring(self.window, self.layer, self._chosen)
            if self._round.marking.correct:
                self._clear()
                on_correct()

        st.button(md("Check my colouring"), "colouring-check", on_click=check, type="primary", icon=":material/check:")
        st.button(md("Wipe it"), "colouring-clear", on_click=self._clear, type="tertiary")

    def feedback(self) -> None:
        """The count of slips, and why the first of each kind that is still there is one."""
        if not (marking := self._round.marking):
            st.caption(md("Press cells or drag across them. From the keyboard: arrows, Space, Shift + arrows."))
            return
        left = [marking.extra & self._chosen, marking.missed - self._chosen]
        lines = [marking.summary, *(explain_slip(self.window, self.layer, min(cells)) for cells in left if cells)]
        st.warning("\n\n".join(map(md, lines)))

    @property
    def _chosen(self) -> frozenset[int]:
        touch = last_touch(self.key)
        chosen = touch.get("chosen") if touch.get("round") == self._round.number else None
        return frozenset(cell for cell in chosen if isinstance(cell, int)) if isinstance(chosen, list) else frozenset()

    def _clear(self) -> None:
        self._round.number += 1
        self._round.marking = None
