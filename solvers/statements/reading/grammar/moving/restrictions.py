"""What limits the moves: conditions on some of them, on the position after any, and bans on repeating."""

from solvers.heaps.language.expressions import Node, compared, name
from solvers.heaps.language.moves import Once
from solvers.statements.reading.facts.conditions import EQUAL_HEAPS, HEAP, about, opposite
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import PASS, Action, Keep, Mention, Moves, NoRepeat, Restriction
from solvers.statements.reading.grammar.game.conditions import measured
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

table(
    "some_moves",
    {
        Mention(item=-1): "(такой | этот | данный) (ход | действие | операция | шаг)"
        " | последний ('ход' !!(доступный | возможный) | вариант | действие | операция | из (они | [этот"
        " | told] (ход | действие))) | 'последнее'",
        Mention(item=-1, loosely=True): "это (do | !!can_do)",
        Mention(special=True): "special_move",
        Mention(item=1): "второй"
        " ('ход' !!(доступный | возможный) | вариант | действие | операция | из (они | ход) | тип ход | вид ход)",
        Mention(item=2): "третий (вариант | действие | операция | из (они | ход) | тип ход | вид ход)",
        Mention("*", 2): "удвоение [count stone | heap] | удваивать [count [stone] | heap]",
        Mention("*", 3): "утроение [count stone | heap] | утраивать [count [stone] | heap]",
        Mention("*"): "(умножение | умножать) [count [stone] | heap] !на",
        Mention("/"): "(деление | делить) [count [stone] | heap] !на",
    },
)
table("some_moves", {Mention(item=n): f"act '{letter}'" for n, letter in enumerate("абвгд")})
rule(
    "some_moves",
    "!!([aim] [putting] [aim] [just] share) moves=action",
    lambda moves: Mention(value=moves[0].value) if len(moves) == 1 and moves[0].target == "any" else None,
)
rule(
    "some_moves",
    "[ход | действие | операция] moves=action",
    lambda moves: Mention(*moves[0].step) if moves[0].step and moves == (Action.making(moves[0].value),) else None,
)
words(
    can_do="[mover] (may | возможный | доступный | допустимый) [быть] [use]", cannot_do="[use] [mover] forbidden [use]"
)
rule("permitted", "{[use], it=some_moves, can_do}")
rule("banned", "{[use], it=some_moves, cannot_do}")
clause(
    "(which=permitted | ^ !!последний which=some_moves ^) (только | лишь) (when | при | для !!property) condition=guard"
    " | (только | лишь) (when | при) condition=guard which=permitted"
    " | which=permitted (только | лишь) [aiming | для] condition=sorted_heap | which=permitted (только | лишь)"
    " ([для] куча:sing (с | из | [count stone] в который) | !!property) condition=guard",
    lambda which, condition: Restriction(which, condition),
)
clause(
    "{which=some_moves, при condition=guard, cannot_do} | which=banned when condition=guard | (when | при)"
    " condition=premise [то] which=banned | [из | для | в] condition=sorted_heap which=banned | condition=property"
    " count [stone] which=banned | {which=some_moves [из | для | в] condition=sorted_heap, cannot_do}",
    lambda which, condition: Restriction(which, opposite(condition)),
)

# Equal heaps, in a game whose moves name the smaller or the larger.
clause("which=some_moves в этот (ситуация | случай) forbidden", lambda which: Restriction(which))
clause("!Opens а [вот] !!(Any Any !Any) which=banned", lambda which: Restriction(which), "clause")
clause(
    "если condition=condition то [их] count не (меняться | изменяться)",
    lambda condition: Note.IDLE_IF_EQUAL if condition == EQUAL_HEAPS else None,
)
clause(
    "(если | при) condition=condition"
    " [то] {[may], [меньший | больший], [[любой из этот] act], [use | выбираться | считать | считаться"
    " | altering | putting [stone] | ходить | делаться | do], [в | из | с | к] любой [из они | heap], [[и] (меньший"
    " | больший) [(и | или) (меньший | больший)]]}",
    lambda condition: Note.EITHER_IF_EQUAL if condition == EQUAL_HEAPS else None,
)
clause("{altering, [count stone в] больший heap, forbidden}", Note.LARGER_UNTOUCHED)

