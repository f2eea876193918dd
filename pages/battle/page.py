"""The creature battle: edit the rules, and see the optimal play."""

import streamlit as st

from pages.battle.changes import show_changes
from pages.battle.form import is_wide, show_form
from pages.battle.scene import Scene, solved
from pages.battle.state import Arena
from pages.battle.views import show_answer, show_rules, show_views
from pages.parts.spoiler import answer_shown
from pages.visitor import embargo
from pages.visitor.guard import guarded
from pages.visitor.language import as_html, md
from solvers.locale import _

st.title(md("Creature battle"), anchor=False)
state, scene = Arena.open(), None
shown = answer_shown()
with st.container(key="battle-answer", border=True), guarded():
    if state.draft.problems():
        st.html(f'<div class="b-answer"><p>{as_html(_("Correct the marked cells to see the answer."))}</p></div>')
    else:
        embargo.decline(battle := state.draft.battle())
        scene = Scene(battle, solved(battle), state.draft.cast())
        if shown:
            show_answer(scene)
        else:
            st.markdown(md("The answer is hidden. What does best play lead to?"))

form, results = (st.container(), st.container()) if is_wide(state.draft) else st.columns([2, 3], gap="medium")
with form:
    show_rules()
    show_form(state, scene)
with results:
    above, views, below = st.container(), st.container(), st.container()
    if scene:
        # A click on the map is an edit: its explanation must not push the map away.
        with below if state.view == "map" else above, guarded():
            if shown:
                show_changes(state, scene)
        with views, guarded():
            show_views(scene, shown)
