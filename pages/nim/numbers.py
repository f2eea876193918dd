"""One game's Grundy numbers: the period, a chart, a table, and the mex of a chosen heap."""

from itertools import islice

import numpy as np
import streamlit as st

from pages.nim.chart import numbers_chart
from pages.nim.games import SEARCHES, game_inputs, numbers_of
from pages.parts import controls
from pages.parts.cells import Cell, draw_cells
from pages.parts.controls import read
from pages.parts.grundy import number_badge, play_heaps, wants_play
from pages.parts.tables import legend, table
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.palette import Shade, number_shade
from solvers.grundy import Heap, HeapSum, Numbers, parse_rule, parse_size
from solvers.grundy.spelling import MAX_HEAP
from solvers.grundy.takeaway import Cut
from solvers.locale import _, joined, verbatim

DEFAULTS: dict[str, str | int] = {"one.game": "0.77", "one.heap": "11", "one.search": SEARCHES[0]}
_PAGE = 100  # heaps in the strip
_ALL_MOVES = 30  # a heap with no more moves has them all listed
_LONG_PERIODS = ("0.16", "0.56")  # the presets that need the longest search


def show() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        code = game_inputs(_("Known games"), "one.game", _search_far_enough)
        size = controls.text(_("Stones in the heap"), "one.heap", placeholder="25, 10^18", width=160)
        bounds = {bound: _("up to {n:,} stones", n=bound) for bound in SEARCHES}
        up_to = controls.choice(_("Look for a period"), "one.search", bounds, width=200)
    with guarded():
        rule = read(parse_rule, code, _("the game"))
        st.markdown(md("A move: {moves}.", moves=joined(rule.words(), "; ")) + " " + md("Whoever cannot move loses."))
        if wants_play("nim.mode"):
            heap = Heap(rule, read(parse_size, size, _("the heap")))
            play_heaps(HeapSum([numbers_of(rule, 0)]), (heap,), "one-play")
        else:
            _show_solution(numbers_of(rule, up_to), size, up_to)
    with controls.section(_("How to read a code, and when a period is proved"), "one.help") as is_open:
        if is_open:
            _show_help()


def _search_far_enough() -> None:
    st.session_state["one.search"] = SEARCHES[-1 if st.session_state["one.game"] in _LONG_PERIODS else 0]


def _pick(heap: int) -> None:
    st.session_state["one.heap"] = str(heap)


def _show_solution(numbers: Numbers, size: str, up_to: int) -> None:
    with st.container(key="verdict", border=True, gap="xsmall"):
        st.header(md("{text:cap}", text=numbers.summary()))
        notes = [numbers.evidence()] if numbers.complete else [numbers.evidence(), numbers.extremes()]
        if not numbers.complete and numbers.up_to < up_to:
            notes.append(_("This game is slow to compute, so the search stopped early."))
        st.markdown(md(joined(notes)))
    last = MAX_HEAP if numbers.complete else numbers.up_to
    left, right = st.columns(2, gap="medium")
    picked = None
    with right, st.container(key="mex"), guarded():
        heap = read(parse_size, size, _("the heap"))
        _show_mex(numbers, heap)
        picked = heap
    with left:
        _show_strip(numbers, picked, last)
    st.subheader(md("The number against the heap's size"))
    numbers_chart(numbers, picked, _pick)
    with controls.section(_("The numbers as a table"), "one.table") as is_open:
        if is_open:
            _show_table(numbers, picked or 0, last)


