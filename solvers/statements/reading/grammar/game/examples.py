"""Worked examples: a position, the moves from it, and what comes of them. `replay.py` holds each against the game."""

from dataclasses import replace

from solvers.heaps.language.expressions import Node, applied, compared, every, name, substituted
from solvers.statements.reading.facts.examples import (
    Example,
    Favours,
    Holds,
    Mode,
    Over,
    Positions,
    Step,
    Suppose,
    Turn,
    Written,
)
from solvers.statements.reading.facts.rules import Action, X
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

Steps = tuple[Step, ...]


def _figures(sizes: tuple[Node, ...] | None) -> Positions | None:
    if sizes is None or any(size.op != "number" for size in sizes):
        return None
    return (tuple(size.value for size in sizes),)


words(
    a_place="позиция | пара [число] | число | heap | комбинация | ситуация | точка | состояние | положение",
    for_instance="например | к пример | ^ ('скажем' | 'допустим' | 'предположим') ^ | в частность",
    at_hand="be | уже | сейчас | opening | перед ход [игрок] | в начало ход | записать | написать | стоять"
    " | for_instance | в (некоторый | какой то) момент | at_present | при наличие",
    a_heap_of="[один] heap (из | в | с | размер [в] | содержать | состоять из | в который [be]) | число | позиция",
    one_of_heaps="(в | во) (один | другой | ordinal) [heap | из heap]",
)
rule("bracket", "sizes=Position", _figures)
rule("brackets", "[a_place] [из] places=bracket ([either | и] [a_place] places=bracket)*", lambda places: places)
rule(
    "heap_of",
    "[a_heap_of] n=Number !(kind_of_act* (ход | исход | результат | вариант)) [stone [в куча:sing | на стол]]",
    lambda n: ((n,),),
)
rule("stocked", "one_of_heaps at_hand* n=Number [stone]", lambda n: (n,))
rule("spot", "it=brackets | it=heap_of")
rule(
    "spot", "[позиция (с | из)] [два] heap (из | в | с | по) m=Number [stone] и n=Number stone", lambda m, n: ((m, n),)
)
rule("situation", "at_hand* sizes=stocked ([и | а] sizes=stocked)+", lambda sizes: (sizes,))
rule(
    "situation",
    "at_hand* (в [начальный] куча:sing | (на | в) (board | стол) | перед игрок | у игрок | (игрок | Player) (достаться"
    " | перед который) | в 'ней') at_hand* it=spot | at_hand+ it=spot | (игра | фишка) at_hand+ в it=spot | [текущий"
    " | начальный] !!a_place it=spot | count stone [в heap] at_hand* equal it=heap_of | stone [в heap] at_hand*"
    " it=heap_of",
)
rule(
    "situation",
    "at_hand* (в all_heaps at_hand* | all_heaps [содержать]) m=Number [stone] и n=Number [stone]",
    lambda m, n: ((m, n),),
)
rule("situation", "в [начальный] heap be m=Number белый stone и n=Number чёрный stone", lambda m, n: ((m, n),))
rule("situation", "[при] unknown '=' n=Number", lambda n: ((n,),))
rule(
    "supposed",
    "[если [бы] | когда | пусть | (предположить | допустить) [что]] [for_instance] it=situation"
    " | (иметь | располагать | [если] mover иметь | [если mover (do ход | ходить)] из | в !!(позиция bracket) | при"
    " | (начать | начиная) с | для | от | 'возьмём' | 'рассмотрим') [for_instance] [начальный | исходный] it=spot",
)
rule("step", "[per_move !!из] positions=supposed", lambda positions: (Suppose(positions),))
words(
    notation="[мы] [быть] [такой | этот | данный] (a_place | комбинация stone) [в игра]"
    " [мы] [быть] (обозначать | обозначить | записывать | записать | называть | назвать | обозначаться | записываться)"
    " [позиция и быть обозначать] [как | так | через | пара [число]]"
    " | [мы] [быть] (обозначать | обозначить | записывать | записать | называть | назвать) [такой | этот]"
    " (позиция | пара [число] | 'её' | 'это') [в игра] [как]",
)
rule(
    "step",
    "(notation | (that_is | это) [позиция] | [кратко] denoting [это] [как]) one=bracket",
    lambda one: (Written(one[0]),),
)
rule(
    "step",
    "!!позиция (positions=spot | позиция (в который | когда | где) positions=situation) denoting [как] one=bracket",
    lambda positions, one: (Suppose(positions), Written(one[0])),
)
rule(
    "step",
    "[запись | пара | позиция] one=bracket ((означать | значить) что positions=situation | (это"
    " | означать) positions=named_sizes)",
    lambda one, positions: (Suppose(positions), Written(one[0])),
)

