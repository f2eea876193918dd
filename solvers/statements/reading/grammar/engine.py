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
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any

from solvers.core.pacing import checkpoint

# Bounds on the work for one sentence; what is past them is not understood.
_MAX_STEPS_PER_TOKEN = 300
_MAX_CAPTURED = 40
_MAX_NEEDS = 3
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


@dataclass(eq=False)
class _Node:
    kind: str  # token, rule, sequence, choice, frame, optional, repeat, not, or one of the gap signs
    parts: list["_Node"] = field(default_factory=list)
    keys: frozenset[str] = frozenset()
    name: str = ""
    capture: str = ""
    first: frozenset[str] = frozenset()
    nullable: bool = False
    skippable: bool = False  # where it cannot start, it matches nothing and catches nothing
    needs: tuple[frozenset[str], ...] = ()  # a match holds a key of each


def _commonness(keys: frozenset[str]) -> int:
    """A guess at how many sentences have one of the keys: most have every kind of token, and short words."""
    return sum(500 if key.isascii() or len(key) < 4 or key in _EVERYWHERE else 1 for key in keys)


def _needs(node: _Node, parts: list[_Node]) -> tuple[frozenset[str], ...]:
    if node.kind == "token":
        return (node.keys,)
    if node.kind in ("sequence", "frame") or (node.kind == "rule" and len(parts) == 1):
        return tuple(sorted({need: None for part in parts for need in part.needs}, key=_commonness)[:_MAX_NEEDS])
    if node.kind in ("rule", "choice") and all(part.needs for part in parts):
        return (frozenset().union(*(part.needs[0] for part in parts)),)
    return ()


class Grammar:
    """Named rules, each a list of patterns with the action that gives a match its value."""

    def __init__(self) -> None:
        self._rules: dict[str, list[tuple[_Node, Callable[..., Hashable]]]] = {}
        self.lemmas: set[str] = set()

    def rule(self, name: str, pattern: str, action: Callable[..., Hashable] | Hashable = None) -> None:
        """Add a pattern to a rule. The action is a function of the captures, which may refuse with `None`, or a
        constant; without one, the value is the capture called `it`."""
        pieces = re.findall(r"'[^']+'|\w+=|[\w:]+|\^\^|\S", pattern)[::-1]
        node = self._choice(pieces)
        if pieces:
            raise ValueError(f"unbalanced pattern: {pattern}")
        made = action if callable(action) else (lambda it=True: it) if action is None else (lambda **_: action)
        self._rules.setdefault(name, []).append((node, made))

    def words(self, **classes: str) -> None:
        """Add rules that carry no value: sets of synonyms and stock phrases."""
        for name, pattern in classes.items():
            self.rule(name, pattern)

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
        elif re.fullmatch(r"[a-z_]+", piece):
            node = _Node("rule", name=piece, capture=capture)
        else:
            node = _Node("token", keys=frozenset([piece.replace("ё", "е")]), capture=capture)
            self.lemmas.update(re.findall("[а-я]+", piece.replace("ё", "е")))
        if pieces and pieces[-1] in ("*", "+"):
            repeat = _Node("repeat", [node])
            return repeat if pieces.pop() == "*" else _Node("sequence", [node, repeat])
        return node

    @cached_property
    def rules(self) -> dict[str, list[tuple[_Node, Callable[..., Hashable]]]]:
        """The rules, each node marked with the keys that it starts with and needs, so that most are never tried."""
        marked: set[_Node] = set()

        def mark(node: _Node, within: tuple[str, ...] = ()) -> None:
            if node.kind == "rule":
                if node.name in within:
                    raise ValueError(f"a rule refers to itself: {within}")
                within = (*within, node.name)
            if node in marked:
                return
            marked.add(node)
            parts = [part for part, _action in self._rules[node.name]] if node.kind == "rule" else node.parts
            for part in parts:
                mark(part, within)
            node.needs = _needs(node, parts)
            if node.kind == "token":
                node.first = node.keys
            elif node.kind == "sequence":
                node.nullable = all(part.nullable for part in parts)
                solid = next((at for at, part in enumerate(parts) if not part.nullable), len(parts))
                node.first = frozenset().union(*(part.first for part in parts[: solid + 1]))
            elif node.kind == "frame":
                node.nullable = all(part.nullable for part in parts)
                node.first = frozenset().union(*(part.first for part in parts))
            elif node.kind in ("rule", "choice", "optional", "repeat"):
                empty, free = any(part.nullable for part in parts), node.kind in ("optional", "repeat")
                node.nullable, node.skippable = free or empty, free and not empty
                node.first = frozenset().union(*(part.first for part in parts))
            else:
                node.nullable = True

        for name in self._rules:
            mark(_Node("rule", name=name))
        return self._rules


