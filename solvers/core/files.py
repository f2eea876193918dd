"""Bytes to text, for every file that users bring."""

from charset_normalizer import from_bytes

from solvers.core.errors import InputError
from solvers.locale import _

# What Russian Windows and Linux machines save. A short file misleads a detector that may choose from all.
_ENCODINGS = ["utf_8", "utf_16", "cp1251", "koi8_r", "cp866"]
_WITH_ZERO_BYTES = ["utf_16", "utf_16_le", "utf_16_be"]  # one in every space and line end


def decode(data: bytes) -> str:
    """The text of a file, with no byte order mark and with plain line ends."""
    encodings = _WITH_ZERO_BYTES if data.count(0) > len(data) / 50 else _ENCODINGS
    found = from_bytes(data, cp_isolation=encodings, threshold=10.0, language_threshold=0.5, preemptive_behaviour=False)
    # Valid UTF-8 is UTF-8, however odd the text: emoji are otherwise taken for CP1251.
    match = min(found, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if match is None or "\0" in str(match):
        raise InputError(_("this is not a text file"))
    return str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
