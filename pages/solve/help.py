"""Help on expressions, beside the form."""

import streamlit as st

from pages.parts import tables
from pages.visitor.language import md
from solvers.locale import _

_ENTRIES = (
    ("a, b, c, d", _("the heaps, in order")),
    ("sum, product, smallest, largest", _("the sum, the product, the smallest and the largest of the heaps")),
    ("+ - * // % **", _("arithmetic; // divides and rounds down, % is the remainder, ** is a power")),
    ("< <= > >= == != and or not", _("comparisons, and conditions joined together")),
    ("abs(), min(), max(), prime()", _("the absolute value, the least, the greatest, “is a prime”")),
    ("x = 3*x - 2", _("a move on any one heap x; with two heaps, y is the other")),
    ("b = b + 3", _("a move on the second heap only")),
    ("a = 2*a; b = 2*b", _("a move on both heaps at once")),
    ("x = x - k for k in 1..5", _("take from 1 to 5 stones")),
    ("+1 if x % 2 == 0", _("allowed only on a heap with an even number of stones")),
    ("pass once, *2 once each", _("allowed once in the game; once for each player")),
    ("+3 by first, +2 by second", _("a move that only one of the players has")),
    ("*2 no repeat", _("the ban on repeats holds only for the moves so marked")),
    ("W2, L2", _("in a question: the first (W) or the second (L) player forces a win in 2 moves and no fewer")),
    ("W, L, D", _("in a question: the first player wins; the second does; a draw")),
    ("can_win(second, 1)", _("in a question: the second player can win with move 1 if the first makes a mistake")),
)


def expression_help() -> None:
    with st.popover(md("How to write expressions"), icon=":material/help:", type="tertiary"):
        tables.table(_("How to write expressions"), [_("You write"), _("It means")], _ENTRIES)
