from tests.browser.described import Described, Typed, field, option

PAGE = Described(
    path="mastermind",
    shows=".st-key-codes-game",
    opening=(option("codes-guesser", 1),),
    typed=(Typed("codes-colours", ("5", "7"), bad="11", said="целое число"),),
    clicks=(f"{field('spoiler-hidden')} label",),
    adding=('[class*="st-key-reply-after-"] button:visible', ".st-key-codes-history tbody tr"),
)
