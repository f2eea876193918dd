"""Facts about the game: its moves, its end and its start. Conditions are those of `facts/conditions.py`."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

from solvers.heaps.language.expressions import TRUE, Node, applied, every, name
from solvers.heaps.language.moves import Change, Move, Once, Rounding

X, Y, K = name("x"), name("y"), name("k")
PASS = "pass"
SPECIAL = frozenset({"суперход", "особый", "специальный", "бонусный"})  # the words that name one move of a list


class Doubt(Enum):
    """What else the words of an action may mean, in some games or in some lists."""

    ON_ALL_HEAPS = auto()  # "удвоить камни на столе", "добавить сразу по камню"
    SECOND_STEP = auto()  # "к результату прибавить 1"
    TAKES_AWAY = auto()  # "выложить 2 камня на стол"
    UNDIRECTED = auto()  # "на 2 клетки", with no word on the way
    FORWARD = auto()  # "на 2 клетки вправо"


# The turns of phrase that show how a clause stands to the other moves. `grammar/moving/cues.py` has their words.
Cue = Enum(
    "Cue",
    "MAY MUST OFFERED ONE_OF CHOSEN ANY_HEAP ALWAYS ONLY SOON_ONLY OR AND BUT CASE THE_REST BESIDES AS_WELL MEANWHILE"
    " ON_TOP FIRST FIRST_MOVE ORDINAL SEVERAL BY_TURNS PLAYER EVERYONE TABLE TOTAL",
)
Voice = Literal["infinitive", "finite", "passive"]  # "добавить", "добавляет", "добавляется"


@dataclass(frozen=True)
class Wording:
    """A clause's `own` cues and its `first`; those of its sentence at the `opening`, `so_far` and all `around`; the
    `voice` of its first verb of moving, and how many `verbs` it has."""

    own: frozenset[Cue] = frozenset()
    first: frozenset[Cue] = frozenset()
    opening: frozenset[Cue] = frozenset()
    so_far: frozenset[Cue] = frozenset()
    around: frozenset[Cue] = frozenset()
    voice: Voice | None = None
    verbs: int = 0


@dataclass(frozen=True)
class Action:
    """A move on the heap `x`, which is `target`: a heap's letter, `any`, `each`, `smaller`, `larger` or `other`.
    A `/` in its formula is a division whose `rounding` may be said later, or never. Some wordings make sense only
    with so many `heaps`. One that is allowed once may leave `unsaid` whether that is for each player."""

    move: Move
    target: str = "any"
    rounding: Rounding | None = None
    heaps: int | None = None
    unsaid: bool = False
    doubts: frozenset[Doubt] = field(default=frozenset(), compare=False)

    @staticmethod
    def making(value: Node, k_range: tuple[Node, Node] | None = None) -> "Action":
        return Action(Move((Change("x", value),), k_range))

    @property
    def value(self) -> Node:
        """What the heap becomes."""
        return self.move.changes[0].value if self.move.changes else X

    @property
    def step(self) -> tuple[str, int] | None:
        """The sign and the number, if all that it does is `+`, `-`, `*` or `/` a number."""
        args = self.value.args
        plain = len(self.move.changes) == 1 and len(args) == 2 and args[0] == X and args[1].op == "number"
        return (self.value.op, args[1].value) if plain else None

    @property
    def sign(self) -> str:
        if not self.move.changes:
            return PASS
        return self.step[0] if self.step else ""

    @property
    def divisors(self) -> set[Node]:
        return {node.args[1] for change in self.move.changes for node in change.value.walk() if node.op == "/"}

    def made_of(self, size: int) -> int | None:
        """What a plain step other than a division makes of a heap."""
        sign, n = self.step or ("", 0)
        return {"+": size + n, "-": size - n, "*": size * n}.get(sign)

    def only_if(self, condition: Node) -> "Action":
        return replace(self, move=replace(self.move, condition=every([self.move.condition, condition])))

    def doubted(self, doubt: Doubt) -> "Action":
        return replace(self, doubts=self.doubts | {doubt})

    def limited(self, once: Once | None = None, by: int | None = None) -> "Action":
        move = self.move
        return replace(self, move=replace(move, once=once or move.once, by=move.by if by is None else by))


@dataclass(frozen=True)
class FirstMover:
    player: int


@dataclass(frozen=True)
class Heaps:
    """So many heaps, which may be said to be `equal` at the start."""

    count: int
    equal: bool = False


@dataclass(frozen=True)
class Plane:
    """The heaps are the coordinates of a point."""


@dataclass(frozen=True)
class Start:
    """The first position, or a `partial` one: each heap's letter, or `each`, with its size."""

    heaps: tuple[tuple[str, Node], ...]
    partial: bool = False


