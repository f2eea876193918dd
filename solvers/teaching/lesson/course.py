"""The lesson's steps, from nothing to task 21. Exercises hold no answers: the solver finds them."""

from dataclasses import dataclass, replace

from solvers.core.errors import InputError
from solvers.heaps import Answer, HeapGame, Question, Task, solve
from solvers.heaps.presets import ANY_MOVE, UNLUCKY
from solvers.heaps.solving.starts import MAX_HEAP
from solvers.locale import Text, _, joined
from solvers.teaching.lesson.layers import L1, L2, W1, W2
from solvers.teaching.lesson.reasons import reason
from solvers.teaching.marking import has_the_numbers, read_answer, wrong_order

ONE_HEAP = Task(start="S", where="1 <= S <= 24", moves=("+1", "*2"), end="a >= 25")
TWO_HEAPS = Task(start="2, S", where="1 <= S <= 12", moves=("+1", "*2"), end="sum >= 15")
LAST_GAME = Task(start="S", where="1 <= S <= 45", moves=("+1", "*3"), end="a >= 46")


@dataclass(frozen=True)
class Win:
    """Beat the perfect opponent from a heap, playing for one side."""

    heap: int
    side: int


@dataclass(frozen=True)
class Colour:
    """Colour a layer, given those before it."""

    layer: int


@dataclass(frozen=True)
class Ask:
    """Find the values of S, as on the exam."""

    prompt: Text
    when: str
    answer: str = "min"

    def key(self, task: Task) -> Answer:
        question = Question(name="asked", when=self.when, answer=self.answer)
        return solve(replace(task, questions=(question,))).answers[question.name]

    def objection(self, task: Task, typed: str) -> Text | None:
        """What is wrong with an answer; None if it is right. What cannot be read raises `InputError`."""
        key = self.key(task)
        given = read_answer(typed, key.values)
        if has_the_numbers(key, given):
            return wrong_order(key, given)
        if wrong := [value for value in given if value not in key.fitting]:
            return self._refutation(task, wrong[0])
        if not given:
            return _("There are starts that fit.")
        if len(set(given)) != len(key.values) or len(given) != len(key.values):
            return _("That fits, but the answer has {n} {n:number|numbers}.", n=len(key.values))
        return _("That fits, but so does a smaller S.")

    def is_answered(self, task: Task, typed: str) -> bool:
        try:
            return self.objection(task, typed) is None
        except InputError:
            return False

    def _refutation(self, task: Task, value: int) -> Text:
        game = HeapGame(task)
        if not 0 < value <= MAX_HEAP or not game.options(start := game.start(S=value)):
            return _("The game cannot begin with S = {n}.", n=value)
        if self.when == UNLUCKY:
            why = _("Whatever Petya does, Vanya cannot win with the next move.")
        else:
            found = reason(game, start)
            why = joined([_("{text:cap}.", text=game.outcome(start).describe(game.players)), found.text])
        return _("S = {n} does not fit. {why}", n=value, why=why)


@dataclass(frozen=True)
class Step:
    """What is told (in Markdown), what is to be done, and what is said once it is done.

    `shown` is the last layer on the picture beside questions; `tree` is a heap whose strategy tree ends the step.
    """

    title: Text
    story: tuple[Text, ...]
    exercise: Win | Colour | tuple[Ask, ...]
    moral: Text
    task: Task = ONE_HEAP
    shown: int | None = None
    tree: int | None = None


