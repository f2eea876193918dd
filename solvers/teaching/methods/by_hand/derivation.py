"""From the layers to each question's answer, with why no other value fits."""

from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from solvers.core.errors import InputError
from solvers.heaps import Answer, Solution
from solvers.heaps.language.answers import Extremes, OfStarts
from solvers.heaps.language.claims import UNLUCKY, W1, Claim
from solvers.heaps.language.evaluation import Mask, holds
from solvers.heaps.language.expressions import TRUE, name
from solvers.heaps.language.model import Setup
from solvers.heaps.solving.starts import Setting
from solvers.locale import Text, _, joined
from solvers.teaching.methods.by_hand.lines import Lines
from solvers.teaching.methods.by_hand.steps import Blackboard, Step
from solvers.teaching.methods.scans import Unavailable, in_unknowns

MAX_PLIES = 8
MAX_PLIES_WITH_OTHER_HEAPS = 4


@dataclass(frozen=True)
class Reasoning:
    """The steps that a question adds to those of the questions before it, or why it has none."""

    steps: tuple[Step, ...] = ()
    obstacle: Text | None = None


def derive(solution: Solution) -> dict[str, Reasoning]:
    """By the names of the questions. Each layer and each answer has been checked against the solver."""
    boards: dict[Setup, Blackboard] = {}
    highest, found = max(map(_highest, solution.answers.values()), default=0), {}
    for question, answer in solution.answers.items():
        try:
            setting, game = Setting(answer.query.setup), replace(answer.query.setup, where=None)
            board = copy(boards.get(game) or Blackboard(Lines(setting, highest), solution.task.names))
            found[question] = Reasoning(tuple(_steps(board, setting, answer)))
            boards[game] = board  # only now: the steps of a derivation that failed were never shown
        except InputError as error:
            found[question] = Reasoning(obstacle=_("There is no short derivation: {cause}.", cause=error.text))
    return found


def _highest(answer: Answer) -> int:
    """The largest number that a question's range, its end or its answer speaks of."""
    setup = answer.query.setup
    written = [part.value for node in (setup.where or TRUE, setup.rules.end) for part in node.walk()]
    return max(map(abs, (*written, *answer.fitting[:1], *answer.fitting[-1:])))


def _steps(board: Blackboard, setting: Setting, answer: Answer) -> list[Step]:
    lines, query, claims = board.lines, answer.query, answer.query.claims
    if not answer.decided:
        raise Unavailable(_("question {name} has no certain answer to compare with", name=answer.question.name))
    if not isinstance(query.kind, OfStarts) or in_unknowns(query.setup, query.reported) != name(lines.unknown):
        raise Unavailable(_("the question is not about the size of the heap"))
    deepest = MAX_PLIES if len(lines.start) == 1 else MAX_PLIES_WITH_OTHER_HEAPS
    if not all(0 < claim.last_ply <= deepest and (claim.forced or claim == UNLUCKY) for claim in claims):
        raise Unavailable(_("the question looks too many moves ahead"))
    steps = board.up_to(max(((claim if claim.forced else W1).last_ply for claim in claims), default=0))
    sets = {claim.name: lines.layer(lines.start, claim.last_ply) for claim in claims if claim.forced}
    if UNLUCKY in claims:
        step, sets[UNLUCKY.name] = board.unlucky()
        steps.append(step)
    low, high = setting.declared[lines.unknown]
    limits = {lines.unknown: (int(max(low, lines.values[0])), int(min(high, lines.values[-1])))}
    starts = np.isin(lines.values, setting.starts(limits).values[lines.unknown])
    scope = {lines.unknown: lines.values[starts]} | {claim: values[starts] for claim, values in sets.items()}
    fit = starts.copy()
    fit[starts] = holds(in_unknowns(query.setup, query.when), scope, int(starts.sum()))
    if tuple(lines.values[fit].tolist()) != answer.fitting:
        raise Unavailable(_("the values that fit do not make a few intervals"))
    return [*steps, _conclusion(board, answer, starts, fit)]


def _conclusion(board: Blackboard, answer: Answer, starts: Mask, fit: Mask) -> Step:
    kind, values = answer.query.kind, board.lines.values
    title = _("The answer to question {name}", name=answer.question.name)
    result = _("We are asked for {what}. The answer is {values}.", what=kind.title, values=joined(answer.values))
    if not fit.any():
        nothing = _("No {unknown} in the range fits.", unknown=board.lines.unknown)
        return Step(title, ((0, joined([nothing, result]) if answer.values else nothing),))
    said = [_("In the range, the question's condition holds for {values}.", values=board.show(fit))]
    if isinstance(kind, Extremes) and (claim := answer.query.when.claim):
        unknown, least, most = board.lines.unknown, values[fit][0], values[fit][-1]
        if kind.smallest and (smaller := starts & (values < least)).any():
            why = _why_not(board, claim, smaller, -1)
            said.append(_("No smaller {unknown} fits: {why}.", unknown=unknown, why=why))
        if kind.largest and (larger := starts & (values > most)).any():
            said.append(_("No larger {unknown} fits: {why}.", unknown=unknown, why=_why_not(board, claim, larger, 0)))
    return Step(title, ((0, joined(said)), (0, result)))


def _why_not(board: Blackboard, claim: Claim, others: Mask, nearest: int) -> Text:
    """Why none of some starts fits. `nearest` is the place among them of the one next to the answer."""
    lines, ply = board.lines, claim.last_ply
    sooner = others & lines.decided(lines.start, ply if claim.forced else 1)
    if not (rest := others & ~sooner).any():
        return _("there the game ends sooner")
    if ply % 2 or not claim.forced:
        why = _("no move ends the game") if ply == 1 else _("no move leads to the position needed")
    else:
        value, (first, second) = int(lines.values[rest][nearest]), board.players
        why = _(
            "{first} has a move after which {second} cannot win in time; for {unknown}\xa0=\xa0{value} it is to "
            "{position}",
            first=first,
            second=second,
            unknown=lines.unknown,
            value=value,
            position=board.escape(value, ply),
        )
    return _("either the game ends sooner, or {why}", why=why) if sooner.any() else why
