"""What the visitor's edits did to the answer, and why."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import streamlit as st

from pages.battle.scene import Scene, section, solved
from pages.battle.state import Arena
from pages.battle.views import stage_title
from pages.parts import inputs
from pages.parts.tables import table
from pages.visitor.cache import cached
from pages.visitor.language import md
from solvers.battle import Battle, Gain, Pass
from solvers.battle.analysis import folded
from solvers.battle.commentary import arithmetic, score
from solvers.battle.compare import Comparison, Shift, compare
from solvers.battle.judge import move_code
from solvers.battle.solver import Payoffs
from solvers.locale import Text, _, joined

_MOST_EDITS = 6
_MOST_MOVES = 8


def show_changes(state: Arena, scene: Scene) -> None:
    """Nothing, unless the battle differs from the one that was opened."""
    old = state.baseline
    if old == scene.battle:
        return
    comparison = _comparison(old, scene.battle)
    with st.container(key="battle-changes"), section(_("What the edits changed"), "why", "compare_arrows"):
        st.markdown(
            md("**Why the best move changed**") if comparison.best_changed else md("**The best move has not changed**")
        )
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
            inputs.button(_("Undo the edits"), "battle-revert", state.undo_edits, "undo")
            inputs.button(_("Compare with this from now on"), "battle-rebase", state.keep_edits)


@cached
def _comparison(old: Battle, new: Battle) -> Comparison:
    return compare(old, solved(old), new, solved(new))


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
    if shift.extra:
        longer = replace(scene, battle=max(old, scene.battle, key=lambda battle: battle.turns))
        lines += ["", *(f"- {md(stage_title(longer, stage))}" for stage in folded(shift.extra)[:_MOST_MOVES])]
        lines += ["- …"] if len(folded(shift.extra)) > _MOST_MOVES else []
    idle = shift.now and scene.battle.rules.idle(scene.battle.start, shift.move)
    if idle and shift.move != Pass():
        lines += ["", md("This attack now changes nothing, so it counts as a pass.")]
    st.markdown("\n".join(lines))
    if shift.now:
        follow = partial(Arena.get().follow_move, scene.battle, Pass() if idle else shift.move)
        key = f"battle-follow-{move_code(shift.move)}"
        inputs.button(_("Follow this game to the end"), key, follow, "arrow_downward", type="tertiary")


def _verdict(scene: Scene, old: Battle, shift: Shift) -> Text:
    if not (shift.now and shift.before):
        fewest = min(len(old.rules.kinds), len(scene.battle.rules.kinds))
        if not isinstance(shift.move, Gain) or shift.move.kind >= fewest:
            return _("This move needs a kind that only one of the two battles has.")
        if shift.before:
            return _("This move is no longer possible: the kind is at its limit.")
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
    return joined([change, *_causes(scene, old)])


def _causes(scene: Scene, old: Battle) -> Iterator[Text]:
    """Why a score changed where no single fight shows it."""
    new, (first, second) = scene.battle, scene.cast.players
    if old.rules.kinds != new.rules.kinds:
        yield _("With another number of kinds both the armies and the moves are different.")
    elif old.armies != new.armies:
        yield _("The battle begins with other armies.")
    if any(was != now for was, now in zip(old.rules.prices, new.rules.prices, strict=False)):
        yield _("At the new prices the same armies have another worth.")
    if (old.turns - new.turns) % 2:
        yield _("Now {player} has the last move, which cannot be answered.", player=first if new.turns % 2 else second)
    if old.turns > new.turns:
        yield _("There is no longer time for the end of the former best game:")
    elif old.turns < new.turns:
        yield _("There is now time for more moves:")