clause(
    "после (каждый | любой) ход details=detail* must [be] test=test"
    " | details=detail+ [всегда] must [всегда] [be] test=test",
    lambda test, details=(): Keep(placed) if (placed := measured(test, details)) else None,
)


def _never(test: Node, details: tuple[tuple[str, str], ...]) -> Keep | None:
    placed = measured(test, details)
    return Keep(opposite(placed)) if placed else None


clause(
    "details=detail+ [никогда | ни в какой момент] не (must | мочь) test=test"
    " [^ (такой ход:plur forbidden | forbidden такой ход:plur)]",
    _never,
)
clause(
    "координата:plur [фишка] не (must | мочь) be отрицательный | координата:plur [фишка] must be неотрицательный",
    Keep(about(compared(HEAP, ">=", 0), "each")),
)
clause(
    "ход (may [do] | возможный | допустимый) (только | лишь) when !!(detail* afterwards) condition=condition"
    " | (may | возможный | допустимый) [do] (только | лишь) [тот | такой] ход upon_which condition=condition",
    lambda condition: Keep(condition),
)
clause(
    "{exceed n=Number [stone], forbidden} ^ | в куча:sing (не (помещаться | вмещаться | влезать) more [чем]"
    " | (помещаться | вмещаться) (не more [чем] | максимум)) n=Number [stone]"
    " | куча:sing вмещать (не more [чем] | максимум) n=Number stone ^",
    lambda n: Keep(compared(HEAP, "<=", n)),
)
clause("после (каждый | любой) ход condition=condition", lambda condition: Keep(condition))
clause(
    "([mover] forbidden do [такой] ход | ход forbidden) ((после | в результат) который | если (после (он | этот)"
    " | в результат)) condition=condition | ход (после | в результат) который condition=condition [do] forbidden"
    " | forbidden [любой] ход после который condition=condition"
    " | [mover] forbidden (get [result wherein] | (ходить | do ход) так чтобы | чтобы) condition=condition"
    " | get [result wherein] condition=condition forbidden | !!property condition=condition !!Infinitive get forbidden"
    " | do [такой] ход upon_which condition=condition [mover] forbidden"
    " | ход [который] приводить к [result wherein] condition=condition forbidden"
    " | [mover] forbidden do ход [который] приводить к [result wherein] condition=condition",
    lambda condition: Keep(opposite(condition)),
)
words(
    supply="общий (запас | count) [stone] [[у] игрок:plur | в игра] | запас stone ограничить ^^ 'всего' 'их'"
    " | {'всего' | только | лишь, [в игра | у игрок:plur], [lie], [to_move], [stone]}",
    heap_included="(включая | вместе с | считая | с учёт) [и] (тот [stone] | stone | !!Participle) [что"
    " | который] [уже]"
    " [be] в (heap | all_heaps) [opening]",
)
clause(
    "^ supply {[составлять | equal | иметься] n=Number [stone], heap_included}",
    lambda n: Keep(compared(name("sum"), "<=", n)),
)
clause("{(с | в) пустой heap, ход | ходить | do ход, forbidden | не (выполняться | делаться)}", Note.NO_ADDING)
clause(
    "(на | для) (остальной | другой | прочий) (ход | действие) [никакой] ограничение нет"
    " | (остальной | прочий) ход:plur (доступный | разрешить | возможный) всегда",
    Note.OTHERS_FREE,
)
clause(
    "(putting may | may putting) только целый count stone | count stone [в heap] [всегда] целый [число]"
    " | (дробить | ломать) stone forbidden",
    Note.WHOLE,
)
clause("в результат ход [должный] (изменяться | меняться | измениться) count stone", Note.CHANGES)

