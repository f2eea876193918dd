"""The creature battle: edit the rules, and see the optimal play."""

import streamlit as st

from pages.battle.changes import show_changes
from pages.battle.form import current_draft, is_wide, show_form
from pages.battle.scene import Scene, solved
from pages.battle.views import show_answer, show_rules, show_views
from pages.visitor import links
from pages.visitor.guard import guarded
from pages.visitor.language import md

st.title(md("Creature battle"), anchor=False)
with st.container():
    draft, scene = current_draft(), None
with st.container(key="battle-answer", border=True), guarded():
    battle = draft.battle()
    links.publish("battle", draft.link())
    scene = Scene(battle, solved(battle), draft.cast())
    show_answer(scene)

form, results = (st.container(), st.container()) if is_wide(draft) else st.columns([2, 3], gap="medium")
with form:
    show_rules()
    show_form(draft, scene)
with results:
    if scene:
        with st.container(), guarded():
            show_changes(scene)
        with guarded():
            show_views(scene)
