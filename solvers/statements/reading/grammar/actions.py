"""One action: a verb with its roles, which prepositions and cases mark and which come in any order."""

from dataclasses import replace

from solvers.heaps.language.expressions import HEAPS, TRUE, Node, applied, compared, name, number, substituted
from solvers.heaps.language.moves import Change, Move, Rounding
from solvers.statements.reading.facts.conditions import HEAP, remainder
from solvers.statements.reading.facts.rules import Action, K, X, Y
from solvers.statements.reading.grammar.amounts import EQUALLY, UNBOUNDED, Amount, Amounts
from solvers.statements.reading.grammar.lexicon import rule, table, words

Options = tuple[Action, ...]
Aims = tuple[tuple[str, str], ...]  # each heap that is named, after the signs of the verbs that its preposition suits

table(
    "target",
    {
        "any": "[любой | произвольный | понравиться | тот или (другой | иной) | какой угодно | какой (хотеть"
        " | захотеть) | [любой | один] непустой | один | выбрать ['им']"
        " | этот"
        " | какой (то | либо | нибудь) [один] | любой один"
        " | один любой] куча:sing | какой (то | либо | нибудь) один ^ | любой один of_heaps | some_heap of_heaps"
        " | 'неё' | 'ней' | (любой"
        " | один из [два]) число [пара] | тот куча:sing который [он] (выбрать | захотеть | пожелать) | !!('любую'"
        " | 'любой') любой !heap !из !count",
        "each": "каждый (heap | of_heaps) | 'каждой' | 'каждую' | оба heap | весь [Number] куча:plur | 'обе' | 'обеих'",
        "smaller": "[тот] куча:sing с (меньший | наименьший) count stone | (меньший | наименьший"
        " | самый маленький) [heap | of_heaps | число]"
        " | [тот] (куча:sing | of_heaps) (где | в который) {[stone], 'меньше'} !Number !чем",
        "larger": "[тот] куча:sing с (больший | наибольший) count stone | (больший | наибольший"
        " | самый большой) [heap | of_heaps | число]"
        " | [тот] (куча:sing | of_heaps) (где | в который) {[stone], 'больше'} !Number !чем",
        "other": "(другой | 'оставшуюся' | соседний) [куча:sing | число]",
    },
)
rule("target", "it=heap_letter [heap | число | координата]")
table("target", {"a": "абсцисса [фишка] | координата ('x' | 'х')", "b": "ордината [фишка] | координата ('y' | 'у')"})
table("aiming", {"+": "к", "-": "из | от | у | с", "+-": "в"})
rule("aim", "[[но] (только | лишь)] !(в куча:plur) signs=aiming t=target", lambda signs, t: ((signs, t),))
rule("aim", "на !!(some_heap of_heaps) target", (("+", "any"),))
rule(
    "aim",
    "(на | с) (стол | доска | [игровой] поле) | к 'нему' | (из | от | в) 'него' | на ('неё' | 'него') | туда"
    " | оттуда | сверху"
    " | на куча:sing",
    (),
)
rule(
    "aim",
    "(к | из | от) [уже] [иметься [this_heap] | текущий | этот | written] (count [stone] | значение | счёт"
    " | !Single stone)",
    (),
)
rule(
    "aim",
    "к тот stone (что | который) [уже] [this_heap] (be | 'есть') [this_heap] | к результат | ^ ('неважно'"
    " | не 'важно' | 'всё' 'равно') [в | из] какой ^ | by_choice | per_move"
    " | ^ [тоже | также] любой !heap !из !count | просто | 'ему' | сразу"
    " | одновременно"
    " | на (доска | стол)",
    (),
)
rule("aim", "из [свой | общий] запас", (("+", "any"),))
rule("aim", "для !!some_heap t=target", lambda t: (("+-", t),))
rule("object", "it=aim")
rule(
    "object",
    "[весь | уже] [иметься [this_heap] | текущий | этот | накопить | [последний] записать"
    " | 'их' [общий]] count [stone] [[уже] (иметься | находиться"
    " | лежать) [this_heap] [stone]] | count stone в 'кучи' | 'их' | 'его' | 'её' | значение | !Single stone"
    " | count [stone] который [уже | сейчас] (this_heap be | be this_heap) | результат | весь что [be] this_heap"
    " | тот что [this_heap] 'есть' ^ | 'имеющееся' ^"
    " | содержимое (куча:gent | !!some_heap any_heap) | ('её' | 'его') показание | ('её' | 'его') (содержимое"
    " | размер) | счёт | (показание | значение) board"
    " | (весь | иметься | текущий) куча:sing [целиком] | от (текущий | прежний) [count [stone]]"
    " | по сравнение с (текущий | прежний | иметься) [count [stone]]",
    (),
)
rule(
    "object",
    "(размер | высота | !куча:plur) !(('первый' | 'второй' | 'третий' | 'второе' | 'первое') ^ | ('первая'"
    " | 'вторая' | 'третья') Finite) t=target",
    lambda t: (("+-", t),),
)

