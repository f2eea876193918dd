"""A task once it is parsed. Its strings are read here and nowhere else, and `written` turns the trees back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from solvers.core.errors import InputError, LimitError, did_you_mean, said_of
from solvers.heaps.language.answers import AnswerKind, OfOneStart, OfStarts, parse_kind
from solvers.heaps.language.claims import Claim, D, L, W
from solvers.heaps.language.evaluation import holds
from solvers.heaps.language.expressions import FALSE, TRUE, Node, is_unknown, name, number
from solvers.heaps.language.moves import Move, parse_move
from solvers.heaps.language.parser import parse_condition, parse_number, parse_start
from solvers.heaps.task import MAX_MOVES, Question, Task, field
from solvers.locale import Text, _

MAX_ONCE = 20
MAX_UNKNOWNS = 4

_RuleFields = tuple[tuple[str, ...], tuple[str, ...], str | None, bool]


class Ban(StrEnum):
    """Whose previous move may not be repeated, and whether on the same heap or on any."""

    OPPONENT = "opponent"
    OPPONENT_ANY_HEAP = "opponent, any heap"
    OWN = "own"
    OWN_ANY_HEAP = "own, any heap"

    @property
    def own(self) -> bool:
        return self in (Ban.OWN, Ban.OWN_ANY_HEAP)

    @property
    def any_heap(self) -> bool:
        return self in (Ban.OPPONENT_ANY_HEAP, Ban.OWN_ANY_HEAP)


@dataclass(frozen=True)
class Ruleset:
    """A game's rules for a given number of heaps."""

    heaps: int
    moves: tuple[Move, ...]
    end: Node = FALSE
    last_mover_wins: Node = TRUE
    keep: Node = TRUE
    no_repeat: Ban | None = None
    negative: bool = False  # whether heaps and unknowns may go below zero

    def written(self, task: Task) -> Task:
        """The task with these rules."""
        return replace(
            task,
            moves=tuple(map(str, self.moves)),
            end=str(self.end),
            last_mover_wins=str(self.last_mover_wins),
            keep=str(self.keep),
            no_repeat=self.no_repeat and self.no_repeat.value,
            negative=self.negative,
        )

    def mapped(self, rewrite: Callable[[Node], Node]) -> "Ruleset":
        """The rules with each of their expressions rewritten."""
        return replace(
            self,
            moves=tuple(move.mapped(rewrite) for move in self.moves),
            end=rewrite(self.end),
            last_mover_wins=rewrite(self.last_mover_wins),
            keep=rewrite(self.keep),
        )

    def bans(self, move: Move) -> bool:
        """Whether the ban on repeats holds for this move."""
        return bool(self.no_repeat) and (move.no_repeat or not any(other.no_repeat for other in self.moves))

    @cached_property
    def unknowns(self) -> tuple[str, ...]:
        names = self.end.names.union(self.last_mover_wins.names, self.keep.names, *(move.names for move in self.moves))
        return tuple(sorted(filter(is_unknown, names)))


@dataclass(frozen=True)
class Setup:
    """The start, the range and the rules that a question, or the game itself, is about."""

    start: tuple[Node, ...]
    rules: Ruleset
    where: Node | None = None  # with none, each unknown is 1 or more

    @staticmethod
    def parse(task: Task, question: Question | None = None) -> "Setup":
        task = task.about(question)
        tests = task.end, task.last_mover_wins, task.keep
        return _setup(task.start, task.where, (tuple(task.moves), tests, task.no_repeat, task.negative))

    @cached_property
    def unknowns(self) -> tuple[str, ...]:
        named = [word for heap in self.start for word in sorted(heap.names)]
        return tuple(dict.fromkeys([*named, *self.rules.unknowns]))

    def checked(self, node: Node) -> Node:
        """The expression, if it names no unknown that the game lacks."""
        if stray := sorted(set(filter(is_unknown, node.names)) - set(self.unknowns)):
            raise InputError(_("the unknown {name} is neither in the start nor in the rules", name=stray[0]))
        return node


