"""Questions: claims about who wins, how surely and on which move; and what to report of the starts that fit."""

from dataclasses import replace
from typing import Literal

from solvers.statements.facts import SOONER, Announcement, Ask, Blunder, Chooses, Claim, Fact, Note, Start
from solvers.statements.grammar.lexicon import clause, rule, table, words

# A claim's circumstances, as (name, value) pairs.
Circumstances = tuple[tuple[str, object], ...]
_MAX_DEPTH = 50


def _up_to(n: int) -> Circumstances | None:
    return (("moves", tuple(range(n + 1))),) if 1 <= n <= _MAX_DEPTH else None


def _on(ns: tuple[int, ...]) -> Circumstances | None:
    return (("moves", tuple(sorted(ns))),) if all(1 <= n <= _MAX_DEPTH for n in ns) else None


rule("nth", "[свой] n=ordinal [свой | же]", lambda n: (n,))
rule("timing", "[уже | именно | ровно] [на | в | во | за | с] ns=nth ([ход] (either | ^) [на] ns=nth)* ход", _on)
rule("timing", "ns=nth !ход !игрок !bad !either (^^ | !!но | !!а)", lambda ns: _on(ns))
rule("timing", "[свой] один [свой] ход:ablt | сразу", _on((1,)))
rule("many", "n=Number", lambda n: (n,))
rule(
    "timing",
    "(за | в | do) ns=many ([ход] (either | ^) [за | в] ns=many)+ [свой] ход"
    " | (ровно (за | в) | (за | в | do) ровно) ns=many [свой] ход",
    _on,
)
rule("timing", "в ns=many ход", lambda ns: (on := _on(ns)) and (*on, ("counted", True)))
rule("timing", "(за | do [только]) n=Number [свой] ход", lambda n: (on := _on((n,))) and (*on, ("loose", n > 1)))
rule("timing", "[за | do] (не more [чем] | максимум) [за | в] n=Number [свой] ход", _up_to)
rule("timing", "[за | do] (less | 'быстрее') [чем] [за | в] n=Number [свой] ход", lambda n: _up_to(n - 1))
rule(
    "timing",
    "(не ('позже' | 'позднее') [чем] [на] | по крайний мера | максимум | самый позднее) ns=nth ход",
    lambda ns: (within := _up_to(ns[0])) and (*within, ("loose", True)),
)
rule("timing", "за меньший count ход | 'быстрее' | 'раньше'", (("moves", SOONER),))
rule("timing", "('раньше' | 'ранее') ns=nth ход", lambda ns: _up_to(ns[0] - 1))
rule("timing", "ни ns=nth [ход] (ни ns=nth [ход])+ | ни за ns=many [ход] (ни за ns=many [ход])+", _on)

rule("opponent", "p=named", lambda p: (("against", p),))
rule("opponent", "['его' | 'её' | свой] rival", ())
words(
    play="игра | ход | действие | ответ | стратегия | вариант (игра | ход | сопротивление)",
    plays="[быть] (ходить | играть | сходить | походить | сыграть | пойти | действовать)",
    regardless="(независимо | вне зависимость | не зависимо) от",
    bad="неудачный | ошибочный | неверный | плохой | неправильный | слабый",
)
rule(
    "against",
    "(при | после | для | на) (любой | каждый | весь) [возможный | первый | ответный] play (it=opponent"
    " | ^ !!Nominative | !Player) | regardless ([первый] play it=opponent | ('его' | 'её') play)"
    " | regardless того (как | какой ход) (plays it=opponent | it=opponent plays | do it=opponent)"
    " | как бы (ни plays it=opponent | it=opponent ни plays)"
    " | какой бы ход ни do it=opponent | при (правильный | безошибочный | оптимальный) игра [оба игрок]"
    " | при любой (игра | ход) другой игрок",
    lambda it=(): (("manner", "forced"), *it),
)
rule("circumstance", "it=timing | it=against")
rule(
    "circumstance",
    "гарантированно | гарантировать | наверняка | всегда | обязательно | заведомо",
    (("manner", "forced"),),
)
rule(
    "circumstance",
    "(после | при | в результат | из за) (bad [первый] ход | первый bad ход | ошибка) it=opponent",
    lambda it: (("manner", "happened"), ("mistake", True), *it),
)
rule("circumstance", "после [первый] ход it=opponent", lambda it: (("early", True), *it))
rule(
    "circumstance",
    "после тот как p=named blunders",
    lambda p: (("manner", "happened"), ("mistake", True), ("against", p)),
)
rule("circumstance", "при любой ('его' | 'её') [первый] play", (("manner", "forced"),))
rule("circumstance", "в зависимость от play it=opponent", lambda it: (("manner", "forced"), ("depends", True), *it))
rule("circumstance", "heaps=origin", lambda heaps: (("start", heaps),))
rule("circumstance", "that_is able win it=against | в такой случай it=nothing")
rule("nothing", "", ())
rule("circumstance", "при некоторый [значение] unknown | при этом", ())
rule("around", "(& said=circumstance)*", lambda said=(): said)

