"""One game's Grundy numbers: the period, a chart, a table, and the mex of a chosen heap."""

from functools import partial
from itertools import islice

import numpy as np
import streamlit as st

from pages.nim.chart import numbers_chart
from pages.nim.games import game_inputs, numbers_of
from pages.nim.state import SEARCHES, Nim
from pages.parts import inputs
from pages.parts.cells import Cell, draw_cells
from pages.parts.grundy import number_badge, parsed, play_heaps, wanted_view
from pages.parts.tables import legend, table
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.palette import Shade, number_shade
from solvers.grundy import Heap, HeapSum, Numbers, parse_size
from solvers.grundy.spelling import MAX_HEAP
from solvers.grundy.takeaway import Cut
from solvers.locale import _, joined, verbatim

_PAGE = 100  # heaps in the strip
_ALL_MOVES = 30  # a heap with no more moves has them all listed


def show(state: Nim) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        rule = game_inputs(_("Known games"), state.one, "one", state.search_far_enough)
        typed = inputs.bind(state.one, "size", "one-size")
        size = parsed(_("Stones in the heap"), typed, parse_size, placeholder="25, 10^18", width=160)
        bounds = {bound: _("up to {n:,} stones", n=bound) for bound in SEARCHES}
        up_to = inputs.choice(_("Look for a period"), inputs.bind(state, "search"), bounds, width=200)
    with st.container(), guarded():
        if rule:
            moves = md("A move: {moves}.", moves=joined(rule.words(), "; "))
            st.markdown(f"{moves} {md('Whoever cannot move loses.')}")
            view = wanted_view(inputs.bind(state, "mode"))
            if view == "solution":
                _show_solution(numbers_of(rule, up_to), size, up_to)
            elif view == "play" and size is not None:
                play_heaps(HeapSum([numbers_of(rule, 0)]), (Heap(rule, size),), "one-play")
    title = _("How to read a code, and when a period is proved")
    with inputs.section(title, inputs.bind(state, "help_open")) as is_open:
        if is_open:
            _show_help()


def _show_solution(numbers: Numbers, size: int | None, up_to: int) -> None:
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
        if size is not None:
            _show_mex(numbers, size)
            picked = size
    with left:
        _show_strip(numbers, picked, last)
    st.subheader(md("The number against the heap's size"))
    numbers_chart(numbers, picked, Nim.get().pick)
    with inputs.section(_("The numbers as a table"), inputs.bind(Nim.get(), "table_open")) as is_open:
        if is_open:
            _show_table(numbers, picked or 0, last)


def _show_strip(numbers: Numbers, picked: int | None, last: int) -> None:
    state, first = Nim.get(), (picked or 0) // _PAGE * _PAGE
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
    draw_cells(cells, [axis], "one", None if picked is None else picked - first, lambda at: state.pick(first + at))
    note = _("Above: the heap minus {n:,}.", n=hidden) if hidden else _("Above: the heap.")
    legend(map(number_shade, sorted(set(values))), joined([note, _("Below: its number. Click a square.")]))

    def step(stones: int) -> None:
        state.pick(min(max(parse_size(state.one.size) + stones, 0), last) if picked is not None else max(stones, 0))

    with st.container(horizontal=True):
        for label, icon, stones in (
            (_("100 stones fewer"), "arrow_back", -_PAGE),
            (_("100 stones more"), "arrow_forward", _PAGE),
        ):
            outside = not 0 <= (picked or 0) + stones <= last
            inputs.button(label, f"one-{icon}", partial(step, stones), icon, repeats=True, disabled=outside)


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
