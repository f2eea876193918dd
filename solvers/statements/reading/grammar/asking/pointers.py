"""Which game a question is about: one stated before, or that one with other moves."""

from solvers.statements.reading.facts.notes import Note, SameGame
from solvers.statements.reading.facts.questions import Dropped
from solvers.statements.reading.facts.rules import Moves
from solvers.statements.reading.grammar.lexicon import clause, rule, words

rule(
    "that_task",
    "problem ['№' | номер] n=problem_number | n=Number problem | ('№' | номер) n=Number",
    lambda n: SameGame(n),
)
rule("that_task", "первый problem", SameGame(19))
rule("that_task", "(предыдущий | прошлый | предшествовать) problem", SameGame(previous=True))
rule("that_task", "problem выше", SameGame())
rule("earlier", "[выше | ранее] (в | из) [условие | текст] it=that_task [выше]")
rule("earlier", "выше | ранее", SameGame())
words(
    told="[который [быть]] (описать | привести | указать | рассмотреть | дать | задать | сформулировать)"
    " | (описание | условие | правило) который (привести | дать | описать)",
    very_same="этот [же] | тот же [самый] | такой же | данный | вышеописанный | исходный",
)
rule(
    "that_game",
    "[условие | правило | описание] [very_same] игра ([told] at=earlier | at=that_task)"
    " | [выше | ранее] told [at=earlier] (игра | условие | правило) [игра] [at=earlier]"
    " | [условие | правило | описание] very_same игра | [исходный | первоначальный] (условие | правило)"
    " ([игра] [told] at=earlier | [игра] at=that_task | (игра | задача) тот же)"
    " | (тот же [самый] | прежний) (условие | правило) [игра]",
    lambda at=None: at or SameGame(),
)
rule("that_game", "[условие | правило] предыдущий игра", SameGame(previous=True))
clause(
    "(для | в | по | при | использовать | пользоваться | воспользоваться | опираться на | на (основа | основание)"
    " | исходить из | согласно | рассмотреть | рассматриваться | вернуться к | снова рассмотреть | в (рамка | условие))"
    " at=that_game [что и also=earlier] | !!Capital !!(игра | условие | тот) at=that_game ^^"
    " | ((правило | условие) [игра] | игра) [остаться | оставаться]"
    " (тот же [самый] | такой же | прежний | не изменяться | без изменение) [(что | как) [и] at=earlier]"
    " | (правило | условие) [игра] как [и] at=earlier | ('см' | смотреть) [условие | описание игра] [в] at=that_task",
    lambda at=None, also=None: also or at or SameGame(),
)

clause("[только] this_task | [только] для этот (задание | задача | вопрос)", Note.THIS_QUESTION)
clause(
    "[пусть] теперь | [company | игрок] (изменить | поменять | [решить] (изменить | усложнить)) [немного] (правило"
    " | условие) [игра] | (правило | условие) [игра] [немного] (измениться | изменить | меняться | поменяться)",
    Note.NEW_RULES,
)
words(old_moves="(прежний | этот | описать | указать | старый | остальной) ход")
clause("(кроме | помимо | в дополнение к) old_moves | дополнительно", Note.ADDED_MOVES)
clause(
    "([в игра | к old_moves] (добавить | добавиться | добавляться | появиться | появляться) [в игра]"
    " | у игрок (появиться | появляться)) (ещё один | новый | дополнительный) ход",
    lambda: (Moves((), opens=True), Note.ADDED_MOVES),
)
clause("вместо which=some_moves", lambda which: Dropped(which))
clause(
    "this_task which=some_moves forbidden !Any | this_task forbidden which=some_moves !Any",
    lambda which: (Dropped(which), Note.THIS_QUESTION),
)
clause(
    "теперь (which=some_moves forbidden | forbidden which=some_moves) !Any",
    lambda which: (Dropped(which), Note.NEW_RULES),
)
clause("(разрешить | разрешено | доступный) только (такой | следующий) ход", Moves((), opens=True))
clause(
    "!!Opens ('всё' (тот же [самый] | так же | как 'раньше')"
    " | (продолжать | продолжить | работать | остаться | оставаться) [с | в] very_same игра"
    " | не менять (правило | условие)) ^",
    SameGame(),
)
clause(
    "([весь] остальной (правило:plur | условие:plur) | ['всё'] 'остальное') [остаться | оставаться]"
    " (прежний | тот же [самый] | без изменение | не (меняться | изменяться | измениться)) ^",
    Note.DEFINITION,
)
clause("(в | для) (новый | изменить:past) игра | по новый правило", Note.NEW_RULES)
