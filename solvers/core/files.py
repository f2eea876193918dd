"""Bytes to text, for every file that users bring."""

from charset_normalizer import from_bytes

from solvers.core.errors import InputError
from solvers.locale import _

# What Russian Windows and Linux machines save. A short file misleads a detector that may choose from all.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "koi8_r", "cp866"]


def decode(data: bytes) -> str:
    """The text of a file, with no byte order mark and with plain line ends."""
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise InputError(_("this is not a text file"))
    return str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
