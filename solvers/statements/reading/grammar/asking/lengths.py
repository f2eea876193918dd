"""Claims that count the moves: how many are enough for a win, and how long the game lasted."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Assertion
from solvers.statements.reading.grammar.asking.circumstances import (
    ABLE,
    DENIED,
    FORCED,
    NO_WAY,
    PAST,
    Circumstances,
    on_moves,
)
from solvers.statements.reading.grammar.asking.claims import both, claim_of, saying
from solvers.statements.reading.grammar.lexicon import clause, rule, words


def _enough(n: int, said: Circumstances = ()) -> Circumstances | None:
    within = on_moves(tuple(range(1, n + 1))) if 0 < n < 10 else None
    never = DENIED in said and FORCED in said  # "мало при любой игре" denies more than a forced win
    sure = (FORCED,) if ("sure", True) in said else ()
    return (*within, ABLE, *sure, *said) if within and not never else None


words(
    enough="достаточно | хватать | хватить",
    needed="нужно | нужный | требоваться | необходимо | необходимый | понадобиться | потребоваться",
    making_do="(уложиться | укладываться) в | (управиться | управляться | справиться | справляться) за | обойтись"
    " | обходиться | ограничиться",
)
rule("for_winning", "для (a_win | 'этого') | чтобы win", ())
rule(
    "for_winning",
    "для assured a_win | чтобы (гарантированно | наверняка | точно) win | чтобы secure",
    (("sure", True),),
)
rule("sufficing", "!'хватило' enough", ())
rule("sufficing", "'хватило'", (PAST,))
rule(
    "sufficing",
    "не [всегда] enough | enough не всегда | мочь не enough | [мочь (быть | оказаться)] ('мало' | недостаточно)",
    (DENIED,),
)
rule("statement", "{[said=subject], said=sufficing, n=Number [свой] ход, said=for_winning, said=against*}", _enough)
rule(
    "statement",
    "{[said=subject], needed | enough, (не more [чем] | максимум) n=Number [свой] ход, said=for_winning,"
    " said=against*}",
    _enough,
)
# "Ваня укладывается в два хода", "но одним ходом обойтись не может".
rule(
    "statement",
    "{[said=subject], said=circumstance*, [[said=denial] able | said=no_way], making_do n=Number [свой] ход"
    " | n=Number ход:ablt making_do}",
    lambda n, said=(): _enough(n, said) if "moves" not in dict(said) and (FORCED in said or DENIED in said) else None,
)
rule(
    "statement",
    "{[said=subject], [without_fail], (один | первый) ход:ablt, не making_do}"
    " | {[said=subject], (один | первый) ход:ablt, making_do, able | 'получается'} not_always",
    saying(DENIED, ("moves", (1,))),
)
rule("no_way", "невозможно", (DENIED, NO_WAY))
rule("no_way", "нельзя | (не | не всегда) ('удаётся' | 'удастся' | 'получится')", (DENIED,))
# "..., причём иногда ему нужен второй ход": then the first is not sure to win.
clause(
    "{иногда | порой | в (худший | плохой) [для он] случай | [хотя бы] (в | при) (один | некоторый) (вариант [игра]"
    " | случай | партия | his_play) | мочь, ['ему' | 'ей' | !Nominative p=named],"
    " [действительно | всё же | всё таки], needed, [именно | ровно] (второй | два) ход}"
    " | !Opens {[в зависимость от his_play], 'ему' | 'ей', needed, то один [ход] то два ход}"
    " | !Opens resisting him needed (второй | два) ход"
    " | !Opens (наибольший | максимальный) count [его] ход [который] {[мочь], needed, ['ему' | 'ей'"
    " | !Nominative p=named], для a_win, [при этот стратегия]} (равный | равняться | составлять) два ^",
    lambda p=None: (Assertion(p, (1, 2), "forced"), Assertion(p, (1,), denied=True)),
)
# "..., а одного может не хватить", "..., но двух хватает".
clause(
    "(а | но | однако | причём | хотя | ^) {n=Number [ход], [!Nominative said=subject | 'ему'"
    " | 'ей'], said=sufficing} [said=against] ^",
    lambda n, said: claim_of(claim) if (claim := _enough(n, said)) else None,
    "clause",
)
rule(
    "statement",
    "{said=subject, [said=for_winning], said=against*, needed, [do] just ns=many ход}"
    " | {said=subject, said=for_winning, said=against*, needed и enough ns=many ход}",
    lambda said, ns: (on := on_moves(ns)) and (*said, *on, *((FORCED,) if ("sure", True) in said else ())),
)
# Moves counted through the whole game: whoever makes the last one wins.
clause(
    "the_game !!Past (длиться | продлиться | продолжаться | занять | состоять из | finish за) [just"
    " | merely] [за] два ход [by_both | по один (у | от) каждый [игрок]] | !!(в | за) a_move_each | a_move_each (и"
    " | после что) [на 'этом'] over",
    lambda: (Assertion(3, (1,), "possible"), Note.FINISHES),
)
# "..., но ему понадобится более двух ходов".
rule("too_few", "more [чем] it=Number")
rule("too_few", "(не less [чем] | [как] минимум | хотя бы) n=Number", lambda n: n - 1)
clause(
    "!Opens {[said=subject], needed, n=too_few ход, [said=for_winning]} ^",
    lambda n, said=(): both(claim_of((FORCED, *said)), claim_of(few)) if (few := _enough(n, (DENIED,))) else None,
)
