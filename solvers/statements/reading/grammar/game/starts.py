"""The first position, as heaps with their sizes in any order, and the range of the unknowns."""

from dataclasses import replace
from typing import NamedTuple

from solvers.heaps.language.expressions import HEAPS, Node, applied, between, name, substituted
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import HEAP, about, is_exact
from solvers.statements.reading.facts.rules import Heaps, Moves, Range, Start, X
from solvers.statements.reading.grammar.game.ranges import bounded_by
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words
from solvers.statements.reading.grammar.moving.amounts import Amounts
from solvers.statements.reading.grammar.moving.steps import Options, changed, steps


class Size(NamedTuple):
    """How many stones, and the bounds that are put on that in the same breath."""

    stones: Node
    bounds: Node | None = None


Parts = tuple[tuple[str, Node, Node | None], ...]  # a heap's letter or `each`, and its size


def _ranged(bounds: Node, x: str | None = None) -> Size | None:
    """ "1 ≤ S ≤ 36 камней": the range stands for its unknown."""
    plain = [arg for arg in bounds.args if arg.name]
    return Size(plain[0], bounds) if len(plain) == 1 and bounds.names == {x or plain[0].name} else None


rule(
    "size",
    "[just | 'всего' | (некоторый | неизвестный | любой | какой (то | либо)) count [stone] !Number] stones=formula"
    " [!!(^ Number stone) stones=term] [stone | 'единиц' [count]]",
    lambda stones: Size(stones),
)
rule("size", "x=unknown [stone] ^ natural до n=Number включительно", lambda x, n: Size(name(x), between(1, name(x), n)))
rule(
    "size",
    "x=unknown [stone] ^ low=Number '..' high=Number",
    lambda x, low, high: Size(name(x), between(low, name(x), high)),
)
rule("size", "(x=unknown [stone] [[и] satisfies] | !^ | ^^ | !!Letter) bounds=chain [stone]", _ranged)
rule(
    "size",
    "[(некоторый | неизвестный) count [stone]] x=unknown [stone] [[и] ['оно' | этот count | который] varies [whole]"
    " | ^ [и] этот count | ^ whole | whole и] !Number !Letter bound=bounds [stone]",
    lambda x, bound: (bounds := bounded_by(x, bound)) and Size(name(x), bounds),
)
words(
    there="([неизвестный] обозначить ['его'] [через] !!Letter | неизвестный и !!equal | мочь быть !!([любой count"
    " [stone]] Letter) | неизвестно сколько [stone] [пусть | 'скажем' | обозначить [через]] | be | [count] stone"
    " | count | equal | '=' | whole !!Letter | содержать | [состоять] из | 'положили' | 'положено' | 'насыпали'"
    " | 'кладут' | 'их' | у (мы | они) | всегда | уже | насчитывать)*",
    the_heap="[stone] в ([initial] куча:sing | 'ней' | 'нём') | (там | на 'нём') [written] | где !!opening | у (они"
    " | игрок) | (загадать | выбрать | взять) [initial] [целый | натуральный] число | дать [целый | натуральный] число"
    " | задать [целый | натуральный] число | ['всего'] на (стол | куча:sing) [стоять]"
    " | !!Opens 'камней' !!(opening Letter) | [initial] куча:sing !!([opening] (содержать | состоять | насчитывать))"
    " | (на | в) board [be] [written] [целый | натуральный] [число] | board показывать [целый | натуральный] [число]"
    " | count stone | (число | счёт) на board | этот 'число' | 'оно' | переменный Letter | !!Opens !(число) count"
    " куча:gent | (класть | положить | выложить | выкладывать | насыпать) (на стол | в куча:sing) !!Letter"
    " | на счёт [в игра | у they] | у plain (в | на) куча:sing | в который !!opening",
)
table(
    "which_heap",
    {
        "a": "в один [heap | из (heap | который | они)] | слева"
        " | ^ 'одна' [heap | из они] !!(из | содержать | состоять | ^) | 'одна' [heap | of_heaps] !!((содержать"
        " | состоять) Any* 'другая')",
        "b": "в другой [heap] | справа | 'другая' [heap]",
    },
)
rule("which_heap", "в it=heap_letter [heap | из (который | они | heap)]")
rule(
    "which_heap",
    "в n=Number куча:sing | n=Number 'я' куча:sing | [в] куча:sing '№' n=Number",
    lambda n: HEAPS[n - 1] if 1 <= n <= len(HEAPS) else None,
)
rule("which_heap", "it=heap_letter ([heap] !!([opening] (содержать | состоять | насчитывать | из | '=')) | [heap] ^)")
rule("which_heap", "count it=heap_letter [heap]")
rule("which_heap", "it=colour [stone]")
table("which_heap", {"a": "[в] куча:sing 'а'", "b": "[в] куча:sing ('б' | !!Letter 'в')"})


