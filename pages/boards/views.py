"""Each board game: its inputs, its rules, and its solution or a match."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from pages.boards.pictures import draw_bar, draw_piece
from pages.boards.state import Boards
from pages.parts import inputs
from pages.parts.grundy import parsed, show_verdict, wanted_view
from pages.parts.matches import Matches, is_revealed
from pages.parts.play import play
from pages.parts.trees import strategy_view
from pages.shell.menu import page_link
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.circle import chomp, pieces
from solvers.circle.pieces import MAX_COORDINATE, PieceGame, Square
from solvers.core.game import PlainGame, winning_options
from solvers.core.links import pack
from solvers.core.outcomes import PETYA_AND_VANYA
from solvers.core.play import WinOrLose
from solvers.heaps import Task, dump_task
from solvers.locale import Text, _, joined

P = TypeVar("P")
Picture = Callable[[P, bool, Callable[[Square], None]], None]  # a position, whether it is coloured, the act of a press

_PLAY, _LEAST_SIDE, _TREE_MOVES = "board-play", 7, 2
_SIGNS = {"rook": "♜", "king": "♚", "queen": "♛"}
_RULES = {
    "rook": _("The rook moves any number of squares to the left or down."),
    "king": _("The king moves one square to the left, down, or diagonally between those."),
    "queen": _("The queen moves any number of squares to the left, down, or diagonally between those."),
}
_COLOURING = _(
    "Colour the board from the end of the game: a square is winning (+) if some move leads to a losing one (−) or "
    "ends the game, and losing if none does. Press a square to start there."
)
_BITES = _(
    "A bar is lost if every bite leaves a won one; the tree gives each bar as the lengths of its rows. On a whole bar "
    "the first player always wins: if a reply beat the smallest bite, that reply could have been played at once."
)
_piece_game, _chomp = cached(PieceGame), cached(lambda _bar: chomp.Chomp())


def show_piece(state: Boards, piece: str) -> None:
    st.markdown(f"{md(_RULES[piece])} {md('Whoever puts it in the corner (0, 0) wins.')}")
    with st.container(horizontal=True):
        start = _start(state, "x", "y", MAX_COORDINATE)
    _show_square(state, pieces.piece_task(piece), start, max(*start, _LEAST_SIDE), _SIGNS[piece], ("x", "y"))


def show_token(state: Boards) -> None:
    st.markdown(
        md("The token makes one of the jumps. Whoever takes it further than {n} from (0, 0) wins.", n=state.radius)
    )
    with st.container(horizontal=True):
        jumps = parsed(_("Jumps: right and up"), inputs.bind(state, "jumps"), pieces.parse_jumps, width=260)
        inputs.number(_("Distance"), inputs.bind(state, "radius"), 1, MAX_COORDINATE - 1, width=140)
        start = _start(state, "token_x", "token_y", MAX_COORDINATE)
    with guarded():
        if jumps:
            task = pieces.token_task(jumps, state.radius)
            _show_square(state, task, start, max(*start, state.radius + 1), "●", ("token_x", "token_y"))


def show_chomp(state: Boards) -> None:
    st.markdown(
        md(
            "A move eats a square with all those above it and to its right. The corner square is poisoned: "
            "whoever is left with it alone loses."
        )
    )
    with st.container(horizontal=True):
        inputs.number(_("Rows"), inputs.bind(state, "rows"), 1, chomp.MAX_SIDE, width=140)
        inputs.number(_("Columns"), inputs.bind(state, "columns"), 1, chomp.MAX_SIDE, width=140)
    with guarded():
        bar = chomp.whole_bar(state.rows, state.columns)
        game = _chomp(bar)
        _show(
            state,
            game,
            bar,
            bar,
            lambda shown, coloured, on_pick: draw_bar(game, shown, bar[0], coloured, on_pick),
            lambda shown, square: chomp.bitten(shown, square[1], square[0]),
            lambda _square: None,
            _BITES,
        )
    st.caption(md("{text:cap}.", text=chomp.LIMIT))


def _start(state: Boards, x: str, y: str, most: int) -> Square:
    for name, label in ((x, _("Start: x")), (y, _("Start: y"))):
        inputs.number(label, inputs.bind(state, name), 0, most, width=140)
    return min(max(getattr(state, x), 0), most), min(max(getattr(state, y), 0), most)


def _show_square(state: Boards, task: Task, start: Square, side: int, sign: str, names: tuple[str, str]) -> None:
    game = _piece_game(task)
    _show(
        state,
        game,
        start,
        task,
        lambda at, coloured, on_pick: draw_piece(game, side, sign, at, coloured, on_pick),
        lambda _at, square: square,
        lambda square: vars(state).update(zip(names, square, strict=True)),
        _COLOURING,
    )
    st.caption(
        md(
            "Coordinates go up to {n}. They are two heaps, so a larger board can be solved as a heap game.",
            n=MAX_COORDINATE,
        )
    )
    page_link("heaps", md("Open it as a heap game"), "calculate", task=pack(dump_task(task)))


def _show(
    state: Boards,
    game: PlainGame[P],
    start: P,
    rules: object,
    picture: Picture[P],
    after_press: Callable[[P, Square], P],
    on_pick: Callable[[Square], None],
    method: Text,
) -> None:
    """`after_press` is the position that a press on a square asks for in play; `on_pick` is its act in the solution."""
    view = wanted_view(inputs.bind(state, "mode"))
    shown = view == "solution"
    with st.container(key="board-game"), guarded():
        if view == "play":
            contest = WinOrLose(game)

            def press(square: Square) -> None:
                Matches.get().of(_PLAY).move_to(contest, start, lambda position: after_press(position, square))

            def draw(position: P) -> None:
                with st.container(width=520):
                    picture(position, is_revealed(_PLAY), press)

            play(contest, start, draw, key=_PLAY, game=repr(rules))
            return
        if shown:
            moves = [option.move for option in winning_options(game, start)]
            show_verdict(
                game.outcome(start), *([_("A winning move: {moves}.", moves=joined(moves, "; "))] if moves else [])
            )
        with st.container(width=520):
            picture(start, shown, on_pick)
        if shown:
            st.markdown(md(method))
            strategy_view(game, start, PETYA_AND_VANYA, "board-tree", repr(rules), _TREE_MOVES)