@dataclass(frozen=True)
class Range:
    """A condition on the unknowns. `HEAP` stands for each of them."""

    condition: Node


@dataclass(frozen=True)
class Fixed:
    unknown: str
    value: int


@dataclass(frozen=True)
class Moves:
    """Moves that open a list, or go on with one. `announced` is how many the text says that there are. A list may be
    `by` one player. Its moves may stand under a `condition`, or be for the case where those before them fail:
    `otherwise`. One that `closes` the list follows an "и", which could also make one move of two. So may the
    `deeds` of "выполняет следующие действия" be.
    """

    moves: tuple[Action, ...] = ()
    opens: bool = False
    announced: int | None = None
    by: int | None = None
    condition: Node | None = None
    otherwise: bool = False
    closes: bool = False
    deeds: bool = field(default=False, compare=False)
    wording: Wording = field(default=Wording(), compare=False)


@dataclass(frozen=True)
class Rounded:
    """How a division is rounded. The words may be about division `by` some numbers only, or about the `last` one.
    They are `of` the quotient, of the half that is `left`, of any `rest`, or of the `share` taken or added."""

    mode: Rounding
    by: frozenset[int] = frozenset()
    last: bool = False
    of: Literal["quotient", "left", "rest", "share"] = "quotient"

    def suits(self, action: Action) -> bool:
        return any(not self.by or n.value in self.by for n in action.divisors)

    def applied(self, action: Action) -> Action | None:
        """The action with this rounding, if the words can be about it."""
        value, half = action.value, applied("/", X, 2)
        if not self.suits(action) or action.rounding not in (None, self.mode):
            return None
        if self.of == "quotient" or (self.of == "rest" and action.sign == "/"):
            return replace(action, rounding=self.mode)
        if self.of != "share":
            fits = value in (half, applied("-", X, half)) and action.move.condition == TRUE
            return replace(action, move=Action.making(half).move, rounding=self.mode) if fits else None
        if value.op not in ("+", "-") or value.args[1].op != "/" or action.rounding:
            return None
        top, parts = value.args[1].args
        share = applied("//", top if self.mode is Rounding.DOWN else applied("+", top, parts.value - 1), parts)
        return replace(action, move=replace(action.move, changes=(Change("x", applied(value.op, X, share)),)))


@dataclass(frozen=True)
class Mention:
    """Moves that are spoken of again: by their sign and number, by their item of the list (-1: the last), or all."""

    sign: str = ""
    amount: int | None = None
    item: int | None = None
    special: bool = False  # the one that was brought in as "суперход"
    loosely: bool = False  # by "это", which after a whole sentence may be all its moves
    value: Node | None = None  # what it makes of the heap, if that is no plain step


@dataclass(frozen=True)
class Restriction:
    """Some moves are allowed only under a condition, `once`, or `by` one player; with none of these, they are banned in
    the case just spoken of. That "once" is for both players may be only `implied`, or quite `unsaid`."""

    which: Mention
    condition: Node | None = None
    once: Once | None = None
    by: int | None = None
    implied: bool = False
    unsaid: bool = False
    wording: Wording = field(default=Wording(), compare=False)


@dataclass(frozen=True)
class Keep:
    condition: Node


@dataclass(frozen=True)
class NoRepeat:
    """A ban on repeating one's `own` move or the opponent's, on `any_heap` or on the same; the text may leave either
    unsaid. It may hold for some moves only, or be told of the amounts of moves with one `sign`."""

    own: bool | None
    any_heap: bool | None = None
    which: Mention = Mention()
    sign: str = ""


@dataclass(frozen=True)
class End:
    """With no condition, the game ends when there is no move."""

    condition: Node | None


@dataclass(frozen=True)
class Winner:
    """Whether the last mover wins, `provided` that something holds. The player may be known by what they `reached`,
    which `restates` the end if the text marks it so, or by a phrase that `refers` to the clause before."""

    last_mover: bool
    reached: Node | None = None
    provided: Node | None = None
    restates: bool = False
    refers: bool = False
    by_seat: bool = field(default=False, compare=False)  # "второй игрок" may be a seat


@dataclass(frozen=True)
class Gloss:
    """A loose "that is, ..." after the end or the winner, with the numbers that it repeats. It may say that a
    number `is_final`, as the first to end the game, or is the last not to."""

    numbers: tuple[int, ...]
    is_final: bool | None = None


@dataclass(frozen=True)
class Otherwise:
    last_mover: bool


Rule = FirstMover | Heaps | Plane | Moves | Rounded | Restriction | Keep | NoRepeat | End | Winner | Gloss | Otherwise
Setting = Start | Range | Fixed
