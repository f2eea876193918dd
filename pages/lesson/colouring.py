"""The student colours a layer and has it checked."""

import streamlit as st

from pages.lesson.state import Colouring
from pages.parts import inputs
from pages.parts.cells import Brush
from pages.visitor.language import md
from solvers.heaps.views.window import Window
from solvers.locale import _
from solvers.teaching.lesson.colouring import check_colouring, explain_slip
from solvers.teaching.lesson.layers import layer_shade


def brush_of(colouring: Colouring, window: Window, layer: int, subject: object) -> Brush:
    """`subject` tells this picture from others that the same cells have shown."""
    slips = {}
    if colouring.checked is not None:
        marking = check_colouring(window, layer, colouring.checked)
        slips = dict.fromkeys(marking.extra, "✗") | dict.fromkeys(marking.missed, "!")
    shade = layer_shade(layer, window.game.players)
    return Brush(shade, f"{subject} {layer} {colouring.wipes}", colouring.chosen, colouring.mark, slips)


def colouring_buttons(colouring: Colouring, check: inputs.Act) -> None:
    inputs.button(_("Check my colouring"), "colouring-check", check, "check", type="primary")
    inputs.button(_("Wipe it"), "colouring-clear", colouring.wipe, type="tertiary")


def colouring_feedback(colouring: Colouring, window: Window, layer: int) -> None:
    """The count of slips, and why the first of each kind that is still there is one."""
    if colouring.checked is None:
        st.caption(md("Press cells or drag across them. From the keyboard: arrows, Space, Shift + arrows."))
        return
    marking = check_colouring(window, layer, colouring.checked)
    left = [marking.extra & colouring.chosen, marking.missed - colouring.chosen]
    lines = [marking.summary, *(explain_slip(window, layer, min(cells)) for cells in left if cells)]
    st.warning("\n\n".join(map(md, lines)))