@lru_cache(maxsize=10_000)
def _starting(grammar: Grammar, name: str, keys: frozenset[str]) -> list[tuple[_Node, Callable[..., Hashable]]]:
    """The patterns of a rule that can start with a token."""
    return [(node, action) for node, action in grammar.rules[name] if node.nullable or not keys.isdisjoint(node.first)]


class Chart:
    """The matches of a grammar's rules in one sentence, each found once. No rule may refer to itself."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._grammar = grammar
        self._tokens = tokens
        self._keys = [token.keys for token in tokens] + [frozenset()]
        self._ahead = [*accumulate(reversed(self._keys), lambda later, keys: later | keys)][::-1]
        self._gaps = [token.gap for token in tokens] + [Gap.SENTENCE]
        self._found: dict[tuple[str, int], list[tuple[int, Any]]] = {}
        self._limit, self.steps = _MAX_STEPS_PER_TOKEN * (len(tokens) + 10), 0

    def matches(self, name: str, at: int) -> list[tuple[int, Any]]:
        """Where each match of the rule from token `at` ends, and its value."""
        if (found := self._found.get((name, at))) is None:
            results: dict[tuple[int, Any], None] = {}
            lacks = self._ahead[at].isdisjoint
            for node, action in _starting(self._grammar, name, self._keys[at]):
                if not any(map(lacks, node.needs)):
                    for end, captures in self._run(node, at, ()):
                        if (value := action(**dict(captures))) is not None:
                            results[end, value] = None
            found = self._found[name, at] = list(results)
        return found

    def _run(self, node: _Node, at: int, captures: _Captures) -> list[_State]:
        """The states after one node. The caller has seen that the node can start here."""
        self.steps += 1
        if not self.steps & 0xFFF:
            if self.steps > self._limit:
                raise TooAmbiguousError
            checkpoint()
        kind = node.kind
        if kind == "token":
            return _caught(at + 1, captures, node.capture, self._tokens[at].value)
        if kind == "sequence":
            return self._chain(node.parts, [(at, captures)])
        states: list[_State] = []
        if kind == "rule":
            for end, value in self.matches(node.name, at):
                states += _caught(end, captures, node.capture, value)
            return states
        if kind == "choice":
            keys, lacks = self._keys[at], self._ahead[at].isdisjoint
            for part in node.parts:
                if part.nullable or not (keys.isdisjoint(part.first) or any(map(lacks, part.needs))):
                    states += self._run(part, at, captures)
            return states
        if kind == "frame":
            return self._frame(node.parts, at, captures)
        states = [(at, captures)]
        if kind == "optional":
            return states + self._chain(node.parts, states)
        if kind == "repeat":
            seen = dict.fromkeys(states)
            while states := [state for state in self._chain(node.parts, states) if state not in seen]:
                seen |= dict.fromkeys(states)
            return list(seen)
        if kind == "not":
            return [] if self._chain(node.parts, states) else states
        return states if (self._gaps[at] < Gap.ITEM if kind == "&" else self._gaps[at] >= len(kind)) else []

    def _frame(self, members: list[_Node], start: int, captures: _Captures) -> list[_State]:
        """Each member at most once, unless it is a repeat; those that cannot be empty, exactly once."""
        seen: dict[tuple[_State, frozenset[_Node]], None] = {((start, captures), frozenset()): None}
        pending = list(seen)
        while pending:
            (at, caught), used = pending.pop()
            if at > start and self._gaps[at] >= Gap.ITEM:
                continue
            for member in members:
                if member in used or self._keys[at].isdisjoint(member.first):
                    continue
                inner, now = (member.parts[0], used) if member.kind == "repeat" else (member, used | {member})
                for state in self._run(inner, at, caught):
                    if state[0] > at and (state, now) not in seen:
                        seen[state, now] = None
                        pending.append((state, now))
        needed = {member for member in members if not member.nullable}
        return list(dict.fromkeys(state for state, used in seen if needed <= used))

    def _chain(self, parts: list[_Node], states: list[_State]) -> list[_State]:
        keys = self._keys
        for part in parts:
            after: list[_State] = []
            for state in states:
                if not keys[state[0]].isdisjoint(part.first):
                    plain = part.kind == "token" and not part.capture
                    after += [(state[0] + 1, state[1])] if plain else self._run(part, *state)
                elif part.skippable:
                    after.append(state)
                elif part.nullable:
                    after += self._run(part, *state)
            if not after:
                return after
            states = after if len(after) == 1 else list(dict.fromkeys(after))
        return states


def _caught(end: int, captures: _Captures, name: str, value: Any) -> list[_State]:
    """The state with one more capture, unless that contradicts an earlier one."""
    if not name:
        return [(end, captures)]
    for index, (old_name, old) in enumerate(captures):
        if old_name == name and isinstance(old, tuple):
            joined = (*captures[:index], (name, old + value), *captures[index + 1 :])
            return [(end, joined)] if len(old) < _MAX_CAPTURED else []
        if old_name == name:
            return [(end, captures)] if old == value else []
    return [(end, (*captures, (name, value)))]
