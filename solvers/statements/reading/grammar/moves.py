"""Moves: a verb, what it is done to, and by how much; then lists of them, with their conditions."""

from dataclasses import replace
from fractions import Fraction

from solvers.heaps.language.expressions import (
    TRUE,
    Node,
    applied,
    compared,
    number,
)
from solvers.heaps.language.moves import Change, Move
from solvers.statements.reading.facts.conditions import (
    HEAP,
    opposite,
    remainder,
)
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Action, K, Moves, X, Y
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

Options = tuple[Action, ...]
Amounts = tuple[tuple[Node, tuple[Node, Node] | None], ...]  # each a number, or k and its span
Factors = tuple[int | Fraction, ...]
# A longer run of amounts is written with `for k in`.
_MAX_LISTED = 10

table(
    "target",
    {
        "any": "[любой | один | выбрать ['им'] | этот | какой (то | либо | нибудь) [один] | любой один"
        " | один любой] (куча:sing"
        " | кучка:sing | горка:sing | груда | стопка)"
        " | some_heap of_heaps | 'неё' | 'ней' | (любой | один из [два]) число [пара]",
        "each": "каждый (heap | of_heaps) | (оба | весь [Number]) heap",
        "smaller": "меньший (heap | of_heaps)",
        "larger": "больший (heap | of_heaps)",
    },
)
rule("target", "it=heap_letter [heap]")
rule("aim", "[только] (в | во | из | к | от | у) t=target", lambda t: () if t == "any" else (t,))
rule("aim", "by_choice | ^ любой !heap !из | туда | оттуда | сразу | одновременно", ())
rule("object", "it=aim")
rule(
    "object",
    "[весь] [иметься | текущий] count [(иметься | находиться | лежать) [в (куча:sing | 'ней')]] [stone]"
    " | 'их' | 'его' | 'её'"
    " | [к | из] (значение | число | 'нему' | 'него') | stone | (к | из | от) count stone",
    (),
)
rule("object", "[размер] t=target", lambda t: () if t == "any" else (t,))

table(
    "putting",
    {
        "+": "добавить | добавлять | прибавить | прибавлять | положить | класть | доложить | докладывать | подложить"
        " | добавление | прибавление",
        "-": "убрать | убирать | взять | брать | забрать | забирать | удалить | удалять | вынуть | отнять | вычесть"
        " | изъять | снять | съесть | съедать | удаление | изъятие | вычитание | вычитать",
    },
)
table("changing", {"+": "увеличить | увеличивать | увеличение", "-": "уменьшить | уменьшать | уменьшение | сократить"})
table("scaling", {"*": "умножить | умножать | домножить", "/": "разделить | делить | поделить"})
table("multiplying", {2: "удвоить | удваивать", 3: "утроить | утраивать", 4: "учетверить", 5: "упятерить"})
table("factor", {2: "вдвое | наполовину", 3: "втрое", 4: "вчетверо", 5: "впятеро", Fraction(3, 2): "в полтора раз"})
rule("factor", "в [just] n=Number раз", lambda n: n or None)
rule("factor", "в n=Fraction раз", lambda n: Fraction(n.replace(",", ".")))

rule("quantity", "[just | ещё | по | только] n=Number [stone]", lambda n: (n,))
rule("quantity", "(stone | единица) !Number", (1,))
rule(
    "quantities",
    "[either] ns=quantity ((& ^ | & either) !stone ns=quantity)*",
    lambda ns: tuple((number(n), None) for n in ns),
)
words(any_number="[(любой | произвольный) count [stone]]")


def _run(low: int, high: int) -> Amounts | None:
    if high - low >= _MAX_LISTED:
        return ((K, (number(low), number(high))),)
    return tuple((number(n), None) for n in range(low, high + 1)) or None


rule(
    "quantities",
    "any_number (от low=Number до high=Number [stone] [включительно]"
    " | не more high=Number [stone] (но | и) не less low=Number [stone]"
    " | не less low=Number [stone] (но | и) не more high=Number [stone])",
    _run,
)


