"""The game but for its moves: the players, the start, the end, and worked examples."""

from solvers.statements.reading.grammar.game import (
    conditions,
    endings,
    examples,
    finishers,
    harmless,
    plane,
    provisos,
    ranges,
    rectangle,
    scene,
    setup,
    starts,
    strip,
    winners,
)

__all__ = [
    "conditions",
    "endings",
    "examples",
    "finishers",
    "harmless",
    "plane",
    "provisos",
    "ranges",
    "rectangle",
    "scene",
    "setup",
    "starts",
    "strip",
    "winners",
]
