"""Facts about a question: who wins how, and what to report."""

from dataclasses import dataclass, field
from typing import Literal

from solvers.heaps.language.answers import AnswerKind
from solvers.heaps.language.expressions import Node, name
from solvers.statements.reading.facts.rules import Mention

SOONER, NEXT, SAME = (-1,), (-2,), (-3,)
RIVAL = -1  # as a player: the opponent of the one just spoken of
# What a request may be of, besides unknowns and heaps: "число камней", "сумма камней", "пары", "конечное значение".
SIZE, TOTAL, STARTS, GOAL = name("size"), name("sum"), name("starts"), name("goal")
# Values that were "found" by an earlier request, or "these", which a claim may have brought in.
Recall = Literal["", "these", "found"]


@dataclass(frozen=True)
class Ask:
    """What to report. A request that `refines` only narrows or orders the one before it. `player` is whose
    first moves are asked about."""

    answer: AnswerKind | None = None
    expects: int | None = None
    of: Node | None = None
    descending: bool | None = None
    largest_first: bool | None = None  # as the two ends are named; an order that is stated outranks it
    refines: bool = False
    player: int | None = None
    yes_or_no: bool = False
    as_many: bool = False  # "наименьшие из них": as many as were asked for
    recalls: Recall = ""
    unlisted: bool = False  # the values themselves are not to be written


@dataclass(frozen=True)
class InRange:
    """ "S из указанного диапазона"."""


@dataclass(frozen=True)
class Listed:
    """The first moves, in the order in which the question numbers them, by the positions that they make."""

    results: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Announcement:
    """At least so many conditions follow."""

    count: int


@dataclass(frozen=True)
class Assertion:
    """A player wins, or with `denied` cannot, on one of the `moves` (none: at all). No player means the one just
    spoken of. `manner` is `forced` (whatever the opponent does), `possible` (in some line of play), `happened`
    (told in the past tense) or not said. A `loose` move number may mean "or sooner". Move 0 is a win by the
    opponent's own last move, `SOONER` stands for fewer moves than in the claim before, `SAME` for as many, and `NEXT`
    for the move that answers the opponent's first. Where the text counts both players' moves, `side` is the seat
    whose moves those are."""

    player: int | None
    moves: tuple[int, ...] = ()
    manner: Literal["", "forced", "happened", "possible"] = ""
    denied: bool = False
    loose: bool = False
    after_mistake: bool = False
    never_sooner: bool = False
    side: int | None = None
    past: bool = False
    anyhow: bool = False  # "при любом ходе", with no word on whose
    replying: bool = False  # "после любого хода Вани": it may be a win at once
    hedged: bool = False  # a denial with no verb: "но не обязательно первым"
    surely_not: bool = False  # "точно не выиграет"
    of_the_rival: bool = field(default=False, compare=False)  # "Петя проигрывает": its subject is the other player


@dataclass(frozen=True)
class Blunder:
    """A player made a bad move, so that the win which follows merely happened."""

    player: int | None


@dataclass(frozen=True)
class Chooses:
    """A player can choose on which move the opponent wins."""

    player: int


@dataclass(frozen=True)
class Dropped:
    """Moves of the game that one question does without."""

    which: Mention


Query = Ask | InRange | Dropped | Listed | Announcement | Assertion | Blunder | Chooses
