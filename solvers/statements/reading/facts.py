"""What clauses say. The grammar turns each clause into one or more of these facts."""

from dataclasses import dataclass
from typing import Literal

SOONER = (-1,)


@dataclass(frozen=True)
class Test:
    """An expression about `@`, which is `subject`: a heap's letter, `sum`, `product`, `largest`, `smallest`, `any` or
    `each` of the heaps, or `heap` where the text does not say. `@ ~ 10` is "reaches 10", from whichever side."""

    subject: str
    template: str


@dataclass(frozen=True)
class Condition:
    tests: tuple[Test, ...]
    joiner: Literal["and", "or"] = "and"
    negated: bool = False


@dataclass(frozen=True)
class Move:
    """`sign` is one of `+ - * /` before a number, `=` before an expression in `x` and `y`, `>` for moving a number of
    stones to the other heap, or `pass`. `target` is a heap's letter, `any`, `each`, `smaller` or `larger`.
    `rounding` is `down`, `up`, `exact`, or `share` for a formula that must divide evenly."""

    sign: str
    amount: str = ""
    target: str = "any"
    conditions: tuple[Condition, ...] = ()
    rounding: str = ""
    span: str = ""
    once: str = ""
    by: int | None = None


@dataclass(frozen=True)
class Note:
    """A clause or a turn of phrase that sets no key of the task. Later layers look for some kinds by name."""

    kind: str


@dataclass(frozen=True)
class Example:
    """A worked example, or with `sequel` a sentence that is one only right after another. One that `shows` a
    restriction or a winner is harmless only in a game that has the like."""

    sequel: bool = False
    shows: Literal["", "restriction", "winner"] = ""


@dataclass(frozen=True)
class FirstMover:
    player: int


@dataclass(frozen=True)
class Heaps:
    count: int


@dataclass(frozen=True)
class Start:
    """The first position, or a `partial` one: each heap's letter with its expression."""

    heaps: tuple[tuple[str, str], ...]
    partial: bool = False


@dataclass(frozen=True)
class Range:
    """A condition on the unknowns. `@` stands for each of them."""

    expression: str


@dataclass(frozen=True)
class Fixed:
    unknown: str
    value: int


@dataclass(frozen=True)
class Moves:
    """Moves that open a list, or go on with one. `announced` is how many the text says that there are."""

    moves: tuple[Move, ...] = ()
    opens: bool = False
    announced: int | None = None


@dataclass(frozen=True)
class Rounding:
    mode: str


@dataclass(frozen=True)
class Restriction:
    """Some moves are allowed only under a condition, `once`, or `by` one player; with none of these, they are banned in
    the case just spoken of. `which` is a sign, with or without its number, an item of the list, `last` or `all`."""

    which: str
    condition: Condition | None = None
    once: str = ""
    by: int | None = None


@dataclass(frozen=True)
class Keep:
    condition: Condition


@dataclass(frozen=True)
class NoRepeat:
    """`scope` is `same` or `any` heap, where the text says."""

    whose: str
    scope: str = ""


@dataclass(frozen=True)
class End:
    """With no condition, the game ends when there is no move."""

    condition: Condition | None


@dataclass(frozen=True)
class Winner:
    """Whether the last mover wins, `provided` that something holds; `reached` restates the end."""

    last_mover: bool
    reached: Condition | None = None
    provided: Condition | None = None


@dataclass(frozen=True)
class Gloss:
    """A loose "that is, ..." after the end or the winner, with the numbers that it repeats."""

    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Otherwise:
    last_mover: bool


@dataclass(frozen=True)
class Heading:
    """`titled` tells "Задание 19" from a bare number, which may be a page's or a problem's."""

    number: int | None
    titled: bool = True


@dataclass(frozen=True)
class Ask:
    """What to report. A request that `refines` only narrows or orders the one before it."""

    answer: str = ""
    expects: int | None = None
    of: str = ""
    descending: bool | None = None
    refines: bool = False


@dataclass(frozen=True)
class Announcement:
    """So many conditions follow."""

    count: int


@dataclass(frozen=True)
class Claim:
    """A player wins, or with `denied` cannot, on one of the `moves` (none: at all). No player means the one just
    spoken of. `manner` is `forced` (whatever the opponent does), `possible` (in some line of play), `happened`
    (told in the past tense) or not said. A `loose` move number may mean "or sooner". Move 0 is a win by the
    opponent's own last move, and `SOONER` stands for fewer moves than in the claim before."""

    player: int | None
    moves: tuple[int, ...] = ()
    manner: Literal["", "forced", "happened", "possible"] = ""
    denied: bool = False
    loose: bool = False
    after_mistake: bool = False
    never_sooner: bool = False


@dataclass(frozen=True)
class Blunder:
    """A player made a bad move, so that the win which follows merely happened."""

    player: int | None


@dataclass(frozen=True)
class Chooses:
    """A player can choose on which move the opponent wins."""

    player: int


Rule = FirstMover | Heaps | Moves | Rounding | Restriction | Keep | NoRepeat | End | Winner | Gloss | Otherwise
Setting = Start | Range | Fixed
Query = Ask | Announcement | Claim | Blunder | Chooses
Fact = Rule | Setting | Query | Heading | Note | Example
