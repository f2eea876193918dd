"""Remarks that change nothing, or nothing in most games: on the supply of stones, on passing, on one heap at a time."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import FirstMover, NoRepeat, Rounded
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    to_move="[для того] чтобы [(игрок | они) мочь] (do [свой | любой] ход | ходить | лепить stone)"
    " | для ([совершение | выполнение | осуществление] [свой | любой [count]] ход | это | игра)",
    we_say="[мы] [быть] (говорить | считать | считаться | полагать | предполагаться | сказать | напомнить"
    " | принято (говорить | считать)) [что] | (договориться | условиться) (считать | говорить) что | по определение",
    owner="(у | в распоряжение)"
    " ([оба | каждый [из]] (mover | они | ребята | plain) | оба | каждый | Player и [у] Player) | под рука",
    boundless="неограниченный | бесконечный | достаточный | не ограниченный | безграничный | неисчерпаемый"
    " | неограничен | [ничто | никак] не (ограничить | ограничиваться | лимитировать) | неиссякаемый"
    " | сколь угодно большой",
    endless="(boundless | необходимый [to_move]) (count | запас) | [всегда] достаточно [count | много] | в (избыток"
    " | достаток) | (неограниченно | бесконечно | сколько угодно | сколь угодно) [много] | вдоволь | хоть отбавлять"
    " | полно | предостаточно | сколько (нужно | потребоваться) | [всегда] (хватать | хватить) | в boundless count",
    spare="[colours | дополнительный | запасной | свободный | лишний | новый | использовать | необходимый | нужный]"
    " (stone | снег)",
    of_supply="to_move | [[который] (быть | иметься)] owner | в запас | который mover may putting"
    " | который {располагать | обладать, mover} | доступный [игрок] | игрок доступный | рядом | лежать"
    " | [они | игрок] выдать | (мешок | plain) с !!endless | plain_place | (в | на) plain | считаться | считать"
    " | всегда | быть | иметься | для добавление | на (любой [count] ход | (весь | любой) [игра | партия]) | при этом",
)
clause(
    "[we_say] !endless {of_supply*, [[оба] mover (иметь [доступ к] | располагать | обладать)], endless spare}"
    " | mover не ограничить в (count | запас) spare | [we_say] {of_supply*, [запас | count] spare, boundless | endless"
    " | [никогда] не (кончаться | заканчиваться | закончиться | кончиться) | [игрок] (браться | брать) из endless}"
    " | {of_supply*, (недостаток | нехватка | дефицит) [в] spare | ограничение (на | по) (count | запас) spare,"
    " нет | не (бывать | быть | возникать) | [mover] не испытывать}",
    Note.SUPPLY,
)
words(
    passing="(пропускать | пропустить | пропуск) [свой] ход | [свой] ход (пропускать | пропустить)"
    " | (отказаться | отказываться) от [свой] ход | пасовать | пас",
    altering="изменить | изменять | менять | изменяться | меняться | затрагивать | трогать",
    one_only="(только | лишь | ровно) один",
    ruled_out="forbidden | не предусмотреть",
)
clause(
    "{passing, [mover] ruled_out} | не !!Gerund passing | [никакой] (другой | иной)"
    " (ход | действие | вариант [ход] | операция) [в игра | с heap] (нет | [do] ruled_out | не (существовать | бывать))"
    " | (ходить | ход) (обязательно | обязательный) | [каждый] player must (do ход | ходить) [в свой очередь] ^"
    " | {больше | другой, 'ничего', do, forbidden}",
    Note.NO_PASS,
)
clause(
    "{[per_move], [mover], [may], altering [count stone], (one_only | (только | лишь | ровно) в один) (heap"
    " | of_heaps)} | {altering, [одновременно], [сразу] (оба | два) heap [сразу | одновременно], [per_move], forbidden}"
    " | [один | каждый | любой] act [всегда] (применяться | относиться | делаться | выполняться | совершаться)"
    " [только | лишь | ровно] (к | в | с | над) один heap [by_choice]"
    " | ^ !!Gerund (оставить | оставлять) (другой | второй) heap (без изменение | неизменный | прежний)"
    " | {[count stone в] (другой heap | второй heap !!при | ^ 'другую' | ^ 'другая'), [при этот],"
    " (не altering | оставаться (прежний | без изменение | неизменный))}",
    Note.ONE_HEAP,
)
clause(
    "{per_move, [mover], [may], use | делаться, one_only (действие | операция | команда | из они)}"
    " | mover [сам] выбирать [и] heap и (действие | ход) !Any"
    " | объединять куча:plur forbidden | выбор (heap | ход | действие) [оставаться] за игрок"
    " | {[с | в | из] [какой | какой именно] (куча:sing | действие) [altering | работать | ходить | use], игрок,"
    " выбирать | решать, сам | самостоятельно | by_choice | заново | каждый раз заново, [каждый раз]}"
    " | ограничение на count ход нет | count ход не ограничить | [оба] mover [всегда] (видеть | знать)"
    " (сколько stone в heap | count stone в heap | весь ход [rival | друг друг] | ход друг друг | heap)"
    " [и знать правило] | ход:plur (каждый игрок | игрок) (нумероваться | считаться) (отдельно | по отдельность)",
    Note.TURNS,
)
clause(
    "[никакой] (другой | иной) ограничение нет | ^ 'третьего' не 'дано' | не 'то' и другой"
    " (сразу | одновременно | вместе) | ^ [только] что то один ^ | [больше] (ход больше | ход) не (делаться | 'делают')"
    " ^ !!(judgement) | {use | совмещать, (два | оба | несколько) действие, per_move | одновременно | сразу, forbidden}"
    " | совмещать (действие | ход) forbidden",
    Note.TURNS,
)
clause(
    "(убрать | взять | забрать | снять | удалить) stone {в игра, [больше], не"
    " (участвовать | возвращаться | использоваться)} | (убрать | взять | забрать) stone (выбывать | выходить) из игра",
    Note.NO_ADDING,
)
words(between_heaps="из (один heap в другой | heap в heap) | между куча:plur")
clause("{shifting, [stone], between_heaps, forbidden}", Note.ONE_HEAP)
# "Забирать камни и пропускать ход нельзя."
rule("no_deed", "passing", (Note.NO_PASS,))
rule("no_deed", "shifting [stone] between_heaps", (Note.ONE_HEAP,))
rule(
    "no_deed",
    "sign=putting !Single stone [(в | из) heap]",
    lambda sign: (Note.NO_TAKING if sign == "-" else Note.NO_ADDING,),
)
clause("!!Opens {[mover] forbidden, [ни] notes=no_deed ((и | или | ни | ^) notes=no_deed)+} !Any", lambda notes: notes)
clause("^ ({сверху, [unknown], не ограничить} | верхний граница [для unknown] нет) ^", Note.NO_CEILING)
clause(
    "(размер heap | count stone в heap) [сверху] [ничто | никак] не ограничить | heap вмещать endless stone",
    Note.NO_LIMIT,
)
clause("и endless (spare | 'запасных') ^ | ^^ !!Any 'запасных' [stone] endless ^", Note.SUPPLY, "clause")
clause(
    "!!Opens {sign=putting, !Single stone, [(в | из) heap], forbidden} [^ [may] только !!Infinitive putting] !Any",
    lambda sign: Note.NO_TAKING if sign == "-" else Note.NO_ADDING,
)
clause(
    "^ !Single stone [только] !!Speaking sign=putting !Any",
    lambda sign: Note.NO_ADDING if sign == "-" else Note.NO_TAKING,
)
clause(
    "{[набор] ход:plur | правило [игра], (у | для) (оба [игрок] | игрок | both), одинаковый | один и тот же} !Any",
    Note.SAME_MOVES,
)
clause(
    "{ход:plur, [mover] may, repeat} ^"
    " | {один и тот же ход, may, use | repeat, сколько угодно раз | несколько раз [подряд]}",
    Note.MAY_REPEAT_ANY,
)
clause("{(остальной | прочий) ход:plur, may, repeat, [свободно | сколько угодно [раз]]} ^", Note.MAY_REPEAT_OTHERS)
clause("!!Opens {may, altering | ходить | do, [ход], [в | с] любой (heap | of_heaps)} !Any", Note.ANY_HEAP)
clause("{'ничьих' | 'ничьей' | 'ничья', [в [этот] игра], не бывать | нет | невозможный | быть не мочь}", Note.NO_DRAW)
clause(
    "(сумма | (суммарный | общий) count) [stone] [в all_heaps] (значение не иметь"
    " | не иметь значение | роль не играть | не играть роль | не важный | не учитываться | 'неважна')"
    " | [внимание] (считать | учитывать | смотреть) не [на] сумма !Any",
    Note.SUM_IGNORED,
)
clause(
    "[оба] mover знать правило [игра] | (значение | число) unknown {[заранее], известный [оба] игрок | игрок известный"
    " | неизвестный} | [весь] stone (одинаковый | [ничто] не отличаться друг от друг) !Any | время на ход не ограничить"
    " | ход:plur (нумероваться | считаться) {(для | у) каждый игрок, отдельно}",
    Note.TURNS,
)
clause("игра конечный !Any | игра всегда finish победа один из игрок", Note.NO_DRAW)
clause("mover находиться в равный условие", Note.SAME_MOVES)

# "Заметим, что…" also opens a solution, so it may lead only into what no reasoning could be taken for.
words(
    noting="('заметим' | 'отметим' | 'напомним'"
    " | 'напоминаем' | 'подчеркнём' | 'уточним' | учесть:impr | помнить:impr | не забывать:impr | гарантироваться"
    " | [стоить | следовать | 'важно' | нужно] (отметить | заметить | учитывать | учесть | помнить)) что | 'важно' ^^"
)
clause(
    "!!Opens noting facts=linked",
    lambda facts: facts if all(isinstance(fact, Note | FirstMover | Rounded | NoRepeat) for fact in facts) else None,
    "clause",
)
