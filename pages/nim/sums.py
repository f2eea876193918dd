"""A sum of heaps, each with its own rule."""

from functools import partial

import streamlit as st

from pages.nim.binary import binary_table
from pages.nim.games import game_inputs, numbers_of
from pages.nim.state import Nim
from pages.parts import inputs
from pages.parts.grundy import (
    count_words,
    number_badge,
    parsed,
    play_heaps,
    show_verdict,
    show_winning_moves,
    wanted_view,
)
from pages.parts.tables import table
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.grundy import Heap, HeapSum, parse_size
from solvers.grundy.spelling import MAX_HEAPS
from solvers.grundy.sums import Position
from solvers.locale import _, joined

_ALL_MOVES = 200  # no more winning moves than this are all listed


def show(state: Nim) -> None:
    typed = _form(state)
    view = wanted_view(inputs.bind(state, "mode"))
    heaps = [heap for heap in typed if heap]
    if len(heaps) < len(typed):
        return
    with guarded():
        largest = {heap.rule: max(other.size for other in heaps if other.rule == heap.rule) for heap in heaps}
        game = HeapSum(numbers_of(rule, size) for rule, size in largest.items())
        if view == "play":
            for rule in largest:
                st.caption(md("{game:cap}: {moves}.", game=rule.title(), moves=joined(rule.words(), "; ")))
            play_heaps(game, tuple(heaps), "sum-play")
        elif view == "solution":
            _show_solution(game, tuple(heaps))


def _form(state: Nim) -> list[Heap | None]:
    st.caption(md("A move is made in any one heap, by that heap's rule. Whoever cannot move loses."))
    heaps, count = list[Heap | None](), len(state.parts)
    with st.container():
        for n, part in enumerate(state.parts, 1):
            with st.container(key=f"sum-heap-{n}", horizontal=True, vertical_alignment="bottom"):
                rule = game_inputs(_("The game of heap {n}", n=n), part, f"sum-{n}")
                typed = inputs.bind(part, "size", f"sum-{n}-size")
                size = parsed(_("Stones in heap {n}", n=n), typed, parse_size, placeholder="25, 10^18", width=160)
                label, remove = _("Remove heap {n}", n=n), partial(state.remove_part, part)
                inputs.button(
                    label, f"sum-remove-{n}-of-{count}", remove, "close", type="tertiary", disabled=count == 1
                )
            heaps.append(Heap(rule, size) if rule and size is not None else None)
    inputs.button(_("One more heap"), "sum-add", state.add_part, "add", disabled=count == MAX_HEAPS)
    return heaps


def _show_solution(game: HeapSum, position: Position) -> None:
    numbers, total, winning = game.heap_numbers(position), game.number(position), game.winning_moves(position)
    if len(winning.listed) < winning.count <= _ALL_MOVES:
        winning = game.winning_moves(position, _ALL_MOVES)
    working = " ⊕ ".join(map(str, numbers)) + (f" = {total}" if len(numbers) > 1 else "")
    reason = _("The position's Grundy number is {working}.", working=working)
    show_verdict(game.outcome(position), reason, count_words(winning))
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader(md("The heaps' Grundy numbers"))
        rows = [
            (
                _("{n}. {text:cap}", n=index + 1, text=heap.rule.title()),
                _("{n:,}", n=heap.size),
                number_badge(number),
            )
            for index, (heap, number) in enumerate(zip(position, numbers, strict=True))
        ]
        table(_("The heaps' Grundy numbers"), [_("Heap and its game"), _("Stones in it"), "G"], rows)
        binary_table(numbers, total)
    with right:
        show_winning_moves(position, winning)
        st.subheader(md("The rules of the heaps"))
        for rule, known in game.numbers.items():
            moves = joined(rule.words(), "; ")
            st.markdown(
                md("**{game:cap}**: {moves}. {summary:cap}.", game=rule.title(), moves=moves, summary=known.summary())
            )
