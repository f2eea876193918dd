"""Tables, outcome badges and legends as plain HTML, which a keyboard and a screen reader can use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import streamlit as st

from pages.visitor.language import as_html
from solvers.core.outcomes import Outcome, Players
from solvers.core.palette import Shade, ink, shade
from solvers.locale import Text, _

_MOST_CELLS = 24


@dataclass(frozen=True)
class Badge:
    """A cell with a coloured label, and perhaps words after it."""

    fill: str
    label: object
    words: object = ""


def outcome_badge(outcome: Outcome, players: Players, turn: int = 0) -> Badge:
    shown = shade(outcome, players, turn)
    label = shown.label if outcome.plies == 0 else outcome.label(players, turn)
    return Badge(shown.fill, label, outcome.describe(players, turn))


def cell_html(cell: object) -> str:
    """A `Badge`, a `Text` or any value, escaped."""
    if not isinstance(cell, Badge):
        return as_html(cell)
    colours = f"background:{cell.fill};color:{ink(cell.fill)}"
    return f'<span class="k-badge" style="{colours}">{as_html(cell.label)}</span> {as_html(cell.words)}'


def table(
    title: Text,
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    marked: Iterable[int] = (),
    opens_at: int | None = None,
) -> None:
    """A table that scrolls when it is long, at first to the row `opens_at`. `title` is for screen readers."""
    marked = set(marked)
    head = "".join(f'<th scope="col">{as_html(cell)}</th>' for cell in header)
    body = "".join(
        f'<tr class="{"k-marked" if index in marked else ""} {"k-opening" if index == opens_at else ""}">'
        + "".join(f"<td>{cell_html(cell)}</td>" for cell in row)
        + "</tr>"
        for index, row in enumerate(rows)
    )
    st.html(
        f'<div class="k-table" tabindex="0" role="region" aria-label="{as_html(title)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def legend(shades: Iterable[Shade], *notes: Text) -> None:
    """What each colour means. Neighbours that mean the same share their words."""
    shown = list(dict.fromkeys(shades))
    badges = [
        Badge(one.fill, one.label, "" if after and after.meaning == one.meaning else one.meaning)
        for one, after in zip(shown, [*shown[1:], None], strict=False)
    ]
    items = "".join(f"<li>{cell_html(item)}</li>" for item in (*badges, *notes))
    st.html(f'<ul class="k-legend" aria-label="{as_html(_("Legend"))}">{items}</ul>')


def answer_cells(name: str, values: tuple[int, ...]) -> str:
    """A question's number and its values in boxes, as HTML."""
    cells = "".join(f"<b>{value}</b>" for value in values[:_MOST_CELLS]) or as_html(_("no answer"))
    more = as_html(_("and {n:,} more", n=len(values) - _MOST_CELLS)) if len(values) > _MOST_CELLS else ""
    return f'<div class="k-cells"><h2>{as_html(_("Task {name}", name=name))}</h2>{cells}{more}</div>'
