"""What is wanted of the starts that fit: which quantity, and which of its values."""

from dataclasses import replace

from solvers.heaps.language.answers import MAX, MIN, MIN_MAX, All, AnswerKind, Count, Extremes, Product, Sum
from solvers.heaps.language.expressions import Node, applied, name
from solvers.statements.reading.facts.questions import GOAL, SIZE, STARTS, TOTAL, Ask, Recall
from solvers.statements.reading.grammar.lexicon import rule, table, words

_UNSAID = name("")
_MAX_PICKED = 100

words(
    kind="такой | возможный | допустимый | различный | целый | натуральный | начальный | исходный | подходящий"
    " | искомый | тот | разный | стартовый | первоначальный | всевозможный | единственный"
    " | положительный | целочисленный | нужный | требуемый | изначальный | упорядоченный | упорядочить"
    " | по величина | конечный !!([значение] unknown) | при этом | в (такой | этот) (ситуация | случай) !мочь",
    whichever="[весь] kind* [весь] kind*",
    extremes="('наименьшие' | 'наибольшие' | 'минимальные' | 'максимальные' | 'меньшие' | 'большие' | 'самые') !single"
    " | ('наименьших' | 'наибольших' | 'минимальных' | 'максимальных' | 'самых')",
    be_at_first="быть | лежать | находиться | иметься | содержаться | храниться | be !!(further opening)",
    single="'значение' | 'значении'",
    just_one="single | 'число' | 'такое' | 'наименьшее' | 'наибольшее' | 'минимальное' | 'максимальное'"
    " | 'минимально' | 'максимально'",
)
table(
    "extreme",
    {
        MIN: "минимальный | наименьший | минимум !!(lone | и | из | среди) | самый (маленький | малый | меньший)"
        " | меньший !!(из | среди) | как можно меньший | минимально | 'мин' | 'наим' | Min",
        MAX: "максимальный | наибольший | максимум !!(lone | и | из | среди) | самый (большой | больший)"
        " | больший !!(из | среди) | как можно больший | максимально | 'макс' | 'наиб' | Max",
    },
)
rule("either_end", "it=extreme")
table("either_end", {MIN: "'меньшее' | минимум", MAX: "'большее' | максимум"})
table("recalled", {"found": "найти:past | получить:past !(count stone)", "these": "этот"})
rule("plural", "whichever [it=recalled whichever]", lambda it="": it)
rule("lone", "x=unknown !operator !unknown", lambda x: name(x))
rule(
    "valued",
    "(значение | число | величина) [число | параметр | переменный | переменная] [of=lone] | of=lone",
    lambda of=_UNSAID: of,
)
rule(
    "valued",
    "[значение] (count stone | размер куча:sing) [of=lone] [[который] (мочь | должный) [opening] be_at_first"
    " | !!Past be_at_first] [opening] [в [начальный | исходный] (куча:sing | кучка:sing) | на (стол | поле | board)]"
    " [of=lone] [opening | (в начало | перед начало) so]",
    lambda of=SIZE: of,
)
rule(
    "valued",
    "[значение] (суммарный | общий) [начальный] count [colours] stone [мочь быть] [в heap | в all_heaps] [opening]"
    " | [значение] сумма stone в all_heaps | count stone (мочь | be_at_first | суммарно"
    " | в сумма)+ в all_heaps [opening]",
    TOTAL,
)
rule(
    "valued",
    "([значение] count stone [unknown] [[который] (мочь | должный | !!Past) [opening] be_at_first]"
    " | [значение] unknown [count stone] !!(в heap_letter heap ^)) [opening] в x=heap_letter heap [unknown] [opening]"
    " | размер x=heap_letter heap [unknown]",
    lambda x: name(x),
)
rule(
    "valued",
    "!!(куча:sing (whereby | [мочь | должный] (начаться | начинаться))) куча:sing"
    " | размер initial куча:sing | initial (сумма | count | счёт) (!!whereby | !Any)",
    SIZE,
)
rule(
    "valued",
    "count stone (мочь | должный) [opening] состоять куча:sing [opening] [в (такой | этот) the_game]"
    " | count stone (нужно | надо | должный | следует) (положить | взять) [opening] [в куча:sing | на стол] [opening]",
    SIZE,
)
rule("valued", "значение:plur x=unknown один и x=unknown два [x=unknown один '<' x=unknown два]", lambda x: name(x))
rule("valued", "(!!Adjective initial позиция | длина сторона | ордината | абсцисса) it=lone")
rule("valued", "конечный значение !unknown", GOAL)
rule("two_of", "пара", 2)
rule("sum_of_two", "x=unknown '+' y=unknown", lambda x, y: applied("+", name(x), name(y)))
rule("valued", "(значение [сумма | выражение] | сумма) it=sum_of_two")

