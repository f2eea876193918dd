"""Nim: the heaps in binary, the nim-sum and the winning moves."""

import streamlit as st

from pages.nim.games import numbers_of
from pages.nim.state import Nim
from pages.parts import inputs
from pages.parts.grundy import count_words, parsed, play_heaps, show_verdict, show_winning_moves, wanted_view
from pages.parts.stones import draw_heaps
from pages.parts.tables import Badge, table
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.palette import PLAYER_COLOURS, UNDECIDED
from solvers.grundy import NIM, Heap, HeapSum, parse_sizes
from solvers.grundy.sums import Position
from solvers.locale import Text, _

_MOST_DRAWN = 200
_ODD_FILLS = (UNDECIDED, PLAYER_COLOURS[0][0])
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def show(state: Nim) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = _("Heaps, separated by spaces")
        sizes = parsed(label, inputs.bind(state, "heaps"), parse_sizes, placeholder="3 5 7", width=360)
        inputs.toggle(_("Misère: the last stone loses"), inputs.bind(state, "misere"))
    if state.misere:
        st.caption(md("A move takes any number of stones from one heap. Whoever takes the last stone loses."))
    else:
        st.caption(md("A move takes any number of stones from one heap. Whoever takes the last stone wins."))
    view = wanted_view(inputs.bind(state, "mode"))
    if not sizes:
        return
    with guarded():
        position = tuple(Heap(NIM, size) for size in sizes)
        game = HeapSum([numbers_of(NIM, 0)], state.misere)
        if view == "play":
            play_heaps(game, position, "nim-play")
        elif view == "solution":
            _show_solution(game, position)


def _show_solution(game: HeapSum, position: Position) -> None:
    sizes, nim_sum, winning = [heap.size for heap in position], game.number(position), game.winning_moves(position)
    moves = [count_words(winning)] if any(sizes) else []
    show_verdict(game.outcome(position), _("The nim-sum is {n:,}.", n=nim_sum), *moves)
    if max(sizes) <= _MOST_DRAWN:
        draw_heaps(sizes, [_("heap {n}", n=index + 1) for index in range(len(sizes))])
    left, right = st.columns(2, gap="medium") if winning.count else (st.container(), st.container())
    with left:
        st.subheader(md("The heaps in binary"))
        binary_table(sizes, nim_sum)
        st.markdown(md(_strategy(game, position)))
    with right:
        show_winning_moves(position, winning)


def binary_table(numbers: list[int], nim_sum: int) -> None:
    """The heaps' numbers in binary columns over their XOR. Ones in the columns that have an odd count stand out."""
    bits = range(max(max(numbers).bit_length(), 1) - 1, -1, -1)
    header = [1 << bit if bit < 10 else "2" + str(bit).translate(_SUPERSCRIPT) for bit in bits]

    def row(name: Text, number: int) -> list[object]:
        digits = [(number >> bit & 1, nim_sum >> bit & 1) for bit in bits]
        return [name, number, *(Badge(_ODD_FILLS[digit], digit) if odd else digit for digit, odd in digits)]

    rows = [row(_("heap {n}", n=index + 1), number) for index, number in enumerate(numbers)]
    rows.append(row(_("nim-sum"), nim_sum))
    with st.container(key="binary"):
        table(_("The binary columns"), [_("Which heap"), _("In decimal"), *header], rows, [len(numbers)])
    st.caption(md("The nim-sum (XOR, ⊕) has a 1 in each column with an odd count of ones. Those ones are coloured."))


def _strategy(game: HeapSum, position: Position) -> Text:
    if game.reversed(position):
        return _("No heap has more than one stone, so the player to move wins just if the count of stones is even.")
    if game.misere:
        return _(
            "Leave a nim-sum of 0, as in ordinary Nim, until your move would leave no heap of more than one stone. "
            "Then leave an odd number of single stones instead."
        )
    return _(
        "Every move from a nim-sum of 0 makes it non-zero, and from any other nim-sum some move makes it 0. "
        "So the winner always leaves 0."
    )
