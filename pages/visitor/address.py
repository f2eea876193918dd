"""Short settings that stand in the page's address as they are, such as `step=3`."""

import streamlit as st

from pages.visitor.session import visitor


def is_new(name: str) -> bool:
    """Whether the address has another value than this session last put there, or has lost it."""
    return bool(st.query_params.get(name) != st.session_state.get(f"address-{name}"))


def new_numbers(name: str) -> list[int]:
    """The whole numbers of a new value, such as `5,24`. A value that holds anything else gives none."""
    parts = st.query_params.get(name, "").split(",") if is_new(name) else []
    valid = all(part.isascii() and part.isdigit() and len(part) < 20 for part in parts)
    return list(map(int, parts)) if valid else []


def put(name: str, value: object | None) -> None:
    """Call it on every run, after reading. None takes the setting out."""
    visitor().legacy = True
    text = st.session_state[f"address-{name}"] = None if value is None else str(value)
    if text is None:
        st.query_params.pop(name, None)
    elif st.query_params.get(name) != text:
        st.query_params[name] = text