table(
    "putting",
    {
        "+": "добавить | добавлять | прибавить | прибавлять | положить | класть | доложить | докладывать | подложить"
        " | подкладывать | докинуть | подбросить | досыпать | добавление | прибавление | докидывать | подкинуть"
        " | подкидывать | подбрасывать | подсыпать | насыпать | доставить | приложить | принести | приносить"
        " | добавляться | прибавляться | класться | докладываться | долить | доливать | влить | вливать | подлить"
        " | подливать"
        " | догрузить | подсадить | подсаживать | нанизать | нанизывать | досыпать | вложить | вкладывать"
        " | приплюсовать"
        " | плюс | прибавиться | добавиться | (выпустить | выпускать) !!(в куча:sing) | пригнать | пригонять"
        " | прилепить | прилеплять"
        " | долепить | долепливать | приклеить | приклеивать"
        " | подклеить"
        " | пристроить | достроить | достраивать | дорисовать | дорисовывать | пририсовать | доливать | подвезти"
        " | подвозить | завезти | завозить | довозить | догружать | доставлять | подселить | подселять | начислить"
        " | начислять | зачислить | добросить | добрасывать | закинуть | закидывать | всыпать | засыпать | накинуть"
        " | накидывать | прицепить | прицеплять | присоединить | присоединять | докупить | докупать | (повесить"
        " | вешать) !!ещё | довезти | накачать | закачать | подкачать | (загрузить | загружать | посадить | сажать"
        " | высадить"
        " | высаживать"
        " | запустить | запускать | налить | наливать | привезти | привозить | внести | вносить | помещать | вклеивать"
        " | бросить | бросать | кинуть | кидать | опустить | опускать"
        " | поместить | поставить | ставить | вклеить) !(Any* (из | с) target) | (выложить"
        " | выкладывать) !!(ещё | Any* на (стол | [игровой] поле)) !(Any* (из | с) (target | [игровой] поле | стол))",
        "-": "убрать | убирать | взять | брать | забрать | забирать | удалить | удалять | вынуть | вынимать | отнять"
        " | отнимать | вычесть | вычитать | изъять | изымать | снять | снимать | съесть | съедать | вытащить | достать"
        " | извлечь | выбросить | выкинуть | убавить | удаление | изъятие | вычитание | взятие"
        " | вытаскивать | доставать | выбрасывать | выкидывать | извлекать | убавлять | отложить | откладывать | снятие"
        " | убираться | удаляться | забираться | вычитаться | отниматься | изыматься | унести | уносить | вывезти"
        " | вывозить"
        " | увезти | увозить | выгрузить | выгружать | отлить | отливать | вылить | выливать | сорвать | срывать"
        " | сжечь"
        " | минус | списать | списывать | отрезать | отломить | отламывать | отцепить | отцеплять | вычеркнуть"
        " | вычёркивать | зачеркнуть | зачёркивать | откачать | выпить | выпивать | отпить | потратить | тратить"
        " | израсходовать | утащить | утаскивать | слить | сливать | сжигать | отсыпать"
        " | выловить | вылавливать | скушать",
    },
)
table(
    "changing",
    {
        "+": "увеличить | увеличивать | увеличение [куча:gent] | увеличиваться | нарастить | пополнить | пополнять"
        " | наращивать | надуть | надувать | поднять | поднимать | надстроить | надстраивать | удлинить | удлинять"
        " | повысить | повышать | (вырасти | расти"
        " | подрасти | вырастать"
        " | возрасти | возрастать) !до | увеличиться",
        "-": "уменьшить | уменьшать | уменьшение [куча:gent] | сократить | сокращать | сокращение | уменьшаться"
        " | сокращаться | снизить | снижать | укоротить | укорачивать | понизить | понижать | уменьшиться !до",
    },
)
table(
    "scaling",
    {"*": "умножить | умножать | домножить | умножение | умножаться", "/": "разделить | делить | поделить | деление"},
)
table(
    "multiplying",
    {
        2: "удвоить | удваивать | удвоение [куча:gent] | удваиваться | удвоиться",
        3: "утроить | утраивать | утроение [куча:gent] | утраиваться | утроиться",
        4: "учетверить | учетверять | учетверение [куча:gent]",
        5: "упятерить",
    },
)


