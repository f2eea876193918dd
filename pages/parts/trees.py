"""A strategy tree as a picture and in words. It can be continued from any node."""

import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import streamlit as st

from pages.parts import inputs
from pages.shell.chrome import asset
from pages.visitor.language import as_html, md, unbroken
from pages.visitor.state import State
from solvers.core.game import Game, P
from solvers.core.outcomes import Players
from solvers.core.palette import DRAW, PLAYER_COLOURS, ink
from solvers.core.strategy import Strategy, in_words, strategy
from solvers.locale import Text, _, verbatim

_MOST_NODES = 60
Path = tuple[int, ...]


@dataclass
class Trees(State):
    """For each tree by its key: what stands for its game and start, and the paths that it was continued along."""

    continued: dict[str, tuple[int, list[Path]]] = field(default_factory=dict)


def strategy_view(
    game: Game[P], start: P, players: Players, key: str, identity: Hashable, move_limit: int | None = None
) -> None:
    """The winner's strategy from a position. It returns to its start when that or `identity` changes."""
    continued, stamp = Trees.get().continued, zlib.crc32(repr((identity, start)).encode())
    kept_for, paths = continued.get(key, (stamp, []))
    paths = paths if kept_for == stamp else []
    tree, turn = strategy(game, start, move_limit, _MOST_NODES), 0
    for path in paths:
        if node := dict(tree.walk()).get(path):
            tree, turn = strategy(game, node.position, move_limit, _MOST_NODES), (turn + len(path)) % 2

    def go(along: list[Path]) -> None:
        continued[key] = stamp, along

    if paths:
        with st.container(horizontal=True, vertical_alignment="center"):
            note = _("Continued from {position}; {player} is to move.", position=tree.position, player=players[turn])
            st.markdown(md(note))
            inputs.button(_("Back up the tree"), f"{key}-back", lambda: go(paths[:-1]), "undo")
    if not tree.children:
        st.info(md("There is no strategy to show: {outcome}.", outcome=tree.outcome.describe(players, turn)))
        return
    words, picture = st.columns(2)
    with words:
        strategy_in_words(tree, players, turn)
        _continuation(tree, f"{key}-node-{len(paths)}", lambda path: go([*paths, path] if path else paths))
    with picture:
        tree_picture(tree, players, turn)


def strategy_in_words(tree: Strategy[P], players: Players, turn: int = 0, show: Callable[[P], object] = str) -> None:
    lines = in_words(tree, players, turn, show)
    items = "".join(
        f'<li style="margin-left:{min(level, 6) * 1.2}em">{as_html(unbroken(line))}</li>' for level, line in lines
    )
    st.html(f'<ul class="k-strategy">{items}</ul>')


def tree_picture(tree: Strategy[P], players: Players, turn: int = 0) -> None:
    """Nested lists drawn as a tree: Graphviz would double the time that a click takes to redraw."""

    def branch(node: Strategy[P], depth: int) -> str:
        mover = (turn + depth + 1) % 2
        fill = PLAYER_COLOURS[mover][0 if node.outcome.plies == 0 else 2] if depth else DRAW
        who = f"<small>{as_html(verbatim(players[mover]))}</small> " if depth else ""
        words = as_html(f"{node.position} …" if node.cut else node.position)
        box = f'<span style="background:{fill};color:{ink(fill)}">{who}{words}</span>'
        children = "".join(branch(child, depth + 1) for child in node.children)
        return f"<li>{box}<ul>{children}</ul></li>" if children else f"<li>{box}</li>"

    title = as_html(_("The strategy tree"))
    inside = f"<style>{asset('parts/trees.css')}</style><ul>{branch(tree, 0)}</ul>"
    st.html(f'<div class="k-tree" tabindex="0" role="group" aria-label="{title}">{inside}</div>')
    st.caption(md("Each box is a move and the position after it. Dark boxes end the game; “…” marks a cut branch."))


def _continuation(tree: Strategy[P], name: str, descend: Callable[[Path], None]) -> None:
    nodes = {path: node for path, node in tree.walk() if path and node.outcome.plies != 0}
    if not nodes:
        return
    options: dict[Path, Text] = {(): _("choose a position")}
    for path in sorted(nodes, key=lambda path: not nodes[path].cut):
        line = " → ".join(str(nodes[path[:length]].position) for length in range(1, len(path) + 1)[-3:])
        options[path] = verbatim(f"{line} …" if nodes[path].cut else line)
    inputs.choice(_("Continue the tree from"), inputs.Field[Path](name, (), descend), options)
