"""A small parser for the grammar: it finds every way in which a rule fits the tokens from a position on.

In a pattern, a Russian word stands for any form of that lemma, `'word'` for that very spelling, `word:past` for a
form with that grammeme, a Latin name for a rule and a capitalised one for a kind of token. `a | b`, `[optional]`,
`(group)`, `x*` and `x+` are as usual. `name=x` hands the value of `x` to the rule's action as a keyword; a name
caught twice must agree with itself, but tuples are joined. `^` demands a break in the text, such as a comma, `^^` the
start of a list item, `&` forbids the start of one, and `!x` forbids `x` next. `{a, [b], c*}` is a frame: its
members come in any order, within one list item.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache, reduce
from itertools import accumulate
from operator import and_, or_
from typing import Any

from solvers.core.pacing import checkpoint

# Bounds on the work for one sentence; what is past them is not understood.
_MAX_STEPS_PER_TOKEN = 300
_MAX_CAPTURED = 40
_MAX_NEED = 60  # keys; most sentences have one of any more
_EVERYWHERE = {"игрок", "куча", "камень", "игра", "быть", "который", "мочь", "первый", "один"}


class Gap(IntEnum):
    """What parts a token from the one before it."""

    SPACE = 0
    PAUSE = 1
    ITEM = 2
    SENTENCE = 3


@dataclass(frozen=True)
class Token:
    """A word, number or sign. `keys` holds all that a pattern may call it, and `value` what it stands for."""

    text: str
    start: int
    end: int
    gap: Gap
    keys: frozenset[str]
    value: Hashable = None


class TooAmbiguousError(Exception):
    """A sentence fits the grammar in more ways than are worth counting."""


_Captures = tuple[tuple[str, Any], ...]
_State = tuple[int, _Captures]


@dataclass(eq=False, slots=True)
class _Node:
    kind: str  # token, rule, sequence, choice, frame, optional, repeat, not, end, or one of the gap signs
    parts: list["_Node"] = field(default_factory=list)  # a rule's one part is the choice of its patterns
    keys: frozenset[str] = frozenset()
    name: str = ""
    capture: str = ""
    first: frozenset[str] = frozenset()
    nullable: bool = False
    rarest: frozenset[str] = frozenset()  # a match holds one of these keys, if there are any
    needs: int = 0  # a bit for each such set of keys
    action: Callable[..., Hashable] | None = None  # at the end of a pattern
    still_needs: int = -1  # not yet known
    after: "_Node" = field(init=False, repr=False)  # where a match goes on


_END = _Node("end", nullable=True)


def _itself(it: Hashable = True) -> Hashable:
    return it


def _link(node: _Node, after: _Node) -> None:
    """Tell each node what follows it. A frame's members and what is forbidden are matched on their own."""
    node.after = after
    if not node.parts:
        return
    for part, following in zip(node.parts, [*node.parts[1:], after], strict=False):
        if node.kind == "frame" and part.kind == "repeat":
            _link(part.parts[0], _END)
        else:
            _link(part, {"sequence": following, "repeat": node, "frame": _END, "not": _END}.get(node.kind, after))


@cache
def _keys_and_lemmas(word: str) -> tuple[frozenset[str], frozenset[str]]:
    word = word.replace("ё", "е")
    return frozenset([word]), frozenset(re.findall("[а-я]+", word))


@cache
def _commonness(keys: frozenset[str]) -> int:
    """A guess at how many sentences have one of the keys: most have every kind of token, and short words."""
    return sum(500 if key.isascii() or len(key) < 4 or key in _EVERYWHERE else 1 for key in keys)


def _mark_needs(node: _Node, bits: dict[frozenset[str], int]) -> None:
    if node.kind == "token":
        node.rarest = node.keys
    elif node.kind == "rule":
        node.rarest, node.needs = node.parts[0].rarest, node.parts[0].needs
    elif node.kind in ("sequence", "frame"):
        node.rarest = min((part.rarest for part in node.parts if part.rarest), key=_commonness, default=frozenset())
        node.needs = reduce(or_, (part.needs for part in node.parts), 0)
    elif node.kind == "choice" and all(rarest := [part.rarest for part in node.parts]):
        node.rarest, node.needs = frozenset().union(*rarest), reduce(and_, (part.needs for part in node.parts))
    if 0 < len(node.rarest) <= _MAX_NEED:
        node.needs |= bits.get(node.rarest) or bits.setdefault(node.rarest, 1 << len(bits))


