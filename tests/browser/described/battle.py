from tests.browser.described import Described, Typed, button, option, section

PAGE = Described(
    path="battle",
    shows=".st-key-battle-answer, .st-key-battle-views",
    opening=(section("battle-share"),),
    typed=(
        Typed("battle-turns_0_0", ("5", "4"), bad="0", said="от 1 до"),
        Typed("battle-kills_0_0", ("2", "3")),
        Typed("battle-kills_0_1", ("0", "1"), bad="два", said="A[1][2]"),
        Typed("battle-kills_0_2", ("3", "1")),
        Typed("battle-price_0_0", ("7", "8"), bad="2,5", said="C[1]"),
    ),
    clicks=(option("arena-view", 1), option("arena-view", 3), section("battle-names")),
    download=(button("battle-save-in"), lambda file: file.startswith(b"3 5\n3 3 3\n2 0 3\n") and b"\n7 4 5\n" in file),
)
