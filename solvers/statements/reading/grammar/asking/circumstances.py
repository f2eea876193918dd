"""The circumstances of a win: on which move, against what play, and from where."""

from solvers.statements.reading.facts.questions import SOONER
from solvers.statements.reading.grammar.lexicon import rule, words

# A claim's circumstances, as (name, value) pairs.
Circumstances = tuple[tuple[str, object], ...]
FORCED, DENIED, ABLE, PAST = ("manner", "forced"), ("denied", True), ("able", True), ("past", True)
_MAX_DEPTH = 50


def _up_to(n: int) -> Circumstances | None:
    return (("moves", tuple(range(n + 1))),) if 1 <= n <= _MAX_DEPTH else None


def on_moves(ns: tuple[int, ...]) -> Circumstances | None:
    return (("moves", tuple(sorted(ns))),) if all(1 <= n <= _MAX_DEPTH for n in ns) else None


rule("nth", "[свой | 'его' | 'её'] [самый] n=ordinal [же] [по счёт] [свой | ('его' | 'её') !!ход]", lambda n: (n,))
rule("nth", "[свой] !Word n=Number !!([either Number] 'ходом')", lambda n: (n,))
rule(
    "timing",
    "[уже | именно | ровно | либо | или | только | лишь | строго] [на | в | во | за | с] ns=nth"
    " ([ход] (either | ^) [в крайний случай | максимум] [на | с] ns=nth)* (ход | попытка)"
    " | [уже | либо] [на | с] ns=nth ход either [на | с] ns=nth !ход",
    on_moves,
)
rule(
    "timing",
    "[уже | именно | ровно | только] [на | с] !Player ns=nth (either [на | с] ns=nth)* !ход !игрок !bad !either (^^"
    " | !!(но | а | однако | зато | причём | against"
    " | ^ (если | нет) | у) | !!(не (гарантированно | всегда | наверняка)) | !!(him guaranteed | нельзя | не при любой)"
    " | !!([он] [гарантированно | ещё | уже | пока] [не] able"
    " | [он] [гарантированно] present))",
    lambda ns: on_moves(ns),
)
rule(
    "timing",
    "[свой] один [свой | единственный] ход:ablt | сразу [же] [первый ход] | немедленно | тут же | тотчас | с один ход"
    " | моментально | мгновенно | с первый раз | сходу | с ходу | сразу [же] один ход:ablt",
    on_moves((1,)),
)
rule(
    "timing",
    "[ровно | именно] !!('одним' | 'двумя' | 'тремя') ns=many ([ход] either ns=many)* (ход:ablt | ^ !either !ход)",
    on_moves,
)
rule("timing", "[свой] (ответный | следующий) [же] [свой] ход:ablt | на следующий [же] ход", (("early", True),))
rule("many", "[свой] n=Number [свой | собственный]", lambda n: (n,))
words(
    having_made="(потратить | затратить | использовать) [на это] | do [за (партия | игра | весь (партия | игра))]",
    merely="[всего | лишь | только | всего лишь]",
)
rule(
    "timing",
    "(за | в | do) ns=many ([ход] (either | ^ | !!Word) [за | в] ns=many)+ [свой] ход"
    " | (just (за | в) | (за | в | having_made) just) ns=many ход",
    on_moves,
)
# "Ход" is left out: "..., а за один не может", "..., но может за два".
rule(
    "timing",
    "за ns=many (^ | !!([гарантированно] ([не] (able | present) | win [он] не able) | against)) !ход",
    lambda ns: (on := on_moves(ns)) and (*on, ("loose", ns != (1,))),
)
words(or_sooner="either (ещё | даже)* ('быстрее' | 'раньше' | 'ранее' | less)")
rule("timing", "за n=Number [свой] ход or_sooner | за n=Number or_sooner ход", _up_to)
rule("timing", "[на] ns=nth ход or_sooner", lambda ns: _up_to(ns[0]))
rule(
    "timing",
    "за (любой | какой угодно | произвольный | некоторый | конечный) count ход | за сколько угодно ход"
    " | рано или поздно"
    " | (неважно | не важно | всё равно) (за сколько ход | [на] какой [по счёт] ход) | (на | в) любой по счёт ход"
    " | сколько бы ход {['ему' | 'ей'], [для это], ни (потребоваться | понадобиться)}"
    " | (regardless | без ограничение [на | по]) count ход | count ход (не важный | не ограничить | любой)",
    (("whenever", True),),
)
rule("timing", "в n=Number !Any", lambda n: on_moves((1,)) if n == 1 else None)
rule(
    "timing",
    "[уже | именно] !!('первым' | 'вторым' | 'третьим') ns=nth (either ns=nth)* (^ | !!Edge) !nth !either !ход",
    on_moves,
)
rule("timing", "если не ns=nth [ход] то ns=nth [ход] | ns=nth '/' ns=nth ход", on_moves)
rule("timing", "сразу either [на | с] второй [свой] ход", on_moves((1, 2)))
rule(
    "timing",
    "один из (n=Number [свой] первый | [свой] первый n=Number) [свой] ход",
    lambda n: on_moves(tuple(range(1, min(n, _MAX_DEPTH + 1) + 1))),
)
rule("timing", "к ns=nth ход", lambda ns: (within := _up_to(ns[0])) and (*within, ("loose", True)))
rule("timing", "в ns=many ^ !ход !either", lambda ns: on_moves(ns) if ns == (1,) else None)
rule("timing", "за ход", on_moves((1,)))
rule("timing", "в (предел | течение) n=Number [свой] ход", _up_to)
rule("timing", "(после | !!Gerund do) !!свой ns=nth ход | !!Gerund do !!(первый свой) ns=nth ход", on_moves)
rule("timing", "за ns=many (either [за] ns=many)+ (^ | !Any) !ход", on_moves)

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
    "(не ('позже' | 'позднее') [чем] [на | за] | по крайний мера | максимум | самый позднее) [на] ns=nth"
    " (ход | !!against | ^ !ход !either)",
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
rule("plies", "n=Number", lambda n: (n,))
words(
    by_both="считать ход (оба [игрок] | Player и Player) | (оба игрок | на двое) [вместе]"
    " | в общий сложность у оба [игрок]",
    game_move="по общий счёт ход | ход (по общий счёт | [от начало] ('игры' | 'партии') | by_both)",
)
rule("timing", "[на] ns=ply (either [на] ns=ply)* game_move | just за ns=plies ход by_both", _of_both)
rule(
    "timing",
    "не ('позже' | 'позднее') [чем] [на] ns=ply game_move | не more чем за ns=plies ход by_both",
    lambda ns: (own := _of_both(ns)) and (within := _up_to((ns[0] + 1) // 2)) and (*within, *own[1:]),
)

rule("opponent", "!Player !!('первый' | 'второй') n=ordinal ^ !ход", lambda n: (("against", n + 1),))
rule("opponent", "p=named", lambda p: (("against", p),))
rule("opponent", "['его' | 'её' | свой] rival | другой ^", ())
rule(
    "opponent",
    "!!('первого' | 'второго') n=ordinal (^ | !!(Line | Player | Finite | able | не))",
    lambda n: (("against", n + 1),),
)
words(
    play="игра | ход | действие | ответ | стратегия | выбор | вариант (игра | ход | сопротивление | ответ) | поведение"
    " | защита | сопротивление | продолжение | решение | начало | тактика | реакция | противодействие",
    plays="[быть] (ходить | играть | сходить | походить | сыграть | пойти | действовать | ответить | отвечать"
    " | защищаться | сопротивляться | поступить | поступать | стараться | начать | начинать | продолжить | продолжать"
    " | отбиваться | обороняться | хитрить | изворачиваться | выкручиваться | повести себя | вести себя)",
    regardless="(независимо | вне зависимость | в независимость | внезависимости | не зависимо | не зависеть) от",
    undertake="предпринять | предпринимать | придумать | выбрать | ответить",
    he="'он' | 'она' | 'тот' | 'та'",
    bad="[очень | крайне | самый | явно] (неудачный | ошибочный | неверный | плохой | неправильный | слабый"
    " | необдуманный | неоптимальный | неосторожный | опрометчивый | неумелый | непродуманный | неразумный | невыгодный"
    " | проигрышный | роковой | поспешный | глупый | нелепый | неточный | провальный | несчастливый"
    " | не [самый] (удачный | хороший | лучший | оптимальный))",
    badly="[очень | крайне | так] (неудачно | плохо | ошибочно | неверно | неправильно | неоптимально | неосторожно"
    " | опрометчиво | необдуманно | слабо | невнимательно | не подумать | (bad | не наилучший) образ"
    " | не [очень] удачно | не (лучший | самый хороший | хороший | оптимальный) образ | как попало | наугад | наобум"
    " | небрежно | глупо | неумело | неточно | поспешно | с ошибка)",
    well="правильно | оптимально | безошибочно | верно | грамотно | идеально | без ошибка | наилучший образ",
    his="'его' | 'её' | 'их'",
    owing_to="из за | благодаря | по причина | вследствие | в результат",
)
# What the opponent does, and a mistake of his.
words(of_all="[из] [возможный | допустимый] [вариант] [первый | ответный | дальнейший | последующий]")
rule("his_play", "of_all play [с сторона] it=opponent | (выбрать:past | сделать:past) it=opponent of_all play")
rule("his_play", "[из] (his | этот | it=owned) of_all play", lambda it=(): it)
rule("only", "только | лишь", (("only", True),))
rule("owned", "!!Owned p=named", lambda p: (("against", p),))
rule(
    "slip",
    "[his | свой | it=owned] (bad [первый | начальный] (ход | игра | начало | выбор) | первый [же] bad ход"
    " | [грубый | досадный | первый] (ошибка | промах | оплошность | просчёт | зевок | неточность | невнимательность"
    " | промашка))"
    " (it=opponent | !Player | !!Nominative)"
    " [(на | в) [свой] первый ход]",
    lambda it=(): it,
)
rule(
    "against",
    "какой бы (ни (быть | оказаться) it=his_play | it=his_play ни (быть | оказаться))"
    " | какой бы of_all (ход | ответ | вариант) (ни use it=opponent | it=opponent ни use)"
    " | какой бы [первый] ход (he ни use | ни use he) | что бы (he ни do | ни do he) | как бы ни plays he"
    " | regardless того как (he plays | plays he)"
    " | (если [он] [быть] | !!Gerund | !!(well Gerund)) {играть | действовать"
    " | (выбрать | сделать) [свой] первый ход, well}"
    " | (несмотря на | невзирая на | против | в ответ на | при | после) (любой | каждый | всякий) it=his_play"
    " | (при | после) (his | it=owned) любой play | при какой угодно it=his_play"
    " | (при | после | для | на) (любой | каждый | весь | всякий) of_all play (it=opponent"
    " | ^ !!Nominative | !Player) | regardless (it=his_play | it=opponent ^)"
    " | (regardless того | неважно | не важно | всё равно) (как | куда | что | какой ход) [именно]"
    " {plays | [быть] do | undertake, it=opponent, ['ему' | 'ей'], [на свой ход | в ответ | 'дальше']}"
    " | [и] от it=opponent [уже] (ничто | ничего) не зависеть"
    " | (как | куда) бы (ни plays it=opponent | (it=opponent | he) [при этом | потом | на это | в ответ | дальше] ни"
    " plays)"
    " | при любой (игра | ход) другой игрок | что бы ни (do | undertake) it=opponent"
    " | что бы it=opponent ни (do | undertake) | regardless того какой ([первый] ход [быть] do"
    " | быть [первый] play) it=opponent"
    " | при (правильный | безошибочный | оптимальный | идеальный | наилучший) игра [оба [игрок | сторона]]"
    " | при (свой | собственный) (правильный | безошибочный | оптимальный) игра | в любой случай"
    " | [даже] (при | против) [самый] (правильный | безошибочный | оптимальный | идеальный | наилучший | хороший"
    " | сильный | упорный | грамотный) play !Nominative it=opponent"
    " | даже если it=opponent {plays, well} | как ни plays it=opponent | на (любой | каждый | всякий) it=his_play"
    " | [и] it=opponent (не able | бессильный) [никак] ['ему' | 'ей' | 'этому'] помешать !win !named"
    " | (в | при) (любой | весь) (вариант | сценарий | исход) [игра | партия] ^"
    " | с что бы ни начать it=opponent | при любой свой игра | при любой (расклад | развитие (игра | событие"
    " | партия))",
    lambda it=(): (FORCED, *it),
)
rule(
    "circumstance",
    "[^ (причём | притом) !!(свой | не ('позже' | 'позднее') | [за] не more | максимум | именно | ровно)] it=timing"
    " | it=against",
)
rule(
    "against",
    "^ (причём | [и] притом | и это | that_is) ((при | после) (любой | каждый) | regardless) it=his_play ^",
    lambda it: (FORCED, *it),
)
rule("circumstance", "по 'любому' | при любой исход | сто процент", (FORCED,))
words(
    carelessly="(не обязать | не обязанный | не должный | не обязательно) plays (well | хорошо)"
    " | (мочь | вправе) (ошибаться | plays (как угодно | произвольно | badly)"
    " | не заметить [свой] (выигрышный | победный) ход)"
)
rule(
    "circumstance",
    "(если | даже если | когда | при условие что) ('игроки' | оба [игрок] | named) carelessly",
    (("manner", "possible"),),
)
rule(
    "circumstance",
    "гарантированно | гарантировано | гарантировать | точно | наверняка | всегда | обязательно | заведомо"
    " | непременно | неизбежно | форсированно | с гарантия | стопроцентно | уверенно | безусловно | неминуемо"
    " | несомненно | железно | неизменно | в весь случай",
    (FORCED,),
)
rule(
    "circumstance",
    "[it=only] (после | при | в случай | в ответ на | owing_to | воспользоваться | пользоваться | использовать"
    " | который предшествовать) it=slip",
    lambda it: (("manner", "happened"), ("mistake", True), *it),
)
rule("circumstance", "после [первый] ход it=opponent", lambda it: (("early", True), *it))
rule(
    "circumstance",
    "([it=only] (после тот как | если | когда | since | owing_to тот что | при условие что)"
    " | ^ !Opens [причём]) p=erred",
    lambda p, it=(): (("manner", "happened"), ("mistake", True), ("against", p), *it),
)
rule(
    "circumstance",
    "(хотя бы (при | после) один | (при | после) (хотя бы один | некоторый | какой (то"
    " | нибудь))) of_all play it=opponent"
    " | если it=opponent [быть] ('ему' | 'ей') (подыграть | подыгрывать | поддаться | поддаваться)"
    " | если it=opponent [быть] (подыграть | подыгрывать)",
    lambda it: (("manner", "possible"), *it),
)
rule("circumstance", "в зависимость от play it=opponent", lambda it: (FORCED, ("depends", True), *it))
rule(
    "circumstance",
    "!Opens (сам | с свой сторона | в свой очередь | всё же | всё таки | всё равно | ещё !!не | затем | потом"
    " | после 'этого' | в (итог | результат) !slip | уже !timing | действительно | в ответ !на | никак !!не | просто"
    " | (ответить | отвечать) и | хотя бы !!timing | вообще !!не)",
    (),
)
rule(
    "circumstance",
    "^ [причём | хотя | ведь] {[при этом], named | 'игроки' | оба [игрок], мочь [и]"
    " (ошибиться | ошибаться | plays badly)"
    " | {не обязательно, plays, well} | plays не обязательно well}",
    (("manner", "possible"),),
)
rule("circumstance", "heaps=origin", lambda heaps: (("start", heaps),))
rule("circumstance", "that_is able win it=against | в такой случай it=nothing")
rule("nothing", "", ())
rule(
    "circumstance",
    "{воспользоваться | пользоваться, 'этим' | этот (ошибка | промах)} [и]",
    (("manner", "happened"), ("mistake", True)),
)
rule(
    "circumstance",
    "при некоторый [значение] unknown | при этом !(гарантировать:INFN | обеспечить:INFN)"
    " | для (любой | каждый) [из они | такой] значение",
    (),
)
rule("around", "(& said=circumstance)*", lambda said=(): said)