rule("starts", "(значение | число) [число | параметр] [of=lone] | of=lone", lambda of=_UNSAID: of)
rule("starts", "вариант [для | [начальный] значение] it=lone")
rule("starts", "значение it=sum_of_two")
rule(
    "starts",
    "(пара | позиция | комбинация | набор) [значение | число | stone [в heap]] [Position | unknown и unknown]",
    STARTS,
)


def ask_for(answer: AnswerKind, expects: int | None = None, of: Node = _UNSAID, recalls: Recall = "") -> Ask:
    return Ask(answer, expects, None if of == _UNSAID else of, recalls=recalls)


def picked(
    n: int | None = None, extreme: Extremes | None = None, of: Node = _UNSAID, recalls: Recall = ""
) -> Ask | None:
    if n in (0, 19, 20, 21) or (n or 0) > _MAX_PICKED:  # the last three are the numbers of questions
        return None
    if not extreme:
        return ask_for(All(), n, of, recalls)
    return ask_for(Extremes(extreme.smallest * (n or 1), extreme.largest * (n or 1)), None, of, recalls)


def both_ends(x: Extremes, y: Extremes, of: Node = _UNSAID, recalls: Recall = "") -> Ask | None:
    return replace(ask_for(MIN_MAX, None, of, recalls), largest_first=x == MAX) if x != y else None


# Digits beside a singular are a page's number or a slip.
rule("so_many_values", "(!!Word | !!один | !(Number just_one)) it=Number")
rule(
    "wanted",
    "kind* (([ровно] n=so_many_values | n=two_of !!(extreme | kind* 'значений')) kind* [extreme=extreme]"
    " | (!extremes extreme=extreme | !!(Any single lone) extreme=either_end"
    " | extreme=end_of_row ^ extreme=extreme) kind* | !just_one extreme=extreme kind* n=so_many_values"
    " | !single !kind) kind* of=valued",
    picked,
)
rule(
    "wanted",
    "не x=extreme а !extremes y=extreme kind* of=valued",
    lambda x, y, of: picked(1, y, of) if x != y else None,
)
rule("wanted", "kind* !!single of=valued", lambda of: ask_for(All(), 1, of))
rule("wanted", "(n=so_many_values | !extremes) extreme=extreme !!(когда | где | при который)", picked)
rule("wanted", "(весь | любой) kind* of=valued", lambda of: ask_for(All(), of=of))
rule("wanted", "(весь | оба) kind* n=Number kind* of=valued | оба n=twice kind* of=valued", picked)
rule(
    "wanted",
    "!(два extremes) [[два] крайний] [два [kind] [значение | число] [unknown]] [как] kind* x=either_end [valued | (из"
    " | среди) recalls=plural of=starts] ([так] и | а также | (а | и) (затем | потом)) [[при"
    " | для] какой] y=either_end kind* [of=valued | (из | среди) recalls=plural of=starts]",
    both_ends,
)
rule(
    "wanted",
    "граница:plur (x=extreme и y=extreme [значение] для of=lone"
    " | [диапазон | отрезок | промежуток] of=starts ^ x=extreme и y=extreme)",
    both_ends,
)
rule(
    "wanted",
    "нижний и верхний граница ([для | диапазон] whichever of=starts | ^ минимальный и максимальный of=starts"
    " | ^ наименьший и наибольший of=starts)",
    lambda of: ask_for(MIN_MAX, of=of),
)
rule("wanted", "of=lone !!(Min | Max) x=extreme", lambda of, x: ask_for(x, of=of))
rule("wanted", "два kind* (значение | число) ^ x=extreme и y=extreme of=lone", both_ends)
rule(
    "wanted",
    "(n=so_many_values | !extremes) extreme=extreme ((из | среди) | !!recalled) recalls=plural of=starts",
    picked,
)
rule("wanted", "!!(whichever recalled) recalls=plural [n=Number] of=starts", picked)
table("total", {Count(): "[общий] count", Sum(): "сумма", Product(): "произведение"})
words(the_one="число lone ((при | для) ('котором' | 'которого') | 'такое')")
rule("wanted", "!the_one !(число single) answer=total (!^ | !Dash !!Letter) recalls=plural !Number of=starts", ask_for)
rule("starts", "(вариант [initial] count | 'количеств') stone [в куча:sing] | размер:plur куча:sing", SIZE)
table("end_of_row", {MIN: "первый", MAX: "последний"})
rule("wanted", "extreme=end_of_row n=Number [по возрастание | в порядок возрастание] kind* of=valued", picked)
rule("wanted", "n=Number kind* of=valued ^ extreme=extreme ^ !!whereby", picked)
