"""Students' shorthand for moves: +1, *2, x2, //3, *2+1."""

from solvers.heaps.language.expressions import applied, number
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.rules import Action, X
from solvers.statements.reading.grammar.lexicon import rule, table
from solvers.statements.reading.grammar.moving.amounts import Amount
from solvers.statements.reading.grammar.moving.steps import aimed, steps

table("symbol", {"+": "'+'", "-": "'-'", "*": "'*' | 'х'", "/": "'/' | '÷'"})
rule(
    "shorthand",
    "!(('*' | 'х') Number !^ operator) sign=symbol n=Number [stone] !Tight",
    lambda sign, n: steps(sign, (Amount(number(n)),)),
)
rule("shorthand", "'/' '/' n=Number !Tight", lambda n: steps("/", (Amount(number(n), rounding=Rounding.DOWN),)))
rule(
    "shorthand",
    "!!('*' | 'х') symbol n=Number !!Tight sign=operator m=Number !Tight",
    lambda n, sign, m: (Action.making(applied(sign, applied("*", n, X), m)),),
)
rule("action", "{moves=shorthand, aims=shorthand_aim*}", lambda moves, aims=(): aimed(moves, aims))
rule("shorthand_aim", "it=aim | !!some_heap it=object")