_MULTIPLES = {2: X} | {n: applied("*", n - 1, X) for n in range(3, 6)}


def step(sign: str, amount: Node | int) -> Action:
    """Adding a multiple of the heap is multiplying it."""
    if sign == "+" and (times := next((n for n, added in _MULTIPLES.items() if added == amount), None)):
        sign, amount = "*", times
    return Action.making(applied(sign, X, amount))


def guarded(actions: Options, condition: Node = TRUE) -> Options:
    return tuple(action.only_if(condition) for action in actions)


def aimed(actions: Options, aims: Aims = ()) -> Options | None:
    targets = {target for _signs, target in aims} - {"any"}
    spans = [action.move.k_range for action in actions if action.move.k_range]
    # Only "поровну" says that each heap loses the same k.
    if len(targets) > 1 or any((span is EQUALLY.span) != ("each" in targets) for span in spans):
        return None
    return tuple(replace(action, target=min(targets)) for action in actions) if targets else actions


def _by(sign: str, amount: Amount) -> Action | None:
    value, span = amount.value, amount.span
    if span and span[1] == UNBOUNDED:
        if sign != "-":
            return None
        span = span[0], X
    if sign in "*/" and value.op == "/":
        if sign == "/" or value.names:
            return None
        action = Action.making(applied("/", applied("*", value.args[0], X), value.args[1]))
    elif sign in "*/" and not (value.value > 1 or (sign, value) == ("*", K)):
        return None
    else:
        action = step(sign, value)
    return replace(action, move=replace(action.move, k_range=span), rounding=amount.rounding).only_if(amount.condition)


def steps(sign: str, amounts: Amounts, aims: Aims = ()) -> Options | None:
    actions = [_by(sign, amount) for amount in amounts]
    return aimed(tuple(filter(None, actions)), aims) if all(actions) else None


def put(sign: str, amounts: Amounts, aims: Aims = ()) -> Options | None:
    return steps(sign, amounts, aims) if all(sign in signs for signs, _target in aims) else None


def _together(first: Options | None, second: Options | None) -> Options | None:
    """Changes of two different heaps in one move."""
    if not first or not second or len(first + second) > 2:
        return None
    heaps = [{"any": "x", "other": "y"}.get(action.target, action.target) for action in first + second]
    if heaps != ["x", "y"] and not (heaps[0] != heaps[1] and {*heaps} <= {*HEAPS}):
        return None
    if any(a != replace(step(*a.step), target=a.target) or a.sign == "/" if a.step else True for a in first + second):
        return None
    values = [substituted(action.value, {"x": name(heap)}) for heap, action in zip(heaps, first + second, strict=True)]
    return (Action(Move(tuple(map(Change, heaps, values)))),)


# "Добавить камень в первую кучу или два во вторую": the verb is said once.
_Parts = tuple[tuple[Amounts, Aims], ...]


def _put_parts(sign: str, amounts: Amounts, aims: Aims = (), parts: _Parts = (), also: _Parts = ()) -> Options | None:
    if (parts or also) and not aims:
        return None
    if also:
        return _together(put(sign, amounts, aims), put(sign, *also[0]))
    each = [put(sign, *part) for part in ((amounts, aims), *parts)]
    return tuple(action for actions in each for action in actions or ()) if all(each) else None


