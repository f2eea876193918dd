"""Claims told from the loser's side: he loses, has no winning move, or can put off the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Assertion, Chooses
from solvers.statements.reading.grammar.asking.circumstances import DENIED, FORCED, PAST, Circumstances, on_moves
from solvers.statements.reading.grammar.asking.claims import both, claim_of
from solvers.statements.reading.grammar.lexicon import clause, rule, words


def _for_the_rival(pattern: str, action: Callable[..., Fact | tuple[Fact, ...] | None]) -> None:
    """Add a clause whose subject is not the player whose win it claims or denies."""

    def facts(**captures: object) -> tuple[Fact, ...] | None:
        made = action(**captures)
        said = made if isinstance(made, tuple) else (made,) if made else ()
        return tuple(replace(f, of_the_rival=True) if isinstance(f, Assertion) else f for f in said) or None

    clause(pattern, facts)


def _no_first_win(p: int | None = None, said: Circumstances = (("moves", (1,)),)) -> tuple[Fact, ...] | None:
    return (Assertion(p, (1,), denied=True), Note.NO_CHANCE) if said == (("moves", (1,)),) else None


clause(
    "{a_win, [[для | у] p=named], said=timing, невозможный | недостижимый | исключить:past | недоступный}"
    " | (ни один | никакой) [первый] ход p=named не [сразу] (yielding him a_win | (приводить"
    " | вести) [он] к [his] a_win | выигрывать) [сразу] | у p=named нет [ни один] (выигрывать"
    " | победный) ход:sing !!(но | а | зато)",
    _no_first_win,
)
clause(
    "(любой | каждый) [первый] ход p=named не (yielding him | (приводить | вести) [он] к) a_win (и | а | но)"
    " (позволять | давать [возможность]) q=named said=around win said=around",
    lambda p, q, said: both(_no_first_win(p), claim_of((("player", q), ("against", p), FORCED, *said))),
)
clause("!Opens (не иметь | у он нет) first_winner", _no_first_win)
clause(
    "p=named не !!Gerund иметь first_winner & then=statement",
    lambda p, then: both(_no_first_win(p), claim_of(then)) if ("moves", (2,)) in then else None,
)
# A winning first move may only start a longer win, unless the other player is then said to win.
words(first_winner="(выигрывать | выигрышный | победный) первый ход | первый (выигрывать | выигрышный | победный) ход")
clause(
    "у p=named нет first_winner !!((а | но | зато | однако) [against] ([у] Player | [у он] having | [он] (able"
    " | present)))",
    _no_first_win,
)
clause(
    "у p=named нет (first_winner | выигрывать ход) (а | но) у q=named (он | такой ход) having said=against",
    lambda p, q, said: both(_no_first_win(p), claim_of((("player", q), ("moves", (1,)), *said))),
)
_for_the_rival(
    "p=named (able do [свой] первый ход (не lose | и не lose) | не lose [свой] первый [же] ход)",
    lambda p: Assertion(p ^ 1, (0,), denied=True, side=1),
)


def _hindered(p: int, said: Circumstances, unable: Circumstances = (), q: int | None = None) -> tuple[Fact, ...] | None:
    """A win that the opponent can prevent is not a forced one, and one that he cannot is."""
    if q not in (None, p ^ 1) or dict(said).keys() != {"moves"}:
        return None
    forced = (("player", p ^ 1), FORCED, *said)
    return claim_of(forced if unable else (*forced, DENIED))


clause(
    "!Opens [и | он] unable=denial able помешать q=named win said=timing",
    lambda q, said, unable: _hindered(q ^ 1, said, unable),
)
_for_the_rival(
    "!!Nominative p=named ([unable=denial] able помешать | able не (дать | позволить)) ('ему' | 'ей' | q=named) win"
    " said=timing",
    _hindered,
)
_for_the_rival(
    "!!Nominative p=named able plays так (что | чтобы) q=named не [able] win said=timing ^",
    lambda p, q, said: _hindered(p, said, q=q) if p in (0, 2) and said == (("moves", (1,)),) else None,
)


_for_the_rival(
    "!!Nominative p=named able (оттянуть | отсрочить | отложить | затянуть) ([свой] (поражение | проигрыш) | the_game)"
    " до второй ход q=named",
    lambda p, q: both((Assertion(q, (1, 2), "forced"),), _hindered(p, (("moves", (1,)),), q=q)),
)
_for_the_rival(
    "!!Nominative p=named able (избежать (поражение | проигрыш) | не lose | продержаться) (после | на) первый ход"
    " q=named",
    lambda p, q: _hindered(p, (("moves", (1,)),), q=q),
)


def _loss(
    said: Circumstances = (), p: int | None = None, q: int | None = None, on: Circumstances = ()
) -> Assertion | None:
    """A loss at all, `on` a move of the winner, or by the loser's own first move."""
    winner = q if p is None else p ^ 1
    own = dict(said).get("moves")
    said = tuple(part for part in said if part[0] not in ("moves", "whose", "whatever", "anyhow", "replying", "rival"))
    if winner is None or q not in (None, winner) or "early" in dict(said) or DENIED in said:
        return None
    if own:
        sure = own == (1,) and not on and set(said) - {("against", winner ^ 1)} == {FORCED}
        return Assertion(winner, (0,), "forced", side=1) if sure else None
    match claim_of((("player", winner), *on, *said)):
        case (Assertion() as claim,):
            return claim
    return None


