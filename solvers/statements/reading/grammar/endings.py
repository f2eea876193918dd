"""When the game ends, and who has won."""

from dataclasses import replace

from solvers.heaps.language.expressions import Node, compared
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import EMPTY, EQUAL_HEAPS, HEAP, about, as_reached, is_exact, opposite
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import End, Gloss, Heaps, Otherwise, Winner
from solvers.statements.reading.grammar.conditions import Details, measured
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    finish="завершаться | завершиться | заканчиваться | закончиться | оканчиваться | окончиться | кончаться"
    " | кончиться | прекращаться | прекратиться | останавливаться | подходить к конец | 'заканчивают' | 'завершают'"
    " | 'прекращают' | 'останавливают' | 'конец' | остановиться"
    " | [считаться | быть] (завершить:past | окончить:past | закончить:past | оконченный | законченный | завершённый)",
    the_game="игра",
    over="{the_game, finish, [сразу [же] | немедленно | тут же | тогда]} | (конец | окончание) [игра] [наступать]"
    " | (условие | момент) (окончание | завершение | конец) [игра] | завершение игра | 'всё' (finish | ^)"
    " | стоп [the_game finish]",
    end_is="(условие (окончание | завершение) [игра] | (конец | окончание | завершение) игра) (deemed | служить)",
    a_move="[ни один | очередной | свой | следующий] ход",
    stuck="не (мочь | смочь) (do a_move [по правило] | ходить | сходить | походить)"
    " | не иметь (ход | возможность do a_move)",
    no_moves="[очередной | один из] player stuck | forbidden do a_move | {do, a_move} forbidden"
    " | a_move (невозможный | невозможно)"
    " | [возможный | допустимый] ход [больше] (не (остаться | оставаться) | нет)",
)


def _reached(test: Node, details: Details = ()) -> Node | None:
    return measured(as_reached(test), details)


rule("ending", "it=condition | ([один из | любой из] player | кто (то | нибудь | либо) [из (игрок | они)]) it=reaching")
rule("cause", "when [выполняться [следующий] условие] it=ending")
rule("cause", "в (один | любой) из два случай !!(Any* either) it=condition")
rule("cause", "[тот] ход:ablt который it=reaching")
rule(
    "cause",
    "[сразу] (после | на | в) [тот | такой | первый] ход upon_which it=condition | тот ход upon_which it=condition",
)
rule("cause", "(при | по | в момент) it=attainment")
rule("attainment", "(достижение | получение) [куча:ablt] test=test", _reached)
rule("attainment", "(наличие | появление) it=condition")
rule("cause", "при !!(measure | count) it=condition")
rule("cause", "(при [появление] | на [отметка]) !!([this_heap] Number [stone] or_so) it=condition")
words(upon_which="(после | в результат | на) который")
clause(
    "over (condition=cause | в тот момент condition=condition) | condition=cause [то] over",
    lambda condition: End(condition),
)
clause(
    "end_is (condition=attainment | (момент | ситуация | позиция) (когда | в который) condition=condition)",
    lambda condition: End(condition),
)
clause(
    "(конец | окончание | финиш | критерий (окончание | завершение) | (конечный | финальный) позиция ^ любой wherein"
    " | (победный | конечный | финальный) позиция ^ | условие (окончание"
    " | завершение)) [игра] [при] condition=condition",
    lambda condition: End(condition),
)
words(
    become="стать | оказаться | остаться | reach | exceed | появиться | набраться | получиться | 'будет' | опустеть"
    " | накопиться | собраться | образоваться | arrive",
    goes_on="((the_game | так) (продолжаться | идти | длиться | вестись) | [people | они] (играть | ходить)"
    " | ход:plur (делаться | продолжаться)) [до тот (пора | момент)]",
)
rule(
    "until",
    "details=detail* не reach n=limit [stone] или не exceed [that_number]",
    lambda n, details=(): measured(compared(HEAP, ">=", n), details),
)
rule("until", "([один из] player | кто (то | нибудь | либо) [из (игрок | они)]) не it=reaching")
rule("until", "details=detail* не !!become test=test", _reached)
rule("until", "!(detail* не (become | be | finish)) test=test", lambda test: None if is_exact(test) else opposite(test))
rule(
    "until",
    "[this_heap] (быть | иметься | оставаться) stone [this_heap] | [this_heap] не (кончиться | закончиться) stone"
    " | stone не (кончиться | закончиться)",
    about(EMPTY, "sum"),
)
clause(
    "goes_on (пока condition=until | (до [тот | первый] момент (когда | как) | до тот как) condition=condition)",
    lambda condition: End(condition),
)
clause("(goes_on | the_game !!(до Number [stone] or_so)) до [достижение] test=test", lambda test: End(as_reached(test)))
clause(
    "{финальный | заключительный | конечный, deemed | is_called, [любой] позиция} (wherein | если) condition=condition",
    lambda condition: End(condition),
)
# After the moves, in the same sentence: "…или утраивают, пока камней не станет 70 или больше".
clause(
    "^ !Opens [до тот пора] пока !!(detail* не become) condition=until (^^ | !Any)",
    lambda condition: End(condition),
    "aside",
)
clause("^ !Opens до !!(Number [stone] or_so) condition=test ^", lambda condition: End(condition), "aside")
clause("over when no_moves | when no_moves [то] over", End(None))
clause("over (и | также) when no_moves", Note.ALSO_WHEN_STUCK)
clause(
    "{победный | выигрышный, is_called, и | также, [такой] ход upon_which любой (ответ | ход) rival [сразу] lose}",
    Note.WINNING_MOVE,
)