rule("aimed", "{amounts=quantities, aims=aim+}", lambda amounts, aims: ((amounts, aims),) if aims else None)
rule(
    "action",
    "{sign=putting, amounts=quantities, aims=aim*, [!Single stone]} [(& (either | ^) parts=aimed)+"
    " | & (и [одновременно] | а !!(в другой)) also=aimed]",
    _put_parts,
)
rule(
    "action",
    "{sign=putting, amounts=quantities, в (первый [heap] either [в] второй) [heap]}",
    lambda sign, amounts: (made := steps(sign, amounts)) and tuple(replace(one, heaps=2) for one in made),
)
rule(
    "action",
    "{пополнить | пополнять | дополнить | дополнять, aims=object+, amounts=quantities}",
    lambda amounts, aims: steps("+", amounts, aims),
)
rule(
    "action",
    "aims=aim* sign=putting aims=aim* [(!Single stone | новый) aims=aim*] ^^ amounts=quantities (^^"
    " amounts=quantities)*",
    put,
)
rule(
    "action",
    "sign=putting aim* [n=Number] colour=colour stone",
    lambda sign, colour, n=1: (replace(step(sign, n), target=colour),),
)
# "Увеличить на 2 или в 3 раза": each degree is whether it multiplies, and by what.
_Degrees = tuple[tuple[bool, Amounts], ...]
rule("degree", "на amounts=quantities", lambda amounts: ((False, amounts),))
rule("degree", "[just] amounts=factors", lambda amounts: ((True, amounts),))
rule("degree", "наполовину", ((False, (Amount(applied("/", X, 2)),)),))
rule(
    "guarded_degree",
    "degree=degree [& proviso when=guard]",
    lambda degree, when=TRUE: ((degree[0][0], tuple(amount.only_if(when) for amount in degree[0][1])),),
)
rule(
    "degrees",
    "[either] said=guarded_degree (& (either | а 'можно' [и] | ^ | !!(degree+ either)) said=guarded_degree)*",
    lambda said: said,
)


def changed(sign: str, degrees: _Degrees, aims: Aims = ()) -> Options | None:
    each = [steps({"+": "*", "-": "/"}[sign] if times else sign, amounts, aims) for times, amounts in degrees]
    return tuple(action for actions in each for action in actions or ()) if all(each) else None


def changed_parts(sign: str, degrees: _Degrees, aims: Aims, other: _Degrees, other_aims: Aims) -> Options | None:
    first, second = changed(sign, degrees, aims), changed(sign, other, other_aims)
    return first + second if first and second and aims and other_aims else None


rule("action", "{sign=changing, degrees=degrees, aims=object*}", changed)
rule("action", "(sign=changing aims=object* | aims=object+ sign=changing) (^^ degrees=degrees)+", changed)
# Alone, "выложить" may as well mean taking out.
rule(
    "action",
    "(выложить | выкладывать) !!ещё amounts=quantities (& (either | ^) (выложить"
    " | выкладывать) !ещё amounts=quantities)+ !aim",
    lambda amounts: steps("+", amounts),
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
    "[на] (целый часть | неполный частное) [от] ['его'] [результат | частное] [от] ['его'] деление [этот"
    " | текущий] [число] на n=Number",
    lambda n: steps("/", (Amount(number(n), rounding=Rounding.DOWN),)),
)
rule(
    "action",
    "{sign=changing, degrees=degrees, aims=object+} & either other_aims=object+ other=degrees",
    changed_parts,
)
table(
    "than_before",
    {
        "+": "'больше' | 'большую' | 'большим' | 'большее' | 'большей' | 'выше' | 'длиннее'",
        "-": "'меньше' | 'меньшую' | 'меньшим' | 'меньшее' | 'меньшей' | 'ниже' | 'короче'",
    },
)
words(
    than_it_was="чем (['оно' | 'она' | 'их'] be | be this_heap | 'раньше') ^ | предыдущий | прежний | текущий"
    " | исходный | !чем"
)
rule("comparative", "{degrees=degree, sign=than_before} than_it_was", changed)
# "Камней становится вдвое больше" tells what a move does, but is none by itself.
rule(
    "effect",
    "{stone | count [stone] | 'их' | куча:sing | 'она', [count [stone] | stone], [this_heap], [must] (стать"
    " | становиться"
    " | оказаться | остаться), [either] it=comparative}",
)
rule(
    "effect",
    "{count [stone] | куча:sing | 'она', [this_heap], !!(Past | Finite) sign=changing, degrees=degree}",
    changed,
)
rule("effect", "{count [stone] | куча:sing | 'она', [this_heap], n=multiplying}", lambda n: (step("*", n),))
rule("action", "do так (чтобы | что) it=effect")
rule(
    "action",
    "{оставить | оставлять, aims=object*, !!factors degrees=degree sign=than_before than_it_was}",
    lambda sign, degrees, aims=(): changed(sign, degrees, aims) if sign == "-" else None,
)
rule(
    "action",
    "([sign=putting] aim* столько [stone] | sign=putting aim* !Single stone так) чтобы moves=effect",
    lambda moves, sign="+": moves if (moves[0].sign in "+*") == (sign == "+") else None,
)
rule(
    "action",
    "({replacing, число | 'его' | куча:sing} [на] | {стирать | стереть, число | 'его'} и {писать | написать"
    " | записывать"
    " | записать, [вместо 'него']}) [either] [новый | другой] [число] [который] [either] moves=comparative"
    " ((either | ^) ([на] [число] moves=comparative | moves=part_of_quotient))*",
    lambda moves: moves,
)
rule(
    "action",
    "{сделать | делать, aims=object*, degrees=degrees sign=than_before than_it_was | sign=than_before degrees=degrees}",
    changed,
)
rule("action", "n=multiplying первый [heap] either второй [heap]", lambda n: (replace(step("*", n), heaps=2),))
rule(
    "action",
    "((сделать | делать | get) (куча:sing | число) [который] | сделать ['её'"
    " | 'его']) [either] moves=comparative (& either moves=comparative)+",
    lambda moves: moves,
)
rule("action", "{n=multiplying, aims=object*}", lambda n, aims=(): aimed((step("*", n),), aims))
rule(
    "operands",
    "на !(Number Decimal) amounts=quantities (& (either | ^) на amounts=quantities)* !heap !часть",
    lambda amounts: amounts,
)
rule(
    "action",
    "{'целочисленно', разделить | поделить | делить, на n=Number, aims=object*}",
    lambda n, aims=(): steps("/", (Amount(number(n), rounding=Rounding.DOWN),), aims),
)
rule(
    "action",
    "replacing aims=object+ moves=part_of_quotient",
    lambda moves, aims: aimed(moves, aims),
)
rule(
    "cased",
    "на amounts=quantity & proviso when=guard",
    lambda amounts, when: tuple(amount.only_if(when) for amount in amounts),
)
rule("action", "sign=scaling aims=object* amounts=cased ([и | а | either] amounts=cased)+", steps)
rule("action", "sign=changing aims=object* degrees=cased_degree ((и | а) degrees=cased_degree)+", changed)
rule("cased_degree", "!!(degree proviso) it=guarded_degree")
rule("operands", "пополам", (Amount(number(2)),))


