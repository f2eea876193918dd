"""Layer 2a: one word to its lemmas, with look-alike letters, lost spaces and typos mended."""

import re
from collections.abc import Set
from functools import lru_cache

from solvers.locale.names import morphology

MAX_WORD = 60
_LATIN, _CYRILLIC = "aceopxykABCEHKMOPTXY", "асеорхукАВСЕНКМОРТХУ"
_TO_CYRILLIC = str.maketrans(_LATIN + "ë", _CYRILLIC + "ё")
TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_ALPHABET = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_GRAMMEMES = {"past", "plur", "sing", "impr", "INFN", "ablt", "gent"}
# The kinds of word that a pattern may name, by their grammemes.
_KINDS = [
    ("Noun", {"NOUN"}),
    ("Several", {"NOUN", "anim", "plur", "nomn"}),
    ("Someone", {"NOUN", "anim", "sing", "nomn"}),
    ("Adjective", {"ADJF"}),
    ("Adverb", {"ADVB"}),
    ("Gerund", {"GRND"}),
    ("Participle", {"PRTF"}),
    ("Infinitive", {"INFN"}),
    ("Finite", {"3per", "pres"}),
    ("Past", {"VERB", "past"}),
    ("Imperative", {"impr", "excl"}),
    ("Speaking", {"VERB", "1per"}),
    ("Plural", {"VERB", "plur"}),
    ("Single", {"NOUN", "sing", "accs"}),
    ("Single", {"NOUN", "sing", "datv"}),
]
_PROPER = {"Name", "Surn", "Patr", "Geox", "Orgn"}
_SHORT_WORDS = {"а", "в", "и", "к", "о", "с", "у", "во", "за", "из", "на", "не", "но", "он", "от", "по", "то", "их"}
_SHORT_WORDS |= {"до", "со", "же", "ни", "бы", "мы", "ее", "ей"}

_UNITS = "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать"
_TEENS = "четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать"
_TENS = "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто"
_HUNDREDS = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот тысяча"
NUMERALS = (
    {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {word: 100 * n for n, word in enumerate(_HUNDREDS.split(), 1)}
    | {"нуль": 0}
)


@lru_cache(maxsize=20_000)
def plain(word: str) -> str:
    """The spelling by which words are compared: lower case, Cyrillic where it looks so, and no ё."""
    return word.translate(_TO_CYRILLIC).lower().replace("ё", "е")


@lru_cache(maxsize=20_000)
def is_known(word: str) -> bool:
    """Whether the dictionary has the word."""
    return len(word) <= MAX_WORD and bool(morphology().word_is_known(word))


@lru_cache(maxsize=8_000)
def keys_of(word: str) -> frozenset[str]:
    """All that a pattern may call a word: its spelling, its lemmas, and each lemma with a grammeme."""
    keys = {word, f"'{word}'"}
    if match := re.fullmatch(r"((?:наи)?(?:мень|боль)ш)(?:ий|ая|ее|ие|его|ей|ему|ую|им|ем|их|ими)", word):
        return frozenset({*keys, f"{match[1]}ий"})  # The dictionary files these under "малый" and "большой".
    for parse in morphology().parse(word) if is_known(word) else ():
        lemma = parse.normal_form.replace("ё", "е")
        if "pssv" in parse.tag and lemma in ("победить", "побеждать"):
            lemma = "побежденный"  # the loser
        if "Abbr" not in parse.tag:
            keys |= {lemma, *(f"{lemma}:{grammeme}" for grammeme in _GRAMMEMES & parse.tag.grammemes)}
            kinds = {kind for kind, grammemes in _KINDS if grammemes <= parse.tag.grammemes}
            keys |= kinds - {"Single"} | {"Proper"} if _PROPER & parse.tag.grammemes else kinds  # "орехов" is no one
    return frozenset(keys)


def as_named(word: str) -> str:
    """A first name in the nominative: "Пети" is "Петя"."""
    parses = morphology().parse(plain(word)) if is_known(plain(word)) else []
    declined = [parse for parse in parses if "sing" in parse.tag and "Fixd" not in parse.tag]
    names = [parse for parse in declined if "Name" in parse.tag]
    if names and not any("nomn" in parse.tag for parse in declined):
        return str(names[0].normal_form).title()
    return word if "ё" in word else plain(word).title()


def guessed(word: str, vocabulary: Set[str]) -> set[str]:
    """The lemmas that the vocabulary has and the dictionary lacks, of which the word is a form: "вебинару"."""
    stems = {word[:-cut] + ending for cut in (1, 2, 3) for ending in ("", "а", "я")}
    return {stem for stem in stems if len(stem) > 5 and stem in vocabulary and not is_known(stem)}


def unglued(word: str, vocabulary: Set[str]) -> list[str] | None:
    """The fewest words of the vocabulary that spell this one, where spaces were lost."""
    best: dict[int, list[str]] = {0: []}
    for start in range(len(word)):
        for end in range(start + 1, min(len(word), start + 20) + 1) if start in best else ():
            part = word[start:end]
            fits = part in _SHORT_WORDS if len(part) < 3 else in_vocabulary(part, vocabulary)
            if fits and (end not in best or len(best[start]) + 1 < len(best[end])):
                best[end] = [*best[start], part]
    return best.get(len(word))


def corrections(word: str, vocabulary: Set[str]) -> list[str]:
    """The words of the vocabulary that are one slip of the hand away; the grammar will choose among them. A slip may
    not make or unmake a negation, nor leave a number in doubt."""
    if not 3 <= len(word) <= 20:
        return []
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {head + tail[1:] for head, tail in cuts}
    slips |= {head + letter + tail[skip:] for head, tail in cuts for letter in _ALPHABET for skip in (0, 1)}
    slips |= {head + t[far] + t[1:far] + t[0] + t[far + 1 :] for head, t in cuts for far in (1, 2) if len(t) > far}
    dictionary = morphology().dictionary.words
    found = sorted(
        slip
        for slip in slips
        if len(slip) > 2
        and slip in dictionary
        and in_vocabulary(slip, vocabulary)
        and (slip.startswith("н") == word.startswith("н") or (slip[1:] == word[1:] and word[1] not in "еи"))
    )
    numbers = {NUMERALS[key] for slip in found for key in keys_of(slip) & NUMERALS.keys()}
    return found if len(numbers) < 2 else []


def in_vocabulary(word: str, vocabulary: Set[str]) -> bool:
    return is_known(word) and not keys_of(word).isdisjoint(vocabulary)
