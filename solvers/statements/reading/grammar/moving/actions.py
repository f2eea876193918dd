"""One action: a verb with its roles, which prepositions and cases mark and which come in any order."""

from dataclasses import replace

from solvers.heaps.language.expressions import TRUE, applied, compared, name, number
from solvers.heaps.language.moves import Change, Move, Rounding
from solvers.statements.reading.facts.conditions import HEAP, is_timed, opposite, remainder
from solvers.statements.reading.facts.rules import Action, Doubt, K, X, Y
from solvers.statements.reading.grammar.lexicon import rule, table, words
from solvers.statements.reading.grammar.moving.amounts import Amount, Amounts, provided, run
from solvers.statements.reading.grammar.moving.steps import (
    Aims,
    Options,
    aimed,
    changed,
    changed_parts,
    guarded,
    joined,
    put,
    step,
    steps,
    together,
    with_heaps,
)

# "Добавить камень в первую кучу или два во вторую": the verb is said once.
_Parts = tuple[tuple[Amounts, Aims], ...]


def _put_parts(sign: str, amounts: Amounts, aims: Aims = (), parts: _Parts = (), also: _Parts = ()) -> Options | None:
    if (parts or also) and not aims:
        return None
    if also:
        return together(put(sign, amounts, aims), put(sign, *also[0]))
    return joined([put(sign, *part) for part in ((amounts, aims), *parts)])


rule("aimed", "{amounts=quantities, aims=aim+}", lambda amounts, aims: ((amounts, aims),) if aims else None)
rule(
    "action",
    "{!(Participle share) sign=putting ['ли'], amounts=quantities, aims=aim*, [!Single stone]}"
    " [(& (either | ^) parts=aimed)+ | & (и [одновременно] | а !!(в другой)) also=aimed]",
    _put_parts,
)
words(either_heap="[either] [aiming] первый [heap] either [aiming] второй [heap]")
rule(
    "action",
    "{sign=putting, amounts=quantities, !!([either] aiming) either_heap}",
    lambda sign, amounts: with_heaps(2, steps(sign, amounts)),
)
rule(
    "action",
    "{sign=changing, degrees=degrees, [count stone] either_heap}",
    lambda sign, degrees: with_heaps(2, changed(sign, degrees)),
)
rule(
    "action",
    "{пополнить | пополнять | пополняться | дополнить | дополнять, aims=object+, amounts=quantities}",
    lambda amounts, aims: steps("+", amounts, aims),
)


def _in_pairs(sign: str, parts: _Parts) -> Options | None:
    """ "Один камень в первую кучу и два во вторую либо два в первую и один во вторую"."""
    return joined([together(put(sign, *a), put(sign, *b)) for a, b in zip(parts[::2], parts[1::2], strict=True)])