rule("action", "{sign=scaling, amounts=operands, [нацело], [count [stone] | 'его' | 'их' | 'её'], aims=aim*}", steps)
rule("action", "{sign=scaling, !пополам amounts=operands, [нацело], aims=object+}", steps)
rule(
    "action",
    "{оставить | оставлять | putting столько [stone] чтобы [this_heap] остаться, [только"
    " | лишь] portion=portion, aims=aim*}",
    lambda portion, aims=(): aimed((replace(Action.making(portion.value), rounding=portion.rounding),), aims),
)
rule(
    "action",
    "{возвести | возводить | возведение, в квадрат, aims=object*}"
    " | do aims=object+ equal квадрат [текущий] count [stone] | умножить aims=object* (сам на себя | на сам себя)"
    " | replacing aims=object [на] 'его' квадрат",
    lambda aims=(): aimed((step("*", X),), aims),
)
rule(
    "action",
    "{увеличить, object*, в [любой] целый число раз} но не more [чем] на n=Number stone",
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

# "Заменить одно из чисел на их сумму", "заменить число n на n + 1 или 2n".
words(replacing="заменить | заменять", of_both="(оба | два | этот | весь) число | число пара")
table(
    "new_value",
    {
        applied("+", X, Y): "сумма (of_both | [count] stone в all_heaps) | они сумма",
        applied("*", X, Y): "произведение of_both | они произведение",
        applied("abs", applied("-", X, Y)): "модуль (разность of_both | они разность)",
        applied("-", name("sum"), X): "сумма [Number] (другой | остальной) [Number] [число]",
    },
)
rule(
    "action",
    "{replacing, aims=object+, [на] value=new_value}",
    lambda value, aims: aimed((Action.making(value),), aims),
)


def by_formulas(values: tuple[Node, ...], x: str | None = None) -> Options | None:
    """Moves that are told by what becomes of one letter."""
    x = x or min(values[0].names, default="")
    fits = all(value.names == {x} and value.args for value in values)
    actions = (_by_formula(substituted(value, {x: X})) for value in values)
    return tuple(replace(action, heaps=1 if x == "S" else None) for action in actions) if fits else None


def _by_formula(value: Node) -> Action:
    """Only "целая часть" brings a division into a formula."""
    action = step("*", value.args[0]) if value.op == "*" and value.args[1] == X else Action.making(value)
    return replace(action, rounding=Rounding.DOWN) if action.divisors else action


rule("formulas", "[на | в | к] [число | позиция] value=formula", lambda value: (value,))
rule("formulas", "[на | в] [число | позиция] x=unknown !!Dash n=Number", lambda x, n: (applied("-", name(x), n),))
rule(
    "formulas",
    "[на | в] целый часть [от] [число | частное] x=unknown '/' n=Number",
    lambda x, n: (applied("/", name(x), n),) if n > 1 else None,
)
rule(
    "action",
    "{взять | брать | достать | доставать, из [свой | общий] (запас | мешок), amounts=quantities} и (положить"
    " | класть) ['их' | 'его'] aims=aim",
    lambda amounts, aims: put("+", amounts, aims),
)
rule(
    "action",
    "((replacing | замена) [число] x=unknown | число x=unknown заменяться"
    " | если this_heap [be] x=unknown stone то {[per_move | после ход], [из 'неё' | this_heap], may (get | сделать)"
    " | стать"
    " | оказаться} [heap из] | x=unknown '=' !!(unknown operator | Number ('*' | !!Tight) unknown) | (перейти"
    " | переходить) от [число] x=unknown | x=unknown '→'"
    " | (превратить | превращать) [heap из"
    " | число] x=unknown [stone] в [heap из] | (перевести | переводить) (heap из | число"
    " | позиция) x=unknown [stone] в [heap из]"
    " | [get] из [heap (из | в) | число | позиция] x=unknown [stone] [may] [get | перейти в] [heap (из | в) | позиция])"
    " [either] values=formulas (& (either | ^) !(unknown ('→' | '=')) values=formulas)* [stone]",
    by_formulas,
)
rule(
    "action",
    "(уравнять | сравнять) count stone в all_heaps добавить в меньший [heap] (столько stone чтобы count [stone]"
    " (совпасть | сравняться) | недостающий stone)",
    (replace(Action.making(Y), target="smaller"),),
)
rule(
    "action",
    "{поменять | менять | переставить, 'местами', [count stone в] all_heaps | число:plur}",
    (Action(Move((Change("a", name("b")), Change("b", name("a")))), heaps=2),),
)
rule(
    "action",
    "(пропустить | пропускать | пропуск) [свой] ход [!!Gerund оставить heap без изменение] | (спасовать"
    " | пасовать) [^ оставить heap (как 'есть' | без изменение)]"
    " | (ход (после | при) который (count stone [в heap] | heap) не (измениться | altering)"
    " | оставить heap без изменение) [(а | и) ([очередь] ход (перейти | переходить)"
    " | передать [очередь] ход) [к] rival]",
    (Action(Move()),),
)


# "Если число камней делится на k (2 ≤ k ≤ 9), можно убрать k камней": the condition names the amount.
rule("k_range", "low=Number '≤' Letter '≤' high=Number", lambda low, high: (number(low), number(high)) if low else None)
rule("k_range", "Letter '>' low=Number", lambda low: (number(low + 1), X))
table("k_amount", {K: "'к'", applied("//", X, K): "'n' '/' 'к'"})
rule(
    "by_divisor",
    "если (count stone в heap | в heap Letter stone и число Letter) divisible positive [число] 'к' span=k_range то"
    " lead_in sign=putting aim* amount=k_amount stone",
    lambda span, sign, amount: steps(sign, (Amount(amount, span, remainder(K)),)),
)


def _then(first: Options, second: Options) -> Options | None:
    """Two changes in one move: of two heaps, or one after the other of the only heap."""
    if first[0].target != second[0].target:
        return _together(first, second)
    before, after = first[0].step, second[0].step
    if not before or not after or (*first, *second) != (step(*before), step(*after)) or "/" in (before[0], after[0]):
        return None
    value = applied("*", before[1], X) if before[0] == "*" else first[0].value
    return (replace(Action.making(substituted(second[0].value, {"x": value})), heaps=1),)


words(then="[а | и] (затем | потом | после этот) | после что | и (сразу | одновременно)")
rule("compound", "first=action & then second=action", _then)
rule(
    "compound",
    "first=action & и second=action",
    lambda first, second: _together(first, second) if second[0].target == "other" else None,
)
# A bare "и" may as well end a list, so `moves.py` says where this may stand.
rule(
    "joint",
    "!shorthand first=action & и second=action",
    lambda first, second: _then(first, second) if first[0].sign == "*" or first[0].target != second[0].target else None,
)
