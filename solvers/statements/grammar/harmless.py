"""Clauses that change nothing: headings, definitions, the supply of stones, and worked examples.

Those with a free wording are `aside`s: an opening that commits the sentence to its subject, and then only words in
which no rule could be written.
"""

from typing import Literal

from solvers.statements.facts import Example, Heading, Note
from solvers.statements.grammar.lexicon import clause, rule, table, words

rule("numbered", "it=Number")
rule("numbered", "code=Code", lambda code: int(code.partition(".")[0][:9]))
words(
    problem="задание | тип | задача | вопрос | упражнение | пункт",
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
    " | прочитать текст и выполнить задание [Number [Number] Number] | (показать | скрыть | ввести) ответ ^^"
    " | ^ ответ [^^ Number+] ^^",
    Note("heading"),
)
words(
    earlier="(в | из) [условие] (problem ['№'] (Number | Code)"
    " | [Number | ordinal | предыдущий | прошлый | первый | предшествовать] problem [выше]) | выше | ранее",
)
clause(
    "(для | в | по) ([условие] [этот | тот же | данный] игра [[который] описать | описание который привести] earlier"
    " | условие problem Number | описать [выше] игра"
    " | (этот | тот же | такой же) игра | условие (игра | задача) тот же | [описать] условие [игра] earlier)",
    Note("same game"),
)

words(
    to_move="[для того] чтобы (do ход | ходить | лепить stone) | для (ход | совершение ход | выполнение ход | это)",
    endless="(неограниченный | бесконечный | достаточный | достаточно) (count | запас)"
    " | (неограниченно | бесконечно | сколько угодно) [много]",
)
clause(
    "[to_move] (у [оба] mover [to_move | в запас] [быть | иметься] | mover иметь) endless ([colours] stone"
    " | снег) [to_move]"
    " | [запас | count] stone [у mover | в запас] [to_move] (сколько угодно | не ограничить | неограниченный"
    " | не ограниченный | неограничен) [to_move]",
    Note("supply"),
)
clause(
    "[[быть] (говорить | считать) что] (player иметь | у player [быть]) выигрышный стратегия если он able win against"
    " [that_is against] | выигрышный стратегия это [такой] стратегия при который игрок [able] win against"
    " | (стратегия [игрок] (называться | считаться) выигрышный"
    " | выигрышный [стратегия] (называться | называть | назвать) стратегия)"
    " (если [он | она | игрок] [able | позволять him] | enabling [игрок]) (win"
    " | приводить к (победа | выигрыш)) against",
    Note("definition"),
)
clause(
    "[оба] игрок играть (рационально | оптимально | правильно | безошибочно) [that_is без ошибка]", Note("definition")
)
words(
    strategy_word="!Number !Player !stone !heap !putting !changing !multiplying !scaling !ruling !repeat !ordinal"
    " !последний !нельзя !запретить !запрещено !если !finish Word"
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
clause("notation (Position | позиция)", Note("definition"))

# An example may use any words but those that bring in a rule, and must hold figures.
words(
    restricting="не !less | нельзя | невозможно | невозможный | запретить | запрещено | запрещаться | недоступный"
    " | должный | должен | обязать | только !что | лишь",
    deciding="finish | завершить | победитель | победа | win | lose",
    ruling="пропустить | пропускать | переложить | перекладывать | ничья | теперь | подряд | также | дополнительно"
    " | кроме | каждый | всегда | никогда",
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
    "([так | пусть] например | так ^ !!если | к пример | пример) (!!figures said=example_rest | !Any)",
    _example,
    "aside",
)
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
