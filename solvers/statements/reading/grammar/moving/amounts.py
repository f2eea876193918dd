"""How many stones a move is about: numbers, runs of them, shares of the heap, and the sizes of heaps."""

from dataclasses import dataclass, replace
from fractions import Fraction

from solvers.heaps.language.expressions import TRUE, Node, applied, compared, every, name, number
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.conditions import HEAP, about, remainder
from solvers.statements.reading.facts.rules import K, X, Y
from solvers.statements.reading.grammar.lexicon import rule, table, words

_MAX_LISTED = 10  # a longer run of amounts is written with `for k in`
UNBOUNDED = name("any")


@dataclass(frozen=True)
class Amount:
    """A formula in `x` and `y`, or `k` with its `span`. It may be said to be `apiece`: "по 2 камня"."""

    value: Node
    span: tuple[Node, Node] | None = None
    condition: Node = TRUE
    rounding: Rounding | None = None
    apiece: bool = False

    def only_if(self, condition: Node) -> "Amount":
        return replace(self, condition=every([self.condition, condition]))


Amounts = tuple[Amount, ...]
EQUALLY = Amount(K, (number(1), name("smallest")))


def provided(amounts: Amounts, when: Node) -> Amounts:
    return tuple(amount.only_if(when) for amount in amounts)


words(
    apiece="по",
    at_present="сейчас | уже | в ('данный' | этот | настоящий) момент | на (данный | этот) момент | до ход",
    there_now="('их' | 'всего' | !('останется' | 'остаётся' | 'будет' | 'станет' | 'окажется') be | stone"
    " | at_present)*",
    this_heap="в ([этот | данный | выбрать | тот же] куча:sing | 'ней' | 'нём') | там | на стол",
    of_the_heap="(от | из) 'них' | [от] [весь] [иметься | текущий | остаться | оставаться | лежать | находиться"
    " | 'их'] [this_heap] [count] [stone] [this_heap | куча:gent] [at_present]"
    " | от тот count [stone] (который | что) there_now this_heap there_now",
    as_many="(столько [же] [stone] сколько | (такой же | тот) count [stone] (сколько | как | что | какой | который)"
    " | count [stone] (который | equal count [stone])) [и]",
)
table("share", {(1, 2): "половина", (1, 3): "[один] треть | третий часть", (2, 3): "два треть"})
table("share", {(1, 4): "[один] четверть | четвёртый часть", (3, 4): "три четверть"})
rule("share", "n=ordinal часть", lambda n: (1, n) if n > 4 else None)
rule("share", "p=Number '/' q=Number [часть]", lambda p, q: (p, q) if 0 < p < q else None)


def _part(share: tuple[int, int], division: str, of: Node = X) -> Node:
    return applied(division, of if share[0] == 1 else applied("*", share[0], of), share[1])


def _percent(n: int) -> Amount | None:
    share = Fraction(n, 100)
    if n and share.denominator == 1:
        return Amount(X if n == 100 else applied("*", share.numerator, X))
    return Amount(_part((share.numerator, share.denominator), "/")) if share.denominator > 1 else None


table(
    "size_of",
    {
        X: "this_heap",
        Y: "в (другой | соседний | остаться) [куча:sing]",
        name("smallest"): "в (меньший | наименьший) [heap | of_heaps]",
        name("largest"): "в (больший | наибольший) [heap | of_heaps]",
        applied(
            "-", name("sum"), X
        ): "[суммарно | в сумма] в [весь] [Number] (другой:plur | остальной:plur) [Number] [куча:plur]"
        " [вместе | суммарно | в сумма]",
    },
)
rule("size_of", "в heap=heap_letter [heap]", lambda heap: name(heap))

