"""The page's address. It mirrors the states, and changes them only when it comes from somewhere else."""

import zlib
from collections.abc import Mapping
from typing import ClassVar, Protocol
from urllib.parse import urlencode

from pages.visitor.guard import attempt
from solvers.locale import Text

MAX_LINK = 7000  # characters of one parameter; proxies refuse longer addresses
_REMEMBERED = 100


class Linked(Protocol):
    LINKED: ClassVar[tuple[str, ...]]

    def address(self) -> Mapping[str, object]: ...

    def follow(self, link: Mapping[str, str]) -> None: ...


class Address:
    def __init__(self) -> None:
        self.page: str | None = None
        # Checksums of what each state has stood as since it last followed a link. Back to one of them undoes nothing.
        self.own: dict[str, list[int]] = {}
        self._query: Mapping[str, str] = {}
        self._from_history = self._is_link = False
        self._followed: dict[str, Text | None] = {}
        self._shown: dict[str, Linked] = {}

    def went_back(self) -> None:
        """Back or Forward was pressed."""
        self._from_history = True

    def stay(self, page: str, query: Mapping[str, str]) -> None:
        """A new session of a page that stayed open: the address that it reports may be as old as the page."""
        self.page, self._query = page, query
        self._followed = dict.fromkeys(self.own)

    def arrive(self, page: str, query: Mapping[str, str]) -> None:
        """Begin a drawing."""
        if (page, query) != (self.page, self._query):
            self._is_link = page != self.page and not self._from_history
            self.page, self._query, self._followed = page, query, {}
        self._from_history, self._shown = False, {}

    def take_part(self, state: Linked) -> Text | None:
        """Put a state in the address, after it has followed a link that is new to it. Returns that link's error."""
        name = type(state).__name__
        self._shown[name] = state
        if name not in self._followed:
            link = {key: self._query[key] for key in state.LINKED if key in self._query}
            is_own = link == _written(state) or (not self._is_link and _checksum(link) in self.own.get(name, ()))
            self._followed[name] = None
            if link and not is_own:
                self._followed[name] = attempt(lambda: state.follow(link))
                self.own[name] = [_checksum(link)]
        return self._followed[name]

    def forget_errors(self) -> None:
        self._followed = dict.fromkeys(self._followed)

    def publish(self) -> dict[str, str]:
        """The parameters of the states that this drawing has opened."""
        query: dict[str, str] = {}
        for name, state in self._shown.items():
            query |= (written := _written(state))
            if (checksum := _checksum(written)) not in (own := self.own.get(name, [])):
                self.own[name] = [*own[-_REMEMBERED:], checksum]
        return query


def _written(state: Linked) -> dict[str, str]:
    texts = {key: str(value) for key, value in state.address().items() if value is not None}
    return {key: text for key, text in texts.items() if len(text) <= MAX_LINK}


def _checksum(query: Mapping[str, str]) -> int:
    return zlib.crc32(urlencode(sorted(query.items())).encode())
