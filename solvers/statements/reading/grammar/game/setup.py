"""What lies before the players: how many heaps or numbers there are."""

from solvers.heaps.language.expressions import between, compared
from solvers.statements.reading.facts.conditions import HEAP
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Heaps, Range
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(a_and_b="'а' и ('б' | 'в')", alike="same | идентичный | равновеликий | равноценный | равночисленный")
rule(
    "heaps",
    "[[весь] тот же | 'всего' | только | уже] [n=Number [отдельный | разный | equal=alike]]"
    " [единственный !куча:plur | большой | 'большая' | небольшой | общий | некоторый | !!Adjective plain] heap"
    " [[(с | [состоять] из | !!Participle содержать) [некоторый count | несколько]] [одинаковый"
    " | !!Adjective plain] stone]",
    lambda n=1, equal=False: Heaps(n, equal) if 1 <= n <= 4 else None,
)
rule(
    "heaps",
    "пара куча:plur [[с] stone] | куча:plur [stone] a_and_b | два [отдельный] heap [stone] (левый и правый"
    " | ^ в каждый из который [be] some_stones"
    " | [[быть] (назвать | называть) 'их'] первый и второй | не обязательно same | оба общий | (маленький"
    " | малый) и большой | большой и (маленький | малый) | [naming] a_and_b | (произвольный | любой) размер | [с"
    " | из] colours [stone]) ^",
    Heaps(2),
)
rule(
    "heaps",
    "['всего'] [один] куча:sing [stone] ^ (в (который | 'ней') [be] | состоять из) (some_stones | !Single stone) ^",
    Heaps(1),
)
rule("counted_heaps", "!!(Number | пара) it=heaps")
words(
    heaps_are="((^^ | !!Edge) [в этот игра | здесь | на этот раз] куча | count 'куч') ['всего' | на этот раз | здесь"
    " | теперь | тут | снова | только | be]",
    some_stones="(некоторый count | несколько) stone",
    where_it_lies="!!Participle (lie before_them+ | written на board)",
)
words(
    before_them="(перед | между | у) (they | вы | мы)"
    " | там | 'сегодня' | перед себя | рядом | (на | посреди) (стол | [игровой] поле) | в [один] ряд | в игра"
    " | на этот раз | в (распоряжение they | они распоряжение) | plain_place | для игра ['им']",
    lie="лежать | находиться | иметься | быть | расположить | располагаться | дать | стоять | использоваться | выложить"
    " | насыпать | высыпать | собрать | сложить | нужный | понадобиться | разложить | храниться | плавать | расти"
    " | висеть | сидеть | жить | they (иметь | дать | даваться | выдать | выдаваться | предоставить) | участвовать"
    " | 'положили' | !!(Any* stone (^^ | !Any)) !(Any* Letter) ('кладут' | 'выкладывают')",
    written="записать | написать | выписать | гореть | высвечиваться | храниться | отображаться | показать | вывести"
    " | светиться | нарисовать | набрать:past | показываться | выводиться",
    presented="{lie, before_them*, [opening]} | {before_them+, [opening]}",
    on_board="[у игрок быть | before_them lie] board ((на | в) который written | с) | (на | в) board [written]",
)
rule("so_many_heaps", "n=Number", lambda n: Heaps(n) if 1 <= n <= 4 else None)
clause(
    "{n=heaps, lie, before_them*, [opening]} | presented n=heaps | (^^ | !!Edge | !!Line) n=counted_heaps ^"
    " | heaps_are n=so_many_heaps ^ !stone | (the_game (вестись | идти | начинаться | быть) (с | на)"
    " | [игровой] (состояние | позиция) [в] [игра] (задаваться | определяться | описываться | состоять из"
    " | представлять себя | [это] ^) | материал | игровой поле [это] | (на | в) который lie) n=heaps ^"
    " | в игра с n=heaps (^ | !!they) | {[некоторый count | несколько | весь] (!Single stone | !!Noun plain), lie, (в"
    " | на | по !!(Any 'кучам')) n=counted_heaps, before_them*} ^ | presented (some_stones | !Single stone)"
    " !!Participle lie (в | на | по !!(Any 'кучам')) n=heaps ^",
    lambda n: n,
)
clause(
    "presented n=Number непустой heap [stone]",
    lambda n: (Heaps(n), Range(compared(HEAP, ">=", 1))) if 1 <= n <= 4 else None,
)
table(
    "numbers", {1: "[один] [целый | натуральный] число", 2: "(пара | два) (целый | натуральный | положительный)* число"}
)
clause("(on_board | дать) n=numbers", lambda n: Heaps(n))
clause(
    "позиция [в игра] [это | be | задаваться | описываться] n=numbers [^ count stone в (heap | all_heaps)] ^",
    lambda n: Heaps(n),
    "aside",  # a definition may have the same words
)
clause("у they [один] [общий] куча:sing [stone] на двое ^ | ^ 'куча' ['всего' | только] 'одна' (^^ | !Any)", Heaps(1))
clause("(в | на) n=counted_heaps !Single stone ^^", lambda n: n)
clause("(представить:impr | вообразить:impr) [себя] [что] presented n=heaps", lambda n: n)
clause(
    "on_board (пара | два) [целый] неотрицательный [целый] число", lambda: (Heaps(2), Range(compared(HEAP, ">=", 0)))
)
clause(
    "count stone в [каждый] (all_heaps | heap) [opening] положительный | (оба | весь) heap непустой"
    " | [opening] куча:sing (не 'пуста' | 'непуста') ^"
    " | в каждый [из (они | который | куча) | heap] [be] (не less | хотя бы | как минимум) [по] один stone",
    Range(compared(HEAP, ">=", 1)),
)
clause(
    "count который известный [игрок] | (позиция | состояние) [в] [игра] [однозначно]"
    " [это | be | задаваться | определяться | описываться | is_called] [один число] count stone в куча:sing [перед"
    " ход] ^ | в [общий] куча:sing ([be] some_stones | lie !Single stone) ^ | presented some_stones ^"
    " | ^ !!(в каждый) in_each [be] [по] (some_stones | !Single stone) ^ | ^ общий для (оба [игрок] | игрок) ^"
    " | {is_called, этот число, позиция} ^ | на board written count stone [в heap] ^^",
    Note.KNOWN_SIZE,
)

# Stones of two colours in one heap are two heaps.
clause(
    "presented heap (содержать | из | с) colours stone | (складывать | класть) в [один] heap colours stone",
    lambda: (Heaps(2), Note.COLOURS),
)
clause("opening в heap мочь быть от m=Number до n=Number stone каждый цвет", lambda m, n: Range(between(m, HEAP, n)))
clause(
    "{opening | в initial heap, [в heap], мочь быть, any_of count [комбинация] [colours] stone} (в том число | включая)"
    " (zero | [heap мочь быть] (без stone | пустой))",
    Range(compared(HEAP, ">=", 0)),
)