@dataclass(frozen=True)
class Query:
    """A parsed question."""

    question: Question
    setup: Setup
    kind: AnswerKind
    when: Node
    of: Node | None

    @staticmethod
    def parse(task: Task, question: Question) -> "Query":
        with said_of(question_place(question)):
            setup = Setup.parse(task, question)
            with said_of(field("answer")):
                kind = parse_kind(question.answer)
            when, of = _when(question, setup, kind), _of(question, setup, kind)
            if question.order not in ("ascending", "descending"):
                raise InputError(_('write "ascending" or "descending"')).at(field("order"))
        return Query(question, setup, kind, when, of)

    def written(self) -> Question:
        """The question with this condition, this kind of answer and this value to report."""
        when = None if self.question.when is None and self.when == TRUE else str(self.when)
        return replace(self.question, when=when, answer=self.kind.spelling, of=str(self.of) if self.of else None)

    @property
    def descending(self) -> bool:
        return self.question.order == "descending"

    @property
    def reported(self) -> Node:
        """What the answer takes from each start that fits."""
        return self.of or (name(self.setup.unknowns[0]) if len(self.setup.unknowns) == 1 else number(0))

    @cached_property
    def claims(self) -> list[Claim]:
        """All that must be known of a start to answer."""
        return list(dict.fromkeys([*self.when.claims, *([W, L, D] if isinstance(self.kind, OfOneStart) else [])]))


def question_place(question: Question) -> Text:
    return _("question {name}", name=question.name)


def move_place(entry: int) -> Text:
    return _("move {n} (moves)", n=entry + 1)


def _when(question: Question, setup: Setup, kind: AnswerKind) -> Node:
    with said_of(field("when")):
        if question.when is not None:
            return setup.checked(parse_condition(question.when, setup.rules.heaps, True))
        if isinstance(kind, OfStarts):
            raise InputError(_('say which starts fit, such as when = "W2"'))
    return TRUE


def _of(question: Question, setup: Setup, kind: AnswerKind) -> Node | None:
    unknowns = setup.unknowns
    if isinstance(kind, OfOneStart) and unknowns:
        cause = _("this can be asked only of a start without unknowns, not with {name}", name=unknowns[0])
        raise InputError(cause).at(field("answer"))
    with said_of(field("of")):
        if question.of is not None:
            return setup.checked(parse_number(question.of, setup.rules.heaps))
        if len(unknowns) == 1 or not (isinstance(kind, OfStarts) and kind.needs_values):
            return None
        if not unknowns:
            raise InputError(_("the game has no unknown to report: ask who wins, or put S in the start"))
        raise InputError(_("with several unknowns, say what to report, such as {sum}", sum=" + ".join(unknowns)))


@lru_cache(maxsize=256)
def _setup(start: str | None, where: str | None, rules: _RuleFields) -> Setup:
    """Every question of a task asks for its game, and most share it."""
    with said_of(field("start")):
        if start is None:
            raise InputError(_('say what the game starts with, such as start = "5, S"'))
        heaps = parse_start(start)
    setup = Setup(heaps, _ruleset(len(heaps), *rules))
    if len(setup.unknowns) > MAX_UNKNOWNS:
        raise LimitError(_("a game has at most {n} unknowns", n=MAX_UNKNOWNS))
    with said_of(field("where")):
        return setup if where is None else replace(setup, where=setup.checked(parse_condition(where, len(heaps))))


def _ruleset(
    heaps: int, sources: tuple[str, ...], tests: tuple[str, ...], no_repeat: str | None, negative: bool
) -> Ruleset:
    moves, keys = _moves(sources, heaps), ("end", "last_mover_wins", "keep")
    end, last_mover_wins, keep = (_condition(key, test, heaps) for key, test in zip(keys, tests, strict=True))
    if not (ban := _ban(no_repeat)) and any(move.no_repeat for move in moves):
        raise InputError(_("a move is marked “no repeat”: say whose move it may not repeat")).at(field("no_repeat"))
    return Ruleset(heaps, moves, end, last_mover_wins, keep, ban, negative)


def _moves(sources: tuple[str, ...], heaps: int) -> tuple[Move, ...]:
    if not sources:
        raise InputError(_("there are no moves: add at least one, such as +1")).at(field("moves"))
    if len(sources) > MAX_MOVES:
        raise LimitError(_("a game has at most {n} moves", n=MAX_MOVES))
    moves = []
    for entry, source in enumerate(sources):
        with said_of(move_place(entry)):
            moves.append(parse_move(source, heaps))
    if sum(bool(move.once) for move in moves) > MAX_ONCE:
        raise LimitError(_("a game has at most {n} once-only moves", n=MAX_ONCE))
    return tuple(moves)


def _condition(key: str, source: str, heaps: int) -> Node:
    with said_of(field(key)):
        node = parse_condition(source, heaps)
        if not node.names:
            holds(node, {}, 1)  # a constant that cannot be computed is an error even if no game reaches it
        return node


def _ban(no_repeat: str | None) -> Ban | None:
    ban = ", ".join(part.strip() for part in (no_repeat or "").split(","))
    if ban in ("", "none"):
        return None
    if ban not in list(Ban):
        hint = did_you_mean(ban, list(Ban))
        raise InputError(_("“{word}” is not known. {hint}", word=ban[:40], hint=hint)).at(field("no_repeat"))
    return Ban(ban)
