"""Conditions on a position: a bound ("не менее 59", "чётно") amid words that say what is measured, and where."""

from functools import reduce
from operator import or_

from solvers.heaps.language.expressions import Node, applied, between, compared, every, name, negated, number, some
from solvers.statements.reading.facts.conditions import (
    AFTER,
    DIFFERENCE,
    EMPTY,
    EQUAL_HEAPS,
    HEAP,
    SOMETIME,
    Hint,
    about,
    bounded,
    hinted,
    hints_of,
    is_exact,
    opposite,
    remainder,
    subjects,
    untimed,
)
from solvers.statements.reading.grammar.lexicon import rule, table, words

Details = tuple[tuple[str, str | Hint], ...]  # where the stones lie, how they are measured, and when

words(
    more="'больше' | более | больший | свыше | выше",
    less="'меньше' | менее | меньший | ниже",
    equal="равный | равно | равняться",
    exceed="превышать | превысить | превосходить | превзойти | перевалить за | переваливать за | перешагнуть [за"
    " | через] | обогнать | (выходить | выйти) за !!(отметка | порог | рубеж)",
    joint_count="(суммарный | общий | совокупный)+ [по all_heaps] (count | счёт !!stone)",
    one_and_other="[в] (первый | один) [heap] (и | на) [count [stone]] [в] (второй | другой) [heap]",
    of_both="(оба | два | этот | весь | !!Participle written) число | число [в] пара",
    reach="достигать | достичь | достигнуть | доходить до",
    all_heaps="[весь | этот] [оба | !один Number] куча:plur | (оба | !один Number) куча",
)
table(
    "comparison",
    {
        ">=": "не less [чем] | more either equal [чем] | equal either more | как минимум | минимум | 'самое' 'меньшее'"
        " | не уступать | хотя бы | по (крайний | меньший) мера | '≥' | reach или exceed | equal или exceed"
        " | exceed или equal | (перестать | переставать) быть less [чем]",
        "<=": "не more [чем] | less either equal [чем] | equal either less | не [быть] exceed | максимум"
        " | 'самое' 'большее' | '≤' | (перестать | переставать) (exceed | быть more [чем])",
        ">": "[строго] more [чем] | exceed | '>'",
        "<": "[строго] less [чем] | '<' | (опуститься | опускаться | упасть | падать) 'ниже'",
        "==": "just [equal] | equal [just] | '='",
    },
)
rule("limit", "единица", number(1))
rule("limit", "[(значение | count | отметка | порог | рубеж | граница) [в]] it=term")
rule("bound", "sign=comparison n=limit", bounded)
rule(
    "bound",
    "!([строго] (more | less)) !(exceed limit) sign=comparison (из n=limit !count !heap"
    " | n=limit [stone] включительно)",
    bounded,
)
words(
    arrive="reach | (уменьшиться | уменьшаться | увеличиться | вырасти | дойти | опуститься | вырастать | возрасти"
    " | растаять | разрастись | дорастать | [быть] довести:past | увеличиваться | упасть | сократиться | снизиться"
    " | опускаться | дорасти | возрастать | падать | снижаться | сокращаться | таять | спуститься | подняться"
    " | подниматься | доходить) до | сравняться с"
)
rule("bound", "arrive n=limit", lambda n: applied("reaches", HEAP, n))
rule(
    "bound",
    "reach [значение | count] !!(не | хотя | как | минимум | по) sign=comparison n=limit",
    lambda sign, n: compared(HEAP, sign, n) if sign == ">=" else None,
)
rule(
    "bound",
    "(вырасти | вырастать | дойти | доходить) (как минимум | минимум | хотя бы) до n=limit",
    lambda n: compared(HEAP, ">=", n),
)
rule("bound", "n=limit", lambda n: compared(HEAP, "==", n))
words(so_many="[equal | arrive]", or_so="(или | и | либо) [get | даже]")
words(
    that_number="(этот | данный | указать) (число | значение | порог | отметка | величина | граница | рубеж) | 'его'"
    " | 'её' | 'него'"
)
rule(
    "bound",
    "so_many n=limit [stone] or_so ([changing_to | любой] [ещё | 'того'] more ['того' | count | that_number]"
    " | exceed [that_number] | перевалить | сверх 'того') !(!Line Number) !чем | [within] от n=limit [stone] и more"
    " | от n=limit [stone] (^ | !Any) !до !Number | n=limit [stone] ^ may [и] more ^ | !Word n=limit !!Tight '+'"
    " !Number !Letter",
    lambda n: compared(HEAP, ">=", n),
)
rule(
    "bound",
    "so_many n=limit [stone] or_so [changing_to | опуститься | опускаться | упасть | падать] [ещё"
    " | 'того'] less ['того' | that_number] !(!Line Number) !чем",
    lambda n: compared(HEAP, "<=", n),
)
words(within="(в | из | принадлежать | попасть в | попадать в) (диапазон | промежуток | отрезок | предел | интервал)")
rule("interval", "[within] от low=Number до high=Number [stone] [включительно]", lambda low, high: (low, high))
rule("interval", "[within | на отрезок | '∈' | 'in' | '=' | принадлежать | из] it=Interval")
rule(
    "interval",
    "между low=Number и high=Number включительно | ('=' | '∈') low=Number '..' high=Number",
    lambda low, high: (low, high),
)
rule("bound", "span=interval", lambda span: between(span[0], HEAP, span[1]))
table(
    "property",
    {
        remainder(2): "чётный | не нечётный",
        remainder(2, rest=1): "нечётный | не чётный",
        applied("prime", HEAP): "простой",
        every([compared(HEAP, ">", 1), negated(applied("prime", HEAP))]): "составной",
        compared(HEAP, "<=", 9): "однозначный",
        between(10, HEAP, 99): "двузначный",
        between(100, HEAP, 999): "'трёхзначный' | 'трёхзначным' | 'трёхзначное' | 'трёхзначной' | 'трёхзначную'",
    },
)
rule("bound", "it=property")
rule(
    "sorted_heap",
    "it=property (куча:sing | count stone) | куча:sing с it=property count stone"
    " | !!('чётной' | 'чётную' | 'нечётной' | 'нечётную') it=property !heap !count",
)
rule(
    "sorted_heap",
    "куча:sing ^ ([count stone] в который | где) test=test",
    lambda test: None if subjects(test) else test,
)
words(
    divisible="кратный | [нацело] (делиться | разделиться) [нацело | без остаток] на", evenly="[нацело | без остаток]"
)
rule("bound", "[нацело] делиться (пополам | 'надвое' | на два равный часть)", remainder(2))
rule("bound", "divisible n=Number evenly", lambda n: remainder(n) if n else None)
rule("bound", "(не divisible | некратный | 'некратно') n=Number evenly", lambda n: remainder(n, "!=") if n else None)
rule(
    "bound",
    "не (кратный | делиться) ни [на] m=Number ни [на] n=Number",
    lambda m, n: every([remainder(m, "!="), remainder(n, "!=")]) if m and n else None,
)
words(ends_in="(оканчиваться | заканчиваться | кончаться) [на] [цифра]")
rule("bound", "не ends_in n=Number", lambda n: remainder(10, "!=", n) if n < 10 else None)
rule(
    "bound",
    "ends_in m=Number either [на] n=Number",
    lambda m, n: some(remainder(10, rest=digit) for digit in (m, n)) if max(m, n) < 10 else None,
)
rule(
    "bound",
    "(ends_in | последний цифра (count | stone | be | place)* [equal]) n=Number",
    lambda n: remainder(10, rest=n) if n < 10 else None,
)
rule("bound", "не equal n=limit", lambda n: compared(HEAP, "!=", n))
rule(
    "bound",
    "давать [в] остаток r=Number при деление на n=Number | при деление на n=Number давать [в] остаток r=Number",
    lambda n, r: remainder(n, rest=r) if r < n else None,
)
rule("bounds", "it=bound")
rule(
    "bounds",
    "x=bound [stone] (и | но) [при этом] y=bound | x=property число ^ !!(не Participle) y=bound",
    lambda x, y: None if is_exact(x) or is_exact(y) else every([x, y]),
)