class Grammar:
    """Named rules, each a list of patterns with the action that gives a match its value."""

    def __init__(self) -> None:
        self._rules: dict[str, _Node] = {}
        self.lemmas: set[str] = set()
        self.keys: set[str] = set()
        self.needs_met: dict[str, int] = {}

    def rule(self, name: str, pattern: str, action: Callable[..., Hashable] | Hashable = None) -> None:
        """Add a pattern to a rule. The action is a function of the captures, which may refuse with `None`, or a
        constant; without one, the value is the capture called `it`."""
        pieces = re.findall(r"'[^']+'|\w+=|[\w:]+|\^\^|\S", pattern)[::-1]
        node = self._choice(pieces)
        if pieces:
            raise ValueError(f"unbalanced pattern: {pattern}")
        made = action if callable(action) else _itself if action is None else (lambda **_: action)
        _link(node, _Node("end", nullable=True, action=made))
        self._rules.setdefault(name, _Node("choice")).parts.append(node)

    def words(self, **classes: str) -> None:
        """Add rules that carry no value: sets of synonyms and stock phrases."""
        for name, pattern in classes.items():
            self.rule(name, pattern)

    def bag(self, name: str, words: str) -> None:
        """Add a rule for any one of many words, which do not count among the grammar's `lemmas`."""
        self.idioms(**{name: " | ".join(words.split())})

    def idioms(self, **classes: str) -> None:
        """As `words`, for phrases whose words do not count among the grammar's `lemmas`."""
        lemmas = set(self.lemmas)
        self.words(**classes)
        self.lemmas = lemmas

    def _choice(self, pieces: list[str]) -> _Node:
        options: list[list[_Node]] = [[]]
        while pieces and pieces[-1] not in (")", "]", ",", "}"):
            if pieces[-1] == "|":
                pieces.pop()
                options.append([])
            else:
                options[-1].append(self._item(pieces))
        nodes = [parts[0] if len(parts) == 1 else _Node("sequence", parts) for parts in options]
        if all(node.kind == "token" and not node.capture for node in nodes):
            return _Node("token", keys=frozenset().union(*(node.keys for node in nodes)))
        return nodes[0] if len(nodes) == 1 else _Node("choice", nodes)

    def _item(self, pieces: list[str]) -> _Node:
        piece = pieces.pop()
        if piece in ("^", "^^", "&"):
            return _Node(piece)
        if piece == "!":
            return _Node("not", [self._item(pieces)])
        capture, piece = (piece[:-1], pieces.pop()) if piece.endswith("=") else ("", piece)
        if piece in ("(", "["):
            node = self._choice(pieces)
            if pieces.pop() == "]":
                node = _Node("optional", [node])
        elif piece == "{":
            node = _Node("frame", [self._choice(pieces)])
            while pieces.pop() == ",":
                node.parts.append(self._choice(pieces))
        elif "a" <= piece[0] <= "z":
            node = _Node("rule", name=piece, capture=capture)
        else:
            keys, lemmas = _keys_and_lemmas(piece)
            node = _Node("token", keys=keys, capture=capture)
            self.keys |= keys
            self.lemmas |= lemmas
        if pieces and pieces[-1] in ("*", "+"):
            repeat = _Node("repeat", [node])
            return repeat if pieces.pop() == "*" else _Node("sequence", [deepcopy(node), repeat])
        return node

    @cached_property
    def rules(self) -> dict[str, _Node]:
        """The rules, each node marked with the keys that it starts with and needs, so that most are never tried."""
        marked: set[_Node] = set()
        bits: dict[frozenset[str], int] = {}

        def mark(node: _Node, within: tuple[str, ...] = ()) -> None:
            if node.kind == "rule":
                if node.name in within:
                    raise ValueError(f"a rule refers to itself: {within}")
                within = (*within, node.name)
            if node in marked:
                return
            marked.add(node)
            parts = node.parts = [self._rules[node.name]] if node.kind == "rule" else node.parts
            for part in parts:
                mark(part, within)
            _mark_needs(node, bits)
            if node.kind == "token":
                node.first = node.keys
            elif node.kind == "sequence":
                node.nullable = all(part.nullable for part in parts)
                solid = next((at for at, part in enumerate(parts) if not part.nullable), len(parts))
                node.first = frozenset().union(*(part.first for part in parts[: solid + 1]))
            elif node.kind == "frame":
                node.nullable = all(part.nullable for part in parts)
                node.first = frozenset().union(*(part.first for part in parts))
            elif node.kind in ("rule", "optional", "repeat"):
                node.nullable, node.first = node.kind != "rule" or parts[0].nullable, parts[0].first
            elif node.kind == "choice":
                node.nullable = any(part.nullable for part in parts)
                node.first = frozenset().union(*(part.first for part in parts))
            else:
                node.nullable = True

        for name in self._rules:
            mark(_Node("rule", name=name))
        for keys, bit in bits.items():
            for key in keys:
                self.needs_met[key] = self.needs_met.get(key, 0) | bit
        return self._rules


