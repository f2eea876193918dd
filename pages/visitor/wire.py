"""Every call into Streamlit's private parts. `tests/browser/test_wire.py` has a test for each.

Streamlit merges the messages that arrive during a run, and forgets those of a page that is being left. So the pages
take their input from a log of everything that the browser sent, in order. It also hands each element to the server's
thread on its own, which costs more than drawing it. So a drawing is held until it is whole, and may go as a patch.
"""

import json
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import streamlit as st
from streamlit import net_util, runtime
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements import layouts
from streamlit.elements.lib.utils import compute_and_register_element_id
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import SessionClientDisconnectedError, app_session
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunner, ScriptRunnerEvent, get_script_run_ctx
from streamlit.string_util import clean_text

from pages.visitor.patches import Mirror

_HOLD = 0.4  # seconds, after which a slow drawing goes out as far as it has got
# The calls whose messages are used again. Apart from a container, what they return is then not to be relied on.
_TEXTS = ["title", "header", "subheader", "markdown", "caption", "html"]
_REDRAWN = ["container", "columns", "expander", "popover", *_TEXTS, "page_link", "button", "toggle", "file_uploader"]
_REDRAWN += ["text_input", "text_area", "number_input", "selectbox", "radio", "pills", "segmented_control"]
_BURST = 200  # messages written to a connection at once; its queue holds 500
_request_rerun, _flush_browser_queue = AppSession.request_rerun, AppSession.flush_browser_queue
_populate_theme = app_session._populate_theme_msg


@dataclass
class Message:
    """What the browser sent at once, by the widgets' keys."""

    from_history: bool  # Back or Forward was pressed
    values: dict[str, Any] = field(default_factory=dict)  # what every input on the screen holds
    signals: list[tuple[str, Any]] = field(default_factory=list)  # clicks, and components' triggers


class _Call(NamedTuple):
    page: str
    element: Callable[..., object]
    look: dict[str, object]
    args: tuple[object, ...]


class _Drawn(NamedTuple):
    """A call and its messages, with what is slow to read from those."""

    call: _Call
    messages: list[ForwardMsg]
    is_block: bool
    is_large: bool  # the browser may need only its name


class _Line:
    """All that passes between a session and its browser."""

    def __init__(self, session: AppSession) -> None:
        self.log: deque[ClientState] = deque()
        self.mirror = Mirror()
        self.page = ""  # that the latest message came from
        self.client: object = None  # the connection that the mirror is true of
        self.latest: list[ForwardMsg] = []  # of the call under way
        self.elements: dict[tuple[int, ...], _Drawn] = {}  # by place
        self._loop, self._queue = session._event_loop, session._browser_queue
        self._wake = session._message_enqueued_callback
        self._held, self._lock = list[Callable[[], None]](), threading.Lock()

    def send(self, message: ForwardMsg) -> None:
        self.hold(partial(self._queue.enqueue, message))

    def hold(self, step: Callable[[], None], is_last: bool = False) -> None:
        """Have the server's thread take a step, in order, with the rest of the drawing."""
        with self._lock:
            (steps := self._held).append(step)
            is_first = len(steps) == 1
        if (is_first or is_last) and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._loop.call_later, 0 if is_last else _HOLD, self._release, steps)

    def _release(self, steps: list[Callable[[], None]]) -> None:
        with self._lock:
            if steps is not self._held:
                return
            self._held = []
        for step in steps:
            step()
        if self._wake:
            self._wake()


_lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()


def connect() -> None:
    """Come between the sessions and their browsers, and stop Streamlit from asking outside hosts for our address."""
    hooks = {"request_rerun": _heard, "_on_scriptrunner_event": _drawn, "flush_browser_queue": _outgoing}
    for name, hook in hooks.items():
        setattr(AppSession, name, hook)
    for name in _REDRAWN:
        setattr(st, name, partial(_redraw, getattr(st._main, name)))
    app_session._populate_theme_msg = _add_theme
    vars(layouts)["compute_and_register_element_id"] = _id_by_key
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def _line(session: AppSession) -> _Line:
    if session.id not in _lines:
        _lines[session.id] = vars(session)["kamni_line"] = _Line(session)
    return _lines[session.id]


def _heard(session: AppSession, sent: ClientState | None) -> None:
    line = _line(session)
    if sent is not None:
        line.log.append(sent)
    _request_rerun(session, sent and _bare(sent))


def _bare(sent: ClientState) -> ClientState:
    """Streamlit need know only which boxes are folded. It would compare and keep every input's value on each run."""
    (bare := ClientState()).CopyFrom(sent)
    del bare.widget_states.widgets[:]
    bare.widget_states.widgets.extend(widget for widget in sent.widget_states.widgets if widget.HasField("bool_value"))
    return bare


def _drawn(session: AppSession, sender: ScriptRunner, event: ScriptRunnerEvent, **news: Any) -> None:
    if event == ScriptRunnerEvent.ENQUEUE_FORWARD_MSG:
        (line := _line(session)).latest.append(news["forward_msg"])
        line.send(news["forward_msg"])
    else:
        _line(session).latest = []
        step = partial(session._handle_scriptrunner_event_on_event_loop, sender, event, **news)
        _line(session).hold(step, is_last=event != ScriptRunnerEvent.SCRIPT_STARTED)


