"""A state whose settings stand in the address as one packed parameter."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pages.visitor.state import State
from solvers.core.links import pack, unpack
from solvers.core.stored import read_settings


@dataclass
class Settings(State):
    """`LINKED` names the one parameter, and `SHARED` the fields that a link carries. A link resets the others."""

    SHARED: ClassVar[tuple[str, ...]] = ()

    @property
    def link_text(self) -> str:
        return json.dumps(self._shared(), ensure_ascii=False, separators=(",", ":"))

    def address(self) -> Mapping[str, object]:
        return {self.LINKED[0]: pack(self.link_text)}

    def follow(self, link: Mapping[str, str]) -> None:
        fresh = type(self)()
        vars(self).update(vars(fresh) | read_settings(unpack(link[self.LINKED[0]]), fresh._shared()))

    def _shared(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.SHARED}
