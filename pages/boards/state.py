"""What the page of board games remembers."""

from dataclasses import dataclass

from pages.visitor.settings import Settings


@dataclass
class Boards(Settings):
    LINKED = ("board",)
    SHARED = ("game", "mode", "x", "y", "jumps", "radius", "token_x", "token_y", "rows", "columns")

    game: str = "queen"
    mode: str = "solve"
    x: int = 7
    y: int = 5
    jumps: str = "(3, 0), (0, 2), (1, 1)"
    radius: int = 9
    token_x: int = 1
    token_y: int = 0
    rows: int = 3
    columns: int = 5