rule("subject", "p=named", lambda p: (("player", p),))
rule("subject", "'он' | 'она' | 'него' | 'неё'", ())
rule("denial", "не", (("denied", True),))
rule("winning", "win", ())
rule("winning", "'выиграл' | 'выиграла' | 'победил' | 'победила' | ('одержал' | 'одержала') победа", (("past", True),))
words(
    present="!'выиграл' !'выиграла' !'победил' !'победила' !'одержал' !'одержала' win",
    able="мочь | смочь | суметь | способный | иметь возможность",
    him="['ему' | 'ей' | 'её' | 'им']",
    enabling="(позволять | [который] [гарантированно] (позволить | позволять) [бы]) him"
    " | (который | при который) [он] [able]"
    " | давать [him] возможность",
)
rule("predicate", "[said=denial] present", lambda said=(): said)
rule("predicate", "[said=denial] able said=around win", lambda said: (("able", True), *said))
rule("predicate", "!present said=winning", lambda said: said or None)
rule("lacking", "нет | не (иметь | существовать | быть) | отсутствовать", (("denied", True),))
rule("having", "быть | иметь | иметься | существовать | обладать | найтись", ())
rule(
    "strategy",
    "[такой] [выигрышный | гарантировать] стратегия [said=around enabling said=around win | выигрыш | победа"
    " | [который] (гарантировать | обеспечивать | обеспечить) [бы] him (выигрыш | победа) | чтобы said=around win]",
    lambda said=(): (("manner", "forced"), *said),
)
rule("predicate", "(said=having | said=lacking) said=strategy | said=strategy said=having", lambda said: said)
rule(
    "predicate",
    "(said=having | said=lacking) гарантия (выигрыш | победа | win)",
    lambda said: (("manner", "forced"), *said),
)
rule(
    "predicate",
    "[said=denial] able гарантировать [себя] (выигрыш | победа)",
    lambda said=(): (("manner", "forced"), *said),
)
rule("predicate", "выигрышный стратегия", (("manner", "forced"),))


def _claim(said: Circumstances = ()) -> tuple[Fact, ...] | None:
    known = dict(said)
    if len(known) < len(set(said)):
        return None
    player, moves = known.get("player"), known.get("moves", ())
    if player is not None and player == known.get("against"):
        return None
    manner: Literal["", "forced", "happened", "possible"] = ""
    if known.get("manner") in ("forced", "possible"):
        manner = "forced" if known["manner"] == "forced" else "possible"
    elif "manner" in known or "past" in known:
        manner = "happened"
    if "early" in known and not manner:  # "wins after Petya's first move": after any, or after some?
        known["unsure"] = True
    if not moves and "early" in known:
        moves = (1,) if player in (1, 3) else ()
    assert isinstance(moves, tuple) and isinstance(player, int | None)
    facts: list[Fact] = [Claim(player, moves, manner, "denied" in known, bool(known.get("loose")), "mistake" in known)]
    facts += [Note(kind) for kind in ("depends", "able", "unsure", "counted") if kind in known]
    return (*facts, Start(start)) if isinstance(start := known.get("start"), tuple) else tuple(facts)


