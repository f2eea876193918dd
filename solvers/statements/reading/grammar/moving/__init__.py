"""The moves: what one action is, how they are listed, and what limits them."""

from solvers.statements.reading.grammar.moving import (
    actions,
    aims,
    amounts,
    cases,
    compounds,
    cues,
    effects,
    feasibility,
    lists,
    openers,
    remarks,
    restrictions,
    rounding,
    shifts,
    shorthand,
    verbs,
)

__all__ = [
    "actions",
    "aims",
    "amounts",
    "cases",
    "compounds",
    "cues",
    "effects",
    "feasibility",
    "lists",
    "openers",
    "remarks",
    "restrictions",
    "rounding",
    "shifts",
    "shorthand",
    "verbs",
]
