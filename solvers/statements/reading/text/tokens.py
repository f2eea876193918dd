"""Layer 2b: a clean text to tokens. Punctuation becomes the gap before a token; players and stones get their kind."""

import re
from collections.abc import Hashable, Iterator, Set
from dataclasses import dataclass, replace
from functools import lru_cache

from solvers.core.errors import InputError
from solvers.core.pacing import checkpoint
from solvers.heaps.language.expressions import Node
from solvers.heaps.language.parser import parse_start
from solvers.statements.reading.grammar.engine import Gap, Token
from solvers.statements.reading.grammar.signals import TWISTING_WORDS, lemma_set
from solvers.statements.reading.text import lemmas
from solvers.statements.reading.text.players import misnamed, names_of, with_players
from solvers.statements.reading.text.things import with_things

# Mending a word is slow, and a text that needs more of it than this is no statement.
_MAX_MENDED = 80
_TERM = r"(?:\d{1,15} ?\*? ?)?[A-Za-zКМХху](?: ?[+*−–-] ?(?:\d{1,15}|[a-z]))?|[−–-]?\d{1,15}"
_SOURCES = "ЕГЭ|ЕГКР|ФИПИ|КЕГЭ|[Дд]емо|Апробация|Досро[кч]|Стат[Гг]рад|Открытый вариант|Основная волна|Резерв|Пересдача"
_SURNAME = r"(?!Один)[А-ЯЁ][а-яё]+(?:[оеё]ва?|[иы]на?|[сц]к(?:ий|ая)|[нй]ко|[ыи]х|[ую]к|ич|ян|ман)\b"
_CREDIT = (
    r"(?:[А-ЯЁA-Z]\. ?){1,2}[А-ЯЁ][а-яё-]+|[А-ЯЁ][а-яё-]+ (?:[А-ЯЁ]\. ?){1,2}"
    rf"|(?:PRO100 )?(?:{_SOURCES})[а-я]*|[Уу]ровень(?: сложности)?: ?[А-ЯЁа-яё]+|г\."
    rf" ?[А-ЯЁ][а-яё-]+|[Аа]вторы?:?|вариант|№|[\d.]+|[ ,–-]"
)
_LEXEME = re.compile(
    r"(?=\S)(?:(?P<Plain>[а-яё]{4,})(?![\w.])|"  # most words, which need not be tried as anything else
    + "|".join(
        f"(?P<{name}>{pattern})"
        for name, pattern in {
            "Credit": rf"\((?=[^()]{{0,40}}?[А-Яа-я№][^()]{{0,40}}\))(?>{_CREDIT}){{1,30}}\)"
            r"|№ ?\d{3,6} [^\n()]{1,40}\(Уровень: \w+\)|\bID:? ?[\da-f]{4,}\b"
            r"|\b100-?балльн[а-я]+(?= репет)|#[а-яёa-z]\w*|(?<= )#[А-ЯЁA-Z]\w*|https?://[!-~]+|(?<!\w)\d*[A-Za-z][a-z\d.-]{0,40}\.(?:ru|su|com|org|net|info|io|me"
            r"|online)\b[!-~]*"
            r"|(?<![\w/])(?:/[a-z]{3,}){2,}(?: python\d?)?"
            rf"|\b[А-ЯЁ]\. ?[А-ЯЁ]\. ?[А-ЯЁ][а-яё]{{2,}}|\b{_SURNAME} [А-ЯЁ]\.(?: ?[А-ЯЁ]\.)?"
            rf"|(?:(?<=[(,–—:-] )|(?<=\()|(?<=[а-я] ))[А-ЯЁ]\. ?{_SURNAME}|\b(?:[Пп]од ред|им|[Сс]ост)\."
            r"|(?<=[а-я], )г\. ?[А-ЯЁ][а-яё-]+"
            r"|(?:(?<=Автор )|(?<=Автор: ))[А-ЯЁ]\. ?[А-ЯЁ][а-яё]+"
            r"|(?:\A|(?<=\.\d |19 |20 |21 )|(?<=\)\n))\([А-ЯЁ][а-яё]+(?:[ -][А-ЯЁа-яё]+)?\)(?=\s+[А-ЯЁ])"
            r"|(?<=19 |20 |21 )\([ПВ][12]\)|\((?:действие|ход|операция) [А-Га-г1-9]\)|\(см\. выше\)",
            "Handle": r"\b(?:[A-Za-z]{2,}_\w+|(?i:(?=[A-F]*\d)(?=\d*[A-F])[\dA-F]{6})|[А-ЯA-Z]{2,4}\d{4,}"
            r"|[A-Z][a-z]+\d{3,}|I{2,3}|IV)\b"
            r"|@\w{3,}|\b[012]?\d(?::[0-5]\d){1,2}\b",
            "Position": rf"\(\s?(?:{_TERM})(?:\s?[,;]\s?(?:{_TERM})){{1,3}}\s?\)",
            "Interval": r"\[\d{1,15} ?(?:[;,]|\.\.\.?) ?\d{1,15}\]"
            r"|(?:(?<=[=∈] )|(?<=[=∈{]))1,(?: ?2,(?: ?3,)?)? ?(?:\.\.\.|…),? ?\d{1,15}",
            "Short": r"\b[Тт]\.\s?[екд]\b\.?",
            "Item": r"(?<!ход )(?<!вие )\([абвг]\)|(?<![^\n])\([a-d]\)|(?:(?<![^\n:;.,])|(?<=[:;.,] )|(?<=может"
            " )|(?<=или )"
            r"|(?<=[а-я] )(?=[б-дБ-Д]\)|1\)[^()]{1,200}\s2\)))"
            r"(?:[а-еА-Еa-eA-E]\)|[1-9]\)(?= ?[а-яА-Я]| [+*/−-]\d)"
            r"|(?<![^\n])(?<! на\n)(?<!лее\n)(?<!нее\n)(?<![≤≥<>=]\n)[1-9АБВГABCD]\.(?= ?[а-яА-Я]| [+*/−-]\d)"
            r"|[1-9]\.(?= [а-я])|(?<=: )1\.(?= [А-Я])|(?<=[а-я]; )[23]\.(?= [А-Я])"
            r"|(?<=[:;] )[АБВГABCD]\.(?= [а-я]))",
            "Fraction": r"\d{1,3}[.,]5(?= ?раз)",
            "Code": r"\d+(?:\.\d+)+",
            "Number": r"\d{1,3}(?: 000)+(?!\d)|[0-9]+",
            "Word": r"[А-Яа-яЁёaceopxykëABCEHKMOPTXY]*[А-Яа-яЁё][А-Яа-яЁёaceopxykë]*|[A-Za-z]+(?![А-Яа-яЁё])|[A-Za-z]",
            "Sign": r"(?<=\d)\.\.\.?(?=[+\d])"
            r"|(?:(?<=[\[(<])|(?<=, )(?<!ми 1, 2, 3, )|(?<=,))\.\.\.|(?:(?<=\d)|(?<=\d ))\.\.\.(?=,| кам"
            r"| или)"  # something is left out
            r"|(?<=[\dA-Za-z])\*(?=[\dA-Za-z])|(?<=[\dA-Za-z] )\*(?= [\dA-Za-z])|(?<=[\s(≤≥<>=,:«\"])[-−*](?=\d)"
            # A bracket of arithmetic is a sign that no pattern reads: "(S + 1) / 2" is not "S + 1" and "/ 2".
            r"|\* ?\((?=[A-Za-z\d]+ ?[+−–-] ?[A-Za-z\d])"
            r"|(?:(?<=[A-Za-z][+−–-]\d)|(?<=[A-Za-z] [+−–-] \d))\) ?[*/:](?=/? ?\d)"
            r"|[^\s.,;:!?()\[\]{}«»\"'“”„‘’*•·|_–—−-]",
        }.items()
    )
    + ")"
)
# "20) ..." or "20 - ..." at the start of a line is a question's number, even with no full stop before it.
_LABEL = re.compile(r"(?:^|(?<=[.?!;] ))(?:19|2[01])(?=\)| ?[-–—:] ?[^\W\d]{2}| ?[-–—:] [а-яА-Я] |\. [а-я])", re.M)
# So is one after a page's number, and one with a word before it.
_BEFORE_A_HEADING = re.compile(
    r"^\d+\n+(?=(?:19|2[01])\b)|\d\n(?=(?:19|2[01])\. [А-ЯЁ])"
    r"|\n(?=(?:№|Задание|Задача|Вопрос) ?№? ?(?:19|2[01])[.):]?\s+[А-ЯЁ])",
    re.MULTILINE,
)
_PERHAPS_LABEL = re.compile(r"(?:19|2[01])\. [А-ЯЁ]")  # or the last number of a sentence that a line break has cut
_FOLIO = re.compile(r"(?<=.{29}[^.!?:;\n])\n\n?(\d{1,3})\n\n?(?=[\w(])")
_MAX_FOLIOS = 2  # a site that prints each formula on a line of its own has more lines so short
_STOP_BEFORE_SMALL = re.compile(r"(?:[а-яё]{4}|[\d)a-zA-Z])(?<!ругл)(?<!макс)[.?!] (?=[а-яё])")
_ABBREVIATED = re.compile(
    r"(?i)\b(?:стр|с|вар|гл|упр|рис|табл)\. ?\Z"
)  # its full stop ends no sentence before a number
_NAMING = r"(?:без)?([^\W_]{3,})"
_SHORT = {"е": ("то", "есть"), "к": ("так", "как"), "д": ("так", "далее")}
_BRANDS = lemma_set(
    "pro kompege ege kege stepik yandex sdamgia kpolyakov shkolkovo foxford umschool skysmart maximum education school"
    " informatik labs org python excel word pdf google vk telegram youtube github re id cookie cookies ctrl enter"
    " admin iphone"
    " any all range xp email preview code blame raw lines loc kb sample input output last edited ago months days"
    " markdown views comments share reply submit next previous solution"
)


