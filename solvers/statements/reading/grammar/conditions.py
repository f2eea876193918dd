"""Conditions on a position: a bound ("не менее 59", "чётно") amid words that say what is measured, and where."""

from solvers.statements.reading.facts import Condition, Test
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
        "~": "reach | (уменьшиться | увеличиться | вырасти | дойти) до",
    },
)
rule("limit", "[значение | число | отметка] it=term")
rule("bound", "sign=comparison n=limit", lambda sign, n: f"@ {sign} {n}")
rule("bound", "n=limit", lambda n: f"@ == {n}")
words(
    so_many="[equal | reach | (уменьшиться | увеличиться | вырасти | дойти) до]", or_so="(или | и | либо) [get | даже]"
)
rule("bound", "so_many n=limit [stone] or_so more !Number !чем", lambda n: f"@ >= {n}")
rule("bound", "so_many n=limit [stone] or_so less !Number !чем", lambda n: f"@ <= {n}")
rule("bound", "от low=Number до high=Number [stone] [включительно]", lambda low, high: f"{low} <= @ <= {high}")
table("bound", {"@ % 2 == 0": "чётный | не нечётный", "@ % 2 == 1": "нечётный | не чётный", "prime(@)": "простой"})
words(
    divisible="кратный | [нацело] (делиться | разделиться) [нацело | без остаток] на", evenly="[нацело | без остаток]"
)
rule("bound", "divisible n=Number evenly", lambda n: f"@ % {n} == 0" if n else None)
rule("bound", "(не divisible | некратный | 'некратно') n=Number evenly", lambda n: f"@ % {n} != 0" if n else None)
rule(
    "bound",
    "не (кратный | делиться) ни [на] m=Number ни [на] n=Number",
    lambda m, n: f"@ % {m} != 0 and @ % {n} != 0" if m and n else None,
)
rule("bound", "(оканчиваться | заканчиваться) [на] [цифра] n=Number", lambda n: f"@ % 10 == {n}" if n < 10 else None)
rule("bound", "не equal n=limit", lambda n: f"@ != {n}")
rule(
    "bound",
    "давать [в] остаток r=Number при деление на n=Number | при деление на n=Number давать [в] остаток r=Number",
    lambda n, r: f"@ % {n} == {r}" if r < n else None,
)
rule("bounds", "it=bound")
rule("bounds", "x=bound [stone] (и | но) [при этом] y=bound", lambda x, y: None if "@ ==" in x + y else f"{x} and {y}")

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


def _test(template: str, details: tuple[tuple[str, str], ...] = ()) -> Test | None:
    said = dict(details)
    if len(said) < len(set(details)):
        return None
    where, how = said.get("where", "heap"), said.get("how")
    if how and where not in ("heap", "sum"):
        return None
    return Test(how or where, template)


def measured(test: Test, details: tuple[tuple[str, str], ...]) -> Test | None:
    """A test whose subject was named earlier, with other words in between."""
    placed = _test(test.template, details)
    if placed is None or test.subject == "heap":
        return placed
    return test if placed.subject in ("heap", test.subject) else None


rule("test", "details=detail* template=bound details=later_detail*", _test)
rule(
    "test",
    "!не details=detail* (не (остаться | оставаться | быть | стать) [ни один] | закончиться | кончиться) [stone]",
    lambda details=(): _test("@ == 0", details),
)
rule(
    "test",
    "heap (опустеть | be пустой) | [из heap] (убираться | убрать | взять | забрать) [из heap] последний stone",
    Test("heap", "@ == 0"),
)
rule("test", "[один из] player (приходить | прийти) в heap из template=bounds [stone]", _test)
words(same="одинаковый | равный")
rule(
    "test",
    "(state_word | (в | во) all_heaps | all_heaps [содержать])+ (same [count] [stone] | поровну [stone] | сравняться)",
    Test("sum", "a == b"),
)
table("side", {"x": "в выбрать heap", "y": "в другой [heap]"})
rule("side", "(в | во) it=heap_letter [heap]")
table("versus", {"<": "less", ">": "more", "<=": "не more", ">=": "не less", "==": "столько же"})
rule(
    "test",
    "state_word* p=side state_word* sign=versus [stone] (чем | сколько) q=side",
    lambda p, sign, q: Test("sum", f"{p} {sign} {q}") if {p, q} in ({"x", "y"}, {"a", "b"}) else None,
)
rule("condition", "test=test", lambda test: Condition((test,)))
rule("condition", "x=test either [when | после ход который] y=test", lambda x, y: _pair(x, y, False))
rule("condition", "x=test (и | а | но) [при этом] y=test", lambda x, y: _pair(x, y, True))


def _pair(first: Test, second: Test, both: bool) -> Condition | None:
    if second.subject == "heap":
        second = Test(first.subject, second.template)
    if "@ ==" in second.template and "@ ==" not in first.template:
        return None
    return Condition((first, second), "and" if both else "or")
