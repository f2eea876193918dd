"""Sends a browser only what has changed, when a drawing has its inputs and buttons where the one before had.

A browser that is told of a run goes over every element three times. It hears of no run with a patch.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

Place = tuple[int, ...] | str  # an element's path, or the kind of a message about the whole page

_OF_THE_RUN = ("new_session", "session_status_changed", "script_finished")
_MAY_CHANGE = ("page_config_changed",)
_INERT = ("flex_container", "column", "empty", "markdown", "heading", "text", "html", "alert", "code")


class _Shown(NamedTuple):
    role: str  # the same for two elements of which one may take the other's place in a patch
    digest: str
    is_touched: bool = False  # it may be in use at this moment, so it must not be built anew
    acts_again: bool = False  # each time that it is sent


class Mirror:
    """What a browser shows, as far as that is certain."""

    def __init__(self) -> None:
        self._shown: dict[Place, _Shown] = {}
        self._drawn: dict[Place, _Shown] = {}  # by the run under way
        self._is_plain = False  # whether that run has drawn each place once
        self._known: dict[str, _Shown] = {}  # by digest: what the last run drew need not be looked into again

    def forget(self) -> None:
        """Have the next drawing sent whole."""
        self._shown = {}

    def pass_on(self, messages: list[ForwardMsg]) -> list[ForwardMsg]:
        """The messages to send in place of these."""
        before, course, placed = self._shown, [], []
        for message in messages:
            kind, digest = message.WhichOneof("type"), message.ref_hash or message.hash
            if kind == "new_session":
                self._known = {shown.digest: shown for shown in self._drawn.values()}
                self._shown, self._drawn, self._is_plain = {}, {}, True
            elif kind == "script_finished":
                is_done = message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
                self._shown = self._drawn if is_done and self._is_plain else {}
            elif (place := _place(message, kind)) is not None:
                self._is_plain &= place not in self._drawn
                self._drawn[place] = self._known.get(digest) or _seen(message, digest)
                placed.append((place, message))
            if kind != "session_status_changed":
                course.append(kind)
        is_one_run = course[:1] == ["new_session"] and course[-1] == "script_finished" and course.count(course[0]) == 1
        if not (is_one_run and before):
            return messages
        if (patch := _patch(placed, before, self._shown)) is not None:
            return patch
        return [message for message in messages if not _says_running(message)]  # it would dim the page for nothing


def _says_running(message: ForwardMsg) -> bool:
    return message.session_status_changed.script_is_running


def _patch(
    placed: list[tuple[Place, ForwardMsg]], before: dict[Place, _Shown], now: dict[Place, _Shown]
) -> list[ForwardMsg] | None:
    """Changed elements, and whole the containers that hold other things than they did. None if that will not do."""
    moved = [place for place in before | now if _role(before.get(place)) != _role(now.get(place))]
    if not now or any(isinstance(place, str) or len(place) < 3 for place in moved):
        return None
    refilled = {place[:-1] for place in moved}
    # The browser keeps what a container held, unless something else has stood in its place.
    emptied = {place[:-1] for place in moved if place not in now}
    if any(one.is_touched and (place in emptied or _is_within(place, refilled)) for place, one in before.items()):
        return None
    patch = []
    for place, message in placed:
        if place in emptied:
            patch.append(ForwardMsg(metadata=message.metadata))
            patch[-1].delta.new_element.empty.SetInParent()
        is_new = place in refilled or _is_within(place, refilled) or before[place] != now[place]
        if is_new or now[place].acts_again:
            message.metadata.cacheable = False  # the browser empties its cache only between runs
            patch.append(message)
    return patch


def _role(shown: _Shown | None) -> str | None:
    return shown.role if shown else None


def _is_within(place: Place, containers: set[Place]) -> bool:
    return bool(containers) and any(place[:depth] in containers for depth in range(2, len(place)))


def _place(message: ForwardMsg, kind: str | None) -> Place | None:
    if kind in _OF_THE_RUN or message.delta.HasField("new_transient"):
        return None
    return tuple(message.metadata.delta_path[:]) if kind in ("delta", "ref_hash") else kind


def _seen(message: ForwardMsg, digest: str) -> _Shown:
    if (kind := message.WhichOneof("type")) != "delta":
        return _Shown(kind if kind in _MAY_CHANGE else digest, digest, is_touched=True)
    if message.delta.HasField("add_block"):
        sort = str(message.delta.add_block.WhichOneof("type"))
        return _Shown(f"{sort} {_name(message.delta.add_block.id)}", digest, sort not in _INERT)
    element = message.delta.new_element
    sort = str(element.WhichOneof("type"))
    element_id = "" if sort == "button" else getattr(getattr(element, sort), "id", "")
    return _Shown(f"{sort} {_name(element_id)}", digest, sort not in _INERT, element.has_one_shot_effect)


@lru_cache(maxsize=2048)
def _name(element_id: str) -> str:
    """An input's name. Only a run makes the browser forget what an input that is gone held."""
    return re.sub(r"--\d+$", "", element_id.split("-", 2)[-1])
