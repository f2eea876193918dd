"""Turns an order into a class set, showing progress, and keeps the visitor's latest one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from pages.variants.form import KEY, MAX_COUNT, Order
from pages.visitor.language import md
from solvers.heaps import Task
from solvers.locale import Text, _
from solvers.teaching import variants
from solvers.teaching.variants import ClassSet, Progress
from solvers.teaching.variants.settings import check_count

MAX_SECONDS = 120  # of processor time, for the largest set or its documents


def class_set(order: Order) -> ClassSet | None:
    """The set for an order, once the teacher has asked for it. One made for other settings is never shown."""
    made: tuple[Order, ClassSet] | None = st.session_state.get(KEY + "set")
    ready = made is not None and made[0] == order
    asked = st.session_state.get(KEY + "asked", False) or order.is_quick
    if not ready and not order.is_quick:
        label = md("Make the keys") if order.source == "texts" else md("Make the variants")
        asked |= st.button(label, type="primary", key="variants-make")
    if asked and not ready:
        st.session_state[KEY + "asked"] = False
        with progress_bar(_("Variants ready")) as progress:
            fresh = _made(order, progress)
        # The strategies are large, and only the worked solutions need them again.
        made = order, replace(fresh, variants=tuple(replace(variant, evidence=None) for variant in fresh.variants))
        st.session_state[KEY + "set"] = made
        st.rerun()
    st.session_state.update({KEY + "asked": False, KEY + "made": ready})
    return made[1] if made and ready else None


def _made(order: Order, progress: Progress) -> ClassSet:
    given = order.given
    if isinstance(given, Task):
        return variants.set_of_task(given)
    if isinstance(given, str):
        return variants.set_of_statements(given, progress, MAX_COUNT)
    if isinstance(given, bytes):
        saved = variants.parse_set(given)
        check_count(len(saved.variants), MAX_COUNT)
        return variants.rechecked(saved, progress)
    return (variants.generate_battles if order.source == "battles" else variants.generate_set)(given, progress)


@contextmanager
def progress_bar(what: Text) -> Iterator[Progress]:
    place = st.empty()

    def show(done: int, total: int) -> None:
        place.progress(done / total, md("{what}: {done} of {total}", what=what, done=done, total=total))

    place.progress(0, md(what))
    try:
        yield show
    finally:
        place.empty()
