from tests.browser.described import Described, Typed, section

PAGE = Described(
    path="cards",
    shows=".st-key-verdict, .st-key-cards-positions",
    typed=(
        Typed("cards-deck", ("1-5x3", "2-7x2"), bad="1-6 туз", said="«туз»"),
        Typed("cards-target", ("27", "21"), bad="0", said="от 1 до 200"),
    ),
    clicks=(section("cards-first_open"),),
)