@dataclass(frozen=True)
class Tokens:
    """A text's tokens, its two players in the order of their first mention, and the typos that were mended."""

    tokens: tuple[Token, ...]
    players: tuple[str, str]
    typos: tuple[tuple[str, str], ...]


def tokenize(text: str, vocabulary: Set[str], named: Set[str]) -> Tokens:
    """Tokens for a clean text. The vocabulary holds the lemmas towards which a broken word may be mended; no word
    that is `named` is broken, even if the dictionary lacks it."""
    tokens = list(_rejoined(list(lexemes(text)), text, {*vocabulary, *lemmas.NUMERALS, "петя", "ваня"}))
    names = names_of(tokens)
    vocabulary = {*vocabulary, *lemmas.NUMERALS, *(lemmas.plain(word) for name in names for word in name.split())}
    typos: dict[str, str] = {}
    tokens = list(_numerals(list(_mended(tokens, vocabulary, named, typos))))
    if _small_starts(text):
        tokens = [replace(t, keys=t.keys | {"Capital"}) if "Opens" in t.keys else t for t in tokens]
    tokens = list(misnamed(with_players(tokens, names), names, typos))
    return Tokens(tuple(with_things(tokens, vocabulary)), names, tuple(typos.items()))


def lexemes(text: str) -> Iterator[Token]:
    """Words, numbers and signs as they are written."""
    end, least, item = 0, Gap.SENTENCE, 0
    labels = {label.start() for label in _LABEL.finditer(text) if not _in_brackets(text, label.start())}
    breaks = labels | {before.end() for before in _BEFORE_A_HEADING.finditer(text)}
    breaks |= _small_starts(text)
    folios = {folio.start(1) for folio in _FOLIO.finditer(text)} - breaks
    folios = folios if len(re.findall(r"(?m)[а-яё]\n+(?:\d+|[A-Z])$", text)) <= _MAX_FOLIOS else set()
    for match in _LEXEME.finditer(text):
        kind, found, between = match.lastgroup or "", match[0], text[end : match.start()]
        gap = Gap.SENTENCE if match.start() in breaks else max(least, _gap(between, found[0]))
        if kind == "Number" and _ABBREVIATED.search(text, max(end - 5, 0), match.start()):
            gap = Gap.SPACE
        if "\n" in between and _PERHAPS_LABEL.match(text, match.start()):
            gap = max(gap, Gap.PAUSE)
        if kind == "Item" and found[0].isdigit() and found[1] == ")" and _closes_a_bracket(text, match.start()):
            kind, found = "Number", found[0]
        keys = {kind, "Line"} if gap == Gap.SENTENCE or "\n" in between else {kind}
        if between.strip(" ") in ("-", "–", "—", "−"):
            keys.add("Dash")
        if between == "," and text[end - 1].isdigit():
            keys.add("Decimal")
        tight = {"Tight"} if text[match.start() - 1 : match.start()].isdigit() else set()
        end, least = match.end(), Gap.SENTENCE if match.start() in labels else Gap.SPACE
        value: Hashable = found
        next_item = kind == "Number" and found == str(item + 1) != "1" and text.startswith(") ", end)
        if kind == "Item" or (next_item and not _in_brackets(text, match.start())):
            item = int(found[0]) if found[0].isdigit() and text[end - 1 : end + 1].count(")") else 0
            least = Gap.SENTENCE if gap == Gap.SENTENCE else Gap.ITEM
            continue
        if kind == "Short":
            for word in _SHORT[found.rstrip(".")[-1]]:
                yield _word(word, match.start(), end, max(gap, Gap.PAUSE) if word in ("то", "так") else Gap.SPACE)
            continue
        if kind == "Credit" and _may_be_a_title(found):
            for at, name in enumerate(re.finditer(r"\w+", found)):
                start = match.start() + name.start()
                yield _word(name[0], start, start + len(name[0]), Gap.SPACE if at else gap)
            least = Gap.PAUSE
            continue
        if kind in ("Word", "Plain"):
            edges = {"Edge", "Opens"} if gap == Gap.SENTENCE else {"Edge"} if "Line" in keys else set()
            yield _word(found, match.start(), end, gap, frozenset(edges | tight))
            continue
        if kind == "Number":
            value, keys = (int(found.replace(" ", "")), keys) if len(found) < 16 else (None, set())
            keys |= {"1": {"один"}, "2": {"два"}}.get(found, set()) | ({"Folio"} if match.start() in folios else set())
        elif kind == "Position":
            value = _position(found)
        elif kind == "Interval":
            first, *_others, last = map(int, re.findall(r"\d+", found))
            value = first, last
        elif kind == "Sign":
            keys = {"'{}'".format(found.replace("−", "-"))}
        elif kind == "Credit":
            gap, least = max(gap, Gap.PAUSE), Gap.PAUSE
        yield Token(found, match.start(), end, gap, frozenset({*keys, *tight, "Any"}), value)


