"""The battle's form: presets, files, the matrix and the names."""

from collections.abc import Iterable
from functools import partial

import streamlit as st

from pages.battle.armies import SIGNS
from pages.battle.scene import Scene, section
from pages.battle.state import MOST_PASTED, READY, Arena
from pages.parts import inputs
from pages.shell.chrome import asset
from pages.visitor import links
from pages.visitor.language import as_html, md, t
from solvers.battle import write_answer, write_battle
from solvers.battle.draft import MAX_NAME, NAMES, Draft, cell_key
from solvers.battle.fields import MAX_KINDS, Field, Part
from solvers.battle.presets import PRESETS
from solvers.core.palette import MARK
from solvers.locale import Text, _, joined, verbatim

_EDITED = f"font-weight: 700; background: {MARK}30;"
_BAD = "background: #d9302530; outline: 2px dashed #d93025; outline-offset: -2px;"


def is_wide(draft: Draft) -> bool:
    """Whether the matrix needs the whole width of the page."""
    return int(draft.cell("kinds")) > 4


def show_form(state: Arena, scene: Scene | None) -> None:
    """The whole form. `scene` is None while what is typed cannot be solved."""
    _sources(state, scene)
    problems = state.draft.problems()
    with st.container(horizontal=True):
        counts = {str(count): verbatim(count) for count in range(1, MAX_KINDS + 1)}
        kinds = int(inputs.choice(_("Kinds, N"), _cell(state, "kinds"), counts, width=130))
        inputs.text(_("Moves in all, T"), _cell(state, "turns"), problems.get(cell_key("turns")), True, width=150)
    _grid(state, kinds, problems)
    with section(_("Names of players and kinds"), "names", "edit") as is_open:
        labels = {f"p{n}": _("Player no. {n}", n=n) for n in (1, 2)}
        labels |= {f"k{n}": _("Kind no. {n}", n=n) for n in range(1, kinds + 1)}
        for key, label in labels.items() if is_open else ():
            name = inputs.Field(f"battle-{key}", state.texts.get(key, ""), partial(state.type_in, key))
            inputs.text(label, name, placeholder=t(verbatim(NAMES[key])), max_chars=MAX_NAME)
    with section(_("Save or share the battle"), "share", "share") as is_open:
        if is_open and scene:
            _share(state.draft, scene)
        elif is_open:
            st.caption(md("Correct the battle first."))


def _cell(state: Arena, part: Part, kind: int = 0, target: int = 0) -> inputs.Field[str]:
    key = cell_key(part, kind, target)
    return inputs.Field(f"battle-{key}", state.draft.cell(part, kind, target), partial(state.type_in, key))


def _sources(state: Arena, scene: Scene | None) -> None:
    chosen = next((key for key, battle in READY.items() if scene and battle == scene.battle), "own")
    titles = {key: title for key, (title, _text) in PRESETS.items()}
    field = inputs.Field("battle-preset", chosen, lambda key: state.load(READY[key]) if key in READY else None)
    inputs.choice(_("A ready battle"), field, {"own": _("Your own battle")} | titles if chosen == "own" else titles)
    with section(_("Open or paste a battle.in"), "opening", "folder_open") as is_open:
        if is_open:
            inputs.upload(_("The file battle.in"), "battle-file", state.open_file)
            hint = t("N and T, the limits L, N rows of A, the prices C, the first army, the second army")
            inputs.text_area(_("Or its text"), inputs.bind(state, "pasted"), placeholder=hint, max_chars=MOST_PASTED)
            inputs.button(_("Open this text"), "battle-paste", state.open_pasted)


def _grid(state: Arena, kinds: int, problems: dict[str, Text]) -> None:
    cast, original = state.draft.cast(), Draft().holding(state.baseline)
    names = [joined([SIGNS[kind], cast.kinds[kind]]) for kind in range(kinds)]
    marks = []

    def label(text: Text | str, style: str = "b-label") -> None:
        st.html(f'<div class="{style}">{as_html(text)}</div>')

    def row(title: Text, part: Part, places: Iterable[tuple[int, int]]) -> None:
        label(title)
        faults = []
        for place in places:
            cell, name = _cell(state, part, *place), Field(part, 0, *place).name(cast.kinds)
            inputs.text(name, cell, digits=True, label_visibility="collapsed")
            if fault := problems.get(cell_key(part, *place)):
                faults.append(_("{text:cap}.", text=fault))
            if fault or cell.value.strip() != original.cell(part, *place):
                marks.append(f'[class*="st-key-{cell.name}--"] input {{ {_BAD if fault else _EDITED} }}')
        # Always there, though mostly empty: an element that came and went would make the browser rebuild the cells.
        with st.container(key=f"battle-faults-{cell.name}"):
            inputs.problem(joined(faults) if faults else None)

    rows: dict[Part, Text] = {
        "limit": _("Limit, L"),
        "price": _("Price, C"),
        "first": _("Army: {player}", player=cast.players[0]),
        "second": _("Army: {player}", player=cast.players[1]),
    }
    with st.container(key="battle-grid"):
        label(_("The matrix A: how many of the column's kind one creature of the row's kind kills"), "b-band")
        label(_("who ↓ kills whom →"))
        for name in names:
            label(name, "b-label b-column")
        for kind, name in enumerate(names):
            row(name, "kills", [(kind, target) for target in range(kinds)])
        label(_("Limits, prices and starting armies"), "b-band")
        for part, title in rows.items():
            row(title, part, [(kind, 0) for kind in range(kinds)])
    style = asset("battle/style.css") + "".join(marks)
    st.html(f"<style>{style} .st-key-battle-grid {{ --kinds: {kinds}; }}</style>")


def _share(draft: Draft, scene: Scene) -> None:
    files = {"battle.in": write_battle(scene.battle), "battle.out": write_answer(scene.battle, scene.solution)}
    for name, text in files.items():
        st.code(text, language=None)
        inputs.download(_("Download {name}", name=name), f"battle-save-{name.partition('.')[2]}", text.encode, name)
    st.caption(md("Among equally good moves battle.out names the one that the judge prefers, a pass before all."))
    st.markdown(md("A link to this battle:"))
    links.show_link("battle", "battle", draft.link())
