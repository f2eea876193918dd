"""Armies, drawn: a tile for each creature, with a sign for its kind and a colour for its owner."""

import streamlit as st

from pages.battle.scene import Scene
from pages.parts.tables import legend
from pages.visitor.language import as_html
from solvers.battle import Position
from solvers.core.palette import PLAYER_COLOURS, ink
from solvers.locale import _, joined

SIGNS = "●■▲◆★▼✚◐◢§"
_MOST_TILES = 8


def armies_html(scene: Scene, position: Position, before: Position | None = None) -> str:
    """Both armies and their worth. With `before`, the fallen are crossed out and a newcomer is outlined."""
    rules, rows = scene.battle.rules, []
    for player, army in enumerate(position.armies):
        earlier = (before or position).armies[player]
        tiles = "".join(_kind(player, k, army[k], earlier[k], rules.limits[k]) for k in rules.kinds)
        spoken = joined((joined([scene.cast.kinds[k], army[k]], ": ") for k in rules.kinds), ", ")
        rows.append(
            f"<span>{as_html(joined([scene.cast.players[player]]))}</span>"
            f'<div class="b-army" role="img" aria-label="{as_html(spoken)}">{tiles}</div>'
            f"<b>{as_html(_('= {worth:,}', worth=rules.worth(army)))}</b>"
        )
    return f'<div class="b-armies">{"".join(rows)}</div>'


def draw_position(scene: Scene, position: Position) -> None:
    left = _("{n:,} {n:move|moves} left", n=position.left)
    st.html(f'<div class="b-large">{armies_html(scene, position)}<b>{as_html(left)}</b></div>')
    armies_legend(scene)


def armies_legend(scene: Scene, *notes: object) -> None:
    kinds = (
        _("{sign} {kind}, {price:,} each", sign=SIGNS[kind], kind=scene.cast.kinds[kind], price=price)
        for kind, price in enumerate(scene.battle.rules.prices)
    )
    legend([], *kinds, *(joined([note]) for note in notes))


def _kind(player: int, kind: int, count: int, earlier: int, limit: int) -> str:
    fill = PLAYER_COLOURS[player][0]

    def tile(new: bool) -> str:
        return f'<i class="{"b-new" if new else ""}" style="background:{fill};color:{ink(fill)}">{SIGNS[kind]}</i>'

    if limit > _MOST_TILES:
        tiles = f"{tile(count > earlier)}×{count}" + (f" (−{earlier - count})" if count < earlier else "")
    else:
        tiles = "".join(tile(place >= earlier) for place in range(count))
        tiles += '<i class="b-dead">×</i>' * (earlier - count) + '<i class="b-free"></i>' * (
            limit - max(count, earlier)
        )
    return f'<span class="b-kind">{tiles}</span>'