words(
    someone="тот [people | из (people | они)] | people | первый [player] !!([у] (кто | который) | Participle)",
    who="[кто | который | ^ 'что'] [[первый] (удаться | удаваться | суметь | смочь | успеть) !!(firstly Infinitive)]"
    " | (кто | который) (прийтись | приходиться | вынудить | вынужденный) !!last_move",
    firstly="[свой ход:ablt !!первый] [первый | впервые | ('раньше' | 'быстрее') [rival | другой]] [свой ход:ablt]",
    obtain="[свой ход] [смочь | суметь] (get [rival] | записать | написать | назвать | вывести"
    " | перейти в) [после свой ход"
    " | свой ход]",
    result="[такой] [игровой | суммарный] (позиция | два heap | heap | пара [число] | ситуация)",
    wherein="(в | при | для) который | что | где | когда | [состоять] из | содержать | с | чтобы | от который | размер",
    last_move="{do, [этот] (последний | завершать | заключительный | финальный | решать) ход [в [этот] the_game]}"
    " | [свой ход] (завершить | закончить) (the_game | 'её') | 'её' (завершить | закончить) | (on_whose_move"
    " | на кто) over"
    " | [первый] do ход [который] (привести к (завершение"
    " | окончание) | завершить) the_game | {последний, do [свой] ход | ходить | сходить | походить}"
    " | !!Past (putting | pressing) [!Single stone] ('последним' | 'последней') ^"
    " | только что (ходить | сходить | do ход)"
    " | whose_move ([be] последний | (завершить | закончить) игра | привести к (завершение | окончание | конец) игра)"
    " | (за кто | у кто) [be] последний ход | автор (последний | завершать | заключительный) ход",
    whose_move="чей (act | нажатие) | (act | нажатие) (который | кто)",
    on_whose_move="(после | благодаря | в результат) whose_move | (на | при"
    " | в) whose_move !(detail* уже) !(place* bound) | 'чьим' ход",
    that_move="(записать | написать | get) (этот | такой) (count [stone] | значение | результат | позиция | сумма"
    " | heap) | do (этот | такой) ход | это (do | добиться) | ((do | добиться | достичь) (это | этот)"
    " | этот добиться) [свой ход]"
    " | {do, 'это', первый} | !!Participle (do (ход | 'его') | ходить | сходить"
    " | походить) !!([player] [thereby] verdict)"
    " | !!Past (do ход | ходить | сходить | походить) (^ | в этот момент) | ('его' | 'это') do | {прийти"
    " | попасть, в ('неё' | (этот | такой) позиция)} | get столько [stone] [или more] ^ | ('её' | 'его') get"
    " | {туда | до 'него'"
    " | до 'неё', добраться | дойти} | reach (that_number | [этот] цель) | 'это' удаться | автор этот ход"
    " | [whose_move] {привести, к 'этому'} | {довести, до 'этого'} ^"
    " | довести (куча:sing | count [stone]) до (такой | этот) (размер | count | значение | отметка | порог)"
    " | !!Participle do ход !!cause | (on_whose_move | у кто) это (произойти | случиться | получиться)",
    last_stone="{putting | достаться, (последний | весь остаться) stone, [(из | с) (heap | стол)]}",
)
rule(
    "reaching",
    "firstly obtain firstly [result [wherein | в] | тот (что | чтобы) | чтобы] it=condition"
    " | firstly do так (что | чтобы) it=condition | (on_whose_move | после (кто | который) | при кто) it=condition"
    " | у (кто | который) firstly (после ход | !!(на board | стать | получиться | оказаться)) it=condition"
    " | do ход ([который] привести к | после который) it=condition"
    " | whose_move (привести | приводить) к [тот что | result wherein] it=condition",
)
rule(
    "reaching",
    "[чей ход] firstly ((довести | доводить | do) details=detail+ [до] | do !!(Number [stone] or_so"
    " | comparison Number)) test=test",
    _reached,
)
rule(
    "reaching",
    "[чей ход] firstly (довести | доводить | добить | changing | опустить | поднять | снизить | наполнить) (куча:sing"
    " | count [stone] [this_heap]) до test=test | firstly (дойти | добраться | довести | добить | дотянуть"
    " | догнать | опуститься | спуститься | подняться) до test=test"
    " | firstly (свести | сводить) (куча:sing | count [stone] [this_heap]) (к | до) test=test",
    _reached,
)
rule("reaching", "firstly !!(exceed | reach) it=test")
rule(
    "reaching",
    "firstly (obtain result | (довести | доводить) (куча:sing | details=detail+)) sign=comparison (из"
    " | до | в) n=limit [stone]",
    lambda sign, n, details=(): measured(compared(HEAP, sign, n), details),
)
rule("reaching", "firstly (сравнять | уравнять) (count stone в all_heaps | all_heaps)", EQUAL_HEAPS)
rule(
    "reaching",
    "!(добавить | положить) !достаться last_stone | !!достаться last_stone | firstly get пустой heap"
    " | опустошить (куча:sing | весь heap)",
    about(EMPTY, "sum"),
)

