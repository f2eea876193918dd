"""Battles to start from. The tests check what each title claims."""

from solvers.locale import Text, _

# A key, a title and the text of battle.in.
PRESETS: dict[str, tuple[Text, str]] = {
    "circle": (
        _("Rock, paper, scissors: greed loses"),
        "3 6  3 3 3  1 2 0  0 1 2  2 0 1  3 4 5  2 1 2  3 2 1",
    ),
    "sacrifice": (_("A sacrifice: only a fight at a loss wins"), "2 5  3 3  1 2  1 1  3 4  1 2  3 0"),
    "largest": (_("The largest official size"), "3 50  4 4 4  1 2 0  0 1 2  2 0 1  3 4 5  2 1 2  3 2 1"),
    "four": (
        _("Four kinds: past the official limits"),
        "4 12  3 3 3 3  1 2 0 1  0 1 2 1  1 0 1 2  2 1 0 1  2 3 4 5  3 2 1 1  1 2 2 1",
    ),
    "first": (_("Judge's example 1: one move"), "1 1 2 3 5 1 1"),
    "second": (_("Judge's example 2: empty armies"), "2 3 1 2 1 1 1 1 4 4 0 0 0 0"),
    "third": (_("Judge's example 3: nobody can kill"), "2 3 1 2 0 0 0 0 4 4 1 1 1 1"),
}
