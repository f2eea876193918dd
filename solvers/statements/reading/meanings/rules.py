"""The game's rules in words. Moves and conditions are worded as everywhere else, by `heaps/wording`."""

from collections.abc import Sequence

from solvers.heaps.language.expressions import Node
from solvers.heaps.language.model import Ban
from solvers.heaps.language.moves import Move, Once, Rounding
from solvers.heaps.language.notation import TEXTBOOK
from solvers.heaps.wording.conditions import condition
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words
from solvers.locale import Text, _, joined, verbatim
from solvers.statements.reading.assembly.draft import Draft
from solvers.statements.reading.facts import Fact, rules
from solvers.statements.reading.facts.conditions import HEAP, about

ROUNDINGS = {
    Rounding.DOWN: _("the quotient is rounded down"),
    Rounding.UP: _("the quotient is rounded up"),
    Rounding.EXACT: _("only if it divides evenly"),
}
_SCOPES = {False: _("the ban holds on the same heap only"), True: _("the ban holds on every heap")}
ONCE = {Once.IN_GAME: _("one use in the whole game"), Once.EACH: _("one use for each player")}


def of_rule(fact: Fact, draft: Draft) -> Text | None:
    """A rule that needs no other to be worded. Those with moves and conditions are worded as they are assembled."""
    names = draft.task.names
    match fact:
        case rules.FirstMover():
            return _("the first move is made by {player}", player=names[0])
        case rules.Heaps(count):
            return _("the game has {n} {n:heap|heaps}", n=count)
        case rules.Start(sizes):
            return _("at the start: {heaps}", heaps=", ".join(size.spelt(TEXTBOOK) for _heap, size in sizes))
        case rules.Range(bounds) if HEAP.name in bounds.names:
            return _("at the start: {heaps}", heaps=in_words(about(bounds, "smallest"), draft))
        case rules.Range(bounds):
            return verbatim(bounds.spelt(TEXTBOOK))
        case rules.Fixed(unknown, value):
            return verbatim(f"{unknown} = {value}")
        case rules.Rounded(mode):
            return ROUNDINGS[mode]
        case rules.Restriction(by=by) if by is not None:
            return _("for {player} only", player=names[draft.seat(by)])
        case rules.Restriction(once=once):
            return ONCE[once] if once else _("a condition on a move named above")
        case rules.NoRepeat():
            return _("a ban on repeating a move")
        case rules.Plane():
            return _("the heaps are the coordinates of a point")
        case rules.End(None):
            return _("the game is over when no move is left")
        case rules.Winner(last_mover, provided=None):
            return verdict(last_mover)
        case rules.Otherwise(last_mover):
            return _("otherwise {verdict}", verdict=verdict(last_mover))
    return None


def of_moves(moves: Sequence[Move], draft: Draft) -> Text:
    formulas = Formulas(draft.heaps)
    return _("move: {moves}", moves=joined((move_words(move, formulas, draft.task.names) for move in moves), "; "))


def of_ban(ban: Ban, draft: Draft) -> Text:
    said = _("the opponent's last move may not be repeated")
    if ban.own:
        said = _("one's own previous move may not be repeated")
    return joined([said, _SCOPES[ban.any_heap]], "; ") if draft.heaps > 1 else said


def in_words(node: Node, draft: Draft) -> Text:
    return condition(node, Formulas(draft.heaps))


def verdict(last_mover: bool) -> Text:
    return _("whoever moved last has won") if last_mover else _("whoever moved last has lost")