words(
    recent="(предыдущий | последний | прошлый | предшествовать)",
    lately="(только что | 'ходом' 'ранее' | в recent раз | перед этот | (на | в) [свой] recent (ход | шаг)"
    " | [свой] recent ход | непосредственно | последний)*",
)
table(
    "doer",
    {
        False: "[его] rival | (второй | предыдущий) игрок",
        True: "(этот | тот) же игрок | [он] сам [игрок] | [этот] игрок сам | он",
    },
)
table(
    "repeated",
    {
        False: "[recent | только что сделать] (ход | действие | операция) [свой] rival"
        " | ход (предыдущий | второй) игрок | чужой [recent] ход",
        True: "(свой [же] [собственный] | собственный) (recent (ход | действие) | ход lately)",
    },
)
rule(
    "repeated",
    "([тот | такой] [же] [самый] [recent] (ход | действие | операция) [который | какой | что] | так же как) lately"
    " ([быть] lately (use | сходить | ходить) lately it=doer | и it=doer | it=doer lately use) lately",
)
table(
    "scope",
    {
        False: "[если он use (он | этот ход)] (с | в | на | для | над) (тот | этот) же [самый] heap",
        True: "(ни | даже) (в | с | на | для) (какой | один | другой) (heap | of_heaps)"
        " | (в | на | с) любой (heap | of_heaps) | независимо от heap",
    },
)
words(repeat="повтор | повторение | повторять | повторить | копировать | скопировать | дублировать")
clause(
    "[каждый | очередной] ход [игрок] (не (must | мочь) (совпадать с | repeat) | must отличаться от)"
    " (whose=repeated | whose=his_own) [scope=scope]",
    lambda whose, scope=None: NoRepeat(whose, scope),
)
clause(
    "если player do [какой (то | либо | нибудь) | некоторый] ход [то] [его] rival forbidden"
    " (ответить такой же [ход] | repeat ('его' | этот ход) | do (такой | тот) же [ход]) [следующий ход | в ответ]",
    NoRepeat(own=False),
)
rule("his_own", "'его' [же | собственный] recent ход", True)
clause(
    "[scope=scope] ([mover] forbidden [mover] | (никто | ни один) [из игрок | игрок] не may)"
    " (repeat | (use | ответить | отвечать | ходить) !!((тот | такой | так) же | [тот] (ход | действие | операция))"
    " | do ход"
    " совпадать с) whose=repeated [scope=scope] | !!([тот | такой] [же] act) whose=repeated [use] [mover] forbidden"
    " | use !!([тот | такой] [же] act) whose=repeated [mover] forbidden"
    " | {repeat, whose=repeated, [mover] forbidden, [scope=scope], [сразу]}",
    lambda whose, scope=None: NoRepeat(whose, scope),
)
clause(
    "{ответить | отвечать, [на ход] rival, (тот | такой) же [самый] ход, [mover] forbidden}"
    " [(который | какой | что) (он | тот) lately use lately]",
    NoRepeat(own=False),
)
clause(
    "{[mover] forbidden, sign=putting столько же [stone] сколько lately (sign=putting lately own=doer | own=doer lately"
    " sign=putting) lately}",
    lambda sign, own: NoRepeat(own, sign=sign),
)
words(in_a_row="(два раз | дважды | два ход) подряд")
rule("repeater", "[один и тот же | один] (player | каждый игрок)", True)
clause(
    "{[own=repeater], forbidden, [быть] use | repeat | повторяться, один и тот же act, in_a_row, [в игра]}"
    " | {own=repeater, forbidden, use | repeat, один и тот же свой act, in_a_row} | {[own=repeater], forbidden, do,"
    " два одинаковый act подряд | одинаковый act in_a_row | in_a_row [do] одинаковый act}",
    lambda own=None: NoRepeat(own),
)

