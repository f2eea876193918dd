"""Who ended the game, and by what deed: "игрок, сделавший последний ход", "кто первым получит 59 камней"."""

from solvers.statements.reading.facts.conditions import EMPTY, EQUAL_HEAPS, about, bounded
from solvers.statements.reading.facts.rules import Winner
from solvers.statements.reading.grammar.game.conditions import measured
from solvers.statements.reading.grammar.game.endings import reached_by
from solvers.statements.reading.grammar.lexicon import rule, words

words(
    # "Соперник сделавшего ход" is not the one who made it.
    someone="тот [самый] [people | из (people | они)] | !(!игрок people !^ Participle | rival !^ Participle) people"
    " | первый [player | из player] !!([у] (кто | который) | Participle)",
    who="['кто' | 'который' | 'которая' | 'которые' | ^ 'что'] [[первый] (суметь | смочь | успеть) !!(firstly"
    " Infinitive)] | [кто | который] ([первый] (удаться | удаваться) !!(firstly Infinitive)"
    " | !!([первый] 'это' удаться | достаться)) | у (кто | который) [первый] получиться !!Infinitive"
    " | (кто | который) (прийтись | приходиться | вынудить | вынужденный) !!last_move",
    firstly="[свой ход:ablt !!первый] [первый | впервые | ('раньше' | 'быстрее') [rival | другой]] [свой ход:ablt]",
    obtain="[свой ход] [смочь | суметь] !(reach limit !([stone] (or_so | ^ may | '+'))) (get [rival] | записать"
    " | написать | назвать | вывести | построить | (перейти | прийти) в) [после свой ход | свой ход]",
    result="[такой] [игровой | суммарный]"
    " (позиция [letters] | два heap | heap | пара [число | heap] | ситуация | count stone !!(что | чтобы | при))",
    wherein="([count stone] в | при | для) который | что | где | когда | [состоять] из | содержать | с | чтобы"
    " | от который | размер",
    closing_one="последний | завершать | заключительный | финальный | решать",
    brings_end="[который] (привести {к (завершение | окончание | конец), the_game} | (завершить | закончить) the_game)"
    " | upon_which over",
    that_goal="этот | такой | указать | задать | нужный | необходимый | требовать | требуемый | целевой",
    last_move="{do, [этот] (closing_one | победный)+ (ход | действие) [в [этот] the_game] [brings_end"
    " | перед (завершение | окончание) the_game]} | [свой ход] (завершить | закончить) (the_game | 'её') [свой ход]"
    " | 'её' (завершить | закончить) | (on_whose_move | на (кто | который)) over"
    " | [первый] (do ход | свой ход:ablt) brings_end | {последний, do [свой] ход | ходить | сходить | походить}"
    " | 'последним' !!Participle altering куча:sing | (положить | добавить) последний stone | {!!(Past"
    " | Participle) (putting | pressing | altering) [!Single stone | count stone] [[aiming] куча:sing], 'последним'"
    " | 'последней'} ^ | только что (ходить | сходить | do ход) | whose_move ([be] closing_one | brings_end) | (за кто"
    " | у кто) [be] последний ход | автор closing_one ход",
    whose_move="чей (act | нажатие) | (act | нажатие) (который | кто)",
    on_whose_move="(после | благодаря | в результат) whose_move"
    " | (на | при | в) whose_move !(detail* (уже | лежать | находиться | иметься | содержаться | 'есть'"
    " | 'было')) !(place* bound) | 'чьим' ход",
    that_move="(записать | написать | get) that_goal ((count | joint_count) [stone] | значение | результат | позиция"
    " | сумма | heap) ['первым'] | get (result удовлетворять that_goal условие | (финальный | конечный"
    " | заключительный) позиция) | do (that_goal условие | условие ((окончание | завершение) [the_game] | победа))"
    " | do (этот | такой) ход | это (do | добиться) | ((do | добиться | достичь) (это | этот)"
    " | этот добиться) [свой ход] | {do | добиться | reach, 'это' | 'этого', первый} | добиться выполнение that_goal"
    " условие"
    " | !!Participle (do (ход | 'его') | ходить | сходить | походить) !!([player] [thereby] verdict) | !!Past (do ход"
    " | ходить | сходить | походить) (^ | в этот момент) | ('его' | 'это') do | {прийти | привести [the_game], (в"
    " | к) ('неё' | that_goal позиция)} | get столько [stone] [или more] ^ | ('её' | 'его') get | get ('её' | 'их')"
    " | {туда | до ('неё' | that_number), добраться | дойти} | reach (that_number | [этот] цель) | 'это' удаться"
    " | автор этот ход | [whose_move | do ход [который]] {привести, к 'этому'} | {довести, до 'этого'} ^"
    " | довести (куча:sing | count [stone]) до that_goal (размер | count | значение | отметка | порог)"
    " | !!Participle do ход !!cause | (on_whose_move | у кто) (это (произойти | случиться | получиться)"
    " | {that_goal условие, [быть] (выполнить | выполниться), [впервые]})",
    last_stone="{putting | достаться, (последний | весь остаться) stone, [(из | с) (heap | стол)]}",
)
rule(
    "reaching",
    "firstly obtain firstly [result [wherein | в] | тот (что | чтобы) | чтобы] it=condition"
    " | firstly do так (что | чтобы) it=condition | (on_whose_move | после (кто | который) | (при"
    " | на) кто) it=condition | у (кто | который) firstly (после ход | !!(на board | стать | получиться | оказаться"
    " | measure | выйти)) [выйти] it=condition | do ход ([который] привести к | после который) it=condition"
    " | whose_move (привести | приводить) к [тот что | result wherein] it=condition",
)
rule(
    "reaching",
    "[чей ход] firstly ((довести | доводить | do [куча:sing !!размер]) details=detail+ [до]"
    " | do !!(Number [stone] or_so | comparison Number)) test=test",
    reached_by,
)
rule(
    "reaching",
    "[чей ход] firstly (довести | доводить | добить | changing | опустить | поднять | снизить | наполнить)"
    " (куча:sing | count [stone] [this_heap]) до test=test | firstly"
    " (дойти | добраться | довести | добить | дотянуть | догнать | опуститься | спуститься | подняться) до test=test"
    " | firstly (свести | сводить) (куча:sing | count [stone] [this_heap]) (к | до) test=test",
    reached_by,
)
rule("reaching", "firstly !!(exceed | reach) it=test")
rule(
    "reaching",
    "firstly (obtain result | (довести | доводить) (куча:sing | details=detail+)) sign=comparison (из | до | в) n=limit"
    " [stone]",
    lambda sign, n, details=(): measured(bounded(sign, n), details),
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
    "[someone] who last_move [that_is [someone] who firstly (that_move | last_move) ^^]",
    Winner(True),
)
rule(
    "finisher",
    "'последний' !Any | ('ходившего' | 'сходивший' | 'ходивший' | 'походивший') (^ | !!verdict) | last_move player"
    " | последний ((сходить | ходить) player | player !!Participle do ход)",
    Winner(True),
)
rule(
    "finisher",
    "[someone] who !(первый (do ход | ходить | сходить | походить) (^ | !Any)) firstly that_move"
    " | !!Participle that_move player | (этот | такой) игрок | он !!и",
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
    " | (someone who | 'кто' | !!Participle | !!(чей | у кто)) reached=reaching [that_is [someone] who last_move]",
    lambda reached: Winner(True, reached),
)
