"""Clauses that change nothing: headings, definitions, the supply of stones, and worked examples.

Those with a free wording are `aside`s: an opening that commits the sentence to its subject, and then only words in
which no rule could be written.
"""

from typing import Literal

from solvers.statements.reading.facts.notes import Example, Heading, Note
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

rule("numbered", "it=Number")
rule("numbered", "code=Code", lambda code: int(code.partition(".")[0][:9]))
words(
    problem="задание | тип | задача | вопрос | упражнение | пункт",
    button="(показать | скрыть | спрятать | ввести | проверить | сохранить | посмотреть) [ответ | решение | разбор]"
    " [и (ответ | решение)] | решение | помощь | видеоразбор",
    line_end="^^ | !!Capital | !!Line | !!'№'",
    tag="'№' (Number | Code) | Credit | Number балл | продолжение",
)
clause("^ problem ['№' | номер] n=numbered [& !^^ tag] | ^ n=numbered problem", lambda n: Heading(n), "clause")
clause("('№' | !!Line) n=numbered (^^ | !!Capital | !!Credit | !!'№')", lambda n: Heading(n, titled=False), "clause")
clause(
    "(^ problem ['№'] | '№' | !!Line) n=Number [Number] m=Number ^",
    lambda n, m: Note("heading") if 19 <= n < m <= 21 else None,
    "clause",
)
words(
    source="егэ | егкр | фипи | кегэ | демо | демоверсия | апробация | открытый вариант | информатика | статград"
    " | тип | источник | демонстрационный (версия | вариант) | тренировочный работа | по информатика | основной волна"
    " | досрочный [волна | период] | вариант | 'i' | уровень (базовый | средний | сложный)"
)
clause("Credit | source (source | Number | Code)* | tag source (Number | Code)* ", Note("heading"), "clause")
clause(
    "(выполнить | решить) [следующий] [Number] задание | (ответить | дать ответ) на [следующий] [Number] вопрос"
    " | вписать правильный ответ"
    " | прочитать текст и выполнить задание [Number [Number] Number]"
    " | !!Capital button+ (!!Capital | !!Line | !!'№' | !Any)"
    " | ^ [ваш] ответ [^^ (!Line Number)+] line_end",
    Note("heading"),
)
words(
    earlier="(в | из) [условие] (problem ['№'] (Number | Code)"
    " | [Number | ordinal | предыдущий | прошлый | первый | предшествовать] problem [выше]) | выше | ранее",
)
clause(
    "(для | в | по) ([условие] [этот | тот же | данный] игра [[который] описать | описание который привести] earlier"
    " | условие problem Number | описать [выше] игра"
    " | (этот | тот же | такой же) игра | условие (игра | задача) тот же | [описать] условие [игра] earlier)"
    " | (в | по | для | при | использовать) (условие | правило) ([игра] [из] (problem ['№'] Number"
    " | (предыдущий | прошлый) problem) | игра earlier) | при тот же (условие | правило) [игра]",
    Note("same game"),
)

