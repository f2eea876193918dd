"""A student's results, and the text that they are stored and exported as."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from statistics import fmean, median
from typing import Any

from solvers.core.errors import InputError, LimitError
from solvers.locale import _

VERSION = 1
MAX_RESULTS = 1000
MAX_CHARACTERS = 1_000_000
SCORES = {"right": 1.0, "helped": 0.5, "wrong": 0.0}
_FORMAT = "kamni-progress"
_MAX_WORD = 40


@dataclass(frozen=True)
class Result:
    """How one question of one task went. `mark` is "right" only for a first try with no hint."""

    at: int  # seconds since 1970
    task: str  # a fingerprint
    question: str
    kind: str
    level: str
    mark: str
    slip: str = ""
    seconds: int = 0  # up to the first try; 0 if the timer was off


@dataclass(frozen=True)
class Progress:
    """The latest results, oldest first."""

    results: tuple[Result, ...] = ()

    def adding(self, results: Iterable[Result]) -> "Progress":
        """A question counts once: a later success turns "wrong" into "helped", and nothing else changes a result."""
        known: dict[tuple[str, str], Result] = {}
        for result in sorted((*self.results, *results), key=lambda result: result.at):
            first = known.setdefault((result.task, result.question), result)
            if first.mark == "wrong" != result.mark:
                known[result.task, result.question] = replace(first, mark="helped")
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
        return Counter(result.slip for result in self.results if result.slip).most_common()


def dump_progress(progress: Progress) -> str:
    results = [asdict(result) for result in progress.results]
    return json.dumps({_FORMAT: VERSION, "results": results}, separators=(",", ":"))


def parse_progress(text: str) -> Progress:
    """Raises `InputError` unless all of the text is in order."""
    if len(text) > MAX_CHARACTERS:
        raise LimitError(_("saved progress is at most {n} MB long", n=MAX_CHARACTERS // 10**6))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    version = data.get(_FORMAT) if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise InputError(_("this progress was saved by a newer Kamni. Update the program to open it"))
    if version != VERSION or not isinstance(data.get("results"), list):
        raise InputError(_("this is not Kamni's saved progress, or it is damaged"))
    return Progress().adding(_result(entry, n) for n, entry in enumerate(data["results"], 1))


def _result(entry: Any, number: int) -> Result:
    types = {field.name: field.type for field in fields(Result)}
    sound = isinstance(entry, dict) and {key: type(value) for key, value in entry.items()} == types
    if not (sound and entry["mark"] in SCORES and all(map(_plausible, entry.values()))):
        raise InputError(_("record {n} of the saved progress is damaged", n=number))
    return Result(**entry)


def _plausible(value: int | str) -> bool:
    return 0 <= value < 10**11 if isinstance(value, int) else len(value) <= _MAX_WORD and value.isprintable()