rule(
    "quantity",
    "[just | ещё | apiece=apiece | только | лишь | 'всего' !(Any* all_heaps) | число | 'целых'] n=Number !(!!Tight"
    " Letter | Letter stone !Any | !^ Letter stone) [[новый | дополнительный] stone | единица]",
    lambda n, apiece=False: (Amount(number(n), apiece=apiece),),
)
rule(
    "quantity",
    "(apiece=apiece | [ещё | [один] единственный] !камень:plur) !!Single (stone | единица) !Number",
    lambda apiece=False: (Amount(number(1), apiece=apiece),),
)
rule(
    "quantity",
    "amounts=times 'больше' [stone] чем there_now this_heap there_now",
    lambda amounts: (
        (Amount(applied("*", amounts[0].value, X)),) if len(amounts) == 1 and amounts[0].value.op == "number" else None
    ),
)
rule("quantity", "[ещё] столько же [stone] сколько [их] [уже | сейчас] (be | 'есть') !в !Number ^", (Amount(X),))
rule("quantity", "count stone !!(в (другой | соседний)) size=size_of", lambda size: (Amount(size),))
rule(
    "quantity",
    "x=Letter stone [где] low=Number '≤' x=Letter '≤' n=Number"
    " | x=Letter stone [где] x=Letter [whole] от low=Number до n=Number",
    lambda x, low, n: run(low, number(n)) if 0 < low < n and x != "S" else None,
)
rule(
    "quantity",
    "n=times_over count (иметься [this_heap] stone | stone [иметься | лежать] this_heap | stone куча:gent)",
    lambda n: (Amount(applied("*", n, X)),),
)
table("times_over", {2: "'удвоенное' | 'двойное'", 3: "'утроенное' | 'тройное'"})
table("handful", {2: "'пару' | 'парой'", 10: "'десяток'", 12: "'дюжину'"})
table("digit", {n: f"'{word}'" for n, word in enumerate(("двойку", "тройку", "четвёрку", "пятёрку"), 2)})
rule("quantity", "[ещё] (n=handful stone | n=digit [stone])", lambda n: (Amount(number(n)),))
rule("quantity", "[ещё] as_many there_now size=size_of there_now", lambda size: (Amount(size),))
rule(
    "quantity",
    "[ещё] столько [stone] чтобы {'их' | count | stone, ['их' | count | stone], [this_heap], n=multiplying}",
    lambda n: (Amount(X if n == 2 else applied("*", n - 1, X)),),
)
rule("quantity", "сумма [count] [stone] !!(в [Number] (другой | остальной)) size=size_of", lambda size: (Amount(size),))
rule(
    "quantity",
    "весь [остаться] stone | [весь] (куча:sing целиком | целиком куча:sing)",
    (Amount(X, condition=compared(HEAP, ">", 0)),),
)
rule("portion", "share=share of_the_heap", lambda share: Amount(_part(share, "/")))
rule("portion", "n=Number ('%' | процент) of_the_heap", _percent)
rule("portion", "just share=share of_the_heap", lambda share: Amount(_part(share, "/"), rounding=Rounding.EXACT))
rule(
    "quantity",
    "portion=portion [& (proviso | ^ [только] при) when=guard | & ^ (только | лишь) из when=sorted_heap]",
    lambda portion, when=TRUE: (portion.only_if(when),),
)

# A run: "от 1 до 5", "любое количество, но не более половины", "любое нечётное число камней".
rule("extent", "n=Number [stone]", lambda n: number(n))
rule("extent", "share=share of_the_heap", lambda share: _part(share, "//"))
rule(
    "extent",
    "[весь | текущий | иметься] count [stone] there_now this_heap | (текущий | иметься | сам) count [stone]"
    " | (тот count [stone] (который | что) | тот сколько | сколько | чем) there_now this_heap there_now",
    X,
)
rule("at_least", "(от | не less [чем] | [как] минимум | хотя бы) n=Number [stone]", lambda n: n or None)
rule("at_most", "(не (more [чем] | exceed) | максимум) it=extent")
rule("at_most", "less [чем] size=extent", lambda size: number(size.value - 1) if size.op == "number" else None)
rule("at_most", "less ('его' | 'него' | (текущий | иметься | сам) [count])", applied("-", X, 1))
words(
    any_of="любой | произвольный | какой угодно",
    positive="(ненулевой | положительный | натуральный | целый)*",
)
rule(
    "any_number",
    "any_of positive count [stone] | сколько угодно [stone]"
    " | столько [stone] сколько [он] (хотеть | захотеть | пожелать)",
    TRUE,
)
rule("any_number", "(несколько stone | некоторый count stone) !!([но] (at_most | at_least))", TRUE)
rule("any_number", "any_of sort=property count [stone]", lambda sort: about(sort, K.name))


def run(low: int = 1, high: Node = UNBOUNDED, only: Node = TRUE, apiece: bool = False) -> Amounts | None:
    if only == TRUE and high.op == "number" and high.value - low < _MAX_LISTED:
        return tuple(Amount(number(n), apiece=apiece) for n in range(low, high.value + 1)) or None
    return (Amount(K, (number(low), high), only),)


