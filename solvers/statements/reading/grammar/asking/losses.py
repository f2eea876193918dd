"""Claims told from the loser's side: he loses, has no winning move, or can put off the end."""

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Assertion, Chooses
from solvers.statements.reading.grammar.asking.circumstances import DENIED, FORCED, Circumstances
from solvers.statements.reading.grammar.asking.claims import both, claim_of
from solvers.statements.reading.grammar.lexicon import clause, words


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
clause("у p=named нет first_winner !!((а | но | зато) [against] [у] Player)", _no_first_win)
clause(
    "у p=named нет (first_winner | выигрывать ход) (а | но) у q=named (он | такой ход) having said=against",
    lambda p, q, said: both(_no_first_win(p), claim_of((("player", q), ("moves", (1,)), *said))),
)
clause(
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
clause(
    "!!Nominative p=named ([unable=denial] able помешать | able не (дать | позволить)) ('ему' | 'ей' | q=named) win"
    " said=timing",
    _hindered,
)
clause(
    "!!Nominative p=named able plays так (что | чтобы) q=named не [able] win said=timing ^",
    lambda p, q, said: _hindered(p, said, q=q) if p in (0, 2) and said == (("moves", (1,)),) else None,
)


clause(
    "!!Nominative p=named able (оттянуть | отсрочить | отложить | затянуть) ([свой] (поражение | проигрыш) | the_game)"
    " до второй ход q=named",
    lambda p, q: _hindered(p, (("moves", (1,)),), q=q),
)
clause(
    "!!Nominative p=named able (избежать (поражение | проигрыш) | не lose | продержаться) (после | на) первый ход"
    " q=named",
    lambda p, q: _hindered(p, (("moves", (1,)),), q=q),
)


def _of_a_loss(said: Circumstances) -> dict[str, object]:
    """The play that a loss comes of is the loser's own."""
    return {name: value for name, value in said if name not in ("whose", "whatever", "anyhow", "replying", "rival")}


def _loss(p: int, said: Circumstances = ()) -> Assertion | None:
    """ "Петя проигрывает": at all, or by his own first move whatever it is."""
    known = _of_a_loss(said)
    if not known.keys() <= {"manner", "moves"} or known.get("manner", "forced") != "forced":
        return None
    if "moves" not in known:
        return Assertion(p ^ 1, manner="forced" if known else "")
    return Assertion(p ^ 1, (0,), "forced", side=1) if known == {"manner": "forced", "moves": (1,)} else None


clause("!!Nominative p=named said=around ('проигрывает' | 'проиграет') said=around", _loss)
clause("(любой | каждый) [первый] ход p=named [оказываться] проигрышный", lambda p: Assertion(p ^ 1, manner="forced"))
clause("(любой | каждый) первый ход p=named сразу lose", lambda p: Assertion(p ^ 1, (0,), "forced", side=1))
clause(
    "позиция [быть | являться] проигрышный для p=named | p=named обречь:past [на (поражение | проигрыш)]",
    lambda p: Assertion(p ^ 1, manner="forced"),
)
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
# "Петя проигрывает после первого хода Вани, как бы он ни сходил".
clause(
    "[!!Nominative p=named] said=around ('проигрывает' | 'проиграет') (после | на) ns=nth ход q=named said=around",
    lambda q, ns, said, p=None: (
        Assertion(q, ns, "forced") if p != q and _of_a_loss(said).items() - {("against", p)} == {FORCED} else None
    ),
)
clause(
    "ни p=named ни q=named не able said=around win said=around",
    lambda p, q, said: both(*(claim_of((("player", one), DENIED, *said)) for one in (p, q))),
)