def _may_be_a_title(credit: str) -> bool:
    """A name in brackets or a hashtag may tell of a rule: "(Поддавки)"."""
    return any(lemmas.keys_of(lemmas.plain(word)) & TWISTING_WORDS for word in re.findall(_NAMING, credit))


def _small_starts(text: str) -> set[int]:
    """Where sentences start in a text that is typed without capitals."""
    small = {stop.end() for stop in _STOP_BEFORE_SMALL.finditer(text)}
    return small if len(small) > max(2, len(re.findall(r"[.?!] [А-ЯЁ]", text))) else set()


def _closes_a_bracket(text: str, at: int) -> bool:
    """Whether what looks like an item's label ends a bracket: "(1 или 5) либо"."""
    return bool(re.search(r"\([^():;]{1,40}\Z", text[max(at - 45, 0) : at]))


def _in_brackets(text: str, at: int) -> bool:
    before = text[max(at - 200, 0) : at]
    return before.rfind("(") > before.rfind(")")


def _position(text: str) -> tuple[Node, ...] | None:
    try:
        return parse_start(re.sub(r"(\d)\s?([A-Z])", r"\1*\2", text.translate(lemmas.TO_LATIN).upper()))
    except InputError:  # a letter that cannot be an unknown
        return None


@lru_cache(maxsize=2_000)
def _gap(between: str, following: str) -> Gap:
    """The gap that punctuation makes before a token with this first character."""
    if re.search(r"[.!?]", between) and not (following.islower() and "\n" not in between):
        return Gap.SENTENCE
    if "\n" in between and following.isupper() and (between.count("\n") > 1) and ":" not in between:
        return Gap.SENTENCE
    if re.search(r"[;:•·.!?]|\n[-–—−*]", between):
        return Gap.ITEM
    is_marked = between.strip() and (between != "-" or not following.islower())
    return Gap.PAUSE if is_marked or following.isupper() else Gap.SPACE


