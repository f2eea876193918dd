"""Lists of moves, and the words that follow an item."""

from dataclasses import replace

from solvers.heaps.language.expressions import HEAPS, Node, compared
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.conditions import HEAP, is_uneven, untimed
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Action, Moves, Rounded
from solvers.statements.reading.grammar.lexicon import clause, rule, words
from solvers.statements.reading.grammar.moving.amounts import Amounts
from solvers.statements.reading.grammar.moving.effects import by_formulas
from solvers.statements.reading.grammar.moving.steps import (
    Aims,
    Options,
    aimed,
    as_list,
    changed,
    guarded,
    is_free,
    put,
    step,
    steps,
    with_heaps,
)

_ANY_LIST = Moves((), True)


def _rounded(moves: Options, said: Rounded, of_all: bool = False) -> Options | None:
    last = moves[-1]
    if is_uneven(untimed(last.move.condition), last.divisors):  # "если нечётно, округлить вверх" is no guard
        return None
    exact = said.mode is Rounding.EXACT
    if last.rounding is Rounding.EXACT and said.by and not exact:  # "ровно половину (при нечётном — вниз)"
        moves = (*moves[:-1], last := replace(last, rounding=None))
    of_all = exact or (of_all and not said.last and said.of in ("quotient", "rest"))
    alike = [move for move in moves if move.sign == "/" and of_all]
    return (
        tuple(said.applied(move) or move if move in (last, *alike) else move for move in moves)
        if said.applied(last)
        else None
    )


def _provided(moves: Options, when: Node) -> Options | None:
    """After moves of different kinds, a condition is the last one's, and is read with its amount."""
    if moves[-1].rounding and is_uneven(untimed(when), moves[-1].divisors):
        return None
    taken = moves[-1].value.args[1] if moves[-1].value.op == "-" else None
    if taken and untimed(when) == compared(HEAP, "==", taken):
        return None  # "если в куче есть два камня" means enough, not exactly two
    if taken and untimed(when) == compared(HEAP, ">=", taken):
        return (*moves[:-1], moves[-1].only_if(when)) if is_free(moves) else None
    kinds = {(action.value.op, bool(action.divisors)) for action in moves}
    return guarded(moves, when) if is_free(moves) and len(kinds) == 1 else None


def _fronted(opener: Moves, aims: Aims, moves: Options) -> Moves | None:
    """ "В первую кучу можно добавить камень": the heap stands before the words that open the list."""
    if moves[0].value.op == "+" and any(signs == "-" for signs, _target in aims):
        return None
    own = aimed(moves, aims) if {action.target for action in moves} == {"any"} else None
    return replace(opener, moves=own) if own and own != moves else None


def _for_each_player(opener: Moves, moves: Options, player: int, amounts: Amounts) -> tuple[Moves, Moves] | None:
    sign = moves[0].sign
    plain = sign in ("+", "-") and all(move.step and move == step(sign, move.step[1]) for move in moves)
    if not plain or opener.by in (None, player) or not (others := steps(sign, amounts)):
        return None
    return replace(opener, moves=moves), Moves(others, True, by=player)