rule("statement", "[[у] said=subject said=around] said=predicate said=around", lambda said: said)
rule(
    "statement",
    "(said=predicate | said=winning) said=around (у | !!Nominative) p=named said=around",
    lambda p, said: (("player", p), *said),
)
rule(
    "statement",
    "(said=having | said=lacking) у p=named said=strategy said=around",
    lambda p, said: (("player", p), *said),
)
clause("said=statement", _claim)
clause("но не said=timing", lambda said: _claim((("denied", True), *said)), "clause")
clause(
    "before=circumstance before=around & said=statement",
    lambda before, said: None if ("denied", True) in said else _claim(before + said),
)
clause(
    "(возможный | существовать) (партия | игра) (в | при) который said=statement",
    lambda said: None if ("denied", True) in said else _claim((("manner", "possible"), *said)),
)
clause("ни у (один | кто) [из игрок] нет выигрышный стратегия", lambda: (Claim(2, denied=True), Claim(3, denied=True)))
words(
    blunders="[специально | намеренно] (do [свой] (bad [первый] | первый bad) ход | ошибиться | ошибаться | поддаться"
    " | поддаваться | [первый ход] (сходить | походить) неудачно)"
)
clause("[p=named] blunders [после (который | что | этот)]", lambda p=None: Blunder(p))
clause(
    "p=named do [свой] первый ход так что q=named do только один ход после который игра [сразу] finish и q=named win",
    lambda p, q: (Blunder(p), Claim(q, (1,), "happened")) if p != q else None,
)
clause("p=named able (выбирать | выбрать) [на] какой ход win q=named", lambda p, q: Chooses(p) if p != q else None)
clause(
    "p=named able (выбирать | выбрать) [на] какой ход win q=named первый или второй",
    lambda p, q: (Claim(q, (1, 2), "forced"), Claim(q, (1,), denied=True), Chooses(p)) if p != q else None,
)

words(hold="выполняться | выполнить | соблюдаться | верный | справедливый | истинный")
clause(
    "[одновременно] ([must] hold [одновременно] [сразу] [следующий] [n=Number | оба] [следующий] условие"
    " | [n=Number] условие hold | удовлетворять [одновременно] [следующий] [n=Number | оба] [следующий] условие)"
    " [одновременно]",
    lambda n=1: Announcement(n),
)
clause("[пусть] (известно [что] | (оказаться | предположить | допустить) что)", Note("given"))
words(
    so="(такой | этот | описать | данный | подобный | указать) (ситуация | игра | партия | исход | утверждение) | это"
    " | такой",
    possible="[быть | мочь быть] (возможный | возможно | справедливый | верный | выполняться)"
    " | мочь (произойти | случиться)",
)
clause("so possible | possible so", Note("refers back"))

words(
    request="найти:impr | указать:impr | определить:impr | назвать:impr | вычислить:impr | посчитать:impr"
    " | подсчитать:impr | перечислить:impr"
    " | [требоваться | нужно | необходимо] ('найти' | 'определить' | 'указать')",
    put="записать | написать | ввести | указать | дать | привести | перечислить | вписать | расположить | записывать"
    " | указывать",
    as_answer="(в | как) [качество] ответ | ответ:ablt",
    kind="такой | возможный | допустимый | различный | целый | натуральный | начальный | исходный | подходящий"
    " | найти:past | получить:past | этот | искомый | конечный | тот | разный",
    whereby="в который must finish игра | (при | для | в | с) [каждый из] который | когда | [такой] (что | чтобы)"
    " | такой при который | если",
)
table(
    "extreme",
    {
        "min": "минимальный | наименьший | самый (маленький | малый | меньший) | минимально",
        "max": "максимальный | наибольший | самый (большой | больший) | максимально",
    },
)
rule(
    "valued",
    "(значение | число | величина) [число | параметр | переменный] [x=unknown !operator !unknown]"
    " | x=unknown !operator !unknown",
    lambda x="": x,
)
rule(
    "valued",
    "[значение] count stone [unknown] [мочь быть] [opening] [в (куча:sing | кучка:sing)] [unknown] [opening]",
    "size",
)
rule(
    "valued",
    "[значение] (суммарный | общий) count [colours] stone [в heap | в all_heaps] [opening]"
    " | [значение] сумма stone в all_heaps | count stone (мочь | be | суммарно | в сумма)+ в all_heaps",
    "sum",
)
rule("valued", "count stone [unknown] (в | во) it=heap_letter heap [unknown]")
rule("valued", "значение [сумма] x=unknown '+' y=unknown | сумма x=unknown '+' y=unknown", lambda x, y: f"{x} + {y}")
words(
    plural="[весь] kind* [весь] kind*",
)


