"""The players, the heaps, the first position and the range of the unknowns."""

from typing import Any

from solvers.heaps.language.expressions import (
    HEAPS,
    Node,
    between,
    compared,
    name,
    number,
)
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import (
    HEAP,
    about,
    is_exact,
    is_vague,
)
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import FirstMover, Fixed, Heaps, Range, Start
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    both="Player (и | с) Player",
    company="(два | двое) (игрок | друг | школьник | ученик | человек) [both] | [игрок | друг] both | двое",
    a_game="в [следующий | такой | один | этот] [интересный | простой] игра [с [Number] ([heap] stone | heap)]"
    " [(по | с) (следующий | такой) правило]",
    in_turn="по очередь | поочерёдно | попеременно",
    they="игрок | они | ребята | мальчик | друг | соперник | company",
)
clause(
    "company (играть | [решить] (поиграть | сыграть)) [a_game | в stone | в игра !поддавки !поддавок Capital]",
    Note.PLAYERS,
)
clause("company придумать [такой | следующий] игра", Note.PLAYERS)
clause("(играть | в игра участвовать) company", Note.PLAYERS)
clause(
    "([they] (ходить | играть | do [свой] ход) | (ходить | ход do) they) [строго] in_turn [один за другой"
    " | друг за друг] | they in_turn (ходить | do [свой] ход)"
    " | ход (делаться | чередоваться | совершаться | выполняться | осуществляться) [игрок] [in_turn]",
    Note.TURNS,
)
clause(
    "рассмотреть (следующий | такой) игра | правило [игра] (таков | таковой | такой | следующий | простой)"
    " | правило игра ^^",
    Note.HEADING,
)
clause(
    "первый [ход] [всегда] (do | ходить | начинать | за | принадлежать) p=named | начинать [игра] p=named"
    " | [игра] начинать p=named"
    " | p=named ((ходить | do ход) первый | do первый ход | начинать [игра | первый]) | ходить первый p=named"
    " | начиная с p=named | право первый ход (принадлежать | у) p=named",
    lambda p: FirstMover(p) if p < 3 else None,
    "leader",
)
rule("linked", "it=leader")
clause(
    "второй [ход] [do | ходить | за] p=Player | p=Player [ходить] 'вторым' ^^ | (затем | потом) [ходить] p=Player ^^",
    lambda p: FirstMover(1 - p),
    "follower",
)
rule("linked", "first=leader ^ [а] second=follower", lambda first, second: first if first == second else None)

words(
    before_them="перед (игрок | они | ребята | both) | на стол | у игрок | в игра",
    lie="лежать | находиться | иметься | быть | расположить | дать",
)
rule("heaps", "[n=Number] heap [с | из !!stone] [stone]", lambda n=1: n if 1 <= n <= 4 else None)
clause("([opening] before_them+ [lie] | [opening] lie [before_them]) n=heaps", lambda n: Heaps(n))
words(written="записать | написать")
table(
    "numbers", {1: "[один] [целый | натуральный] число", 2: "(пара | два) (целый | натуральный | положительный)* число"}
)
words(on_board="(у игрок быть | before_them lie) board ((на | в) который written | с) | (на | в) board written")
clause("on_board n=numbers", lambda n: Heaps(n))
clause(
    "on_board (пара | два) [целый] неотрицательный [целый] число", lambda: (Heaps(2), Range(compared(HEAP, ">=", 0)))
)
clause("count stone в [каждый] (all_heaps | heap) [opening] положительный", Range(compared(HEAP, ">=", 1)))
clause("count который известный", Note.KNOWN_SIZE)
clause("в каждый (из они | из куча | heap) [be] (не менее | хотя бы) один stone", Range(compared(HEAP, ">=", 1)))

# Stones of two colours in one heap are two heaps.
clause(
    "before_them+ lie heap (содержать | из | с) colours stone | (складывать | класть) в [один] heap colours stone",
    lambda: (Heaps(2), Note.COLOURS),
)
clause("opening в heap мочь быть от m=Number до n=Number stone каждый цвет", lambda m, n: Range(between(m, HEAP, n)))
clause(
    "в начальный heap мочь быть любой count [комбинация] colours stone в том число heap мочь быть (без stone | пустой)",
    Range(compared(HEAP, ">=", 0)),
)

table("relation", {"<=": "'≤'", "<": "'<'", ">=": "'≥'", ">": "'>'", "!=": "'≠'"})
rule("chain", "x=formula sign=relation y=formula", lambda x, sign, y: compared(x, sign, y))
rule(
    "chain",
    "x=formula s=relation y=formula t=relation z=formula",
    lambda x, s, y, t, z: Node("compare", (x, y, z), signs=(s, t)),
)
words(whole="(целый | натуральный | любой | некоторый | произвольный)+ [число]")
rule("range", "it=chain")
rule(
    "range",
    "x=unknown ('∈' | принадлежать [отрезок]) span=Interval",
    lambda x, span: between(span[0], name(x), span[1]),
)
rule(
    "range",
    "[значение | число] x=unknown [whole | be | мочь быть | мочь принимать значение] bound=bounds",
    lambda x, bound: None if is_vague(bound) or is_exact(bound) else about(bound, x),
)
rule("range", "x=unknown [целый] (натуральный | положительный) [число]", lambda x: compared(name(x), ">=", 1))
clause("[где | при | для | this_task] text=range", lambda text: Range(text) if text.names else None)
clause("[где] unknown целый [число]", Note.WHOLE)
clause("[при | если | пусть | для] x=unknown ('=' | равный) n=Number", lambda x, n: Fixed(x, n))

