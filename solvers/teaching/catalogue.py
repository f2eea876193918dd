"""Real past games for self-study: their rules and numbers, which Kamni words itself."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from solvers.heaps import Task
from solvers.locale import Text, _

SOURCES = {
    "demo": _("FIPI's demo"),
    "open": _("FIPI's open variant"),
    "exam": _("The exam"),
    "early": _("The exam's early wave"),
    "trial": _("The official trial"),
    "statgrad": _("StatGrad"),
}


@dataclass(frozen=True)
class PastGame:
    """`name` is SOURCE-YEAR, with a number where a source has several games that year."""

    name: str
    task: Task

    @property
    def source(self) -> str:
        return self.name.split("-")[0]

    @property
    def year(self) -> int:
        return int(self.name.split("-")[1])

    @property
    def title(self) -> Text:
        title = _("{source}, {year}", source=SOURCES[self.source], year=self.year)
        return _("{title}, game {n}", title=title, n=number[0]) if (number := self.name.split("-")[2:]) else title


@cache
def past_games() -> dict[str, PastGame]:
    """By name, the latest year first."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: PastGame(name, Task.from_dict(table)) for name, table in tables.items()}
