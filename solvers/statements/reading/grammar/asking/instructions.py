"""Words that narrow or order the answer, or only say how it is to be written."""

from dataclasses import replace

from solvers.heaps.language.answers import MAX, MIN, MIN_MAX, All
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Ask, Recall
from solvers.statements.reading.grammar.asking.values import picked
from solvers.statements.reading.grammar.lexicon import GRAMMAR, clause, rule, table, words

table(
    "sorting",
    {
        False: "в порядок ['их'] (возрастание | увеличение | рост | неубывание) | по (возрастание | неубывание)"
        " | в возрастать (порядок | последовательность) | по порядок возрастание | по возрастать",
        True: "в порядок ['их'] (убывание | уменьшение | невозрастание) | по убывание"
        " | в убывать (порядок | последовательность)",
    },
)
table("running", {False: "возрастать", True: "убывать"})
table("lesser", {False: "меньший | 'меньшее' | тот что 'меньше'", True: "больший | 'большее' | тот что 'больше'"})
words(
    at_first="сначала | вначале | сперва | первый [число] | в первый answer_box",
    after_that="[а | и] (затем | потом | после [этот | он] | далее | второй [число] | в второй [answer_box]"
    " | через пробел)",
    of_them="[plural starts] [из (они | plural [starts])]",
)
rule("answer_order", "descending=sorting", lambda descending: Ask(descending=descending, refines=True))
rule(
    "answer_order",
    "[at_first [put]] x=lesser of_them after_that [put] [layout] y=lesser of_them | от x=lesser к y=lesser"
    " | x=lesser of_them [put] в (первый | левый) answer_box [а] y=lesser of_them в (второй | правый) [answer_box]",
    lambda x, y: Ask(descending=x, refines=True) if x != y else None,
)
rule(
    "answer_order",
    "порядок [число | значение | запись] [в ответ] (descending=sorting | descending=running)",
    lambda descending: Ask(descending=descending, refines=True),
)
rule("earlier_one", "it=lesser")
rule("earlier_one", "x=extreme", lambda x: x == MAX)
table("in_place", {False: "at_first", True: "'вторым' | 'последним' | в конец"})
clause(
    "{[as_answer], x=earlier_one [число] of_them, [[must] (put | идти | стоять | писаться)], last=in_place} !Any",
    lambda x, last: Ask(descending=x != last, refines=True),
)
rule("answer_order", "начиная с x=earlier_one of_them", lambda x: Ask(descending=x, refines=True))
rule(
    "answer_order",
    "от x=extreme (к | до) y=extreme",
    lambda x, y: Ask(descending=x == MAX, refines=True) if x != y else None,
)
# "Сначала минимальное, затем максимальное" names two values, and not only their order.
rule(
    "answer_order",
    "at_first [put] [as_answer] x=extreme of_them after_that [put] y=extreme of_them",
    lambda x, y: Ask(MIN_MAX, descending=x == MAX, refines=True) if x != y else None,
)
words(
    separator="пробел | разделитель | (разделительный | !!Participle разделять) (знак | символ) | запятая"
    " | знак препинание | точка с запятая | дефис | 'знаков'"
    " | (дополнительный | другой | иной | лишний) (знак | символ)",
    answer_box="(поле | ячейка | строка | окно | клетка) [для [ввод] ответ | ответ | ввод | таблица]",
    layout="[и] (через [один] separator | без [какой (либо | то) | 'каких-либо' | всякий] separator"
    " ((и | или | ^) [другой | иной | прочий | какой (либо | то) [другой]] separator)*"
    " [между (они | число | значение)]"
    " | [каждый [число | значение] | по один] (в (отдельный | соответствующий | свой | разный | каждый"
    " | два) answer_box | с новый строка) | в столбик | слева направо | {использовать, separator, в качество"
    " разделитель} | в вид [один] [целый] число:sing | в вид два число [записать:past] | в один (строчка | answer_box)"
    " | в [ячейка:plur] таблица [[для] ответ] | один сообщение | слитно | друг за друг | один за другой | подряд"
    " | [не] (разделять | разделить | отделять | отделить) ['их' | один от другой"
    " | друг от друг] [один] separator [(и | или) separator] | не (использовать | ставить) separator [(и"
    " | или) separator] | [ничто] не (разделять | отделять) ['их'] [друг от друг | один от другой] [ничто] ^)",
    not_wanted="обоснование | пояснение | решение | единица измерение | доказательство | дерево (игра | партия)"
    " | сам (стратегия | ход:plur) | (стратегия | ход:plur) !!(put | описывать)"
    " | описание стратегия | [сам] [выигрышный] стратегия (named | победитель)"
    " | [сам] (первый | выигрышный | выигрывать) ход [named | [выигрывать] игрок | победитель]"
    " | какой (должный быть | быть) [первый] ход (named | [выигрывать] игрок | победитель)",
    several="(в случай | при наличие | из | среди) несколько plural (значение | ответ | решение"
    " | вариант [ответ]) [unknown] | (из | среди) !!(весь | возможный) whichever (ответ:plur | вариант:plur)"
    " | (если | в случай если) (kind | recalled | правильный | верный | в результат | найти | быть | значение"
    " | число | unknown | они | существовать | получиться | оказаться | подходить | вариант | ответ | найтись | вы"
    " | получить | решение | problem иметь | {удовлетворять, [этот | данный] условие [задача]})* (несколько"
    " | more [чем] (один | два !!(further (два | extremes | extreme и extreme))) | more ^ | много"
    " | не (один | единственный)) (kind | значение | число | вариант | решение | ответ | unknown)* [то]",
)
rule("found", "[каждый] plural (значение | число) [unknown] | 'их' [весь] | 'ответ' | 'его' | результат", ())
rule("found", "plural (два | оба) plural (значение | число) [unknown]", (Ask(All(), 2, refines=True),))
rule(
    "orders",
    "(asks=one_order | layout)+ | layout* asks=one_order layout+ for_example !Word Number !Any",
    lambda asks=(): asks,
)
rule("one_order", "ask=answer_order", lambda ask: (ask,))