# Whoever ended the game, as a winner; the verdict may turn that round.
rule(
    "finisher",
    "[someone] who last_move [that_is [someone] who firstly get такой (heap | позиция | count stone) ^^]",
    Winner(True),
)
rule(
    "finisher",
    "('ходившего' | 'сходивший' | 'ходивший' | 'походивший') (^ | !!verdict) | last_move player | последний (сходить"
    " | ходить) player",
    Winner(True),
)
rule(
    "finisher",
    "[someone] who firstly that_move | !!Participle that_move player | (этот | такой) игрок | он !!и",
    Winner(True, refers=True),
)
rule(
    "finisher",
    "[someone] who last_move that_is [someone] who reached=reaching",
    lambda reached: Winner(True, reached, restates=True),
)
rule(
    "finisher",
    "[someone] who last_move ([и] [someone] who reached=reaching | после который reached=condition)"
    " | (someone who | кто | !!Participle) reached=reaching [that_is [someone] who last_move]",
    lambda reached: Winner(True, reached),
)
words(
    deemed="[быть] (считаться | признаваться | объявляться | признать | объявить) | be | 'это' | 'считают'"
    " | 'объявляют'"
    " | 'признают' | 'выходит'",
    victor="победитель | победительница | выигравший",
)
table(
    "verdict",
    {
        True: "[!'игра' !'партия' the_game | the_game !!('выиграна')] win | win ('её' | [в] the_game)"
        " | victor [[в] the_game | наоборот | при этом | в этот случай | тогда] [deemed] | deemed (victor [игра] | win)"
        " | (выиграть:past | победить:past) deemed"
        " | the_game deemed 'выигранной' | кто win ^^ !!тот | (plain | heap) (забирать | получать) that_is win"
        " | лавр победитель (получать | awarded) | победитель определяться (просто"
        " | так) [это] | (победа | выигрыш) (awarded | [оставаться] за) | (забирать | получать"
        " | праздновать) победа",
        False: "(lose | терпеть поражение) ['её' | [в] the_game] [deemed] | deemed lose"
        " | (поражение | проигрыш) awarded",
    },
)
words(
    thereby="сразу [же] | немедленно | автоматически | тут же | тем самый | of_course",
    awarded="присуждаться | доставаться | достаться | засчитываться | принадлежать",
    the_other="['его' | 'её'] rival | второй игрок | ('второй' | 'другой') !!verdict",
)


