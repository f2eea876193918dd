"""What a question asks to report: of the starts that fit, or of its one start."""

from dataclasses import replace

from solvers.heaps.language.answers import (
    MAX,
    MIN,
    MIN_MAX,
    All,
    AnswerKind,
    Count,
    Extremes,
    Product,
    Sum,
    Winner,
    WinningMoveCount,
    WinningMoves,
)
from solvers.heaps.language.expressions import Node, applied, compared, every, is_unknown, name, number
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import remainder
from solvers.statements.reading.facts.notes import Note, SameGame
from solvers.statements.reading.facts.questions import SIZE, STARTS, TOTAL, Announcement, Ask, Listed
from solvers.statements.reading.facts.rules import Range, Start
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

_UNSAID = name("")
_MAX_PICKED = 100

words(
    order_to="найти:impr | указать:impr | определить:impr | назвать:impr | вычислить:impr | посчитать:impr"
    " | подсчитать:impr | перечислить:impr | выяснить:impr | подобрать:impr | установить:impr | отыскать:impr"
    " | выписать:impr | ['вам'] [(требоваться | нужно | необходимо | надо) ['было']] ('найти' | 'определить'"
    " | 'указать'"
    " | 'выяснить'"
    " | 'посчитать' | 'вычислить' | 'назвать' | 'узнать' | 'подобрать' | 'отыскать') | узнать:impr | 'ищем'"
    " | 'найдём' | сказать:impr | 'спрашивают' | 'спрашивали' | 'спрашивается' | 'требовалось' ['найти']"
    " | ('просят' | 'просили') ['найти' | 'указать' | 'определить'] | 'определим' | рассчитать:impr | сосчитать:impr"
    " | восстановить:impr | угадать:impr | отгадать:impr | 'хотят' | 'интересует'"
    " | который ('находит' | 'найдёт' | 'определяет' | 'определит' | 'выводит' | 'выведет' | 'вычисляет')"
    " | (помочь:impr [named] | попробовать:impr | ваш задача | предлагаться) ('найти' | 'определить' | 'узнать')",
    request="[затем | потом | далее | сначала | теперь | пожалуйста] order_to [и (put | order_to)]",
    put="записать | написать | ввести | указать | дать | привести | перечислить | вписать | расположить | записывать"
    " | указывать | выписать | вывести | упорядочить | внести | вводить | записываться | указываться | вводиться"
    " | располагать | занести | перенести | вносить | вписывать | писать | отправить | представить | перечислять"
    " | перечисляться | выводить | сообщить | назвать | оформить | приводить | вставить",
    as_answer="(в | как) [качество | поле [для] [ввод] | бланк | строка | окно | форма | таблица] [свой] ответ"
    " [!!'№' tag] | ответ:ablt | в (бланк | поле ввод)",
    kind="такой | возможный | допустимый | различный | целый | натуральный | начальный | исходный | подходящий"
    " | найти:past | этот | искомый | тот | разный | стартовый | первоначальный | всевозможный | единственный"
    " | положительный | целочисленный | нужный | требуемый | изначальный | упорядоченный | упорядочить"
    " | (получить:past | конечный) !(count stone)",
    whereby="в который must finish игра | (при | для | в | с) [каждый из] который | когда | где | [такой] (что | чтобы)"
    " | так чтобы | такой (при | для) который | если | при условие что | в случай (если | когда)",
    plural="[весь] kind* [весь] kind*",
    single="'значение' | 'значении'",
    exist="[всего] [существовать | иметься | быть | найтись] [всего]",
)
table(
    "extreme",
    {
        MIN: "минимальный | наименьший | минимум !!lone | самый (маленький | малый | меньший)"
        " | меньший !!(из | среди) | минимально | 'мин'"
        " | 'наим' | Min",
        MAX: "максимальный | наибольший | максимум !!lone | самый (большой | больший)"
        " | больший !!(из | среди) | максимально | 'макс'"
        " | 'наиб' | Max",
    },
)
rule("lone", "x=unknown !operator !unknown", lambda x: name(x))
rule(
    "valued",
    "(значение | число | величина) [число | параметр | переменный | переменная] [of=lone] | of=lone",
    lambda of=_UNSAID: of,
)
rule(
    "valued",
    "[значение] (count stone | размер куча:sing) [unknown] [(мочь | должный) be | !!Past be] [opening]"
    " [в [начальный | исходный] (куча:sing | кучка:sing) | на (стол | поле | board)] [unknown] [opening]",
    SIZE,
)
rule(
    "valued",
    "[значение] (суммарный | общий) [начальный] count [colours] stone [мочь быть] [в heap | в all_heaps] [opening]"
    " | [значение] сумма stone в all_heaps | count stone (мочь | be | суммарно | в сумма)+ в all_heaps",
    TOTAL,
)
rule(
    "valued",
    "[значение] count stone [unknown] [мочь быть] [opening] (в | во) x=heap_letter heap [unknown] [opening]",
    lambda x: name(x),
)
rule(
    "valued",
    "!!(куча:sing (whereby | [мочь | должный] (начаться | начинаться))) куча:sing"
    " | размер (начальный | исходный | стартовый) куча:sing",
    SIZE,
)
rule(
    "valued",
    "count stone (нужно | надо | должный | следует) (положить | взять) [opening] [в куча:sing | на стол] [opening]",
    SIZE,
)
rule("two_of", "пара", 2)
rule("sum_of_two", "x=unknown '+' y=unknown", lambda x, y: applied("+", name(x), name(y)))
rule("valued", "(значение [сумма | выражение] | сумма) it=sum_of_two")

