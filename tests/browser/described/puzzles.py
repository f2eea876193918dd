from tests.browser.described import Described, Typed, button

PAGE = Described(
    path="puzzles",
    shows=".st-key-puzzle-work",
    typed=(Typed("puzzles-letters", ("УДАР + УДАР = ДРАКА", "TO + GO = OUT"), bad="AB + CD", said="одним знаком"),),
    clicks=(button("puzzle-next"), button("puzzle-back")),
)
