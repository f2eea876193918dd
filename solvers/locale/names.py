"""Players' names, with their Russian cases and gender."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer

# The case as templates name it, and as pymorphy3 does.
CASES = {"": "nomn", "gen": "gent", "dat": "datv", "acc": "accs", "ins": "ablt", "pre": "loct"}
# The default players, who must not cost the loading of a dictionary.
_USUAL = {
    "Петя": ("Петя", "Пети", "Пете", "Петю", "Петей", "Пете"),
    "Ваня": ("Ваня", "Вани", "Ване", "Ваню", "Ваней", "Ване"),
}


@dataclass(frozen=True)
class Name:
    """A player's name in both languages."""

    ru: str
    en: str

    def declined(self, case: str) -> str:
        """The Russian name in one of `CASES`; a name that the dictionary lacks does not change."""
        return _declension(self.ru)[0][list(CASES).index(case)] if case else self.ru

    @property
    def feminine(self) -> bool:
        return _declension(self.ru)[1]


@cache
def morphology() -> "MorphAnalyzer":
    """The Russian dictionary, loaded on first use."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@lru_cache(maxsize=256)
def _declension(name: str) -> tuple[tuple[str, ...], bool]:
    if name in _USUAL:
        return _USUAL[name], False
    if len(words := name.split()) > 1:
        parts = [_declension(word) for word in words]
        return tuple(" ".join(forms) for forms in zip(*(part[0] for part in parts), strict=True)), parts[0][1]
    parses = [p for p in morphology().parse(name) if p.is_known and {"nomn", "sing"} in p.tag]
    if not parses:
        return (name,) * len(CASES), False
    parse = next((p for p in parses if "Name" in p.tag), parses[0])
    forms = [(parse.inflect({case}) or parse).word for case in CASES.values()]
    return tuple(form.capitalize() if name[0].isupper() else form for form in forms), "femn" in parse.tag
