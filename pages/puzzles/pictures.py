"""A step's cells, the pairs that are left in the dialogue, and the cycle of Pollard's rho."""

import base64
from collections.abc import Sequence
from math import cos, pi, sin

import numpy as np
import streamlit as st

from pages.parts.charts import region_map
from pages.parts.tables import legend
from pages.shell.chrome import asset
from pages.visitor.language import as_html, md
from solvers.core.palette import DARK, LIGHT, PLAYER_COLOURS, UNDECIDED, Shade, ink
from solvers.locale import _, verbatim
from solvers.puzzles.dialogue import Dialogue
from solvers.puzzles.rho import Rho
from solvers.puzzles.stepping import Cell

_FILLS = {"plain": LIGHT, "done": UNDECIDED, "current": PLAYER_COLOURS[0][1], "best": PLAYER_COLOURS[1][1]}
_PAIRS = (
    Shade(LIGHT, verbatim(" "), _("no such pair")),
    Shade(UNDECIDED, verbatim("·"), _("ruled out before")),
    Shade(PLAYER_COLOURS[1][2], verbatim("×"), _("ruled out by this remark")),
    Shade(PLAYER_COLOURS[0][0], verbatim("✓"), _("still possible")),
)
_MARKED = 6
_IN_TAIL, _IN_CYCLE = 5, 14  # terms drawn


def draw_row(cells: Sequence[Cell]) -> None:
    def box(cell: Cell) -> str:
        colours = f"background:{_FILLS[cell.role]};color:{ink(_FILLS[cell.role])}"
        value = f'<div class="k-{cell.role}" style="{colours}">{as_html(cell.value)}</div>'
        return f"<li>{value}<small>{as_html(cell.note)}&nbsp;</small></li>"

    st.html(f'<div><style>{asset("puzzles/row.css")}</style><ol class="k-row">{"".join(map(box, cells))}</ol></div>')


def draw_pairs(worked: Dialogue, step: int) -> None:
    xs, ys = zip(*worked.left[0], strict=True)
    codes = np.zeros((max(xs) - 1, max(ys) - 2), np.int8)
    for code, pairs in enumerate((worked.left[0], worked.left[max(step - 1, 0)], worked.left[step]), 1):
        for x, y in pairs:
            codes[x - 2, y - 3] = code
    left = worked.left[step]
    marks = {(y, x): f"{x}, {y}" for x, y in left} if len(left) <= _MARKED else {}
    alt = _("The pairs that are left after this remark")
    region_map(codes, _PAIRS, "pairs", alt, (3, 2), (verbatim("y"), verbatim("x")), marks=marks, height=320)
    legend(_PAIRS[1:])


def draw_rho(worked: Rho) -> None:
    """The tail runs up into the left of the ring, as in the letter ρ."""
    tail, cycle = _shortened(worked.tail, _IN_TAIL), _shortened(worked.cycle, _IN_CYCLE)
    radius = max(13 * len(cycle), 45)
    turns = (pi + 2 * pi * at / len(cycle) for at in range(len(cycle)))
    ring = [(radius + 40 + radius * cos(turn), radius + 30 + radius * sin(turn)) for turn in turns]
    stem = [(40.0, 2.0 * radius + 30 + 42 * (len(tail) - at - 0.2)) for at in range(len(tail))]
    points = [*stem, *ring]
    path = " ".join(f"{x:.0f},{y:.0f}" for x, y in (*points, ring[0]))
    fills = [UNDECIDED] * len(stem) + [PLAYER_COLOURS[0][2]] * len(ring)
    nodes = "".join(
        f'<rect x="{x - 30:.0f}" y="{y - 14:.0f}" width="60" height="28" rx="14" fill="{fill}"/>'
        f'<text x="{x:.0f}" y="{y + 5:.0f}" font-size="{min(15, 90 // len(term))}">{term}</text>'
        for (x, y), term, fill in zip(points, (*tail, *cycle), fills, strict=True)
    )
    width, height = 2 * radius + 80, max(y for _x, y in points) + 30
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height:.0f}" width="{width}" '
        f'font-family="sans-serif" text-anchor="middle" fill="{DARK}">'
        f'<polyline points="{path}" fill="none" stroke="#888" stroke-width="2"/>{nodes}</svg>'
    )
    says = _(
        "The sequence modulo {factor}: a tail of length {tail}, then, clockwise, a cycle of length {cycle}.",
        factor=worked.factor,
        tail=len(worked.tail),
        cycle=len(worked.cycle),
    )
    source = base64.b64encode(svg.encode()).decode()
    st.html(f'<img style="max-width:100%" alt="{as_html(says)}" src="data:image/svg+xml;base64,{source}">')
    st.caption(md(says))


def _shortened(terms: Sequence[int], most: int) -> list[str]:
    words = list(map(str, terms))
    return words if len(words) <= most else [*words[: most - 2], "…", words[-1]]