def _written(asks: tuple[Ask, ...] = ()) -> tuple[Fact, ...]:
    return asks or (Note.FORMAT,)


clause(
    "{as_answer*, asks=found*, [must [быть]] (put [и put] | идти | следовать | стоять | располагаться | упорядочивать"
    " | отсортировать), asks=orders} !whereby",
    _written,
)
clause(
    "[as_answer | ^^ 'ответ'] !!answer_order asks=orders | ^ !подряд !друг !один asks=orders ^",
    lambda asks: asks or Note.LAYOUT,
)
# The plural may speak of every question, so it may not change one.
clause(
    "[весь] 'ответы' put asks=orders | put [весь] 'ответы' asks=orders"
    " | (в каждый ответ [число] | пара:plur число) put asks=orders",
    lambda asks: None if any(ask.answer or ask.descending for ask in asks) else Note.FORMAT,
)


def _sample(n: int, m: int | None = None) -> Note | None:
    """Two falling numbers, even with nothing between them, may show the order."""
    first, second = divmod(n, 100) if m is None else (m, n)
    return Note.LAYOUT if first < second and (m is not None or n > 999) else None


clause(
    "(for_example | (пример | образец) [запись | оформление | ввод] ответ) [!Word m=Number] !Word n=Number (!Any"
    " | !!Line"
    " | !!Edge)",
    _sample,
)
clause("several [as_answer] put (as_answer | 'их' | весь)* asks=orders", _written)
# "Запишите 1, если выиграет Петя, и 2, если Ваня": the numbers must be those that the answer has.
rule("coded", "[[если] [это | у | win | выигрышный стратегия [быть] у] | для] it=named [win]")
rule("coded", "[если] (ни у кто | никто [не win] | 'ничья')", -1)
rule(
    "code",
    "[put] [число | цифра] n=Number p=coded | p=coded ^ n=Number",
    lambda n, p: n == (p % 2 + 1 if p >= 0 else 0) or None,
)
clause(
    "[as_answer] put [as_answer] [номер (игрок | победитель | win игрок)] code ([и | или | а | либо] code)+",
    Note.WINNER_CODE,
)
table("truth", {1: "верно | да | мочь", 0: "нет | неверно | не мочь"})
rule("truth_code", "n=Number если truth=truth", lambda n, truth: n == truth or None)
clause("[as_answer] put truth_code [и | или | а] truth_code", Note.FORMAT)
clause("as_answer put (буква Capital для Player или Capital для Player | имя (победитель | игрок))", Note.FORMAT)
clause(
    "если (такой | подходящий) [значение] [unknown] (нет | не существовать | не найтись) [то] [as_answer] put"
    " [as_answer] [число] (zero | '-' один) | ^ either put zero если such_values (нет | не существовать) !Any",
    Note.FORMAT,
)
clause(
    "{[initial] (позиция | значение [unknown]) whereby the_game [уже | сразу] finish,"
    " не (учитываться | рассматриваться | учитывать | рассматривать)}",
    Note.FORMAT,
)
clause(
    "[в весь случай] (обосновывать | обосновать | объяснить) [свой] ответ [в весь случай]"
    " | ответ (обосновать | объяснить | пояснить) | {not_wanted ([и | или] not_wanted)*, [as_answer],"
    " [!!Infinitive (put | описывать | строить | рисовать)], не (требоваться | нужно | нужный"
    " | надо)} | (обосновывать | объяснять | доказывать | описывать) [ответ | ничто | стратегия] не (требоваться"
    " | нужно | надо)",
    Note.FORMAT,
)
clause(
    "{[сам] (значение:plur | число:plur) [unknown] | 'их', [as_answer], !!Infinitive put, не (требоваться | нужно"
    " | надо)} !Any",
    Ask(refines=True, unlisted=True),
)
clause(
    "(балл (ставиться | начисляться | выставляться) | ответ засчитываться) [только] если"
    " {верный | верно put | put верно, (оба | весь) (число | значение)} !Any",
    Note.FORMAT,
)
clause(
    "(заполнить:impr пропуск [в (утверждение | предложение | текст)] | (закончить:impr | дополнить:impr"
    " | продолжить:impr) (фраза | утверждение | предложение)) !Any",
    Note.FORMAT,
)
clause(
    "пара:plur [который] (отличаться | различаться) [только] порядок [число] deemed (различный | разный)", Note.FORMAT
)
clause("^ ответ ^ [один] [целый | натуральный] число:sing ^", Note.FORMAT, "aside")
clause(
    "порядок [число | значение | запись] [в ответ] (не важный | любой | произвольный | значение не иметь"
    " | не иметь значение) | {as_answer*, found*, [можно], put, в (любой | произвольный) порядок}",
    Note.FORMAT,
)
clause("(объяснить:impr | пояснить:impr | обосновать:impr) почему (named | он) [так] win !Any", Note.FORMAT)
rule("written_digits", "n=Number", lambda n: (str(n),))
clause(
    "(в | для) (весь [Number] | каждый) problem ответ [это] [один] [целый | натуральный] число:sing !Any"
    " | [весь] число в ответ целый | ^ только [один] [целый] число:sing [без not_wanted] !Any"
    " | тип ответ [целый] число:sing !Any",
    Note.FORMAT,
)
clause(
    "for_example [если] [[вы] (найти:past | получить:past | получиться)] [(значение | ответ"
    " | число) [unknown]] ns=written_digits ([и] ns=written_digits)+ [то] ((записаться | записываться) как"
    " | [as_answer] [must] put [as_answer] | ответ [быть]) n=Number",
    lambda ns, n: Note.FORMAT if "".join(ns) == str(n) and [*ns] == sorted(ns, key=int) else None,
)
words(
    answer_is="as_answer [must] put | [must] put as_answer | (as_answer | ответ) [на задание] [must]"
    " (являться | быть | служить | пойти | идти | содержать | состоять из) | !!Opens ([формат] 'ответ'"
    " | as_answer) ^ [это] | формат 'ответа' ^"
)
clause(
    "answer_is [только] [один | единственный] [целый | натуральный] ('число' | 'значение' !unknown)"
    " [записать:past !!answer_order] | answer_is (найти:past | получить:past | искомый | этот)"
    " (значение | число | count) [unknown] | put [численный | числовой] ответ"
    " | put [получить:past] результат [as_answer] !Any | (найти:past | получить:past) ('значение' | 'число') put"
    " as_answer",
    Note.FORMAT,
)
# "В ответе запишите только число — значение S."
words(one_number="[только] [один | единственный] [целый | натуральный] число:sing ^")
clause(
    "answer_is one_number ask=wanted !Any",
    lambda ask: replace(ask, expects=None, refines=True) if ask.answer == All() else None,
)
clause(
    "answer_is [только] (n=Number | оба n=twice) [целый | найти:past] (число | значение) [unknown] [записать:past]"
    " | [формат] ответ ^ n=Number [целый] (число | значение) asks=orders",
    lambda n, asks=(): (Ask(All(), n, refines=True), *asks) if n > 1 else None,
)