rule(
    "quantity",
    "[apiece=apiece] [only=any_number [within]] !!от low=at_least до high=extent [включительно] [stone]",
    run,
)
rule(
    "quantity",
    "only=any_number [within] span=Interval",
    lambda only, span: run(span[0], number(span[1]), only) if span[0] else None,
)
rule(
    "quantity",
    "!!от low=at_least до n=Number [stone] но не more [чем] share=share of_the_heap",
    lambda low, n, share: run(low, number(n), compared(K, "<=", _part(share, "//", HEAP))),
)
rule("quantity", "[only=any_number [но]] high=at_most [(но | и) low=at_least]", run)
rule("quantity", "sort=property count stone high=at_most", lambda sort, high: run(1, high, about(sort, K.name)))
rule("quantity", "[only=any_number [но]] low=at_least (но | и) high=at_most", run)
rule("quantity", "only=any_number ([но] low=at_least | до high=extent | !at_least !at_most)", run)
rule(
    "quantity",
    "low=Number (!!Dash | '..') n=Number [stone]",
    lambda low, n: run(low, number(n)) if 0 < low < n else None,
)
rule("quantity", "поровну [stone] | [любой] (одинаковый | равный) positive count [stone]", (EQUALLY,))


def _divisors(low: int = 1, proper: bool = False, x: str = "") -> tuple[Amounts, frozenset[str]] | None:
    """With the letter by which the text calls the heap, if it has one."""
    amount = Amount(K, (number(low), applied("-", X, 1) if proper else X), remainder(K))
    return (amount,), frozenset(x)


rule("the_number", "[сам] [число] x=unknown", lambda x: x)
rule(
    "the_number",
    "(сам | этот | текущий | иметься | исходный)* count [stone] [this_heap] | ('его' | 'него') [сам] | сам себя",
    "",
)
words(
    a_divisor="([count stone equal | Letter stone где Letter [это]] (some_heap | any_of) | [any_of] positive count"
    " [stone] ([который] являться | equal)) [из] ['его'] [натуральный] делитель",
    other_than="[но | и] (кроме | отличный от | не equal)",
)
rule("past_one", "единица | один", 2)
rule("itself", "other_than | [но | и] less [чем]")
rule(
    "divisors",
    "a_divisor [x=the_number] ([proper=itself x=the_number] | other_than low=past_one [и [от] proper=and_so"
    " x=the_number]) !itself",
    _divisors,
)
rule("and_so", "")
rule("divisors", "any_of positive count [stone] на который делиться evenly x=the_number", _divisors)
rule("quantity", "said=divisors", lambda said: None if said[1] else said[0])
# With no commas: "один два или три камня", "1 камень 3 камня или…". But "1 2 или 15" may be a broken 12.
rule(
    "quantities",
    "a=Number !^ b=Number either c=Number [stone]",
    lambda a, b, c: tuple(Amount(number(n)) for n in (a, b, c)) if 0 < a < b < c < 10 else None,
)
rule(
    "quantities",
    "!!Word a=Number !^ !!Word b=Number !!stone stone [^ [that_is] a=Number или b=Number [stone] ^]",
    lambda a, b: run(a, number(b)) if 0 < a == b - 1 else None,
)
rule(
    "quantities",
    "amounts=quantity ^ that_is again=quantity ((^ | either) again=quantity)+ ^",
    lambda amounts, again: amounts if amounts == again else None,
)
rule("counted", "!!([ещё] [Number] stone) it=quantity")
rule(
    "quantities",
    "amounts=counted (!^ !!(Number | ещё) amounts=counted)+ !!either [either amounts=quantity]",
    lambda amounts: amounts,
)
rule("quantities", "amounts=quantity (& ^ !Dash amounts=quantity)+ и amounts=quantity", lambda amounts: amounts)
rule("guarded_quantity", "!portion amounts=quantity & proviso when=guard", provided)
rule("quantities", "amounts=guarded_quantity (& [either] amounts=guarded_quantity)+", lambda amounts: amounts)
# "Убрать камень или, если их чётное число, половину": the verb is said once.
rule("fronted_guard", "either ^ if_so when=premise [то] amounts=quantity !Any", provided)
rule(
    "quantities",
    "amounts=quantity (& (^ !Dash | either) amounts=quantity)* amounts=fronted_guard",
    lambda amounts: amounts,
)
rule(
    "quantities",
    "[либо [же] | either !!(quantity (^ | either) quantity)] amounts=quantity (& (^ !Dash | either) [сразу] !stone"
    " amounts=quantity)*",
    lambda amounts: amounts,
)

_TIMES = {"вдвое | двукратно": 2, "втрое | трёхкратно | троекратно": 3, "вчетверо | четырёхкратно": 4, "впятеро": 5}
table("times", {(Amount(number(n)),): word for word, n in _TIMES.items()})
rule("times", "в n=Number раз", lambda n: (Amount(number(n)),))
rule("factors", "it=times | в it=quantity 'р'")
rule("factors", "в !(Number Decimal) it=quantities раз")
rule("factors", "в first=quantities either в last=quantities раз", lambda first, last: first + last)
rule("factors", "в полтора раз", (Amount(applied("/", 3, 2)),))
rule("factors", "в n=Fraction раз", lambda n: (Amount(applied("/", 2 * int(n[:-2]) + 1, 2)),))
