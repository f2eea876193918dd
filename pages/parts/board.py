"""The picture of a board, for Solve, the reveal and the course."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from streamlit.delta_generator import DeltaGenerator

from pages.parts import charts, tables
from pages.parts.cells import Brush, Cell, draw_cells
from pages.visitor.cache import cached
from pages.visitor.language import t
from solvers.heaps.solving.game import spelt_heaps
from solvers.heaps.views.board import Point
from solvers.heaps.views.window import BLANK, Paint, Window
from solvers.locale import _

_MOST_IN_TENS = 100

window_of = cached(Window)


def draw_board(
    window: Window,
    paint: Paint,
    key: str,
    point: Point | None,
    on_pick: Callable[[Point], None],
    marks: Mapping[Point, str] | None = None,
    brush: Brush | None = None,
    large: bool = False,
    legend_in: DeltaGenerator | None = None,
) -> None:
    """Labelled cells or a map, with a legend below or in `legend_in`. `marks` name the questions that cells answer."""
    board, marks, notes = window.board, marks or {}, list(paint.notes)
    if marks:
        notes.append(_("Pink outlines mark the answers."))
    if window.labelled:
        picked, targets, cells = window.cell(point) if point else None, set(), []
        answers = {window.cell(place): names for place, names in marks.items()}
        if picked is not None:
            targets = window.targets(picked)
            notes.append(_("Dashes show where the moves lead."))
        for at, heaps in enumerate(window.states.rows(board.game.rules.heaps)):
            shade = paint.shade(at)
            cells.append(Cell(spelt_heaps(heaps), shade, answers.get(at), at in targets, shade is BLANK))
        points = [window.point(at) for at in range(len(cells))]  # a click must not keep the game in memory
        axes = [(board.title(axis), axis.values) for axis in window.axes]
        row = 20 if large and len(cells) > _MOST_IN_TENS else 10
        draw_cells(cells, axes, key, picked, lambda cell: on_pick(points[cell]), brush, row)
    else:
        if line := board.line(window.axes):
            notes.append(_("The black frame holds the starts."))
        charts.region_map(
            paint.codes.reshape(window.rows, window.columns),
            paint.legend,
            f"{key}-map",
            _("Who wins from each position. The close-up has the same cells as buttons."),
            window.origin,
            (board.title(window.axes[0]), board.title(window.axes[1])),
            point,
            on_pick,
            line,
            {place: t("No. {name}", name=name) for place, name in marks.items()},
            height=None if large else 420,
            scale=1.5 if large else 1,
        )
    with legend_in or nullcontext():
        tables.legend(paint.legend, *notes)
