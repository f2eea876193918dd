"""A student's results, and the text that they are stored and exported as."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from statistics import fmean, median
from typing import Annotated

from annotated_types import Interval, MaxLen, Predicate

from solvers.core.errors import LimitError
from solvers.core.stored import VERSION, read_stored
from solvers.locale import _

MAX_RESULTS = 1000
MAX_CHARACTERS = 1_000_000
SCORES = {"right": 1.0, "helped": 0.5, "wrong": 0.0}
_FORMAT = "kamni-progress"
_Count = Annotated[int, Interval(ge=0, lt=10**11)]
_Word = Annotated[str, MaxLen(40), Predicate(str.isprintable)]


@dataclass(frozen=True)
class Result:
    """How one question of one task went. `mark` is "right" only for a first try with no hint."""

    at: _Count  # seconds since 1970
    task: _Word  # a fingerprint
    question: _Word
    kind: _Word
    level: _Word
    mark: Annotated[str, Predicate(lambda mark: mark in SCORES)]
    slip: Annotated[str, MaxLen(200), Predicate(str.isprintable)] = ""  # those of all the tries, parted by spaces
    seconds: _Count = 0  # up to the first try; 0 if the timer was off


@dataclass(frozen=True)
class Progress:
    """The latest results, oldest first."""

    results: tuple[Result, ...] = ()

    def adding(self, results: Iterable[Result]) -> "Progress":
        """A question counts once: a later success turns "wrong" into "helped", and later slips join the first."""
        known: dict[tuple[str, str], Result] = {}
        for result in sorted((*self.results, *results), key=lambda result: result.at):
            if (first := known.setdefault((result.task, result.question), result)) is result:
                continue
            mark = "helped" if first.mark == "wrong" != result.mark else first.mark
            slips = dict.fromkeys(f"{first.slip} {result.slip}".split() if mark != "right" else ())
            known[result.task, result.question] = replace(first, mark=mark, slip=" ".join(slips)[:200])
        return Progress(tuple(known.values())[-MAX_RESULTS:])

    def by(self, field: str) -> dict[str, "Progress"]:
        """The results of each kind, level or question."""
        groups: dict[str, list[Result]] = {}
        for result in self.results:
            groups.setdefault(getattr(result, field), []).append(result)
        return {value: Progress(tuple(results)) for value, results in groups.items()}

    def count(self, mark: str) -> int:
        return sum(result.mark == mark for result in self.results)

    def score(self, latest: int) -> float:
        """From 0 to 1, over so many of the latest results."""
        return fmean([SCORES[result.mark] for result in self.results[-latest:]] or [0])

    @property
    def usual_seconds(self) -> int | None:
        timed = [result.seconds for result in self.results if result.seconds]
        return round(median(timed)) if timed else None

    @property
    def slips(self) -> list[tuple[str, int]]:
        return Counter(slip for result in self.results for slip in result.slip.split()).most_common()


@dataclass
class _Saved:
    results: list[Result]


def dump_progress(progress: Progress) -> str:
    results = [asdict(result) for result in progress.results]
    return json.dumps({_FORMAT: VERSION, "results": results}, separators=(",", ":"))


def parse_progress(text: str) -> Progress:
    """Raises `InputError` unless all of the text is in order."""
    if len(text) > MAX_CHARACTERS:
        raise LimitError(_("saved progress is at most {n} MB long", n=MAX_CHARACTERS // 10**6))
    saved = read_stored(text, _Saved, _("this is not Kamni's saved progress, or it is damaged"), _FORMAT)
    return Progress().adding(saved.results)