rule("action", "sign=putting parts=aimed и parts=aimed (& either parts=aimed и parts=aimed)+", _in_pairs)
rule(
    "action",
    "aims=aim* sign=putting aims=aim* [(!Single stone | новый) aims=aim*] ^^ amounts=quantities"
    " (^^ amounts=quantities)*",
    put,
)
rule(
    "action",
    "sign=putting aim* [n=Number] colour=colour stone",
    lambda sign, colour, n=1: (replace(step(sign, n), target=colour),),
)
rule("degree", "на amounts=quantities", lambda amounts: ((False, amounts),))
rule(
    "degree",
    "не more чем на n=Number [stone]",
    lambda n: ((False, amounts),) if (amounts := run(high=number(n))) else None,
)
rule("degree", "[just] amounts=factors", lambda amounts: ((True, amounts),))
rule("degree", "наполовину", ((False, (Amount(applied("/", X, 2)),)),))
rule(
    "guarded_degree",
    "degree=degree [& proviso when=guard]",
    lambda degree, when=TRUE: ((degree[0][0], provided(degree[0][1], when)),),
)
rule(
    "degrees",
    "[either] said=guarded_degree (& (either | а 'можно' [и] | ^ | !!(degree+ either)) said=guarded_degree)*",
    lambda said: said,
)
rule("action", "{sign=changing, degrees=degrees, aims=object*}", changed)
rule("action", "(sign=changing aims=object* | aims=object+ sign=changing) (^^ degrees=degrees)+", changed)
rule(
    "action",
    "sign=changing aims=object* один из [n=Number | следующий] способ (^^ degrees=degrees)+",
    lambda sign, degrees, aims=(), n=None: changed(sign, degrees, aims) if n in (None, len(degrees)) else None,
)
# Alone, "выложить" may as well mean taking out.
rule(
    "action",
    "(выложить | выкладывать) !!ещё amounts=quantities"
    " (& (either | ^) (выложить | выкладывать) !ещё amounts=quantities)+ !aim",
    lambda amounts: steps("+", amounts),
)
rule(
    "action",
    "{!putting (throwing | (выложить | выкладывать) !!(Any* на (стол | [игровой] поле))) !from_a_heap,"
    " amounts=quantities, aims=aim*}",
    lambda amounts, aims=(): (
        tuple(action.doubted(Doubt.TAKES_AWAY) for action in put("+", amounts, aims) or ()) or None
    ),
)
rule("action", "!putting amounts=quantity сверху", lambda amounts: steps("+", amounts))
rule(
    "action",
    "(разделить | поделить | делить) aims=object* пополам и {[один] половина, sign=putting}",
    lambda sign, aims=(): aimed((step("/", 2),), aims) if sign == "-" else None,
)
rule(
    "action",
    "(разделить | поделить) aims=object* на n=Number [равный] часть и оставить [только] один [из они | часть]",
    lambda n, aims=(): steps("/", (Amount(number(n)),), aims),
)
rule(
    "part_of_quotient",
    "[на] ((целый часть | неполный частное) [от] ['его'] [результат | частное] [от] ['его']"
    " | результат ['его'] целочисленный) деление [этот | текущий] [число] на n=Number",
    lambda n: steps("/", (Amount(number(n), rounding=Rounding.DOWN),)),
)
rule(
    "action",
    "{sign=changing, degrees=degrees, aims=object+} & either other_aims=object+ other=degrees",
    changed_parts,
)
rule("action", "n=multiplying [count stone] either_heap", lambda n: with_heaps(2, (step("*", n),)))
rule("factor", "!times_over n=multiplying", lambda n: (step("*", n),))
# In "удвоить или утроить меньшую кучу", the object is that of both.
rule(
    "action",
    "!(object+ factor either factor target) {moves=factor (& (either | ^) moves=factor)* !(& (either"
    " | ^) factor), aims=object*}",
    lambda moves, aims=(): aimed(moves, aims),
)
rule(
    "operands",
    "на !(Number Decimal | 'две') amounts=quantities (& (either | ^) на amounts=quantities)* !heap !часть",
    lambda amounts: amounts,
)
rule(
    "action",
    "{'целочисленно' | [do] целочисленный, разделить | поделить | делить | деление, на n=Number, aims=object*}",
    lambda n, aims=(): steps("/", (Amount(number(n), rounding=Rounding.DOWN),), aims),
)
rule(
    "action",
    "replacing aims=object* actions=part_of_quotient",
    aimed,
)
rule("cased", "на amounts=quantity & proviso when=guard", provided)
rule("cased", "when=property [count [stone] | heap] [умножаться] на amounts=quantity", provided)
rule("action", "sign=scaling aims=object* amounts=cased ([и | а | either] amounts=cased)+", steps)
rule(
    "action",
    "sign=scaling aims=object* first=cased [и | а] на second=quantity (or_else | в остальной случай)",
    lambda sign, first, second, aims=(): (
        None if is_timed(when := first[0].condition) else steps(sign, first + provided(second, opposite(when)), aims)
    ),
)
rule(
    "action",
    "sign=changing aims=object* degrees=cased_degree ((и | а | ^ !!property) degrees=cased_degree)+",
    changed,
)
rule(
    "cased_degree",
    "when=property [count [stone] | heap] ^ degree=degree",
    lambda degree, when: ((degree[0][0], provided(degree[0][1], when)),),
)
rule("cased_degree", "!!(degree proviso) it=guarded_degree")
rule("operands", "it=factors")
rule("operands", "пополам", (Amount(number(2)),))
rule(
    "action",
    "{halving, aims=object*}",
    lambda aims=(): aimed((step("/", 2),), aims),
)
# With no rounding after it, "делится на 2" is a condition.
rule(
    "action",
    "(aims=object+ делиться | (разделить | делить | поделить) aims=object+ !!пополам) amounts=operands !!(rounding"
    " | с округление)",
    lambda aims, amounts: steps("/", amounts, aims),
)

