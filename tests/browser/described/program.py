from tests.browser.described import Described, Typed

PAGE = Described(
    path="lesson?mode=program",
    shows=".st-key-building",
    typed=(Typed("gap-0", ("a + b > 58", "a + b > 59")),),
)
