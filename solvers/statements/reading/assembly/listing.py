"""The list of moves, item by item: what each takes over from the words before it, and whether it belongs there."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from solvers.heaps.language.expressions import TRUE, Node, applied, every, name
from solvers.heaps.language.moves import Change, Move
from solvers.locale import _
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, contradiction, stray, unclear
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import EQUAL_HEAPS, opposite
from solvers.statements.reading.facts.rules import SPECIAL, Action, Doubt, Moves
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.grammar.signals import MOVE_WORDS, OBLIGING_WORDS, PASSIVE_WORDS, lemma_set, mentions

Entries = list[tuple[Piece, Action]]

_ADDING_WORDS = {"третий", "также", "кроме", "еще", "же", "зато", "суперход"}
_ALLOWING_WORDS = {"мочь", "можно", "разрешаться", "разрешить", "разрешено"}
_OFFERING_WORDS = SPECIAL | lemma_set("вариант доступный возможный возможность право вправе вместо допускаться выбор")
_LIMITING_WORDS = {"только", "лишь", *OBLIGING_WORDS}
_SHARES = {"половина", "треть", "четверть"}  # "оставить только треть" limits nothing
_CHOOSING_WORDS = {"или", "либо", "если", "иначе", "противный", "остальной", "когда", "при"}


@dataclass
class Listing:
    """The moves so far, and what the next item takes over from the words that opened its list."""

    entries: Entries = field(default_factory=list)
    is_open: bool = False
    is_second: bool = False  # another list has been given, and nothing says that this one adds to it
    head: Moves = field(default_factory=Moves)
    last: Moves = field(default_factory=Moves)
    joints: list[str | None] = field(default_factory=list)  # what has stood between the items
    items: list[Piece] = field(default_factory=list)  # the opener and the items, without restatements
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
        self._join(piece, fact)
        self._group(piece, fact, known)
        if fact.moves and fact.by is None and not fact.condition and self._follows_a_duty(piece):
            raise unclear()
        if fact.condition and not fact.opens and _may_be_forced(piece) and any(a.move.condition == TRUE for a in known):
            raise unclear()
        if self.entries and "первый" in piece.tokens[0].keys and mentions(piece.tokens[1:2], {"ход"}):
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
        narrows = mentions(piece.tokens[:4], {"только", "лишь"}) and {a.value for a in known} & {
            a.value for a in actions
        }
        if (fact.condition and not known.isdisjoint(fact.moves)) or (narrows and not fact.opens):
            raise contradiction()
        self.entries += [(piece, action) for action in actions]
        conditions = [action.move.condition for action in actions if action.move.condition != TRUE]
        self.cases = [] if fact.otherwise else list(dict.fromkeys([*self.cases, *conditions]))
        self.last = fact

    def _join(self, piece: Piece, fact: Moves) -> None:
        """In "A или B и C", "1) A; 2) B, C" and "(A, B), C", two of the three may be the steps of one move."""
        if any(Doubt.SECOND_STEP in action.doubts for action in fact.moves[1:]):
            raise stray()
        if fact.opens or not self.last.moves:
            self.joints = []
            return
        if fact.moves == self.last.moves[-1:]:
            return  # "добавить два камня (+2)"
        joint, first = _joint(piece), piece.tokens[0]
        self.joints.append(joint)
        follows = joint != "или" and not piece.listed and any(Doubt.SECOND_STEP in a.doubts for a in fact.moves)
        on_another = {a.target for a in fact.moves}.isdisjoint(a.target for a in self.last.moves)
        mixed = any({*self.joints} >= {*pair} for pair in (("и", "или"), ("и", ";"), (",", ";")))
        may_be_a_run = piece.listed and first.gap < Gap.ITEM and "Word" not in first.keys  # "+1 – +3"
        told = dict(reversed([(action, source) for source, action in self.entries])).values()  # without repeats
        grouped = self.joints[1:] and any(source.bracketed and not _voice(source) for source in told)
        if follows or mixed or may_be_a_run or self.joints[-2:] == ["или", ","] or (grouped and joint in (",", "и")):
            raise stray()
        if joint == "и" and on_another and not self.head.announced:
            raise stray()

    def _group(self, piece: Piece, fact: Moves, known: set[Action]) -> None:
        """Two moves with no "или" in one bracket, quotation or labelled item may be one, if the list has others."""
        if fact.opens or not self.items:
            self.items = [piece]
        elif not known.issuperset(fact.moves) or (_runs_on(self.items[-1], piece) and not _voice(self.items[-1])):
            self.items.append(piece)
        start = self.items[0].tokens[0].start  # what opens before the list holds all of it
        inner = [item for item in self.items if (item.enclosure or 0) > start]
        several = len({item.enclosure for item in self.items if found([item], Moves)[0][1].moves}) > 1
        if several and any(_runs_on(*pair) for pair in pairwise(inner)):
            raise stray()

    def _follows_a_duty(self, piece: Piece) -> bool:
        """ "Добавляет камень и может удвоить кучу": with no word of a choice, the first is a part of each move."""
        if (
            len({source for source, _action in self.entries}) != 1
            or self.entries[0][1].move.condition != TRUE
            or self.head.announced
        ):
            return False
        first = self.entries[0][0]
        told = [token for token in first.sentence if token.end <= first.tokens[-1].end]
        stated = _voice(first) == "Finite" or mentions(told, OBLIGING_WORDS)
        free = mentions(told, _ALLOWING_WORDS | _OFFERING_WORDS | {"'одно'", "'одну'", "первый", "либо", "если", "при"})
        lead = piece.tokens[0] if piece.sentence is first.sentence else piece.sentence[0]
        adds = mentions([lead], {"и", "а", "также", "кроме", "дополнительно", "по"})
        return stated and adds and not free and not mentions(piece.tokens, _OFFERING_WORDS)

    def _is_plural(self) -> bool:
        """Whether the list is said to have several moves, so that "A и B" are two of them."""
        opening = self.entries[0][0].tokens if self.entries else ()
        return bool(self.head.announced) or mentions(opening, {"'ходы'", "'варианты'"})

    def _is_a_side_effect(self, piece: Piece) -> bool:
        """ "Можно утроить кучу, добавляются два камня": with no "или", the verbs of a list have one form."""
        if (
            self.entries
            and piece.tokens[0].gap < Gap.ITEM
            and _is_a_bonus(piece)
            and not _is_a_bonus(self.entries[-1][0])
        ):
            return not mentions(piece.tokens[:1], _CHOOSING_WORDS)
        others = {"passive", "Finite"} - {_voice(source) for source, _action in self.entries}
        return bool(self.entries) and _voice(piece) in others and not mentions(piece.tokens[:2], _CHOOSING_WORDS)

    def _open(self, piece: Piece, fact: Moves, known: set[Action]) -> None:
        common = [action for action in known if action.move.by is None and action.move.condition == TRUE]
        elsewhere = {action.target for action in known}.isdisjoint(action.target for action in fact.moves)
        adds = mentions(piece.sentence, _ADDING_WORDS)
        if fact.condition:
            # "Если ..., игрок должен ..." may take the place of the usual moves, unless none of them applies then.
            limits = any(
                word.keys & _LIMITING_WORDS and not after.keys & _SHARES for word, after in pairwise(piece.tokens)
            )
            apart = fact.condition == EQUAL_HEAPS and all(action.target in ("smaller", "larger") for action in common)
            if common and (not apart if limits else not mentions(piece.tokens, _ALLOWING_WORDS)):
                raise unclear()
        elif fact.by is not None and common and (not adds or mentions(piece.tokens, _LIMITING_WORDS)):
            raise contradiction()
        if fact.by == 2 and self.head.opens and self.head.by is None and not mentions(piece.tokens, {"игрок"}):
            raise DeclinedError(_("it is not clear who is meant"))  # "Есть два хода. Первый добавляет камень"
        if fact.by is None and self.head.by is not None and not mentions(piece.tokens, {"каждый", "оба", "'любой'"}):
            raise DeclinedError(_("it is not clear who is meant"))
        goes_on = any(piece.sentence is source.sentence for source, _action in self.entries)
        sentences = [source.sentence for source, _action in self.entries]
        one_by_one = len({*map(id, sentences)}) == len(sentences) and len(fact.moves) == 1  # "Можно A. Можно B."
        goes_on |= one_by_one and self.is_open and piece.tokens[-1] is piece.sentence[-1]
        whole = len(common) > 1 or any(_is_by_turns(source) for source, action in self.entries if action in common)
        self.is_second = whole and fact.by is None and not (adds or goes_on or (elsewhere and fact.moves))
        if common and fact.by is None and not fact.condition and _is_a_duty(piece, self.entries[0][0]):
            if not known.issuperset(fact.moves):
                raise contradiction()
            self.is_second = True
        self.head = fact

    def _condition(self, piece: Piece, fact: Moves) -> Node:
        if fact.otherwise:
            for_the_rest = mentions(piece.tokens, {"остальной"})
            several = sum(bool(token.keys & {"Infinitive", "Finite"}) for token in piece.tokens) > 1
            if not self.cases or (self.cases[1:] and not for_the_rest) or (several and not self.last.condition):
                raise unclear()
            return every(map(opposite, self.cases))
        if fact.condition or not self.head.condition or fact is self.head:
            return fact.condition or TRUE
        if self.head.moves:  # "Если ..., можно A; B": B may or may not be under the condition
            raise unclear()
        return self.head.condition


def _joint(piece: Piece) -> str | None:
    """What joins an item to the one before it, unless that is a condition or a new line."""
    first = piece.tokens[0]
    if first.keys & {"или", "либо", "и"}:
        return "и" if "и" in first.keys else "или"
    if first.keys & {"а", *_CHOOSING_WORDS}:
        return None
    if first.gap >= Gap.ITEM or (first.gap == Gap.SPACE and "Word" not in first.keys):
        return ";"
    return None if first.keys & {"Edge", "Line"} or piece.listed else ","


def _runs_on(before: Piece, piece: Piece) -> bool:
    chooses = mentions(piece.tokens[:1], {"а", *_CHOOSING_WORDS}) or found([piece], Moves)[0][1].otherwise
    return piece.enclosure is not None and piece.enclosure == before.enclosure and not (chooses or piece.listed)


def _left_when(condition: Node, actions: set[Action]) -> set[Action] | None:
    """The actions that a condition does not rule out, if it rules out any."""
    left = {action for action in actions if action.move.condition != opposite(condition)}
    return left if left != actions else None


def _by_heaps(actions: Iterable[Action]) -> set[Action]:
    """Plain steps on any heap, as the formulas for each of two; other actions as they are."""
    spelled = set()
    for action in actions:
        if action.step and action == Action.making(action.value):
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
    free = mentions(piece.sentence, _ALLOWING_WORDS | _OFFERING_WORDS) and not mentions(piece.tokens, OBLIGING_WORDS)
    return (
        not free
        and piece.sentence is not first.sentence
        and mentions(first.sentence, _ALLOWING_WORDS | {"или", "либо"})
    )


def _is_by_turns(piece: Piece) -> bool:
    """ "По очереди кладут 7 монет" is a whole list, though of one move."""
    return _voice(piece) == "Finite" and mentions(piece.sentence, {"очередь"})


def _may_be_forced(piece: Piece) -> bool:
    """ "Прибавляет 1, а если число чётное, удваивает его" offers no choice."""
    offered = mentions(piece.sentence, _ALLOWING_WORDS | _OFFERING_WORDS) or piece.listed
    return not offered and _voice(piece) != "Infinitive" and (piece.starts_sentence or "а" in piece.tokens[0].keys)


def _is_a_bonus(piece: Piece) -> bool:
    """Whether it is worded as "…, плюс один камень" is, which may be a part of the move before."""
    return mentions(piece.tokens, {"плюс", "минус", "сверху"})


def _voice(piece: Piece) -> str | None:
    """The form of its first verb of moving: "добавить", "добавляет" or "добавляется"."""
    for token in piece.tokens:
        if token.keys & PASSIVE_WORDS:
            return "passive"
        if token.keys & MOVE_WORDS and (forms := token.keys & {"Infinitive", "Finite"}):
            return min(forms)
    return None


def _has_a_decimal(piece: Piece) -> bool:
    """ "2,5 камня", unlike "1,2 или 5 камней", may be a fraction."""
    numbers = [token for token in piece.tokens if isinstance(token.value, int) and "Number" in token.keys]
    rising = len(numbers) > 2 and all(a.value < b.value for a, b in pairwise(numbers))  # type: ignore[operator]
    return not rising and any("Decimal" in token.keys for token in numbers)