def _still_needs(node: _Node) -> int:
    """What the text must hold for a match to get from a node to the end of its pattern."""
    if node.still_needs < 0:
        node.still_needs = node.needs | (0 if node.kind == "end" else _still_needs(node.after))
    return node.still_needs


def _is_one_word(way: _Node) -> bool:
    return way.kind == "token" and not way.capture and way.after.action is _itself


class _Ways(dict[_Node, tuple[_Node, ...]]):
    """The tokens, rules, frames, bans and ends that a match can come to from each node, where the next token is such.
    Choices, options and whatever else that one token decides are settled here, once for each word."""

    def __init__(self, keys: frozenset[str], gap: Gap, needs_met: int) -> None:
        self.named, self.gap, self.needs_met = keys, gap, needs_met
        self.synonyms: set[_Node] = set()  # the rules that this word alone matches, and no longer phrase can

    def __missing__(self, node: _Node) -> tuple[_Node, ...]:
        ways = tuple(dict.fromkeys(_reached(node, self, ())))
        for way in ways:
            _still_needs(way)
            if way.kind == "rule" and not way.capture and all(map(_is_one_word, self[way.parts[0]])):
                self.synonyms.add(way)
        self[node] = ways
        return ways


@lru_cache(maxsize=1_500)
def _ways(grammar: Grammar, keys: frozenset[str], gap: Gap) -> _Ways:
    return _Ways(keys, gap, reduce(or_, (grammar.needs_met.get(key, 0) for key in keys), 0))


def _reached(node: _Node, word: _Ways, repeats: tuple[_Node, ...]) -> list[_Node]:
    keys, gap = word.named, word.gap
    kind, starts = node.kind, not keys.isdisjoint(node.first)
    if not (starts or node.nullable):
        return []
    if kind in ("token", "end") or node in repeats:
        return [] if node in repeats else [node]
    if kind in ("rule", "frame"):
        viable = kind == "frame" or word[node.parts[0]]
        return [node] if viable and (starts or _reached(node.after, word, repeats)) else []
    if kind == "not" and (banned := word[node.parts[0]]):
        surely = any(way is _END or (way.kind == "token" and way.after is _END) for way in banned)
        return [] if surely or not _reached(node.after, word, repeats) else [node]
    if kind in ("optional", "repeat"):
        onward, repeats = [node.after, *node.parts], (*repeats, node)
    elif kind in ("choice", "sequence") and node.parts:
        onward = node.parts if kind == "choice" else node.parts[:1]
    else:
        onward = (
            [node.after] if {"&": gap < Gap.ITEM, "^": gap >= Gap.PAUSE, "^^": gap >= Gap.ITEM}.get(kind, True) else []
        )
    ways = []
    for part in onward:
        if part.nullable or not keys.isdisjoint(part.first):
            ways += _reached(part, word, repeats)
    return ways