clause(
    "{[own=repeater], forbidden, [use], which=some_moves, in_a_row} | {два which=some_moves подряд, forbidden}",
    lambda which, own=None: NoRepeat(own, which=which),
)
clause(
    "which=banned если [на recent ход] whose=doer lately (do (этот | такой же | тот же) ход | which=some_moves) lately"
    " | [mover] forbidden repeat which=some_moves (за | после) whose=doer | {which=some_moves, cannot_do,"
    " [сразу] после (which=some_moves [do] whose=doer | тот как {['её'], which=some_moves, whose=doer})}"
    " | если lately whose=doer lately which=some_moves lately [то] which=banned",
    lambda which, whose: NoRepeat(whose, which=which),
)
clause(
    "([один и тот же] player forbidden | 'никто' не may) (in_a_row do одинаковый act | do два свой ход подряд"
    " одинаковый | use один и тот же act в два свой ход подряд) | два (последовательный ход | ход подряд) один"
    " [и тот же] игрок (must быть (разный | различный) | не мочь (совпадать | быть одинаковый))",
    NoRepeat(own=True),
)
clause(
    "{отвечать | ответить, which=some_moves, на which=some_moves [rival], forbidden}",
    lambda which: NoRepeat(False, which=which),
)
clause(
    "{forbidden, repeat, recent ход} | {два одинаковый act, подряд, forbidden [идти], [в игра]}"
    " | ход не мочь повторяться in_a_row",
    NoRepeat(own=None),
)


def _once_more(moves: tuple[Action, ...], who: Once | None = None) -> tuple[Moves, Restriction] | None:
    """ "…или один раз за игру удвоить кучу"."""
    limit = Restriction(Mention(item=-1), once=who or Once.IN_GAME, unsaid=not who)
    return (Moves(moves), limit) if len(moves) == 1 else None


words(older="[более] (старый | ранний) ход", allowed="may | не (запретить | запрещено | запрещаться | возбраняться)")
clause("{[repeat], (чужой ход | ход rival) [и свой older] | свой older, allowed} !use", Note.MAY_REPEAT_RIVAL)
clause(
    "[на] ход:plur rival [при этом | на это | это | этот (правило | запрет | ограничение)]"
    " (не (влиять | считаться | учитываться | распространяться | смотреть | касаться) [на это] | значение не иметь)"
    " | [этот] (правило | запрет | ограничение) не (распространяться на | касаться | относиться к) ход:plur rival",
    Note.MAY_REPEAT_RIVAL,
)
clause("{[repeat], свой [собственный] [recent | прежний] ход:plur, allowed} ^ | свой ^ allowed ^", Note.MAY_REPEAT_OWN)
clause(
    "(на | для) [самый] первый ход [игра] (ограничение нет | нет ограничение)"
    " | [самый] первый ход [[в] игра | Player] мочь быть любой",
    Note.ANY_FIRST_MOVE,
)
clause(
    "(быть | иметься | действовать) (один | важный | следующий | такой)* (ограничение | 'но' ^^)"
    " | (ещё один | дополнительный | важный) (условие | ограничение | правило) ^^ !!([mover] forbidden | repeat)",
    Note.RESTRICTION_FOLLOWS,
)