rule("named_sizes", "m=Number stone в первый heap (и | а) n=Number [stone] в второй [heap]", lambda m, n: ((m, n),))

# What a move leads to.
rule("reached", "it=brackets")
rule(
    "reached",
    "[either] [из | в] places=heap_of (& (^ !из | either [из | в | с | до | на]) places=heap_of !'→')*"
    " [и [из | в | с] places=heap_of] [соответственно]",
    lambda places: places,
)
rule("pair", "m=Number и n=Number [stone]", lambda m, n: ((m, n),))
rule("reached", "[куча:plur (из | в)] places=pair ([either] [из] places=pair)+", lambda places: places)
rule(
    "so_many_of",
    "(любой | один) из [следующий] [n=Number] (следующий | возможный)* [a_place | вариант]"
    " | [следующий] [n=Number] (следующий | возможный | различный | разный)* (позиция:plur | пара:plur | !!(Any ^^) act"
    " | результат [ход] ^^)",
    lambda n=0: n,
)
words(
    lead_to="get [rival | !Nominative Player] | сделать [из она] | передать (rival | Player) | (перейти | попасть"
    " | сходить | походить | пойти | перевести игра | прийти | переходить | попадать | приходить | do [из она] ход) (в"
    " | к)",
    no_other="и (никакой другой | никак иначе)",
    solely="только | лишь",
    result_is="получиться | получаться | выйти | стать | быть | остаться | оставаться | оказаться | достигаться"
    " | достижимый | доступный | выходить | возникнуть | образоваться | возможный",
    in_a_move="per_move | [свой] (первый | второй | следующий) ход | после 'него'"
    " | после (['его' | 'её' | этот | один | такой] ход [игрок | Player] | этот) | в ответ | в конец ход | из ('неё'"
    " | 'нее'"
    " | 'них' | (этот | такой) (позиция | heap | пара | число)) | тогда | 'отсюда' | такой образ | for_instance",
)
rule(
    "outcomes",
    "[only=solely] [соответственно] [n=so_many_of] results=reached [only=no_other]",
    lambda results, n=0, only=False: Turn("may", results=results, count=n or None, only=only),
)
rule(
    "aftermath",
    "[и | тогда] (get | ['их' | в heap] result_is [в heap]) it=heap_of | [и] (get | result_is) it=brackets",
)
rule("deed", "actions=action [results=aftermath]", lambda actions, results=(): (Turn("may", None, actions, results),))
rule("deed", "lead_to in_a_move* turn=outcomes", lambda turn: (turn,))
rule(
    "deed",
    "[get | из | в] results=spot (!!Gerund | ^ !!(Past | shorthand | multiplying)) actions=action [stone]"
    " | !!Gerund actions=action [mover] (get | ^) results=spot",
    lambda actions, results: None if actions[1:] else (Turn("may", None, actions, results),),
)
# "Убрать 2 (12/6) или 3 (12/4) камня."
rule(
    "worked_out",
    "n=Number whole=Number '/' parts=Number",
    lambda n, whole, parts: (n,) if n * parts == whole else None,
)
rule(
    "deed",
    "sign=putting ns=worked_out ([either] ns=worked_out)+ stone",
    lambda sign, ns: (Turn("may", actions=tuple(Action.making(applied(sign, X, n)) for n in ns)),),
)
rule("deeds", "[either] turns=deed (& (either | ^ | а !!Gerund) turns=deed)*", lambda turns: turns)