rule("shorthands", "moves=shorthand ([и | either] moves=shorthand)+", lambda moves: moves)
words(proviso="[но] [только | лишь] when")
rule("outright", "it=action | it=feasible | it=compound | do !!Noun it=action")
rule("by_letter", "!Number !Word value=formula | !!Letter value=formula", lambda value: by_formulas((value,)))
rule(
    "outright",
    "moves=action (that_is (again=action | again=effect) | ^ act again=shorthand"
    " | ^ again=by_letter !operator | ^ !!(unknown '→') again=action)"
    " | moves=shorthand ^ !shorthand (again=action | again=effect)",
    lambda moves, again: moves if [replace(one, heaps=None) for one in again] == [*moves[-len(again) :]] else None,
)
# Said with no condition, a rounding holds for each division of the run: "в 2 или в 3 раза с округлением вниз".
words(unconditional="!(Any* (uneven | делиться | без | возможный | возможно | случай))")
rule(
    "outright",
    "!!(shorthand !!Infinitive) moves=shorthand ^ moves=action said=rounding",
    lambda moves, said: _rounded(moves[:1], said) if moves == moves[:1] * 2 else None,
)
rule(
    "outright",
    "moves=action (of_all=unconditional | !unconditional) ([и] said=rounding | said=bare_rounding)",
    _rounded,
)
rule(
    "outright",
    "moves=action [только] если state_word* [this_heap] divisible (соответствовать | выбрать | этот) число evenly"
    " | moves=action ^ когда это (возможный | возможно) ^",
    lambda moves: _rounded(moves, Rounded(Rounding.EXACT)),
)
# "Деление нацело" is said both of dropping the remainder and of having none.
rule("outright", "moves=action (деление | ^) нацело !rounding", lambda moves: moves if moves[-1].sign == "/" else None)
rule(
    "outright",
    "{sign=changing, degrees=degree, aims=object*, ^ said=rounding ^ !!(object | degree)}",
    lambda sign, degrees, said, aims=(): (moves := changed(sign, degrees, aims)) and _rounded(moves, said, of_all=True),
)
rule("option", "it=outright")
# "Добавить два камня (было 10, стало 12)".
rule(
    "outright",
    "moves=action ^ [for_instance] (из a=Number [stone] (get | result_is) | 'было' a=Number [stone] be"
    " | a=Number '→') b=Number [stone] ^ !(either Number) !Number !'→'",
    lambda moves, a, b: moves if len(moves) == 1 and moves[0].made_of(a) == b else None,
)
rule(
    "outright",
    "it=action ^ ([назвать это] act ('а' | 'б' | 'в' | 'г') | ordinal (тип | вид) ход) !!(either | !Any)"
    " | it=action ^ один (из (два | три) | действие per_move) !Any",
)
rule(
    "option",
    "^ if_so это (may do | делаться | получаться) without_rest moves=action",
    lambda moves: _rounded(moves, Rounded(Rounding.EXACT)),
)
rule(
    "outright",
    "!!Infinitive choosing и !!Infinitive moves=action",
    lambda moves: moves if {move.target for move in moves} == {"any"} else None,
)
# With its noun said again, the last amount may have the condition to itself.
words(told_apart="{putting, aim*, [Number] stone (either | ^) [Number] stone}")
rule(
    "option",
    "!told_apart moves=outright & proviso when=guard | !told_apart moves=outright & [но] [только"
    " | лишь] при !этот when=guard",
    _provided,
)
rule("option", "moves=outright & ^ (где | [count stone] в который) when=guard", _provided)
rule("option", "moves=outright & ^ [но] solely (из | для) when=sorted_heap", _provided)
# Only at the end: after "добавить камень в чётную кучу", "или удвоить её" is about an even heap too.
rule(
    "option",
    "moves=action [aiming] !^ when=sorted_heap !Any",
    lambda moves, when: _provided(moves, when) if len(moves) == 1 else None,
)
rule("options", "[either] moves=option (& (^ !Gerund | either) moves=option)*", lambda moves: moves)

