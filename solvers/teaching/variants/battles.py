"""Battles small enough to solve by hand, each with a single best first move."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from solvers.battle import Battle, Rules, solve, write_battle
from solvers.battle.commentary import Cast
from solvers.core.pacing import checkpoint
from solvers.heaps import Question
from solvers.locale import Language, Name, Text, _, joined, verbatim
from solvers.teaching.variants.generator import too_few
from solvers.teaching.variants.settings import LEVELS, Settings
from solvers.teaching.variants.variant import Asked, Key, Variant

_PATIENCE = 2000
_TURNS = dict(zip(LEVELS, (2, 3, 4), strict=True))
BATTLE_LEVELS = {level: _("{n} {n:move|moves} in a game", n=turns) for level, turns in _TURNS.items()}


@dataclass(frozen=True)
class BattleVariant(Variant):
    subject = _("A battle of creatures")

    task: Battle

    def solved(self) -> Key:
        return battle_answers(self.task)

    def saved(self) -> dict[str, object]:
        return {"battle": write_battle(self.task)}

    def files(self) -> dict[str, str]:
        return {"in": write_battle(self.task)}

    @property
    def cast(self) -> Cast:
        """On paper the kinds go by letters, which are quicker to write than their names."""
        return Cast(kinds=tuple(Name(letter, letter) for letter in ascii_uppercase[: len(self.task.rules.kinds)]))

    def rules(self, language: Language) -> str:
        first, second = Cast().players
        return _(
            "{first} and {second} each have an army of creatures (see the table). They take turns, {first} moves "
            "first, and {n} {n:move is|moves are} made in all. In one move a player may:\n"
            "— skip the turn;\n"
            "— gain one creature of any kind, not exceeding its limit;\n"
            "— attack all the opponent's creatures of one kind with all their own creatures of one kind.\n"
            "In an attack each attacker kills as many defenders as the table says; then each surviving defender "
            "kills attackers likewise. A player's score is the total price of their creatures at the end. Each player "
            "aims at the largest lead in score, and with equal leads at the larger score of their own.",
            first=first,
            second=second,
            n=self.task.turns,
        ).to(language)

    def table(self) -> list[list[Text]]:
        rules, cast = self.task.rules, self.cast
        heading = [_("Kind of creature"), *(_("{player} has", player=player) for player in cast.players)]
        heading += [
            _("Most allowed"),
            _("Price of one"),
            *(_("Kills of kind {kind}", kind=kind) for kind in cast.kinds),
        ]
        rows = zip(cast.kinds, *self.task.armies, rules.limits, rules.prices, rules.kills, strict=True)
        return [heading, *([verbatim(cell) for cell in (*row[:-1], *row[-1])] for row in rows)]

    def questions(self, language: Language) -> list[Asked]:
        cast = self.cast
        first, second = cast.players
        legal = self.task.rules.moves(self.task.start)
        moves = [joined([f"{n})", cast.move(move)], "\xa0") for n, move in enumerate(legal, 1)]
        scores = _(
            "Find the scores of {first} and {second}, in that order, if both play best.", first=first, second=second
        )
        best = _("Write the number of the best first move of {first}: {moves}.", first=first, moves=joined(moves, "; "))
        return [(Question(name="1"), scores.to(language), 2), (Question(name="2"), best.to(language), 1)]


def battle_answers(battle: Battle) -> Key:
    """Question 1: both payoffs. Question 2: the best first move's number among `Rules.moves`, if only one is best."""
    solution = solve(battle.rules, battle.turns)
    answers: Key = {"1": solution.payoffs(battle.start)}
    if len(best := solution.best_moves(battle.start)) == 1:
        answers["2"] = (battle.rules.moves(battle.start).index(best[0]) + 1,)
    return answers


def sound_battles(settings: Settings) -> Iterator[Battle]:
    """Battles of 2, 3 or 4 moves, by the level. No two have the same answers, and the greedy move is never best."""
    rng, turns = Random(settings.seed), _TURNS[settings.level]
    given = set()
    for made in range(settings.count):
        for _try in range(_PATIENCE):
            checkpoint()
            battle = _random_battle(turns, rng)
            answers = tuple(battle_answers(battle).values())
            if len(answers) == 2 and answers not in given and all(answers[0]) and _needs_thought(battle):
                given.add(answers)
                yield battle
                break
        else:
            raise too_few(settings, made)


def _random_battle(turns: int, rng: Random) -> Battle:
    def pair(low: int, high: int) -> tuple[int, int]:
        return rng.randint(low, high), rng.randint(low, high)

    rules = Rules(limits=(3, 3), kills=(pair(0, 2), pair(0, 2)), prices=tuple(rng.sample(range(1, 13), 2)))
    return Battle(rules, (pair(1, 3), pair(1, 3)), turns)


def _needs_thought(battle: Battle) -> bool:
    solution = solve(battle.rules, battle.turns)
    return solution.best_moves(battle.start)[0] not in solution.best_moves(battle.start._replace(left=1))
