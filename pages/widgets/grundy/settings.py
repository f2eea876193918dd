"""A page's inputs, as typed, kept in its address."""

import json
from collections.abc import Mapping

import streamlit as st

from pages.widgets import links
from solvers.core.errors import InputError
from solvers.locale import _


def keep_in_address(name: str, defaults: Mapping[str, str | int]) -> None:
    """Restore the session's values of these keys from the address, then publish them."""

    def apply(text: str) -> None:
        try:
            given = json.loads(text)
            values = {key: given.get(key, default) for key, default in defaults.items()}
            if any(type(values[key]) is not type(default) for key, default in defaults.items()):
                raise ValueError(text)
            json.dumps(values, ensure_ascii=False).encode()  # half a character cannot be sent to the browser
        except (ValueError, AttributeError, RecursionError) as error:
            raise InputError(_("this link does not hold settings for this page")) from error
        st.session_state.update(values)

    for key, default in defaults.items():
        st.session_state.setdefault(key, default)
    links.restore(name, apply)
    links.publish(name, json.dumps({key: st.session_state[key] for key in defaults}, separators=(",", ":")))