clause(
    "opener=opener [link | item_label | (только | лишь) !!(option either)] [either [в]] [moves=option]",
    lambda opener, moves=(): replace(opener, moves=moves),
)
clause(
    "!!Opens aims=aim opener=opener moves=action !(& (either | ^) option)",
    lambda aims, opener, moves: _fronted(opener, aims, moves),
)
# "В первую кучу можно добавить камень или удвоить её, а во вторую — добавить два."
rule(
    "for_one_heap",
    "aims=heap_heading [lead_in | opener] !(Any* (any_heap | любой | выбрать | by_choice)) moves=options",
    lambda aims, moves: (own := _fronted(Moves(), aims, moves)) and own.moves,
)
rule("heap_heading", "it=aim")
rule(
    "heap_heading",
    "([ход:plur] для | с | над) t=heap_letter [heap] !!(^^ | lead_in) | altering t=heap_letter [heap] ^",
    lambda t: (("+-", t),),
)
clause(
    "([opener [either]] !altering first=for_one_heap (а | ^) !altering | [opener [either]] first=for_one_heap ^ either"
    " !!altering) second=for_one_heap !Any",
    lambda first, second: Moves(first + second, True) if first[0].target != second[0].target else None,
)
clause(
    "!!Opens moves=for_one_heap !Any",
    lambda moves: Moves(moves, True) if moves[1:] and moves[0].target in HEAPS else None,
)
clause(
    "!!Opens moves=options ^ (вот | это | таков) [весь] kind_of_act* act [игрок | который {modal, [mover], do}]",
    lambda moves: Moves(moves, True),
)
# "Петя берёт 1 или 4 камня, а Ваня — 2 или 3": the verb is said once.
rule("for_one_player", "p=named [per_move] ^ amounts=quantities", lambda p, amounts: (p, amounts))
clause(
    "opener=opener !!(aim* putting) moves=options а other=for_one_player",
    lambda opener, moves, other: _for_each_player(opener, moves, *other),
)
clause(
    "[и] {записывать | писать | записываться, результат | сумма | получить число,"
    " вместо ([прежний | старый] число | 'него')}",
    Note.TURNS,
)
clause("(прежний | старый | исходный) число [при этом] стираться", Note.TURNS)
clause("[каждый] ход (состоять | заключаться) в (замена | изменение) (count [stone] | heap) [this_heap] ^^", Note.TURNS)
clause("opener=opener moves=joint !!either", lambda opener, moves: replace(opener, moves=moves))
clause(
    "(а | ^ !Opens) p=named [per_move | на свой] ^ [either] moves=option",
    lambda p, moves: Moves(moves, True, by=p),
    "clause",
)
# "Утроить кучу, убрав камень" is one move, not two.
clause(
    "(either [в] | а также | (^^ | (^ | !!Edge) !Gerund | !!shorthand) !opener !(!!Opens (per_move | из Any* may)))"
    " moves=option",
    lambda moves: Moves(moves),
    "clause",
)
words(
    item_label="(ordinal | другой | [ещё] один) [из они | [возможный] act [ход] | (вид | тип | способ) [ход]]"
    " ([это] ^ | !!Finite) | ordinal (кнопка | клавиша) | ход ordinal (вид | тип) | !ход:gent act ('б' | 'в' | 'г'"
    " | Number) (^^ | ^ !!Infinitive) | хотеть ^ !!Imperative | в ('первых' | 'вторых' | 'третьих')"
)
clause(
    "!!Opens [такой образ] [per_move] !!(из [число | позиция | heap (из | в)] unknown [stone] [per_move] may"
    " | если this_heap [be] unknown) moves=action",
    lambda moves: Moves(moves, True),
)
# So may they stand between the verb and its amounts: "Взять можно три камня или пять".
rule(
    "outright",
    "столько [stone] чтобы [this_heap] остаться portion=portion",
    lambda portion: (replace(Action.making(portion.value), rounding=portion.rounding),),
)
clause(
    "!!Opens amounts=quantities may sign=putting aims=aim* [всегда] ^",
    lambda amounts, sign, aims=(): as_list(put(sign, amounts, aims)),
)
words(in_ways="lead_in [Number (способ | образ) | так | следующий образ]")
clause(
    "!!Opens !!Infinitive sign=putting aims=aim* in_ways amounts=quantities",
    lambda sign, amounts, aims=(): as_list(put(sign, amounts, aims)),
)
clause(
    "!!Opens !!Infinitive sign=changing aims=object* in_ways degrees=degrees",
    lambda sign, degrees, aims=(): as_list(changed(sign, degrees, aims)),
)
clause(
    "а [вот] n=multiplying may (только | лишь) !!(меньший | больший | heap_letter) aims=object",
    lambda n, aims: Moves(moves) if (moves := aimed((step("*", n),), aims)) else None,
    "clause",
)
# The words that would open the list may follow it: "Добавить камень можно всегда, а удвоить кучу — только если…"
clause(
    "!!Opens moves=options {may, [mover], всегда | в любой (момент | позиция | ситуация) | per_move} ^",
    lambda moves: Moves(moves, True),
)
clause(
    "а [вот] !!(outright ^ (только | лишь)) moves=option",
    lambda moves: None if is_free(moves) else Moves(moves),
    "clause",
)
# What the moves do may stand for them, where it opens the list.
rule(
    "effects",
    "moves=effect (& (either | ^) moves=comparative)+",
    lambda moves: with_heaps(1, moves),
)
clause(
    "!!Opens [каждый] (следующий | новый | очередной) число must быть [either] moves=comparative"
    " (& (either | ^) moves=comparative)+ | !!Opens (per_move | после [каждый] ход) moves=effects"
    " | !!Opens (per_move | после каждый ход) в (куча:sing | any_heap) становиться [either] moves=comparative [stone]"
    " (& either moves=comparative [stone])+"
    " | opener [either] !!(aim* shorthand) moves=action either moves=comparative",
    lambda moves: Moves(moves, True),
)
clause(
    "(opener=opener | ход ^^) [either] values=formulas (& (either | ^) values=formulas)+ ^",
    lambda values, opener=_ANY_LIST: replace(opener, moves=moves) if (moves := by_formulas(values)) else None,
)
# "Первая команда увеличивает число на 5, вторая — на 1": the verb is said once.
rule(
    "outright",
    "!!Finite sign=changing aims=object* degrees=degree ([а] ('вторая' | 'третья' | ordinal act) ^ degrees=degree)+",
    changed,
)
rule("outright", "it=action ^ {это | этот act, may | доступный, [do], всегда} ^")
rule(
    "outright",
    "moves=action ^ !!Gerund (taking ['их' | [нужный | недостающий] stone] from_the_supply"
    " | adding (нужный | недостающий) stone)",
    lambda moves: moves if all(move.value.op in ("+", "*") for move in moves) else None,
)
clause("(^ | а) !opener item_label moves=option", lambda moves: Moves(moves), "clause")
# Typed with no commas: "добавить 1 камень добавить 3 камня или удвоить кучу".
clause(
    "!^ !!((Infinitive | Finite) Any* either) moves=option",
    lambda moves: Moves(moves),
    "aside",
)
clause("(either | ^^) moves=joint", lambda moves: Moves(moves), "clause")
clause(
    "either (lead_in | mover | вместо 'этого' | если (захотеть | пожелать | хотеть)) moves=option"
    " | (и | '/' !!('+' | '*' | '-')) !!shorthand moves=option | '/' !!Infinitive moves=option",
    lambda moves: Moves(moves),
    "clause",
)
clause(
    "opener=opener moves=shorthands ^ (again=action)+ [и again=action] соответственно ^",
    lambda opener, moves, again: replace(opener, moves=moves) if moves == again else None,
)
clause("и !!(shorthand соответственно) moves=option соответственно", lambda moves: Moves(moves), "clause")
clause("и !Gerund !shorthand moves=option", lambda moves: Moves(moves, closes=True), "clause")
