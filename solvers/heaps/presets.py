"""Ready tasks: the exam's own games, and some that show the unusual rules."""

from dataclasses import dataclass, replace

from solvers.heaps.task import Question, Task
from solvers.locale import Text, _

UNLUCKY, ANY_MOVE = "can_win(second, 1)", "L1"


@dataclass(frozen=True)
class Preset:
    title: Text
    task: Task


def _exam(start: str, where: str, moves: tuple[str, ...], end: str, first: str, second: str = "2 smallest") -> Task:
    questions = (
        Question(name="19", when=first, answer="min"),
        Question(name="20", when="W2", answer=second),
        Question(name="21", when="L2", answer="min"),
    )
    return Task(start=start, where=where, moves=moves, end=end, questions=questions)


PRESETS = {
    "two-heaps": Preset(
        _("Two heaps: +1, ×2, up to 59"), _exam("5, S", "1 <= S <= 53", ("+1", "*2"), "sum >= 59", UNLUCKY)
    ),
    "demo-2024": Preset(_("FIPI demo 2024"), _exam("S", "1 <= S <= 128", ("+1", "*2"), "a >= 129", ANY_MOVE)),
    "demo-2025": Preset(_("FIPI demo 2025"), _exam("S", "S >= 20", ("-2", "-5", "/3 down"), "a <= 19", ANY_MOVE)),
    "demo-2026": Preset(_("FIPI demo 2026"), _exam("S", "S >= 31", ("-3", "-5", "/4 down"), "a <= 30", ANY_MOVE)),
    "add-four": Preset(
        _("Two heaps: +4, ×2, up to 133"), _exam("17, S", "1 <= S <= 115", ("+4", "*2"), "sum >= 133", UNLUCKY)
    ),
    "no-repeat": Preset(
        _("No repeating the opponent's move"),
        Task(
            start="70, S",
            where="S > 1",
            moves=("-4", "/3 down"),
            end="sum <= 50",
            no_repeat="opponent",
            questions=(Question(name="20", when="W2", answer="count"),),
        ),
    ),
    "overshoot": Preset(
        _("Going too far loses"),
        replace(_exam("S", "1 <= S <= 44", ("+2", "*2", "*3"), "a >= 45", ANY_MOVE), last_mover_wins="a <= 72"),
    ),
    "one-pass": Preset(
        _("One pass in the whole game"), _exam("S", "1 <= S <= 39", ("+3", "*2", "pass once"), "a >= 40", UNLUCKY)
    ),
    "three-heaps": Preset(
        _("Three heaps"), _exam("3, S, 2*S", "1 <= S <= 25", ("+2", "*2"), "sum >= 81", UNLUCKY, "all")
    ),
    "draws": Preset(
        _("A game with draws"),
        Task(
            start="S",
            where="1 <= S <= 29",
            moves=("+3", "-1", "*2"),
            end="a == 30",
            keep="1 <= a <= 30",
            questions=(Question(name="1", when="W", answer="all"), Question(name="2", when="D", answer="count")),
        ),
    ),
    "wythoff": Preset(
        _("Wythoff's game"),
        Task(
            start="K, S",
            where="1 <= K <= S <= 20",
            moves=("x = x - k for k in 1..x", "a = a - k; b = b - k for k in 1..smallest"),
            end="sum == 0",
            questions=(Question(name="1", when="L", answer="count"),),
        ),
    ),
}
EXAMPLE = PRESETS["two-heaps"].task
