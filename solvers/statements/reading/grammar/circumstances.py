"""The circumstances of a win: on which move, against what play, and from where."""

from solvers.statements.reading.facts.questions import SOONER
from solvers.statements.reading.grammar.lexicon import rule, words

# A claim's circumstances, as (name, value) pairs.
Circumstances = tuple[tuple[str, object], ...]
_MAX_DEPTH = 50


def _up_to(n: int) -> Circumstances | None:
    return (("moves", tuple(range(n + 1))),) if 1 <= n <= _MAX_DEPTH else None


def on_moves(ns: tuple[int, ...]) -> Circumstances | None:
    return (("moves", tuple(sorted(ns))),) if all(1 <= n <= _MAX_DEPTH for n in ns) else None


rule("nth", "[свой] n=ordinal [же] [свой]", lambda n: (n,))
rule("nth", "[свой] !Word n=Number !!([either Number] 'ходом')", lambda n: (n,))
rule(
    "timing",
    "[уже | именно | ровно | либо | только | лишь] [на | в | во | за | с] ns=nth ([ход] (either | ^) [на] ns=nth)* ход",
    on_moves,
)
rule(
    "timing",
    "[на | с] !Player ns=nth (either ns=nth)* !ход !игрок !bad !either (^^ | !!(но | а | однако | зато | against"
    " | ^ если) | !!(не (гарантированно | всегда | наверняка)) | !!([он] [не] able | [он] [гарантированно] present))",
    lambda ns: on_moves(ns),
)
rule(
    "timing",
    "[свой] один [свой | единственный] ход:ablt | сразу [же] [первый ход] | немедленно | тут же | тотчас | с один ход",
    on_moves((1,)),
)
rule("timing", "[свой] (ответный | следующий) [же] [свой] ход:ablt", (("early", True),))
rule("many", "[свой] n=Number [свой | собственный]", lambda n: (n,))
words(having_made="do [за (партия | игра | весь (партия | игра))]", merely="[всего | лишь | только | всего лишь]")
rule(
    "timing",
    "(за | в | do) ns=many ([ход] (either | ^) [за | в] ns=many)+ [свой] ход"
    " | (just (за | в) | (за | в | having_made) just) ns=many ход",
    on_moves,
)
# "Ход" is left out: "..., а за один не может", "..., но может за два".
rule(
    "timing",
    "за ns=many (^ | !!([не] able | against)) !ход",
    lambda ns: (on := on_moves(ns)) and (*on, ("loose", ns != (1,))),
)
rule("timing", "за n=Number ход или ('быстрее' | 'раньше' | less)", _up_to)
rule("timing", "в n=Number !Any", lambda n: on_moves((1,)) if n == 1 else None)
rule("timing", "за ход", on_moves((1,)))
rule("timing", "в предел n=Number ход", _up_to)
rule("timing", "после свой ns=nth ход", on_moves)

rule("timing", "в ns=many ход", lambda ns: (on := on_moves(ns)) and (*on, ("counted", True)))
rule(
    "timing",
    "(merely за merely | having_made merely) ns=many ход [за (партия | игра)]",
    lambda ns: (on := on_moves(ns)) and (*on, ("loose", ns != (1,))),
)
rule(
    "timing",
    "[за | having_made] (не more [чем] | максимум | самый больший) [за | в] [свой] n=Number [свой | собственный] ход",
    _up_to,
)
rule("timing", "[за | having_made] (less | 'быстрее') [чем] [за | в] n=Number [свой] ход", lambda n: _up_to(n - 1))
rule(
    "timing",
    "(не ('позже' | 'позднее') [чем] [на | за] | по крайний мера | максимум | самый позднее) ns=nth ход",
    lambda ns: (within := _up_to(ns[0])) and (*within, ("loose", True)),
)
rule("timing", "за меньший count ход | 'быстрее' | 'раньше'", (("moves", SOONER),))
rule("timing", "('раньше' | 'ранее') ns=nth ход", lambda ns: _up_to(ns[0] - 1))
rule("timing", "ни ns=nth [ход] (ни ns=nth [ход])+ | ни за ns=many [ход] (ни за ns=many [ход])+", on_moves)


