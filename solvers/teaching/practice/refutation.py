"""Why a student's own value does not answer the question."""

from dataclasses import dataclass, replace

from solvers.core.game import best_options
from solvers.core.outcomes import Verdict
from solvers.core.strategy import in_words, strategy
from solvers.heaps import HeapGame, Position, Task
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.expressions import Node, operands
from solvers.heaps.language.model import Query
from solvers.heaps.solving.facts import Facts
from solvers.heaps.solving.starts import MAX_HEAP, Starts
from solvers.heaps.wording.claims import condition_in_words
from solvers.locale import Text, _, joined, listed, verbatim

MAX_LINES = 14
_POSITIONS = 200_000  # explored at a time: feedback is about one start, and should come at once
_MOVES_BEYOND = 40  # how much further than the question asks an outcome is looked for
_OPTIONS_NAMED = 6

Lines = tuple[tuple[int, Text], ...]


@dataclass(frozen=True)
class Remark:
    """A sentence about an answer, with its proof as indented lines and a start to play out, where there are any.

    `side` is the player whom the student took to win; None where both sides must be played to see the point.
    """

    text: Text
    proof: Lines = ()
    start: Position | None = None
    side: int | None = None


def feedback_game(task: Task, query: Query) -> HeapGame:
    """The game that remarks speak of, in which their starts can be played."""
    depths = [claim.moves for claim in query.when.claims]
    limit = None if None in depths or not depths else _MOVES_BEYOND + max(depth or 0 for depth in depths)
    return HeapGame(replace(task, move_limit=limit), query.question, _POSITIONS)


def refute(game: HeapGame, query: Query, value: int) -> Remark | None:
    """Why this value of the question's one unknown does not fit; None if it does."""
    setting, (unknown,) = game.setting, game.unknowns
    subject, (low, high) = verbatim(f"{unknown} = {value}"), setting.declared[unknown]
    if not low <= value <= min(high, MAX_HEAP):
        return Remark(_("{subject} is outside the range that the task allows.", subject=subject))
    if not len(starts := setting.starts({unknown: (value, value)})):
        return Remark(
            _("{subject} does not count: the task rules it out, or the game is over at once.", subject=subject)
        )
    parts = operands(query.when, "and")
    verdicts = [_judged(game, starts, part) for part in parts]
    if False in verdicts:
        return _against(game, game.start(**{unknown: value}), subject, parts[verdicts.index(False)])
    return Remark(_("Whether {subject} fits could not be decided.", subject=subject)) if None in verdicts else None


def refute_winner(game: HeapGame, named: int) -> Remark:
    start = game.start()
    text = _("From {start}, {outcome}.", start=start, outcome=game.outcome(start).describe(game.players))
    return Remark(text, _proof(game, start), start, named - 1 if named in (1, 2) else 0)


def _judged(game: HeapGame, starts: Starts, condition: Node) -> bool | None:
    holds, doubt = Facts(game.rules, starts.states, condition.claims).judge(condition, game.setting.scope(starts))
    return None if doubt[0] else bool(holds[0])


def _against(game: HeapGame, start: Position, subject: Text, failed: Node) -> Remark:
    claims, outcome = failed.claims, game.outcome(start)
    denial = _(
        "At {subject} this does not hold: {claim}.", subject=subject, claim=condition_in_words(failed, game.players)
    )
    if not claims:
        return Remark(denial)
    claim = claims[0]
    side = claim.side
    player, other = game.players[side], game.players[1 - side]
    if not claim.forced and failed.claim:
        text = _(
            "At {subject}, {player} cannot win on move {n}, however badly {other} plays.",
            subject=subject,
            player=player,
            other=other,
            n=claim.moves,
        )
        return Remark(text, _no_finish(game, start) if claim.last_ply == 2 else (), start)
    if not claim.forced or outcome.verdict is Verdict.UNDECIDED:
        return Remark(denial, (), start, side if claim.forced else None)
    text = _("At {subject}, {outcome}.", subject=subject, outcome=outcome.describe(game.players))
    if not failed.claim:
        text = joined([denial, _("With best play, {outcome}.", outcome=outcome.describe(game.players))])
    elif outcome.verdict is claim.verdict and (outcome.moves or 0) < (claim.moves or 0):
        text = joined([text, _("That is too soon: the question rules out a faster win.")])
    elif outcome.verdict is claim.verdict:
        return Remark(joined([text, _too_slow(game, start, claim)]), (), start, side)
    elif outcome.verdict is Verdict.LOSS:
        text = joined([text, _("Whatever {first} does, there is a winning reply.", first=game.players[0])])
    return Remark(text, _proof(game, start), start, side)


def _too_slow(game: HeapGame, start: Position, claim: Claim) -> Text:
    first, second = game.players
    if claim.verdict is Verdict.WIN:
        return _("That is too slow: no first move makes sure of a win by move {n}.", n=claim.moves)
    longest = best_options(game, start)[0]
    return _(
        "That is too slow: if {first} gets {position} ({move}), {second} cannot be sure of a win by move {n}.",
        first=first,
        second=second,
        position=longest.position,
        move=longest.move,
        n=claim.moves,
    )


def _proof(game: HeapGame, start: Position) -> Lines:
    """The beginning of the winner's strategy: all of it for a win on move 1, or on the first player's move 2."""
    outcome = game.outcome(start)
    if outcome.verdict is Verdict.WIN and (outcome.moves or 0) > 2:
        best = best_options(game, start)[0]
        words = _("A winning first move is to {position} ({move}).", position=best.position, move=best.move)
        return ((0, words),)
    return _shortened(in_words(strategy(game, start, 2 if outcome.verdict is Verdict.WIN else 1), game.players))


def _no_finish(game: HeapGame, start: Position) -> Lines:
    """For each first move, what the second player can make of it."""
    first, second = game.players
    lines = []
    for option in game.options(start)[: MAX_LINES + 1]:
        replies = list(dict.fromkeys(str(reply.position) for reply in game.options(option.position)))
        if not replies:
            result = _("the game is over before {second} moves", second=second)
        elif len(replies) > _OPTIONS_NAMED:
            result = _("no move of {second} wins at once", second=second)
        else:
            result = _("{second} can get only {positions}: no win yet", second=second, positions=listed(replies, "or"))
        line = _("If {first} gets {position}, {result}.", first=first, position=option.position, result=result)
        lines.append((0, line))
    return _shortened(lines)


def _shortened(lines: list[tuple[int, Text]]) -> Lines:
    return tuple(lines) if len(lines) <= MAX_LINES else (*lines[: MAX_LINES - 1], (0, verbatim("…")))
