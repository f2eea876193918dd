"""What must hold after every move, and the ban on repeating one."""

from collections.abc import Sequence

from solvers.heaps.language.expressions import every
from solvers.heaps.language.model import Ban
from solvers.locale import _
from solvers.statements.reading.assembly.amendments import is_meant
from solvers.statements.reading.assembly.conditions import resolved
from solvers.statements.reading.assembly.draft import Draft, contradiction, judging
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.rules import Keep, NoRepeat
from solvers.statements.reading.meanings import rules as meanings


def read_bans(pieces: Sequence[Piece], draft: Draft) -> None:
    for piece, keep in found(pieces, Keep):
        with judging(piece):
            kept = resolved(keep.condition, draft.heaps, None)
            draft.set(keep=every([draft.rules.keep, kept]))
            piece.meaning = _("after every move, {condition}", condition=meanings.in_words(kept, draft))
    bans = sorted(found(pieces, NoRepeat), key=lambda said: said[1].own is None)  # one may explain another
    for piece, ban in bans[1:]:
        first = bans[0][1]
        if (
            (ban.which, ban.sign) != (first.which, first.sign)
            or ban.own not in (None, first.own)
            or ban.any_heap not in (None, first.any_heap)
        ):
            piece.trouble = contradiction().text
    for piece, ban in bans[:1]:
        # The task's ban takes a run of amounts for one move.
        runs = any(action.move.k_range and is_meant(action, ban.which) for action in draft.actions)
        if runs or any(ban.sign not in ("", action.sign) for action in draft.actions):
            piece.trouble = _("this would change the game in a way that cannot be read")
        scopes = (False,) if draft.heaps == 1 else (False, True) if ban.any_heap is None else (ban.any_heap,)
        kinds = [kind for kind in Ban if ban.own in (None, kind.own) and kind.any_heap in scopes]
        if len(kinds) > 1:
            draft.fork(piece, *((meanings.of_ban(kind, draft), {"no_repeat": kind}) for kind in kinds))
        else:
            draft.set(no_repeat=kinds[0])
            piece.meaning = meanings.of_ban(kinds[0], draft)
