"""Which game a question is about: one stated before, or that one with other moves."""

from solvers.statements.reading.facts.notes import Note, SameGame
from solvers.statements.reading.facts.questions import Dropped
from solvers.statements.reading.facts.rules import Moves
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    a_task="problem | номер | пример",
    former="предыдущий | прошлый | предшествовать | предшествующий",
    of_this_paper="[(этот | данный | текущий) (вариант | работа | тест)]",
)
rule(
    "that_task",
    "(a_task ['№' | [под] номер] | '№') n=problem_number of_this_paper | n=Number [case_ending] a_task"
    " | n=spelt_out a_task",
    lambda n: SameGame(n),
)
rule("that_task", "первый a_task | a_task ['№'] exam_span", SameGame(19))
rule("that_task", "former [два] (a_task | шаг | пункт) ['№' in_digits]", SameGame(previous=True))
rule("that_task", "a_task выше", SameGame())
rule("earlier", "[выше | ранее] (в | из | к | перед) [условие | текст | формулировка] it=that_task [выше]")
rule("earlier", "из n=in_digits [case_ending] !a_task !stone", lambda n: SameGame(n))
rule("earlier", "выше | ранее | в (начало | условие !a_task)", SameGame())
words(
    told="[который [быть]] (описать | привести | указать | рассмотреть | дать | задать | сформулировать | представить"
    " | изложить | предложить | упомянуть | разобрать | определить:past | описываться | рассматриваться"
    " | !!Participle рассматривать) | (описание | условие | правило) который [быть] (привести | дать | описать"
    " | изложить | сформулировать | задать | указать | представить) | о который (говориться | сказать | идти речь"
    " | речь идти)",
    very_same="[всё] (этот [же] [самый] | тот же [самый]) | такой же | данный | вышеописанный | исходный | прежний"
    " | вышеуказанный | вышеприведённый | наш",
    terms_of="условие | правило | описание | 'данные' !!(a_task | из a_task)",
)
rule(
    "that_game",
    "[terms_of] [very_same] (игра | (задача | ситуация) !!told) [два 'игроков' | Player и Player"
    " | с stone] ([told] at=earlier | at=that_task) | [terms_of] [выше | ранее] told [at=earlier] (игра"
    " | terms_of) [игра] [at=earlier] | [terms_of] very_same игра | [исходный | первоначальный] terms_of"
    " ([игра] [told] at=earlier | [игра] at=that_task | (игра | задача) тот же)"
    " | [игра (с | по)] (тот же [самый] | такой же | прежний) terms_of [игра] [и [initial] terms_of]",
    lambda at=None: at or SameGame(),
)
rule("that_game", "[terms_of] former игра", SameGame(previous=True))
words(
    going_by="['всё'] (для | в | по | при) | использовать | пользоваться | воспользоваться | (опираться"
    " | основываться) на | на (основа | основание) | исходить из | согласно | в соответствие с | руководствоваться"
    " | применительно к | [снова | вновь] (рассмотреть | рассматриваться | рассматривать) | (вернуться | обратиться) к"
    " | (следующий | этот) (вопрос | задание) по | в (рамка | условие) | речь [идти] о"
)
rule("as_there", "(что | как) [и] it=earlier")
clause(
    "going_by at=that_game [also=as_there] | !!Capital !!(игра | условие | тот) at=that_game [also=as_there] ^^"
    " | (terms_of [игра] | игра) ([остаться | оставаться] ([всё] тот же [самый] | такой же | прежний"
    " | без изменение | не (изменяться | измениться | меняться)) [at=as_there] | at=as_there"
    " | совпадать с at=that_game | told at=earlier ^^)"
    " | [terms_of [игра]] ('см' | смотреть) [terms_of [игра]] (at=that_task | at=earlier)"
    " | (company | игрок:plur | они) [снова | опять | всё] [продолжать] играть (в | по) at=that_game",
    lambda at=None, also=None: also or at or SameGame(),
)

clause(
    "{(в | для) [весь] [три] problem ['№'] exam_span, рассматриваться | использоваться | описать | описываться,"
    " (один [и тот же] | общий) игра} ^",
    Note.DEFINITION,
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
    " | не (менять | изменять) (правило | условие) [игра]) ^",
    SameGame(),
)
clause(
    "([весь] остальной (правило:plur | условие:plur) | ['всё'] 'остальное') [остаться | оставаться]"
    " (прежний | тот же [самый] | без изменение | не (меняться | изменяться | измениться)) ^",
    Note.DEFINITION,
)
clause("(в | для) (новый | изменить:past) игра | по новый правило", Note.NEW_RULES)