def _outgoing(session: AppSession) -> list[ForwardMsg]:
    if not (messages := _flush_browser_queue(session)):
        return messages
    line, client = _line(session), runtime.get_instance().get_client(session.id)
    if client is not line.client:  # the end of the last drawing may have been lost with the connection
        line.client, line.mirror = client, Mirror()
    rest = deque(line.mirror.pass_on(messages))
    with suppress(SessionClientDisconnectedError):  # Streamlit itself gives each message a turn of the event loop
        while client and len(rest) > max(1, len(messages) - _BURST) and not rest[0].HasField("script_finished"):
            client.write_forward_msg(rest[0])
            rest.popleft()
    return list(rest)


def _add_theme(msg: CustomThemeConfig, section: str = "theme") -> None:
    if (theme := _theme(section)).ByteSize():
        msg.MergeFrom(theme)


@cache
def _theme(section: str) -> CustomThemeConfig:
    """Streamlit would gather it from the settings for every run."""
    _populate_theme(theme := CustomThemeConfig(), section)
    return theme


def _id_by_key(kind: str, **traits: Any) -> str:
    """A folding box stays the same one when its label changes, or the browser would drop a click made meanwhile."""
    if kind == "expander":
        traits["key_as_main_identity"] = True
    return compute_and_register_element_id(kind, **traits)


def _redraw(element: Callable[..., object], *args: object, **look: object) -> object:
    """Call for an element, a container or columns. If the same call drew this place before, its messages are reused."""
    context, parent = get_script_run_ctx(suppress_warning=True), st._main._active_dg
    if not (context and (line := _lines.get(context.session_id)) and (cursor := parent._cursor)):
        return element(*args, **look)
    place = (cursor.root_container, *cursor.parent_path, cursor.index)
    call = _Call(context.page_script_hash, element, look, args)
    if not (before := line.elements.get(place)) or before.call != call:
        messages = line.latest = []
        if before and _has_only_new_words(call, before.call):
            context.enqueue(_reworded(before.messages[0], args[0]))
            drawn: object = cursor.lock_element()
        else:
            drawn = element(*args, **look)
        line.latest = []
        if messages and all(_is_reusable(message, place) for message in messages):
            first = messages[0]
            line.elements[place] = _Drawn(call, messages, first.delta.HasField("add_block"), first.metadata.cacheable)
        return drawn
    for message in before.messages:
        (context.enqueue if before.is_large else line.send)(message)
    if not before.is_block:
        cursor.lock_element()
        return None
    block = DeltaGenerator(cursor.root_container, inside := cursor.open_block(), parent, "flex_container")
    return [
        DeltaGenerator(cursor.root_container, inside.open_block(), block, "column") for _one in before.messages[1:]
    ] or block


def _has_only_new_words(call: _Call, before: _Call) -> bool:
    """A bare style is no such text: Streamlit puts it elsewhere."""
    is_text = call.element.__name__ in _TEXTS and len(call.args) == len(before.args) == 1
    return is_text and call[:-1] == before[:-1] and "<style" not in str(call.args[0])


def _reworded(old: ForwardMsg, words: object) -> ForwardMsg:
    message = ForwardMsg(delta=old.delta, metadata=old.metadata)
    element = message.delta.new_element
    getattr(element, str(element.WhichOneof("type"))).body = clean_text(words)
    return message


def _is_reusable(message: ForwardMsg, place: tuple[int, ...]) -> bool:
    is_drawing = message.delta.WhichOneof("type") in ("new_element", "add_block")
    is_here = tuple(message.metadata.delta_path[: len(place)]) == place
    return is_drawing and is_here and not message.delta.new_element.has_one_shot_effect


def next_message() -> Message | None:
    """The oldest message of this visitor's that has not been taken yet."""
    line = _lines.get(_session_id())
    if not line or not line.log:
        return None
    sent = line.log.popleft()
    before, line.page = line.page, sent.page_script_hash
    # A browser that goes to another page waits to hear of a run. A client that is no browser keeps no drawing to patch.
    if line.page != before or sent.is_history_navigation or not sent.HasField("context_info"):
        line.hold(lambda: line.mirror.forget())
    return _decoded(sent)


def take_upload(file_id: str) -> tuple[bytes, str] | None:
    """An uploaded file's bytes and name. The server keeps no copy."""
    uploads = runtime.get_instance().uploaded_file_mgr
    for file in uploads.get_files(_session_id(), [file_id]):
        uploads.remove_file(_session_id(), file_id)  # type: ignore[attr-defined]
        return file.data, file.name
    return None


def give_way() -> None:
    """End this run if a newer one is waiting: any look at the session does."""
    if _session_id():
        st.session_state.get("visitor")


def _session_id() -> str:
    context = get_script_run_ctx(suppress_warning=True)
    return context.session_id if context else ""


def _decoded(sent: ClientState) -> Message:
    message = Message(sent.is_history_navigation)
    for widget in sent.widget_states.widgets:
        key = widget.id.split("-", 2)[-1]
        match widget.WhichOneof("value"):
            case "trigger_value" if widget.trigger_value:
                message.signals.append((key, None))
            case "json_trigger_value":
                events = json.loads(widget.json_trigger_value or "[]")
                message.signals += [(key.removesuffix("__events"), event.get("value")) for event in events]
            case "string_array_value":
                message.values[key] = tuple(widget.string_array_value.data)
            case "file_uploader_state_value":
                files = widget.file_uploader_state_value.uploaded_file_info
                message.values[key] = tuple(file.file_id for file in files)
            case "string_value" | "bool_value" | "int_value" | "double_value" as kind:
                message.values[key] = getattr(widget, kind)
    return message