rule(
    "action",
    "{sign=scaling, amounts=operands, [нацело], [!счёт count [stone] | 'его' | 'их' | 'её'], aims=aim*}",
    steps,
)
rule("action", "{sign=scaling, !пополам amounts=operands, [нацело], aims=object+}", steps)
rule(
    "action",
    "{оставить | оставлять | putting столько [stone] чтобы [this_heap] остаться, [только | лишь] portion=portion,"
    " aims=aim*}",
    lambda portion, aims=(): aimed((replace(Action.making(portion.value), rounding=portion.rounding),), aims),
)
rule(
    "action",
    "{возвести | возводить | возведение, в квадрат, aims=object*} | do aims=object+ equal квадрат [текущий] count"
    " [stone] | умножить aims=object* (сам на себя | на сам себя) | replacing aims=object [на] 'его' квадрат",
    lambda aims=(): aimed((step("*", X),), aims),
)
rule(
    "action",
    "{увеличить, object*, в [любой] целый число раз} но [при этом]"
    " (не more [чем] на | [в heap] must быть добавить:past не more [чем]) n=Number stone",
    lambda n: (
        Action.making(applied("*", X, K), (number(2), number(n + 1))).only_if(
            compared(applied("*", HEAP, applied("-", K, 1)), "<=", n)
        ),
    ),
)
rule(
    "action",
    "{altering, object*, на amounts=quantities, [но] [обязательно | только] в сторона [число] n=Number}"
    " ([а] если n=towards)*",
    lambda amounts, n: tuple(
        action for sign, side in ("+<", "->") for action in guarded(steps(sign, amounts) or (), compared(HEAP, side, n))
    ),
)

rule(
    "towards",
    "test=test [то] [mover] sign=putting stone [aim]",
    lambda test, sign: test.args[1].value if test.signs == ({"+": "<", "-": ">"}[sign],) else None,
)

rule(
    "action",
    "{взять | брать | достать | доставать, from_the_supply, amounts=quantities} и (положить | класть)"
    " ['их' | 'его'] aims=aim",
    lambda amounts, aims: put("+", amounts, aims),
)
rule(
    "action",
    "(уравнять | сравнять) count stone в all_heaps добавить в меньший [heap]"
    " (столько stone чтобы count [stone] (совпасть | сравняться) | недостающий stone)",
    (replace(Action.making(Y), target="smaller"),),
)
rule(
    "action",
    "{поменять | менять | обменять | переставить, 'местами',"
    " [count stone в | содержимое] all_heaps | число:plur | первый и второй heap}",
    (Action(Move((Change("a", name("b")), Change("b", name("a")))), heaps=2),),
)
rule(
    "action",
    "(пропустить | пропускать | пропуск) [свой] ход [!!Gerund оставить heap без изменение]"
    " | (спасовать | пасовать) [^ оставить heap (как 'есть' | без изменение)]"
    " | (ход (после | при) который (count stone [в heap] | heap) не (измениться | altering) | оставить heap без"
    " изменение) [(а | и) ([очередь] ход (перейти | переходить) | передать [очередь] ход) [к] rival]",
    (Action(Move()),),
)


# "Если число камней делится на k (2 ≤ k ≤ 9), можно убрать k камней": the condition names the amount.
rule("k_range", "low=Number '≤' Letter '≤' high=Number", lambda low, high: (number(low), number(high)) if low else None)
rule("k_range", "Letter '>' low=Number", lambda low: (number(low + 1), X))
rule("k_range", "!!то", (number(1), X))
table("k_amount", {K: "'к'", applied("//", X, K): "'n' '/' 'к'"})
rule(
    "by_divisor",
    "если (count stone в heap | в heap Letter stone и число Letter) divisible [некоторый] positive [число] 'к'"
    " span=k_range то"
    " lead_in sign=putting aim* amount=k_amount stone",
    lambda span, sign, amount: steps(sign, (Amount(amount, span, remainder(K)),)),
)