rule("actor", "p=named", lambda p: (p,))
rule("actor", "mover | мы | 'она' | один игрок | rival | 'другой' !heap", ())
rule("actor_with", "in_a_move* [who=actor] in_a_move*", lambda who=(): who)
table(
    "ability", {"may": "may ['было' бы | бы] | смочь | (чтобы win [он] достаточно)", "cannot": "forbidden | не смочь"}
)


def _turns(turns: tuple[Turn, ...], mode: Mode = "does", who: tuple[int, ...] = (), source: Positions = ()) -> Steps:
    """One verb for all the deeds."""
    said = (
        replace(
            turn,
            mode=mode,
            player=next(iter(who), None),
        )
        for turn in turns
    )
    return (Suppose(source), *said) if source else tuple(said)


words(
    turning="превратить | превращать | перевести | превратиться | превращаться | переходить | перейти | заменить"
    " | довести | преобразовать"
)
rule("taken_from", "(из | от) it=spot | (применить | применять) ('их' | этот act) к it=spot")
rule(
    "step",
    "who=actor_with [source=taken_from who=actor_with] mode=ability who=actor_with [source=taken_from] turns=deeds",
    _turns,
)
rule(
    "step",
    "{source=spot, in_a_move*, [mover], [may [быть]], turning} (в | на | до) turn=outcomes"
    " | source=spot in_a_move* [may] in_a_move* (стать | давать | дать) turn=outcomes"
    " | in_a_move* source=taken_from in_a_move* [may] in_a_move* (result_is | 'получим' | 'получаем') turn=outcomes"
    " | (source=taken_from ^ | (!!если source=supposed | если source=heap_of) (то | !!Dash)) turn=outcomes"
    " | source=spot '→' turn=outcomes",
    lambda source, turn: (Suppose(source), turn),
)


def _and_no_other(turns: tuple[Turn, ...], who: tuple[int, ...] = ()) -> Steps:
    actions = tuple(action for turn in turns for action in turn.actions)
    results = tuple(result for turn in turns for result in turn.results if not actions)
    return _turns((*turns, Turn("may", actions=actions, results=results, only=True)), "may", who)


rule("step", "who=actor_with may who=actor_with solely turns=deeds", _and_no_other)
rule("step", "[если] who=actor_with turns=deed", _turns)
rule("step", "!!Gerund turns=deeds", lambda turns: turns if turns[1:] else None)
rule("step", "in_a_move* ['их' | stone] result_is !!Number turns=deeds", lambda turns: turns)
rule(
    "step",
    "'было' source=heap_of ('стало' | 'осталось' | 'станет' | 'останется') results=heap_of",
    lambda source, results: (Suppose(source), Turn("may", results=results)),
)
# "После первого действия станет 12, а после второго — 30."
rule(
    "step",
    "([после] ordinal of_one_move [result_is | ^] | [после] ordinal ^) one=heap_of",
    lambda one: (Turn("may", results=one),),
)
rule("step", "после ход positions=taken_from", lambda positions: (Suppose(positions),))
rule(
    "step",
    "(rival | Player) достаться turn=outcomes | in_a_move* [в (heap | 'ней' | 'них') | 'их'"
    " | stone] in_a_move* [мочь] result_is [в heap] turn=outcomes"
    " | у mover [be] !!Number turn=outcomes | [возможный] ход (приводить | вести | привести) (к | в) turn=outcomes"
    " | in_a_move* следующий позиция [мочь] result_is turn=outcomes | in_a_move+ [это] ^ turn=outcomes"
    " | in_a_move* [mover] [may] in_a_move* ('её' | 'его') [may] turning (в | на) turn=outcomes | in_a_move*"
    " [возможный] (ход в | переход в | результат [ход] | продолжение | вариант [ход]) [такой] turn=outcomes",
    lambda turn: (turn,),
)


