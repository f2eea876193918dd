"""Clauses that change nothing: headings, definitions, the supply of stones, and worked examples.

Those with a free wording are `aside`s: an opening that commits the sentence to its subject, and then words from
a closed list, in which no rule could be written.
"""

from typing import Literal

from solvers.statements.facts import Example, Heading, Note
from solvers.statements.grammar.lexicon import clause, rule, table, words

rule("numbered", "it=Number")
rule("numbered", "code=Code", lambda code: int(code.partition(".")[0][:9]))
words(problem="задание | задача | вопрос | упражнение | пункт", tag='"№" (Number | Code) | Credit')
clause('^ problem ["№" | номер] n=numbered [& !^^ tag] | ^ n=numbered problem', lambda n: Heading(n), "clause")
clause('("№" | !!Line) n=numbered (^^ | !!Capital | !!Credit | !!"№")', lambda n: Heading(n, titled=False), "clause")
clause('^ problem ["№"] Number [Number] Number ^', Note("heading"), "clause")
words(source="егэ | егкр | фипи | кегэ | демо | демоверсия | апробация | открытый вариант | информатика | статград | тип | уровень (базовый | средний | сложный)")
clause("Credit | source (source | Number | Code)* | tag source (Number | Code)* ", Note("heading"), "clause")
clause(
    "(выполнить | решить) [следующий] [Number] задание | (ответить | дать ответ) на [следующий] [Number] вопрос | вписать правильный ответ"
    " | прочитать текст и выполнить задание | ^ ответ ^^ !Any",
    Note("heading"),
)
words(
    earlier='(в | из) (problem ["№"] (Number | Code) | [Number | предыдущий | прошлый | первый] problem [выше]) | выше | ранее',
)
clause(
    "(для | в | по) ([условие] [этот | тот же | данный] игра [[который] описать] earlier | описать [выше] игра | (этот | тот же) игра | условие [игра] earlier)",
    Note("same game"),
)

words(
    to_move="[для того] чтобы (do ход | ходить | лепить stone) | для (ход | совершение ход | выполнение ход | это)",
    endless="(неограниченный | бесконечный | достаточный | достаточно) (count | запас) | (неограниченно | бесконечно | сколько угодно) [много]",
)
clause(
    "[to_move] (у mover [to_move] [быть | иметься] | mover иметь) endless (stone | снег) [to_move]"
    " | [запас | count] stone [у mover] [to_move] (не ограничить | неограниченный | не ограниченный | неограничен) [to_move]",
    Note("supply"),
)
clause(
    "[[быть] (говорить | считать) что] (player иметь | у player [быть]) выигрышный стратегия если он able win against"
    " | (стратегия [игрок] (называться | считаться) выигрышный | выигрышный (называться | называть | назвать) стратегия) (если [он | игрок] [able] | enabling) win against",
    Note("definition"),
)
clause("игрок играть (рационально | оптимально | правильно | безошибочно) [that_is без ошибка]", Note("definition"))
words(
    strategy_word="описать | стратегия | игрок | значить | какой | ход | он | должный | должен | сделать | в | любой | ситуация | который"
    " | мочь | встретиться | при | различный | игра | противник | соперник | выигрышный | не | следовать | включать | играть | по | этот | она"
    " | являться | для | безусловно | то | есть | гарантировать | выигрыш | независимо | от | дальнейший | нужно | надо | это | указать | победа | приводить | к"
)
clause("(описать [выигрышный] стратегия | в описание [выигрышный] стратегия) (& !Capital strategy_word)+", Note("definition"), "aside")
words(
    notation='[мы] [быть] (такой | этот) (позиция | пара [число] | комбинация stone) [в игра] [мы] [быть] (обозначать | обозначить | записывать | называть | назвать) [как]'
    " | [мы] быть называть этот пара [число]"
)
clause("notation (Position | позиция)", Note("definition"))

words(
    example_word="Number | Position | Player | stone | heap | count | be | get | may | do | putting | changing | multiplying | scaling | mover"
    " | если | пусть | то | тогда | в | во | из | за | на | при | после | перед | для | с | у | к | по | и | или | либо | а | но | так | как | только | что | этот | такой"
    " | ход | позиция | один | другой | первый | второй | третий | любой | следующий | иметь | раз | вдвое | втрое | начало | игра | начальный | свой | уже | мы"
    " | обозначать | обозначить | чётный | нечётный | нужно | возможный | вариант | который | сумма | пара | элемент | задать | равный | more | less | сначала | затем"
    ' | перейти | результат | округление | деление | заменить | меньший | больший | "/" | "=" | "+" | "*" | достаточно | исходный | соответственно | потому | поскольку | есть | всего',
)
table(
    "example_part",
    {
        (): "example_word",
        ("restriction",): "не | нельзя | невозможно | удвоение | хватить | запретить | недоступный",
        ("winner",): "finish | завершить | победитель | win | lose",
    },
)
rule("example_part", "выигрышный стратегия | чтобы выиграть", ())
rule("example_rest", "(!sentence_like said=example_part)+", lambda said: tuple(sorted(set(said))))
words(sentence_like="!Player !Letter Capital")


def _example(said: tuple[Literal["restriction", "winner"], ...] = (), sequel: bool = False) -> tuple[Example, ...]:
    return tuple(Example(sequel, shows) for shows in said) or (Example(sequel),)


clause("([так] например | к пример | пример) [said=example_rest]", _example, "aside")
words(
    sequel="[тогда] [per_move] [из [этот] позиция [Position] | из она] [per_move] [mover | Player] may [per_move] (get | перейти) | тогда | чтобы выиграть он достаточно"
    " | пусть | из [позиция] (Number | Position)"
)
clause("sequel said=example_rest", lambda said: _example(said, True), "aside")
clause("(если Player (putting | get | multiplying) | get Number stone Player) said=example_rest", lambda said: _example(("restriction", *said), True), "aside")
