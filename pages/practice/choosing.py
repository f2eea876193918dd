"""Which task the student gets: from a link, by kind and level, or as their progress suggests."""

from random import Random

import streamlit as st

from pages.parts import controls
from pages.practice.storage import stored
from pages.shell.chrome import scroll_to
from pages.visitor import links
from pages.visitor.address import put
from pages.visitor.guard import guarded
from pages.visitor.in_hand import UNCONFIRMED
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.core.links import pack, unpack
from solvers.locale import _
from solvers.teaching.practice import Sitting, next_kind, next_level
from solvers.teaching.variants import KINDS, LEVELS, generate_task
from solvers.teaching.variants.settings import MAX_SEED

_AUTO = "auto"
_CHOICES = {
    "kind": {_AUTO: _("Choose for me")} | KINDS,
    "level": {_AUTO: _("Choose for me")} | LEVELS,
}
_SITTING, _WANTED, _SEEN = "practice-sitting", "practice-wanted", "practice-address"


def current_sitting() -> Sitting | None:
    """The task in the address if that is new, else the one in hand, else a new one. The address is kept up to date."""
    state = st.session_state
    asked = {name: st.query_params.get(name) for name in ("task", "timer", *_CHOICES)}
    is_new = any(asked.values()) and asked != state.get(_SEEN)
    if is_new and not state.get(_WANTED):
        state[_SITTING] = _from_address(asked, state.get(_SITTING))
        if asked["task"] and not state[_SITTING]:
            return None  # the link and its message stay until another task is asked for
    if state.get(_WANTED) or (not state.get(_SITTING) and stored().known):
        with guarded():
            state[_SITTING] = _new_sitting()
        state[_WANTED] = False
        scroll_to("menu")
    sitting: Sitting | None = state.get(_SITTING)
    address = _settings()
    if sitting:
        sitting.set_timer("timer" in address)
        if len(token := pack(sitting.link_text)) <= links.MAX_LINK:
            address["task"] = token
    for name in asked:
        put(name, address.get(name))
    state[_SEEN] = {name: address.get(name) for name in asked}
    return sitting


def ask_for_new() -> None:
    st.session_state[_WANTED] = True


def show_choices() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _show_settings(on_change=ask_for_new)
        st.button(md("Another task"), "practice-new", on_click=ask_for_new, icon=":material/refresh:")


def show_links(sitting: Sitting | None) -> None:
    st.header(md("A link to a kind and a level"))
    st.caption(md("Each student who opens it gets tasks of their own."))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _show_settings(on_change=None)
    st.code(links.address("practice", **_settings()).rstrip("?"), language=None, wrap_lines=True)
    if sitting:
        st.header(md("A link to the task on this page"))
        st.caption(md("Everyone gets this very task. For a task of your own, take the link from the “Solve” page."))
        st.code(links.address("practice", **_settings(), task=pack(sitting.link_text)), language=None, wrap_lines=True)
    st.caption(md("A link works for those who can reach this Kamni. For a class, start it with `kamni app --lan`."))


def _show_settings(on_change: controls.Callback) -> None:
    controls.choice(_("Kind of task"), "practice-kind", _CHOICES["kind"], on_change=on_change, width=270)
    controls.choice(_("Difficulty"), "practice-level", _CHOICES["level"], on_change=on_change, width=190)
    controls.toggle(_("Timer"), "practice-timer")


def _settings() -> dict[str, str]:
    chosen = {name: st.session_state.get(f"practice-{name}", _AUTO) for name in _CHOICES}
    chosen["timer"] = "1" if st.session_state.get("practice-timer") else _AUTO
    return {name: value for name, value in chosen.items() if value != _AUTO}


def _from_address(asked: dict[str, str | None], sitting: Sitting | None) -> Sitting | None:
    st.session_state["practice-timer"] = asked["timer"] == "1"
    for name, options in _CHOICES.items():
        value = asked[name] or _AUTO
        st.session_state[f"practice-{name}"] = value if value in options else _AUTO
        if value not in options:
            st.warning(md("The link asks for “{word}”, which Kamni does not know. It is left out.", word=value[:40]))
    if token := asked["task"]:
        with guarded():
            text = unpack(token)
            if text.startswith(UNCONFIRMED):
                raise InputError(_("the rules in this link have not been confirmed. Check them on the “Solve” page"))
            linked = Sitting.from_link(text)
            if not linked.task.questions:
                raise InputError(_("the task asks no question"))
            return sitting if sitting and sitting.task == linked.task else linked
    return None


def _new_sitting() -> Sitting:
    progress, settings, rng = stored().progress, _settings(), Random()
    kind, reason = (settings["kind"], None) if "kind" in settings else next_kind(progress, rng)
    level = settings.get("level") or next_level(progress, kind)
    done = progress.by("task")
    for _try in range(5):
        sitting = Sitting(generate_task(kind, level, rng.randint(0, MAX_SEED), "mixed"), kind, level, reason)
        if sitting.fingerprint not in done:
            break
    return sitting
