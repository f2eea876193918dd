"""The chart of a game's numbers against the heap's size."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from pages.parts.charts import show_chart
from pages.parts.tables import legend
from pages.visitor.language import t
from solvers.core.palette import number_shade
from solvers.grundy import Numbers
from solvers.locale import _

_FEWEST, _MOST = 60, 600  # heaps shown
_FARTHEST = 10**7  # past this heap the chart shows the beginning
_GREY = "#888888"


def numbers_chart(numbers: Numbers, picked: int | None, on_pick: Callable[[int], None]) -> None:
    """The stretch of heaps with the picked one: the preperiod and three periods, if those fit."""
    period = numbers.period
    span = _FEWEST if numbers.rule.kind == "nim" else _MOST
    if period:
        span = min(max(-(-(period.preperiod + 3 * period.length) // 20) * 20, _FEWEST), _MOST)
    first = picked // span * span if picked and picked <= _FARTHEST else 0
    heaps = np.arange(first, first + span if numbers.complete else min(first + span, numbers.up_to + 1))
    values = numbers.of(heaps)
    shades = {value: number_shade(value) for value in sorted(set(values.tolist()))}
    starts, notes = heaps[:0], []
    if period:
        # Short periods would hatch the whole chart: only the first three are marked.
        count = (heaps - period.preperiod) // period.length
        dense = span > 25 * period.length
        starts = heaps[((heaps - period.preperiod) % period.length == 0) & (count >= 0) & ((count <= 3) | (not dense))]
    if len(starts):
        notes.append(_("A dashed line: a period begins."))
    points = pd.DataFrame(
        {"heap": heaps, "number": values, "fill": [shades[n].fill for n in values.tolist()], "picked": heaps == picked}
    )
    spec = _spec(first, int(heaps[-1]), min(shades), max(shades), 70 if span <= 200 else 30)
    spec["datasets"] = {"points": points, "starts": pd.DataFrame({"heap": starts - 0.5})}
    alt = _(
        "The Grundy numbers of heaps {first:,} to {last:,} lie between {low} and {high}. {summary:cap}.",
        first=first,
        last=int(heaps[-1]),
        low=min(shades),
        high=max(shades),
        summary=numbers.summary(),
    )
    show_chart(spec, f"one-chart-{picked}", alt, lambda point: on_pick(int(point["heap"])))
    legend(shades.values(), *notes)


def _spec(first: int, last: int, low: int, high: int, size: int) -> dict[str, Any]:
    axis = {"format": "d", "tickMinStep": 1, "labelOverlap": True, "aria": False}
    heap = {"field": "heap", "type": "quantitative", "title": t("Stones in the heap")}
    number = {"field": "number", "type": "quantitative", "title": t("Grundy number G")}
    x = heap | {"scale": {"domain": [first - 1, last + 1], "nice": False}, "axis": axis | {"grid": False}}
    y_scale = {"domain": [low - 0.6, high + 0.6], "nice": False, "zero": False}
    y = number | {"scale": y_scale, "axis": axis | {"tickCount": min(high - low + 1, 8)}}
    dot = {"type": "circle", "size": size, "opacity": 1, "stroke": _GREY, "strokeWidth": 0.5, "cursor": "pointer"}
    return {
        "height": 280,
        "padding": dict.fromkeys(("left", "top", "right", "bottom"), 4),
        "autosize": {"type": "fit-x", "contains": "padding"},
        "layer": [
            {
                "data": {"name": "starts"},
                "mark": {"type": "rule", "color": _GREY, "strokeDash": [4, 4], "aria": False},
                "encoding": {"x": x},
            },
            {
                "data": {"name": "points"},
                "transform": [{"filter": "datum.picked"}],
                "mark": {"type": "point", "size": 280, "color": _GREY, "strokeWidth": 3, "opacity": 1, "aria": False},
                "encoding": {"x": x, "y": y},
            },
            {
                "data": {"name": "points"},
                "params": [{"name": "pick", "select": {"type": "point", "fields": ["heap"], "toggle": False}}],
                "mark": dot | {"aria": False},
                "encoding": {
                    "x": x,
                    "y": y,
                    "color": {"field": "fill", "type": "nominal", "scale": None},
                    "tooltip": [heap, number],
                },
            },
        ],
    }