rule("starts", "(значение | число) [число | параметр] [of=lone] | of=lone", lambda of=_UNSAID: of)
rule("starts", "значение it=sum_of_two")
rule(
    "starts",
    "(пара | позиция | комбинация | набор) [значение | число | stone [в heap]] [Position | unknown и unknown]",
    STARTS,
)


def _ask(answer: AnswerKind, expects: int | None = None, of: Node = _UNSAID) -> Ask:
    return Ask(answer, expects, None if of == _UNSAID else of)


def picked(n: int | None = None, extreme: Extremes | None = None, of: Node = _UNSAID) -> Ask | None:
    if n in (0, 19, 20, 21) or (n or 0) > _MAX_PICKED:  # the last three are the numbers of questions
        return None
    if not extreme:
        return _ask(All(), n, of)
    return _ask(Extremes(extreme.smallest * (n or 1), extreme.largest * (n or 1)), of=of)


def _both(x: Extremes, y: Extremes, of: Node = _UNSAID) -> Ask | None:
    return _ask(MIN_MAX, of=of) if x != y else None


rule(
    "wanted",
    "kind* (([ровно] n=Number | n=two_of !!extreme) kind* [extreme=extreme] | extreme=extreme kind* [n=Number]"
    " | !single !kind) kind* of=valued",
    picked,
)
rule("wanted", "kind* !!single of=valued", lambda of: _ask(All(), 1, of))
rule("wanted", "(весь | любой) kind* of=valued", lambda of: _ask(All(), of=of))
rule("wanted", "(весь | оба) kind* n=Number kind* of=valued | оба n=twice kind* of=valued", picked)
rule(
    "wanted",
    "[два [kind] [значение | число] [unknown]] kind* x=extreme [valued] (и | а также) [[при | для] какой] y=extreme"
    " kind*"
    " [of=valued | из plural of=starts]",
    _both,
)
rule("wanted", "граница:plur x=extreme и y=extreme [значение] для of=lone", _both)
rule("wanted", "два kind* (значение | число) ^ x=extreme и y=extreme of=lone", _both)
rule("wanted", "[n=Number] extreme=extreme (из | среди) plural of=starts", picked)
table("total", {Count(): "[общий] count", Sum(): "сумма", Product(): "произведение"})
rule("wanted", "answer=total plural !Number of=starts", lambda answer, of: _ask(answer, of=of))
rule(
    "asking",
    "(request | нужный | 'нужно' | требоваться | надо | [мы] интересовать) [as_answer] it=wanted"
    " | (рассмотреть:impr | 'рассмотрим') (!!весь | !!'значения') it=wanted | [request] (каков"
    " | каковой | 'каково' | 'каковы' | 'чему' [мочь быть] равный | какой (мочь | должный) быть)"
    " it=wanted | [request] [при | для | с | из] какой [именно] it=wanted",
)
rule(
    "asking",
    "[request] (сколько exist | (при | для) сколько) plural of=starts [exist [такой]]"
    " | [request] какой count plural of=starts exist",
    lambda of: _ask(Count(), of=of),
)
words(may_take="мочь (принимать | принять | иметь | быть [у])")
rule(
    "asking",
    "[request] какой x=extreme kind* [значение] [при этом] (may_take | (мочь | должный) (быть | оказаться)) kind*"
    " of=valued",
    lambda x, of: _ask(x, of=of),
)
table("at_extreme", {MIN: "[как] минимум | минимально", MAX: "[как] максимум | максимально"})
rule(
    "asking",
    "{сколько, stone, x=at_extreme, [мочь | должный] be, в куча:sing, [opening]}",
    lambda x: Ask(x, of=SIZE),
)
rule(
    "asking", "{сколько stone, (мочь | должный) be, [в куча:sing | на стол], [opening]} !!whereby", Ask(All(), of=SIZE)
)
rule("asking", "какой of=lone x=extreme", lambda x, of: _ask(x, of=of))
rule("asking", "начиная с какой x=extreme of=valued", lambda x, of: _ask(x, of=of) if x == MIN else None)
table("at_extreme", {MIN: "самый меньший | по меньший мера", MAX: "самый больший"})
rule("asking", "[request] какой n=Number [extreme=extreme] kind* значение may_take of=lone", picked)
rule("asking", "[request] сколько plural значение may_take of=lone", lambda of: Ask(Count(), of=of))
clause("request (для | в) at=that_game ask=wanted [whereby]", lambda at, ask: (ask, at))
# "Существует два значения S, при которых ... Найдите их."
clause(
    "[известно что] (существовать | иметься | 'есть' | найтись) [ровно | только | всего] (n=Number | несколько"
    " | единственный) kind* of=valued whereby",
    lambda of, n=None: _ask(All(), n, of),
)
clause(
    "((request | put) ('их' | 'его') | !request put (этот | оба) [оба] (значение | число) [unknown]"
    " | request (этот оба | оба) (значение | число) [unknown]) [оба | весь]"
    " (!Any | !!(и put))",
    Ask(All(), refines=True),
)
clause("(request | put) (весь | оба) [asks=orders] !Any", lambda asks=(): (Ask(All(), refines=True), *asks))
clause(
    "(request | выбрать:impr | каков | 'чему' равный | нужный | нужно | [мы] интересовать) [n=Number] extreme=extreme"
    " [из они | вариант] [asks=orders] !Any",
    lambda extreme, n=None, asks=(): (ask := picked(n, extreme)) and (replace(ask, refines=True), *asks),
)
clause(
    "(request !!(extreme и extreme [значение] из они) | выбрать:impr) x=extreme и y=extreme [значение] [из они] !Any",
    lambda x, y: Ask(MIN_MAX, refines=True) if x != y else None,
)
clause(
    "ask=asking [тут | здесь | при этом | в (такой | этот) случай] (possible [opening] | подходить | подойти"
    " | для это (нужно | нужный | требоваться) | (совместимый | согласоваться | согласовываться) с so"
    " | удовлетворять so"
    " | (допускать | (приводить | мочь привести) к | делать возможный) so) !Any",
    lambda ask: (ask, Note.REFERS_BACK),
)
clause(
    "(такой | подходящий) (значение [unknown] | unknown) [exist] (несколько | много | more [чем] один)",
    Note.REFERS_BACK,
)
clause("!!Opens [ровно] (при | для) [ровно] n=Number значение of=lone !!named", lambda of, n: _ask(All(), n, of))
clause("(среди | из) plural of=starts whereby", lambda of: _ask(All(), of=of))
clause(
    "ask=asking ^ (x=extreme | если (он | оно) x=extreme из (возможный | подходящий)) (!Any | whereby)",
    lambda ask, x: replace(ask, answer=x, expects=None) if ask.answer == All() and ask.expects in (None, 1) else None,
)
clause(
    "ask=asking ({'ему' | 'ей', это, 'удастся' | 'удаётся' | 'получится'} | он 'прав' | она 'права') !Any",
    lambda ask: (ask, Note.REFERS_BACK),
)
clause("ask=asking (верный | справедливый) [утверждение] что", lambda ask: ask)
clause("ask=asking [whereby | [с который | должный | мочь] (начаться | начинаться) игра [whereby]]", lambda ask: ask)
clause(
    "(as_answer [must] put | !request put [as_answer]) ask=wanted whereby"
    " | (request | put) [as_answer] asks=orders ask=wanted (whereby | !!having_property)"
    " | request ask=wanted asks=orders whereby",
    lambda ask, asks=(): (ask, *asks),
)
# "19: мин S, где ...", "..., min S".
clause(
    "^ ask=wanted ['='] (!Any | !!Edge)",
    lambda ask: None if ask.answer == All() else ask,
    "aside",
)
clause(
    "^^ ask=wanted [asks=orders | '='] !Any",  # "два значения S по возрастанию", "S — ?"
    lambda ask, asks=(): (ask, *asks) if asks or (ask.answer == All() and ask.of) else None,
    "aside",
)
# An item under "Найдите:", and a sentence with a blank: "Значение S, при котором ..., равно ___".
clause(
    "(^^ | ^ !!(kind | Number | extreme) | и) ask=wanted whereby",
    lambda ask: ask if ask.of or ask.answer != All() else None,
    "aside",
)
clause("^ (равный | равняться | это) [и] [asks=orders] !Any", lambda asks=(): asks or Note.LAYOUT, "aside")
clause(
    "!!Opens ('всё' (тот же [самый] | так же | как 'раньше')"
    " | (продолжать | продолжить | работать | остаться | оставаться) [с | в] very_same игра"
    " | не менять (правило | условие)) ^",
    SameGame(),
)
words(having_property="(обладать | с) (следующий | такой) свойство ^^")
clause("whereby | having_property", Note.WHEREBY, "aside")
words(
    so="'рассказанное' | 'сказанное' | 'случившееся' | (такой | этот | описать)"
    " (история | концовка | случай | поворот [событие] | итог | конец [игра | партия] | картина)",
    possible="существовать | [мочь] (состояться | сложиться | быть сыграть:past) | мочь выйти | не исключить:past",
)
clause(
    "(стать | быть) известно что | (plain | мы) !!Past (рассказать | сообщить | заметить | увидеть | узнать"
    " | запомнить | записать) что | (говорить:plur | выяснить:past) что"
    " | the_game !!Past finish (очень | совсем | довольно) быстро",
    Note.GIVEN,
)
clause("hold и 'то' и другой ^^", Announcement(2))
clause("^^ ('первое' | 'второе') [term_word] ^^ !!named", Note.LAYOUT, "aside")
clause(
    "{hold, (оба | весь) [этот | указать | перечислить] term_word"
    " | (этот | указать | перечислить) [Number] term_word, [одновременно]} !Any",
    Note.REFERS_BACK,
)