rule("choice", "[только] !!extremes x=extreme of_them", lambda x: Ask(x, as_many=True))
rule("choice", "[один число] [только] !extremes x=extreme [возможный] [из (они | plural !starts)]", lambda x: Ask(x))
rule(
    "choice",
    "[один число] [только] !extremes x=lesser ([plural starts] из они | [значение] !Any)",
    lambda x: Ask(MAX if x else MIN),
)
rule(
    "choice", "[one_number | layout* [два (число | значение) layout+]] [только] it=wanted [из (они | recalled !starts)]"
)
rule("choice", "[только] n=Number extreme=extreme [из они]", picked)
words(not_the_values="не [сам] ((значение | число) [unknown] | unknown)")
rule("choice", "[not_the_values а] [только] ('их' answer=total | !число answer=total)", lambda answer: Ask(answer))
rule("choice", "[только] [два] крайний:plur of_them", Ask(MIN_MAX))
rule("among_them", "(из | среди) !такой it=plural starts")
rule("among_them", "(из | среди) (они | !!такой plural starts)", "these")


def _chosen(ask: Ask, asks: tuple[Ask, ...] = (), recalls: Recall = "") -> tuple[Fact, ...] | None:
    return None if ask.answer == All() else (replace(ask, refines=True, recalls=recalls or ask.recalls), *asks)


