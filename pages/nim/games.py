"""Choosing a game on one heap, and getting its numbers."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from pages.parts import controls
from pages.visitor.cache import cached
from pages.visitor.language import md, t
from solvers.core.errors import InputError
from solvers.grundy import Numbers, Rule, grundy_numbers, parse_rule
from solvers.grundy.values import DEFAULT_UP_TO
from solvers.locale import Text, _

SEARCHES = (10_000, 100_000, DEFAULT_UP_TO)
_EFFORT = 3e9  # options examined in one search: under three times what 0.56 needs
_PRESETS = ("0.77", "0.137", "0.07", "grundy", "nim", "{1,2,3}", "{2,4,7}", "0.16", "0.56", "0.161", "0.36")


def game_inputs(label: Text, key: str, on_preset: Callable[[], None] | None = None) -> str:
    """A list of known games and a field for any other, which follow each other. Returns the field's text."""
    options = {code: _("{text:cap}", text=parse_rule(code).title()) for code in _PRESETS}
    code = ""
    with suppress(InputError):
        code = parse_rule(st.session_state[key]).code
    options.setdefault(code, _("Your own game"))
    st.session_state[f"{key}-preset"] = code

    def take_preset() -> None:
        if st.session_state[f"{key}-preset"] not in _PRESETS:
            return
        rule = parse_rule(st.session_state[f"{key}-preset"])
        st.session_state[key] = t(rule.name()) if rule.code.isalpha() else rule.code
        if on_preset:
            on_preset()

    controls.choice(label, f"{key}-preset", options, on_change=take_preset, width=280)
    return controls.text(_("Code or set"), key, placeholder="0.77, {2,4,7}", width=160)


def numbers_of(rule: Rule, up_to: int) -> Numbers:
    """A game's numbers, cached. Call it inside `guarded`."""
    if up_to <= SEARCHES[0]:
        return _search(rule, SEARCHES[0])
    with st.spinner(md("Computing the numbers and looking for a period…")):
        return _search(rule, next((bound for bound in SEARCHES if bound >= up_to), SEARCHES[-1]))


@cached
def _search(rule: Rule, up_to: int) -> Numbers:
    return grundy_numbers(rule, up_to, _EFFORT)
