"""Choosing a game on one heap, and getting its numbers."""

from contextlib import suppress

import streamlit as st

from pages.nim.state import SEARCHES, TypedHeap
from pages.parts import inputs
from pages.parts.grundy import parsed
from pages.visitor.cache import cached
from pages.visitor.language import md, t
from solvers.core.errors import InputError
from solvers.grundy import Numbers, Rule, grundy_numbers, parse_rule
from solvers.locale import Text, _

_EFFORT = 3e9  # options examined in one search: under three times what 0.56 needs
_PRESETS = ("0.77", "0.137", "0.07", "grundy", "nim", "{1,2,3}", "{2,4,7}", "0.16", "0.56", "0.161", "0.36")


def game_inputs(label: Text, heap: TypedHeap, name: str, on_preset: inputs.Act | None = None) -> Rule | None:
    """A list of known games and a field for any other, which follow each other. None if the field is not a game."""
    options = {code: _("{text:cap}", text=parse_rule(code).title()) for code in _PRESETS}
    code = ""
    with suppress(InputError):
        code = parse_rule(heap.game).code
    if code not in options:
        code, options[""] = "", _("Your own game")

    def take_preset(chosen: str) -> None:
        if chosen:
            heap.game = t(parse_rule(chosen).name()) if chosen.isalpha() else chosen
            if on_preset:
                on_preset()

    inputs.choice(label, inputs.Field(f"{name}-preset", code, take_preset), options, width=280)
    field = inputs.bind(heap, "game", f"{name}-game")
    return parsed(_("Code or set"), field, parse_rule, placeholder="0.77, {2,4,7}", width=160)


def numbers_of(rule: Rule, up_to: int) -> Numbers:
    """A game's numbers, cached. Call it inside `guarded`."""
    if up_to <= SEARCHES[0]:
        return _search(rule, SEARCHES[0])
    with st.spinner(md("Computing the numbers and looking for a period…")):
        return _search(rule, next((bound for bound in SEARCHES if bound >= up_to), SEARCHES[-1]))


@cached
def _search(rule: Rule, up_to: int) -> Numbers:
    return grundy_numbers(rule, up_to, _EFFORT)