def _times(amounts: Amounts) -> Node | None:
    return applied("*", amounts[0].value, X) if len(amounts) == 1 and amounts[0].value.op == "number" else None


def _filled(heap: str, size: Size, also: str | None = None) -> Parts:
    return tuple((letter, *size) for letter in (heap, also) if letter)


rule(
    "filled",
    "[[initial] count stone] heap=which_heap [[всегда] opening] there size=size | size=size [be] heap=which_heap",
    _filled,
)
# "В красной коробке 8 шариков, в синей S": heaps that have names count in the order in which they are told.
words(
    heap_name="(в | на) !heap_letter (!!Adjective plain | верхний | нижний | большой | маленький | colour) [heap]"
    " | ^ ('маленькая' | 'большая' | 'меньшая') !!из | 'большая' !!из"
)
rule(
    "filling",
    "heap_name [opening] there first=size [а | и] heap_name there second=size",
    lambda first, second: _filled("a", first) + _filled("b", second),
)
rule("filled", "[и] в heap=heap_letter [heap] и [в] also=heap_letter [heap] there по size=size", _filled)
rule("versus_first", "на n=Number [stone] sign=than_before", lambda n, sign: applied(sign, X, n))
rule("versus_first", "amounts=factors 'больше'", _times)
rule("versus_first", "столько же", X)


def _by_another(parts: Parts, heap: str, change: Node, other: str | None = None) -> Parts | None:
    """ "А в третьей вдвое больше, чем во второй"."""
    sizes = [stones for letter, stones, _bounds in parts if other in (None, letter)]
    return (*parts, (heap, substituted(change, {"x": sizes[0]}), None)) if len(sizes) == 1 else None


rule(
    "filling",
    "[be] parts=filled ([и | а] parts=filled)* [а] heap=which_heap there change=versus_first [stone]"
    " [(чем | сколько [и]) other=which_heap]",
    _by_another,
)
rule(
    "filling",
    "the_heap [мочь] there !!от bound=bound",
    lambda bound: _filled("a", Size(name("S"), about(bound, "S"))) if len(bound.signs) == 2 else None,
)
words(
    call_it="(обозначить | назвать) ['его' | (этот | 'их') count] [через | буква | за | как] | пусть [это | 'их'] [be]"
)
rule(
    "size",
    "!!от bound=bound [stone] ^ call_it x=unknown",
    lambda bound, x: (bounds := bounded_by(x, bound)) and Size(name(x), bounds),
)
rule("sizes", "!chain size=size", lambda size: (size,))
rule("in_order", "sizes=sizes (& ^ !Dash sizes=sizes)* (и | ^) sizes=sizes [соответственно]", lambda sizes: sizes)


def _in_order(sizes: tuple[Size, ...], n: int | None = None) -> Parts | None:
    fits = len(sizes) <= len(HEAPS) and n in (None, len(sizes))
    return tuple((heap, *size) for heap, size in zip(HEAPS, sizes, strict=False)) if fits else None


