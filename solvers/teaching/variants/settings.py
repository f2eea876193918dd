"""What a teacher chooses: the kinds of game, the level, the form of question 19, and how many."""

from dataclasses import dataclass

from solvers.core.errors import InputError, LimitError, did_you_mean
from solvers.heaps import Task
from solvers.locale import Text, _

MAX_VARIANTS = 1000
MAX_SEED = 10**9 - 1

KINDS: dict[str, Text] = {
    "growing": _("One growing heap"),
    "shrinking": _("One shrinking heap"),
    "two-growing": _("Two growing heaps"),
    "two-shrinking": _("Two shrinking heaps"),
    "conditional": _("Moves with conditions"),
    "no-repeat": _("A ban on repeating moves"),
    "overshoot": _("Overshooting loses"),
}
LEVELS: dict[str, Text] = {"easy": _("Easier"), "medium": _("As on the exam"), "hard": _("Harder")}
FORMS: dict[str, Text] = {
    "any": _("Vanya wins after any move of Petya"),
    "unlucky": _("Vanya won after Petya's unlucky move"),
    "mixed": _("Both forms, at random"),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """With `like`, that task's rules and questions are varied, and `kinds` and `level` play no part."""

    count: int = 30
    seed: int = 1
    kinds: tuple[str, ...] = ("growing", "shrinking")
    level: str = "medium"
    form: str = "any"
    like: Task | None = None

    def __post_init__(self) -> None:
        check_count(self.count)
        check_seed(self.seed)
        if not self.kinds and self.like is None:
            raise InputError(_("choose at least one kind of game"))
        for word, known in [*((kind, KINDS) for kind in self.kinds), (self.level, LEVELS), (self.form, FORMS)]:
            if word not in known:
                raise InputError(_("“{word}” is not known. {hint}", word=word[:40], hint=did_you_mean(word, known)))


def check_count(count: int, most: int = MAX_VARIANTS) -> None:
    if not 1 <= count <= most:
        error = InputError if count < 1 else LimitError
        raise error(_("a set has 1 to {most} variants, not {n}", most=most, n=count))


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise InputError(_("the seed is a whole number from 0 to {most:,}", most=MAX_SEED))
