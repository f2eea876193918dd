"""What the page of the word game remembers."""

from dataclasses import dataclass

from pages.visitor.settings import Settings


@dataclass
class Words(Settings):
    LINKED = ("words",)
    SHARED = ("words", "completing_wins", "mode")

    words: str = "КОТ, КОРА, КОРМ, КИТЫ, ЛЕС, ЛУНА, ЛУЧ, ЛУЖОК"
    completing_wins: bool = True
    mode: str = "solve"
