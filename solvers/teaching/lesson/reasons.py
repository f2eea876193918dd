"""Why a cell has its colour, told from the layers revealed so far."""

from dataclasses import dataclass

from solvers.core.outcomes import Outcome, Verdict
from solvers.heaps import HeapGame, HeapOption, Position
from solvers.locale import Text, _, joined, listed
from solvers.teaching.lesson.layers import FINAL, L0, REST, is_winning, layer_name, layer_of

_MOST_LABELS = 4
_STOPPED = _("The search stopped before it could tell more about this position.")


@dataclass(frozen=True)
class Lead:
    """A move, and the outcome of its position for the player who moves next: None while its layer is hidden.

    `differs` says that the position remembers the move, and so is not what a fresh start from its heaps would be.
    """

    option: HeapOption
    outcome: Outcome | None
    differs: bool = False

    @property
    def layer(self) -> int | None:
        return layer_of(self.outcome) if self.outcome else None

    def gives(self, verdict: Verdict) -> bool:
        return self.outcome is not None and self.outcome.verdict is verdict


@dataclass(frozen=True)
class Reason:
    """A cell's outcome (None while hidden), the argument, its moves, and the one that the argument names."""

    outcome: Outcome | None
    text: Text
    leads: tuple[Lead, ...]
    telling: Lead | None = None


def leads_of(game: HeapGame, position: Position, shown: int) -> tuple[Lead, ...]:
    options = game.options(position)
    if not options:
        return ()
    states = game.states([option.position for option in options])
    after = fresh = game.outcomes(states)
    if game.rules.remembers:
        fresh = game.outcomes(game.rules.starts(states.columns[: game.rules.heaps], game.rules.scope(states)))
    leads = []
    for row, option in enumerate(options):
        layer, cell = layer_of(after[row]), layer_of(fresh[row])
        leads.append(Lead(option, after[row] if layer <= shown else None, layer != cell and min(layer, cell) <= shown))
    return tuple(leads)


def reason(game: HeapGame, position: Position, shown: int = REST) -> Reason:
    """The reason for a start's outcome. It tells nothing of the layers after `shown`."""
    outcome, leads = game.outcome(position), leads_of(game, position, shown)
    layer = layer_of(outcome)
    if layer > shown:
        if not leads:
            return Reason(None, _("This cell is not coloured yet. Can a move be made from it?"), leads)
        return Reason(None, _("This cell is not coloured yet. See where its moves lead."), leads)
    if layer == FINAL:
        return Reason(outcome, _ending(game, position, outcome), leads)
    telling = _telling(outcome, leads)
    if outcome.verdict is Verdict.UNDECIDED:
        return Reason(outcome, _undecided(outcome), leads)
    if telling is None:
        return Reason(outcome, _STOPPED, leads)
    if outcome.verdict is Verdict.LOSS:
        return Reason(outcome, _every_move(game, layer, leads), leads)
    return Reason(outcome, _some_move(game, layer, telling), leads, telling)


def why_not(game: HeapGame, position: Position, layer: int) -> Text:
    """Why a position of a later layer is not in this one."""
    if layer == FINAL:
        return _("The game is not over: a move can still be made.")
    if is_winning(layer):
        if layer - 1 == L0:
            return _("No move from here wins by itself.")
        return _("No move from here leads to {label}.", label=layer_name(layer - 1, game.players))
    escape = next((lead for lead in leads_of(game, position, layer - 1) if not lead.gives(Verdict.WIN)), None)
    if escape is None:
        return _STOPPED
    move = _can(game, escape)
    if layer == L0:
        return _("Not every move loses at once: {move}.", move=move)
    return _(
        "Not every move will do: {move}, and from there {other} cannot be sure to win in {n} {n:move|moves}.",
        move=move,
        other=game.players[1],
        n=layer // 2,
    )


def _telling(outcome: Outcome, leads: tuple[Lead, ...]) -> Lead | None:
    """The move that bears the outcome out: the quickest win, the longest defence, a way to a draw."""
    if outcome.verdict is Verdict.LOSS and not all(lead.gives(Verdict.WIN) for lead in leads):
        return None
    return next((lead for lead in leads if lead.outcome and lead.outcome.before_move() == outcome), None)


def _undecided(outcome: Outcome) -> Text:
    if not outcome.moves:
        return _STOPPED
    return _("No forced win was found within {n} {n:move|moves}, and the search went no further.", n=outcome.moves)


def _ending(game: HeapGame, position: Position, outcome: Outcome) -> Text:
    over = _("The game is over") if game.rules.ended(game.states([position]))[0] else _("There is no legal move")
    if outcome.verdict is Verdict.LOSS:
        return _("{over}: whoever moved here has won.", over=over)
    return _("{over}: whoever moved here has lost.", over=over)


def _can(game: HeapGame, lead: Lead) -> Text:
    option = lead.option
    return _("{player} may {move} and get {heaps}", player=game.players[0], move=option.move, heaps=option.position)


def _some_move(game: HeapGame, layer: int, lead: Lead) -> Text:
    move = _can(game, lead)
    if layer == REST:
        return _("No move wins by force, but there is no need to lose: {move}, which is a draw again.", move=move)
    if lead.layer == FINAL:
        return _("One good move is enough: {move}. That wins the game.", move=move)
    return _(
        "One good move is enough: {move}. That is {label}: whoever moves from there loses, and it is {other}'s turn.",
        move=move,
        label=layer_name(layer - 1, game.players),
        other=game.players[1],
    )


def _every_move(game: HeapGame, layer: int, leads: tuple[Lead, ...]) -> Text:
    if layer == L0:
        return _("Every move ends the game, and the player who makes it loses.")
    layers = sorted({lead.layer for lead in leads if lead.layer})
    names = [layer_name(one, game.players) for one in layers]
    labels = listed(names, "or") if len(names) <= _MOST_LABELS else joined([names[0], names[-1]], "–")
    first, second = game.players
    if any(lead.layer == FINAL for lead in leads):
        every = _("Every move of {player} loses at once or leads to {labels}", player=first, labels=labels)
    else:
        every = _("Every move of {player} leads to {labels}", player=first, labels=labels)
    return _("{every}: whoever moves from there wins, and it is {other}'s turn.", every=every, other=second)