clause(
    "((several | recalls=among_them) [as_answer] [must | достаточно] (put | выбрать"
    " | найти:impr | идти | взять | брать | нужно | нужный | [мы] интересовать) [as_answer] [из они]"
    " | several ^ !!extreme | answer_is | !request put [as_answer]) ask=choice [as_answer] [asks=orders]"
    " [^ а not_the_values !Any]",
    _chosen,
)

# How to write an answer down, in words that cannot change it. "Число значений" and "их число" would ask for a count.
GRAMMAR.bag(
    "clerical",
    """ответ бланк поле окно окошко строка строчка ячейка клеточка таблица форма лист чат тетрадь ввод конец пробел
    запятая разделитель пояснение комментарий обоснование единица измерение слово буква лишний дополнительный
    отдельный соответствующий специальный отвести каждый задание вопрос задача пункт целый натуральный
    численный числовой краткий десятичный только через с в на для к по и или либо а это являться быть должный
    нужно надо необходимо следует пожалуйста справа рядом аккуратно разборчиво вид формат пропуск
    пропущенный пропустить:past найти:past получить:past свой ваш твой предварительно затем потом обязательно 'их'
    предназначить:past""",
)
words(
    writing="put | отвечать | ответить | поставить | ставить | заполнить"
    " | (разделить | разделять | разделяться | отделить | отделять) !!(further separator) | использовать !!separator"
    " | переносить | являться | набрать | упорядочивать | отсортировать | располагаться | идти | стоять | следовать"
    " | писаться | отделяться | фиксировать | зафиксировать",
    of_writing="!'строк' !'ответов' clerical | бланк 'ответов' | writing"
    " | (пара | несколько | последовательность) 'чисел' | [один !!'число'] (число | значение)"
    " !(kind* (значение | 'чисел' | unknown | Noun)) | 'цифрами' | знак препинание | !!'№' tag | exam_span"
    " | без !ответ | между (они | 'числами' | 'значениями') !!(further separator) | ниже !(recalled | число"
    " | значение) | новый !!строка | layout | (в | для) ordinal answer_box | в десятичный (система [счисление]"
    " | запись) | separator | в один строка | один !!separator | в качество | начиная с первый клеточка"
    " | от номер problem",
    of_answers="ответ | separator | answer_box | бланк | answer_order | 'пропуск' | 'пропуски' | 'пропущенные'"
    " | 'пропущенное' | строка",
)
rule("in_writing", "of_writing", ())
rule("in_writing", "ask=answer_order", lambda ask: None if ask.answer or ask.descending else (ask,))
rule(
    "in_writing",
    "(n=Number | оба n=twice | каждый из n=Number) [целый | найти:past | получить:past] (число | значение) [unknown]",
    lambda n: (Ask(All(), n, refines=True),) if n == 2 else None,
)
rule("in_writing", "recalled значение unknown", ())
clause(
    "!!Opens !!(in_writing* writing) !!(in_writing* of_answers) !(in_writing* только (в | для | на | к))"
    " asks=in_writing+ !Any",
    _written,
    "chat",
)
