"""A clickable Altair map of coloured cells.

A chart's specification is built once for its shape and then only given data, because Altair is slow to build.
The data are Arrow tables, which Streamlit sends as they are.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import streamlit as st
from numpy.typing import NDArray

from pages.parts.inputs import watch
from pages.visitor.language import t
from solvers.core.palette import DARK, LIGHT, MARK, Shade
from solvers.locale import Text

Point = tuple[int, int]

_BOX = dict.fromkeys(("x", "x2", "y", "y2"), float)
_TYPES = {float: pa.float64(), str: pa.string()}


def region_map(
    codes: NDArray[np.integer[Any]],
    shades: Sequence[Shade],
    key: str,
    alt: Text,
    origin: Point,
    titles: tuple[Text, Text | None],
    picked: Point | None = None,
    on_pick: Callable[[Point], None] | None = None,
    line: Sequence[Point] = (),
    marks: Mapping[Point, str] | None = None,
    labels: Sequence[Sequence[str]] = (),
    height: int | None = 420,
    scale: float = 1,
) -> None:
    """A map where `codes[row, column]` indexes `shades`; `origin` is the (x, y) of its lower left cell.

    `line` is outlined, `marks` are flagged, and `labels`, for a small map, are written in the cells.
    `scale` enlarges the type of the axes and the flags. With no `height`, the map fills its container.
    """
    (left, bottom), (rows, columns) = origin, codes.shape

    def inside(point: Point) -> bool:
        return left <= point[0] < left + columns and bottom <= point[1] < bottom + rows

    texts = [
        (left + column, bottom + row, label, shades[codes[row, column]].ink)
        for row, words in enumerate(labels)
        for column, label in enumerate(words)
    ]
    flags = [(*point, mark) for point, mark in sorted((marks or {}).items()) if inside(point)]
    spec = json.loads(_map_spec(bool(labels), titles[1] is not None, scale))
    spec |= {"height": height} if height else {"autosize": {"type": "fit", "contains": "padding"}}
    data = {
        "runs": _runs(codes),
        "line": _boxes([point for point in line if inside(point)]),
        "picked": _boxes([picked] if picked and inside(picked) else []),
        "texts": _frame(texts, x=float, y=float, label=str, ink=str),
        "flags": _frame(_staggered(flags, columns, bottom + rows * 0.75), x=float, y=float, mark=str, lift=float),
        "whole": _frame([(left - 0.5, left + columns - 0.5, bottom - 0.5, bottom + rows - 0.5)], **_BOX),
    }
    spec["datasets"] = {name: table for name, table in data.items() if table}
    spec["layer"] = [layer for layer in spec["layer"] if layer["data"]["name"] in spec["datasets"]]
    spec["layer"][0]["transform"] = [
        {"calculate": formula, "as": name}
        for name, formula in {
            "x": f"{left - 0.5} + datum.column",
            "x2": "datum.x + datum.count",
            "y": f"{bottom - 0.5} + datum.row",
            "y2": "datum.y + 1",
            "fill": f"{json.dumps([shade.fill for shade in shades])}[datum.code]",
        }.items()
    ]
    for axis, low, count, title in zip("xy", origin, (columns, rows), titles, strict=True):
        encoding = spec["layer"][0]["encoding"][axis]
        encoding["scale"]["domain"] = [low - 0.5, low + count - 0.5]
        if title is not None:
            encoding["axis"]["title"] = t(title)
        # Runs keep the marks few, but a click on one would not say which cell: these signals follow the pointer.
        under_pointer = f"clamp(round(invert('{axis}', {axis}())), {low}, {low + count - 1})"
        events = [{"events": "pointermove, pointerdown", "update": under_pointer}]
        spec["params"].append({"name": f"pointer_{axis}", "value": low, "on": events})
    # With the time in the selection, a second click on the same cell is news too.
    spec["params"].append({"name": "pointer_time", "value": 0, "on": [{"events": "pointerdown", "update": "now()"}]})
    show_chart(
        spec, key, alt, on_pick and (lambda point: on_pick((int(point["at_x"]), int(point["at_y"])))), not height
    )


def show_chart(
    spec: dict[str, Any],
    key: str,
    alt: Text,
    on_pick: Callable[[dict[str, Any]], None] | None = None,
    stretch: bool = False,
) -> None:
    """Draw a Vega-Lite specification. `on_pick` gets the fields of its point selection named "pick"."""
    look: dict[str, Any] = {"key": key, "alt": t(alt), "width": "stretch"}
    if stretch:
        look["height"] = "stretch"
    if on_pick is None:
        st.vega_lite_chart(spec=spec, **look)
        return

    def pick(selection: str) -> None:
        if points := json.loads(selection).get("selection", {}).get("pick"):
            on_pick(points[0])

    look["key"] = watch(key, pick)
    with st.container(key=key, height="stretch" if stretch else "content"):
        st.vega_lite_chart(spec=spec, on_select="rerun", selection_mode="pick", **look)


def _runs(codes: NDArray[np.integer[Any]]) -> pa.Table:
    """The stretches of one code in each row. There are thousands, so they go as short numbers, counted from 0."""
    begins = np.ones(codes.shape, bool)
    begins[:, 1:] = codes[:, 1:] != codes[:, :-1]
    firsts = np.flatnonzero(begins)
    row, column = np.divmod(firsts, codes.shape[1])
    runs = {"row": row, "column": column, "count": np.diff(firsts, append=codes.size), "code": codes.ravel()[firsts]}
    short = np.min_scalar_type(max(*codes.shape, runs["code"].max()))
    return pa.table({name: values.astype(short) for name, values in runs.items()})


def _frame(rows: Sequence[tuple[Any, ...]], **columns: type) -> pa.Table | None:
    if not rows:
        return None
    arrays = [pa.array([kind(row[at]) for row in rows], _TYPES[kind]) for at, kind in enumerate(columns.values())]
    return pa.Table.from_arrays(arrays, list(columns))


def _boxes(points: Sequence[Point]) -> pa.Table | None:
    """Rectangles that cover the points; neighbours in a row or a column share one."""
    boxes: list[tuple[float, float, float, float]] = []
    for x, y in sorted(points):
        box = (x - 0.5, x + 0.5, y - 0.5, y + 0.5)
        if boxes and boxes[-1][1:] == (box[0], *box[2:]):
            box = (boxes.pop()[0], *box[1:])
        elif boxes and (*boxes[-1][:2], boxes[-1][3]) == box[:3]:
            box = (*box[:2], boxes.pop()[2], box[3])
        boxes.append(box)
    return _frame(boxes, **_BOX)


def _staggered(flags: list[tuple[int, int, str]], columns: int, top: float) -> list[tuple[int, int, str, int]]:
    """Each flag with its label's height in pixels, so that neighbours do not overlap. Equal ones share a label."""
    placed: list[tuple[int, int, str, int]] = []
    for x, y, mark in flags:
        near = [other[2] for other in placed if abs(x - other[0]) < columns / 12 and other[1] == y and other[2]]
        placed.append((x, y, "" if mark in near else mark, (16 + 14 * (len(near) % 3)) * (1 if y > top else -1)))
    return placed


