"""The list of moves, item by item: what each takes over from the words before it, and whether it belongs there."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from solvers.heaps.language.expressions import TRUE, Node, applied, every, name
from solvers.heaps.language.moves import Change, Move
from solvers.locale import _
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, contradiction, stray, unclear
from solvers.statements.reading.clauses import Piece
from solvers.statements.reading.facts.conditions import EQUAL_HEAPS, is_timed, opposite
from solvers.statements.reading.facts.rules import Action, Cue, Doubt, Moves, Restriction, Wording
from solvers.statements.reading.grammar.engine import Gap

Entries = list[tuple[Piece, Action]]

_FREE = {Cue.MAY, Cue.OFFERED}
_CHOOSING = {Cue.OR, Cue.CASE}


@dataclass(frozen=True)
class _Item:
    """The opener of a list, or an item with its `joint` to the moves before it. A `new` one names a move first."""

    piece: Piece
    fact: Moves
    joint: str | None
    new: bool


@dataclass
class Listing:
    """The moves so far, and what the next item takes over from the words that opened its list."""

    entries: Entries = field(default_factory=list)
    is_open: bool = False
    is_second: bool = False  # another list has been given, and nothing says that this one adds to it
    head: Moves = field(default_factory=Moves)
    last: Moves = field(default_factory=Moves)
    items: list[_Item] = field(default_factory=list)  # of the last list
    cases: list[Node] = field(default_factory=list)  # the conditions that an "otherwise" would deny

    def add(self, piece: Piece, fact: Moves, after_example: bool, draft: Draft) -> None:
        known = {action for _piece, action in self.entries}
        if known and _by_heaps(fact.moves) == _by_heaps(known) and {*fact.moves}.isdisjoint(known):
            return  # "из (a, b) можно получить (a + 1, b) или (a, b + 1)" says the same again
        if fact.condition and fact.moves and _left_when(fact.condition, known) == {*fact.moves}:
            return  # so does "в нечётную кучу можно только добавить камень", if the other moves need an even one
        if fact.opens and not (fact.condition and self.is_open and piece.listed):
            self._open(piece, fact, known)
        elif not self.is_open or (fact.closes and not self._is_plural()) or self._is_a_side_effect(piece):
            raise stray()
        self._join(piece, fact, known)
        if fact.moves and fact.by is None and not fact.condition and self._follows_a_duty(piece):
            raise unclear()
        if fact.condition and not fact.opens and _may_be_forced(piece) and any(a.move.condition == TRUE for a in known):
            raise unclear()
        if self.entries and Cue.FIRST_MOVE in fact.wording.first:
            raise stray()  # after other moves, it is no first item of their list
        if _has_a_decimal(piece):
            raise DeclinedError(_("it is not clear whether this is a fraction or two numbers"))
        if re.search(r"\b(\d+) ?\((?!\1\))\d+\)", piece.phrase):
            raise unclear()  # "1 (2) камень" gives two variants of a paper
        by = None if self.head.by is None else draft.seat(self.head.by)
        actions = [action.only_if(self._condition(piece, fact)).limited(by=by) for action in fact.moves]
        if self.is_second and any(a not in known and a.move.condition == TRUE for a in actions):
            raise contradiction()
        if after_example and not known.issuperset(actions):
            raise DeclinedError(_("this reads like an example, but may be a rule"))
        narrows = Cue.SOON_ONLY in fact.wording.first and {a.value for a in known} & {a.value for a in actions}
        if (fact.condition and not known.isdisjoint(fact.moves)) or (narrows and not fact.opens):
            raise contradiction()
        if fact.opens and any(a not in known and _unconditional(a) in known for a in actions):
            raise contradiction()  # "если число чётно, доступен второй ход: утроить" may limit that move
        self.entries += [(piece, action) for action in actions]
        conditions = [action.move.condition for action in actions if action.move.condition != TRUE]
        self.cases = [] if fact.otherwise else list(dict.fromkeys([*self.cases, *conditions]))
        self.last = fact

    def _join(self, piece: Piece, fact: Moves, known: set[Action]) -> None:
        """Take an item into the list, unless it only says the last move again: "добавить два камня (+2)"."""
        if fact.opens:
            self.items = []
        follows = bool(self.items and self.last.moves)
        item = _Item(piece, fact, _joint(piece, fact.wording) if follows else None, not known.issuperset(fact.moves))
        if follows and _runs_on(self.items[-1], item) and not self.items[-1].fact.wording.voice:
            item = replace(item, new=True)  # "(+1, +1)"
        elif follows and fact.moves == self.last.moves[-1:]:
            return
        self.items.append(item)
        if any(Doubt.SECOND_STEP in action.doubts for action in fact.moves[1:]) or (follows and self._may_be_one()):
            raise stray()

    def _may_be_one(self) -> bool:
        """Whether two items may be the steps of one move, as in "A или B и C", "1) A; 2) B, C" and "(A, B), C"."""
        item, joints = self.items[-1], [item.joint for item in self.items if item.joint is not None]
        piece, moves, first = item.piece, item.fact.moves, item.piece.tokens[0]
        second_step = item.joint != "или" and not piece.listed and any(Doubt.SECOND_STEP in a.doubts for a in moves)
        on_another = {a.target for a in moves}.isdisjoint(a.target for a in self.last.moves)
        mixed = any({*joints} >= {*pair} for pair in (("и", "или"), ("и", ";"), (",", ";")))
        a_run = piece.listed and first.gap < Gap.ITEM and "Word" not in first.keys  # "+1 – +3"
        told = [each for each in self.items if each.new]
        signs = any(each.piece.bracketed and not each.fact.wording.voice for each in told if each is not item)
        start = self.items[0].piece.tokens[0].start  # what opens before the list holds all of it
        inner = [each for each in told if (each.piece.enclosure or 0) > start]
        return (
            second_step
            or mixed
            or a_run
            or joints[-2:] == ["или", ","]
            or (item.joint == "и" and on_another and not self.head.announced)
            or (signs and len(joints) > 1 and item.joint in (",", "и"))
            or (len({each.piece.enclosure for each in told}) > 1 and any(_runs_on(*pair) for pair in pairwise(inner)))
        )

    def _follows_a_duty(self, piece: Piece) -> bool:
        """ "Добавляет камень и может удвоить кучу": with no word of a choice, the first is a part of each move."""
        if (
            len({source for source, _action in self.entries}) != 1
            or self.entries[0][1].move.condition != TRUE
            or self.head.announced
        ):
            return False
        first = self.entries[0][0]
        before, said = wording(first), wording(piece)
        stated = before.voice == "finite" or Cue.MUST in before.so_far
        free = before.so_far & {*_FREE, Cue.ONE_OF, Cue.FIRST, Cue.CASE} or Cue.OFFERED in said.own
        return stated and not free and Cue.AS_WELL in (said.first if piece.sentence is first.sentence else said.opening)

    def _is_plural(self) -> bool:
        """Whether the list is said to have several moves, so that "A и B" are two of them."""
        return bool(self.head.announced) or any(Cue.SEVERAL in wording(piece).own for piece, _a in self.entries[:1])

    def _is_a_side_effect(self, piece: Piece) -> bool:
        """ "Можно утроить кучу, добавляются два камня": with no "или", the verbs of a list have one form."""
        said, before = wording(piece), [wording(source) for source, _action in self.entries]
        if not before or said.first & _CHOOSING:
            return False
        if piece.tokens[0].gap < Gap.ITEM and Cue.ON_TOP in said.own - before[-1].own:
            return True  # "…, плюс один камень"
        return said.voice in {"passive", "finite"} - {other.voice for other in before}

    def _open(self, piece: Piece, fact: Moves, known: set[Action]) -> None:
        common = [action for action in known if action.move.by is None and action.move.condition == TRUE]
        elsewhere = {action.target for action in known}.isdisjoint(action.target for action in fact.moves)
        said, adds = fact.wording.own, Cue.BESIDES in fact.wording.around
        limits = said & {Cue.ONLY, Cue.MUST}
        if fact.condition:
            # "Если ..., игрок должен ..." may take the place of the usual moves, unless none of them applies then.
            apart = fact.condition == EQUAL_HEAPS and all(action.target in ("smaller", "larger") for action in common)
            if common and (not apart if limits else Cue.MAY not in said):
                raise unclear()
        elif common and limits and fact.moves and TRUE not in (action.move.condition for action in fact.moves):
            raise unclear()
        elif fact.by is not None and common and (not adds or limits):
            raise contradiction()
        elif common and fact.by is None and Cue.MEANWHILE in fact.wording.first and Cue.OFFERED not in said:
            raise unclear()  # "при этом можно ещё убрать камень" may be a second step
        if fact.by == 2 and self.head.opens and self.head.by is None and Cue.PLAYER not in said:
            raise DeclinedError(_("it is not clear who is meant"))  # "Есть два хода. Первый добавляет камень"
        if fact.by is None and self.head.by is not None and Cue.EVERYONE not in said:
            raise DeclinedError(_("it is not clear who is meant"))
        goes_on = any(piece.sentence is source.sentence for source, _action in self.entries)
        sentences = [source.sentence for source, _action in self.entries]
        one_by_one = len({*map(id, sentences)}) == len(sentences) and len(fact.moves) == 1  # "Можно A. Можно B."
        goes_on |= one_by_one and self.is_open and piece.tokens[-1] is piece.sentence[-1]
        whole = len(common) > 1 or any(_is_by_turns(source) for source, action in self.entries if action in common)
        self.is_second = whole and fact.by is None and not (adds or goes_on or (elsewhere and fact.moves))
        own_list = elsewhere and fact.moves[1:] and fact.wording.voice == "infinitive"  # of another heap
        if common and fact.by is None and not (fact.condition or own_list) and _is_a_duty(piece, self.entries[0][0]):
            if not known.issuperset(fact.moves):
                raise contradiction()
            self.is_second = True
        self.head = fact

    def _condition(self, piece: Piece, fact: Moves) -> Node:
        if fact.otherwise:
            for_the_rest, several = Cue.THE_REST in fact.wording.own, fact.wording.verbs > 1
            sure = not for_the_rest and any(action.move.condition == TRUE for _piece, action in self.entries[-1:])
            if not self.cases or sure or (self.cases[1:] and not for_the_rest) or (several and not self.last.condition):
                raise unclear()
            if any(map(is_timed, self.cases)):
                raise unclear()
            return every(map(opposite, self.cases))
        if fact.condition or not self.head.condition or fact is self.head:
            return fact.condition or TRUE
        if self.head.moves:  # "Если ..., можно A; B": B may or may not be under the condition
            raise unclear()
        return self.head.condition


def wording(piece: Piece) -> Wording:
    """How a piece that tells of moves is put."""
    return next((fact.wording for fact in piece.facts if isinstance(fact, Moves | Restriction)), Wording())


def _joint(piece: Piece, said: Wording) -> str:
    """What joins an item to the one before it; nothing if that is a condition or a new line."""
    first = piece.tokens[0]
    if said.first & {Cue.OR, Cue.AND}:
        return "и" if Cue.AND in said.first else "или"
    if said.first & {Cue.BUT, Cue.CASE}:
        return ""
    if first.gap >= Gap.ITEM or (first.gap == Gap.SPACE and "Word" not in first.keys):
        return ";"
    return "" if first.keys & {"Edge", "Line"} or piece.listed else ","


def _runs_on(before: _Item, item: _Item) -> bool:
    """Whether the two stand in one bracket, quotation or labelled item with no word of a choice."""
    apart = item.fact.wording.first & {Cue.BUT, *_CHOOSING} or item.piece.listed
    return item.piece.enclosure is not None and item.piece.enclosure == before.piece.enclosure and not apart


def _unconditional(action: Action) -> Action:
    return replace(action, move=replace(action.move, condition=TRUE))


def _left_when(condition: Node, actions: set[Action]) -> set[Action] | None:
    """The actions that a condition does not rule out, if it rules out any."""
    left = {action for action in actions if action.move.condition != opposite(condition)}
    return left if left != actions else None


def _by_heaps(actions: Iterable[Action]) -> set[Action]:
    """Plain steps on any heap, as the formulas for each of two; other actions as they are."""
    spelled = set()
    for action in actions:
        if action.step and replace(action, heaps=None) == Action.making(action.value):
            sign, n = action.step
            values = {
                heap: applied("*", n, name(heap)) if sign == "*" else applied(sign, name(heap), n) for heap in "ab"
            }
            spelled |= {Action(Move((Change(*change),)), heaps=2) for change in values.items()}
        else:
            spelled.add(action)
    return spelled


def _is_a_duty(piece: Piece, first: Piece) -> bool:
    """After "можно A или B", "кроме того, за ход игрок убирает камень" is no choice, but a part of each move."""
    free = wording(piece).around & _FREE and Cue.MUST not in wording(piece).own
    return not free and piece.sentence is not first.sentence and bool(wording(first).around & {Cue.MAY, Cue.OR})


def _is_by_turns(piece: Piece) -> bool:
    """ "По очереди кладут 7 монет" is a whole list, though of one move."""
    return wording(piece).voice == "finite" and Cue.BY_TURNS in wording(piece).around


def _may_be_forced(piece: Piece) -> bool:
    """ "Прибавляет 1, а если число чётное, удваивает его" offers no choice."""
    said = wording(piece)
    offered = said.around & _FREE or piece.listed
    return not offered and said.voice != "infinitive" and (piece.starts_sentence or Cue.BUT in said.first)


def _has_a_decimal(piece: Piece) -> bool:
    """ "2,5 камня", unlike "1,2 или 5 камней", may be a fraction."""
    numbers = [token for token in piece.tokens if isinstance(token.value, int) and "Number" in token.keys]
    rising = len(numbers) > 2 and all(a.value < b.value for a, b in pairwise(numbers))  # type: ignore[operator]
    return not rising and any("Decimal" in token.keys for token in numbers)
