"""Synonyms, stock phrases and amounts, from which the other modules compose."""

from collections.abc import Callable

from solvers.heaps.language.expressions import (
    applied,
    name,
    number,
)
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.grammar.engine import Grammar
from solvers.statements.reading.grammar.signals import OBLIGING_WORDS

GRAMMAR = Grammar()
rule, words = GRAMMAR.rule, GRAMMAR.words
# Words that some patterns name, but with which no rule is written: they stay `plain`.
SCENERY = (
    "старший младший материал лавр знакомый добрый информация критерий кубик лицо луч наш процесс речь сосед товарищ"
    " традиция список перечень классический стандартный рамка готовиться устать старшинство разновидность заклинание"
    " волшебство договоренность уговор турнир любитель отдохнуть отвлечься подготовка учеба дело секунда сигнал"
)


def clause(pattern: str, action: Fact | Callable[..., Fact | tuple[Fact, ...] | None], name: str = "linked") -> None:
    """Add a kind of clause. A `linked` one may start with a conjunction; a plain `clause` may not; an `aside` is
    tried only where no other fits."""

    def facts(**captures: object) -> tuple[Fact, ...] | None:
        made = action(**captures) if callable(action) else action
        return made if made is None or isinstance(made, tuple) else (made,)

    rule(name, pattern, facts)


def table(name: str, patterns: dict[object, str]) -> None:
    """Add a rule that turns each pattern into its constant."""
    for value, pattern in patterns.items():
        rule(name, pattern, value)


words(
    link="[и | а [вот] | но | однако | причём | также | так же | кроме того | зато | поэтому | наконец | итак"
    " | короче | в (первых | вторых | третьих) | спрашиваться | хотя !бы"
    " | тогда как | в тот время как | of_course"
    " | помимо 'этого' | [они] !!Past (договориться | условиться) [также] что] [при этом | ещё | также | в тот же время"
    " | вместе с тот | тем не менее | всё же | наконец]",
    stone="камень | 'кам' | 'шт' | камешек | камушек | фишка | спичка | монета | предмет | штука | орех | яблоко"
    " | жетон | палочка"
    " | конфета | шарик | карандаш | пуговица | монетка | бусина | орешек",
    heap="куча",
    count="количество | число | кол во",
    player="игрок",
    rival="противник | соперник | оппонент | другой (игрок | участник) | партнёр | соперница | противница",
    may="мочь | можно | разрешаться | разрешить | разрешено | позволить | допускаться | иметь (право | возможность)"
    " | вправе | дозволяться | вольный",
    must=" | ".join(sorted(OBLIGING_WORDS)),
    forbidden="нельзя | невозможно | невозможный | запретить | запрещено | запрещаться | недопустимый | недоступный"
    " | не may | не смочь | правило [игра] (запрещать | не (позволять | разрешать | допускать))",
    do="делать | сделать | совершить | совершать | выполнить | выполнять | осуществить | произвести"
    " | осуществлять | производить | проделать | проделывать",
    use="do | использовать | использоваться | применить | применять | применяться | выполняться | выбрать | выбирать"
    " | воспользоваться | пользоваться",
    win="выиграть | выигрывать | победить | побеждать | (одержать | одерживать) победа"
    " | победа (одержать | одерживать | праздновать) | (добиться | добиваться | достичь | достигать) (победа | выигрыш)"
    " | (прийти | приходить) к победа",
    lose="проиграть | проигрывать",
    get="получить | получать | набрать | собрать | оставить | создать | достичь | достигнуть | добиться | набирать"
    " | оставлять | добиваться | собирать | накопить | образовать | достигать | скопить | сформировать",
    be="быть | стать | становиться | оказаться | оказываться | остаться | оставаться | находиться | лежать | иметься"
    " | получиться | получаться | составлять | составить | содержаться | набраться | набираться | являться | появиться"
    " | появляться | насчитываться | накапливаться | накопиться | собираться | собраться | образоваться"
    " | накопиться | скопиться | скапливаться | храниться | стоять | расти | плавать | висеть | высветиться"
    " | высвечиваться | загореться",
    either="(или | либо) [же]",
    that_is="то есть | иначе говоря | другой слово | иной слово | а именно | а значит",
    when="когда | если | как только | едва [только] | лишь только | (в | на) (тот | такой) [самый] (момент | случай"
    " | ход | миг | секунда | 'минуту' | мгновение) [когда | если | как] | в (момент | случай) (когда | если)"
    " | тогда [и только тогда] когда | после того (как | ход когда)"
    " | при условие (что | если)",
    act="ход | действие | операция | шаг | вариант | команда | возможность | преобразование",
    by_choice="[^ (также | тоже)] (по | на) [свой | его | собственный] (выбор | усмотрение | желание) [игрок"
    " | ходить [игрок]] | ^ [в | из | к] (какой | который) [именно] ([он | игрок] [сам] (захотеть | хотеть | пожелать"
    " | выбрать | захотеться | хотеться)"
    " | {решать | выбирать, [игрок | он | 'ходящий'], [сам]} ^) | ^ как ((решить | захотеть) (игрок | он)"
    " | [он] (счесть | посчитать) нужный) ^ | ^ (что | который) [именно] [do] {решать | выбирать, игрок | он, [сам]} ^",
    of_course="как [и] (всегда | обычно | водиться | 'положено' | и 'раньше') | конечно [же] | разумеется | естественно"
    " | по (традиция | 'прежнему') | 'по-прежнему' | (по | согласно) ('правилам' | 'условию' | 'условиям') [игра"
    " | задача]",
    # A noun or an adjective that no rule is written with, as in a name or in the scenery of a story.
    plain="!telling_word !Player !Number (Noun | Adjective)",
    just="ровно | точно | строго | в точность",
    this_task="в (этот | данный) (задание | задача | вопрос)",
    board="[картонный] (табличка | (экран | табло | дисплей) [plain | калькулятор] | листок | доска | лист [бумага]"
    " | карточка | тетрадь | блокнот | бумага | бумажка | калькулятор | счётчик | счёт | память [компьютер])",
    opening="(в | на) (начальный | 'нач' | исходный | стартовый | первоначальный | изначальный) (момент [время | игра]"
    " | позиция | этап | ситуация) | (в | к | на | перед | до | с | при) [самый] [момент] (начало | старт) [игра]"
    " | изначально | первоначально | вначале | сначала | исходно"
    " | в первый момент | перед первый ход | в (начальный | исходный) состояние | поначалу"
    " | (до | к [момент]) первый ход !named"
    " | когда игра (начинаться | начаться) | перед игра | сперва | (игра начинаться | начинаться игра) (когда"
    " | с тот что)"
    " | (initial (позиция | состояние | данные | условие) | начало [игра] | старт) ^",
)
rule("clause", "link it=linked")
# "Будем считать, что…" leads into what is given, and into nothing that a question may claim.
words(granted="[мы] [быть] (считать | полагать) что | здесь | далее | известно что")