words(
    to_move="[для того] чтобы [игрок мочь] (do ход | ходить | лепить stone) | для ([свой] ход"
    " | совершение ход | выполнение ход | это)",
    we_say="[мы] [быть] (говорить | считать | считаться | полагать | предполагаться | сказать) что",
    owner="у [оба] mover | в распоряжение mover",
    endless="(неограниченный | бесконечный | достаточный | необходимый | не ограниченный) (count | запас)"
    " | [всегда] достаточно [count]"
    " | (неограниченно | бесконечно | сколько угодно) [много]",
)
clause(
    "[we_say] [to_move] (owner [to_move | в запас] [быть | иметься] | [оба] mover (иметь | располагать | обладать)"
    " | иметься) endless ([colours] stone | снег) [to_move]"
    " | [we_say] [запас | count] stone (to_move | [который (быть | иметься)] owner | в запас)* (сколько угодно"
    " | не ограничить | неограниченный | не ограниченный | неограничен | бесконечный | всегда (достаточно | хватать))"
    " [to_move]",
    Note("supply"),
)
clause("(пропускать | пропустить) [свой] ход forbidden | пропуск ход forbidden | другой ход нет", Note("no pass"))
clause("per_move [mover] may (изменить | изменять | менять) (только | ровно) один (heap | of_heaps)", Note("one heap"))
clause(
    "[we_say | напомнить что] (player (иметь | обладать) | у player [быть | иметься]) выигрышный стратегия"
    " (если | когда) [он] [able] surely_wins [that_is against]"
    " | (стратегия [игрок] (называться | считаться) выигрышный | [под] выигрышный [стратегия]"
    " (это | [быть] (называться | называть | назвать | пониматься | понимать | считаться | считать)) [такой] стратегия)"
    " (если [он | она | игрок] [able | позволять him] | enabling [игрок] [able] | который) surely_wins",
    Note("definition"),
)
words(
    surely_wins="[гарантированно | всегда] (win | приводить к (победа | выигрыш)) against [за конечный count ход]"
    " | against [able] win"
)
clause(
    "[we_say] [оба] игрок (играть | действовать) (рационально | оптимально | правильно | безошибочно"
    " | (наилучший | хороший | оптимальный) образ) [that_is без ошибка] [и стремиться (win | к победа)]",
    Note("definition"),
)
clause("[в весь случай] (обосновывать | обосновать) свой ответ [в весь случай]", Note("format"), "justify")
clause(
    "(неудачный [ход] (считаться | называться | [быть] (считать | называть)) [такой] ход"
    " | ход (считаться | называться) неудачный) (после который | если после он) rival able win [свой] [следующий ход]",
    Note("definition"),
)
clause("!!(в весь случай) justify", Note("format"))
words(
    strategy_word="игрок | rival | значит | значить | означать | это | описать | указать | какой | ход | он | она"
    " | must | do | в | при | для | по | от | с | на | к | и | а | не | то | есть | тот | любой | каждый | весь | свой"
    " | ситуация | позиция | который | мочь | встретиться | встречаться | возникнуть | различный | разный | возможный"
    " | игра | играть | стратегия | выигрышный | выигрыш | победа | включать | этот | данный | такой | являться | быть"
    " | безусловно | независимо | зависимость | вне | дальнейший | гарантировать | приводить | действие | как | ходить"
    " | следующий | следовать"
)
clause(
    "(описать [выигрышный] стратегия | в описание [выигрышный] стратегия) (& !Capital strategy_word)+",
    Note("definition"),
    "aside",
)
words(
    notation="[мы] [быть] [такой | этот] (позиция | пара [число] | комбинация stone) [в игра] [мы] [быть] (обозначать"
    " | обозначить | записывать | называть | назвать) [позиция и быть обозначать]"
    " [как | пара [число]]"
    " | [мы] быть называть этот пара [число]"
)
words(letter="Letter | 'х' | 'у'")
clause(
    "обозначить [как | через] (Position | letter letter) [игровой] позиция (когда"
    " | в который) в первый heap letter stone [а] во второй [heap] letter [stone]",
    Note("definition"),
)
clause("notation (Position | позиция) | пусть filling notation Position", Note("definition"))

# An example may use any words but those that bring in a rule, and must hold figures.
words(
    restricting="не !less | нельзя | невозможно | невозможный | запретить | запрещено | запрещаться | недоступный"
    " | должный | должен | обязать | только !что | лишь | разрешить | разрешено | разрешаться | доступный | допустимый"
    " | rival | при чётный",
    deciding="finish | завершить | победитель | победа | win | lose",
    ruling="пропустить | пропускать | переложить | перекладывать | ничья | теперь | подряд | также | дополнительно"
    " | кроме | каждый | всегда | никогда | причём | однако | (за | раз в) (игра | партия) | ещё раз | судья",
    new_sentence="!Player !Letter Capital",
)
table(
    "example_part",
    {
        (): "!restricting !deciding !ruling !чтобы Any | не !!less | чтобы !выиграть | выигрышный стратегия"
        " | чтобы выиграть",
        ("restriction",): "restricting",
        ("winner",): "deciding",
    },
)
rule("example_rest", "(!new_sentence said=example_part)+", lambda said: tuple(sorted(set(said))))
words(
    figures="(!Position Any)* (Position | !Word Number | Number stone Any* Number stone)",
    a_position="(!Position Any)* Position",
)


def _example(said: tuple[Literal["restriction", "winner"], ...] = (), sequel: bool = False) -> tuple[Example, ...]:
    return tuple(Example(sequel, shows) for shows in dict.fromkeys(said)) or (Example(sequel),)


clause(
    "([так | пусть] например | так ^ !!(если | из | иметь | при | пусть) | к пример"
    " | пример) (!!figures said=example_rest | !Any)",
    _example,
    "aside",
)
clause("иметь !!(heap из Number stone sequel) said=example_rest", _example, "aside")
clause(
    "(чтобы выиграть он достаточно | в начальный heap be Number) said=example_rest",
    lambda said: _example(said, True),
    "aside",
)
words(
    sequel="[тогда] [per_move] [из ([этот] позиция [Position] | Position | она | [этот | такой] heap)] [per_move]"
    " [mover | Player] may [per_move] (get | перейти)"
    " | тогда | !!a_position (если | так как | Player | из | после)"
)
clause("!!sequel !!figures sequel said=example_rest", lambda said: _example(said, True), "aside")
clause(
    "!!figures !a_position (если Player (putting | get | multiplying)"
    " | (get Number stone | action) [Player] (не мочь | нельзя) так как) said=example_rest",
    lambda said: _example(("restriction", *said), True),
    "aside",
)
