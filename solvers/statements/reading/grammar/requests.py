"""What a question asks to report of the starts that fit, and how the answer is to be written."""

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
)
from solvers.heaps.language.expressions import (
    Node,
    applied,
    name,
)
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import SIZE, STARTS, TOTAL, Ask
from solvers.statements.reading.facts.rules import Start
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    request="найти:impr | указать:impr | определить:impr | назвать:impr | вычислить:impr | посчитать:impr"
    " | подсчитать:impr | перечислить:impr"
    " | [требоваться | нужно | необходимо] ('найти' | 'определить' | 'указать')",
    put="записать | написать | ввести | указать | дать | привести | перечислить | вписать | расположить | записывать"
    " | указывать",
    as_answer="(в | как) [качество] ответ | ответ:ablt",
    kind="такой | возможный | допустимый | различный | целый | натуральный | начальный | исходный | подходящий"
    " | найти:past | этот | искомый | тот | разный | (получить:past | конечный) !(count stone)",
    whereby="в который must finish игра | (при | для | в | с) [каждый из] который | когда | [такой] (что | чтобы)"
    " | такой при который | если",
)
table(
    "extreme",
    {
        MIN: "минимальный | наименьший | самый (маленький | малый | меньший) | минимально",
        MAX: "максимальный | наибольший | самый (большой | больший) | максимально",
    },
)
rule(
    "valued",
    "(значение | число | величина) [число | параметр | переменный] [x=unknown !operator !unknown]"
    " | x=unknown !operator !unknown",
    lambda x="": name(x),
)
rule(
    "valued",
    "[значение] count stone [unknown] [мочь быть] [opening] [в (куча:sing | кучка:sing)] [unknown] [opening]",
    SIZE,
)
rule(
    "valued",
    "[значение] (суммарный | общий) count [colours] stone [в heap | в all_heaps] [opening]"
    " | [значение] сумма stone в all_heaps | count stone (мочь | be | суммарно | в сумма)+ в all_heaps",
    TOTAL,
)
rule("valued", "count stone [unknown] (в | во) x=heap_letter heap [unknown]", lambda x: name(x))
rule(
    "valued",
    "значение [сумма] x=unknown '+' y=unknown | сумма x=unknown '+' y=unknown",
    lambda x, y: applied("+", name(x), name(y)),
)
words(
    plural="[весь] kind* [весь] kind*",
)


rule(
    "starts",
    "(значение | число) [число] [x=unknown !operator !unknown] | x=unknown !operator !unknown",
    lambda x="": name(x),
)
rule("starts", "значение x=unknown '+' y=unknown", lambda x, y: applied("+", name(x), name(y)))
rule(
    "starts",
    "(пара | позиция | комбинация | набор) [значение | число | stone [в heap]] [Position | unknown и unknown]",
    STARTS,
)


_UNSAID = name("")


def _ask(answer: AnswerKind, expects: int | None = None, of: Node = _UNSAID) -> Ask:
    return Ask(answer, expects, None if of == _UNSAID else of)


def _picked(n: int | None = None, extreme: Extremes | None = None, of: Node = _UNSAID) -> Ask | None:
    if n == 0 or (n or 0) > 100:
        return None
    if not extreme:
        return _ask(All(), n, of)
    return _ask(Extremes(extreme.smallest * (n or 1), extreme.largest * (n or 1)), of=of)


def _both(x: Extremes, y: Extremes, of: Node = _UNSAID) -> Ask | None:
    return _ask(MIN_MAX, of=of) if x != y else None


words(single="'значение' | 'значении'")
rule(
    "wanted",
    "kind* (n=Number kind* [extreme=extreme] | extreme=extreme [n=Number] | !single !kind) kind* of=valued",
    _picked,
)
rule("wanted", "kind* !!single of=valued", lambda of: _ask(All(), 1, of))
rule("wanted", "(весь | любой) kind* of=valued", lambda of: _ask(All(), of=of))
rule(
    "wanted",
    "[два [kind] [значение] [unknown]] kind* x=extreme [valued] и y=extreme kind* [of=valued | из plural of=starts]",
    _both,
)
rule("wanted", "два kind* значение x=extreme и y=extreme !Number of=term", _both)
rule("wanted", "[n=Number] extreme=extreme из plural starts", _picked)
table("total", {Count(): "[общий] count", Sum(): "сумма", Product(): "произведение"})
rule("wanted", "answer=total plural !Number of=starts", lambda answer, of: _ask(answer, of=of))
words(exist="[всего] [существовать | иметься | быть | найтись] [всего]")
rule(
    "asking",
    "request [as_answer] it=wanted | (каков | каковой | 'каково' | 'чему' равный | какой мочь быть) it=wanted"
    " | [request] [при | для] какой it=wanted",
)
rule("asking", "[request] (сколько exist | при сколько) plural of=starts [exist]", lambda of: _ask(Count(), of=of))
rule(
    "asking",
    "[request] кто [из игрок] (win | иметь выигрышный стратегия) [against] | request победитель"
    " | [request] у кто [из игрок] быть выигрышный стратегия",
    Ask(Winner()),
)
clause("ask=asking [whereby | с который (начаться | начинаться) игра]", lambda ask: ask)
clause("ask=asking heaps=origin [against]", lambda ask, heaps: (ask, Start(heaps)) if ask.answer == Winner() else None)
clause("as_answer put буква Capital для Player или Capital для Player", Note("format"))
clause("as_answer put ask=wanted whereby", lambda ask: ask)
clause("whereby", Note("whereby"), "aside")