STEPS = (
    Step(
        _("A game with stones"),
        (
            _(
                "Petya and Vanya take turns, and Petya begins. A move either **adds one stone** to the heap or "
                "**doubles** it. Whoever first makes **25 stones or more** wins."
            ),
            _("The heap has 11 stones, and you are Petya. Vanya makes no mistakes. Can you beat him?"),
        ),
        Win(11, 0),
        _(
            "You left Vanya 12 stones, and neither of his moves could save him. A plan that wins against any replies "
            "is a **winning strategy**. Next we find one for every heap, without guessing."
        ),
    ),
    Step(
        _("Winning positions"),
        (
            _(
                "A **position** is the number of stones before a move. Each cell below is a game that begins with "
                "that many stones. We solve it from the end: from 25 on, it is already over."
            ),
            _("Where can Petya win with his very first move? These positions are called **P1**."),
        ),
        Colour(W1),
        _(
            "From 13 on, doubling gives 25 or more. It does not matter that adding a stone may be worse: "
            "for a win, **some move** is enough, because the player chooses it."
        ),
    ),
    Step(
        _("Losing positions"),
        (
            _(
                "After a move the players change roles. If Petya moves into a P1 cell, it is Vanya who moves from "
                "it, and Vanya who wins. So read P as “the player to move wins”, and V as “the player to move loses”."
            ),
            _("Where does **every move** of Petya lead to P1? That is **V1**: Vanya wins with his first move."),
        ),
        Colour(L1),
        _(
            "From 12 Petya gets 13 or 24, and both are P1. From 11 he need not double: he can go to 12. "
            "A position is lost only if **every move** is bad."
        ),
    ),
    Step(
        _("The two forms of task 19"),
        (
            _(
                "Task 19 is worded in two ways, with different answers. “After an **unlucky** move by Petya” needs "
                "only **some** move into P1. “After **any** move by Petya” needs **every** move to lead there."
            ),
        ),
        (
            Ask(_("Vanya won with his first move after an unlucky move by Petya. Find the smallest S."), UNLUCKY),
            Ask(_("Petya cannot win at once, and after any move of his Vanya can. Find S."), ANY_MOVE),
        ),
        _(
            "From 7 Petya may blunder into 14, though he does not have to. From 12 he has no choice. "
            "Always check which of the two the task asks. Tasks 20 and 21 have no unlucky moves: both play their best."
        ),
        shown=L1,
    ),
    Step(
        _("Task 20: a win in two moves"),
        (
            _(
                "Task 20 asks where Petya cannot win at once, but wins with his second move whatever Vanya does. "
                "These positions are **P2**."
            ),
            _("Petya must hand Vanya a lost position. From which blank cells does **some move** lead to V1?"),
        ),
        Colour(W2),
        _("Undo each move from 12: 12 − 1 = 11 and 12 ÷ 2 = 6. The answer to task 20 is **6 and 11**."),
    ),
    Step(
        _("Task 21: Vanya's turn to win"),
        (
            _(
                "Task 21 asks where Vanya wins with his first or second move whatever Petya does, "
                "but cannot be sure to win with the first. These positions are **V2**."
            ),
            _("From which blank cells does **every move** lead to P1 or P2?"),
        ),
        Colour(L2),
        _(
            "From 10 Petya gets 11 (P2) or 20 (P1), so the answer to task 21 is **10**. The cell 5 is not V2: "
            "one move leads to 6, but the other to 10. And 12 does not count: there Vanya surely wins at once."
        ),
    ),
    Step(
        _("The strategy tree"),
        (
            _(
                "A strategy is written down as a **tree**. It has **one** move for the winner, who chooses, "
                "and **all** the moves of the loser, since each needs an answer."
            ),
            _("Walk down a branch first. The heap has 10 stones, and this time you are Vanya."),
        ),
        Win(10, 1),
        _("Here is the whole tree. It forks at Petya's moves only, and every branch ends with a move by Vanya."),
        tree=10,
    ),
    Step(
        _("Two heaps: a map"),
        (
            _(
                "With two heaps a position is a pair of numbers, and the strip becomes a map. A move adds a stone to "
                "**one** heap or doubles it, so there are four moves. The game ends at **15 stones in all**."
            ),
            _("The rule is the same. Find **V1**: the cells from which all four moves lead to P1."),
        ),
        Colour(L1),
        _(
            "It is enough to try the weakest move: one stone more in the smaller heap. The exam fixes the first heap, "
            "so the starts are one row of the map; but moves leave that row, and the other rows are needed too."
        ),
        TWO_HEAPS,
    ),
    Step(
        _("Now on your own"),
        (
            _(
                "A new game with one heap of S stones: a move **adds one stone** or **triples** the heap, and "
                "**46 stones or more** win. Work the layers out on paper, then answer."
            ),
        ),
        (
            Ask(_("19. Vanya won with his first move after an unlucky move by Petya. Find the smallest S."), UNLUCKY),
            Ask(_("20. Petya wins with his second move, and no sooner. Find all such S."), "W2", "all"),
            Ask(_("21. Vanya wins by his second move, but not surely with the first. Find the smallest S."), "L2"),
        ),
        _("Those were tasks 19, 20 and 21. Every game of the exam yields to the same layers."),
        LAST_GAME,
    ),
)