def _in_two_parts(first: tuple[Action, ...], then: tuple[Action, ...]) -> Steps | None:
    if len(first) > 1:
        return None
    return (Turn("may", actions=tuple(Action.making(substituted(a.value, {X.name: first[0].value})) for a in then)),)


rule("step", "actor_with сначала first=action [aftermath] а затем then=action", _in_two_parts)

words(since="так как | поскольку | потому что | ведь")
rule(
    "reason",
    "[since] (stone не (хватить | хватать) | для это must action [а | но] {такой ход | это, do, Player, lately})",
    (),
)
rule(
    "reason",
    "since ([после этот ход | в этот случай] because=condition | {forbidden, some_moves because=sorted_heap})",
    lambda because: (because,),
)
rule(
    "reason",
    "since ([после этот ход] because=condition ^ n=Number"
    " | [в этот случай | тогда] [this_heap] result_is n=Number [stone] а n=Number because=bound)",
    lambda because, n: (because, n),
)


def _refused(
    turns: tuple[Turn, ...], who: tuple[int, ...] = (), why: tuple[Node] | tuple[Node, int] | tuple[()] = ()
) -> Steps:
    if len(why) == 2:
        turns = tuple(replace(turn, results=(*turn.results, (why[1],))) for turn in turns)
    return _turns(tuple(replace(turn, because=why[0] if why else None) for turn in turns), "cannot", who)


rule("refused", "it=deed")
rule(
    "refused",
    "[do] (удвоение n=twice | утроение n=thrice)",
    lambda n: (Turn("may", actions=(Action.making(applied("*", X, n)),)),),
)
rule("twice", "", 2)
rule("thrice", "", 3)
rule(
    "step",
    "(who=actor_with turns=refused who=actor_with [уже] forbidden | who=actor_with forbidden turns=refused)"
    " [why=reason]",
    _refused,
)

# Only after a step: alone, "50 нельзя" is a rule.
rule(
    "unreached",
    "(но | а [вот]) (не [из] results=heap_of | [из] results=heap_of [уже] [get] (forbidden | 'нет')) ^",
    lambda results: (Turn("cannot", results=results),),
)


def _worked_out(a: int, sign: str, b: int, n: int) -> Steps | None:
    """ "Так как 10 · 13 = 130", of the two heaps."""
    total = applied(sign, name("a"), name("b"))
    return (Holds(every([compared(total, "==", n), compared(name("a"), "==", a), compared(name("b"), "==", b)])),)


