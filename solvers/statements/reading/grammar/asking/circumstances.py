"""The circumstances of a win: against what play, after whose mistake, and from where."""

from solvers.statements.reading.grammar.lexicon import rule, words

# A claim's circumstances, as (name, value) pairs.
Circumstances = tuple[tuple[str, object], ...]
FORCED, DENIED, ABLE, PAST = ("manner", "forced"), ("denied", True), ("able", True), ("past", True)
WHATEVER = ("whatever", True)  # beside a denial, "как бы ни играл Петя" may go with the denial and not with the win
NO_WAY = ("no_way", True)  # "нет возможности" may deny any win
ANYHOW, REPLYING = ("anyhow", True), ("replying", True)
HEDGED, SURELY_NOT = ("hedged", True), ("surely_not", True)
OF_THE_RIVAL = ("rival", True)
MAX_DEPTH = 50


def on_moves(ns: tuple[int, ...]) -> Circumstances | None:
    return (("moves", tuple(sorted(ns))),) if all(1 <= n <= MAX_DEPTH for n in ns) else None


rule("opponent", "!Player !!('первый' | 'второй') n=ordinal ^ !ход", lambda n: (("against", n + 1),))
rule("opponent", "!!Initial first_seat один", ())  # "после хода П1"
rule("opponent", "p=named", lambda p: (("against", p),))
rule("opponent", "['его' | 'её' | свой] rival | другой ^", (OF_THE_RIVAL,))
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
    regardless="(независимо | вне зависимость | в независимость | внезависимости | не зависимо"
    " | [^ [и | причём] (это | результат | исход)] не зависеть) от",
    undertake="предпринять | предпринимать | придумать | выбрать | ответить",
    bad="[очень | крайне | самый | явно] (неудачный | ошибочный | неверный | плохой | неправильный | слабый"
    " | необдуманный | неоптимальный | неосторожный | опрометчивый | неумелый | непродуманный | неразумный | невыгодный"
    " | проигрышный | роковой | поспешный | глупый | нелепый | неточный | провальный | несчастливый"
    " | не [самый] (удачный | хороший | лучший | оптимальный))",
    badly="[очень | крайне | так] (неудачно | плохо | ошибочно | неверно | неправильно | неоптимально | неосторожно"
    " | опрометчиво | необдуманно | слабо | невнимательно | не подумать | (bad | не наилучший) образ"
    " | не [очень] удачно | не (лучший | самый хороший | хороший | оптимальный) образ | как попало | наугад | наобум"
    " | небрежно | глупо | неумело | неточно | поспешно | с ошибка)",
    well="правильно | оптимально | безошибочно | верно | грамотно | идеально | без ошибка"
    " | (наилучший | хороший) образ",
    his="'его' | 'её' | 'их'",
    owing_to="из за | благодаря | по причина | вследствие | в результат",
)
# What the opponent does, and a mistake of his.
words(
    made="выбрать | сделать | принять | допустить | совершить",
    of_all="[из] [возможный | (допустимый | разрешить:past) ['правилами']] [вариант]"
    " [первый | ответный | дальнейший | последующий]",
)
rule(
    "his_play",
    "of_all play [с сторона] it=opponent | !!Participle made it=opponent of_all play"
    " | of_all play !!Participle made it=opponent",
)
rule("his_play", "[из] (his | этот | it=owned) of_all play", lambda it=(): it)
rule("only", "только | лишь", (("only", True),))
rule("owned", "!!Owned p=named", lambda p: (("against", p),))
rule(
    "slip",
    "[his | свой | один | некоторый | какой (то | нибудь | либо) | it=owned] (bad [для (себя | он)] [первый"
    " | начальный] (ход | игра | начало | выбор | действие | решение) | badly !!Participle made [первый] ход"
    " | первый [же] bad ход | [грубый | досадный | первый] (ошибка | промах | оплошность | просчёт | зевок | неточность"
    " | невнимательность | промашка)) ([с сторона | !!Participle made] !(Nominative (win | able | свой | сразу"
    " | ordinal)) it=opponent | !Player !(ordinal 'игрока') | !!Nominative) [(на | в) [свой] первый ход]",
    lambda it=(): it,
)
words(
    whatever="[абсолютно | совершенно] (любой | каждый | всякий | весь) [даже [самый] best]",
    best="правильный | безошибочный | оптимальный | идеальный | наилучший | хороший | сильный | упорный | грамотный"
    " | самый удачный",
    both_sides="оба [игрок | сторона] | 'игроков'",
)
rule("rival_or_he", "it=opponent | 'тот' | 'та'", lambda it=(): it)
rule("rival_or_he", "('он' | 'она') [сам]", (("whose", True),))
rule(
    "how_he_plays",
    "(как | (как | насколько) (хорошо | удачно | well) | какой образ | куда | что | какой [именно] of_all play)"
    " [именно] {plays | [быть] do | undertake, it=rival_or_he,"
    " ['ему' | 'ей'], [(на | в) свой [первый] ход | в ответ | 'дальше' | при этом | после 'этого']}",
)
rule("first_play", "первый play", (("whose", True),))
rule("own_play", "(при | после) (любой | каждый) [из] свой (игра | ход)", (("whose", True),))
rule("best_play", "(при [условие] | против) [самый] best play !Nominative it=opponent")
rule("facing", "несмотря на | невзирая на | против | при | для", ())
rule("facing", "после | [в ответ] на", (REPLYING,))
rule("other_player", "другой игрок", (OF_THE_RIVAL,))
_ANY_PLAY = [
    # "При любой игре Пети."
    "it=facing whatever it=his_play",
    "it=facing whatever (it=first_play | !первый of_all play) (^ !!Nominative | !opponent)",
    "it=facing ((his | it=owned) любой play | какой угодно it=his_play | любой (игра | ход) it=other_player)",
]
_BEST_PLAY = [
    # "При правильной игре."
    "[даже] it=best_play | при [условие] best (игра (both_sides | !(!Nominative Player)) | (стратегия"
    " | ход) both_sides)",
    "при (свой | собственный) best игра | ([даже] если | ^ !Opens !(named [well] Gerund)) it=opponent {plays, well}"
    " | даже если it=opponent erring_not",
    "(если [он] [быть] | !!Gerund | !!(well Gerund)) {играть | действовать | (выбрать | сделать) [свой] первый ход,"
    " well}",
]
_WHATEVER = [
    # "Как бы ни играл Петя."
    "(какой | каков | каковой) бы (ни (быть | оказаться) it=his_play | it=his_play ни (быть | оказаться))",
    "какой бы of_all (ход | ответ | вариант) {ни use, it=rival_or_he} | что бы {ни (do | undertake), it=rival_or_he}",
    "(как бы [хорошо | удачно | well] | (куда | какой образ) бы)"
    " ([при этом | потом | дальше] (ни | не) plays [игра:sing] it=rival_or_he | it=rival_or_he [при этом"
    " | потом | на это | в ответ | дальше] (ни | не) plays)",
    "как ни plays it=opponent | с что бы ни начать it=opponent | сколько бы [stone] {ни putting, it=rival_or_he}",
    # "Независимо от игры Пети."
    "regardless (it=his_play | it=opponent ^ | [первый] play который {do | undertake, it=opponent})",
    "(regardless того | независимо | (несмотря | невзирая) на 'то' | неважно | не важно | всё равно) it=how_he_plays",
    "regardless того какой быть it=his_play | [и] от (it=opponent | it=his_play) [уже] (ничто | ничего"
    " | это) не зависеть",
    "[и] it=opponent (не able | бессильный) [никак] ['ему' | 'ей' | 'этому'] помешать !(him win) !named",
    "(в | при) (любой | весь) (вариант | сценарий | исход) [игра | партия] ^",
    "при любой (расклад | [вариант] развитие (игра | событие | партия))",
    "в любой случай | it=own_play | не !!Gerund (оставлять | давать) it=opponent [ни один | никакой] шанс",
]