words(some_heap="(один | любой | какой (то | либо | нибудь) [один])", of_heaps="из (all_heaps | они | [Number] число)")
table(
    "unnamed_place",
    {
        Hint.THIS_HEAP: "в (этот | данный | выбрать) куча:sing",
        Hint.ONE: "(в [общий] | на) куча:sing | от куча:sing !!остаться",
        Hint.TABLE: "(на | в) стол",
        Hint.NONE: "в ('ней' | 'нём') | (на | в) board | board (показать | показывать) | там | у мы | перед they",
    },
)
table(
    "place",
    {
        "heap": "unnamed_place",
        "sum": "в 'них' !!(Any* (вместе | суммарно | в сумма)) | (в | во) all_heaps [вместе [взять] | взять вместе]"
        " | в первый и [в] второй heap вместе [взять] | (оба | два) heap !!вместе | (от | по) all_heaps !!(в"
        " совокупность | вместе | be)",
        "any": "в (первый [heap] either [в] второй | один или [в] оба) heap | [хотя бы | хоть] в [хотя бы] some_heap"
        " (of_heaps | heap) | [хотя бы] (один | любой) из [Number] (число | куча) | [хотя бы] some_heap 'куча'"
        " | какой (то | либо | нибудь) из куча | (размер | count stone) хотя бы один куча:gent"
        " | (появиться | найтись | образоваться) куча:sing (в который | где | из | с)",
        "largest": "[в] (больший | наибольший | самый большой) (heap | of_heaps) | максимум из [Number] (число | heap)",
        "smallest": "[в] (меньший | наименьший | самый маленький) (heap | of_heaps)",
        "y": "в другой куча:sing",
        "each": "в каждый (of_heaps | heap) | и в первый [heap] и в второй heap | оба heap !!(Any* каждый)",
    },
)
rule("place", "(в | во) it=heap_letter [heap]")
table(
    "measure",
    {
        "sum": "(joint_count | сумма [count | значение | элемент]) [[[весь] stone] [из | по] all_heaps | весь stone"
        " | of_both | colours stone | stone оба цвет | [stone] one_and_other] | [stone] оба цвет вместе | суммарно"
        " | в сумма | в общий сложность | в сумма по all_heaps | на all_heaps ([быть] приходиться | !!набраться)"
        " | (общий | итоговый) сумма | вместе | в совокупность | сумма координата [фишка] | сумма который"
        " | 'всего' !!([в игра] stone | be) | 'a' '+' 'b' | 'а' '+' Letter | 'х' '+' 'у'",
        "product": "area | (произведение [[а] не сумма ^] | результат (умножение | перемножение))"
        " [count | значение | координата] [[stone] all_heaps | of_both] | count stone в первый [heap] умножить:past на"
        " count [stone] в второй [heap] | произведение [count] [stone] one_and_other",
        "largest": "(максимальный | наибольший) [из] count",
        "smallest": "(минимальный | наименьший) [из] count",
        DIFFERENCE: "[модуль] (разность | разница) [между] [count | all_heaps] [по модуль]",
    },
)
words(
    the_measure="'оно' | 'она' !!(при | be | comparison | [не] (divisible | property)) | [этот] значение | 'итог'"
    " | 'результат' !!comparison | этот число !stone",
    a_single="размер heap | stone 'куче' | куча:sing (содержать | насчитывать | состоять [из] | !!([впервые] (be"
    " | bound))) | 'получена' куча:sing wherein | число !stone",
    state_word="the_measure | a_single | stone | !changing_to be"
    " | [текущий | исходный | этот | итоговый | финальный | конечный] count | этот !!measure | счёт | 'их' | 'её'"
    " | 'всего' !stone !be | уже | впервые | пара | оба | элемент | размер | [стать | быть] (содержать | насчитывать)"
    " | (начинать | начать) !!Infinitive | (принимать | принять) !!значение | в этот момент | бы | при этом"
    " | перед [этот] ход | at_present | в (конец | момент (окончание | завершение)) игра | 'оба' | записать:past"
    " | в игра !!(Any* (в сумма | суммарно)) | (набрать:past | собрать:past) !!bound | ('получено' | 'набрано')"
    " | 'остаток' !!(в heap) | [десятичный] запись !!count | выражаться !!(число | простой) | equal !!простой"
    " | 'даёт' !!comparison",
    changing_to="'вышло' | стать | становиться | оказаться | оказываться | получиться | получаться | остаться"
    " | оставаться | 'будет'",
    after_a_move="после ([этот | его | такой | очередной | свой | твой | чей (то | либо)] ход"
    " [[один из | какой (либо | то | нибудь) [из]] игрок] | 'него' | 'этого') | в результат [этот | очередной] ход",
    afterwards="after_a_move | в (результат | итог)",
)
rule("detail", "!unnamed_place where=place", lambda where: (("where", where),))
rule("detail", "hint=unnamed_place", lambda hint: (("where", "heap"), ("hint", hint)))
table(
    "hinting_word",
    {Hint.IT: "!!the_measure", Hint.ONE: "!!a_single", Hint.BOTH: "!!оба", Hint.NONE: "!the_measure !a_single !оба"},
)
rule("detail", "how=measure", lambda how: (("how", how),))
words(result_word="'результат' | 'итог' | итоговый | финальный | конечный | 'получено' | 'набрано' | 'получена'")
rule("detail", "!result_word hint=hinting_word state_word", lambda hint: (("hint", hint),) if hint else ())
rule("detail", "!!result_word hint=hinting_word state_word", lambda hint: (("when", AFTER), ("hint", hint)))
rule("detail", "after_a_move", (("when", AFTER), ("hint", Hint.AFTER_A_MOVE)))
rule(
    "detail",
    "!after_a_move afterwards | получиться | получаться | (получить:past | новый) !!(count | measure)"
    " | в результат !!(получиться | получаться)",
    (("when", AFTER),),
)
rule("detail", "!получиться !получаться changing_to", (("verb", SOMETIME),))
rule("later_detail", "'каждая' ^", (("where", "each"),))
rule("later_detail", "!^ !!(be (^ | !Any | place)) it=detail")
rule("later_detail", "!be !пара !при !после !^ it=detail")


