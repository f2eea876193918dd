"""The battle's form: presets, files, the matrix and the names. Its texts live in the session under "battle:"."""

from functools import cache

import streamlit as st

from pages.battle.armies import SIGNS
from pages.battle.scene import Scene
from pages.parts import controls
from pages.shell.chrome import asset
from pages.visitor import links
from pages.visitor.guard import show_error
from pages.visitor.language import as_html, md, t
from solvers.battle import Battle, read_battle, write_answer, write_battle
from solvers.battle.draft import MAX_NAME, NAMES, Draft, cell_key
from solvers.battle.fields import MAX_KINDS, Field, Part
from solvers.battle.presets import PRESETS
from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.core.palette import MARK
from solvers.locale import Text, _, joined, verbatim

_PREFIX = "battle:"
_MOST_PASTED = 20_000


def current_draft() -> Draft:
    """What the form holds; on a first visit, the battle in the address or else the first preset."""
    if "battle-baseline" not in st.session_state:
        load(next(iter(_presets().values())))
    links.restore("battle", lambda text: _open(Draft.from_link(text)))
    state = st.session_state
    keys = (key for key in map(str, state) if key.startswith(_PREFIX) and "~" not in key)
    return Draft({key.removeprefix(_PREFIX): state[key] for key in keys})


def baseline() -> Battle:
    """The battle as it was opened, which edits are compared with."""
    battle: Battle = st.session_state["battle-baseline"]
    return battle


def load(battle: Battle) -> None:
    """Put a battle in the form and make it the baseline."""
    _open(Draft().holding(battle))


def set_cells(texts: dict[str, str]) -> None:
    st.session_state.update({_PREFIX + key: text for key, text in texts.items()})


def is_wide(draft: Draft) -> bool:
    """Whether the matrix needs the whole width of the page."""
    return int(draft.cell("kinds")) > 4


def show_form(draft: Draft, scene: Scene | None) -> None:
    """The whole form. `scene` is None while what is typed cannot be solved."""
    _sources(scene)
    with st.container(horizontal=True, wrap=False):
        counts = {str(count): verbatim(count) for count in range(1, MAX_KINDS + 1)}
        kinds = int(controls.choice(_("Kinds, N"), _PREFIX + cell_key("kinds"), counts))
        controls.text(_("Moves in all, T"), _PREFIX + cell_key("turns"))
    _grid(draft, kinds)
    try:
        draft.battle()
    except InputError as error:
        show_error(error.text)  # the answer's place, which says so too, may be off the screen
    with controls.section(_("Names of players and kinds"), "battle-names", icon="edit") as is_open:
        labels = {f"p{n}": _("Player no. {n}", n=n) for n in (1, 2)}
        labels |= {f"k{n}": _("Kind no. {n}", n=n) for n in range(1, kinds + 1)}
        for key, label in labels.items() if is_open else ():
            controls.text(label, _PREFIX + key, placeholder=t(verbatim(NAMES[key])), max_chars=MAX_NAME)
    with controls.section(_("Save or share the battle"), "battle-share", icon="share") as is_open:
        if is_open and scene:
            _share(draft, scene)
        elif is_open:
            st.caption(md("Correct the battle first."))


def _sources(scene: Scene | None) -> None:
    chosen = next((key for key, battle in _presets().items() if scene and battle == scene.battle), "own")
    titles = {key: title for key, (title, _text) in PRESETS.items()}
    st.session_state["battle-preset"] = chosen
    controls.choice(
        _("A ready battle"),
        "battle-preset",
        {"own": _("Your own battle")} | titles if chosen == "own" else titles,
        on_change=lambda: load(_presets()[st.session_state["battle-preset"]]),
    )
    with controls.section(_("Open or paste a battle.in"), "battle-opening", icon="folder_open") as is_open:
        if is_open:
            controls.upload(_("The file battle.in"), "battle-file", _read)
            hint = t("N and T, the limits L, N rows of A, the prices C, the first army, the second army")
            controls.text_area(_("Or its text"), "battle-pasted", placeholder=hint, max_chars=_MOST_PASTED)
            st.button(md("Open this text"), "battle-paste", on_click=_read)
            if complaint := st.session_state.get("battle-complaint"):
                show_error(complaint)
    if notice := st.session_state.pop("battle-notice", None):
        st.caption(md(notice))


def _read(data: bytes | None = None, name: str = "") -> None:
    """Open a file, or else the pasted text. A file's text goes to the box, where a bad one can be mended."""
    state = st.session_state
    try:
        text = state["battle-pasted"] if data is None else decode(data)
        state["battle-pasted"] = text[:_MOST_PASTED]
        load(read_battle(text))
    except InputError as error:
        state["battle-complaint"] = error.at(_("the file {name}", name=name)).text if name else error.text
    else:
        state["battle-opening"] = False
        state["battle-notice"] = _("The battle is open. Change any number below to see what that does to the answer.")


def _open(draft: Draft) -> None:
    set_cells(dict(draft.texts))
    st.session_state.update({"battle-baseline": draft.battle(), "battle-complaint": None})


def _grid(draft: Draft, kinds: int) -> None:
    cast, original = draft.cast(), Draft().holding(baseline())
    names = [joined([SIGNS[kind], cast.kinds[kind]]) for kind in range(kinds)]
    edited = []

    def label(text: Text | str, style: str = "b-label") -> None:
        st.html(f'<div class="{style}">{as_html(text)}</div>')

    def cell(part: Part, kind: int, target: int = 0) -> None:
        key, typed = cell_key(part, kind, target), draft.cell(part, kind, target)
        name = Field(part, 0, kind, target).name(cast.kinds)
        controls.text(name, _PREFIX + key, typed, label_visibility="collapsed")
        if typed.strip() != original.cell(part, kind, target):
            edited.append(f'[class*="st-key-battle-{key}-"] input')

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
            label(name)
            for target in range(kinds):
                cell("kills", kind, target)
        label(_("Limits, prices and starting armies"), "b-band")
        for part, title in rows.items():
            label(title)
            for kind in range(kinds):
                cell(part, kind)
    marks = "".join(f"{selector} {{ font-weight: 700; background: {MARK}30; }}" for selector in edited)
    st.html(f"<style>{asset('battle/style.css')} .st-key-battle-grid {{ --kinds: {kinds}; }} {marks}</style>")


def _share(draft: Draft, scene: Scene) -> None:
    files = {"battle.in": write_battle(scene.battle), "battle.out": write_answer(scene.battle, scene.solution)}
    for name, text in files.items():
        st.code(text, language=None)
        controls.download(_("Download {name}", name=name), f"battle-save-{name}", text.encode, name)
    st.caption(md("Among equally good moves battle.out names the one that the judge prefers, a pass before all."))
    st.markdown(md("A link to this battle:"))
    links.show_link("battle", "battle", draft.link())


@cache
def _presets() -> dict[str, Battle]:
    return {key: read_battle(text) for key, (_title, text) in PRESETS.items()}
