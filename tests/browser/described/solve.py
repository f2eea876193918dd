from tests.browser.described import Described, Typed, button, option, section

PAGE = Described(
    path="heaps",
    shows=".st-key-answers",
    opening=(section("view-form_open"), option("view-tab", 4)),
    typed=(
        Typed("form-goal", ("77", "64")),
        Typed("form-heaps-0", ("7", "4")),
        Typed("form-high", ("50", "45")),
        Typed("form-0-amount", ("2", "3"), bad="−4", said="без знака"),
    ),
    clicks=(section("view-unusual_open"), section("form-more-1"), button("add-question")),
    adding=(button("add-move"), '[class*="st-key-remove-move-"]'),
    download=(button("save-task"), lambda file: all(part in file for part in (b"77", b'"7, S"', b"50", b'"+2"'))),
)
