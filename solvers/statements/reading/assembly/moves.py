"""Layer 6a: put the facts about moves and bans together, and check that they fit one another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from solvers.heaps.language.expressions import TRUE, Node, applied, every
from solvers.heaps.language.model import Ban
from solvers.heaps.language.moves import Move, Once, Rounding
from solvers.heaps.task import MAX_MOVES
from solvers.locale import _
from solvers.statements.reading.assembly.actions import UNEVEN, divides_evenly, placed
from solvers.statements.reading.assembly.conditions import resolved
from solvers.statements.reading.assembly.draft import DeclinedError, Draft, contradiction, judging, stray, unclear
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import (
    EQUAL_HEAPS,
    HEAP,
    is_exact,
    is_uneven,
    opposite,
    remainder,
    untimed,
)
from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import (
    PASS,
    SPECIAL,
    Action,
    FirstMover,
    K,
    Keep,
    Mention,
    Moves,
    NoRepeat,
    Restriction,
    Rounded,
    X,
)
from solvers.statements.reading.grammar.engine import Gap
from solvers.statements.reading.grammar.signals import MOVE_WORDS, PASSIVE_WORDS, mentions
from solvers.statements.reading.meanings import rules as meanings
from solvers.statements.reading.record import Missing, excerpt

_ADDING_WORDS = {"также", "кроме", "еще", "же", "зато"}
_ALLOWING_WORDS = {"мочь", "можно", "разрешаться", "разрешить", "разрешено"}
_OFFERING_WORDS = {"вариант", "доступный", "возможный", "право", "вправе", "вместо", "допускаться", "выбор", *SPECIAL}
_OBLIGING_WORDS = {"должен", "должный", "обязать", "обязанный", "нужно", "надо"}
_LIMITING_WORDS = {"только", "лишь", *_OBLIGING_WORDS}
_CHOOSING_WORDS = {"или", "либо", "если", "иначе", "противный", "остальной", "когда", "при"}
_ANY_WORDS = {"любой", "какой", "выбор", "'одну'", "'одной'"}


@dataclass
class _List:
    """The moves so far, and what the next item takes over from the words that opened its list."""

    entries: list[tuple[Piece, Action]] = field(default_factory=list)
    is_open: bool = False
    is_second: bool = False  # another list has been given, and nothing says that this one adds to it
    head: Moves = field(default_factory=Moves)
    last: Moves = field(default_factory=Moves)
    cases: list[Node] = field(default_factory=list)  # the conditions that an "otherwise" would deny

    def add(self, piece: Piece, fact: Moves, after_example: bool, draft: Draft) -> None:
        known = {action for _piece, action in self.entries}
        if fact.opens and not (fact.condition and self.is_open and piece.listed):
            self._open(piece, fact, known)
        elif not self.is_open or (fact.closes and not self._is_plural()) or self._is_a_side_effect(piece):
            raise stray()
        if _has_a_decimal(piece):
            raise DeclinedError(_("it is not clear whether this is a fraction or two numbers"))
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
            limits = mentions(piece.tokens, _LIMITING_WORDS)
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
        self.is_second = len(common) > 1 and fact.by is None and not (adds or goes_on or (elsewhere and fact.moves))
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


def _check_exact_guards(entries: list[tuple[Piece, Action]], pieces: Sequence[Piece]) -> None:
    """ "Если в куче есть 3 камня" may mean exactly three, or at least three."""
    guarded = [piece for piece, action in entries if is_exact(untimed(action.move.condition))]
    limits = [
        piece for piece, fact in found(pieces, Restriction) if fact.condition and is_exact(untimed(fact.condition))
    ]
    for piece in [*guarded, *limits]:
        if not mentions(piece.sentence, {"ровно", "равный", "равно", "равняться", "точно"}):
            piece.trouble = unclear().text


def _is_a_duty(piece: Piece, first: Piece) -> bool:
    """After "можно A или B", "кроме того, за ход игрок убирает камень" is no choice, but a part of each move."""
    free = mentions(piece.sentence, _ALLOWING_WORDS | _OFFERING_WORDS) and not mentions(piece.tokens, _OBLIGING_WORDS)
    return (
        not free
        and piece.sentence is not first.sentence
        and mentions(first.sentence, _ALLOWING_WORDS | {"или", "либо"})
    )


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


def read_moves(pieces: Sequence[Piece], draft: Draft) -> None:
    """The moves, with the roundings and restrictions that are said of them."""
    listing, after_example = _List(), False
    entries = listing.entries
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and not entries and piece.tokens[0].gap == Gap.ITEM and _tells_of_turns(before):
            listing.is_open = True  # "ходят по очереди: +1 или *2"
        for fact in piece.facts:
            with judging(piece):
                if isinstance(fact, Moves):
                    listing.add(piece, fact, after_example, draft)
                elif isinstance(fact, Rounded):
                    _round(entries, fact.mode)
                elif isinstance(fact, Restriction):
                    _restrict(entries, piece, fact if fact.by is None else replace(fact, by=draft.seat(fact.by)))
                elif fact == Note.ELSE_ONE_LESS:
                    entries.append((piece, _one_less(entries)))
        after_example = bool(entries and found([piece], Example))
        if piece.facts and not piece.has(Note.ENOUGH, Note.HEADING, Note.IDLE_IF_EQUAL):
            listing.is_open = isinstance(piece.facts[0], Moves | Rounded | Restriction)
    for piece, head in found(pieces, Moves):
        if not head.moves and not any(source.tokens[0].start > piece.tokens[0].start for source, _action in entries):
            piece.trouble = piece.trouble or stray().text
        own = [source for source, action in entries if head.by is None or action.move.by == draft.seat(head.by)]
        items = {source for source in own if not any(fact.otherwise for _piece, fact in found([source], Moves))}
        if head.announced and not len(items) <= head.announced <= len(own):
            piece.trouble = _("the list that follows has another number of moves")
    if len(entries) == 1 and entries[0][1].heaps == 1 and mentions(entries[0][0].tokens, {"и"}):
        entries[0][0].trouble = stray().text  # a list of two moves, or one move of two steps?
    for piece, ban in found(pieces, NoRepeat):
        with judging(piece):
            _mark_unrepeatable(entries, ban.which)
    _check_aims(entries, draft.heaps)
    _check_divisions(entries)
    _check_exact_guards(entries, pieces)
    if {action.move.by for _piece, action in entries} in ({0}, {1}):
        entries[0][0].trouble = _("the other player is given no moves")
    if len(entries) > MAX_MOVES:
        entries[MAX_MOVES][0].trouble = _("a game has at most {n} moves", n=MAX_MOVES)
    _spell(entries[:MAX_MOVES], pieces, draft)
    if not entries:
        draft.missing.append(Missing(_("the statement names no moves"), "moves"))


def _tells_of_turns(piece: Piece) -> bool:
    return piece.has(Note.TURNS, Note.PLAYERS) or bool(found([piece], FirstMover))


def _check_aims(entries: list[tuple[Piece, Action]], heaps: int) -> None:
    """Beside a move on a named heap, "в ней" or no heap at all may mean that heap or any."""
    named = any(action.target not in ("any", "each") for _piece, action in entries)
    of_all = any(action.target == "each" for _piece, action in entries)
    for piece, move in entries if heaps > 1 else ():
        if (
            (named or (of_all and mentions(piece.tokens, {"'их'", "'них'"})))
            and move.target == "any"
            and move.step
            and not mentions(piece.tokens, _ANY_WORDS)
        ):
            piece.trouble = _("it is not said which heap is meant")


def _check_divisions(entries: list[tuple[Piece, Action]]) -> None:
    """A lone division "if it does not divide" is sooner a word on rounding than a condition of the move."""
    for piece, action in entries:
        alone = sum(other.divisors == action.divisors for _piece, other in entries) == 1
        if alone and is_uneven(action.move.condition, action.divisors):
            piece.trouble = unclear().text


def _one_less(entries: list[tuple[Piece, Action]]) -> Action:
    """Where no k divides the heap, a stone is taken first, and then a k that divides the rest."""
    span = entries[0][1].move.k_range if len(entries) == 1 else None
    if not span or not 0 < span[1].value < 100 or entries[0][1].value != applied("-", X, K):
        raise stray()
    ks = range(span[0].value, span[1].value + 1)
    tests = [remainder(k, "!=") for k in ks if not any(k % lesser == 0 for lesser in range(ks[0], k))]
    action = Action.making(applied("-", applied("-", X, 1), K), span)
    return action.only_if(every([*tests, remainder(K, of=applied("-", HEAP, 1))]))


def _round(entries: list[tuple[Piece, Action]], mode: Rounding) -> None:
    divisions = [at for at, (_piece, move) in enumerate(entries) if move.divisors]
    bare = [at for at in divisions if not entries[at][1].rounding]
    if mode is Rounding.EXACT:
        bare = bare[-1:]
    if not bare and not (divisions and all(entries[at][1].rounding == mode for at in divisions)):
        raise stray()
    for at in bare:
        entries[at] = entries[at][0], replace(entries[at][1], rounding=mode)


def _restrict(entries: list[tuple[Piece, Action]], source: Piece, restriction: Restriction) -> None:
    which = restriction.which
    unlimited = restriction.condition and any(mentions(piece.tokens, {"всегда", "момент"}) for piece, _a in entries)
    if (
        entries
        and not _meant(entries, which)
        and (unlimited or (restriction.once and not mentions(source.tokens, {"только", "лишь"})))
    ):
        # "Один раз за игру можно утроить кучу" brings in a move that the list lacks; so may a rule after "всегда".
        if which.sign == PASS:
            entries.append((source, Action(Move())))
        elif which.amount:
            entries.append((source, Action.making(applied(which.sign, X, which.amount))))
    condition, chosen = restriction.condition, _meant(entries, which)
    limited = restriction.once or restriction.by is not None
    if not condition and not limited and entries and entries[-1][1].move.condition != TRUE:
        condition = opposite(entries[-1][1].move.condition)
    if not chosen or not (condition or limited) or (restriction.once and chosen[1:] and restriction.which != Mention()):
        raise stray()
    for at in chosen:
        piece, action = entries[at]
        action = replace(action, unsaid=restriction.unsaid and not action.move.once) if restriction.once else action
        entries[at] = piece, action.only_if(condition or TRUE).limited(restriction.once, restriction.by)


def _mark_unrepeatable(entries: list[tuple[Piece, Action]], which: Mention) -> None:
    if which == Mention():
        return
    if which.item is not None or len(chosen := _meant(entries, which)) != 1:
        raise stray()
    piece, action = entries[chosen[0]]
    entries[chosen[0]] = piece, replace(action, move=replace(action.move, no_repeat=True))


def _is_meant(action: Action, which: Mention) -> bool:
    if which.value:
        return action.value == which.value
    return which.sign in ("", action.sign) and (not which.amount or action.step == (which.sign, which.amount))


def _meant(entries: list[tuple[Piece, Action]], which: Mention) -> list[int]:
    if which.special:
        names = [token.start for piece, _action in entries for token in piece.sentence if token.keys & SPECIAL]
        return [at for at, (piece, _action) in enumerate(entries) if names and piece.tokens[-1].end > names[0]]
    if which.item is None:
        return [at for at, (_piece, action) in enumerate(entries) if _is_meant(action, which)]
    items = list(dict.fromkeys(piece for piece, _action in entries))
    chosen = [at for at, (piece, _action) in enumerate(entries) if piece in items[which.item :][:1]]
    miscounted = chosen and chosen[0] > which.item >= 0 and not entries[chosen[0]][0].listed  # "1 или 2": one or two?
    return [] if miscounted or (which.item == -1 and len(chosen) > 1) else chosen


def _spell(entries: list[tuple[Piece, Action]], pieces: Sequence[Piece], draft: Draft) -> None:
    def reading(rounding: Rounding, ties: bool, once: Once = Once.IN_GAME) -> dict[str, Any]:
        moves: dict[Piece, list[Move]] = {}
        for piece, action in entries:
            with judging(piece):
                action = action.limited(once) if action.unsaid else action
                moves.setdefault(piece, []).append(placed(action, draft.heaps, rounding, ties))
        for piece, own in moves.items():
            piece.meaning = piece.meaning or meanings.of_moves(own, draft)
        return {"moves": tuple(dict.fromkeys(move for own in moves.values() for move in own))}

    draft.actions = [action for _piece, action in entries]
    idle = any(piece.has(Note.IDLE_IF_EQUAL, Note.EITHER_IF_EQUAL) for piece in pieces)
    draft.set(**reading(Rounding.DOWN, idle))
    unrounded = [piece for piece, a in entries if a.sign == "/" and not a.rounding and not divides_evenly(a)]
    comparing = [piece for piece, action in entries if action.target in ("smaller", "larger")]
    if idle or any(action.move.condition.names & {"b", "y"} for action in draft.actions):
        comparing = []
    unsaid = [piece for piece, fact in found(pieces, Restriction) if fact.unsaid]
    if Note.ONCE_FOR_BOTH in draft.notes or not any(action.unsaid for action in draft.actions):
        unsaid = []
    for piece, fact in found(pieces, Restriction) if Note.ONCE_FOR_BOTH not in draft.notes else ():
        if fact.once is Once.IN_GAME and fact.implied:
            draft.warnings.append(
                _("“{phrase}” is taken to mean one use for the two players together.", phrase=excerpt(piece.phrase))
            )
    if unrounded and (comparing or unsaid):
        unrounded[0].trouble = UNEVEN
    elif unsaid and comparing:
        unsaid[0].trouble = _("it is not clear who is meant")
    elif unsaid:
        draft.fork(unsaid[0], *((meanings.ONCE[once], reading(Rounding.DOWN, idle, once)) for once in Once))
    elif unrounded:
        draft.fork(unrounded[0], *((meanings.ROUNDINGS[mode], reading(mode, idle)) for mode in Rounding))
        unrounded[0].meaning = _("{moves} (one of several readings)", moves=unrounded[0].meaning)
    elif comparing:
        draft.fork(
            comparing[0],
            (_("with equal heaps the move is impossible"), reading(Rounding.DOWN, False)),
            (_("with equal heaps the move is made on either"), reading(Rounding.DOWN, True)),
        )


def read_bans(pieces: Sequence[Piece], draft: Draft) -> None:
    """What must hold after every move, and the ban on repeating one."""
    for piece, keep in found(pieces, Keep):
        with judging(piece):
            kept = resolved(keep.condition, draft.heaps, None)
            draft.set(keep=every([draft.rules.keep, kept]))
            piece.meaning = _("after every move, {condition}", condition=meanings.in_words(kept, draft))
    bans = sorted(found(pieces, NoRepeat), key=lambda said: said[1].own is None)  # one may explain another
    for piece, ban in bans[1:]:
        first = bans[0][1]
        if ban.which != first.which or ban.own not in (None, first.own) or ban.any_heap not in (None, first.any_heap):
            piece.trouble = contradiction().text
    for piece, ban in bans[:1]:
        # The task's ban takes a run of amounts for one move.
        if any(action.move.k_range and _is_meant(action, ban.which) for action in draft.actions):
            piece.trouble = _("this would change the game in a way that cannot be read")
        scopes = (False,) if draft.heaps == 1 else (False, True) if ban.any_heap is None else (ban.any_heap,)
        kinds = [kind for kind in Ban if ban.own in (None, kind.own) and kind.any_heap in scopes]
        if len(kinds) > 1:
            draft.fork(piece, *((meanings.of_ban(kind, draft), {"no_repeat": kind}) for kind in kinds))
        else:
            draft.set(no_repeat=kinds[0])
            piece.meaning = meanings.of_ban(kinds[0], draft)
