"""Students' shorthand for moves: +1, *2, x2, //3, *2+1."""

from solvers.heaps.language.expressions import applied, number
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.rules import Action, X
from solvers.statements.reading.grammar.lexicon import rule, table
from solvers.statements.reading.grammar.moving.amounts import Amount
from solvers.statements.reading.grammar.moving.steps import aimed, changed, steps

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
# "Добавить один камень (+1) или три камня (+3)": each amount is said again.
rule(
    "glossed",
    "(amounts=quantity | !quantity degrees=degree) ^ again=shorthand",
    lambda again, amounts=(), degrees=(): ((degrees or ((False, amounts),), again),),
)
rule(
    "action",
    "(sign=putting aims=aim* !degree | sign=changing aims=object* !!degree) said=glossed ((either | ^) said=glossed)+",
    lambda sign, said, aims=(): (
        changed(sign, sum((degrees for degrees, _again in said), ()), aims)
        if all(changed(sign, degrees) == again for degrees, again in said)
        else None
    ),
)
rule("shorthand_aim", "it=aim | !!some_heap it=object")
