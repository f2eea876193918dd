"""A sum of heaps, each with its own rule."""

import streamlit as st

from pages.nim.binary import binary_table
from pages.nim.games import game_inputs, numbers_of
from pages.parts import controls
from pages.parts.controls import read
from pages.parts.grundy import count_words, number_badge, play_heaps, show_verdict, show_winning_moves, wants_play
from pages.parts.tables import table
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.grundy import Heap, HeapSum, parse_rule, parse_size
from solvers.grundy.spelling import MAX_HEAPS
from solvers.grundy.sums import Position
from solvers.locale import _, joined

_ALL_MOVES = 200  # no more winning moves than this are all listed
_FIELDS = [(f"sum.game{index}", f"sum.size{index}") for index in range(MAX_HEAPS)]
_FIRST = [("0.77", "11"), ("{2,4,7}", "12"), *[("0.137", "5")] * (MAX_HEAPS - 2)]
DEFAULTS: dict[str, str | int] = {"sum.count": 3} | {
    key: text for keys, texts in zip(_FIELDS, _FIRST, strict=True) for key, text in zip(keys, texts, strict=True)
}


def show() -> None:
    typed = _form()
    playing = wants_play("nim.mode")
    with guarded():
        heaps = []
        for index, (code, size) in enumerate(typed):
            place = _("heap {n}", n=index + 1)
            heaps.append(Heap(read(parse_rule, code, place), read(parse_size, size, place)))
        largest = {heap.rule: max(other.size for other in heaps if other.rule == heap.rule) for heap in heaps}
        game = HeapSum(numbers_of(rule, size) for rule, size in largest.items())
        if playing:
            for rule in largest:
                st.caption(md("{game:cap}: {moves}.", game=rule.title(), moves=joined(rule.words(), "; ")))
            play_heaps(game, tuple(heaps), "sum-play")
        else:
            _show_solution(game, tuple(heaps))


def _form() -> list[tuple[str, str]]:
    count = st.session_state["sum.count"] = min(max(st.session_state["sum.count"], 1), MAX_HEAPS)
    st.caption(md("A move is made in any one heap, by that heap's rule. Whoever cannot move loses."))
    typed = []
    for index, (game_key, size_key) in enumerate(_FIELDS[:count]):
        with st.container(key=f"sum-heap-{index}", horizontal=True, vertical_alignment="bottom"):
            code = game_inputs(_("The game of heap {n}", n=index + 1), game_key)
            size = controls.text(_("Stones in heap {n}", n=index + 1), size_key, placeholder="25, 10^18", width=160)
            st.button(
                md("Remove heap {n}", n=index + 1),
                f"sum-remove-{index}",
                on_click=_remove,
                args=(index,),
                type="tertiary",
                icon=":material/close:",
                disabled=count == 1,
            )
        typed.append((code, size))
    st.button(
        md("One more heap"),
        "sum-add",
        on_click=st.session_state.update,
        args=({"sum.count": count + 1},),
        icon=":material/add:",
        disabled=count == MAX_HEAPS,
    )
    return typed


def _remove(index: int) -> None:
    for keys, later in zip(_FIELDS[index:], _FIELDS[index + 1 :], strict=False):
        st.session_state.update({key: st.session_state[source] for key, source in zip(keys, later, strict=True)})
    st.session_state["sum.count"] -= 1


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