rule("step", "(в | к) positions=spot !!(in_a_move* may)", lambda positions: (Suppose(positions),))
rule("so_many_moves", "(один | единственный | один единственный) kind_of_act* act", 1)
rule("so_many_moves", "!один it=Number (kind_of_act | разный)* (act | результат) [ход]")
rule(
    "step",
    "[(с | из | в | для) source=spot] [у mover] (возможный | быть | иметься | доступный) [только | лишь"
    " | 'всего'] n=so_many_moves !Any",
    lambda n, source=(): (Suppose(source), Turn("may", count=n)) if source else (Turn("may", count=n),),
)
clause(
    "(такой образ | that_is | итого | итак | получаться) {[у mover], [всегда | (из | в) (каждый | любой) позиция"
    " | per_move], быть | иметься | возможный | доступный, ['всего' | just] n=so_many_moves} !Any",
    lambda n: Example((Turn("may", count=n),), announced=True),
)
rule(
    "step",
    "positions=brackets [уже] ((завершать | заканчивать) the_game | [deemed] final_one)",
    lambda positions: (Suppose(positions), Over()),
)
rule("step", "since a=Number sign=operator b=Number '=' n=Number", _worked_out)
rule("step", "[since] !!measure condition=test", lambda condition: (Holds(condition),))
rule("step", "[на этот] the_game [уже] ([быть] (завершить:past | закончить:past | окончить:past) | finish)", (Over(),))
rule(
    "step",
    "победитель (be | считаться) p=named | p=named (win !([in_a_move] Gerund) | be победитель) | [в ('ней'"
    " | этот the_game)] win !!Nominative"
    " p=named",
    lambda p: (Over(p),),
)
rule("step", "the_game [ещё] (не finish | продолжаться) | ещё 'нет' !Any", (Over(ended=False),))
rule("step", "positions=brackets ещё 'нет' !Any", lambda positions: (Suppose(positions), Over(ended=False)))
rule("step", "p=named lose", lambda p: (Over(p ^ 1),))
rule(
    "step",
    "выигрышный стратегия [быть] у p=named | у p=named [быть] выигрышный стратегия"
    " | p=named иметь выигрышный стратегия",
    lambda p: (Favours(p),),
)
rule(
    "step",
    "who=actor_with [may] (actions=action и [thereby] win | win [сразу | in_a_move] !!Gerund actions=action)",
    lambda actions, who=(): (Turn("does", next(iter(who), None), actions), Over(next(iter(who), None))),
)
rule(
    "step",
    "p=named [may] win [сразу | in_a_move] !!Gerund get turn=outcomes",
    lambda p, turn: (replace(turn, mode="does", player=p), Over(p)),
)
rule("step", "since первый ход do p=named то он may turns=deeds", lambda p, turns: _turns(turns, "may", (p,)))

rule(
    "step",
    "n=Number !!('/' | '÷' | '*') actions=shorthand '=' m=Number",
    lambda n, actions, m: (Suppose(((n,),)), Turn("may", actions=actions, results=((m,),))),
)
rule(
    "step",
    "source=spot '→' results=spot ('→' results=spot)+",
    lambda source, results: (Suppose(source), *(Turn("does", results=(result,)) for result in results)),
)
rule(
    "step",
    "n=Number ^^ d=Number '=' m=Number",
    lambda n, d, m: (
        (Suppose(((n,),)), Turn("may", actions=(Action.making(applied("/", X, d)),), results=((m,),))) if d else None
    ),
)
rule(
    "steps",
    "steps=step ([то | и | а | но | а вот | either !!(spot '→')] steps=step | steps=unreached)*",
    lambda steps: steps,
)
words(
    for_example="[так | пусть] например | так (^ | !!из) | к пример | [вот] пример [ход | the_game] | скажем ^"
    " | !!Opens that_is | в частность | для (пример | наглядность | ясность) | привести пример | в качество пример"
    " | (пояснить | показать) на пример | 'поясним' ^ | чтобы быть ('понятнее' | 'понятно' | 'яснее')"
)
clause(
    "(for_example | !for_example !!announcing) (steps=steps | !Any)",
    lambda steps=(): Example(steps, announced=True),
    "example",
)
clause("(!!Capital | !!since) !announcing [то | и | а | но] steps=steps !Any", lambda steps: Example(steps), "example")
clause(
    "^ (that_is | такой образ) !!(из | если | при | иметь | bracket) steps=steps ^",
    lambda steps: Example(steps),
    "example",
)
clause(
    "^ !!(из | 'было' | Number '→' | bracket (означать | значить)) !announcing steps=steps ^",
    lambda steps: Example(steps),
    "example",
)
words(announcing="[Any [Any [Any [Any]]]] for_instance")
# Cheaper than the same words as a start.
clause(
    "!!(пусть | если) positions=supposed notation one=bracket",
    lambda positions, one: Example((Suppose(positions), Written(one[0])), announced=True),
    "clause",
)