rule("position", "sizes=Position", lambda sizes: sizes and _in_order(tuple(map(Size, sizes))))
words(in_each="в (каждый [heap | of_heaps | из который] | all_heaps | 'них')")
rule(
    "filling",
    "on_board ((два | пара) [натуральный | целый] число ^ | [натуральный | целый] число:plur !!(size и)) sizes=in_order"
    " | ^ в 'которых' [opening] there sizes=in_order",
    _in_order,
)
rule("filling", "[be] parts=filled (!^^ [и | а] parts=filled | ^^ [а] parts=filled)+", lambda parts: parts)
rule(
    "filling",
    "(the_heap [the_heap] [opening] there | be [the_heap]) size=size | [be] size=size [be] в куча:sing",
    lambda size: _filled("a", size),
)
rule(
    "filling",
    "([count stone] в (all_heaps | 'них' | первый и второй heap) | all_heaps !!(содержать | состоять)) [opening] there"
    " [соответственно] sizes=in_order",
    _in_order,
)
rule(
    "filling",
    "(in_each | оба heap) [opening] there [поровну [stone]] по size=size | [be] по size=size in_each"
    " | [all_heaps [be] same ^^] (в каждый [heap | of_heaps] | каждый heap !!содержать) there size=size"
    " | in_each there same count stone !!Letter size=size",
    lambda size: _filled("each", size),
)
rule(
    "filling",
    "(в all_heaps there | (на | в) board [be] [written] [пара] [число] | [be] позиция [be | таков | таковой | такой"
    " | следующий] | [be] [[written] пара [число]]) it=position [stone]",
)


def _start(parts: Parts, partial: bool = False, n: Heaps | None = None) -> tuple[Fact, ...] | None:
    parts = tuple(sorted(parts, key=lambda part: part[0]))
    letters = tuple(heap for heap, _stones, _bounds in parts)
    partial = partial or letters == ("each",)
    if not partial and letters != HEAPS[: len(parts)]:
        return None
    start = Start(tuple((heap, stones) for heap, stones, _bounds in parts), partial)
    ranges = dict.fromkeys(Range(bounds) for _heap, _stones, bounds in parts if bounds)
    return (start, *ranges, n) if n else (start, *ranges)


def start_in_order(sizes: tuple[Size, ...], n: Heaps | None = None) -> tuple[Fact, ...] | None:
    return _start(parts, n=n) if (parts := _in_order(sizes)) else None


def _one_heap(size: Size) -> tuple[Fact, ...] | None:
    return _start(_filled("a", size))


def _is_telling(parts: Parts) -> bool:
    """With no word on the start, one heap of a known size may as well be a part of a condition."""
    return len(parts) > 1 or parts[0][0] == "each" or bool(parts[0][1].names)