rule(
    "quantities",
    "any_number от low=Number до [текущий] count stone в этот heap",
    lambda low: ((K, (number(low), X)),),
)


def _step(sign: str, amount: Node | int) -> Action:
    return Action.making(applied(sign, X, amount))


def _made(moves: Options, aims: tuple[str, ...] = ()) -> Options | None:
    return tuple(replace(move, target=aims[0]) if aims else move for move in moves) if len(set(aims)) < 2 else None


def _steps(sign: str, amounts: Amounts, aims: tuple[str, ...] = ()) -> Options | None:
    return _made(tuple(Action.making(applied(sign, X, n), span) for n, span in amounts), aims)


def _guarded(moves: Options, condition: Node | None = None) -> Options:
    return tuple(m.only_if(condition) if condition else m for m in moves)


def _scaled(sign: str, factor: int | Fraction) -> Action | None:
    if factor.denominator == 1:
        return _step("*" if sign == "+" else "/", factor.numerator)
    return Action.making(applied("/", applied("*", factor.numerator, X), factor.denominator)) if sign == "+" else None


rule("action", "(sign=putting aims=object* | aims=aim+ sign=putting) amounts=quantities (& aims=aim)*", _steps)
rule(
    "action",
    "sign=putting aim* [n=Number] colour=colour stone",
    lambda sign, colour, n=1: (replace(_step(sign, n), target=colour),),
)
rule(
    "aimed",
    "aims=aim amounts=quantities | amounts=quantities aims=aim",
    lambda aims, amounts: ((amounts, aims),) if aims else None,
)
rule(
    "action",
    "sign=putting parts=aimed (& [either] parts=aimed)+",
    lambda sign, parts: tuple(move for amounts, aims in parts for move in _steps(sign, amounts, aims) or ()),
)
rule("degree", "на amounts=quantities", lambda amounts: (amounts, ()))
rule("degree", "!наполовину factor=factor", lambda factor: ((), (factor,)))
rule("degree", "в m=Number either [в] n=Number раз", lambda m, n: ((), (m, n)) if m and n else None)
rule(
    "guarded_degree",
    "degree=degree [& proviso condition=condition]",
    lambda degree, condition=None: ((*degree, condition),),
)
words(proviso="[но] [только | лишь] when")


def _changed(
    sign: str, degrees: tuple[tuple[Amounts, Factors, Node | None], ...], aims: tuple[str, ...] = ()
) -> Options | None:
    moves: Options = ()
    for amounts, factors, condition in degrees:
        scaled = [_scaled(sign, factor) for factor in factors]
        if None in scaled:
            return None
        moves += _guarded((*(_steps(sign, amounts) or ()), *filter(None, scaled)), condition)
    return _made(moves, aims)


rule(
    "action",
    "aims=aim* sign=changing aims=object* [либо] degrees=guarded_degree ((& either | & ^) degrees=guarded_degree)*"
    " (& aims=object)*",
    _changed,
)
rule(
    "action",
    "сделать aims=object+ degrees=degree_of_size",
    lambda degrees, aims: _changed(degrees[0], ((degrees[1], degrees[2], None),), aims),
)
table("than_before", {"+": "'больше'", "-": "'меньше'"})
rule("degree_of_size", "degree=degree sign=than_before !чем", lambda degree, sign: (sign, *degree))
rule("action", "n=multiplying aims=object*", lambda n, aims=(): _made((_step("*", n),), aims))
rule(
    "action",
    "sign=scaling aims=object* [нацело] на n=Number aims=object*",
    lambda sign, n, aims=(): _made((_step(sign, n),), aims) if n and (sign == "*" or not aims) else None,
)
rule(
    "action",
    "(разделить | поделить) count stone aims=aim+ на n=Number",
    lambda n, aims: _made((_step("/", n),), aims) if n else None,
)
rule(
    "action",
    "(разделить | поделить) count stone aims=aim* пополам | уменьшить aims=object* наполовину",
    lambda aims=(): _made((_step("/", 2),), aims),
)
rule(
    "action",
    "возвести aims=object* в квадрат | do count stone aims=aim* equal квадрат [текущий] count [stone]",
    lambda aims=(): _made((_step("*", X),), aims),
)