# "Наименьшее чётное значение S."
table("parity", {0: "чётный", 1: "нечётный"})
table("digits_long", {2: "двузначный", 3: "трёхзначный"})


def _of_a_sort(ask: Ask, rest: int | None = None, length: int | None = None) -> tuple[Fact, ...] | None:
    if ask.of is None or not is_unknown(ask.of.name):
        return None
    if length is None:
        return ask, Range(remainder(2, "==", rest or 0, ask.of))
    return ask, Range(every([compared(ask.of, ">=", 10 ** (length - 1)), compared(ask.of, "<", 10**length)]))


clause(
    "(request | [request] при какой) [n=Number] extreme=extreme (rest=parity | length=digits_long) of=valued [whereby]",
    lambda extreme, of, n=None, **sort: (ask := picked(n, extreme, of)) and _of_a_sort(ask, **sort),
)

# Questions about one start.
words(
    who_of="кто [из (игрок | они | ребята | друг | мальчик | Player и Player)] | какой (игрок | из игрок)",
    whom_of="у (кто [из (игрок | они)] | какой (игрок | из игрок))",
    sure_win="[гарантированно | всегда] (win | (обеспечить | гарантировать) [себя] (победа | выигрыш))",
    starter="первый [игрок] | начинающий | начинать [игра] | (игрок | тот) [кто | который] (do первый ход"
    " | ходить первый"
    " | начинать) | Player",
    replier="второй [игрок] | ['его'] (rival | партнёр) | (игрок | тот) [кто | который] (do второй ход | ходить второй)"
    " | Player",
    in_this_game="в (этот | такой | данный) игра",
)
rule(
    "of_one_start",
    "[request] (who_of [in_this_game] [against] ([able] sure_win | (иметь | обладать) выигрышный стратегия"
    " | be победитель)"
    " | whom_of [быть | иметься] выигрышный стратегия) (against | in_this_game)* [starter или replier [against]]"
    " | request победитель [игра] [against]",
    Ask(Winner()),
)
rule("owner_named", "[у] p=named", lambda p: p)
rule(
    "first_moves",
    "[различный | разный] (выигрышный первый | первый выигрышный) ход [быть | иметься | существовать] p=owner_named"
    " | у p=named [быть] [различный | разный] (выигрышный первый | первый выигрышный) ход"
    " | [различный | разный] первый ход (p=after_which | p=named [который] ((вести | приводить) [он] к"
    " | обеспечивать him | гарантировать him) (победа | выигрыш))",
    lambda p: p,
)
clause(
    "(request count | [request] сколько exist) p=first_moves",
    lambda p: Ask(WinningMoveCount(), player=p),
)


