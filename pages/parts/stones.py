"""Heaps, drawn."""

from collections.abc import Sequence

import streamlit as st

from pages.visitor.language import as_html
from solvers.locale import _

_MOST_DRAWN = 200


def draw_heaps(heaps: Sequence[int], captions: Sequence[object] = ()) -> None:
    """Each heap as stones in rows of ten under its number; `captions` go below."""
    boxes = []
    for index, size in enumerate(heaps):
        stones = "<i></i>" * min(size, _MOST_DRAWN)
        more = _("and {n:,} more", n=size - _MOST_DRAWN) if size > _MOST_DRAWN else ""
        boxes.append(
            f'<div class="k-heap"><b>{size}</b><div class="k-stones" aria-hidden="true">{stones}</div>'
            f"<small>{as_html(more)}</small><span>{as_html(captions[index] if captions else '')}</span></div>"
        )
    st.html(f'<div class="k-heaps">{"".join(boxes)}</div>')