@lru_cache(maxsize=8)
def _map_spec(labelled: bool, two_axes: bool, size: float) -> str:
    import altair as alt

    def boxes(name: str) -> alt.Chart:
        chart: alt.Chart = alt.Chart(alt.NamedData(name)).encode(x="x:Q", x2="x2:Q", y="y:Q", y2="y2:Q")
        return chart

    def points(name: str) -> alt.Chart:
        chart: alt.Chart = alt.Chart(alt.NamedData(name)).encode(x="x:Q", y="y:Q")
        return chart

    scale = alt.Scale(nice=False, zero=False)
    large: dict[str, Any] = dict.fromkeys(("labelFontSize", "titleFontSize"), 13 * size) if size != 1 else {}
    axis = alt.Axis(format="d", tickMinStep=1, grid=False, labelOverlap=True, aria=False, **large)
    fill = alt.Color("fill:N", scale=None)
    runs = boxes("runs").encode(
        x=alt.X("x:Q", scale=scale, axis=axis), y=alt.Y("y:Q", scale=scale, axis=axis if two_axes else None), color=fill
    )
    flag: dict[str, Any] = {"dy": alt.ExprRef(f"datum.lift * {size}"), "fontSize": 13 * size}
    flag |= {"fontWeight": "bold", "aria": False}
    flags = points("flags").encode(text="mark:N")
    layers = [
        runs.mark_rect(strokeWidth=0.5, aria=False).encode(stroke=alt.Stroke("fill:N", scale=None)),
        points("texts").mark_text(fontSize=11, aria=False).encode(text="label:N", color=alt.Color("ink:N", scale=None)),
        boxes("line").mark_rect(filled=False, stroke=DARK, strokeWidth=1.2, aria=False),
        points("flags").mark_point(
            size=650 if labelled else 45, filled=False, stroke=MARK, strokeWidth=2.5, opacity=1, aria=False
        ),
        *(
            []
            if labelled
            else [flags.mark_text(stroke=LIGHT, strokeWidth=4, **flag), flags.mark_text(color=DARK, **flag)]
        ),
        boxes("picked").mark_rect(filled=False, stroke=LIGHT, strokeWidth=5, aria=False),
        boxes("picked").mark_rect(filled=False, stroke=DARK, strokeWidth=2.5, aria=False),
        boxes("whole")
        .transform_calculate(at_x="pointer_x", at_y="pointer_y", at_time="pointer_time")
        .mark_rect(opacity=0.001, cursor="crosshair", tooltip=None, aria=False)
        .add_params(alt.selection_point("pick", fields=["at_x", "at_y", "at_time"], toggle=False)),
    ]
    return _finished(alt.layer(*layers))


def _finished(chart: Any) -> str:
    spec = chart.to_dict(validate=False)
    spec.pop("config", None)
    return json.dumps(
        spec
        | {
            "padding": dict.fromkeys(("left", "right", "top", "bottom"), 4),
            "autosize": {"type": "fit-x", "contains": "padding"},
        }
    )
