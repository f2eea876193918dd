from tests.browser.described import Described, Typed

PAGE = Described(
    path="lesson?step=4",
    shows=".st-key-course-exercise",
    typed=(Typed("answer-4-0", ("7", "8"), bad="семь", said="не целое число"), Typed("answer-4-1", ("11", "12"))),
    clicks=('.k-board [data-cell="6"]',),
)
