"""What the page of the word game remembers."""

from dataclasses import dataclass, field

from pages.visitor.language import t
from pages.visitor.settings import Settings


@dataclass
class Words(Settings):
    LINKED = ("words",)
    SHARED = ("words", "completing_wins", "mode")

    words: str = field(default_factory=lambda: t("CAT, CART, CARD, COWS, SUN, SEAL, SEE, SEVEN"))
    completing_wins: bool = True
    mode: str = "solve"