rule(
    "listed_move",
    "[Number] (action | (putting | changing) Number* (stone | в | из | раз | ordinal | heap"
    " | Number)*) и получить it=spot",
)
clause("возможный первый ход named results=listed_move+", lambda results: Listed(results))
clause(
    "[as_answer] put номер [весь] [первый] ход p=after_which [(или | либо) zero если (такой [ход] | они) нет]",
    lambda p: Ask(WinningMoves(), player=p),
)
rule("after_which", "после который (у it=named having выигрышный стратегия | it=named [able] sure_win [against])")
rule("zero", "n=Number", lambda n: n == 0 or None)
rule("given_start", "it=origin")
rule(
    "given_start",
    "(если | когда) [opening] (в куча:sing | на стол) [opening] be* n=Number stone | (при | для) n=Number stone",
    lambda n: (("a", number(n)),),
)
clause("ask=of_one_start", lambda ask: ask)
clause(
    "ask=of_one_start heaps=given_start [against] | heaps=given_start ask=of_one_start",
    lambda ask, heaps: (ask, Start(heaps)),
)
rule(
    "which_moves",
    "(какой | request [весь]) (выигрышный первый | первый выигрышный) ход [быть] p=owner_named",
    lambda p: p,
)
rule(
    "which_moves",
    "[request] какой первый ход (p=named (выигрывать | [являться] выигрышный | (вести | приводить) к (победа"
    " | выигрыш))"
    " | (must do p=named | p=named must do) чтобы sure_win [against])",
    lambda p: p,
)
clause("p=which_moves", lambda p: Ask(WinningMoves(), player=p))
clause("верный ли что", Ask(Count(), yes_or_no=True))
clause(
    "как [он | для это] [must] [он] [для это] (играть | действовать) [чтобы win]"
    " | какой must быть первый ход (выигрывать игрок | победитель)"
    " | (описать:impr | указать:impr | привести:impr) ['его' | этот] [выигрышный] стратегия [выигрывать игрок"
    " | победитель]"
    " | (каков | какой) ['его'] [выигрышный] стратегия",
    Note.HOW_TO_PLAY,
)
