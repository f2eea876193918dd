"""What all views show of a position: who wins, the winning moves, and play."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

import streamlit as st

from pages.parts import inputs
from pages.parts.matches import is_revealed
from pages.parts.play import play
from pages.parts.spoiler import answer_shown
from pages.parts.stones import draw_heaps
from pages.parts.tables import Badge, table
from pages.visitor.language import md
from solvers.core.errors import InputError, LimitError
from solvers.core.outcomes import Outcome
from solvers.core.palette import number_shade
from solvers.core.play import WinOrLose
from solvers.grundy import HeapSum
from solvers.grundy.sums import Position, WinningMoves
from solvers.locale import Text, _, joined

T = TypeVar("T")

MAX_PLAYED_STONES = 200


def parsed(label: Text, field: inputs.Field[str], parse: Callable[[str], T], width: int, **look: Any) -> T | None:
    """A line to type in, and what it means; None if it cannot be read, with the reason under it."""
    try:
        value, error = parse(field.value), None
    except InputError as refusal:
        value, error = None, refusal.text
    with st.container(width=width):  # of its own, or on a phone the reason would stand below the whole row
        inputs.text(label, field, error, **look)
    return value


def number_badge(number: int, words: object = "") -> Badge:
    return Badge(number_shade(number).fill, number, words)


def wanted_view(mode: inputs.Field[str]) -> Literal["play", "solution", "hidden"]:
    """The switch between the solution and play, and the one that hides the solution."""
    modes = {"solve": _("The solution"), "play": _("Play it out")}
    with st.container(horizontal=True, vertical_alignment="center"):
        playing = inputs.choice(_("Solve or play"), mode, modes, "buttons", label_visibility="collapsed") == "play"
        shown = answer_shown()
    return "play" if playing else "solution" if shown else "hidden"


def show_verdict(outcome: Outcome, *reasons: Text) -> None:
    """The winner of a game that Petya begins, and why."""
    with st.container(key="verdict", border=True, gap="xsmall"):
        st.header(md("{text:cap}", text=outcome.describe()))
        st.markdown(md(joined([_("Petya moves first."), *reasons])))


def count_words(winning: WinningMoves) -> Text:
    if not winning.count:
        return _("Petya has no winning move.")
    return _("Petya has {n:,} winning {n:move|moves}.", n=winning.count)


def show_winning_moves(position: Position, winning: WinningMoves) -> None:
    if not winning.count:
        return
    st.subheader(md("Petya's winning moves"))
    rows = [(_("{text:cap}", text=move.words()), _sizes(move.apply(position))) for move in winning.listed]
    with st.container(key="winning-moves"):
        table(_("Petya's winning moves"), [_("What to do"), _("The heaps after it")], rows)
    if len(rows) < winning.count:
        st.caption(md("The first few in each heap are listed: {shown} of {n:,}.", shown=len(rows), n=winning.count))


def play_heaps(game: HeapSum, start: Position, key: str) -> None:
    if sum(heap.size for heap in start) > MAX_PLAYED_STONES:
        raise LimitError(
            _("play needs at most {n} stones in all; the solution is shown for larger heaps too", n=MAX_PLAYED_STONES)
        )

    def draw(position: Position) -> None:
        captions = []
        for index, (heap, number) in enumerate(zip(position, game.heap_numbers(position), strict=True)):
            parts: list[object] = [_("heap {n}", n=index + 1)]
            if len(game.numbers) > 1:
                parts.append(heap.rule.name())
            if is_revealed(key) and not game.misere:
                parts.append(f"G = {number}")
            captions.append(joined(parts, " · "))
        draw_heaps([heap.size for heap in position], captions)

    play(WinOrLose(game), start, draw, key=key, game=game.misere, note=lambda step: _sizes(step.option.position))


def _sizes(position: Position) -> Text:
    return joined([_("{n:,}", n=heap.size) for heap in position], "; ")