def _test(template: Node, details: Details = ()) -> Node | None:
    roles = {detail for detail in details if detail[0] != "hint"}
    if len(said := dict(roles)) < len(roles):
        return None
    where, how = said.get("where", "heap"), said.get("how")
    if how and where not in ("heap", "sum"):
        return None
    hints = reduce(or_, (hint for _role, hint in details if isinstance(hint, Hint)), Hint.NONE)
    return hinted(about(template, str(how or where)), hints | hints_of(template))


def measured(test: Node, details: Details) -> Node | None:
    """A test whose subject was named earlier, with other words in between."""
    placed = _test(HEAP, details)
    if placed is None or not subjects(test):
        return _test(test, details)
    return test if subjects(placed) in ([], subjects(test)) else None


def _timed(template: Node, details: Details = ()) -> Node | None:
    test = _test(template, details)
    said = dict(details)
    time = said.get("when") or said.get("verb")
    return Node(str(time), (test,)) if test and time else test


rule("timed_test", "details=detail* template=bound details=later_detail*", _timed)
rule(
    "timed_test",
    "details=detail* не (be | являться) template=property [число]",
    lambda template, details=(): _timed(opposite(template), details),
)
rule(
    "timed_test",
    "!не details=detail* (не (остаться | оставаться | быть | стать) [ни один] | закончиться | кончиться | заканчиваться"
    " | кончаться) [stone]",
    lambda details=(): _test(EMPTY, details),
)
rule(
    "timed_test",
    "heap (опустеть | be пустой) | [из heap] (убираться | убрать | взять | забрать) [из heap] последний stone",
    EMPTY,
)
table("timed_test", {about(EMPTY, "any"): "[хотя бы] some_heap of_heaps (опустеть | be пустой)"})
table("timed_test", {about(EMPTY, "sum"): "(оба | весь) [Number] heap (опустеть | be пустой) | весь stone be putting"})
rule("timed_test", "[один из] player (приходить | прийти) в heap из template=bounds [stone]", _test)
rule(
    "timed_test",
    "be* в (all_heaps | каждый [heap | of_heaps]) be* sign=comparison по n=Number [stone]",
    lambda sign, n: about(bounded(sign, n), "each"),
)
words(same="одинаковый | равный")
rule(
    "timed_test",
    "(be | state_word | в all_heaps | all_heaps [содержать])+"
    " (same [count] [stone] !Number | поровну [stone] | сравняться !с)",
    EQUAL_HEAPS,
)
rule("timed_test", "same all_heaps | равенство (all_heaps | count stone [в all_heaps] | ^)", EQUAL_HEAPS)
table("side", {"x": "в выбрать heap", "y": "в другой [heap]"})
rule("side", "(в | во) it=heap_letter [heap]")
table("versus", {"<": "less", ">": "more", "<=": "не more", ">=": "не less", "==": "столько же"})
rule(
    "timed_test",
    "state_word* p=side state_word* sign=versus [stone] (чем | сколько) q=side",
    lambda p, sign, q: compared(name(p), sign, name(q)) if {p, q} in ({"x", "y"}, {"a", "b"}) else None,
)
rule(
    "timed_test",
    "all_heaps (в сумма | вместе | суммарно) (давать | дать | содержать | насчитывать | be) template=bound [stone]",
    lambda template: about(template, "sum"),
)
rule(
    "timed_test",
    "[count stone в] all_heaps [be | начинать | начать] (отличаться | различаться) [друг от друг] gap=gap"
    " | (state_word | be)* [в] один (heap | of_heaps) (state_word | be)* {gap=excess, 'больше' [stone] | exceed,"
    " [чем] [count stone] [в] другой [heap]}",
    lambda gap: about(gap, DIFFERENCE),
)
rule("gap", "(sign=comparison на n=limit | на sign=comparison n=limit) [stone]", bounded)
rule("gap", "на n=limit [stone] or_so more [stone]", lambda n: bounded(">=", n))
rule(
    "excess", "gap=gap", lambda gap: None if gap.signs in (("<",), ("<=",)) else gap
)  # the other heap may be the larger
rule("tests", "it=timed_test")
rule("tests", "x=timed_test either [when | после ход который] y=timed_test", lambda x, y: _pair(x, y, False))
rule("tests", "x=timed_test (и | а | но) [при этом] y=timed_test", lambda x, y: _pair(x, y, True))
rule("premise", "!perhaps_after tests=tests", lambda tests: None if _is_after(tests) else untimed(tests))
words(
    a_few_words="[Any (!^ !either Any)* !^]",  # to look ahead within one phrase
    before_the_move="a_few_words перед [этот | свой | 'его'] ход",
    perhaps_after="a_few_words (при этом | 'остаток' !!(в heap) | образоваться | result_word | сравняться"
    " | давать !!comparison | !Finite !Past !Infinitive !Participle !Gerund !(оказаться !(a_few_words comparison))"
    " (be | exceed | reach | arrive | опуститься | упасть | опустеть)) | a_few_words Any ^ при этом ^",
)
# Only a move's own condition may be about the position either before it or after it.
rule("guard", "!perhaps_after it=tests")
rule(
    "guard",
    "!!perhaps_after tests=tests",
    lambda tests: tests if _is_after(tests) else Node(SOMETIME, (untimed(tests),)),
)
rule("test", "!before_the_move test=timed_test", lambda test: untimed(test))
rule("condition", "!before_the_move tests=tests", lambda tests: untimed(tests))


def _is_after(tests: Node) -> bool:
    return any(node.op == AFTER for node in tests.walk())


def _pair(first: Node, second: Node, both: bool) -> Node | None:
    if is_exact(second) != is_exact(first) and len(subjects(every([first, second]))) < 2:
        return None
    if len(named := subjects(first)) == 1 and not subjects(second):
        if not both and len(first.signs) == 1 and first.signs == second.signs != ("==",):
            return None  # of the same thing, one of the two would say nothing
        second = about(second, named[0])
    if first.op == AFTER and second.op != AFTER:
        second = Node(AFTER, (second,))
    return (every if both else some)([first, second])