rule(
    "starts", "(значение | число) [число] [x=unknown !operator !unknown] | x=unknown !operator !unknown", lambda x="": x
)
rule("starts", "значение x=unknown '+' y=unknown", lambda x, y: f"{x} + {y}")
rule(
    "starts",
    "(пара | позиция | комбинация | набор) [значение | число | stone [в heap]] [Position | unknown и unknown]",
    "starts",
)


def _picked(n: int | None = None, extreme: str = "", of: str = "") -> Ask | None:
    if n == 0 or (n or 0) > 100:
        return None
    if not extreme:
        return Ask("all", n, of)
    return Ask(extreme if n in (None, 1) else f"{n} {'smallest' if extreme == 'min' else 'largest'}", of=of)


def _both(x: str, y: str, of: str = "") -> Ask | None:
    return Ask("min max", of=of) if x != y else None


words(single="'значение' | 'значении'")
rule(
    "wanted",
    "kind* (n=Number kind* [extreme=extreme] | extreme=extreme [n=Number] | !single !kind) kind* of=valued",
    _picked,
)
rule("wanted", "kind* !!single of=valued", lambda of: Ask("all", 1, of))
rule("wanted", "(весь | любой) kind* of=valued", lambda of: Ask("all", of=of))
rule(
    "wanted",
    "[два [kind] [значение] [unknown]] kind* x=extreme [valued] и y=extreme kind* [of=valued | из plural of=starts]",
    _both,
)
rule("wanted", "два kind* значение x=extreme и y=extreme of=unknown", _both)
rule("wanted", "x=extreme из plural starts", lambda x: Ask(x))
table("total", {"count": "[общий] count", "sum": "сумма", "product": "произведение"})
rule("wanted", "answer=total plural !Number of=starts", lambda answer, of: Ask(answer, of=of))
words(exist="[всего] [существовать | иметься | быть | найтись] [всего]")
rule(
    "asking",
    "request [as_answer] it=wanted | (каков | каковой | 'каково' | 'чему' равный) it=wanted"
    " | [request] [при | для] какой it=wanted",
)
rule("asking", "[request] (сколько exist | при сколько) plural of=starts [exist]", lambda of: Ask("count", of=of))
rule(
    "asking",
    "[request] кто [из игрок] (win | иметь выигрышный стратегия) [against] | request победитель"
    " | [request] у кто [из игрок] быть выигрышный стратегия",
    Ask("winner"),
)
clause("ask=asking [whereby | с который (начаться | начинаться) игра]", lambda ask: ask)
clause("ask=asking heaps=origin [against]", lambda ask, heaps: (ask, Start(heaps)) if ask.answer == "winner" else None)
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
    " | [каждый] в отдельный (поле | ячейка) [для ответ] | в один строка | в таблица [ответ] | слитно | друг за друг"
    " | подряд"
    " | (разделять | разделить) ['их'] separator)",
    found="plural [два | оба | Number] plural (значение | число | 'ответы') [unknown] | 'их' | 'ответ'",
    several="в случай несколько (значение | ответ)"
    " | если (kind | найти | быть | значение | unknown | они | существовать | получиться | оказаться | подходить"
    " | вариант | ответ)* (несколько | более один) (kind | значение | unknown)* [то]",
)


def _ordered(descending: bool | None = None) -> Fact:
    return Note("format") if descending is None else Ask(descending=descending, refines=True)


clause(
    "(as_answer | found)* put (as_answer | found)* (descending=order | layout)+ [as_answer | found]"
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
    "as_answer put [только] [один | два] [целый] число"
    " | as_answer put (найти:past | получить:past) (значение | число) [unknown] | put ответ",
    Note("format"),
)
rule("choice", "x=extreme [kind* valued] [из (они | plural [starts])]", lambda x: Ask(x))
rule("choice", "it=wanted [из они]")
rule("choice", "'их' answer=total | !число answer=total", lambda answer: Ask(answer))
clause(
    "((several | из plural starts | из они) [as_answer] (put | выбрать) [as_answer] | as_answer put"
    " | !request put [as_answer]) ask=choice [as_answer] [descending=order] layout*",
    lambda ask, descending=None: None if ask.answer == "all" else replace(ask, descending=descending, refines=True),
)
