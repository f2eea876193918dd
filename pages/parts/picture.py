"""The chart of who wins where, and the position picked on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from pages.parts import charts, controls, tables
from pages.parts.trees import strategy_view
from pages.visitor import in_hand
from pages.visitor.cache import cached
from pages.visitor.language import md, t
from solvers.core.palette import Shade, number_shade
from solvers.heaps import HeapGame, Position, Question, Task
from solvers.heaps.solving.grundy import grundy_numbers
from solvers.heaps.views.board import Axis, Board, Point, shaded
from solvers.locale import Text, _, joined, verbatim

_WHOLE_STRIP, _STRIP_PAGE, _OVERVIEW = 160, 100, 30_000
_WHOLE_MAP, _MAP_PART, _CLOSE_UP = 270, 120, 11
_MOST_MOVES = 60
_WHOLE_TREE, _CUT_TREE = 3, 2  # with no move limit: the longest win drawn whole, and the moves drawn of a longer one
LARGEST_TYPED = 10**15  # the browser's number box is exact up to here


@dataclass(frozen=True)
class Paint:
    """How the cells of a part of the board look, row by row."""

    codes: NDArray[np.intp]
    shades: Sequence[Shade]
    label: Callable[[int], Text]
    hint: Callable[[int], Text]


def chosen_board(task: Task) -> Board:
    """The game's board; where questions have starts of their own, that of the one the visitor chooses."""
    groups: dict[tuple[str | None, str | None], list[Question]] = {}
    for question in task.questions:
        groups.setdefault((question.start, question.where), []).append(question)
    if len(groups) > 1:
        options = {
            own: _("Task {name}", name=joined([question.name for question in questions], ", "))
            for own, questions in groups.items()
        }
        own = controls.choice(_("Show the starts of"), "board-of", options, "buttons")
    else:
        own = next(iter(groups), (None, None))
    return _board(task, tuple(groups.get(own, ())))


def show_start(question: Question, unknowns: dict[str, int]) -> None:
    """Have the next run pick one of a question's starts and scroll to it."""
    st.session_state.update({"board-of": (question.start, question.where), "details": "chart", "show-start": unknowns})


def picked_point(board: Board, key: str = "picked") -> Point:
    """The picked cell. It goes back to a telling start when the game changes."""
    identity = (board.game.task, board.axes)
    if (start := st.session_state.pop("show-start", None)) is not None and set(start) == set(board.game.unknowns):
        pick(board.point(start), key)
    elif st.session_state.get(f"{key}-in") != identity:
        pick(board.first_point(), key)
    st.session_state[f"{key}-in"] = identity
    return st.session_state[f"{key}-0"], st.session_state[f"{key}-1"]


def pick(point: Point, key: str = "picked") -> None:
    st.session_state.update({f"{key}-0": point[0], f"{key}-1": point[1]})


def point_inputs(board: Board, key: str = "picked") -> None:
    """Boxes that pick a cell from the keyboard."""
    with st.container(horizontal=True):
        for at, axis in reversed(list(enumerate(board.axes))):
            if st.session_state[f"{key}-{at}"] <= LARGEST_TYPED:
                controls.number(board.title(axis), f"{key}-{at}", 0, 0, LARGEST_TYPED, width=170)


