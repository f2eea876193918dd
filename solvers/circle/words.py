"""The word game: players add letters in turn, so that the text always begins a word of the list."""

import re
import unicodedata

from solvers.core.errors import InputError, LimitError
from solvers.core.game import Option, PlainGame, winning_options
from solvers.core.outcomes import Verdict
from solvers.locale import _

MAX_WORDS, MAX_LETTERS = 500, 200
LIMIT = _("the list has at most {n} words of up to {most} letters", n=MAX_WORDS, most=MAX_LETTERS)


class _Empty(str):
    def __str__(self) -> str:
        return "_"


START: str = _Empty()  # the empty text, which shows as a blank to fill


def parse_words(text: str) -> tuple[str, ...]:
    """Words in capitals, from a list with any separators and brackets."""
    if len(text) > 2 * MAX_WORDS * MAX_LETTERS:
        raise LimitError(LIMIT)
    clean = unicodedata.normalize("NFC", text).replace("\xad", "").upper()
    if shortened := re.search(r"\w+(?:…|\.{2,}|-)\w+", clean):
        raise InputError(_("“{word}”: write each word out in full, in letters only", word=shortened[0][:40]))
    words = tuple(dict.fromkeys(re.findall(r"[^\W_]+", clean)))
    if not words:
        raise InputError(_("type at least one word"))
    if len(words) > MAX_WORDS or max(map(len, words)) > MAX_LETTERS:
        raise LimitError(LIMIT)
    if mixed := [word for word in words if re.search("[A-Z]", word) and re.search("[А-ЯЁ]", word)]:
        raise InputError(_("“{word}” mixes Latin and Russian letters", word=mixed[0][:40]))
    return words


class WordGame(PlainGame[str]):
    """A position is the text so far. The game ends on the first whole word; its writer wins, or else loses."""

    def __init__(self, words: tuple[str, ...], completing_wins: bool = True) -> None:
        self.words, self.completing_wins = words, completing_wins
        self._next: dict[str, set[str]] = {}
        for word in words:
            for length, letter in enumerate(word):
                self._next.setdefault(word[:length], set()).add(letter)
        self._next |= {word: set() for word in words}

    def options(self, position: str) -> list[Option[str]]:
        return [
            Option(_("add “{letter}”", letter=letter), position + letter) for letter in sorted(self._next[position])
        ]

    def final(self, position: str) -> Verdict:
        return Verdict.LOSS if self.completing_wins else Verdict.WIN

    def winning_letters(self, text: str = "") -> list[str]:
        return [option.position[-1] for option in winning_options(self, text)]

    def endings(self, text: str = "") -> list[str]:
        """The words on which the game can end if the winner makes no mistake and the loser plays anything."""
        letters = self.winning_letters(text) or sorted(self._next[text])
        return [word for letter in letters for word in self.endings(text + letter)] if letters else [text]

    def unreachable(self) -> list[str]:
        """The words that begin with another word of the list, so that no game gets to them."""
        return [word for word in self.words if any(not self._next[word[:length]] for length in range(len(word)))]
