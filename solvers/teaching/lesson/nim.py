"""The lesson's steps for a maths circle: from the exam's colouring to Nim and the mex."""

from solvers.heaps import Task
from solvers.locale import _
from solvers.teaching.lesson.course import Ask, Step, Win

_ANY_AMOUNT = "x = x - k for k in 1..x"

NIM_STEPS = (
    Step(
        _("Beyond the exam: the last stone"),
        (
            _(
                "Now a move **takes 1, 3 or 4 stones**, and whoever takes the last stone wins. "
                "Forget on which move the win comes, and two colours are left: "
                "a position is **losing** if every move leads to a winning one."
            ),
            _("The empty heap is losing. Colour 1, 2, 3 and so on up to 16 on paper."),
        ),
        (Ask(_("Find all S up to 16 at which Petya loses."), "L", "all"),),
        _("The losing heaps are 0, 2, 7, 9, 14, 16: the colouring repeats every 7 stones."),
        Task(start="S", where="1 <= S <= 16", moves=("-1", "-3", "-4"), end="a == 0"),
    ),
    Step(
        _("Nim with two heaps"),
        (
            _(
                "In **Nim** a move takes **any number of stones from one heap**, and the last stone wins. "
                "The heaps have 3 and 5 stones, and you are Petya."
            ),
        ),
        Win(5, 0),
        _("Make the heaps equal, then copy each move in the other heap. Two **equal heaps** are a losing position."),
        Task(start="3, S", where="1 <= S <= 8", moves=(_ANY_AMOUNT,), end="sum == 0"),
    ),
    Step(
        _("A number in place of a colour"),
        (
            _(
                "Give each position a number G: the **least of 0, 1, 2, … that no move from it leaves**. This is the "
                "**mex**. The losing positions are those with G = 0, and a Nim heap of n stones has G = n."
            ),
            _(
                "For taking 1, 3 or 4, the heaps 0 to 4 have G = 0, 1, 0, 1, 2. Play that game on the second heap, "
                "beside a Nim heap of 2 stones. Copying works again if the **numbers** of the two heaps are equal."
            ),
        ),
        (Ask(_("Work out G up to 12, and find all S at which Petya loses."), "L", "all"),),
        _("Those are the heaps with G = 2. Any such game behaves like a Nim heap of G stones."),
        Task(
            start="2, S",
            where="1 <= S <= 12",
            moves=("a = a - k for k in 1..a", "b = b - 1", "b = b - 3", "b = b - 4"),
            end="sum == 0",
        ),
    ),
    Step(
        _("Nim with three heaps"),
        (
            _(
                "Write the heaps in binary, one under another. The position is losing if **every column has an even "
                "number of ones**: any move spoils that, and some reply mends it. This sum is called XOR."
            ),
        ),
        (Ask(_("The heaps have 3, 5 and S stones. At which S does Petya lose?"), "L"),),
        _(
            "3 is 011 and 5 is 101, so the third heap must be 110, which is 6. "
            "The same works for the numbers G of any games."
        ),
        Task(start="3, 5, S", where="1 <= S <= 9", moves=(_ANY_AMOUNT,), end="sum == 0"),
    ),
)
