"""What the visitor's edits did to the answer, and why."""

import streamlit as st

from pages.battle.form import baseline, load
from pages.battle.scene import Scene, solved
from pages.battle.views import follow, stage_title
from pages.parts import controls
from pages.parts.tables import table
from pages.visitor.language import md
from solvers.battle import Battle, Gain, Pass
from solvers.battle.analysis import folded
from solvers.battle.commentary import arithmetic, score
from solvers.battle.compare import Comparison, Shift, compare
from solvers.battle.solver import Payoffs
from solvers.locale import Text, _, joined

_MOST_EDITS = 6
_MOST_MOVES = 8


def show_changes(scene: Scene) -> None:
    """Nothing, unless the battle differs from the one that was opened and has as many kinds."""
    old = baseline()
    if old == scene.battle or old.rules.kinds != scene.battle.rules.kinds:
        return
    comparison = _comparison(old, scene)
    title = _("**Why the best move changed**") if comparison.best_changed else _("**The best move has not changed**")
    with st.container(key="battle-changes"), controls.section(title, "battle-why", default=True, icon="compare_arrows"):
        edits = [
            md("{field:cap}: was {was:,}, is now {now:,}.", field=field.name(scene.cast.kinds), was=was, now=now)
            for field, was, now in comparison.edits[:_MOST_EDITS]
        ]
        if (more := len(comparison.edits) - _MOST_EDITS) > 0:
            edits.append(md("And {n} more {n:edit|edits}.", n=more))
        st.markdown("  \n".join(edits))
        rows = [
            (scene.cast.move(s.move), _cell(scene, s.before, s.was_best), _cell(scene, s.now, s.is_best))
            for s in comparison.shifts
        ]
        header = [_("First move"), _("Before the edit"), _("After the edit")]
        table(_("The best moves before and after the edit"), header, rows)
        for shift in comparison.shifts:
            _explain(scene, old, shift)
        with st.container(horizontal=True):
            st.button(md("Undo the edits"), "battle-revert", on_click=load, args=(old,), icon=":material/undo:")
            st.button(md("Compare with this from now on"), "battle-rebase", on_click=load, args=(scene.battle,))


def _comparison(old: Battle, scene: Scene) -> Comparison:
    """Kept in the session, so that the old solution is needed once for each edit."""
    kept = st.session_state.get("battle-comparison")
    if kept is None or kept[0] != (old, scene.battle):
        kept = (old, scene.battle), compare(old, solved(old), scene.battle, scene.solution)
        st.session_state["battle-comparison"] = kept
    comparison: Comparison = kept[1]
    return comparison


def _cell(scene: Scene, payoffs: Payoffs | None, best: bool) -> object:
    return scene.badge(payoffs, _("★ best") if best else "") if payoffs else _("not possible")


def _explain(scene: Scene, old: Battle, shift: Shift) -> None:
    lines = [md("**{move:cap}.** {verdict}", move=scene.cast.move(shift.move), verdict=_verdict(scene, old, shift))]
    if shift.line:
        *opening, last = shift.line
        stages = [*folded(opening), last]
        lines += ["", "- …"] if len(stages) > _MOST_MOVES else [""]
        lines += [f"- {md(stage_title(scene, stage))}" for stage in stages[-_MOST_MOVES:] if opening]
        if isinstance(last.move, Gain):
            was, now = (battle.rules.limits[last.move.kind] for battle in (old, scene.battle))
            lines += ["", md("The limit was {was} and is now {now}: only the larger allows this.", was=was, now=now)]
        else:
            before, after = (arithmetic(battle.rules, last.before, last.move) for battle in (old, scene.battle))
            lines += ["", md("*Before.* {fight}", fight=before) + "  ", md("*Now.* {fight}", fight=after)]
    idle = scene.battle.rules.idle(scene.battle.start, shift.move)
    if idle and shift.move != Pass():
        lines += ["", md("This attack now changes nothing, so it counts as a pass.")]
    st.markdown("\n".join(lines))
    if shift.now:
        label, key = md("Follow this game to the end"), f"battle-follow-{shift.move}"
        move = Pass() if idle else shift.move
        st.button(label, key, on_click=follow, args=(move,), type="tertiary", icon=":material/arrow_downward:")


def _verdict(scene: Scene, old: Battle, shift: Shift) -> Text:
    if not shift.now:
        return _("This move is no longer possible: the kind is at its limit.")
    if not shift.before:
        return _("This move was not possible before: the kind was at its limit.")
    now = score(shift.now)
    if shift.before == shift.now:
        if shift.was_best == shift.is_best:
            return _("It leads to {now}, as before.", now=now)
        if shift.is_best:
            return _("It leads to {now}, as before, but no move does better any more.", now=now)
        return _("It leads to {now}, as before, but another move now does better.", now=now)
    change = _("It now leads to {now} in place of {before}.", now=now, before=score(shift.before))
    if len(shift.line) == 1:
        return joined([change, _("This very fight goes differently:")])
    if shift.line:
        where = _(
            "Let {gainer} play what is best now, and {other} what was best before. The edit tells on move {n}:",
            gainer=scene.cast.players[shift.gainer],
            other=scene.cast.players[1 - shift.gainer],
            n=len(shift.line),
        )
        return joined([change, where])
    if old.rules.prices != scene.battle.rules.prices:
        return joined([change, _("At the new prices the same armies have another worth.")])
    return change
