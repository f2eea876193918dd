"""The sentences that ask for values."""

from dataclasses import replace
from functools import partial

from solvers.heaps.language.answers import MAX, MIN, MIN_MAX, All, Count, Product, Sum
from solvers.heaps.language.expressions import compared, every, is_unknown, name
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import remainder
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import SIZE, Ask, InRange
from solvers.statements.reading.facts.rules import Range
from solvers.statements.reading.grammar.asking.values import ask_for, both_ends, picked
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    order_to="найти:impr | указать:impr | определить:impr | назвать:impr | вычислить:impr | посчитать:impr"
    " | подсчитать:impr | перечислить:impr | выяснить:impr | подобрать:impr | установить:impr | отыскать:impr"
    " | выписать:impr | ['вам'] [(требоваться | нужно | необходимо | надо) ['было']]"
    " ('найти' | 'определить' | 'указать' | 'выяснить' | 'посчитать' | 'вычислить' | 'назвать' | 'узнать' | 'подобрать'"
    " | 'отыскать') | узнать:impr | 'ищем' | 'найдём' | сказать:impr | 'спрашивают' | 'спрашивали' | 'спросили'"
    " | 'спрашивается' | 'требовалось' ['найти'] | ('просят' | 'просили') ['найти' | 'указать' | 'определить']"
    " | 'определим' | рассчитать:impr | сосчитать:impr | восстановить:impr | угадать:impr | отгадать:impr | 'хотят'"
    " | 'интересует' | который ('находит' | 'найдёт' | 'определяет' | 'определит' | 'выводит' | 'выведет'"
    " | 'вычисляет') | (помочь:impr [named] | попробовать:impr | ваш задача | предлагаться) ('найти' | 'определить'"
    " | 'узнать')",
    request="[затем | потом | далее | сначала | теперь | пожалуйста] order_to [и (put | order_to)]",
    put="записать | написать | ввести | указать | дать | привести | перечислить | вписать | расположить | записывать"
    " | указывать | выписать | вывести | упорядочить | внести | вводить | записываться | указываться | вводиться"
    " | располагать | занести | перенести | вносить | вписывать | писать | отправить | представить | перечислять"
    " | перечисляться | выводить | сообщить | назвать | оформить | приводить | вставить",
    as_answer="(в | как) [качество | поле [для] [ввод] | бланк | строка | окно | форма | таблица] [свой] ответ"
    " [!!'№' tag] | ответ:ablt | в (бланк | поле ввод)",
    whereby="в который must finish игра | (при | для | в | с) [каждый из] который [(верный"
    " | справедливый) [утверждение] что] | когда | где | [такой | таков | таковой] (что | чтобы) | так чтобы"
    " | такой (при | для) который | если | при условие что | в случай (если | когда)",
    there_are="[известно что] (существовать | иметься | 'есть' | найтись)",
    such_values="(такой | подходящий | искомый) (значение [unknown] | unknown)",
    exist="[всего] [существовать | иметься | быть | найтись] [всего]",
)
rule(
    "asking",
    "(request | (нужный | 'нужно' | требоваться | надо) [быть] | [мы] интересовать) [as_answer] it=wanted"
    " | (рассмотреть:impr | 'рассмотрим') (!!весь | !!'значения') it=wanted"
    " | [request] (каков | каковой | 'каково' | 'каковы' | 'чему' [мочь быть] равный"
    " | какой [в (такой | этот) случай | тогда] (мочь | должный) быть) it=wanted"
    " | [request] [при | для | с | из] какой [именно] it=wanted",
)
rule(
    "asking",
    "[request] ((сколько | как много) exist | (при | для) сколько) recalls=plural of=starts [exist [такой]]"
    " | [request] какой count recalls=plural of=starts exist",
    partial(ask_for, Count()),
)
words(may_take="мочь (принимать | принять | иметь | быть [у])")
rule(
    "asking",
    "[request] какой x=extreme [и [какой] y=extreme] kind* [значение] [при этом] (may_take | (мочь | должный) (быть"
    " | оказаться)) kind* of=valued",
    lambda x, of, y=None: both_ends(x, y, of) if y else ask_for(x, of=of),
)
table(
    "at_extreme",
    {
        MIN: "[как] минимум | минимально | самый меньший | по меньший мера",
        MAX: "[как] максимум | максимально | самый больший",
    },
)
rule("in_the_heap", "в куча:sing | на стол", SIZE)
rule("in_the_heap", "в x=heap_letter heap", lambda x: name(x))
rule(
    "asking",
    "{сколько, stone, x=at_extreme, [мочь | должный] be_at_first, of=in_the_heap, [opening]}"
    " | из {сколько, stone, x=at_extreme, мочь состоять куча:sing, [opening], [в (такой | этот) the_game]}",
    lambda x, of=SIZE: Ask(x, of=of),
)
rule(
    "asking",
    "{сколько stone, (мочь | должный | !!Past) be_at_first, [of=in_the_heap], [opening]} (!!whereby | !Any)",
    lambda of=SIZE: Ask(All(), of=of),
)
table("how_far", {MIN: "маленький | малый", MAX: "большой | больший | великий"})
rule("asking", "(насколько | как) x=how_far мочь быть of=valued", lambda x, of: ask_for(x, of=of))
rule("asking", "в какой предел:plur мочь (лежать | находиться | быть) of=valued", lambda of: ask_for(MIN_MAX, of=of))
rule("asking", "(сложить:impr | просуммировать:impr) recalls=plural of=starts", partial(ask_for, Sum()))
rule("asking", "какой of=lone x=extreme", lambda x, of: ask_for(x, of=of))
rule(
    "asking",
    "[request] начиная с какой (x=extreme | !(further не)) kind* of=valued",
    lambda of, x=MIN: ask_for(x, of=of) if x == MIN else None,
)
rule("taken_for", "можно (взять | выбрать | брать) (в качество | вместо) it=lone | мочь быть значение it=lone")
rule(
    "asking",
    "[request] сколько (whichever число:plur of=taken_for | способ:ablt можно выбрать kind* [значение] of=lone)",
    partial(ask_for, Count()),
)
clause(
    "[request] сколько whichever число:plur из (указать | этот | данный) (диапазон | промежуток) of=taken_for whereby",
    lambda of: (ask_for(Count(), of=of), InRange()),
)
rule("asking", "[request] какой x=extreme kind* (число | значение) of=taken_for", lambda x, of: ask_for(x, of=of))
rule("asking", "[request] какой n=Number [extreme=extreme] kind* значение may_take of=lone", picked)
rule("asking", "[request] сколько whichever значение may_take of=lone", lambda of: Ask(Count(), of=of))
clause("request (для | в) at=that_game ask=wanted [whereby]", lambda at, ask: (ask, at))
# "Существует два значения S, при которых ... Найдите их."
clause(
    "there_are [ровно | только | всего] (n=Number | несколько | единственный) kind* of=valued whereby",
    lambda of, n=None: ask_for(All(), n, of),
)
clause("there_are !единственный kind* [значение] unknown whereby", Note.GIVEN)
clause(
    "((request | put) ('их' | 'его') | !request put (этот | оба) [оба] (значение | число) [unknown]"
    " | request (этот оба | оба) (значение | число) [unknown]) [оба | весь] (!Any | !!(и put))",
    Ask(All(), refines=True),
)
clause(
    "[request | as_answer put | put as_answer] сколько exist ('их' | такой | [такой"
    " | подходящий] значение) exist [получиться] !Any",
    Ask(Count(), refines=True),
)
clause(
    "(request | каков | 'чему' равный) ('их' answer=total | answer=total 'их') [и put ['её' | 'его'] as_answer] !Any",
    lambda answer: Ask(answer, refines=True),
)
table("totalling", {Sum(): "сложить:impr | просуммировать:impr", Product(): "перемножить:impr"})
clause(
    "answer=totalling ('их' | [весь] recalled starts) [и {put, результат, [as_answer]}] !Any",
    lambda answer: Ask(answer, refines=True),
)
clause("put ('его' | 'их') as_answer !Any", Note.FORMAT)
clause("(request | put) (весь | оба) [asks=orders] !Any", lambda asks=(): (Ask(All(), refines=True), *asks))
clause(
    "(request | выбрать:impr | каков | 'чему' равный | нужный | нужно | [мы] интересовать) (n=Number | !extremes)"
    " extreme=extreme [из они | вариант] [[и put ['их'] [as_answer]] asks=orders] !Any",
    lambda extreme, n=None, asks=(): (ask := picked(n, extreme)) and (replace(ask, refines=True), *asks),
)
clause(
    "(request !!(extreme и extreme [значение] из они) | выбрать:impr) x=extreme и y=extreme [значение] [из они] !Any",
    lambda x, y: (ask := both_ends(x, y)) and replace(ask, refines=True),
)
clause(
    "ask=asking [тут | здесь | при этом | в (такой | этот) случай]"
    " (!(мочь (получиться | выйти | возникнуть)) possible [opening] | [для это] (подходить | подойти)"
    " | мочь быть (записать | написать | в (этот | такой) the_game) | для это needed"
    " | (совместимый | согласоваться | согласовываться) с so"
    " | позволять {do, 'это'} | ((приводить | мочь привести) к | делать возможный) so) !Any",
    lambda ask: (ask, Note.REFERS_BACK),
)
clause(
    "such_values [exist | мочь (быть | оказаться)] (несколько | много | more [чем] один)",
    Note.REFERS_BACK,
)
rule("just_so_many", "[ровно | всего | только] it=Number")
rule("just_so_many", "единственный", 1)
clause(
    "[известно что] (such_values | !!Opens ('их' | 'оно')) exist n=just_so_many (!Any | ^ !!(request | put))",
    lambda n: (ask := picked(n)) and replace(ask, refines=True),
)
clause(
    "гарантироваться что (such_values | ответ) (exist | единственный | [exist] (не less | хотя бы) два) !Any",
    Note.FORMAT,
)
clause("!!Opens [ровно] (при | для) [ровно] n=Number значение of=lone !!named", lambda of, n: ask_for(All(), n, of))
clause("(среди | из) !такой recalls=plural of=starts whereby", partial(ask_for, All()))
clause(
    "!Opens (из | в | принадлежать) (указать | этот | данный | задать | допустимый) [выше] (диапазон | промежуток"
    " | интервал | отрезок) [whereby]",
    InRange(),
)
clause(
    "ask=asking ^ (x=extreme | x=extreme из (тот | такой) | если (он | оно) x=extreme из (возможный"
    " | подходящий)) (!Any | whereby)",
    lambda ask, x: replace(ask, answer=x, expects=None) if ask.answer == All() and ask.expects in (None, 1) else None,
)
clause(
    "ask=asking ({'ему' | 'ей', это, 'удастся' | 'удаётся' | 'получится'} | он 'прав' | она 'права') !Any",
    lambda ask: (ask, Note.REFERS_BACK),
)
clause(
    "ask=asking ((верный | справедливый) [утверждение] что | подходить whereby | подходить под [следующий] условие ^^)",
    lambda ask: ask,
)
clause(
    "ask=asking [[в (такой | этот) случай] (whereby | !Any) | [с который] [должный | мочь] (начаться"
    " | начинаться) [такой | этот] the_game [whereby]]",
    lambda ask: ask,
)
clause(
    "[теперь] (as_answer [must] put | !request put [as_answer]) ask=wanted whereby"
    " | (request | put) [as_answer] asks=orders ask=wanted (whereby | !!having_property)"
    " | request ask=wanted !подряд !друг !один asks=orders whereby",
    lambda ask, asks=(): (ask, *asks),
)
# "19: мин S, где ...", "..., min S".
clause(
    "^ ask=wanted ['='] (!Any | !!Edge | !!Line)",
    lambda ask: ask if ask.answer != All() or ask.expects else None,
    "aside",
)
clause("^ !!(('мин' | 'макс') lone) ask=wanted (!Any | !!Edge | !!Line)", lambda ask: ask, "clause")  # and no minutes
clause("^^ ask=wanted ^^ !!([against] [у] named)", lambda ask: ask if ask.of and ask.answer != All() else None, "aside")
clause("при of=lone '=' (!Any | !!named)", lambda of: ask_for(All(), of=of), "aside")
clause(
    "^^ ask=wanted [asks=orders | '='] !Any",  # "два значения S по возрастанию", "S — ?"
    lambda ask, asks=(): (ask, *asks) if asks or (ask.answer == All() and ask.of) else None,
    "aside",
)
# An item under "Найдите:", and a sentence with a blank: "Значение S, при котором ..., равно ___".
clause(
    "(^^ | ^ !!(kind | Number | extreme) | и | !!Opens moving_on+) ask=wanted whereby",
    lambda ask: ask if ask.of or ask.answer != All() else None,
    "aside",
)
clause("^ (равный | равняться | это) [и] [asks=orders] !Any", lambda asks=(): asks or Note.LAYOUT, "aside")
words(having_property="(обладать | с) (следующий | такой) свойство ^^")
clause("whereby | having_property", Note.WHEREBY, "aside")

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
