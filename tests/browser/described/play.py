from tests.browser.described import Described, Typed, field

PAGE = Described(
    path="play?from=1,1&side=2",
    shows=".st-key-heap-match",
    typed=(Typed("start-0", ("2", "3"), bad="-1", said="целое число"), Typed("start-1", ("4", "6"))),
    clicks=(f"{field('heap-play-revealed')} label",),
    adding=('[class*="st-key-heap-play-move-0-"] button:visible', ".k-table tbody tr"),
)
