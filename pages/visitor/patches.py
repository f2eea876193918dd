"""Sends a browser only what has changed, when a drawing has the layout of the one before it.

A browser that is told of a run goes over every element three times. It hears of no run with a patch.
"""

import re
from dataclasses import dataclass

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

Place = tuple[int, ...] | str  # an element's path, or the kind of a message about the whole page

_OF_THE_RUN = ("new_session", "session_status_changed", "script_finished")
_MAY_CHANGE = ("page_config_changed",)


@dataclass(frozen=True)
class _Shown:
    role: str  # the same for two elements of which one may take the other's place in a patch
    digest: str


class Mirror:
    """What a browser shows, as far as that is certain."""

    def __init__(self) -> None:
        self._shown: dict[Place, _Shown] = {}
        self._drawn: dict[Place, _Shown] = {}  # by the run under way
        self._is_plain = False  # whether that run has drawn each place once

    def forget(self) -> None:
        """Have the next drawing sent whole."""
        self._shown = {}

    def pass_on(self, messages: list[ForwardMsg]) -> list[ForwardMsg]:
        """The messages to send in place of these."""
        before, course = self._shown, []
        for message in messages:
            kind = message.WhichOneof("type")
            if kind == "new_session":
                self._shown, self._drawn, self._is_plain = {}, {}, True
            elif kind == "script_finished":
                is_done = message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
                self._shown = self._drawn if is_done and self._is_plain else {}
            elif (place := _place(message)) is not None:
                self._is_plain &= place not in self._drawn
                self._drawn[place] = _seen(message, before.get(place))
            if kind != "session_status_changed":
                course.append(kind)
        is_one_run = course[:1] == ["new_session"] and course[-1] == "script_finished" and course.count(course[0]) == 1
        if not (is_one_run and before):
            return messages
        if _layout(before) == _layout(self._shown):
            return _patch(messages, {place for place in before if before[place] != self._shown[place]})
        return [message for message in messages if not _says_running(message)]  # it would dim the page for nothing


def _says_running(message: ForwardMsg) -> bool:
    return message.session_status_changed.script_is_running


def _patch(messages: list[ForwardMsg], changed: set[Place]) -> list[ForwardMsg]:
    patch = []
    for message in messages:
        if _place(message) in changed or message.delta.new_element.has_one_shot_effect:
            message.metadata.cacheable = False  # the browser empties its cache only between runs
            patch.append(message)
    return patch


def _place(message: ForwardMsg) -> Place | None:
    kind = message.WhichOneof("type")
    if kind in _OF_THE_RUN or message.delta.HasField("new_transient"):
        return None
    return tuple(message.metadata.delta_path) if kind in ("delta", "ref_hash") else kind


def _seen(message: ForwardMsg, before: _Shown | None) -> _Shown:
    digest, kind = message.ref_hash or message.hash, message.WhichOneof("type")
    if before and before.digest == digest:
        return before
    if kind != "delta":
        return _Shown(kind if kind in _MAY_CHANGE else digest, digest)
    if message.delta.HasField("add_block"):
        return _Shown(f"{message.delta.add_block.WhichOneof('type')} {_name(message.delta.add_block.id)}", digest)
    sort = str(message.delta.new_element.WhichOneof("type"))
    element_id = "" if sort == "button" else getattr(getattr(message.delta.new_element, sort), "id", "")
    return _Shown(f"{sort} {_name(element_id)}", digest)


def _name(element_id: str) -> str:
    """An input's name. Only a run makes the browser forget what an input that is gone held."""
    return re.sub(r"--\d+$", "", element_id.split("-", 2)[-1])


def _layout(shown: dict[Place, _Shown]) -> dict[Place, str]:
    return {place: one.role for place, one in shown.items()}
