from tests.browser.described import Described, Typed, button, field

PAGE = Described(
    path="lesson?mode=reveal&layer=2",
    shows=".k-board, .st-key-reveal-side",
    opening=(f"{field('revealing-colour_first')} label",),
    typed=(Typed("point-0", ("40", "12"), bad="-3", said="целое число"),),
    clicks=(f"{field('revealing-answers')} label", button("colouring-clear")),
)