clause(
    "[где] !!Letter size=size [это] [initial] count stone !!в heap=which_heap [opening] ^",
    lambda heap, size: _start(_filled(heap, size), partial=True),
)
clause(
    "^ !Opens !!(Number и Letter) sizes=in_order ^",
    start_in_order,
    "aside",
)
clause("^ that_is [[initial] позиция] !!Position parts=position ^", _start, "aside")
clause("[пусть | this_task | granted] opening parts=filling | [пусть] parts=filling opening", _start)
clause(
    "on_board [opening] sort=property число x=unknown",
    lambda sort, x: _start(_filled("a", Size(name(x), about(sort, x)))),
)
clause(
    "{opening, the_heap, [be], size=size} | opening ((stone | 'их') [be] size=size | !!(Letter stone) size=size) ^",
    _one_heap,
)
clause("{opening, [be] written [целый | натуральный] [число]} !!Letter size=size", _one_heap)
# "Лежит куча, в которой больше 12 камней": the size is given a letter later, or is the usual one.
clause(
    "(!!Opens presented куча:sing [stone] в который [opening] | opening в куча:sing) [be] !от bound=bound stone ^",
    lambda bound: (
        Range(bound) if len(bound.signs) == 1 and bound.names == {HEAP.name} and not is_exact(bound) else None
    ),
)
clause(
    "{opening, в куча:sing, [be]} (некоторый | какой то | неизвестный) count stone обозначить 'его' [через | буква]"
    " !!Letter size=size",
    _one_heap,
)
clause("(^ 'их' count | ^ count 'которых') [be] (equal | '=') !!Letter size=size", _one_heap, "aside")
clause("[а | пусть] [opening] parts=filled", lambda parts: _start(parts, partial=True), "aside")
clause("[пусть | если] !Position !be parts=filling", lambda parts: _start(parts) if _is_telling(parts) else None)
clause("(initial (позиция [игра] | значение:plur | количество:plur [stone]) ^^ | старт) parts=filling", _start)
clause(
    "initial (позиция | куча:sing) ([это] ^ | [be] equal | задаваться) [whole | число] !!(Letter | chain) size=size"
    " [^ count stone в куча:sing]"
    " | count stone [в heap] opening неизвестный ^^ обозначить ('его' | этот count) [через | буква] !!Letter size=size",
    _one_heap,
)
clause(
    "!!Opens plain (лепить | строить | собирать | складывать) из !!(Letter stone) size=size",
    _one_heap,
)
clause("!!Opens 'сейчас' parts=filling", lambda parts: _start(parts) if _is_telling(parts) else None)
clause("!!Opens !!(в | на) parts=filling (^^ | !Any)", _start, "clause")
clause(
    "(!!Opens !у !(в !ряд) presented !!(Any stone) | ^ (где | (в | на) который) [opening] [уже]"
    " (be [opening] !!Letter | !!(Letter stone)) | (!^ | !!Capital) !Opens !!(Letter stone)) size=size ['одной'"
    " куча:ablt] ^",
    _one_heap,
)


def _moves_at(opener: Moves, size: Size, moves: Options | None) -> tuple[Fact, ...] | None:
    start = _one_heap(size)
    return (replace(opener, moves=moves), *start) if moves and start else None


clause(
    "opener=opener sign=putting (к | в | из) куча:sing holding !!Letter size=size amounts=quantities",
    lambda opener, sign, size, amounts: _moves_at(opener, size, steps(sign, amounts)),
)
clause(
    "opener=opener sign=changing (куча:sing holding | число) !!Letter size=size degrees=degrees",
    lambda opener, sign, size, degrees: _moves_at(opener, size, changed(sign, degrees)),
)

# The heaps are brought in together with their sizes: "лежит куча из S камней", "две кучи по 7 камней".
words(
    holding="из | с | в | размер [в] | (в который | где) [opening] [уже] [be] [opening]"
    " | (состоять из | содержать) [opening]"
)
rule("contents", "(holding | !Number !'всего' | !!(Number stone)) size=size", lambda size: _filled("a", size))
rule("contents", "[holding | по] sizes=in_order", _in_order)
rule("held", "(из | с | в) !!(Number | Letter) it=sizes")
rule("contents", "sizes=held (^ sizes=held)* (и | ^) sizes=held", _in_order)
rule("contents", "it=position")
rule("contents", "[в каждый [из который] [be]] по size=size [в каждый]", lambda size: _filled("each", size))
clause(
    "(presented | opening !!Number | ^^ | !!Edge | !!Line | (представить:impr | вообразить:impr) [себя] [что] presented"
    " | they (насыпать | сложить | собрать | выложить | взять | 'насыпают' | 'складывают' | 'берут')"
    " !!(heaps holding Letter) | [с | в | из | к] !!(heaps holding Letter) | ^ !!(!Word Number heap)"
    " | the_game (вестись | идти) (с | на)) n=heaps parts=contents",
    lambda n, parts: _start(parts, n=n) if n.count == len(parts) or parts[0][0] == "each" else None,
)

