from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import EXAMPLE
from tests.browser.described import Described, Typed, button

PAGE = Described(
    path=f"practice?task={pack(dump_task(EXAMPLE))}",
    shows=".st-key-practice-sheet",
    opening=(button("practice-hint-0"),),
    typed=(
        Typed("cell-0-0", ("15", "16"), bad="x", said="не целое число"),
        Typed("cell-1-0", ("7", "24")),
        Typed("cell-1-1", ("8", "27")),
    ),
    clicks=(button("practice-check-0"),),
    adding=(button("practice-hint-2"), '.st-key-practice-said-2 [data-testid="stAlert"]'),
)
