"""The judge's format: battle.in and battle.out."""

import re
from itertools import islice

from solvers.battle.fields import MAX_KINDS, Field
from solvers.battle.fighting import Attack, Battle, Gain, Move, assemble
from solvers.battle.solver import Solution
from solvers.core.errors import InputError
from solvers.locale import _

_WORD = re.compile(r"[^\s\ufeff\x1a]+")  # \x1a ends files from DOS editors


def read_battle(text: str) -> Battle:
    """The battle in a battle.in. An error names the line, the field and its range."""
    words = list(islice(_WORD.finditer(text), _length(MAX_KINDS) + 1))
    if not words:
        raise InputError(_("there are no numbers; a battle begins with the number of kinds N and of moves T"))
    values: list[int] = []

    def at_next_word(error: InputError) -> InputError:
        return error.at(_("line {number}", number=text.count("\n", 0, words[len(values)].start()) + 1))

    def number(field: Field) -> int:
        if len(values) == len(words):
            raise InputError(
                _(
                    "too few numbers: N = {kinds} needs {needed}, and there are only {found}; "
                    "the next would be {field}, {allowed}",
                    kinds=values[0],
                    needed=_length(values[0]),
                    found=len(words),
                    field=field.name(),
                    allowed=field.allowed(),
                )
            )
        try:
            values.append(field.parse(words[len(values)][0]))
        except InputError as error:
            raise at_next_word(error) from None
        return values[-1]

    battle = assemble(number)
    if len(words) > len(values):
        surplus = _(
            "too many numbers: N = {kinds} needs {needed}, and “{word}” follows the second army",
            kinds=values[0],
            needed=len(values),
            word=words[len(values)][0][:30],
        )
        raise at_next_word(InputError(surplus))
    return battle


def write_battle(battle: Battle) -> str:
    """The text of battle.in."""
    rules = battle.rules
    rows = [(len(rules.kinds), battle.turns), rules.limits, *rules.kills, rules.prices, *battle.armies]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def write_answer(battle: Battle, solution: Solution) -> str:
    """The text of battle.out: both payoffs, then the optimal first move that the judge's order prefers."""
    first, second = solution.payoffs(battle.start)
    return f"{first} {second}\n{move_code(solution.best_moves(battle.start)[0])}\n"


def move_code(move: Move) -> str:
    if isinstance(move, Gain):
        return f"1 {move.kind + 1}"
    return f"2 {move.kind + 1} {move.target + 1}" if isinstance(move, Attack) else "3"


def _length(kinds: int) -> int:
    return 2 + kinds * (kinds + 4)
