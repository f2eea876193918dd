"""Bytes to text, for every file that users bring."""

from charset_normalizer import from_bytes

from solvers.core.errors import InputError
from solvers.locale import _

# What Russian Windows and Linux machines save. A short file misleads a detector that may choose from all.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "koi8_r", "cp866"]


def decode(data: bytes) -> str:
    """The text of a file, with no byte order mark and with plain line ends."""
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10.0, preemptive_behaviour=False)
    # Bytes that happen to be valid UTF-8 are UTF-8, however odd the text: emoji are otherwise taken for CP1251.
    plain = (match for match in matches if "utf_8" in match.could_be_from_charset and "\0" not in str(match))
    match = next(plain, matches.best())
    if match is None or "\0" in str(match):
        raise InputError(_("this is not a text file"))
    return str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
