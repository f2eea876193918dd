from tests.browser.described import Described, Typed, button, option

PAGE = Described(
    path="nim",
    shows=".st-key-verdict",
    opening=(option("nim-view", 2),),
    typed=(
        Typed("sum-1-game", ("0.07", "{1,3}"), bad="0.8", said="от 0 до 7"),
        Typed("sum-1-size", ("20", "9"), bad="много", said="«много»"),
        Typed("sum-2-size", ("4", "30")),
    ),
    clicks=(button("sum-add"),),
    adding=(button("sum-add"), '[class*="st-key-sum-heap-"]'),
)