def _of_both(ns: tuple[int, ...]) -> Circumstances | None:
    """Moves that are numbered through the game, as one player's own."""
    own = on_moves(tuple((n + 1) // 2 for n in ns)) if len({n % 2 for n in ns}) == 1 else None
    return own and (*own, ("side", 1 - ns[0] % 2), ("counted", True))


rule("ply", "n=ordinal", lambda n: (n,))
rule(
    "timing",
    "[на] ns=ply (either [на] ns=ply)* (по общий счёт ход | ход (по общий счёт | 'игры' | 'партии'))",
    _of_both,
)

rule("opponent", "p=named", lambda p: (("against", p),))
rule("opponent", "['его' | 'её' | свой] rival | другой ^", ())
rule("opponent", "!!('первого' | 'второго') n=ordinal (^ | !!Player)", lambda n: (("against", n + 1),))
words(
    play="игра | ход | действие | ответ | стратегия | выбор | вариант (игра | ход | сопротивление | ответ) | поведение"
    " | защита | сопротивление",
    plays="[быть] (ходить | играть | сходить | походить | сыграть | пойти | действовать | ответить | отвечать"
    " | защищаться | сопротивляться | поступить | поступать | стараться)",
    regardless="(независимо | вне зависимость | в независимость | внезависимости | не зависимо | не зависеть) от",
    undertake="предпринять | предпринимать | придумать | выбрать | ответить",
    he="'он' | 'она' | 'тот' | 'та'",
    bad="неудачный | ошибочный | неверный | плохой | неправильный | слабый | необдуманный | неоптимальный",
)
rule(
    "against",
    "какой бы ни быть [первый] play it=opponent | какой бы (['его' | 'её' | этот] play"
    " | [первый] play it=opponent) ни быть"
    " | (какой бы [первый] ход ни use it=opponent | какой бы [первый] ход it=opponent ни use)"
    " | какой бы [первый] ход (he ни use | ни use he) | что бы (he ни do | ни do he) | как бы ни plays he"
    " | regardless того как (he plays | plays he)"
    " | (если [он] [быть] | !!Gerund) (играть | действовать) (правильно | оптимально | безошибочно)"
    " | несмотря на любой play it=opponent | против любой play it=opponent | в ответ на любой [первый] ход it=opponent"
    " | (при | после | для | на) (любой | каждый | весь | всякий) [возможный] [первый | ответный] play (it=opponent"
    " | ^ !!Nominative | !Player) | regardless ([первый | дальнейший] play it=opponent | ('его' | 'её') play)"
    " | regardless того (как | какой ход) (plays it=opponent | it=opponent plays | do it=opponent)"
    " | (как | куда) бы (ни plays it=opponent | (it=opponent | he) ни plays)"
    " | при любой (игра | ход) другой игрок | что бы ни (do | undertake) it=opponent"
    " | что бы it=opponent ни (do | undertake) | regardless того какой ([первый] ход [быть] do"
    " | быть [первый] play) it=opponent"
    " | при (правильный | безошибочный | оптимальный | идеальный | наилучший) игра [оба [игрок | сторона]]"
    " | при (свой | собственный) (правильный | безошибочный | оптимальный) игра | в любой случай"
    " | с что бы ни начать it=opponent | при любой свой игра | при любой расклад",
    lambda it=(): (("manner", "forced"), *it),
)
rule("circumstance", "it=timing | it=against")
rule(
    "circumstance",
    "гарантированно | гарантировано | гарантировать | точно | наверняка | всегда | обязательно | заведомо"
    " | непременно | неизбежно | форсированно | с гарантия",
    (("manner", "forced"),),
)
rule(
    "circumstance",
    "(после | при | в (результат | случай) | из за | благодаря) (bad [первый] ход | первый bad ход"
    " | ошибка | промах | оплошность | просчёт | bad игра) it=opponent | воспользоваться (ошибка"
    " | bad ход) it=opponent",
    lambda it: (("manner", "happened"), ("mistake", True), *it),
)
rule(
    "circumstance",
    "после ('его' | 'её') (bad [первый] ход | первый bad ход | ошибка)",
    (("manner", "happened"), ("mistake", True)),
)
rule("circumstance", "после [первый] ход it=opponent", lambda it: (("early", True), *it))
rule(
    "circumstance",
    "(после тот как | если | когда | since | из за тот что | благодаря тот что | ^ !Opens) p=named blunders",
    lambda p: (("manner", "happened"), ("mistake", True), ("against", p)),
)
rule(
    "circumstance",
    "(хотя бы (при | после) один | (при | после) (хотя бы один | некоторый | какой (то"
    " | нибудь))) [первый] play it=opponent",
    lambda it: (("manner", "possible"), *it),
)
rule(
    "circumstance",
    "(при | после) (любой | каждый) ('его' | 'её') [первый] play | (при | после) ('его' | 'её') любой play",
    (("manner", "forced"),),
)
rule("circumstance", "в зависимость от play it=opponent", lambda it: (("manner", "forced"), ("depends", True), *it))
rule("circumstance", "heaps=origin", lambda heaps: (("start", heaps),))
rule("circumstance", "that_is able win it=against | в такой случай it=nothing")
rule("nothing", "", ())
rule("circumstance", "{воспользоваться, 'этим' | этот ошибка} [и]", (("manner", "happened"), ("mistake", True)))
rule(
    "circumstance",
    "при некоторый [значение] unknown | при этом !(гарантировать:INFN | обеспечить:INFN)"
    " | для (любой | каждый) [из они | такой] значение",
    (),
)
rule("around", "(& said=circumstance)*", lambda said=(): said)