words(
    whole_game="(за | в | в течение | на протяжение) весь the_game | в the_game",
    one_time="[только | лишь | не (more | 'чаще') [чем] | всего | максимум] ([по] один раз | единожды | однажды)",
    in_game="(за | в | в течение) [весь] (игра | партия) | на протяжение [весь] (игра | партия)",
)
table(
    "once_for",
    {
        Once.EACH: "[у | для] каждый [player | из (игрок | они)] !ход !действие !из",
        Once.IN_GAME: "[только] один из игрок | (на | (суммарно | в сумма) (на | для | у)) (двое | оба [игрок])"
        " | либо Player либо Player | [один] на (двое | оба) | кто то (один [из игрок] | из игрок)"
        " | ('неважно' | не 'важно' | 'всё' 'равно') кто",
    },
)
rule(
    "once_what",
    "((пропустить | пропуск) [свой] ход | передать ход rival !!(не Gerund) | спасовать | пасовать)"
    " [не !!Gerund altering (heap | count stone) | [that_is] оставить heap (без изменение | как 'есть')"
    " | that_is передать ('его' | ход) rival [не !!Gerund altering (heap | count stone)]]",
    Mention(PASS),
)
rule("once_what", "(каждый | любой) (ход | действие | из ход)", Mention())
rule("once_what", "it=some_moves")
clause(
    "{which=once_what, (may | доступный) [быть] | иметь право на | 'есть' право, [use], [who=once_for],"
    " [вместо (обычный ход | 'этого')], one_time, [whole=whole_game | !whole_game in_game]}",
    lambda which, who=None, whole=False: (
        Restriction(which, once=who) if who else Restriction(which, once=Once.IN_GAME, implied=whole, unsaid=not whole)
    ),
)
clause(
    "{who=once_for, быть | иметься | разрешить | иметь право на, [только | лишь | всего] один which=once_what,"
    " in_game | на весь the_game}",
    lambda which, who: Restriction(which, once=who),
)
clause(
    "either {one_time, in_game, [who=once_for]} moves=action",
    _once_more,
    "clause",
)
clause(
    "{whole_game, may | возможный | быть | иметься, (только | лишь | 'всего' | не more) один which=once_what}",
    lambda which: Restriction(which, once=Once.IN_GAME, implied=True),
)
clause(
    "{which=some_moves, one_time, in_game, who=once_for, [may], [use]}",
    lambda which, who: Restriction(which, once=who),
    "aside",
)
words(
    one_of_them="[один из | любой из | какой (то | либо | нибудь) из] player | один [player]"
    " | кто (то | либо | нибудь) [из (игрок | они)]",
    to_both="ни один из (они | игрок) | ни у кто | (оба | 'обоим') [игрок] | (для | у) оба [игрок] | [и] rival"
    " | [и] (другой | второй) [игрок] | 'никому' | 'никто'",
    that_one="он | 'оно' | 'это' | 'этим' | passing | пропускать | 'его' | 'им' | (этот | такой) ход | some_moves",
)
clause(
    "[that_is] (после ('этого' | что | 'него')"
    " | (после тот как | если | когда | как только) {one_of_them, [уже], use that_one | that_one use | !!Past action})"
    " [то] {[that_one], to_both, (больше | уже | становиться)*, (forbidden | не доступный) [use] [that_one]}"
    " | special_move общий ^ | (после тот как | если | когда | как только)"
    " {one_of_them, [уже], use, that_one} [то] {that_one, (больше | уже)*, не (мочь | смочь), use, 'никто'}"
    " | (после тот как | как только) {кто то из игрок, use, that_one} {that_one, больше, use, нельзя}",
    Note.ONCE_FOR_BOTH,
)
clause(
    "(пропуск [ход] | пас) [тоже | также] (считаться | являться | засчитываться) [как | за] ход", Note.PASS_IS_A_MOVE
)
clause(
    "(он | special_move) [только | 'всего'] один (на весь the_game | in_game | who=once_for) ^",
    lambda who=None: Restriction(Mention(special=True), once=who or Once.IN_GAME, implied=not who),
)
clause("{which=some_moves, may, [use], (только | лишь) p=named}", lambda which, p: Restriction(which, by=p))
clause(
    "{in_game, may [быть], one_time, use, special_move, [who=once_for], [вместо обычный ход]} [это] moves=action",
    lambda moves, who=None: (
        Moves(moves, True),
        Restriction(Mention(special=True), once=who or Once.IN_GAME, unsaid=not who),
    ),
)
clause(
    "{who=once_for, быть | иметься, [один | свой] special_move} ^ [который]"
    " {one_time, in_game, [вместо обычный ход], [mover], may, [use]} moves=action",
    lambda who, moves: (Moves(moves, True), Restriction(Mention(special=True), once=who)),
)
rule("linked", "that_is it=once_again")
rule(
    "once_again",
    "{some_moves, may, use, one_time, who=once_for}",
    lambda who: (Note.ONCE_FOR_BOTH,) if who is Once.IN_GAME else None,
)