def _judged(wins: bool, end: Winner) -> Winner:
    return replace(end, last_mover=wins)


rule(
    "judgement",
    "[в этот (случай | момент) | тогда] wins=verdict [of_course] end=finisher"
    " | end=finisher [тот] [и] [thereby] wins=verdict",
    _judged,
)
rule("judgement", "wins=verdict не someone who last_move а the_other", lambda wins: Winner(not wins))
rule("judgement", "wins=verdict (rival (игрок | тот) who | someone who не) last_move", lambda wins: Winner(not wins))
rule(
    "judgement",
    "wins=verdict someone (перед whose_move | к whose_move | к начало whose_move) reached=condition",
    lambda wins, reached: Winner(not wins, reached),
)
rule(
    "judgement",
    "wins=verdict someone (чей rival | rival (который | кто)) (last_move | !(чей | у | после"
    " | on_whose_move) reached=reaching)",
    lambda wins, reached=None: Winner(not wins, reached),
)
rule("outcome", "it=judgement")
rule(
    "outcome",
    "wins=verdict the_other | the_other wins=verdict",
    lambda wins: Winner(not wins),
)
rule("outcome", "wins=verdict (он | этот игрок) | (он | этот игрок) wins=verdict", lambda wins: Winner(wins))
rule("outcome", "(этот | такой) ход [deemed] проигрышный", Winner(False))

clause(
    "it=judgement [[и] (на | после) ('этом' | 'этого') over | (и | ^) the_game [на 'этом'"
    " | при 'этом'] [thereby] finish !when !cause]",
    lambda it: it,
)
clause(
    "если condition=ending [то] it=judgement и over ^",
    lambda condition, it: (
        None if it.reached or it.provided or not it.last_mover else (End(condition), replace(it, refers=False))
    ),
)
clause(
    "it=judgement (а | ^) (the_other (wins=verdict | wins=title) | wins=verdict the_other) ^^",
    lambda it, wins: it if wins != it.last_mover else None,
)
rule("title", "victor")
clause(
    "(если [же] | при !!property) first=condition [то] it=judgement [а] (если [же]"
    " | при !!property) second=condition [то] the_other",
    lambda first, it, second: (replace(it, provided=first), Winner(not it.last_mover, provided=second)),
)
clause(
    "если [же] first=condition [то] (end=finisher wins=verdict | wins=verdict end=finisher) [а] если [же]"
    " second=condition [то]"
    " then=verdict (^^ | !Any)",
    lambda first, end, wins, second, then: (
        replace(end, last_mover=wins, provided=first),
        Winner(then, provided=second),
    ),
)
# A letter may stand for the only heap: "победа при S ≥ 70".
rule("lettered", "unknown !!relation it=bound")
clause("over (при | when) condition=lettered", lambda condition: (End(condition), Heaps(1)))
clause(
    "(победа | выигрыш) (при | when) end=lettered | win [someone] (who firstly obtain | on_whose_move) end=lettered",
    lambda end: (Winner(True, end), Heaps(1)),
)
clause("после каждый ход count stone в all_heaps (перемножать | перемножаться) ^^ !!(если произведение)", Note.TURNS)
words(in_favour="победа | выигрыш:ablt | в польза")
clause("over in_favour it=finisher", lambda it: it)
clause(
    "over condition=cause ^ !!('победой' | 'выигрышем' | в) in_favour it=finisher"
    " | over in_favour it=finisher condition=cause",
    lambda condition, it: None if it.reached else (End(condition), replace(it, refers=False)),
)

