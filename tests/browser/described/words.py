from tests.browser.described import Described, Typed, option

PAGE = Described(
    path="words",
    shows=".st-key-words-game",
    typed=(Typed("words-words", ("ДОМ, ДЫМКА", "САД, СЕНО, РОЩА"), bad="КOТ", said="латинские"),),
    clicks=(option("words-completing_wins", 0), option("words-completing_wins", 1)),
)
