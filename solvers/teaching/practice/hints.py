"""Hints in steps: what the question means, the layers that lead up to it, then where to look."""

from dataclasses import replace

from solvers.core.errors import InputError
from solvers.core.game import best_options
from solvers.core.outcomes import Outcome, Players, Verdict
from solvers.heaps import Answer, Solution, solve
from solvers.heaps.language.answers import OfOneStart
from solvers.heaps.language.claims import L1, L2, W1, W2, Claim
from solvers.heaps.language.model import Setup
from solvers.heaps.views.reasons import example_start, in_ranges
from solvers.heaps.wording.claims import claim_in_words
from solvers.locale import Text, _, joined
from solvers.teaching.practice.refutation import feedback_game

_LAYERS = (W1, L1, W2, L2)
_RUNS_SHOWN = 8
_WINDOW = 10


def hints(solution: Solution, question: str) -> list[Text]:
    """From the gentlest to the most telling. No hint gives away the answer to another of the task's questions."""
    task, answer = solution.task, solution.answers[question]
    setup = answer.query.setup
    claims = answer.query.when.claims
    steps = [joined([_method(claim, task.names) for claim in claims[:3]] or [_method(None, task.names)])]
    remembers = feedback_game(task, answer.query).rules.remembers
    if remembers:
        caution = _("Here the legal moves depend on those already made: the same heaps may be won or lost.")
        steps = [joined([*steps, caution])]
    if len(setup.unknowns) == 1 and claims:
        depth = max(claim.last_ply if claim.forced else 2 for claim in claims) if _limited(claims) else len(_LAYERS) + 1
        layers = () if remembers else _LAYERS[: max(depth - 1, 0)]  # a start then tells nothing of a later position
        steps += filter(None, (_layer(solution, answer, setup, layer) for layer in layers))
        if len(claims) == 1:
            steps += filter(None, [_key_move(solution, answer, claims[0])])
    return [*steps, *filter(None, [_window(answer)])]


def _others(solution: Solution, answer: Answer) -> set[int]:
    """The values that the task's other questions ask for."""
    others = (other for other in solution.answers.values() if other is not answer and other.query.kind.lists_values)
    return {value for other in others for value in other.values}


def _limited(claims: tuple[Claim, ...]) -> bool:
    return all(claim.moves is not None for claim in claims)


def _label(plies: int, players: Players) -> Text:
    return Outcome(Verdict.WIN if plies % 2 else Verdict.LOSS, plies).label(players)


def _method(claim: Claim | None, players: Players) -> Text:
    if claim is None or not claim.moves:
        return _(
            "Work back from the end of the game. A position is winning if some move leads to a losing one, "
            "and losing if every move leads to a winning one."
        )
    plies, (first, second) = claim.last_ply, players
    if plies == 1:
        return _("Try each move: for which starts does at least one of them win the game at once?")
    if not claim.forced:
        return _(
            "Nobody has to play well here. Find one line of play, {n} {n:move|moves} long, whose last move wins. "
            "Try the strongest moves first.",
            n=plies,
        )
    own, before = _label(plies, players), _label(plies - 1, players)
    if plies == 2:
        return _(
            "You need {own} positions: {first} cannot win at once, and every move leads to a {before} position, "
            "which is won in one move.",
            own=own,
            before=before,
            first=first,
        )
    if claim.verdict is Verdict.WIN:
        return _(
            "You need {own} positions: {first} has no faster win, but has at least one move to a {before} position, "
            "which is lost for the player to move.",
            own=own,
            before=before,
            first=first,
        )
    return _(
        "You need {own} positions: every move of {first} leaves {second} a win within {n} {n:move|moves}, "
        "and at least one of them leads to a {before} position.",
        own=own,
        before=before,
        first=first,
        second=second,
        n=claim.moves,
    )


def _layer(solution: Solution, answer: Answer, setup: Setup, layer: Claim) -> Text | None:
    task, question = solution.task, answer.question
    label, (unknown,) = _label(layer.last_ply, task.names), setup.unknowns
    for name, other in solution.answers.items():
        if other.query.when.claim == layer and other.query.setup == setup:
            return _("The {label} positions are those of question {name}: build on them.", label=label, name=name)
    asked = replace(question, when=layer.name, answer="count", of=None, expects=None)
    try:
        found = solve(replace(task, questions=(asked,))).answers[asked.name]
    except InputError:
        return None
    fitting = set(found.fitting)
    named = {value for value in fitting if not {value - 1, value + 1} <= fitting}  # the ends of the runs
    if not found.complete or named & _others(solution, answer):
        return None
    meaning = claim_in_words(layer, task.names)
    if not found.count:
        return _("No start is {label} ({meaning}), but later positions may be.", label=label, meaning=meaning)
    values = in_ranges(found.fitting, _RUNS_SHOWN)
    return _("{label} ({meaning}): {unknown} = {values}.", label=label, meaning=meaning, unknown=unknown, values=values)


def _key_move(solution: Solution, answer: Answer, claim: Claim) -> Text | None:
    """The position that best play makes from a start in the answer: a student can work back from it."""
    if not claim.forced or claim.last_ply < 3 or (unknowns := example_start(answer)) is None:
        return None
    game = feedback_game(solution.task, answer.query)
    start = game.start(**unknowns)
    best = best_options(game, start)[0]
    after, outcome = best.position, game.outcome(best.position)
    if not outcome.decisive:
        return None
    label = outcome.label(game.players)
    if _others(solution, answer) & set(after.heaps):
        return _(
            "Find a {label} position, and undo each move from it. Then check the starts that you get.", label=label
        )
    if game.rules.remembers:
        return _(
            "Look at the position {position} just after the move “{move}”: then it is {label}. "
            "From which start does that move lead to it?",
            position=after,
            move=best.move,
            label=label,
        )
    return _(
        "Look at the position {position}: it is {label}. From which starts does one move lead to it?",
        position=after,
        label=label,
    )


def _window(answer: Answer) -> Text | None:
    if not answer.values or not answer.count or isinstance(answer.query.kind, OfOneStart):
        return None
    value = answer.values[0]
    low = value - value % _WINDOW
    if answer.query.kind.lists_values and len(answer.values) > 1:
        return _("The first number of the answer is between {low} and {high}.", low=low, high=low + _WINDOW - 1)
    return _("The answer is between {low} and {high}.", low=low, high=low + _WINDOW - 1)