rule("size", "[just] size=formula [stone]", lambda size: (size,))
rule("size", "x=unknown sign=relation n=Number [stone]", lambda x, sign, n: (name(x), compared(name(x), sign, n)))
rule(
    "size", "x=unknown stone от low=Number до high=Number", lambda x, low, high: (name(x), between(low, name(x), high))
)
rule("size", "x=unknown text=chain stone", lambda x, text: (name(x), text))
rule(
    "size",
    "low=Number s=relation x=unknown t=relation high=Number stone",
    lambda low, s, x, t, high: (name(x), Node("compare", (number(low), name(x), number(high)), signs=(s, t))),
)
words(there="(be | [count] stone | count | equal)*")
table("which_heap", {"a": "в один [heap | из heap]", "b": "в другой [heap]"})
rule("which_heap", "(в | во) it=heap_letter [heap | из (который | они | heap)]")
rule("filled", "[count stone] heap=which_heap there size=size", lambda heap, size: ((heap, *size),))
rule(
    "filled",
    "heap=heap_letter (heap (содержать | состоять из) | [heap] ^) size=size",
    lambda heap, size: ((heap, *size),),
)
rule("counted_in", "size=size heap=which_heap", lambda heap, size: ((heap, *size),))
rule("filling", "[be] parts=counted_in (& [и | а] parts=counted_in)+", lambda parts: parts)
rule("filling", "parts=filled (!^^ [и | а] parts=filled | ^^ [а] parts=filled)+", lambda parts: parts)
rule(
    "filling",
    "([count stone] в heap there | heap (содержать | состоять из) | be [в heap] | count stone be [equal]"
    " | на board [be] written число) size=size",
    lambda size: (("a", *size),),
)
rule(
    "filling",
    "в all_heaps there x=formula [stone] и y=formula stone [соответственно]",
    lambda x, y: (("a", x), ("b", y)),
)
rule("filling", "в (каждый (heap | of_heaps) | оба heap) there по x=formula stone", lambda x: (("a", x), ("b", x)))
rule("position", "text=Position", lambda text: text and tuple(zip(HEAPS, text, strict=False)))
rule(
    "filling",
    "(в all_heaps there | (на | в) board [be] [written] [пара] число | [be] позиция | [be]) it=position [stone]",
)


def _start(parts: tuple[tuple[Any, ...], ...]) -> tuple[Fact, ...] | None:
    parts = tuple(sorted(parts, key=lambda part: part[0]))
    if "".join(part[0] for part in parts) != "abcd"[: len(parts)]:
        return None
    return Start(tuple((part[0], part[1]) for part in parts)), *(Range(part[2]) for part in parts if part[2:])


clause("[пусть | this_task] opening parts=filling | [пусть] parts=filling opening", _start)
clause(
    "[а | пусть] [opening] parts=filled",
    lambda parts: (Start((parts[0][:2],), partial=True), *map(Range, parts[0][2:])),
    "aside",
)
rule("bare_filling", "parts=filling", lambda parts: parts if len(parts) > 1 or parts[0][1].names else None)
clause("[пусть | если] !Position !be parts=bare_filling", _start)
words(
    played_from="(игра (начинаться | начаться | вестись) | при [начало] игра) (из | с | в) | начиная (с | из)",
)
rule("origin", "(played_from | из) [начальный] позиция it=position | при (число | [начальный] позиция) it=position")
rule("origin", "played_from heap (из | в который [be]) x=formula stone", lambda x: (("a", x),))
rule("origin", "played_from x=formula stone [в куча:sing]", lambda x: (("a", x),))
clause("parts=origin", _start)
clause(
    "([из | для | при | в] (начальный | исходный | стартовый) (позиция | пара) [игра] [be]) parts=position",
    _start,
)
clause("before_them lie heap stone x=unknown stone", lambda x: Start((("a", name(x)),)))
words(first_size="(начальный | исходный | первоначальный) count stone [в heap] | count stone [в heap] opening")
clause(
    "first_size [be] [equal | обозначить [через | как | буква]] x=formula"
    " | ([пусть | где] !Number x=term [это] | обозначить (через | как | буква) !Number x=term) first_size",
    lambda x: Start((("a", x),)),
)
clause(
    "(before_them lie heap (из | в который [opening] [be] | состоять из | содержать)) x=formula stone",
    lambda x: Start((("a", x),)),
)