rule("losing", "'проигрывает' | 'проиграет' | !!Finite (терпеть | потерпеть) поражение", ())
rule("losing", "(вынужденный | вынудить | обречь:past) [быть] !!Infinitive lose", (FORCED,))
rule("losing", "'проиграл' | 'проиграла' | !!Past потерпеть поражение", (PAST,))
rule("losing", "мочь !!Infinitive lose", (("manner", "possible"),))
rule("own_slip", "!!Gerund (do | допустить) it=slip", lambda it: (("manner", "happened"), ("mistake", True), *it))
rule("rivals_move", "[уже | сразу [же]] (после | на) ns=nth (either ns=nth)* ход | ns=nth ход:ablt", on_moves)
rule("rivals_move", "!!(не ('позже' | 'позднее')) it=timing")
_for_the_rival(
    "[!!Nominative p=named] said=around [said=own_slip] said=losing said=around on=rivals_move q=named said=around"
    " [said=own_slip] | !!Nominative !(lost_by_a_slip Any) p=named said=around said=losing said=around [said=own_slip]",
    _loss,
)
_for_the_rival(
    "(любой | каждый) [первый] ход p=named ([оказываться] проигрышный | (приводить | вести) [он] к [his] (поражение"
    " | проигрыш) [on=rivals_move q=named]) | позиция [быть | являться] проигрышный для p=named"
    " | p=named обречь:past [на (поражение | проигрыш)]",
    partial(_loss, (FORCED,)),
)
_for_the_rival("(любой | каждый) первый ход p=named сразу lose", partial(_loss, (FORCED, ("moves", (1,)))))
clause("позиция [быть | являться] выигрышный для p=named", lambda p: Assertion(p, manner="forced"))
clause(
    "ни у (один | кто) [из игрок] нет выигрышный стратегия",
    lambda: (Assertion(2, denied=True), Assertion(3, denied=True)),
)
clause("p=named chooses win q=named", lambda p, q: Chooses(p) if p != q else None)
clause(
    "p=named chooses win q=named [на] первый или [на] второй",
    lambda p, q: (Assertion(q, (1, 2), "forced"), Assertion(q, (1,), denied=True), Chooses(p)) if p != q else None,
)
clause(
    "ни p=named ни q=named не able said=around win said=around",
    lambda p, q, said: both(*(claim_of((("player", one), DENIED, *said)) for one in (p, q))),
)
