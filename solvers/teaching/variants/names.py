"""Names and titles as documents can print them."""

import unicodedata

from solvers.core.errors import InputError
from solvers.locale import _

MAX_NAME = 80


def plain(text: str) -> str:
    """A name or a title on one line, without the control characters that documents cannot hold."""
    visible = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Cn"))
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def checked_name(text: str) -> str:
    if len(name := plain(text)) > MAX_NAME:
        raise InputError(_("“{text}…” is longer than {n} characters", text=name[:30], n=MAX_NAME))
    return name
