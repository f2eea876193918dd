"""Turns an order into a class set, showing progress."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from pages.variants.state import Variants
from pages.visitor.cache import cached
from pages.visitor.guard import BusyError
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.locale import Text, _
from solvers.teaching.variants import ClassSet, Progress

MAX_SECONDS = 300  # of processor time, for the largest set or its documents


@dataclass(frozen=True)
class Order:
    """`make(given, progress)` gives the variants, for these students and with these notes for the teacher."""

    make: Callable[[Any, Progress], ClassSet]
    given: Hashable
    names: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()


@dataclass
class _Shelf:
    """The place for what an order gives. A refusal is kept too: it may have taken long to come to."""

    order: Order
    result: ClassSet | Text | None = None

    @property
    def nbytes(self) -> int:
        return 5000 * len(self.result.variants) if isinstance(self.result, ClassSet) else 5000


_shelf = cached(_Shelf)


def class_set(state: Variants, order: Order) -> ClassSet:
    bare = Order(order.make, order.given)
    shelf = state.held = state.held if isinstance(state.held, _Shelf) and state.held.order == bare else _shelf(bare)
    if shelf.result is None:
        try:
            with progress_bar(_("Variants ready")) as progress:
                made = order.make(order.given, progress)
            # The strategies are large, and only the worked solutions need them again.
            shelf.result = replace(made, variants=tuple(replace(one, evidence=None) for one in made.variants))
        except BusyError:
            raise
        except InputError as error:
            shelf.result = error.text
    if isinstance(shelf.result, Text):
        raise InputError(shelf.result)
    return replace(shelf.result, notes=(*order.notes, *shelf.result.notes))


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