clause(
    "(someone who | кто) end=reaching [тот] (заканчивать | завершать) the_game и wins=verdict",
    lambda end, wins: Winner(wins, end),
)
clause(
    "!!Opens must !!Infinitive end=reaching ^^ it=judgement",
    lambda end, it: replace(it, reached=end, refers=False) if it.refers and it.last_mover else None,
)
clause(
    "(!!Opens | !!Line) !!(Number [stone] or_so | comparison Number) provided=condition ^ [это] wins=bringing !Any",
    lambda provided, wins: Winner(wins, provided) if wins else Winner(wins, provided=provided),
)
clause("(условие (победа | выигрыш) | цель [игра]) ^ !!Infinitive last_move", Winner(True))
clause("when [один из] player end=reaching [то] over ('его' | 'её') wins=bringing", lambda end, wins: Winner(wins, end))
clause("!!Opens player wins=verdict ^ !!(firstly Gerund) end=reaching", lambda end, wins: Winner(wins, end))
clause("'стоит' игрок end=reaching (как | и) он [thereby] wins=verdict", lambda end, wins: Winner(wins, end))
clause(
    "((цель | задача) [[каждый] игрок | игра] | выигрыш | победа) (deemed | служить"
    " | ^) получение [result wherein] end=condition"
    " | (для (победа | выигрыш) | чтобы win) must чтобы после ход игрок end=condition"
    " | победный (deemed [тот] ход | ход [это] [тот | такой]) upon_which end=condition"
    " | ход upon_which end=condition ([завершать the_game и] приносить победа | [deemed] победный)",
    lambda end: Winner(True, end),
)
clause("^ ((на 'этом' | после 'этого') over | the_game (на 'этом' | после 'этого') finish) ^", Note.ENDS_THERE)
clause(
    "condition=cause [то] over in_favour it=finisher | !если condition=cause [то] it=judgement",
    lambda condition, it: None if it.reached else (End(condition), replace(it, refers=False)),
)
table("bringing", {True: "победа | выигрыш", False: "поражение | проигрыш"})
table("decisive", {True: "победный | выигрышный", False: "проигрышный"})
clause(
    "последний ход ((приносить | давать | означать) wins=bringing | (!!Finite wins=verdict | [deemed] wins=decisive)"
    " (^^ | !!Edge))",
    lambda wins: Winner(wins),
)
clause(
    "(для (победа | выигрыш) | чтобы win) [игрок] (must | достаточно | требоваться) end=reaching"
    " | !!Infinitive win [это] (значит | значить | означать) end=reaching | !!Opens must !!первый end=reaching"
    " | [каждый] mover (стремиться | стараться | пытаться) !!первый end=reaching | (цель | задача | условие победа"
    " | победа"
    " | выигрыш) [игра"
    " | [каждый] игрок | каждый] [это | состоять в том чтобы] end=reaching | (победа | выигрыш | цель"
    " | условие победа) [достигаться | наступать] [при"
    " | when] !Player end=condition",
    lambda end: Winner(True, end),
)
clause(
    "they (соревноваться | состязаться | выяснять | спорить) [в том] кто !!(первый | 'раньше'"
    " | 'быстрее') end=reaching",
    lambda end: (Winner(True, end), Note.PLAYERS),
)
clause("over [победа] when [один из] player end=reaching [и] он wins=verdict", lambda end, wins: Winner(wins, end))
clause(
    "(если (player | [после] ход игрок) | when (один из player | кто то [из игрок])) end=reaching [то] он wins=verdict"
    " | ^^ !!(Past Number) end=reaching ^ !!Past wins=verdict | player wins=verdict when [он] end=reaching"
    " | player wins=verdict when после ('его' | свой) ход end=condition"
    " | если после ход player end=condition [то] [over и] (он | этот игрок) wins=verdict",
    lambda end, wins: Winner(wins, end),
)
clause(
    "outcome=outcome & [но] [только] (если | при условие что) provided=condition"
    " | (за исключение | кроме) случай когда provided=condition [тогда | в этот случай] outcome=outcome"
    " | ([перебор ^^] если [же] [[случиться | произойти | получиться] перебор]"
    " | при перебор) provided=condition [то] [[это]"
    " перебор [и]]"
    " outcome=outcome",
    lambda outcome, provided: replace(outcome, provided=provided, refers=False),
)
clause(
    "(иначе | в противный случай | в остальной случай) outcome=outcome",
    lambda outcome: None if outcome.reached else Otherwise(outcome.last_mover),
)
clause("(иначе | в противный случай) the_other", Note.OTHERWISE_THE_OTHER)