def _word(text: str, start: int, end: int, gap: Gap, more: frozenset[str] = frozenset()) -> Token:
    return Token(text, start, end, gap, *_keys_and_value(text[: lemmas.MAX_WORD + 1], more))


@lru_cache(maxsize=10_000)
def _keys_and_value(text: str, more: frozenset[str]) -> tuple[frozenset[str], str | None]:
    keys = lemmas.keys_of(lemmas.plain(text)) | more | {"Word", "Any"}
    if text[0].isupper():
        keys |= {"Capital", "Initial"} if len(text) == 1 else {"Capital"}
        keys |= set() if text.isascii() or lemmas.is_known(lemmas.plain(text)) else {"Unknown"}
    if text.lower() in _BRANDS:
        keys |= {"Brand"}
    if text.lower() in ("min", "max"):
        keys |= {text.capitalize()}
    letter = text.translate(lemmas.TO_LATIN)
    if len(text) == 1 and letter.isascii() and (text.isascii() or text in "КМХ"):
        return keys | {"Letter"}, letter.upper()
    return keys, None


def _rejoined(tokens: list[Token], text: str, vocabulary: Set[str]) -> Iterator[Token]:
    """Words that a line break, a hyphen or a stray space has cut in two, and double names."""
    skip = False
    for left, right in zip(tokens, [*tokens[1:], None], strict=False):
        if skip:
            skip = False
            continue
        if right and re.fullmatch("[А-ЯЁ][а-яё]+-[А-ЯЁ][а-яё]+", whole := text[left.start : right.end]):
            skip = True
            yield _word(whole, left.start, right.end, left.gap)
            continue
        if right and "Word" in left.keys and "Word" in right.keys and right.text.islower():
            between, halves = text[left.end : right.start], (lemmas.plain(left.text), lemmas.plain(right.text))
            if between in ("-\n", "- ", "-\n\n"):
                skip = lemmas.is_known("".join(halves)) or not all(map(lemmas.is_known, halves))
            elif between == "-" or (
                between in (" ", "\n") and any(t.keys.isdisjoint(vocabulary) for t in (left, right))
            ):
                skip = lemmas.in_vocabulary("".join(halves), vocabulary)
        yield _word(left.text + right.text, left.start, right.end, left.gap) if right and skip else left


