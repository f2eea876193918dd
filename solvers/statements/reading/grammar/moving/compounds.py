"""Two actions in one move."""

from dataclasses import replace

from solvers.heaps.language.expressions import applied, substituted
from solvers.statements.reading.facts.rules import Action, X
from solvers.statements.reading.grammar.lexicon import rule, words
from solvers.statements.reading.grammar.moving.steps import Options, step, together


def _then(first: Options, second: Options) -> Options | None:
    """Two changes in one move: of two heaps, or one after the other of the only heap."""
    if first[0].target != second[0].target:
        return together(first, second)
    before, after = first[0].step, second[0].step
    if not before or not after or (*first, *second) != (step(*before), step(*after)) or "/" in (before[0], after[0]):
        return None
    value = applied("*", before[1], X) if before[0] == "*" else first[0].value
    return (replace(Action.making(substituted(second[0].value, {"x": value})), heaps=1),)


words(then="[а | и] (затем | потом | [сразу] после этот) | после что | и (сразу [же] | тут же | одновременно)")
rule("compound", "[сначала | сперва] first=action & then second=action [из 'них']", _then)
rule(
    "compound",
    "first=action & и second=action",
    lambda first, second: together(first, second) if second[0].target == "other" else None,
)
# A bare "и" may as well end a list, so `moves.py` says where this may stand.
rule(
    "joint",
    "!shorthand first=action & и second=action",
    lambda first, second: _then(first, second) if first[0].sign == "*" or first[0].target != second[0].target else None,
)
