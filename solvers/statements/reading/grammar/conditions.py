"""Conditions on a position: a bound ("не менее 59", "чётно") amid words that say what is measured, and where."""

from solvers.heaps.language.expressions import Node, applied, between, compared, every, name, some
from solvers.statements.reading.facts.conditions import EMPTY, EQUAL_HEAPS, HEAP, about, is_exact, remainder, subjects
from solvers.statements.reading.grammar.lexicon import rule, table, words

words(
    more="'больше' | более | больший | свыше | выше",
    less="'меньше' | менее | меньший | ниже",
    equal="равный | равно | равняться",
    exceed="превышать | превысить | превосходить | превзойти",
    reach="достигать | достичь | достигнуть",
    all_heaps="[весь] [оба | Number] (куча:plur | кучка:plur | горка:plur)",
)
table(
    "comparison",
    {
        ">=": "не less [чем] | more either equal [чем] | equal either more | как минимум | минимум | хотя бы"
        " | по (крайний | меньший) мера"
        " | '≥' | reach или exceed | equal или exceed | exceed или equal",
        "<=": "не more [чем] | less either equal [чем] | equal either less | не [быть] exceed | максимум | '≤'",
        ">": "[строго] more [чем] | exceed | '>'",
        "<": "[строго] less [чем] | '<'",
        "==": "just [equal] | equal [just] | '='",
    },
)
rule("limit", "[значение | число | отметка] it=term")
rule("bound", "sign=comparison n=limit", lambda sign, n: compared(HEAP, sign, n))
words(arrive="reach | (уменьшиться | увеличиться | вырасти | дойти) до")
rule("bound", "arrive n=limit", lambda n: applied("reaches", HEAP, n))
rule("bound", "n=limit", lambda n: compared(HEAP, "==", n))
words(so_many="[equal | arrive]", or_so="(или | и | либо) [get | даже]")
rule("bound", "so_many n=limit [stone] or_so more !Number !чем", lambda n: compared(HEAP, ">=", n))
rule("bound", "so_many n=limit [stone] or_so less !Number !чем", lambda n: compared(HEAP, "<=", n))
rule("bound", "от low=Number до high=Number [stone] [включительно]", lambda low, high: between(low, HEAP, high))
table(
    "bound",
    {
        remainder(2): "чётный | не нечётный",
        remainder(2, rest=1): "нечётный | не чётный",
        applied("prime", HEAP): "простой",
    },
)
words(
    divisible="кратный | [нацело] (делиться | разделиться) [нацело | без остаток] на", evenly="[нацело | без остаток]"
)
rule("bound", "divisible n=Number evenly", lambda n: remainder(n) if n else None)
rule("bound", "(не divisible | некратный | 'некратно') n=Number evenly", lambda n: remainder(n, "!=") if n else None)
rule(
    "bound",
    "не (кратный | делиться) ни [на] m=Number ни [на] n=Number",
    lambda m, n: every([remainder(m, "!="), remainder(n, "!=")]) if m and n else None,
)
rule(
    "bound", "(оканчиваться | заканчиваться) [на] [цифра] n=Number", lambda n: remainder(10, rest=n) if n < 10 else None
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
    "x=bound [stone] (и | но) [при этом] y=bound",
    lambda x, y: None if is_exact(x) or is_exact(y) else every([x, y]),
)

words(some_heap="(один | любой | какой (то | либо | нибудь) [один])", of_heaps="из (all_heaps | они | [Number] число)")
table(
    "place",
    {
        "heap": "в [этот | данный | выбрать | общий] (куча:sing | кучка:sing | горка:sing | 'ней')"
        " | (на | в) (board | стол)",
        "sum": "(в | во) all_heaps [вместе]",
        "any": "[хотя бы] в [хотя бы] some_heap (of_heaps | heap)"
        " | [хотя бы] (один | любой) из [Number] (число | куча)",
        "largest": "в (больший | наибольший | самый большой) (heap | of_heaps)",
        "smallest": "в (меньший | наименьший | самый маленький) (heap | of_heaps)",
        "each": "в каждый (of_heaps | heap)",
    },
)
rule("place", "(в | во) it=heap_letter [heap]")
table(
    "measure",
    {
        "sum": "(суммарный | общий) count | сумма [count | значение | элемент]"
        " | сумма [count] stone all_heaps | суммарно | в сумма"
        " | в общий сложность",
        "product": "произведение [count | значение]",
    },
)
words(
    state_word="stone | be | [текущий | исходный | этот] count | 'оно' | 'их' | 'её' | 'всего' | уже | впервые | пара"
    " | оба | элемент | значение"
    " | размер [heap] | stone 'куче' | куча:sing содержать | при этом | после ([этот | его] ход | 'него') | перед ход"
    " | в ('данный' | этот) момент | в результат [ход] | в итог",
)
rule("detail", "where=place", lambda where: (("where", where),))
rule("detail", "how=measure", lambda how: (("how", how),))
rule("detail", "state_word", ())
rule("later_detail", "!be !пара !при !после !^ it=detail")


def _test(template: Node, details: tuple[tuple[str, str], ...] = ()) -> Node | None:
    said = dict(details)
    if len(said) < len(set(details)):
        return None
    where, how = said.get("where", "heap"), said.get("how")
    if how and where not in ("heap", "sum"):
        return None
    return about(template, how or where)


def measured(test: Node, details: tuple[tuple[str, str], ...]) -> Node | None:
    """A test whose subject was named earlier, with other words in between."""
    placed = _test(HEAP, details)
    if placed is None or not subjects(test):
        return _test(test, details)
    return test if subjects(placed) in ([], subjects(test)) else None


rule("test", "details=detail* template=bound details=later_detail*", _test)
rule(
    "test",
    "!не details=detail* (не (остаться | оставаться | быть | стать) [ни один] | закончиться | кончиться) [stone]",
    lambda details=(): _test(EMPTY, details),
)
rule(
    "test",
    "heap (опустеть | be пустой) | [из heap] (убираться | убрать | взять | забрать) [из heap] последний stone",
    EMPTY,
)
rule("test", "[один из] player (приходить | прийти) в heap из template=bounds [stone]", _test)
words(same="одинаковый | равный")
rule(
    "test",
    "(state_word | (в | во) all_heaps | all_heaps [содержать])+ (same [count] [stone] | поровну [stone] | сравняться)",
    EQUAL_HEAPS,
)
table("side", {"x": "в выбрать heap", "y": "в другой [heap]"})
rule("side", "(в | во) it=heap_letter [heap]")
table("versus", {"<": "less", ">": "more", "<=": "не more", ">=": "не less", "==": "столько же"})
rule(
    "test",
    "state_word* p=side state_word* sign=versus [stone] (чем | сколько) q=side",
    lambda p, sign, q: compared(name(p), sign, name(q)) if {p, q} in ({"x", "y"}, {"a", "b"}) else None,
)
rule("condition", "it=test")
rule("condition", "x=test either [when | после ход который] y=test", lambda x, y: _pair(x, y, False))
rule("condition", "x=test (и | а | но) [при этом] y=test", lambda x, y: _pair(x, y, True))


def _pair(first: Node, second: Node, both: bool) -> Node | None:
    if is_exact(second) and not is_exact(first):
        return None
    if len(named := subjects(first)) == 1 and not subjects(second):
        second = about(second, named[0])
    return (every if both else some)([first, second])