def _mended(tokens: list[Token], vocabulary: Set[str], named: Set[str], typos: dict[str, str]) -> Iterator[Token]:
    """Words that the dictionary lacks, as the words that they are glued from or a slip away from."""
    repairs: dict[str, tuple[list[str], list[str]]] = {}
    for token in tokens:
        word = lemmas.plain(token.text)
        broken = "Word" in token.keys and not token.text.isascii() and word not in vocabulary and word not in named
        if broken and not lemmas.is_known(word) and (own := lemmas.guessed(word, named)):
            yield replace(token, keys=token.keys | own)
            continue
        if broken and word not in repairs and len(repairs) < _MAX_MENDED and not lemmas.is_known(word):
            checkpoint()
            parts = lemmas.unglued(word[: lemmas.MAX_WORD], vocabulary) or []
            slips = lemmas.corrections(word, vocabulary)
            if parts and len(word) >= 3 * len(parts):  # only a missed letter is likelier than such a cut
                slips = [slip for slip in slips if len(slip) > len(word) > 5]
            repairs[word] = parts, slips
        parts, slips = repairs.get(word, ([], []))
        if slips and not ({"в", "и"} & {*parts} and len(parts) == 2):
            typos[token.text] = "/".join(slips[:3])
            yield replace(token, keys=token.keys.union(*map(lemmas.keys_of, slips)))
        elif parts and len(word) <= lemmas.MAX_WORD:
            at = token.start
            for part in parts:
                first = at == token.start
                shown = part.capitalize() if first and "Capital" in token.keys else part
                yield _word(shown, at, min(at + len(part), token.end), token.gap if first else Gap.SPACE)
                at += len(part)
        else:
            yield token


def _numerals(tokens: list[Token]) -> Iterator[Token]:
    """Numbers in words, in any case: "двадцати пяти" becomes one token."""
    number: Token | None = None
    room = 0
    for token in tokens:
        value = next(
            (lemmas.NUMERALS[key] for key in token.keys & lemmas.NUMERALS.keys() if "Word" in token.keys), None
        )
        if number and isinstance(number.value, int) and value and token.gap == Gap.SPACE:
            total = number.value * 1000 if value == 1000 > number.value else number.value + value
            if value < room or value == 1000 > number.value:
                number = Token(number.text, number.start, token.end, number.gap, frozenset({"Number", "Any"}), total)
                room = _room(value)
                continue
        if number:
            yield number
        number = None if value is None else replace(token, keys=token.keys | {"Number"}, value=value)
        if value is None:
            yield token
        room = _room(value or 0)
    if number:
        yield number


def _room(value: int) -> int:
    """The bound on a numeral that may follow this one within one number."""
    return 1000 if value == 1000 else 100 if value >= 100 else 10 if value >= 20 else 0
