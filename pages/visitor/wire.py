"""Every call into Streamlit's private parts. `tests/browser/test_wire.py` has a test for each.

Streamlit merges the messages that arrive during a run, and forgets those of a page that is being left. So the pages
take their input from a log of everything that the browser sent, in order.
"""

import json
from collections import deque
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from streamlit import net_util, runtime
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import get_script_run_ctx

_request_rerun = AppSession.request_rerun
_logs: WeakValueDictionary[str, deque[ClientState]] = WeakValueDictionary()


@dataclass
class Message:
    """What the browser sent at once, by the widgets' keys."""

    from_history: bool  # Back or Forward was pressed
    values: dict[str, Any] = field(default_factory=dict)  # what every input on the screen holds
    signals: list[tuple[str, Any]] = field(default_factory=list)  # clicks, and components' triggers


def connect() -> None:
    """Start logging the browsers' messages, and stop Streamlit from asking outside hosts for this machine's address."""

    def request_rerun(session: AppSession, sent: ClientState | None) -> None:
        if sent is not None:
            _logs.setdefault(session.id, vars(session).setdefault("kamni_log", deque())).append(sent)
        _request_rerun(session, sent)

    setattr(AppSession, "request_rerun", request_rerun)  # noqa: B010
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def next_message() -> Message | None:
    """The oldest message of this visitor's that has not been taken yet."""
    log = _logs.get(_session_id())
    return _decoded(log.popleft()) if log else None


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
