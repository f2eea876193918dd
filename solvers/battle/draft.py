"""A battle as it is being typed, and as a link."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass
from typing import Any

from solvers.battle.commentary import KINDS, PLAYERS, Cast
from solvers.battle.fields import Field, Part, check_size
from solvers.battle.fighting import Battle, ask_fields, assemble
from solvers.battle.judge import read_battle, write_battle
from solvers.core.errors import InputError
from solvers.core.stored import VERSION, read_stored
from solvers.locale import Name, Text, _

MAX_NAME = 40
NAMES = {f"p{n}": name for n, name in enumerate(PLAYERS, 1)} | {f"k{n}": name for n, name in enumerate(KINDS, 1)}
# What the cells of a newly added kind hold: little, so that adding kinds stays under the cap.
_FRESH: dict[Part, str] = {"kinds": "1", "turns": "1", "limit": "1", "price": "1"}
_Link: Any = make_dataclass("_Link", [("battle", str), *((key, str, field(default="")) for key in NAMES)])


def cell_key(part: Part, kind: int = 0, target: int = 0) -> str:
    return f"{part}_{kind}_{target}"


@dataclass(frozen=True)
class Draft:
    """The text of each cell, by `cell_key`, and of each name, by its key in `NAMES`.

    Cells of kinds beyond N are kept, so lowering N and raising it again loses nothing.
    """

    texts: Mapping[str, str] = field(default_factory=dict)

    def cell(self, part: Part, kind: int = 0, target: int = 0) -> str:
        return self.texts.get(cell_key(part, kind, target), _FRESH.get(part, "0"))

    def edited(self, texts: Mapping[str, str]) -> "Draft":
        return Draft({**self.texts, **texts})

    def holding(self, battle: Battle) -> "Draft":
        """With the same names, and a battle's numbers in place of all the cells, hidden ones too."""
        cells = {cell_key(f.part, f.kind, f.target): str(value) for f, value in battle.numbers().items()}
        return Draft({key: text for key, text in self.texts.items() if key in NAMES}).edited(cells)

    def battle(self) -> Battle:
        """The battle that is typed, or an error that names the first bad cell."""
        kinds = self.cast().kinds

        def number(cell: Field) -> int:
            return cell.parse(self.cell(cell.part, cell.kind, cell.target), kinds)

        return assemble(number)

    def problems(self) -> dict[str, Text]:
        """Why each bad cell is bad, by `cell_key`. A battle that is past the cap is said of T."""
        found, kinds = {}, self.cast().kinds

        def number(cell: Field) -> int:
            try:
                return cell.parse(self.cell(cell.part, cell.kind, cell.target), kinds)
            except InputError as error:
                found[cell_key(cell.part, cell.kind, cell.target)] = error.text
                return cell.high if cell.part == "limit" else cell.low  # so that no other cell is blamed

        rules, _armies, turns = ask_fields(number)
        try:
            check_size(rules.positions, turns)
        except InputError as error:
            return found or {cell_key("turns"): error.text}
        return found

    def cast(self) -> Cast:
        """The names that are typed, with the default for each blank one."""
        typed = self._names()
        first, second, *kinds = (Name(typed[key], typed[key]) if key in typed else NAMES[key] for key in NAMES)
        return Cast((first, second), tuple(kinds))

    def link(self) -> str:
        """The text that a link to this battle carries."""
        numbers = " ".join(write_battle(self.battle()).split())
        return json.dumps({"version": VERSION, "battle": numbers, **self._names()}, ensure_ascii=False)

    @staticmethod
    def from_link(text: str) -> "Draft":
        """The battle in a link, with every name set, if only to a blank."""
        saved = read_stored(text, _Link, _("this link does not hold a battle"))
        return Draft({key: getattr(saved, key)[:MAX_NAME] for key in NAMES}).holding(read_battle(saved.battle))

    def _names(self) -> dict[str, str]:
        names = {key: " ".join(self.texts.get(key, "").split())[:MAX_NAME] for key in NAMES}
        return {key: name for key, name in names.items() if name}