_ORDINALS = ("первый", "второй", "третий", "четвёртый", "пятый", "шестой", "седьмой", "восьмой", "девятый", "десятый")
table("ordinal", dict(enumerate(_ORDINALS, 1)))
rule("ordinal", "it=Number ('й' | 'м' | 'ым' | 'ой' | 'ом' | 'го' | 'ю' | 'ую')")
rule("heap_letter", "!('первых' | 'вторых' | 'третьих') n=ordinal", lambda n: "abcd"[n - 1] if 1 <= n <= 4 else None)
table("heap_letter", {"a": "левый | FirstColour", "b": "правый | SecondColour"})

rule("named", "it=Player")
rule("named", "игрок !Word n=Number !stone !act !раз", lambda n: n + 1 if n in (1, 2) else None)
rule("named", "!Player n=ordinal игрок", lambda n: n + 1 if n in (1, 2) else None)  # 2 and 3: by the order of play

rule(
    "named",
    "!Player !!(('первый' | 'второй') (не | Finite | able) | ('первого' | 'второго') (having | lacking)) n=ordinal",
    lambda n: n + 1,
)

rule(
    "opening",
    "перед [первый] ход p=named | (перед тот как | до тот как) p=named do [свой] первый ход",
    lambda p: p in (0, 2) or None,
)

# A number, an unknown, or a small formula of them.
rule("term", "n=Number !(!!Tight Letter)", lambda n: number(n))
rule("term", "x=unknown", lambda x: name(x))
rule("term", "n=Number ('*' | !!Tight) x=unknown", lambda n, x: applied("*", n, name(x)))
rule("term", "x=unknown '*' n=Number", lambda n, x: applied("*", n, name(x)))
table("round_number", {10: "десяток:sing", 12: "дюжина:sing", 50: "полсотня | 'полсотни'", 100: "сотня:sing"})
rule("term", "n=round_number [^ n=Number]", lambda n: number(n))
rule("term", "!!Word k=Number !^ десяток:gent", lambda k: number(10 * k))
rule("unknown", "x=Letter", lambda x: None if x in "WLDABC" else x)
table("colour", {"a": "FirstColour", "b": "SecondColour"})
words(colours="FirstColour и SecondColour | SecondColour и FirstColour")
rule("formula", "it=term")
table("operator", {"+": "'+'", "-": "'-'", "*": "'*'"})
rule("formula", "x=term sign=operator y=term", lambda x, sign, y: applied(sign, x, y))