clause(
    "если [же] first=condition [то] it=judgement [а] (если [же] (more | перебор) | при перебор) [то] outcome=outcome",
    lambda first, it, outcome: (
        (replace(it, provided=first), Otherwise(outcome.last_mover))
        if first.signs == ("<=",) and not outcome.reached
        else None
    ),
)
clause(
    "end=finisher wins=verdict если first=condition (и | а | но) then=verdict если second=condition",
    lambda end, wins, first, then, second: (
        replace(end, last_mover=wins, provided=first, refers=False),
        Winner(then, provided=second),
    ),
)
clause(
    "если [же] (он | этот игрок) [при этом] obtain provided=condition [то] outcome=outcome",
    lambda provided, outcome: None if outcome.reached else replace(outcome, provided=provided, refers=False),
)
clause("[это] игра (идти | вестись) в поддавки ^^ | это [игра в] поддавки ^^", Winner(False))
clause("и wins=verdict (иначе | в противный случай)", lambda wins: Otherwise(wins), "clause")
clause(
    "если [же] first=condition [то] it=judgement [а] если [же] (more | перебор | exceed) [то] the_other",
    lambda first, it: (replace(it, provided=first), Note.OTHERWISE_THE_OTHER) if first.signs == ("<=",) else None,
)
clause(
    "it=outcome если first=condition (и | а) wins=verdict если more ^",
    lambda it, first, wins: (
        (replace(it, provided=first, refers=False), Otherwise(wins)) if first.signs == ("<=",) else None
    ),
)
clause(
    "считаться что {[его] rival | он, do [свой] ход | win [свой] [очередной | следующий] ход, [при этом"
    " | в этот случай]}"
    " | [этот | такой] победа (засчитываться | считаться) ([как | за] ход [его] rival | [его] rival (как"
    " | за) [выигрыш | победа] ['его' | свой] [очередной | следующий] ход)",
    Note.COUNTS_AS_A_MOVE,
)


def _stuck(wins: bool) -> tuple[Fact, ...]:
    return End(None), Winner(not wins)


words(
    stuck_player="(someone who | кто) stuck | [someone] (кто | который) (нечего putting | (некуда | нечем) ходить)"
    " | (someone who | кто) остаться без ход | [someone] не !!Participle иметь ход"
    " | [someone] у (кто | который) (нет | не (остаться | оставаться | быть)) [ни один] [возможный | допустимый"
    " | доступный] ход",
)
clause(
    "wins=verdict stuck_player | stuck_player [тот] [и] wins=verdict | если player stuck [то] он wins=verdict"
    " | when no_moves [то] ((игрок | тот) to_play wins=verdict | wins=verdict (игрок | тот) to_play)",
    _stuck,
)

rule("gloss_part", "!Word n=Number", lambda n: (n,))
rule(
    "gloss_part",
    "state_word | measure | place | result | wherein | comparison | either | more | less | get | первый | someone"
    " | кто | !!Word Number | в | и",
    (),
)
clause(
    "that_is (!(!Player !Letter Capital) numbers=gloss_part)+",
    lambda numbers: Gloss(numbers) if len(numbers) == 1 else None,
    "aside",
)