clause(
    "presented (куча:sing [stone] sizes=held и куча:sing [stone] sizes=held | куча:plur из sizes=sizes и sizes=sizes)",
    lambda sizes: start_in_order(sizes, Heaps(2)),
)
# The start as a deed of the players, or with the verb after it.
clause(
    "!!Opens !!Gerund иметь куча:sing [stone] holding !!Letter size=size ^"
    " | they (!!Plural (lie | putting) (на стол | в куча:sing) | (сидеть | стоять | сесть) (перед | у | около | возле)"
    " куча:sing [stone] holding | !!Plural (написать | записать | выписать | писать | записывать) (на | в) board [целый"
    " | натуральный] число) !!Letter size=size ^ | !!Opens (куча:sing [stone] holding | [целый | натуральный] число)"
    " !!Letter size=size (lie before_them+ | written (на | в) board) [opening] (^^ | !Any)",
    _one_heap,
)
clause(
    "!!Opens (!!Nominative Player | !!Someone !people Any | компьютер | программа) (writing_down | загадать | выводить"
    " | вывести) [(на | в) board] [целый | натуральный] число !!Letter size=size ^",
    _one_heap,
)
clause("(с | !Opens !^) пара число parts=position", _start)
clause(
    "heaps_are n=so_many_heaps ^ parts=contents",
    lambda n, parts: _start(parts, n=n) if n.count == len(parts) > 1 else None,
)

words(
    played_from="((игра | 'всё') (начинаться | начаться | вестись | стартовать) | при [начало] игра"
    " | ['игру' | 'партию'] [they] ('начинают' | 'стартуют' | 'стартуем' | 'начинаем') [игра]) (из | с | в | при)"
    " | начиная (с | из) | {opening, игра, находиться | быть} в",
)
rule("played_at", "(played_from | из) [начальный] позиция it=position | при (число | [начальный] позиция) it=position")
rule(
    "played_at",
    "played_from (heap holding | число | позиция !Position) size=size | played_from size=size [в куча:sing] !stone",
    lambda size: _filled("a", size),
)
rule("played_at", "played_from (позиция (в который | где) | !!(Number stone в первый)) it=filling")
rule("played_at", "played_from (all_heaps [holding] | !!(size и)) sizes=in_order", _in_order)
clause("parts=played_at", _start)
rule("origin", "parts=played_at", lambda parts: None if any(p[2] for p in parts) else tuple(p[:2] for p in parts))
words(initial="начальный | изначальный | исходный | стартовый | первоначальный")
clause(
    "([из | для | при | в] initial (позиция | пара) [игра] [be | задаваться пара [число] | иметь вид] | старт | начало"
    " | (рассматриваться | рассмотреть) initial позиция вид)"
    " parts=position",
    _start,
)
clause(
    "((initial | opening) (count stone в | размер) all_heaps [be] [equal]"
    " | initial (количество:plur [stone] | значение:plur) [equal] ^ | старт ^^) sizes=in_order",
    start_in_order,
)
words(
    first_size="initial куча:sing !!обозначить | initial"
    " (count [stone | куча:gent] | значение | счёт | размер heap) [в heap] | count stone [[который be] в heap] opening"
    " | старт | сколько stone {be, opening, [this_heap]} ^ | !!(Any count через) этот count"
    " | count stone ((лежать | находиться) this_heap opening | с который игра начинаться | с который начинаться игра)"
)
clause(
    "first_size [неизвестный и] [be] [equal | '='"
    " | обозначить [через | как | буква | за] | назвать !!Letter | задаваться число"
    " | мочь быть [любой]] size=size [заранее] [неизвестный] | ([пусть | где | granted] [параметр | число"
    " | буква] !Number size=size [это | обозначать | задавать | означать] | обозначить (через | как | буква"
    " | за) !Number size=size | за !Number size=size (принять | обозначить | взять) | (через"
    " | буква) !Number size=size обозначить) first_size | сколько stone {be, opening, [this_heap]} (неизвестный"
    " | 'неизвестно' | мы не знать) call_it !Number size=size | (обозначить (first_size | ('их' | этот) count)"
    " | 'их' count обозначить) [через | как | буква] !Number size=size",
    _one_heap,
)