def visible_axes(board: Board, point: Point, close_up: bool = False) -> tuple[Axis, ...]:
    """The part of the board to draw: all of it if that is small, else the part that holds the point."""
    if len(board.axes) == 1:
        whole = board.axes[0].around(point[0], _WHOLE_STRIP, _STRIP_PAGE)
        return (whole if whole == board.axes[0] else board.axes[0].around(point[0], _STRIP_PAGE, _STRIP_PAGE),)
    size = _CLOSE_UP if close_up else _WHOLE_MAP if max(map(len, board.axes)) <= _WHOLE_MAP else _MAP_PART
    return tuple(axis.around(value, size, max(size // 4, 3)) for axis, value in zip(board.axes, point, strict=True))


def outcome_paint(board: Board, axes: Sequence[Axis]) -> Paint:
    game = board.game
    outcomes = game.outcomes(board.grid(axes))
    codes, shades = shaded(outcomes, game)

    def label(cell: int) -> Text:
        return shades[codes[cell]].label if outcomes.plies[cell] == 0 else outcomes[cell].label(game.players)

    return Paint(codes, shades, label, lambda cell: outcomes[cell].describe(game.players))


def grundy_paint(board: Board, axes: Sequence[Axis]) -> Paint:
    numbers = _grundy(board, tuple(axes))
    shades = list(dict.fromkeys(map(number_shade, np.unique(numbers).tolist())))
    codes = np.minimum(np.unique(numbers, return_inverse=True)[1], len(shades) - 1)
    return Paint(codes, shades, lambda cell: verbatim(numbers[cell]), lambda cell: _("G = {n}", n=numbers[cell]))


def draw_board(
    board: Board,
    axes: Sequence[Axis],
    paint: Paint,
    point: Point | None,
    on_pick: Callable[[Point], None],
    marks: dict[Point, str],
    key: str = "chart",
    scale: float = 1,
) -> None:
    """A strip or a map of a part of the board, with its legend."""
    alt = _("Who wins from each position. Pick a position with the number boxes, or read the table.")
    notes = [_("Pink outlines mark the answers.")] * bool(marks)
    if len(axes) == 1:
        cells = []
        for at, value in enumerate(range(axes[0].low, axes[0].high + 1)):
            mark = marks.get((value, 0), "")
            hint = f"{value}: {t(paint.hint(at))}" + (f". {t('Task {name}', name=mark)}" if mark else "")
            cells.append(charts.Cell(value, paint.shades[paint.codes[at]].fill, t(paint.label(at)), hint, mark))
        charts.strip(cells, f"{key}-strip", alt, point and point[0], lambda value: on_pick((value, 0)), scale)
    else:
        columns, rows = map(len, axes)
        labelled = range(rows if max(columns, rows) <= _CLOSE_UP * scale + 3 else 0)
        labels = [[t(paint.label(row * columns + column)) for column in range(columns)] for row in labelled]
        line = board.line(axes)
        notes += [_("The black frame holds the starts.")] * bool(line)
        titles = board.title(axes[0]), board.title(axes[1])
        origin, codes = (axes[0].low, axes[1].low), paint.codes.reshape(rows, columns)
        flags = {place: t("No. {name}", name=name) for place, name in marks.items()}
        charts.region_map(codes, paint.shades, f"{key}-map", alt, origin, titles, point, on_pick, line, flags, labels)
    tables.legend(paint.shades, *notes)


def overview(board: Board, point: Point) -> None:
    """The whole range as one thin strip, above a strip that shows only a part of it."""
    axis = board.axes[0].around(point[0], _OVERVIEW, _OVERVIEW)
    paint = outcome_paint(board, [axis])
    if np.count_nonzero(np.diff(paint.codes)) < 2000:
        charts.region_map(
            paint.codes.reshape(1, -1),
            paint.shades,
            "chart-overview",
            _("Who wins over the whole range. A click moves the cells below."),
            (axis.low, 0),
            (board.title(axis), None),
            (point[0], 0),
            pick,
            height=34,
        )


def position_view(game: HeapGame, position: Position) -> None:
    """A position's outcome, and every move with its own."""
    outcome, players = game.outcome(position), game.players
    badge = tables.cell_html(tables.outcome_badge(outcome, players))
    st.subheader(md("Position {position}", position=position), anchor=False)
    st.html(f'<p data-testid="outcome">{badge}</p>')
    options = game.options(position)
    if not options:
        return
    results = game.results(position)
    wins = [result == outcome and outcome.winner() == 0 for result in results]
    shown = sorted(sorted(range(len(options)), key=lambda at: not wins[at])[:_MOST_MOVES])
    tables.table(
        _("Moves from the picked position"),
        [_("{player}'s move", player=players[0]), _("Position"), _("What follows")],
        [[options[at].move, options[at].position, tables.outcome_badge(results[at], players)] for at in shown],
        marked=[row for row, at in enumerate(shown) if wins[at]],
    )
    note = [_("Moves are counted from the picked position.")] + [_("The quickest wins are in bold.")] * any(wins)
    note += [_("{shown} of {n:,} moves are shown.", shown=len(shown), n=len(options))] * (len(shown) < len(options))
    st.caption(md(joined(note)))


def position_strategy(game: HeapGame, position: Position) -> None:
    outcome = game.outcome(position)
    if outcome.plies != 0:
        st.subheader(md("The strategy from {position}", position=position), anchor=False)
        moves = game.task.move_limit or (_WHOLE_TREE if (outcome.moves or 0) <= _WHOLE_TREE else _CUT_TREE)
        strategy_view(game, position, game.players, "tree", game.task, moves)


@cached
def _board(task: Task, questions: tuple[Question, ...]) -> Board:
    answers = in_hand.solution_of(task).answers
    game = in_hand.game_of(task, questions[0] if questions else None)
    return Board(game, [answers[question.name] for question in questions])


@cached
def _grundy(board: Board, axes: tuple[Axis, ...]) -> NDArray[np.int64]:
    return grundy_numbers(board.game, board.grid(axes))