table(
    "share",
    {
        (1, 2): "половина",
        (1, 3): "[один] треть",
        (2, 3): "два треть",
        (1, 4): "[один] четверть",
        (3, 4): "три четверть",
    },
)
words(of_what="[от] [весь] [иметься | текущий | 'их'] [в heap] [count] [stone]")


def _share(sign: str, share: tuple[int, int], aims: tuple[str, ...] = ()) -> Options | None:
    part = X if share[0] == 1 else applied("*", share[0], X)
    return _made((_step(sign, applied("/", part, share[1])),), aims)


def _steps_or_share(
    sign: str, amounts: Amounts, share: tuple[int, int], condition: Node, aims: tuple[str, ...] = ()
) -> Options | None:
    steps, part = _steps(sign, amounts, aims), _share(sign, share, aims)
    return steps and part and steps + _guarded(part, condition)


rule("action", "sign=putting aims=aim* [just] share=share of_what aims=aim*", _share)
rule(
    "option",
    "sign=putting aims=aim* amounts=quantities either [just] share=share of_what & proviso condition=condition",
    _steps_or_share,
)
words(
    as_the_other="(столько [же] [stone] сколько | count stone [который | equal count stone]) ('их' | be | stone"
    " | сейчас | в 'данный' момент)* в другой [heap]"
)
rule("action", "sign=putting aims=aim* as_the_other", lambda sign, aims=(): _made((_step(sign, Y),), aims))
rule(
    "action",
    "sign=changing aims=object* на as_the_other",
    lambda sign, aims=(): _made((_step(sign, Y),), aims),
)
rule(
    "action",
    "заменить aims=object+ на (сумма (оба | два | этот) число | они сумма)",
    lambda aims: _made((_step("+", Y),), aims),
)
rule(
    "action",
    "(уравнять | сравнять) count stone в all_heaps добавить в меньший [heap]"
    " (столько stone чтобы count [stone] (совпасть | сравняться) | недостающий stone)",
    (replace(Action.making(Y), target="smaller"),),
)
rule(
    "action",
    "переложить (amounts=quantities из один heap в другой | из один heap в другой amounts=quantities)",
    lambda amounts: (
        None
        if amounts[0][1]
        else tuple(
            Action(Move((Change("x", applied("-", X, n)), Change("y", applied("+", Y, n))))) for n, _span in amounts
        )
    ),
)
rule("action", "пропустить [свой] ход | спасовать", (Action(Move()),))
rule(
    "action",
    "(изменить | изменять) object* на amounts=quantities [но] [обязательно | только] в сторона [число] n=Number"
    " [если в heap more n=Number stone то [он] putting stone [из heap] а если less n=Number то putting stone]",
    lambda amounts, n: tuple(
        move
        for sign, relation in ("+<", "->")
        for move in _guarded(_steps(sign, amounts) or (), compared(HEAP, relation, n))
    ),
)


def _then(first: Options, second: Options) -> Options | None:
    """Two simple changes of a heap in one move."""
    times, step = first[0].step, second[0].step
    if (
        not times
        or not step
        or times[0] != "*"
        or step[0] not in "+-"
        or (*first, *second) != (_step(*times), _step(*step))
    ):
        return None
    return (Action.making(applied(step[0], applied("*", times[1], X), step[1])),)


rule("option", "first=action (а | и) (затем | потом | после этот) second=action", _then)
rule(
    "option",
    "увеличить object* в [любой] целый число раз но не more [чем] на n=Number stone",
    lambda n: (
        Action.making(applied("*", X, K), (number(2), number(n + 1))).only_if(
            compared(applied("*", HEAP, applied("-", K, 1)), "<=", n)
        ),
    ),
)
table("symbol", {"+": "'+'", "-": "'-'", "*": "'*'"})
rule("action", "sign=symbol n=Number", lambda sign, n: (_step(sign, n),))
rule("option", "it=action")
rule(
    "option",
    "moves=action & proviso condition=condition",
    lambda moves, condition: None if moves[0].move.condition != TRUE else _guarded(moves, condition),
)
rule(
    "option",
    "moves=action mode=rounding",
    lambda moves, mode: (*moves[:-1], replace(moves[-1], rounding=mode)) if moves[-1].sign == "/" else None,
)
rule("options", "[either] moves=option ((& ^ !Gerund | & either) moves=option)*", lambda moves: moves)

