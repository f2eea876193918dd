"""A sheet with its layers drawn up to some layer, and the reason for one of its cells."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.parts import charts, tables
from pages.parts.stage import on_projector
from pages.shell.chrome import asset
from pages.visitor.cache import cached
from pages.visitor.language import as_html, md, t
from solvers.core.outcomes import Verdict
from solvers.core.palette import Shade
from solvers.heaps import HeapGame, Position
from solvers.heaps.views.board import Point
from solvers.locale import Text, _
from solvers.teaching.lesson.layers import FINAL, REST, layer_of
from solvers.teaching.lesson.reasons import Lead, reason
from solvers.teaching.lesson.sheet import BLANK, LOST_END, Sheet, cell_shade

_ROW, _MOST_IN_TENS = 10, 100
_MOST_LEADS = 12
_cells = st.components.v2.component(
    "kamni_cells", html='<div class="k-sheet" role="group"></div>', js=asset("parts/cells.js"), isolate_styles=False
)

sheet_of = cached(Sheet)


@dataclass(frozen=True)
class Brush:
    """A colouring under way. The browser keeps its own `chosen` until `round` changes."""

    shade: Shade
    round: int
    chosen: frozenset[int]
    slips: Mapping[int, str] = field(default_factory=dict)


def draw_sheet(
    sheet: Sheet,
    shown: int,
    key: str,
    point: Point | None,
    on_pick: Callable[[Point], None],
    marks: Mapping[Point, str] | None = None,
    brush: Brush | None = None,
    legend_in: DeltaGenerator | None = None,
) -> None:
    """Labelled cells or a map, with a legend below or in `legend_in`. `marks` name the questions that cells answer."""
    board, (codes, shades), marks = sheet.board, sheet.shaded(shown), marks or {}
    notes = [_("The digit tells on which move.")] * bool(
        ((sheet.layers > FINAL) & (sheet.layers <= min(shown, REST - 1))).any()
    )
    notes += [_("Pink outlines mark the answers.")] * bool(marks)
    if sheet.labelled:
        notes += [_("Dashes show where the moves lead.")] * (point is not None)
        _draw_cells(sheet, shown, key, point, on_pick, marks, brush)
    else:
        line = board.line(sheet.axes)
        notes += [_("The black frame holds the starts.")] * bool(line)
        charts.region_map(
            codes.reshape(sheet.rows, sheet.columns),
            shades,
            f"{key}-map",
            _("The map of the layers shown so far. The close-up has the same cells as buttons."),
            sheet.origin,
            (board.title(sheet.axes[0]), board.title(sheet.axes[1])),
            point,
            on_pick,
            line,
            {place: t("No. {name}", name=name) for place, name in marks.items()},
            height=None if on_projector() else 420,
            scale=1.5 if on_projector() else 1,
        )
    with legend_in or nullcontext():
        tables.legend(shades, *notes)


def last_touch(key: str) -> dict[str, Any]:
    """What the browser last said of the cells: the `round`, the cell it was `at`, and those `chosen`."""
    touch = st.session_state.get(f"{key}-cells", {}).get("touch")
    return touch if isinstance(touch, dict) else {}


def _draw_cells(
    sheet: Sheet,
    shown: int,
    key: str,
    point: Point | None,
    on_pick: Callable[[Point], None],
    marks: Mapping[Point, str],
    brush: Brush | None,
) -> None:
    picked, is_map = point and sheet.cell(point), len(sheet.axes) == 2
    options = sheet.game.options(sheet.position(picked)) if picked is not None else ()
    targets = sheet.cells_of([option.position for option in options])
    cells = []
    for cell, position in enumerate(sheet.positions()):
        shade, mark = sheet.shade(cell, shown), marks.get(sheet.point(cell))
        cells.append(
            _look(shade)
            | {
                "number": "" if is_map else str(sheet.point(cell)[0]),
                "hint": f"{position}: {t(shade.meaning)}" + (f". {t('Task {name}', name=mark)}" if mark else ""),
                "open": shade is BLANK,
                "slip": brush.slips.get(cell) if brush else None,
                "classes": ["k-answer"] * bool(mark) + ["k-target"] * (cell in targets),
            }
        )
    columns = sheet.columns if is_map else _ROW * (1 + (on_projector() and len(cells) > _MOST_IN_TENS))
    layout: dict[str, Any] = {"columns": columns, "offset": 0 if is_map else sheet.origin[0] % columns}
    layout["letters"] = max(3, *(len(str(cell["number"])) for cell in cells))
    layout["span"] = [str(sheet.origin), len(cells)]
    if is_map:
        xs, ys = ([str(value) for value in range(axis.low, axis.high + 1)] for axis in sheet.axes)
        layout["map"] = {"xs": xs, "ys": ys, "titles": [t(sheet.board.title(axis)) for axis in sheet.axes]}

    def touched() -> None:
        if isinstance(cell := last_touch(key).get("at"), int) and 0 <= cell < len(cells):
            on_pick(sheet.point(cell))

    data = {
        "layout": layout,
        "cells": cells,
        "picked": picked,
        "alt": t("Positions. The arrow keys move between them, and Space presses one."),
        "brush": brush and _look(brush.shade),
        "round": brush.round if brush else 0,
        "chosen": sorted(brush.chosen) if brush else [],
    }
    _cells(key=f"{key}-cells", data=data, on_touch_change=touched)


def _look(shade: Shade) -> dict[str, object]:
    return {"fill": shade.fill, "ink": shade.ink, "label": t(shade.label)}


def headline(shade: Shade | None, words: Text) -> None:
    badge = tables.cell_html(tables.Badge(shade.fill, shade.label)) if shade else ""
    st.html(f'<p class="k-headline" role="status">{badge}{as_html(words)}</p>')


def show_reason(game: HeapGame, position: Position, shown: int) -> None:
    """Why a cell has its colour, and its moves, as far as the layers on show tell."""
    found = reason(game, position, shown)
    words = _("Position {position}", position=position)
    if found.outcome and FINAL < layer_of(found.outcome) < REST:
        words = _("{position}: {outcome}", position=position, outcome=found.outcome.describe(game.players))
    with st.container(key="reason", gap="xsmall"):
        headline(cell_shade(found.outcome, game.players) if found.outcome else None, words)
        st.markdown(md(found.text))
        if found.leads:
            _show_leads(game, found.leads, found.telling)


def _show_leads(game: HeapGame, leads: Sequence[Lead], telling: Lead | None) -> None:
    def rank(at: int) -> tuple[bool, int]:
        layer = leads[at].layer
        return leads[at] is not telling, -(REST if layer is None else layer)

    listed = [leads[at] for at in sorted(sorted(range(len(leads)), key=rank)[:_MOST_LEADS])]
    items = ""
    for lead in listed:
        shade = cell_shade(lead.outcome, game.players) if lead.outcome else BLANK
        move = _("{move} → {position}", move=lead.option.sign or lead.option.move, position=lead.option.position)
        badge = tables.cell_html(tables.Badge(shade.fill, shade.label, move))
        look = ' class="k-telling"' * (lead is telling)
        items += f'<li{look} title="{as_html(lead.option.move)}">{badge}{" *" * lead.differs}</li>'
    st.html(f'<ul class="k-leads" aria-label="{as_html(_("Moves from the picked position"))}">{items}</ul>')
    if len(listed) < len(leads):
        st.caption(md("{shown} of {n:,} moves are shown.", shown=len(listed), n=len(leads)))
    if any(lead.layer == FINAL and lead.gives(Verdict.WIN) for lead in listed):
        tables.legend([LOST_END])
    if any(lead.differs for lead in listed):
        note = _("Not the colour of its cell: a cell is a fresh start, but after this move the legal moves differ.")
        st.caption(rf"\* {md(note)}")
