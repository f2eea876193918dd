"""Remarks that change nothing, or nothing in most games: on the supply of stones, on passing, on one heap at a time."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import FirstMover, NoRepeat, Rounded
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    to_move="[для того] чтобы [(игрок | они) мочь] (do [свой | любой] ход | ходить | лепить stone)"
    " | для ([совершение | выполнение | осуществление] [свой | любой [count]] ход | это | игра)",
    we_say="[для (простота | определённость)] [мы] [быть | можно !!(считать что)] (говорить | считать | считаться"
    " | полагать | предполагаться | сказать | напомнить"
    " | принято (говорить | считать)) [что] | (договориться | условиться) (считать | говорить) что | по определение",
    owner="(у | в распоряжение)"
    " ([оба | каждый [из]] (mover | они | ребята | plain) | оба | каждый | Player и [у] Player) | под рука",
    boundless="неограниченный | бесконечный | достаточный | не ограниченный | безграничный | неисчерпаемый"
    " | неограничен | [ничто | никак] не (ограничить | ограничиваться | лимитировать) | неиссякаемый | бездонный"
    " | сколь угодно большой",
    endless="(boundless | необходимый [to_move]) (count | запас | набор) | любой (нужный | необходимый) count"
    " | [всегда] достаточно [count | много] | в (избыток"
    " | достаток) | (неограниченно | бесконечно | сколько угодно | сколь угодно) [много] | вдоволь | хоть отбавлять"
    " | полно | предостаточно | сколько (нужно | потребоваться) | [всегда] (хватать | хватить) | в boundless count"
    " | всегда найтись | любой count !!(stone !Any)",
    spare="[colours | дополнительный | запасной | свободный | лишний | новый | использовать | необходимый | нужный"
    " | недостающий | чистый] [!!для to_move] (stone | снег)",
    never_ending="[никогда] не (кончаться | заканчиваться | закончиться | кончиться | иссякать | иссякнуть)",
    of_supply="to_move | [[который] (быть | иметься)] owner | в запас | который (mover | он) may putting [в heap]"
    " | который {располагать | обладать, mover} | доступный [игрок] | игрок доступный | рядом | лежать"
    " | [они | игрок] выдать | (мешок | plain) с !!endless | plain_place | (в | на) plain | считаться | считать"
    " | всегда | быть | иметься | в свой распоряжение | для добавление [в heap] | в мешок | на (любой [count] ход"
    " | (весь | любой) [игра | партия]) | при этом",
)
clause(
    "[we_say] !endless {of_supply*, [[оба] mover (иметь [доступ к] | располагать | обладать)], endless spare}"
    " | mover не ограничить в (count | запас) spare | [we_say] {of_supply*, [запас | count] spare, boundless | endless"
    " | never_ending | [игрок] (браться | брать | добавляться) из ([общий] endless | запас который boundless)}"
    " | {of_supply*, [[игрок] (браться | брать) из], [spare]} (мешок | запас | plain)"
    " (в который (они | spare) | spare в который | где (они | spare)) (endless | never_ending)"
    " | {of_supply*, [стоять]} (мешок | запас) из который [mover] may брать endless spare"
    " | we_say запас spare boundless"
    " | {of_supply*, (недостаток | нехватка | дефицит) [в] spare | ограничение (на | по) (count | запас) spare,"
    " нет | не (бывать | быть | возникать) | [mover] не испытывать}",
    Note.SUPPLY,
)
words(
    passing="(пропускать | пропустить | пропуск) [свой] ход | [свой] ход (пропускать | пропустить)"
    " | (отказаться | отказываться) от [свой] ход | пасовать | пас",
    altering="изменить | изменять | менять | изменяться | меняться | затрагивать | трогать",
    of_no_account="(размер | вес | форма) [и (вес | форма | цвет)] [камень:plur] (значение не иметь | не важный)",
    one_only="(только | лишь | ровно) один",
    ruled_out="forbidden | ['правилами'] не предусмотреть",
    in_sight="(count stone | сколько stone) [be] [в heap] | [весь] ход:plur [rival | друг друг] | [размер"
    " | состояние] heap"
    " | правило [игра] | [текущий] позиция",
    any_times="сколько угодно раз [подряд] | несколько раз [подряд] | многократно | неоднократно | без ограничение"
    " | (любой | неограниченный) count раз",
    of_stones="[count | размер] (stone | heap) [в heap]",
)
clause(
    "{passing, [mover] ruled_out} | не !!Gerund passing | [никакой] (другой | иной)"
    " (ход | действие | вариант [ход] | операция) [в игра | с heap | у mover] (нет | [do] ruled_out"
    " | не (существовать | бывать) | правило:plur не предусматривать)"
    " | (ходить | [do] ход) (обязательно | обязательный)"
    " | {оставить | оставлять, heap, без изменение | неизменный, forbidden} | [каждый] player must (do ход"
    " | ходить) [в свой очередь] ^"
    " | {больше | другой, 'ничего', do, forbidden}",
    Note.NO_PASS,
)
clause(
    "{[per_move], [mover], [may], altering [count stone], (one_only | (только | лишь | ровно) в один) (heap"
    " | of_heaps)} | {altering, [одновременно], [сразу] (оба | два) heap [сразу | одновременно], [per_move], forbidden}"
    " | [один | каждый | любой] act [всегда] (применяться | относиться | делаться | выполняться | совершаться)"
    " [только | лишь | ровно] (к | в | с | над) один heap [by_choice]"
    " | ^ !!Gerund (оставить | оставлять) (другой | второй) heap (без изменение | неизменный | прежний)"
    " | {(оба [добавлять] [per_move] | весь [добавлять] per_move) stone, класться | добавляться,"
    " в один [и тот же] heap} !Any"
    " | {ходить, [одновременно | сразу] в (оба | два) heap [сразу | одновременно], forbidden}"
    " | {[count stone в] ([сам] другой heap | второй heap !!при | ^ 'другую' | ^ 'другая'), [при этот],"
    " (не altering | оставаться (прежний | без изменение | неизменный | нетронутый))}",
    Note.ONE_HEAP,
)
clause(
    "{per_move, [mover], [may], use | делаться, one_only (действие | операция | команда | из (они | этот act))}"
    " | {mover, [сам], выбирать | решать, какой [именно] (act | из [этот] act) use} !Any"
    " | {mover, [сам], выбирать | решать, в какой [именно] heap (putting [stone] | ходить)} !Any"
    " | {mover, выбирать, act, by_choice | сам | самостоятельно} !Any"
    " | mover [сам] выбирать [и] heap и (действие | ход) !Any"
    " | объединять куча:plur forbidden | выбор (heap | ход | действие) [оставаться] за игрок"
    " | {[с | в | из] [какой | какой именно] (куча:sing | действие) [altering | работать | ходить | use], игрок,"
    " выбирать | решать, сам | самостоятельно | by_choice | заново | каждый раз заново, [каждый раз]}"
    " | ограничение на count ход нет | count ход не ограничить"
    " | [оба] mover [всегда] (видеть | знать) in_sight [и [видеть | знать] in_sight]"
    " | {[оба] игрок | оба, [всегда | в (каждый | любой) момент], известный | видный, in_sight} !Any"
    " | [весь | номер] ход:plur {(для | у) каждый игрок | [каждый] игрок, нумероваться | считаться | отсчитываться,"
    " отдельно | по отдельность}"
    " | [это] игра с полный информация | {случайность, [в игра], нет}"
    " | {[один] игрок, do, два ход подряд, не мочь} !Any | [один] игрок не мочь ходить (дважды | два раз) подряд !Any"
    " | {[сделать] ход, отменить | отменять, нельзя} !Any | {(брать | взять) ход назад, нельзя} !Any"
    " | время на [обдумывание] ход не ограничить"
    " | {[весь возможный] (ход:plur | партия:plur), удобно (изображать | изобразить | представлять), в вид дерево}",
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
    "(убрать | взять | забрать | снять | удалить | отложить) stone {в игра, [больше], не"
    " (участвовать | возвращаться | использоваться)} | (убрать | взять | забрать) stone (выбывать | выходить) из игра",
    Note.NO_ADDING,
)
words(between_heaps="из (один heap в другой | heap в heap) | между куча:plur")
clause("{shifting, [stone], between_heaps, forbidden}", Note.ONE_HEAP)
# "Забирать камни и пропускать ход нельзя."
rule("no_deed", "passing", (Note.NO_PASS,))
rule("no_deed", "shifting [stone | они] between_heaps", (Note.ONE_HEAP,))
rule(
    "no_deed",
    "sign=putting !Single stone [(в | из) heap]",
    lambda sign: (Note.NO_TAKING if sign == "-" else Note.NO_ADDING,),
)
clause("!!Opens {[mover] forbidden, [ни] notes=no_deed ((и | или | ни | ^) notes=no_deed)+} !Any", lambda notes: notes)
clause("^ ({сверху, [[значение] unknown], не ограничить} | верхний граница [для unknown] нет) ^", Note.NO_CEILING)
clause(
    "{(размер | вместимость) heap | count stone в heap | общий count stone, [сверху], [ничто"
    " | никак] не ограничить} | heap вмещать endless stone"
    " | heap мочь быть сколь угодно большой",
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
table(
    "changing_one_way",
    {
        Note.NO_TAKING: "расти | увеличиваться | возрастать | добавляться | прибавляться | не (убираться | забираться"
        " | уменьшаться | убывать)",
        Note.NO_ADDING: "убывать | уменьшаться | убираться | забираться | таять"
        " | не (добавляться | увеличиваться | расти)",
    },
)
clause(
    "(!!Opens | ^) {of_stones, [из heap], [this_task | в [этот] игра], [с каждый ход | всегда], [[мочь] только],"
    " note=changing_one_way} !Any",
    lambda note: note,
)
clause(
    "!!Opens {!Single stone, may только sign=putting} !Any",
    lambda sign: Note.NO_ADDING if sign == "-" else Note.NO_TAKING,
)
clause("!!Opens {уменьшать, of_stones, forbidden} !Any | каждый ход увеличивать of_stones !Any", Note.NO_TAKING)
clause("!!Opens {увеличивать, of_stones, forbidden} !Any | каждый ход уменьшать of_stones !Any", Note.NO_ADDING)
clause(
    "{[набор] ход:plur | правило [игра] | возможность:plur, [у | для] (оба [игрок] | игрок | both),"
    " [иметь | доступный] (одинаковый | один и тот же)} !Any | оба игрок иметь одинаковый (набор ход"
    " | возможность) !Any",
    Note.SAME_MOVES,
)
clause(
    "{ход:plur, [mover] may, repeat} ^"
    " | {(один и тот же | любой | каждый [из]) (ход | действие), may, use | repeat, any_times}"
    " | !!Opens ([никакой] ограничение на [repeat] ход:plur нет | {repeat ход [rival], не запретить}) !Any",
    Note.MAY_REPEAT_ANY,
)
clause("{(остальной | прочий) ход:plur, may, repeat, [свободно | сколько угодно [раз]]} ^", Note.MAY_REPEAT_OTHERS)
clause(
    "!!Opens {may, altering | ходить | do, [ход], [в | с] любой (heap | of_heaps)} !Any"
    " | !!Opens mover не обязательно ходить в тот же heap что и rival !Any",
    Note.ANY_HEAP,
)
clause(
    "!!Opens как [именно] stone распределить между куча:plur ('неважно' | не 'важно' | значение не иметь)", Note.SUMMED
)
clause(
    "{'ничьих' | 'ничьей' | 'ничья', [в [этот] игра], не бывать | нет | невозможный | быть не мочь}"
    " | игра не мочь finish вничью",
    Note.NO_DRAW,
)
clause(
    "(сумма | (суммарный | общий) count) [stone] [в all_heaps] (значение не иметь"
    " | не иметь значение | роль не играть | не играть роль | не важный | не учитываться | 'неважна')"
    " | [внимание] (считать | учитывать | смотреть) не [на] сумма !Any",
    Note.SUM_IGNORED,
)
clause(
    "(значение | число) unknown {[заранее], известный [оба] игрок | игрок известный"
    " | неизвестный} | [весь] stone (одинаковый [и неразличимый] | неразличимый | неделимый"
    " | [ничто] не отличаться друг от друг) [они of_no_account] !Any | !!Opens of_no_account !Any"
    " | {stone, делить на часть, нельзя} !Any | весь число:plur [в задача] целый !Any"
    " | heap общий для (оба [игрок] | игрок) !Any",
    Note.TURNS,
)
clause("игра конечный !Any | игра всегда finish победа один из игрок", Note.NO_DRAW)
clause("mover находиться в равный условие", Note.SAME_MOVES)

# "Заметим, что…" also opens a solution, so it may lead only into what no reasoning could be taken for.
words(
    noting="('заметим' | 'отметим' | 'напомним'"
    " | 'напоминаем' | 'подчеркнём' | 'уточним' | учесть:impr | помнить:impr | не забывать:impr | гарантироваться"
    " | обратить внимание | [стоить | следовать | 'важно' | нужно] (отметить | заметить | учитывать | учесть"
    " | помнить)) что | 'важно' ^^"
)
clause(
    "!!Opens noting facts=linked",
    lambda facts: facts if all(isinstance(fact, Note | FirstMover | Rounded | NoRepeat) for fact in facts) else None,
    "clause",
)