def _against_any(it: Circumstances = ()) -> Circumstances:
    return (FORCED, *it) if dict(it).keys() & {"against", "rival"} else (FORCED, ANYHOW, *it)


rule("against", " | ".join(_WHATEVER), lambda it=(): (WHATEVER, *_against_any(it)))
rule("against", " | ".join(_ANY_PLAY), _against_any)
rule("against", " | ".join(_BEST_PLAY), lambda it=(): (FORCED, *it))
rule(
    "circumstance",
    "[^ (причём | притом) !!(свой | не ('позже' | 'позднее') | [за] не more | максимум | именно | ровно)] it=timing"
    " | it=against",
)
rule(
    "against",
    "^ (причём | [и] притом | и это | that_is) ((при | после) (любой | каждый) | regardless) it=his_play ^ !named",
    _against_any,
)
rule(
    "circumstance",
    "по 'любому' | при любой исход | [на] hundred | с (стопроцентный | hundred | полный) (вероятность | гарантия"
    " | уверенность) | ^ причём (гарантированно | наверняка) ^",
    (FORCED,),
)
words(
    carelessly="(не обязать | не обязанный | не должный | не обязательно) plays (well | хорошо)"
    " | (мочь | вправе) (ошибаться | plays (как угодно [badly] | произвольно | badly)"
    " | не заметить [свой] (выигрышный | победный) ход) | plays не обязательно well | не всегда (plays well"
    " | (выбирать | do) best ход)"
)
rule(
    "circumstance",
    "(если | даже если | когда | при условие что) ('игроки' | оба [игрок] | named) carelessly",
    (("manner", "possible"),),
)
words(
    without_fail="гарантированно | гарантировано | гарантировать | точно | наверняка | всегда | обязательно"
    " | заведомо | непременно"
    " | неизбежно | форсированно | с гарантия | стопроцентно | уверенно | безусловно | неминуемо | несомненно | железно"
    " | неизменно | в весь случай"
)
rule("hundred", "n=Number ('%' | процент)", lambda n: n == 100 or None)
rule("surely", "without_fail !не", (FORCED,))
rule("surely", "without_fail !!не", (FORCED, SURELY_NOT))
rule("circumstance", "it=surely")
rule("circumstance", "!Opens (никак | вообще | ни за что | ни в какой случай) !!не", (SURELY_NOT,))
rule(
    "circumstance",
    "[it=only] (после | при [условие] | в случай | в ответ на | вслед за | за счёт | owing_to | воспользоваться"
    " | пользоваться | использовать | который предшествовать) it=slip",
    lambda it: (("manner", "happened"), ("mistake", True), *it),
)
rule("circumstance", "после ([первый] ход it=opponent | his ход)", lambda it=(): (("early", True), *it))
rule(
    "circumstance",
    "([it=only] (после тот как | [в [тот] случай] (если | когда) | since | owing_to тот что | при условие что)"
    " [известно что] | ^ !Opens [причём]) p=erred",
    lambda p, it=(): (("manner", "happened"), ("mistake", True), ("against", p), *it),
)
rule(
    "some_play",
    "(хотя бы (при | после) один | (при | после) (хотя бы один | некоторый | определённый | какой (то | нибудь)))"
    " it=his_play",
)
rule(
    "circumstance",
    "it=some_play | если it=opponent [быть] ('ему' | 'ей') (подыграть | подыгрывать | поддаться | поддаваться)"
    " | если it=opponent [быть] (подыграть | подыгрывать) | хотя бы в один (партия | вариант [игра]) ^",
    lambda it=(): (("manner", "possible"), *it),
)
rule(
    "circumstance",
    "(в зависимость от (it=his_play | того it=how_he_plays) | 'смотря' по it=his_play)",
    lambda it: (FORCED, ("depends", True), *it),
)
rule(
    "circumstance",
    "!Opens (сам | с свой сторона | в свой очередь | всё же | всё таки | всё равно | ещё !!не | затем | потом"
    " | после 'этого' | в (итог | результат) !slip | уже !timing | действительно | вообще !!having | в ответ !на"
    " | просто | (ответить | отвечать) и | ^ (неважно | не важно) 'каким' [именно | из они] ^)",
    (),
)
rule(
    "circumstance",
    "^ [причём | хотя | ведь] {[при этом], named | 'игроки' | оба [игрок],"
    " мочь [и] (ошибиться | ошибаться | plays badly) | {не обязательно, plays, well} | plays не обязательно well}",
    (("manner", "possible"),),
)
rule(
    "circumstance", "^ !Opens [если] p=named {!!Finite plays, well} ^", lambda p: (("against", p ^ 1),)
)  # of the winner
rule("circumstance", "since !!(Past | badly) blunders", (("manner", "happened"), ("mistake", True), ("whose", True)))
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
    "при некоторый [значение] unknown | (!^ | !!(при этом (^ !named | неважно"
    " | не важно))) при этом !(гарантировать:INFN | обеспечить:INFN) | для (любой | каждый) [из они"
    " | такой] значение | !Opens при (этот | такой) (значение [unknown] | unknown)",
    (),
)
rule("around", "(& said=circumstance)*", lambda said=(): said)
