"""Why a start fits a question, in a sentence."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from solvers.core.errors import InputError, LimitError
from solvers.core.game import best_options
from solvers.core.outcomes import Verdict
from solvers.heaps.language.answers import WinningMoveCount, WinningMoves
from solvers.heaps.language.claims import Claim
from solvers.heaps.solving.game import EXPLORED, HeapGame, Position
from solvers.heaps.solving.lines import winning_line, winning_moves
from solvers.heaps.solving.solver import Answer
from solvers.heaps.task import Task
from solvers.locale import Text, _, joined, listed

_LONGEST_LINE = 6
_MOST_STARTS = 30
MAX_LISTED = 100


def example_start(answer: Answer) -> dict[str, int] | None:
    """The unknowns of a start that shows an answer: that of its first value, or else the first that fits."""
    if not answer.count or not answer.decided:
        return None
    return next(answer.starts(answer.values[0] if answer.query.kind.lists_values else None))


def reason(task: Task, answer: Answer, explored: HeapGame | None = None) -> Text | None:
    """Why the example start fits. None where no start does, or where telling why takes more than the answer did.

    `explored` is the question's game, with no move limit, if its starts have been explored anyway.
    """
    unknowns = example_start(answer)
    try:
        return None if unknowns is None else _reason(task, answer, unknowns, explored)
    except InputError:  # in a position deeper than the question looks
        return None


def _reason(task: Task, answer: Answer, unknowns: dict[str, int], explored: HeapGame | None) -> Text | None:
    if isinstance(answer.query.kind, WinningMoves | WinningMoveCount):
        game = HeapGame(task, answer.question, EXPLORED)
        moves = winning_moves(game, game.start())
        return _("These first moves win: {moves}.", moves=numbered_moves(game, moves)) if moves else None
    claims = answer.query.claims
    depths = [claim.moves for claim in claims if claim.moves is not None]
    limit = max(*depths, 1) if depths and len(depths) == len(claims) else None
    game = explored or HeapGame(replace(task, move_limit=limit), answer.question, EXPLORED)
    start = game.start(**unknowns)
    if limit is None and game.outcome(start).verdict is Verdict.UNDECIDED:
        return None
    lines = [line for claim in claims if not claim.forced and (line := _some_line(game, start, claim))]
    sentences = ([_best_play(game, start)] if any(claim.forced for claim in claims) or not lines else []) + lines
    values = listed(f"{name} = {value}" for name, value in unknowns.items())
    opening = _("At {values}", values=values) if unknowns else _("From {position}", position=start)
    return joined([_("{opening} {sentence}", opening=opening, sentence=sentences[0]), *map(_also, sentences[1:])])


def numbered_moves(game: HeapGame, numbers: Sequence[int] | None = None) -> Text:
    """The first moves from the game's only start, all or some, each with its number and the position that it makes."""
    options = game.options(game.start())
    numbers = range(1, len(options) + 1) if numbers is None else numbers
    if len(numbers) > MAX_LISTED:
        raise LimitError(_("the start has more than {n} first moves to list", n=MAX_LISTED))
    made = [(n, options[n - 1]) for n in numbers]
    return joined(
        [_("{n})\xa0{move}, getting {position}", n=n, move=one.move, position=one.position) for n, one in made], "; "
    )


def _also(sentence: Text) -> Text:
    return _("Also, {sentence}", sentence=sentence)


def _best_play(game: HeapGame, start: Position) -> Text:
    outcome = game.outcome(start)
    first, second = game.players
    if not outcome.decisive or not outcome.moves:
        return _("the outcome is this: {outcome}.", outcome=outcome.describe(game.players))
    best = best_options(game, start)[0]
    args = {"first": first, "second": second, "position": best.position, "move": best.move, "n": outcome.moves}
    if outcome.plies == 1:
        return _(
            "{first} can {move}, getting {position}, and win at once.",
            first=first,
            position=best.position,
            move=best.move,
        )
    if outcome.verdict is Verdict.WIN:
        return _(
            "{first} can {move}, getting {position}, and win within {n} {n:move|moves} whatever {second} does; "
            "no faster win can be forced.",
            **args,
        )
    if outcome.moves == 1:
        ending = best_options(game, best.position)[0].position
        return _(
            "{first} cannot win at once, and after any move {second} wins with one move: "
            "for example, {position} → {ending}.",
            **args,
            ending=ending,
        )
    return _(
        "{second} wins within {n} {n:move|moves} whatever {first} does, and cannot be sure to win faster: "
        "{first} holds out by getting {position}.",
        **args,
    )


def _some_line(game: HeapGame, start: Position, claim: Claim) -> Text | None:
    """A line of play that bears out `can_win`, if the start has one and it is short enough to tell."""
    if claim.last_ply > _LONGEST_LINE or not (options := winning_line(game, start, claim.last_ply)):
        return None
    line = [start, *(option.position for option in options)]
    first, second = game.players
    if claim.last_ply == 2:
        return _(
            "{first} may get {position}, and then {second} gets {ending} and wins.",
            first=first,
            second=second,
            position=line[1],
            ending=line[2],
        )
    winner = game.players[claim.side]
    return _("the game may go {line}, and then {player} wins.", line=joined(line, " → "), player=winner)


def in_ranges(values: tuple[int, ...], most: int = 40) -> Text:
    """Distinct ascending numbers with runs folded: "14–17, 20". Past `most` parts the rest are only counted."""
    runs: list[tuple[int, int]] = []
    at = 0
    while at < len(values):
        if len(runs) == most:
            return _("{values} and {n:,} more", values=in_ranges(values[:at], most), n=len(values) - at)
        # Within a run each value stands as far from its place as the first does.
        end = bisect_right(range(len(values)), values[at] - at, lo=at, key=lambda place: values[place] - place)
        runs.append((values[at], values[end - 1]))
        at = end
    parts = [str(low) if low == high else f"{low}{', ' if high == low + 1 else '–'}{high}" for low, high in runs]
    return joined(parts, ", ")


def fitting_in_words(answer: Answer) -> Text | None:
    """All that fits a question: its values, or with several unknowns the starts themselves."""
    first = next(answer.starts(), None)
    if not first:
        return None
    if len(first) == 1 or answer.question.of:
        name, values = answer.question.of or next(iter(first)), in_ranges(answer.fitting)
    else:
        starts = [f"({', '.join(map(str, start.values()))})" for start in islice(answer.starts(), _MOST_STARTS)]
        name, values = f"({', '.join(first)})", joined(starts, ", ")
        if answer.count > _MOST_STARTS:
            values = _("{values} and {n:,} more", values=values, n=answer.count - _MOST_STARTS)
    if answer.complete:
        return _("All {name} that fit: {values}.", name=name, values=values)
    return _("The {name} found to fit (there may be others): {values}.", name=name, values=values)
