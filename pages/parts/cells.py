"""Labelled cells as buttons: a strip in rows, or a small map."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st

from pages.parts.inputs import listen
from pages.shell.chrome import asset
from pages.visitor.language import t
from solvers.core.palette import Shade
from solvers.locale import Text

_component = st.components.v2.component(
    "kamni_cells",
    html='<div class="k-board" role="group"></div>',
    css=asset("parts/cells.css"),
    js=asset("parts/cells.js"),
    isolate_styles=False,
)


class Cell(NamedTuple):
    """`name` is the position in full. An `answer` names questions; an `open` cell can be coloured."""

    name: object
    shade: Shade
    answer: str | None = None
    target: bool = False
    open: bool = False


@dataclass(frozen=True)
class Brush:
    """A colouring under way. The browser keeps its own `chosen` until `round` changes."""

    shade: Shade
    round: str
    chosen: frozenset[int]
    mark: Callable[[frozenset[int]], None]
    slips: Mapping[int, str] = field(default_factory=dict)


def draw_cells(
    cells: Sequence[Cell],
    axes: Sequence[tuple[Text, Sequence[int]]],
    key: str,
    picked: int | None,
    on_pick: Callable[[int], None],
    brush: Brush | None = None,
    row: int = 10,
) -> None:
    """Cells along one titled axis, `row` to a row, or along two. `picked` and `on_pick` count cells from 0."""
    xs, *ys = ([str(value) for value in values] for _title, values in axes)
    layout = {"xs": xs, "ys": ys[0] if ys else None, "titles": [t(title) for title, _values in axes]}
    count = len(cells)

    def touched(touch: dict[str, Any]) -> None:
        """The browser tells the cell that it was `at`, and those `chosen` in its `round`."""
        if brush and touch["round"] == brush.round:
            brush.mark(frozenset(touch["chosen"]).intersection(range(count)))
        if touch["at"] in range(count):
            on_pick(touch["at"])

    shades = {id(cell.shade): cell.shade for cell in cells}  # hundreds of cells share a few
    places = {identity: at for at, identity in enumerate(shades)}
    data = {
        "layout": layout | {"columns": len(xs) if ys else row, "offset": 0 if ys else axes[0][1][0] % row},
        "looks": [_look(shade) for shade in shades.values()],
        "cells": [(str(cell.name), places[id(cell.shade)]) for cell in cells],
        "answers": {at: t("Task {name}", name=cell.answer) for at, cell in enumerate(cells) if cell.answer},
        "targets": [at for at, cell in enumerate(cells) if cell.target],
        "open": [at for at, cell in enumerate(cells) if cell.open],
        "slips": dict(brush.slips) if brush else {},
        "picked": picked,
        "alt": t("Positions. The arrow keys move between them, and Space presses one."),
        "brush": brush and _look(brush.shade),
        "round": brush.round if brush else "",
        "chosen": sorted(brush.chosen) if brush else [],
    }
    listen(f"{key}-cells", touched)
    _component(key=f"{key}-cells", data=json.dumps(data).encode(), on_touch_change=lambda: None)


def _look(shade: Shade) -> dict[str, object]:
    return {"fill": shade.fill, "ink": shade.ink, "label": t(shade.label), "meaning": t(shade.meaning)}