# Words that narrow or order the answer.
table(
    "order",
    {
        False: "в порядок ['их'] (возрастание | увеличение | неубывание) | по возрастание | в возрастать порядок",
        True: "в порядок ['их'] (убывание | уменьшение) | по убывание | в убывать порядок",
    },
)
table("lesser", {False: "минимальный | наименьший | меньший", True: "максимальный | наибольший | больший"})
rule(
    "order",
    "сначала [put] x=lesser [valued | из они] [а] (затем | потом) y=lesser [valued | из plural starts]"
    " | от x=lesser к y=lesser",
    lambda x, y: x if x != y else None,
)
words(
    separator="пробел | разделитель | разделительный знак | запятая | знак препинание",
    layout="[и] (через (пробел | запятая | точка с запятая)"
    " | без [какой (либо | то) | всякий] separator ((и | или | ^) [другой] separator)*"
    " | [каждый] в (отдельный | соответствующий) (поле | ячейка) [для ответ | таблица]"
    " | в вид [один] [целый] число | в один строка | в таблица [ответ] | слитно | друг за друг"
    " | подряд"
    " | [не] (разделять | разделить) ['их'] separator)",
    found="[каждый] plural [два | оба | Number] plural (значение | число | 'ответы') [unknown] | 'их' | 'ответ'",
    several="в случай несколько (значение | ответ)"
    " | если (kind | найти | быть | значение | unknown | они | существовать | получиться | оказаться | подходить"
    " | вариант | ответ)* (несколько | more [чем] один) (kind | значение | unknown)* [то]",
)


def _ordered(descending: bool | None = None) -> Fact:
    return Note("format") if descending is None else Ask(descending=descending, refines=True)


clause(
    "(as_answer | found)* [must [быть]] put (as_answer | found)* (descending=order | layout)+ [as_answer | found]"
    " | descending=order layout*",
    _ordered,
)
clause(
    "put один если у p=named два если у q=named и Number если ни у кто",
    lambda p, q: Note("format") if (p, q) == (0, 1) else None,
)
clause(
    "если (такой | подходящий) значение [unknown] (нет | не существовать) [то] [as_answer] put [as_answer] Number",
    Note("format"),
)
clause("начальный позиция в который игра уже закончить не учитываться", Note("format"))
clause(
    "(as_answer put | put as_answer | as_answer (являться | быть)) [только] [один | n=two | единственный] [целый]"
    " (число | значение !unknown) [записать:past !!order]"
    " | as_answer put (найти:past | получить:past) (значение | число) [unknown] | put ответ",
    lambda n=None: Ask(All(), n, refines=True) if n else Note("format"),
)
rule("two", "два", 2)
rule("choice", "x=extreme [kind* valued] [из (они | plural [starts])]", lambda x: Ask(x))
rule("choice", "n=Number extreme=extreme [из они]", _picked)
rule("choice", "x=lesser из они", lambda x: Ask(MAX if x else MIN))
rule("choice", "it=wanted [из они]")
rule("choice", "два (число | значение) layout* x=extreme и y=extreme", lambda x, y: _both(x, y) if x == MIN else None)
rule("choice", "'их' answer=total | !число answer=total", lambda answer: Ask(answer))
clause(
    "((several | из plural starts | из они) [as_answer] [must] (put | выбрать) [as_answer] | as_answer put"
    " | !request put [as_answer]) ask=choice [as_answer] [descending=order] layout*",
    lambda ask, descending=None: None if ask.answer == All() else replace(ask, descending=descending, refines=True),
)