words(
    per_move="(за | в | на) (один | свой | каждый | очередной)* (ход | раз) | (один | свой | каждый | очередной)+ ход"
    " | за ход | в время [свой] ход",
    mover="[каждый | любой] player | каждый [из (игрок | они)] | он | они",
    allowed="(per_move | mover | в игра)* (may | должный | должен) (per_move | mover | by_choice)*",
)
rule(
    "menu",
    "[do | выбрать | использовать] [(с | над) some_heap of_heaps] [just | только] (один"
    " | любой) из [n=Number] (следующий | возможный"
    " | такой)* [n=Number] act [(с | над) (some_heap of_heaps | любой heap | куча:sing)]"
    " | do (следующий | такой) [n=Number] act | do [один из] следующий | do один из n=Number ^^"
    " | изменить (любой | один из) число do над он один из n=Number act",
    lambda n=0: n,
)
words(
    finite="добавлять | прибавлять | класть | убирать | брать | забирать | увеличивать | уменьшать | удваивать"
    " | утраивать"
)
words(lead_in="allowed | per_move mover | ход (состоять | заключаться) в том (что | чтобы) [mover] [may]")
clause("lead_in [n=menu] [link] [moves=option]", lambda n=0, moves=(): Moves(moves, True, n or None))
clause("mover [in_turn] !!finite [either] moves=option", lambda moves: Moves(moves, True))
clause(
    "(lead_in | mover) (выбрать | выбирать) heap=target и [either] moves=option",
    lambda heap, moves: Moves(moves, True) if heap == "any" else None,
)
clause("ход (состоять | заключаться) в moves=option", lambda moves: Moves(moves, True))
clause("lead_in either moves=option", lambda moves: Moves(moves, True))
clause(
    "(у mover (быть | иметься) | [mover | в игра] (доступный | разрешить"
    " | возможный)) [следующий] [n=Number] (возможный"
    " | следующий)* act [ход]",
    lambda n=None: Moves((), True, n),
)
# "Утроить кучу, убрав камень" is one move, not two.
clause("(either [в] | а также | ^^ | !Gerund) moves=option", lambda moves: Moves(moves), "clause")
clause(
    "[per_move] p=named may [per_move] [только] & moves=options",
    lambda p, moves: Moves(tuple(m.limited(by=p) for m in moves), True),
)


def _branches(condition: Node, moves: Options, others: Options = ()) -> Moves:
    return Moves(_guarded(moves, condition) + _guarded(others, opposite(condition)), True)


clause(
    "[either] если condition=condition [то] [lead_in"
    " | mover] & moves=options [[а] (иначе | в противный случай | если нет) [то] [lead_in | mover] & others=options]",
    _branches,
)
# "Если число камней делится на k (2 ≤ k ≤ 9), можно убрать k камней."
words(a_number="[целый | натуральный] [число]", heap_size="(count stone в heap | в heap Letter stone и число Letter)")
rule("k_range", "low=Number '≤' Letter '≤' high=Number", lambda low, high: (number(low), number(high)) if low else None)
rule("k_range", "Letter '>' low=Number", lambda low: (number(low + 1), X))
table("k_amount", {K: "'к'", applied("//", X, K): "'n' '/' 'к'"})
clause(
    "если heap_size divisible a_number 'к' span=k_range то lead_in sign=putting aim* amount=k_amount stone",
    lambda span, sign, amount: Moves((Action.making(applied(sign, X, amount), span).only_if(remainder(K)),), True),
)
clause(
    "если heap_size не делиться ни на один из (указать | этот) число mover (убирать | забирать"
    " | брать) один stone после что do ход по описать [выше] правило",
    Note.ELSE_ONE_LESS,
)
