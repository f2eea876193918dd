"""The parser of expressions. Nothing that a user types is ever executed."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from solvers.core.errors import InputError, LimitError, did_you_mean
from solvers.heaps.language.claims import LETTERS, PLAYERS, Claim
from solvers.heaps.language.expressions import FUNCTIONS, HEAPS, MIRRORED, STRENGTH, TOTALS, Node, claimed, is_unknown
from solvers.locale import Text, _, listed

MAX_LENGTH = 1000
MAX_DEPTH = 40
_LINKS_PER_LEVEL = 3  # a chain such as 1 + 1 + ... deepens the tree too, so its links count towards the depth
MAX_DIGITS = 100
MAX_QUESTION_MOVES = 1000

_KEYWORDS = ("and", "or", "not", "for", "in", "if", "once", "each", "by", "up", "down", "exact", "pass")
_CLAIM = re.compile("[WL][0-9]*|D")

_SIGNS = {"×": "*", "·": "*", "⋅": "*", "∙": "*", "∗": "*", "÷": "/", "≠": "!=", "…": "..", "²": "**2", "³": "**3"}
_SIGNS |= dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("≥⩾", ">=") | dict.fromkeys("≤⩽", "<=")
_SIGNS |= dict.fromkeys("\u00ad\u200b\ufeff", "")
_RUSSIAN_WORDS = {"и": "and", "или": "or", "не": "not"}
_LOOK_ALIKES = str.maketrans("асхукАВСЕКМНОРТХ", "acxykABCEKMHOPTX")
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d]\w*|\*\*|//|\.\.|[<>=!]=|=[<>]|<>|&&|\|\||\S")
_MEANT = {"=": "==", "/": "//", ":": "//", "^": "**", "=>": ">=", "=<": "<=", "<>": "!=", "!": "not"}
_MEANT |= {"&&": "and", "&": "and", "||": "or", "|": "or", "mod": "%", "div": "//"}


class Parser:
    """Reads expressions from a line of text, token by token. `names` are those allowed besides the unknowns."""

    def __init__(self, source: str, names: Collection[str] = (), outcomes: bool = False) -> None:
        if len(source) > MAX_LENGTH:
            raise LimitError(_("the expression is longer than {n} characters", n=MAX_LENGTH))
        self.source = _normal(source)
        self.names, self._outcomes = names, outcomes
        self._tokens = [(_latin(match[0]), match.start()) for match in _TOKEN.finditer(self.source)]
        self._tokens.append(("", len(self.source)))
        self.at = self._depth = 0

    def peek(self, ahead: int = 0) -> str:
        return self._tokens[min(self.at + ahead, len(self._tokens) - 1)][0]

    def take(self, *tokens: str) -> str:
        """Step over the next token if it is one of these, and return it; otherwise return ""."""
        if self.peek() not in tokens:
            return ""
        self.at += 1
        return self.peek(-1)

    def expect(self, *tokens: str) -> str:
        if token := self.take(*tokens):
            return token
        raise self.fail(_("{tokens} is expected here", tokens=listed([_("“{word}”", word=t) for t in tokens], "or")))

    def fail(self, cause: Text, back: int = 0) -> InputError:
        """An error at the next token, or `back` tokens before it."""
        column = self._tokens[max(self.at - back, 0)][1]
        start = max(column - 40, 0)
        shown = ("…" if start else "") + self.source[start : column + 40] + ("…" if self.source[column + 40 :] else "")
        return InputError(_("“{source}”, character {n}: {cause}", source=shown, n=column + 1, cause=cause))

    def finish(self) -> None:
        token = self.peek()
        if not token:
            return
        if token in _MEANT:
            raise self.fail(_("write “{meant}” instead of “{typed}”", meant=_MEANT[token], typed=token))
        if self.peek(-1).isdigit() and re.fullmatch("[A-Za-z(]", token):
            raise self.fail(_("write multiplication with a sign: “{meant}”", meant=f"{self.peek(-1)}*{token}"))
        cause = _("“{word}” does not belong here", word=token[:30])
        if token not in _KEYWORDS and get_close_matches(token.lower()[:50], _KEYWORDS, 1):
            cause = _("{cause}. {hint}", cause=cause, hint=did_you_mean(token, _KEYWORDS))
        raise self.fail(cause)

    def number(self, strength: int = STRENGTH["+"]) -> Node:
        return self._expression(strength)

    def condition(self) -> Node:
        return self._as_condition(self._expression(0))

    def _as_condition(self, node: Node) -> Node:
        if node.is_condition:
            return node
        if self.peek() not in ("", ")", *_KEYWORDS):
            self.finish()
        raise self.fail(_("“{number}” is a number, but a condition is needed, such as sum >= 59", number=node), 1)

    def _expression(self, strength: int) -> Node:
        depth = self._depth
        self._deepen(_LINKS_PER_LEVEL)
        left = self._operand()
        while self.peek() not in ("not", "neg") and STRENGTH.get(op := self.peek(), -1) >= strength:
            self._deepen(1)
            if op in MIRRORED:
                operands, signs = [left], []
                while sign := self.take(*MIRRORED):
                    signs.append(sign)
                    operands.append(self.number())
                left = Node("compare", tuple(operands), signs=tuple(signs))
                continue
            check = self._as_condition if op in ("and", "or") else lambda node: node
            check(left)
            self.at += 1
            left = Node(op, (left, check(self._expression(STRENGTH["neg"] if op == "**" else STRENGTH[op] + 1))))
        self._depth = depth
        return left

    def _deepen(self, links: int) -> None:
        self._depth += links
        if self._depth > _LINKS_PER_LEVEL * MAX_DEPTH:
            raise self.fail(_("the expression is nested too deeply (over {n} levels)", n=MAX_DEPTH))

    def _operand(self) -> Node:
        token = self.peek()
        if self.take("not"):
            return Node("not", (self._as_condition(self._expression(STRENGTH["not"])),))
        if self.take("-", "+"):
            inner = self._expression(STRENGTH["neg"])
            return Node("neg", (inner,)) if token == "-" else inner
        if self.take("("):
            inner = self._expression(0)
            self._close()
            return inner
        if self.take("true", "false"):
            return Node("truth", value=int(token == "true"))
        if re.match("[0-9]", token):
            return Node("number", value=self._whole())
        if self.take(*FUNCTIONS):
            return self._call(token)
        if token.isidentifier() and token not in _KEYWORDS:
            return self._name()
        if not token:
            raise self.fail(_("the expression is not finished"))
        raise self.fail(_("a number or a name is expected, not “{word}”", word=token))

    def _close(self) -> None:
        if self.peek() not in ("", ")"):
            self.finish()
        self.expect(")")

    def _whole(self) -> int:
        token = self.peek()
        if not re.fullmatch("[0-9]+", token):
            raise self.fail(_("a whole number is needed here"))
        if len(token) > MAX_DIGITS:
            raise self.fail(_("the number has more than {n} digits", n=MAX_DIGITS))
        self.at += 1
        return int(token)

    def _call(self, function: str) -> Node:
        self.expect("(")
        args = [self.number()]
        if function in ("min", "max"):
            self.expect(",")
            args.append(self.number())
            while self.take(","):
                args.append(self.number())
        self._close()
        return Node(function, tuple(args))

    def _name(self) -> Node:
        name = self.peek()
        if self._outcomes and self.take("can_win"):
            self.expect("(")
            side = PLAYERS.index(self.expect(*PLAYERS))
            self.expect(",")
            moves = self._move_number(self._whole(), 1, back=1)
            self.expect(")")
            return claimed(Claim.ending_on(2 * moves - 1 + side, forced=False))
        node = Node("name", name=name)
        if self._outcomes and _CLAIM.fullmatch(name):
            number = self._move_number(int(name[1:]), 1 if name[0] == "W" else 0, back=0) if name[1:] else None
            node = claimed(Claim(LETTERS[name[0]], number))
        elif name not in self.names and not is_unknown(name):
            raise self.fail(self._why_unknown(name))
        self.at += 1
        return node

    def _move_number(self, moves: int, least: int, back: int) -> int:
        if not least <= moves <= MAX_QUESTION_MOVES:
            raise self.fail(_("the move's number must be {low} to {high}", low=least, high=MAX_QUESTION_MOVES), back)
        return moves

    def _why_unknown(self, name: str) -> Text:
        if _CLAIM.fullmatch(name) or name == "can_win":
            return _("“{word}” may be used only in a question's condition", word=name[:30])
        if name in HEAPS and "a" in self.names:
            return _("there is no heap “{word}” in this game", word=name)
        if name in ("x", "y", "k"):
            return _("x is for moves, y for moves with two heaps, and k for moves with “for k in”")
        known = [*self.names, "S", *FUNCTIONS, "true", "false"]
        if self._outcomes:
            known += ["W1", "W2", "L1", "L2", "can_win"]
            if re.fullmatch("[ПпВвB][0-9]{1,4}", name):
                known = [("W" if name[0] in "Пп" else "L") + name[1:]]
                return _("unknown name “{word}”. {hint}", word=name[:30], hint=did_you_mean(known[0], known))
        return _("unknown name “{word}”. {hint}", word=name[:30], hint=did_you_mean(name, known))


def _latin(token: str) -> str:
    """Russian connectives, and a letter typed in the wrong keyboard layout, as what they stand for."""
    return _RUSSIAN_WORDS.get(token.lower(), token.translate(_LOOK_ALIKES) if len(token) == 1 else token)


def _normal(source: str) -> str:
    return unicodedata.normalize("NFKC", source.translate(str.maketrans(_SIGNS))).strip()


def _unbracketed(start: str) -> str:
    """A start such as "(5, S)" without the brackets around its heaps."""
    return re.sub(r"^\s*\(([^()]*[,;][^()]*)\)\s*$", r"\1", start)


def unknowns_typed(source: str) -> list[str]:
    """The unknowns in a text that need not be well formed, in order."""
    return list(dict.fromkeys(filter(is_unknown, map(_latin, _TOKEN.findall(_normal(source))))))


def heaps_typed(start: str) -> list[str]:
    """The text of each heap in a start that need not be well formed."""
    heaps, depth = [""], 0
    for character in _unbracketed(start):
        depth += {"(": 1, ")": -1}.get(character, 0)
        if character in ",;" and depth == 0 and len(heaps) < len(HEAPS):
            heaps.append("")
        else:
            heaps[-1] += character
    return [heap.strip() for heap in heaps]


def position_names(heaps: int) -> tuple[str, ...]:
    return (*HEAPS[:heaps], *TOTALS)


@lru_cache(maxsize=1024)
def parse_condition(source: str, heaps: int, outcomes: bool = False) -> Node:
    """A condition on a position with that many heaps; with `outcomes`, a question's condition."""
    parser = Parser(source, position_names(heaps), outcomes)
    node = parser.condition()
    parser.finish()
    return node


@lru_cache(maxsize=1024)
def parse_number(source: str, heaps: int) -> Node:
    parser = Parser(source, position_names(heaps))
    node = parser.number()
    parser.finish()
    return node


@lru_cache(maxsize=1024)
def parse_start(source: str) -> tuple[Node, ...]:
    """One expression per heap; brackets around them all are allowed."""
    parser = Parser(_unbracketed(source[: MAX_LENGTH + 1]))
    heaps = [parser.number()]
    while parser.take(",", ";"):
        heaps.append(parser.number())
    parser.finish()
    if len(heaps) > len(HEAPS):
        raise LimitError(_("a game has 1 to {most} heaps, not {n}", most=len(HEAPS), n=len(heaps)))
    return tuple(heaps)
