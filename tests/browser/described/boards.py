from tests.browser.described import Described, Typed, field

PAGE = Described(
    path="boards",
    shows=".st-key-board-game",
    typed=(Typed("boards-x", ("3", "6"), bad="40", said="целое число"), Typed("boards-y", ("2", "4"))),
    clicks=(f"{field('spoiler-hidden')} label",),
)