def _show_strip(numbers: Numbers, picked: int | None, last: int) -> None:
    first = (picked or 0) // _PAGE * _PAGE
    if first == last:
        first = max(first - _PAGE, 0)  # a round last heap would stand alone
    heaps = range(first, last + 1 if last <= first + _PAGE else first + _PAGE)
    values = numbers.of(np.array(heaps)).tolist()
    hidden = first - first % 1000 if first >= 10_000 else 0  # a square has room for the last digits only
    cells = [
        Cell(heap, Shade(number_shade(n).fill, verbatim(n), _("G = {n}", n=n)))
        for heap, n in zip(heaps, values, strict=True)
    ]
    title = _("Heaps of {first:,} to {last:,}", first=first, last=heaps[-1])
    st.subheader(md(title))
    axis = title, range(first - hidden, heaps.stop - hidden)
    draw_cells(cells, [axis], "one", None if picked is None else picked - first, lambda cell: _pick(first + cell))
    note = _("Above: the heap minus {n:,}.", n=hidden) if hidden else _("Above: the heap.")
    legend(map(number_shade, sorted(set(values))), joined([note, _("Below: its number. Click a square.")]))
    with st.container(horizontal=True):
        for label, icon, heap in (
            (md("100 stones fewer"), "arrow_back", (picked or 0) - _PAGE),
            (md("100 stones more"), "arrow_forward", (picked or 0) + _PAGE),
        ):
            st.button(
                label,
                f"one-{icon}",
                on_click=_pick,
                args=(heap,),
                disabled=not 0 <= heap <= last,
                icon=f":material/{icon}:",
            )


def _show_mex(numbers: Numbers, heap: int) -> None:
    number = numbers[heap]
    st.subheader(md("A heap of {heap:,} has the number {n:,}", heap=heap, n=number))
    cuts = list(islice(numbers.rule.cuts(heap), _ALL_MOVES + 1))
    every = len(cuts) <= _ALL_MOVES
    if numbers.rule.kind == "nim" and not every:
        st.markdown(md(numbers.evidence()))
        return
    if not every:
        cuts = list(numbers.option_examples(heap).values())
    options = sorted(((numbers.after(cut), cut) for cut in cuts), key=lambda option: option[0])
    reached = ", ".join(map(str, dict.fromkeys(value for value, _cut in options)))
    st.markdown(md("**{text}**", text=f"G({heap}) = mex{{{reached}}} = {number}"))
    if not options:
        st.markdown(md("There is no move, so the player to move has lost."))
        return
    if number:
        verdict = _("The player to move wins: {move}, which leaves the number 0.", move=options[0][1].words())
    else:
        verdict = _("No move leaves the number 0, so the player to move loses.")
    st.markdown(md("The mex is the least number that no move leaves.") + " " + md(verdict))
    rows = [(number_badge(value), cut.words(), _working(numbers, cut)) for value, cut in options]
    gap = sum(value < number for value, _cut in options)
    rows.insert(gap, (number_badge(number), _("no move leaves it"), "← mex"))
    table(_("The moves and the numbers they leave"), ["G", _("What to do"), _("What is left")], rows, [gap])
    if not every:
        st.caption(md("One move is listed for each number."))


def _working(numbers: Numbers, cut: Cut) -> str:
    names = " ⊕ ".join(f"G({part})" for part in cut.parts or (0,))
    return names + " = " + " ⊕ ".join(str(numbers[part]) for part in cut.parts or (0,))


def _show_table(numbers: Numbers, heap: int, last: int) -> None:
    """Rows as long as a short period, so that they can be seen to repeat."""
    period = numbers.period.length if numbers.period else 0
    width = period * max(1, 10 // period) if 0 < period <= 40 else 10
    first = min(heap, last - 1) // _PAGE * _PAGE // width * width
    values = numbers.of(np.arange(first, min(first + 15 * width + _PAGE // width * width, last + 1))).tolist()
    rows = [(first + at, *map(number_badge, values[at : at + width])) for at in range(0, len(values), width)]
    table(_("The numbers as a table"), ["n", *(f"+{column}" for column in range(width))], rows)


def _show_help() -> None:
    st.markdown(
        md(
            "A set such as 2,4,7 lists how many stones a move may take. In an octal code such as 0.137, digit k "
            "after the point says what may be left when k stones are taken. It is a sum: 1 if the heap may vanish, "
            "2 if one heap may be left, 4 if two may. A 4 before the point lets a heap be split with nothing taken."
        )
    )
    st.markdown(
        md(
            "A long match proves nothing: the games 0.161 and 0.36 have the same numbers up to heap 518, and "
            "differ at 519. A period p that begins at heap s is called proved only if G(n + p) = G(n) for all n "
            "from s to 2s + p + t − 1, where t is the most stones that a move takes and s is at least 1 (the Guy–Smith "
            "theorem). If no move splits a heap, t equations in a row are enough."
        )
    )