class Chart:
    """The matches of a grammar's rules in one sentence, each found once. No rule may refer to itself."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._rules = grammar.rules
        self._tokens = tokens
        # Only the keys that some pattern names, so that a word's forms share what is known of it.
        self._words = [_ways(grammar, token.keys & grammar.keys, token.gap) for token in tokens]
        self._words.append(_ways(grammar, frozenset(), Gap.SENTENCE))
        self._lacking = [~met for met in accumulate((word.needs_met for word in reversed(self._words)), or_)][::-1]
        self._found: dict[tuple[str, int], list[tuple[int, Any]]] = {}
        self._limit, self.steps = _MAX_STEPS_PER_TOKEN * (len(tokens) + 10), 0

    def matches(self, name: str, at: int) -> list[tuple[int, Any]]:
        """Where each match of the rule from token `at` ends, and its value."""
        if (found := self._found.get((name, at))) is None:
            found = self._run(self._rules[name], at, ())
            found = self._found[name, at] = found if len(found) < 2 else list(dict.fromkeys(found))
        return found

    def _run(self, node: _Node, at: int, captures: _Captures) -> list[tuple[int, Any]]:
        """Where each match from the node on ends, with its pattern's value or, in a part of one, its captures."""
        words, lacking, memo = self._words, self._lacking, self._found
        ends = []
        pending = [(node, at, captures)]
        seen: set[tuple[_Node, int, _Captures]] = set()
        for node, at, captures in pending:
            self.steps += 1
            if not self.steps & 0xFFF:
                if self.steps > self._limit:
                    raise TooAmbiguousError
                checkpoint()
            word = words[at]
            for way in word[node]:
                kind = way.kind
                if kind == "end":
                    if (made := way.action(**dict(captures)) if way.action else captures) is not None:
                        ends.append((at, made))
                    continue
                found: Sequence[tuple[int, Any]]
                if way.still_needs & lacking[at]:
                    continue
                if kind == "token" or way in word.synonyms:
                    found = ((at + 1, self._tokens[at].value),)
                elif kind == "rule":
                    found = known if (known := memo.get((way.name, at))) is not None else self.matches(way.name, at)
                elif kind == "frame":
                    found = self._frame(way.parts, at, captures)
                else:
                    found = () if self._run(way.parts[0], at, captures) else ((at, None),)
                for end, value in found:
                    if not words[end][way.after]:
                        continue
                    caught: Any = value if kind == "frame" else captures
                    if way.capture and (caught := _caught(caught, way.capture, value)) is None:
                        continue
                    if (state := (way.after, end, caught)) not in seen:
                        seen.add(state)
                        pending.append(state)
        return ends

    def _frame(self, members: list[_Node], start: int, captures: _Captures) -> list[_State]:
        """Each member at most once, unless it is a repeat; those that cannot be empty, exactly once."""
        seen: dict[tuple[_State, frozenset[_Node]], None] = {((start, captures), frozenset()): None}
        pending = list(seen)
        while pending:
            (at, caught), used = pending.pop()
            if at > start and self._words[at].gap >= Gap.ITEM:
                continue
            for member in members:
                if member in used or self._words[at].named.isdisjoint(member.first) or member.needs & self._lacking[at]:
                    continue
                inner, now = (member.parts[0], used) if member.kind == "repeat" else (member, used | {member})
                for state in self._run(inner, at, caught):
                    if state[0] > at and (state, now) not in seen:
                        seen[state, now] = None
                        pending.append((state, now))
        needed = {member for member in members if not member.nullable}
        return list(dict.fromkeys(state for state, used in seen if needed <= used))


def _caught(captures: _Captures, name: str, value: Any) -> _Captures | None:
    """With one more capture, unless that contradicts an earlier one."""
    for index, (old_name, old) in enumerate(captures):
        if old_name == name and isinstance(old, tuple):
            joined = (*captures[:index], (name, old + value), *captures[index + 1 :])
            return joined if len(old) < _MAX_CAPTURED else None
        if old_name == name:
            return captures if old == value else None
    return (*captures, (name, value))
